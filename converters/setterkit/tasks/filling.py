"""Draw the clues that the intended solution implies."""

from collections.abc import Sequence

from setterkit.analysis.no_result import NoSingleSolutionError
from setterkit.analysis.verification import blanks, broken_rules
from setterkit.errors import InputError, counted, listed
from setterkit.generating.clue_groups import with_single_clues
from setterkit.generating.editing import seen_by_formulas
from setterkit.generating.implied_clues import with_implied_clues
from setterkit.generating.keeping import keeper
from setterkit.puzzle import Puzzle, checked, completed, stored_solution
from setterkit.reading.unexplained import unexplained_marks
from setterkit.tasks.revision import Revision, require_read, require_same_reading, revision


def fill(puzzle: Puzzle, keep: Sequence[str]) -> Revision:
    """Does not search: the result has the stored solution, and may have others."""
    require_read(puzzle, "no clue is certain")
    if gaps := blanks(puzzle, stored_solution(puzzle)):
        lack = gaps[0].message if puzzle.solution else "the puzzle stores none"
        raise InputError(f"clues are taken from a whole solution, and {lack}; give one with --answer")
    solution, draft = completed(puzzle, stored_solution(puzzle)), with_single_clues(puzzle)
    result = checked(with_implied_clues(draft, solution, keeper(puzzle, keep)))
    if faults := broken_rules(result, solution):
        raise NoSingleSolutionError(f"the solution breaks a rule that no new clue mends: {faults[0].message}")
    removed = [rule for rule in draft.rules if rule not in result.rules]
    added = [rule for rule in result.rules if rule not in draft.rules]
    loose = unexplained_marks(puzzle)
    warnings = [f"marks that no rule explains were left alone: {listed(loose)}"] if loose else []
    if not (removed or added):
        return revision(puzzle, "every clue that the solution implies is there already", warnings=warnings)
    require_same_reading(result, puzzle)
    if seen_by_formulas(result) != seen_by_formulas(puzzle):
        warnings.append("a formula selects marks that were changed; the solution still obeys it")
    summary = f"drew {counted(len(added), 'clue')} and erased {len(removed)}; `setterkit explore` counts the solutions"
    return revision(result, summary, removed=removed, added=added, warnings=warnings)
