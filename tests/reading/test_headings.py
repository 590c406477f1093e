"""Headings, symbols, small talk and code lines: none of them hides a rule. The wordings are model-written."""

import pytest

from tests.reading.links import SUDOKU, cage, circle, clues, dot, line, read, square, text

PURPLE, GREY = "#D23BE7", "#CFCFCF"
ROW = "r1c1 r1c2 r1c3"
GREEN_AND_PURPLE = [line(ROW), line("r4c4 r4c5", PURPLE)]
DOTS = [dot("r1c1 r1c2"), dot("r5c5 r5c6", "#000")]
THERMO = [circle("r1c1", fill=GREY), line("r1c1 r1c3", GREY, 12)]
ODD = [circle("r1c1", fill=GREY)]
WHISPER = "Neighbours on a green line differ by at least 5."
KNIGHT = "Cells a knight's move apart are different."


@pytest.mark.parametrize(
    "heading",
    [
        *("Rules: ", "Rules:\n", "RULES\n", "How to play:\n", "Instructions - ", "== Puzzle rules ==\n", "✨ Note: "),
        *("Rule 1: ", "1: ", "① ", "The rules are as follows:\n", "Additional rules:\n", "Also:\n", "Fog of war: "),
        *("♞ ", "🔵 ", "Knight's move: ", "Knight's move:\n"),
    ],
)
def test_an_idle_heading_changes_nothing(heading):
    puzzle = read(f"{SUDOKU}\n{heading}{KNIGHT}")
    assert (puzzle.unread, clues(puzzle)) == ((), ["anti-knight"])


@pytest.mark.parametrize(
    ("rules", "shapes", "expected"),
    [
        (f"German Whispers: {WHISPER} The purple line is only decoration.", GREEN_AND_PURPLE, [f"whisper {ROW}"]),
        (f"German Whispers\n{WHISPER}", GREEN_AND_PURPLE, [f"whisper {ROW}"]),
        (f"Whisper lines apply.\n\n{WHISPER}", GREEN_AND_PURPLE, [f"whisper {ROW}"]),
        (f"[Whispers]\n{WHISPER}", GREEN_AND_PURPLE, [f"whisper {ROW}"]),
        (f"**Whispers:**\n\nLines may cross.\n{WHISPER}", GREEN_AND_PURPLE, [f"whisper {ROW}"]),
        ("Renban: Green lines hold consecutive digits in any order.", GREEN_AND_PURPLE, [f"renban {ROW}"]),
        (f"Rules: Anti-knight\n{WHISPER}", [line(ROW)], ["anti-knight", f"whisper {ROW}"]),
        ("Green lines: Renban", GREEN_AND_PURPLE, [f"renban {ROW}"]),
        ("Green = Renban - this line holds a set of consecutive digits.", GREEN_AND_PURPLE, [f"renban {ROW}"]),
        (f"Renban\n{WHISPER}", GREEN_AND_PURPLE, ["renban r4c4 r4c5", f"whisper {ROW}"]),
        (f"🟢 {WHISPER}", GREEN_AND_PURPLE, [f"whisper {ROW}"]),
        ("White dot: Digits joined by a dot differ by 3.", DOTS, ["white-dot r1c1 r1c2 3"]),
        ("Red dots: Digits joined by a dot sum to 7.", [*DOTS, dot("r9c1 r9c2", "#E00")], ["xv r9c1 r9c2 7"]),
        ("Kropki: White dots join consecutive digits.", DOTS, ["black-dot r5c5 r5c6", "white-dot r1c1 r1c2"]),
        ("Ratio pairs: Digits joined by a black dot are in a 1:2 ratio.", DOTS, ["black-dot r5c5 r5c6"]),
        ("Odd circles: Grey circles are odd.", ODD, ["odd r1c1"]),
        ("Killer: Cages show their totals.", [cage(ROW, 7)], [f"killer {ROW} 7"]),
        ("Diagonal: Digits do not repeat on the negative diagonal.", [], ["diagonal down"]),
        ("Anti-king sudoku: Normal sudoku rules apply.", [], ["anti-king"]),
        ("SudokuX: Normal sudoku rules apply.", [], ["diagonal down", "diagonal up"]),
        ("Thermo Sudoku:\nNormal sudoku rules apply.", THERMO, [f"thermometer {ROW}"]),
        (
            "Thermo\nAdjacent digits on a thermo differ by at least 2.",
            THERMO,
            [f"thermometer {ROW}", f"whisper {ROW} 2"],
        ),
    ],
)
def test_a_heading_gives_or_narrows_its_rule(rules, shapes, expected):
    puzzle = read(f"{SUDOKU}\n{rules}", *shapes)
    assert (puzzle.unread, clues(puzzle)) == ((), expected)


