"""`setterkit diff`."""

import json
from typing import Annotated

import typer

from setterkit.cli.options import SOURCE_HELP, AsJson, Kind, Offline, load
from setterkit.cli.printing import say, warn
from setterkit.cli.status import DONE, INVALID

EPILOG = "Example: setterkit diff old.json new.json. Exit status: 0 same, 1 different."


def diff(
    first: Annotated[str, typer.Argument(metavar="A", help=SOURCE_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="Another, in any format.")],
    as_json: AsJson = False,
    kind: Kind = None,
    offline: Offline = False,
) -> int:
    """Compare two puzzles by meaning: grid, givens, rules, marks, fog and stored solution."""
    from setterkit.tasks import comparing

    found = comparing.diff(load(first, kind, None, offline), load(second, kind, None, offline), warn)
    if as_json:
        print(json.dumps({"same": not found, "differences": [one._asdict() for one in found]}))
    else:
        say("\n".join(f"{one.what}: {one.message}" for one in found) or "The puzzles are the same.")
    return INVALID if found else DONE
