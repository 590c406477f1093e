"""`setterkit explore`."""

import json
from typing import Annotated

import typer

from setterkit.cli.options import AsJson, IgnoreUnread, Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import say, warn
from setterkit.cli.status import DONE, INVALID, UNDECIDED

EPILOG = "Example: setterkit explore puzzle.json --limit 5000"


def explore(
    source: Source,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="Stop counting at this many solutions.")] = 1000,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Count a puzzle's solutions, and show what each cell can hold."""
    from setterkit.cli.exploration_text import exploration_lines
    from setterkit.tasks import exploring

    puzzle = load(source, kind, rules, offline)
    found = exploring.explore(puzzle, limit, timeout, ignore_unread)
    if as_json:
        print(json.dumps(found.to_dict()))
    else:
        say("\n".join(exploration_lines(puzzle.grid, found)))
    for warning in found.warnings:
        warn(warning)
    if not found.complete:
        return UNDECIDED
    return DONE if found.count else INVALID
