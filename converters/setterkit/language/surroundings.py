"""What a formula sees of a puzzle, beside its grid."""

from dataclasses import dataclass

from setterkit.grid import Cells
from setterkit.marks.selecting import DrawnMark


@dataclass(frozen=True, slots=True)
class Surroundings:
    marks: tuple[DrawnMark, ...] = ()
    givens: Cells = ()
