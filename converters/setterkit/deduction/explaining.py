"""The path through a puzzle, its next step, and its difficulty."""

from collections.abc import Sequence

from msgspec import structs

from setterkit.analysis.caveats import rests_on
from setterkit.analysis.report import Difficulty
from setterkit.analysis.solving import DisagreementError, Solver, why_stopped
from setterkit.analysis.symmetry import possible_swaps
from setterkit.analysis.verification import Finding, broken_rules
from setterkit.deduction.mistakes import NoSolutionError, mistakes_in
from setterkit.deduction.result import Outcome, Steps
from setterkit.deduction.space import Space, union
from setterkit.deduction.technique import Level
from setterkit.deduction.toolkit import techniques_for
from setterkit.deduction.walker import BrokenError, Taken, Walker, without_detours
from setterkit.errors import counted, quoted
from setterkit.formats.common.fog import has_fog
from setterkit.grid import Answer
from setterkit.grid.answer import overlaid
from setterkit.layers.kinds import built_names
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.unexplained import unexplained_marks
from setterkit.rules.pencil.divisions import Division
from setterkit.solver.model import OutOfTimeError, TooLargeError

NAMES: dict[Level, Difficulty] = {Level.EASY: "easy", Level.MEDIUM: "medium", Level.HARD: "hard"}


def explain(puzzle: Puzzle, answer: Answer, deadline: float, *, ignore_unread: bool, only_next: bool) -> Steps:
    if puzzle.unread and not ignore_unread:
        unread = quoted(puzzle.unread[0], 120)
        return _result("undecided", f"no step is certain, since part of the rules was not understood: {unread}")
    result = _explained(puzzle, answer, deadline, only_next)
    grounds = rests_on(puzzle, ignore_unread=bool(puzzle.unread))
    if grounds and result.outcome in ("mistake", "no-solution", "stuck"):
        return structs.replace(result, message=f"{grounds}, {result.message}")
    return result


def _explained(puzzle: Puzzle, answer: Answer, deadline: float, only_next: bool) -> Steps:
    path: list[Taken] = []
    try:
        if any(answer.values()) and (mistakes := mistakes_in(puzzle, answer, deadline)).found:
            count = ("" if mistakes.is_exact else "at least ") + counted(len(mistakes.found), "mistake")
            return _result("mistake", f"the answer has {count}", mistakes=mistakes.found)
        if puzzle.grid.is_uneven:
            return _result("undecided", "setterkit cannot explain steps where a cell may be empty, or hold two digits")
        if built := built_names(puzzle.grid):
            return _result("undecided", f"setterkit cannot explain steps in the layer {quoted(built[0])}")
        result = _walk(puzzle, answer, deadline, path, only_next)
        proviso = ", with all clues visible" if has_fog(puzzle) else ""
        return structs.replace(result, message=result.message + proviso)
    except NoSolutionError:
        return _result("no-solution", "the puzzle has no solution")
    except BrokenError as error:
        reason = f"after these steps, {error}" if path else error
        return _result("no-solution", f"the puzzle has no solution: {reason}", path)
    except TooLargeError:
        return _result("undecided", "the puzzle is too large to explain")
    except OutOfTimeError:
        return _result("undecided", "the time limit was reached", [] if only_next else path)
    except DisagreementError as error:
        return _result("undecided", why_stopped(error))


def _walk(puzzle: Puzzle, answer: Answer, deadline: float, path: list[Taken], only_next: bool) -> Steps:
    if findings := broken_rules(puzzle, {}):
        raise BrokenError(findings[0].message)
    space, known = Space(puzzle.grid), overlaid(given_values(puzzle), answer)
    start = space.state_of(known) & ~_gaps_in_frame(puzzle, space)
    walker = Walker(space, techniques_for(puzzle, space, deadline), start, deadline)
    for taken in walker.walk():
        path.append(taken)
        if only_next and taken.step.value is not None and walker.has_blanks:
            return _result("hint", "this move is forced", without_detours(path))
    if not walker.is_finished:
        return _stuck(puzzle, known, deadline, [] if only_next else path, has_given_up=walker.has_given_up)
    if findings := broken_rules(puzzle, space.answer(walker.state)):
        raise BrokenError(findings[0].message)
    path = without_detours(path)
    return _result("solved", f"solved in {counted(len(path), 'step')}" if path else "the grid is already solved", path)


def _gaps_in_frame(puzzle: Puzzle, space: Space) -> int:
    """Return the candidates that leave a grid of regions open at its edge. Nobody needs a hint to close them."""
    divided = {rule.layer for rule in puzzle.rules if isinstance(rule, Division) and not rule.when}
    spots = (spot for spot in space.spots if spot.slab.layer.name in divided)
    return union(spot.other_than(1) for spot in spots if not puzzle.grid.cell_set.issuperset(spot.cells))


def _stuck(puzzle: Puzzle, known: Answer, deadline: float, path: Sequence[Taken], *, has_given_up: bool) -> Steps:
    """Say why the techniques ran out, where the fault is the puzzle's."""
    plain = "logic of this depth does not finish the puzzle"
    message = f"{plain}, or only after a very long search" if has_given_up else plain
    try:
        with Solver(puzzle, deadline) as solver:
            if (first := solver.find(known)) is None:
                raise NoSolutionError
            # Marks and sentences that were passed over may be just what makes the solution unique.
            if not (puzzle.unread or unexplained_marks(puzzle)) and solver.find(known, [first]) is not None:
                message = f"{plain}: it has more than one solution"
                if any(not known.get(swap.layer) for swap in possible_swaps(puzzle)):
                    message += "; nothing tells the two shades apart, so give one cell a shade in the answer"
    except OutOfTimeError:
        pass  # The message is true as it stands.
    return _result("stuck", message, path)


def _result(outcome: Outcome, message: str, path: Sequence[Taken] = (), mistakes: Sequence[Finding] = ()) -> Steps:
    hardest = NAMES[max((taken.level for taken in path), default=Level.EASY)]
    return Steps(
        steps=[taken.step for taken in path],
        solved=outcome == "solved",
        difficulty="beyond" if outcome == "stuck" else hardest if outcome in ("solved", "hint") else None,
        mistakes=list(mistakes),
        outcome=outcome,
        message=message,
    )
