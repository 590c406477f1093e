"""Regions of a grey half and a white half of one shape: Double Choco."""

from collections.abc import Iterator, Sequence

from setterkit.drawing import AnyShape, standard
from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid, cell_names, connected_groups
from setterkit.grid.shapes import orientations, shape_of
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ANY_NUMBER
from setterkit.rules.pencil.divisions import Division, joined_to, regions_of, require_frame, sides_of, wall_problem
from setterkit.rules.pencil.fences import WallClue
from setterkit.solver.halves import matching_halves
from setterkit.solver.model import FALSE
from setterkit.solver.regions import group_round

GREY = "#CCCCCC"


class DoubleChoco(Division, frozen=True, tag="double-choco"):
    """Each walled region is one group of the `grey` cells and one of the others, of one shape, turned or mirrored."""

    grey: Cells = ()

    example = '"grey": ["r1c1", "r1c2", "r3c4"]'
    has_blocks = False

    def __post_init__(self) -> None:
        self._settle(grey=tuple(sorted(set(self.grey))))

    def problems(self, grid: Grid) -> Iterator[str]:
        if outside := [cell for cell in self.grey if cell not in grid]:
            yield f"has grey cells that are not on the grid: {cell_names(outside)}"

    def check(self, filled: Filled) -> Iterator[Fault]:
        grey = set(self.grey)
        for region in regions_of(filled, self.layer):
            if problem := wall_problem(filled, self.layer, region) or _unlike_halves(region, grey):
                yield Fault(region, f"the region at {region[0]} {problem}")

    def encode(self, board: Board) -> None:
        require_frame(board, self.layer)
        clues = HalfSize.among(board.rules, self.layer)
        are_mine = _grey(board.rules, self.layer) == set(self.grey)
        sizes = {clue.at: clue.value for clue in clues if clue.value is not None and board.relies_on(clue) and are_mine}
        matching_halves(board.model, sides_of(board, self.layer), set(self.grey), sizes)

    def wording(self, grid: Grid) -> str:
        return (
            "Divide the grid into regions, each made of one connected grey area and one connected white area "
            "of the same shape, which may be rotated or reflected."
        )

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(cell, 1, GREY) for cell in self.grey]


def _unlike_halves(region: Cells, grey: set[Cell]) -> str:
    areas = {"grey": connected_groups(grey.intersection(region)), "white": connected_groups(set(region) - grey)}
    for colour, own in areas.items():
        if len(own) != 1:
            return f"has {len(own)} {colour} areas" if own else f"has no {colour} cell"
    (dark,), (light,) = areas.values()
    if len(dark) != len(light):
        return f"has {counted(len(dark), 'grey cell')} and {counted(len(light), 'white cell')}"
    return "" if shape_of(dark) in orientations(light, "mirrored") else "has grey and white areas of different shapes"


def _grey(rules: Sequence[Declaration], layer: str) -> set[Cell]:
    return {cell for rule in DoubleChoco.among(rules, layer) for cell in rule.grey}


class HalfSize(WallClue, frozen=True, tag="half-size"):
    """The cell lies in a walled area of `value` cells of its `double-choco` colour, with no wall inside."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        grey = filled.once((HalfSize, self.layer), lambda: _grey(filled.rules, self.layer))

        def alike(cell: Cell) -> list[Cell]:
            return [other for other in joined_to(filled, self.layer, cell) if (other in grey) == (cell in grey)]

        if self.value is not None:
            half = filled.region((HalfSize, self.layer), self.at, alike)
            name = f"the {'grey' if self.at in grey else 'white'} area at {self.at}"
            if len(half) != self.value:
                yield Fault(half, f"{name} has {counted(len(half), 'cell')}, not {self.value}")
            elif not set(half).isdisjoint(other for cell in half for other in filled.across(self.layer, cell)):
                yield Fault(half, f"{name} has a loose wall")

    def encode(self, board: Board) -> None:
        if self.value is None:
            return
        model, sides = board.model, sides_of(board, self.layer)
        grey = board.once((HalfSize, self.layer), lambda: _grey(board.rules, self.layer))
        alike = [cell for cell in sides if (cell in grey) == (self.at in grey)]
        near = [cell for cell in alike if abs(cell[0] - self.at[0]) + abs(cell[1] - self.at[1]) < self.value]
        members = group_round(model, self.at, self.value, dict(zip(near, model.new_many(len(near)))), board.grid.links)
        for cell, member in members.items():
            for other in board.grid.links[cell]:
                if (other in grey) == (cell in grey):
                    model.same(sides[cell][other], -members.get(other, FALSE), when=member)

    def wording(self, grid: Grid) -> str:
        return f"A number tells how many cells of its own colour its region has{ANY_NUMBER}."
