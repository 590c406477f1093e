"""`setterkit solve`."""

import json
import sys
from typing import Annotated

import typer
from msgspec import structs

import setterkit
from setterkit.cli.common import (
    STATUS,
    AsJson,
    IgnoreUnread,
    Kind,
    Offline,
    RulesFile,
    Source,
    Timeout,
    guarded,
    load,
)
from setterkit.cli.printing import is_terminal, say, tell, warn
from setterkit.cli.reviewing import drawn
from setterkit.errors import InputError
from setterkit.puzzle import Puzzle, without_answers
from setterkit.render import PICTURE_FORMATS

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
) -> None:
    """Print a puzzle's solution. The stored one is not looked at."""

    def work() -> int:
        if to and as_json:
            raise InputError("--json prints the report and --to prints the puzzle; give one of them")
        if to == "png" and is_terminal():
            raise InputError("a PNG cannot be shown in a terminal; send it to a file, as in > solution.png")
        puzzle = load(source, kind, rules, offline)
        report = setterkit.check(without_answers(puzzle), timeout, ignore_unread)
        if as_json:
            print(json.dumps(report.to_dict()))
        elif to and report.solution and report.verdict == "valid":
            _write(structs.replace(puzzle, solution=report.solution), to)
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
            label = f"{report.verdict} {report.rests_on}".strip()
            reason = report.reason.removeprefix(f"{label}: ")
            tell(label, "\n  ".join([reason, *(report.unread if report.provisional else ())]))
        return STATUS[report.verdict]

    raise typer.Exit(guarded(work))


def _write(solved: Puzzle, to: str) -> None:
    if to in PICTURE_FORMATS:
        sys.stdout.buffer.write(setterkit.draw(solved, to, solution=True, on_warning=warn))
        sys.stdout.flush()
    else:
        print(setterkit.write(solved, to, on_warning=warn).rstrip("\n"))
