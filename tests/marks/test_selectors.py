"""What each selector picks, and what a formula can learn of a label."""

from math import cos, inf, pi, sin

import pytest
from msgspec import structs

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.drawing import Cage
from setterkit.formats.rules_file import with_formulas
from setterkit.formats.rules_file.skeletons import skeleton
from setterkit.grid import Cell
from setterkit.language.building import statements_of
from setterkit.language.notation import formula_text
from setterkit.marks.mark import DIRECTIONS
from setterkit.marks.selectors import selected
from setterkit.reading.formula_marks import surroundings_of
from setterkit.reading.unexplained import unexplained_marks
from setterkit.rules.formula import Formula
from tests.formats.test_rules_file import rules_file
from tests.language.test_formulas import NINE
from tests.reading.links import BOXES, SUDOKU, cage, circle, line, link, read, small_link, text
from tests.reading.test_decoration import decoration

BROWN = "#8B4513"


def stroke(points, color=BROWN, thickness=12, **more):
    return "lines", {"wayPoints": points, "color": color, "thickness": thickness} | more


def svg(data, **more):
    return "lines", {"d": data, "color": "#67F067", "thickness": 8} | more


def written(center, words):
    return "overlays", text("r1c1", words)[1] | {"center": center}


def clear_cage(cells, label):
    return "cages", cage(cells, label)[1] | {"outlineC": "#0000"}


def using(puzzle, selector):
    return with_formulas(puzzle, [Formula(f"len({selector}) > 0")])


def marks(puzzle, selector):
    puzzle = using(puzzle, selector)
    ((_, query),) = puzzle.rules[-1].source.selections()
    return selected(surroundings_of(puzzle).marks, query)


def picked(puzzle, selector):
    return [" ".join(map(str, mark.cells)) for mark in marks(puzzle, selector)]


def holds(puzzle, source):
    return setterkit.verify(with_formulas(puzzle, [Formula(source)]), NINE) == []


def test_walls_are_the_edges_that_thick_lines_cover():
    puzzle = read(
        SUDOKU,
        stroke([[0, 0], [0, 1], [1, 1], [1, 2]]),
        stroke([[4, 3.7], [4, 5.3]], "#000000", 6),
        stroke([[7, 0], [7, 2]], thickness=1),
        svg("M448 448V512", color=BROWN),
    )
    assert picked(puzzle, "walls()") == ["r1c1 r1c2", "r1c2 r2c2", "r4c5 r5c5", "r8c7 r8c8"]
    assert picked(puzzle, "walls('brown', size=19)") == ["r1c1 r1c2", "r1c2 r2c2"]
    assert unexplained_marks(using(puzzle, "walls()")) == ["1 brown line (at r8c1)"]


def test_a_wall_under_a_white_line_is_in_doubt():
    puzzle = read(SUDOKU, stroke([[1, 0], [1, 3]]), stroke([[1, 1], [1, 2]], "#FFFFFF", 14))
    with pytest.raises(setterkit.InputError, match="white line is drawn over a wall, at r1c2"):
        picked(puzzle, "walls()")


def test_outlined_areas_that_are_no_boxes():
    areas = [Cage(cells=(Cell(1, 2), Cell(1, 1)), box=True), Cage(cells=(Cell(6, 6),))]
    puzzle = structs.replace(read(SUDOKU), drawing=tuple(areas))
    assert picked(puzzle, "outlined_areas()") == ["r1c1 r1c2"]


def test_corner_labels():
    shapes = clear_cage("r2c2 r2c3", "34"), written([4.8, 4.8], "7"), text("r6c6", "8"), cage("r8c1", "9")
    found = marks(read(SUDOKU, *shapes, cage("r9c1"), written([8.2, 0.2], "5")), "corner_labels()")
    assert sorted((mark.cells, mark.number, mark.direction_name) for mark in found) == [
        ((Cell(2, 2),), 34, "up-left"),
        ((Cell(5, 5),), 7, "down-right"),
    ]


def test_emoji_are_picked_and_listed_by_their_text():
    puzzle = read(SUDOKU, text("r1c1", "🐀"), text("r2c2 r2c3", "❤\ufe0f"), text("r3c3", "A"), text("r4c4", "➡"))
    assert picked(puzzle, "emoji()") == ["r1c1", "r2c2 r2c3"]
    assert picked(puzzle, "emoji(label='❤')") == ["r2c2 r2c3"]
    assert 'emoji(label="🐀"): 1' in skeleton(puzzle)


