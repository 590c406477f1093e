"""Each layer of two alike shades doubles the twins of a solution, so they cannot all be listed."""

import json

import setterkit
from setterkit import Puzzle


def _with_layers(count: int, cols: int) -> Puzzle:
    grid = {"rows": 1, "cols": cols, "layers": [{"name": f"l{number}"} for number in range(count)]}
    return setterkit.read(json.dumps({"version": 1, "grid": grid, "rules": []}))


def test_fifty_open_layers_have_several_solutions() -> None:
    assert setterkit.check(_with_layers(50, 2)).solutions == "multiple"


def test_a_solution_is_unique_but_for_its_twins_in_fifty_layers() -> None:
    assert setterkit.check(_with_layers(50, 1)).solutions == "unique"


def test_a_second_solution_may_differ_only_in_the_last_layer() -> None:
    grid = {"rows": 1, "cols": 2, "shading": True, "layers": [{"name": "free"}]}
    rules = [{"type": "formula", "formula": "r1c1.shaded != r1c2.shaded"}]
    report = setterkit.check(setterkit.read(json.dumps({"version": 1, "grid": grid, "rules": rules})))
    assert (report.solutions, report.layers) == ("multiple", {"shading": "unique", "free": "multiple"})


def test_a_count_takes_twins_in_several_layers_as_one() -> None:
    found = setterkit.explore(_with_layers(3, 2))
    assert (found.count, found.complete) == (8, True)


def test_a_count_with_too_many_twins_says_so() -> None:
    found = setterkit.explore(_with_layers(50, 2))
    assert not found.complete
    assert "too large" in found.reason
