"""An entry of a rules file changes its own sentence's rules, and nothing else."""

import json

import pytest

import setterkit
from setterkit.reading.phrase_reader import NO_HOUSES, NO_TEXT
from tests.formats.test_rules_file import rules_file
from tests.reading.links import SUDOKU, cage, circle, clues, dot, line, link, text

SUMS = "Cages show their totals."
WHITE = "Digits separated by a white dot are consecutive."
RED_LINE = {"line": [{"lines": [["R2C1", "R2C2"]], "outlineC": "#FF0000", "width": 0.3}]}
KILLER = {"killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}]}


def keyed(rules, **keys):
    return json.dumps({"size": 4, "ruleset": SUDOKU + rules, "grid": [[{}] * 4] * 4, **keys})


def settled(source, sentence, **entry):
    return setterkit.read(source, rules_file=rules_file({"text": sentence, **(entry or {"formula": "True"})}))


def others(puzzle):
    return [clue for clue in clues(puzzle) if not clue.startswith("formula")]


def test_a_keyed_rule_of_the_same_type_stays():
    sentence = "Digits on the red line sum to 4."
    assert others(settled(keyed(sentence, **KILLER, **RED_LINE), sentence)) == ["killer r1c1 r1c2 7"]


def test_a_keyed_rule_goes_with_its_sentence_though_another_gives_the_type():
    puzzle = settled(keyed(f"{SUMS} Digits on the red line sum to 4.", **KILLER, **RED_LINE), SUMS)
    assert (puzzle.unread, [clue[:16] for clue in others(puzzle)]) == ((), ["killer r2c1 r2c2"])
    assert puzzle.reading[1].note == "from your rules file, in place of the puzzle's own killer"


def test_a_keyed_negative_rule_is_not_turned_against_the_dots_that_were_taken_out():
    source = keyed(WHITE, difference=[{"cells": ["R1C1", "R1C2"]}], nonconsecutive=True)
    assert 'replaces = ["all-dots-given"]' in settled(source, WHITE).unread[0]
    assert settled(source, WHITE, formula="True", replaces=["all-dots-given"]).unread == ()


@pytest.mark.parametrize("other", ["They may not repeat.", "Digits cannot repeat within a cage."])
@pytest.mark.parametrize("is_keyed", [False, True])
def test_the_other_half_of_a_cage_rule_stands(other, is_keyed):
    rules = f"{SUMS} {other}"
    puzzle = settled(keyed(rules, **KILLER) if is_keyed else link(SUDOKU + rules, cage("r1c1 r1c2", 7)), SUMS)
    assert (puzzle.unread, others(puzzle)) == ((), ["killer r1c1 r1c2"])


def test_a_clue_that_looks_like_the_settled_one_stays_read():
    first = "Digits joined by an X sum to 10."
    shapes = text("r1c1 r1c2", "X"), text("r3c1 r3c2", "V")
    puzzle = settled(link(f"{SUDOKU}{first} Digits joined by a V sum to 5.", *shapes), first)
    assert (puzzle.unread, others(puzzle)) == ((), ["xv r3c1 r3c2 5"])
    assert setterkit.check(puzzle).unexplained == ["1 text (at r1c2)"]


def test_marks_that_fall_free_go_to_no_other_sentence():
    first = "Digits increase along thermometers from the bulb."
    thermo = line("r1c1 r1c3", "#CFCFCF"), circle("r1c1", fill="#CFCFCF")
    source = link(f"{SUDOKU}{first} Grey circles contain odd digits.", *thermo, circle("r5c5", fill="#CFCFCF"))
    assert others(settled(source, first)) == ["odd r5c5"]


def test_a_heading_does_not_bring_the_usual_rule_back():
    sentence = "Cells a knight's move apart cannot contain the same digit."
    puzzle = settled(link(f"{SUDOKU}\nAnti-Knight:\n{sentence}"), sentence)
    assert (puzzle.unread, others(puzzle)) == ((), [])


def test_a_sentence_that_cannot_stand_alone_names_the_entry():
    puzzle = settled(link(f"{SUDOKU}{WHITE} All white dots are given.", dot("r1c1 r1c2")), WHITE)
    assert puzzle.unread == ("All white dots are given.",)
    assert f'your entry for "{WHITE}"' in puzzle.reading[2].note
    assert "give it an entry too" in puzzle.reading[2].note


def test_half_a_rule_names_the_entry_that_took_the_other_half():
    first = "Shade some cells so that all shaded cells are orthogonally connected, "
    first += "and all unshaded cells are orthogonally connected."
    puzzle = settled(link(f"{SUDOKU}{first} No 2x2 area may be completely shaded or unshaded."), first)
    assert not puzzle.reading[2].is_read
    assert puzzle.reading[2].note.startswith('it was read until your rules file settled "Shade some cells')


def test_a_sentence_in_brackets_is_not_joined_to_the_next():
    source = link(f"The moon is full. (Normal sudoku rules apply) \n(Have fun). {SUMS}", cage("r1c1 r1c2", 7))
    puzzle = settled(source, "The moon is full.")
    assert (puzzle.unread, others(puzzle)) == ((), ["killer r1c1 r1c2 7"])


def test_a_formula_leaves_the_houses_and_digits_of_its_sentence():
    sentence = "Place the digits 0-8 once each in every row and column."
    puzzle = settled(link(sentence), sentence)
    assert (puzzle.grid.digits, others(puzzle), puzzle.unread) == ((0, 8), ["latin"], ())


@pytest.mark.parametrize("entry", [{"talk": True}, {"formula": "True"}])
def test_the_code_instruction_stays(entry):
    puzzle = settled(link(f"{SUDOKU}\nSolution code: Row 1."), "Solution code: Row 1.", **entry)
    assert puzzle.solution_code.instruction == "Row 1."


def test_words_stand_in_for_a_missing_rules_text():
    puzzle = settled(link("", line("r1c1 r1c2")), NO_TEXT, read_as=f"{SUDOKU}Green lines are renbans.")
    assert (puzzle.unread, others(puzzle)) == ((), ["renban r1c1 r1c2"])


def test_words_that_are_not_understood_stay_unread_even_if_they_are_the_sentence():
    puzzle = settled(link(f"{SUDOKU}The moon is full."), "The moon is full.", read_as="The moon is full.")
    assert puzzle.unread == ("The moon is full.",)


@pytest.mark.parametrize("is_saved", [False, True])
def test_dismissing_what_is_no_sentence_rests_on_the_user(is_saved):
    source = keyed("", moons=[1], tides=[2])
    source = setterkit.write(setterkit.read(source), "json") if is_saved else source
    first, second = setterkit.read(source).unread
    puzzle = settled(source, first, talk=True)
    assert puzzle.unread == (second,)
    assert [one.sentence for one in puzzle.reading if one.is_settled_by_user] == [first]


def test_dismissing_the_lack_of_a_text_leaves_open_whether_digits_may_repeat():
    assert settled(link("", board={"cells": [[{}] * 5] * 5}), NO_TEXT, talk=True).unread == (NO_HOUSES,)
    assert settled(link(""), NO_TEXT, talk=True).unread == ()
