from xml.etree import ElementTree

import pytest

import setterkit
from setterkit.layers import parse_answer
from setterkit.render import svg
from setterkit.web.hints import legend, move_of, picture
from setterkit.web.jobs import HintMove
from tests.helpers import fixture

MASYU, SLITHERLINK, NURIKABE = "mashu/3/3/916", "slither/2/2/3i", "nurikabe/4/4/2m2g2k"
CROSS = "M37.12 69.12L26.88 58.88M26.88 69.12L37.12 58.88"
EMPTY = "." * 15 + "2"


def drawn(source, *moves, grounds=()):
    return list(ElementTree.fromstring(picture(setterkit.read(source), {}, moves, grounds)))


def paths(nodes, stroke):
    return [node.get("d") for node in nodes if node.get("stroke", "").upper() == stroke]


def texts(nodes):
    return [node.text for node in nodes if node.tag.endswith("text")]


@pytest.mark.parametrize("source", [fixture("kropki"), fixture("yin-yang"), setterkit.read(NURIKABE)])
def test_the_last_picture_holds_the_solution(source):
    last = picture(source, {}, list(map(move_of, setterkit.steps(source).steps)))
    solved = svg.picture(source, parse_answer(source.grid, setterkit.check(source).solution, ""))
    assert set(solved.splitlines()[1:]) <= set(last.splitlines())
    assert last.count("<text") == solved.count("<text")


@pytest.mark.parametrize(
    ("source", "layer", "word", "stroke"),
    [
        (MASYU, "loop", "line", "M32 32L96 32"),
        (SLITHERLINK, "walls", "wall", "M64 0L64 64"),
    ],
)
def test_an_edge_is_picked_out_under_its_line_and_an_empty_one_is_crossed(source, layer, word, stroke):
    moves = HintMove(layer, "r1c1-r2c1", f"no {word}", ()), HintMove(layer, "r1c1-r1c2", word, ())
    nodes = drawn(source, *moves, grounds=["r2c2"])
    assert nodes[0].text.endswith("; marked: r1c1-r1c2, r2c2")
    assert (paths(nodes, "#F0A000"), paths(nodes, "#606060")) == ([stroke], [CROSS])
    strokes = [node.get("stroke", "").upper() for node in nodes]
    assert strokes.index("#F0A000") < strokes.index("#00A000")
    assert "#E00000" not in strokes
    assert paths(drawn(source, moves[0]), "#00A000") == []


def test_struck_digits_stay_until_the_cell_is_filled():
    moves = [HintMove("digits", "r1c1", None, ("3",)), HintMove("digits", "r1c1", None, ("1",))]
    assert texts(drawn(EMPTY, *moves)) == ["2", "1", "3"]
    assert texts(drawn(EMPTY, *moves, HintMove("digits", "r1c1", "4", ()))) == ["2", "4"]


def test_the_grid_keeps_its_size_from_hint_to_hint():
    assert drawn(EMPTY, HintMove("digits", "r1c1", None, ("1", "3", "4")))[1].attrib == drawn(EMPTY)[1].attrib


def test_an_unshaded_cell_differs_from_an_open_one():
    nodes = drawn(NURIKABE, HintMove("shading", "r1c2", "U", ()), HintMove("shading", "r1c3", "S", ()))
    assert [(node.get("cx"), node.get("cy")) for node in nodes if node.tag.endswith("circle")] == [("117.12", "53.12")]


@pytest.mark.parametrize(
    ("source", "move"),
    [
        (MASYU, HintMove("loop", "r1c1-r2c2", "line", ())),
        (MASYU, HintMove("loop", "r1c1", "line", ())),
        (MASYU, HintMove("digits", "r1c1", "1", ())),
        (EMPTY, HintMove("digits", "r1c1", "x", ())),
    ],
)
def test_a_move_of_another_puzzle_is_refused(source, move):
    with pytest.raises(setterkit.InputError, match="not one for this puzzle"):
        drawn(source, move)


@pytest.mark.parametrize(
    ("source", "sign"),
    [
        ("1.....2..3.....4", "Small struck digits"),
        ("https://puzz.link/p?nurikabe/3/3/2n", "A dot"),
        ("https://puzz.link/p?slither/2/2/cg", "A cross"),
    ],
)
def test_the_legend_explains_only_the_signs_that_the_grid_can_show(source, sign):
    words = legend(setterkit.read(source).grid)
    assert (words.startswith(sign), words.count(".")) == (True, 1)
