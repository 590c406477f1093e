"""What a format hands to the reader: all that the solver of the puzzle will see."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from setterkit.drawing import AnyShape
from setterkit.grid import Cell, Grid
from setterkit.rules.base import Rule


@dataclass(frozen=True)
class Scene:
    grid: Grid
    """The size, boxes and holes. Its digits, if any, stand unless the text names others."""
    has_boxes: bool
    text: str
    givens: dict[Cell, int] = field(default_factory=dict)
    shapes: Sequence[AnyShape] = ()
    """The drawing from the bottom up, without that of the keyed rules."""
    margin: tuple[int, int] = (0, 0)
    """How many rows of the board lie above the grid, and how many columns to its left."""
    keyed: Sequence[Rule] = ()
    """Rules that the format holds as data."""
    keys_decide: bool = False
    """Whether the keyed rules are the whole puzzle when there is no text."""
    lines_may_repeat: bool = False
    """Whether the format says that digits may repeat in rows and columns."""
    genre: str | None = None
    """The genre that the link is tagged with, as a puzz.link id or a name. It stands in for a missing rules text."""
