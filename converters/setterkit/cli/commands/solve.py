"""`setterkit solve`."""

import json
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
from setterkit.cli.printing import say, tell, warn
from setterkit.errors import InputError
from setterkit.puzzle import without_answers

EPILOG = "Example: setterkit solve puzzle.json --to sudokupad"


def solve(
    source: Source,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="Write the puzzle with its proved solution stored in it.")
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
        puzzle = load(source, kind, rules, offline)
        report = setterkit.check(without_answers(puzzle), timeout, ignore_unread)
        if as_json:
            print(json.dumps(report.to_dict()))
        elif to and report.solution and report.verdict == "valid":
            print(setterkit.write(structs.replace(puzzle, solution=report.solution), to, on_warning=warn).rstrip("\n"))
        elif report.solution and not to:
            say("\n\n".join("\n".join(rows) for rows in report.solution.values()))
        for warning in report.warnings:
            warn(warning)
        if report.verdict != "valid":
            tell(report.verdict, "\n  ".join([report.reason, *(report.unread if report.provisional else ())]))
        return STATUS[report.verdict]

    raise typer.Exit(guarded(work))
