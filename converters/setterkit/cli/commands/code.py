"""`setterkit code`."""

from functools import partial
from typing import Annotated

import typer

from setterkit.cli.options import Expect, Kind, Offline, RulesFile, Source, Timeout, load
from setterkit.cli.printing import say, tell, warn
from setterkit.cli.status import DONE, refused
from setterkit.errors import InputError

EPILOG = 'Example: setterkit code puzzle.json "Row 4, then column 2"'


def code(
    source: Source,
    instruction: Annotated[
        str | None, typer.Argument(metavar="[INSTRUCTION]", help="By default, the puzzle's own.")
    ] = None,
    formula: Annotated[
        str | None,
        typer.Option("--formula", metavar="FORMULA", help="In place of an instruction: its value is the code."),
    ] = None,
    expect: Expect = None,
    suggest: Annotated[bool, typer.Option("--suggest", help="Propose an instruction, and print its code.")] = False,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Print a puzzle's solution code."""
    from setterkit.tasks.coding import formula_code, solution_code

    if suggest and (instruction is not None or expect is not None):
        raise InputError("--suggest proposes its own instruction; leave out the instruction and --expect")
    if formula is not None and (instruction is not None or suggest):
        raise InputError("--formula takes the place of an instruction; leave out the instruction and --suggest")
    puzzle = load(source, kind, rules, offline)
    if formula is None:
        found = solution_code(puzzle, instruction, timeout, suggest=suggest, on_read=partial(tell, "read as"))
    else:
        found = formula_code(puzzle, formula, timeout)
    say(f"{found.instruction}\n{found.code}" if suggest else found.code)
    for warning in found.warnings:
        warn(warning)
    if expect not in (None, found.code):
        return refused("invalid", f"the expected code is {expect}, but the solution gives {found.code}")
    return DONE
