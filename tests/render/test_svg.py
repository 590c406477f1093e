import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from setterkit.drawing import Arrow, Cage, Line, Stamp
from setterkit.grid import Cell, rectangle
from setterkit.layers import parse_answer
from setterkit.render.canvas import outline
from setterkit.render.png import picture_bytes
from setterkit.render.svg import picture
from tests.helpers import fixture, make
from tests.render.pictures import colour_at, elements, sudokupad, texts, view

WHITE, BLACK, FOG, GREEN = "#ffffff", "#000000", "#afafaf", "#00a000"
HOSTILE = [
    '"/><script>alert(1)</script>',
    "url(#paint)",
    "url(file:///picture.svg)",
    "red;background:url(x)",
    "javascript:alert(1)",
    "&amp;]]>\x00\x1b[2J\ud800",
    'M0 0L9 9" onload="x',
]
NAMES = """onload onclick href xlink:href style id class filter mask clip-path marker-end stroke fill d transform target
font-family font-weight text-anchor opacity stroke-dasharray stroke-width textColor textStroke borderColor rx"""


def answered(puzzle, **layers):
    return picture(puzzle, parse_answer(puzzle.grid, layers, "the answer"))


def patch(**fields):
    return {"center": [0.5, 0.5], "width": 1, "height": 1} | fields


def test_a_picture_has_a_title_a_role_and_a_white_ground():
    svg = picture(structs.replace(fixture("sudoku"), title="A <b> & c", author="Ann"))
    assert [node.text for node in elements(svg, "title")] == ["A <b> & c by Ann"]
    assert elements(svg, "svg")[0].get("role") == "img"
    assert colour_at(svg, -0.1, -0.1) == WHITE


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_a_strangers_text_stays_text(text):
    more = dict.fromkeys(NAMES.split(), text)
    shapes = (
        Line(points=((0, 0), (1, 1)), color=text, fill=text, more=more),
        Line(more=more),
        Arrow(points=((0, 0), (1, 1)), color=text, more=more),
        Stamp(center=(1, 1), width=1, height=1, fill=text, border="red", color=text, text=text, more=more),
        Stamp(center=(0.5, 0.5), text=text, layer="corner-marks", more={"marks": [text]}),
        Cage(cells=(Cell(1, 1),), label=text, color=text, label_color=text, more=more),
    )
    svg = picture(structs.replace(make([], 4), title=text, drawing=shapes))
    assert {node.tag.partition("}")[2] for node in elements(svg)} == {"svg", "title", "rect", "path", "text"}
    for node in elements(svg):
        assert not [name for name in node.attrib if re.search("^on|href|style|^id|class|filter|mask|clip|marker", name)]
        assert not [value for value in node.attrib.values() if re.search('url|script|[<>;:"]', value)]
    assert [one[:6] for one in texts(svg)] == [text[:6]] * 3
    assert picture_bytes(svg)


NUMBERS = st.floats(allow_nan=False, allow_infinity=False) | st.integers(-3, 9)
POINTS = st.tuples(NUMBERS, NUMBERS)
MORE = st.dictionaries(
    st.sampled_from([*NAMES.split(), "borderSize", "headStyle", "headAngle", "marks", "cageValue"]),
    st.none() | NUMBERS | st.text(max_size=5) | st.lists(st.integers(), max_size=2) | st.just("fill"),
    max_size=4,
)
STROKE = {"points": st.lists(POINTS, max_size=3).map(tuple), "thickness": st.none() | NUMBERS, "more": MORE}
SIZES = dict.fromkeys(["width", "height", "angle", "font_size", "thickness"], st.none() | NUMBERS)
SHAPES = (
    st.builds(Line, **STROKE)
    | st.builds(Arrow, head=st.none() | NUMBERS, **STROKE)
    | st.builds(Stamp, center=POINTS, text=st.text(max_size=4), fill=st.just("red"), more=MORE, **SIZES)
    | st.builds(Cage, cells=st.lists(st.builds(Cell, st.integers(-1, 5), st.integers(-1, 5))).map(tuple), more=MORE)
)


