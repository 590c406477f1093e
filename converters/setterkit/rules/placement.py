"""Where the shaded cells of a layer may lie: doublers, negators, and clues that only say a shade."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from setterkit.errors import counted, quoted
from setterkit.grid import Cells, Grid, cell_names
from setterkit.layers import names_of
from setterkit.layers.shading import Shading, in_layer, state_words
from setterkit.rules.base import Clue, Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.declaration import Shade
from setterkit.rules.filled import Filled
from setterkit.rules.shading import ShadingRule
from setterkit.solver.model import FALSE


class OnePerHouse(ShadingRule, frozen=True, tag="one-per-house"):
    """Each row, column and box has exactly one shaded cell."""

    needs_digits = False
    needs_boxes = True
    named_shade = "shaded"

    def _houses(self, grid: Grid) -> dict[str, Cells]:
        return grid.named_lines | {f"box {number}": box for number, box in enumerate(grid.boxes, 1)}

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, cells in self._houses(filled.grid).items():
            shaded = [cell for cell in cells if filled.has("shaded", self.layer, [cell])]
            if len(shaded) != 1:
                yield Fault(shaded or cells, f"{name} has {counted(len(shaded), 'cell')} {self.state()}, not 1")

    def encode(self, board: Board) -> None:
        for cells in self._houses(board.grid).values():
            board.model.exactly_one([board.has("shaded", self.layer, cell) for cell in cells])

    def wording(self, grid: Grid) -> str:
        return f"Each row, column and box contains exactly one cell that is {self.state()}."


class DistinctShadedDigits(ShadingRule, frozen=True, tag="distinct-shaded-digits"):
    """No digit is in two shaded cells."""

    named_shade = "shaded"

    def check(self, filled: Filled) -> Iterator[Fault]:
        shaded = [cell for cell in filled.grid.cells if filled.has("shaded", self.layer, [cell])]
        for digit, count in Counter(filled.digits(shaded)).items():
            if count > 1:
                holders = [cell for cell in shaded if filled.digit(cell) == digit]
                yield Fault(holders, f"{cell_names(holders)} all hold {digit} and are {self.state()}")

    def encode(self, board: Board) -> None:
        model, grid = board.model, board.grid
        places = [
            [model.all_of([board.has("shaded", self.layer, cell), board.holds(cell, digit)]) for cell in grid.cells]
            for digit in grid.digit_range
        ]
        is_full = grid.rows == len(places) and OnePerHouse(layer=self.layer) in board.certain
        for literals in places:
            (model.exactly_one if is_full else model.at_most_one)([literal for literal in literals if literal != FALSE])

    def wording(self, grid: Grid) -> str:
        return f"Digits do not repeat in cells that are {self.state()}."


class LayersApart(ShadingRule, frozen=True, tag="layers-apart"):
    """No cell is shaded both in `layer` and in the `other` layer."""

    other: str

    needs_digits = False
    example = '"other": "doublers"'

    def __post_init__(self) -> None:
        first, second = sorted([self.layer, self.other], reverse=True)
        self._settle(layer=first, other=second)

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.other not in names_of(grid, Shading) or self.other == self.layer:
            yield f"needs another two-state layer of the grid, not {quoted(self.other)}"

    def tells_shades_apart(self, layer: str, grid: Grid, rules: Sequence[Rule]) -> bool:
        return layer in (self.layer, self.other, self.when and self.when.layer)

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in filled.grid.cells:
            if filled.shade(cell, self.layer) and filled.shade(cell, self.other):
                yield Fault([cell], f"{cell} is shaded in both {self.layer} and {self.other}")

    def encode(self, board: Board) -> None:
        for cell in board.grid.cells:
            board.model.never_all(board.has("shaded", layer, cell) for layer in (self.layer, self.other))

    def wording(self, grid: Grid) -> str:
        return f"No cell is both {self.state()} and {state_words('shaded', self.other)}."


class ShadeMix(Clue, frozen=True, tag="shade-mix"):
    """The cells are all of the `same` shade, of `both` shades, or include `some-shaded` or `some-unshaded` one."""

    mix: Literal["same", "both", "some-shaded", "some-unshaded"]

    needs_digits = False
    example = '"cells": ["r1c2", "r1c3"], "mix": "same"'
    uses_layer = True

    @property
    def named_shade(self) -> Shade | None:
        one_sided: dict[str, Shade] = {"some-shaded": "shaded", "some-unshaded": "unshaded"}
        return self.shade or one_sided.get(self.mix)

    @property
    def _demand(self) -> str:
        one_sided = f"include a cell that is {self.mix.removeprefix('some-')}"
        return {"same": "have the same shade", "both": "include both shades"}.get(self.mix, one_sided)

    def check(self, filled: Filled) -> Iterator[Fault]:
        shades = {filled.shade(cell, self.layer) for cell in self.cells}
        holds = {"same": len(shades) == 1, "both": len(shades) == 2, "some-shaded": 1 in shades}
        if not holds.get(self.mix, 0 in shades):
            yield Fault(self.cells, f"{cell_names(self.cells)} must {self._demand}")

    def encode(self, board: Board) -> None:
        shaded = [board.has("shaded", self.layer, cell) for cell in self.cells]
        if self.mix == "same":
            for literal in shaded[1:]:
                board.model.same(shaded[0], literal)
        if self.mix in ("both", "some-shaded"):
            board.model.require_any(shaded)
        if self.mix in ("both", "some-unshaded"):
            board.model.never_all(shaded)

    def wording(self, grid: Grid) -> str:
        return f"The cells {cell_names(self.cells, len(self.cells))} must {self._demand}{in_layer(self.layer)}."
