"""Uses of a mark that its shape gives no meaning: a step along a cage, the end of a ring, the sum of one circle."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from setterkit.language import tree
from setterkit.language.rewriting import parts_of
from setterkit.language.tree import Expression
from setterkit.language.types import MARK
from setterkit.marks.mark import Mark
from setterkit.reading.claim import UnfitError
from setterkit.reading.expressions.direction import depends_on_direction
from setterkit.reading.expressions.presumptions import without_presumptions

_ALONG_A_LINE = ("pairwise", "runs", "segments")
_FROM_END_TO_END = (
    "zip",
    "enumerate",
    "reversed",
    "takewhile",
    "thermo",
    "palindrome",
    "zipper",
    "between",
    "ten_line",
)
_NO_MEASURES = ("all", "fits_label", "label_digits", "label_letters")
_IN_ONE_CELL = ("circle", "square", "diamond", "cell")
_BETWEEN_MARKS = ("circled-line", "diamond-line", "square-line")
_OF_THE_WHOLE = ("sum", "product", "len", "min", "max", "count_distinct", "distinct", "renban", "nabner", "palindrome")

MarksIn = Callable[[Expression], list[Mark]]
Named = Mapping[str, list[Mark]]


def is_ring(mark: Mark) -> bool:
    """A line that returns to its circle still has that for both ends."""
    return mark.is_closed and mark.kind not in _BETWEEN_MARKS


def refuse_direction(condition: Expression, bound: Mapping[tree.Variable, Sequence[Mark]]) -> None:
    """`bound` has the marks of each clue that the condition speaks of."""
    lines = [name for name, marks in bound.items() if marks[0].kind in ("line", "piece", *_BETWEEN_MARKS)]
    if lines and depends_on_direction(without_presumptions(condition), lines):
        raise UnfitError("it does not say which end of a line comes first")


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
            if mark.kind == "thermometer" and _is_call(node, "reversed"):
                raise UnfitError("it does not say whether a thermometer is read from its bulb")
            if mark.kind == "cage" and not needs_ends:
                raise UnfitError("the cells of a cage have no order")
    match node:
        case tree.Attribute(owner, "cell") if any(len(mark.cells) > 1 for mark in _marks_behind(owner, named)):
            raise UnfitError("it is not clear which cell of the clue is meant")
        case tree.Call(tree.Builtin("runs"), [line, tree.Constant(int(size))]):
            if short := [mark for mark in _marks_behind(line, named) if len(mark.cells) < size]:
                raise UnfitError(f"the line through {short[0].cells[0]} has fewer than {size} cells")
        case tree.Call(tree.Builtin("label_digits"), [owner]):
            for mark in _marks_behind(owner, named):
                if not re.fullmatch(r"[0-9\s,]*", mark.label):
                    raise UnfitError(f'the clue at {mark.cells[0]} shows "{mark.label}", not digits')
        case tree.Call(tree.Builtin(name), [sequence, *_]) if name not in _NO_MEASURES:
            if any(mark.kind in _IN_ONE_CELL for mark in _marks_behind(sequence, named)):
                raise UnfitError("it is not clear which cells are taken together")
            if name in _OF_THE_WHOLE:
                _refuse_forks(_marks_behind(sequence, named))
    for part in parts_of(node):
        refuse_misuse(part, marks_in, named)


def _is_call(node: Expression, name: str) -> bool:
    return isinstance(node, tree.Call) and isinstance(node.function, tree.Builtin) and node.function.name == name


def _refuse_forks(marks: Sequence[Mark]) -> None:
    """A thermometer that forks is a mark for each tip, so its whole is none of them."""
    starts = Counter(mark.cells[:2] for mark in marks if mark.kind == "thermometer")
    if forked := [start for start, count in starts.items() if count > 1]:
        raise UnfitError(f"the thermometer from {forked[0][0]} branches")


def _marks_behind(sequence: Expression, named: Named) -> list[Mark]:
    return [mark for source in _sources(sequence) if source.type is MARK for mark in named.get(source.name, ())]


def _sources(sequence: Expression) -> Iterator[tree.Variable]:
    """Yield the named lists whose items a list takes, in their order."""
    match sequence:
        case tree.Variable():
            yield sequence
        case tree.Each(_, [loop]):
            yield from _sources(loop.sequence)
        case tree.Call(tree.Builtin("segments"), [inner, _]):
            yield from _sources(inner)
        case tree.Call(tree.Builtin("values" | "digits"), [inner]) | tree.Attribute(inner, "cells"):
            yield from _sources(inner)


def _walked_lists(node: Expression) -> Iterator[tuple[Expression, bool]]:
    """Yield each list whose order the node uses, and whether it needs the list to have two ends."""
    match node:
        case tree.Index(sequence) | tree.Slice(sequence):
            yield sequence, True
        case tree.Call(tree.Builtin(name), arguments) if name in (*_ALONG_A_LINE, *_FROM_END_TO_END):
            yield from ((argument, name in _FROM_END_TO_END) for argument in arguments)
