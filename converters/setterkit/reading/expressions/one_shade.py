"""Limit a clue's rule to the cells of one shade."""

from collections.abc import Sequence
from dataclasses import replace

from setterkit.language import tree
from setterkit.language.rewriting import substituted
from setterkit.language.tree import Expression
from setterkit.language.types import MARK
from setterkit.reading.expressions.composed import clue_variable
from setterkit.reading.expressions.normal_form import for_all, loops_and_body, normal
from setterkit.reading.expressions.templates import filled
from setterkit.reading.sayings.conditions import Holds, Shape
from setterkit.reading.sayings.groups import AboutRepeats, Sum
from setterkit.reading.sayings.outside import DiagonalSum, Outside
from setterkit.reading.sayings.shading import SeesEnough, SeesOneShade
from setterkit.reading.statements import Saying, Statement, sayings_of

_MARK = tree.Variable("mark", MARK)
_LABEL = tree.Attribute(_MARK, "number")
_SEEN = {
    "shaded": "[c for c in mark if c.shaded]",
    "unshaded": "[c for c in mark if not c.shaded]",
}


def with_one_shade_seen(statements: Sequence[Statement]) -> list[Statement]:
    """A limit that fits no rule stays among the statements, where it fails."""
    limits = [one for one in statements if isinstance(one.saying, SeesOneShade)]
    clue = max((one.clue for one in limits), key=lambda one: len(str(one)))
    shades = {one.shade for one in sayings_of(SeesOneShade, limits)}
    about = [one for one in statements if one.clue.kind == clue.kind and _defines(one.saying)]
    spelled_out = [one for one in about if not one.is_implied] or about
    if len(shades) > 1 or len(set(spelled_out)) != 1 or not all(one.clue.covers(spelled_out[0].clue) for one in limits):
        return list(statements)
    rule, enough = spelled_out[0], sayings_of(SeesEnough, statements)
    if (body := _body_of(rule.saying, {one.count for one in enough})) is None:
        return list(statements)
    ways = [
        substituted(body, {_LABEL: _LABEL, _MARK: filled(seen, mark=_MARK)})
        for shade, seen in _SEEN.items()
        if shades <= {shade, "either"}
    ]
    condition = for_all(filled("any(ways)", ways=tree.Items(tuple(ways))), (tree.Loop(_MARK.name, clue_variable(0)),))
    shape: Shape = "area" if clue.kind == "cage" else "outside"
    holds = Holds(rule.saying.shape if isinstance(rule.saying, Holds) else shape, normal(condition), (), True)
    # Each of these sentences has a share in the rule.
    sharing = [one for one in statements if one in (*limits, *about) or isinstance(one.saying, SeesEnough)]
    return [replace(rule, saying=holds, sentence=one.sentence) if one in sharing else one for one in statements]


def _defines(saying: Saying) -> bool:
    is_about_label = saying.reads_label or not isinstance(saying, Holds)
    return saying.gives_rules and is_about_label and not (saying.only_qualifies or isinstance(saying, AboutRepeats))


def _body_of(saying: Saying, least: set[int | None]) -> Expression | None:
    """Return the rule of one mark, unless it leaves open what holds where too few cells are seen."""
    match saying:
        case Outside(type="x-sum") if least == {None}:
            return filled("len(mark) >= mark[0].digit and x_sum(mark) == mark.number", mark=_MARK)
        case Outside(type="frame-sum", depth=int(depth)) if least == {depth}:
            return filled(f"len(mark) >= {depth} and sum(values(mark[:{depth}])) == mark.number", mark=_MARK)
        case Outside(type="skyscraper") if not least:
            return filled("skyscrapers(mark) == mark.number", mark=_MARK)
        case DiagonalSum() | Sum(by="label") if not least:
            return filled("sum(values(mark)) == mark.number", mark=_MARK)
        case Holds(others=[]) if not least:
            match loops_and_body(saying.condition):
                case [tree.Loop(_MARK.name, marks, [])], body if marks == clue_variable(0):
                    return None if any(map(_needs_every_cell, tree.walk(body))) else body
    return None


def _needs_every_cell(part: Expression) -> bool:
    if isinstance(part, tree.Attribute):
        return part.owner == _MARK and part != _LABEL
    return isinstance(part, tree.Slice) or (isinstance(part, tree.Builtin) and "label" in part.name)
