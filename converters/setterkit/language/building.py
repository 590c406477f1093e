"""Build the typed tree from formula text."""

import ast
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

from setterkit.errors import InputError, counted, quoted
from setterkit.grid import Cell, Grid
from setterkit.language import tree, types
from setterkit.language.declared_layers import declared_by
from setterkit.language.library import BUILTINS
from setterkit.language.mistakes import MistakeError, Place
from setterkit.language.syntax import CELL_NAME, SIGNS, Source, defined_name, parse, unknown_of
from setterkit.language.tree import Expression, Statement
from setterkit.language.types import CELL, NUMBER, OPEN, TRUTH, Type
from setterkit.marks.selectors import BASIC_SELECTORS, SELECTORS, query_of

MOST_CALL_DEPTH = 12
MOST_NODES = 100_000
"""A function's body counts again for each new mix of types that it is called with."""

_BRACKETS: dict[type, str] = {ast.Tuple: "()", ast.List: "[]", ast.Set: "{}"}

_RESERVED_WORDS = """
    abs all all_different all_equal any arrow band between black_dot blocks boxes cell cells cols connected
    diagonal_directions digits directions distinct double_arrow entropic enumerate even givens highest killer len
    lockout lowest max min modular nabner neighbours odd pairs pairwise palindrome parity quadruple range region_sum
    renban reversed rows runs sandwich segments skyscrapers slow_thermo sum takewhile ten_line thermo unknown values
    whisper white_dot x_sum yin_yang zip zipper
"""
"""Never add to these: a saved formula may define any other name without using it."""

Scope = Mapping[str, Type]


@lru_cache(maxsize=128)
def statements_of(formula: str) -> tuple[Statement, ...]:
    """Return a formula as a tree. A mistake in any part of it, used or not, is an error that points at the place."""
    return tuple(Builder(parse(formula)).statements())


@cache
def catalogue() -> dict[str, ast.FunctionDef]:
    text = (Path(__file__).parent / "catalogue.txt").read_text(encoding="utf-8")
    return {one.name: one for one in ast.parse(text).body if isinstance(one, ast.FunctionDef)}


def names_on(grid: Grid) -> set[str]:
    """Return each name that a formula may use on this grid without defining it."""
    return {*BUILTINS, *catalogue(), *SELECTORS, *reserved_names_on(grid)}


def reserved_names_on(grid: Grid) -> set[str]:
    """Return each name that a formula may define anew only if it goes on to use it."""
    cells = (name for cell in map(str, grid.cells) for name in (cell, cell.upper()))
    return {*_RESERVED_WORDS.split(), *BASIC_SELECTORS, *cells}


@cache
def builtin(name: str) -> tree.Builtin:
    """Return a name of the language, or of the catalogue, which is written in the language."""
    return tree.Builtin(name, Builder(None).function(catalogue()[name], {}) if name in catalogue() else None)


