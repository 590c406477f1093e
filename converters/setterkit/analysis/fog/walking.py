"""Place the digits that are forced, lift the fog, and repeat: first with the lower bound, then with the upper."""

from dataclasses import dataclass, field
from typing import NamedTuple

from setterkit.analysis.fog.drawn_rules import DrawnRules
from setterkit.analysis.fog.knowledge import Knowledge
from setterkit.analysis.fog.lifting import Fogged, Lifting
from setterkit.analysis.fog.lower_bound import LowerBound
from setterkit.analysis.fog.text_hints import sentence_on_layout
from setterkit.analysis.fog.upper_bound import UpperBound
from setterkit.analysis.report import FogOutcome
from setterkit.analysis.solving import STOPS, DisagreementError, why_stopped
from setterkit.analysis.swaps import twins
from setterkit.analysis.symmetry import Symmetry
from setterkit.errors import InputError, quoted
from setterkit.formats.common.fog import Fog
from setterkit.grid import Answer, Cell, Cells
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules.base import Rule


class Round(NamedTuple):
    placed: Cells
    lifted: Cells


@dataclass
class Walk:
    """How far the solver gets: at least so far if undecided, and at most so far if it sticks."""

    fogged: Fogged
    outcome: FogOutcome = "undecided"
    rounds: list[Round] = field(default_factory=list)
    needed: list[Rule] = field(default_factory=list)
    """Clues that are not in full view, and with the whole of which the solver would get further."""
    stopped: str = ""

    @property
    def placed(self) -> set[Cell]:
        return {cell for one in self.rounds for cell in one.placed}


def walk(puzzle: Puzzle, fog: Fog, solution: Answer, deadline: float) -> Walk:
    """The `solution` is the puzzle's only one, but for its twins."""
    lifting = Lifting(puzzle, fog, solution)
    sure = Walk(lifting.fog_after(set()))
    try:
        alike = Symmetry(puzzle)
        alike.try_on(solution)
        alike.prove(deadline)
        return _Walker(puzzle, lifting).walk(sure, list(twins(solution, alike.proved)), deadline)
    except DisagreementError as error:
        return Walk(lifting.fog_after(set()), stopped=why_stopped(error))
    except STOPS as stop:
        sure.stopped = why_stopped(stop)
    except InputError as error:
        sure.stopped = f"a formula cannot be searched bit by bit: {str(error).splitlines()[0]}"
    return sure


class _Walker:
    def __init__(self, puzzle: Puzzle, lifting: Lifting) -> None:
        self._puzzle, self._lifting, self._drawn = puzzle, lifting, DrawnRules(puzzle)
        self._lower, self._upper = LowerBound(self._drawn), UpperBound(self._drawn)

    def walk(self, sure: Walk, solutions: list[Answer], deadline: float) -> Walk:
        """`sure` follows the lower bound, and so holds even if the search is cut short."""
        lower = self._lower
        first = [rule for rule in self._puzzle.rules if rule.look is None and lower.knows_whole(rule, sure.fogged)]
        with Knowledge(self._puzzle, self._drawn.surroundings, first, solutions, deadline) as knowledge:
            if lower.is_groundwork_hidden(sure.fogged):
                sure.stopped = "the fog may hide the borders of regions, or what cells count as"
            elif self._goes_to_the_end(knowledge, sure, lower):
                knowledge.require_truth()
                sure.outcome = "solvable"
                return sure
            knowledge.require_truth()
            if not sure.stopped:
                further = knowledge.unknown_among(self._upper.rules(sure.fogged))
                sure.needed = knowledge.needed_among(further, self._open_cells(sure))
            utmost = Walk(sure.fogged, "sticks", list(sure.rounds))
            if self._goes_to_the_end(knowledge, utmost, self._upper):
                return sure
            if sentence := sentence_on_layout(self._puzzle.rules_text):
                sure.stopped = f"the rules text may give away clues that are wholly in the fog: {quoted(sentence, 120)}"
                return sure
            return utmost

    def _open_cells(self, so_far: Walk) -> list[Cell]:
        """Return the cells still to be filled, those that would lift the most fog first."""
        placed = so_far.placed
        cells = (cell for cell in self._puzzle.grid.cells if cell not in placed)
        lifted = self._lifting.lifted_by_one_more(placed)
        return sorted(cells, key=lambda cell: -len(lifted.get(cell, ())))

    def _goes_to_the_end(self, knowledge: Knowledge, so_far: Walk, bound: LowerBound | UpperBound) -> bool:
        while True:
            hidden = so_far.fogged - bound.hinted if isinstance(bound, UpperBound) else so_far.fogged
            knowledge.learn(bound.rules(so_far.fogged), checks_rivals=isinstance(bound, UpperBound))
            knowledge.see(self._givens_outside(hidden))
            placed = so_far.placed
            forced = knowledge.place_forced(cell for cell in self._puzzle.grid.cells if cell not in placed)
            fogged = self._lifting.fog_after(placed.union(forced))
            lifted = tuple(sorted(so_far.fogged - fogged))
            if forced:
                so_far.rounds.append(Round(tuple(forced), lifted))
            so_far.fogged = fogged
            if not lifted:
                return len(so_far.placed) == len(self._puzzle.grid.cells) and knowledge.leaves_one_solution()

    def _givens_outside(self, hidden: Fogged) -> Answer:
        givens = given_values(self._puzzle).items()
        return {layer: {cell: one for cell, one in values.items() if cell not in hidden} for layer, values in givens}
