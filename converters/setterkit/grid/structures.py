"""The names of the layers that a solver builds: regions, loops, paths and snakes."""

import re
from typing import Literal, NamedTuple, Self

from setterkit.grid.cell import Cell, Cells

REGIONS = "regions"
SINGLE_LOOP = "single-loop"
PATH = "path"
SNAKE = "snake"
KING_LOOP, KING_PATH, KING_SNAKE = "king-loop", "king-path", "king-snake"
"""These may also step diagonally."""

PLAIN_KINDS = {REGIONS: "walls", SINGLE_LOOP: "loop", PATH: "loop", SNAKE: "loop"}
"""Each kind of structure, that is written and drawn as a plain kind, with that kind."""

RouteKind = Literal["single-loop", "path", "snake", "king-loop", "king-path", "king-snake"]
KNOWN_ENDS = {SINGLE_LOOP: (0,), KING_LOOP: (0,), PATH: (2,), KING_PATH: (2,), SNAKE: (0, 1), KING_SNAKE: (0, 1)}
"""Each kind of route, with the numbers of its ends that may be known beforehand."""

_CELL = "r[1-9][0-9]{0,2}c[1-9][0-9]{0,2}"


class RoutePlan(NamedTuple):
    """What is known of a loop, path or snake before it is found."""

    kind: RouteKind
    ends: Cells = ()
    """Those that are known, starting with the one that it is walked from."""

    @classmethod
    def of_layer(cls, name: str, kind: RouteKind) -> Self:
        return cls(kind, () if cls(kind).is_closed else tuple(map(Cell.parse, re.findall(_CELL, name))))

    @property
    def is_closed(self) -> bool:
        return self.kind in (SINGLE_LOOP, KING_LOOP)

    @property
    def layer_name(self) -> str:
        """A path and its reverse are one layer."""
        return "loop" if self.kind == SINGLE_LOOP else "-".join([self.kind, *map(str, sorted(self.ends))])

    @property
    def noun(self) -> str:
        word = "loop" if self.is_closed else self.kind.removeprefix("king-")
        return " ".join([word, *(f"{way} {end}" for way, end in zip(("from", "to"), self.ends))])


def naming_problem(name: str, kind: RouteKind, cells: frozenset[Cell]) -> str | None:
    """The name of a path or snake holds its known ends."""
    plan = RoutePlan.of_layer(name, kind)
    are_ends_good = len(plan.ends) in KNOWN_ENDS[kind] and len(cells.intersection(plan.ends)) == len(plan.ends)
    if plan.is_closed or (plan.layer_name == name and are_ends_good):
        return None
    if kind in (PATH, KING_PATH):
        return f'the path "{name}" needs the name of two cells of the grid, in order: "{kind}-r1c1-r4c4"'
    return f'the snake "{name}" needs the name "{kind}", or "{kind}-r1c1" if it starts at that cell of the grid'
