"""Walls and lines that make a whole by their kind, whatever the rules say: regions, one loop, one path."""

from collections.abc import Iterator

from setterkit.grid import Cell, Cells, connected_groups
from setterkit.grid.edges import beyond, edge
from setterkit.grid.structures import PATH, REGIONS, SINGLE_LOOP, path_ends
from setterkit.layers.base import Certainties, Flaw, Values
from setterkit.layers.edges import EdgeLayer
from setterkit.layers.loop import Loop
from setterkit.layers.walls import Walls
from setterkit.solver.loops import Ways, single_loop
from setterkit.solver.model import Literal, Model
from setterkit.solver.partitions import partition
from setterkit.solver.routes import single_path


class Structure(EdgeLayer):
    def ways(self, variables: dict[Cells, Literal]) -> dict[Cell, dict[Cell, Literal]]:
        """Return each cell's neighbours, with the literal that says the structure joins the two."""
        sign = -1 if self.covers_grid_lines else 1
        return {
            cell: {other: sign * variables[edge(cell, other)] for other in around}
            for cell, around in self.grid.links.items()
        }


class Regions(Walls, Structure):
    """The borders of regions: the frame, and walls that each part two regions."""

    kind = REGIONS

    def flaws(self, values: Values) -> Iterator[Flaw]:
        walled = {cell: beyond(cell, sides) for cell, sides in values.items()}
        for cell in walled:
            if any(other not in self.grid and other not in walled[cell] for other in cell.sides()):
                yield Flaw(self.name, f"the region of {cell} has no wall at the edge of the board", (cell,))
            for other in walled[cell]:
                if other in walled and cell not in walled[other]:
                    yield Flaw(self.name, f"{cell} has a wall towards {other}, which has none there", (cell, other))
        regions = connected_groups(walled, lambda cell: set(cell.sides()).difference(walled[cell]))
        for region in map(set, regions):
            for cell in sorted(region):
                for other in walled[cell]:
                    if other in region and cell < other:
                        yield Flaw(self.name, f"the wall between {cell} and {other} is inside a region", (cell, other))

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        walls = super().new_variables(model, given, certain)
        model.require_all(wall for spot, wall in walls.items() if not self.grid.cell_set.issuperset(spot))
        partition(model, self.ways(walls))
        return walls


class _OneLine(Loop, Structure):
    @property
    def tips(self) -> Cells:
        """The cells at which the line ends."""
        return ()

    def flaws(self, values: Values) -> Iterator[Flaw]:
        yield from super().flaws(values)
        what = f"the path from {self.tips[0]} to {self.tips[1]}" if self.tips else "the loop"
        joined = {cell: beyond(cell, sides) for cell, sides in values.items()}
        for cell, others in joined.items():
            if cell in self.tips and len(others) != 1:
                yield Flaw(self.name, f"{what} does not end at {cell}", (cell,))
            elif cell not in self.tips and len(others) not in (0, 2):
                fault = {1: "stops", 3: "branches", 4: "crosses itself"}[len(others)]
                yield Flaw(self.name, f"{what} {fault} at {cell}", (cell,))
        if len(values) == len(self.grid.cells):
            pieces = connected_groups((cell for cell in joined if joined[cell]), joined.__getitem__)
            pieces.sort(key=lambda piece: (set(piece).isdisjoint(self.tips), -len(piece)))
            for piece in pieces[1:]:
                yield Flaw(self.name, f"beside {what} there is a separate line through {piece[0]}", piece)
            if not pieces and not self.tips:
                yield Flaw(self.name, "there is no loop", ())


class OneLoop(_OneLine):
    kind = SINGLE_LOOP

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        lines = super().new_variables(model, given, certain)
        ways: Ways = {cell: dict(around.items()) for cell, around in self.ways(lines).items()}
        single_loop(model, ways, {cell: model.any_of(around.values()) for cell, around in ways.items()})
        return lines


class OnePath(_OneLine):
    kind = PATH

    @property
    def tips(self) -> Cells:
        return path_ends(self.name)

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        lines = super().new_variables(model, given, certain)
        single_path(model, self.ways(lines), self.tips)
        return lines
