"""Marks that stand for another kind of clue, colours that the solver gives, and more. The texts are model-written."""

import pytest

import setterkit
from tests.reading.links import SUDOKU, at, cage, circle, clues, dot, formulas, line, read, small_link, text

CORNER = "r1c1 r1c2 r2c1 r2c2"
RING = circle(CORNER, 1.3, borderColor="#F067F0")
ROUND_THE_RING = "renban r1c1 r1c2 r2c2 r2c1 r1c1"
ROW = "r1c1 r1c2 r1c3"
CAGES = [cage("r1c1 r1c2"), cage("r5c4 r5c5")]
NO_REPEATS = "Digits do not repeat in cages. "
SHADING = "Shade some cells. "
ACROSS_BOXES = cage(" ".join(f"r{row}c{col}" for row in (2, 3, 4) for col in (2, 3, 4)))
PALETTE = "Colour each circle red, yellow or blue. "
COLOURS_DIFFER = "Circles that share an edge have different colours."
ECHO = "\nEcho Lines: Dots cut a line into pieces with equal totals."
THERMOMETER = [line(ROW, "#FF9000"), circle("r1c1", fill="#FF9000")]
CAPS = [circle("r1c1"), circle("r1c3")]
CIRCLES = [circle("r1c1", fill="#F98887"), circle("r1c2")]


@pytest.mark.parametrize(
    ("words", "shapes", "rules", "near_miss"),
    [
        ("Digits along a pink circle form a consecutive set.", [RING], ROUND_THE_RING, [dot(CORNER, "#F067F0")]),
        ("A pink ring holds a set of consecutive digits.", [RING], ROUND_THE_RING, [circle(CORNER, 1.3)]),
        (
            "Digits separated by a snowflake sum to 7.",
            [text("r1c1 r1c2", "❄")],
            "xv r1c1 r1c2 7",
            [text("r1c1 r1c2", "❄"), text("r5c1 r5c2", "🌸")],
        ),
        (
            "Digits joined by a dot sum to 12. Orthogonally adjacent digits never sum to 5.",
            [dot("r1c1 r1c2")],
            "all-xv-given 5; xv r1c1 r1c2 12",
            [text("r1c1 r1c2", "V")],
        ),
        (
            "Drawn in green, adjacent digits on a line differ by at least 5.",
            [line(ROW)],
            "whisper r1c1 r1c2 r1c3",
            [line(ROW, "#FF0000")],
        ),
        (
            "Adjacent digits along the jelly (green line) differ by at least 5.",
            [line(ROW)],
            "whisper r1c1 r1c2 r1c3",
            [line(ROW, "#FF0000")],
        ),
        (
            "Digits on a papaya-coloured thermometer increase from the bulb.",
            THERMOMETER,
            "thermometer r1c1 r1c2 r1c3",
            [*THERMOMETER, line("r5c1 r5c2"), circle("r5c1", fill="#67F067")],
        ),
        (
            "Digits on a line lie strictly between the digits in the circles at its ends.",
            [*CAPS, line("r1c1 r1c2", "#BAB2FC"), line("r1c2 r1c3", "#CAB2FC")],
            "between r1c1 r1c2 r1c3",
            [*CAPS, line("r1c1 r1c2", "#BAB2FC"), line("r1c2 r1c3")],
        ),
        ("Cages sum to their totals.", [cage("r1c1 r1c2", "[7]")], "killer r1c1 r1c2 7", [cage("r1c1 r1c2", "[7")]),
    ],
)
def test_rules_of_the_catalogue(words, shapes, rules, near_miss):
    puzzle = read(SUDOKU + words, *shapes)
    assert not puzzle.unread
    assert "; ".join(clues(puzzle)) == rules
    assert read(SUDOKU + words, *near_miss).unread


def test_a_line_that_turns_on_a_corner_keeps_the_cells_that_it_crosses():
    bent = "lines", line(ROW)[1] | {"wayPoints": [at("r4c1"), [2, 2], at("r4c4")]}
    puzzle = read(SUDOKU + "Adjacent digits on a green line differ by at least 5.", bent)
    assert clues(puzzle) == ["whisper r4c1 r3c2 r3c3 r4c4"]


