"""The items of an ISS text, and the general ones that can stand for many rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from string import ascii_lowercase, ascii_uppercase, digits

from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.board import box_shape
from setterkit.rules import houses
from setterkit.rules.base import Rule

LARGEST = 16
COORDINATES = digits + ascii_lowercase
BASE64 = ascii_uppercase + ascii_lowercase + digits + "-_"
Items = Iterator[str]


class InexactError(Exception):
    """One side has no way to say exactly what the other says: ISS for a rule, or a rule type for an item."""


def need(condition: object) -> None:
    if not condition:
        raise InexactError


def item(name: str, *arguments: object) -> str:
    return "~".join([f".{name}", *(_name(one) if isinstance(one, Cell) else str(one) for one in arguments)])


def _name(cell: Cell) -> str:
    return f"R{COORDINATES[cell.row]}C{COORDINATES[cell.col]}"


IMPOSSIBLE = ".Or.End"


class Notation:
    """Writes items for one grid, and knows which of the clues of ISS that grid allows."""

    def __init__(self, grid: Grid, rules: Sequence[Rule]) -> None:
        self.grid, self.rules, self.digits = grid, rules, grid.digit_range
        whole = [rule for rule in rules if isinstance(rule, houses.Latin) and not (rule.when or rule.area)]
        # ISS's usual kind of grid has the row and column rule built in, and most of its clues need that kind.
        self.is_latin = bool(whole) and not grid.holes and len(self.digits) >= max(grid.rows, grid.cols)
        self.is_sudoku = self.is_latin and any(isinstance(rule, houses.Sudoku) for rule in whole)
        self.has_usual_boxes = self.is_sudoku and grid.regions is None and box_shape(grid.rows)[0] > 1
        self.is_standard = self.is_latin and grid.rows == grid.cols and self.digits == range(1, grid.rows + 1)
        self._taken: dict[tuple[str, object], str] = {}

    def layout(self) -> Items:
        grid = self.grid
        kind = [] if self.is_latin else ["Raw"]
        yield item("Shape", f"{grid.rows}x{grid.cols}", f"{self.digits[0]}-{self.digits[-1]}", *kind)
        if self.is_latin and not self.has_usual_boxes:
            yield item("NoBoxes")

    def one_of(self, cell: Cell, values: Sequence[int]) -> Items:
        allowed = [str(value) for value in values if value in self.digits]
        yield item("", "_".join([_name(cell), *allowed])) if allowed else IMPOSSIBLE

    def pair(self, holds: Callable[[int, int], object], first: Cell, second: Cell) -> Items:
        """Write any relation as ISS's table of pairs: a bit for each two digits, six to a character."""
        if first == second:
            yield from self.one_of(first, [digit for digit in self.digits if holds(digit, digit)])
            return
        bits = [bool(holds(one, other)) for one, other in product(self.digits, repeat=2)]
        sixes = (bits[start : start + 6] for start in range(0, len(bits), 6))
        key = "".join(BASE64[sum(bit << place for place, bit in enumerate(six))] for six in sixes).rstrip("A")
        yield item("Pair", key, first, second) if key else IMPOSSIBLE

    def sum(self, total: int, added: Sequence[Cell], subtracted: Sequence[tuple[Cell, int]] = ()) -> Items:
        counts = Counter(added)
        for cell, weight in subtracted:
            counts[cell] -= weight
        weights = {cell: weight for cell, weight in counts.items() if weight}
        need(all(abs(weight) <= 100 for weight in weights.values()))
        if not weights:
            yield from [IMPOSSIBLE] if total else []
        elif set(weights.values()) == {1}:
            yield item("Sum", total, *weights)
        else:
            yield item("Sum", "_".join(map(str, [total, "=", *weights.values()])), *weights)

    def equal_sums(self, groups: Sequence[Cells]) -> Items:
        for first, second in combinations(groups, 2):
            yield from self.sum(0, first, [(cell, 1) for cell in second])

    def only_one(self, name: str, place: object, text: str) -> bool:
        """Claim a place at which ISS keeps only the last clue of a kind."""
        return self._taken.setdefault((name, place), text) == text
