"""The plain-Python side of the rules: a filled grid, which checks read."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Protocol, cast

from setterkit.grid import DIGITS, Answer, Cell, Cells, Grid
from setterkit.grid.contents import digits_in, is_one_digit
from setterkit.grid.edges import beyond
from setterkit.language.surroundings import Surroundings
from setterkit.rules.declaration import SHADES, Declaration, Setting, Shade


class BlankCellError(Exception):
    """A check asked for a cell that the answer leaves blank."""


class _Definition(Protocol):
    def checked_value(self, filled: "Filled", cell: Cell) -> int: ...


class Filled(Setting):
    def __init__(self, grid: Grid, rules: Sequence[Declaration], answer: Answer, surroundings: Surroundings) -> None:
        super().__init__(grid, rules, surroundings)
        self.answer, self.known_digits = answer, answer.get(DIGITS, {})
        # An answer may hold a code for no digit, or two, even where the grid allows none.
        self._values_are_digits = not self._value_rules and all(map(is_one_digit, set(self.known_digits.values())))

    def region(self, key: Hashable, start: Cell, onward: Callable[[Cell], Iterable[Cell]]) -> Cells:
        """Return, sorted, all that can be reached from a cell. Checks with one `key` must step `onward` alike."""
        found: dict[Cell, Cells] = self.once(("regions", key), dict)
        if start not in found:
            reached, seen = [start], {start}
            try:
                for cell in reached:
                    fresh = [other for other in onward(cell) if other not in seen]
                    reached += fresh
                    seen.update(fresh)
            except BlankCellError:
                found |= dict.fromkeys(reached, ())
            else:
                found |= dict.fromkeys(reached, tuple(sorted(reached)))
        if not found[start]:
            raise BlankCellError
        return found[start]

    def digit(self, cell: Cell) -> int:
        """Return the cell's content, which is a code where it is empty or holds two digits."""
        if cell not in self.known_digits:
            raise BlankCellError
        return self.known_digits[cell]

    def digits(self, cells: Iterable[Cell]) -> list[int]:
        return [self.digit(cell) for cell in cells]

    def all_digits(self, cells: Iterable[Cell]) -> list[int]:
        """Return the digits that the cells hold, however many each has."""
        return [digit for cell in cells for digit in digits_in(self.digit(cell))]

    def digit_sum(self, cell: Cell) -> int:
        """Return what the cell counts as where no rule says otherwise."""
        return sum(digits_in(self.digit(cell)))

    def value(self, cell: Cell) -> int:
        """Return what the cell counts as, for the rule being checked."""
        if self._values_are_digits:
            return self.digit(cell)
        if definition := cast("_Definition | None", self._definition):
            value = self.once((_Definition, cell), lambda: definition.checked_value(self, cell))
        else:
            value = self.digit_sum(cell)
        for place, factor in self._factors.items():
            change = self._value_rules[place]
            if self.has(change.named_shade, change.layer, [cell]) and self.applies(change):
                value *= factor
        return value

    def values(self, cells: Iterable[Cell]) -> list[int]:
        return [self.value(cell) for cell in cells]

    def shade(self, cell: Cell, layer: str) -> int:
        if cell not in self.answer.get(layer, ()):
            raise BlankCellError
        return self.answer[layer][cell]

    def known_with(self, shade: Shade, layer: str) -> set[Cell]:
        """Return the cells that the answer, which may be partial, gives this shade."""
        return {cell for cell, value in self.answer.get(layer, {}).items() if value == SHADES[shade]}

    def all_with(self, shade: Shade, layer: str) -> set[Cell]:
        """Return the cells of this shade, in a layer that is filled throughout."""
        if len(self.answer.get(layer, ())) < len(self.grid.cells):
            raise BlankCellError
        return self.known_with(shade, layer)

    def across(self, layer: str, cell: Cell) -> Cells:
        """Return the neighbours to which the loop leads from the cell, or from which a wall parts it."""
        if cell not in self.answer.get(layer, ()):
            raise BlankCellError
        return beyond(cell, self.answer[layer][cell])

    def has(self, shade: Shade | None, layer: str, cells: Iterable[Cell]) -> bool:
        """Say whether all the cells have the shade; with no shade asked for, they do."""
        return shade is None or all(self.shade(cell, layer) == SHADES[shade] for cell in cells)

    def applies(self, rule: Declaration) -> bool:
        when = rule.when
        return when is None or self.has(when.shade, when.layer, when.cells or rule.reach(self.grid))
