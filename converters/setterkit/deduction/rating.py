"""Add a puzzle's difficulty to its report."""

from msgspec import structs

from setterkit.analysis.report import Report
from setterkit.analysis.symmetry import formulas_reading, possible_swaps
from setterkit.deduction.explaining import explain
from setterkit.grid import SHADED, SHADING
from setterkit.puzzle import Puzzle


def rated(report: Report, puzzle: Puzzle, deadline: float) -> Report:
    if report.solutions != "unique":
        return report
    if set(report.layers.values()) != {"unique"}:
        return _unrated(report, "not every layer is unique")
    # Where a solution and its twin count as one, the first shade is a free choice. A formula may tell them apart.
    swaps = [] if formulas_reading(puzzle, SHADING) else possible_swaps(puzzle)
    start = {swap.layer: {puzzle.grid.cells[0]: SHADED} for swap in swaps}
    path = explain(puzzle, start, deadline, ignore_unread=True, only_next=False)
    return structs.replace(report, difficulty=path.difficulty) if path.difficulty else _unrated(report, path.message)


def _unrated(report: Report, reason: str) -> Report:
    return structs.replace(report, warnings=[*report.warnings, f"no difficulty: {reason}"])
