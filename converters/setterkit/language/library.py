"""The names and attributes of the language, each with its type and its meaning."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from setterkit.errors import listed, quoted
from setterkit.grid import SHADING, Cell, Grid, rectangle
from setterkit.language import along_totals, arithmetic, chess, labels, sight, stretches, types
from setterkit.language.cell_contents import CONTENT_ATTRIBUTES, CONTENT_BUILTINS
from setterkit.language.declared_names import DECLARED_ATTRIBUTES, DECLARED_BUILTINS, colour_of
from setterkit.language.given_boxes import boxed
from setterkit.language.mistakes import MistakeError
from setterkit.language.pencil_names import PENCIL_ATTRIBUTES
from setterkit.language.plain import are_unequal
from setterkit.language.structures import STRUCTURE_ATTRIBUTES, STRUCTURE_BUILTINS
from setterkit.language.types import CELL, CELLS, MARK, NUMBER, NUMBERS, OPEN, TEXT, TRUTH, TRUTHS, ListOf, Type, takes
from setterkit.language.world import World
from setterkit.layers import names_of
from setterkit.layers.shading import Shading
from setterkit.marks.mark import DIRECTIONS, Mark
from setterkit.marks.selecting import select

LONGEST_RANGE = 10_000


class Builtin(NamedTuple):
    type: Type
    meaning: Callable[..., Any]
    """Takes the world, and then a function's arguments."""


class Attribute(NamedTuple):
    owner: Type
    """`OPEN` if both cells and marks have it."""
    type: Type
    meaning: Callable[..., Any]
    """Takes the world, the cell or mark, and then a function's argument."""


def _digit_range(grid: Grid) -> range:
    if not grid.digits:
        raise MistakeError("this grid has no digits")
    return grid.digit_range


def _lists(groups: Any) -> list[list[Cell]]:
    return list(map(list, groups))


def _known(world: World, value: Any, what: str) -> Any:
    if value is None or len(world.do.possibilities(value)) > 1:
        raise MistakeError(f"{what} cannot be missing, or depend on the solution")
    return value


def in_order(world: World, sequence: Any) -> Any:
    """Refuse a branched line, whose cells are listed in an order that means nothing."""
    for one in world.do.possibilities(sequence):
        if isinstance(one, Mark) and one.is_branched:
            raise MistakeError(
                f"the line at {one.cells[0]} is branched, so it has no order; use pairwise, runs or segments"
            )
    return sequence


def _of_items(result: Callable[[Type], Type]) -> types.Function:
    return types.typed(lambda sequence: result(types.item_of(sequence)), 1)


def _comparable_items(item: Type) -> Type:
    types.need_comparable(item, item)
    return TRUTH


def _extreme_type(*given: Type) -> Type:
    if not given:
        raise MistakeError("this function needs a list, or some numbers")
    for kind in given:
        types.need(NUMBERS if len(given) == 1 else NUMBER, kind)
    return NUMBER


_LINES = ListOf(CELLS)
_TO_LISTS = _of_items(lambda item: ListOf(ListOf(item)))
_EXTREME = types.Function(_extreme_type)

BUILTINS = {
    "cells": Builtin(CELLS, lambda world: list(world.grid.cells)),
    "rows": Builtin(_LINES, lambda world: _lists(world.grid.named_lines.values())[: world.grid.rows]),
    "cols": Builtin(_LINES, lambda world: _lists(world.grid.named_lines.values())[world.grid.rows :]),
    "boxes": Builtin(_LINES, lambda world: _lists(boxed(world.grid, world.surroundings).boxes)),
    "neighbours": Builtin(_LINES, lambda world: _lists(world.grid.edges)),
    "givens": Builtin(CELLS, lambda world: list(world.surroundings.givens)),
    "directions": Builtin(ListOf(TEXT), lambda _: list(DIRECTIONS)[:4]),
    "diagonal_directions": Builtin(ListOf(TEXT), lambda _: list(DIRECTIONS)[4:]),
    "lowest": Builtin(NUMBER, lambda world: _digit_range(world.grid)[0]),
    "highest": Builtin(NUMBER, lambda world: _digit_range(world.grid)[-1]),
    "sum": Builtin(takes(NUMBERS, gives=NUMBER), lambda world, items: world.do.sum(items)),
    "all": Builtin(takes(TRUTHS, gives=TRUTH), lambda world, items: world.do.all(items)),
    "any": Builtin(takes(TRUTHS, gives=TRUTH), lambda world, items: world.do.any(items)),
    "len": Builtin(types.typed(types.length_of, 1), lambda world, items: world.do.len(items)),
    "min": Builtin(_EXTREME, lambda world, first, *more: world.do.min([first, *more] if more else first)),
    "max": Builtin(_EXTREME, lambda world, first, *more: world.do.max([first, *more] if more else first)),
    "pairwise": Builtin(_TO_LISTS, lambda world, items: world.do.pairwise(items)),
    "reversed": Builtin(
        types.typed(types.reverse_of, 1), lambda world, items: world.do.reversed(in_order(world, items))
    ),
    "all_different": Builtin(_of_items(_comparable_items), lambda world, items: world.do.all_different(items)),
    "all_equal": Builtin(_of_items(_comparable_items), lambda world, items: world.do.all_equal(items)),
    "connected": Builtin(takes(CELLS, gives=TRUTH), lambda world, cells: world.do.connected(cells)),
}

