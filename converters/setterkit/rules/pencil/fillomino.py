"""Regions of equal digits: Fillomino."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from setterkit.errors import counted
from setterkit.grid import DIGITS, HIGHEST_DIGIT, Cell, Grid, connected_groups
from setterkit.grid.edges import Edge, edge_name
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.solver.polyominoes import sized_regions

UNTRIED_NUMBERS = f"the grid has room for numbers above {HIGHEST_DIGIT}, which are not tried"


def walls_between_equals(walls: Iterable[Edge], digits: Mapping[Cell, int]) -> list[Fault]:
    """A solver may draw the regions too. Their walls are no layer of the puzzle, but must agree with the numbers."""
    return [
        Fault(wall, f"the answer has a wall between equal numbers, at {edge_name(*wall)}")
        for wall in sorted(walls)
        if wall[0] in digits and digits[wall[0]] == digits.get(wall[1])
    ]


class Fillomino(Rule, frozen=True, tag="fillomino"):
    """Each orthogonally connected group of equal digits has that many cells."""

    has_digit_regions = True

    def possible_digits(self, grid: Grid, givens: Mapping[Cell, int]) -> Mapping[Cell, Sequence[int]]:
        found: dict[Cell, Sequence[int]] = {
            cell: [digit] for cell, digit in givens.items() if digit in grid.digit_range
        }
        clues = set(givens.values())
        spare = len(grid.cells) - sum(clues)
        for area in connected_groups(grid.cell_set - givens.keys()):
            # A region that holds no given lies within one blank area, and leaves room for those that do.
            found |= dict.fromkeys(
                area, tuple(one for one in grid.digit_range if one <= min(len(area), spare) or one in clues)
            )
        return found

    def check(self, filled: Filled) -> Iterator[Fault]:
        digits = filled.known_digits
        for region in connected_groups(
            digits, lambda cell: (one for one in cell.sides() if digits.get(one) == digits[cell])
        ):
            digit = digits[region[0]]
            can_grow = any(other not in digits for cell in region for other in filled.grid.links[cell])
            if len(region) > digit or (len(region) < digit and not can_grow):
                yield Fault(region, f"the {digit}s at {region[0]} make a region of {counted(len(region), 'cell')}")

    def encode(self, board: Board) -> None:
        sizes = {cell: board.digit(cell) for cell in board.grid.cells}
        sized_regions(board.model, sizes, board.grid.links, board.givens.get(DIGITS, {}))

    def wording(self, grid: Grid) -> str:
        return (
            "Write a number in every cell, so that each orthogonally connected region of equal numbers "
            "has that many cells."
        )
