"""A changed copy's picture, rules text and rules agree."""

import pytest

import setterkit
from setterkit.reading.unexplained import unexplained_marks
from setterkit.rules import count_by_type
from setterkit.tasks.editing.adding import LINE_COLOURS
from tests.helpers import FIXTURES, SOLVED_4X4, fixture, make, run
from tests.web.puzzles import drawn, link

SUDOKU = "Normal sudoku rules apply."
DOTS = f"{SUDOKU} Digits separated by a white dot are consecutive."
ALL_DOTS = f"{DOTS} All white dots are given."


def quiet(_):
    pass


def new(size, text=None, *add):
    return setterkit.new(size, text, add=add, on_warning=quiet)


def edit(puzzle, **changes):
    warnings = []
    return setterkit.edit(puzzle, on_warning=warnings.append, **changes), " | ".join(warnings)


def through_link(puzzle):
    return setterkit.read(setterkit.write(puzzle, "sudokupad", on_warning=quiet), on_warning=quiet)


def assert_same(first, second):
    assert setterkit.diff(first, second, on_warning=quiet) == []


def assert_truthful(puzzle):
    """A solver who gets the link has the same puzzle, and the text needed no further sentence for that."""
    seen = through_link(puzzle)
    assert_same(puzzle, seen)
    assert not puzzle.unread
    assert not unexplained_marks(puzzle)
    assert seen.rules_text == puzzle.rules_text or not puzzle.rules_text or "shading" in puzzle.givens


def solved(puzzle):
    document = setterkit.write(puzzle, "json")
    return setterkit.read(f'{document[:-2]}, "solution": {{"digits": {SOLVED_4X4}}}}}'.replace("'", '"'))


ENTRIES = [
    "r1c1=5",
    "white-dot r1c1 r1c2",
    "black-dot r2c1 r3c1",
    "xv r4c4 r4c5 total=10",
    "less-than r5c2 r5c1",
    "killer r1c4 r1c5 r2c5 total=9",
    "cage r6c1 r6c2",
    "thermometer r2c2 r3c3 r3c4",
    "arrow r6c6 r5c6 r4c6",
    "renban r1c6 r2c6 r3c6",
    "whisper r4c1 r4c2 gap=3",
    "palindrome r5c3 r6c4 r5c5",
    "region-sum r2c3 r2c4",
    "even r3c2",
    "quadruple r4c2 r4c3 r5c2 r5c3 digits=1,2",
    "sandwich r0c3 value=5",
    "diagonal direction=up",
    "anti-knight",
]


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("has_text", [True, False])
def test_adding_and_removing_undo_each_other(entry, has_text):
    empty = new(6) if has_text else make(["sudoku"])
    added, warnings = edit(empty, add=[entry])
    assert len(setterkit.diff(empty, added)) == 1
    assert ("the rules text gained" in warnings) == (has_text and entry != "r1c1=5")
    assert_truthful(added)
    assert not added.drawing
    assert edit(added, remove=[entry])[0] == empty


def test_many_kinds_of_clue_stand_together():
    puzzle = new(6, None, *ENTRIES, "even r1c3", "renban r6c3 r6c4 r6c5")
    assert_truthful(puzzle)
    assert count_by_type(puzzle.rules)["renban"] == 2
    fewer, _ = edit(puzzle, remove=["line r6c5", "even r1c3", "cage r2c5", "dot r1c1", "line r3c4"])
    left = [one for one in ENTRIES if not one.startswith(("killer", "white-dot", "thermometer"))]
    assert_same(fewer, new(6, None, *left))
    assert_truthful(fewer)


def test_a_clue_is_drawn_and_read_as_the_text_has_it():
    text = f"{SUDOKU} Adjacent digits on a red line differ by at least 3. Digits on a green line form a palindrome."
    puzzle = new(6, text, "whisper r1c1 r1c2", "line r3c1 r3c2 r4c3 colour=green")
    assert puzzle.rules_text == text
    assert [rule.gap for rule in puzzle.rules if rule.type == "whisper"] == [3]
    assert count_by_type(puzzle.rules)["palindrome"] == 1
    assert_truthful(puzzle)


