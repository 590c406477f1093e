"""`setterkit code`."""

from typing import Annotated

import typer

from setterkit.cli.common import STATUS, Expect, Kind, Offline, RulesFile, Source, Timeout, guarded, load

EPILOG = 'Example: setterkit code puzzle.json "Row 4, then column 2"'


def code(
    source: Source,
    instruction: Annotated[
        str | None, typer.Argument(metavar="[INSTRUCTION]", help="By default, the puzzle's own.")
    ] = None,
    expect: Expect = None,
    suggest: Annotated[bool, typer.Option("--suggest", help="Propose an instruction, and print its code.")] = False,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Print a puzzle's solution code."""
    from setterkit.cli.codes import print_code

    def work() -> int:
        puzzle = load(source, kind, rules, offline)
        return STATUS[print_code(puzzle, instruction, timeout, expect=expect, suggest=suggest)]

    raise typer.Exit(guarded(work))
