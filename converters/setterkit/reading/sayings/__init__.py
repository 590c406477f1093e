"""Each thing that a sentence can say, as a class with its fields, traits and meaning. One module a family."""

from setterkit.reading.catalogue import LINE_TYPES
from setterkit.reading.sayings import (
    cell_values,
    cells,
    ciphers,
    colouring,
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
    *(colouring, pencil, shading, structures),
)

SAYINGS: dict[str, type[Saying]] = {
    member.tag: member
    for family in FAMILIES
    for member in vars(family).values()
    if isinstance(member, type) and issubclass(member, Saying) and member.tag
}
SAYINGS |= {tag: lines.plain_line(tag) for tag in LINE_TYPES if tag not in SAYINGS}

_STAND_INS = ("piece", "ring", "emoji")
"""These may take what is said of a line, or of a dot."""
KINDS_WITH_MEANINGS = frozenset(
    (*_STAND_INS, *conditions.KINDS_OF_CONDITIONS, *(kind for saying in SAYINGS.values() for kind in saying.kinds))
)
