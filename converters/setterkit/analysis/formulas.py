"""Two questions that only a puzzle with formulas raises."""

from contextlib import closing

from msgspec import structs

from setterkit.analysis.solving import DisagreementError, Solver
from setterkit.analysis.verification import Finding, broken_rules, finding
from setterkit.errors import quoted
from setterkit.grid import SHADING
from setterkit.grid.answer import with_shades_swapped
from setterkit.puzzle import Puzzle, stored_solution
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.formula_terms import BoardTerms
from setterkit.rules.lemmas import search_with_lemmas
from setterkit.solver.model import Model, OutOfTimeError


def formulas_tell_shades_apart(puzzle: Puzzle, deadline: float) -> bool | None:
    """Look for a grid under the other rules on which swapping the shades changes a formula. None: not settled."""
    formulas = [rule for rule in puzzle.rules if isinstance(rule, Formula) and rule.source.uses_shading]
    others = tuple(rule for rule in puzzle.rules if rule not in formulas)
    model = Model(deadline)
    try:
        board = Board(model, puzzle.grid, others, {}, surroundings_of(puzzle))
        sides: list[list[int]] = [[], []]
        for formula in formulas:
            terms = BoardTerms(board)
            sides[0].append(terms.literal_of(formula.statements))
            terms.swaps_shades = True
            sides[1].append(terms.literal_of(formula.statements))
        if sides[0] == sides[1]:
            return False
        for rule in others:
            rule.post(board)
        model.require_all([model.all_of(sides[0]), -model.all_of(sides[1])])
        with closing(search_with_lemmas(board)) as search:
            assignment = search.find()
    except OutOfTimeError:
        return None
    if assignment is None:
        return False
    # The twin may yet obey the formulas, with other values for their unknowns.
    twin = with_shades_swapped(board.answer(assignment), SHADING)
    return any(found.rule == "formula" for found in broken_rules(puzzle, twin)) or None


def misfit_with_stored(puzzle: Puzzle, deadline: float) -> list[Finding]:
    """Say why a stored solution that lacks a layer cannot be completed, naming a formula if one is to blame."""

    def can_be_completed(rules: tuple[Rule, ...]) -> bool:
        with Solver(structs.replace(puzzle, rules=rules), deadline) as solver:
            return solver.find(stored_solution(puzzle)) is not None

    try:
        if can_be_completed(puzzle.rules):
            return []
        for index, rule in enumerate(puzzle.rules):
            if isinstance(rule, Formula) and can_be_completed(puzzle.rules[:index] + puzzle.rules[index + 1 :]):
                message = f"the stored solution can be completed without {quoted(rule.formula, 100)}, but not with it"
                return [finding("formula", message, index=index)]
    except (OutOfTimeError, DisagreementError):
        return []
    return [finding("solution", "the stored solution cannot be completed to obey the rules")]
