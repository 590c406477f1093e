"""An unknown value, as a table over the choices of one or two of the solver's variables."""

from collections.abc import Callable
from itertools import product
from math import prod
from typing import Any, NamedTuple

from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import are_equal, are_unequal
from setterkit.solver.model import FALSE, TRUE, Literal, Model
from setterkit.solver.numbers import Number

SMALL_TABLE = 400
MOST_ROWS = 100_000
MOST_WORK = 4_000_000
OVERHEAD = 20
"""What any operation costs beside its rows. Without it, a great many small ones would take long to be refused."""

Base = tuple[Literal, ...]
"""Literals of which exactly one is true."""


class Table(NamedTuple):
    bases: tuple[Base, ...]
    rows: tuple[Any, ...]
    """The value for each combination of choices, the last base changing fastest."""


def table_of(number: Number) -> Any:
    return _simplest(Table((tuple(number.values()),), tuple(number)))


def truth_of(literal: Literal) -> Any:
    if literal in (TRUE, FALSE):
        return literal == TRUE
    # Both signs of a literal share one base, so that equal expressions come out as equal tables.
    return Table(((-abs(literal), abs(literal)),), (literal < 0, literal > 0))


def _simplest(table: Table) -> Any:
    return table.rows[0] if table.rows.count(table.rows[0]) == len(table.rows) else table


class Tables:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._cases: dict[Table, dict[Any, Literal]] = {}
        self._work = 0

    def charge(self, work: int) -> None:
        self.model.check_time()
        self.spend(work, OVERHEAD)

    def spend(self, work: int, overhead: int = 0) -> None:
        self._work += work + overhead
        if work > MOST_ROWS or self._work > MOST_WORK:
            raise MistakeError(
                f"this has too many possible values to be solved: the limit is {MOST_ROWS:,} combinations in one step, "
                f"and {MOST_WORK:,} in all; try smaller conditions, each on few cells, and lists of a fixed length"
            )

    def apply(self, function: Callable[..., Any], *arguments: Any) -> Any:
        bases = _bases(arguments)
        if len(bases) > 2 or prod(map(len, bases)) > SMALL_TABLE:
            arguments = tuple(self._on_one_base(one) if isinstance(one, Table) else one for one in arguments)
            bases = _bases(arguments)
        size = prod(map(len, bases))
        if size > SMALL_TABLE and len(bases) == 2 and function in (are_equal, are_unequal):
            first, second = map(self.cases, arguments)
            if all(isinstance(value, int) for value in (*first, *second)):
                same = self._same(first, second)
                return truth_of(same if function is are_equal else -same)
        self.charge(size)
        columns = [_column(argument, bases, size) for argument in arguments]
        return _simplest(Table(bases, tuple(map(function, *columns))))

    def _same(self, first: dict[Any, Literal], second: dict[Any, Literal]) -> Literal:
        self.charge(len(first) + len(second))
        same = self.model.new()
        self.model.define([-literal, -second[value], same] for value, literal in first.items() if value in second)
        for one, other in ((first, second), (second, first)):
            self.model.define([-same, -literal, other.get(value, FALSE)] for value, literal in one.items())
        return same

    def _on_one_base(self, table: Table) -> Table:
        cases = self.cases(table)
        if cases.keys() == {False, True} and all(isinstance(value, bool) for value in cases):
            return truth_of(cases[True])  # type: ignore[no-any-return]
        return Table((tuple(cases.values()),), tuple(cases))

    def literal(self, condition: Any) -> Literal:
        """Return the literal of something true or false."""
        return self.cases(condition).get(True, FALSE)

    def number(self, value: Any) -> Number:
        return {int(case): literal for case, literal in self.cases(value).items()}

    def cases(self, value: Any) -> dict[Any, Literal]:
        """Return each value that something can have, with the literal that says it does."""
        if not isinstance(value, Table):
            return {value: TRUE}
        if value not in self._cases:
            self._cases[value] = self._cases_of_one(value) if len(value.bases) == 1 else self._cases_of_two(value)
        return self._cases[value]

    def _cases_of_one(self, table: Table) -> dict[Any, Literal]:
        sources: dict[Any, list[Literal]] = {}
        for value, literal in zip(table.rows, table.bases[0]):
            sources.setdefault(value, []).append(literal)
        if len(sources) == 2:
            (rare, few), (common, _) = sorted(sources.items(), key=lambda case: (len(case[1]), case[1]))
            literal = self.model.any_of(few)
            return {common: -literal, rare: literal}
        cases = {value: self.model.any_of(literals) for value, literals in sources.items()}
        if len(cases) < len(table.rows):
            self.model.define([list(cases.values())])
        return cases

    def _cases_of_two(self, table: Table) -> dict[Any, Literal]:
        model, values = self.model, list(dict.fromkeys(table.rows))
        self.charge(len(table.rows))
        literals = [-(literal := model.new()), literal] if len(values) == 2 else model.new_many(len(values))
        cases = dict(zip(values, literals))
        choices = list(zip(product(*table.bases), table.rows))
        if len(values) > 2:
            model.define_at_most(literals, 1)
            model.define([literals, *([-first, -second, cases[value]] for (first, second), value in choices)])
        # Given the result and one operand, the other must fit. For two results, this alone defines them.
        for side in (0, 1):
            partners: dict[tuple[Literal, Any], list[Literal]] = {}
            for pair, value in choices:
                partners.setdefault((pair[side], value), []).append(pair[1 - side])
            for known in table.bases[side]:
                possible = [value for value in values if (known, value) in partners]
                if len(possible) < len(values):
                    model.define([[-known, *(cases[value] for value in possible)]])
                model.define(
                    [-known, -cases[value], *partners[known, value]] for value in possible if len(possible) > 1
                )
        return cases


def bases_of(value: Any) -> set[Base]:
    return set(_bases((value,)))


def joint_cases(*values: Any) -> set[tuple[Any, ...]]:
    """Return the combinations that some values, on two bases at most, may turn out to be."""
    size = prod(map(len, bases := _bases(values)))
    return set(zip(*(_column(value, bases, size) for value in values)))


def _bases(arguments: tuple[Any, ...]) -> tuple[Base, ...]:
    return tuple(sorted({base for one in arguments if isinstance(one, Table) for base in one.bases}))


def _column(argument: Any, bases: tuple[Base, ...], size: int) -> "list[Any] | tuple[Any, ...]":
    """Return an argument's value in each row of a table over these bases."""
    if not isinstance(argument, Table):
        return [argument] * size
    if argument.bases == bases:
        return argument.rows
    if argument.bases[0] == bases[0]:
        return [value for value in argument.rows for _ in bases[1]]
    return argument.rows * len(bases[0])
