import json
from random import Random
from urllib.parse import quote

import pytest

import setterkit
from setterkit import InputError
from setterkit.rules import bare
from tests.formats.penpa_links import SUDOKU, Canvas, link_of, packed
from tests.helpers import SOLVED_4X4, make, read_noting
from tests.test_damaged_input import is_used, with_other_value, with_typos


def sudoku():
    return Canvas().with_boxes()


def assert_rules(link, *rules):
    puzzle, warnings = read_noting(link)
    assert (puzzle.unread, warnings, puzzle.drawing) == ((), [], ())
    assert set(map(bare, puzzle.rules)) == set(make(["sudoku", *rules], 4).rules)


def clue(kind, *cells, **fields):
    return {"type": kind, "cells": list(cells), **fields}


def solved_numbers(canvas):
    return {canvas.at(r, c): digit for r, row in enumerate(SOLVED_4X4, 1) for c, digit in enumerate(row, 1)}


def test_givens_title_and_boxes():
    canvas = sudoku()
    canvas.write(1, 2, "3")
    canvas.write(4, 1, 2)
    puzzle = setterkit.read(canvas.link())
    assert (puzzle.title, puzzle.author, puzzle.givens) == ("A, zZ", "B", {"digits": (".3..", "....", "....", "2...")})
    assert_rules(canvas.link())


@pytest.mark.parametrize(
    "dress",
    [
        lambda link: link.replace("#", "?"),
        lambda link: link.rstrip("=") + ").",
        lambda link: link + "&utm_source=x",
        lambda link: link.replace("penpa-edit", "mirror"),
        lambda link: link.partition("#")[2],
        lambda link: link.replace("&", "&amp;"),
        lambda link: link[:60] + "\n" + link[60:],
        lambda link: link.partition("p=")[0] + "p=" + quote(link.partition("p=")[2], safe=""),
        lambda link: "https://sudokupad.app/penpa" + link.partition("p=")[2],
    ],
)
def test_a_link_is_read_however_it_was_pasted(dress):
    link = sudoku().link()
    assert setterkit.read(dress(link)) == setterkit.read(link)


def test_another_apps_link_in_place_of_the_data():
    inner = "https://puzz.link/p?sudoku/4/4/1u"
    assert setterkit.read(f"https://example.org/penpa-edit/?m=edit&p={inner}") == setterkit.read(inner)


def test_rules_lose_their_escapes_and_emphasis_but_not_their_signs():
    rules = "<b>Normal</b> rules%2C%2Da %2F b %2Eamp; c<d<br>2<sup>3</sup>"
    puzzle = setterkit.read(sudoku().link(rules, source="https://example.org/a,b"))
    assert puzzle.rules_text == "Normal rules,\na = b & c<d\n2<sup>3</sup>"
    assert puzzle.extras == {"penpa": {"source": "https://example.org/a,b"}}


@pytest.mark.parametrize(
    ("view", "smaller", "larger"),
    [("0,1,1", "r1c1", "r1c2"), ("90,1,1", "r1c4", "r2c4"), ("0,-1,1", "r1c4", "r1c3"), ("90,1,-1", "r4c4", "r3c4")],
)
def test_a_turned_view_is_read_as_it_is_seen(view, smaller, larger):
    canvas = sudoku()
    canvas.problem["symbol"][canvas.right_of(1, 1)] = [1, "inequality", 2]
    text = f"{SUDOKU} Inequality signs point to the smaller digit."
    assert_rules(canvas.link(text, view=view), clue("less-than", smaller, larger))


def test_thermometers_arrows_dots_and_quadruples():
    canvas = sudoku()
    canvas.problem["thermo"] = [[], [canvas.at(1, 1), canvas.at(1, 2), canvas.at(2, 3)]]
    canvas.problem["arrows"] = [[canvas.at(4, 1), canvas.at(4, 2), canvas.at(4, 3)]]
    canvas.problem["symbol"][canvas.below(2, 4)] = [2, "circle_SS", 2]
    canvas.problem["number"][canvas.vertex(2, 1)] = ["12", 6, "4"]
    text = "Thermometers apply. Arrows apply. Digits separated by a black dot are in a 1:2 ratio. Quadruples apply."
    assert_rules(
        canvas.link(f"{SUDOKU} {text}"),
        clue("thermometer", "r1c1", "r1c2", "r2c3"),
        clue("arrow", "r4c2", "r4c3", bulb=["r4c1"]),
        clue("black-dot", "r2c4", "r3c4"),
        clue("quadruple", "r2c1", "r2c2", "r3c1", "r3c2", digits=[1, 2]),
    )