@pytest.mark.parametrize(
    ("words", "shapes", "part", "near_miss"),
    [
        (PALETTE + COLOURS_DIFFER, CIRCLES, 'r1c1.colour == "red"', COLOURS_DIFFER),
        (PALETTE + COLOURS_DIFFER, CIRCLES, "c.colour != d.colour", "Colour each circle green or blue."),
        (
            PALETTE + "A digit in a circle appears that many times in circles of its colour.",
            CIRCLES,
            "d.digit == c.digit and d.colour == c.colour",
            PALETTE + "Circles of the same colour hold the same digit.",
        ),
        (
            NO_REPEATS + "No digit appears in two cages with the same total.",
            CAGES,
            "sum(values(mark)) != sum(values(other)) or",
            NO_REPEATS + "No digit appears in two cages with the same look.",
        ),
        (
            NO_REPEATS + "Each cage sums to one of three different totals.",
            CAGES,
            "<= 3",
            NO_REPEATS + "Each cage sums to one of three special totals.",
        ),
        (
            NO_REPEATS + "A cage's sum equals the number of cages with that sum.",
            CAGES,
            "len(",
            NO_REPEATS + "A cage's sum equals the number of cages with that product.",
        ),
        (
            NO_REPEATS + "A 2 appears in each cage total.",
            CAGES,
            "% 10 == 2",
            NO_REPEATS + "A 0 appears in each cage total.",
        ),
        (
            SHADING + "The shading is symmetric about column 5.",
            [],
            "[-c.col].shaded",
            SHADING + "The shading is symmetric about column 4.",
        ),
        (
            "The cage is a magic square. Digits may repeat in the magic square.",
            [ACROSS_BOXES],
            "magic_square(",
            "The cage is a magic square.",
        ),
        (
            "The middle digit of a line equals the digits at both ends of the line.",
            [line(ROW)],
            "ends(mark)",
            "The middle digit of a line equals the digit at an end of the line.",
        ),
        (
            "Adjacent digits on a line differ by at least 4." + ECHO,
            [line(ROW), dot("r1c1 r1c2")],
            "segments(",
            "Adjacent digits on a green line differ by at least 4." + ECHO,
        ),
        (
            "Digits do not repeat in cages. Cages without a total have the same sum.",
            CAGES,
            "all_equal(",
            "Digits do not repeat in cages. Cages with a total have the same look.",
        ),
        (
            NO_REPEATS + "A cage's product equals the number of cages with that product.",
            CAGES,
            "product(values(other))",
            NO_REPEATS + "The digits in the cages multiply to 12 together.",
        ),
        (
            "One of the four cells around a circled 3 contains a 7.",
            [circle(CORNER, 0.5, text="3")],
            "7 in digits(",
            "One of the four cells around a circled 4 contains a 7.",
        ),
    ],
)
def test_formulas(words, shapes, part, near_miss):
    assert part in "\n".join(formulas(read(SUDOKU + words, *shapes)))
    assert read(SUDOKU + near_miss, *shapes).unread


def test_the_solver_colours_the_circles():
    def verdict(palette):
        rules = f"{SUDOKU}Colour each circle {palette}. {COLOURS_DIFFER}"
        link = small_link(rules, ["1234", "3412", "2143", "4321"], *CIRCLES, circle("r1c3"))
        return setterkit.check(setterkit.read(link)).verdict

    assert verdict("red or blue") == "valid"
    assert verdict("red, green or blue") == "invalid"


def test_rims_are_not_compared_as_fillings():
    hollow = [circle("r1c1", borderColor="#FF0000"), circle("r5c5", borderColor="#0000FF")]
    assert read(SUDOKU + "Circles of the same colour hold the same digit.", *hollow).unread


def test_a_count_of_the_digits_in_each_house_takes_the_place_of_sudoku():
    puzzle = read("Almost sudoku: Each row, column and box holds exactly 7 different digits.")
    assert not puzzle.unread
    assert [rule.type for rule in puzzle.rules] == ["formula"]
    assert read("Almost sudoku: Place 1-9 once each in every row, column and box.").unread


def test_the_main_diagonals_need_no_drawing():
    assert clues(read(SUDOKU + "Digits on the main diagonals do not repeat.")) == ["diagonal down", "diagonal up"]
    assert read(SUDOKU + "Digits on the main diagonal do not repeat.").unread


def test_all_dots_may_be_given_between_shaded_cells():
    words = "White dots join consecutive digits. All white dots between shaded cells are given."
    puzzle = read(SUDOKU + SHADING + words, dot("r1c1 r1c2"))
    assert not puzzle.unread
    assert [rule.within for rule in puzzle.rules if rule.type == "all-dots-given"] == ["shaded"]


@pytest.mark.parametrize(
    ("words", "is_talk"),
    [
        ("This puzzle was first published in The Winter Annual, volume 12.", True),
        ("This puzzle appears in Anti-Knight Sudoku.", False),
        ("This puzzle appears in a mirror.", False),
    ],
)
def test_where_a_puzzle_was_published_is_no_rule(words, is_talk):
    assert bool(read(SUDOKU + words).unread) != is_talk


def test_the_solver_finds_which_digits_are_used():
    words = "Fill the grid with 4 different digits from 1-6 so that each digit appears {} times and no digit repeats"
    fitting, other = (
        setterkit.read(small_link(words.format(times) + " in a row, column or box.", ["...."] * 4)) for times in (4, 3)
    )
    assert formulas(fitting) == ["count_distinct(digits(cells)) == 4"]
    assert fitting.grid.digits == (1, 6)
    assert other.unread
