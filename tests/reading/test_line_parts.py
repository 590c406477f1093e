"""What a sentence says of a line, a thermometer or an arrow, by its parts."""

import pytest

from setterkit.language.tree import Variable
from setterkit.language.types import MARK, ListOf
from setterkit.reading.expressions.direction import depends_on_direction
from setterkit.reading.expressions.templates import filled
from tests.reading.links import SUDOKU, arrow, circle, clues, dot, formulas, line, read, square

GREY = "#CFCFCF"
LINE = [line("r1c1 r1c2 r1c3 r1c4 r1c5")]
SHORT = [line("r1c1 r1c2")]
RING = [line("r1c1 r1c2 r2c2 r2c1 r1c1")]
CIRCLED = [*LINE, circle("r1c1"), circle("r1c5")]
SQUARED = [*LINE, square("r1c1"), square("r1c5")]
THERMO = [line("r1c1 r1c2 r1c3", GREY, 20), circle("r1c1", fill=GREY)]
FORKED = [*THERMO, line("r1c1 r1c2 r2c2", GREY, 20)]
ARROW = [arrow("r1c1 r1c2 r1c3"), circle("r1c1")]
RISING = "all(c.value < d.value for c, d in pairwise({}))"

FORMULAS = [
    (
        "Any four successive cells on a line sum to a multiple of 4.",
        LINE,
        "all(sum(values(part)) % 4 == 0 for mark in lines() for part in runs(mark, 4))",
    ),
    (
        "Neighbours on a green line differ by a constant amount.",
        LINE,
        "all(all_equal(abs(c.value - d.value) for c, d in pairwise(mark)) for mark in lines())",
    ),
    (
        "Digits on a line rise from end to end.",
        LINE,
        f"all({RISING.format('mark')} or {RISING.format('reversed(mark)')} for mark in lines())",
    ),
    (
        "Digits on a thermometer decrease consecutively from the bulb.",
        THERMO,
        "all(c.value - d.value == 1 for mark in thermos() for c, d in pairwise(mark))",
    ),
    (
        "Digits on a line increase, starting from the square.",
        [*LINE, square("r1c5")],
        "all(c.value < d.value for mark in lines() for c, d in pairwise(starting_at(mark, squares())))",
    ),
    (
        "The two ends of a line differ by 3.",
        LINE,
        "all(abs(mark[0].value - mark[-1].value) == 3 for mark in lines())",
    ),
    ("The middle digit of each line is even.", LINE, "all(mark[len(mark) // 2].value % 2 == 0 for mark in lines())"),
    (
        "Each line is either a renban or a palindrome.\nRenban: Digits on a line form a non-repeating consecutive set.",
        LINE,
        "all(renban(mark) or palindrome(mark) for mark in lines())",
    ),
    (
        "Neighbours on green lines have the same difference. This difference may vary from line to line.",
        LINE,
        "all(all_equal(abs(c.value - d.value) for c, d in pairwise(mark)) for mark in lines())",
    ),
    (
        "A circled digit is the average of the digits on its arrow. The average is the arithmetic mean.",
        ARROW,
        "all(sum(values(mark)) == len(mark) * mark.bulb[0].value for mark in arrows())",
    ),
    ("The tip of a thermometer is odd.", THERMO, "all(mark[-1].value % 2 == 1 for mark in thermos())"),
    (
        "Digits on a line leave the same remainder when divided by 4.",
        LINE,
        "all(all_equal(c.value % 4 for c in mark) for mark in lines())",
    ),
    (
        "Box borders cut a line into segments with different sums.",
        LINE,
        "all(all_different(sum(values(part)) for part in segments(mark, 'box')) for mark in lines())",
    ),
    (
        "White dots cut a line into pieces with equal totals.",
        [*LINE, dot("r1c2 r1c3")],
        "all(all_equal(sum(values(part)) for part in segments(mark, lambda x, y: "
        "any(x in other and y in other for other in dots()))) for mark in lines())",
    ),
    (
        "Digits on a line sum to the product of the digits in its two circles.",
        CIRCLED,
        "all(sum(values(mark[1:-1])) == mark[0].value * mark[-1].value for mark in lines_between_circles())",
    ),
    (
        "Digits on a line sum to the difference of the digits in the squares.",
        SQUARED,
        "all(sum(values(part[1:-1])) == abs(part[0].value - part[-1].value)"
        " for part in [[r1c1, r1c2, r1c3, r1c4, r1c5]])",
    ),
    (
        "A circled digit is the largest digit on its arrow.",
        ARROW,
        "all(max(values(mark)) == mark.bulb[0].value for mark in arrows())",
    ),
    (
        "Each digit on an arrow is smaller than the digit in its circle.",
        ARROW,
        "all(c.value < mark.bulb[0].value for mark in arrows() for c in mark)",
    ),
    (
        "A digit in a square counts the even digits on its line.",
        [*LINE, square("r1c2")],
        "all(len(c for c in other if c.value % 2 == 0) == mark.cell.value"
        " for mark in squares() for other in lines() if mark.cell in other)",
    ),
]


