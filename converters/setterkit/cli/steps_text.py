"""A hint or the steps, as the terminal shows them."""

import json

from setterkit.cli.options import load_answer
from setterkit.cli.printing import say, tell, warn
from setterkit.cli.status import DONE, INVALID, UNDECIDED
from setterkit.errors import listed
from setterkit.formats.common.fog import has_fog
from setterkit.puzzle import Puzzle

_STATUS = {"solved": DONE, "hint": DONE, "mistake": INVALID, "no-solution": INVALID}


def print_steps(
    puzzle: Puzzle,
    answer: str | None,
    timeout: float,
    ignore_unread: bool,
    *,
    as_json: bool,
    offline: bool,
    only_next: bool,
) -> int:
    from setterkit.tasks.explaining import steps

    start = load_answer(answer, offline)
    result = steps(puzzle, start, timeout, warn, ignore_unread=ignore_unread, only_next=only_next).path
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
        is_rated = result.difficulty and not only_next and (result.steps or not result.solved)
        level = "beyond our techniques" if result.difficulty == "beyond" else result.difficulty
        if is_rated:
            ending += f" Difficulty: {level}."
        say(f"\n{ending}" if result.steps else ending)
    return status
