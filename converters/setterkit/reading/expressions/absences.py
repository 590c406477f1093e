"""What "all are given" says of the places with no mark, where the catalogue has no rule for it."""

from collections.abc import Sequence

from setterkit.grouping import grouped
from setterkit.language import tree
from setterkit.language.rewriting import substituted
from setterkit.language.tree import Expression
from setterkit.language.types import CELL, MARK, ListOf
from setterkit.marks.mark import Mark
from setterkit.reading.claim import UnfitError
from setterkit.reading.expressions.composed import clue_variable
from setterkit.reading.expressions.normal_form import for_all, loops_and_body, normal
from setterkit.reading.expressions.templates import filled
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.statements import Statement

_PLACE = tree.Variable("place", ListOf(CELL))
_OF_THE_CATALOGUE = {
    "sum": "sum(values(place)) == by",
    "difference": "abs(place[0].value - place[1].value) == by",
    "gap": "abs(place[0].value - place[1].value) >= by",
    "ratio": "place[0].value == by * place[1].value or place[1].value == by * place[0].value",
    "alternate": "place[0].value % 2 != place[1].value % 2",
}


def absence_of(definitions: Sequence[Statement], marks: Sequence[Mark], *, is_in_areas: bool = False) -> Holds:
    """Return the condition that no place without one of the marks is as any of their clues says.

    If it holds only in some areas, they are the condition's second clue.
    """
    by_clue = grouped((one.clue, _said_of_place(one)) for one in definitions)
    fits = tree.Items(tuple(filled("all(said)", said=tree.Items(tuple(said))) for said in by_clue.values()))
    is_bare = filled("not any(all(c in m for c in place) for m in marks)", place=_PLACE, marks=clue_variable(0))
    in_area = filled("any(all(c in m for c in place) for m in areas)", place=_PLACE, areas=clue_variable(1))
    loop = tree.Loop(_PLACE.name, filled(_places_like(marks)), (in_area, is_bare) if is_in_areas else (is_bare,))
    return Holds("", normal(for_all(filled("not any(fits)", fits=fits), (loop,))))


def _places_like(marks: Sequence[Mark]) -> str:
    if not marks:
        raise UnfitError("none of these clues was found in the drawing")
    if all(mark.kind == "corner-circle" and len(mark.cells) == 4 for mark in marks):
        return "blocks(2, 2)"
    if all(len(mark.cells) == 2 and _share_an_edge(mark) for mark in marks):
        return "neighbours"
    raise UnfitError("it is not clear where else such a clue could be")


def _share_an_edge(mark: Mark) -> bool:
    one, other = mark.cells
    return abs(one.row - other.row) + abs(one.col - other.col) == 1


def _said_of_place(statement: Statement) -> Expression:
    saying, limits = statement.saying, statement.limits
    if not (limits.within or limits.when or limits.at):
        if isinstance(saying, Holds) and not (saying.others or saying.reads_label):
            match loops_and_body(saying.condition):
                case [tree.Loop(str(name), marks, []), *inner], body if marks == clue_variable(0):
                    return substituted(for_all(body, tuple(inner)), {tree.Variable(name, MARK): _PLACE})
        elif saying.tag in _OF_THE_CATALOGUE and saying.amount != "label":
            return filled(_OF_THE_CATALOGUE[saying.tag], place=_PLACE, by=tree.Constant(saying.amount or 0))
    raise UnfitError("it is not clear what a place with no such clue rules out")
