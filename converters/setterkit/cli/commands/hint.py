"""`setterkit hint`."""

import typer

from setterkit.cli.common import AsJson, IgnoreUnread, Kind, Offline, RulesFile, Source, Timeout, guarded, load
from setterkit.cli.stepping import PartialAnswer, print_steps

EPILOG = "Example: setterkit hint puzzle.json --answer so-far.txt"


def hint(
    source: Source,
    answer: PartialAnswer = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> None:
    """Give the next forced move and its reason, or else the mistake in a partial answer."""

    def work() -> int:
        puzzle = load(source, kind, rules, offline)
        return print_steps(puzzle, answer, timeout, ignore_unread, as_json=as_json, offline=offline, only_next=True)

    raise typer.Exit(guarded(work))
