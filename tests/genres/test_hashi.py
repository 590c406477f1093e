"""Hashi's bridges, in files, pictures and formulas."""

from itertools import product

import pytest

import setterkit
from setterkit.analysis.verification import broken_rules
from setterkit.layers import layer_named
from tests.helpers import all_solutions, make

LINK = "hashi/5/4/g22k.4g3h3g4443"


def test_the_solver_finds_every_answer_that_passes_the_check():
    puzzle = setterkit.read("hashi/2/2/.3../")
    layer = layer_named(puzzle.grid, "bridges")
    counts = (dict(zip(layer.spots, own)) for own in product(range(3), repeat=len(layer.spots)))
    answers = ({"bridges": layer.values_from(one)} for one in counts)
    assert 1 < len(list(all_solutions(puzzle))) == sum(not broken_rules(puzzle, answer) for answer in answers)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("2/2/1 ./. 1/1/0/0 1", "a bridge ends or turns at r1c2, which is no island"),
        ("1/3/1 1 -/1 0", "r1c3 is cut off from the other islands"),
        ("1/2/3 3/3", "the answer has 3 bridges at r1c1-r1c2"),
    ],
)
def test_what_pzprjs_lets_through_is_found_out(lines, message):
    puzzle = setterkit.read(f"pzprv3/hashikake/{lines}", on_warning=id)
    assert setterkit.verify(puzzle)[0].message == message


def test_a_faulty_picture_is_refused():
    with pytest.raises(setterkit.InputError, match=r'line 1 of .* is "\+~\+"; write it like "\+-\+"'):
        setterkit.verify(setterkit.read("hashi/2/1/11"), {"bridges": ["+~+"]})


def test_formulas_read_the_bridges():
    assert setterkit.solution_code(setterkit.read(LINK), formula='[c.bridges("right") for c in rows[3]]') == "02120"
    islands = [{"type": "bridge-count", "at": at} for at in ("r1c1", "r1c2")]
    grid = {"rows": 1, "cols": 2, "layers": [{"name": "bridges", "kind": "bridges"}]}
    puzzle = make([*islands, {"type": "formula", "formula": 'r1c2.bridges("left") > 1'}], grid=grid)
    assert setterkit.check(puzzle).solution == {"bridges": ("+=+",)}
