"""Give a hint, or all the steps through a puzzle."""

from functools import partial
from typing import NamedTuple

from setterkit.analysis.answers import AnswerSource, answer_from
from setterkit.analysis.coding import deadline_after
from setterkit.deduction.explaining import explain
from setterkit.deduction.result import Steps
from setterkit.errors import OnWarning
from setterkit.grid import Answer
from setterkit.puzzle import Puzzle
from setterkit.tasks.sources.source_text import SourceText


class Explained(NamedTuple):
    start: Answer
    """The partial answer, as it was read."""
    path: Steps


def steps(
    puzzle: Puzzle,
    answer: SourceText | AnswerSource | None,
    timeout: float,
    warn: OnWarning,
    *,
    ignore_unread: bool,
    only_next: bool = False,
) -> Explained:
    read = partial(answer_from, grid=puzzle.grid, warn=warn)
    start = {} if answer is None else answer.parsed(read) if isinstance(answer, SourceText) else read(answer)
    path = explain(puzzle, start, deadline_after(timeout), ignore_unread=ignore_unread, only_next=only_next)
    return Explained(start, path)
