"""What the commands share: arguments, exit statuses, loading a puzzle."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

import setterkit
from setterkit.cli.files import file_text
from setterkit.cli.printing import tell, warn
from setterkit.cli.sources import read_source
from setterkit.errors import PuzzleError
from setterkit.puzzle import Puzzle

DONE, INVALID, BAD_INPUT, UNDECIDED = range(4)
STATUS = {"valid": DONE, "invalid": INVALID, "undecided": UNDECIDED}
WORST_LAST = (DONE, UNDECIDED, INVALID, BAD_INPUT)

SOURCE_HELP = "A link, a file, or - for standard input."
Source = Annotated[str, typer.Argument(metavar="SOURCE", help=SOURCE_HELP)]
Kind = Annotated[str | None, typer.Option(help="The rules of a plain text grid: sudoku, latin, yin-yang or binary.")]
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


def load(source: str, kind: str | None, rules: str | None, offline: bool) -> Puzzle:
    read = partial(setterkit.read, kind=kind, on_warning=warn)
    if rules is not None:
        from setterkit.formats.rules_file import is_rules_file

        content = file_text(rules)
        read = partial(read, rules_file=content) if is_rules_file(content) else partial(read, rules_text=content)
    return read_source(source, read, offline=offline)


def guarded(work: Callable[[], int], on_error: Callable[[PuzzleError], object] = lambda _: None) -> int:
    """Run a command's work, and turn bad input into a message and a status."""
    try:
        return work()
    except PuzzleError as error:
        tell("error", error)
        on_error(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        tell("undecided", "interrupted")
        raise typer.Exit(UNDECIDED) from None
