import pytest

from setterkit import LossError
from setterkit.formats.common.fog import fog, has_fog
from setterkit.grid import Cell
from tests.formats.app_links import APPS, data_of, fpuzzles, read, sudokumaker, sudokupad, write
from tests.helpers import make

CORNER = [[0, 0], [0, 1], [1, 0], [1, 1]]
NAMES = ["R1C1", "R1C2", "R2C1", "R2C2"]
WORD = {"center": [0.2, 0.3], "text": "FOGLIGHT"}
LIT_CORNER = {
    "key": lambda: sudokupad(foglight=CORNER),
    "cage": lambda: sudokupad(cages=[{"cells": CORNER, "value": "Foglight"}]),
    "cage with a text": lambda: sudokupad(cages=[{"cells": CORNER}], overlays=[WORD]),
    "cage string": lambda: sudokupad(cages=[{"value": "foglight: r1c1-r2c2"}]),
    "two cage strings": lambda: sudokupad(cages=[{"value": "foglight: r1c1,r1c2"}, {"value": "FOGLIGHT:r2c1r2c2"}]),
    "cage that names more": lambda: sudokupad(cages=[{"cells": CORNER[:3], "value": "foglight: r2c2"}]),
    "f-puzzles key": lambda: fpuzzles(foglight=NAMES),
    "f-puzzles lamp": lambda: fpuzzles(cage=[{"cells": ["R1C1"], "value": "FOW"}]),
    "f-puzzles killer cage": lambda: fpuzzles(killercage=[{"cells": NAMES, "value": "FOGLIGHT"}]),
    "f-puzzles cage string": lambda: fpuzzles(cage=[{"cells": ["R4C4"], "value": "foglight: r1c1-r2c2"}]),
    "SudokuMaker": lambda: sudokumaker({"type": 4000, "cells": [0, 1, 4, 5]}),
    "usual triggers": lambda: sudokumaker({"type": 4000, "cells": [0, 1, 4, 5]}, {"type": 4001, "patterns": [0, 1, 2]}),
}
EFFECT = {"trigger": {"type": "cellvalue", "cell": "r1c1"}, "effect": {"type": "foglight", "cells": "r4c3r4c4"}}
LABELLED = {"triggers": [{"label": "A", "cells": [0]}], "effects": [{"label": "A", "cells": [14, 15]}]}
TRIGGERED = {
    "SudokuPad": lambda: sudokupad(triggereffect=[EFFECT]),
    "f-puzzles": lambda: fpuzzles(triggereffect=[EFFECT]),
    "SudokuMaker": lambda: sudokumaker({"type": 4000}, {"type": 4001} | LABELLED),
    "SudokuMaker 1.4": lambda: sudokumaker({"type": 4000, "triggers": {"0": [14, 15]}}, version="1.4.0"),
}


@pytest.mark.parametrize("source", LIT_CORNER)
def test_each_form_of_fog_is_the_same_fog_in_each_app(source):
    puzzle = LIT_CORNER[source]()
    covered = {cell for cell in puzzle.grid.cells if max(cell) > 2}
    assert (fog(puzzle), puzzle.unread) == ((covered, None), ())
    for form in ("json", *APPS):
        assert fog(read(write(puzzle, form))) == (covered, None)
    assert data_of(write(puzzle, "fpuzzles"))["foglight"] == NAMES
    assert {"type": 4000, "cells": [0, 1, 4, 5]} in data_of(write(puzzle, "sudokumaker"))["puzzle"]["constraints"]


@pytest.mark.parametrize("source", ["cage string", "f-puzzles lamp"])
def test_fog_reaches_sudokupad_in_a_form_that_it_acts_on(source):
    data = data_of(write(LIT_CORNER[source](), "sudokupad"))
    assert (data["foglight"], data.get("cages"), data["metadata"].get("foglight")) == (CORNER, None, None)


@pytest.mark.parametrize("source", TRIGGERED)
def test_triggers_reach_each_app(source):
    puzzle = TRIGGERED[source]()
    for form in ("json", *APPS):
        assert fog(read(write(puzzle, form))).triggers == {frozenset([Cell(1, 1)]): {Cell(4, 3), Cell(4, 4)}}
    assert data_of(write(puzzle, "sudokupad"))["triggereffect"] == [EFFECT]
    assert [one["type"] for one in data_of(write(puzzle, "sudokumaker"))["puzzle"]["constraints"]][2:] == [4000, 4001]


def test_a_pattern_lights_from_each_cell_that_is_not_overridden():
    triggers = fog(sudokumaker({"type": 4000}, {"type": 4001, "patterns": [3], "overrides": [1]})).triggers
    assert triggers[frozenset([Cell(1, 1)])] == {Cell(2, 3), Cell(3, 2)}
    assert frozenset([Cell(1, 2)]) not in triggers


def test_fog_with_no_light_stays_on_in_fpuzzles():
    puzzle = sudokupad(cages=[{"value": "FOGLIGHT"}])
    assert data_of(write(puzzle, "fpuzzles"))["negative"] == ["foglight"]


def test_what_the_app_does_not_take_for_fog_is_none():
    assert not has_fog(sudokupad({"foglight": "r1c1"}))
    assert not has_fog(fpuzzles(foglight=[]))


@pytest.mark.parametrize("form", ["penpa", "puzzlink", "pzprv3", "text", "iss"])
def test_a_format_without_fog_is_refused(form):
    puzzle = LIT_CORNER["cage"]()
    with pytest.raises(LossError, match="the fog"):
        write(puzzle, form)
    assert write(puzzle, form, lossy=True)


def test_fog_over_a_margin_does_not_fit_sudokumaker():
    puzzle = make(["sudoku"], 4, extras={"sudokupad": {"board": [6, 6, 1, 1], "foglight": [[1, 1]]}})
    assert Cell(0, 0) in fog(puzzle).covered
    assert Cell(1, 1) not in fog(read(write(puzzle, "fpuzzles"))).covered
    with pytest.raises(LossError, match="the fog"):
        write(puzzle, "sudokumaker")
