"""`setterkit steps`."""

import json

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
from setterkit.cli.printing import say, tell, warn
from setterkit.cli.status import DONE, INVALID, UNDECIDED
from setterkit.errors import listed
from setterkit.formats.common.fog import has_fog
from setterkit.puzzle import Puzzle
from setterkit.tasks.sources.source_text import SourceText

EPILOG = "Example: setterkit steps puzzle.json"

_STATUS = {"solved": DONE, "hint": DONE, "mistake": INVALID, "no-solution": INVALID}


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
    return print_steps(puzzle, load_answer(answer, offline), timeout, ignore_unread, as_json, only_next=False)


def print_steps(
    puzzle: Puzzle, start: SourceText | None, timeout: float, ignore_unread: bool, as_json: bool, *, only_next: bool
) -> int:
    from setterkit.tasks import explaining

    result = explaining.steps(puzzle, start, timeout, warn, ignore_unread=ignore_unread, only_next=only_next).path
    if puzzle.unread and ignore_unread:
        warn("what was not understood has been ignored, as asked")
    status = _STATUS.get(result.outcome, UNDECIDED)
    if as_json:
        print(json.dumps(result.to_dict()))
        return status
    for mistake in result.mistakes:
        say(f"Mistake: {mistake.message}.")
    width = len(str(len(result.steps)))
    for number, step in enumerate(result.steps, 1):
        move = f"= {step.value}" if step.value else f"is not {listed(step.removed, 'or')}"
        label = "" if only_next else f"{number:{width}}. "
        say(f"{label}{step.edge or step.cell} {move} ({step.technique}). {step.reason}")
    ending = f"{result.message[0].upper()}{result.message[1:]}."
    if result.outcome == "undecided":
        tell("undecided", result.message)
    elif only_next and result.steps and status == DONE:
        if has_fog(puzzle):
            warn("the hint takes all clues as visible, even those under the fog")
    elif not result.mistakes:
        if result.difficulty and not only_next and (result.steps or not result.solved):
            ending += f" Difficulty: {'beyond our techniques' if result.difficulty == 'beyond' else result.difficulty}."
        say(f"\n{ending}" if result.steps else ending)
    return status