@pytest.mark.parametrize("colour", LINE_COLOURS)
def test_a_line_has_the_colour_of_its_name(colour):
    puzzle = new(6, f"{SUDOKU} Digits on a {colour} line form a palindrome.", f"line r1c1 r2c2 r3c3 colour={colour}")
    assert count_by_type(puzzle.rules) == {"sudoku": 1, "palindrome": 1}


def test_a_dot_gets_the_shade_that_the_text_gives_it():
    text = (FIXTURES / "setting" / "five.txt").read_text(encoding="utf-8")
    puzzle = new(9, text, "white-dot r1c1 r1c2", "black-dot r5c5 r5c6", "r9c9=unshaded")
    assert [rule.shade for rule in puzzle.rules if rule.type.endswith("-dot")] == ["shaded", "unshaded"]
    assert_truthful(puzzle)


def test_a_cage_is_no_killer_where_the_text_means_something_else():
    puzzle = new(6, f"{SUDOKU} The product of the digits in a cage is its label.", "cage r1c1 r1c2 total=12")
    assert set(count_by_type(puzzle.rules)) == {"sudoku", "formula"}
    assert setterkit.explore(puzzle, 1).candidates["digits"]["r1c1"] == ["2", "3", "4", "6"]


def test_the_setters_own_sentence_is_unread_once_its_last_clue_is_gone():
    sentence = "Digits in a cage add up to the small number and do not repeat."
    puzzle, warnings = edit(new(4, f"{SUDOKU} {sentence}", "cage r1c1 r1c2 total=3"), remove=["cage r1c1"])
    assert puzzle.unread == (sentence,)
    assert "no cage clue was found" in warnings
    assert_truthful(edit(puzzle, add=["cage r2c1 r2c2 total=4"])[0])


def test_a_new_text_replaces_the_rules_and_keeps_the_marks():
    puzzle = make(["sudoku", "anti-king", {"type": "renban", "cells": ["r1c1", "r1c2", "r2c3"]}])
    plain, warnings = edit(puzzle, rules_text=SUDOKU)
    assert count_by_type(plain.rules) == {"sudoku": 1}
    assert "anti-king and renban" in warnings
    assert unexplained_marks(plain)
    other, _ = edit(plain, rules_text=f"{SUDOKU} Digits on a purple line form a palindrome.")
    assert count_by_type(other.rules) == {"sudoku": 1, "palindrome": 1}
    assert_truthful(other)


def test_boxes_and_layers_follow_the_text():
    latin = new(6, "Place 1-6 once in each row and column.", "r1c1=3")
    shaded, _ = edit(latin, rules_text=f"{SUDOKU} Normal Yin-Yang rules apply.", add=["r1c1=shaded"])
    assert set(count_by_type(shaded.rules)) == {"sudoku", "yin-yang"}
    back, warnings = edit(shaded, rules_text=latin.rules_text)
    assert_same(back, latin)
    assert "given shading" in warnings
    assert new("5x7", "Normal Masyu rules apply.", "pearl r1c1 colour=black").grid.layer_names == ("loop",)


@pytest.mark.parametrize("text", ["Normal Yin-Yang rules apply.", f"{SUDOKU} Normal Yin-Yang rules apply."])
def test_shades_of_a_link_can_be_changed(text):
    linked = through_link(new(4, text, "r1c1 r1c2=shaded", "r4c4=unshaded"))
    changed, _ = edit(linked, remove=["r1c1"], add=["r4c4=shaded"])
    assert changed.givens == {"shading": (".S..", "....", "....", "...S")}
    assert_truthful(changed)


def test_a_formula_of_a_rules_file_covers_a_new_line_and_goes_with_its_sentence():
    link, rules = (
        (FIXTURES / "formulas" / f"even-lines.{end}").read_text(encoding="utf-8") for end in ("link", "toml")
    )
    puzzle = setterkit.read(setterkit.write(setterkit.read(link, rules_file=rules), "json"))
    [formula] = [rule for rule in puzzle.rules if rule.type == "formula"]
    changed, warnings = edit(puzzle, rules_text=f"{puzzle.rules_text} Have fun!", add=["line r1c1 r2c1"])
    assert "a formula of yours selects" in warnings
    assert formula in changed.rules
    assert not changed.unread
    assert not unexplained_marks(changed)
    assert count_by_type(edit(changed, rules_text=SUDOKU)[0].rules) == {"sudoku": 1}
    with pytest.raises(setterkit.InputError, match="a formula needs what would be gone"):
        edit(changed, remove=["line"])


