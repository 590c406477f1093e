"""Operations on known values. None is "no such thing": a missing item, a division by zero. It compares as false."""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from setterkit.grid import Cell, connected_groups
from setterkit.grid.shapes import Outline, fits, orientations
from setterkit.grid.structures import RoutePlan
from setterkit.language.mistakes import MistakeError
from setterkit.marks.mark import Mark

LARGEST_NUMBER = 10**12

Guarded = list[tuple[Any, Any]]
"""Items, each after the condition under which it is there."""

ItemsOf = Callable[[Any], Guarded]


def _power(base: int, exponent: int) -> int | None:
    if exponent > 40 and abs(base) > 1:
        raise MistakeError("this number is too large")
    return None if exponent < 0 else int(base**exponent)


def _arithmetic(function: Callable[[int, int], int | None], first: int | None, second: int | None) -> int | None:
    if first is None or second is None:
        return None
    try:
        result = function(first, second)
    except ZeroDivisionError:
        return None
    if result is not None and abs(result) > LARGEST_NUMBER:
        raise MistakeError("this number is too large")
    return result


def _ordering(function: Callable[[int, int], bool], first: int | None, second: int | None) -> bool:
    return first is not None and second is not None and function(first, second)


def are_equal(first: object, second: object) -> bool:
    return first is not None and first == second


def are_unequal(first: object, second: object) -> bool:
    return first is not None and second is not None and first != second


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": partial(_arithmetic, operator.add),
    "-": partial(_arithmetic, operator.sub),
    "*": partial(_arithmetic, operator.mul),
    "//": partial(_arithmetic, operator.floordiv),
    "%": partial(_arithmetic, operator.mod),
    "**": partial(_arithmetic, _power),
    "<": partial(_ordering, operator.lt),
    "<=": partial(_ordering, operator.le),
    ">": partial(_ordering, operator.gt),
    ">=": partial(_ordering, operator.ge),
    "==": are_equal,
    "!=": are_unequal,
}


def as_list(value: list[Any] | Mark | None) -> list[Any]:
    return list(value.cells) if isinstance(value, Mark) else value or []


