"""Hold a remark such as "lines do not branch" against the marks. A true one gives no rule."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from setterkit.grid import Cell
from setterkit.marks.mark import Mark
from setterkit.reading.sayings.remarks import AsDrawn
from setterkit.reading.statements import Statement
from setterkit.regexes import regex

_SOLVER_DRAWS = regex(r"\b(?:draw|construct|extend|invisible|incomplete|missing|partially given)\b", re.IGNORECASE)


def drawing_doubts(
    statements: Sequence[Statement], claims: Mapping[Mark, Sequence[Statement]], text: str
) -> Iterator[tuple[Statement, str]]:
    for statement in dict.fromkeys(statements):
        if not isinstance(remark := statement.saying, AsDrawn):
            continue
        marks = [mark for mark, said in claims.items() if any(_is_meant(one, statement) for one in said)]
        if not marks or _SOLVER_DRAWS.search(text):
            yield statement, "it may be a rule for clues that the solver draws"
        elif remark.count not in (None, len(marks)) or not all(_holds(fact, marks, remark) for fact in remark.fact):
            yield statement, "the drawing, as it was made out, is not as it says"


def _is_meant(said: Statement, remark: Statement) -> bool:
    # An arrow may be one in a cell, and a circle one on a corner.
    clue = structs.replace(said.clue, kind=remark.clue.kind) if said.clue.kind.endswith(remark.clue.kind) else said.clue
    return remark.clue.kind == "clue" or remark.clue.covers(clue)


def _holds(fact: str, marks: Sequence[Mark], remark: AsDrawn) -> bool:
    steps = [step for mark in marks for step in mark.steps]
    match fact:
        case "apart":
            cells = Counter(cell for mark in marks for cell in set(mark.cells) - _shareable(mark, remark))
            return max(cells.values(), default=0) < 2
        case "unbranched":
            return not any(mark.is_branched for mark in marks)
        case "uncrossed":
            middles = Counter((a.row + b.row, a.col + b.col) for a, b in map(tuple, set(map(frozenset, steps))))
            return max(middles.values(), default=0) < 2
        case "orthogonal":
            return all(a.row == b.row or a.col == b.col for a, b in steps)
        case "diagonal":
            return all(a.row != b.row and a.col != b.col for a, b in steps)
        case "square":
            return all(map(_is_square, marks))
        case "sized":
            return all(len(set(mark.cells)) in remark.cells for mark in marks)
        case "labelled":
            return all(mark.label for mark in marks)
        case "several-cells":
            return all(len(mark.cells) > 1 for mark in marks)
        case "own-colour":
            return len({mark.colour for mark in marks}) == len(marks)
        case "odd":
            return all(len(mark.cells) % 2 == 1 and not mark.is_closed for mark in marks)
        case "straight":
            return all(len({(b.row - a.row, b.col - a.col) for a, b in mark.steps}) < 2 for mark in marks)
    return fact == "present"


def _is_square(mark: Mark) -> bool:
    """Say whether it is a ring of four equal sides, upright or on a corner."""
    ways = [(b.row - a.row, b.col - a.col) for a, b in mark.steps]
    turns = sum(way != ways[place - 1] for place, way in enumerate(ways))
    are_alike = len({abs(down) + abs(across) for down, across in ways}) == len(set(Counter(ways).values())) == 1
    return mark.is_closed and turns == 4 and are_alike


def _shareable(mark: Mark, remark: AsDrawn) -> set[Cell]:
    """Several arrows may start at one circle, and they are still said not to overlap."""
    ends = {path[place] for path in mark.paths for place in (0, -1)} if remark.but_ends else set()
    return {*mark.bulb, *ends}
