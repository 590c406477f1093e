"""Examples and restatements are proved from the rule as it was read, or unread. The wordings are model-written."""

import pytest

from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, line, read, text

ROW = "r1c1 r1c2 r1c3"
SPOTS = [circle(cell) for cell in ("r1c1", "r2c4", "r3c7", "r4c2", "r5c5")]
PRODUCT = ("The digits in a cage multiply to the number in its corner", [cage(ROW, 12)])
TRIPLES = ("Adjacent digits on a green line sum to a multiple of 3", [line(ROW)])
PRIME_DOT = ("Digits joined by a white dot sum to a prime", [dot("r1c1 r1c2")])
NO_ELEVEN = ("Orthogonally adjacent digits cannot sum to 11", [])
AVERAGE = ("The digit in a circle is the average of the digits on its arrow", [circle("r1c1"), arrow("r1c1 r1c3")])
BETWEEN = (
    "Digits on a line lie between the circled digits",
    [line(ROW, "#CFCFCF", 4), circle("r1c1"), circle("r1c3")],
)
COUNTING = ("A digit in a circle gives how many circles contain that digit", SPOTS)
X_SUM = ("X-sums apply", [text("r2c0", "15")])
SKYSCRAPER = ("Skyscraper rules apply", [text("r2c0", "3")])
NEIGHBOURS = (
    "Clues give a pair of digits that appear adjacent to each other in that row or column",
    [text("r2c0", "7 8")],
)
REGION_SUM = ("Box borders cut green lines into segments of equal sum", [line("r1c2 r1c4")])
DIFFERENCE = ("Cells across a white dot differ by the number in it", [dot("r1c1 r1c2", text="4")])
KNIGHT = ("Cells a knight's move apart cannot contain the same digit", [])

EXAMPLES = [
    # Digits for one clue.
    (PRODUCT, "a cage with clue 12 could hold 3 and 4", "a cage with clue 12 could hold 5 and 7"),
    (PRODUCT, "1, 2, 6", "1, 2, 9"),
    (PRODUCT, "a cage containing 2 and 5 would have a clue of 10", "a cage containing 2 and 5 would have a clue of 7"),
    (TRIPLES, "2-7-5 is fine", "2-7-1 is fine"),
    (TRIPLES, "124 is a valid line but 125 is not", "124 is a valid line but 127 is not"),
    (PRIME_DOT, "2 and 9", "2 and 7"),
    (PRIME_DOT, "2 and 9", "2, 9 and 4"),
    (NO_ELEVEN, "5 and 6 may never share an edge", "5 and 7 may never share an edge"),
    (AVERAGE, "a circled 3 could have 15 on its arrow", "a circled 6 could have 15 on its arrow"),
    (
        BETWEEN,
        "a line with circles containing 2 and 7 could read 5, 3, 5",
        "a line with circles containing 2 and 7 could read 5, 8, 5",
    ),
    (X_SUM, "a row reading 312456789 would have a clue of 6", "a row reading 312456789 would have a clue of 3"),
    (
        SKYSCRAPER,
        "a row reading 213987654 has a clue of 3 from the left and 6 from the right",
        "a row reading 213987654 has a clue of 3 from the left and 3 from the right",
    ),
    # Cells by name.
    (PRODUCT, "r1c1 x r1c2 x r1c3 = 12", "r1c1 + r1c2 + r1c3 = 12"),
    (PRODUCT, "r1c123 multiply to 12", "r1c234 multiply to 12"),
    (TRIPLES, "if r1c1 is 3, then r1c2 is a multiple of 3", "if r1c1 is 3, then r1c2 is 6"),
    (KNIGHT, "r1c1 cannot contain the same digit as r2c3", "r1c1 cannot contain the same digit as r2c4"),
    (KNIGHT, "a 4 in r5c5 means there cannot be a 4 in r3c4", "a 4 in r5c5 means there cannot be a 5 in r3c4"),
    (NO_ELEVEN, "r4c4 and r4c5 do not sum to 11", "r4c4 and r5c5 do not sum to 11"),
    (X_SUM, "if r2c1 is 3, the sum of r2c1-3 is 15", "if r2c1 is 3, the sum of r2c2-4 is 15"),
    (NEIGHBOURS, "in row 2, 7 and 8 appear next to each other", "in row 2, 7 and 9 appear next to each other"),
    (
        REGION_SUM,
        "the sum of the two cells in box 1 equals the sum of the one cell in box 2",
        "the sum of the one cell in box 1 equals the sum of the two cells in box 2",
    ),
    # Any such clue.
    (
        DIFFERENCE,
        "if a dot shows 4, its digits differ by 4, such as 1 and 5",
        "if a dot shows 4, its digits differ by 4, such as 1 and 3",
    ),
    (DIFFERENCE, "if a dot shows 4, its digits differ by 4", "if a dot shows 4, its digits sum to 4"),
    (("Digits in circles are prime", SPOTS), "2, 3 or 7", "2, 3 or 9"),
    (
        COUNTING,
        "if a circle holds a 3, there are three 3s in circles",
        "if a circle holds a 3, there are two 3s in circles",
    ),
    (PRODUCT, "no cage contains a 5", "no cage contains a 6"),
    # Arithmetic.
    (AVERAGE, "the average of 3 and 7 is 5", "the average of 3 and 7 is 4"),
]


