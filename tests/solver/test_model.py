"""Each way of stating a constraint means what its name says."""

from itertools import product

import pytest

from setterkit.solver import sums
from setterkit.solver.engine import Engine
from setterkit.solver.model import Model
from setterkit.solver.search import Search

MEANINGS = {
    "require": (lambda m, a, b, c: m.require(-a), lambda a, b, c: not a),
    "require_all": (lambda m, a, b, c: m.require_all([a, b]), lambda a, b, c: a and b),
    "require_any": (lambda m, a, b, c: m.require_any([a, b]), lambda a, b, c: a or b),
    "never_all": (lambda m, a, b, c: m.never_all([a, b]), lambda a, b, c: not (a and b)),
    "implies": (lambda m, a, b, c: m.implies([a, b], c), lambda a, b, c: c or not (a and b)),
    "implies_any": (lambda m, a, b, c: m.implies_any(a, [b, c]), lambda a, b, c: not a or b or c),
    "implies_all": (lambda m, a, b, c: m.implies_all(a, [b, c]), lambda a, b, c: not a or (b and c)),
    "each_implies": (lambda m, a, b, c: m.each_implies([a, b], c), lambda a, b, c: c or not (a or b)),
    "same": (lambda m, a, b, c: m.same(a, b, when=c), lambda a, b, c: a == b or not c),
    "same_as_any": (lambda m, a, b, c: m.same_as_any(a, [b, c]), lambda a, b, c: a == (b or c)),
    "differ_exactly_if": (lambda m, a, b, c: m.differ_exactly_if(a, b, c), lambda a, b, c: a == (b != c)),
    "at_least_of_few": (lambda m, *three: m.at_least_of_few(three, 2), lambda *three: sum(three) >= 2),
    "more than there are": (lambda m, *three: m.at_least_of_few(three, 5), lambda *three: False),
    "at_most_of_few": (lambda m, *three: m.at_most_of_few(three, 1), lambda *three: sum(three) <= 1),
    "add_lazily": (lambda m, a, b, c: m.add_lazily(lambda found: a in found and m.require(-a)), lambda a, b, c: not a),
}


@pytest.mark.parametrize("name", MEANINGS)
def test_a_constraint_holds_just_where_its_condition_does(name):
    state, meaning = MEANINGS[name]
    model = Model()
    condition, *literals = variables = model.new_many(4)
    with model.only_if(condition):
        state(model, *literals)
    search = Search(model)
    for values in product([False, True], repeat=4):
        found = search.find([one if value else -one for one, value in zip(variables, values)])
        assert (found is not None) == (not values[0] or meaning(*values[1:]))


def test_what_is_taken_includes_the_counts_that_are_left_to_the_engine():
    model, engine = Model(), Engine()
    literals = model.new_many(10)
    sums.exactly(model, literals, 3)
    engine.add(model.take())
    assert engine.propagate(literals[:3]) >= {-literal for literal in literals[3:]}
    assert model.take() == ([], [])
