"""Coined names, nicknames, lists, remarks and talk. The wordings are model-written."""

import pytest

from setterkit.reading.grammar import Grammar
from setterkit.reading.grammar.matchers import POINT
from setterkit.reading.sentences import split_sentences
from tests.reading.links import SUDOKU, cage, circle, clues, dot, formulas, line, read

PURPLE, GREY = "#D23BE7", "#CFCFCF"
ROW, OTHER = "r1c1 r1c2 r1c3", "r4c4 r4c5"
GREEN = [line(ROW)]
TWO = [line(ROW), line(OTHER, PURPLE)]
CAGE = [cage(ROW, 7)]
ODD = [circle("r1c1", fill=GREY)]
WHISPER = "Neighbours on a green line differ by at least 5."
KILLER = "Cages show their totals."
WHISPERED = [f"whisper {ROW}"]


@pytest.mark.parametrize(
    ("rules", "shapes", "expected"),
    [
        (f"Ivy Lines: {WHISPER}", TWO, WHISPERED),
        (f"𝗩𝗶𝗻𝗲𝘀: {WHISPER}", TWO, WHISPERED),
        (f"IVY LINES\n{WHISPER}", TWO, WHISPERED),
        (f"Vines:\n{WHISPER}", TWO, WHISPERED),
        (f"Difference Vines: {WHISPER}", TWO, WHISPERED),
        (f"Forest Whispers: {WHISPER}", TWO, WHISPERED),
        ("Ivy lines (green): Neighbours on the line differ by at least 5.", TWO, WHISPERED),
        ("Ivy Lines: Neighbours on an Ivy line differ by at least 5. Ivy lines are green.", TWO, WHISPERED),
        ("Green lines are Ivy lines.\nIvy Lines: Neighbours on a line differ by at least 5.", TWO, WHISPERED),
        ('Neighbours on a green "Ivy" line differ by at least 5.', TWO, WHISPERED),
        ("Neighbours on the vine (green line) differ by at least 5.", TWO, WHISPERED),
        ("Green lines are called vines. Neighbours on a vine differ by at least 5.", TWO, WHISPERED),
        ("Vines are drawn as green lines. Neighbours on a vine differ by at least 5.", TWO, WHISPERED),
        ("Neighbours along green tinsel differ by at least 5.", TWO, WHISPERED),
        ("Digits separated by a red cherry sum to 7.", [dot(OTHER, "#E00")], [f"xv {OTHER} 7"]),
        (f"[Whispers] {WHISPER}", TWO, WHISPERED),
        (f"(1) **Ivy lines** {WHISPER}", TWO, WHISPERED),
        (f"<b>Rule #1:</b> {WHISPER}<br>Have fun", TWO, WHISPERED),
        (f"German Whispers (green lines, GW) → {WHISPER}", TWO, WHISPERED),
        ("Grey Pebbles: Grey circles are odd.", ODD, ["odd r1c1"]),
        ("Renban lines are purple.", TWO, [f"renban {OTHER}"]),
        (
            "killer cages, anti-king, renban (purple)",
            [*TWO, *CAGE],
            ["anti-king", f"killer {ROW} 7", f"renban {OTHER}"],
        ),
        ("Anti-king; " + WHISPER, GREEN, ["anti-king", *WHISPERED]),
    ],
)
def test_a_name_means_what_the_text_says(rules, shapes, expected):
    puzzle = read(f"{SUDOKU}\n{rules}", *shapes)
    assert (puzzle.unread, clues(puzzle)) == ((), expected)


def test_a_terse_list_says_that_all_are_given():
    terse = read("sudoku, kropki, all given", dot("r1c1 r1c2"))
    full = read(SUDOKU + "Kropki rules apply. All dots are given.", dot("r1c1 r1c2"))
    assert (terse.unread, terse.rules) == ((), full.rules)


@pytest.mark.parametrize("heading", ["Prime lines", "Prime sums", "Sum lines", "Glittering Primes"])
def test_a_rule_word_in_a_name_is_defined_by_a_formula_that_uses_it(heading):
    puzzle = read(f"{SUDOKU}\n{heading}: Digits on a green line sum to a prime.", *GREEN)
    assert formulas(puzzle) == ["all(prime(sum(values(mark))) for mark in lines())"]


def test_a_known_name_gives_way_only_to_a_formula_on_its_own_theme():
    puzzle = read(f"{SUDOKU}\nParity lines: Digits on a green line are odd.", *GREEN)
    assert [rule.type for rule in puzzle.rules if rule.type != "sudoku"] == ["formula"]
    assert read(f"{SUDOKU}\nParity lines: Digits on a parity line sum to a prime.", *GREEN).unread


