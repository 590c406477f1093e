"""Find the form that an expression has."""

import ast
from collections.abc import Iterator
from dataclasses import fields
from functools import cache

from setterkit.language import tree
from setterkit.language.building import Builder, Scope
from setterkit.language.english.forms import HOLES, Form, forms
from setterkit.language.tree import Expression
from setterkit.language.types import OPEN, Type

Holes = dict[str, Expression]


def fitting_forms(node: Expression, *, is_loop: bool = False) -> Iterator[tuple[Form, Holes]]:
    """Yield each form that fits, with what fills its holes."""
    for form, pattern in _patterns():
        holes: Holes = {}
        if type(pattern) is type(node) and (form.level == "loop") == is_loop and _fits(pattern, node, holes, {}):
            yield form, holes


class _PatternBuilder(Builder):
    """A form may have a hole where a formula must write a value out, as in `hidden_cells(x)`."""

    def pattern(self, formula: str) -> Expression:
        return self._expression(ast.parse(formula, mode="eval").body, dict.fromkeys(HOLES, OPEN))

    def _expression(self, node: ast.AST, scope: Scope, wanted: Type = OPEN) -> Expression:
        return self._built(node, scope, lambda part, kind=OPEN: self._expression(part, scope))


@cache
def _patterns() -> list[tuple[Form, Expression]]:
    return [(form, _PatternBuilder(None).pattern(form.formula)) for form in forms()]


def _fits(pattern: object, part: object, holes: Holes, own_names: dict[str, object]) -> bool:
    """`own_names` pairs each name that a loop or function of the form gives with the expression's name for it."""
    match pattern, part:
        case tree.Variable(name), Expression() if name in HOLES:
            return holes.setdefault(name, part) == part
        case tree.Variable(name), tree.Variable(other):
            return own_names.get(name) == other
        case tree.Each(item, [loop]), tree.Each(other_item, [other]) if isinstance(other.target, str):
            inner = {**own_names, str(loop.target): other.target}
            return _fits(loop.sequence, other.sequence, holes, own_names) and _fits(
                (item, loop.conditions), (other_item, other.conditions), holes, inner
            )
        case tree.Lambda([name], body), tree.Lambda([other], other_body):
            return _fits(body, other_body, holes, {**own_names, name: other})
        case tree.Each() | tree.Lambda(), _:
            return False
        case tuple(), tuple() if type(pattern) is tuple:
            return len(pattern) == len(part) and all(_fits(*both, holes, own_names) for both in zip(pattern, part))
        case Expression(), Expression() if type(pattern) is type(part):
            names = [one.name for one in fields(pattern) if one.compare]
            return all(_fits(getattr(pattern, name), getattr(part, name), holes, own_names) for name in names)
    return type(pattern) is type(part) and pattern == part
