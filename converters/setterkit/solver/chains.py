"""Values that are handed from cell to cell along steps that the solver finds.

Each new literal only gives a name to what the steps and the inputs settle, so none can add or lose a solution.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, cast

from setterkit.grid import Cell, Cells, connected_groups
from setterkit.grouping import grouped
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE, TRUE, Literal, Model

Cases = dict[Any, Literal]
"""Each value that something can have, with the literal that says it does. Exactly one is true."""

Option = tuple[Literal, Cases]
Afford = Callable[[int], None]
"""Is told roughly how many clauses come next, and may refuse them."""

WHATEVER = object()
"""Stands for a missing value that nothing will look at, so that any which is at hand will do."""

MANY_NUMBERS = 12
"""With more values than this, numbers are handed on as bounds, which the solver learns from sooner."""


def selected(model: Model, options: Sequence[Option], afford: Afford) -> Cases:
    """Return the value of the one option whose literal is true."""
    options = [option for option in options if option[0] != FALSE]
    if len(options) == 1:
        return options[0][1]
    if all(len(cases) == 1 for _, cases in options):
        sources = grouped((value, literal) for literal, cases in options for value in cases)
        return {value: model.any_of(literals) if len(sources) > 1 else TRUE for value, literals in sources.items()}
    result = numbers.new_number(model, _values_of(cases for _, cases in options))
    afford(2 * len(options) * len(result))
    _copy(model, result, options, as_bounds=_are_many_numbers(result))
    return result


def _values_of(all_cases: Iterable[Cases]) -> list[Any]:
    return list(dict.fromkeys(value for cases in all_cases for value in cases))


def _are_many_numbers(values: Collection[Any]) -> bool:
    return len(values) > MANY_NUMBERS and all(isinstance(value, int) for value in values)


def _copy(model: Model, result: Cases, options: Sequence[Option], *, as_bounds: bool) -> None:
    """As bounds, a number above all of the result's values gives the highest of them."""
    options = [option for option in options if option[0] != FALSE]
    if as_bounds:
        ladder = sums.ladder_of(model, result)
        sources = [(literal, sums.ladder_of(model, cases)) for literal, cases in options]
        for value, rung in zip(ladder.values[1:], ladder.at_least[1:]):
            _copy_truth(model, rung, [(literal, source.reaches(value)) for literal, source in sources])
    else:
        for value, holds in result.items():
            _copy_truth(model, holds, [(literal, cases.get(value, FALSE)) for literal, cases in options])


def _copy_truth(model: Model, result: Literal, facts: Sequence[tuple[Literal, Literal]]) -> None:
    for sign in (1, -1):
        possible = [(literal, sign * fact) for literal, fact in facts if sign * fact != FALSE]
        model.define([-literal, -fact, sign * result] for literal, fact in possible)
        # Implied, but it tells the solver something before the step is chosen.
        model.define([[-sign * result, *(literal if fact == TRUE else fact for literal, fact in possible)]])


