"""What an editor should know of a puzzle's picture, beside its rules."""

from setterkit.puzzle import Puzzle
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.drawn_marks import shapes_in_formulas
from setterkit.reading.marks.leftovers import described, is_furniture
from setterkit.reading.wording import is_stone


def unexplained_marks(puzzle: Puzzle) -> list[str]:
    shapes = [shape for shape in puzzle.drawing if not is_furniture(shape) and not is_stone(shape, puzzle)]
    selected = set(map(repr, shapes_in_formulas(puzzle)))
    shapes = [shape for shape in shapes if repr(shape) not in selected]
    return described(shapes) + (["a background image"] if has_background_image(puzzle) else [])
