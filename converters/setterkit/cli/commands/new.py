"""`setterkit new`."""

from typing import Annotated

import typer

from setterkit.cli.edit_options import Add, Author, Code, Text, Title, rules_text_in
from setterkit.cli.printing import warn
from setterkit.cli.revision_output import Output, To, check_destination, write_puzzle
from setterkit.cli.status import DONE
from setterkit.tasks.editing.changes import Changes

EPILOG = 'Example: setterkit new 6 --add r1c1=5 --add "killer r2c1 r2c2 total=7" -o draft.json'


def new(
    size: Annotated[str, typer.Argument(metavar="[SIZE]", help="A side, or rows and columns as in 6x8.")] = "9",
    text: Text = None,
    add: Add = None,
    title: Title = None,
    author: Author = None,
    code: Code = None,
    to: To = "json",
    output: Output = None,
) -> int:
    """Start a draft from an empty grid and a rules text, by default that of sudoku."""
    from setterkit.tasks.editing import drafts

    check_destination(to, output, text)
    changes = Changes(rules_text=rules_text_in(text), add=add or (), title=title, author=author, instruction=code)
    write_puzzle(drafts.new(size, changes, warn), to, output)
    return DONE
