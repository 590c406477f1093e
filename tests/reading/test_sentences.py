"""What sentences mean. The wordings are model-written."""

import pytest

from tests.reading.links import SUDOKU, arrow, cage, circle, clues, dot, line, read, square, text

PURPLE, BLUE, GREY = "#D23BE7", "#2ECBFF", "#CFCFCF"
ROW = "r1c1 r1c2 r1c3"
THERMO = [circle("r1c1", fill=GREY), line("r1c1 r1c3", GREY, 12)]
ARROW = [circle("r1c1"), arrow("r1c1 r1c3")]
CAPPED = [line("r1c1 r1c3", GREY, 4), circle("r1c1"), circle("r1c3")]
YIN_YANG = "Shade some cells so that each shade is orthogonally connected and no 2x2 block is all one colour. "
DOUBLERS = "Each row, column and box has one doubler. A doubler counts as twice its digit. "

READ = [
    ("Cells a chess king's move apart must hold different numbers.", [], ["anti-king"]),
    ("Antiknight", [], ["anti-knight"]),
    ("Dutch Flatmates: each 5 needs to have a 1 directly above it and/or a 9 directly below it.", [], ["flat-mates"]),
    ("Cells that share an edge can't be consecutive.", [], ["non-consecutive"]),
    ("No digit repeats on either main diagonal.", [], ["diagonal down", "diagonal up"]),
    ("A white dot sits between consecuitive numbers.", [dot("r1c1 r1c2")], ["white-dot r1c1 r1c2"]),
    ("Black dots join digits where one is triple the other.", [dot("r1c1 r2c1", "#000")], ["black-dot r1c1 r2c1 3"]),
    ("Cells across a white dot differ by the number in it.", [dot("r1c1 r1c2", text="4")], ["white-dot r1c1 r1c2 4"]),
    (
        "Cells joined by a V add to five; all Vs are shown.",
        [text("r1c1 r1c2", "V")],
        ["all-xv-given 5", "xv r1c1 r1c2 5"],
    ),
    ("Each inequality sign points at the lower number.", [text("r1c1 r1c2", ">")], ["less-than r1c2 r1c1"]),
    ("Cages show their totals.", [cage(ROW, 7)], [f"killer {ROW} 7"]),
    ("Numbers in cages add to the clue. They may repeat.", [cage(ROW, 7)], [f"killer {ROW} 7 True"]),
    ("Thermos increase, starting at the bulb.", THERMO, [f"thermometer {ROW}"]),
    ("Along a thermo, digits never decrease.", THERMO, [f"thermometer {ROW} True"]),
    ("The circled digit is the sum of the digits on its arrow.", ARROW, ["arrow r1c1 r1c2 r1c3"]),
    ("Neighbours on a green line are at least four apart.", [line(ROW)], [f"whisper {ROW} 4"]),
    ("Green lines are renbans.", [line(ROW)], [f"renban {ROW}"]),
    (
        "Renban: each line holds consecutive digits, in any order (e.g. 4, 2, 3).",
        [line(ROW, PURPLE)],
        [f"renban {ROW}"],
    ),
    ("Purple lines read the same from either end.", [line(ROW, PURPLE)], [f"palindrome {ROW}"]),
    ("Box borders cut blue lines into sections of equal total.", [line("r1c3 r1c4", BLUE)], ["region-sum r1c3 r1c4"]),
    ("Digits on a line fall between the circled digits.", CAPPED, [f"between {ROW}"]),
    ("Digits on a line have the same sum as the circled digits.", CAPPED, [f"double-arrow {ROW}"]),
    (
        "Grey circles are odd, grey squares even.",
        [circle("r1c1", fill=GREY), square("r2c2")],
        ["even r2c2", "odd r1c1"],
    ),
    (
        "Digits in a circle appear in the four cells around it.",
        [circle("r1c1 r2c2", 0.6, text="1 2")],
        ["quadruple r1c1 r1c2 r2c1 r2c2 1 2"],
    ),
    ("Outside clues sum the digits between the 1 and the 9.", [text("r0c2", 12)], ["sandwich r0c2 12"]),
    (
        "The grey areas are clones.",
        [square(cell, 1) for cell in ("r1c1", "r1c2", "r5c5", "r5c6")],
        ["clone r1c1 r1c2 r5c5 r5c6"],
    ),
    (
        "Grey cells are larger than their orthogonal neighbours.",
        [square("r1c1", 1), square("r1c2", 1, "#BBBBBB")],
        ["maximum r1c1 r1c2"],
    ),
    (
        YIN_YANG + "Cells joined by a white dot are consecutive. White dot pairs are shaded.",
        [dot("r1c1 r1c2")],
        ["white-dot r1c1 r1c2 shaded", "yin-yang"],
    ),
    (
        YIN_YANG + "Cages show their totals. In cages, unshaded digits count as negative.",
        [cage(ROW, 7)],
        ["cell-value killer -1 unshaded", f"killer {ROW} 7", "yin-yang"],
    ),
    (
        DOUBLERS + "Values in a cage sum to the clue.",
        [cage(ROW, 7)],
        ["cell-value 2 doublers", f"killer {ROW} 7", "one-per-house doublers"],
    ),
    ("The green line joins digits that differ by 5 or more.", [line(ROW)], [f"whisper {ROW}"]),
    ("On a line, the sum of the digits is the same in each box.", [line("r1c3 r1c4")], ["region-sum r1c3 r1c4"]),
    ("Thermos increase from the bulb (round) end.", THERMO, [f"thermometer {ROW}"]),
    ("Arrows sum to the digit in the connecting circle.", ARROW, ["arrow r1c1 r1c2 r1c3"]),
    ("Grey cells hold larger digits than their neighbours.", [square("r1c1", 1)], ["maximum r1c1"]),
    ("Each green line adds up to 12.", [line(ROW)], [f"killer {ROW} 12 True"]),
    ("The circled digits are all different.", [circle("r1c1"), circle("r5c5")], ["extra-region r1c1 r5c5"]),
    ("Rules:\nFog covers the grid. Not all dots are given. Have fun!", [], []),
]


