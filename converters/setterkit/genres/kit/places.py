"""The orders in which puzz.link's links and files list cells and edges."""

from typing import Any

from setterkit.genres.kit.pzpr_board import BORDERS, HOLES, Item, PzprBoard
from setterkit.grid import Cell, Cells, connected_groups
from setterkit.grid.edges import Edge, edge

Lines = list[list[Any]]
"""Places, cells or edges, as a file lays them out."""


def block_of(top: int, left: int, bottom: int, right: int) -> Lines:
    return [[Cell(row, col) for col in range(left, right + 1)] for row in range(top, bottom + 1)]


def cells(board: PzprBoard) -> Lines:
    return block_of(1, 1, board.rows, board.cols)


def _edges(firsts: Lines, down: int, right: int) -> Lines:
    return [[(cell, cell.moved(down, right)) for cell in line] for line in firsts]


def upright_edges(board: PzprBoard) -> Lines:
    return _edges(block_of(1, 1, board.rows, board.cols - 1), 0, 1)


def level_edges(board: PzprBoard) -> Lines:
    return _edges(block_of(1, 1, board.rows - 1, board.cols), 1, 0)


def edges(board: PzprBoard) -> Lines:
    return upright_edges(board) + level_edges(board)


def edges_and_frame(board: PzprBoard) -> Lines:
    return _edges(block_of(1, 0, board.rows, board.cols), 0, 1) + _edges(block_of(0, 1, board.rows, board.cols), 1, 0)


def rim(board: PzprBoard) -> Lines:
    """The margin: top, bottom, left, right."""
    level = [[Cell(row, col) for col in range(1, board.cols + 1)] for row in (0, board.rows + 1)]
    return level + [[Cell(row, col) for row in range(1, board.rows + 1)] for col in (0, board.cols + 1)]


def rooms(board: PzprBoard, part: str = BORDERS) -> list[Cells]:
    walls: dict[Edge, Item] = board[part]
    free = set(board.cells) - board[HOLES].keys()
    return connected_groups(free, lambda cell: (other for other in cell.sides() if edge(cell, other) not in walls))
