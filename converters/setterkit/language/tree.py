"""The expression tree. Making a node works out its type, and raises a MistakeError if its parts do not fit.

Nothing here depends on formula text: words can be built into the same nodes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import reduce
from typing import Literal

from setterkit.grid import Cell
from setterkit.language import types
from setterkit.language.library import ATTRIBUTES, BUILTINS
from setterkit.language.mistakes import MistakeError, Place
from setterkit.language.types import CELL, MARK, NUMBER, OPEN, TEXT, TRUTH, ListOf, Type, item_of, need
from setterkit.marks.selectors import Query


@dataclass(frozen=True)
class Expression:
    place: Place | None = field(default=None, kw_only=True, compare=False, repr=False)
    """Where the user typed it, if they did."""
    type: Type = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "type", self._checked_type())

    def _checked_type(self) -> Type:
        raise NotImplementedError


@dataclass(frozen=True)
class Constant(Expression):
    value: bool | int | str | Cell

    def _checked_type(self) -> Type:
        return {bool: TRUTH, int: NUMBER, str: TEXT, Cell: CELL}[type(self.value)]


@dataclass(frozen=True)
class Variable(Expression):
    """A name that a definition, a loop or a function's parameter gives."""

    name: str
    holds: Type = field(compare=False)

    def _checked_type(self) -> Type:
        return self.holds


@dataclass(frozen=True)
class Builtin(Expression):
    """A name of the language, such as `rows` or `sum`. One of the catalogue, such as `renban`, has a `definition`."""

    name: str
    definition: "Lambda | None" = field(default=None, compare=False, repr=False)

    def _checked_type(self) -> Type:
        return self.definition.type if self.definition else BUILTINS[self.name].type


@dataclass(frozen=True)
class Selection(Expression):
    """The drawn marks of one kind, and perhaps of one look."""

    query: Query

    def _checked_type(self) -> Type:
        return ListOf(MARK)


@dataclass(frozen=True)
class Attribute(Expression):
    owner: Expression
    name: str

    def _checked_type(self) -> Type:
        attribute = ATTRIBUTES[self.name]
        owners = (CELL, MARK) if attribute.owner is OPEN else (attribute.owner,)
        if self.owner.type not in (*owners, OPEN):
            advice = "; use its .cell" if self.owner.type is MARK else ""
            raise MistakeError(f"{self.owner.type} has no .{self.name}{advice}")
        return attribute.type


@dataclass(frozen=True)
class Arithmetic(Expression):
    """`+` also joins two lists."""

    left: Expression
    sign: str
    right: Expression

    def _checked_type(self) -> Type:
        left, right = self.left.type, self.right.type
        if self.sign == "+" and (types.is_list(left) or types.is_list(right)):
            return ListOf(types.common(item_of(left), item_of(right)))
        need(NUMBER, left)
        need(NUMBER, right)
        return OPEN if self.sign == "+" and left is OPEN and right is OPEN else NUMBER


@dataclass(frozen=True)
class Prefixed(Expression):
    sign: Literal["not", "-", "+"]
    operand: Expression

    def _checked_type(self) -> Type:
        need(kind := TRUTH if self.sign == "not" else NUMBER, self.operand.type)
        return kind


@dataclass(frozen=True)
class Comparison(Expression):
    """A chain, as in `a < b < c`: one sign between each two operands."""

    operands: tuple[Expression, ...]
    signs: tuple[str, ...]

    def _checked_type(self) -> Type:
        for left, sign, right in zip(self.operands, self.signs, self.operands[1:]):
            if sign in ("in", "not in"):
                types.need_comparable(left.type, item_of(right.type))
            elif sign in ("==", "!="):
                types.need_comparable(left.type, right.type)
            else:
                need(NUMBER, left.type)
                need(NUMBER, right.type)
        return TRUTH


@dataclass(frozen=True)
class Connective(Expression):
    """As in Python, the result is the part that decides: `cage.number or 10`."""

    word: Literal["and", "or"]
    parts: tuple[Expression, ...]

    def _checked_type(self) -> Type:
        for part in self.parts:
            need(TRUTH, part.type)
        return reduce(types.common, (part.type for part in self.parts))


