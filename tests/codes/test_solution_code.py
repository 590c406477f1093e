import pytest

import setterkit
from tests.helpers import SOLVED_4X4, fixture, make

ANSWER = {"digits": SOLVED_4X4, "shading": ["SSSS", "SUUS", "SUSS", "UUUU"]}
PUZZLE = make(["sudoku"], grid={"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}, givens=ANSWER)
TWO_WAYS = {"digits": ["..34", "3412", "..43", "4321"]}


@pytest.mark.parametrize(
    ("instruction", "code"),
    [
        ("Row 2", "3412"),
        ("Row 2 going left, then column 1, starting at the bottom", "21434231"),
        ("The first row", "1234"),
        ("First row 2, then all the digits in the first column", "34121324"),
        ("Solution code: column 1.", "1324"),
        ("Row 4, then column 2", "43212413"),
        ("Rows 1 and 3, no spaces", "12342143"),
        ("the bottom row from right to left", "1234"),
        ("The digits in the last column, bottom to top", "1324"),
        ("Is R4C1 shaded or unshaded, then its row", "U4321"),
        ("One letter (S or U) and four digits. Is r2c1 shaded or unshaded? Then column 3", "S3142"),
    ],
)
def test_instructions(instruction, code):
    assert setterkit.solution_code(PUZZLE, instruction) == code


@pytest.mark.parametrize(
    ("instruction", "message"),
    [
        (None, "give an instruction"),
        ("Row 5", "no row 5"),
        ("Row 0", "no row 0"),
        ("The middle row", "no middle one"),
        ("Row 1, top to bottom", "cannot be read going down"),
        ("Row 1 (9 digits)", "asks for 9 characters"),
        ("The row", "not understood"),
        ("The shade of r1c1, then every row", "can be read as"),
        ("The shade of r9c9", "r9c9"),
        ("Row 1, but add one to each digit", "not understood"),
    ],
)
def test_refusals(instruction, message):
    with pytest.raises(setterkit.CodeError, match=message):
        setterkit.solution_code(PUZZLE, instruction)


def test_the_puzzle_is_solved_when_no_solution_is_stored():
    assert setterkit.solution_code(fixture("five-on-a-side", solution=None)) == "S364218957"


def test_a_stored_solution_that_breaks_a_rule_is_not_used():
    puzzle = make(["sudoku"], 4, givens=TWO_WAYS, solution={"digits": ["1111"] * 4})
    assert setterkit.solution_code(puzzle, "Row 2") == "3412"


@pytest.mark.parametrize("stored", [{}, {"digits": SOLVED_4X4}, {"digits": ["1234", "....", "....", "...."]}])
def test_solutions_must_agree_on_the_code(stored):
    puzzle = make(["sudoku"], 4, givens=TWO_WAYS, solution=stored)
    assert setterkit.solution_code(puzzle, "Row 2") == "3412"
    with pytest.raises(setterkit.CodeError, match="different codes"):
        setterkit.solution_code(puzzle, "Row 1")


def test_beside_an_unread_rule_the_stored_solution_gives_the_code():
    puzzle = make(["sudoku"], 4, givens=TWO_WAYS, solution={"digits": SOLVED_4X4}, unread=["Hm."])
    assert setterkit.solution_code(puzzle, "Row 1") == "1234"


def test_a_stored_solution_does_not_stand_in_for_a_search_that_ran_out_of_time():
    with pytest.raises(setterkit.CodeError, match="time limit"):
        setterkit.solution_code(make(["sudoku"], 4, solution={"digits": SOLVED_4X4}), "Row 1", timeout=0)


@pytest.mark.parametrize(("unread", "timeout", "message"), [(["Hm."], 60, "not understood"), (None, 0, "time limit")])
def test_no_code_without_certainty(unread, timeout, message):
    with pytest.raises(setterkit.CodeError, match=message):
        setterkit.solution_code(fixture("sudoku", solution=None, unread=unread), "Row 1", timeout=timeout)


def test_a_hole_ends_a_shaded_run_and_leaves_an_unshaded_one_in_doubt():
    grid = {"rows": 1, "cols": 6, "shading": True, "holes": ["r1c3"]}
    puzzle = make([], grid=grid, givens={"shading": ["SS.SUU"]})
    assert setterkit.solution_code(puzzle, "Row 1: the lengths of the shaded runs") == "21"
    with pytest.raises(setterkit.CodeError, match="unbroken"):
        setterkit.solution_code(puzzle, "Row 1: the lengths of the unshaded runs")


def with_unread(rules_text, sentence):
    fields = {
        "rules_text": rules_text.format(sentence),
        "unread": [sentence],
        "solution_code": {"instruction": "Row 1."},
    }
    return make(["sudoku"], 4, solution={"digits": SOLVED_4X4}, **fields)


@pytest.mark.parametrize(
    "sentence", ["Then row 2.", "The digits must be reversed.", "Spalte 3 wird angehängt.", "In ascending order."]
)
def test_an_unread_sentence_after_the_instruction_may_be_part_of_it(sentence):
    puzzle = with_unread("Solution code: Row 1.\n\n{}", sentence)
    with pytest.raises(setterkit.CodeError, match="may go on"):
        setterkit.solution_code(puzzle)
    assert setterkit.solution_code(puzzle, "Row 1") == "1234"


@pytest.mark.parametrize(
    ("rules_text", "sentence"),
    [("{}\nSolution code: Row 1.", "Row 2 hides a secret."), ("Solution code: Row 1.\n{}", "The fox likes primes.")],
)
def test_other_unread_sentences_leave_the_instruction_alone(rules_text, sentence):
    assert setterkit.solution_code(with_unread(rules_text, sentence)) == "1234"
