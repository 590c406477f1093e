"""Unshaded cells with one unshaded neighbour: Nurimisaki."""

from collections.abc import Iterator, Sequence

from setterkit.errors import counted
from setterkit.grid import Cell, Grid
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import STEPS, FramedNumber, PencilRule
from setterkit.rules.pencil.sights import Sight
from setterkit.solver.model import FALSE


def _ways_out(filled: Filled, layer: str, at: Cell) -> list[Cell]:
    return [cell for cell in filled.grid.links[at] if not filled.shade(cell, layer)]


class Cape(FramedNumber, frozen=True, tag="cape"):
    """The cell is unshaded, with one unshaded neighbour. It sees `value` unshaded cells that way, itself included."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if not filled.shade(self.at, self.layer) and len(ways := _ways_out(filled, self.layer, self.at)) != 1:
            found = counted(len(ways), "neighbour")
            yield Fault([self.at, *ways], f"the clue at {self.at} has {found} {self.state('unshaded')}, not 1")
        else:
            yield from Sight(at=self.at, value=self.value, layer=self.layer).check(filled)

    def encode(self, board: Board) -> None:
        grid, model, unshaded = board.grid, board.model, board.all_with("unshaded", self.layer)
        model.require(unshaded[self.at])
        model.require_any(ways := [unshaded[cell] for cell in grid.links[self.at]])
        model.at_most_of_few(ways, 1)
        if self.value is None:
            return
        for step in STEPS.values():
            if line := [unshaded[cell] for cell in grid.sight(self.at, *step)]:
                *seen, end = [*line, FALSE, FALSE][: max(self.value, 1)]
                model.implies_all(line[0], [*seen, -end])

    def wording(self, grid: Grid) -> str:
        return (
            f"A circled cell is {self.state('unshaded')} and shares an edge with exactly one other such cell, "
            "and its number, if it has one, counts such cells in an unbroken line that way, itself included."
        )


def _capes(rules: Sequence[Declaration], layer: str) -> set[Cell]:
    return {rule.at for rule in Cape.among(rules, layer)}


class AllCapesGiven(PencilRule, frozen=True, tag="all-capes-given"):
    """Each unshaded cell with exactly one unshaded neighbour holds a `cape` clue."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in sorted(filled.known_with("unshaded", self.layer) - _capes(filled.rules, self.layer)):
            if len(_ways_out(filled, self.layer, cell)) == 1:
                yield Fault([cell], f"{cell} has only one neighbour {self.state('unshaded')}, but no circle")

    def encode(self, board: Board) -> None:
        unshaded, capes = board.all_with("unshaded", self.layer), _capes(board.rules, self.layer)
        for cell, around in board.grid.links.items():
            for way in () if cell in capes else around:
                others = [unshaded[other] for other in around if other != way]
                board.model.implies_any([unshaded[cell], unshaded[way]], others)

    def wording(self, grid: Grid) -> str:
        return (
            f"Every cell that is {self.state('unshaded')} and shares an edge with exactly one other such cell "
            "is circled."
        )
