"""Clauses on two numbers that are worked out once, and then only filled in for each pair with the same values."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from operator import itemgetter, neg
from typing import Any, TypeVar, cast

from setterkit.solver.model import TRUE, Literal, Model

Term = TypeVar("Term")
Literals = dict[int, Literal]
Statement = Callable[[Model, Literals, Literals, Term], None]
"""Adds clauses that depend on the numbers' values and one hashable term alone. It makes no variable and no bound."""

MOST_VALUES = 16


def patterned(state: Statement[Term]) -> Statement[Term]:
    def state_again(model: Model, first: Literals, second: Literals, term: Term) -> None:
        # Numbers whose values differ have been narrowed by givens, each in its own way.
        if len(first) > MOST_VALUES or (values := tuple(first)) != tuple(second):
            state(model, first, second, term)
            return
        literals = [TRUE, *first.values(), *second.values()]
        by_variable = [0, *literals, *map(neg, reversed(literals))]  # a negative index gives the negation
        model.add_clauses([pick(by_variable) for pick in _pattern(state, values, cast(Hashable, term))])

    return state_again


# Typed, since named tuples of different classes can be equal.
@lru_cache(maxsize=256, typed=True)
def _pattern(state: Statement[Any], values: tuple[int, ...], term: object) -> list[Callable[..., Sequence[Literal]]]:
    model = Model()
    model.take()
    first, second = (dict(zip(values, model.new_many(len(values)))) for _ in range(2))
    state(model, first, second, term)
    # Of one index, itemgetter would return no tuple.
    return [itemgetter(*clause) if len(clause) > 1 else itemgetter(*clause, *clause) for clause in model.take().clauses]
