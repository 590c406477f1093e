import json
from pathlib import Path

import pytest
from msgspec import structs
from typer.testing import CliRunner

import setterkit
from setterkit.cli.commands import app_for
from tests.helpers import make
from tests.reading.links import SUDOKU, cage, clues, line, link

FIXTURES = Path(__file__).parents[2] / "fixtures" / "formulas"
INVENTED = "Every green line has an indivisible sum."
PRIME = "all(sum(digits(line)) in (3, 5, 7, 11, 13, 17) for line in lines('green'))"


def rules_file(*entries):
    tables = (
        "[[sentence]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in one.items()) for one in entries
    )
    return "version = 1\n" + "".join(tables)


def read(text, *entries, shapes=()):
    return setterkit.read(link(text, *(shapes or [line("r1c1 r1c2")])), rules_file=rules_file(*entries))


def test_each_entry_settles_only_its_own_sentence():
    text = f"{SUDOKU}{INVENTED} My cat walked over it. The corners are weird."
    puzzle = read(text, {"text": INVENTED.upper(), "formula": PRIME}, {"text": "My cat walked over it", "talk": True})
    assert (puzzle.unread, puzzle.rules_text) == (("The corners are weird.",), text)
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "formula"]
    assert [(one.rules, one.is_read) for one in puzzle.reading[1:]] == [({"formula": 1}, True), ({}, True), ({}, False)]


def test_a_verdict_that_rests_on_a_dismissed_sentence_says_so():
    puzzle = setterkit.read("1.....2..3.....4")
    assert not setterkit.check(puzzle).reason.startswith("valid under")
    written = setterkit.write(structs.replace(puzzle, rules_text=SUDOKU + INVENTED, unread=(INVENTED,)), "sudokupad")
    report = setterkit.check(setterkit.read(written, rules_file=rules_file({"text": INVENTED, "talk": True})))
    assert report.reason.startswith("valid under your formulas")


def test_an_entry_replaces_the_rule_that_its_sentence_was_read_as():
    sentence = "Cages show their totals."
    entry = {"text": sentence, "formula": "all(a.digit * b.digit == 6 for a, b in cages())"}
    puzzle = read(SUDOKU + sentence, entry, shapes=[cage("r1c1 r1c2", 6)])
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "formula"]
    assert setterkit.check(puzzle).unexplained == []


def test_a_keyed_rule_is_replaced_and_its_marks_stay():
    sentence = "Cages show their products."
    keyed = make(
        ["sudoku", {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 6}], rules_text=sentence, unread=[sentence]
    )
    entry = {"text": sentence, "formula": "all(a.digit * b.digit == 6 for a, b in cages())", "replaces": ["killer"]}
    puzzle = setterkit.read(setterkit.write(keyed, "fpuzzles"), rules_file=rules_file(entry))
    report = setterkit.check(puzzle)
    assert [rule.type for rule in puzzle.rules] == ["sudoku", "formula"]
    assert report.solution["digits"][0][:2] in ("16", "61", "23", "32")


def test_replacing_a_type_does_not_drop_the_rule_of_another_sentence():
    entry = {"text": INVENTED, "formula": PRIME, "replaces": ["renban"]}
    with pytest.raises(setterkit.InputError, match='also drop the rule of "Purple lines are renbans'):
        read(f"{SUDOKU}Purple lines are renbans. {INVENTED}", entry, shapes=[line("r3c1 r3c3", "#D23BE7")])


def test_an_entry_for_a_repeated_sentence_gets_a_warning():
    with pytest.warns(setterkit.PuzzleWarning, match="2 times"):
        puzzle = read(f"{SUDOKU}{INVENTED} My cat walked over it. {INVENTED}", {"text": INVENTED, "formula": PRIME})
    assert puzzle.unread == ("My cat walked over it.",)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("A '?' on a vine is whatever you like.", ["A '?'", "on a vine is whatever you like."]),
        ("(a) Vines are <i>indivisible</i>.", ["(a) Vines are <i>indivisible</i>."]),
        ("Vines are indivisible (truly).They wind about.", ["Vines are indivisible (truly).They wind about."]),
    ],
)
def test_entries_apply_where_they_cut_the_text_in_other_places(text, quoted):
    entries = [{"text": quoted[0], "formula": PRIME}, *({"text": piece, "talk": True} for piece in quoted[1:])]
    puzzle = read(f"{SUDOKU}\n{text}", *entries)
    assert puzzle.unread == ()
    assert [rule.formula for rule in puzzle.rules if rule.type == "formula"] == [PRIME]


def test_an_entry_for_a_piece_of_a_sentence_settles_nothing():
    with pytest.warns(setterkit.PuzzleWarning, match="was not used"):
        puzzle = read(f"{SUDOKU}A '?' on a vine is whatever you like.", {"text": "A '?'", "talk": True})
    assert len(puzzle.unread) == 1


