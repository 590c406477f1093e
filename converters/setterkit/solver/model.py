"""A growing set of constraints, stated as logic. `-literal` means 'not'."""

import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import combinations
from math import inf
from operator import neg
from typing import NamedTuple, TypeVar

Literal = int
"""A variable's number, negated for 'not'."""

Clause = list[Literal]
"""At least one of the literals is true."""

Bound = tuple[Sequence[Literal], int]
"""At most so many of the literals are true. Their variables differ."""

Premise = Literal | list[Literal]
"""One literal, or several that are all true."""

Assignment = Container[Literal]
"""The literals that are true in one solution."""

Refiner = Callable[[Assignment], None]
"""Looks at a candidate solution, and adds constraints that it breaks: none if it is good."""

TRUE, FALSE = 1, -1
MOST_CLAUSES = 5_000_000
MOST_LITERALS = 30_000_000
STRIDE = 1000
"""The model looks at the clock and at its size after so many clauses, so that no encoding can outrun either."""
BATCH = 2000


class Constraints(NamedTuple):
    """Every kind of constraint that an engine is given."""

    clauses: Sequence[Sequence[Literal]]
    bounds: Sequence[Bound]


class OutOfTimeError(Exception):
    """The deadline passed before the question was settled."""


class TooLargeError(OutOfTimeError):
    """The model would fill the memory before the deadline came."""


_Item = TypeVar("_Item")


def until(deadline: float, items: Iterable[_Item]) -> Iterator[_Item]:
    """Yield the items, but raise OutOfTimeError once the deadline has passed."""
    for item in items:
        if time.monotonic() >= deadline:
            raise OutOfTimeError
        yield item


