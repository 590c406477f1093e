import pytest

import setterkit
from setterkit.web.puzzle_versions import likeness_of
from tests.web.puzzles import link

LINE = {"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#CFCFCF", "thickness": 10}


@pytest.mark.parametrize(
    ("source", "is_version"),
    [
        (link("Other words.", "Moon"), True),
        (link("", "MOON v2"), True),
        (link("", "Moon (fixed)", givens="1.3.\n3..2\n.1.3\n4..."), True),
        (link("", "Moon 2"), False),
        (link("", "Sun"), False),
        (link("", "Moon", givens="1.3.\n.4.2\n2.4.\n...1"), False),
        (link("", "Moon", lines=[LINE]), False),
        (link("", metadata={"title": "Moon", "author": "Someone else"}), False),
    ],
    ids=["reworded", "numbered", "one-given-less", "sequel", "title", "givens", "new-kind-of-mark", "author"],
)
def test_a_new_version_is_told_from_another_puzzle(source, is_version):
    earlier = likeness_of(setterkit.read(link("", "Moon")))
    assert likeness_of(setterkit.read(source)).is_version_of(earlier) == is_version
