"""How the items of a board become givens and rules, and back."""

from collections.abc import Iterable
from typing import Any

from setterkit.errors import InputError
from setterkit.genres.kit import places
from setterkit.genres.kit.pzpr_board import BORDERS, CLUES, HOLES, UNKNOWN, PzprBoard
from setterkit.grid import DIGITS, Answer, Cell, Grid
from setterkit.rules.base import Rule
from setterkit.rules.pencil.base import NumberClue
from setterkit.rules.pencil.rooms import WalledRule


class Translator:
    """One kind of clue. What it cannot put on a board it passes over, and the writer then reports as lost."""

    kinds: tuple[type[Rule], ...] = ()

    def holes(self, board: PzprBoard) -> Iterable[Cell]:
        return ()

    def with_regions(self, grid: Grid, board: PzprBoard) -> Grid:
        return grid

    def warnings(self, grid: Grid) -> Iterable[str]:
        return ()

    def givens(self, board: PzprBoard) -> Answer:
        return {}

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
        return ()

    def unexplained(self, board: PzprBoard) -> Iterable[Cell]:
        """Return the places of each '?' to which the genre's rules give no meaning."""
        return ()

    def put_grid(self, board: PzprBoard, grid: Grid, givens: Answer) -> None:
        pass

    def put(self, board: PzprBoard, rule: Any) -> None:
        pass


def unknown_cells(board: PzprBoard) -> list[Cell]:
    return [cell for cell, item in board[CLUES].items() if item == UNKNOWN]


def number_of(number: int) -> int | None:
    return None if number == UNKNOWN else number


def item_of(number: int | None) -> int:
    return UNKNOWN if number is None else number


def check_colours(items: Iterable[int], what: str) -> None:
    if wrong := set(items) - {1, 2, UNKNOWN}:
        raise InputError(f"{what} is 1 (white) or 2 (black), not {min(wrong)}")


class GivenDigits(Translator):
    def __init__(self, *, allows_unknown: bool = False) -> None:
        self._allows_unknown = allows_unknown

    def givens(self, board: PzprBoard) -> Answer:
        free = set(board.cells) - board[HOLES].keys()
        digits = {cell: item for cell, item in board[CLUES].items() if cell in free and item != UNKNOWN}
        if max(digits.values(), default=0) > 9999:
            raise InputError(f"the given number {max(digits.values())} is larger than any grid can hold")
        return {DIGITS: digits}

    def unexplained(self, board: PzprBoard) -> Iterable[Cell]:
        return () if self._allows_unknown else unknown_cells(board)

    def put_grid(self, board: PzprBoard, grid: Grid, givens: Answer) -> None:
        board[CLUES].update(givens.get(DIGITS, {}))


class Holes(Translator):
    def holes(self, board: PzprBoard) -> Iterable[Cell]:
        return board[HOLES]

    def put_grid(self, board: PzprBoard, grid: Grid, givens: Answer) -> None:
        board[HOLES].update(dict.fromkeys(grid.holes, 1))


class Blocks(Translator):
    """Each cell with a clue is a hole, and a hole with no clue holds `bare`."""

    def __init__(self, bare: object) -> None:
        self._bare = bare

    def holes(self, board: PzprBoard) -> Iterable[Cell]:
        return board[CLUES].keys() & set(board.cells)

    def put_grid(self, board: PzprBoard, grid: Grid, givens: Answer) -> None:
        board[CLUES].update(dict.fromkeys(grid.holes, self._bare))


class Rooms(Translator):
    """The grid's regions, and the rule, if any, to which a wall inside a room matters."""

    def __init__(self, *kinds: type[WalledRule]) -> None:
        self.kinds = self._walled = kinds

    def with_regions(self, grid: Grid, board: PzprBoard) -> Grid:
        return grid.with_boxes(places.rooms(board))

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
        inner = tuple(wall for wall in board[BORDERS] if grid.box_number.get(wall[0]) == grid.box_number.get(wall[1]))
        return [kind(inner_walls=inner) for kind in self._walled]

    def put_grid(self, board: PzprBoard, grid: Grid, givens: Answer) -> None:
        room = grid.box_number.get
        board[BORDERS].update({pair: 1 for pair in grid.edges if room(pair[0]) != room(pair[1])})

    def put(self, board: PzprBoard, rule: WalledRule) -> None:
        board[BORDERS].update(dict.fromkeys(rule.inner_walls, 1))


class Numbers(Translator):
    """A number in a cell. A '?' is a clue of any number, or else, without `keeps_unknown`, no clue at all."""

    def __init__(self, kind: type[NumberClue], *, keeps_unknown: bool = True) -> None:
        self.kinds, self._kind, self._keeps_unknown = (kind,), kind, keeps_unknown

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
        items = sorted(board[CLUES].items())
        return [
            self._kind(at=at, value=number_of(item)) for at, item in items if item != UNKNOWN or self._keeps_unknown
        ]

    def put(self, board: PzprBoard, rule: NumberClue) -> None:
        board[CLUES][rule.at] = item_of(rule.value)


class Sizes(Numbers):
    """As in pzprjs, a 0 sets no size."""

    def rules(self, board: PzprBoard, grid: Grid) -> Iterable[Rule]:
        return [self._kind(at=at, value=number_of(item) or None) for at, item in sorted(board[CLUES].items())]
