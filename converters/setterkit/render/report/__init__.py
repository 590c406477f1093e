"""A report as one HTML page, which needs no other file and runs no script."""

from collections.abc import Sequence

from setterkit.analysis.report import Report
from setterkit.formats.spoilers import without_spoilers
from setterkit.puzzle import Puzzle
from setterkit.render.report.templating import environment, inline


def report_page(puzzle: Puzzle, report: Report, *, solution: bool = True, warnings: Sequence[str] = ()) -> str:
    """Without `solution`, nothing in the page gives the answer away. `warnings` are those from reading the puzzle."""
    if not solution:
        puzzle, report = without_spoilers(puzzle), report.without_spoilers()
    template = environment(__name__).get_template("report.html")
    style = inline(__name__, "report.css")
    return template.render(puzzle=puzzle, report=report, style=style, has_spoilers=solution, warnings=warnings)
