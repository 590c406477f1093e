"""What an editor should know of a puzzle's picture, beside its rules."""

from collections.abc import Iterable

from msgspec import structs

from setterkit.drawing import AnyShape
from setterkit.drawing.describing import described, may_be_clues
from setterkit.drawing.visibility import is_furniture
from setterkit.marks.decoration import BACKGROUND_IMAGE
from setterkit.marks.redrawing import KnownMarks
from setterkit.puzzle import Puzzle, ReadPuzzle
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.formula_marks import decorative_shapes, shapes_in_formulas
from setterkit.reading.wording import is_stone


def unexplained_shapes(puzzle: Puzzle) -> list[AnyShape]:
    """Return the shapes that a solver could take for clues, and that no rule accounts for."""
    return _not_accounted_for(loose_shapes(puzzle), puzzle)


def unexplained_marks(puzzle: Puzzle) -> list[str]:
    is_decorative = any(one.selection().selector == BACKGROUND_IMAGE for one in puzzle.decoration)
    image = ["a background image"] if has_background_image(puzzle) and not is_decorative else []
    return described(unexplained_shapes(puzzle)) + image


def loose_shapes(puzzle: Puzzle) -> list[AnyShape]:
    """Return the shapes that a solver could take for clues, but for those of the catalogue's rules and the givens."""
    shapes = [shape for shape in puzzle.drawing if not is_furniture(shape) and not is_stone(shape, puzzle)]
    if not shapes:
        return []
    known = KnownMarks(puzzle.grid)
    for rule in puzzle.rules:
        known.add(rule.shapes(puzzle.grid), has_own_colour=rule.look is not None)
    return [shape for shape in shapes if not known.is_drawn_again_by(shape)]


def with_possible_clues_renewed(puzzle: Puzzle) -> Puzzle:
    """Bring a pencil genre's doubt about stray marks up to date with the formulas and the decoration."""
    if not isinstance(puzzle, ReadPuzzle) or not puzzle.possible_clues:
        return puzzle
    left = _not_accounted_for(puzzle.possible_clues, puzzle)
    renewed = {old: may_be_clues(left) for old in may_be_clues(puzzle.possible_clues)}
    unread = tuple(new for old in puzzle.unread for new in renewed.get(old, [old]))
    return structs.replace(puzzle, unread=unread, possible_clues=tuple(left))


def _not_accounted_for(shapes: Iterable[AnyShape], puzzle: Puzzle) -> list[AnyShape]:
    """Leave out the shapes that a formula selects, second drawings of those, and decoration."""
    known = KnownMarks(puzzle.grid)
    for own in shapes_in_formulas(puzzle):
        known.add(own, has_own_colour=True)
    decorative = {shape.key() for one in puzzle.decoration for shape in decorative_shapes(puzzle, one)}
    return [shape for shape in shapes if not known.is_drawn_again_by(shape) and shape.key() not in decorative]
