"""Pull paths between fixed ends taut, so that a search need not try their detours.

A path can be pulled if it makes a U round nothing, or has a corner that can drop into an empty cell. A pull shortens
or lowers it, so pulling comes to an end. Each pull empties a cell, and changes only the 2x2 areas that it spans.

So take the solution that is wanted, and pull it wherever no `spared` cell is near. If those include all the cells that
an unwanted solution leaves empty, no pull leads to one. What comes out is wanted too, and obeys these clauses.
"""

from collections.abc import Callable, Container, Iterable

from setterkit.grid import Cell, Cells
from setterkit.solver.model import Literal, Model

Line = Callable[[Cell, Cell], Literal]
"""Gives the literal that says a path joins two neighbours."""


def pull_taut(model: Model, blocks: Iterable[Cells], line: Line, ends: Container[Cell]) -> None:
    """Bar each pull within the 2x2 `blocks`, which come in reading order. No path moves off one of the `ends`."""
    hooks: dict[Cell, Literal] = {}
    for top_left, top_right, low_left, low_right in blocks:
        ring = top_left, top_right, low_right, low_left
        top, right, low, left = sides = [line(ring[place - 4], ring[place - 3]) for place in range(4)]
        for place in range(4):
            if ring[place] not in ends and ring[place - 3] not in ends:
                model.never_all([sides[place - 1], sides[place], sides[place - 3]])
        for corner, arm, inside, step in ((top_left, left, low_right, 1), (top_right, right, low_left, -1)):
            if corner not in ends and inside not in ends:
                for onward in (inside.moved(1, 0), inside.moved(0, step)):
                    model.implies_any([top, arm], [line(inside, onward), low, left if arm == right else right])
        if low_left not in ends and low_right not in ends:
            # A hook is a path that came down, and has since run to the right below empty cells. It may not go up again.
            hook = hooks[low_right] = model.new()
            model.implies([left, low, -top], hook)
            if low_left in hooks and top_left not in ends:
                model.implies([hooks[low_left], low, -top], hook)
            model.never_all([hook, right])
