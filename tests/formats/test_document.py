import json

import pytest

import setterkit
from tests.helpers import ROOT, document, make


def test_one_canonical_form():
    typed = document(
        [{"cells": ["R1C2", "r1c1"], "type": "white-dot", "difference": 1}],
        grid={"cols": 4, "rows": 4, "digits": [1, 4], "shading": False, "regions": ["aabb", "aabb", "ccdd", "ccdd"]},
        givens={"digits": [". . . ."] * 4},
        title="",
        solution=None,
    )
    written = setterkit.write(setterkit.read(json.dumps(typed | {"$schema": "puzzle.schema.json"})), "json")
    assert json.loads(written) == document([{"type": "white-dot", "cells": ["r1c1", "r1c2"]}], 4)


def test_half_an_emoji_survives():
    puzzle = make([], title="😀\ud83d")
    assert setterkit.read(setterkit.write(puzzle, "json").encode().decode()) == puzzle


def test_every_fault_is_listed_with_its_path():
    rules = ["sudokku", {"type": "killer", "cells": ["r1c1", "b2"], "totl": 3}]
    with pytest.raises(setterkit.InputError) as caught:
        setterkit.read(json.dumps(document(rules, title=5)))
    assert {line.strip(" -") for line in str(caught.value).splitlines()[1:]} == {
        'rules[0]: unknown rule type "sudokku"; did you mean "sudoku"?',
        'rules[1].cells[1]: "b2" is not a cell name; write row and column as in "r4c1"',
        'rules[1]: unknown key "totl"; did you mean "total"?',
        "title: must be text in quotes, not 5",
    }


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('{"version": 1,\n}', "line [12], column"),
        ('{"version": 1, "version": 1}', "stands twice"),
        ('{"version": NaN}', "not a finite number"),
        ('{"a":' + "[" * 50 + "]" * 50 + "}", "nested"),
        ({"version": 2}, "upgrade"),
        ({"version": 1, "rules": []}, '"grid" is missing'),
        (document([], 101), "at most 100"),
        (document(["yin-yang"]), "needs shading"),
        (document([{"type": "odd", "cells": ["r7c1"]}]), "r7c1 is not on the 6x6 grid"),
        (document([], givens={"digits": ["......"]}), "has 1 row"),
        (document([], grid={"rows": 2, "cols": 2}), "nothing to fill in"),
        (document([], grid={"rows": 2, "cols": 2, "digits": [1, 2], "regions": ["aa"]}), "regions has 1 row"),
    ],
    ids=range(12),
)
def test_faults(source, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.read(source if isinstance(source, str) else json.dumps(source))


def test_the_manuals_example_opens():
    page = (ROOT / "docs" / "puzzle-json.md").read_text(encoding="utf-8")
    puzzle = setterkit.read(page.split("```json")[1].split("```")[0])
    assert setterkit.check(puzzle).verdict == "valid"
