"""What `trim`, `pin` and `fill` have in common: a changed copy of a puzzle, and its proof."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct, structs

from setterkit.analysis.answers import AnswerSource, answer_from
from setterkit.analysis.caveats import caveats
from setterkit.analysis.checking import check
from setterkit.analysis.no_result import NoSingleSolutionError, UndecidedError
from setterkit.analysis.report import Report
from setterkit.errors import OnWarning, quoted
from setterkit.formats.common.fog import has_fog
from setterkit.generating.counted_clues import counts_in_text, tally
from setterkit.generating.editing import Item, described, misreadings
from setterkit.grid import Answer
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, without_answers
from setterkit.tasks.sources.source_text import SourceText


class Revision(Struct, frozen=True):
    puzzle: Puzzle
    summary: str
    """The result, in one line for people."""
    removed: list[str]
    added: list[str]
    complete: bool
    """For `trim`, that nothing more can go. For `pin`, that no fewer would do."""
    warnings: list[str]


def revision(
    puzzle: Puzzle,
    summary: str,
    *,
    removed: Iterable[Item] = (),
    added: Iterable[Item] = (),
    complete: bool = True,
    warnings: Iterable[str] = (),
) -> Revision:
    fog = ["the puzzle has fog, and was judged with all clues visible"] if has_fog(puzzle) else []
    return Revision(
        puzzle,
        summary,
        [described(item, puzzle.grid) for item in removed],
        [described(item, puzzle.grid) for item in added],
        complete,
        [*warnings, *caveats(puzzle, ignore_unread=False), *fog],
    )


def require_valid(report: Report, refusal: str) -> None:
    if report.verdict != "valid":
        error = UndecidedError if report.verdict == "undecided" else NoSingleSolutionError
        details = [*map(partial(quoted, most=120), report.unread), *(found.message for found in report.findings)]
        raise error(": ".join([refusal, report.reason, *details[:1]]))


def require_read(puzzle: Puzzle, refusal: str) -> None:
    if puzzle.unread:
        raise UndecidedError(f"{refusal}: part of the rules was not understood: {quoted(puzzle.unread[0], 120)}")


def prove(puzzle: Puzzle, solution: Answer, timeout: float) -> None:
    """Check a changed puzzle from scratch, as `check` would, with the solution that it is meant to have."""
    report = check(structs.replace(puzzle, solution=format_answer(puzzle.grid, solution)), timeout)
    require_valid(report, "the changed puzzle could not be proved")


def require_same_reading(changed: Puzzle, puzzle: Puzzle) -> None:
    words = counts_in_text(puzzle)
    before, after = tally(puzzle, words), tally(changed, words)
    if miscounted := sorted(word for word in words if before[word] != after[word]):
        raise UndecidedError(f"the rules text counts the {miscounted[0]}s, and their number would change; reword it")
    if new := misreadings(changed) - misreadings(puzzle):
        problem = min((one for one in new if isinstance(one, str)), default="a clue that the rules lack")
        raise UndecidedError(
            f"with the new clues, the rules text and the picture would not state the puzzle: {problem}"
        )


def with_intended(puzzle: Puzzle, answer: SourceText | AnswerSource | None, warn: OnWarning) -> Puzzle:
    """Put an answer in place of the stored solution. The expected code belonged to that one."""
    if answer is None:
        return puzzle
    read = partial(answer_from, grid=puzzle.grid, warn=warn)
    rows = format_answer(puzzle.grid, answer.parsed(read) if isinstance(answer, SourceText) else read(answer))
    return puzzle if rows == puzzle.solution else structs.replace(without_answers(puzzle), solution=rows)
