"""Whatever happens to a real input, the outcome is a result or a PuzzleError."""

import json
import os
from random import Random

import pytest

import setterkit
from setterkit.cli.printing import report_lines
from setterkit.formats import WRITTEN, lzstring
from tests.helpers import FIXTURE_NAMES, fixture, read_noting, write_noting

ROUNDS = 1500 if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else 60
CHARACTERS = "0179az.-/+%{}[]\"',:; \n\t\0é²٣😀\ud800"
VALUES = [None, True, -1, 0, 2, 0.5, 10**30, 1e300, "", "x", "r0c0", "r1c1", "\ud800", [], [[]], [1, 2], {}, {"a": 1}]


def written(name, format):
    return write_noting(fixture(name), format, lossy=True)[0]


def with_typos(text, random):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(["", *CHARACTERS]) + text[start + random.choice([0, 1, 1, 5, 9999]) :]
    return text


def with_other_value(value, random):
    if not value or not isinstance(value, list | dict) or random.random() < 0.1:
        return random.choice(VALUES)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    copy[key] = with_other_value(copy[key], random)
    return copy


def is_used(text, random):
    """Say whether the text could be read, checked and written. Any error but a PuzzleError is raised."""
    try:
        puzzle, _ = read_noting(text)
        assert list(report_lines(puzzle, setterkit.check(puzzle, timeout=0.02)))
        write_noting(puzzle, random.choice(WRITTEN), lossy=True)
    except setterkit.PuzzleError:
        return False
    return True


@pytest.mark.parametrize("format", ["json", "sudokupad", "puzzlink", "pzprv3", "text"])
def test_typos(format):
    random = Random(format)
    texts = [written(name, format) for name in ("sudoku", "yin-yang", "kropki")]
    assert not all([is_used(with_typos(random.choice(texts), random), random) for _ in range(ROUNDS)])  # noqa: C419


@pytest.mark.parametrize("format", ["json", "sudokupad"])
def test_wrong_values(format):
    random, prefix = Random(format), "https://sudokupad.app/scl"
    texts = [written(name, format) for name in FIXTURE_NAMES]
    documents = [json.loads(text if format == "json" else lzstring.decompress(text[len(prefix) :])) for text in texts]
    damaged = [json.dumps(with_other_value(random.choice(documents), random)) for _ in range(ROUNDS)]
    outcomes = {is_used(text if format == "json" else prefix + lzstring.compress(text), random) for text in damaged}
    assert outcomes == {True, False}


def test_typos_in_answers_and_instructions():
    random, puzzle, refusals = Random(0), fixture("five-on-a-side"), 0
    answer = "\n".join(row for rows in puzzle.solution.values() for row in rows)
    for use, text in ((setterkit.verify, answer), (setterkit.solution_code, puzzle.solution_code.instruction)) * ROUNDS:
        try:
            use(puzzle, with_typos(text, random))
        except setterkit.PuzzleError:
            refusals += 1
    assert 0 < refusals < 2 * ROUNDS
