"""The clues that fit in a grid of characters: dots between cells, walls, and what a pencil puzzle has in its cells."""

from itertools import pairwise
from typing import NamedTuple

from setterkit.drawing import Line, Point, Stamp, cell_at, colour_names, has_body, off_centre, text_of
from setterkit.drawing.colours import is_dark
from setterkit.grid import Cell, Grid
from setterkit.grid.edges import Edge, edge
from setterkit.puzzle import Puzzle

_DOTS = {"white": "◦", "black": "•", "=": "=", "×": "×"}
_CIRCLES = {"white": "○", "black": "●"}
_SQUARES = {"white": "□", "black": "■"}
_LONGEST = 7


class Signs(NamedTuple):
    dots: dict[Edge, str]
    borders: set[Edge]
    texts: dict[Cell, str]
    corner_dots: dict[Cell, str]
    """By the cell below and right of each."""


def clue_signs(puzzle: Puzzle) -> Signs:
    """Take the signs from each rule's standard drawing. A setter's own shapes and text never reach the terminal."""
    grid, signs = puzzle.grid, Signs({}, set(), {}, {})
    corners: dict[Cell, list[str]] = {}
    lines: dict[Cell, list[str]] = {}
    squares: dict[Cell, str] = {}
    grey: list[Cell] = []
    for shape in (shape for rule in puzzle.rules for shape in rule.draw(grid)):
        if isinstance(shape, Line) and colour_names(shape.color) == ("black",):
            signs.borders.update(filter(None, (_wall(grid, *ends) for ends in pairwise(shape.points))))
        elif isinstance(shape, Stamp):
            cell, text = cell_at(shape.center), ",".join(text_of(shape).split())[:_LONGEST]
            colour = next(iter(colour_names(shape.fill)), "") if shape.rounded and has_body(shape) else ""
            if between := _edge_at(grid, shape.center):
                if sign := _DOTS.get(text or colour):
                    signs.dots[between] = sign
            elif colour in _DOTS and not (text or grid.digits) and shape.center == (cell.row - 1, cell.col - 1):
                signs.corner_dots[cell] = _DOTS[colour]
            elif grid.digits and text and off_centre(shape.center) > 0.15:  # the two sums of a Kakuro block
                corners.setdefault(cell, ["", ""])[shape.center[1] % 1 > 0.5] = text
            elif text:  # a Tapa clue of three or four numbers is two lines
                lines.setdefault(cell, []).append(text)
            elif shape.width == 1 and colour_names(shape.fill)[:1] == ("grey",) and not is_dark(shape.fill):
                grey.append(cell)
            elif colour:
                signs.texts[cell] = _CIRCLES.get(colour, "◎")
            elif shape.border and not (grid.shading or grid.digits):  # no shading that the square could pass for
                squares[cell] = _SQUARES.get("".join(colour_names(shape.fill)[:1]), "▒")
            elif shape.border and colour_names(shape.fill) == ("white",):
                signs.texts[cell] = "▣"
    signs.texts.update({cell: ",".join(parts)[:_LONGEST] for cell, parts in lines.items()})
    signs.texts.update({cell: "\\".join(sums) for cell, sums in corners.items()})
    signs.texts.update({cell: "░" + signs.texts.get(cell, "░") for cell in grey})
    signs.texts.update({cell: square + signs.texts.get(cell, "") for cell, square in squares.items()})
    return signs._replace(
        texts={cell: text for cell, text in signs.texts.items() if not (grid.digits and cell in grid)}
    )


def _edge_at(grid: Grid, point: Point) -> Edge | None:
    """Return the edge inside the grid whose middle is at this point."""
    if sorted(along % 1 for along in point) != [0, 0.5]:
        return None
    one, other = (cell_at((point[0] + shift, point[1] + shift)) for shift in (-0.25, 0.25))
    return edge(one, other) if one in grid and other in grid else None


def _wall(grid: Grid, start: Point, end: Point) -> Edge | None:
    is_one_step = (
        sorted(abs(one - other) for one, other in zip(start, end)) == [0, 1] and not start[0] % 1 + start[1] % 1
    )
    return _edge_at(grid, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)) if is_one_step else None
