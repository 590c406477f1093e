"""The options by which each of many puzzles gets a rules file of its own."""

from pathlib import Path
from typing import Annotated

import typer

from setterkit.cli.options import MANY, reader_for
from setterkit.errors import InputError
from setterkit.tasks.batches.rules_files import RulesSearch
from setterkit.tasks.reading import Reader
from setterkit.tasks.sources.files import is_folder

RulesFileOrFolder = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="FILE",
        help="A rules file with formulas, a rules text for a link that lacks it, or a folder of rules files.",
    ),
]
RulesColumn = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The column of a table that names each rules file.", rich_help_panel=MANY),
]


def rules_asked(
    kind: str | None, rules: str | None, column: str | None, *, may_look_unasked: bool
) -> tuple[Reader, RulesSearch]:
    """Return how all puzzles are read, and where each one's own rules file is looked for."""
    if rules is None or is_folder(rules):
        return Reader(kind), RulesSearch(Path(rules) if rules else None, column, may_look_unasked)
    if column is not None:
        raise InputError("--rules-column names a file for each puzzle, so --rules can only be their folder")
    return reader_for(kind, rules), RulesSearch()
