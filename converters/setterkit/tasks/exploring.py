"""How many solutions a puzzle has, and what each cell can hold."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from setterkit.analysis.candidates import Tokens, Values, anchored_layers
from setterkit.analysis.caveats import rests_on
from setterkit.analysis.coding import deadline_after
from setterkit.analysis.doubts import doubt_about
from setterkit.analysis.enumerating import Census, take_census
from setterkit.analysis.swaps import alike_under
from setterkit.errors import InputError, OnWarning, listed, quoted
from setterkit.formats.common.fog import has_fog
from setterkit.grid import Answer
from setterkit.grid.colours import COLOURS
from setterkit.layers import layers_of
from setterkit.puzzle import Puzzle
from setterkit.reading.unexplained import unexplained_marks
from setterkit.render import PICTURE_FORMATS
from setterkit.rules.formula import Formula

DOUBT_BATCH = 200
PROGRESS_SECONDS = 1


class Progress(NamedTuple):
    """What a search has found so far, under the rules that were read. There may be more of both."""

    solutions: int
    candidates: int
    is_counting: bool
    """False once the limit is reached, and only candidates are sought."""


class Exploration(Struct, frozen=True):
    """`complete` says that `count` is exact, and `candidates_complete` that the candidates are."""

    count: int
    complete: bool
    candidates: Tokens
    candidates_complete: bool
    reason: str
    """The result, in one line for people."""
    warnings: list[str]
    values: Values = {}
    """The candidates as an answer holds them, for a picture."""

    def to_dict(self) -> dict[str, Any]:
        found = {"count": self.count, "complete": self.complete, "candidates": self.candidates}
        if self.complete:
            return found
        return found | {"candidates_complete": self.candidates_complete, "reason": self.reason}


class _Doubts:
    """Holds solutions against the rules that a solver would assume. They come in batches: finding those is slow."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._batch: list[Answer] = []
        self._found: str | None = None

    def note(self, solution: Answer) -> None:
        if len(self._batch) == DOUBT_BATCH:
            self.found()
            del self._batch[1:]  # one stays, so that the next is not taken for the only solution
        if solution not in self._batch[:1]:
            self._batch.append(solution)

    def found(self) -> str | None:
        self._found = self._found or doubt_about(self._puzzle, self._batch)
        return self._found


def with_trial_rules(puzzle: Puzzle, formulas: Sequence[str]) -> Puzzle:
    if not formulas:
        return puzzle
    from setterkit.formats.rules_file import with_formulas

    return with_formulas(puzzle, [Formula(formula) for formula in formulas])


def explore(
    puzzle: Puzzle,
    limit: int,
    timeout: float,
    ignore_unread: bool,
    on_progress: Callable[[Progress], object] = lambda _: None,
) -> Exploration:
    if isinstance(limit, bool) or not isinstance(limit, int) or limit < 1:
        raise InputError(f"the limit is a whole number of solutions from 1 up, not {limit!r}")
    doubts = _Doubts(puzzle)
    next_report = deadline_after(PROGRESS_SECONDS)

    def on_solution(solution: Answer, so_far: Census) -> None:
        nonlocal next_report
        doubts.note(solution)
        if so_far.candidates and time.monotonic() >= next_report:
            next_report = deadline_after(PROGRESS_SECONDS)
            found = sum(len(values) for cells in so_far.candidates.values.values() for values in cells.values())
            on_progress(Progress(so_far.count, found, so_far.count < limit))

    census = take_census(puzzle, limit, deadline_after(timeout), on_solution)
    doubt = doubts.found()
    misgiving = _misgiving(puzzle, census, doubt, ignore_unread)
    reason = _result(census)
    if misgiving:
        reason = f"{misgiving}; under the rules that were read, {reason}"
    elif grounds := rests_on(puzzle, ignore_unread, has_doubt=bool(doubt)):
        reason = f"{grounds}, {reason}"
    return Exploration(
        count=census.count,
        complete=census.is_exact and not misgiving,
        candidates=census.candidates.tokens() if census.candidates else _no_candidates(puzzle),
        candidates_complete=census.has_all_candidates and not misgiving,
        reason=reason,
        warnings=_warnings(puzzle, census),
        values=census.candidates.values if census.candidates else {},
    )


def draw_candidates(puzzle: Puzzle, found: Exploration, name: str, warn: OnWarning) -> bytes:
    """Return an "svg" or "png". Candidates that are not exact are left out, since a picture could not say so."""
    from setterkit.render.candidates import candidates_picture
    from setterkit.render.png import picture_bytes
    from setterkit.render.svg import picture

    if name not in PICTURE_FORMATS:
        raise InputError(f"{quoted(name)} is not a format of picture: use {listed(PICTURE_FORMATS, 'or')}")
    if found.count and found.candidates_complete:
        svg = candidates_picture(puzzle, found.values)
    else:
        warn(f"the picture shows only the clues, since {found.reason}")
        svg = picture(puzzle, {})
    return picture_bytes(svg) if name == "png" else f"{svg}\n".encode()


def _misgiving(puzzle: Puzzle, census: Census, doubt: str | None, ignore_unread: bool) -> str | None:
    """Say why the puzzle that was searched may not be the one that a solver sees, where `check` would."""
    if puzzle.unread and not ignore_unread:
        more = f", and {len(puzzle.unread) - 1} more" if puzzle.unread[1:] else ""
        return f"part of the rules was not understood: {quoted(puzzle.unread[0], 120)}{more}"
    may_have_several = census.count > 1 or (census.count == 1 and not census.is_exact)
    if may_have_several and (marks := unexplained_marks(puzzle)):
        return f"marks that no rule explains may be clues: {listed(marks)}"
    return None if ignore_unread else doubt


def _result(census: Census) -> str:
    solutions = f"{census.count:,} solution{'' if census.count == 1 else 's'}"
    if census.is_exact:
        return f"the puzzle has exactly {solutions}" if census.count else "the puzzle has no solution"
    if not census.stopped:
        return f"the puzzle has more than {solutions}, which is the limit of the count"
    return f"the puzzle has at least {solutions}, but {census.stopped}" if census.count else census.stopped


def _no_candidates(puzzle: Puzzle) -> Tokens:
    return {layer.name: {str(place): [] for place in layer.places} for layer in layers_of(puzzle.grid)}


def _warnings(puzzle: Puzzle, census: Census) -> list[str]:
    grid, warnings = puzzle.grid, []
    for alike in alike_under(census.swaps) if census.count else ():
        warning = f"a solution and its twin with {alike.words(grid)} swapped count as one"
        if alike.layer in anchored_layers(grid, census.swaps):
            warning += (
                f", so the candidates keep {grid.cells[0]} to one {'colour' if alike.layer == COLOURS else 'shade'}"
            )
        warnings.append(warning)
    if has_fog(puzzle):
        warnings.append("the puzzle has fog, and was explored with all clues visible")
    return warnings
