"""The common rules in everyday words."""

import pytest

from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, formulas, line, read, square, text

LINE = [line("r3c2 r3c3 r3c4 r3c5")]
ENDED = [line("r1c1 r1c2 r1c3"), circle("r1c1"), circle("r1c3")]
ARROW = [circle("r7c1"), arrow("r7c1 r7c2 r7c3")]
THERMO = [line("r5c1 r5c2 r5c3", "#CFCFCF", 20), circle("r5c1", fill="#CFCFCF")]
CAGE = [cage("r9c1 r9c2", "7")]
QUAD = [circle("r1c1 r2c2", 0.6, text="12")]
WHITE, BLACK = [dot("r1c1 r1c2")], [dot("r1c1 r1c2", "#000000")]
KILLER = "Digits in a cage do not repeat, and sum to its clue."
OUTSIDE = [text("r1c0", "12")]
ARROWS = "Arrows sum to their circles."
SANDWICH = "Clues outside the grid give the sum of the digits between 1 and 9."
WHISPER = "Adjacent digits on a line differ by at least 5."

SAID_AGAIN = [
    ("The number in a cage is what its digits add up to. No digit is used twice in one cage.", KILLER, CAGE),
    ("Cages sum to their clues, with no digit repeated.", KILLER, CAGE),
    ("Add up the digits on an arrow to get the digit in its circle.", ARROWS, ARROW),
    ("Thermometers go from low to high, from the bulb onwards.", "Digits increase along thermometers.", THERMO),
    ("There is a difference of 5 or above between neighbours on a line.", WHISPER, LINE),
    ("Each step along a line changes the digit by 5 or more.", WHISPER, LINE),
    ("Lines hold consecutive digits, but the order doesn't matter.", "Lines are renbans.", LINE),
    ("Lines are the same in reverse.", "Lines are palindromes.", LINE),
    ("Digits on a line alternate odd, even, odd, and so on.", "Lines are parity lines.", LINE),
    ("Digits on a line are larger than one of its circles and smaller than the other.", "Between lines apply.", ENDED),
    ("Digits in a circle show up around it.", "Digits in a circle appear in the four cells around it.", QUAD),
    ("Black dots show a doubling relationship.", "Digits joined by a black dot have a 1:2 ratio.", BLACK),
    (
        "Digits next to a white dot are consecutive. Some dots are left out.",
        "White dots join consecutive digits.",
        WHITE,
    ),
    ("The digits on both sides of a V must make 5.", "Digits joined by a V sum to 5.", [text("r1c1 r1c2", "V")]),
    ("A grey square means that the digit is even.", "Grey squares are even.", [square("r2c2")]),
    ("No two cells a knight's leap apart share a digit.", "Anti-knight rules apply.", []),
    ("It is forbidden for cells a king's move apart to be equal.", "Anti-king rules apply.", []),
    ("Repeats are banned in cages. Cages total 7.", KILLER, CAGE),
    ("The digits covered by an arrow, added together, make the digit in its circle.", ARROWS, ARROW),
    ("Digits on arrows may repeat, and sum to the number in the circle.", ARROWS, ARROW),
    ("A white dot forces the two digits to be consecutive.", "White dots join consecutive digits.", WHITE),
    ("Digits that follow each other on a line differ by >=5.", WHISPER, LINE),
    ("Thermometers start at the bulb and grow larger.", "Digits increase along thermometers.", THERMO),
    ("Digits cannot be repeated in a single cage. Cages sum to their clues, if one exists.", KILLER, CAGE),
    ("Digits on a line are all different and consecutive.", "Lines are renbans.", LINE),
    ("Digits on an arrow, including the tip, sum to the circle at its end.", ARROWS, ARROW),
    ("The larger digit next to a black dot is twice the smaller.", "Black dots show a 1:2 ratio.", BLACK),
    ("Neighbours on a line differ by 5 or more from each other.", WHISPER, LINE),
    ("A white dot on the edge between two cells means that they are consecutive.", "Kropki dots apply.", WHITE),
    ("Put even digits in the grey squares.", "Grey squares are even.", [square("r2c2")]),
    ("No digit repeats on the diagonal from top left to bottom right.", "No repeats on the negative diagonal.", []),
    ("Numbers outside the grid are sandwich clues.", SANDWICH, OUTSIDE),
    (SANDWICH + " The 1 and 9 are not counted.", SANDWICH, OUTSIDE),
]


@pytest.mark.parametrize(("rules", "plain", "shapes"), SAID_AGAIN)
def test_everyday_words_give_the_plain_rule(rules, plain, shapes):
    puzzle = read(SUDOKU + rules, *shapes)
    assert not puzzle.unread
    assert clues(puzzle) == clues(read(SUDOKU + plain, *shapes)) != []


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        ("Lines are mirrored around the centre.", LINE),
        ("Each circle is the sum of its arrows.", ARROW),
        ("Cages are different from each other.", CAGE),
        ("Digits repeat in one cage.", CAGE),
        ("The small digit is the sum of the digits in the cage.", CAGE),
        ("Lines hold consecutive digits, and the order does matter.", LINE),
        ("Thermometers go from high to low, from the bulb onwards.", THERMO),
        ("Cells a king's move apart (an L shape) differ.", []),
        ("Cages total 7. The 1 and 9 are not counted.", CAGE),
        ("Squares contain the same digit.", [square("r2c2"), square("r4c4", fill="#F067F0")]),
    ],
)
def test_near_misses_stay_unread(rules, shapes):
    assert read(SUDOKU + rules, *shapes).unread


@pytest.mark.parametrize(
    ("rules", "shapes", "words"),
    [
        ("Squares contain the same digit.", [square("r2c2"), square("r4c4")], "all_equal(mark.cell.digit"),
        ("Digits on the same line have the same parity.", LINE, "all_equal(c.value % 2"),
        ("Prime numbers cannot be orthogonal neighbours.", [], "not (prime(c.value) and prime(d.value))"),
    ],
)
def test_everyday_words_give_a_formula(rules, shapes, words):
    [formula] = formulas(read(SUDOKU + rules, *shapes))
    assert words in formula