@pytest.mark.parametrize(("rules", "shapes", "formula"), FORMULAS)
def test_parts_of_a_line_give_a_formula(rules, shapes, formula):
    assert formulas(read(SUDOKU + rules, *shapes)) == [formula]


@pytest.mark.parametrize(
    ("rules", "usual", "shapes"),
    [
        ("Each line is cut at box borders into pieces whose sums are equal.", "Region sum lines apply.", LINE),
        ("Split each line into runs of cells, each of which totals 10.", "Ten lines apply.", LINE),
        ("Neighbours on a line never share the same parity.", "Parity lines apply.", LINE),
        ("Digits on a line cycle through 147, 258 and 369 in a fixed order.", "Modular lines apply.", LINE),
        ("Lines act as both renban and parity lines.", "Lines are renbans. Lines are parity lines.", LINE),
        (
            "Digits equidistant from the middle of a line have the same sum. On lines of odd length, "
            "the sum is the middle digit.",
            "Zipper lines apply.",
            LINE,
        ),
        ("Digits on a green renban (RB) line are consecutive and distinct.", "Renban lines apply.", LINE),
        ("Digits on a thermometer decrease towards the bulb.", "Thermometers apply.", THERMO),
        ("A line joining two circles holds only digits between the circled digits.", "Between lines apply.", CIRCLED),
    ],
)
def test_a_wording_of_a_line_rule_gives_that_rule(rules, usual, shapes):
    puzzle = read(SUDOKU + rules, *shapes)
    assert not puzzle.unread
    assert sorted(clues(puzzle)) == sorted(clues(read(SUDOKU + usual, *shapes))) != []


@pytest.mark.parametrize(
    ("rules", "shapes", "reason"),
    [
        ("Any three adjacent digits on a line sum to 12.", SHORT, "fewer than 3 cells"),
        ("The middle digit of each line is even.", SHORT, "no middle cell"),
        ("The two ends of a line differ by 3.", RING, "no two ends"),
        ("Digits on a thermometer increase from one end to the other.", THERMO, "from its bulb"),
        ("Digits on a thermometer sum to a prime.", FORKED, "branches"),
        ("The tip of an arrow is odd.", LINE, "no arrow"),
        ("Digits on a line increase, starting from the square.", SQUARED, "both ends"),
        ("Each digit on a line is at most the digit at its tip.", LINE, "which end"),
        ("A digit in a square counts the even digits on its line.", [*LINE, square("r1c1")], "which cells are counted"),
        ("Digits joined by a line are consecutive.", LINE, "neighbours or any two"),
        ("Adjacent digits on lines have the same difference.", LINE, ""),
        ("Each line is a zipper or a palindrome.", RING, "no two ends"),
        (
            "Whispers: Adjacent digits on a line differ by at least 3.\nEach line is a renban or a whisper.",
            LINE,
            "just one of these kinds",
        ),
        ("Lines sum to 25. On lines of odd length, the sum is the middle digit.", LINE, "which digits"),
        ("Digits on a line lie between the digits in the circles, which sum to 10.", CIRCLED, ""),
        ("Digits on a line increase.", LINE, ""),
        ("Digits on a line multiply to the digit in the circle.", [*LINE, circle("r1c1")], ""),
    ],
)
def test_what_the_words_leave_open_is_unread(rules, shapes, reason):
    sentence = read(SUDOKU + rules, *shapes).reading[-1]
    assert not sentence.is_read
    assert reason in (sentence.note or "")


@pytest.mark.parametrize(
    ("condition", "is_directed"),
    [
        ("m[0].value == 1", True),
        ("m[0].value + m[-1].value == sum(values(m[1:-1]))", False),
        ("sum(values(m[:2])) == 5", True),
        ("sum(values(m[:2])) == sum(values(m[-2:]))", False),
        ("thermo(m)", True),
        ("thermo(m) or thermo(reversed(m))", False),
        ("all(a.value == 2 * b.value for a, b in pairwise(m))", True),
        ("all(a.value == 2 * b.value or b.value == 2 * a.value for a, b in pairwise(m))", False),
        ("all(w[0].value < w[1].value for w in runs(m, 3))", True),
        ("all(w[0].value + w[2].value == w[1].value for w in runs(m, 3))", False),
        ("all(part[0].value == 1 for part in segments(m, 'box'))", True),
        ("len(segments(m, lambda a, b: a.value < b.value)) == 2", True),
        ("len(segments(m, lambda a, b: a.shaded != b.shaded)) == 2", False),
        ("m[m[0].digit].value == m[m[-1].digit].value", True),
    ],
)
def test_which_conditions_depend_on_the_direction(condition, is_directed):
    lines = Variable("lines", ListOf(MARK))
    assert depends_on_direction(filled(f"all({condition} for m in marks)", marks=lines), [lines]) == is_directed
