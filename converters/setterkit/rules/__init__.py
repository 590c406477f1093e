"""The catalogue of rules. A class in one of these modules with a `tag` is a rule type."""

from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

from msgspec import structs

from setterkit.grid import SHADING, Grid
from setterkit.lazy_table import LazyTable
from setterkit.rules import (
    absence,
    binary,
    cages,
    cells,
    chaos,
    deconstruction,
    formula,
    houses,
    indexers,
    neighbours,
    outside,
    pairs,
    placement,
    schrodinger,
    shading,
    values,
)
from setterkit.rules.base import Marked, Rule
from setterkit.rules.lines import sets, steps, sums

_VARIANT_FAMILIES = (
    houses,
    chaos,
    deconstruction,
    schrodinger,
    neighbours,
    pairs,
    cells,
    indexers,
    absence,
    cages,
    steps,
    sets,
    sums,
    outside,
    shading,
    placement,
    values,
    binary,
)
_PENCIL_FAMILIES = (
    "patterns islands sights runs rooms tetrominoes room_shapes falling stretches dot_shading group_shapes "
    "group_sizes capes mazes loops loop_clues room_loops paths bridges triangles fences divisions rectangles "
    "l_shapes pentominoes galaxies choco fillomino spacing"
)
"""The modules of `pencil`. Most puzzles need none, so they are imported late."""


def families() -> list[ModuleType]:
    pencil = (import_module(f"{__name__}.pencil.{name}") for name in _PENCIL_FAMILIES.split())
    return [*_VARIANT_FAMILIES, *pencil, formula]


def _types_in(modules: Iterable[ModuleType]) -> dict[str, type[Rule]]:
    found = {}
    for family in modules:
        for member in vars(family).values():
            is_own = isinstance(member, type) and issubclass(member, Rule) and member.__module__ == family.__name__
            # msgspec tags a class that gives no tag, such as a family's base, with its own name.
            if is_own and member.__struct_config__.tag != member.__name__:
                found[str(member.__struct_config__.tag)] = member
    return found


VARIANT_TYPES = _types_in([*_VARIANT_FAMILIES, formula])
"""All but the rules of pencil genres."""
RULE_TYPES = LazyTable(lambda: _types_in(families()), VARIANT_TYPES)


def bare(rule: Rule) -> Rule:
    """Return the rule without its look, which makes it hashable."""
    return rule if rule.look is None else structs.replace(rule, look=None)


def without_shade(rule: Rule) -> Rule:
    """Return a clue without the shade that its cells must have, which an editor's key cannot hold."""
    return structs.replace(rule, shade=None, layer=SHADING) if isinstance(rule, Marked) and rule.shade else rule


def meaning(rules: Iterable[Rule], grid: Grid) -> set[Rule]:
    """Return what the rules say, whatever their order, their look, or the pieces that they come in."""
    return {part for rule in rules for part in bare(rule).parts(grid)}


def count_by_type(rules: Iterable[Rule]) -> dict[str, int]:
    return dict(Counter(rule.type for rule in rules))
