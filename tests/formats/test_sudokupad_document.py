import json
from urllib.parse import quote

import pytest

import setterkit
from setterkit.formats import lzstring
from setterkit.rules import meaning
from tests.helpers import FIXTURE_NAMES, SOLVED_4X4, fixture, read_noting

PREFIX = "https://sudokupad.app/scl"
BOXES = [[[box // 2 * 2 + cell // 2, box % 2 * 2 + cell % 2] for cell in range(4)] for box in range(4)]
PLAIN = {"cells": [[{}] * 4] * 4, "regions": BOXES, "metadata": {"rules": "Normal sudoku rules apply."}}


def link_of(document):
    return PREFIX + lzstring.compress(json.dumps(document))


def document_of(puzzle):
    return json.loads(lzstring.decompress(setterkit.write(puzzle, "sudokupad").removeprefix(PREFIX)))


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_a_written_link_states_the_whole_puzzle(name):
    puzzle = fixture(name)
    back = setterkit.read(setterkit.write(puzzle, "sudokupad"))
    assert meaning(back.rules, back.grid) == meaning(puzzle.rules, puzzle.grid)
    for field in ("title", "grid", "givens", "solution", "solution_code", "unread"):
        assert getattr(back, field) == getattr(puzzle, field)


@pytest.mark.parametrize(
    "form",
    ["scl{}", "sudokupad.app/ctc{}", "https://app.crackingthecryptic.com/sudoku/?puzzleid=scl{}&setting-nogrid=1"],
)
@pytest.mark.parametrize(
    "escape", [str, lambda payload: quote(payload, safe=""), lambda payload: payload.replace("+", " ")]
)
def test_url_forms(form, escape):
    link = setterkit.write(fixture("kropki"), "sudokupad")
    assert setterkit.read(form.format(escape(link.removeprefix(PREFIX)))) == setterkit.read(link)


@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ({"cageValue": "r1c1=7"}, 7),
        ({"cageValue": "r1c2: 7", "value": " "}, 7),
        ({"cageValue": "r1c1=7", "value": 3}, 3),
        ({"cageValue": "r1c1"}, None),
    ],
)
def test_a_cage_has_the_total_that_the_app_shows(keys, total):
    text = "Normal sudoku rules apply. Digits in a cage do not repeat, and sum to the number in its corner if given."
    document = PLAIN | {"cages": [{"cells": [[0, 0], [0, 1]], **keys}], "metadata": {"rules": text}}
    _, killer = setterkit.read(link_of(document)).rules
    assert killer.total == total


def test_the_app_gets_the_digits_to_check_and_no_conflict_marks_on_a_binary_puzzle():
    metadata = document_of(fixture("binary"))["metadata"]
    assert (metadata["solution"], metadata["norowcol"]) == ("".join(fixture("binary").solution["digits"]), True)
    assert "norowcol" not in document_of(fixture("sudoku"))["metadata"]


def test_unknown_shapes_and_settings_travel_through_json():
    extra = {
        "id": "mine",
        "regions": [box[::-1] for box in BOXES[::-1]],
        "cells": [[{"pencilMarks": [" ", "1"]}, {}, {}, {}], *PLAIN["cells"][1:]],
        "lines": [{"wayPoints": [[0.1, 0.2], [3, 1]], "color": "#1234", "thickness": 3, "stroke-dasharray": "2 2"}],
        "overlays": [{"center": [-0.5, 1], "width": 1, "height": 2, "text": "😀", "angle": 45}],
        "foglight": [[0, 0]],
        "metadata": PLAIN["metadata"] | {"msgcorrect": "Well done"},
    }
    puzzle = setterkit.read(setterkit.write(setterkit.read(link_of(PLAIN | extra)), "json"))
    assert document_of(puzzle) == PLAIN | extra


def test_edited_boxes_replace_the_links_own():
    document = json.loads(setterkit.write(setterkit.read(link_of(PLAIN | {"regions": BOXES[::-1]})), "json"))
    document["grid"]["regions"] = ["1112", "1222", "3334", "3444"]
    assert document_of(setterkit.read(json.dumps(document)))["regions"][0] == [[0, 0], [0, 1], [0, 2], [1, 0]]


def test_metadata_in_cages():
    labels = ["title: Old style", "rules: Normal sudoku rules apply.", "solution: " + "".join(SOLVED_4X4)]
    puzzle = setterkit.read(link_of(PLAIN | {"metadata": {}, "cages": [{"value": label} for label in labels]}))
    assert (puzzle.title, puzzle.unread, puzzle.solution) == ("Old style", (), {"digits": tuple(SOLVED_4X4)})


def test_a_solution_of_the_wrong_length_is_noted():
    puzzle, warnings = read_noting(link_of(PLAIN | {"metadata": PLAIN["metadata"] | {"solution": "123"}}))
    assert puzzle.solution == {}
    assert "3 characters for 16 cells" in warnings[0]
