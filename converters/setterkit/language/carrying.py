"""The values of a formula, carried along a chain from its last cell back to its first."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from setterkit.grid import Cell
from setterkit.language.arithmetic import MOST_PRODUCTS
from setterkit.language.mistakes import MistakeError
from setterkit.language.symbolic import WIDEST_SUM, Symbolic
from setterkit.language.tables import table_of
from setterkit.solver.chains import WHATEVER, Afford, Chain, selected
from setterkit.solver.model import TRUE

ByCell = Mapping[Cell, Any]
Step = Callable[[Any, Any], Any]

SMALL_AREA = 9
"""Up to this many cells, one exact sum serves every comparison."""


class Carrier:
    """Its methods take the values of whole areas of a chain. They do each area once, for all the stretches in it."""

    def __init__(self, do: Symbolic, afford: Afford, distinct_parts: Callable[[ByCell], list[list[Cell]]]) -> None:
        self.do, self.afford = do, afford
        self._distinct_parts = distinct_parts
        self._selections: dict[object, Any] = {}

    def fixed_chain(self, cells: Sequence[Cell]) -> Chain:
        steps: dict[Cell, dict[Cell, int]] = {cell: {other: TRUE} for cell, other in pairwise(cells)}
        return Chain(self.do.model, steps | {cells[-1]: {}}, self.afford)

    def select(self, options: Iterable[tuple[Any, Any]], missing: Any) -> Any:
        """Return the value whose condition holds. One does at most."""
        do, kept = self.do, tuple(option for option in options if option[0] is not False)
        missing = self._filled_in(missing, [value for _, value in kept])
        if (key := (kept, missing)) not in self._selections:
            found = [(do.tables.literal(holds), do.tables.cases(value)) for holds, value in kept]
            found.append((-do.model.any_of(literal for literal, _ in found), do.tables.cases(missing)))
            self.afford(len(found))
            self._selections[key] = table_of(selected(do.model, found, self.afford))
        return self._selections[key]

    def _filled_in(self, missing: Any, values: Sequence[Any]) -> Any:
        if missing is not WHATEVER:
            return missing
        return self.do.possibilities(values[0])[0] if values else None

    def _by_area(self, chain: Chain, job: object, values: ByCell, make: Callable[[ByCell], ByCell]) -> ByCell:
        self.do.tables.charge(len(values))
        found: dict[Cell, Any] = {}
        for cell in values:
            if cell not in found:
                part = {one: values[one] for one in chain.areas[cell]}
                found |= chain.once((job, chain.areas[cell][0], *part.values()), lambda part=part: make(part))  # type: ignore[misc]
        return found

    def next_values(self, chain: Chain, present: ByCell, values: ByCell, missing: Any, *, has_gaps: bool) -> ByCell:
        """Return, for each cell, the value of the nearest later cell that is present."""
        tables = self.do.tables
        offers = {cell: (is_there, None if is_there is False else values[cell]) for cell, is_there in present.items()}

        def make(part: ByCell) -> ByCell:
            options = {cell: (tables.literal(there), tables.cases(value)) for cell, (there, value) in part.items()}
            found = chain.next_values(options, missing, has_gaps=has_gaps)
            return {cell: table_of(cases) for cell, cases in found.items()}

        return self._by_area(chain, ("next", missing, has_gaps), offers, make)

    def any_later(self, chain: Chain, truths: ByCell, *, has_gaps: bool = True) -> ByCell:
        return self.next_values(chain, truths, dict.fromkeys(truths, True), False, has_gaps=has_gaps)

    def first_values(self, chain: Chain, present: ByCell, values: ByCell, missing: Any) -> ByCell:
        """Return the same as `next_values`, but a cell that is present gives its own."""
        if all(is_there is True for is_there in present.values()):
            return values
        missing = self._filled_in(missing, [values[cell] for cell in present if present[cell] is not False])
        later = self.next_values(chain, present, values, missing, has_gaps=True)
        offers = {cell: (is_there, None if is_there is False else values[cell]) for cell, is_there in present.items()}

        def make(part: ByCell) -> ByCell:
            return {cell: self.select([offer], later[cell]) for cell, offer in part.items()}

        return self._by_area(chain, ("first", missing), offers, make)

    def counts(self, chain: Chain, present: ByCell, most: int) -> ByCell:
        """Return how many later cells are present, counting no further than `most`."""

        def make(part: ByCell) -> ByCell:
            states = range(min(most, len(part)) + 1)
            found = chain.running(self._cases(part), states, lambda count, more: min(count + more, states[-1]))
            return {cell: table_of(before) for cell, (before, _) in found.items()}

        return self._by_area(chain, ("count", most), present, make)

    def sums(self, chain: Chain, terms: ByCell, most: int | None) -> ByCell:
        """Return the sum from each cell on. One above `most` may come out as another above it."""
        is_small = all(len(chain.areas[cell]) <= SMALL_AREA for cell in terms)

        def make(part: ByCell) -> ByCell:
            numbers = {cell: self.do.tables.number(term) for cell, term in part.items()}
            choices = self._choices(part)
            lowest, highest = (sum(pick(0, *values) for values in choices) for pick in (min, max))
            if most is not None and lowest == 0 and not is_small:
                highest = min(highest, max(most + 1, 0))
            if highest - lowest > WIDEST_SUM:
                raise MistakeError(f"this sum has more than {WIDEST_SUM:,} possible values, which is too many to solve")
            return {cell: table_of(total) for cell, total in chain.running_sums(numbers, lowest, highest).items()}

        return self._by_area(chain, ("sum", None if is_small else most), terms, make)

    def folded(self, chain: Chain, values: ByCell, start: Any, step: Step, job: object) -> ByCell:
        """Return the result from each cell on, of a step to which the order of the values makes no difference."""

        def make(part: ByCell) -> ByCell:
            states = {start: None}
            for choices in self._choices(part):
                self.do.tables.charge(len(states) * len(choices))
                states |= {step(state, value): None for state in states for value in choices}
                if len(states) > MOST_PRODUCTS:
                    raise MistakeError(f"this has more than {MOST_PRODUCTS:,} possible values, too many to solve")
            found = chain.running(self._cases(part), list(states), step)
            return {cell: table_of(after) for cell, (_, after) in found.items()}

        return self._by_area(chain, job, values, make)

    def run(self, chain: Chain, values: ByCell, states: Sequence[Any], step: Step, job: object) -> ByCell:
        """Return the state of a machine once it has read each cell."""

        def make(part: ByCell) -> ByCell:
            return {
                cell: table_of(after) for cell, (_, after) in chain.running(self._cases(part), states, step).items()
            }

        return self._by_area(chain, job, values, make)

    def _cases(self, values: ByCell) -> dict[Cell, Any]:
        return {cell: self.do.tables.cases(value) for cell, value in values.items()}

    def _choices(self, values: ByCell) -> list[list[Any]]:
        """Return lists such that any stretch takes one value at most from each. Distinct digits have one list each."""
        found: list[list[Any]] = []
        for cells in self._distinct_parts(values):
            possible = list(dict.fromkeys(known for cell in cells for known in self.do.possibilities(values[cell])))
            found += [[known] for known in possible] if len(cells) > 1 else [possible]
        return found
