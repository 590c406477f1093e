"""From a puzzle to its text in a named format."""

from msgspec import structs

from setterkit.errors import InputError, OnWarning, listed, quoted, suggestion
from setterkit.formats.losses import Losses
from setterkit.formats.table import FORMATS, WRITTEN, format_module
from setterkit.puzzle import Puzzle, without_answers
from setterkit.reading.app_settings import success_message

LONG_LINK = 8000


def write(puzzle: Puzzle, name: str, warn: OnWarning, *, lossy: bool = False, solution: bool = True) -> str:
    if name not in WRITTEN:
        advice = f"use {listed(WRITTEN, 'or')}{suggestion(name, WRITTEN)}"
        raise InputError(f"{quoted(name)} is not a format that can be written: {advice}")
    losses = Losses()
    text: str = format_module(name).write(puzzle if solution else _without_solution(puzzle), losses)
    if not solution and FORMATS[name].has_prose and success_message(puzzle):
        losses.note("the success message was kept, and it may give the solution code away")
    losses.settle(FORMATS[name].title, lossy=lossy, warn=warn)
    if text.startswith("https://") and len(text) > LONG_LINK:
        warn(f"the link has {len(text):,} characters, and some apps will not open one of more than {LONG_LINK:,}")
    return text


def _without_solution(puzzle: Puzzle) -> Puzzle:
    """Leave out the answer, the expected code, and any copy of the answer that a format's extras carry."""

    def cleaned(extras: dict[str, object]) -> dict[str, object]:
        kept = {
            key: cleaned(value) if isinstance(value, dict) else value
            for key, value in extras.items()
            if key != "solution"
        }
        return {key: value for key, value in kept.items() if value != {}}

    return structs.replace(without_answers(puzzle), extras=cleaned(dict(puzzle.extras)))
