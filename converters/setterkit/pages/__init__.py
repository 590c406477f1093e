"""A report as one HTML page, which needs no other file and runs no script."""

from setterkit.analysis.report import Report
from setterkit.pages.templating import environment, inline
from setterkit.puzzle import Puzzle

__all__ = ["report_page"]


def report_page(puzzle: Puzzle, report: Report) -> str:
    style = inline(__name__, "report.css")
    return environment(__name__).get_template("report.html").render(puzzle=puzzle, report=report, style=style)
