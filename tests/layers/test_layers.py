"""What every kind of layer must do, and that one class is enough for a new kind."""

from math import inf
from typing import get_args

import pytest
from msgspec import structs

import setterkit
from setterkit import InputError
from setterkit.analysis.comparing import compare
from setterkit.analysis.repair import openings
from setterkit.deduction.space import Space
from setterkit.formats.text.answers import read_answer
from setterkit.grid import DIGITS, Cell, FurtherLayer, Grid
from setterkit.grid.board import FurtherKind
from setterkit.layers import CellLayer, Structure, format_answer, layers_of, parse_answer
from setterkit.layers.base import Certainties
from setterkit.layers.kinds import KINDS
from setterkit.layers.uneven_digits import UnevenDigits
from setterkit.puzzle import Puzzle, checked
from setterkit.render.terminal import drawn_lines
from setterkit.solver.model import FALSE, Model
from setterkit.solver.numbers import new_number
from setterkit.solver.search import Search
from tests.helpers import all_solutions, make

WITH_DETAILS = {
    "path": FurtherLayer("path-r1c1-r3c4", "path"),
    "king-path": FurtherLayer("king-path-r1c1-r3c4", "king-path"),
    "colours": FurtherLayer("colours", "colours", colours=("red", "yellow", "blue")),
    "letters": FurtherLayer("letters", "letters", letters="ABCD", numbers=(1, 5)),
}
FURTHER = tuple(WITH_DETAILS.get(kind, FurtherLayer(f"a-{kind}", kind)) for kind in get_args(FurtherKind))
GRID = Grid(3, 4, digits=(1, 3), layers=FURTHER, holes=(Cell(2, 2),))
each_kind = pytest.mark.parametrize("layer", layers_of(GRID), ids=lambda layer: layer.kind)


def some_values(layer):
    if isinstance(layer, Structure):  # Not every choice of edges makes one.
        model = Model(inf)
        variables = layer.new_variables(model, {}, Certainties([], {}))
        return layer.solved(variables, Search(model).find())
    choices = layer.choices
    return layer.values_from({spot: choices[place**2 // 3 % len(choices)] for place, spot in enumerate(layer.spots)})


def test_the_json_can_name_each_kind():
    assert {DIGITS, UnevenDigits.kind, *get_args(FurtherKind)} == KINDS.keys()


@each_kind
def test_rows_are_read_back(layer):
    answer = {layer.name: some_values(layer)}
    assert len(set(answer[layer.name].values())) > 1
    assert parse_answer(GRID, format_answer(GRID, answer), "the answer") == answer
    assert list(layer.flaws(answer[layer.name])) == []


@each_kind
@pytest.mark.parametrize("as_givens", [True, False])
def test_variables_hold_the_values_that_they_are_told(layer, as_givens):
    model, values = Model(inf), some_values(layer)
    variables = layer.new_variables(model, values if as_givens else {}, Certainties([], {}))
    literals, search = layer.literals(variables, values), Search(model)
    assert layer.solved(variables, search.find([] if as_givens else literals)) == values
    model.never_all(literals)
    other = search.find()
    assert other is None if as_givens else layer.differing(values, layer.solved(variables, other))


def test_deduction_holds_an_answer_of_every_kind_that_lies_on_the_board():
    grid = structs.replace(GRID, layers=tuple(layer for layer in FURTHER if layer.kind != "letters"))
    space, answer = Space(grid), {layer.name: some_values(layer) for layer in layers_of(grid)}
    assert space.answer(space.state_of(answer)) == answer


def test_a_hole_cannot_be_filled():
    with pytest.raises(InputError, match="r2c2, which is a hole"):
        parse_answer(GRID, {"digits": ["....", ".1..", "...."]}, "givens")


@pytest.mark.parametrize(("typed", "canonical"), [("1 . 3", "1.3"), ("10  .  3", "10 . 3"), ("1. 3", "1.3")])
def test_rows_have_spaces_only_for_wide_values(typed, canonical):
    grid = Grid(1, 3, digits=(1, 12))
    assert format_answer(grid, parse_answer(grid, {"digits": [typed]}, "givens")) == {"digits": (canonical,)}


def test_a_given_is_worded_by_the_puzzle_that_has_its_layer():
    plain = {"rows": 2, "cols": 2, "shading": True}
    looped = make([], grid=plain | {"layers": [{"name": "loop", "kind": "loop"}]}, givens={"loop": ["F.", ".."]})
    assert "r1c1 is blank in A and the line ┌ in B" in str(compare(make([], grid=plain), looped))


class Initials(CellLayer):
    kind, tokens_wanted, signs_wanted = "initials", "A, B or C", "A, B or C"
    choices = range(3)

    def value_of(self, token):
        return {"A": 0, "B": 1, "C": 2}.get(token)

    typed_value = value_of

    def token(self, value):
        return "ABC"[value]

    def draw(self, pen, values):
        pen.write({cell: self.token(value) for cell, value in values.items()})

    def new_variables(self, model, given, certain):
        return {cell: new_number(model, [given[cell]] if cell in given else self.choices) for cell in self.grid.cells}

    def literal(self, variables, spot, choice):
        return variables[spot[0]].get(choice, FALSE)

    def solved(self, variables, assignment):
        return {cell: one for cell, options in variables.items() for one in options if options[one] in assignment}


def test_a_new_kind_is_one_class(monkeypatch):
    monkeypatch.setitem(KINDS, Initials.kind, Initials)
    grid = Grid(2, 2, layers=(FurtherLayer("word", Initials.kind),))
    puzzle = checked(Puzzle(grid=grid, rules=(), givens={"word": ("C A", "B .")}))
    solutions = list(all_solutions(puzzle))
    assert len(solutions) == 3
    assert setterkit.check(puzzle).solutions == "multiple"
    assert openings(puzzle, solutions[0], [], inf).candidates == {"word": {"r2c2": ["A", "B", "C"]}}
    assert [found.message for found in setterkit.verify(puzzle, "ba\nbc")] == [
        "r1c1 is given as C, but the answer has B"
    ]
    answer = read_answer("ca\nbc", grid)
    assert read_answer("\n".join(drawn_lines(puzzle, answer, with_clues=False)), grid) == answer
    assert b">B</text>" in setterkit.draw(puzzle)