@pytest.mark.parametrize(
    "heading",
    [
        *("Anti-knight killer", "Doubled cages", "Liar cages", "In the fog", "Except box 5", "Prime cages", "Top half"),
        *("Unique cages", "Scrambled cages", "Shaded cages", "Large cages", "Optional", "Hard mode", "Squishdoku"),
        *("Ivy lines", "Ivy Sudoku", "Thermo cages", "Red Pebbles", "Ivy cages (red)", "Ivy cages (odd)", "Mirror"),
    ],
)
@pytest.mark.parametrize("gap", [": ", ":\n"])
def test_a_name_that_may_change_the_rule_is_unread(heading, gap):
    assert read(f"{SUDOKU}\n{heading}{gap}{KILLER}", *CAGE).unread


@pytest.mark.parametrize(
    ("rules", "shapes"),
    [
        (f"Ivy\n{WHISPER}", GREEN),
        (f"{WHISPER}\nIvy:\nHave fun!", GREEN),
        ("Ivy: Cells a knight's move apart are different.", []),
        (f'{WHISPER} Some purple "Ivy" lines are given.', TWO),
        (f"{WHISPER} Purple lines are vines.", TWO),
        ("Neighbours on the liar (green line) differ by at least 5.", GREEN),
        (f"Oak cages: {KILLER}\nElm cages: Digits in a cage sum to 7.", CAGE),
        ("Arrows, cages, and green lines are pretty.", [*GREEN, *CAGE]),
        (f"{WHISPER[:-1]}, in the fog, and anti-king.", GREEN),
        ("Lines do not overlap.", []),
        (f"{WHISPER} There are 2 green lines.", GREEN),
        (f"{WHISPER} Some cells contain circles.", GREEN),
        (f"{WHISPER} Digits along green tinsel are odd.", GREEN),
        ("Anti-king rules apply, plus the following:", []),
        (f"Renban lines are purple. {WHISPER}\nLines do not share cells.", [*GREEN, line("r1c2 r2c2", PURPLE)]),
        (f"{WHISPER} Lines only move orthogonally.", [line("r1c1 r2c2")]),
        (f"{WHISPER} Lines do not cross.", [line("r1c1 r2c2"), line("r1c2 r2c1")]),
        (f"{KILLER} The cages must be determined by the solver.", CAGE),
        (f"{KILLER} This includes the cell itself.", CAGE),
        ("See https://example.com/ivy for the rules.", []),
        ("I hope you notice that the corners are odd.", []),
        ("Thanks to Ada for testing the odd corners.", []),
        ("Digits in the fog are not adjacent.", []),
        ("Fog digits are adjacent.", []),
        ("Thanks to Ada, corners odd for testing.", []),
        ("Bogus rule: Grey circles are odd.", ODD),
    ],
)
def test_words_that_may_be_a_rule_are_unread(rules, shapes):
    assert read(f"{SUDOKU}\n{rules}", *shapes).unread


@pytest.mark.parametrize(
    "remark",
    [
        "Lines do not branch, cross or share cells.",
        "Lines may share endpoints, but otherwise don't overlap.",
        "No two lines overlap.",
        "There is 1 green line in the grid.",
        "The colours are only used to tell the lines apart.",
        "1 is not a prime number.",
        "Green lines are straight and only run orthogonally.",
        "I really hope you have fun with this one!",
        "Many thanks to Ada and Grace Hopper for testing and feedback.",
        "Dedicated to my sister.",
        "More of my puzzles at https://example.com/ivy?page=2",
        "Please turn off the conflict checker.",
        "A calculator is not needed.",
        "Putting in a correct digit clears the fog near that cell, and maybe elsewhere too.",
    ],
)
def test_a_true_remark_and_talk_give_no_rule(remark):
    puzzle = read(f"{SUDOKU}{WHISPER} {remark}", *GREEN)
    assert (puzzle.unread, clues(puzzle)) == ((), WHISPERED)


@pytest.mark.parametrize(
    "ending", [", to be deduced.", " (which the solver must find).", ". This sum is for you to work out."]
)
def test_an_open_amount_is_for_the_solver_to_find(ending):
    puzzle = read(f"{SUDOKU}All lines have the same sum{ending}", line(ROW), line(OTHER))
    assert formulas(puzzle) == ["all_equal(sum(values(mark)) for mark in lines())"]


@pytest.mark.parametrize("text", ["Circles (all of them!) are odd.", "A ? is any digit.", "It is odd, e. g. 3."])
def test_a_stop_inside_a_sentence_does_not_end_it(text):
    assert [one.text for one in split_sentences(f"{text} Have fun.")] == [text, "Have fun."]


def test_a_phrase_heeds_a_point_only_where_it_is_made():
    grammar = Grammar("SEEN = cell seen <+wall-blocks>")
    words = grammar.vocabulary.read("cells seen")
    assert not grammar.match("SEEN", words)
    assert grammar.match("SEEN", words._replace(traces=frozenset([(-1, "+wall-blocks")]))) == [
        ((POINT, "wall-blocks"),)
    ]