def polygon(corners, step):
    """Turn corners, given as so far ahead and so far aside, to point one way in r5c5."""
    down, right = (along / abs(complex(*step)) for along in step)
    points = [[4.5 + ahead * down - aside * right, 4.5 + ahead * right + aside * down] for ahead, aside in corners]
    return stroke([[round(along, 2) for along in point] for point in points], thickness=1, fill=BROWN)


BLOCK = [(-0.3, 0.1), (0, 0.1), (0, 0.3), (0.3, 0), (0, -0.3), (0, -0.1), (-0.3, -0.1)]
THIN = [(0.2, 0), (0.34, 0), (0.34, 0.05), (0.4, 0), (0.34, -0.05), (0.34, 0)]
TRIANGLE = [(0.3, 0), (-0.2, 0.2), (-0.2, -0.2)]


@pytest.mark.parametrize("corners", [BLOCK, THIN, TRIANGLE])
def test_a_drawn_arrow_points_to_its_tip(corners):
    puzzle = read(SUDOKU, *(polygon(corners, step) for step in DIRECTIONS.values()))
    assert [mark.direction_name for mark in marks(puzzle, "all_cell_arrows()")] == list(DIRECTIONS)
    assert unexplained_marks(using(puzzle, "all_cell_arrows()")) == []


def test_other_polygons_are_no_arrows_and_the_plain_selector_sees_only_plain_ones():
    regular = [[(0.3 * cos(2 * pi * k / n), 0.3 * sin(2 * pi * k / n)) for k in range(n)] for n in (4, 5, 6)]
    kite = [(0.2, 0), (0, 0.2), (-0.4, 0), (0, -0.2)]
    others = [polygon(corners, (0, 1)) for corners in (*regular, kite)]
    others.append(stroke([[1.4, 1.3], [1.5, 1.4], [1.6, 1.3], [1.5, 1.4]]))
    puzzle = read(SUDOKU, text("r1c1", "↑"), text("r2c2", "⇐▼"), text("r3c3", "↔"), *others)
    assert [mark.direction_name for mark in marks(puzzle, "all_cell_arrows()")] == ["up", "left", "down"]
    assert picked(puzzle, "cell_arrows()") == ["r1c1"]


@pytest.mark.parametrize(
    ("shape", "found"),
    [
        (svg("M32 32h128"), ["r1c1 r1c2 r1c3"]),
        (svg("M32 32L64 32Q96 32 96 64L96 96"), ["r1c1 r1c2 r2c2"]),
        (svg("M32 32H96M32 160H96"), ["r1c1 r1c2", "r3c1 r3c2"]),
        (svg("M64 32Q96 32 96 64Q96 96 64 96Q32 96 32 64Q32 32 64 32Z"), ["r1c2 r2c2 r2c1 r1c1"]),
        (svg("M32 32Q288 32 288 288"), []),
        (svg("M32 32C96 300 96 300 160 32"), []),
        (svg("M32 32H96M5 5L9 9"), []),
        (svg("M32 32H96", transform="scale(2)"), []),
        (svg("M32 32L1e999 5"), []),
        (svg("L5 Q"), []),
    ],
)
def test_svg_paths_are_lines_where_they_are_plain(shape, found):
    puzzle = read(SUDOKU, shape, line("r9c1 r9c2"))
    assert picked(puzzle, "all_lines()") == [*found, "r9c1 r9c2"]
    assert picked(puzzle, "lines()") == ["r9c1 r9c2"]
    assert (unexplained_marks(using(puzzle, "all_lines()")) == []) == bool(found)
    assert ("all_lines" in skeleton(puzzle)) == bool(found)


def test_svg_paths_count_from_the_margin():
    board = {"cells": [[{}] * 11] * 11, "regions": [[[row + 1, col + 1] for row, col in box] for box in BOXES]}
    assert picked(read(SUDOKU, svg("M96 96H160"), board=board), "all_lines()") == ["r1c1 r1c2"]


CIRCLES = (
    circle("r1c1"),
    circle("r2c2", 0.5),
    circle("r3c3", borderColor="#FF0000", text="A"),
    circle("r4c4", fill="#CFCFCF", borderColor="none"),
)


