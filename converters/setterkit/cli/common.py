"""What the commands share: arguments, exit statuses, loading a puzzle."""

import errno
import sys
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer
from msgspec import Struct

import setterkit
from setterkit.cli.files import file_text
from setterkit.cli.platforms import is_closed_pipe, silence_output
from setterkit.cli.printing import tell, warn
from setterkit.cli.sources import read_source
from setterkit.errors import OnWarning, PuzzleError
from setterkit.formats.pasted import plain_rules
from setterkit.puzzle import Puzzle

DONE, INVALID, BAD_INPUT, UNDECIDED = range(4)
STATUS = {"valid": DONE, "invalid": INVALID, "undecided": UNDECIDED}
WORST_LAST = (DONE, UNDECIDED, INVALID, BAD_INPUT)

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


class Reader(Struct, frozen=True):
    """`setterkit.read` with the command's options filled in."""

    kind: str | None
    rules_text: str | None = None
    rules_file: str | None = None

    def __call__(self, text: str, on_warning: OnWarning) -> Puzzle:
        return setterkit.read(
            text, kind=self.kind, rules_text=self.rules_text, rules_file=self.rules_file, on_warning=on_warning
        )


def reader(kind: str | None, rules: str | None) -> Reader:
    if rules is None:
        return Reader(kind)
    from setterkit.formats.rules_file import is_rules_file

    content = plain_rules(file_text(rules))
    return Reader(kind, rules_file=content) if is_rules_file(content) else Reader(kind, rules_text=content)


def load(source: str, kind: str | None, rules: str | None, offline: bool) -> Puzzle:
    return read_source(source, partial(reader(kind, rules), on_warning=warn), offline=offline)


def guarded(work: Callable[[], int]) -> int:
    """Run a command's work, and turn bad input into a message and a status."""
    try:
        status = work()
        if sys.stdout:
            sys.stdout.flush()
        return status
    except PuzzleError as error:
        tell("error", error)
        return BAD_INPUT
    except OSError as error:
        if not (is_closed_pipe(error) or error.errno == errno.ENOSPC):
            raise
        silence_output()
        if is_closed_pipe(error):
            return UNDECIDED  # Typer's own status would be 1, which means "invalid"
        tell("error", f"standard output cannot be written: {error.strerror}")
        return BAD_INPUT
    except KeyboardInterrupt:
        tell("undecided", "interrupted")
        raise typer.Exit(UNDECIDED) from None