class Model:
    def __init__(self, deadline: float = inf) -> None:
        self.deadline = deadline
        self.variable_count = 1
        self.native_counts: list[tuple[list[Literal], int]] = []
        """The exact counts that only bounds state so far."""
        self.ladders: dict[tuple[Literal, ...], list[Literal]] = {}
        """The "at least" literals of each number that a sum has used, so that later sums share them."""
        self.has_lazy_constraints = False
        self.worth_keeping: list[Literal] = []
        """What the refiners found good in the last candidate. A search may try to keep it, but is never bound by it."""
        self._clauses: list[Sequence[Literal]] = [[TRUE]]
        self._bounds: list[Bound] = []
        self._refiners: list[tuple[Clause, Refiner]] = []
        self._excuses: Clause = []
        self._literal_count, self._next_look = 0, STRIDE
        """The literals of all `_clauses` but the latest stride, and the length at which to count again."""
        self._conjunctions: dict[tuple[Literal, ...], Literal] = {}

    def check_time(self) -> None:
        if time.monotonic() >= self.deadline:
            raise OutOfTimeError
        if len(self._clauses) >= self._next_look:
            self._literal_count += sum(map(len, self._clauses[self._next_look - STRIDE :]))
            self._next_look = len(self._clauses) + STRIDE
        if len(self._clauses) > MOST_CLAUSES or self._literal_count > MOST_LITERALS:
            raise TooLargeError

    def new(self) -> Literal:
        self.variable_count += 1
        return self.variable_count

    def new_many(self, count: int) -> list[Literal]:
        self.variable_count += count
        return list(range(self.variable_count - count + 1, self.variable_count + 1))

    @property
    def has_variables(self) -> bool:
        return self.variable_count > TRUE

    @property
    def is_conditional(self) -> bool:
        return bool(self._excuses)

    def only_if(self, *conditions: Literal) -> AbstractContextManager[None]:
        """Make every constraint added inside the block hold only when all the conditions do."""
        return self._excused_by(self._excuses + [-condition for condition in conditions if condition != TRUE])

    def unconditionally(self) -> AbstractContextManager[None]:
        """Lift all conditions, for constraints that only give meaning to new variables."""
        return self._excused_by([])

    @contextmanager
    def _excused_by(self, excuses: Clause) -> Iterator[None]:
        outer, self._excuses = self._excuses, excuses
        try:
            yield
        finally:
            self._excuses = outer

    def require(self, literal: Literal) -> None:
        self._add([literal])

    def require_all(self, literals: Iterable[Literal]) -> None:
        for literal in literals:
            self._add([literal])

    def require_any(self, literals: Iterable[Literal]) -> None:
        self._add([*literals])

    def never_all(self, literals: Iterable[Literal]) -> None:
        self._add([*map(neg, literals)])

    def implies(self, premise: Premise, conclusion: Literal) -> None:
        self._add([-premise, conclusion] if isinstance(premise, int) else [*map(neg, premise), conclusion])

    def implies_any(self, premise: Premise, options: Iterable[Literal]) -> None:
        self._add([-premise, *options] if isinstance(premise, int) else [*map(neg, premise), *options])

    def implies_all(self, premise: Literal, conclusions: Iterable[Literal]) -> None:
        for conclusion in conclusions:
            self._add([-premise, conclusion])

    def each_implies(self, premises: Iterable[Literal], conclusion: Literal) -> None:
        for premise in premises:
            self._add([-premise, conclusion])

    def same(self, first: Literal, second: Literal, *, when: Literal | None = None) -> None:
        excuse = [] if when is None else [-when]
        self._add([-first, second, *excuse])
        self._add([first, -second, *excuse])

    def same_as_any(self, literal: Literal, options: Sequence[Literal]) -> None:
        self.implies_any(literal, options)
        self.each_implies(options, literal)

    def differ_exactly_if(self, condition: Literal, first: Literal, second: Literal) -> None:
        self._add([-condition, -first, -second])
        self._add([-condition, first, second])
        self._add([condition, first, -second])
        self._add([condition, -first, second])

    def at_least_of_few(self, literals: Sequence[Literal], least: int) -> None:
        """Require so many of a handful of literals. `sums` counts longer lists."""
        self.add_clauses(map(list, combinations(literals, max(len(literals) - least + 1, 0))))

    def at_most_of_few(self, literals: Sequence[Literal], most: int) -> None:
        self.add_clauses(map(list, combinations(map(neg, literals), most + 1)))

    def at_most_one(self, literals: list[Literal]) -> None:
        if len(literals) == 2:
            self._add([-literals[0], -literals[1]])
        elif self._excuses or len(literals) < 2 or len(set(map(abs, literals))) < len(literals):
            for place, literal in enumerate(literals[1:], 1):
                self.check_time()
                self.add_clauses([[-earlier, -literal] for earlier in literals[:place]])
        else:
            self._bounds.append((literals, 1))

    def exactly_one(self, literals: list[Literal]) -> None:
        self.require_any(literals)
        self.at_most_one(literals)

    def all_of(self, literals: Iterable[Literal]) -> Literal:
        """Return a literal that is true exactly when all of these are."""
        parts = tuple(sorted(set(literals) - {TRUE}))
        if FALSE in parts:
            return FALSE
        if len(parts) < 2:
            return parts[0] if parts else TRUE
        if parts not in self._conjunctions:
            whole = self._conjunctions[parts] = self.new()
            self._clauses += [[-whole, part] for part in parts]
            self._clauses.append([whole, *map(neg, parts)])
            if len(self._clauses) >= self._next_look:
                self.check_time()
        return self._conjunctions[parts]

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        return -self.all_of(map(neg, literals))

    def options(self, count: int) -> Sequence[Literal]:
        """Return new literals of which at least one is required."""
        literals = self.new_many(count)
        self.require_any(literals)
        return literals

    def _add(self, clause: Clause) -> None:
        clause += self._excuses
        self._clauses.append(clause)
        if len(self._clauses) >= self._next_look:
            self.check_time()

    def add_clauses(self, clauses: Iterable[Sequence[Literal]]) -> None:
        """Add clauses as they stand: for loops that make so many that a call for each would be felt."""
        excuses = self._excuses
        self.define(([*clause, *excuses] for clause in clauses) if excuses else clauses)

    def define(self, clauses: Iterable[Sequence[Literal]]) -> None:
        """Add clauses that only give meaning to new variables, and so hold under every condition."""
        if isinstance(clauses, list):  # which is made already, and so needs no watching
            self._clauses += clauses
            if len(self._clauses) >= self._next_look:
                self.check_time()
            return
        for clause in clauses:
            self._clauses.append(clause)
            if len(self._clauses) >= self._next_look:
                self.check_time()

    def define_all(self, constraints: Constraints) -> None:
        """Add what was taken from another model with the same variables. It holds under every condition."""
        self._clauses += constraints.clauses
        self._bounds += constraints.bounds
        self.check_time()

    def define_at_most(self, literals: Sequence[Literal], most: int) -> None:
        """Leave a count to the engine. It holds under every condition."""
        self._bounds.append((literals, most))

    def add_lazily(self, refiner: Refiner) -> None:
        self._refiners.append((self._excuses, refiner))
        self.has_lazy_constraints = True

    def accepts(self, assignment: Assignment) -> bool:
        """Say whether a solution of all that was taken obeys the lazy constraints. If not, there is more to take."""
        self.worth_keeping = []
        for excuses, refiner in self._refiners:
            if not any(excuse in assignment for excuse in excuses):
                self.check_time()
                with self._excused_by(excuses):
                    refiner(assignment)
        return not (self._clauses or self._bounds)

    def take(self) -> Constraints:
        """Hand over the constraints that were added since the last taking."""
        taken = Constraints(self._clauses, self._bounds)
        self._clauses, self._bounds = [], []
        self._literal_count, self._next_look = 0, STRIDE
        return taken

    def take_in_batches(self) -> Iterator[Constraints]:
        """Take them with an eye on the clock. A batch that Ctrl-C cuts short is handed over again."""
        size = max(BATCH, len(self._clauses) // 100)
        while self._bounds or self._clauses:
            self.check_time()
            batch = Constraints([], self._bounds[:size]) if self._bounds else Constraints(self._clauses[:size], [])
            yield batch
            del self._clauses[: len(batch.clauses)], self._bounds[: len(batch.bounds)]
            self._literal_count, self._next_look = 0, len(self._clauses) + STRIDE
