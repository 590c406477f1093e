"""Work that grows with the grid looks at the clock, and work that has no clock stops at a limit."""

import json

import pytest

import setterkit
from setterkit import InputError
from setterkit.generating.offers import offered_clues
from setterkit.puzzle import stored_solution
from setterkit.solver.model import STRIDE, Model, OutOfTimeError

PAST = 0


def test_conjunctions_alone_heed_the_deadline() -> None:
    model = Model(PAST)
    with pytest.raises(OutOfTimeError):
        model.all_of(model.new_many(STRIDE))


def test_the_clues_to_choose_among_are_listed_within_the_deadline() -> None:
    draft = setterkit.pin(setterkit.new(4, add=["white-dot r1c1 r1c2"], on_warning=id)).puzzle
    with pytest.raises(OutOfTimeError):
        offered_clues(draft, stored_solution(draft), draft.rules, PAST)


def test_a_formula_is_refused_at_the_first_path_too_many() -> None:
    rule = {"type": "formula", "formula": "disjoint(path(a, b) for a, b in pairs(cells))"}
    with pytest.raises(InputError, match="51 further layers, and the limit is 50"):
        setterkit.read(json.dumps({"version": 1, "grid": {"rows": 4, "cols": 4, "digits": [1, 4]}, "rules": [rule]}))
