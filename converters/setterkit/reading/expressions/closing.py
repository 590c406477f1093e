"""Make whole conditions of a clause's value: say which clue each mention is, and what "each" ranges over."""

from collections.abc import Iterator

from setterkit.language import tree
from setterkit.language.mistakes import MistakeError
from setterkit.language.rewriting import substituted
from setterkit.language.tree import Expression
from setterkit.language.types import ListOf
from setterkit.reading.expressions.loose_ends import Clues, Every, Pending, ThisCell, fresh_name
from setterkit.reading.expressions.normal_form import for_all, separate_conditions
from setterkit.reading.expressions.templates import filled

_IDLE_WORDS = ("every", "of_values")


def closed(condition: Expression) -> list[Expression]:
    """Return the conditions in normal form. Raises a MistakeError if the words do not hang together."""
    if any(isinstance(part, Pending) for part in tree.walk(condition)):
        raise ValueError("a template's lambda is never called")
    if isinstance(condition.type, ListOf):
        raise ValueError("a line with several values has no template")
    condition = _with_mentions_joined(condition)
    if ThisCell() in tree.walk(condition):
        condition = substituted(condition, {ThisCell(): _cell_of_the_clue(condition)})
    return separate_conditions(_for_each_of_them(condition))


def clues_in(expression: Expression) -> list[Clues]:
    """Return the clues that it speaks of, and first those that it holds for one by one."""
    outermost = [loop.sequence for part in tree.walk(expression) if isinstance(part, tree.Each) for loop in part.loops]
    each = [part.sequence for part in tree.walk(expression) if isinstance(part, Every)]
    found = [*each, *outermost, *tree.walk(expression)]
    return list(dict.fromkeys(part for part in found if isinstance(part, Clues)))


def _description(clues: Clues) -> dict[str, str]:
    return {label: words for label, words in clues.words if label not in _IDLE_WORDS}


def _with_mentions_joined(condition: Expression) -> Expression:
    """Take "it" for the clue that the clause is about, and "the line" for its "purple line"."""
    mentions = clues_in(condition)
    named = [one for one in mentions if _description(one).get("kind") != "it"]
    singly = {part.sequence for part in tree.walk(condition) if isinstance(part, Every)}
    joined: dict[Expression, Expression] = {}
    for mention in mentions:
        if mention not in named:
            joined[mention] = meant = (named or mentions)[0]
            if (needed := _description(mention).get("needs")) not in (None, _description(meant)["kind"]):
                raise MistakeError(f"this can be said only of the {needed} that the clause names")
            continue
        own = _description(mention).items()
        same = [one for one in named if _description(one).items() == own]
        fuller = [one for one in named if own < _description(one).items() and {one, mention} <= singly]
        if len({frozenset(one.words) for one in fuller}) > 1:
            raise MistakeError("it is not clear which of the clues is meant")
        joined[mention] = (fuller or same)[0]
    return substituted(condition, joined)


def _cell_of_the_clue(condition: Expression) -> Expression:
    singly = (part for part in tree.walk(condition) if isinstance(part, Every) and isinstance(part.sequence, Clues))
    mark = next(singly, Every(Clues((("kind", "it"),))))
    return filled('presume(mark.cell, len(mark) == 1, "it is not clear which cell is meant")', mark=mark)


def _for_each_of_them(condition: Expression) -> Expression:
    if len(set(_outermost(condition))) > 1:
        # "A line" and "the circle" go together in some way that the words have not said.
        raise MistakeError("it is not clear how these belong together")
    loops = []
    while each := next(_outermost(condition), None):
        item = tree.Variable(fresh_name(), each.type)
        loops.append(tree.Loop(item.name, each.sequence))
        condition = substituted(condition, {each: item})
    return for_all(condition, tuple(loops))


def _outermost(condition: Expression) -> Iterator[Every]:
    """Yield each "every" whose list does not depend on another."""
    for part in tree.walk(condition):
        if isinstance(part, Every) and not any(isinstance(inner, Every) for inner in tree.walk(part.sequence)):
            yield part
