"""What a link asks of the app that shows it: fog, a background image, a success message."""

from typing import Any

from setterkit.drawing import Cage
from setterkit.puzzle import Puzzle

_FOG_KEYS = ("foglight", "fogofwar", "triggereffect")
_MESSAGE_KEYS = ("msgcorrect", "successMessage")


def _settings(puzzle: Puzzle) -> dict[str, Any]:
    """Return the extras of all formats, with their metadata, as one flat table."""
    found: dict[str, Any] = {}
    for extras in puzzle.extras.values():
        found |= extras | (extras["metadata"] if isinstance(extras.get("metadata"), dict) else {})
    return found


def has_background_image(puzzle: Puzzle) -> bool:
    return "bgimage" in _settings(puzzle)


def has_fog(puzzle: Puzzle) -> bool:
    lamps = (shape for shape in puzzle.drawing if isinstance(shape, Cage))
    return any(key in _settings(puzzle) for key in _FOG_KEYS) or any(
        (lamp.label or "").upper() in ("FOGLIGHT", "FOW") for lamp in lamps
    )


def success_message(puzzle: Puzzle) -> str | None:
    settings = _settings(puzzle)
    return next((str(settings[key]) for key in _MESSAGE_KEYS if settings.get(key)), None)
