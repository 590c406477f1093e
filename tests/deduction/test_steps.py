"""What `steps`, `hint` and the rating say."""

import json

import pytest
from msgspec import structs

import setterkit
from setterkit.deduction import walker
from tests.helpers import FIXTURES, SOLVED_4X4, fixture, make, run

BINARY = ["no-three", "balance", "distinct-lines"]
FULL_LOOP = {"type": "single-loop", "full": True}


def binary(*rows, height=None, rules=BINARY):
    rows = [*rows, *["." * len(rows[0])] * ((height or len(rows[0])) - len(rows))]
    return make(rules, grid={"rows": len(rows), "cols": len(rows[0]), "digits": [0, 1]}, givens={"digits": rows})


def yin_yang(*rows):
    return make(["yin-yang"], grid={"rows": len(rows), "cols": len(rows[0]), "shading": True}, givens={"shading": rows})


@pytest.mark.parametrize(
    ("puzzle", "move", "words"),
    [
        (binary("00...."), "r1c3 1 pair", "Row 1 has 0, 0 at r1c1-r1c2"),
        (binary("1.1..."), "r1c2 0 gap", "Row 1 has 1, blank, 1 at r1c1-r1c3"),
        (binary("1..1"), "r1c2 0 quota", "Row 1 already has its two 1s"),
        (binary("0....0"), "r1c2 1 last 0 or 1", "only one more 0, and r1c3-r1c5 needs one to avoid three 1s"),
        (binary("0101", "....", "01.."), "r3c3 1 duplicate line", "a copy of row 1"),
        (yin_yang("SS.", "S..", "..."), "r2c2 U three of a kind", "block r1c1-r2c2 are shaded"),
        (yin_yang("SU.", ".S.", "..."), "r2c1 S checkerboard", "block r1c1-r2c2"),
        (yin_yang(".....", "..S..", ".SUS.", ".....", "....U"), "r4c3 U do not cut off", "r3c3 is unshaded"),
        (yin_yang("S..S", "....", "....", ".U.."), "r1c2 S border", "the unshaded r4c2 blocks"),
        (
            yin_yang(*["....."] * 2, ".S.S.", ".S.U.", *["....."] * 2),
            "r4c3 U three corners",
            "r3c3 would make either r3c2-r4c3 all shaded or r3c3-r4c4 a checkerboard",
        ),
    ],
)
def test_named_techniques(puzzle, move, words):
    step = next(step for step in setterkit.steps(puzzle).steps if step.technique == move.split(maxsplit=2)[2])
    assert f"{step.cell} {step.value} {step.technique}" == move
    assert words in step.reason
    assert step.cells[0] == step.cell
    assert len(step.cells) > 2


def sudoku_without(digits, cells):
    """An empty sudoku but for clues that bar some digits from some cells."""
    others = [digit for digit in range(1, 10) if digit not in digits]
    return make(["sudoku", {"type": "candidates", "cells": cells, "digits": others}], 9)


@pytest.mark.parametrize(
    ("technique", "digits", "cells"),
    [
        ("hidden single", [1], [f"r1c{col}" for col in range(2, 10)]),
        ("pointing", [1], [f"r{row}c{col}" for row in (2, 3) for col in (1, 2, 3)]),
        ("claiming", [1], [f"r1c{col}" for col in range(4, 10)]),
        ("naked pair", range(3, 10), ["r1c1", "r1c5"]),
        ("naked triple", range(4, 10), ["r1c1", "r1c5", "r1c9"]),
        ("hidden pair", [1, 2], [f"r1c{col}" for col in (2, 3, 4, 6, 7, 8, 9)]),
        ("hidden triple", [1, 2, 3], [f"r1c{col}" for col in (2, 3, 4, 6, 7, 8)]),
        ("X-wing", [1], [f"r{row}c{col}" for row in (1, 5) for col in (2, 3, 4, 6, 7, 8, 9)]),
    ],
)
def test_sudoku_techniques(technique, digits, cells):
    assert {step.technique for step in setterkit.steps(sudoku_without(digits, cells)).steps} == {
        "single clue",
        technique,
    }


