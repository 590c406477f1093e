"""The shapes of the connected groups of one shade: Choco Banana and Tasquare."""

from collections.abc import Iterator, Mapping

from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.grid.shapes import fits
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.patterns import OfOneShade
from setterkit.solver.model import FALSE, Literal


def _bends(members: Mapping[Cell, Literal], grid: Grid) -> Iterator[tuple[Cell, list[Literal]]]:
    """Yield each cell at which a group may bend round a corner, with what is true if it does."""
    for cell, member in members.items():
        for down, right in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            if (one := cell.moved(down, 0)) in grid and (other := cell.moved(0, right)) in grid:
                yield cell, [member, members[one], members[other], -members.get(cell.moved(down, right), FALSE)]


def _starts_a_group(members: Mapping[Cell, Literal], cell: Cell) -> list[Literal]:
    """Return what is true of a top left corner."""
    return [members[cell], -members.get(cell.moved(-1, 0), FALSE), -members.get(cell.moved(0, -1), FALSE)]


class GroupShape(OfOneShade, frozen=True, kw_only=True):
    def groups(self, filled: Filled) -> list[Cells]:
        return connected_groups(filled.all_with(self.of, self.layer))

    def fault(self, group: Cells, words: str) -> Fault:
        return Fault(group, f"the {self.state()} group at {group[0]} {words}")


class RectangularGroups(GroupShape, frozen=True, tag="rectangular-groups"):
    """Each orthogonally connected group `of` one shade is a rectangle, which may be a square."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        yield from (self.fault(one, "is not a rectangle") for one in self.groups(filled) if not fits(one, "rectangle"))

    def encode(self, board: Board) -> None:
        for _, bend in _bends(board.all_with(self.of, self.layer), board.grid):
            board.model.never_all(bend)

    def wording(self, grid: Grid) -> str:
        return f"Each connected group of cells that are {self.state()} is a rectangle."


class SquareGroups(GroupShape, frozen=True, tag="square-groups"):
    """Each orthogonally connected group `of` one shade is a square."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        yield from (self.fault(one, "is not a square") for one in self.groups(filled) if not fits(one, "square"))

    def encode(self, board: Board) -> None:
        """It is a rectangle whose diagonal, from the top left corner, meets the other two sides together."""
        model, members = board.model, board.all_with(self.of, self.layer)
        RectangularGroups(of=self.of, layer=self.layer).encode(board)
        on_diagonal = dict(zip(members, model.new_many(len(members))))
        for cell, is_on in on_diagonal.items():
            right, below = (members.get(cell.moved(*step), FALSE) for step in ((0, 1), (1, 0)))
            model.implies(_starts_a_group(members, cell), is_on)
            model.implies(is_on, members[cell])
            model.same(right, below, when=is_on)
            model.implies([is_on, right], on_diagonal.get(cell.moved(1, 1), FALSE))

    def wording(self, grid: Grid) -> str:
        return f"Each connected group of cells that are {self.state()} is a square."


class NoRectangularGroup(GroupShape, frozen=True, tag="no-rectangular-group"):
    """No orthogonally connected group `of` one shade is a rectangle, or a square."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        yield from (self.fault(one, "is a rectangle") for one in self.groups(filled) if fits(one, "rectangle"))

    def encode(self, board: Board) -> None:
        """From each top left corner, steps down and to the right lead to a bend."""
        model, members = board.model, board.all_with(self.of, self.layer)
        bent: dict[Cell, list[Literal]] = {cell: [] for cell in members}
        for cell, bend in _bends(members, board.grid):
            bent[cell].append(model.all_of(bend))
        leads_on = dict(zip(members, model.new_many(len(members))))
        for cell, leads in leads_on.items():
            model.implies(_starts_a_group(members, cell), leads)
            model.implies(leads, members[cell])
            model.implies_any(
                leads, [*bent[cell], *(leads_on.get(cell.moved(*step), FALSE) for step in ((0, 1), (1, 0)))]
            )

    def wording(self, grid: Grid) -> str:
        return f"No connected group of cells that are {self.state()} is a rectangle."
