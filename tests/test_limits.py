"""Past a limit comes a refusal that names it. scripts/benchmarks/limits.py measures what that costs."""

import json
import re
from itertools import count, repeat
from types import SimpleNamespace

import pytest

import setterkit
from scripts.benchmarks import growing, oversized
from scripts.benchmarks.growing import DOT, THERMOMETER, WHISPER, disc, stroke, sudokupad
from setterkit import puzzle
from setterkit.codes import instruction
from setterkit.drawing import limits
from setterkit.formats import detection, lzstring, rules_file
from setterkit.formats.common import jsontext
from setterkit.formats.penpa import link, picture
from setterkit.formats.text import cells
from setterkit.language import syntax
from setterkit.layers.digits import MOST_CANDIDATES
from setterkit.reading import interpretation, parsing, prose
from setterkit.rules import base
from setterkit.solver import model
from tests.helpers import ROOT, document, make, read_noting

ODD = {"type": "odd", "cells": ["r1c1"]}
SCL = "https://sudokupad.app/scl"
PENPA = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
PAST_A_LIMIT = {
    "the link's data has 1,000,004 characters": lambda: SCL + "N4Ig" * 250_001,
    "the link's data has 1,000,008 characters": lambda: PENPA + "N4Ig" * 250_002,
    "expands to more than 4,000,000 characters": lambda: SCL + oversized.lz_bomb(3000),
    "expands to more than 4,000,000 bytes": lambda: PENPA + oversized.deflate_bomb(5),
    "the puzzle expands to more than 4,000,000 characters": lambda: PENPA + link.deflate("z8" * 300_000),
    "the text grid has 500,002 characters": lambda: "1." * 250_001,
    "more than 1,000,000 values": lambda: '{"extras": [' + "0," * 1_000_000 + "0]}",
    "30,001 clues and shapes": lambda: json.dumps(document([ODD] * 30_001)),
    "30,002 clues and shapes": lambda: json.dumps({"size": 1, "grid": [[{}]], "odd": [{}] * 30_002}),
    "20,001 rules": lambda: json.dumps(document([ODD] * 20_001)),
    "more than 500,000 cells": lambda: json.dumps(document(["anti-king"] * 51, 100)),
    "51 further layers": lambda: json.dumps(
        document([], grid={"rows": 1, "cols": 1, "layers": [{"name": f"l{n}"} for n in range(51)]})
    ),
    "more than 200,000 cells": lambda: sudokupad(9, DOT, underlays=[disc(50, 50, 100, rounded=False)] * 21),
    "on top of each other at r1c1": lambda: sudokupad(9, THERMOMETER, lines=[stroke(0, 0)] * 101),
    "on top of each other at r2c2": lambda: sudokupad(9, DOT, overlays=[disc(1, 1)] * 101),
    "more than 100 things of one clue": lambda: sudokupad(9, WHISPER * 101, lines=[stroke(0, 0, color="#67F067")]),
    "the rules text has 50,001 characters": lambda: sudokupad(9, "a" * 50_001),
}


@pytest.mark.parametrize("refusal", PAST_A_LIMIT)
def test_a_refusal_names_the_limit(refusal):
    with pytest.raises(setterkit.InputError, match=f"{refusal}.*limit"):
        read_noting(PAST_A_LIMIT[refusal]())


def test_a_rules_file_has_a_limit():
    with pytest.raises(setterkit.InputError, match="the rules file has 200,001 characters"):
        read_noting(sudokupad(9, DOT), rules_file="#" * 200_001)


@pytest.mark.parametrize("limit", ["MAX_TEXT", "MAX_PAYLOAD"])
def test_no_link_is_written_that_could_not_be_read(monkeypatch, limit):
    monkeypatch.setattr(lzstring, limit, 50)
    with pytest.raises(setterkit.LossError, match="the limit is 50"):
        setterkit.write(make(["sudoku"]), "sudokupad")


def test_the_manual_states_each_limit():
    rows = (ROOT / "docs/limits.md").read_text(encoding="utf-8").splitlines()
    for what, limit in {
        "Input": detection.MAX_INPUT,
        "Compressed data": lzstring.MAX_PAYLOAD,
        "Decompressed data": lzstring.MAX_TEXT,
        "Text grid": cells.MAX_GRID_TEXT,
        "Nesting": jsontext.MAX_NESTING,
        "Values": jsontext.MAX_VALUES,
        "Listed clues": jsontext.MAX_ENTRIES,
        "Listed clues and shapes": picture.MAX_ENTRIES,
        "Further layers": puzzle.MAX_LAYERS,
        "Rules and clues": puzzle.MAX_RULES,
        "Cells that the rules": puzzle.MAX_COVERED,
        "Shapes": limits.MAX_SHAPES,
        "Cells that the shapes": limits.MAX_INK,
        "Lines, or marks": limits.MAX_PILE,
        "Rules text": prose.MAX_RULES_TEXT,
        "Statements": interpretation.MOST_ON_A_MARK,
        "Rules file": rules_file.MAX_RULES_FILE,
        "Formula": syntax.MAX_LENGTH,
        "Code instruction": instruction.MAX_INSTRUCTION,
        "Sentence": parsing.MAX_SENTENCE,
        "Findings": base.MOST_FAULTS,
        "Candidates": MOST_CANDIDATES,
        "Solver's model": model.MOST_LITERALS,
    }.items():
        assert any(re.match(rf"\| {what}.* {limit:,}(?![,0-9]*[0-9])", row) for row in rows), what


def test_the_first_faults_of_a_large_document_are_told():
    with pytest.raises(setterkit.InputError, match=r'rules\[0\]: unknown rule type "od"'):
        setterkit.read(json.dumps(document(["od", *[ODD] * 19_000])))


def test_a_thermometer_is_followed_through_many_pieces():
    pieces = [growing.stroke(0, col, 1) for col in reversed(range(8))]
    read = setterkit.read(sudokupad(9, THERMOMETER, lines=pieces, underlays=[disc(0, 0)]))
    assert [len(rule.cells) for rule in read.rules if rule.type == "thermometer"] == [9]


def test_endless_clauses_meet_the_deadline(monkeypatch):
    monkeypatch.setattr(model, "time", SimpleNamespace(monotonic=count().__next__))
    with pytest.raises(model.OutOfTimeError):
        model.Model(deadline=5).add_clauses(repeat([2, 3]))


def test_long_clauses_meet_the_size_bound(monkeypatch):
    monkeypatch.setattr(model, "MOST_LITERALS", 100_000)
    growing_model = model.Model()
    with pytest.raises(model.TooLargeError):
        growing_model.add_clauses(repeat([2] * 100))
    assert len(growing_model.take().clauses) <= 2 * model.STRIDE + 1


def test_no_clause_is_lost_between_looks_at_the_clock():
    for size in (model.STRIDE - 1, model.STRIDE, 3 * model.STRIDE + 1):
        whole = model.Model()
        whole.add_clauses([number] for number in range(2, size + 2))
        assert whole.take().clauses == [[number] for number in range(1, size + 2)]


def test_clues_that_share_one_region_do_not_each_list_all_of_it():
    clues = [{"type": "island", "at": f"r{row}c{col}"} for row in range(1, 11) for col in (1, 5)]
    findings = setterkit.verify(make(clues, grid={"rows": 10, "cols": 10, "shading": True}), ["U" * 10] * 10)
    assert [finding.cells for finding in findings] == [(clue["at"],) for clue in clues]
    assert findings[0].message.endswith("r6c5 and 8 more are in one island")
