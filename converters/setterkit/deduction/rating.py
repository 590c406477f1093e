"""Add a puzzle's difficulty to its report."""

from msgspec import structs

from setterkit.analysis.report import Report
from setterkit.analysis.symmetry import shading_formulas, swappable_layers
from setterkit.deduction.explaining import explain
from setterkit.grid import SHADED
from setterkit.puzzle import Puzzle


def rated(report: Report, puzzle: Puzzle, deadline: float) -> Report:
    if report.solutions != "unique":
        return report
    if set(report.layers.values()) != {"unique"}:
        return _unrated(report, "not every layer is unique")
    # Where a solution and its twin count as one, the first shade is a free choice. A formula may tell them apart.
    swappable = [] if shading_formulas(puzzle) else swappable_layers(puzzle)
    start = {layer: {puzzle.grid.cells[0]: SHADED} for layer in swappable}
    path = explain(puzzle, start, deadline, ignore_unread=True, only_next=False)
    return structs.replace(report, difficulty=path.difficulty) if path.difficulty else _unrated(report, path.message)


def _unrated(report: Report, reason: str) -> Report:
    return structs.replace(report, warnings=[*report.warnings, f"no difficulty: {reason}"])
