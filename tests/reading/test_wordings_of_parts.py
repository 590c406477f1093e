"""Further ways to word a rule, each held against the formula or the rule that it means."""

import pytest

import setterkit
from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, formulas, line, read, small_link, text

LINE = [line("r1c1 r1c2 r1c3")]
CAGE = [cage("r1c1 r1c2")]
ARROW = [arrow("r1c1 r1c2 r1c3"), circle("r1c1")]
LABELLED_DOT = [dot("r1c1 r1c2", text="4")]
ON_LINES = "all({} for mark in lines())"
TWO_COLOURS = [*LINE, line("r5c1 r5c2", "#FF0000")]
TWO_WHISPERS = "whisper r1c1 r1c2 r1c3; whisper r5c1 r5c2"
THREE_COLOURS = [*TWO_COLOURS, line("r7c1 r7c2", "#0000FF")]
THREE_WHISPERS = f"{TWO_WHISPERS} 6; whisper r7c1 r7c2 3"
TWO_CAGES = [cage("r1c1 r1c2", "7"), cage("r5c3 r5c4")]
TOTALS, TWO_KILLERS = "Cages sum to their totals. ", "killer r1c1 r1c2 7; killer r5c3 r5c4"
CORNER_DOT = [circle("r1c1 r2c2", 0.3)]
ROUND_THE_DOT = (
    "all(len(c for c, d in pairwise([mark[0], mark[{}], mark[3], mark[{}], mark[0]]) if c.value {} d.value) == 3"
    " for mark in corner_circles())"
)
CIRCLES = [circle("r1c1"), circle("r5c5")]
XV = "Digits joined by an X sum to 10. "

FORMULAS = [
    ("The two circles hold the same digit", CIRCLES, "all_equal(digits(mark.cell for mark in circles()))"),
    ("The two circled cells hold different digits", CIRCLES, "distinct(mark.cell for mark in circles())"),
    ("A line contains up to two odd digits", LINE, ON_LINES.format("len(c for c in mark if c.value % 2 == 1) <= 2")),
    (
        "Digits in rotationally opposite positions sum to 10",
        [],
        "all(c.value + d.value == 10 for c in cells for d in [rows[-c.row][-c.col]] if d != c)",
    ),
    ("Around a dot, digits rise clockwise from some cell", CORNER_DOT, ROUND_THE_DOT.format(1, 2, "<")),
    ("Digits around a dot are in descending order going anticlockwise", CORNER_DOT, ROUND_THE_DOT.format(2, 1, ">")),
    (
        "A cage has an equal number of odd and even digits",
        CAGE,
        "all(len(c for c in mark if c.value % 2 == 1) == len(c for c in mark if c.value % 2 == 0) for mark in cages())",
    ),
    (
        "Consecutive lines: On a line, at least one pair of adjacent digits is consecutive",
        LINE,
        ON_LINES.format("any(abs(c.value - d.value) == 1 for c, d in pairwise(mark))"),
    ),
    ("Lines of length 3 contain a 1", LINE, ON_LINES.format("len(mark) != 3 or 1 in digits(mark)")),
    ("Every 2-cell cage has an odd sum", CAGE, "all(len(mark) != 2 or sum(values(mark)) % 2 == 1 for mark in cages())"),
    ("Each line contains both a 2 and a 7", LINE, "all(n in digits(mark) for mark in lines() for n in [2, 7])"),
    ("Each line holds at least one 4 or 6", LINE, ON_LINES.format("any(c.digit in [4, 6] for c in mark)")),
    ("A line sums to the square of its length", LINE, ON_LINES.format("sum(values(mark)) == len(mark) * len(mark)")),
    (
        "Digits across a box border have an even sum",
        [],
        "all((c.value + d.value) % 2 == 0 for c, d in neighbours if c.box != d.box)",
    ),
    (
        "A digit on a line gives the column of the 9 in its row",
        LINE,
        "all(rows[c.row - 1][c.digit - 1].digit == 9 for mark in lines() for c in mark)",
    ),
    (
        "A number in a white circle appears in one of the two cells",
        LABELLED_DOT,
        "all(quadruple(mark, label_digits(mark)) for mark in dots())",
    ),
    (
        "Digits joined by a dot either sum to 7 or multiply to 8. You must work out which is which",
        [dot("r1c1 r1c2")],
        "all(mark[0].value + mark[1].value == 7 or mark[0].value * mark[1].value == 8 for mark in dots())",
    ),
    (
        "Lines of the same colour have the same sum",
        [*TWO_COLOURS, line("r8c1 r8c2")],
        "all(sum(values(mark)) == sum(values(other)) for mark, other in pairs(lines()) if mark.colour == other.colour)",
    ),
    (
        "Digits joined by a dot are from different entropic sets. The entropic sets are 123, 456 and 789",
        [dot("r1c1 r1c2")],
        "all((mark[0].value - 1) // 3 != (mark[1].value - 1) // 3 for mark in dots())",
    ),
    ("There are no 5s on lines", LINE, "all(c.digit != 5 for mark in lines() for c in mark)"),
    ("All circles contain the same digit", CIRCLES, "all_equal(mark.cell.digit for mark in circles())"),
    (
        "No digit appears on more than one line",
        TWO_COLOURS,
        "all(c.digit != d.digit for mark, other in pairs(lines()) for c in mark for d in other)",
    ),
    (
        "Digits in a cage increase from left to right",
        CAGE,
        "all(c.value < d.value for mark in cages() for c in mark for d in mark if c.col + 1 == d.col)",
    ),
    (
        "Digits joined by a dot have the same parity",
        [dot("r1c1 r1c2")],
        "all(mark[0].value % 2 == mark[1].value % 2 for mark in dots())",
    ),
]