@given(st.lists(SHAPES, max_size=6), st.booleans())
def test_any_shapes_give_a_picture_of_bounded_size(shapes, has_fog):
    extras = {"sudokupad": {"foglight": []}} if has_fog else {}
    svg = picture(structs.replace(make([], 4), drawing=tuple(shapes), extras=extras))
    assert all(4 * 64 < side < 30 * 64 for side in view(svg)[2:])


def test_outlines_go_round_corners_and_inner_holes():
    assert outline([Cell(1, 1), Cell(2, 1), Cell(2, 2)], 0.125) == "M8 8L56 8L56 72L120 72L120 120L8 120Z"
    assert outline(set(rectangle(Cell(1, 1), Cell(3, 3))) - {Cell(2, 2)}).count("Z") == 2
    assert outline([Cell(1, 1), Cell(2, 2)]).count("Z") == 2


def test_boxes_are_outlined_only_where_a_rule_or_the_link_has_them():
    beside_the_line = (0.5, 2.015)
    assert colour_at(picture(make(["sudoku"], 4)), *beside_the_line) == BLACK
    assert colour_at(picture(make(["latin"], 4)), *beside_the_line) == WHITE
    assert colour_at(picture(sudokupad()), *beside_the_line) == WHITE
    assert colour_at(picture(sudokupad(regions=[[[0, 0], [0, 1]]])), *beside_the_line) == BLACK


@pytest.mark.parametrize(
    ("fill", "seen"),
    [
        ("#FF0000", "#ff7f7f"),
        ("#FF0000FF", "#ff0000"),
        ("#CFCFCF", "#cfcfcf"),
        ("color-mix(in oklab, #000000ff 1%, #ff0000ff 99%)", "#ff7f7f"),
    ],
)
def test_fills_are_paled_as_in_sudokupad(fill, seen):
    assert colour_at(picture(sudokupad(underlays=[patch(backgroundColor=fill)])), 0.5, 0.5) == seen


def test_layers_are_stacked_as_in_sudokupad():
    line = {"wayPoints": [[0.5, 0.5], [0.5, 3.5]], "color": "#0000FF", "thickness": 9}
    black, over = patch(backgroundColor="#000000"), patch(center=[0.5, 1.5], backgroundColor="#000000")
    svg = picture(sudokupad(lines=[line], underlays=[black], overlays=[over]))
    assert [colour_at(svg, 0.5, col) for col in (0.5, 1.5)] == ["#0000ff", BLACK]
    assert colour_at(picture(sudokupad(lines=[line | {"target": "background"}], underlays=[black])), 0.5, 0.5) == BLACK


def test_a_path_keeps_its_place_on_a_board_with_a_margin():
    regions = [[[row, col] for col in range(1, 5)] for row in range(1, 5)]
    svg = picture(sudokupad(6, regions=regions, lines=[{"d": "M96 96L100 96", "color": "#000", "thickness": 9}]))
    assert view(svg) == [-72, -72, 400, 400]
    assert colour_at(svg, 0.5, 0.5) == BLACK


def test_outside_clues_are_in_view():
    left, top, _, _ = view(picture(sudokupad(overlays=[patch(center=[-1.5, -0.5], text="123", fontSize=30)])))
    assert left < -32 - 25
    assert top < -96 - 10


def test_cages_show_their_labels_unless_hidden():
    cages = [{"cells": [[0, 0]], "value": 7}, {"cells": [[1, 0]], "cageValue": "r2c1=8"}]
    assert texts(picture(sudokupad(cages=[*cages, {"cells": [[2, 0]], "value": 9, "hidden": True}]))) == ["7", "8"]


def test_pencil_marks_letters_and_emoji():
    cells = [[{"centremarks": [1, 2]}, {"pencilMarks": ["", 3]}], [{"value": "A"}, {"value": "🐸"}]]
    svg = picture(sudokupad(cells=cells))
    assert sorted(texts(svg)) == ["12", "3", "A", "🐸"]
    assert next(float(node.get("x")) for node in elements(svg, "text") if node.text == "3") > 96


