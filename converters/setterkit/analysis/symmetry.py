"""When a solution and its twin, which has two shades or two colours swapped, count as one.

They do unless a given, a rule, the solution code or a formula tells the two apart.
"""

from collections.abc import Callable
from itertools import combinations

from setterkit.analysis.coding import instruction_for
from setterkit.analysis.swaps import Swap, alike_under
from setterkit.analysis.verification import broken_rules
from setterkit.errors import CodeError, InputError
from setterkit.grid import SHADING, Answer
from setterkit.grid.colours import COLOURS
from setterkit.layers import names_of
from setterkit.layers.shading import Shading
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.lemmas import search_with_lemmas
from setterkit.solver.model import FALSE, Literal, Model, OutOfTimeError


def possible_swaps(puzzle: Puzzle) -> list[Swap]:
    """Return the swaps that no given and no rule is against. Formulas and the code may yet be."""
    grid, rules, givens = puzzle.grid, puzzle.rules, given_values(puzzle)
    of_shades = [
        Swap(layer)
        for layer in names_of(grid, Shading)
        if layer not in givens and not any(rule.tells_shades_apart(layer, grid, rules) for rule in rules)
    ]
    free = [colour for colour in range(len(grid.colours)) if colour not in givens.get(COLOURS, {}).values()]
    return of_shades + [Swap(COLOURS, *pair) for pair in combinations(free, 2)]


def formulas_reading(puzzle: Puzzle, layer: str) -> list[Formula]:
    """Return the formulas that ask which shade, or colour, a cell has."""
    formulas = (rule for rule in puzzle.rules if isinstance(rule, Formula))
    if layer == COLOURS:
        return [rule for rule in formulas if rule.source.reads_colours]
    return [rule for rule in formulas if rule.source.reads_shades] if layer == SHADING else []


class Symmetry:
    """The swaps that make no difference to a puzzle, narrowed down as solutions are found.

    `try_on` is quick, and drops a swap that one solution shows to matter. Nothing rests on the others before `prove`.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.swaps = possible_swaps(puzzle)
        self.unproved = [swap for swap in self.swaps if formulas_reading(puzzle, swap.layer)]
        self._code = _code_of_shading(puzzle) if Swap(SHADING) in self.swaps else None

    def try_on(self, solution: Answer) -> None:
        for swap in list(self.swaps):
            code = self._code if swap.layer == SHADING else None
            changes_code = code and code(solution) != code(swap.made_in(solution))
            if changes_code or (swap in self.unproved and broken_rules(self._puzzle, swap.made_in(solution))):
                self._drop(swap)

    def prove(self, deadline: float) -> None:
        """Settle whether the formulas tell the two of each swap apart. What cannot be settled stays `unproved`."""
        for swap in list(self.unproved):
            follows = set(alike_under([*self.proved, swap])) == set(alike_under(self.proved))
            are_told_apart = False if follows else formulas_tell_apart(self._puzzle, swap, deadline)
            if are_told_apart:
                self._drop(swap)
            elif are_told_apart is False:
                self.unproved.remove(swap)

    @property
    def proved(self) -> list[Swap]:
        return [swap for swap in self.swaps if swap not in self.unproved]

    @property
    def doubt(self) -> str:
        """Why a count that rests on the unproved swaps is no proof."""
        what = "colours" if self.unproved[0].layer == COLOURS else "shades"
        return f"swapping the {what} gives a solution too, and the formulas may or may not tell them apart"

    def _drop(self, swap: Swap) -> None:
        self.swaps = [other for other in self.swaps if other != swap]
        self.unproved = [other for other in self.unproved if other != swap]


def _code_of_shading(puzzle: Puzzle) -> Callable[[Answer], str | None] | None:
    """Return how the puzzle's code is read off an answer, if the shading bears on it."""

    def code(answer: Answer) -> str | None:
        try:
            return instruction.code(answer)
        except CodeError:
            return None

    try:
        instruction = instruction_for(puzzle, None)
    except CodeError:
        return None
    return code if SHADING in instruction.layers else None


def formulas_tell_apart(puzzle: Puzzle, swap: Swap, deadline: float) -> bool | None:
    """Look for a grid under the rules on which the swap breaks a formula or changes a value. None: not settled."""
    formulas = formulas_reading(puzzle, swap.layer)
    others = tuple(rule for rule in puzzle.rules if rule not in formulas)
    model = Model(deadline)
    try:
        board = Board(model, puzzle.grid, puzzle.rules, {}, surroundings_of(puzzle), certain=others)
        before, after = zip(*(_holds_before_and_after(board, formula, swap) for formula in formulas))
        changes_value = model.any_of([_changes_value(board, one, swap) for one in formulas if one.defines_values])
        if before == after and changes_value == FALSE:
            return False
        for rule in others:
            rule.post(board)
        model.require_all(before)
        model.require_any([changes_value, -model.all_of(after)])
        assignment = search_with_lemmas(board).find()
    except (OutOfTimeError, InputError):  # A formula that can be required may yet be too large to deny.
        return None
    if assignment is None:
        return False
    if changes_value in assignment:
        return True
    # The twin may yet obey the formulas, with other values for their unknowns.
    twin = swap.made_in(board.answer(assignment))
    return any(found.rule == "formula" for found in broken_rules(puzzle, twin)) or None


def _holds_before_and_after(board: Board, formula: Formula, swap: Swap) -> tuple[Literal, Literal]:
    from setterkit.rules.formula_terms import BoardTerms  # The language is loaded only for a puzzle that uses it.

    board.turn_to(formula)
    terms, is_excused = BoardTerms(board), -board.applies(formula)
    before = terms.literal_of(formula.statements)
    terms.swapped = {swap.layer: swap.of}
    after = terms.literal_of(formula.statements)
    return board.model.any_of([is_excused, before]), board.model.any_of([is_excused, after])


def _changes_value(board: Board, formula: Formula, swap: Swap) -> Literal:
    from setterkit.rules.formula_terms import BoardTerms

    terms, model = BoardTerms(board, values_are_digits=True), board.model
    before = terms.values_by(formula.statements)
    terms.swapped = {swap.layer: swap.of}
    after = terms.values_by(formula.statements)
    return model.any_of(
        model.all_of([has_it, -after[cell].get(value, FALSE)])
        for cell in before
        if before[cell] != after[cell]
        for value, has_it in before[cell].items()
    )
