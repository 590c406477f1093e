"""What is peculiar to the loop genres: their flags, older files, and setters' drawings."""

import pytest

import setterkit
from setterkit.solver import search
from tests.genres.test_each_genre import link_of
from tests.helpers import all_solutions, run
from tests.reading.test_pencil import read, text_at, wall


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("koburin/omb/2/1/6", "pzprv3/koburin/1/2/o/m/b/1 ./. ./0/"),
        ("country/2/1/g2g", "pzprv3.2/country/1/2//1/2 ./0/0 0"),
        ("country/e/2/1/g0g", "pzprv3.2/country/1/2/country_empty/1/0 ./0/0 0"),
        ("moonsun/2/1/gf", "pzprv3.2/moonsun/1/2/1/1 2/0/0 0"),
        ("castle/3/1/241a10.", "pzprv3/castle/1/3/4,1,2 0,-1,0 0,-,1/0 0"),
        ("midloop/f/2/1/g1f", "pzprv3/midloop/1/2/f/.22/0"),
    ],
)
def test_a_file_holds_the_flags_and_clues(query, lines):
    puzzle = setterkit.read(lines)
    assert "/".join(map(str.strip, setterkit.write(puzzle, "pzprv3").splitlines())) == lines.rstrip("/")
    assert setterkit.read(query).rules == puzzle.rules


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("pzprv3/country/1/2/2/0 1/2 ./0/0 1", "country/2/1/g2g"),
        ("pzprv3.1/country/1/2/country_empty/2/0 1/2 ./0/0 0", "country/e/2/1/g2g"),
        ("pzprv3.1/moonsun/1/2/2/0 1/1 2/0/0 0", "moonsun/2/1/gf"),
        ("pzprv3/castle/1/2/4,1,6 ./0", "castle/2/1/241a"),
        ("yajirin-regions/2/1/gh", "yajilin-regions/2/1/gh"),
    ],
)
def test_older_files_ticks_and_rooms_without_numbers(text, query):
    assert link_of(setterkit.read(text)) == query


@pytest.mark.parametrize(
    ("query", "count"),
    [("country/2/2/000", 1), ("country/3/2/a0h", 2), ("country/e/3/2/a0h", 3), ("midloop/3/2/lfg", 3)],
    ids=["0 is no count", "every room", "rooms may be missed", "a dot on a corner is none"],
)
def test_edge_cases_follow_pzprjs(query, count):
    assert len(list(all_solutions(setterkit.read(query)))) == count


def fill(row, col, colour):
    return "underlays", {"center": [row - 0.5, col - 0.5], "width": 1, "height": 1, "backgroundColor": colour}


def test_a_castle_wall_may_be_drawn_with_filled_and_framed_cells():
    frame = wall([1, 1], [1, 2], [2, 2], [2, 1], [1, 1])
    black = fill(1, 4, "#000000"), text_at(0.5, 3.5, "0↓", color="#FFFFFF")
    puzzle = read("Standard Castle Wall rules apply.", frame, *black, fill(4, 1, "#CCCCCC"))
    assert (puzzle.unread, link_of(puzzle)) == ((), "castle/4/4/c220a10.f00.c")


def test_a_castle_wall_number_with_no_frame_or_fill_is_not_guessed():
    assert read("Standard Castle Wall rules apply.", text_at(1.5, 1.5, "1↓")).unread


def test_a_question_mark_in_a_koburin_is_out_of_play():
    puzzle = read("Standard Koburin rules apply.", text_at(1.5, 1.5, "?"), text_at(3.5, 1.5, 1))
    assert (puzzle.unread, list(map(str, puzzle.grid.holes))) == ((), ["r2c2", "r4c2"])


def test_the_terminal_shows_the_colour_of_a_castle_wall_clue():
    shown = run("check", "castle/4/4/c220a14.g02.b").stdout
    assert [sign in shown for sign in ("■0↓", "□?→", "▒?↓")] == [True] * 3


@pytest.mark.parametrize(("across", "down"), [("3223", "3102"), ("3003", "3003")])
def test_the_bound_on_missed_cells_rejects_no_solution(across, down, monkeypatch):
    puzzle = setterkit.read(
        "castle/5/5/00." + "".join([*(f"02{one}" for one in down), *(f"04{one}d" for one in across)])
    )
    plain = len(list(all_solutions(puzzle)))
    monkeypatch.setattr(search, "EASY_CONFLICTS", 0)
    assert len(list(all_solutions(puzzle))) == plain > 0
