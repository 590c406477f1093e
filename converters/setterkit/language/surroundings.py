"""What a formula sees of a puzzle, beside its grid."""

from dataclasses import dataclass

from setterkit.grid import Cells
from setterkit.marks.mark import Mark


@dataclass(frozen=True, slots=True)
class Surroundings:
    marks: tuple[Mark, ...] = ()
    givens: Cells = ()
    has_regions_for_boxes: bool = False
    """Whether regions that the solver finds take the place of the grid's boxes."""
