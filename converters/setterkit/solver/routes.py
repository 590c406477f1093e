"""One path, snake or loop: its lines, its direction, and the place of each cell along it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from setterkit.grid import Cell
from setterkit.solver import sums
from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model

Ways = Mapping[Cell, Mapping[Cell, Literal]]
"""Each cell's neighbours, with the literal that says the two are joined."""

Steps = dict[tuple[Cell, Cell], Literal]
"""The literal that says a route goes from one cell straight to the other."""


def single_path(model: Model, ways: Ways, ends: Collection[Cell]) -> None:
    """Require the lines to be one path between the two ends, and nothing else."""
    _one_open_line(model, ways, {cell: TRUE if cell in ends else FALSE for cell in ways})


def single_snake(model: Model, ways: Ways, known_ends: Collection[Cell]) -> None:
    """Require the lines to be one path of two cells or more, and nothing else."""
    tips = tips_of(model, ways)
    model.require_all(tips[cell] for cell in known_ends)
    sums.exactly(model, [tip for cell, tip in tips.items() if cell not in known_ends], 2 - len(known_ends))
    _one_open_line(model, ways, tips)


def tips_of(model: Model, ways: Ways) -> dict[Cell, Literal]:
    """Return the literals that say a cell has just one line."""
    return {
        cell: model.all_of(
            [model.any_of(around.values()), *(-model.all_of(two) for two in combinations(around.values(), 2))]
        )
        for cell, around in ways.items()
    }


def _one_open_line(model: Model, ways: Ways, tips: Mapping[Cell, Literal]) -> None:
    visited = {cell: model.any_of(around.values()) for cell, around in ways.items()}
    for cell, around in ways.items():
        lines = list(around.values())
        if tips[cell] != FALSE:
            with model.only_if(tips[cell]):
                model.require_any(lines)
                model.at_most_of_few(lines, 1)
        if tips[cell] != TRUE:
            with model.only_if(visited[cell], -tips[cell]):
                model.at_least_of_few(lines, 2)
            model.at_most_of_few(lines, 2)

    def cuts(assignment: Assignment) -> None:
        used = [cell for cell, literal in visited.items() if literal in assignment]
        joined = {cell: [other for other, way in ways[cell].items() if way in assignment] for cell in used}
        for island in islands_of(used, joined):
            if all(len(joined[cell]) == 2 for cell in island):
                inside = set(island)
                exits = [way for cell in island for other, way in ways[cell].items() if other not in inside]
                exits += [tips[cell] for cell in island if tips[cell] != FALSE]
                for cell in island:
                    model.implies_any(visited[cell], exits)

    model.add_lazily(cuts)


def _first_true(model: Model, literals: Mapping[Cell, Literal]) -> dict[Cell, Literal]:
    """Return the literals that say a cell is the first, in reading order, whose literal is true."""
    firsts, is_past = {}, FALSE
    for cell, literal in sorted(literals.items()):
        firsts[cell] = model.all_of([literal, -is_past])
        is_past = model.any_of([literal, is_past])
    return _possible(firsts)


def _possible(literals: Mapping[Cell, Literal]) -> dict[Cell, Literal]:
    return {cell: literal for cell, literal in literals.items() if literal != FALSE}


