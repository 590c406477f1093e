"""Parts of an expression that only the whole sentence, or the drawing, can settle."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from setterkit.language import tree, types
from setterkit.language.tree import Expression
from setterkit.language.types import CELL, MARK, TRUTH, ListOf, Type

_NUMBERS = count()


def fresh_name() -> str:
    """No template or formula has such a name, so one part can be put inside any other."""
    return f"_{next(_NUMBERS)}"


@dataclass(frozen=True)
class Clues(Expression):
    """The marks that some words describe."""

    words: tuple[tuple[str, str], ...]

    def _checked_type(self) -> Type:
        return ListOf(MARK)


@dataclass(frozen=True)
class Every(Expression):
    """One item of a list, whichever: "a cage". What the sentence says holds for each."""

    sequence: Expression
    mention: str = ""
    """Tells "a cell" from the next "a cell". Two mentions of a clue are one."""

    def _checked_type(self) -> Type:
        return types.item_of(self.sequence.type)


@dataclass(frozen=True)
class ThisCell(Expression):
    """The cell that the clause is about: "itself", "that digit"."""

    def _checked_type(self) -> Type:
        return CELL


@dataclass(frozen=True)
class Presumed(Expression):
    """A value that makes sense only if the drawing meets a condition, as "the middle cell" needs an odd length."""

    value: Expression
    condition: Expression
    complaint: str

    def _checked_type(self) -> Type:
        types.need(TRUTH, self.condition.type)
        return self.value.type


@dataclass(frozen=True)
class Said(Expression):
    """What only the catalogue can say of a whole clue, such as that its digits may repeat."""

    subject: Expression
    words: tuple[tuple[str, str], ...]

    def _checked_type(self) -> Type:
        return TRUTH


@dataclass(frozen=True)
class Pending(Expression):
    """A template's `lambda`, whose body is built when it is called."""

    arity: int
    body_for: Callable[..., Expression] = field(repr=False)

    def _checked_type(self) -> Type:
        return types.Function(lambda *given: self.as_lambda(*given).body.type)

    def as_lambda(self, *given: Type) -> tree.Lambda:
        parameters = [tree.Variable(fresh_name(), kind) for kind in given or [types.OPEN] * self.arity]
        body = self.body_for(*parameters)
        return tree.Lambda(tuple(one.name for one in parameters), body, types.Function(lambda *_: body.type))
