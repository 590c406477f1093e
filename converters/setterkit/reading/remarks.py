"""What an editor should know of a puzzle's picture, beside its rules."""

from setterkit.drawing import AnyShape
from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.drawn_marks import shapes_in_formulas
from setterkit.reading.marks.leftovers import described, is_furniture
from setterkit.reading.wording import is_stone


def unexplained_shapes(puzzle: Puzzle) -> list[AnyShape]:
    """Return the shapes that a solver could take for clues, and that no rule accounts for."""
    shapes = [shape for shape in puzzle.drawing if not is_furniture(shape) and not is_stone(shape, puzzle)]
    selected = set(map(repr, shapes_in_formulas(puzzle)))
    return [shape for shape in shapes if repr(shape) not in selected]


def unexplained_marks(puzzle: Puzzle) -> list[str]:
    return described(unexplained_shapes(puzzle)) + (["a background image"] if has_background_image(puzzle) else [])
