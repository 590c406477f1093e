"""A maze of unshaded cells, and the route through it: Nuri-Maze."""

from collections.abc import Iterator

from setterkit.drawing import BLACK, WHITE, AnyShape, standard
from setterkit.grid import Cell, Cells, Grid, connected_groups
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import PencilRule, always_holds, written
from setterkit.rules.pencil.patterns import OfOneShade
from setterkit.solver.mazes import no_ring, one_route
from setterkit.solver.model import FALSE, Literal


class NoRing(OfOneShade, frozen=True, tag="no-ring"):
    """The cells `of` one shade form no closed ring of orthogonal steps, not even a 2x2 area."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        left = filled.known_with(self.of, self.layer)
        ends = sorted(left)
        for cell in ends:
            if cell in left and len(around := left.intersection(cell.sides())) < 2:
                left.remove(cell)
                ends += around
        for ring in connected_groups(left):
            yield Fault(ring, f"the cells that are {self.state()} form a ring through {ring[0]}")

    def encode(self, board: Board) -> None:
        no_ring(board.model, board.all_with(self.of, self.layer))

    def wording(self, grid: Grid) -> str:
        return f"The cells that are {self.state()} form no closed ring."


class MazeEnds(PencilRule, frozen=True, tag="maze-ends"):
    """A route of unshaded cells leads from the first of the `cells`, marked S, to the second, marked G."""

    cells: tuple[Cell, Cell]

    example = '"cells": ["r1c1", "r6c6"]'

    def reach(self, grid: Grid) -> Cells:
        return self.cells

    def are_joined(self, filled: Filled, without: Cell | None = None) -> bool:
        groups = connected_groups(filled.all_with("unshaded", self.layer) - {without})
        return any(set(group).issuperset(self.cells) for group in groups)

    def check(self, filled: Filled) -> Iterator[Fault]:
        if covered := [cell for cell in self.cells if filled.shade(cell, self.layer)]:
            yield Fault(covered[:1], f"the end of the maze at {covered[0]} is {self.state()}")
        elif not self.are_joined(filled):
            yield Fault(self.cells, f"no route leads from {self.cells[0]} to {self.cells[1]}")

    def route(self, board: Board, without: Cell | None = None) -> dict[Cell, Literal]:
        open_cells = board.all_with("unshaded", self.layer) | ({without: FALSE} if without else {})
        return one_route(board.model, open_cells, board.grid.links, *self.cells)

    def only_route(self, board: Board) -> dict[Cell, Literal] | None:
        """Return the cells of the route, where there is sure to be exactly one."""
        if board.relies_on(self) and always_holds(board, NoRing(of="unshaded", layer=self.layer)):
            return board.once(id(self), lambda: self.route(board))
        return None

    def encode(self, board: Board) -> None:
        if not self.only_route(board):
            self.route(board)

    def wording(self, grid: Grid) -> str:
        return f"A route of cells that are {self.state('unshaded')} leads from the S to the G."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(cell, letter, grid) for cell, letter in zip(self.cells, "SG")]


class RouteMark(PencilRule, frozen=True, kw_only=True):
    """An unshaded cell, which says something of the route between the `maze-ends`."""

    at: Cell

    example = '"at": "r2c3"'

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    def check(self, filled: Filled) -> Iterator[Fault]:
        if filled.shade(self.at, self.layer):
            yield Fault([self.at], f"the mark at {self.at} is {self.state()}")
            return
        for maze in MazeEnds.among(filled.rules, self.layer):
            yield from self._check_route(filled, maze)

    def _check_route(self, filled: Filled, maze: MazeEnds) -> Iterator[Fault]:
        raise NotImplementedError

    def encode(self, board: Board) -> None:
        board.model.require(board.has("unshaded", self.layer, self.at))
        for maze in MazeEnds.among(board.rules, self.layer):
            self._encode_route(board, maze)

    def _encode_route(self, board: Board, maze: MazeEnds) -> None:
        raise NotImplementedError


class OnRoute(RouteMark, frozen=True, tag="on-route"):
    """The cell is unshaded, and no route between the `maze-ends` avoids it."""

    def _check_route(self, filled: Filled, maze: MazeEnds) -> Iterator[Fault]:
        if maze.are_joined(filled, without=self.at):
            yield Fault([self.at], f"the route through the maze misses the circle at {self.at}")

    def _encode_route(self, board: Board, maze: MazeEnds) -> None:
        model, unshaded = board.model, board.all_with("unshaded", self.layer)
        if route := maze.only_route(board):
            model.require(route[self.at])
        elif self.at not in maze.cells:
            start, goal = maze.cells
            reached = dict(zip(unshaded, model.new_many(len(unshaded))))
            model.implies(unshaded[start], reached[start])
            model.require(-reached[goal])
            for cell, around in board.grid.links.items():
                for other in () if cell == self.at else around:
                    model.implies([reached[cell], unshaded[other]], reached[other])

    def wording(self, grid: Grid) -> str:
        return f"A cell with a circle is {self.state('unshaded')}, and the route from the S to the G cannot avoid it."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [standard.patch(self.at, 0.6, WHITE, rounded=True, border=BLACK)]


class OffRoute(RouteMark, frozen=True, tag="off-route"):
    """The cell is unshaded, and some route between the `maze-ends` avoids it."""

    def _check_route(self, filled: Filled, maze: MazeEnds) -> Iterator[Fault]:
        if not maze.are_joined(filled, without=self.at):
            yield Fault([self.at], f"no route through the maze avoids the triangle at {self.at}")

    def _encode_route(self, board: Board, maze: MazeEnds) -> None:
        if route := maze.only_route(board):
            board.model.require(-route[self.at])
        else:
            maze.route(board, without=self.at)

    def wording(self, grid: Grid) -> str:
        return f"A cell with a triangle is {self.state('unshaded')}, and the route from the S to the G can avoid it."

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(self.at, "△", grid, 40)]
