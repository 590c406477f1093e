"""Write a puzzle, but never hand a solver an answer check that the rules contradict."""

from setterkit import formats
from setterkit.analysis.verification import broken_rules
from setterkit.errors import LossError, OnWarning
from setterkit.puzzle import Puzzle, stored_solution

_CHECK_ANSWERS = ("sudokupad", "fpuzzles", "sudokumaker", "penpa")


def written(puzzle: Puzzle, name: str, warn: OnWarning, *, lossy: bool, solution: bool) -> str:
    """JSON and pzprv3 are working files, which keep a wrong solution so that it can be mended."""
    if solution and name in _CHECK_ANSWERS and (mistake := _mistake(puzzle)):
        if not lossy:
            raise LossError(
                f"the stored solution breaks the rules, so the link would reject a right answer: {mistake}\n"
                "Mend it, or use --no-solution (solution=False) to leave it out."
            )
        warn(f"dropped: the stored solution and its messages, since it breaks the rules: {mistake}")
        solution = False
    return formats.write(puzzle, name, warn, lossy=lossy, solution=solution)


def _mistake(puzzle: Puzzle) -> str | None:
    """Unread text may change any rule, so beside it no solution is known to be wrong."""
    if puzzle.unread or not puzzle.solution:
        return None
    return next((finding.message for finding in broken_rules(puzzle, stored_solution(puzzle))), None)
