"""A walk through the fog, as the terminal shows it."""

from collections.abc import Iterator

from setterkit.errors import counted
from setterkit.grid import Cell, cell_names
from setterkit.puzzle import Puzzle
from setterkit.render.terminal import drawn_lines
from setterkit.tasks.following_fog import FogReport, as_seen


def fog_lines(puzzle: Puzzle, report: FogReport) -> Iterator[str]:
    yield f"{report.outcome.upper()}: {report.reason}."
    if report.rounds:
        yield ""
    for number, one in enumerate(report.rounds, 1):
        placed = cell_names(map(Cell.parse, one.placed), 6)
        yield f"  Round {number}: {placed}; {counted(len(one.lifted), 'cell')} revealed"
    if report.outcome != "solvable":
        bound = "at most" if report.outcome == "sticks" else "at least"
        yield f"\nA solver gets {bound} this far. Cells in brackets are in fog."
        seen, answer, fogged = as_seen(puzzle, report)
        yield from drawn_lines(seen, answer, fogged, with_clues=False)
