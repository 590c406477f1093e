"""`setterkit hint`."""

from setterkit.cli.options import AsJson, IgnoreUnread, Kind, Offline, PartialAnswer, RulesFile, Source, Timeout, load
from setterkit.cli.steps_text import print_steps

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
    return print_steps(puzzle, answer, timeout, ignore_unread, as_json=as_json, offline=offline, only_next=True)
