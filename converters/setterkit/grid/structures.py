"""The names of the layers that a solver builds: regions, one loop, and paths."""

import re

from setterkit.grid.cell import Cell

REGIONS = "regions"
SINGLE_LOOP = "single-loop"
PATH = "path"

PLAIN_KINDS = {REGIONS: "walls", SINGLE_LOOP: "loop", PATH: "loop"}
"""Each kind of structure, with the kind that it is written and drawn as."""

_CELL = "r[1-9][0-9]{0,2}c[1-9][0-9]{0,2}"


def path_name(one_end: Cell, other_end: Cell) -> str:
    """A path and its reverse are one layer."""
    return "path-{}-{}".format(*sorted((one_end, other_end)))


def path_ends(name: str) -> tuple[Cell, ...]:
    """Undo `path_name`. Any other name has no ends."""
    match = re.fullmatch(f"path-({_CELL})-({_CELL})", name)
    ends = tuple(map(Cell.parse, match.groups())) if match else ()
    return ends if ends and ends[0] < ends[1] else ()
