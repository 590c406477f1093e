"""The statements of a clause that was put together from parts."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from setterkit.language import tree
from setterkit.language.mistakes import MistakeError
from setterkit.language.rewriting import substituted
from setterkit.language.tree import Expression
from setterkit.language.types import MARK, ListOf
from setterkit.reading.captures import Part, build
from setterkit.reading.clue import Clue
from setterkit.reading.expressions.closing import closed, clues_in
from setterkit.reading.expressions.loose_ends import Clues, Said
from setterkit.reading.expressions.normal_form import loops_and_body
from setterkit.reading.expressions.templates import value_of
from setterkit.reading.grammar.matchers import Built, Captures
from setterkit.reading.sayings.conditions import Holds, Mentioned, clue_name

_LABEL_READERS = ("number", "text", "fits_label", "label_digits", "label_letters")


def clue_variable(place: int) -> tree.Variable:
    return tree.Variable(clue_name(place), ListOf(MARK))


def with_values_worked_out(captures: Captures) -> list[Part] | None:
    """Put a clause for each condition in the place of each value. None if the parts of a value do not fit."""
    found: list[Part] = []
    clause: list[Part] = []
    for label, value in captures:
        if isinstance(value, Built):
            if (clauses := _clauses_of(value)) is None:
                return None
            found += [part for own in clauses for part in (("^", ""), *clause, *own)]
            clause = []
        elif label == "^":
            found, clause = [*found, ("^", ""), *clause], []
        else:
            clause.append((label, value))
    return [*found, ("^", ""), *clause]


@lru_cache(maxsize=256)
def _clauses_of(value: Built) -> list[list[Part]] | None:
    """Kept, since a sentence of several clauses has a match for each combination of their readings."""
    try:
        return [one for condition in closed(value_of(value)) for one in _clauses(condition)]
    except MistakeError:
        return None


def _clauses(condition: Expression) -> Iterator[list[Part]]:
    """The clue that the condition is about comes last, since a later "it" means that one."""
    loops, body = loops_and_body(condition)
    match loops, body:
        case [tree.Loop(name, Clues() as clues, [])], Said(tree.Variable(subject), words) if subject == name:
            yield [*_description(clues), *words]
            return
        case [], Said(tree.Constant(True), words):
            yield list(words)
            return
    parts = list(tree.walk(condition))
    if any(isinstance(part, Said) for part in parts):
        raise MistakeError("this can be said only of a whole clue")
    mentions = clues_in(condition)
    holds = Holds(
        _shape(mentions[0]) if mentions else "",
        substituted(condition, {one: clue_variable(place) for place, one in enumerate(mentions)}),
        tuple(_clue(one) for one in mentions[1:]),
        any(isinstance(part, tree.Attribute | tree.Builtin) and part.name in _LABEL_READERS for part in parts),
    )
    for place, mention in enumerate(mentions[1:], 1):
        yield [*_description(mention), ("@", Mentioned(_shape(mention), holds, place))]
    yield [*(_description(mentions[0]) if mentions else ()), ("@", holds)]


def _description(clues: Clues) -> list[Part]:
    return [part for part in clues.words if part[0] != "shape"]


def _clue(clues: Clues) -> Clue:
    return build(Clue, (part for part in clues.words if part[0] in Clue.__struct_fields__))


def _shape(clues: Clues) -> Any:
    return dict(clues.words).get("shape", "")