@pytest.mark.parametrize("name", ["binary", "kropki", "sudoku", "yin-yang"])
def test_the_steps_fill_each_blank_once_with_the_solution(name):
    puzzle = fixture(name)
    result = setterkit.steps(puzzle)
    ((layer, solution),) = puzzle.solution.items()
    rows = [list(row) for row in puzzle.givens.get(layer, ["." * len(solution)] * len(solution))]
    for step in result.steps:
        row, col = (int(number) - 1 for number in step.cell[1:].split("c"))
        assert rows[row][col] == "."
        rows[row][col] = step.value or "."
    assert result.solved
    assert tuple(map("".join, rows)) == solution


def test_a_chain_is_labelled_and_told():
    chain = next(step for step in setterkit.steps(fixture("sun-and-moon")).steps if step.technique == "suppose")
    assert chain.reason.startswith(f"Suppose {chain.cell} is ")
    assert "which breaks the rules. So " in chain.reason


def test_a_hybrid_links_digits_and_shading():
    grid = {"rows": 4, "cols": 4, "digits": [1, 4], "shading": True}
    givens = {"digits": SOLVED_4X4, "shading": ["S...", "....", "....", "...."]}
    (step,) = setterkit.hint(make([{"type": "same-shade", "digit": 1}], grid=grid, givens=givens)).steps
    assert (step.layer, step.value, step.technique) == ("shading", "S", "digits and shading")
    assert "r1c1 is shaded" in step.reason


def test_sun_and_moon_signs():
    (step,) = setterkit.hint(binary("1...", rules=[*BINARY[:2], {"type": "unequal", "cells": ["r1c1", "r2c1"]}])).steps
    assert (step.cell, step.value, step.technique) == ("r2c1", "0", "single clue")


def test_steps_on_a_loop_name_their_edges():
    grid = {"rows": 2, "cols": 3, "layers": [{"name": "loop", "kind": "loop"}]}
    result = setterkit.steps(make([FULL_LOOP], grid=grid))
    assert result.solved
    assert [step.edge for step in result.steps if step.value != "line"] == ["r1c2-r2c2"]
    assert len(result.steps) == 7


def test_a_loop_has_techniques_of_its_own():
    grid = {"rows": 2, "cols": 3, "layers": [{"name": "loop", "kind": "loop"}]}
    reasons = {step.technique: step.reason for step in setterkit.steps(make([FULL_LOOP], grid=grid)).steps}
    assert "which has only two edges left" in reasons["no dead end"]
    assert "already comes and goes at r1c2, by r1c1-r1c2 and r1c2-r1c3" in reasons["no branch"]
    puzzle = make(["single-loop"], grid=grid | {"rows": 3, "cols": 4})
    step = next(one for one in setterkit.steps(puzzle, ["┌...", "└...", "...┘"]).steps if one.technique == "small loop")
    assert (step.edge, step.value) == ("r1c2-r2c2", "no line")
    assert "r1c2 and r2c2 are the ends of one stretch; joining them would close the loop without" in step.reason


def test_the_way_out_beside_a_group_comes_before_the_end_of_its_corridor():
    steps = setterkit.steps(fixture("yin-yang")).steps
    assert [step.cell for step in steps if step.reason.startswith("r6c5 is shaded, and its only way")] == ["r6c6"]


def test_a_missing_dot_is_named():
    rules = ["sudoku", {"type": "all-dots-given", "dot": "white"}]
    step = setterkit.steps(make(rules, 6, givens={"digits": ["3.....", *["......"] * 5]})).steps[0]
    assert "Here r1c1 is 3, with no dot between r1c1 and r1c2. So r1c2 is not 2 or 4." in step.reason


def test_a_chain_settles_no_cell_twice():
    dots = [{"type": "white-dot", "cells": pair} for pair in (["r1c1", "r1c2"], ["r1c2", "r1c3"])]
    step = next(step for step in setterkit.steps(make(["sudoku", *dots], 4)).steps if step.technique == "suppose")
    assert step.reason.count("Then ") == 2


