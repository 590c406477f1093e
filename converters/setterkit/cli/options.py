"""The arguments that several commands take, and what they name."""

from typing import Annotated

import typer

from setterkit.cli.printing import note, warn
from setterkit.puzzle import Puzzle
from setterkit.tasks.reading import Reader, reader_with
from setterkit.tasks.sources.files import file_text
from setterkit.tasks.sources.source_text import Lookup, SourceText, text_of_source

SOURCE_HELP = "A link, a file, or - for standard input."
Source = Annotated[str, typer.Argument(metavar="SOURCE", help=SOURCE_HELP)]
Kind = Annotated[
    str | None, typer.Option(help="The rules of a plain text grid: sudoku, latin, yin-yang, binary or sun-moon.")
]
Timeout = Annotated[float, typer.Option(min=0, metavar="SECONDS", help="Give up, as undecided, after this long.")]
Expect = Annotated[str | None, typer.Option(metavar="CODE", help="Exit with 1 unless this is the solution code.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
IgnoreUnread = Annotated[bool, typer.Option("--ignore-unread", help="Judge by the rules that were understood.")]
Offline = Annotated[bool, typer.Option("--offline", help="Never look a short link up on the network.")]
RulesFile = Annotated[
    str | None,
    typer.Option(
        "--rules", metavar="FILE", help="A rules file with formulas, or the rules text for a link that lacks it."
    ),
]
Sources = Annotated[
    list[str],
    typer.Argument(
        metavar="SOURCE...",
        help="Links, files, folders, lists of links, CSV files, workbooks, or - for standard input.",
    ),
]
PartialAnswer = Annotated[
    str | None, typer.Option("--answer", metavar="PARTIAL", help="Go on from this grid, with . for a blank cell.")
]

MANY = "Many at once"
AsCsv = Annotated[bool, typer.Option("--csv", help="Print a CSV row for each puzzle.", rich_help_panel=MANY)]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with the output of -o.", rich_help_panel=MANY)]
AsList = Annotated[bool, typer.Option("--list", help="Take each line of a file as a puzzle.", rich_help_panel=MANY)]
Column = Annotated[
    str | None, typer.Option(metavar="NAME", help="The column of a table that holds the puzzles.", rich_help_panel=MANY)
]
Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Worker processes; default: one a core.", rich_help_panel=MANY)
]


def reader_for(kind: str | None, rules: str | None) -> Reader:
    return Reader(kind) if rules is None else reader_with(kind, file_text(rules))


def load(source: str, kind: str | None, rules: str | None, offline: bool) -> Puzzle:
    return reader_for(kind, rules).load(text_of_source(source), Lookup(offline, note), warn)


def load_answer(answer: str | None, offline: bool) -> SourceText | None:
    return None if answer is None else text_of_source(answer).looked_up(Lookup(offline, note))
