"""`setterkit diff`."""

import json
from typing import Annotated

import typer

from setterkit.cli.common import (
    DONE,
    INVALID,
    SOURCE_HELP,
    AsJson,
    Kind,
    Offline,
    guarded,
    load,
)
from setterkit.cli.printing import say, warn

EPILOG = "Example: setterkit diff old.json new.json. Exit status: 0 same, 1 different."


def diff(
    first: Annotated[str, typer.Argument(metavar="A", help=SOURCE_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="Another, in any format.")],
    as_json: AsJson = False,
    kind: Kind = None,
    offline: Offline = False,
) -> None:
    """Compare two puzzles by meaning: grid, givens, rules, marks, fog and stored solution."""
    from setterkit.analysis.comparing import compare, one_sided

    def work() -> int:
        puzzles = [load(source, kind, None, offline) for source in (first, second)]
        found = compare(*puzzles)
        if as_json:
            print(json.dumps({"same": not found, "differences": [one._asdict() for one in found]}))
        else:
            say("\n".join(f"{one.what}: {one.message}" for one in found) or "The puzzles are the same.")
        if any(puzzle.unread for puzzle in puzzles):
            warn("some rules were not understood, and were compared only by their words and marks")
        for remark in one_sided(*puzzles):
            warn(remark)
        return INVALID if found else DONE

    raise typer.Exit(guarded(work))
