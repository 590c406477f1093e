"""What a rule declares about itself: all that `Board` and `Filled` know of rules, and what both keep."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Literal, TypeVar, cast

from msgspec import Struct, structs

from setterkit.drawing import AnyShape
from setterkit.grid import SHADED, SHADING, UNSHADED, Cell, Cells, Grid
from setterkit.language.surroundings import Surroundings

Shade = Literal["shaded", "unshaded"]
SHADES: dict[Shade, int] = {"shaded": SHADED, "unshaded": UNSHADED}

Shared = TypeVar("Shared")


class When(Struct, frozen=True, forbid_unknown_fields=True):
    """The rule holds only if all of `cells`, by default the rule's own, have this shade."""

    shade: Shade
    cells: Cells = ()
    layer: str = SHADING

    def __post_init__(self) -> None:
        structs.force_setattr(self, "cells", tuple(sorted(set(self.cells))))


class Declaration(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="type"):
    layer: str = SHADING
    when: When | None = None
    look: tuple[AnyShape, ...] | None = None

    needs_digits: ClassVar[bool] = True
    needs_boxes: ClassVar[bool] = False

    def reach(self, grid: Grid) -> Cells:
        """Return the cells that the clue is about: none for a rule of the whole grid."""
        return ()

    def distinct_groups(self, grid: Grid) -> Iterable[Cells]:
        """Return groups in which the rule allows no repeat. Encodings may rely on them."""
        return ()

    def possible_digits(self, grid: Grid, givens: Mapping[Cell, int]) -> Mapping[Cell, Sequence[int]]:
        """Return, for some cells, a shorter list of the digits that the rule leaves them."""
        return {}

    @property
    def named_shade(self) -> Shade | None:
        """The shade of `layer` that the rule speaks of, if any."""
        return None

    @property
    def changes_values(self) -> bool:
        """Whether the rule makes some cells count as other than their digit."""
        return self.defines_values

    def factor_in(self, rule: "Declaration") -> int | None:
        """Return what a cell of the named shade is multiplied by in another rule, or None if it is left alone."""
        return None

    @property
    def defines_values(self) -> bool:
        """Whether the rule gives every cell its value, by `checked_value` and `encoded_values`."""
        return False

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


def has_regions_for_boxes(grid: Grid, rules: Sequence[Declaration]) -> bool:
    """Chaos regions may also lie over given boxes."""
    types = {rule.type for rule in rules}
    has_given_boxes = grid.regions is not None or "sudoku" in types or any(rule.needs_boxes for rule in rules)
    return "deconstruction" in types or ("chaos" in types and not has_given_boxes)


class Setting:
    """A grid with its rules and marks, in which the rules are checked, or encoded, one after another."""

    def __init__(self, grid: Grid, rules: Sequence[Declaration], surroundings: Surroundings) -> None:
        self.grid, self.rules = grid, rules
        self.surroundings = replace(surroundings, has_regions_for_boxes=has_regions_for_boxes(grid, rules))
        self._value_rules = [rule for rule in rules if rule.changes_values]
        self._definition = next((rule for rule in self._value_rules if rule.defines_values), None)
        self._factors: dict[int, int] = {}
        """For the rule in hand: the place of each value rule that bears on it, and its factor."""
        self._shared: dict[Hashable, object] = {}

    def turn_to(self, rule: Declaration) -> None:
        """Make `value` mean what cells count as in this rule."""
        if self._value_rules:
            factors = enumerate(change.factor_in(rule) for change in self._value_rules)
            self._factors = {place: factor for place, factor in factors if factor is not None}

    def once(self, key: Hashable, make: Callable[[], Shared]) -> Shared:
        """Return what several rules need, making it for the first that asks."""
        if key not in self._shared:
            self._shared[key] = make()
        return cast(Shared, self._shared[key])
