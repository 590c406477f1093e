"""A board that is larger than its puzzle: outside clues lie in the spare cells, and holes are painted over."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from setterkit.drawing import AnyShape, Stamp, cell_at, centre, standard
from setterkit.errors import InputError
from setterkit.grid import MAX_DIGIT, MAX_SIDE, Cell, Cells, Grid, rectangle
from setterkit.puzzle import Puzzle


class Frame(NamedTuple):
    """The board's size, and how many of its rows lie above the grid and how many columns to its left."""

    rows: int
    cols: int
    top: int = 0
    left: int = 0

    def inward(self, cell: Cell) -> Cell:
        return cell.moved(-self.top, -self.left)

    def outward(self, cell: Cell) -> Cell:
        return cell.moved(self.top, self.left)


def check_size(rows: int, cols: int) -> None:
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise InputError(f"the grid is {rows}x{cols}; its sides must be from 1 to {MAX_SIDE}")


def framed_grid(rows: int, cols: int, regions: Sequence[Cells]) -> tuple[Frame, Grid]:
    """Return the grid inside a board: the square round the regions if they fill one, and else the whole board."""
    check_size(rows, cols)
    cells = {cell for region in regions for cell in region if 1 <= cell.row <= rows and 1 <= cell.col <= cols}
    frame, grid = Frame(rows, cols), Grid(rows, cols)
    if cells:
        (top, bottom), (left, right) = ((min(along), max(along)) for along in zip(*cells))
        side = bottom - top + 1
        if side == right - left + 1 and len(cells) == side**2 and all(len(region) == side for region in regions):
            frame, grid = Frame(rows, cols, top - 1, left - 1), Grid(side, side)
        boxes = [[frame.inward(cell) for cell in set(region) & cells] for region in regions]
        if sum(map(len, boxes)) == len(cells):
            grid = grid.with_boxes(filter(None, boxes))
    return frame, grid


def with_painted_holes(grid: Grid, shapes: list[AnyShape]) -> tuple[Grid, list[AnyShape]]:
    """Take each cell that is painted over in one particular way for a hole. Return the grid, and the other shapes."""
    dark = standard.block(Cell(1, 1)).fill
    spots = ((cell_at(shape.center), shape) for shape in shapes if isinstance(shape, Stamp) and shape.fill == dark)
    masks = {id(shape): cell for cell, shape in spots if cell in grid and shape == standard.block(cell)}
    if not masks or set(masks.values()) == grid.cell_set:
        return grid, shapes
    holed = structs.replace(grid, holes=tuple(sorted({*masks.values(), *grid.holes})))
    holed = holed if grid.regions is None else holed.with_boxes(holed.boxes)
    return holed, [shape for shape in shapes if id(shape) not in masks]


def sort_writing(written: Iterable[tuple[Cell, str]], grid: Grid) -> tuple[dict[Cell, int], list[AnyShape]]:
    """Split what is printed in cells into given digits and marks: letters, and whatever is outside the grid."""
    givens: dict[Cell, int] = {}
    marks: list[AnyShape] = []
    for cell, text in written:
        if cell in grid and text.isascii() and text.isdigit() and len(text) < 4 and int(text) <= MAX_DIGIT:
            givens[cell] = int(text)
        elif text.strip():
            marks.append(Stamp(center=centre(cell), text=text, layer="given"))
    return givens, marks


def kept_frame(puzzle: Puzzle, margin: int = 0) -> Frame:
    """Return the board of the puzzle's link, if the grid still fits it. Else the margin goes above and to the left."""
    grid = puzzle.grid
    match puzzle.extras.get("sudokupad", {}).get("board"):
        case [int(rows), int(cols), int(top), int(left)] if (
            0 <= top <= rows - grid.rows and 0 <= left <= cols - grid.cols and max(rows, cols) <= MAX_SIDE
        ):
            return Frame(rows, cols, top, left)
    return Frame(grid.rows + margin, grid.cols + margin, margin, margin)


def board_cells(frame: Frame) -> tuple[Cell, ...]:
    """Return every cell of the board, by its place relative to the grid."""
    return rectangle(frame.inward(Cell(1, 1)), frame.inward(Cell(frame.rows, frame.cols)))