@pytest.mark.parametrize(("sentence", "shapes", "expected"), READ)
def test_a_sentence_gives_its_rules(sentence, shapes, expected):
    puzzle = read(SUDOKU + sentence, *shapes)
    assert puzzle.unread == ()
    assert [sorted(clue.split()) for clue in clues(puzzle)] == [sorted(clue.split()) for clue in expected]


@pytest.mark.parametrize("twist", [", except in box 5", " (unless they are odd)", ", doubled", " or the reverse"])
@pytest.mark.parametrize(("sentence", "shapes", "expected"), READ)
def test_a_twist_is_never_passed_over(sentence, shapes, expected, twist):
    assert read(SUDOKU + sentence.rstrip(".!") + twist + ".", *shapes).unread


@pytest.mark.parametrize(
    ("sentence", "shapes", "reason"),
    [
        ("Box 5: Digits joined by a white dot are consecutive.", [dot("r1c1 r1c2")], ""),
        ("Primes are red: digits joined by a white dot are consecutive.", [dot("r1c1 r1c2")], ""),
        ("White dots join consecutive digits, e.g. 1 and 2, and corners are prime.", [dot("r1c1 r1c2")], ""),
        ("Digits on a green line are not all different.", [line(ROW)], ""),
        ("Solution code: Row 4. The corners are all odd.", [], ""),
        ("Green lines are whispers. All lines are entropic.", [line(ROW), line("r5c5 r5c6", BLUE)], "which colour"),
        ("Cages show their totals.\n\n\nRepeats are allowed.", [cage(ROW, 7)], "cages too"),
        ("Cages show their totals (e.g. 2+2+3).", [cage(ROW, 7)], ""),
        ("Purple lines are renbans (e.g. 8, 9, 1 are consecutive).", [line(ROW, PURPLE)], ""),
        ("Digits may not repeat in any 2x2 square.", [], "which regions"),
        ("Toroidal: Cells a knight's move apart cannot hold the same digit.", [], ""),
        ("Diagonally: Orthogonally adjacent digits cannot be consecutive.", [], ""),
        ("Cells a king's move apart cannot hold the same digit, excluding 1 and 9.", [], "changes the rule"),
        ("A digit in a white circle says how many red circles hold that digit.", [circle("r1c1")], ""),
        ("Digits in a grey region do not repeat.", [square("r1c1", 1), square("r2c2", 1)], "one region or several"),
        (
            "Digits in a circle appear in exactly one of the four cells around it.",
            [circle("r1c1 r2c2", 0.6, text="1")],
            "",
        ),
        ("Further rules are revealed as the fog clears.", [], ""),
        ("Slow thermo: Digits on a thermometer increase.", THERMO, "both allows and forbids"),
        ("Green lines are renbans. Digits may repeat on a line.", [line(ROW)], "both allows and forbids"),
        ("Arrows apply. All circles are odd.", [*ARROW, circle("r5c5", fill=GREY)], "other clues"),
        ("Cells joined by a black dot are in a 1:0 ratio.", [dot("r1c1 r1c2", "#000")], "ratio 0"),
        ("Rule: " * 1100 + "Antiknight", [], ""),
        ("Green lines are renbans.", [line(ROW, BLUE)], "no green line"),
        ("Green lines are renbans.", [line(ROW), line("r4c4 r5c6")], "could not be made out"),
        ("The green line is a renban.", [line("r2c1 r2c3"), line("r1c2 r3c2")], "one line or two"),
        ("Digits on a green line differ by at least 2.", [line(ROW)], "neighbours or any two"),
        ("White dots join consecutive digits.", [dot("r1c1 r1c2", text="3")], "does not explain"),
        ("Killer: Cages show their totals.", [cage("r1c1 r4c4", 18)], "may repeat"),
        ("Green lines are renbans. Their digits sum to the clue.", [line(ROW)], "no total"),
        ("Cages show their totals.", [cage(ROW, "9+x")], "not a number"),
        ("Cages show their totals.", [cage("r1c1 r4c4", 18)], "may repeat"),
        ("Whispers: adjacent digits are not consecutive.", [line(ROW)], "whole grid"),
        ("All shaded cells are orthogonally connected.", [], "only part"),
        (DOUBLERS + "Digits in a cage sum to the clue.", [cage(ROW, 7)], "digits or their changed values"),
        ("A doubler counts as twice its digit.", [], "where the doublers lie"),
        ("White dots join consecutive digits. All dots are given. Not all dots are given.", [dot("r1c1 r1c2")], "all"),
        (
            "A blue line has the same sum in each box.",
            [line("r1c3 r1c4 r2c4 r2c3", BLUE)],
            "enters a box twice",
        ),
    ],
)
def test_what_is_in_doubt_is_unread_with_its_reason(sentence, shapes, reason):
    puzzle = read(SUDOKU + sentence, *shapes)
    notes = [reading.note for reading in puzzle.reading if not reading.is_read]
    assert puzzle.unread
    assert reason in notes[0]


