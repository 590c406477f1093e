"""Rules about every two cells that lie a certain way from each other."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import ClassVar, Literal

from msgspec import structs

from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid
from setterkit.rules.base import Fault, Rule, Step, Total
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration, Shade
from setterkit.rules.filled import Filled
from setterkit.rules.names import Name
from setterkit.rules.pairs import ROMAN, BlackDot, PairSum, WhiteDot, check_pair, encode_pair
from setterkit.rules.relations import DifferBy, Gap, Ratio, Relation, Sum
from setterkit.solver.model import Model
from setterkit.solver.numbers import Number, forbid
from setterkit.solver.patterns import patterned

Pairs = Sequence[tuple[Cell, Cell]]

_EQUAL = DifferBy(0)


@patterned
def _ban(model: Model, one: Number, other: Number, relation: Relation) -> None:
    forbid(model, one, other, partial(relation.partners, among=other))


class EveryPair(Rule, frozen=True, kw_only=True):
    """With `within`, the rule holds only for pairs whose cells both have that shade."""

    within: Shade | None = None

    @property
    def named_shade(self) -> Shade | None:
        return self.within

    def pairs(self, grid: Grid, rules: Sequence[Declaration]) -> Pairs:
        return grid.edges

    def check_one(self, filled: Filled, first: Cell, second: Cell) -> Iterator[Fault]:
        raise NotImplementedError

    def encode_one(self, board: Board, first: Cell, second: Cell) -> None:
        raise NotImplementedError

    def suspects(self, filled: Filled) -> Pairs:
        """Return the pairs that are worth checking."""
        return self.pairs(filled.grid, filled.rules)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for first, second in self.suspects(filled):
            is_filled = first in filled.known_digits and second in filled.known_digits
            if is_filled and filled.has(self.within, self.layer, (first, second)):
                yield from self.check_one(filled, first, second)

    def encode(self, board: Board) -> None:
        for first, second in self.pairs(board.grid, board.rules):
            board.model.check_time()
            if self.within is None:
                self.encode_one(board, first, second)
                continue
            with board.model.only_if(*(board.has(self.within, self.layer, cell) for cell in (first, second))):
                self.encode_one(board, first, second)

    def _sentence(self, text: str) -> str:
        return f"{text}, where both cells are {self.state()}." if self.within else f"{text}."


class Unrelated(EveryPair, frozen=True):
    """Neighbours with none of the `marks` between them are in none of the `banned` relations."""

    marks: ClassVar[tuple[type[WhiteDot | BlackDot | PairSum], ...]] = ()
    mark_name: ClassVar[str] = ""

    @property
    def banned(self) -> Sequence[Relation]:
        raise NotImplementedError

    def pairs(self, grid: Grid, rules: Sequence[Declaration]) -> Pairs:
        marked = {rule.cells for rule in rules if isinstance(rule, self.marks)}
        return [pair for pair in grid.edges if pair not in marked]

    def check_one(self, filled: Filled, first: Cell, second: Cell) -> Iterator[Fault]:
        one, other = filled.value(first), filled.value(second)
        for relation in self.banned:
            if relation.holds(one, other):
                shade = f"{self.within} " if self.within else ""
                unmarked = f" with no {self.mark_name} between them" if self.marks else ""
                yield Fault(
                    [first, second],
                    f"{first} and {second} are {one} and {other}, "
                    f"but {shade}neighbours{unmarked} must not {relation.words}",
                )

    def encode_one(self, board: Board, first: Cell, second: Cell) -> None:
        one, other = board.value(first), board.value(second)
        for relation in self.banned:
            _ban(board.model, one, other, relation)


class AllDotsGiven(Unrelated, frozen=True, tag="all-dots-given"):
    """Neighbours with no dot of either colour are not in the `dot`'s relation: difference 1, ratio 2, or `value`."""

    dot: Literal["white", "black"]
    value: Step | None = None

    marks = (WhiteDot, BlackDot)
    mark_name = "dot"
    example = '"dot": "white", "within": "shaded"'

    def __post_init__(self) -> None:
        if self.value == (1 if self.dot == "white" else 2):
            self._settle(value=None)

    @property
    def banned(self) -> Sequence[Relation]:
        if self.dot == "white":
            return [DifferBy(1 if self.value is None else self.value)]
        return [Ratio(self.value or 2)]

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.dot == "black" and self.value == 0:
            yield "a ratio is 1 or more"

    def wording(self, grid: Grid) -> str:
        if self.value is None:
            return self._sentence(f"All possible {self.dot} dots are given")
        return self._sentence(f"Adjacent digits with no dot between them must not {self.banned[0].words}")


class AllSumsGiven(Unrelated, frozen=True, tag="all-xv-given"):
    """Neighbours with no `xv` clue between them sum to none of the `totals`."""

    totals: tuple[Total, ...] = (5, 10)

    marks = (PairSum,)
    mark_name = "X or V"

    def __post_init__(self) -> None:
        self._settle(totals=tuple(sorted(set(self.totals))))

    @property
    def banned(self) -> Sequence[Relation]:
        return [Sum(total) for total in self.totals]

    def problems(self, grid: Grid) -> Iterator[str]:
        if not self.totals:
            yield "needs at least one total"

    def parts(self, grid: Grid) -> Iterable[Rule]:
        return [structs.replace(self, totals=(total,)) for total in self.totals]

    def wording(self, grid: Grid) -> str:
        if set(self.totals) <= {5, 10}:
            return self._sentence(f"All possible {listed(ROMAN[total] + 's' for total in self.totals[::-1])} are given")
        return self._sentence(
            f"Adjacent digits with no X or V between them must not sum to {listed(self.totals, 'or')}"
        )


