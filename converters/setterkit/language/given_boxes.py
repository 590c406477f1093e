"""The grid's own boxes, where a formula may speak of them."""

from setterkit.grid import Grid
from setterkit.language.mistakes import MistakeError
from setterkit.language.surroundings import Surroundings


def refuse_placed_boxes(surroundings: Surroundings) -> None:
    """A setter means the boxes that the solver places, and would silently get the usual ones, or none."""
    if surroundings.has_regions_for_boxes:
        raise MistakeError("the solver places this grid's boxes; state this with c.region or regions")


def boxed(grid: Grid, surroundings: Surroundings) -> Grid:
    """A rule about each of no boxes would silently hold."""
    refuse_placed_boxes(surroundings)
    if not grid.has_boxes:
        raise MistakeError("this grid has no boxes")
    return grid
