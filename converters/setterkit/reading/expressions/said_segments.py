"""Take "a segment" for one of those that another sentence cuts the line into."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from setterkit.language import tree
from setterkit.language.rewriting import substituted
from setterkit.language.tree import Expression
from setterkit.reading.sayings.conditions import Holds, Mentioned
from setterkit.reading.sayings.lines import VisitsApart
from setterkit.reading.statements import Statement

AS_SAID = tree.Constant("as said")
"""Stands for the cut in `segments(line, cut)`. A formula that keeps it fails."""
BY_BOXES = tree.Constant("box")


def with_segments_as_said(statements: Sequence[Statement]) -> list[Statement]:
    cutting = {(one.clue, cut): one for one in statements for cut in _cuts(one) if cut != AS_SAID}
    cutting |= {(one.clue, BY_BOXES): one for one in statements if isinstance(one.saying, VisitsApart)}
    found = list(statements)
    for statement in statements:
        fitting = [key for key in cutting if key[0] == statement.clue or statement.clue.is_vaguely(key[0])]
        if AS_SAID in _cuts(statement) and len(fitting) == 1:
            found = _with_cut(found, statement, cutting[fitting[0]], fitting[0][1])
    return found


def _with_cut(statements: list[Statement], user: Statement, source: Statement, cut: Expression) -> list[Statement]:
    old, cutter = user.saying, source.saying
    assert isinstance(old, Holds)
    is_at_marks = not isinstance(cut, tree.Constant)
    if is_at_marks and old.others:
        return statements
    others = cutter.others if is_at_marks and isinstance(cutter, Holds) else old.others
    new = structs.replace(old, condition=substituted(old.condition, {AS_SAID: cut}), others=others)
    mentions = [
        replace(one, saying=structs.replace(one.saying, by=new), sentence=user.sentence)
        for one in statements
        if isinstance(one.saying, Mentioned) and one.saying.by == (cutter if is_at_marks else old)
    ]
    kept = [
        one for one in statements if one != user and not (isinstance(one.saying, Mentioned) and one.saying.by == old)
    ]
    if isinstance(cutter, VisitsApart):
        kept = [replace(one, saying=VisitsApart(is_taken_up=True)) if one == source else one for one in kept]
    return [*kept, *mentions, replace(user, saying=new, clue=source.clue)]


def _cuts(statement: Statement) -> list[Expression]:
    parts = tree.walk(statement.saying.condition) if isinstance(statement.saying, Holds) else ()
    calls = (part for part in parts if isinstance(part, tree.Call) and isinstance(part.function, tree.Builtin))
    return [call.arguments[1] for call in calls if getattr(call.function, "name", "") == "segments"]
