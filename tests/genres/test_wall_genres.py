"""Double Choco, Pentominous, Sashigane and Spiral Galaxies: their files, their faults and their drawings."""

import pytest
from msgspec import structs

import setterkit
from tests.formats.penpa_links import Canvas
from tests.helpers import all_solutions, make, read_noting, run, write_noting

WALLS = [{"name": "walls", "kind": "walls"}]


def link_of(puzzle):
    return write_noting(puzzle, "puzzlink")[0].partition("?")[2]


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("dbchoco/3/2/p02g.hb", "dbchoco/2/3/-2 - 0/. - 11/0 0/0 0/0 0 0"),
        ("sashigane/3/2/.-10@gkj", "sashigane/2/3/o o16 -/1 . 4/0 0/0 0/0 0 0"),
        ("pentominous/2/2/bch80", "pentominous/2/2/11 */. ./. ./. ./0/X/0 0"),
        ("tentaisho/2/2/2f2", "tentaisho/2/2/1.2/.../..X/0/0/0 0/0 0/0 0"),
    ],
)
def test_link_and_file_say_the_same(query, lines):
    text = setterkit.write(setterkit.read(query), "pzprv3")
    assert "/".join(map(str.strip, text.splitlines())) == f"pzprv3/{lines}"
    assert link_of(setterkit.read(text)) == query


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("dbchoco/1/4/- . . -/0 0 1", "the region at r1c1 has 1 grey cell and 2 white cells"),
        ("dbchoco/1/4/- . - ./0 0 1", "the region at r1c1 has 2 grey areas"),
        ("dbchoco/1/4/- . . -/1 0 0", "the region at r1c1 has no white cell"),
        (
            "dbchoco/2/4/- - - ./- . . ./0 0 0/0 0 0/1 0 0 0",
            "the region at r1c1 has a loose wall between r1c1 and r2c1",
        ),
        ("dbchoco/2/4/- - - ./. - . ./0 0 0/1 0 0/1 0 0 0", "the region at r1c1 has 4 grey cells and 3 white cells"),
        ("sashigane/2/2/. ./. 2/1/0/0 1", "the arrow at r2c2 does not point at the bend of its L"),
        ("pentominous/2/5/. . . . ./. . . . ./. . . . ./. . . . ./0 1 0 0/0 1 0 0/0 0 0 0 0", "has 4 cells, not 5"),
        ("tentaisho/1/2/.1./1/0 0", "the region at r1c1 has a wall through the dot at r1c1-r1c2"),
        ("tentaisho/1/3/1.1../0 1/0 0 0", "the region at r1c1 holds more than one dot: at r1c1 and at r1c2"),
        ("tentaisho/2/2/.../.1./.../1/0/0 0/0 0/0 0", "the region at r1c1 has a loose wall between r1c1 and r1c2"),
    ],
)
def test_a_wrong_answer_is_named(lines, message):
    assert any(message in finding.message for finding in setterkit.verify(setterkit.read(f"pzprv3/{lines}")))


def test_letters_stand_for_the_walls_of_pentominoes():
    blocked = "pzprv3/pentominous/2/6/. . . . . */. . . . . *"
    no_walls = "0 0 0 0 0/0 0 0 0 0/0 0 0 0 0 0"
    walls = setterkit.read(f"{blocked}/1 1 1 1 1 ./. . . . . ./{no_walls}").solution["walls"]
    assert walls[2].startswith("+-+-+-+-+-+")
    misnamed, warnings = read_noting(f"{blocked}/2 2 2 2 2 ./. . . . . ./{no_walls}")
    assert "the answer has L at r1c1, in a pentomino of the shape I" in warnings[0]
    assert setterkit.verify(misnamed)


def test_a_loose_wall_that_touches_no_dot_is_no_part_of_a_galaxy_answer():
    puzzle = setterkit.read("pzprv3/tentaisho/2/4/......./...1.../......./1 0 0/0 0 0/0 0 0 0/0 0 0 0/0 0 0 0")
    assert puzzle.solution
    assert setterkit.verify(puzzle) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [("pentominous/2/1/dg", "from 0 .F. to 11 .Z., not 13"), ("pzprv3/sashigane/1/2/7 ./0", "neither a circle nor")],
)
def test_a_clue_that_the_genre_lacks_is_bad_input(text, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.read(text)


def test_a_question_mark_is_no_pentomino():
    assert setterkit.check(setterkit.read("pentominous/5/1/.j")).verdict == "undecided"


@pytest.mark.parametrize("query", ["pentominous/4/3/0ich6ci8000", "dbchoco/4/3/1eok33h1h", "sashigane/4/3/hm3igo"])
def test_penpa_keeps_the_puzzle_and_its_solution(query):
    puzzle = setterkit.read(query)
    solved = structs.replace(puzzle, solution=setterkit.check(puzzle).solution)
    back = setterkit.read(write_noting(solved, "penpa")[0])
    assert (link_of(back), back.solution) == (query, solved.solution)


@pytest.mark.parametrize(("surfaces", "is_read"), [((3, 3), True), ((1, 1), True), ((3, 5), False)])
def test_the_grey_cells_of_a_drawing_are_those_of_any_one_colour(surfaces, is_read):
    canvas = Canvas(2, 2)
    canvas.problem["surface"] = {canvas.at(1, col): surface for col, surface in enumerate(surfaces, 1)}
    canvas.write(2, 1, 2)
    puzzle = setterkit.read(canvas.link("", more={2: '["2","1","1"]', 17: ["double choco"]}))
    assert (not puzzle.unread) == is_read
    assert not is_read or link_of(puzzle) == "dbchoco/2/2/oh2g"


def test_the_dots_that_penpa_imports_are_read():
    canvas = Canvas(2, 4)
    places = {canvas.below(1, 1): 2, canvas.vertex(1, 2): 1, canvas.at(1, 4): 1, canvas.at(2, 4): 2}
    canvas.problem["symbol"] = {place: [colour, "circle_SS", 2] for place, colour in places.items()}
    puzzle = setterkit.read(canvas.link("", more={17: ["spiralgalaxies"]}))
    assert setterkit.check(puzzle).verdict == "valid"
    assert [rule.is_black for rule in puzzle.rules if rule.type == "galaxy"].count(True) == 2


def test_a_code_reads_the_regions():
    assert run("code", "dbchoco/4/3/1eok33h1h", "For each cell in row 3, the size of its region").stdout == "2266\n"


@pytest.mark.parametrize("query", ["pentominous/4/3/6c6kci", "tentaisho/4/3/gfoeg1f1g0"])
def test_hints_take_a_division_together_with_its_clues(query):
    printed = run("steps", query).stdout
    assert ", and the clues hold" in printed
    assert "Solved in" in printed


def test_the_terminal_shows_grey_cells_and_dots_on_corners():
    assert "║   ◦   ║" in run("check", "tentaisho/2/2/je").stdout
    assert "░3" in run("check", "dbchoco/4/3/1eok33h1h").stdout


@pytest.mark.parametrize(
    ("size", "rule", "count"),
    [
        ((3, 4), "l-shapes", 20),
        ((3, 4), {"type": "double-choco", "grey": ["r1c1", "r1c2", "r2c1", "r2c2", "r3c1", "r3c2"]}, 20),
    ],
)
def test_the_solver_finds_as_many_divisions_as_trying_every_set_of_walls_does(size, rule, count):
    puzzle = make([rule], grid={"rows": size[0], "cols": size[1], "layers": WALLS})
    assert sum(1 for _ in all_solutions(puzzle)) == count