def test_the_prose_decides_what_a_colour_means():
    puzzle = read(
        SUDOKU + "Purple lines are German whispers. Green lines are renbans.",
        line("r1c1 r1c2", PURPLE),
        line("r3c1 r3c2"),
    )
    assert clues(puzzle) == ["renban r3c1 r3c2", "whisper r1c1 r1c2"]


def test_all_dots_are_not_only_those_of_the_sentence_before():
    rules = "White dots apply. Black dots join digits in a 1:2 ratio. All dots touch a shaded cell."
    puzzle = read(SUDOKU + YIN_YANG + rules, dot("r1c1 r1c2"), dot("r5c5 r5c6", "#000"))
    assert [clue for clue in clues(puzzle) if "mix" in clue] == [
        "shade-mix r1c1 r1c2 some-shaded",
        "shade-mix r5c5 r5c6 some-shaded",
    ]


def test_a_rule_below_an_empty_code_line_is_still_a_rule():
    assert clues(read(SUDOKU + "\nSolution code:\nCells a king's move apart are different.")) == ["anti-king"]


def test_light_and_dark_are_told_apart():
    puzzle = read(
        SUDOKU + "Light blue lines are renbans. Dark blue lines are palindromes.",
        line("r1c1 r1c2", "#99CCFF"),
        line("r3c1 r3c2", "#0033AA"),
    )
    assert clues(puzzle) == ["palindrome r3c1 r3c2", "renban r1c1 r1c2"]


def test_a_solution_code_line_is_the_instruction():
    puzzle = read(SUDOKU + "\nSolution code: One letter and nine digits. Is r4c1 shaded or unshaded, then its row.")
    assert puzzle.unread == ()
    assert puzzle.solution_code.instruction == "One letter and nine digits. Is r4c1 shaded or unshaded, then its row."


def test_a_link_with_no_text_is_read_by_convention_and_stays_unread():
    puzzle = read("", dot("r1c1 r1c2"), line("r3c1 r3c2"))
    assert clues(puzzle) == ["whisper r3c1 r3c2", "white-dot r1c1 r1c2"]
    assert "no rules text" in puzzle.unread[0]


def test_the_stored_solution_does_not_sway_the_reading():
    rules = SUDOKU + "Cages show their totals."
    assert clues(read(rules, cage(ROW, 7), solution="9" * 81)) == clues(read(rules, cage(ROW, 7)))
