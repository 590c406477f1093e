"""Clues on the edge between two cells."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta

from setterkit.drawing import BLACK, WHITE, AnyShape, centre, standard
from setterkit.grid import Cell, Grid
from setterkit.rules.base import Clue, Fault, Step, Total
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.names import Name
from setterkit.rules.relations import DifferBy, Different, Ratio, Relation, Rise, Sum
from setterkit.solver.model import Model
from setterkit.solver.numbers import Number, relate
from setterkit.solver.patterns import patterned

ROMAN = {5: "V", 10: "X", 15: "XV"}
_KROPKI = Name("kropki", "kropki [dot | pair]")


def check_pair(filled: Filled, first: Cell, second: Cell, relation: Relation, where: str) -> Iterator[Fault]:
    one, other = filled.value(first), filled.value(second)
    if not relation.holds(one, other):
        yield Fault([first, second], f"{first} and {second} {where} are {one} and {other}, but must {relation.words}")


def encode_pair(board: Board, first: Cell, second: Cell, relation: Relation) -> None:
    _require(board.model, board.value(first), board.value(second), relation)


@patterned
def _require(model: Model, one: Number, other: Number, relation: Relation) -> None:
    relate(model, one, other, partial(relation.partners, among=other))


class EdgeClue(Clue, frozen=True):
    example = '"cells": ["r1c2", "r1c3"]'

    @property
    def relation(self) -> Relation:
        raise NotImplementedError

    @property
    def sign(self) -> str:
        raise NotImplementedError

    def problems(self, grid: Grid) -> Iterator[str]:
        if len(self.cells) != 2 or self.cells[1] not in self.cells[0].sides():
            yield "needs two cells that share an edge"

    def check(self, filled: Filled) -> Iterator[Fault]:
        return check_pair(filled, self.cells[0], self.cells[1], self.relation, f"at {self.sign}")

    def encode(self, board: Board) -> None:
        encode_pair(board, self.cells[0], self.cells[1], self.relation)

    def wording(self, grid: Grid) -> str:
        return f"Digits separated by {self.sign} must {self.relation.words}."


class WhiteDot(EdgeClue, frozen=True, tag="white-dot"):
    """The two values are consecutive, or differ by `difference`."""

    difference: Step = 1

    sign = "a white dot"
    names = (Name("white-dot", "white [kropki] dot"), _KROPKI)
    nicknames = ("kropki dot",)
    convention = "Digits separated by a white dot are consecutive."

    @property
    def relation(self) -> Relation:
        return DifferBy(self.difference)

    def wording(self, grid: Grid) -> str:
        if self.difference == 1:
            return super().wording(grid)
        return "Digits separated by a white dot with a number differ by that number."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.disc(self.cells, 0.3, WHITE, BLACK, None if self.difference == 1 else str(self.difference))]


class BlackDot(EdgeClue, frozen=True, tag="black-dot"):
    """One value is twice the other, or `ratio` times it."""

    ratio: Annotated[int, Meta(ge=1, le=1000)] = 2

    sign = "a black dot"
    names = (Name("black-dot", "black [kropki] dot"), _KROPKI)
    nicknames = ("kropki dot",)
    convention = "Digits separated by a black dot are in a 1:2 ratio."

    @property
    def relation(self) -> Relation:
        return Ratio(self.ratio)

    def wording(self, grid: Grid) -> str:
        if self.ratio == 2:
            return super().wording(grid)
        return "Digits separated by a black dot with a number are in the ratio of that number."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.disc(self.cells, 0.3, BLACK, BLACK, None if self.ratio == 2 else str(self.ratio))]


class PairSum(EdgeClue, frozen=True, tag="xv"):
    """The two values sum to `total`: 5 is drawn as V, 10 as X, 15 as XV, and any other as a number in a dot."""

    total: Total

    example = '"cells": ["r1c2", "r1c3"], "total": 10'
    names = (
        Name("xv", "(xv | x [or] v) [pair]", "Digits separated by an X sum to 10."),
        Name("xv", "(xv | x [or] v) [pair]", "Digits separated by a V sum to 5."),
    )
    convention = "Digits separated by an X sum to 10. Digits separated by a V sum to 5."

    @property
    def relation(self) -> Relation:
        return Sum(self.total)

    @property
    def sign(self) -> str:
        return {5: "a V", 10: "an X", 15: "an XV"}.get(self.total, "a yellow dot")

    def wording(self, grid: Grid) -> str:
        if self.total in ROMAN:
            return super().wording(grid)
        return "Digits separated by a yellow dot with a number sum to that number."

    def draw(self, grid: Grid) -> list[AnyShape]:
        if self.total in ROMAN:
            return [standard.label(centre(*self.cells), ROMAN[self.total], 21, WHITE)]
        return [standard.disc(self.cells, 0.36, "#FFEE77FF", BLACK, str(self.total))]


class LessThan(EdgeClue, frozen=True, tag="less-than"):
    """The value in the first cell is smaller than that in the second."""

    is_ordered = True
    relation = Rise(1)
    sign = "an inequality sign"
    nicknames = ("inequality", "greater than", "less than")

    def wording(self, grid: Grid) -> str:
        return "An inequality sign points to the smaller digit."

    def draw(self, grid: Grid) -> list[AnyShape]:
        smaller, larger = self.cells
        return [standard.chevron(centre(*self.cells), smaller.row - larger.row, smaller.col - larger.col, 0.14)]


class Equal(EdgeClue, frozen=True, tag="equal"):
    """The two values are the same. It is drawn as =, as in Sun & Moon."""

    relation = DifferBy(0)
    sign = "an equals sign"

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.label(centre(*self.cells), "=", 24, WHITE)]


class Unequal(EdgeClue, frozen=True, tag="unequal"):
    """The two values differ. It is drawn as a cross, as in Sun & Moon."""

    relation = Different()
    sign = "a cross"

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.label(centre(*self.cells), "×", 24, WHITE)]


class Wall(EdgeClue, frozen=True, tag="wall"):
    """The two values differ. It is drawn as a thick line, as in Fillomino."""

    relation = Different()
    sign = "a thick wall"

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.wall(*self.cells)]
