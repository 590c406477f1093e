"""The shape of some cells, wherever they lie."""

from collections.abc import Collection, Iterable
from typing import Literal

from setterkit.grid.cell import Cell

Shape = frozenset[Cell]
"""Cells, moved so that the top row and the left column are both 0."""

Outline = frozenset[Shape] | Literal["rectangle", "square"]
"""Each shape that will do."""

MOVES = {"shifted": 1, "turned": 4, "mirrored": 8}
"""What may be done to a shape, with how many ways of lying that gives it. Each allows those before it too."""

PICTURES = {
    "domino": "##",
    **{"I tromino": "###", "L tromino": "#./##"},
    **{"I tetromino": "####", "L tetromino": "#../###", "O tetromino": "##/##"},
    **{"S tetromino": ".##/##.", "T tetromino": "###/.#."},
    **{"F pentomino": ".##/##./.#.", "I pentomino": "#####", "L pentomino": "#.../####"},
    **{"N pentomino": "##../.###", "P pentomino": "##/##/#.", "T pentomino": "###/.#./.#."},
    **{"U pentomino": "#.#/###", "V pentomino": "#../#../###", "W pentomino": "#../##./.##"},
    **{"X pentomino": ".#./###/.#.", "Y pentomino": ".#../####", "Z pentomino": "##./.#./.##"},
}


def cells_in(picture: str) -> list[Cell]:
    """Return the cells marked '#', in rows that are joined by '/'."""
    rows = enumerate(picture.split("/"))
    return [Cell(row, col) for row, line in rows for col, sign in enumerate(line) if sign == "#"]


def shape_of(cells: Collection[Cell]) -> Shape:
    top, left = min((cell.row for cell in cells), default=0), min((cell.col for cell in cells), default=0)
    return frozenset(Cell(row - top, col - left) for row, col in cells)


def orientations(cells: Collection[Cell], moves: str) -> frozenset[Shape]:
    found = [shape_of(cells)]
    for _ in range(3):
        found.append(shape_of([Cell(col, -row) for row, col in found[-1]]))
    found += [shape_of([Cell(row, -col) for row, col in shape]) for shape in found]
    return frozenset(found[: MOVES[moves]])


def fits(cells: Iterable[Cell], outline: Outline) -> bool:
    """No cells have no shape."""
    if not (shape := shape_of(set(cells))):
        return False
    if not isinstance(outline, str):
        return shape in outline
    height, width = 1 + max(cell.row for cell in shape), 1 + max(cell.col for cell in shape)
    return len(shape) == height * width and (outline == "rectangle" or height == width)