class Chain:
    """Steps that lead from each cell to one other at most, and never round in a circle."""

    def __init__(self, model: Model, steps: Mapping[Cell, Mapping[Cell, Literal]], afford: Afford) -> None:
        self._model, self._afford = model, afford
        self.steps = {
            cell: {other: step for other, step in around.items() if step != FALSE} for cell, around in steps.items()
        }
        self.is_last = {cell: -model.any_of(around.values()) for cell, around in self.steps.items()}
        self._shared: dict[object, Any] = {}

    @cached_property
    def backwards(self) -> "Chain":
        steps: dict[Cell, dict[Cell, Literal]] = {cell: {} for cell in self.steps}
        for cell, around in self.steps.items():
            for other, step in around.items():
                steps[other][cell] = step
        chain = Chain(self._model, steps, self._afford)
        chain.backwards = self
        return chain

    @cached_property
    def areas(self) -> dict[Cell, Cells]:
        """For each cell, all that steps could link it with."""
        groups = connected_groups(self.steps, lambda cell: [*self.steps[cell], *self.backwards.steps[cell]])
        return {cell: group for group in groups for cell in group}

    def once(self, key: object, make: Callable[[], Any]) -> Any:
        if key not in self._shared:
            with self._model.unconditionally():
                self._shared[key] = make()
        return self._shared[key]

    def cut(self, cuts: Mapping[tuple[Cell, Cell], Literal]) -> "Chain":
        """Return the chain among the cells that `cuts` names, without each step whose literal there is true."""

        def make() -> Chain:
            self._afford(10 * len(cuts))
            steps: dict[Cell, dict[Cell, Literal]] = {cell: {} for cell in self.steps}
            for (cell, other), is_cut in cuts.items():
                steps[cell][other] = self._model.all_of([self.steps[cell][other], -is_cut])
            return Chain(self._model, steps, self._afford)

        return cast(Chain, self.once(tuple(cuts.items()), make))

    def next_values(self, offers: Mapping[Cell, Option], missing: Any, *, has_gaps: bool) -> dict[Cell, Cases]:
        """Return, for each cell, the value of the nearest later cell that offers one.

        Without gaps, only the very next cell is asked.
        """
        model = self._model
        has_gaps = has_gaps and any(offers[other][0] != TRUE for cell in offers for other in self.steps[cell])
        offered = {cell: cases for cell, (is_there, cases) in offers.items() if is_there != FALSE}
        values = _values_of([*([] if missing is WHATEVER else [{missing: TRUE}]), *offered.values()]) or [None]
        if len(values) == 1:
            return {cell: {values[0]: TRUE} for cell in offers}
        found: dict[Cell, Cases] = {}
        if has_gaps:
            self._afford(3 * len(values) * self._size(offers))
            found = {cell: numbers.new_number(model, values) for cell in offers}
        for cell in offers:
            nearby = (offered[other] for other in self.steps[cell] if other in offered and missing is WHATEVER)
            otherwise = next(nearby, {values[0]: TRUE})
            options = [(self.is_last[cell], otherwise)]
            for other, step in self.steps[cell].items():
                is_there, cases = offers[other]
                options.append((model.all_of([step, is_there]), cases))
                options.append((model.all_of([step, -is_there]), found[other] if has_gaps else otherwise))
            if has_gaps:
                _copy(model, found[cell], options, as_bounds=_are_many_numbers(values))
            else:
                found[cell] = selected(model, options, self._afford)
        return found

    def running(
        self, inputs: Mapping[Cell, Cases], states: Sequence[Any], step: Callable[[Any, Any], Any]
    ) -> dict[Cell, tuple[Cases, Cases]]:
        """Run a state machine from the last cell back. Return the state before it reads each cell, and after.

        It starts in the first of the `states`, which must hold every state that a solution can bring it to.
        """
        model = self._model
        self._afford(2 * len(states) * (self._size(inputs) + sum(map(len, inputs.values()))))
        before = {cell: numbers.new_number(model, states) for cell in inputs}
        after = {cell: self._stepped(before[cell], inputs[cell], step) for cell in inputs}
        self._hand_on(before, after, states[0], as_bounds=False)
        return {cell: (before[cell], after[cell]) for cell in inputs}

    def _stepped(self, before: Cases, read: Cases, step: Callable[[Any, Any], Any]) -> Cases:
        model = self._model
        moves = [(state, value, step(state, value)) for value in read for state in before]
        model.define([-before[state], -read[value]] for state, value, result in moves if result not in before)
        moves = [move for move in moves if move[2] in before]
        if len(read) == 1:
            sources = grouped((result, before[state]) for state, _, result in moves)
            return {result: model.any_of(literals) for result, literals in sources.items()}
        after = numbers.new_number(model, dict.fromkeys(result for _, _, result in moves))
        model.define([-before[state], -read[value], after[result]] for state, value, result in moves)
        origins = grouped(((value, result), before[state]) for state, value, result in moves)
        model.define(
            [-read[value], -after[result], *origins.get((value, result), ())] for value in read for result in after
        )
        return after

    def running_sums(self, terms: Mapping[Cell, Cases], lowest: int, highest: int) -> dict[Cell, Cases]:
        """Return the sum from each cell to the last. One that passes `highest` is only known to have reached it."""
        model, values = self._model, range(lowest, highest + 1)
        self._afford(len(values) * (3 * self._size(terms) + 2 * sum(map(len, terms.values()))))
        before = {cell: numbers.new_number(model, values if self.steps[cell] else [0]) for cell in terms}
        after = {cell: numbers.new_number(model, sums.possible_sums([before[cell], terms[cell]])) for cell in terms}
        for cell, term in terms.items():
            sums.sum_equals(model, [before[cell], term], after[cell])
        self._hand_on(before, after, 0, as_bounds=True)
        return after

    def _hand_on(self, before: dict[Cell, Cases], after: dict[Cell, Cases], start: Any, *, as_bounds: bool) -> None:
        for cell, state in before.items():
            options = [(step, after[other]) for other, step in self.steps[cell].items()]
            _copy(self._model, state, [(self.is_last[cell], {start: TRUE}), *options], as_bounds=as_bounds)

    def _size(self, cells: Iterable[Cell]) -> int:
        return sum(len(self.steps[cell]) + 2 for cell in cells)
