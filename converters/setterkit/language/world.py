"""What the meaning of a name in a formula is handed."""

from collections.abc import Callable
from typing import NamedTuple

from setterkit.grid import Grid
from setterkit.language.plain import Plain
from setterkit.language.surroundings import Surroundings


class World(NamedTuple):
    """What a meaning is worked out in."""

    do: Plain
    grid: Grid
    surroundings: Surroundings
    charge: Callable[[int], None]
    """Counts steps towards the limit of one formula."""