RULES = [
    ("Neighbours on a green/red/blue line differ by at least 5/6/3.", THREE_COLOURS, THREE_WHISPERS),
    (
        "Neighbours on green, red and blue lines differ by at least 5, 6 and 3 respectively.",
        THREE_COLOURS,
        THREE_WHISPERS,
    ),
    (
        "Green lines and red lines are German whisper and Dutch whisper lines respectively.",
        TWO_COLOURS,
        f"{TWO_WHISPERS} 4",
    ),
    (f"{TOTALS}A cage with no total still cannot contain repeats.", TWO_CAGES, TWO_KILLERS),
    (f"{TOTALS}Digits still may not repeat in unclued cages.", TWO_CAGES, TWO_KILLERS),
    (f"{TOTALS}No digit repeats in a cage, even if it has no total.", TWO_CAGES, TWO_KILLERS),
    ("Digits in a cage sum to the total - always 10.", [cage("r1c1 r1c2", "10")], "killer r1c1 r1c2 10"),
    ("Lines are renbans. (213 is a valid order)", LINE, "renban r1c1 r1c2 r1c3"),
    ("The prime numbers up to 12 are 2, 3, 5, 7 and 11.", [], ""),
    ("Neighbours on a green/red line differ by at least 5/6.", TWO_COLOURS, f"{TWO_WHISPERS} 6"),
    ("Neighbours on green and red lines differ by at least 5 and 6 respectively.", TWO_COLOURS, f"{TWO_WHISPERS} 6"),
    ("Neighbours on a green or red line differ by at least 5.", TWO_COLOURS, TWO_WHISPERS),
    ("Cages are ponds, in which digits do not repeat.", CAGE, "killer r1c1 r1c2"),
    ("Neighbours on a line differ by at least 5. No line enters a box twice.", LINE, "whisper r1c1 r1c2 r1c3"),
    ("Digits on an arrow (which may repeat) add up to the value in the attached circle", ARROW, "arrow r1c1 r1c2 r1c3"),
    ("A dot between two cells shows the difference between their digits", LABELLED_DOT, "white-dot r1c1 r1c2 4"),
    ("\nRENBAN", [line("r1c1 r1c2", "#F067F0")], "renban r1c1 r1c2"),
]

UNREAD = [
    ("The three circles hold the same digit", CIRCLES),
    ("Neighbours on green, red and blue lines differ by at least 4 and 5 respectively", THREE_COLOURS),
    ("Neighbours on a green/red/blue line differ by at least 4/5", THREE_COLOURS),
    (f"{TOTALS}Cages without a total cannot contain repeats", TWO_CAGES),
    ("Digits around a dot increase clockwise from the top left cell", CORNER_DOT),
    ("Each marked diagonal pair sums to 9", LINE),
    ("Digits in a cage sum to the total - always 10", [cage("r1c1 r1c2", "11")]),
    ("Each line contains the digits 2 and 7", LINE),
    ("Digits in a cage increase from top to bottom", CAGE),
    ("Each line contains the same set of digits", [*LINE, line("r5c1 r5c2")]),
    ("No digit appears on more than one line", [*LINE, line("r1c2 r2c2", "#FF0000")]),
    ("Lines are renbans. (214 is a valid order)", LINE),
    ("The prime numbers up to 12 are 1, 2, 3, 5, 7 and 11", []),
    ("Green and red lines are renban and parity lines", TWO_COLOURS),
    ("Green and red lines have the same sum", TWO_COLOURS),
    ("Lines are renbans. No line enters a box twice", [line("r1c3 r1c4 r2c4 r2c3")]),
    ("Lines of length 4 contain a 1", LINE),
    ("Each line contains the digits 2, 2 and 7", LINE),
    ("Each run of four digits on a line has one from {1, 2} and one from {8, 9}", [line("r1c1 r1c2 r1c3 r1c4")]),
    ("Digits on a line are odd. You must work out which is which", LINE),
    (f"{XV}Digits joined by a dot sum to 5 or 10. All Xs are given", [dot("r1c1 r1c2"), text("r5c5 r5c6", "X")]),
    (
        "Digits joined by a red dot are consecutive or sum to 10. All white dots are given",
        [dot("r1c1 r1c2", "#FF0000"), dot("r5c5 r5c6")],
    ),
]


@pytest.mark.parametrize(("words", "shapes", "formula"), FORMULAS)
def test_the_words_give_a_formula(words, shapes, formula):
    assert formulas(read(f"{SUDOKU}{words}.", *shapes)) == [formula]


@pytest.mark.parametrize(("words", "shapes", "rules"), RULES)
def test_the_words_give_rules_of_the_catalogue(words, shapes, rules):
    puzzle = read(SUDOKU + words, *shapes)
    assert not puzzle.unread
    assert "; ".join(clues(puzzle)) == rules


@pytest.mark.parametrize(("words", "shapes"), UNREAD)
def test_what_the_words_leave_open_is_unread(words, shapes):
    assert read(f"{SUDOKU}{words}.", *shapes).unread


@pytest.mark.parametrize(("rank", "verdict"), [("1", "valid"), ("2", "invalid")])
def test_a_clue_gives_the_rank_of_its_row(rank, verdict):
    words = (
        "Reading each row and column as a 4-digit number from both directions, and ranking them from lowest (1) to "
        "highest (16), a clue gives the rank of its row."
    )
    link = small_link(SUDOKU + words, ["1234", "3412", "2143", "4321"], text("r1c0", rank))
    assert setterkit.check(setterkit.read(link)).verdict == verdict
