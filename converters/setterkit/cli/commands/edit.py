"""`setterkit edit`."""

from typing import Annotated

import typer

from setterkit.cli.edit_options import Add, Author, Code, Text, Title, rules_text_in
from setterkit.cli.options import Kind, Offline, RulesFile, Source, load
from setterkit.cli.printing import warn
from setterkit.cli.revision_output import Output, To, check_destination, write_puzzle
from setterkit.cli.status import DONE
from setterkit.errors import InputError
from setterkit.tasks.editing.changes import Changes

EPILOG = 'Example: setterkit edit draft.json --remove r1c1 --add "white-dot r1c1 r1c2" -o next.json'


def edit(
    source: Source,
    add: Add = None,
    remove: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help='A given such as r1c1, or a clue such as "cage r1c1". May be repeated.'),
    ] = None,
    text: Text = None,
    title: Title = None,
    author: Author = None,
    code: Code = None,
    to: To = "json",
    output: Output = None,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Write a copy with givens, clues or rules added or removed, or with another text."""
    from setterkit.tasks.editing import drafts

    check_destination(to, output, source, rules, text)
    changes = Changes(
        remove=remove or (), rules_text=rules_text_in(text), add=add or (), title=title, author=author, instruction=code
    )
    if changes == Changes():
        raise InputError("say what to change, with --add, --remove, --text, --title, --author or --code")
    write_puzzle(drafts.edit(load(source, kind, rules, offline), changes, warn), to, output)
    return DONE
