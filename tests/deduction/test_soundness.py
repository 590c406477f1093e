"""No step contradicts a solution, each stated reason is enough by itself, and no rule is left out of the steps."""

from collections import Counter
from contextlib import closing, suppress
from math import inf
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import structs

import setterkit
from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.deduction.chains import Supposer
from setterkit.deduction.clues import SingleClue
from setterkit.deduction.encoding import literals_at
from setterkit.deduction.space import SOUND, Space, bits
from setterkit.deduction.technique import Effort
from setterkit.deduction.toolkit import techniques_for
from setterkit.deduction.walker import BrokenError, Walker
from setterkit.layers import format_answer, names_of
from setterkit.layers.shading import Shading
from setterkit.puzzle import given_values, stored_solution
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.solver.model import Model
from setterkit.solver.search import Search
from tests.helpers import PENCIL_TYPES, SUDOKU_TYPES, fixture, make
from tests.rules.test_check_against_encoding import puzzles
from tests.rules.test_pencil_encodings import COMPANY, LAYERS, random_puzzle, random_rule

BINARY = ["no-three", "balance", "distinct-lines"]
LOOP, WALLS = ({"name": kind, "kind": kind} for kind in ("loop", "walls"))


class Oracle:
    """The solver on a puzzle's rules, without its givens."""

    def __init__(self, puzzle):
        self.space = Space(puzzle.grid)
        board = Board(Model(), puzzle.grid, puzzle.rules, {}, surroundings_of(puzzle))
        for rule in puzzle.rules:
            rule.post(board)
        self._literals = {
            spot.candidate(value): literal
            for spot in self.space.spots
            for value, literal in zip(spot.slab.values, literals_at(board, spot))
        }
        self._search = Search(board.model)
        self.close = self._search.close

    def proves(self, because, removes):
        """Say whether no solution lacks all of `because` and has one of `removes`."""
        absent = [-self._literals[one] for one in bits(because)]
        cases = [[]] if removes == SOUND else [[self._literals[one]] for one in bits(removes)]
        return all(self._search.find(absent + case) is None for case in cases)


def assert_walk_is_sound(puzzle, known):
    with closing(Oracle(puzzle)) as oracle:
        space, used = oracle.space, Counter()
        before = start = space.state_of(known)
        walker = Walker(space, techniques_for(puzzle, space, inf), start, inf)
        try:
            for taken in walker.walk():
                used[taken.step.technique] += 1
                assert oracle.proves(taken.needs, taken.removes), taken.step
                assert oracle.proves(space.everything ^ start, before ^ walker.state), taken.step
                assert not taken.needs & walker.state, taken.step
                before = walker.state
        except BrokenError:
            assert oracle.proves(space.everything ^ start, SOUND)
    return used


def some_of(answer, share, random):
    return {
        layer: {cell: one for cell, one in values.items() if random.random() < share}
        for layer, values in answer.items()
    }


@pytest.mark.parametrize(
    ("kind", "size"), [("yin-yang", 7), ("binary", 8), ("sudoku", 6), ("kropki", 5), ("five-on-a-side", 6)]
)
def test_steps_hold_in_every_solution_of_puzzles_with_one_and_with_several(kind, size):
    counts, used = set(), Counter()
    for seed in range(1 if kind == "five-on-a-side" else 3):
        puzzle, random = setterkit.generate(kind, size, "easy" if kind == "sudoku" else "medium", seed), Random(seed)
        fewer_dots = tuple(rule for rule in puzzle.rules if "dot" not in rule.type or random.random() < 0.7)
        fewer_dots = tuple(rule for rule in fewer_dots if rule.type != "all-dots-given")
        for known, rules in (
            (given_values(puzzle), puzzle.rules),
            (some_of(given_values(puzzle), 0.8, random), fewer_dots),
        ):
            changed = structs.replace(puzzle, rules=rules, givens=format_answer(puzzle.grid, known))
            counts.add(setterkit.check(changed).solutions)
            used += assert_walk_is_sound(changed, known)
    assert counts == {"unique", "multiple"}
    assert used["suppose"]


