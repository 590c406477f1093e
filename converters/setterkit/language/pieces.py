"""The names for all the groups or regions of a grid, and for the shape of one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from setterkit.errors import listed, quoted
from setterkit.grid import SHADING
from setterkit.grid.shapes import MOVES, PICTURES, Outline, cells_in, orientations
from setterkit.language.declared_names import DECLARED_ATTRIBUTES
from setterkit.language.mistakes import MistakeError
from setterkit.language.types import CELLS, TEXT, TRUTH, ListOf, Type, takes
from setterkit.language.world import World

ATTRIBUTES_OF_LISTS = {
    "regions": {"region"},
    "groups": {"group"},
    "colour_groups": {"colour_group"},
    "shaded_groups": {"group", "shaded"},
    "unshaded_groups": {"group", "shaded"},
}
"""What each list reads of the cells."""


def _regions(world: World) -> Any:
    return world.do.each_once([(True, cell) for cell in world.grid.cells], world.do.region)


def _groups(world: World) -> Any:
    return world.do.each_once([(True, cell) for cell in world.grid.cells], world.do.group)


def _colour_groups(world: World) -> Any:
    piece_of = partial(DECLARED_ATTRIBUTES["colour_group"][-1], world)
    return world.do.each_once([(True, cell) for cell in world.grid.cells], piece_of)


def _groups_of_shade(is_shaded: bool, world: World) -> Any:
    do = world.do
    cells = [(do.apply(lambda shade: shade == is_shaded, do.shaded(cell, SHADING)), cell) for cell in world.grid.cells]
    return do.each_once(cells, do.group)


def _moves(word: Any) -> str:
    if not (isinstance(word, str) and word in MOVES):
        raise MistakeError(f"say how a shape may be moved with one of: {listed(map(quoted, MOVES))}")
    return word


def _outline(name: Any, moves: str) -> Outline:
    if not isinstance(name, str):
        raise MistakeError("the name of a shape cannot be missing, or depend on the solution")
    if name in ("rectangle", "square"):
        return "square" if name == "square" else "rectangle"
    if name in PICTURES and moves != "mirrored":
        raise MistakeError(f"{quoted(name)} does not say which way round it lies; draw it: {quoted(PICTURES[name])}")
    picture = PICTURES.get(name, name)
    if "#" not in picture or not set(picture) <= set("#./"):
        meant = [known for known in PICTURES if name.upper() == known.split()[0]]
        choices = listed(map(quoted, meant or ["rectangle", "square", "domino", "L tromino", "T tetromino"]))
        raise MistakeError(f'{quoted(name)} is not a shape; name one, like {choices}, or draw its rows: "#../###"')
    return orientations(cells_in(picture), moves)


def _has_shape(world: World, cells: Any, name: Any, moves: Any = "mirrored") -> Any:
    return world.do.has_shape(cells, _outline(name, _moves(moves)))


def _same_shape(world: World, first: Any, second: Any, moves: Any = "mirrored") -> Any:
    return world.do.same_shape(first, second, _moves(moves))


PIECE_BUILTINS: dict[str, tuple[Type, Callable[..., Any]]] = {
    "regions": (ListOf(CELLS), _regions),
    "groups": (ListOf(CELLS), _groups),
    "colour_groups": (ListOf(CELLS), _colour_groups),
    "shaded_groups": (ListOf(CELLS), partial(_groups_of_shade, True)),
    "unshaded_groups": (ListOf(CELLS), partial(_groups_of_shade, False)),
    "has_shape": (takes(CELLS, TEXT, TEXT, gives=TRUTH, optional=1), _has_shape),
    "same_shape": (takes(CELLS, CELLS, TEXT, gives=TRUTH, optional=1), _same_shape),
}