def test_lines_that_cross_stay_apart_and_custom_colours_count_only_when_on():
    canvas = sudoku()
    canvas.draw("line", [canvas.at(2, 1), canvas.at(2, 2), canvas.at(2, 3)], 3)
    canvas.draw("freeline", [canvas.at(1, 2), canvas.at(3, 2)], 3)
    colours = {name: dict.fromkeys(canvas.problem[name], "rgba(200, 0, 255, 1)") for name in ("line", "freeline")}
    text = f"{SUDOKU} Purple lines are palindromes."
    lines = clue("palindrome", "r2c1", "r2c2", "r2c3"), clue("palindrome", "r1c2", "r2c2", "r3c2")
    assert_rules(canvas.link(text, more={13: "1", 14: colours}), *lines)
    assert setterkit.read(canvas.link(text, more={13: "0", 14: colours})).unread


def caged():
    canvas = sudoku()
    corners = [(1, 1, 0), (1, 1, 1), (1, 2, 0), (1, 2, 1), (1, 2, 3), (1, 2, 2), (1, 1, 3), (1, 1, 2), (1, 1, 0)]
    canvas.draw("cage", [canvas.slot(*corner) for corner in corners], 10)
    canvas.problem["numberS"][canvas.slot(1, 1, 0)] = [" 7", 1]
    return canvas


def test_a_cage_is_what_is_drawn_not_what_is_listed():
    canvas = caged()
    canvas.problem["killercages"] = [[canvas.at(3, 3), canvas.at(3, 4)]]
    assert_rules(canvas.link(f"{SUDOKU} Killer cages apply."), clue("killer", "r1c1", "r1c2", total=7))


@pytest.mark.parametrize("has_margin", [True, False])
def test_outside_clues_in_a_margin_or_on_a_larger_grid(has_margin):
    canvas = Canvas(6, 6, margin=int(has_margin)).with_boxes(1, (2,) if has_margin else (0, 2, 4))
    canvas.write(1, 2, "7", kind="6")
    canvas.problem["symbol"][canvas.at(1, 2)] = [[0, 0, 0, 0, 0, 1, 0, 0], "arrow_eight", 2]
    puzzle = setterkit.read(canvas.link(f"{SUDOKU} Little killers apply."))
    assert (puzzle.grid.rows, puzzle.unread) == (4, ())
    assert [str(rule.reach(puzzle.grid)) for rule in puzzle.rules[1:]] == ["(r1c2, r2c3, r3c4)"]


def test_a_grid_drawn_by_hand_on_a_board_with_no_cells():
    assert_rules(Canvas(6, 6).with_boxes(1, (0, 2, 4)).link(more={5: [None]}))


def test_missing_cells_are_holes():
    canvas = Canvas()
    canvas.cells.remove(canvas.at(2, 3))
    assert str(setterkit.read(canvas.link()).grid.holes) == "(r2c3,)"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda c: c.problem["symbol"].update({c.at(2, 2): [1, "tents", 2]}), 'symbol "tents", at r2c2'),
        (lambda c: c.problem["surface"].update({c.at(2, 2): [5, 6]}), "several colours"),
        (lambda c: c.problem["number"].update({"NaN": ["1", 1, "1"]}), "could not be made out"),
        (lambda c: c.problem.update(mazes=[1]), "mazes"),
        (lambda c: c.draw("deletelineE", [c.vertex(0, 1), c.vertex(1, 1)], 1), "a gap"),
        (lambda c: c.draw("lineE", [c.vertex(0, 1), c.vertex(1, 1)], 2), "lines between cells"),
        (lambda c: c.draw("lineE", [c.vertex(0, 1), c.vertex(1, 1), c.vertex(1, 0)], 2), SUDOKU),
        (lambda c: c.draw("cage", [c.slot(1, 1, 0), c.slot(1, 1, 1)], 10), "not closed"),
    ],
)
def test_what_no_shape_shows_is_unread(change, words):
    canvas = sudoku()
    change(canvas)
    (entry,) = setterkit.read(canvas.link()).unread
    assert words in entry


