"""`setterkit pin`."""

from typing import Annotated

import typer

from setterkit.cli.options import Kind, Offline, RulesFile, Source, Timeout, load, load_answer
from setterkit.cli.printing import warn
from setterkit.cli.revision_output import Intended, Output, To, check_destination, deliver
from setterkit.cli.status import DONE

EPILOG = "Example: setterkit pin draft.json --by clues -o puzzle.json"


def pin(
    source: Source,
    by: Annotated[str, typer.Option(metavar="WHAT", help="givens, or clues of the kinds drawn or named.")] = "givens",
    answer: Intended = None,
    quick: Annotated[bool, typer.Option("--quick", help="Take the first set found, and seek no smaller.")] = False,
    to: To = "json",
    output: Output = None,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Add as few givens or clues as make the intended solution the only one."""
    from setterkit.tasks import pinning, revision

    check_destination(to, output, source, rules, answer)
    puzzle = revision.with_intended(load(source, kind, rules, offline), load_answer(answer, offline), warn)
    deliver(pinning.pin(puzzle, by, timeout, quick), to, output)
    return DONE
