"""`setterkit generate`."""

import json
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated

import typer

import setterkit
from setterkit import formats
from setterkit.cli.common import DONE, UNDECIDED, guarded
from setterkit.cli.printing import tell, warn
from setterkit.errors import InputError, listed, quoted, suggestion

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
) -> None:
    """Make a new puzzle that has one solution, which logic alone reaches."""

    def work() -> int:
        from setterkit.generating import generator

        if to not in (known := [*formats.WRITTEN, "svg"]):
            raise InputError(f"the format is {listed(known, 'or')}, not {quoted(to)}{suggestion(to, known)}")
        first, warn_once = secrets.randbelow(1_000_000) if seed is None else seed, cache(warn)
        for number in range(count):
            try:
                with _progress_bar(f"{kind} {number + 1} of {count}" if count > 1 else kind) as on_progress:
                    puzzle = generator.generate(kind, size, difficulty, first + number, timeout, on_progress)
            except generator.GaveUpError as error:
                tell("undecided", f"{error} (seed {first + number})")
                return UNDECIDED
            text = setterkit.write(puzzle, to, solution=not no_solution, on_warning=warn_once).rstrip("\n")
            if to == "json" and count > 1:
                text = json.dumps(json.loads(text))
            print("\n" * (number > 0 and "\n" in text) + text, flush=True)
            if seed is None and not number:
                tell("note", f"--seed {first} makes this again")
        return DONE

    raise typer.Exit(guarded(work))


@contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, float], object]]:
    if not sys.stderr.isatty():
        yield lambda draft, share: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=1)
        yield lambda draft, share: progress.update(task, completed=share, description=f"{label}, draft {draft}")