@pytest.mark.parametrize(
    "heading",
    [
        *("Diagonal Sudoku", "Knight's Move Sudoku", "Argyle", "Miracle", "Killer Sudoku", "Prime corners", "X"),
        *("Consecutive", "Queens", "Green lines", "Even", "5", "♞", "Hyper", "Irregular kings"),
    ],
)
@pytest.mark.parametrize("gap", [": ", ":\n", " - ", "\n"])
def test_a_heading_that_may_be_a_rule_is_unread(heading, gap):
    assert read(heading + gap + SUDOKU).unread


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        (f"Renban: {WHISPER}", GREEN_AND_PURPLE),
        (f"Purple lines: {WHISPER}", GREEN_AND_PURPLE),
        (f"Green lines: {KNIGHT}", [line(ROW)]),
        (f"Anti-king: {KNIGHT}", []),
        ("Green: Cages show their totals.", [cage(ROW, 7)]),
        ("Even: Grey circles are odd.", ODD),
        ("Thermo: Adjacent digits on a thermo differ by at least 2.", THERMO),
        ("Sandwich: Outside clues sum the first X digits, where X is the first digit.", [text("r0c2", 12)]),
        ("Sandwich rules apply. Outside clues sum the first X digits, where X is the first digit.", [text("r0c2", 12)]),
        ("Odd cages: Cages show their totals. Grey circles are odd.", [cage("r5c5 r5c6", 7), *ODD]),
        ("Consecutive Sudoku: White dots join consecutive digits.", DOTS),
        ("X:\nHave fun!", []),
        ("Other rules apply.", []),
        ("Extra rules:", []),
        ("🟢 Adjacent digits on a line differ by at least 5.", GREEN_AND_PURPLE),
        ("🚫♞", []),
        ("Have fun (♞).", []),
        ("Cages show their totals ½", [cage(ROW, 7)]),
        (f"Under the fog, {KNIGHT}", []),
        (f"In the fog: {KNIGHT}", []),
        (f"In the fog:\n{KNIGHT}", []),
        ("Cells a knight's move apart are different (in the fog).", []),
        ("Grey circles are odd (1/3/5).", ODD),
        ("Cells a king's move apart are different (up, down, left or right).", []),
        ("Grey lines are palindromes (in any order).", [line(ROW, GREY)]),
        ("The grey areas are clones, in any order.", [square(cell, 1) for cell in ("r1c1", "r1c2", "r5c5", "r5c6")]),
        ("Cages show their totals. Values may repeat in a cage.", [cage(ROW, 7)]),
        ("Shade some cells. No 2x2 area may be a checkerboard.", []),
        ("Adjacent digits on a line differ by at least 5. The purple line is only decoration.", GREEN_AND_PURPLE),
        ("Happy birthday, windoku!", []),
        ("Solution code: Row 1; the corners are odd.", []),
        ("Solution code: Row 1 (anti-knight).", []),
        ("Solution code:\nThe corners are odd.", []),
        ("Solution code: Row 1. r1c1 is 5.", []),
        ("Solution code: Row 1, no 3 in a corner", []),
        ("Solution code: Row 1; 3 in r1c1", []),
        (f"In the fog\n{KNIGHT}", []),
        ("Cages show their totals (e.g. 2*3).", [cage(ROW, 7)]),
        ("Digits on the green lines together sum to 20.", [line(ROW), line("r5c5 r5c6")]),
        ("Digits on the green lines sum to 20 in total.", [line(ROW), line("r5c5 r5c6")]),
        ("Solution code: Row 1. No 5 in row 2.", []),
    ],
)
def test_words_beside_a_rule_are_not_passed_over(rules, shapes):
    assert read(f"{SUDOKU}\n{rules}", *shapes).unread


def test_a_number_in_a_heading_is_that_of_its_rule():
    rules = SUDOKU + "Yin-Yang rules apply.\n{} on a side: All cells containing the digit 7 have the same shade."
    assert read(rules.format(7)).unread == ()
    assert read(rules.format(3)).unread


def test_a_sudoku_heading_does_not_let_the_boxes_go():
    assert read("Sudoku: Digits do not repeat in a row or column.").unread
    assert not read("Sudoku: Digits do not repeat in a row, column or box.").unread


@pytest.mark.parametrize(
    ("written", "instruction"),
    [
        ("\n- Row 1\n- Row 2", "Row 1, Row 2"),
        (" Row 1. Then the last column.\nHave fun!", "Row 1. Then the last column."),
        (" How many cells are shaded in each row?", "How many cells are shaded in each row?"),
        (
            " Row 3, with no spaces (digits are read from the left).",
            "Row 3, with no spaces (digits are read from the left).",
        ),
    ],
)
def test_an_instruction_is_kept_whole(written, instruction):
    puzzle = read(f"{SUDOKU}\nSolution code:{written}")
    assert (puzzle.unread, puzzle.solution_code.instruction) == ((), instruction)


@pytest.mark.parametrize(
    "opening",
    ["Overview:", "Mini Sudoku:", "Rules and notes:", "Your task:", "How it works:", "What to do:", "Hi everyone!"],
)
def test_an_everyday_opening_states_no_rule(opening):
    assert read(f"{opening} {SUDOKU}").unread == ()