@pytest.mark.parametrize(
    ("grid", "rules"),
    [
        ({"rows": 6, "cols": 7, "shading": True}, ["yin-yang"]),
        ({"rows": 2, "cols": 6, "shading": True}, ["yin-yang"]),
        ({"rows": 1, "cols": 6, "shading": True}, ["yin-yang"]),
        ({"rows": 5, "cols": 5, "shading": True, "holes": ["r1c1", "r3c3", "r5c3"]}, ["yin-yang"]),
        ({"rows": 3, "cols": 4, "layers": [LOOP], "holes": ["r1c4"]}, ["single-loop"]),
        ({"rows": 4, "cols": 4, "layers": [LOOP]}, [{"type": "single-loop", "full": True}]),
        ({"rows": 2, "cols": 3, "layers": [WALLS], "holes": ["r1c3"]}, ["wall-loop"]),
        ({"rows": 3, "cols": 3, "layers": [WALLS]}, [{"type": "wall-loop", "full": True}]),
        ({"rows": 6, "cols": 10, "digits": [0, 1]}, BINARY),
        ({"rows": 4, "cols": 6, "digits": [0, 1]}, BINARY[1:]),
        ({"rows": 6, "cols": 6, "digits": [0, 1]}, BINARY[:2]),
        ({"rows": 6, "cols": 6, "digits": [1, 6]}, ["sudoku", {"type": "diagonal", "direction": "up"}]),
        ({"rows": 4, "cols": 5, "digits": [0, 4]}, ["latin"]),
        ({"rows": 5, "cols": 5, "digits": [0, 1]}, BINARY[:1]),
        ({"rows": 4, "cols": 4, "digits": [1, 5], "holes": ["r2c2"]}, ["latin"]),
        ({"rows": 5, "cols": 5, "digits": [1, 4]}, [{"type": "latin", "area": ["r2c2", "r5c5"]}]),
        (
            {"rows": 4, "cols": 5, "shading": True, "layers": [{"name": "moon"}]},
            [{"type": "yin-yang", "layer": "moon"}],
        ),
        ({"rows": 7, "cols": 7, "shading": True, "holes": ["r2c2"]}, [{"type": "shaded-per-line", "count": 2}]),
        (
            {"rows": 3, "cols": 7, "layers": [{"name": "bridges", "kind": "bridges"}], "holes": ["r3c7"]},
            [
                *("straight-bridges", "islands-joined"),
                *({"type": "bridge-count", "at": at} for at in ("r1c1", "r1c3", "r1c6", "r2c1", "r2c6", "r3c3")),
            ],
        ),
    ],
)
def test_each_named_technique_explains_all_that_it_rules_out(grid, rules):
    """On random states, sound or broken, since a chain meets both."""
    puzzle, random, explained = make(rules, grid=grid), Random(1), Counter()
    with closing(Oracle(puzzle)) as oracle:
        space = oracle.space
        techniques = [one for one in techniques_for(puzzle, space, inf) if one.effort < Effort.SEARCH]
        for _ in range(40):
            state, share = space.everything, random.uniform(0.2, 0.9)
            for spot in space.spots:
                if random.random() < share:
                    values = spot.slab.values
                    kept = random.sample(values, random.randint(1, (len(values) + 1) // 2))
                    state &= ~spot.mask | sum(1 << spot.candidate(value) for value in kept)
            for technique in techniques:
                found = list(bits(technique.sweep(state) & state))
                for candidate in random.sample(found, min(len(found), 3)):
                    move = technique.explain(state, candidate)
                    assert move.removes >> candidate & 1
                    assert not move.because & state
                    assert oracle.proves(move.because, move.removes), move
                    assert move.reason if candidate else move.breach
                    explained[technique.name] += 1
    assert explained
    if grid["cols"] > 6 or "sudoku" in rules:
        assert set(explained) == {technique.name for technique in techniques}


@pytest.mark.parametrize("name", ["kropki", "sun-and-moon", "yin-yang", "variant-sudoku"])
def test_each_link_of_a_chain_is_new_and_follows_from_those_before(name):
    puzzle = fixture(name)
    space = Space(puzzle.grid)
    quick = [one for one in techniques_for(puzzle, space, inf) if one.effort == Effort.QUICK]
    state, supposer = space.state_of(given_values(puzzle)), Supposer(space, quick, [], lambda: None)
    for _ in range(8):
        chain = supposer.find(state)
        spot, value = space.locate(chain.trial.candidate)
        known = state & ~spot.other_than(value)
        for move, _ in chain.links:
            assert not move.because & known
            assert move.removes & known
            known &= ~move.removes
        assert space.is_broken(known)
        state ^= 1 << chain.trial.candidate


def assert_clues_stand_alone(puzzle, known, random):
    """The rule's plain check rejects any grid that has a reason's facts and the value that it rules out."""
    space = Space(puzzle.grid)
    state = space.state_of(known)
    for technique in techniques_for(puzzle, space, inf):
        for candidate in (
            list(bits(technique.sweep(state) & state & ~SOUND))[:4] if isinstance(technique, SingleClue) else ()
        ):
            move = technique.explain(state, candidate)
            spot, value = space.locate(candidate)
            allowed = space.everything & ~move.because & ~spot.other_than(value)
            for _ in range(5):
                filled = sum(1 << one.candidate(random.choice(one.values_in(allowed))) for one in space.spots)
                assert any(f"the {found.rule} " in move.reason for found in broken_rules(puzzle, space.answer(filled)))


def assert_last_blanks_are_filled(puzzle, solution, random):
    """With one spot of a solution blank, a step fills it if, and only if, the rules force it."""
    with closing(Oracle(puzzle)) as oracle:
        space = oracle.space
        solved, techniques = space.state_of(solution), techniques_for(puzzle, space, inf)
        forced = [
            spot for spot in space.spots if oracle.proves(space.everything & ~(solved | spot.mask), spot.mask & ~solved)
        ]
        free = [spot for spot in space.spots if spot not in forced]
        for spot in random.sample(forced, min(len(forced), 4)) + free[:1]:
            walker = Walker(space, techniques, solved | spot.mask, inf)
            steps = [taken.step for taken in walker.walk()]
            assert (walker.state == solved) == (spot in forced), (puzzle, spot.name, steps)
    return len(forced)


def assert_rule_is_explained(puzzle, random):
    """Return how many spots the rules force as the last blank."""
    puzzle = structs.replace(puzzle, givens={})
    with Solver(puzzle, inf) as solver:
        # Left to itself the solver shades nothing, and then a rule such as no-touch forces nothing.
        one_shaded = {layer: {random.choice(puzzle.grid.cells): 1} for layer in names_of(puzzle.grid, Shading)}
        solution = solver.find(one_shaded) or solver.find() or {}
    known = some_of(solution, 0.7, random)
    assert_walk_is_sound(puzzle, known)
    assert_clues_stand_alone(puzzle, known, random)
    return assert_last_blanks_are_filled(puzzle, solution, random) if solution else 0


@pytest.mark.parametrize("kind", [kind for kind in SUDOKU_TYPES if kind != "chaos"])  # Regions have no steps.
@settings(max_examples=3, suppress_health_check=list(HealthCheck))
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_every_sudoku_rule(kind, data, seed):
    assert_rule_is_explained(data.draw(puzzles(kind)), Random(seed))


@pytest.mark.parametrize("kind", PENCIL_TYPES)
def test_every_pencil_rule(kind):
    random, forced = Random(kind), []
    for _ in range(300):
        with suppress(setterkit.InputError):
            draw = long_lined_puzzle if len(forced) % 2 else random_puzzle
            forced.append(assert_rule_is_explained(draw(kind, random), random))
        if len(forced) >= 4 and any(forced):
            return
    pytest.fail("no puzzle that was drawn has a forced step")


def long_lined_puzzle(kind, random):
    """Lines and rooms of over six cells are counted by the engine itself, and so reach the techniques another way."""
    layers = next((found for kinds, found in LAYERS.items() if kind in kinds.split()), None)
    rows, cols = random.choice([(2, 7), (7, 2)] if layers else [(3, 7), (7, 3), (2, 9)])
    rules = [random_rule(one, rows, cols, random) for one in (kind, *COMPANY.get(kind, []))]
    grid = {"rows": rows, "cols": cols, "regions": [str(1 + row * 2 // rows) * cols for row in range(rows)]}
    if random.random() < 0.3:
        grid["holes"] = [f"r{random.randint(1, rows)}c{random.randint(1, cols)}"]
    if not layers:
        layer = random.choice(["shading", "stars"])
        rules = [rule | {"layer": layer} for rule in rules]
        layers = {"shading": True, "layers": [{"name": "stars"}]}
        if random.random() < 0.3:
            rules[0]["when"] = {"shade": "unshaded", "cells": ["r1c2"]}
    if kind == "shaded-per-line":  # which only a square grid can meet
        grid = {"rows": 7, "cols": 7}
    return make(rules, grid=grid | layers)


@pytest.mark.parametrize(
    ("size", "holes", "fields"),
    [
        (6, [], {"count": 1}),
        (7, [], {"count": 1}),
        (9, [], {"count": 2}),
        (8, ["r1c8", "r4c4"], {"count": 3}),
        (7, [], {"count": 2, "layer": "stars"}),
        (7, [], {"count": 1, "when": {"shade": "shaded", "cells": ["r1c1"]}}),
    ],
)
@pytest.mark.parametrize("kind", ["shaded-per-line", "shaded-per-room"])
def test_a_count_that_is_reached_closes_its_line_or_room(kind, size, holes, fields):
    layer, count = fields.get("layer", "shading"), fields["count"]
    grid = {"rows": size, "cols": size, "holes": holes, "regions": [str(row + 1) * size for row in range(size)]}
    grid |= {"shading": True} if layer == "shading" else {"layers": [{"name": layer}]}
    givens = {layer: ["S" * count + "." * (size - count), *["." * size] * (size - 1)]}
    puzzle = make([{"type": kind, **fields}], grid=grid, givens=givens)
    step = setterkit.hint(puzzle).steps[-1]
    assert (step.layer, step.value) == (layer, "U")
    assert step.cell.startswith("r1c") or (kind == "shaded-per-line" and count == 1 and step.cell.endswith("c1"))
    assert step.technique in ("single clue", "long clue")


def test_a_sum_does_not_lean_on_the_sudoku_rule_unless_it_says_so():
    cage = {"type": "killer", "cells": ["r1c1", "r1c2"], "total": 4, "repeats": True}
    steps = setterkit.steps(make(["sudoku", cage], 4)).steps
    about_two = next(step for step in steps if "2" in step.removed)
    assert "no digit repeats in row 1" in about_two.reason
    assert about_two.technique == "clue cases"


def test_the_stored_solution_is_not_looked_at():
    puzzle = fixture("yin-yang")
    wrong = {"shading": {cell: 1 - shade for cell, shade in stored_solution(puzzle)["shading"].items()}}
    assert setterkit.steps(structs.replace(puzzle, solution=format_answer(puzzle.grid, wrong))) == setterkit.steps(
        puzzle
    )