class Builder:
    def __init__(self, source: Source | None) -> None:
        """The catalogue has no `source`, so that a mistake in it is placed at the user's call."""
        self._source = source
        self._depth = self._nodes = 0

    def _place(self, node: ast.AST) -> Place | None:
        return self._source.place(node) if self._source else None

    @contextmanager
    def _at(self, node: ast.AST) -> Iterator[None]:
        try:
            yield
        except (MistakeError, RecursionError) as mistake:
            if not (place := self._place(node)):
                raise
            message = "the formula is nested too deeply" if isinstance(mistake, RecursionError) else mistake
            raise place.error(message) from None

    def statements(self) -> Iterator[Statement]:
        scope: Scope = {}
        for node in self._source.statements if self._source else ():
            with self._at(node):
                statement = self._statement(node, scope)
            if not isinstance(statement, tree.Requirement):
                kind = statement.value.type if isinstance(statement, tree.Definition) else NUMBER
                scope = {**scope, statement.name: kind}
            yield statement

    def _statement(self, node: ast.stmt, scope: Scope) -> Statement:
        if isinstance(node, ast.Expr):
            line = self._expression(node.value, scope)
            return tree.Definition("", line) if declared_by(line) else tree.Requirement(line)
        name = defined_name(node) or ""
        if (values := unknown_of(node)) is not None:
            return tree.Unknown(name, values)
        assert isinstance(node, ast.FunctionDef | ast.Assign)
        value = self.function(node, scope) if isinstance(node, ast.FunctionDef) else self._expression(node.value, scope)
        if name == "value" and isinstance(value.type, types.Function):
            types.need(NUMBER, types.result_of(value.type, CELL))
        return tree.Definition(name, value)

    def function(self, node: ast.FunctionDef | ast.Lambda, scope: Scope) -> tree.Lambda:
        """Parameters have no declared types, so the body is checked again with those of each call."""
        names = tuple(argument.arg for argument in node.args.args)
        body = node.body if isinstance(node, ast.Lambda) else next(ast.iter_child_nodes(node.body[0]))

        @cache
        def body_for(*given: Type) -> Expression:
            return self._expression(body, {**scope, **dict(zip(names, given))})

        def result_for(*given: Type) -> Type:
            if len(given) != len(names):
                wanted = f"{counted(len(names), 'argument')} ({', '.join(names)})"
                raise MistakeError(f"this function takes {wanted}, not {len(given)}")
            if self._depth >= MOST_CALL_DEPTH:
                raise MistakeError("functions call each other too deeply")
            self._depth += 1
            try:
                return body_for(*given).type
            finally:
                self._depth -= 1

        return tree.Lambda(names, body_for(*[OPEN] * len(names)), types.Function(result_for), place=self._place(node))

    def _expression(self, node: ast.AST, scope: Scope, wanted: Type = OPEN) -> Expression:
        """With `wanted`, a mistake is placed at this part, and not at the whole that needs it."""
        with self._at(node):
            self._nodes += 1
            if self._source and self._nodes > MOST_NODES:
                raise MistakeError(f"the formula expands to more than {MOST_NODES:,} steps, which is the limit")
            built = self._built(node, scope, lambda part, kind=OPEN: self._expression(part, scope, kind))
            types.need(wanted, built.type)
            declared_by(built)  # so that a faulty declaration is pointed at
            return built

    def _built(self, node: ast.AST, scope: Scope, part: Callable[..., Expression]) -> Expression:
        place = self._place(node)
        match node:
            case ast.Name(id=name):
                return _named(name, scope, place)
            case ast.Constant(value=int() | str() as value):
                return tree.Constant(value, place=place)
            case ast.Attribute(value=owner, attr=name):
                return tree.Attribute(part(owner), name, place=place)
            case ast.Compare(left=left, ops=signs, comparators=others):
                operands = tuple(map(part, [left, *others]))
                return tree.Comparison(operands, tuple(SIGNS[type(sign)] for sign in signs), place=place)
            case ast.BinOp(left=left, op=sign, right=right):
                return tree.Arithmetic(part(left), SIGNS[type(sign)], part(right), place=place)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return tree.Prefixed("not", part(operand, TRUTH), place=place)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
                return tree.Constant(-number, place=place)
            case ast.UnaryOp(op=sign, operand=operand):
                return tree.Prefixed("-" if isinstance(sign, ast.USub) else "+", part(operand), place=place)
            case ast.BoolOp(op=word, values=values):
                parts = tuple(part(value, TRUTH) for value in values)
                return tree.Connective("or" if isinstance(word, ast.Or) else "and", parts, place=place)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                return tree.Choice(part(test, TRUTH), part(then), part(otherwise), place=place)
            case ast.Call(func=ast.Name(id=name)) if name in SELECTORS and name not in scope:
                return _selection(name, node, place)
            case ast.Call(func=ast.Name(id=name)) if name in BASIC_SELECTORS:
                raise MistakeError(f"{name}() selects marks, so your own {name} needs another name")
            case ast.Call(keywords=[_, *_]):
                raise MistakeError("give arguments in order")
            case ast.Call(func=function, args=arguments):
                return tree.Call(part(function), tuple(map(part, arguments)), place=place)
            case ast.GeneratorExp() | ast.ListComp():
                return self._each(node, scope)
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
                return tree.Items(tuple(map(part, items)), _BRACKETS[type(node)], place=place)
            case ast.Subscript(value=sequence, slice=ast.Slice(lower=start, upper=stop, step=step)):
                if step:
                    raise MistakeError("a slice has no step here; use reversed(...) to turn a list round")
                bounds = [part(bound, NUMBER) if bound else None for bound in (start, stop)]
                return tree.Slice(part(sequence), *bounds, place=place)
            case ast.Subscript(value=sequence, slice=position):
                return tree.Index(part(sequence), part(position, NUMBER), place=place)
            case ast.Lambda():
                return self.function(node, scope)
        raise MistakeError("this cannot stand here")

    def _each(self, node: ast.GeneratorExp | ast.ListComp, scope: Scope) -> Expression:
        (loops, item), *others = (
            (loops, self._expression(node.elt, inner)) for loops, inner in self._loops(node.generators, scope)
        )
        return tree.Each(item, loops, tuple(other.type for _, other in others), place=self._place(node))

    def _loops(self, nodes: list[ast.comprehension], scope: Scope) -> Iterator[tuple[tuple[tree.Loop, ...], Scope]]:
        """Yield the loops with the names inside them, once for each type of item: a table's rows may differ."""
        if not nodes:
            yield (), scope
            return
        node = nodes[0]
        sequence = self._expression(node.iter, scope)
        with self._at(node.iter):
            kinds = types.item_types(sequence.type)
        for kind in kinds:
            with self._at(node.target):
                target = _target(node.target)
                inner = {**scope, **tree.loop_variables(target, kind)}
                loop = tree.Loop(target, sequence, tuple(self._expression(test, inner, TRUTH) for test in node.ifs))
            for loops, innermost in self._loops(nodes[1:], inner):
                yield (loop, *loops), innermost


def _named(name: str, scope: Scope, place: Place | None) -> Expression:
    if name in scope:
        return tree.Variable(name, scope[name], place=place)
    if name in BUILTINS or name in catalogue():
        return tree.Builtin(name, builtin(name).definition, place=place)
    if CELL_NAME.fullmatch(name):
        return tree.Constant(Cell.parse(name), place=place)
    if name in SELECTORS:
        raise MistakeError(f"{name} needs its brackets here: {name}()")
    if name == "unknown":
        raise MistakeError('an unknown has a line of its own, with plain numbers: "total = unknown(1, 45)"')
    raise MistakeError(f"{quoted(name)} is not defined here")


def _selection(name: str, call: ast.Call, place: Place | None) -> Expression:
    try:
        return tree.Selection(query_of(name, call), place=place)
    except InputError as error:
        raise MistakeError(str(error)) from None


def _target(node: ast.expr) -> tree.Target:
    return node.id if isinstance(node, ast.Name) else tuple(map(_target, getattr(node, "elts", ())))
