"""A pattern gives the clauses that stating them afresh would."""

import pytest

from setterkit.rules.relations import DifferBy, Gap, Ratio, Rise, Sum
from setterkit.solver.model import Model
from setterkit.solver.numbers import forbid, new_number, relate
from setterkit.solver.patterns import patterned

# The first four are equal as tuples.
RELATIONS = [DifferBy(3), Gap(3), Sum(3), Ratio(3), Rise(1), Sum(100)]


@pytest.mark.parametrize("constrain", [relate, forbid])
@pytest.mark.parametrize("values", [[5], [1, 2], range(1, 7), [6, 2, 3]])
@pytest.mark.parametrize("is_conditional", [False, True])
def test_the_clauses_are_the_same(constrain, values, is_conditional):
    def state(model, first, second, relation):
        constrain(model, first, second, lambda value: relation.partners(value, second))

    def clauses(way):
        model = Model()
        first, second, third = (new_number(model, values) for _ in range(3))
        other = new_number(model, [2, 3, 4])
        with model.only_if(*([model.new()] if is_conditional else [])):
            for relation in RELATIONS:
                for pair in ((first, second), (third, first), (first, first), (second, other)):
                    way(model, *pair, relation)
        return list(map(set, model.take().clauses))

    assert clauses(patterned(state)) == clauses(state)