@pytest.mark.parametrize("sentence", ["Grey lines hum.", "Digits on a grey line form a consecutive set."])
def test_a_sentence_that_was_put_in_other_words_keeps_its_rules_while_it_stands(sentence):
    rules = f'version = 1\n[[sentence]]\ntext = "{sentence}"\nread_as = "Digits on a grey line form a palindrome."'
    puzzle = setterkit.read(drawn(sentence, underlays=[]), rules_file=rules)
    longer, _ = edit(puzzle, rules_text=f"{puzzle.rules_text} Have fun!", add=["line r2c1 r3c2"])
    assert (count_by_type(longer.rules), longer.unread) == ({"sudoku": 1, "palindrome": 3}, ())
    reworded, _ = edit(longer, rules_text=f"{SUDOKU} Grey lines sing.")
    assert (count_by_type(reworded.rules), reworded.unread) == ({"sudoku": 1}, ("Grey lines sing.",))


def test_a_rule_that_a_link_also_lists_goes_with_its_sentence():
    puzzle = setterkit.read(link(f"{SUDOKU} Cells a knight's move apart differ.", **{"global": ["antiknight"]}))
    assert_truthful(edit(puzzle, rules_text=SUDOKU)[0])


def test_a_link_holds_given_shades_beside_a_sentence_that_a_formula_settles():
    rules = 'version = 1\n[[sentence]]\ntext = "Lines hum."\nformula = "all(sum(digits(l)) == 10 for l in lines())"'
    puzzle = setterkit.read(drawn("Normal Yin-Yang rules apply. Lines hum."), rules_file=rules)
    shaded, _ = edit(puzzle, add=["r1c1=shaded", "r4c4=unshaded"])
    seen = setterkit.read(setterkit.write(shaded, "sudokupad", on_warning=quiet), rules_file=rules)
    assert (seen.givens, seen.unread) == (shaded.givens, ())


def test_marks_that_a_sentence_selects_can_go_and_outlive_it():
    lines = ["line r1c1 r1c2 colour=blue", "line r3c1 r3c2 colour=blue"]
    text = f"{SUDOKU} Digits on a blue line sum to an even number."
    puzzle = through_link(new(4, text, *lines))
    assert_same(edit(puzzle, remove=["line r1c1"])[0], new(4, text, lines[1]))
    assert_same(edit(puzzle, rules_text=SUDOKU)[0], new(4, None, *lines))


def test_a_solution_stays_while_it_fits():
    puzzle = solved(new(4))
    fitting, warnings = edit(puzzle, add=["r1c1=1", "cage r1c1 r1c2 total=3"])
    assert fitting.solution == puzzle.solution
    assert "solution" not in warnings
    for entry in ("r1c1=2", "white-dot r1c1 r2c1", "anti-king"):
        changed, warnings = edit(puzzle, add=[entry])
        assert not changed.solution
        assert "no longer fits, and was dropped" in warnings


def test_dots_that_must_all_be_given_are_never_changed_blindly():
    waiting, warnings = edit(solved(new(4, DOTS)), rules_text=ALL_DOTS)
    assert "which fill draws" in warnings
    dotted = setterkit.fill(waiting).puzzle
    assert setterkit.verify(dotted) == []
    fewer, warnings = edit(dotted, remove=["dot r1c1 r1c2"])
    assert not fewer.solution
    assert "makes a gap a clue: without white-dot at r1c1, r1c2" in warnings
    assert "makes a gap a clue: with black-dot" in edit(fewer, add=["black-dot r1c1 r1c2"])[1]


