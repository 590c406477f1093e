"""The options and the output of the commands that write a changed puzzle."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from setterkit import formats
from setterkit.cli.printing import emit, note, tell, warn
from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.puzzle import Puzzle
from setterkit.tasks.converting import ConvertOptions, convert
from setterkit.tasks.sources.files import Originals, write_file

if TYPE_CHECKING:
    from setterkit.tasks.revision import Revision

To = Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(formats.WRITTEN)}.")]
Output = Annotated[str | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")]
Keep = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHAT", help="Leave alone a cell such as r1c1, a rule type, givens or clues. May be repeated."
    ),
]
Intended = Annotated[
    str | None, typer.Option("--answer", metavar="FILE", help="The intended solution, in place of the stored one.")
]


def check_destination(to: str, output: str | None, *inputs: str | None) -> None:
    """Refuse before the search what would be refused after it."""
    if to not in formats.WRITTEN:
        advice = suggestion(to, formats.WRITTEN)
        raise InputError(f"the format is {listed(formats.WRITTEN, 'or')}, not {quoted(to)}{advice}")
    if output:
        Originals(inputs).protect(Path(output))


def write_puzzle(puzzle: Puzzle, to: str, output: str | None) -> None:
    content = convert(puzzle, ConvertOptions(to), warn)
    if output:
        write_file(Path(output), content)
    else:
        emit(content)


def deliver(result: "Revision", to: str, output: str | None) -> None:
    write_puzzle(result.puzzle, to, output)
    for label, changes in (("removed", result.removed), ("added", result.added)):
        for change in changes:
            tell(label, change)
    note(result.summary)
    for warning in result.warnings:
        warn(warning)
