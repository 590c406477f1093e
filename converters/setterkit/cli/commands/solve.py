"""`setterkit solve`."""

import json
from typing import Annotated

import typer

from setterkit.cli.options import AsJson, IgnoreUnread, Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import emit, is_terminal, say, tell, warn
from setterkit.cli.report_text import drawn
from setterkit.cli.status import STATUS
from setterkit.errors import InputError
from setterkit.tasks import checking
from setterkit.tasks.converting import ConvertOptions, convert

EPILOG = "Example: setterkit solve puzzle.json --to sudokupad"


def solve(
    source: Source,
    to: Annotated[
        str | None,
        typer.Option(metavar="FORMAT", help="Write the puzzle with its proved solution in it; svg and png draw it."),
    ] = None,
    draw: Annotated[
        bool | None,
        typer.Option("--draw/--plain", help="Draw the grid, or print bare rows. Default: draw only on a terminal."),
    ] = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Print a puzzle's solution. The stored one is not looked at."""
    if to and as_json:
        raise InputError("--json prints the report and --to prints the puzzle; give one of them")
    if to == "png" and is_terminal():
        raise InputError("a PNG cannot be shown in a terminal; send it to a file, as in > solution.png")
    puzzle = load(source, kind, rules, offline)
    solved, report = checking.solve(puzzle, timeout, ignore_unread)
    if as_json:
        print(json.dumps(report.to_dict()))
    elif to and solved:
        emit(convert(solved, ConvertOptions(to, draws_solution=True), warn))
    elif report.solution and not to and (is_terminal() if draw is None else draw):
        differing = [cell for cells in report.differences.values() for cell in cells]
        say("\n".join(drawn(puzzle, report.solution, differing)))
        if differing:
            tell("note", "[ ] marks the cells in which another solution differs")
    elif report.solution and not to:
        say("\n\n".join("\n".join(rows) for rows in report.solution.values()))
    for warning in report.warnings:
        warn(warning)
    if report.verdict != "valid":
        label, reason = report.headline
        tell(label, "\n  ".join([reason, *(report.unread if report.provisional else ())]))
    elif report.rests_on:
        warn(f"this holds {report.rests_on}")
    return STATUS[report.verdict]
