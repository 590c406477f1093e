"""A growing set of clauses."""

import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from math import inf

Literal = int
"""A variable's number, negated for 'not'."""

Clause = list[Literal]
Assignment = Container[Literal]
"""The literals that are true in one solution."""

Refiner = Callable[[Assignment], Iterable[Clause]]
"""Looks at a candidate solution and returns clauses that it breaks: none if it is good."""

TRUE, FALSE = 1, -1
MOST_CLAUSES = 5_000_000
MOST_LITERALS = 30_000_000
STRIDE = 1000
"""The model looks at the clock and at its size after so many clauses, so that no encoding can outrun either."""


class OutOfTimeError(Exception):
    """The deadline passed before the question was settled."""


class TooLargeError(OutOfTimeError):
    """The model would fill the memory before the deadline came."""


class Model:
    def __init__(self, deadline: float = inf) -> None:
        self.deadline = deadline
        self.variable_count = 1
        self.clauses: list[Clause] = [[TRUE]]
        """The clauses that the search has not yet taken."""
        self.exclusions: list[list[Literal]] = []
        """Groups of which at most one literal is true."""
        self.bounds: list[tuple[list[Literal], int]] = []
        """Groups of which at most so many literals are true."""
        self.native_counts: list[tuple[list[Literal], int]] = []
        """The exact counts that only `bounds` state so far."""
        self.refiners: list[tuple[Clause, Refiner]] = []
        self.lemmas: list[Callable[[], None]] = []
        """Each adds constraints that follow from the others. The search calls them in turn, as it grows long."""
        self.ladders: dict[tuple[Literal, ...], list[Literal]] = {}
        """The "at least" literals of each number that a sum has used, so that later sums share them."""
        self._excuses: Clause = []
        self._measured = 0
        """How many of `clauses` are counted in `_literal_count`."""
        self._literal_count = 0
        self._conjunctions: dict[tuple[Literal, ...], Literal] = {}

    def check_time(self) -> None:
        if time.monotonic() >= self.deadline:
            raise OutOfTimeError
        if len(self.clauses) < self._measured:  # the search has taken some
            self._measured = self._literal_count = 0
        if len(self.clauses) >= self._measured + STRIDE:
            self._literal_count += sum(map(len, self.clauses[self._measured :]))
            self._measured = len(self.clauses)
        if len(self.clauses) > MOST_CLAUSES or self._literal_count > MOST_LITERALS:
            raise TooLargeError

    def new(self) -> Literal:
        self.variable_count += 1
        return self.variable_count

    def new_many(self, count: int) -> list[Literal]:
        self.variable_count += count
        return list(range(self.variable_count - count + 1, self.variable_count + 1))

    @property
    def is_conditional(self) -> bool:
        return bool(self._excuses)

    @contextmanager
    def only_if(self, *conditions: Literal) -> Iterator[None]:
        """Make every constraint added inside the block hold only when all the conditions do."""
        outer = self._excuses
        self._excuses = outer + [-condition for condition in conditions if condition != TRUE]
        try:
            yield
        finally:
            self._excuses = outer

    @contextmanager
    def unconditionally(self) -> Iterator[None]:
        """Lift all conditions, for constraints that only give meaning to new variables."""
        outer, self._excuses = self._excuses, []
        try:
            yield
        finally:
            self._excuses = outer

    def add(self, *literals: Literal) -> None:
        """Require one of the literals."""
        self.clauses.append([*literals, *self._excuses])
        if len(self.clauses) >= self._measured + STRIDE:
            self.check_time()

    def add_all(self, clauses: Iterable[Clause]) -> None:
        excuses = self._excuses
        self.define((clause + excuses for clause in clauses) if excuses else clauses)

    def define(self, clauses: Iterable[Clause]) -> None:
        """Add clauses that only give meaning to new variables, and so hold under every condition."""
        rest = iter(clauses)
        while True:
            batch = list(islice(rest, STRIDE))
            self.clauses += batch
            if len(self.clauses) >= self._measured + STRIDE:
                self.check_time()
            if len(batch) < STRIDE:
                return

    def add_lazily(self, refiner: Refiner) -> None:
        self.refiners.append((self._excuses, refiner))

    def at_most_one(self, literals: list[Literal]) -> None:
        if len(literals) == 2:
            self.add(-literals[0], -literals[1])
        elif self._excuses or len(literals) < 2 or len(set(map(abs, literals))) < len(literals):
            for place, literal in enumerate(literals[1:], 1):
                self.check_time()
                self.add_all([[-earlier, -literal] for earlier in literals[:place]])
        else:
            self.exclusions.append(literals)

    def exactly_one(self, literals: list[Literal]) -> None:
        self.add(*literals)
        self.at_most_one(literals)

    def same(self, first: Literal, second: Literal) -> None:
        self.add_all([[-first, second], [first, -second]])

    def all_of(self, literals: Iterable[Literal]) -> Literal:
        """Return a literal that is true exactly when all of these are."""
        parts = tuple(sorted(set(literals) - {TRUE}))
        if FALSE in parts:
            return FALSE
        if len(parts) < 2:
            return parts[0] if parts else TRUE
        if parts not in self._conjunctions:
            whole = self._conjunctions[parts] = self.new()
            self.clauses += [[-whole, part] for part in parts]
            self.clauses.append([whole, *(-part for part in parts)])
        return self._conjunctions[parts]

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        return -self.all_of([-literal for literal in literals])

    def options(self, count: int) -> Sequence[Literal]:
        """Return new literals of which at least one is required."""
        literals = self.new_many(count)
        self.add(*literals)
        return literals
