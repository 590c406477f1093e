"""What a formula sees of a puzzle, beside its grid."""

from dataclasses import dataclass

from setterkit.grid import Cells
from setterkit.marks.mark import Mark


@dataclass(frozen=True, slots=True)
class Surroundings:
    marks: tuple[Mark, ...] = ()
    givens: Cells = ()
