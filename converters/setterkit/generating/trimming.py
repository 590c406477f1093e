"""Erase givens and clues for as long as the solution stays the only one.

Each trial is the puzzle as it would be drawn. A solver with a switch on each clue would be quicker, but under
"all dots are given" it leaves an edge free where the drawing says that there is no dot.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from setterkit.analysis.solving import Solver
from setterkit.analysis.swaps import Swap, other_than_twins
from setterkit.analysis.verification import broken_rules
from setterkit.generating.counted_clues import counts_in_text, tally
from setterkit.generating.editing import GivenValue, Item, drawn_at, edited, misreadings, seen_by_formulas
from setterkit.generating.keeping import CELL_NAME
from setterkit.grid import DIGITS, Answer, Cell
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.rules.base import Rule

ALL_GIVEN = 'the solution needs them, as under an "all ... are given" rule'
IN_FORMULA = "a formula selects or counts them"
IN_TEXT = "the rules text or the picture would no longer agree with the rules"
TOO_HARD = "the puzzle would be too hard"
_NEEDED = "there would be a second solution"


class Trimmer:
    def __init__(
        self,
        puzzle: Puzzle,
        solution: Answer,
        swaps: Sequence[Swap],
        is_easy_enough: Callable[[Puzzle], bool],
        deadline: float,
    ) -> None:
        """`swaps` are those of the whole puzzle. No others are allowed, so the last given shade stays."""
        self.puzzle = self._whole = puzzle
        self.removed: list[Item] = []
        self._solution, self._swaps, self._is_easy_enough, self._deadline = solution, swaps, is_easy_enough, deadline
        self._seen_by_formulas = seen_by_formulas(puzzle)
        self._counted = counts_in_text(puzzle)
        self._rivals: dict[int, Answer] = {}
        """By group, the second solution that last showed it to be needed."""
        self._obstacles: dict[int, tuple[str, int]] = {}

    def trim(self, groups: Sequence[list[Item]]) -> Iterator[float]:
        """Yield the share of a round that is done. An erased dot can itself be a clue, so rounds repeat."""
        left = dict(enumerate(groups))
        settled = 0
        while settled < len(left):
            for done, (number, group) in enumerate(todo := list(left.items())):
                if settled == len(left):
                    return
                yield done / len(todo)
                trial = edited(self.puzzle, removed=group)
                if obstacle := self._obstacle(trial, number, group):
                    self._obstacles[number] = obstacle, len(group)
                    settled += 1
                else:
                    self.puzzle, settled = trial, 0
                    self.removed += left.pop(number)
                    self._obstacles.pop(number, None)

    def held_back(self) -> dict[str, int]:
        """Return how many clues stay for each reason, other than a second solution."""
        counts: dict[str, int] = {}
        for obstacle, count in self._obstacles.values():
            if obstacle != _NEEDED:
                counts[obstacle] = counts.get(obstacle, 0) + count
        return counts

    def _obstacle(self, trial: Puzzle, number: int, group: list[Item]) -> str | None:
        if seen_by_formulas(trial) != self._seen_by_formulas:
            return IN_FORMULA
        if broken_rules(trial, self._solution):
            return ALL_GIVEN
        if number in self._rivals and not broken_rules(trial, self._rivals[number]):
            return _NEEDED
        with Solver(trial, self._deadline) as solver:
            if rival := other_than_twins(partial(solver.find, None), self._solution, self._swaps):
                self._rivals[number] = rival
                return _NEEDED
        if not self._looks_right(trial, group):
            return IN_TEXT
        return None if self._is_easy_enough(trial) else TOO_HARD

    def _looks_right(self, trial: Puzzle, group: list[Item]) -> bool:
        grid, clues = trial.grid, [item for item in group if isinstance(item, Rule)]
        drawn = {shape.key() for shape in all_shapes(trial)}
        if any(clue not in trial.rules and drawn.issuperset(one.key() for one in clue.shapes(grid)) for clue in clues):
            return False
        if trial.rules_text.strip():
            # The text may be one that setterkit cannot read, so these do not wait for it to be read back.
            if {clue.wording(grid) for clue in clues} - {rule.wording(grid) for rule in trial.rules}:
                return False
            if tally(trial, self._counted) != tally(self.puzzle, self._counted):
                return False
            named = set(map(Cell.parse, CELL_NAME.findall(self._text_without_code.lower())))
            if any(named.intersection(drawn_at(item, grid)) for item in group):
                return False
        if all(isinstance(item, GivenValue) and item.layer == DIGITS for item in group):
            return True
        return misreadings(trial) <= self._misreadings

    @cached_property
    def _text_without_code(self) -> str:
        code = self._whole.solution_code
        return self._whole.rules_text.replace(code.instruction, "") if code else self._whole.rules_text

    @cached_property
    def _misreadings(self) -> set[object]:
        return set(misreadings(self._whole))
