"""Hand-written JSON that says what a genre says in other words."""

import json

import pytest

import setterkit
from tests.helpers import write_noting

YIN_YANG = [{"type": kind, "of": shade} for kind in ("connected", "no-2x2") for shade in ("shaded", "unshaded")]
NURIKABE = "nurikabe/4/4/2m2g2k"


def edited(body, without="", extra=(), **grid):
    document = json.loads(setterkit.write(setterkit.read(body), "json"))
    document["rules"] = [*extra, *(rule for rule in document["rules"] if rule["type"] != without)]
    document["grid"] |= grid
    return setterkit.read(json.dumps(document))


@pytest.mark.parametrize(
    ("body", "edit"),
    [
        ("cave/3/3/2n", {"without": "some-shaded"}),
        ("hitori/3/3/112321233", {"without": "some-shaded"}),
        (NURIKABE, {"extra": [{"type": "some-shaded"}]}),
        ("fillomino/3/3/3m2", {"digits": [1, 99]}),
        ("ripple/3/3/l0201m2", {"digits": [1, 12]}),
        ("sudoku/4/4/1j2j3j4", {"extra": [{"type": "latin"}]}),
        ("yinyang/3/3/916", {"without": "yin-yang", "extra": YIN_YANG}),
    ],
)
def test_what_changes_no_solution_converts(body, edit):
    assert setterkit.write(edited(body, **edit), "puzzlink") == setterkit.write(setterkit.read(body), "puzzlink")


def test_needless_regions_are_dropped_with_a_warning():
    link, notes = write_noting(edited(NURIKABE, regions=["aabb"] * 4), "puzzlink")
    assert (link.partition("?")[2], "the regions, which no rule uses" in str(notes)) == (NURIKABE, True)


@pytest.mark.parametrize(
    ("body", "edit", "message"),
    [
        ("cave/3/3/5n", {"without": "some-shaded"}, "At least one cell is shaded"),
        ("nurikabe/2/1/2g", {"extra": [{"type": "some-shaded"}]}, "the rule some-shaded"),
        ("fillomino/3/3/3m2", {"digits": [1, 5]}, "digits, in the genre fillomino, which here has 1 to 9"),
        (NURIKABE, {"without": "all-islands-given"}, r"hold: a nurikabe puzzle without .* \(all-islands-given\)\n"),
        ("yinyang/3/3/916", {"without": "yin-yang", "extra": YIN_YANG[:3]}, "the rule connected"),
    ],
)
def test_a_real_difference_is_refused_and_named(body, edit, message):
    with pytest.raises(setterkit.LossError, match=message):
        setterkit.write(edited(body, **edit), "puzzlink")
