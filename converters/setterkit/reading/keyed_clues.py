"""Constraints that a link holds as data, where the text gives their clues other rules and yet does not disagree."""

from collections.abc import Set

from msgspec import structs

from setterkit.reading.interpretation import Interpretation
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.groups import MayRepeat
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules import meaning
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer
from setterkit.rules.lines.base import BranchingLine


def gives_way(keyed: Rule, shapes: Set[int], read: Interpretation) -> bool:
    """Say whether the text's rule stands in for a keyed line, which solvers see only as a stroke of some colour."""
    if not isinstance(keyed, BranchingLine):
        return False
    defining = [one.saying for one in _said_of(shapes, read) if not one.saying.only_qualifies]
    is_put_otherwise = bool(defining) and all(isinstance(saying, Holds) for saying in defining)
    return is_put_otherwise or _is_part_of_a_line(keyed, shapes, read)


def only_adds(keyed: Rule, shapes: Set[int], read: Interpretation) -> bool:
    """Say whether the key only forbids repeats in a cage, and the text has no word against that."""
    if not isinstance(keyed, Killer) or keyed.total is not None:
        return False
    said = _said_of(shapes, read)
    return bool(sayings_of(Holds, said)) and not sayings_of(MayRepeat, said)


def _said_of(shapes: Set[int], read: Interpretation) -> list[Statement]:
    return [one for mark, said in read.claims.items() if not shapes.isdisjoint(mark.shapes) for one in said]


def _is_part_of_a_line(keyed: BranchingLine, shapes: Set[int], read: Interpretation) -> bool:
    """A key holds no ring or fork, so a setter draws one with several."""
    return any(
        isinstance(rule, BranchingLine)
        and any((mark.is_closed or mark.is_branched) and shapes < set(mark.shapes) for mark in marks)
        and structs.replace(rule, cells=keyed.cells, branches=keyed.branches) == keyed
        and not meaning([keyed], read.grid) <= meaning([rule], read.grid)
        for rule, marks in read.marks_of.items()
    )
