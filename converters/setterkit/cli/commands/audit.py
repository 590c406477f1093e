"""`setterkit audit`."""

import json
from typing import Annotated

import typer

from setterkit.cli.options import AsJson, IgnoreUnread, Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import say
from setterkit.cli.status import STATUS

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
) -> int:
    """Say which rules, clues and givens the puzzle needs for its solution to be unique."""
    from setterkit.cli.audit_text import audit_lines
    from setterkit.tasks import auditing

    puzzle = load(source, kind, rules, offline)
    found = auditing.audit(puzzle, timeout, ignore_unread)
    if as_json:
        print(json.dumps(found.to_dict()))
    else:
        say("\n".join(audit_lines(puzzle, found, with_grids=solutions)))
    is_open = any(need.needed is None for need in found.rules + found.clues)
    return STATUS["undecided" if found.verdict == "valid" and is_open else found.verdict]