class NonConsecutive(Unrelated, frozen=True, tag="non-consecutive"):
    """No two cells that share an edge have consecutive values, dot or no dot."""

    names = (Name("non-consecutive", loosely="non con | noncon | (anti | no) consecutive | nc sudoku"),)

    @property
    def banned(self) -> Sequence[Relation]:
        return [DifferBy(1)]

    def wording(self, grid: Grid) -> str:
        return self._sentence("Orthogonally adjacent digits must not be consecutive")


class NeighbourGap(EveryPair, frozen=True, tag="neighbour-gap"):
    """The values of any two cells that share an edge differ by at least `gap`."""

    gap: Step

    example = '"gap": 3, "within": "shaded"'

    def check_one(self, filled: Filled, first: Cell, second: Cell) -> Iterator[Fault]:
        return check_pair(filled, first, second, Gap(self.gap), "are neighbours and")

    def encode_one(self, board: Board, first: Cell, second: Cell) -> None:
        encode_pair(board, first, second, Gap(self.gap))

    def wording(self, grid: Grid) -> str:
        return self._sentence(f"Orthogonally adjacent digits must differ by at least {self.gap}")


@lru_cache(maxsize=8)
def _pairs_apart(grid: Grid, moves: tuple[tuple[int, int], ...]) -> Pairs:
    return tuple(grid.pairs(*moves))


class AntiChess(EveryPair, frozen=True):
    piece: ClassVar[str]
    moves: ClassVar[tuple[tuple[int, int], ...]]

    def pairs(self, grid: Grid, rules: Sequence[Declaration]) -> Pairs:
        return _pairs_apart(grid, self.moves)

    def distinct_groups(self, grid: Grid) -> Iterable[Cells]:
        return () if self.within else _pairs_apart(grid, self.moves)

    def suspects(self, filled: Filled) -> Pairs:
        pairs, digit = super().suspects(filled), filled.known_digits.get
        return pairs if filled.grid.is_uneven else [pair for pair in pairs if digit(pair[0]) == digit(pair[1])]

    def check_one(self, filled: Filled, first: Cell, second: Cell) -> Iterator[Fault]:
        for digit in sorted({*filled.all_digits([first])} & {*filled.all_digits([second])}):
            yield Fault([first, second], f"{first} and {second} are a {self.piece}'s move apart and both hold {digit}")

    def encode(self, board: Board) -> None:
        if board.is_open and self.within is None:
            pairs = self.pairs(board.grid, board.rules)
            board.keep_each_apart(tuple(pair for pair in pairs if not board.share_a_house(*pair)))
        else:
            super().encode(board)

    def encode_one(self, board: Board, first: Cell, second: Cell) -> None:
        if board.grid.is_uneven:
            board.keep_apart((first, second))
        elif not board.share_a_house(first, second):
            _ban(board.model, board.digit(first), board.digit(second), _EQUAL)

    def wording(self, grid: Grid) -> str:
        return self._sentence(f"Cells a {self.piece}'s move apart must not contain the same digit")


class AntiKnight(AntiChess, frozen=True, tag="anti-knight"):
    """Cells a knight's move apart hold different digits."""

    piece = "knight"
    moves = ((1, -2), (1, 2), (2, -1), (2, 1))
    names = (Name("anti-knight", "anti knight [move]", loosely="knight (move | sudoku | constraint) | no knight"),)


class AntiKing(AntiChess, frozen=True, tag="anti-king"):
    """Cells that touch, at an edge or a corner, hold different digits."""

    piece = "king"
    moves = ((0, 1), (1, -1), (1, 0), (1, 1))
    names = (
        Name(
            "anti-king",
            "anti king [move] | no touch",
            loosely="king (move | sudoku | constraint) | touchless | untouch",
        ),
    )


class FlatMates(Rule, frozen=True, tag="flat-mates"):
    """Every digit 5 has a 1 directly above it, a 9 directly below it, or both."""

    nicknames = ("flat mate", "dutch flat mate")

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in sorted(cell for cell, digit in filled.known_digits.items() if digit == 5):
            mates = {cell.moved(-1, 0): 1, cell.moved(1, 0): 9}
            if not any(other in filled.grid and filled.digit(other) == digit for other, digit in mates.items()):
                yield Fault([cell], f"the 5 at {cell} has neither a 1 above it nor a 9 below it")

    def encode(self, board: Board) -> None:
        for cell in board.grid.cells:
            wanted = (cell.moved(-1, 0), 1), (cell.moved(1, 0), 9)
            options = [board.holds(other, digit) for other, digit in wanted if other in board.grid]
            board.model.implies_any(board.holds(cell, 5), options)

    def wording(self, grid: Grid) -> str:
        return "Every 5 has a 1 directly above it or a 9 directly below it."
