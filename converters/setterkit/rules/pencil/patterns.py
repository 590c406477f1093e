"""The pattern that shaded cells make over the whole grid."""

from collections.abc import Iterator

from setterkit.errors import counted
from setterkit.grid import Grid, cell_names, connected_groups
from setterkit.rules.base import Fault, span
from setterkit.rules.board import Board
from setterkit.rules.declaration import Shade
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import PencilRule, cells_are
from setterkit.solver.connectivity import connected, rooted


class OfOneShade(PencilRule, frozen=True, kw_only=True):
    of: Shade

    example = '"of": "shaded"'

    @property
    def named_shade(self) -> Shade:
        return self.of


class Connected(OfOneShade, frozen=True, tag="connected"):
    """The cells `of` one shade, if there are any, are orthogonally connected."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        groups = connected_groups(filled.all_with(self.of, self.layer))
        for island in sorted(groups, key=len, reverse=True)[1:]:
            yield Fault(island, f"{cells_are(island)} cut off from the other {self.state()} cells")

    def encode(self, board: Board) -> None:
        connected(board.model, board.all_with(self.of, self.layer), board.grid.links)

    def wording(self, grid: Grid) -> str:
        return f"All cells that are {self.state()} form one orthogonally connected area."


class NoBlock(OfOneShade, frozen=True, tag="no-2x2"):
    """No 2x2 area is all `of` one shade."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        known = filled.known_with(self.of, self.layer)
        for block in filter(known.issuperset, filled.grid.blocks):
            yield Fault(block, f"the 2x2 area {span(block)} is all {self.state()}")

    def encode(self, board: Board) -> None:
        members = board.all_with(self.of, self.layer)
        for block in board.grid.blocks:
            board.model.never_all(members[cell] for cell in block)

    def wording(self, grid: Grid) -> str:
        return f"There is no 2x2 square of cells that are all {self.state()}."


class ReachesEdge(OfOneShade, frozen=True, tag="reaches-edge"):
    """Each orthogonally connected group `of` one shade reaches the edge of the grid, or a hole."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for group in connected_groups(filled.all_with(self.of, self.layer)):
            if all(other in filled.grid for cell in group for other in cell.sides()):
                yield Fault(group, f"{cells_are(group)} {self.state()}, and walled off from the edge of the grid")

    def encode(self, board: Board) -> None:
        grid, members = board.grid, board.all_with(self.of, self.layer)
        rooted(board.model, members, grid.links, {cell for cell, around in grid.links.items() if len(around) < 4})
        is_cave = any(
            isinstance(rule, Connected) and rule.layer == self.layer and rule.of != self.of and board.relies_on(rule)
            for rule in board.rules
        )
        # A checkerboard would make the two shades cross.
        for block in grid.blocks if is_cave and not grid.holes else ():
            first, second, third, fourth = (members[cell] for cell in block)
            board.model.implies_any([first, fourth], [second, third])
            board.model.implies_any([second, third], [first, fourth])

    def wording(self, grid: Grid) -> str:
        return f"Each connected group of cells that are {self.state()} reaches the edge of the grid."


class NoTouch(PencilRule, frozen=True, tag="no-touch"):
    """No two shaded cells share an edge; with `corners`, nor a corner."""

    corners: bool = False

    def check(self, filled: Filled) -> Iterator[Fault]:
        shaded = filled.known_with("shaded", self.layer)
        for cell in sorted(shaded):
            for down, right in ((0, 1), (1, -1), (1, 0), (1, 1)):
                if (other := cell.moved(down, right)) in shaded and (self.corners or not (down and right)):
                    yield Fault([cell, other], f"{cell} and {other} touch, and are both {self.state()}")

    def encode(self, board: Board) -> None:
        grid, shaded = board.grid, board.all_with("shaded", self.layer)
        pairs = grid.edges + (grid.pairs((1, 1), (1, -1)) if self.corners else [])
        for one, other in pairs:
            board.model.implies(shaded[one], -shaded[other])

    def wording(self, grid: Grid) -> str:
        return f"Cells that are {self.state()} never share an edge{' or a corner' if self.corners else ''}."


class SomeShaded(PencilRule, frozen=True, tag="some-shaded"):
    """At least one cell is shaded."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        if not filled.all_with("shaded", self.layer):
            yield Fault([], f"no cell is {self.state()}")

    def encode(self, board: Board) -> None:
        board.model.require_any(board.all_with("shaded", self.layer).values())

    def wording(self, grid: Grid) -> str:
        return f"At least one cell is {self.state()}."


class Dominoes(PencilRule, frozen=True, tag="dominoes"):
    """Each shaded cell shares an edge with exactly one other."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for group in connected_groups(filled.all_with("shaded", self.layer)):
            if len(group) != 2:
                yield Fault(group, f"the group at {cell_names(group)} has {counted(len(group), 'cell')}, not 2")

    def encode(self, board: Board) -> None:
        shaded = board.all_with("shaded", self.layer)
        for cell, around in board.grid.links.items():
            with board.model.only_if(shaded[cell]):
                board.model.require_any(neighbours := [shaded[other] for other in around])
                board.model.at_most_of_few(neighbours, 1)

    def wording(self, grid: Grid) -> str:
        return f"Each cell that is {self.state()} shares an edge with exactly one other such cell."