@pytest.mark.parametrize(
    "light",
    [
        {"foglight": [[0, 0]]},
        {"cages": [{"cells": [[0, 0]], "value": "FOGLIGHT"}]},
        {"cages": [{"value": "foglight: r1c1"}]},
    ],
)
def test_fog_hides_clues_until_there_is_an_answer(light):
    cells = [[{"value": 1}, {}, {}], [{}, {}, {}], [{}, {}, {"value": 2}]]
    puzzle = sudokupad(cells=cells, overlays=[patch(center=[1.5, 1.5], text="secret")], **light)
    assert texts(picture(puzzle)) == ["1"]
    assert [colour_at(picture(puzzle), at, at) for at in (0.1, 1.5)] == [WHITE, FOG]
    assert sorted(texts(picture(puzzle, {}))) == ["1", "2", "secret"]


def test_fog_covers_part_of_a_line_but_not_what_the_app_draws_above_it():
    line = {"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#000", "thickness": 9}
    svg = picture(sudokupad(foglight=[[0, 0]], lines=[line]))
    assert [colour_at(svg, 0.5, col) for col in (0.5, 1.5)] == [BLACK, FOG]
    assert colour_at(picture(sudokupad(foglight=[], lines=[line | {"target": "cell-grids"}])), 0.5, 1.5) == BLACK


@pytest.mark.parametrize("data", ["M10 10L400 10", "m10 10h390", "M1e1 10A0 0 0 0 0 400 10"])
def test_the_picture_has_room_for_a_path_in_any_notation(data):
    svg = picture(sudokupad(lines=[{"d": data, "color": "#000", "thickness": 9}]))
    assert colour_at(svg, 10 / 64, 6) == BLACK


@pytest.mark.parametrize("data", ["M96 96L97 96", "m96 96h1", "M96 96L97 96L"])
def test_a_path_that_waits_for_light_in_another_cell_is_not_spoiled(data):
    line = {"d": data, "transform": "translate(-64 -64)", "mask": "url(#fog-mask-fog)"}
    puzzle = sudokupad(foglight=[[0, 0]], lines=[line | {"color": "#000", "thickness": 9}])
    assert [colour_at(picture(puzzle, answer), 0.5, 0.5) for answer in (None, {})] == [WHITE, BLACK]


def test_givens_are_black_and_an_answer_that_contradicts_one_replaces_it():
    puzzle = make(["latin"], 2, givens={"digits": ["12", ".."]})
    found = [(node.text, node.get("fill")) for node in elements(answered(puzzle, digits=["11", "2."]), "text")]
    assert found == [("1", BLACK), ("1", "#1d6ae5"), ("2", "#1d6ae5")]


def test_marked_cells_are_red_and_named():
    svg = picture(make(["latin"], 2), marked=[Cell(2, 1)])
    assert [colour_at(svg, row, 0.5) for row in (0.5, 1.5)] == [WHITE, "#f9cccc"]
    assert elements(svg, "title")[0].text.endswith("marked: r2c1")


def test_holes_shading_and_stones():
    grid = {"rows": 1, "cols": 3, "shading": True, "holes": ["r1c3"]}
    blocks, stones = (answered(make(rules, grid=grid), shading=["SU."]) for rules in (["no-touch"], ["yin-yang"]))
    assert [colour_at(blocks, 0.1, col) for col in (0.1, 1.1, 2.1)] == ["#444444", WHITE, "#303030"]
    assert [colour_at(stones, at, at) for at in (0.1, 0.5)] == [WHITE, "#555555"]


def test_loops_cross_edges_and_walls_follow_them():
    def with_layer(kind):
        return make([], grid={"rows": 2, "cols": 2, "layers": [{"name": kind, "kind": kind}]})

    loop = answered(with_layer("loop"), loop=["F7", "LJ"])
    walls = answered(with_layer("walls"), walls=["+-+ +", "| |  ", "+-+ +", "     ", "+ + +"])
    assert [colour_at(loop, *at) for at in ((0.5, 1), (1, 1.5), (0.75, 0.75))] == [GREEN, GREEN, WHITE]
    assert [colour_at(walls, *at) for at in ((0.2, 1), (0.5, 0.5), (1.5, 1.04))] == [GREEN, WHITE, WHITE]
