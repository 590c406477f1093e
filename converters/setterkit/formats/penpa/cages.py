"""Cages, which Penpa+ draws piece by piece between points just inside the corners of cells."""

from collections.abc import Collection, Iterator
from typing import Any

from setterkit.drawing import BLACK, Cage, Line, Point, Stamp, cell_at, centre, has_body
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.lattice import CORNERS, SIDES, Direction
from setterkit.formats.penpa.picture import Picture, chosen
from setterkit.grid import Cell, Cells, connected_groups, rectangle

Corner = tuple[Cell, Direction]
Piece = tuple[Corner, Corner]


def outline(cells: Collection[Cell]) -> set[Piece]:
    pieces: set[Piece] = set()
    for cell in cells:
        for side in SIDES:
            other = cell.moved(*side)
            if other not in cells:
                pieces.add(_along(cell, side))
            elif cell < other:
                for corner in _corners_on(side):
                    aside = corner[0] - side[0], corner[1] - side[1]
                    if cell.moved(*aside) not in cells or other.moved(*aside) not in cells:
                        pieces.add(((cell, corner), (other, (aside[0] - side[0], aside[1] - side[1]))))
    return pieces


def _corners_on(side: Direction) -> list[Direction]:
    return [corner for corner in CORNERS if corner[0] == side[0] or corner[1] == side[1]]


def _along(cell: Cell, side: Direction) -> Piece:
    first, second = _corners_on(side)
    return (cell, first), (cell, second)


def read_cages(picture: Picture) -> None:
    """Add the cages that are drawn. The link's list of killer cages only helps to tell overlapping ones apart."""
    drawn: dict[Piece, tuple[int, str]] = {}
    listed: list[Cells] = []

    def read_piece(picture: Picture, key: str, style: Any, colour: str | None) -> None:
        first, second = sorted(_corner(picture.point(end)) for end in key.split(","))
        usual = chosen(styles.CAGE_PENS, style)
        drawn[first, second] = style, colour or usual

    picture.read("cage", read_piece)
    if not drawn:
        return
    picture.read("killercages", lambda _, __, cells, ___: listed.append(tuple(map(cell_at, picture.points(cells)))))
    found = {tuple(sorted(set(cells))): outline(set(cells)) for cells in listed}
    found = {cells: pieces for cells, pieces in found.items() if pieces <= drawn.keys()}
    found |= dict(_enclosed(set(drawn).difference(*found.values())))
    labels = _corner_labels(picture)
    taken = set()
    for cells, pieces in sorted(found.items()):
        style, colour = drawn[min(pieces)]
        label = labels.pop(cells[0], None)
        taken.add(id(label))
        picture.shapes.append(
            Cage(
                cells=cells,
                label=label.text if label else None,
                color=None if colour == BLACK else colour,
                label_color=label.color if label else None,
                more={styles.NATIVE: style} if style in styles.SOLID_CAGES else {},
            )
        )
    picture.shapes = [shape for shape in picture.shapes if id(shape) not in taken]
    for piece in sorted(set(drawn).difference(*found.values())):
        points = tuple(_inset(*corner) for corner in piece)
        picture.shapes.append(Line(points=points, color=drawn[piece][1], thickness=1.5, more={styles.DASHES: "6 6"}))
        picture.doubt("a cage outline that is not closed", points[0])


def _corner(point: Point) -> Corner:
    return cell_at(point), (1 if point[0] % 1 > 0.5 else -1, 1 if point[1] % 1 > 0.5 else -1)


def _inset(cell: Cell, corner: Direction) -> Point:
    row, col = centre(cell)
    return round(row + 0.41 * corner[0], 2), round(col + 0.41 * corner[1], 2)


def _enclosed(pieces: set[Piece]) -> Iterator[tuple[Cells, set[Piece]]]:
    if not pieces:
        return
    rows, cols = zip(*(cell for piece in pieces for cell, _ in piece))

    def open_sides(cell: Cell) -> Iterator[Cell]:
        for down, right in SIDES:
            other = cell.moved(down, right)
            if _along(cell, (down, right)) not in pieces and _along(other, (-down, -right)) not in pieces:
                yield other

    for cells in connected_groups(rectangle(Cell(min(rows), min(cols)), Cell(max(rows), max(cols))), open_sides):
        if (own := outline(set(cells))) <= pieces:
            yield cells, own


def _corner_labels(picture: Picture) -> dict[Cell, Stamp]:
    marks = (shape for shape in picture.shapes if isinstance(shape, Stamp) and shape.text and not has_body(shape))
    return {cell_at(mark.center): mark for mark in marks if all(0.1 < along % 1 < 0.3 for along in mark.center)}
