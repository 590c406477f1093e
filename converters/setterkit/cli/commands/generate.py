"""`setterkit generate`."""

import json
from functools import cache
from typing import Annotated

import typer

from setterkit import formats
from setterkit.cli.printing import note, warn
from setterkit.cli.progress import draft_bar
from setterkit.cli.status import DONE
from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.tasks.converting import ConvertOptions, convert

EPILOG = "Example: setterkit generate yin-yang --size 10 --difficulty medium --seed 7 --to puzzlink"


def generate(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="yin-yang, binary, sudoku, kropki or five-on-a-side.")],
    size: Annotated[
        int | None, typer.Option(metavar="N", help="Rows and columns. Default: 10 for yin-yang and binary, else 9.")
    ] = None,
    difficulty: Annotated[str, typer.Option(metavar="LEVEL", help="easy, medium or hard.")] = "medium",
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same puzzle.")] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Make this many, with seeds counting up.")] = 1,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(formats.WRITTEN)}.")] = "json",
    no_solution: Annotated[bool, typer.Option("--no-solution", help="Leave the answer out.")] = False,
    timeout: Annotated[float, typer.Option(min=0, metavar="SECONDS", help="Give up on a puzzle after this long.")] = 60,
) -> int:
    """Make a new puzzle that has one solution, which logic alone reaches."""
    from setterkit.tasks import generating

    if to not in (known := [*formats.WRITTEN, "svg"]):
        raise InputError(f"the format is {listed(known, 'or')}, not {quoted(to)}{suggestion(to, known)}")
    first, warn_once = generating.new_seed() if seed is None else seed, cache(warn)
    for number in range(count):
        with draft_bar(f"{kind} {number + 1} of {count}" if count > 1 else kind) as on_progress:
            puzzle = generating.generate(kind, size, difficulty, first + number, timeout, on_progress)
        text = str(convert(puzzle, ConvertOptions(to, solution=not no_solution), warn_once)).rstrip("\n")
        if to == "json" and count > 1:
            text = json.dumps(json.loads(text))
        print(f"\n{text}" if number > 0 and "\n" in text else text, flush=True)
        if seed is None and not number:
            note(f"--seed {first} makes this again")
    return DONE
