"""`setterkit audit`."""

import json
from typing import Annotated

import typer

import setterkit
from setterkit.cli.common import (
    STATUS,
    UNDECIDED,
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
from setterkit.cli.printing import say
from setterkit.cli.reviewing import audit_lines

EPILOG = "Example: setterkit audit puzzle.json --solutions"


def audit(
    source: Source,
    solutions: Annotated[
        bool, typer.Option("--solutions", help="Draw the second solution for each needed clue.")
    ] = False,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Say which rules, clues and givens the puzzle needs for its solution to be unique."""

    def work() -> int:
        puzzle = load(source, kind, rules, offline)
        result = setterkit.audit(puzzle, timeout, ignore_unread)
        if as_json:
            print(json.dumps(result.to_dict()))
        else:
            say("\n".join(audit_lines(puzzle, result, with_grids=solutions)))
        is_open = any(need.needed is None for need in result.rules + result.clues)
        return UNDECIDED if result.verdict == "valid" and is_open else STATUS[result.verdict]

    raise typer.Exit(guarded(work))
