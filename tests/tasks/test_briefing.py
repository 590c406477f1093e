"""The brief for an assistant, and the skeleton."""

import re
import tomllib

import pytest

import setterkit
from setterkit.formats.rules_file.skeletons import skeleton
from setterkit.language.building import catalogue, statements_of
from setterkit.language.library import ATTRIBUTES, BUILTINS
from setterkit.marks.selectors import SELECTORS
from setterkit.reading.unexplained import unexplained_marks
from setterkit.tasks.briefing import brief, language_reference
from tests.helpers import FIXTURES, run
from tests.reading.links import SUDOKU, arrow, cage, circle, line, link, read, small_link, square, text

ODD = "Each cage is as the moon wills."
SQUIGGLE = "lines", {"wayPoints": [[0, 0], [1, 3]], "color": "#FF0000", "thickness": 3}
GIVENS = ["1...", "..1.", "....", "...1"]


def test_the_reference_has_just_the_names_of_the_language():
    named = set(re.findall(r"`(\.?\w+)[^`]*`", language_reference()))
    assert named == {*BUILTINS, *catalogue(), *SELECTORS, *(f".{name}" for name in ATTRIBUTES), "unknown", "r4c1"}


def test_the_reference_gives_each_function_its_arguments():
    for name, arguments in re.findall(r"`(\w+)\(([^`]*)\)`", language_reference()):
        count = len(arguments.split(",")) if arguments else 0
        if name in catalogue():
            assert count == len(catalogue()[name].args.args), name
        samples = [SAMPLES.get(argument, argument) for argument in arguments.split(", ")]
        assert statements_of(f"found = {name}({', '.join(samples)})\nr1c1.digit == 1"), name


SAMPLES = {
    **dict.fromkeys(["row", "col", "height", "width", "number", "gap", "total"], "2"),
    **dict.fromkeys(["c", "a", "b", "start", "item"], "r1c1"),
    **dict.fromkeys(["line", "other", "items", "bulb"], "rows[0]"),
    **dict.fromkeys(["numbers", "digits"], "[1, 2]"),
    **{"mark": "cages()[0]", "marks": "dots()", "lines": "rows", "shape": '"square"', "function": "lambda a, b: a + b"},
}


def test_the_examples_of_the_reference_are_formulas():
    examples = language_reference().partition("\nExamples")[2].splitlines()[1:]
    assert len(examples) > 3
    assert all(statements_of(example.strip()) for example in examples)


def test_each_mark_comes_with_its_cells_label_and_selector():
    shapes = cage("r1c1 r1c2", "A"), line("r5c5 r5c4 r6c4"), circle("r8c1"), arrow("r8c1 r8c2 r8c3"), SQUIGGLE
    written = brief(read(f"{SUDOKU}Green lines are renbans. {ODD}", *shapes, circle("r3c3", 0.5)))
    assert 'cages("black"): 1, unexplained\n  r1c1 r1c2; label "A"\n' in written
    assert 'lines("green"): 1, explained already\n  r5c5 r5c4 r6c4\n' in written
    assert "r8c2 r8c3; bulb r8c1" in written
    assert 'r3c3; circles("white", size=50)' in written
    assert 'other_marks("red"): 1, unexplained\n  red line at (0.5, 0.5) (1.5, 3.5)\n' in written
    assert f"- Read: Green lines are renbans.\n    renban\n- UNREAD: {ODD}\n" in written


def test_the_form_of_the_answer_settles_the_puzzle_once_filled_in():
    source = FIXTURES / "formulas" / "even-lines.link"
    form = run("brief", source).stdout.partition("```toml\n")[2].removesuffix("```\n")
    formula = 'total = unknown(3, 18)\nall(sum(digits(line)) == total for line in lines("grey"))\ntotal % 2 == 0'
    puzzle = setterkit.read(source.read_text(), rules_file=form.replace("''", f"'''{formula}'''"))
    assert setterkit.check(puzzle).verdict == "valid"


def test_a_brief_is_the_same_whatever_the_answer():
    def brief_with(**metadata):
        return brief(setterkit.read(small_link(SUDOKU + ODD, GIVENS, cage("r1c1 r1c2"), **metadata)))

    assert brief_with(solution="1234341221434321", msgcorrect="The key is PLUM.") == brief_with()


def test_a_second_brief_keeps_the_entries_so_far_but_not_their_comments():
    file = f'version = 1\n# r1c2 is 2 in the solution\n[[sentence]]\ntext = "{ODD}"\nformula = "odd(r1c1)"\n'
    written = brief(setterkit.read(link(f"{SUDOKU}{ODD} Lines hum."), rules_file=file), file)
    entries = tomllib.loads(written.partition("```toml\n")[2].removesuffix("```\n"))["sentence"]
    assert entries == [{"text": ODD, "formula": "odd(r1c1)"}, {"text": "Lines hum.", "formula": ""}]
    assert "r1c2 is 2" not in written