def test_a_long_search_that_fills_nothing_ends_as_beyond(monkeypatch):
    monkeypatch.setattr(walker, "MOST_FRUITLESS_ROUNDS", 0)
    dots = [{"type": "white-dot", "cells": pair} for pair in (["r1c1", "r1c2"], ["r1c2", "r1c3"])]
    result = setterkit.steps(make(["sudoku", *dots], 4))
    assert (result.difficulty, [step.technique for step in result.steps]) == ("beyond", ["suppose"])
    assert setterkit.steps(fixture("sun-and-moon")).solved
    assert setterkit.steps(fixture("five-on-a-side")).message.endswith("or only after a very long search")


def test_a_hint_is_one_move_with_the_removals_that_it_needs():
    puzzle = fixture("kropki")
    *removals, move = setterkit.hint(puzzle).steps
    assert move.value
    assert removals
    assert all(step.removed and step.value is None for step in removals)
    assert "value" not in setterkit.hint(puzzle).to_dict()["steps"][0]
    assert len(removals) < [bool(step.value) for step in setterkit.steps(puzzle).steps].index(True)


def test_hints_one_after_another_finish_the_puzzle():
    puzzle = fixture("yin-yang")
    rows = [list(row) for row in puzzle.givens["shading"]]
    for blanks in range(sum(row.count(".") for row in rows), 0, -1):
        result = setterkit.hint(puzzle, ["".join(row) for row in rows])
        (step,) = result.steps
        rows[int(step.cell[1]) - 1][int(step.cell[3]) - 1] = step.value
        assert result.solved == (blanks == 1)
    assert setterkit.hint(puzzle, puzzle.solution).message == "the grid is already solved"


@pytest.mark.parametrize(
    ("first_row", "rule", "message"),
    [
        ("....0...", "givens", "r1c5 is given as 1, but the answer has 0"),
        ("..111...", "no-three", "row 1 has 3 1s side by side, at r1c3-r1c5"),
        ("1.......", "answer", "r1c1 is 1 in the answer, but in no solution"),
    ],
)
def test_a_mistake_comes_first(first_row, rule, message):
    result = setterkit.hint(fixture("binary"), [first_row, *["." * 8] * 7])
    assert (result.outcome, result.steps, result.difficulty) == ("mistake", [], None)
    assert (result.mistakes[0].rule, result.mistakes[0].message) == (rule, message)


EIGHT_GIVENS = {"digits": ["1.3.", "3..2", ".1.3", "4..1"]}


@pytest.mark.parametrize(
    ("rows", "count"),
    [
        ([".1..", "....", "....", "...."], 1),  # it breaks a row, a column and a box
        (["....", "....", "....", ".33."], 1),
        (["2...", "....", "....", "...."], 1),
        ([".9..", "....", "....", "...1"], 1),
        (["....", ".33.", "....", "...."], 2),
        ([".4.1", "....", "....", "...."], 2),  # the 4 breaks no rule yet
        ([".4.1", "....", "....", ".2.."], 3),
    ],
)
def test_each_wrong_entry_is_one_mistake(rows, count):
    result = setterkit.hint(make(["sudoku"], 4, givens=EIGHT_GIVENS), rows)
    assert len(result.mistakes) == count
    assert result.message.startswith(f"the answer has {count} mistake")


def test_a_count_of_mistakes_that_may_be_short_says_so():
    out_of_time = setterkit.hint(make(["sudoku"], 4, givens=EIGHT_GIVENS), [".4.1", *["...."] * 3], timeout=0)
    assert out_of_time.message == "the answer has at least 1 mistake"
    many_solutions = setterkit.hint(make(["sudoku"], 4), ["11..", "....", "....", "..22"])
    assert many_solutions.message == "the answer has at least 2 mistakes"


def test_entries_that_are_wrong_only_together():
    result = setterkit.hint(make(["sudoku"], 4), ["12..", "..3.", "....", "...."])
    assert [mistake.message for mistake in result.mistakes] == [
        "there is no solution in which r1c1 is 1, r1c2 is 2 and r2c3 is 3"
    ]


