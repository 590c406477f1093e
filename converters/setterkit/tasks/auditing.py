"""Which rules, clues and givens a puzzle needs for its solution to be unique."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct, structs

from setterkit.analysis.checking import check
from setterkit.analysis.clue_switches import Given, Switch, SwitchedSolver, is_wired_in, without
from setterkit.analysis.coding import deadline_after
from setterkit.analysis.solving import STOPS
from setterkit.analysis.swaps import other_than_twins
from setterkit.analysis.symmetry import Symmetry
from setterkit.analysis.verification import broken_rules
from setterkit.grid import Answer, LayerRows
from setterkit.layers import format_answer, parse_answer
from setterkit.puzzle import Puzzle, given_values, without_answers
from setterkit.rules import count_by_type
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Rule
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.pencil.bridges import BridgeCount
from setterkit.rules.pencil.capes import AllCapesGiven
from setterkit.rules.pencil.galaxies import AllGalaxiesGiven
from setterkit.rules.pencil.islands import AllIslandsGiven
from setterkit.rules.pencil.mazes import MazeEnds
from setterkit.rules.pencil.paths import PathEnds
from setterkit.rules.pencil.rectangles import AllRectanglesGiven
from setterkit.rules.pencil.room_loops import SunOrMoon
from setterkit.rules.pencil.room_shapes import GroupPerRoom
from setterkit.rules.pencil.rooms import RoomCount

NOT_TOGETHER = "Each answer is for one removal alone: clues that are not needed may not all be removable together."
LEFT_FREE = (
    'Under an "all ... are given" rule, removing a clue here means leaving its place free. '
    "Erasing it from the drawing would instead say that the clue is false there."
)


class Need(Struct, frozen=True):
    """`needed` is None if that was not settled. Without a needed clue, `other_solution` is a solution too.

    It is empty if the puzzle's own solution would no longer be one.
    """

    rule: str
    index: int | None = None
    cells: tuple[str, ...] = ()
    needed: bool | None = None
    other_solution: LayerRows | None = None


class Audit(Struct, frozen=True):
    """`verdict` and `reason` are those of the whole puzzle. Unless it is valid, nothing is settled."""

    verdict: str
    reason: str
    solution: LayerRows | None
    rules: list[Need]
    clues: list[Need]
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "reason": self.reason,
            "rules": [{"rule": one.rule, "needed": one.needed} for one in self.rules],
            "clues": [
                {"rule": one.rule, "index": one.index, "cells": list(one.cells), "needed": one.needed}
                for one in self.clues
            ],
            "notes": self.notes,
        }


Question = tuple[Need, frozenset[Switch]]


def audit(puzzle: Puzzle, timeout: float, ignore_unread: bool) -> Audit:
    deadline = deadline_after(timeout)
    report = check(without_answers(puzzle), timeout, ignore_unread=ignore_unread)
    rules, clues = list(_rule_questions(puzzle)), list(_clue_questions(puzzle))
    answers: dict[frozenset[Switch], Answer | None] = {}
    if report.verdict == "valid" and report.solution:
        solution = parse_answer(puzzle.grid, report.solution, "the solution")
        with suppress(*STOPS), SwitchedSolver(puzzle, deadline) as solver:
            for off in dict.fromkeys(off for _, off in rules + clues):
                with suppress(_UnsettledError):
                    answers[off] = _other_solution(puzzle, solution, off, solver, deadline)

    def answered(need: Need, off: frozenset[Switch]) -> Need:
        if off not in answers:
            return need
        other = answers[off]
        return structs.replace(
            need, needed=other is not None, other_solution=other and format_answer(puzzle.grid, other)
        )

    is_negative = any(
        isinstance(rule, AllMarksGiven | AllCapesGiven | AllIslandsGiven | AllRectanglesGiven | AllGalaxiesGiven)
        or (isinstance(rule, Unrelated) and rule.marks)
        for rule in puzzle.rules
    )
    return Audit(
        report.verdict,
        report.reason,
        report.solution if report.verdict == "valid" else None,
        [answered(*question) for question in rules],
        [answered(*question) for question in clues],
        [NOT_TOGETHER, LEFT_FREE] if is_negative else [NOT_TOGETHER],
    )


def _rule_questions(puzzle: Puzzle) -> Iterator[Question]:
    for kind in count_by_type(puzzle.rules):
        yield Need(kind), frozenset(index for index, rule in enumerate(puzzle.rules) if rule.type == kind)


def _clue_questions(puzzle: Puzzle) -> Iterator[Question]:
    counts = count_by_type(puzzle.rules)
    for index, rule in enumerate(puzzle.rules):
        if (cells := rule.reach(puzzle.grid)) or counts[rule.type] > 1:
            yield Need(rule.type, index, tuple(map(str, cells))), frozenset([index])
    for layer, values in given_values(puzzle).items():
        for cell in values:
            yield Need("givens", None, (str(cell),)), frozenset([Given(layer, cell)])


class _UnsettledError(Exception):
    """It is not known whether a solution and its twin count as one."""


def _binds_while_drawn(rule: Rule, puzzle: Puzzle) -> bool:
    """Say whether other rules go by the clue, even if it is switched off: bridges would still end at an island."""
    if isinstance(rule, RoomCount) and rule.value == 0:
        return any(isinstance(other, GroupPerRoom) for other in puzzle.rules)
    return isinstance(rule, BridgeCount | MazeEnds | PathEnds | SunOrMoon)


def _other_solution(
    puzzle: Puzzle, solution: Answer, off: Collection[Switch], solver: SwitchedSolver, deadline: float
) -> Answer | None:
    """Return a second solution, if there is one; or an empty answer, if the first is lost."""
    indexes = {index for index in off if isinstance(index, int)}
    binding = {index for index in indexes if _binds_while_drawn(puzzle.rules[index], puzzle)}
    if erased := binding.union(index for index in indexes if is_wired_in(puzzle.rules[index])):
        rest = without(puzzle, erased)
        if binding and broken_rules(rest, solution):
            return {}
        moved = {index - sum(other < index for other in erased) for index in indexes - erased}
        with SwitchedSolver(rest, deadline) as own:
            return _other_solution(rest, solution, moved, own, deadline)
    symmetry = Symmetry(without(puzzle, off))
    symmetry.try_on(solution)
    find, assumed = partial(solver.find, off), symmetry.swaps
    if other := other_than_twins(find, solution, assumed):
        return other
    symmetry.prove(deadline)
    if symmetry.swaps != assumed and (other := other_than_twins(find, solution, symmetry.swaps)):
        return other
    if symmetry.unproved:
        raise _UnsettledError
    return None
