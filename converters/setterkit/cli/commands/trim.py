"""`setterkit trim`."""

from typing import Annotated

import typer

from setterkit.cli.options import Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.progress import share_bar
from setterkit.cli.revision_output import Keep, Output, To, check_destination, deliver
from setterkit.cli.status import DONE, UNDECIDED

EPILOG = "Example: setterkit trim puzzle.json --keep thermometer --symmetry half-turn --to sudokupad"


def trim(
    source: Source,
    to: To = "json",
    output: Output = None,
    keep: Keep = None,
    symmetry: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="half-turn, quarter-turn, left-right, top-bottom, diagonal or anti-diagonal."
        ),
    ] = None,
    max_difficulty: Annotated[str | None, typer.Option(metavar="LEVEL", help="easy, medium or hard.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed tries the clues in another order.")] = 0,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Remove givens and clues while the solution stays the same and unique."""
    from setterkit.tasks import trimming

    check_destination(to, output, source, rules)
    puzzle = load(source, kind, rules, offline)
    with share_bar("trimming") as on_progress:
        result = trimming.trim(puzzle, keep or (), symmetry, max_difficulty, seed, timeout, on_progress)
    deliver(result, to, output)
    return DONE if result.complete else UNDECIDED
