"""`setterkit hint`."""

from setterkit.cli.commands.steps import print_steps
from setterkit.cli.options import (
    AsJson,
    IgnoreUnread,
    Kind,
    Offline,
    PartialAnswer,
    RulesFile,
    Source,
    Timeout,
    load,
    load_answer,
)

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
) -> int:
    """Give the next forced move and its reason, or else the mistake in a partial answer."""
    puzzle = load(source, kind, rules, offline)
    return print_steps(puzzle, load_answer(answer, offline), timeout, ignore_unread, as_json, only_next=True)
