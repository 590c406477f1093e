"""Work out a phrase's value: fill its template, which is a formula, with the values of its parts."""

import ast
import re
from collections.abc import Callable, Mapping
from functools import cache

from setterkit.grid import Cell
from setterkit.grouping import grouped
from setterkit.language import tree, types
from setterkit.language.building import Builder, Scope
from setterkit.language.mistakes import MistakeError
from setterkit.language.rewriting import substituted
from setterkit.language.syntax import CELL_NAME
from setterkit.language.tree import Expression
from setterkit.marks.selectors import SELECTORS
from setterkit.reading.expressions.loose_ends import Clues, Every, Pending, Presumed, Said, ThisCell, fresh_name
from setterkit.reading.grammar.matchers import Built

Names = Mapping[str, Expression]


def value_of(built: Built | str) -> Expression:
    """Raises a MistakeError if the parts do not fit together."""
    if isinstance(built, str):
        if re.fullmatch(r"-?[0-9]+", built):
            return tree.Constant(int(built))
        return tree.Constant(Cell.parse(built) if CELL_NAME.fullmatch(built) else built)
    return _Template(built, {}).filled(_parsed(built.template))


def filled(template: str, **names: Expression) -> Expression:
    """Return a template's value, where its names stand for these expressions."""
    return _Template(Built(template, ()), names).filled(_parsed(template))


@cache
def _parsed(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def _every(sequence: Expression) -> Expression:
    return Every(sequence, "" if isinstance(sequence, Clues) else fresh_name())


def _across(subject: Expression, measure: Expression) -> Expression:
    """Return the list of a measure for each of the things that the subject stands for, one by one."""
    each = next((part for part in tree.walk(subject) if isinstance(part, Every)), None)
    if each is None:
        raise MistakeError("there is only one of these")
    one = tree.Variable(fresh_name(), each.type)
    return tree.Each(substituted(measure, {each: one}), (tree.Loop(one.name, each.sequence),))


def _text(constant: Expression) -> str:
    if not isinstance(constant, tree.Constant):
        raise MistakeError("this must be written out")
    return str(constant.value)


def _figures(number: Expression) -> Expression:
    return tree.Items(tuple(tree.Constant(int(figure)) for figure in _text(number)))


def _pairs_near(way: Expression) -> Expression:
    """Return each cell with each of those that lie this way from it."""
    cell = tree.Variable(fresh_name(), types.CELL)
    if _called(way, cell) == tree.Attribute(cell, "neighbours"):
        return filled("neighbours")
    return filled("[[c, d] for c in cells for d in way(c)]", way=way)


def _pointing(condition: Expression) -> Expression:
    if not any(isinstance(part, tree.Attribute) and part.name == "direction" for part in tree.walk(condition)):
        raise MistakeError("it does not speak of where the arrow points")
    return condition


ACTIONS: dict[str, Callable[..., Expression]] = {
    "every": _every,
    "across": _across,
    "figures": _figures,
    "pairs_near": _pairs_near,
    "pointing": _pointing,
    "this_cell": ThisCell,
    "about": lambda cell, condition: substituted(condition, {ThisCell(): cell}),
    "presume": lambda value, condition, complaint: Presumed(value, condition, _text(complaint)),
}
"""What a template can call, beside `clues`, `said` and the functions of the language."""


class _Template(Builder):
    def __init__(self, built: Built, names: Names, parts: Mapping[str, list[Expression]] | None = None) -> None:
        super().__init__(None)
        self._phrase, self._names = built, names
        self._parts = grouped((label, value_of(part)) for label, part in built.parts) if parts is None else parts

    def filled(self, node: ast.AST, **more: Expression) -> Expression:
        return _Template(self._phrase, {**self._names, **more}, self._parts)._expression(node, {})

    def _built(self, node: ast.AST, scope: Scope, part: Callable[..., Expression]) -> Expression:
        match node:
            case ast.Name(id=name) if name in self._names:
                return self._names[name]
            case ast.Name(id=name) if name in self._parts:
                [value] = self._parts[name]
                return value
            case ast.List(elts=items):
                return tree.Items(tuple(one for item in items for one in self._spread(item)))
            case ast.Lambda(args=ast.arguments(args=parameters), body=body):
                names = [one.arg for one in parameters]
                return Pending(len(names), lambda *given: self.filled(body, **dict(zip(names, given, strict=True))))
            case ast.GeneratorExp() | ast.ListComp():
                return self._comprehension(node.elt, node.generators)
            case ast.Call():
                return self._call(node) or super()._built(node, scope, part)
        try:
            return super()._built(node, scope, part)
        except MistakeError as mistake:
            if isinstance(node, ast.Name):
                raise ValueError(f"in the template {self._phrase.template}, {mistake}") from None
            raise

    def _spread(self, item: ast.expr) -> list[Expression]:
        """`*n` is all the parts with that label, and `*f(x)` calls each of them."""
        match item:
            case ast.Starred(value=ast.Name(id=label)):
                return self._parts.get(label, [])
            case ast.Starred(value=ast.Call(func=ast.Name(id=label)) as call):
                return [self.filled(call, **{label: one}) for one in self._parts.get(label, [])]
        return [self.filled(item)]

    def _call(self, node: ast.Call) -> Expression | None:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name == "clues":
            return Clues(self._words(node))
        if name == "said":
            relation, subject = map(self.filled, node.args)
            return Said(subject, (*self._words(node), ("@", _text(relation))))
        if node.keywords:
            return None
        arguments = [one for argument in node.args for one in self._spread(argument)]
        if name in ACTIONS:
            return ACTIONS[name](*arguments)
        is_selector = name in SELECTORS and name not in self._names and name not in self._parts
        return None if is_selector else _called(self.filled(node.func), *arguments)

    def _words(self, node: ast.Call) -> tuple[tuple[str, str], ...]:
        """Return a call's keywords. `**words` is all that the phrase captured as words."""
        found = [(one.arg, _text(self.filled(one.value))) for one in node.keywords if one.arg]
        if any(one.arg is None for one in node.keywords):
            found += [(label, words) for label, words in self._phrase.parts if isinstance(words, str)]
        return tuple(found)

    def _comprehension(self, item: ast.expr, generators: list[ast.comprehension]) -> Expression:
        names: dict[str, Expression] = {}
        loops = []
        for generator in generators:
            sequence = self.filled(generator.iter, **names)
            target = _renamed(generator.target, types.item_of(sequence.type), names)
            loops.append(tree.Loop(target, sequence, tuple(self.filled(test, **names) for test in generator.ifs)))
        return tree.Each(self.filled(item, **names), tuple(loops))


def _called(function: Expression, *arguments: Expression) -> Expression:
    if isinstance(function, Pending):
        return function.body_for(*arguments)
    return tree.Call(function, tuple(one.as_lambda() if isinstance(one, Pending) else one for one in arguments))


def _renamed(target: ast.expr, kind: types.Type, names: dict[str, Expression]) -> tree.Target:
    """Give a loop's item, or its parts, fresh names, and note them in `names`."""
    if isinstance(target, ast.Name):
        names[target.id] = variable = tree.Variable(fresh_name(), kind)
        return variable.name
    assert isinstance(target, ast.Tuple)
    return tuple(_renamed(*part, names) for part in zip(target.elts, types.parts_of(kind, len(target.elts))))