@pytest.mark.parametrize(
    ("selector", "found"),
    [
        ("circles('white', size=80)", ["r1c1", "r3c3"]),
        ("circles(outline='black')", ["r1c1", "r2c2"]),
        ("circles(outline='none')", ["r4c4"]),
        ("circles(size=80, label='')", ["r1c1", "r4c4"]),
        ("circles('white', size=80, outline='red', label='A')", ["r3c3"]),
    ],
)
def test_marks_are_picked_by_their_look(selector, found):
    assert picked(read(SUDOKU, *CIRCLES), selector) == found
    assert formula_text(statements_of(f"len({selector})")) == f"len({selector})"


def test_only_the_look_that_is_picked_is_explained():
    puzzle = read(SUDOKU, *CIRCLES[:3])
    assert unexplained_marks(using(puzzle, "circles(size=80)")) == ["1 white circle (at r2c2)"]
    assert 'circles("white", size=50): 1' in skeleton(puzzle)
    assert 'circles("white", outline="red"): 1' in skeleton(puzzle)


def test_each_ring_of_a_double_circle_can_be_picked():
    puzzle = read(SUDOKU, circle("r1c1"), circle("r1c1", 0.5), circle("r2c2"))
    assert picked(puzzle, "circles()") == picked(puzzle, "circles(size=80)") == ["r1c1", "r2c2"]
    assert picked(puzzle, "circles(size=50)") == ["r1c1"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("len(circles(size='big'))", "any of size=80"),
        ("len(circles(width=3))", "any of size=80"),
        ("len(circles('red', 'blue'))", "one colour"),
        ("len(circles(size=r1c1.digit))", "any of size=80"),
        ("len(circles(size=7))", "no such marks are drawn.*size=50"),
        ("def walls(size): return 1\nwalls(size=3)", "give arguments in order"),
        ("fits_label(3, circles(label='A')[0])", 'the label "A" at r3c3 is not like'),
        ("fits_label(3, r1c1)", "a mark is needed"),
    ],
)
def test_mistakes_are_named(source, message):
    with pytest.raises(setterkit.InputError, match=message):
        holds(read(SUDOKU, *CIRCLES), source)


def test_a_selection_may_be_kept_under_its_own_name():
    puzzle = with_formulas(read(SUDOKU, stroke([[1, 0], [1, 1]])), [Formula("walls = walls()\nlen(walls) == 1")])
    assert setterkit.verify(puzzle, NINE) == unexplained_marks(puzzle) == []


@pytest.mark.parametrize(("entry", "left"), [("walls(size=19)", 1), ("other_marks()", 2)])
def test_decoration_hides_walls_from_formulas_only_if_it_names_them(entry, left):
    source = link(SUDOKU, stroke([[1, 0], [1, 1]]), stroke([[5, 0], [5, 1]], "#000000", 6))
    puzzle = setterkit.read(source, rules_file=rules_file() + decoration(entry))
    assert unexplained_marks(puzzle) == []
    assert len(picked(puzzle, "walls()")) == left


@pytest.mark.parametrize(
    ("label", "fitting"),
    [
        ("12", [12]),
        ("<12", range(12)),
        ("≥ 110", range(110, 120)),
        ("≠0", range(1, 120)),
        ("?", range(120)),
        ("", range(120)),
        ("1?", range(10, 20)),
        ("??", range(10, 100)),
    ],
)
def test_the_numbers_that_fit_a_label(label, fitting):
    source = f"all(fits_label(n, cages()[0]) == (n in {list(fitting)}) for n in range(120))"
    assert holds(read(SUDOKU, cage("r1c1", label)), f"{source}\nnot fits_label(1 // 0, cages()[0])")


@pytest.mark.parametrize(
    ("source", "fitting"),
    [
        ("fits_label(r1c1.digit + 8, cages()[0])", {1, 2}),
        ("fits_label(r1c1.digit * 6, cages()[:2][r1c1.digit - 1])", {1, 2}),
        ("4 in label_digits(cages()[r1c1.digit - 1])", {3}),
        ("'B' in label_letters(cages()[r1c1.digit - 1]) and len(label_letters(cages()[2])) == 2", {3}),
    ],
)
def test_labels_mean_the_same_to_the_solver_and_the_check(source, fitting):
    drawn = setterkit.read(
        small_link(SUDOKU, ["...."] * 4, cage("r2c1", "<11"), cage("r3c1", "1?"), cage("r4c1", "A4B"))
    )
    puzzle = with_formulas(drawn, [Formula(source)])
    with Solver(puzzle, inf) as solver, Solver(drawn, inf) as loose:
        for digit in range(1, 5):
            answer = loose.find({"digits": {Cell(1, 1): digit}})
            assert (solver.find(answer) is not None) == (not broken_rules(puzzle, answer)) == (digit in fitting)


