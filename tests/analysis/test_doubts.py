"""Rules that no sentence states never give a verdict, and never let a solution that breaks them pass."""

import pytest

import setterkit
from setterkit.analysis.comparing import compare
from tests.helpers import SOLVED_4X4, run
from tests.reading.links import SUDOKU, arrow, cage, circle, dot, line, small_link, square, text

TWO_WAYS = ["..34", "3412", "..43", "4321"]


def hidden(cells, **flags):
    key, shape = cage(cells)
    return key, shape | {"hidden": True} | flags


def checked(*shapes, rows=SOLVED_4X4, **options):
    return setterkit.check(setterkit.read(small_link(SUDOKU, rows, *shapes)), **options)


@pytest.mark.parametrize(
    ("obeyed", "broken"),
    [
        ([cage("r1c1 r1c2", "3")], [cage("r1c1 r1c2", "7")]),
        ([cage("r1c2 r1c3 r2c3")], [cage("r1c2 r1c3 r2c3 r2c4")]),
        ([hidden("r1c1 r2c4", unique=True)], [hidden("r1c1 r2c3", unique=True)]),
        ([hidden("r1c1 r1c2", sum=3)], [hidden("r1c1 r1c2", sum=4)]),
        ([text("r1c1 r1c2", "<")], [text("r1c1 r1c2", ">")]),
        ([circle("r1c1 r2c2", 0.7, text="12")], [circle("r1c1 r2c2", 0.7, text="11")]),
        ([text("r1c1", "Good luck")], [text("r1c1", "Non-consecutive")]),
        ([dot("r1c1 r1c2")], [dot("r1c1 r2c1")]),
        ([dot("r1c1 r1c2", "#000000")], [dot("r1c2 r1c3", "#000000")]),
        ([circle("r1c1", fill="#CFCFCF")], [circle("r1c2", fill="#CFCFCF")]),
        ([square("r1c2")], [square("r1c1")]),
        ([text("r1c2 r1c3", "V")], [text("r1c1 r1c2", "V")]),
        (
            [circle("r1c1", fill="#CFCFCF", borderColor="#CFCFCF"), line("r1c1 r1c2 r1c3", "#CFCFCF")],
            [circle("r1c3", fill="#CFCFCF", borderColor="#CFCFCF"), line("r1c3 r1c2 r1c1", "#CFCFCF")],
        ),
        ([circle("r1c3"), arrow("r1c3 r1c2 r1c1")], [circle("r1c4"), arrow("r1c4 r1c3 r1c2")]),
    ],
)
def test_a_clue_that_no_sentence_names_must_not_be_broken(obeyed, broken):
    assert checked(*obeyed).verdict == "valid"
    report = checked(*broken)
    assert (report.verdict, report.solution, report.code) == ("undecided", None, None)
    assert report.reason.startswith("the only solution under the stated rules breaks")


def test_a_hidden_cage_that_allows_repeats_says_nothing():
    assert checked(hidden("r1c1 r2c3")).verdict == "valid"


def test_several_solutions_are_undecided_only_if_a_hidden_cage_may_settle_them():
    assert checked(hidden("r1c1 r2c3", unique=True), rows=TWO_WAYS).verdict == "undecided"
    assert checked(hidden("r1c1 r1c2", unique=True), rows=TWO_WAYS).solutions == "multiple"


def test_the_doubt_survives_json_and_can_be_set_aside():
    link = small_link(SUDOKU, SOLVED_4X4, cage("r1c1 r1c2", "7"))
    saved = setterkit.write(setterkit.read(link), "json")
    assert "the cage at r1c1, r1c2, which no sentence explains" in run("check", saved).stdout
    assert "VALID with what was not understood ignored: " in run("check", saved, "--ignore-unread").stdout


@pytest.mark.parametrize(
    ("title", "rows", "verdict"),
    [
        ("Anti-King Sudoku", TWO_WAYS, "undecided"),
        ("Anti-King Sudoku", SOLVED_4X4, "undecided"),
        ("Disjoint Groups", ["1234", "3412", "2143", "4321"], "valid"),
        ("Orthogonally adjacent digits cannot be consecutive", SOLVED_4X4, "undecided"),
        ("A Walk in the Park", SOLVED_4X4, "valid"),
        ("A Quiet Morning", TWO_WAYS, "invalid"),
    ],
)
def test_a_rule_that_only_the_title_names_is_not_passed_over(title, rows, verdict):
    assert setterkit.check(setterkit.read(small_link(SUDOKU, rows, title=title))).verdict == verdict


def test_no_code_is_read_off_a_solution_in_doubt():
    def code(total):
        return run("code", small_link(SUDOKU, ["....", *SOLVED_4X4[1:]], cage("r1c1 r1c2", total)), "Row 1")

    assert (code("3").exit_code, code("3").stdout) == (0, "1234\n")
    assert (code("7").exit_code, code("7").stdout) == (3, "")


def test_puzzles_differ_in_the_sum_of_a_hidden_cage():
    three, four = (setterkit.read(small_link(SUDOKU, SOLVED_4X4, hidden("r1c1 r1c2", sum=n))) for n in (3, 4))
    assert {difference.what for difference in compare(three, four)} == {"marks"}