@pytest.mark.parametrize(("rule", "agreeing", "other"), EXAMPLES)
def test_an_example_must_follow_and_gives_no_rule(rule, agreeing, other):
    sentence, shapes = rule
    alone = read(SUDOKU + sentence, *shapes)
    puzzle = read(f"{SUDOKU}{sentence}. For example, {agreeing}.", *shapes)
    assert (puzzle.unread, puzzle.rules, puzzle.givens) == ((), alone.rules, alone.givens)
    wrong = read(f"{SUDOKU}{sentence}. For example, {other}.", *shapes)
    assert (wrong.unread, wrong.rules) == ((f"For example, {other}.",), alone.rules)


@pytest.mark.parametrize("form", ["{}, i.e. {}.", "{} (that is, {}).", "{}. In other words, {}.", "{}, so {}."])
def test_a_restatement_is_checked_as_an_example_is(form):
    sentence, shapes = TRIPLES
    puzzle = read(SUDOKU + form.format(sentence, "124 is a valid line"), *shapes)
    assert (puzzle.unread, clues(puzzle)) == ((), clues(read(SUDOKU + sentence, *shapes)))
    assert read(SUDOKU + form.format(sentence, "125 is a valid line"), *shapes).unread


@pytest.mark.parametrize(
    ("rule", "example"),
    [
        (PRODUCT, "if r1c1 is 5, then r9c9 is 1"),  # the rule forbids the "if"
        (COUNTING, "if a circle holds a 9, there are two 9s in circles"),
        (PRODUCT, "r5c5 is less than 10"),  # true under any rule
        (("Cages show their totals", [cage(ROW, 24)]), "2 x 3 x 4 = 24"),  # true, but of another rule
        (("Digits on a green line are not their row number", [line(ROW)]), "2-4-6"),  # the digits alone do not tell
    ],
)
def test_an_example_that_says_nothing_for_the_reading_is_unread(rule, example):
    sentence, shapes = rule
    assert read(f"{SUDOKU}{sentence}. E.g. {example}.", *shapes).unread == (f"E.g. {example}.",)


@pytest.mark.parametrize(
    ("words", "agreeing", "other"),
    [
        ("Digits in circles are prime, i.e. {}.", "2, 3, 5 or 7", "2, 3 or 5"),
        ("Digits in circles are prime. Primes are {}.", "2, 3, 5 and 7", "1, 2, 3, 5 and 7"),
        ("The digits in circles sum to a multiple of 5 ({}, etc).", "5, 10, 15", "5, 10, 12"),
        ("The digits in circles sum to a prime (e.g. {}).", "17, 23", "17, 21"),
    ],
)
def test_a_list_must_spell_out_its_term(words, agreeing, other):
    puzzle = read(SUDOKU + words.format(agreeing), *SPOTS)
    assert (puzzle.unread, len(clues(puzzle))) == ((), 1)
    assert read(SUDOKU + words.format(other), *SPOTS).unread


@pytest.mark.parametrize(("more", "is_read"), [("If r1c1 is 2, r2c3 is not 2.", True), ("Then r5c5 is 3.", False)])
def test_a_sentence_that_goes_on_with_an_example_gives_no_rule(more, is_read):
    puzzle = read(f"{SUDOKU}{KNIGHT[0]}. For example, r1c1 and r3c2 are different. {more}")
    assert (not puzzle.unread, puzzle.rules) == (is_read, read(SUDOKU + KNIGHT[0]).rules)


def test_a_magic_square_may_be_spelled_out():
    spelled = "I.e. each row, column and diagonal of that box sums to the same total."
    assert read(f"{SUDOKU}Box 5 is a magic square. {spelled}").unread == ()
    assert read(f"{SUDOKU}{KNIGHT[0]}. {spelled}").unread == (spelled,)


def test_only_so_many_claims_are_proved(monkeypatch):
    monkeypatch.setattr("setterkit.reading.examples.MOST_PROOFS", 2)
    sentence, shapes = PRIME_DOT
    examples = [f"E.g. r1c1 + r1c2 is not {total}." for total in (4, 6, 8)]
    assert read(f"{SUDOKU}{sentence}. {' '.join(examples)}", *shapes).unread == (examples[-1],)


def test_a_chess_move_may_be_spelled_out():
    words = SUDOKU + "Cells a {}'s move (two cells one way and one across) apart cannot contain the same digit."
    assert clues(read(words.format("knight"))) == clues(read(SUDOKU + KNIGHT[0]))
    assert read(words.format("king")).unread


@pytest.mark.parametrize(
    ("example", "is_read"),
    [
        ("For example, a 4 in r2c1 means that the 1 in row 2 is in the fourth cell (r2c4).", True),
        ("For example, a 4 in r2c1 means that the 1 in row 2 is in the third cell (r2c4).", False),
        ("For example, if in row 2 column 1 there is a 4, then in row 2 column 4 there is a 1.", True),
        ("For example, if in row 2 column 1 there is a 4, then in row 4 column 2 there is a 1.", False),
    ],
)
def test_an_example_may_name_a_cell_by_its_row(example, is_read):
    puzzle = read(f"{SUDOKU}Digits in column 1 give the position of the 1 in their row. {example}")
    assert puzzle.unread == (() if is_read else (example,))


def test_a_remark_that_not_all_are_given_has_one_meaning():
    assert not read(f"{SUDOKU}No negative constraint - other pairs of cells may sum to 5 or 10.").unread
