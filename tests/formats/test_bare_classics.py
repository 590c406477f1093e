"""The short way to read a classic gives what the long way does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import setterkit
from setterkit.formats.bare_classics import bare_classic, is_bare_classic
from tests.helpers import read_noting

CLASSIC = "62.37......56.2.............83..5...5.4.........7....37...14.5.......9..89...3..2"
FROM_ZERO = "".join(str((col + 3 * row + row // 3) % 9) for row in range(9) for col in range(9))


@given(st.sampled_from(["123456789...", "1234567890000", "12345678000", "2.", "20"]), st.randoms(), st.booleans())
def test_the_reader_of_text_grids_agrees(signs, random, ends_line):
    text = "".join(random.choices(signs, k=81)) + ("\r\n" if ends_line else "")
    if is_bare_classic(text):
        assert read_noting(f" {text}") == (bare_classic(text), [])


@pytest.mark.parametrize("text", [CLASSIC, CLASSIC.replace(".", "0"), f"{CLASSIC}\n"])
def test_a_usual_line_takes_the_short_way(text):
    assert is_bare_classic(text)
    assert bare_classic(text) == setterkit.read(f" {text}")


@pytest.mark.parametrize(
    "text", [FROM_ZERO, CLASSIC.replace(".", "0", 1), "." * 81, "01" * 40 + "0", CLASSIC[1:], f"{CLASSIC} Anti-knight"]
)
def test_a_line_that_may_mean_more_takes_the_long_way(text):
    assert not is_bare_classic(text)


def test_a_kind_is_heeded():
    assert [rule.type for rule in setterkit.read(CLASSIC, kind="latin").rules] == ["latin"]
