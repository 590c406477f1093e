"""How a genre's board and answer look. A puzzle does not name its genre, so it is told from the rules."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from setterkit.drawing import BLACK, WHITE, AnyShape, Cage, Stamp, cell_at, has_body
from setterkit.formats.common.houses import drawn_boxes
from setterkit.genres import genres_signed
from setterkit.genres.kit.genre import DARK, PALE, Look, ShadeLook
from setterkit.grid import DIGITS, SHADED, SHADING, Answer, Cell, Cells, rectangle
from setterkit.grid.edges import Edge
from setterkit.layers import EdgeLayer, names_of
from setterkit.layers.shading import Shading
from setterkit.puzzle import Puzzle


def look_of(puzzle: Puzzle) -> Look:
    grid, types = puzzle.grid, {rule.type for rule in puzzle.rules}
    is_from_app = "sudokupad" in puzzle.extras
    plain = Look("lines", holes=DARK if is_from_app else None)
    if grid.digits and (is_from_app or not types.isdisjoint(["sudoku", "latin"])):
        return plain
    usual = (
        Look("dashes") if names_of(grid, EdgeLayer) else plain if grid.digits or is_from_app or not types else Look()
    )
    return next((genre.look for genre in genres_signed(puzzle.rules)), usual)


def shade_look(puzzle: Puzzle, layer: str) -> ShadeLook:
    """Only the first two-state layer may fill its cells; the others are rings, so that all can be seen at once."""
    grid = puzzle.grid
    if layer != names_of(grid, Shading)[0]:
        return "ring"
    return look_of(puzzle).shade if not grid.digits else "tint" if layer == SHADING else "ring"


def outlined_areas(puzzle: Puzzle) -> Sequence[Cells]:
    """Return the boxes or rooms. A SudokuPad link has only the outlines that it lists."""
    own = [shape.cells for shape in puzzle.drawing if isinstance(shape, Cage) and shape.box]
    return own if own or puzzle.extras.get("sudokupad", {}).get("regions") == [] else drawn_boxes(puzzle)


def block_margin(puzzle: Puzzle) -> list[Cell]:
    board = rectangle(Cell(0, 0), Cell(puzzle.grid.rows, puzzle.grid.cols)) if look_of(puzzle).has_block_margin else ()
    return [cell for cell in board if 0 in cell]


def region_walls(puzzle: Puzzle, answer: Answer) -> list[Edge]:
    """Return the edges between different digits, in a genre where equal digits make a region."""
    digits = answer.get(DIGITS, {}) if look_of(puzzle).has_digit_regions else {}
    pairs = [(one, other) for one, other in puzzle.grid.edges if one in digits and other in digits]
    return [(one, other) for one, other in pairs if digits[one] != digits[other]]


def star_count(puzzle: Puzzle) -> int | None:
    """Return the number that a Star Battle has above its grid."""
    counts = (getattr(rule, "count", None) for rule in puzzle.rules if rule.type == "shaded-per-line")
    return next(counts, None) if look_of(puzzle).shade == "star" else None


def legible(shapes: Iterable[AnyShape], puzzle: Puzzle, answer: Answer) -> Iterator[AnyShape]:
    """Turn a bare number white on a shaded block, and black on a pale hole."""
    inks = dict.fromkeys(puzzle.grid.holes, BLACK) if look_of(puzzle).holes == PALE else {}
    for layer in names_of(puzzle.grid, Shading):
        if shade_look(puzzle, layer) == "block":
            inks |= {cell: WHITE for cell, value in answer.get(layer, {}).items() if value == SHADED}
    for shape in shapes:
        is_bare = isinstance(shape, Stamp) and not has_body(shape) and shape.color in (None, BLACK, WHITE)
        ink = inks.get(cell_at(shape.center)) if inks and isinstance(shape, Stamp) and is_bare else None
        yield structs.replace(shape, color=ink) if ink else shape