def test_a_background_image_and_a_tag_that_the_text_lacks_are_unread():
    image = packed(json.dumps({"url": "https://example.org/clues.png"}))
    assert "background image" in setterkit.read(sudoku().link(end=f"OFF,false,{image}")).unread[0]
    assert not setterkit.read(sudoku().link(end=f"OFF,false,{packed(json.dumps({'url': None}))}")).unread
    assert "nonconsecutive" in setterkit.read(sudoku().link(more={17: ["classic", "nonconsecutive"]})).unread[0]


@pytest.mark.parametrize(
    ("table", "entry"),
    [("symbol", [2, "star", 2]), ("number", ["1", 10, "1"]), ("surface", 6), ("number", ["A", 1, "1"])],
)
def test_a_mark_without_a_sentence_keeps_several_solutions_from_condemning(table, entry):
    canvas = sudoku()
    assert setterkit.check(setterkit.read(canvas.link())).verdict == "invalid"
    canvas.problem[table][canvas.at(1, 1)] = entry
    report = setterkit.check(setterkit.read(canvas.link()))
    assert (report.verdict, len(report.unexplained)) == ("undecided", 1)


def test_the_answer_check_is_the_stored_solution():
    canvas = sudoku()
    canvas.write(1, 1, "1")
    numbers = [f"{key},{digit}" for key, digit in solved_numbers(canvas).items()][1:]
    either = {"end": "OFF,true", "more": {16: {"sol_or_surface": True, "sol_or_wall": False, "sol_or_number": True}}}
    for link in (canvas.link(check=[[], [], [], [], numbers, []]), canvas.link(check=[[], numbers], **either)):
        assert setterkit.read(link).solution == {"digits": tuple(SOLVED_4X4)}
    with pytest.raises(setterkit.InputError, match="cut short in its answer check"):
        setterkit.read(canvas.link(check=[[], [], [], [], numbers, []])[:-12])


def test_an_answer_layer_counts_only_when_it_is_finished_and_the_setters_own():
    canvas = sudoku()
    numbers = {key: [digit, 9, "1"] for key, digit in solved_numbers(canvas).items()}
    link = canvas.link(more={4: {"number": numbers}}, mode="edit")
    assert setterkit.read(link).solution == {"digits": tuple(SOLVED_4X4)}
    assert not setterkit.read(f"{link}&l=solvedup").solution
    numbers.popitem()
    puzzle, (warning,) = read_noting(canvas.link(more={4: {"number": numbers}}, mode="edit"))
    assert not puzzle.solution
    assert "unfinished" in warning


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (sudoku().link(kind="hex"), '"hexagonal" is not supported'),
        (sudoku().link(kind="cairo_pentagonal"), '"cairo pentagonal" is not supported'),
        (link_of(["10,10,38"]), "first format"),
        (sudoku().link()[:-20], "cut short"),
        ("https://example.org/penpa-edit/", "holds no puzzle"),
        (Canvas(1, 101).link(), "from 1 to 100"),
        (link_of([" " * 5_000_000]), "more than 4,000,000 bytes"),
    ],
    ids=range(7),
)
def test_refusals_name_their_cause(link, words):
    with pytest.raises(InputError, match=words):
        setterkit.read(link)


def test_a_damaged_link_gives_a_puzzle_or_a_puzzle_error():
    random, canvas = Random(0), caged()
    canvas.problem |= {"thermo": [[canvas.at(3, 1), canvas.at(3, 2)]], "arrows": [[canvas.at(4, 1), canvas.at(4, 2)]]}
    canvas.problem["symbol"] |= {canvas.at(2, 2): [1, "circle_L", 1], canvas.at(2, 3): [[1], "arrow_eight", 2]}
    canvas.problem["surface"][canvas.at(4, 4)] = 3
    canvas.write(3, 3, "1_0", kind="2")
    check = [["18"], ["18,19,1"], ["82,83,1"], [], ["18,1"], ["18,2A"]]
    outcomes = set()
    for _ in range(60):
        lines = canvas.lines()
        typed = with_typos("\n".join(lines), random).split("\n")
        lines[3] = json.dumps(with_other_value(canvas.problem, random))
        for link in (
            with_typos(canvas.link(), random),
            link_of(typed),
            link_of(lines, with_other_value(check, random)),
        ):
            outcomes.add(is_used(link, random))
    assert outcomes == {True, False}
