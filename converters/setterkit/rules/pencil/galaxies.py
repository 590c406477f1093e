"""Regions that a half turn about a dot leaves as they are: Spiral Galaxies."""

from collections import Counter
from collections.abc import Iterator

from setterkit.drawing import BLACK, WHITE, AnyShape, standard
from setterkit.grid import WALLS, Cell, Cells, Grid
from setterkit.grouping import grouped
from setterkit.layers.walls import Walls
from setterkit.rules.base import Fault, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.divisions import Division, region_at, regions_of, sides_of, wall_problem
from setterkit.rules.pencil.dots import DotClue
from setterkit.solver.connectivity import rooted
from setterkit.solver.model import FALSE, Literal
from setterkit.solver.regions import require_way_home


class Galaxy(DotClue, frozen=True, tag="galaxy"):
    """The dot lies in a walled region with no other dot, which a half turn about it leaves as it is.

    `is_black` changes only how it is drawn.
    """

    layer: str = WALLS
    is_black: bool = False

    layer_kind = Walls

    def check(self, filled: Filled) -> Iterator[Fault]:
        region, (first, last) = region_at(filled, self.layer, self.cells[0]), (self.cells[0], self.cells[-1])
        if problem := _problem(filled, self.layer, region):
            yield Fault(region if len(region) < 100 else self.cells, f"the region at {first} {problem}")
            return
        turned = {Cell(first.row + last.row - row, first.col + last.col - col) for row, col in region}
        if odd := [cell for cell in region if cell not in turned]:
            yield Fault(
                region, f"the region of {self.name} is not symmetric: it has {odd[0]}, but not the cell opposite"
            )

    def encode(self, board: Board) -> None:
        members = _members(board, self.layer, self.cells)
        board.model.require(members.get(self.cells[0], FALSE))
        for cell, member in () if board.relies_on(self) else members.items():
            board.model.implies(member, members.get(_opposite(cell, self.cells), FALSE))

    def wording(self, grid: Grid) -> str:
        return "Each dot lies in a region of its own, which looks the same after a half turn about that dot."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.disc(self.cells, 0.4, BLACK if self.is_black else WHITE, BLACK)]


class AllGalaxiesGiven(Division, frozen=True, tag="all-galaxies-given"):
    """The walls divide the grid into regions, each with one whole `galaxy` dot."""

    clue_type = "galaxy"

    def check(self, filled: Filled) -> Iterator[Fault]:
        for region in regions_of(filled, self.layer):
            if problem := _problem(filled, self.layer, region):
                yield Fault(region, f"the region at {region[0]} {problem}")

    def encode(self, board: Board) -> None:
        covers: dict[Cell, list[Literal]] = {cell: [] for cell in board.grid.cells}
        for dot in _dots(board, self.layer):
            for cell, member in _members(board, self.layer, dot).items():
                covers[cell].append(member)
        for choices in covers.values():
            board.model.require_any(choices)
            if len(choices) > 1:
                board.model.define_at_most(choices, 1)

    def wording(self, grid: Grid) -> str:
        return "Every cell lies in the region of exactly one dot."


def _problem(filled: Filled, layer: str, region: Cells) -> str:
    """Say why a region is not walled round one whole dot, if it is not."""

    def dots_by_cell() -> dict[Cell, list[Cells]]:
        return grouped((cell, clue.cells) for clue in Galaxy.among(filled.rules, layer) for cell in clue.cells)

    def problem() -> str:
        dots_at = filled.once((Galaxy, layer), dots_by_cell)
        dots = sorted({dot for cell in region for dot in dots_at.get(cell, ())})
        if cut := [dot for dot in dots if not set(dot).issubset(region)]:
            return f"has a wall through the dot at {span(cut[0])}"
        if len(dots) > 1:
            return f"holds more than one dot: at {span(dots[0])} and at {span(dots[1])}"
        return wall_problem(filled, layer, region) if dots else "holds no dot"

    return filled.once((Galaxy, layer, region[0]), problem)


def _opposite(cell: Cell, dot: Cells) -> Cell:
    return Cell(dot[0][0] + dot[-1][0] - cell[0], dot[0][1] + dot[-1][1] - cell[1])


def _dots(board: Board, layer: str) -> dict[Cells, bool]:
    """Return each dot, and whether its region is certain to be symmetric."""

    def dots() -> dict[Cells, bool]:
        clues = Galaxy.among(board.rules, layer)
        return {clue.cells: False for clue in clues} | {clue.cells: True for clue in clues if board.relies_on(clue)}

    return board.once((_dots, layer), dots)


def _members(board: Board, layer: str, dot: Cells) -> dict[Cell, Literal]:
    """Return the literals that say a cell lies in a walled region with all of the dot, and no other."""
    return board.once((_members, layer, dot), lambda: _new_members(board, layer, dot))


def _new_members(board: Board, layer: str, dot: Cells) -> dict[Cell, Literal]:
    model, sides, dots = board.model, sides_of(board, layer), _dots(board, layer)
    touches = board.once((Galaxy, layer), lambda: Counter(cell for cells in dots for cell in cells))
    if any(touches[cell] > 1 for cell in dot):
        return {}
    free, is_symmetric = board.once((_new_members, layer), lambda: sides.keys() - touches.keys()), dots[dot]
    members, reached = dict.fromkeys(dot, model.new()), list(dot)
    for cell in reached:
        for other in sides[cell]:
            if other in free and other not in members:
                # A cell and its opposite come and go together, so they share a literal.
                cells = [other, _opposite(other, dot)] if is_symmetric else [other]
                if cells[-1] in free:
                    members |= dict.fromkeys(cells, model.new())
                    reached.append(other)
    for cell, member in members.items():
        for other, wall in sides[cell].items():
            if other not in members:
                model.implies(member, wall)
            else:
                model.implies_any(member, [wall, members[other]])
                if cell < other:
                    model.never_all([member, members[other], wall])
    links = {cell: [other for other in sides[cell] if other in members] for cell in members}
    rooted(model, members, links, set(dot))
    # A shortest way to the dot has no two opposite cells, but for the dot's own.
    longest = len(members) // 2 + 2 if is_symmetric else len(members)
    board.later_lemmas.append(lambda: require_way_home(model, dot[0], members, links, longest))
    return members
