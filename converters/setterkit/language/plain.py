"""Operations on known values. None is "no such thing": a missing item, a division by zero. It compares as false."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from setterkit.errors import counted
from setterkit.grid import Cell, connected_groups
from setterkit.language.marks import DrawnMark
from setterkit.language.syntax import MistakeError

Guarded = list[tuple[Any, Any]]
"""Items, each after the condition under which it is there."""


def kind_of(value: object) -> str:
    kinds = {bool: "a truth value", int: "a number", str: "a text", Cell: "a cell", DrawnMark: "a mark", list: "a list"}
    if value is None:
        return "nothing"
    if type(value) in kinds or callable(value):
        return kinds.get(type(value), "a function")
    return "a list" if hasattr(value, "items") else "something that depends on the solution"


def number(value: object) -> int:
    if not isinstance(value, int):
        advice = "; use its .digit" if isinstance(value, Cell) else ""
        raise MistakeError(f"a number is needed here, not {kind_of(value)}{advice}")
    return value


def truth(value: object) -> bool:
    if value is not None and not isinstance(value, int):
        advice = "; use all(...) or any(...)" if kind_of(value) == "a list" else ""
        raise MistakeError(f"something true or false is needed here, not {kind_of(value)}{advice}")
    return bool(value)


def are_equal(first: object, second: object) -> bool:
    if first is None or second is None:
        return False
    if isinstance(first, int) or isinstance(second, int):
        return number(first) == number(second)
    if type(first) is not type(second) or not isinstance(first, Cell | DrawnMark | str):
        raise MistakeError(f"{kind_of(first)} cannot be compared with {kind_of(second)}")
    return first == second


def are_unequal(first: object, second: object) -> bool:
    return first is not None and second is not None and not are_equal(first, second)


def as_cell(value: object) -> Cell:
    if not isinstance(value, Cell):
        raise MistakeError(f"a cell is needed here, not {kind_of(value)}")
    return value


def as_list(value: object) -> list[Any]:
    if isinstance(value, DrawnMark):
        return list(value.cells)
    if value is not None and not isinstance(value, list):
        raise MistakeError(f"a list is needed here, not {kind_of(value)}")
    return value or []


def called(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise MistakeError(f"this function does not take {counted(len(arguments), 'argument')}") from None


class Plain:
    """The meaning of each operation, in Python's own terms. A subclass says what is in the cells."""

    def digit(self, cell: Cell) -> Any:
        raise NotImplementedError

    def value(self, cell: Cell) -> Any:
        raise NotImplementedError

    def shaded(self, cell: Cell, layer: str) -> Any:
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

    def choose(self, condition: Any, then: Any, otherwise: Any) -> Any:
        return then if condition else otherwise

    def items(self, sequence: Any) -> Guarded:
        return [(True, item) for item in as_list(sequence)]

    def collect(self, items: Guarded) -> Any:
        return [item for is_there, item in items if is_there]

    def both(self, first: Any, second: Any) -> Any:
        return self.all([first, second])

    def all(self, sequence: Any) -> Any:
        return all(list(map(truth, as_list(sequence))))

    def any(self, sequence: Any) -> Any:
        return any(list(map(truth, as_list(sequence))))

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
        return all(are_equal(item, item) for item in items) and len(set(items)) == len(items)

    def contains(self, sequence: Any, item: Any) -> Any:
        return any(are_equal(item, other) for other in as_list(sequence))

    def connected(self, sequence: Any) -> Any:
        return len(connected_groups(as_cell(item) for item in as_list(sequence) if item is not None)) < 2

    def index(self, sequence: Any, place: Any) -> Any:
        items = as_list(sequence)
        return items[place] if place is not None and -len(items) <= number(place) < len(items) else None

    def slice(self, sequence: Any, start: Any, stop: Any) -> Any:
        return [] if start is None or stop is None else as_list(sequence)[number(start) : number(stop)]

    def reversed(self, sequence: Any) -> Any:
        return as_list(sequence)[::-1]

    def zip(self, *sequences: Any) -> Any:
        return [list(row) for row in zip(*map(as_list, sequences))]

    def pairwise(self, sequence: Any) -> Any:
        has_steps = isinstance(sequence, DrawnMark) and sequence.steps
        return [list(pair) for pair in (sequence.steps if has_steps else pairwise(as_list(sequence)))]


def _of_numbers(function: Callable[[Iterable[int]], int], items: Sequence[Any]) -> int | None:
    numbers = [number(item) for item in items if item is not None]
    return function(numbers) if len(numbers) == len(items) else None
