"""Build statements from the parts that a phrase captured. Each part goes to a field, or the phrase is at fault."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from setterkit.grid import Cell
from setterkit.reading.clue import IT, Clue
from setterkit.reading.sayings import SAYINGS
from setterkit.reading.statements import Limits, Statement

Part = tuple[str, Any]
"""A field's name in the phrases, with words for it or a value that is already built."""
Built = TypeVar("Built", bound=Struct)

OF_CLAUSE = frozenset((*Clue.__struct_fields__, "every", "layer", "special", "within", "of_values", "vague"))
OF_SENTENCE = frozenset((*Limits.__struct_fields__, "scope", "length", "label")) - OF_CLAUSE
"""Parts that go to each statement of their clause or sentence that has such a field. Others go to the next "@"."""
OF_ANY_STATEMENT = frozenset((*Clue.__struct_fields__, *Limits.__struct_fields__, "every"))


class PhraseError(Exception):
    """A fault in the phrase files."""


class _TwoValuesError(Exception):
    """The words match, but give one field two values."""


def statements_from(captures: Sequence[Part]) -> tuple[Statement, ...] | None:
    """Return the statements of one way to match a sentence, or None if that way makes no sense."""
    everywhere = [part for part in captures if part[0] in OF_SENTENCE]
    found: list[Statement] = []
    try:
        for clause in _clauses([part for part in captures if part[0] not in OF_SENTENCE]):
            for statement in _clause_statements(clause, everywhere):
                found.append(with_antecedent(statement, found))
    except _TwoValuesError:
        return None
    for key, _ in everywhere:
        if not any(key in OF_ANY_STATEMENT or key in fields_of(type(one.saying)) for one in found):
            raise PhraseError(f'no statement of the sentence takes "{key}"')
    return tuple(dict.fromkeys(found))


def with_antecedent(statement: Statement, earlier: Sequence[Statement]) -> Statement:
    """Fill in 'they' and 'the line' from the clue that the sentence spoke of last."""
    last = next((other for other in reversed(earlier) if other.clue.kind), None)
    return statement.filled_from(last.clue) if last and statement.refers_to(last) else statement


def _clauses(captures: Iterable[Part]) -> Iterator[list[Part]]:
    clause: list[Part] = []
    for part in (*captures, ("^", "")):
        if part[0] != "^":
            clause.append(part)
        elif clause:
            yield clause
            clause = []


def _clause_statements(clause: Sequence[Part], everywhere: Sequence[Part]) -> Iterator[Statement]:
    if any(key == "kind" and value != IT for key, value in clause):
        clause = [part for part in clause if part != ("kind", IT)]
    clue, limits = build(Clue, _for(Clue, clause)), build(Limits, _for(Limits, [*clause, *everywhere]))
    is_universal = ("every", "yes") in clause
    own: list[Part] = []
    for key, value in clause:
        if key == "@":
            is_built = not isinstance(value, str)
            saying = value if is_built else build(SAYINGS[value], own + _for(SAYINGS[value], everywhere))
            yield Statement(saying, clue, limits, is_universal=is_universal, names_no_clue=clue.kind == IT)
            own = []
        elif key not in OF_CLAUSE:
            own.append((key, value))
    if own or not any(key == "@" for key, _ in clause):
        raise PhraseError(f'no "@" takes {own or clause}')


def _for(kind: type[Struct], shared: Iterable[Part]) -> list[Part]:
    fields = fields_of(kind)
    return [part for part in shared if part[0] in fields]


@cache
def fields_of(kind: type[Struct]) -> dict[str, structs.FieldInfo]:
    """Return a class's fields by their names in the phrases."""
    return {field.encode_name: field for field in structs.fields(kind)}


def build(kind: type[Built], parts: Iterable[Part]) -> Built:
    """Make a value of its parts. A field of type `tuple[X, ...]` gathers all those of its name."""
    values: dict[str, Any] = {}
    for key, part in parts:
        if (field := fields_of(kind).get(key)) is None:
            raise PhraseError(f'{kind.__name__} has no field for "{key}"')
        value = field_value(field, part)
        if get_origin(field.type) is tuple:
            values[field.name] = (*values.get(field.name, ()), value)
        elif values.setdefault(field.name, value) != value:
            raise _TwoValuesError
    return kind(**values)


def field_value(field: structs.FieldInfo, part: object) -> object:
    """Return captured words as a value of the field's type. A part that is not words is one already."""
    if not isinstance(part, str):
        return part
    wanted = get_args(field.type)[0] if get_origin(field.type) is tuple else field.type
    words = part.strip("§").replace("_", "-")
    for option in [wanted] if get_origin(wanted) in (None, Literal) else get_args(wanted):
        if option is str or words in get_args(option):
            return words
        if option is int and words.removeprefix("-").isdecimal():
            return int(words)
        if option is bool and words == "yes":
            return True
        if option is Cell and words.startswith("r"):
            return Cell.parse(words)
    raise PhraseError(f'"{words}" does not fit the field {field.name}')