class Plain:
    """The meaning of each operation, in Python's own terms. A subclass says what is in the cells."""

    def digit(self, cell: Cell) -> Any:
        raise NotImplementedError

    def value(self, cell: Cell) -> Any:
        raise NotImplementedError

    def shaded(self, cell: Cell, layer: str) -> Any:
        raise NotImplementedError

    def entry(self, layer: str, place: Cell) -> Any:
        """Return a cell's colour, counted from 0, or its triangle, or a letter's number."""
        raise NotImplementedError

    def colour_group(self, cell: Cell) -> Any:
        raise NotImplementedError

    def group(self, cell: Cell) -> Any:
        raise NotImplementedError

    def region(self, cell: Cell) -> Any:
        raise NotImplementedError

    def on_loop(self, cell: Cell) -> Any:
        raise NotImplementedError

    def loop_neighbours(self, cell: Cell) -> Any:
        raise NotImplementedError

    def bridges(self, cell: Cell, neighbour: Cell) -> Any:
        raise NotImplementedError

    def path_number(self, cell: Cell) -> Any:
        raise MistakeError("the number of a path can be used in a solution code, but not in a rule")

    def route(self, plan: RoutePlan) -> Any:
        raise NotImplementedError

    def unknown(self, name: str, values: range) -> Any:
        raise NotImplementedError

    def apply(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Apply a function of one or two single values."""
        return function(*arguments)

    def for_each_case(self, function: Callable[[Any], Any], argument: Any) -> Any:
        """Apply a function that needs to know its argument, and may itself give something unknown."""
        return function(argument)

    def possibilities(self, value: Any) -> Sequence[Any]:
        """Return all that a value may turn out to be."""
        return (value,)

    def is_list(self, value: Any) -> bool:
        return isinstance(value, list | Mark)

    def choose(self, condition: Any, then: Any, otherwise: Any) -> Any:
        return then if condition else otherwise

    def items(self, sequence: Any) -> Guarded:
        return [(True, item) for item in as_list(sequence)]

    def in_any_order(self, sequence: Any) -> Guarded:
        """Return the items for a use to which their order makes no difference."""
        return self.items(sequence)

    def along(self, sequence: Any) -> Any:
        """Return the list as an `Along`, if it follows a route that is yet to be found."""
        return None

    def gather(self, make: Callable[[ItemsOf], Guarded]) -> Any:
        """Return a list that is made from the items of others, one by one."""
        return self.collect(make(self.items))

    def replace_each(self, sequence: Any, function: Callable[[Any], Guarded]) -> Any:
        """Return the list in which each item has given way to those that the function makes of it."""
        return self.gather(
            lambda items_of: [
                (self.both(is_there, is_made), made)
                for is_there, item in items_of(sequence)
                for is_made, made in function(item)
            ]
        )

    def collect(self, items: Guarded) -> Any:
        return [item for is_there, item in items if is_there]

    def both(self, first: Any, second: Any) -> Any:
        return self.all([first, second])

    def all(self, sequence: Any) -> Any:
        return all(as_list(sequence))

    def any(self, sequence: Any) -> Any:
        return any(as_list(sequence))

    def len(self, sequence: Any) -> Any:
        return len(as_list(sequence))

    def sum(self, sequence: Any) -> Any:
        return _of_numbers(sum, as_list(sequence))

    def min(self, sequence: Any) -> Any:
        return _of_numbers(min, as_list(sequence) or [None])

    def max(self, sequence: Any) -> Any:
        return _of_numbers(max, as_list(sequence) or [None])

    def all_different(self, sequence: Any) -> Any:
        items = as_list(sequence)
        return None not in items and len(set(items)) == len(items)

    def all_equal(self, sequence: Any) -> Any:
        return all(are_equal(*pair) for pair in self.pairwise(sequence))

    def holdings(self, sequence: Any) -> dict[Any, Any]:
        """Return each value that the list may hold, with whether it does."""
        return dict.fromkeys(as_list(sequence), True)

    def contains(self, sequence: Any, item: Any) -> Any:
        return any(are_equal(item, other) for other in as_list(sequence))

    def connected(self, sequence: Any) -> Any:
        return len(connected_groups(item for item in as_list(sequence) if item is not None)) < 2

    def each_once(self, cells: Guarded, piece_of: Callable[[Cell], Any]) -> Any:
        """Return the groups or regions of these cells, in the order of their first cells."""
        return [piece for is_there, cell in cells if is_there and (piece := piece_of(cell))[0] == cell]

    def has_shape(self, cells: Any, outline: Outline) -> Any:
        return fits(filter(None, as_list(cells)), outline)

    def same_shape(self, first: Any, second: Any, moves: str) -> Any:
        return self.has_shape(first, orientations(set(filter(None, as_list(second))), moves))

    def index(self, sequence: Any, place: Any) -> Any:
        items = as_list(sequence)
        return items[place] if place is not None and -len(items) <= place < len(items) else None

    def slice(self, sequence: Any, start: Any, stop: Any) -> Any:
        return [] if start is None or stop is None else as_list(sequence)[start:stop]

    def reversed(self, sequence: Any) -> Any:
        return as_list(sequence)[::-1]

    def zip(self, *sequences: Any) -> Any:
        return [list(row) for row in zip(*map(as_list, sequences))]

    def pairwise(self, sequence: Any) -> Any:
        has_steps = isinstance(sequence, Mark) and sequence.steps
        return [list(pair) for pair in (sequence.steps if has_steps else pairwise(as_list(sequence)))]

    def joins(self, line: Any) -> Guarded:
        """Return each two cells that follow each other, for a use to which their order makes no difference."""
        return self.in_any_order(self.pairwise(line))


def _of_numbers(function: Callable[[Iterable[int]], int], items: Sequence[Any]) -> int | None:
    return None if None in items else function(items)
