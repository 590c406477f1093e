"""Spare a search the solutions that a simpler one stands in for, where a rule can tell which those are."""

from collections.abc import Iterable, Sequence

from setterkit.grid import Answer, Cell
from setterkit.rules.board import Board
from setterkit.solver.model import Literal


class Narrower:
    """A narrowed search finds a solution whenever a full one would, so its failure is still a proof."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._excluded: dict[str, set[Cell]] = {layer: set() for layer in board.narrowings}
        self._latest: dict[str, tuple[set[Cell], Literal]] = {}

    def note_excluded(self, answer: Answer) -> None:
        for layer, cells in self._excluded.items():
            cells.update(self._spared_by(answer, layer))

    def _spared_by(self, unwanted: Answer, layer: str) -> Iterable[Cell]:
        """A change that empties a cell cannot lead to a whole answer that uses it."""
        values = unwanted.get(layer, {})
        is_whole = len(values) == len(self._board.grid.cells)
        return (cell for cell, value in values.items() if not (is_whole and value))

    def assumptions(self, agreeing_with: Answer, other_than: Sequence[Answer]) -> list[Literal]:
        model = self._board.model
        for layer, narrow in self._board.narrowings.items():
            spared = self._excluded[layer].union(
                self._board.givens.get(layer, ()),
                agreeing_with.get(layer, ()),
                *(self._spared_by(answer, layer) for answer in other_than),
            )
            if layer in self._latest and self._latest[layer][0] != spared:
                model.require(-self._latest.pop(layer)[1])
            if layer not in self._latest:
                self._latest[layer] = spared, model.new()
                with model.only_if(self._latest[layer][1]):
                    narrow(spared)
        return [literal for _, literal in self._latest.values()]
