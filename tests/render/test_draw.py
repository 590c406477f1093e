import pytest

import setterkit
from setterkit.analysis.no_result import NoSingleSolutionError, UndecidedError
from setterkit.render import png
from tests.helpers import FIXTURE_NAMES, ROOT, SOLVED_4X4, fixture, make
from tests.render.pictures import png_size, sudokupad, texts, view

GIVENS = {"digits": [".234", "3.12", "21.3", "432."]}


def solution_digits(puzzle, warnings=None):
    on_warning = None if warnings is None else warnings.append
    return "".join(texts(setterkit.draw(puzzle, solution=True, on_warning=on_warning)))


@pytest.mark.parametrize("name", FIXTURE_NAMES)
def test_png_is_the_svg_at_twice_its_size(name):
    svg = setterkit.write(fixture(name), "svg")
    assert svg.encode() == setterkit.draw(fixture(name))
    assert png_size(setterkit.draw(fixture(name), "png")) == tuple(2 * side for side in view(svg)[2:])


def test_the_picture_of_a_puzzle_does_not_show_its_stored_solution():
    assert texts(setterkit.write(make(["sudoku"], 4, solution={"digits": SOLVED_4X4}), "svg")) == []


def test_a_complete_stored_solution_is_drawn_without_a_search():
    puzzle = make(["sudoku"], 4, solution={"digits": SOLVED_4X4})
    assert "".join(texts(setterkit.draw(puzzle, solution=True, timeout=0))) == "".join(SOLVED_4X4)


@pytest.mark.parametrize("stored", [{}, {"digits": ["1...", "....", "....", "...."]}])
def test_a_missing_or_partial_solution_is_proved(stored):
    assert solution_digits(make(["sudoku"], 4, givens=GIVENS, solution=stored)).endswith("1441")


def test_a_wrong_stored_solution_gives_way_to_the_proved_one_with_a_warning():
    warnings = []
    puzzle = make(["sudoku"], 4, givens=GIVENS, solution={"digits": ["2234", *SOLVED_4X4[1:]]})
    assert solution_digits(puzzle, warnings).endswith("1441")
    assert "the stored solution is wrong" in warnings[0]


def test_a_stored_solution_beside_unread_rules_comes_with_a_warning():
    warnings = []
    assert solution_digits(make(["sudoku"], 4, solution={"digits": SOLVED_4X4}, unread=["Frogs."]), warnings)
    assert "only against the rules that were understood" in warnings[0]


@pytest.mark.parametrize(
    ("fields", "error", "reason"),
    [
        ({}, NoSingleSolutionError, "more than one solution"),
        ({"givens": {"digits": ["11..", "....", "....", "...."]}}, NoSingleSolutionError, "has no solution"),
        ({"givens": GIVENS, "unread": ["Frogs jump."]}, UndecidedError, "Frogs jump"),
    ],
)
def test_no_certain_solution_is_refused(fields, error, reason):
    with pytest.raises(error, match=reason):
        setterkit.draw(make(["sudoku"], 4, **fields), solution=True)


def test_a_time_limit_is_refused():
    with pytest.raises(UndecidedError, match="time limit"):
        setterkit.draw(fixture("five-on-a-side", solution=None), solution=True, timeout=0)


def test_wrong_formats_say_what_to_do():
    with pytest.raises(setterkit.InputError, match="use svg or png"):
        setterkit.draw(fixture("sudoku"), "gif")
    with pytest.raises(setterkit.InputError, match=r"setterkit\.draw"):
        setterkit.write(fixture("sudoku"), "png")


@pytest.mark.parametrize(("parts", "word"), [({"foglight": []}, "fog"), ({"metadata": {"bgimage": "x"}}, "background")])
def test_what_the_picture_leaves_out_is_a_warning(parts, word):
    with pytest.warns(setterkit.PuzzleWarning, match=word):
        setterkit.draw(sudokupad(**parts))


def test_a_huge_png_is_scaled_down(monkeypatch):
    monkeypatch.setattr(png, "MOST_PIXELS", 40_000)
    assert png_size(setterkit.draw(make([], 100), "png")) in [(199, 199), (200, 200)]


def test_a_machine_without_fonts_gets_an_error_and_not_an_empty_grid(monkeypatch):
    import resvg_py

    render = resvg_py.svg_to_bytes
    monkeypatch.setattr(resvg_py, "svg_to_bytes", lambda **options: render(**options, skip_system_fonts=True))
    monkeypatch.setattr(png, "_has_font", png._has_font.__wrapped__)
    with pytest.raises(setterkit.PuzzleError, match="needs a font"):
        setterkit.draw(fixture("sudoku"), "png")
    assert png_size(setterkit.draw(fixture("yin-yang"), "png"))


def test_the_picture_in_the_docs_is_the_one_that_the_tool_draws():
    kept = (ROOT / "docs" / "five-on-a-side.svg").read_text(encoding="utf-8")
    assert kept == setterkit.draw(fixture("five-on-a-side"), solution=True).decode()
