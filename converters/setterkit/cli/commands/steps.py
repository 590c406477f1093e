"""`setterkit steps`."""

from setterkit.cli.options import AsJson, IgnoreUnread, Kind, Offline, PartialAnswer, RulesFile, Source, Timeout, load
from setterkit.cli.steps_text import print_steps

EPILOG = "Example: setterkit steps puzzle.json"


def steps(
    source: Source,
    answer: PartialAnswer = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Solve a puzzle by logic, with the reason for every step."""
    puzzle = load(source, kind, rules, offline)
    return print_steps(puzzle, answer, timeout, ignore_unread, as_json=as_json, offline=offline, only_next=False)