@dataclass(frozen=True)
class Choice(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression

    def _checked_type(self) -> Type:
        need(TRUTH, self.condition.type)
        return types.common(self.then.type, self.otherwise.type)


@dataclass(frozen=True)
class Items(Expression):
    """A list that is written out."""

    items: tuple[Expression, ...]
    brackets: str = field(default="[]", compare=False, repr=False)
    """As the user typed them, for a message that quotes the formula."""

    def _checked_type(self) -> Type:
        return types.list_with([item.type for item in self.items])


Target = str | tuple["Target", ...]
"""The name of a loop's item, or the names of its parts."""


@dataclass(frozen=True)
class Loop:
    target: Target
    sequence: Expression
    conditions: tuple[Expression, ...] = ()

    def __post_init__(self) -> None:
        for item in types.item_types(self.sequence.type):
            loop_variables(self.target, item)
        for condition in self.conditions:
            need(TRUTH, condition.type)


def loop_variables(target: Target, item: Type) -> dict[str, Type]:
    """Return the names that a loop gives to an item of this type, with theirs."""
    if isinstance(target, str):
        return {target: item}
    parts = zip(target, types.parts_of(item, len(target)))
    return {name: kind for part in parts for name, kind in loop_variables(*part).items()}


@dataclass(frozen=True)
class Each(Expression):
    """A list with an item for each round of the loops."""

    item: Expression
    loops: tuple[Loop, ...]
    other_types: tuple[Type, ...] = field(default=(), compare=False, repr=False)
    """Those of the item in other rounds, where a loop runs over a list of mixed types."""

    def _checked_type(self) -> Type:
        return ListOf(reduce(types.common, self.other_types, self.item.type))


@dataclass(frozen=True)
class Index(Expression):
    sequence: Expression
    position: Expression

    def _checked_type(self) -> Type:
        need(NUMBER, self.position.type)
        match self.sequence.type, self.position:
            case types.Record(parts), Constant(int(position)) if -len(parts) <= position < len(parts):
                return parts[position]
        return item_of(self.sequence.type)


@dataclass(frozen=True)
class Slice(Expression):
    sequence: Expression
    start: Expression | None = None
    stop: Expression | None = None

    def _checked_type(self) -> Type:
        for bound in filter(None, [self.start, self.stop]):
            need(NUMBER, bound.type)
        match self.sequence.type, self.start or Constant(0), self.stop:
            case types.Record(parts), Constant(int(start)), None:
                return types.list_with(parts[start:])
            case types.Record(parts), Constant(int(start)), Constant(int(stop)):
                return types.list_with(parts[start:stop])
        return ListOf(item_of(self.sequence.type))


@dataclass(frozen=True)
class Lambda(Expression):
    """A function. Where its parameters have fixed types, `types.takes` gives the `signature`."""

    parameters: tuple[str, ...]
    body: Expression
    signature: types.Function = field(compare=False, repr=False)

    def _checked_type(self) -> Type:
        return self.signature


@dataclass(frozen=True)
class Call(Expression):
    function: Expression
    arguments: tuple[Expression, ...]

    def _checked_type(self) -> Type:
        return types.result_of(self.function.type, *(argument.type for argument in self.arguments))


@dataclass(frozen=True)
class Definition:
    name: str
    value: Expression


@dataclass(frozen=True)
class Unknown:
    """A number that the formula may choose. It is no part of the solution."""

    name: str
    values: range


@dataclass(frozen=True)
class Requirement:
    condition: Expression

    def __post_init__(self) -> None:
        need(TRUTH, self.condition.type)


Statement = Definition | Unknown | Requirement


def walk(part: object) -> Iterator[Expression]:
    """Yield each expression in a node, a statement or a tuple of them, from the outside in."""
    if isinstance(part, Expression):
        yield part
    if isinstance(part, Expression | Loop | Statement):
        part = tuple(getattr(part, one.name) for one in fields(part) if one.compare)
    if isinstance(part, tuple):
        for inner in part:
            yield from walk(inner)
