"""Each thing that a sentence can say, as a class with its fields, traits and meaning. One module a family."""

from setterkit.reading.catalogue import LINE_TYPES
from setterkit.reading.sayings import (
    cell_values,
    cells,
    ciphers,
    conditions,
    examples,
    grid,
    groups,
    lines,
    negatives,
    outside,
    pairs,
    pencil,
    remarks,
    routes,
    shading,
    structures,
)
from setterkit.reading.statements import Saying

FAMILIES = (
    *(cell_values, cells, ciphers, examples, grid, groups, lines, negatives, outside, pairs, remarks, routes),
    *(pencil, shading, structures),
)

SAYINGS: dict[str, type[Saying]] = {
    member.tag: member
    for family in FAMILIES
    for member in vars(family).values()
    if isinstance(member, type) and issubclass(member, Saying) and member.tag
}
SAYINGS |= {tag: lines.plain_line(tag) for tag in LINE_TYPES if tag not in SAYINGS}

KINDS_WITH_MEANINGS = frozenset(
    ("piece", *conditions.KINDS_OF_CONDITIONS, *(kind for saying in SAYINGS.values() for kind in saying.kinds))
)
"""A piece of a line takes whatever is said of a line."""
