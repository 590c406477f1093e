"""When a solution and its twin, which has the two shades swapped, count as one.

They do unless a given, a rule, the solution code or a formula tells the shades apart.
"""

from collections.abc import Iterator, Sequence

from setterkit.analysis.coding import instruction_for
from setterkit.analysis.verification import broken_rules
from setterkit.errors import CodeError, InputError
from setterkit.grid import SHADING, Answer, Grid
from setterkit.layers import differences, names_of
from setterkit.layers.shading import Shading, with_shades_swapped
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.lemmas import search_with_lemmas
from setterkit.solver.model import Model, OutOfTimeError

UNSETTLED = "swapping the shades gives a solution too, and the formulas may or may not tell them apart"


def swappable_layers(puzzle: Puzzle) -> list[str]:
    """Return the layers whose two shades no given and no rule tells apart."""
    grid, rules = puzzle.grid, puzzle.rules
    return [
        layer
        for layer in names_of(grid, Shading)
        if layer not in given_values(puzzle) and not any(rule.tells_shades_apart(layer, grid, rules) for rule in rules)
    ]


def twins(answer: Answer, swappable: Sequence[str]) -> Iterator[Answer]:
    """Yield the answer, and each that differs from it only by swapping the shades of these layers."""
    if not swappable:
        yield answer
        return
    for twin in twins(answer, swappable[1:]):
        yield twin
        if swappable[0] in answer:
            yield with_shades_swapped(twin, swappable[0])


def nearest_twin(grid: Grid, answer: Answer, swappable: Sequence[str], other: Answer) -> Answer:
    return min(twins(answer, swappable), key=lambda twin: sum(map(len, differences(grid, twin, other).values())))


def code_tells_shades_apart(puzzle: Puzzle, solution: Answer) -> bool:
    def code(answer: Answer) -> str | None:
        try:
            return instruction_for(puzzle, None).code(answer)
        except CodeError:
            return None

    return code(solution) != code(with_shades_swapped(solution, SHADING))


def shading_formulas(puzzle: Puzzle) -> list[Formula]:
    return [rule for rule in puzzle.rules if isinstance(rule, Formula) and rule.source.reads_shades]


def twin_in_question(puzzle: Puzzle, solution: Answer, swappable: Sequence[str]) -> Answer | None:
    """Return the solution's twin, if it is left to formulas whether the two count as one."""
    return with_shades_swapped(solution, SHADING) if SHADING in swappable and shading_formulas(puzzle) else None


def formulas_tell_shades_apart(puzzle: Puzzle, deadline: float) -> bool | None:
    """Look for a grid under the other rules on which swapping the shades changes a formula. None: not settled."""
    from setterkit.rules.formula_terms import BoardTerms  # The language is loaded only for a puzzle that uses it.

    formulas = shading_formulas(puzzle)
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
        assignment = search_with_lemmas(board).find()
    except (OutOfTimeError, InputError):  # A formula that can be required may yet be too large to deny.
        return None
    if assignment is None:
        return False
    # The twin may yet obey the formulas, with other values for their unknowns.
    twin = with_shades_swapped(board.answer(assignment), SHADING)
    return any(found.rule == "formula" for found in broken_rules(puzzle, twin)) or None