@pytest.mark.parametrize("shapes", [[cage("r1c1 r1c2")], [line("r2c2 r2c3"), SQUIGGLE]])
def test_the_decoration_of_a_skeleton_is_ready_to_use(shapes):
    source = link(SUDOKU, *shapes)
    assert unexplained_marks(setterkit.read(source))
    file = re.sub(r"(?m)^# (?=\[\[|marks =|at =)", "", skeleton(setterkit.read(source)))
    assert unexplained_marks(setterkit.read(source, rules_file=file)) == []


def test_the_formula_of_a_skeleton_needs_only_its_rule():
    source = link(SUDOKU + ODD, cage("r1c1 r1c2"))
    written = skeleton(setterkit.read(source))
    start = re.search(r"formula = '''all.*", written)[0]
    assert start.endswith("one is at r1c1 r1c2")
    puzzle = setterkit.read(
        source, rules_file=written.replace("\nformula = ''", "\n" + start.replace("...", "renban(mark)"))
    )
    assert (puzzle.unread, unexplained_marks(puzzle)) == ((), [])


def test_a_v_that_was_read_as_a_sum_is_no_inequality():
    sign = "lines", {"wayPoints": [[0.4, 1.06], [0.5, 0.94], [0.6, 1.06]], "color": "#000000", "thickness": 2}
    source = link(f"{SUDOKU}Digits separated by a V sum to 5. {ODD}", text("r4c2 r5c2", "V"), sign)
    assert re.findall(r"(?m)^  (.*); direction", brief(setterkit.read(source))) == ["r1c1 r1c2"]
    puzzle = setterkit.read(source, rules_file=entry(ODD, "all(a.digit < b.digit for a, b in inequalities())"))
    rows = ["32.......", *["." * 9] * 2, ".1.......", ".4.......", *["." * 9] * 4]
    broken = [set(found.cells) for found in setterkit.verify(puzzle, rows) if found.rule == "formula"]
    assert broken == [{"r1c1", "r1c2"}]


def entry(sentence, formula, more=""):
    return f"version = 1\n[[sentence]]\ntext = '{sentence}'\nformula = '''{formula}'''\n{more}"


SQUARES = (
    "Fill the grid with nine non-overlapping 3x3 square regions, such that each region contains the digits 1-9 once "
    "each and no digit repeats in any row or column. Cells outside regions do not contain digits. "
)
CIRCLES = "Cells with a shaded circle must contain an odd digit."


def test_a_doubt_is_no_sentence_and_can_be_settled_either_way():
    board = {"cells": [[{}] * 11] * 11, "regions": [[[row, col] for row in range(11) for col in range(11)]]}
    source = link(SQUARES + CIRCLES, circle("r1c2", fill="#CFCFCF"), board=board)
    (doubt,) = setterkit.read(source).unread
    written = brief(setterkit.read(source))
    assert "UNREAD" not in written
    assert "Boxes: none are given" in written
    assert re.findall(r'(?m)^text = "(.*)"', written) == [CIRCLES]
    formula = "all(not m.cell.empty and m.cell.digit % 2 == 1 for m in circles())"
    for file in (entry(CIRCLES, formula), entry(doubt, formula, 'replaces = ["odd"]')):
        puzzle = setterkit.read(source, rules_file=file)
        assert puzzle.unread == ()
        assert "odd" not in {rule.type for rule in puzzle.rules}


def test_a_dot_in_a_cell_has_a_selector():
    assert 'cell_dots("white"): 1, unexplained\n  r1c8\n' in brief(read(SUDOKU + ODD, circle("r1c8", 0.25)))


def test_decoration_says_what_else_it_covers_and_dismisses_no_clue_of_a_formula():
    source = link(SUDOKU + ODD, circle("r1c8", 0.25, "#FF0000"), SQUIGGLE)
    assert "also covers, unless a formula uses them: 1 red circle (at r1c8)" in brief(setterkit.read(source))
    file = entry(ODD, "all(odd(m.cell) for m in cell_dots())", "[[decoration]]\nmarks = 'other_marks(\"red\")'")
    note = setterkit.read(source, rules_file=file).reading[-1].note
    assert "1 red line" in note
    assert "circle" not in note


def test_a_brief_spares_what_no_formula_needs():
    frame = [("overlays", square("r1c1")[1] | {"center": [row, col + 0.5]}) for row in (-0.5, 9.5) for col in range(9)]
    lines = [line(f"r{row}c1 r{row}c2") for row in range(1, 6)]
    written = brief(read(f"{SUDOKU}Green lines are renbans. {ODD}", *lines, *frame))
    assert "  r3c1 r3c2\n  and 2 more\n" in written
    assert "unexplained\n  18 grey squares round the grid" in written
    assert ".bridges" not in written
    assert ".bridges" in brief(setterkit.read("https://puzz.link/p?hashi/3/3/2g2i2g2"))
