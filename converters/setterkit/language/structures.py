"""The names for what a solver builds: groups, regions, the loop and paths. Each adds its layer to the puzzle."""

from collections.abc import Callable
from typing import Any, Protocol

from setterkit.grid import LOOP, Cell, FurtherLayer, Grid
from setterkit.grid.structures import PATH, REGIONS, path_name
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Plain
from setterkit.language.types import CELL, CELLS, TRUTH, Type, takes

LAYERS_OF_ATTRIBUTES = {
    "region": FurtherLayer(REGIONS, "regions"),
    "on_loop": FurtherLayer(LOOP, "single-loop"),
    "loop_neighbours": FurtherLayer(LOOP, "single-loop"),
}
"""The layer that each reads."""


class World(Protocol):
    @property
    def do(self) -> Plain: ...


def _path(world: World, start: Any, end: Any) -> Any:
    if not (isinstance(start, Cell) and isinstance(end, Cell)):
        raise MistakeError("the ends of a path cannot be missing, or depend on the solution")
    if start == end:
        raise MistakeError("a path needs two different ends")
    return world.do.path(start, end)


def need_path(grid: Grid, start: Cell, end: Cell) -> None:
    if grid.layer_kinds.get(name := path_name(start, end)) != PATH:
        raise MistakeError(
            f"the puzzle has no path from {start} to {end}; in a rule, write its ends as cell names, "
            f'or give the grid the layer {{"name": "{name}", "kind": "{PATH}"}}'
        )


STRUCTURE_BUILTINS: dict[str, tuple[Type, Callable[..., Any]]] = {"path": (takes(CELL, CELL, gives=CELLS), _path)}

STRUCTURE_ATTRIBUTES: dict[str, tuple[Type, Type, Callable[[World, Cell], Any]]] = {
    "group": (CELL, CELLS, lambda world, cell: world.do.group(cell)),
    "region": (CELL, CELLS, lambda world, cell: world.do.region(cell)),
    "on_loop": (CELL, TRUTH, lambda world, cell: world.do.on_loop(cell)),
    "loop_neighbours": (CELL, CELLS, lambda world, cell: world.do.loop_neighbours(cell)),
}
