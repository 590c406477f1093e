"""What can go wrong, and how a caller hears of it."""

import warnings
from collections.abc import Callable, Iterable, Sequence

OnWarning = Callable[[str], object]


class PuzzleError(ValueError):
    """Base of every error that bad input can cause."""


class InputError(PuzzleError):
    """The text is not a puzzle, an answer or an option that can be used."""


class LossError(PuzzleError):
    """The target format cannot hold one of the puzzle's rules or clues."""


class CodeError(PuzzleError):
    """The solution code cannot be given with certainty."""


class PuzzleWarning(UserWarning):
    """Something was repaired, or something that is no rule was dropped."""


def warn_through_python(message: str) -> None:
    warnings.warn(message, PuzzleWarning, stacklevel=2)


def check_limit(whole: str, count: int, parts: str, limit: int) -> None:
    if count > limit:
        raise InputError(f"{whole} has {count:,} {parts}, and the limit is {limit:,}")


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return '; did you mean ...?' for the nearest choice, or nothing when none is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word.lower(), list(choices), n=1, cutoff=0.5)
    return f'; did you mean "{nearest[0]}"?' if nearest else ""


def quoted(text: object, most: int = 60) -> str:
    shown = str(text)
    return f'"{shown}"' if len(shown) <= most else f'"{shown[:most]}..."'


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as prose: 'a, b and c'."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def bulleted(heading: str, items: Sequence[str], most: int = 20) -> str:
    """Put one item on the heading's line, and several below it."""
    if len(items) == 1:
        return f"{heading}: {items[0]}"
    shown = [*items[:most], f"and {len(items) - most} more"] if len(items) > most else items
    return "\n  - ".join([f"{heading}:", *shown])
