"""What a link asks of the app that shows it: a background image, a success message."""

from typing import Any

from setterkit.puzzle import Puzzle

UNSEEN_IMAGE = "the link has a background image, which may show clues"
_MESSAGE_KEYS = ("msgcorrect", "successMessage", "completion", "msgvalid")
"""SudokuPad shows `msgvalid` in place of `msgcorrect` where a link has no solution."""


def _settings(puzzle: Puzzle) -> dict[str, Any]:
    """Return the extras of all formats, with their metadata and messages, as one flat table."""
    found: dict[str, Any] = {}
    for extras in puzzle.extras.values():
        for table in (extras, extras.get("metadata"), extras.get("messages")):
            found |= table if isinstance(table, dict) else {}
    return found


def has_background_image(puzzle: Puzzle) -> bool:
    return "bgimage" in _settings(puzzle)


def success_message(puzzle: Puzzle) -> str | None:
    settings = _settings(puzzle)
    return next((str(settings[key]) for key in _MESSAGE_KEYS if settings.get(key)), None)
