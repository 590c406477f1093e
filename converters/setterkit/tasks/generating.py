"""Make a new puzzle."""

import secrets
from collections.abc import Callable

from setterkit.generating import generator
from setterkit.puzzle import Puzzle


def new_seed() -> int:
    """Short enough for a person to note down."""
    return secrets.randbelow(1_000_000)


def generate(
    kind: str,
    size: int | None,
    difficulty: str,
    seed: int | None,
    timeout: float,
    on_progress: Callable[[int, float], object] = lambda draft, share: None,
) -> Puzzle:
    try:
        return generator.generate(kind, size, difficulty, seed, timeout, on_progress)
    except generator.GaveUpError as error:
        raise generator.GaveUpError(str(error) if seed is None else f"{error} (seed {seed})") from None