Meaning = TypeVar("Meaning", bound=Callable[..., Any])


def _builtin(name: str, kind: Type) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        BUILTINS[name] = Builtin(kind, meaning)
        return meaning

    return register


@_builtin("abs", takes(NUMBER, gives=NUMBER))
def _abs(world: World, number: Any) -> Any:
    return world.do.apply(lambda known: None if known is None else abs(known), number)


@_builtin("product", takes(NUMBERS, gives=NUMBER))
def _product(world: World, numbers: Any) -> Any:
    return along_totals.product(numbers) if along_totals.is_stretch(numbers) else arithmetic.product(world.do, numbers)


def _accumulate_type(numbers: Type, step: Type) -> Type:
    if not (isinstance(step, types.Function) or step is OPEN):
        raise MistakeError("accumulate needs a function second, as in accumulate(digits(line), lambda a, b: a + b)")
    types.need(NUMBERS, numbers)
    types.need(NUMBER, types.result_of(step, NUMBER, NUMBER))
    return NUMBERS


@_builtin("accumulate", types.typed(_accumulate_type, 2))
def _accumulate(world: World, numbers: Any, step: Any) -> Any:
    step, line = _known(world, step, "the function"), world.do.along(numbers)
    return (line and along_totals.accumulated(line, step)) or arithmetic.accumulated(world.do, numbers, step)


@_builtin("prime", takes(NUMBER, gives=TRUTH))
def _prime(world: World, number: Any) -> Any:
    return world.do.apply(partial(arithmetic.is_prime, charge=world.charge), number)


@_builtin("square_number", takes(NUMBER, gives=TRUTH))
def _square_number(world: World, number: Any) -> Any:
    return world.do.apply(arithmetic.is_square, number)


@_builtin("cube_number", takes(NUMBER, gives=TRUTH))
def _cube_number(world: World, number: Any) -> Any:
    return world.do.apply(arithmetic.is_cube, number)


@_builtin("sorted", takes(NUMBERS, gives=NUMBERS))
def _sorted(world: World, numbers: Any) -> Any:
    return arithmetic.in_rising_order(world.do, numbers, world.charge)


def _count_type(item: Type) -> Type:
    types.need_comparable(item, item)
    return NUMBER


@_builtin("count_distinct", _of_items(_count_type))
def _count_distinct(world: World, sequence: Any) -> Any:
    return arithmetic.count_distinct(world.do, sequence)


def _moves(piece: chess.Piece, world: World, start: Any) -> Any:
    return chess.moves(world.do, world.grid, piece, start, world.charge)


BUILTINS |= {
    f"{name}_moves": Builtin(takes(CELL, gives=CELLS), partial(_moves, piece)) for name, piece in chess.PIECES.items()
}


@_builtin("label_digits", takes(MARK, gives=NUMBERS))
def _label_digits(world: World, mark: Any) -> Any:
    return world.do.for_each_case(partial(labels.digits_of, world), mark)


@_builtin("label_letters", takes(MARK, gives=ListOf(TEXT)))
def _label_letters(world: World, mark: Any) -> Any:
    return world.do.for_each_case(labels.letters_of, mark)


@_builtin("fits_label", takes(NUMBER, MARK, gives=TRUTH))
def _fits_label(world: World, number: Any, mark: Any) -> Any:
    return world.do.for_each_case(partial(labels.fits, world, number), mark)


@_builtin("zip", types.Function(lambda *given: ListOf(types.list_with(list(map(types.item_of, given))))))
def _zip(world: World, *sequences: Any) -> Any:
    return world.do.zip(*(in_order(world, sequence) for sequence in sequences))


@_builtin("enumerate", _of_items(lambda item: ListOf(types.list_with([NUMBER, item]))))
def _enumerate(world: World, sequence: Any) -> Any:
    if line := world.do.along(sequence):
        return line.enumerate()
    return _zip(world, list(range(len(world.do.items(sequence)))), sequence)