def test_lines_are_cut_at_every_circle():
    puzzle = read(
        SUDOKU,
        line("r1c1 r1c2 r1c3 r1c4 r1c5"),
        line("r1c3 r2c3 r3c3"),
        line("r5c1 r5c2 r6c2 r6c1 r5c1"),
        line("r9c1 r9c2 r9c3"),
        line("r3c3 r3c4 r2c4 r2c5 r3c5 r4c4 r3c3"),
        *map(circle, ["r1c1", "r1c3", "r1c5", "r3c3", "r6c2", "r9c1"]),
    )
    assert sorted(picked(puzzle, "lines_between_circles()")) == [
        "r1c1 r1c2 r1c3",
        "r1c3 r1c4 r1c5",
        "r1c3 r2c3 r3c3",
        "r3c3 r3c4 r2c4 r2c5 r3c5 r4c4 r3c3",
        "r6c2 r6c1 r5c1 r5c2 r6c2",
    ]


@pytest.mark.parametrize("more", ["r1c3 r1c4", "r1c2 r2c2"])
def test_a_line_that_strays_from_its_circles_is_refused(more):
    puzzle = read(SUDOKU, line("r1c1 r1c2 r1c3"), line(more), circle("r1c1"), circle("r1c3"))
    with pytest.raises(setterkit.PuzzleError, match="ends or branches outside its circles"):
        marks(puzzle, "lines_between_circles()")


def test_two_bulbs_may_share_a_cell():
    puzzle = read(
        SUDOKU,
        stroke([[0.25, 2.5], [0.25, 0.75]], "#34BBE6"),
        circle("r1c1", 0.5, "#34BBE6", center=[0.25, 0.75]),
        stroke([[0.75, 0.25], [2.5, 0.25]], "#EB7532"),
        circle("r1c1", 0.5, "#EB7532", center=[0.75, 0.25]),
        circle("r5c5"),
        circle("r7c7 r7c8", 0.5),
    )
    assert picked(puzzle, 'all_thermos("blue")') == ["r1c1 r1c2 r1c3"]
    assert picked(puzzle, 'all_thermos("orange")') == ["r1c1 r2c1 r3c1"]
    assert sorted(picked(puzzle, "all_circles()")) == ["r1c1", "r1c1", "r5c5"]
    assert picked(puzzle, "circles()") == ["r5c5"]


def test_a_large_circle_has_the_cells_whose_middles_it_covers():
    puzzle = read(SUDOKU, circle("r1c1 r1c2 r2c1 r2c2", 1.5), circle("r5c5", 2.2), circle("r9c1 r9c2", 0.8, width=1.8))
    assert picked(puzzle, "large_circles()") == ["r1c1 r1c2 r2c1 r2c2", "r4c5 r5c4 r5c5 r5c6 r6c5"]
    assert picked(puzzle, "pills()") == ["r9c1 r9c2"]


def test_an_inequality_has_the_cell_that_it_points_to_first():
    puzzle = read(
        SUDOKU,
        text("r1c1 r1c2", ">"),
        stroke([[2.4, 2.88], [2.5, 2.94], [2.6, 2.88]], thickness=1),  # in r3c3, pointing out to the right
        stroke([[4.06, 4.4], [4.12, 4.5], [4.06, 4.6]], thickness=1),  # in r5c5, pointing in from above
        stroke([[8.88, 0.4], [8.94, 0.5], [8.88, 0.6]], thickness=1),  # pointing off the grid
    )
    assert picked(puzzle, "inequalities()") == ["r1c2 r1c1", "r3c4 r3c3", "r5c5 r4c5"]


def test_squares_and_diamonds_on_edges():
    puzzle = read(SUDOKU, circle("r1c1 r1c2", 0.3, rounded=False), circle("r2c1 r3c1", 0.3, rounded=False, angle=45))
    assert picked(puzzle, "edge_squares()") == ["r1c1 r1c2"]
    assert picked(puzzle, "edge_diamonds()") == ["r2c1 r3c1"]
