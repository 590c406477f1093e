"""A formula whose value is a solution code: definitions, then numbers and texts, in lists of any depth."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from setterkit.errors import InputError
from setterkit.grid import Grid
from setterkit.language import tree, types
from setterkit.language.building import Builder, Scope
from setterkit.language.evaluator import Evaluator
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Plain
from setterkit.language.surroundings import Surroundings
from setterkit.language.syntax import Source, defined_name, unknown_of
from setterkit.language.types import CELL, MARK, NUMBER, OPEN, TEXT, TRUTH, Type

_ADVICE: dict[Type, str] = {
    TRUTH: '; write "Y" if ... else "N"',
    CELL: "; use its .digit, or its .row and .col",
    MARK: "; use its .number, its .text, or the digits of its .cells",
}


class CodeExpression(NamedTuple):
    definitions: tuple[tree.Statement, ...]
    value: tree.Expression

    def text(self, operations: Plain, grid: Grid, surroundings: Surroundings) -> str:
        evaluator = CodeEvaluator(operations, grid, surroundings)
        [(_, scope)] = evaluator.requirements([*self.definitions, tree.Requirement(tree.Constant(True))])
        return code_text(evaluator.evaluate(self.value, scope))


class CodeEvaluator(Evaluator):
    """To a rule a missing list is empty. In a code, such as one with rows[9], it would drop a part in silence."""

    def evaluate(self, node: tree.Expression, scope: dict[str, Any]) -> Any:
        value = super().evaluate(node, scope)
        if value is None and types.is_list(node.type) and node.place:
            raise node.place.error("this is nothing on the solution; the items of a list are counted from 0")
        return value


def code_expression(source: Source) -> CodeExpression:
    *definitions, last = source.statements
    for statement in definitions:
        if isinstance(statement, ast.Expr):
            raise source.error(statement, "only the last line gives the code; put its parts in one list")
        if unknown_of(statement) is not None:
            raise source.error(statement, "an unknown is no part of the solution, so a code cannot use one")
        if defined_name(statement) == "value":
            raise source.error(statement, "the rules say what a cell's value is; give this another name")
    if not isinstance(last, ast.Expr):
        raise source.error(last, "the last line gives the code, and so cannot be a definition")
    # As a definition, the last line may be of any type.
    named = ast.copy_location(ast.Assign([ast.Name("code", ast.Store())], last.value), last)
    *built, code = _CodeBuilder(source._replace(statements=(*definitions, named)), last.value).statements()
    assert isinstance(code, tree.Definition)
    return CodeExpression(tuple(built), code.value)


class _CodeBuilder(Builder):
    """A piece of a code is only ever written down, so numbers and texts may mix: "X" if c.shaded else c.digit."""

    def __init__(self, source: Source, code: ast.expr) -> None:
        super().__init__(source)
        self._pieces = {code, *_inner_pieces(code)}

    def _expression(self, node: ast.AST, scope: Scope, wanted: Type = OPEN) -> tree.Expression:
        built = super()._expression(node, scope, wanted)
        if node not in self._pieces:
            return built
        with self._at(node):
            return tree.Call(AS_PIECE, (built,), place=built.place)


def _inner_pieces(node: ast.expr) -> Iterator[ast.expr]:
    """Yield the parts whose values go into the code as they are."""
    parts: list[ast.expr] = []
    match node:
        case ast.IfExp(body=then, orelse=otherwise):
            parts = [then, otherwise]
        case ast.List(elts=items) | ast.Tuple(elts=items):
            parts = items
        case ast.ListComp(elt=item) | ast.GeneratorExp(elt=item):
            parts = [item]
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            # Only the items of lists that are joined: the sides themselves may be numbers to add.
            for side in (left, right):
                if not isinstance(side, ast.IfExp):
                    yield from _inner_pieces(side)
    for part in parts:
        yield part
        yield from _inner_pieces(part)


def _piece_type(kind: Type) -> Type:
    if isinstance(kind, types.ListOf | types.Record):
        for item in types.item_types(kind):
            _piece_type(item)
    elif kind not in (NUMBER, TEXT, OPEN):
        raise MistakeError(f"a code is made of numbers and texts, not of {kind}{_ADVICE.get(kind, '')}")
    return OPEN


AS_PIECE = tree.Lambda(("piece",), tree.Variable("piece", OPEN), types.typed(_piece_type, 1))
"""Leaves a value as it is, and lets it mix with other pieces of a code."""


def code_text(value: Any) -> str:
    return "".join(_texts(value))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, int):
        yield str(int(value))  # the largest of some truth values is a number
    elif isinstance(value, str):
        yield value
    elif value is None:
        raise InputError("part of the code is nothing on the solution, such as a missing item or a cell off the grid")
    else:
        raise InputError("a code is made of numbers and texts, and part of this one is neither")