class Route:
    """A path or snake as it is walked from its start. Its literals only give names to what the lines settle."""

    is_closed = False

    def __init__(self, model: Model, ways: Ways, known_ends: Sequence[Cell]) -> None:
        self._model, self.ways, self._known_ends = model, ways, known_ends
        self.visited = {
            cell: TRUE if cell in known_ends else model.any_of(around.values()) for cell, around in ways.items()
        }
        self._places: list[dict[Cell, Literal]] = []

    @cached_property
    def starts(self) -> dict[Cell, Literal]:
        """The literals that say a cell comes first. Of two unknown ends, that is the earlier in reading order."""
        if self._known_ends:
            return {self._known_ends[0]: TRUE}
        return _first_true(self._model, tips_of(self._model, self.ways))

    @cached_property
    def ends(self) -> dict[Cell, Literal]:
        """The literals that say a cell comes last."""
        if self._known_ends[1:]:
            return {self._known_ends[1]: TRUE}
        tips = tips_of(self._model, self.ways)
        return _possible({cell: self._model.all_of([tip, -self.starts.get(cell, FALSE)]) for cell, tip in tips.items()})

    @cached_property
    def steps(self) -> Steps:
        """The steps from the first cell to the last."""
        return self._directed(self.starts, self.ends)

    @property
    def all_steps(self) -> Steps:
        """The `steps`, and for a loop also the one from its last cell back to its first."""
        return self.steps

    @cached_property
    def backwards(self) -> "Route":
        return _Backwards(self._model, self)

    def _directed(self, starts: Mapping[Cell, Literal], ends: Mapping[Cell, Literal]) -> Steps:
        model, ways = self._model, self.ways
        steps = {
            (cell, other): FALSE if TRUE in (ends.get(cell), starts.get(other)) else model.new()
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
                for moves, exempt in ((leaving, ends), (arriving, starts)):
                    if exempt.get(cell) != TRUE:
                        options = [*moves, exempt[cell]] if cell in exempt else moves
                        model.implies_any(self.visited[cell], options)
                        model.at_most_of_few(options, 1)
        return steps

    def place(self, number: int) -> dict[Cell, Literal]:
        """Return the literals that say a cell comes so many steps after the start. None is true past the end."""
        if number >= len(self.ways):
            return {}
        self._places = self._places or [self.starts]
        while len(self._places) <= number:
            with self._model.unconditionally():
                self._places.append(self._one_step_from(self._places[-1]))
        return self._places[number]

    def _one_step_from(self, before: Mapping[Cell, Literal]) -> dict[Cell, Literal]:
        model, ways, steps = self._model, self.ways, self.steps
        reached = sorted({other for cell in before for other in ways[cell] if steps[cell, other] != FALSE})
        after = dict(zip(reached, model.new_many(len(reached))))
        for cell, is_here in after.items():
            model.implies_all(is_here, [self.visited[cell], -self.starts.get(cell, FALSE)])
            model.implies_any(is_here, [before[other] for other in ways[cell] if other in before])
            for other in ways[cell]:
                model.same(before.get(other, FALSE), is_here, when=steps[other, cell])
        model.at_most_one(list(after.values()))
        return after


class Circuit(Route):
    """A loop. It sets off clockwise from its first cell in reading order."""

    is_closed = True

    def __init__(self, model: Model, ways: Ways) -> None:
        super().__init__(model, ways, ())

    @cached_property
    def starts(self) -> dict[Cell, Literal]:
        return _first_true(self._model, self.visited)

    @cached_property
    def ends(self) -> dict[Cell, Literal]:
        model, steps = self._model, self.all_steps
        return _possible(
            {
                cell: model.any_of(
                    model.all_of([steps[cell, other], self.starts.get(other, FALSE)]) for other in around
                )
                for cell, around in self.ways.items()
            }
        )

    @cached_property
    def steps(self) -> Steps:
        return {
            (cell, other): self._model.all_of([step, -self.starts.get(other, FALSE)])
            for (cell, other), step in self.all_steps.items()
        }

    @cached_property
    def all_steps(self) -> Steps:
        steps = self._directed({}, {})
        with self._model.unconditionally():
            for cell, is_first in self.starts.items():
                onward = (other for other in self.ways[cell] if other > cell)
                clockwise = sorted(onward, key=lambda other: (other.row, -other.col))
                for earlier, later in combinations(clockwise, 2):
                    self._model.never_all([is_first, steps[cell, later], steps[earlier, cell]])
        return steps


class _Backwards(Route):
    def __init__(self, model: Model, forwards: Route) -> None:
        super().__init__(model, forwards.ways, ())
        self.backwards, self.visited, self.is_closed = forwards, forwards.visited, forwards.is_closed

    @cached_property
    def starts(self) -> dict[Cell, Literal]:
        return self.backwards.ends

    @cached_property
    def ends(self) -> dict[Cell, Literal]:
        return self.backwards.starts

    @cached_property
    def steps(self) -> Steps:
        return {(other, cell): step for (cell, other), step in self.backwards.steps.items()}

    @cached_property
    def all_steps(self) -> Steps:
        return {(other, cell): step for (cell, other), step in self.backwards.all_steps.items()}
