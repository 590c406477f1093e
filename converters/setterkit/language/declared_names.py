"""The names for colours, hidden cells and letters, which a formula declares before the puzzle has them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from setterkit.errors import listed, quoted
from setterkit.grid import TWO_STATE, Cell, Grid
from setterkit.grid.colours import COLOURS
from setterkit.grid.contents import digits_in
from setterkit.grid.letters import LETTERS, Letter
from setterkit.language import types
from setterkit.language.given_boxes import refuse_placed_boxes
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Plain
from setterkit.language.types import CELL, CELLS, NUMBER, NUMBERS, TEXT, TRUTH, ListOf, Type, takes
from setterkit.language.world import World


def _colours(world: World, *declared: Any) -> list[str]:
    if not world.grid.colours:
        raise MistakeError('cells have no colours until a formula declares them, as in colours("red", "green", "blue")')
    if declared and declared != world.grid.colours:
        raise MistakeError(f"the puzzle's colours are {listed(world.grid.colours)}")
    return list(world.grid.colours)


def _colours_type(*given: Type) -> Type:
    for kind in given:
        types.need(TEXT, kind)
    return ListOf(TEXT)


def colour_of(world: World, cell: Cell) -> Any:
    return world.do.apply(_colours(world).__getitem__, world.do.entry(COLOURS, cell))


def _colour_group(world: World, cell: Cell) -> Any:
    _colours(world)
    return world.do.colour_group(cell)


def _hidden_cells(world: World, name: Any) -> Any:
    if not isinstance(name, str) or world.grid.layer_kinds.get(name) != TWO_STATE:
        raise MistakeError('hidden cells are declared with a name that is written out: hidden_cells("doublers")')
    world.charge(len(world.grid.cells) // 4)
    return world.do.collect([(world.do.shaded(cell, name), cell) for cell in world.grid.cells])


def _exactly_one(do: Plain, truths: Sequence[Any]) -> Any:
    """Unlike a sum, this grows only as fast as the list."""
    has_one, twice = False, []
    for truth in truths:
        twice.append(do.both(has_one, truth))
        has_one = do.any([has_one, truth])
    return do.choose(do.any(twice), False, has_one)


def _one_each(world: World, cells: Any, tests: Sequence[Callable[[Cell | None], Any]]) -> Any:
    """Say whether each test is passed by exactly one of the cells."""
    do, items = world.do, world.do.in_any_order(cells)
    world.charge(len(items) * len(tests))
    passes = ([(there, do.for_each_case(test, cell)) for there, cell in items] for test in tests)
    return do.all([_exactly_one(do, [do.both(*one) for one in found if one[1] is not False]) for found in passes])


def _one_per_house(world: World, cells: Any) -> Any:
    refuse_placed_boxes(world.surroundings)
    grid = world.grid
    houses = [*filter(None, grid.named_lines.values()), *(grid.boxes if grid.has_boxes else ())]
    return _one_each(world, cells, [set(house).__contains__ for house in houses])


def _each_digit_once(world: World, cells: Any) -> Any:
    def holds(digit: int, cell: Cell | None) -> Any:
        return cell is not None and world.do.apply(lambda content: digit in digits_in(content), world.do.digit(cell))

    if not world.grid.digits:
        raise MistakeError("this grid has no digits")
    return _one_each(world, cells, [partial(holds, digit) for digit in world.grid.digit_range])


def _signs(grid: Grid) -> list[str]:
    if not grid.cipher.letters:
        raise MistakeError('letters have no numbers until a formula declares them, as in letters("ABC", 1, 9)')
    return list(grid.cipher.letters)


def _letters(world: World, *declared: Any) -> Any:
    signs, cipher = _signs(world.grid), world.grid.cipher
    if declared and (declared[0], declared[1:]) != (cipher.letters, cipher.numbers):
        raise MistakeError(f"the puzzle's letters are declared otherwise, as {quoted(cipher.letters)}")
    return [world.do.entry(LETTERS, Letter.of(sign)) for sign in signs]


def _letters_type(*given: Type) -> Type:
    for pair in zip((TEXT, NUMBER, NUMBER), given):
        types.need(*pair)
    return NUMBERS


def _letter(world: World, text: Any) -> Any:
    def number_of(sign: str | None) -> Any:
        if sign is not None and sign not in signs:
            raise MistakeError(f"{quoted(sign)} is not one of the letters, which are {listed(signs)}")
        return None if sign is None else world.do.entry(LETTERS, Letter.of(sign))

    signs = _signs(world.grid)
    return world.do.for_each_case(number_of, text)


DECLARED_BUILTINS: dict[str, tuple[Type, Callable[..., Any]]] = {
    "colours": (types.Function(_colours_type), _colours),
    "hidden_cells": (takes(TEXT, gives=CELLS), _hidden_cells),
    "one_per_house": (takes(CELLS, gives=TRUTH), _one_per_house),
    "each_digit_once": (takes(CELLS, gives=TRUTH), _each_digit_once),
    "letters": (types.typed(_letters_type, 0, 3), _letters),
    "letter": (takes(TEXT, gives=NUMBER), _letter),
}

DECLARED_ATTRIBUTES: dict[str, tuple[Type, Type, Callable[[World, Cell], Any]]] = {
    "colour_group": (CELL, CELLS, _colour_group),
}
