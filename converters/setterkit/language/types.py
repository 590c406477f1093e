"""The types of expressions. Any value may also be *nothing* when it is worked out, such as a missing item."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property, reduce

from setterkit.errors import counted
from setterkit.language.mistakes import MistakeError

_LARGEST_RECORD = 2000


class Simple(Enum):
    TRUTH = "a truth value"
    NUMBER = "a number"
    TEXT = "a text"
    CELL = "a cell"
    MARK = "a mark"
    OPEN = "anything"
    """An item of the empty list, or the parameter of a function that has yet to be called. It fits everywhere."""

    def __str__(self) -> str:
        return self.value


TRUTH, NUMBER, TEXT, CELL, MARK, OPEN = Simple


@dataclass(frozen=True)
class ListOf:
    item: "Type"

    def __str__(self) -> str:
        return "a list"


@dataclass(frozen=True)
class Record:
    """A list of a known length whose items differ in type, such as a number and a cell."""

    parts: tuple["Type", ...]

    @cached_property
    def size(self) -> int:
        return sum(map(_size, self.parts))

    def __str__(self) -> str:
        return "a list"


@dataclass(frozen=True, eq=False)
class Function:
    result_for: Callable[..., "Type"]
    """From the types of the arguments to that of the result. It raises a MistakeError if they do not fit."""

    def __str__(self) -> str:
        return "a function"


Type = Simple | ListOf | Record | Function
CELLS, NUMBERS, TRUTHS = ListOf(CELL), ListOf(NUMBER), ListOf(TRUTH)


def _size(kind: Type) -> int:
    if isinstance(kind, ListOf):
        return 1 + _size(kind.item)
    return kind.size if isinstance(kind, Record) else 1


def list_with(parts: Sequence[Type]) -> Type:
    """Return the type of a list that is written out."""
    if len(set(parts)) < 2:
        return ListOf(parts[0] if parts else OPEN)
    record = Record(tuple(parts))
    if record.size > _LARGEST_RECORD:
        raise MistakeError("this list is nested too deeply")
    return record


def is_list(kind: Type) -> bool:
    """A mark acts as the list of its cells."""
    return kind is MARK or isinstance(kind, ListOf | Record)


def item_of(kind: Type) -> Type:
    if isinstance(kind, ListOf):
        return kind.item
    if isinstance(kind, Record):
        return reduce(common, kind.parts)
    if kind not in (MARK, OPEN):
        raise MistakeError(f"a list is needed here, not {kind}")
    return CELL if kind is MARK else OPEN


def item_types(kind: Type) -> list[Type]:
    """Return each type that a list's items have, though they may have none in common."""
    return list(dict.fromkeys(kind.parts)) if isinstance(kind, Record) else [item_of(kind)]


def length_of(kind: Type) -> Type:
    item_types(kind)
    return NUMBER


def reverse_of(kind: Type) -> Type:
    return Record(kind.parts[::-1]) if isinstance(kind, Record) else ListOf(item_of(kind))


def parts_of(kind: Type, count: int) -> Sequence[Type]:
    """Return the types that a list gives to so many names."""
    if isinstance(kind, Record):
        if len(kind.parts) != count:
            raise MistakeError(f"there are {counted(count, 'name')} for {counted(len(kind.parts), 'item')}")
        return kind.parts
    if not (is_list(kind) or kind is OPEN):
        raise MistakeError(f"{kind} cannot be split into {counted(count, 'name')}")
    return [item_of(kind)] * count


def common(first: Type, second: Type) -> Type:
    """Return the type of something that may be either."""
    if first == second or OPEN in (first, second):
        return second if first is OPEN else first
    if {first, second} == {TRUTH, NUMBER}:
        return NUMBER
    if isinstance(first, Function) and isinstance(second, Function):
        # Without the cache, each further choice between such functions would double the work.
        return Function(cache(lambda *given: common(first.result_for(*given), second.result_for(*given))))
    if isinstance(first, Record) and isinstance(second, Record) and len(first.parts) == len(second.parts):
        return list_with(list(map(common, first.parts, second.parts)))
    for record, other in ((first, second), (second, first)):
        if isinstance(record, Record) and other == ListOf(OPEN):
            return record
    if is_list(first) and is_list(second):
        return ListOf(common(item_of(first), item_of(second)))
    raise MistakeError(f"this is {first} in one case and {second} in another")


def need(wanted: Type, found: Type) -> None:
    """Refuse a value that cannot stand where this type is wanted. Truth values count as 1 and 0, and the reverse."""
    if isinstance(wanted, ListOf):
        need(wanted.item, item_of(found))
    elif OPEN in (wanted, found) or found is wanted or {wanted, found} == {TRUTH, NUMBER}:
        return
    elif wanted is TRUTH:
        advice = "; use all(...) or any(...)" if isinstance(found, ListOf | Record) else ""
        raise MistakeError(f"something true or false is needed here, not {found}{advice}")
    else:
        advice = "; use its .digit" if (wanted, found) == (NUMBER, CELL) else ""
        raise MistakeError(f"{wanted} is needed here, not {found}{advice}")


def need_comparable(first: Type, second: Type) -> None:
    if TRUTH in (first, second) or NUMBER in (first, second):
        need(NUMBER, first)
        need(NUMBER, second)
    elif not (isinstance(first, Simple) and isinstance(second, Simple)) or len({first, second} - {OPEN}) > 1:
        advice = '; compare their items, or use "in", as in "a in b.region"' if first == second == CELLS else ""
        raise MistakeError(f"{first} cannot be compared with {second}{advice}")


def result_of(function: Type, *arguments: Type) -> Type:
    if function is OPEN:
        return OPEN
    if not isinstance(function, Function):
        raise MistakeError(f"{function} cannot be called")
    return function.result_for(*arguments)


def typed(rule: Callable[..., Type], *counts: int) -> Function:
    """Return the type of a function that takes one of these numbers of arguments."""

    def result_for(*given: Type) -> Type:
        if len(given) not in counts:
            raise MistakeError(f"this function does not take {counted(len(given), 'argument')}")
        return rule(*given)

    return Function(result_for)


def takes(*wanted: Type, gives: Type, optional: int = 0) -> Function:
    """Return the type of a function whose parameters have fixed types. The last few may be `optional`."""

    def rule(*given: Type) -> Type:
        for pair in zip(wanted, given):
            need(*pair)
        return gives

    return typed(rule, *range(len(wanted) - optional, len(wanted) + 1))
