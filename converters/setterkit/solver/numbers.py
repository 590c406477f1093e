"""Small integers, and constraints that compare them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence

from setterkit.grouping import grouped
from setterkit.solver.model import FALSE, TRUE, Literal, Model
from setterkit.solver.patterns import patterned

Number = dict[int, Literal]
"""Each value that the number can take, with the literal that says it does. Exactly one is true."""


def constant(value: int) -> Number:
    return {value: TRUE}


def new_number(model: Model, values: Collection[int]) -> Number:
    if len(values) < 2:
        if not values:
            model.require(FALSE)
        return constant(next(iter(values), 0))
    if len(values) == 2:
        literal = model.new()
        return dict(zip(values, (-literal, literal)))
    model.check_time()
    literals = model.new_many(len(values))
    model.define([literals])
    model.define_at_most(literals, 1)
    return dict(zip(values, literals))


def from_literal(literal: Literal, weight: int = 1) -> Number:
    """Return a number that is `weight` when the literal is true, and 0 otherwise."""
    return {0: -literal, weight: literal} if weight else constant(0)


def scaled(number: Number, factor: int) -> Number:
    return {value * factor: literal for value, literal in number.items()} if factor else constant(0)


def mapped(model: Model, number: Number, function: Callable[[int], int]) -> Number:
    sources = grouped((function(value), literal) for value, literal in number.items())
    result = {value: model.any_of(literals) for value, literals in sources.items()}
    # Say what follows from the source anyway, so that the solver need not learn it.
    model.define([literals := list(result.values())])
    model.define([-first, -second] for place, first in enumerate(literals) for second in literals[:place])
    return result


def either(model: Model, condition: Literal, then: Number, otherwise: Number) -> Number:
    """Return the number that is `then` when the condition holds, and `otherwise` when not."""
    result = new_number(model, sorted(then.keys() | otherwise.keys()))
    for holds, source in ((condition, then), (-condition, otherwise)):
        model.define([-holds, -literal, result[value]] for value, literal in source.items())
        model.define([-holds, -literal, source.get(value, FALSE)] for value, literal in result.items())
    model.define([-result[value], then.get(value, FALSE), otherwise.get(value, FALSE)] for value in result)
    return result


def restrict(model: Model, number: Number, allowed: Collection[int]) -> None:
    model.require_all(-literal for value, literal in number.items() if value not in allowed)


def equal(model: Model, first: Number, second: Number) -> None:
    for one, other in ((first, second), (second, first)):
        model.add_clauses([-literal, other.get(value, FALSE)] for value, literal in one.items())


def relate(model: Model, first: Number, second: Number, partners: Callable[[int], Iterable[int]]) -> None:
    """Require the second number to be among the `partners` of the first."""
    model.check_time()
    backwards: dict[int, list[Literal]] = {value: [-literal] for value, literal in second.items()}
    forwards = []
    for value, literal in first.items():
        clause = [-literal]
        for partner in partners(value):
            if partner in second:
                clause.append(second[partner])
                backwards[partner].append(literal)
        forwards.append(clause)
    model.add_clauses([*forwards, *backwards.values()])


def forbid(model: Model, first: Number, second: Number, partners: Callable[[int], Iterable[int]]) -> None:
    """Forbid the second number to be among the `partners` of the first."""
    model.add_clauses(
        [-literal, -second[partner]]
        for value, literal in first.items()
        for partner in partners(value)
        if partner in second
    )


def less(model: Model, lower: Number, higher: Number, by: int = 1) -> None:
    _less(model, lower, higher, by)


@patterned
def _less(model: Model, lower: Number, higher: Number, by: int) -> None:
    top = max(higher)
    relate(model, lower, higher, lambda value: range(value + by, top + 1))


def holders(numbers: Iterable[Number]) -> dict[int, list[Literal]]:
    """Return, for each value, the literals of the numbers that can take it."""
    found: dict[int, list[Literal]] = defaultdict(list)
    for number in numbers:
        for value, literal in number.items():
            found[value].append(literal)
    return dict(found)


def all_different(model: Model, numbers: Sequence[Number]) -> None:
    by_value = holders(numbers)
    if len(by_value) < len(numbers):
        model.require(FALSE)
        return
    for literals in by_value.values():
        if len(literals) > 1:
            model.at_most_one(literals)
    if len(by_value) == len(numbers):
        # Implied, but it lets the solver see a value's last place at once.
        model.add_clauses([literals for literals in by_value.values() if literals[0] != TRUE])
