"""Whether a fog puzzle can be solved from what is revealed, and where it sticks."""

from typing import Any

from msgspec import Struct, structs, to_builtins

from setterkit.analysis.caveats import caveats
from setterkit.analysis.checking import check
from setterkit.analysis.coding import deadline_after
from setterkit.analysis.fog.formulas import OfSomeMarks
from setterkit.analysis.fog.walking import Walk, walk
from setterkit.analysis.report import FogOutcome
from setterkit.errors import InputError, counted, listed, quoted
from setterkit.formats.common.fog import fog
from setterkit.grid import DIGITS, Answer, Cell, Grid, cell_names
from setterkit.layers import format_answer, parse_answer
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.render import PICTURE_FORMATS
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.tasks.revision import require_valid


class FogRound(Struct, frozen=True):
    placed: list[str]
    lifted: list[str]


class FogReport(Struct, frozen=True):
    """`digits` and `fogged` show how far a solver gets: at most so far if it sticks, and at least if undecided."""

    outcome: FogOutcome
    reason: str
    """The result, in one line for people."""
    rounds: list[FogRound]
    digits: dict[str, int]
    fogged: list[str]
    clues: list[str]
    """If undecided, partly hidden clues with the whole of which a solver would get further."""
    warnings: list[str]
    fog: frozenset[Cell] = frozenset()
    """The cells in fog with those of a margin, for a picture."""

    def to_dict(self) -> dict[str, Any]:
        return {name: to_builtins(value) for name, value in structs.asdict(self).items() if name != "fog"}


def follow_fog(puzzle: Puzzle, timeout: float) -> FogReport:
    if (found := fog(puzzle)) is None:
        raise InputError("the puzzle has no fog")
    if not puzzle.grid.digits:
        raise InputError("only digits lift fog, and the puzzle has none")
    deadline = deadline_after(timeout)
    report = check(puzzle, timeout)
    require_valid(report, "the fog cannot be followed")
    solution = parse_answer(puzzle.grid, report.solution or {}, "the solution")
    went = walk(puzzle, found, solution, deadline)
    clues = list(dict.fromkeys(_described(rule, puzzle.grid) for rule in went.needed))
    warnings = caveats(puzzle, ignore_unread=False)
    if not stored_solution(puzzle).get(DIGITS):
        warnings.append("no solution is stored, so in the app a wrong digit lifts the fog too")
    return FogReport(
        outcome=went.outcome,
        reason=_reason(went, clues, puzzle.grid),
        rounds=[FogRound(list(map(str, one.placed)), list(map(str, one.lifted))) for one in went.rounds],
        digits={str(cell): solution[DIGITS][cell] for cell in sorted(went.placed)},
        fogged=[str(cell) for cell in puzzle.grid.cells if cell in went.fogged],
        clues=clues,
        warnings=warnings,
        fog=went.fogged,
    )


def _described(rule: Rule, grid: Grid) -> str:
    if isinstance(rule, OfSomeMarks):
        marks = (f"{mark.kind} at {cell_names(mark.bulb + mark.cells)}" for mark in rule.marks)
        return listed(marks)
    if isinstance(rule, Formula):
        return f"the rule {quoted(rule.wording(grid), 80)}"
    return f"{rule.type} at {cell_names(cells)}" if (cells := rule.reach(grid)) else rule.type


def _reason(went: Walk, clues: list[str], grid: Grid) -> str:
    if went.outcome == "solvable":
        return f"the puzzle can be solved from what the fog reveals, in {counted(len(went.rounds), 'round')}"
    fogged = counted(len(went.fogged & grid.cell_set), "cell")
    where = f"{len(went.placed)} of {len(grid.cells)} digits placed and {fogged} in fog"
    if went.outcome == "sticks":
        return f"with {where}, nothing more is forced, even by the whole of each clue that is partly in view"
    if went.stopped:
        return f"with {where}, {went.stopped}"
    hidden = "; ".join(clues) or "the givens in the fog"
    return f"with {where}, the next step depends on how much a solver can tell of what is partly hidden: {hidden}"


def as_seen(puzzle: Puzzle, report: FogReport) -> tuple[Puzzle, Answer, set[Cell]]:
    """Return the puzzle without the givens that are still hidden, the digits placed, and the cells in fog."""
    fogged = set(report.fog)
    givens = {
        layer: {cell: value for cell, value in values.items() if cell not in fogged}
        for layer, values in given_values(puzzle).items()
    }
    digits = {Cell.parse(name): digit for name, digit in report.digits.items()}
    return structs.replace(puzzle, givens=format_answer(puzzle.grid, givens)), {DIGITS: digits}, fogged


def draw_fog(puzzle: Puzzle, report: FogReport, name: str) -> bytes:
    """Return an "svg" or "png" of the puzzle where the walk ended."""
    from setterkit.render.png import picture_bytes
    from setterkit.render.svg import picture

    if name not in PICTURE_FORMATS:
        raise InputError(f"{quoted(name)} is not a format of picture: use {listed(PICTURE_FORMATS, 'or')}")
    seen, answer, fogged = as_seen(puzzle, report)
    svg = picture(seen, answer, fog=fogged)
    return picture_bytes(svg) if name == "png" else f"{svg}\n".encode()
