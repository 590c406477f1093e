"""Uses of a mark that its shape gives no meaning: a step along a cage, the end of a ring, the sum of one circle."""

from collections.abc import Callable, Iterator, Mapping

from setterkit.language import tree
from setterkit.language.rewriting import parts_of
from setterkit.language.tree import Expression
from setterkit.language.types import MARK
from setterkit.marks.mark import Mark
from setterkit.reading.claim import UnfitError

_ALONG_A_LINE = ("pairwise", "runs", "segments")
_FROM_END_TO_END = ("zip", "enumerate", "reversed", "takewhile")
_NO_MEASURES = ("all", "fits_label", "label_digits", "label_letters")
_IN_ONE_CELL = ("circle", "square", "diamond", "cell")

MarksIn = Callable[[Expression], list[Mark]]
Named = Mapping[str, list[Mark]]


def refuse_misuse(node: Expression, marks_in: MarksIn, named: Named | None = None) -> None:
    """`named` has the marks that each name of the loops round the node may stand for."""
    named = dict(named or {})
    for loop in node.loops if isinstance(node, tree.Each) else ():
        if isinstance(loop.target, str):
            named[loop.target] = marks_in(loop.sequence)
    for sequence, needs_ends in _walked_lists(node):
        for mark in _marks_behind(sequence, named):
            if (mark.is_closed or mark.is_branched) and (needs_ends or not isinstance(sequence, tree.Variable)):
                raise UnfitError(f"the line through {mark.cells[0]} has no two ends")
            if mark.kind == "cage" and not needs_ends:
                raise UnfitError("the cells of a cage have no order")
    match node:
        case tree.Attribute(owner, "cell") if any(len(mark.cells) > 1 for mark in _marks_behind(owner, named)):
            raise UnfitError("it is not clear which cell of the clue is meant")
        case tree.Call(tree.Builtin(name), [sequence, *_]) if name not in _NO_MEASURES:
            if any(mark.kind in _IN_ONE_CELL for mark in _marks_behind(sequence, named)):
                raise UnfitError("it is not clear which cells are taken together")
    for part in parts_of(node):
        refuse_misuse(part, marks_in, named)


def _marks_behind(sequence: Expression, named: Named) -> list[Mark]:
    return [mark for source in _sources(sequence) if source.type is MARK for mark in named.get(source.name, ())]


def _sources(sequence: Expression) -> Iterator[tree.Variable]:
    """Yield the named lists whose items a list takes, in their order."""
    match sequence:
        case tree.Variable():
            yield sequence
        case tree.Each(_, [loop]):
            yield from _sources(loop.sequence)
        case tree.Call(tree.Builtin("values" | "digits"), [inner]) | tree.Attribute(inner, "cells"):
            yield from _sources(inner)


def _walked_lists(node: Expression) -> Iterator[tuple[Expression, bool]]:
    """Yield each list whose order the node uses, and whether it needs the list to have two ends."""
    match node:
        case tree.Index(sequence) | tree.Slice(sequence):
            yield sequence, True
        case tree.Call(tree.Builtin(name), arguments) if name in (*_ALONG_A_LINE, *_FROM_END_TO_END):
            yield from ((argument, name in _FROM_END_TO_END) for argument in arguments)
