"""What `hint` and `steps` share."""

import json
from functools import partial
from typing import Annotated

import typer

from setterkit.cli.common import DONE, INVALID, UNDECIDED
from setterkit.cli.printing import say, tell, warn
from setterkit.cli.sources import read_source
from setterkit.errors import listed
from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import has_fog

PartialAnswer = Annotated[
    str | None, typer.Option("--answer", metavar="PARTIAL", help="Go on from this grid, with . for a blank cell.")
]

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
    from setterkit.analysis.answers import answer_from
    from setterkit.analysis.coding import deadline_after
    from setterkit.deduction.explaining import explain

    read = partial(answer_from, grid=puzzle.grid, warn=warn)
    values = {} if answer is None else read_source(answer, read, offline=offline)
    result = explain(puzzle, values, deadline_after(timeout), ignore_unread=ignore_unread, only_next=only_next)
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
        say(
            f"{number:{width}}. " * (not only_next)
            + f"{step.edge or step.cell} {move} ({step.technique}). {step.reason}"
        )
    ending = f"{result.message[0].upper()}{result.message[1:]}."
    if result.outcome == "undecided":
        tell("undecided", result.message)
    elif only_next and result.steps and status == DONE:
        if has_fog(puzzle):
            warn("the hint takes all clues as visible, even those under the fog")
    elif not result.mistakes:
        is_rated = result.difficulty and not only_next and (result.steps or not result.solved)
        level = "beyond our techniques" if result.difficulty == "beyond" else result.difficulty
        say("\n" * bool(result.steps) + ending + f" Difficulty: {level}." * bool(is_rated))
    return status
