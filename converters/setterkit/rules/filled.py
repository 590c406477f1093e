"""The plain-Python side of the rules: a filled grid, and running a rule's check on it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar, cast

from setterkit.grid import DIGITS, Answer, Cell, Cells, Grid, cell_names
from setterkit.grid.edges import beyond
from setterkit.language.surroundings import Surroundings
from setterkit.rules.base import SHADES, Fault, Marked, Rule, Shade
from setterkit.rules.formula import value_formula
from setterkit.rules.values import CellValue

MOST_FAULTS = 1000
"""Of one rule. A long line can be broken by millions of pairs of its cells."""

Shared = TypeVar("Shared")


class BlankCellError(Exception):
    """A check asked for a cell that the answer leaves blank."""


class Filled:
    def __init__(self, grid: Grid, rules: Sequence[Rule], answer: Answer, surroundings: Surroundings) -> None:
        self.surroundings = surroundings
        self._definition = value_formula(rules)
        self._defined_values: dict[Cell, int] = {}
        self.grid, self.rules, self.answer = grid, rules, answer
        self.known_digits = answer.get(DIGITS, {})
        self._value_rules = [rule for rule in rules if isinstance(rule, CellValue)]
        self._current_value_rules: list[CellValue] = []
        self._shared: dict[Hashable, object] = {}

    def once(self, key: Hashable, make: Callable[[], Shared]) -> Shared:
        """Return what several checks need, working it out for the first that asks."""
        if key not in self._shared:
            self._shared[key] = make()
        return cast(Shared, self._shared[key])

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
        if cell not in self.known_digits:
            raise BlankCellError
        return self.known_digits[cell]

    def digits(self, cells: Iterable[Cell]) -> list[int]:
        return [self.digit(cell) for cell in cells]

    def value(self, cell: Cell) -> int:
        """Return what the cell counts as, for the rule being checked."""
        if self._definition and cell not in self._defined_values:
            self._defined_values[cell] = self._definition.checked_value(self, cell)
        value = self._defined_values[cell] if self._definition else self.digit(cell)
        for change in self._current_value_rules:
            if self.has(change.shade, change.layer, [cell]) and self._applies(change):
                value *= change.times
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

    def faults(self, rule: Rule) -> list[Fault]:
        """Return how the rule is broken. In a partial answer, a check ends at the first blank that it needs."""
        self._current_value_rules = [change for change in self._value_rules if change.affects(rule)]
        found: list[Fault] = []
        for faults in (rule.check(self), self._wrong_shades(rule)):
            try:
                if self._applies(rule):
                    for fault in islice(faults, MOST_FAULTS):
                        found.append(fault)
            except BlankCellError:
                continue
        return found

    def _applies(self, rule: Rule) -> bool:
        when = rule.when
        return when is None or self.has(when.shade, when.layer, when.cells or rule.reach(self.grid))

    def _wrong_shades(self, rule: Rule) -> Iterator[Fault]:
        if isinstance(rule, Marked) and rule.shade:
            cells = rule.reach(self.grid)
            if wrong := [cell for cell in cells if not self.has(rule.shade, rule.layer, [cell])]:
                yield Fault(wrong, f"{cell_names(wrong)} must be {rule.state()}, as part of this clue")
