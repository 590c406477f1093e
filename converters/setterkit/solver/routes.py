"""One path between two known cells: its lines, its direction, and the place of each cell along it."""

from collections.abc import Collection, Mapping
from functools import cached_property

from setterkit.grid import Cell
from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model

Ways = Mapping[Cell, Mapping[Cell, Literal]]
"""Each cell's neighbours, with the literal that says the two are joined."""


def single_path(model: Model, ways: Ways, ends: Collection[Cell]) -> None:
    """Require the lines to be one path between the two ends, and nothing else."""
    visited = {cell: model.any_of(around.values()) for cell, around in ways.items()}
    for cell, around in ways.items():
        lines = list(around.values())
        if cell in ends:
            model.require_any(lines)
            model.at_most_of_few(lines, 1)
        else:
            with model.only_if(visited[cell]):
                model.at_least_of_few(lines, 2)
            model.at_most_of_few(lines, 2)

    def cuts(assignment: Assignment) -> None:
        used = [cell for cell, literal in visited.items() if literal in assignment]
        joined = {cell: [other for other, way in ways[cell].items() if way in assignment] for cell in used}
        for island in islands_of(used, joined):
            if (inside := set(island)).isdisjoint(ends):
                exits = [way for cell in island for other, way in ways[cell].items() if other not in inside]
                for cell in island:
                    model.implies_any(visited[cell], exits)

    model.add_lazily(cuts)


class Route:
    """A path as it is walked from one end. Its literals only give names to what the lines settle."""

    def __init__(self, model: Model, ways: Ways, start: Cell, end: Cell) -> None:
        self._model, self._ways, self._start, self._end = model, ways, start, end
        self.visited = {
            cell: TRUE if cell in (start, end) else model.any_of(around.values()) for cell, around in ways.items()
        }
        self._places: list[dict[Cell, Literal]] = [{start: TRUE}]

    @cached_property
    def steps(self) -> dict[tuple[Cell, Cell], Literal]:
        """The literal that says the path goes from one cell straight to the other."""
        model, ways = self._model, self._ways
        steps = {
            (cell, other): FALSE if cell == self._end or other == self._start else model.new()
            for cell, around in ways.items()
            for other in around
        }
        with model.unconditionally():
            for cell, around in ways.items():
                for other, line in around.items():
                    if cell < other:
                        model.same_as_any(line, [steps[cell, other], steps[other, cell]])
                        model.never_all([steps[cell, other], steps[other, cell]])
                leaving, arriving = [steps[cell, other] for other in around], [steps[other, cell] for other in around]
                for moves, exempt in ((leaving, self._end), (arriving, self._start)):
                    if cell != exempt:
                        model.implies_any(self.visited[cell], moves)
                        model.at_most_of_few(moves, 1)
        return steps

    def place(self, number: int) -> dict[Cell, Literal]:
        """Return the literals that say a cell comes so many steps after the start. None is true past the end."""
        if number >= len(self._ways):
            return {}
        while len(self._places) <= number:
            with self._model.unconditionally():
                self._places.append(self._one_step_from(self._places[-1]))
        return self._places[number]

    def _one_step_from(self, before: Mapping[Cell, Literal]) -> dict[Cell, Literal]:
        model, ways, steps = self._model, self._ways, self.steps
        reached = sorted({other for cell in before for other in ways[cell] if steps[cell, other] != FALSE})
        after = dict(zip(reached, model.new_many(len(reached))))
        for cell, is_here in after.items():
            model.implies(is_here, self.visited[cell])
            model.implies_any(is_here, [before[other] for other in ways[cell] if other in before])
            for other in ways[cell]:
                model.same(before.get(other, FALSE), is_here, when=steps[other, cell])
        model.at_most_one(list(after.values()))
        return after
