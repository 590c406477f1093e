"""A dot that asks for one shaded cell: No Three."""

from collections.abc import Iterator

from setterkit.errors import counted
from setterkit.grid import Grid
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.dots import DotClue


class OneShadedAtDot(DotClue, frozen=True, tag="one-shaded-at-dot"):
    """Exactly one of the `cells` is shaded. They are one cell, two that share an edge, or four round a corner."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if (found := sum(filled.shade(cell, self.layer) for cell in self.cells)) != 1:
            yield Fault(self.cells, f"{self.name} touches {counted(found, 'cell')} {self.state()}, not 1")

    def encode(self, board: Board) -> None:
        shaded = [board.has("shaded", self.layer, cell) for cell in self.cells]
        board.model.require_any(shaded)
        board.model.at_most_of_few(shaded, 1)

    def wording(self, grid: Grid) -> str:
        return f"Of the cells that a white dot overlaps, exactly one is {self.state()}."
