"""Walls and lines that make a whole by their kind, whatever the rules say: regions, one loop, path or snake."""

from collections.abc import Iterator
from typing import cast

from setterkit.grid import Cell, Cells, connected_groups
from setterkit.grid.edges import beyond, edge
from setterkit.grid.structures import (
    KING_LOOP,
    KING_PATH,
    KING_SNAKE,
    PATH,
    REGIONS,
    SINGLE_LOOP,
    SNAKE,
    RouteKind,
    RoutePlan,
)
from setterkit.layers.base import Certainties, Flaw, Values
from setterkit.layers.edges import EdgeLayer
from setterkit.layers.loop import KingLines, Loop
from setterkit.layers.walls import Walls
from setterkit.solver.loops import Ways, single_loop
from setterkit.solver.model import Literal, Model
from setterkit.solver.partitions import partition
from setterkit.solver.routes import single_path, single_snake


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
    def plan(self) -> RoutePlan:
        return RoutePlan.of_layer(self.name, cast(RouteKind, self.kind))

    def ways(self, variables: dict[Cells, Literal]) -> dict[Cell, dict[Cell, Literal]]:
        ways: dict[Cell, dict[Cell, Literal]] = {cell: {} for cell in self.grid.cells}
        for (cell, other), line in variables.items():
            ways[cell][other] = ways[other][cell] = line
        return ways

    def flaws(self, values: Values) -> Iterator[Flaw]:
        yield from super().flaws(values)
        plan = self.plan
        what = f"the {plan.noun}"
        joined = {cell: beyond(cell, sides) for cell, sides in values.items()}
        loose = [cell for cell, others in joined.items() if len(others) == 1 and cell not in plan.ends]
        free_ends = loose[: 0 if plan.is_closed else 2 - len(plan.ends)]
        tips = [*plan.ends, *free_ends]
        for cell, others in joined.items():
            if cell in tips and len(others) != 1:
                yield Flaw(self.name, f"{what} does not end at {cell}", (cell,))
            elif cell not in tips and len(others) not in (0, 2):
                fault = {1: "stops", 4: "crosses itself"}.get(len(others), "branches")
                yield Flaw(self.name, f"{what} {fault} at {cell}", (cell,))
        if len(values) == len(self.grid.cells):
            pieces = connected_groups((cell for cell in joined if joined[cell]), joined.__getitem__)
            pieces.sort(key=lambda piece: (set(piece).isdisjoint(plan.ends or tips), -len(piece)))
            for piece in pieces[1:]:
                yield Flaw(self.name, f"beside {what} there is a separate line through {piece[0]}", piece)
            if not pieces and not tips:
                yield Flaw(self.name, f"there is no {plan.noun}", ())
            elif not tips and not plan.is_closed:
                yield Flaw(self.name, f"{what} has no ends", pieces[0])


class OneLoop(_OneLine):
    kind = SINGLE_LOOP

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        lines = super().new_variables(model, given, certain)
        ways: Ways = {cell: dict(around.items()) for cell, around in self.ways(lines).items()}
        visited = {cell: model.any_of(around.values()) for cell, around in ways.items()}
        single_loop(model, ways, visited, is_orthogonal=self.kind == SINGLE_LOOP)
        return lines


class OnePath(_OneLine):
    kind = PATH

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        lines = super().new_variables(model, given, certain)
        single_path(model, self.ways(lines), self.plan.ends)
        return lines


class OneSnake(_OneLine):
    """A path of which one end, or both, are to be found."""

    kind = SNAKE

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        lines = super().new_variables(model, given, certain)
        single_snake(model, self.ways(lines), self.plan.ends)
        return lines


class KingLoop(OneLoop, KingLines):
    kind = KING_LOOP


class KingPath(OnePath, KingLines):
    kind = KING_PATH


class KingSnake(OneSnake, KingLines):
    kind = KING_SNAKE


ROUTES = (OneLoop, OnePath, OneSnake, KingLoop, KingPath, KingSnake)
