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
from tests.reading.links import SUDOKU, arrow, cage, circle, line, link, read, small_link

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
    text = brief(read(f"{SUDOKU}Green lines are renbans. {ODD}", *shapes, circle("r3c3", 0.5)))
    assert 'cages("black"): 1, unexplained\n  r1c1 r1c2; label "A"\n' in text
    assert 'lines("green"): 1, explained already\n  r5c5 r5c4 r6c4\n' in text
    assert "r8c2 r8c3; bulb r8c1" in text
    assert 'r3c3; circles("white", size=50)' in text
    assert 'other_marks("red"): 1, unexplained\n  red line at (0.5, 0.5) (1.5, 3.5)\n' in text
    assert f"- Read: Green lines are renbans.\n    renban\n- UNREAD: {ODD}\n" in text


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
    text = brief(setterkit.read(link(f"{SUDOKU}{ODD} Lines hum."), rules_file=file), file)
    entries = tomllib.loads(text.partition("```toml\n")[2].removesuffix("```\n"))["sentence"]
    assert entries == [{"text": ODD, "formula": "odd(r1c1)"}, {"text": "Lines hum.", "formula": ""}]
    assert "r1c2 is 2" not in text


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
