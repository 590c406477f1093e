"""A picture of a puzzle, with a solution only when that is certain."""

from setterkit.analysis.caveats import rests_on
from setterkit.analysis.no_result import NoSingleSolutionError, UndecidedError
from setterkit.analysis.verification import blanks, broken_rules
from setterkit.errors import InputError, OnWarning, listed, quoted, suggestion
from setterkit.grid import Answer
from setterkit.layers import parse_answer
from setterkit.puzzle import Puzzle, completed, stored_solution
from setterkit.render import PICTURE_FORMATS


def draw(
    puzzle: Puzzle, name: str, with_solution: bool, timeout: float, warn: OnWarning, *, ignore_unread: bool = False
) -> bytes:
    from setterkit.render.png import picture_bytes
    from setterkit.render.svg import left_out, picture

    if name not in PICTURE_FORMATS:
        advice = f"use {listed(PICTURE_FORMATS, 'or')}{suggestion(str(name), PICTURE_FORMATS)}"
        raise InputError(f"{quoted(name)} is not a format of picture: {advice}")
    answer = _solution(puzzle, timeout, warn, ignore_unread) if with_solution else None
    svg = picture(puzzle, answer)
    for message in left_out(puzzle, answer):
        warn(message)
    return picture_bytes(svg) if name == "png" else f"{svg}\n".encode()


def _solution(puzzle: Puzzle, timeout: float, warn: OnWarning, ignore_unread: bool) -> Answer:
    stored = stored_solution(puzzle)
    faults = broken_rules(puzzle, stored) if stored else []
    if stored and not faults and not blanks(puzzle, stored):
        if puzzle.unread and not ignore_unread:
            warn("the stored solution is drawn; it could be checked only against the rules that were understood")
        return completed(puzzle, stored) if puzzle.grid.is_uneven else stored
    grounds = rests_on(puzzle, ignore_unread)
    wrong = f"the stored solution is wrong {grounds}".rstrip()
    lack = f"{wrong} ({faults[0].message})" if faults else "no complete solution is stored"
    if puzzle.unread and not ignore_unread:
        unread = quoted(puzzle.unread[0], 120)
        raise UndecidedError(f"there is no solution to draw: {lack}, and this was not understood: {unread}")
    from setterkit.analysis.checking import check

    report = check(puzzle, timeout, ignore_unread=ignore_unread)
    if report.solutions != "unique" or report.solution is None:
        kind = UndecidedError if report.solutions == "unknown" else NoSingleSolutionError
        reason = f"the puzzle is {report.reason}" if report.rests_on else report.reason
        raise kind(f"there is no solution to draw: {lack}, and {reason}")
    if any(finding.rule != "code" for finding in report.findings):
        warn(f"{wrong} ({report.findings[0].message}); the proved one is drawn")
    return parse_answer(puzzle.grid, report.solution, "the solution")