def test_an_instruction_replaces_that_of_the_text():
    puzzle = new(4, f"{SUDOKU}\nSolution code: Row 1.", "renban r1c1 r1c2")
    assert puzzle.rules_text.endswith("\nSolution code: Row 1.")
    changed, _ = edit(puzzle, instruction="Column 2", title=" Mine ")
    assert (changed.title, through_link(changed).solution_code.instruction) == ("Mine", "Column 2")
    assert edit(fixture("five-on-a-side"), instruction="Row 1")[0].solution_code.code is None


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"add": "r1c1=7"}, 'cannot add "r1c1=7": under these rules a cell is 1 to 6'),
        ({"add": ["r1c1=shaded"]}, "a cell is 1 to 6"),
        ({"add": ["r7c1=1"]}, "not on the 6x6 grid"),
        ({"add": ["r1c1"]}, "write a given as"),
        ({"add": [5]}, "write a given as"),
        ({"add": ["renbann r1c1 r1c2"]}, 'did you mean "renban"'),
        ({"add": ["renban r1c1 r1c3"]}, "r1c1 does not touch r1c3"),
        ({"add": ["white-dot r3c1 r4c2"]}, "share an edge"),
        ({"add": ["black-dot r1c1 r1c2"]}, "has white-dot at r1c1, r1c2 already"),
        ({"add": ["cage r1c1 total=x"]}, '"x" cannot be its total'),
        ({"add": ["cage r1c1 sum=3"]}, 'no field "sum"'),
        ({"add": ["xv r2c1 r2c2"]}, "needs total="),
        ({"add": ["anti-king r1c1"]}, "takes no cells"),
        ({"remove": ["r2c2"]}, "no such given"),
        ({"remove": ["cage r1c1"]}, "no cage at r1c1"),
        ({"remove": ["all-dots-given"]}, "the rules text states it"),
        ({"rules_text": " "}, "the rules text is empty"),
        ({"title": 3}, "title is text"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(changes, message):
    with pytest.raises(setterkit.InputError, match=message):
        edit(new(6, ALL_DOTS, "white-dot r1c1 r1c2"), **changes)


def test_the_commands_pass_a_draft_along():
    draft = run("new", 4, "--add", "r1c1=1", "--title", "First", "--to", "sudokupad").stdout
    changed = run("edit", "-", "--remove", "r1c1", "--add", "cage r1c1 r1c2 total=3", stdin=draft)
    assert "the rules text gained" in changed.stderr
    assert_same(setterkit.read(changed.stdout), new(4, None, "killer r1c1 r1c2 total=3"))
    assert [run(*words).exit_code for words in (["edit", draft], ["new", "0"], ["new", "--text", "none.txt"])] == [
        2
    ] * 3


@pytest.mark.parametrize("app", ["sudokupad", "penpa"])
def test_a_given_shade_is_not_taken_for_a_grey_square(app):
    puzzle = new(4, f"{SUDOKU} Normal Yin-Yang rules apply.", "r1c4=shaded", "even r1c1")
    again = setterkit.read(setterkit.write(puzzle, app, on_warning=quiet))
    assert [str(cell) for rule in again.rules if rule.type == "even" for cell in rule.cells] == ["r1c1"]
    assert again.givens == puzzle.givens


def test_a_mark_is_removed_by_the_words_that_added_it():
    marks = ["cage r1c1 r1c2 total=3", "line r2c1 r2c2 colour=blue", "line r2c2 r3c2 colour=red"]
    puzzle = new(4, None, *marks)
    assert edit(puzzle, remove=marks)[0] == new(4)
    assert edit(puzzle, remove=["line r2c2 colour=red"])[0] == new(4, None, *marks[:2])
    with pytest.raises(setterkit.InputError, match="has no cage"):
        edit(puzzle, remove=["cage r1c1 total=4"])


def test_the_app_checks_rows_and_columns_once_the_rules_ask_for_it():
    caged = new(4, "Digits in cages sum to the total.", "cage r1c1 r1c2 total=3")
    for puzzle in (new(5), edit(caged, rules_text=f"{SUDOKU} {caged.rules_text}")[0]):
        assert through_link(puzzle).extras == {}
