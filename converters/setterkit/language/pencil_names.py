"""The names for triangles, bridges and numbered paths. They read a layer that the puzzle has, and add none."""

from collections.abc import Callable
from typing import Any

from setterkit.errors import listed
from setterkit.grid import BRIDGES, PATHS, TRIANGLES, Cell
from setterkit.language.mistakes import MistakeError
from setterkit.language.types import CELL, NUMBER, TEXT, Type, takes
from setterkit.language.world import World
from setterkit.layers.triangles import CORNER_WORDS

_SIDE_WORDS = ("up", "left", "right", "down")


def _need(world: World, layer: str) -> None:
    if world.grid.layer_kinds.get(layer) != layer:
        raise MistakeError(f"this puzzle has no {layer}")


def _triangle(world: World, cell: Cell) -> Any:
    _need(world, TRIANGLES)
    return world.do.apply(CORNER_WORDS.__getitem__, world.do.entry(TRIANGLES, cell))


def _bridges(world: World, cell: Cell, direction: Any) -> Any:
    _need(world, BRIDGES)
    if not isinstance(direction, str) or direction not in _SIDE_WORDS:
        raise MistakeError(f"a bridge leads {listed(_SIDE_WORDS, 'or')}")
    return world.do.bridges(cell, cell.sides()[_SIDE_WORDS.index(direction)])


def _path_number(world: World, cell: Cell) -> Any:
    _need(world, PATHS)
    return world.do.path_number(cell)


PENCIL_ATTRIBUTES: dict[str, tuple[Type, Type, Callable[..., Any]]] = {
    "triangle": (CELL, TEXT, _triangle),
    "bridges": (CELL, takes(TEXT, gives=NUMBER), _bridges),
    "path_number": (CELL, NUMBER, _path_number),
}