def test_a_sentence_can_be_read_as_other_words():
    puzzle = read(SUDOKU + "Vines are runs.", {"text": "Vines are runs.", "read_as": "Green lines are renbans."})
    assert (puzzle.unread, clues(puzzle), puzzle.reading[1].rules) == ((), ["renban r1c1 r1c2"], {"renban": 1})


def test_a_later_sentence_does_not_reach_past_a_settled_one():
    text = f"{SUDOKU}Cages show their totals. {INVENTED} They may not repeat."
    puzzle = read(text, {"text": INVENTED, "formula": PRIME}, shapes=[cage("r5c5 r5c6", 6), line("r1c1 r1c2")])
    assert puzzle.unread == ("They may not repeat.",)


def test_a_changed_sentence_is_unread_again_and_its_formula_is_not_used():
    with pytest.warns(setterkit.PuzzleWarning, match="was not used"):
        puzzle = read(SUDOKU + "Every green line has a square sum.", {"text": INVENTED, "formula": PRIME})
    assert (len(puzzle.unread), [rule.type for rule in puzzle.rules]) == (1, ["sudoku"])


def test_the_puzzle_gains_a_shading_layer():
    assert read(SUDOKU + INVENTED, {"text": INVENTED, "formula": "r1c1.shaded"}).grid.shading


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("version = 2", "upgrade setterkit"),
        ("version = 1\n[[sentence]\n", "line 2"),
        (rules_file({"text": "a", "fromula": "True"}), 'did you mean "formula"'),
        (rules_file({"text": "a", "talk": True}, {"text": "A.", "talk": True}), "two entries"),
        (rules_file({"text": "a", "talk": True, "formula": "True"}), "also gives it a rule"),
        (rules_file({"text": "a", "replaces": ["killer"]}), "needs a formula"),
        pytest.param("version = " + "9" * 5000, "not valid", id="huge number"),
        (rules_file({"text": "a", "talk": True, "replaces": ["kiler"]}), 'did you mean "killer"'),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(content, message):
    with pytest.raises(setterkit.InputError, match=message):
        setterkit.read(link(SUDOKU), rules_file=content)


def test_in_a_link_a_formula_appears_as_its_text():
    puzzle = make(
        ["sudoku", "anti-king", {"type": "formula", "formula": "r1c1.digit == 3", "text": "It starts lucky."}]
    )
    with pytest.warns(setterkit.PuzzleWarning, match="appears as its text"):
        back = setterkit.read(setterkit.write(puzzle, "sudokupad"))
    assert (back.unread, clues(back)) == (("It starts lucky.",), ["anti-king"])


@pytest.mark.parametrize("text", ["Have fun!", "Cells a king's move apart are different."])
def test_a_formula_that_its_text_would_lose_is_refused(text):
    with pytest.raises(setterkit.LossError, match="the formula"):
        setterkit.write(make(["sudoku", {"type": "formula", "formula": "True", "text": text}]), "sudokupad")


def test_the_saved_json_is_the_link_under_its_rules_file():
    link_text, file, document = ((FIXTURES / f"even-lines.{end}").read_text() for end in ("link", "toml", "json"))
    assert setterkit.read(link_text, rules_file=file).rules == setterkit.read(document).rules


def test_from_skeleton_to_proof(tmp_path):
    def check(*arguments):
        return CliRunner().invoke(
            app_for(["check"]), ["check", str(FIXTURES / "even-lines.link"), *map(str, arguments)]
        )

    path = tmp_path / "rules.toml"
    assert check("--skeleton", path).exit_code == 3
    assert 'lines("grey"): 4' in path.read_text()
    assert check("--rules", path).exit_code == 3
    assert check("--skeleton", path).exit_code == 2
    result = check("--rules", FIXTURES / "even-lines.toml")
    assert (result.exit_code, result.stdout.splitlines()[1][:26]) == (0, "VALID under your formulas:")
    assert check("--rules", FIXTURES / "even-lines.toml", "--rule", "r1c1.digit == r1c2.digit").exit_code == 1


def test_values_that_only_cages_count_are_not_lost_on_a_formula_in_silence():
    sums, doubling = "Cages show odd things.", "A digit in a shaded cell counts double its value to the cage total."
    text, shapes = f"{SUDOKU}Shade some cells. {sums} {doubling}", [cage("r1c1 r1c2", 20)]
    entry = {"text": sums, "formula": "all(sum(values(cage)) == cage.number for cage in cages())"}
    with pytest.warns(setterkit.PuzzleWarning, match="only in killer clues"):
        read(text, entry, shapes=shapes)
    value = {"text": doubling, "formula": "def value(c): return 2 * c.digit if c.shaded else c.digit"}
    assert [rule.type for rule in read(text, entry, value, shapes=shapes).rules] == ["sudoku", "formula", "formula"]
