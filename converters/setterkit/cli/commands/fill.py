"""`setterkit fill`."""

from setterkit.cli.options import Kind, Offline, RulesFile, Source, load, load_answer
from setterkit.cli.printing import warn
from setterkit.cli.revision_output import Intended, Keep, Output, To, check_destination, deliver
from setterkit.cli.status import DONE

EPILOG = "Example: setterkit fill draft.json --answer solution.txt -o dotted.json"


def fill(
    source: Source,
    answer: Intended = None,
    keep: Keep = None,
    to: To = "json",
    output: Output = None,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
) -> int:
    """Draw the dots that "all are given" implies, and the totals of cages and outside clues, from the solution."""
    from setterkit.tasks import filling, revision

    check_destination(to, output, source, rules, answer)
    puzzle = revision.with_intended(load(source, kind, rules, offline), load_answer(answer, offline), warn)
    deliver(filling.fill(puzzle, keep or ()), to, output)
    return DONE
