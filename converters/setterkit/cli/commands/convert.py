"""`setterkit convert`."""

from pathlib import Path
from typing import Annotated

import typer

import setterkit
from setterkit import formats
from setterkit.cli.common import DONE, Kind, Offline, RulesFile, Source, guarded, load
from setterkit.cli.files import is_file, write_file
from setterkit.cli.printing import tell, warn
from setterkit.errors import InputError

EPILOG = "Example: setterkit convert puzzle.json --to sudokupad"


def convert(
    source: Source,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(formats.WRITTEN)}.")],
    lossy: Annotated[bool, typer.Option("--lossy", help="Convert even if a rule or clue is dropped.")] = False,
    no_solution: Annotated[bool, typer.Option("--no-solution", help="Leave the answer out.")] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")] = None,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Write a puzzle in another format."""

    def work() -> int:
        if output and is_file(source) and is_file(str(output)) and output.samefile(source):
            raise InputError("the output would overwrite the input; give another file name")
        puzzle = load(source, kind, rules, offline)
        text = setterkit.write(puzzle, to, lossy=lossy, solution=not no_solution, on_warning=warn).rstrip("\n")
        could_be_checked = to in ("sudokupad", "fpuzzles") and puzzle.grid.digits and not puzzle.unread
        if could_be_checked and not (puzzle.solution or no_solution):
            tell("note", f"with no stored solution the link has no answer check; `setterkit solve --to {to}` adds one")
        if output:
            write_file(output, text + "\n")
        else:
            print(text)
        return DONE

    raise typer.Exit(guarded(work))