@pytest.mark.parametrize("answer", [None, ["....", "....", "....", "...1"]])
@pytest.mark.parametrize("rows", [["12..", "..3."], ["11..", "...."]])
def test_a_puzzle_with_no_solution_is_not_blamed_on_the_answer(rows, answer):
    result = setterkit.steps(make(["sudoku"], 4, givens={"digits": [*rows, "....", "...."]}), answer)
    assert (result.outcome, result.solved, result.mistakes, result.difficulty) == ("no-solution", False, [], None)


def test_where_logic_runs_out():
    result = setterkit.steps(yin_yang("...", "...", "..."))
    assert (result.steps, result.solved, result.difficulty) == ([], False, "beyond")
    assert result.message.startswith("logic of this depth does not finish the puzzle: it has more than one solution")


def test_unread_rules_give_no_steps_unless_ignored():
    puzzle = structs.replace(fixture("sudoku"), unread=("Some digits lie.",))
    result = setterkit.hint(puzzle)
    assert (result.outcome, result.steps, result.difficulty) == ("undecided", [], None)
    assert "Some digits lie." in result.message
    assert setterkit.steps(puzzle, ignore_unread=True).solved
    assert setterkit.check(puzzle, rate=True).difficulty is None


def test_limits_are_no_rating():
    assert setterkit.steps(fixture("sudoku"), timeout=0).message == "the time limit was reached"
    result = setterkit.steps(make(["sudoku"], 64))
    assert (result.message, result.difficulty) == ("the puzzle is too large to explain", None)


def test_rating():
    assert [setterkit.check(fixture(name), rate=True).difficulty for name in ("binary", "yin-yang")] == [
        "medium",
        "hard",
    ]
    assert setterkit.check(fixture("binary")).difficulty is None
    assert setterkit.check(make(["sudoku"], 4), rate=True).difficulty is None


def test_a_rating_may_choose_between_twins_but_the_steps_may_not():
    puzzle = make(
        [{"type": "shade-mix", "cells": ["r1c1", "r1c2"], "mix": "both"}], grid={"rows": 1, "cols": 2, "shading": True}
    )
    assert setterkit.check(puzzle, rate=True).difficulty == "easy"
    assert not setterkit.steps(puzzle).steps
    assert "nothing tells the two shades apart" in setterkit.steps(puzzle).message


def test_commands():
    source = FIXTURES / "binary.json"
    hint, steps = run("hint", source), run("steps", source)
    assert (hint.exit_code, steps.exit_code) == (0, 0)
    assert hint.stdout.startswith("r2c3 = 0 (pair). Row 2 has 1, 1 at r2c1-r2c2")
    assert steps.stdout.startswith(f" 1. {hint.stdout}")
    assert steps.stdout.endswith("Solved in 46 steps. Difficulty: medium.\n")
    printed = json.loads(run("steps", source, "--json").stdout)
    assert list(printed) == ["steps", "solved", "difficulty", "mistakes", "outcome", "message"]
    assert list(printed["steps"][0]) == ["cell", "layer", "value", "technique", "reason", "cells"]


def test_command_statuses():
    wrong = run("hint", FIXTURES / "binary.json", "--answer", "-", stdin="1.......\n" + "........\n" * 7)
    assert (wrong.exit_code, wrong.stdout) == (1, "Mistake: r1c1 is 1 in the answer, but in no solution.\n")
    assert run("hint", FIXTURES / "binary.json", "--answer", "-", stdin="01\n").exit_code == 2
    stuck = run("steps", "-", "--kind", "sudoku", stdin="1...\n" + "....\n" * 3)
    assert stuck.exit_code == 3
    assert stuck.stdout.endswith("Difficulty: beyond our techniques.\n")


def test_one_stretch_of_the_border_is_argued_once():
    first, second = setterkit.steps(yin_yang("S..S", "....", "....", ".U..")).steps[:2]
    assert "blocks the other way round" in first.reason
    assert second.reason.startswith("r1c3 lies on the same shaded stretch of the border as r1c2")
