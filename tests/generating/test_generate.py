import json
import os
import subprocess
import sys

import pytest

import setterkit
from setterkit.rules import count_by_type
from setterkit.tasks import generating
from tests.helpers import run


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("kind", "size"), [("yin-yang", 8), ("binary", 8), ("sudoku", 9), ("kropki", 6), ("five-on-a-side", 6)]
)
def test_a_puzzle_is_unique_and_as_hard_as_asked(kind, size, difficulty):
    puzzle = setterkit.generate(kind, size, difficulty, 1)
    report = setterkit.check(setterkit.read(setterkit.write(puzzle, "json")), rate=True)
    assert (report.verdict, report.difficulty, report.solution) == ("valid", difficulty, puzzle.solution)
    assert (puzzle.grid.rows, puzzle.grid.cols) == (size, size)


def test_five_on_a_side_has_its_rules_and_survives_a_link():
    puzzle = setterkit.generate("five-on-a-side", 6, "medium", 2)
    kinds = {"sudoku", "yin-yang", "all-dots-given", "distinct-shaded-sums", "same-shade", "white-dot", "black-dot"}
    assert set(count_by_type(puzzle.rules)) == kinds
    assert "shading" not in puzzle.givens
    link = setterkit.write(puzzle, "sudokupad", solution=False)
    assert setterkit.check(setterkit.read(link)).solution == puzzle.solution


def test_a_seed_gives_the_same_puzzle_in_every_process():
    requests = [("yin-yang", 6, "hard"), ("binary", 6, "medium"), ("kropki", 5, "hard"), ("five-on-a-side", 6, "easy")]
    program = f"import setterkit as s\nfor one in {requests}: print(s.write(s.generate(*one, 7), 'json'))"
    here = "".join(setterkit.write(setterkit.generate(*one, 7), "json") + "\n" for one in requests)
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    assert (
        subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True).stdout == here
    )


def test_seeds_differ():
    puzzles = [setterkit.generate("yin-yang", 8, "easy", seed) for seed in (7, -7, 8, None, None)]
    assert len({puzzle.solution["shading"] for puzzle in puzzles}) == 5


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["yinyang"], 'did you mean "yin-yang"'),
        (["binary", 7], "an even number from 4 to 30, not 7"),
        (["sudoku", 7], "4, 6, 8, 9, 10, 12, 14, 15 or 16, not 7"),
        (["sudoku", 9.0], "not 9.0"),
        (["yin-yang", 0], "from 3 to 30, not 0"),
        (["sudoku", 9, "beyond"], "easy, medium or hard"),
        (["sudoku", 9, "easy", "seven"], "a whole number"),
    ],
)
def test_bad_requests(arguments, words):
    with pytest.raises(setterkit.InputError, match=words):
        setterkit.generate(*arguments)


def test_a_request_that_cannot_be_met_says_so(monkeypatch):
    monkeypatch.setattr(generating, "MOST_DRAFTS", 5)
    with pytest.raises(setterkit.PuzzleError, match="no hard 4x4 sudoku puzzle was found in 5 tries"):
        setterkit.generate("sudoku", 4, "hard", 1)
    late = run("generate", "sudoku", "--timeout", 0)
    assert (late.exit_code, late.stdout) == (3, "")
    assert "found in 0 seconds" in late.stderr


def test_progress_rises_within_each_draft():
    heard = []
    generating.generate("yin-yang", 6, "hard", 1, 60, lambda *progress: heard.append(progress))
    assert heard == sorted(heard)
    assert 0.5 < heard[-1][1] <= 1


def test_count_takes_the_following_seeds():
    options = ["generate", "binary", "--size", 6, "--difficulty", "easy"]
    many = run(*options, "--seed", 7, "--count", 3).stdout.splitlines()
    assert [json.loads(line) for line in many] == [
        json.loads(run(*options, "--seed", seed).stdout) for seed in (7, 8, 9)
    ]


def test_the_command_names_the_seed_that_it_chose():
    options = ["generate", "yin-yang", "--size", 6, "--to", "puzzlink", "--no-solution"]
    first = run(*options)
    assert first.stdout.startswith("https://puzz.link/p?yinyang/6/6/")
    assert run(*options, *first.stderr.split()[1:3]).stdout == first.stdout


def test_an_unknown_format_is_refused_before_any_work():
    result = run("generate", "sudoku", "--to", "sudokupd", "--timeout", 0)
    assert result.exit_code == 2
    assert 'did you mean "sudokupad"' in result.stderr