@_builtin("cell", takes(NUMBER, NUMBER, gives=CELL))
def _cell(world: World, row: Any, col: Any) -> Any:
    def at(down: int | None, across: int | None) -> Cell | None:
        if down is None or across is None:
            return None
        return cell if (cell := Cell(down, across)) in world.grid else None

    return world.do.apply(at, row, col)


@_builtin("range", takes(NUMBER, NUMBER, gives=NUMBERS, optional=1))
def _range(world: World, *bounds: Any) -> Any:
    def between(start: int | None, stop: int | None) -> list[int]:
        if start is None or stop is None:
            return []
        if stop - start > LONGEST_RANGE:
            raise MistakeError(f"a range may have {LONGEST_RANGE:,} numbers at most")
        world.charge(max(0, stop - start) // 2)
        return list(range(start, stop))

    start, stop = (0, *bounds)[-2:]
    return world.do.for_each_case(lambda low: world.do.for_each_case(partial(between, low), stop), start)


@_builtin("blocks", takes(NUMBER, NUMBER, gives=_LINES))
def _blocks(world: World, *size: Any) -> list[list[Cell]]:
    grid, (height, width) = world.grid, (_known(world, side, "the size of a block") for side in size)
    if not (1 <= height <= grid.rows and 1 <= width <= grid.cols):
        raise MistakeError("no such block fits on the grid")
    world.charge(height * width * len(grid.cells))
    areas = (rectangle(cell, cell.moved(height - 1, width - 1)) for cell in grid.cells)
    return [list(area) for area in areas if grid.cell_set.issuperset(area)]


@_builtin("pairs", _TO_LISTS)
def _pairs(world: World, sequence: Any) -> Any:
    do, items = world.do, world.do.items(sequence)
    world.charge(len(items) ** 2)
    return do.collect([(do.both(one[0], other[0]), [one[1], other[1]]) for one, other in combinations(items, 2)])


def _takewhile_type(condition: Type, sequence: Type) -> Type:
    if not (isinstance(condition, types.Function) or condition is OPEN):
        raise MistakeError("takewhile needs a function first, as in takewhile(lambda c: c.shaded, line)")
    types.need(TRUTH, types.result_of(condition, types.item_of(sequence)))
    return ListOf(types.item_of(sequence))


@_builtin("takewhile", types.typed(_takewhile_type, 2))
def _takewhile(world: World, condition: Any, sequence: Any) -> Any:
    do, goes_on, kept = world.do, True, []
    if line := do.along(sequence):
        return line.takewhile(_known(world, condition, "the function"))
    for is_there, item in do.items(in_order(world, sequence)):
        fits = do.apply(bool, _known(world, condition, "the function")(item))
        goes_on = do.both(goes_on, do.choose(is_there, fits, True))
        kept.append((do.both(is_there, goes_on), item))
    return do.collect(kept)


@_builtin("starting_at", takes(CELLS, _LINES, gives=CELLS))
def _starting_at(world: World, line: Any, marks: Any) -> list[Cell]:
    return stretches.starting_at(in_order(world, line), marks)


def _runs_type(line: Type, size: Type) -> Type:
    types.need(NUMBER, size)
    return _TO_LISTS.result_for(line)


@_builtin("runs", types.typed(_runs_type, 2))
def _runs(world: World, line: Any, size: Any) -> Any:
    return stretches.runs(world.do, line, _known(world, size, "the length of a run"), world.charge)


_HOW_TO_SPLIT = 'a line is split by "shade", "box", "dot", or a function of two cells'


def _segments_type(line: Type, by: Type) -> Type:
    item = types.item_of(line)
    if isinstance(by, types.Function):
        types.need(TRUTH, by.result_for(item, item))
    elif by is TEXT:
        types.need(CELL, item)
    elif by is not OPEN:
        raise MistakeError(_HOW_TO_SPLIT)
    return ListOf(ListOf(item))


@_builtin("segments", types.typed(_segments_type, 2))
def _segments(world: World, line: Any, by: Any) -> Any:
    return stretches.segments(world.do, line, _cutter(world, by), world.charge)


def _cutter(world: World, by: Any) -> stretches.IsCut:
    do = world.do
    if by == "dot":
        dots = _dotted_steps(world)
        return partial(do.apply, lambda first, second: frozenset((first, second)) in dots)
    if by in ("shade", "box"):
        read = partial(attribute_of, world, "shaded" if by == "shade" else "box")
        return lambda first, second: do.apply(are_unequal, read(first), read(second))
    if not callable(by):
        raise MistakeError(_HOW_TO_SPLIT)
    return lambda first, second: do.apply(bool, by(first, second))


def _dotted_steps(world: World) -> set[frozenset[Cell]]:
    """Return the steps that pass through a dot. On a diagonal step, that is a blank circle on the corner."""
    marks = world.surroundings.marks
    world.charge(len(marks))
    steps = {frozenset(mark.cells) for mark in select(marks, "dot")} | {
        frozenset((one, other))
        for mark in select(marks, "corner-circle", labels=[""])
        for one, other in combinations(mark.cells, 2)
        if one.row != other.row and one.col != other.col
    }
    if not steps:
        raise MistakeError("no dots are drawn")
    return steps


def _value(world: World, cell: Cell) -> Any:
    _digit_range(world.grid)
    return world.do.value(cell)


def _touching(world: World, cell: Cell) -> list[Cell]:
    return [other for other in rectangle(cell.moved(-1, -1), cell.moved(1, 1)) if other != cell and other in world.grid]


def _one_of(world: World, word: Any, what: str, choices: Any) -> Any:
    if _known(world, word, f"a {what}") not in choices:
        raise MistakeError(f"{quoted(word)} is not a {what}; there are: {listed(choices) or 'none'}")
    return word


def _ray(world: World, cell: Cell, direction: Any) -> list[Cell]:
    return list(world.grid.ray(cell, *DIRECTIONS[_one_of(world, direction, "direction", DIRECTIONS)]))


def _marked(world: World, cell: Cell, layer: Any = SHADING) -> Any:
    return world.do.shaded(cell, _one_of(world, layer, "layer", names_of(world.grid, Shading)))


def _colour(world: World, owner: Cell | Mark) -> Any:
    return colour_of(world, owner) if isinstance(owner, Cell) else next(iter(owner.colours), "")


ATTRIBUTES = {
    "value": Attribute(CELL, NUMBER, _value),
    "shaded": Attribute(CELL, TRUTH, _marked),
    "row": Attribute(CELL, NUMBER, lambda _, cell: cell.row),
    "col": Attribute(CELL, NUMBER, lambda _, cell: cell.col),
    "box": Attribute(CELL, NUMBER, lambda world, cell: boxed(world.grid, world.surroundings).box_number.get(cell)),
    "neighbours": Attribute(CELL, CELLS, lambda world, cell: list(world.grid.neighbours(cell))),
    "touching": Attribute(CELL, CELLS, _touching),
    "seen": Attribute(CELL, CELLS, lambda world, cell: sight.seen_from(world.do, world.grid, cell)),
    "ray": Attribute(CELL, takes(TEXT, gives=CELLS), _ray),
    "marked": Attribute(CELL, takes(TEXT, gives=TRUTH), _marked),
    "cells": Attribute(MARK, CELLS, lambda _, mark: list(mark.cells)),
    "cell": Attribute(MARK, CELL, lambda _, mark: mark.cells[0]),
    "number": Attribute(MARK, NUMBER, labels.number_of),
    "text": Attribute(MARK, TEXT, lambda _, mark: mark.label),
    "colour": Attribute(OPEN, TEXT, _colour),
    "direction": Attribute(MARK, TEXT, lambda _, mark: mark.direction_name),
    "bulb": Attribute(MARK, CELLS, lambda _, mark: list(mark.bulb)),
    "closed": Attribute(MARK, TRUTH, lambda _, mark: mark.is_closed),
}
ATTRIBUTES |= {name: Attribute(*entry) for name, entry in CONTENT_ATTRIBUTES.items()}
BUILTINS |= {name: Builtin(*entry) for name, entry in CONTENT_BUILTINS.items()}
ATTRIBUTES |= {name: Attribute(*entry) for name, entry in STRUCTURE_ATTRIBUTES.items()}
BUILTINS |= {name: Builtin(*entry) for name, entry in STRUCTURE_BUILTINS.items()}
ATTRIBUTES |= {name: Attribute(*entry) for name, entry in (DECLARED_ATTRIBUTES | PENCIL_ATTRIBUTES).items()}
BUILTINS |= {name: Builtin(*entry) for name, entry in DECLARED_BUILTINS.items()}


def attribute_of(world: World, name: str, owner: Any) -> Any:
    """Return an attribute of a cell or mark that may depend on the solution, or be nothing."""
    attribute = ATTRIBUTES[name]

    def read(*arguments: Any) -> Any:
        return world.do.for_each_case(
            lambda known: None if known is None else attribute.meaning(world, known, *arguments), owner
        )

    return read if isinstance(attribute.type, types.Function) else read()
