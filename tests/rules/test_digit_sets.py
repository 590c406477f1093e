"""Sandwiches and X-sums on a whole house, which are encoded as a choice among sets of digits."""

from itertools import permutations

import pytest

from setterkit.analysis.verification import broken_rules
from tests.helpers import all_solutions, make

ROW = [f"r1c{col}" for col in range(1, 6)]


@pytest.mark.parametrize("kind", ["sandwich", "x-sum"])
@pytest.mark.parametrize("low", [0, 1, 2])
def test_each_total_leaves_the_orders_that_pass_the_check(kind, low):
    counts = []
    for total in range(17):
        rules = [{"type": kind, "at": "r1c0", "value": total}, {"type": "killer", "cells": ROW}]
        puzzle = make(rules, grid={"rows": 1, "cols": 5, "digits": [low, low + 4]})
        cells = puzzle.grid.cells
        orders = permutations(puzzle.grid.digit_range)
        passing = [order for order in orders if not broken_rules(puzzle, {"digits": dict(zip(cells, order))})]
        assert sorted(tuple(map(answer["digits"].get, cells)) for answer in all_solutions(puzzle)) == passing
        counts.append(len(passing))
    assert any(counts)
