"""The options of the commands that start or change a draft."""

from typing import Annotated

import typer

from setterkit.tasks.sources.source_text import text_of_source

Add = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHAT",
        help='A given such as r1c1=5 or r1c1=shaded, or a clue or rule such as "white-dot r1c1 r1c2". May be repeated.',
    ),
]
Text = Annotated[str | None, typer.Option("--text", metavar="RULES", help="The rules text, or a file that holds it.")]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="The puzzle's title.")]
Author = Annotated[str | None, typer.Option(metavar="TEXT", help="The setter's name.")]
Code = Annotated[str | None, typer.Option(metavar="INSTRUCTION", help="The solution code's instruction.")]


def rules_text_in(text: str | None) -> str | None:
    return text and text_of_source(text).text
