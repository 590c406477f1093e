"""A division into pentominoes: Pentominous."""

from collections.abc import Iterator
from functools import cache
from typing import Literal as OneOf
from typing import get_args

from setterkit.drawing import AnyShape
from setterkit.errors import counted
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.shapes import PICTURES, Shape, cells_in, orientations, shape_of
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import always_holds, written
from setterkit.rules.pencil.divisions import Division, region_at, regions_of, sides_of, wall_problem
from setterkit.rules.pencil.fences import WallRule
from setterkit.solver.model import FALSE, Literal

Letter = OneOf["F", "I", "L", "N", "P", "T", "U", "V", "W", "X", "Y", "Z"]
LETTERS: tuple[Letter, ...] = get_args(Letter)


@cache
def _letters() -> dict[Shape, Letter]:
    pictures = {letter: cells_in(PICTURES[f"{letter} pentomino"]) for letter in LETTERS}
    return {
        shape: letter
        for letter, cells in pictures.items()
        for shape in sorted(orientations(cells, "mirrored"), key=sorted)
    }


def letter_of(region: Cells) -> Letter | None:
    return _letters().get(shape_of(region)) if len(region) == 5 else None


def _problem(filled: Filled, layer: str, region: Cells) -> str:
    return wall_problem(filled, layer, region) if len(region) == 5 else f"has {counted(len(region), 'cell')}, not 5"


class Pentominous(Division, frozen=True, tag="pentominous"):
    """The walls divide the grid into pentominoes. No two of one shape, turned or mirrored, share an edge."""

    clue_type = "pentomino"

    def check(self, filled: Filled) -> Iterator[Fault]:
        earlier: dict[Cell, tuple[Letter | None, Cells]] = {}
        for region in regions_of(filled, self.layer):
            if problem := _problem(filled, self.layer, region):
                yield Fault(region, f"the region at {region[0]} {problem}")
                continue
            letter = letter_of(region)
            touched = {earlier[other] for cell in region for other in cell.sides() if other in earlier}
            for twin in sorted(cells for other_letter, cells in touched if other_letter == letter):
                yield Fault([*twin, *region], f"the {letter} pentominoes at {twin[0]} and {region[0]} share an edge")
            earlier |= dict.fromkeys(region, (letter, region))

    def encode(self, board: Board) -> None:
        model, letters = board.model, _tiling(board, self.layer)
        for own in letters.values():
            model.require_any(own.values())
        for first, second in board.grid.edges:
            wall, beside = board.edge(self.layer, first, second), letters[second]
            model.add_clauses(
                [-wall, -one, -beside[letter]] for letter, one in letters[first].items() if letter in beside
            )

    def wording(self, grid: Grid) -> str:
        return (
            "Divide the grid into pentominoes, so that no two of the same shape share an edge, "
            "even if one is rotated or reflected."
        )


class Pentomino(WallRule, frozen=True, tag="pentomino"):
    """The cell lies in a walled pentomino, turned or mirrored in any way, that has the shape of the `letter`."""

    at: Cell
    letter: Letter

    example = '"at": "r2c3", "letter": "T"'

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    def check(self, filled: Filled) -> Iterator[Fault]:
        region = region_at(filled, self.layer, self.at)
        if problem := _problem(filled, self.layer, region):
            yield Fault(region, f"the region at {self.at} {problem}")
        elif (letter := letter_of(region)) != self.letter:
            yield Fault(region, f"the pentomino at {self.at} has the shape {letter}, not {self.letter}")

    def encode(self, board: Board) -> None:
        if always_holds(board, Pentominous(layer=self.layer)):
            board.model.require(_tiling(board, self.layer)[self.at].get(self.letter, FALSE))
            return
        sides = sides_of(board, self.layer)
        shapes = (sorted(shape) for shape, letter in _letters().items() if letter == self.letter)
        laid = ([self.at.moved(row - top, col - left) for row, col in one] for one in shapes for top, left in one)
        pieces = list(filter(board.grid.cell_set.issuperset, laid))
        for piece, choice in zip(pieces, board.model.options(len(pieces))):
            outline = {-wall if other in piece else wall for cell in piece for other, wall in sides[cell].items()}
            board.model.implies_all(choice, sorted(outline))

    def wording(self, grid: Grid) -> str:
        return "A letter names the shape of the pentomino that it lies in."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(self.at, self.letter, grid)]


def _tiling(board: Board, layer: str) -> dict[Cell, dict[Letter, Literal]]:
    """Return, for each cell, the literals that say it lies in a walled pentomino of each shape."""
    return board.once((_tiling, layer), lambda: _new_tiling(board, layer))


def _new_tiling(board: Board, layer: str) -> dict[Cell, dict[Letter, Literal]]:
    # There are dozens of pieces to a cell, so they are tied to cells and walls by counts, not by clauses of their own.
    model, sides = board.model, sides_of(board, layer)
    covers, gaps = _pieces(board, layer)
    letters = {cell: dict(zip(own, model.new_many(len(own)))) for cell, own in covers.items()}
    for cell, own in letters.items():
        for letter, pieces in covers[cell].items():
            model.exactly_one([-own[letter], *pieces])
        is_bare = model.new()
        model.exactly_one([is_bare, *own.values()])
        for wall in sides[cell].values():
            model.require_any([is_bare, wall, *gaps.get(wall, ())])
    for wall, pieces in gaps.items():
        model.at_most_one([wall, *pieces])
    return letters


def _pieces(board: Board, layer: str) -> tuple[dict[Cell, dict[Letter, list[Literal]]], dict[Literal, list[Literal]]]:
    """Return the pieces of each shape that cover each cell, and those that each wall would cut."""
    grid, model = board.grid, board.model
    clues = Pentomino.among(board.rules, layer)
    known = {clue.at: clue.letter for clue in clues if board.relies_on(clue)}
    width = grid.cols + 5  # so that no piece wraps round to the next row
    places = {cell: cell.row * width + cell.col for cell in grid.cells}
    walls = {(places[one], places[other] - places[one]): board.edge(layer, one, other) for one, other in grid.edges}
    covers: dict[Letter, dict[int, list[Literal]]] = {
        letter: {place: [] for cell, place in places.items() if known.get(cell, letter) == letter} for letter in LETTERS
    }
    gaps: dict[Literal, list[Literal]] = {wall: [] for wall in walls.values()}
    for shape, letter in _letters().items():
        model.check_time()
        offsets, free = [row * width + col for row, col in shape], covers[letter]
        starts = sorted(set.intersection(*({place - offset for place in free} for offset in offsets)))
        pieces = list(zip(starts, model.new_many(len(starts))))
        for offset in offsets:
            for start, piece in pieces:
                free[start + offset].append(piece)
            for step in (1, width):
                for start, piece in pieces if offset + step in offsets else ():
                    gaps[walls[start + offset, step]].append(piece)
    by_cell = {
        cell: {letter: own[place] for letter, own in covers.items() if own.get(place)} for cell, place in places.items()
    }
    return by_cell, gaps
