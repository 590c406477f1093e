"""The names for what a cell holds, which may be no digit, or two.

The operations' `digit` gives a cell's content, which on most grids is its digit.
"""

from collections.abc import Callable
from typing import Any

from setterkit.grid import Cell
from setterkit.grid.contents import EMPTY, digits_in
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Guarded
from setterkit.language.types import CELL, CELLS, NUMBER, NUMBERS, TRUTH, Type, takes
from setterkit.language.world import World


def _content(world: World, cell: Cell) -> Any:
    if not world.grid.digits:
        raise MistakeError("this grid has no digits")
    return world.do.digit(cell)


def _digit(world: World, cell: Cell) -> Any:
    if world.grid.has_double_cells:
        raise MistakeError("a cell of this grid may hold two digits; use its .digits or its .value")
    content = _content(world, cell)
    return world.do.apply(lambda known: None if known == EMPTY else known, content) if world.grid.is_uneven else content


def _holds(count: int) -> Callable[[World, Cell], Any]:
    return lambda world, cell: world.do.apply(lambda known: len(digits_in(known)) == count, _content(world, cell))


def _guarded_digits(world: World, content: Any) -> Guarded:
    """A missing cell has one digit, which is nothing."""
    if not world.grid.is_uneven:
        return [(True, content)]

    def at(place: int) -> tuple[Any, Any]:
        def is_there(known: int | None) -> bool:
            return place == 0 if known is None else place < len(digits_in(known))

        def digit(known: int | None) -> int | None:
            return None if known is None else (*digits_in(known), 0, 0)[place]

        return world.do.apply(is_there, content), world.do.apply(digit, content)

    return list(map(at, range(world.grid.digits_per_cell[1])))


def _digits_of_cells(world: World, cells: Any) -> Any:
    def digits(cell: Any) -> Guarded:
        world.charge(2)
        content = world.do.for_each_case(lambda known: None if known is None else _content(world, known), cell)
        return _guarded_digits(world, content)

    return world.do.replace_each(cells, digits)


CONTENT_BUILTINS: dict[str, tuple[Type, Callable[..., Any]]] = {
    "digits": (takes(CELLS, gives=NUMBERS), _digits_of_cells)
}

CONTENT_ATTRIBUTES: dict[str, tuple[Type, Type, Callable[[World, Cell], Any]]] = {
    "digit": (CELL, NUMBER, _digit),
    "digits": (CELL, NUMBERS, lambda world, cell: _digits_of_cells(world, [cell])),
    "empty": (CELL, TRUTH, _holds(0)),
    "two_digits": (CELL, TRUTH, _holds(2)),
}
