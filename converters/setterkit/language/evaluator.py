"""Walk a formula's tree, within bounds on its work."""

import ast
import operator
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from setterkit.errors import counted
from setterkit.grid import Grid
from setterkit.language.library import Library
from setterkit.language.marks import SELECTORS, DrawnMark, Surroundings
from setterkit.language.plain import Plain, are_equal, are_unequal, as_list, called, kind_of, number, truth
from setterkit.language.syntax import LARGEST_NUMBER, MistakeError, Program, defined_name

MOST_STEPS = 400_000
MOST_CALL_DEPTH = 12

Scope = dict[str, Any]


def _power(base: int, exponent: int) -> int | None:
    if exponent > 40 and abs(base) > 1:
        raise MistakeError("this number is too large")
    return None if exponent < 0 else int(base**exponent)


def _arithmetic(function: Callable[[int, int], int | None], first: Any, second: Any) -> int | None:
    if first is None or second is None:
        return None
    try:
        result = function(number(first), number(second))
    except ZeroDivisionError:
        return None
    if result is not None and abs(result) > LARGEST_NUMBER:
        raise MistakeError("this number is too large")
    return result


def _ordering(function: Callable[[int, int], bool], first: Any, second: Any) -> bool:
    return first is not None and second is not None and function(number(first), number(second))


_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
}
_ORDERINGS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    **{kind: partial(_arithmetic, function) for kind, function in _ARITHMETIC.items()},
    **{kind: partial(_ordering, function) for kind, function in _ORDERINGS.items()},
    ast.Eq: are_equal,
    ast.NotEq: are_unequal,
}


@cache
def _catalogue() -> list[ast.stmt]:
    return ast.parse((Path(__file__).parent / "catalogue.txt").read_text(encoding="utf-8")).body


def unknowns(program: Program) -> dict[str, range]:
    found = {}
    for statement in program.statements:
        match statement:
            case ast.Assign(value=ast.Call(func=ast.Name(id="unknown"), args=[low, high])):
                try:
                    values = range(ast.literal_eval(low), ast.literal_eval(high) + 1)
                except (ValueError, TypeError):
                    continue
                name = defined_name(statement) or ""
                if not values or name in found:
                    raise program.error(
                        statement, "an unknown needs a name of its own, and its lowest and highest value"
                    )
                found[name] = values
    return found


def _compared_words(node: ast.Compare) -> Iterator[tuple[str, str]]:
    """Yield each text that is written out and compared with a mark's direction or colour."""
    sides = [node.left, *node.comparators]
    for side in sides:
        if isinstance(side, ast.Attribute) and side.attr in ("direction", "colour"):
            for item in (item for other in sides for item in getattr(other, "elts", [other])):
                if isinstance(item, ast.Constant) and isinstance(item.value, str):
                    yield side.attr, item.value


class Evaluator:
    def __init__(self, program: Program, operations: Plain, grid: Grid, surroundings: Surroundings) -> None:
        self.program, self._do = program, operations
        self._library = Library(operations, grid, surroundings, self._charge)
        self._own_nodes = set(program.nodes())
        self.steps = self._depth = 0
        self.step_cost = 1
        self._unknowns = unknowns(program)
        self.builtins = self._library.names()
        for definition in _catalogue():
            self.builtins[defined_name(definition) or ""] = self._defined(definition, {})

    def requirements(self) -> Iterator[tuple[ast.expr, Scope]]:
        """Run the definitions, and yield each expression that must hold, with the names defined before it."""
        scope: Scope = {}
        ranges = dict(self._unknowns)
        for statement in self.program.statements:
            if isinstance(statement, ast.Expr):
                yield statement.value, scope
            else:
                name = defined_name(statement) or ""
                found = (
                    self._do.unknown(name, ranges.pop(name))
                    if _is_unknown(statement) and name in ranges
                    else self._defined(statement, scope)
                )
                scope = scope | {name: found}

    def definition(self, name: str) -> Any:
        """Return one named definition, running only those up to it."""
        scope: Scope = {}
        for statement in self.program.statements:
            if own := defined_name(statement):
                scope = scope | {own: self._defined(statement, scope)}
                if own == name:
                    break
        return scope[name]

    def _defined(self, statement: ast.stmt, scope: Scope) -> Any:
        match statement:
            case ast.FunctionDef(args=arguments, body=[ast.Return(value=ast.expr() as body)]):
                return partial(self._call_own, arguments, body, scope)
            case ast.Assign(value=value):
                return self.evaluate(value, scope)

    def _charge(self, steps: int) -> None:
        self.steps += steps * self.step_cost
        if self.steps > MOST_STEPS:
            raise MistakeError(f"the formula expands to more than {MOST_STEPS:,} steps, which is the limit")

    def holds(self, node: ast.expr, scope: Scope) -> Any:
        return self._placed(node, lambda: self._do.apply(truth, self.evaluate(node, scope)))

    def evaluate(self, node: ast.expr, scope: Scope) -> Any:
        return self._placed(node, partial(self._evaluate, node, scope))

    def _placed(self, node: ast.AST, work: Callable[[], Any]) -> Any:
        """Turn a mistake into an error that points at the innermost part of the user's own formula."""
        try:
            return work()
        except (MistakeError, RecursionError) as mistake:
            if node not in self._own_nodes:
                raise
            message = "the formula is nested too deeply" if isinstance(mistake, RecursionError) else mistake
            raise self.program.error(node, message) from None

    def _evaluate(self, node: ast.expr, scope: Scope) -> Any:
        do = self._do
        self._charge(1)
        match node:
            case ast.Name(id=name):
                if name not in scope and name not in self.builtins:
                    raise MistakeError(f'"{name}" is not defined here')
                if name in SELECTORS and name not in scope:
                    raise MistakeError(f"{name} needs its brackets here: {name}()")
                if name in scope:
                    return scope[name]
                self._library.need_on_grid(name)
                return self.builtins[name]
            case ast.Attribute(value=owner, attr=name):
                return self._library.attribute(name, self.evaluate(owner, scope))
            case ast.Constant(value=value):
                return value if isinstance(value, str | bool) else _arithmetic(operator.add, value, 0)
            case ast.Compare():
                return self._compare(node, scope)
            case ast.BinOp(left=left, op=sign, right=right):
                return self._combine(type(sign), self.evaluate(left, scope), self.evaluate(right, scope))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return do.apply(operator.not_, self.holds(operand, scope))
            case ast.UnaryOp(op=sign, operand=operand):
                return do.apply(
                    _OPERATORS[ast.Sub if isinstance(sign, ast.USub) else ast.Add], 0, self.evaluate(operand, scope)
                )
            case ast.BoolOp(op=sign, values=parts):
                return self._connective(isinstance(sign, ast.Or), parts, scope)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                if isinstance(condition := self.holds(test, scope), bool):
                    return self.evaluate(then if condition else otherwise, scope)
                return do.choose(condition, self.evaluate(then, scope), self.evaluate(otherwise, scope))
            case ast.Call(func=ast.Name(id=name), args=arguments) if name in SELECTORS:
                # Marks are vetted, and count as explained, by the calls that the source shows.
                if name in scope:
                    raise MistakeError(f"{name}() selects marks, so your own {name} needs another name")
                return self._call(self.builtins[name], [self.evaluate(one, scope) for one in arguments])
            case ast.Call(func=function, args=arguments):
                return self._call(self.evaluate(function, scope), [self.evaluate(one, scope) for one in arguments])
            case ast.GeneratorExp(elt=item, generators=loops) | ast.ListComp(elt=item, generators=loops):
                return do.collect([(there, self.evaluate(item, inner)) for there, inner in self.bindings(loops, scope)])
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
                return [self.evaluate(item, scope) for item in items]
            case ast.Subscript(value=sequence, slice=place):
                return self._subscript(self.evaluate(sequence, scope), place, scope)
            case ast.Lambda(args=arguments, body=body):
                return partial(self._call_own, arguments, body, scope)
        raise MistakeError("this cannot stand here")

    def _connective(self, decisive: bool, parts: list[ast.expr], scope: Scope) -> Any:
        do, values, found = self._do, [], []
        for part in parts:
            values.append(self.evaluate(part, scope))
            found.append(self._placed(part, partial(do.apply, truth, values[-1])))
            if found[-1] is decisive:
                break
        if all(case in (None, 0, 1) for value in values for case in do.possibilities(value)):
            if found[-1] is decisive:
                return decisive
            return do.any(found) if decisive else do.all(found)
        # As in Python, the result is the operand that decides: "cage.number or 10".
        result = do.choose(found[-1], values[-1], False)
        for holds, value in zip(found[-2::-1], values[-2::-1]):
            result = do.choose(holds, value, result) if decisive else do.choose(holds, result, False)
        return result

    def _combine(self, sign: type, first: Any, second: Any) -> Any:
        if sign is ast.Add and any(kind_of(side) in ("a list", "a mark") for side in (first, second)):
            items = self._do.items(first) + self._do.items(second)
            self._charge(len(items))
            return self._do.collect(items)
        return self._do.apply(_OPERATORS[sign], first, second)

    def _compare(self, node: ast.Compare, scope: Scope) -> Any:
        for attribute, word in _compared_words(node):
            self._library.need_known(attribute, word)
        do, left, results = self._do, self.evaluate(node.left, scope), []
        for sign, other in zip(node.ops, node.comparators):
            right = self.evaluate(other, scope)
            if isinstance(sign, ast.In | ast.NotIn):
                self._charge(len(do.items(right)))
                is_in = do.contains(right, left)
                is_out = do.both(do.apply(are_equal, left, left), do.apply(operator.not_, is_in))
                results.append(is_in if isinstance(sign, ast.In) else is_out)
            else:
                results.append(do.apply(_OPERATORS[type(sign)], left, right))
            left = right
        return results[0] if len(results) == 1 else do.all(results)

    def _subscript(self, sequence: Any, place: ast.expr, scope: Scope) -> Any:
        self._library.need_order(sequence)
        if not isinstance(place, ast.Slice):
            return self._do.index(sequence, self.evaluate(place, scope))
        if place.step:
            raise MistakeError("a slice has no step here; use reversed(...) to turn a list round")
        self._charge(length := len(self._do.items(sequence)))
        start, stop = (
            default if bound is None else self.evaluate(bound, scope)
            for bound, default in ((place.lower, 0), (place.upper, length))
        )
        return self._do.slice(sequence, start, stop)

    def _call(self, function: Any, arguments: list[Any]) -> Any:
        if not callable(function):
            raise MistakeError(f"{kind_of(function)} cannot be called")
        self._charge(sum(len(argument) for argument in arguments if isinstance(argument, list)) // 2)
        result = called(function, *arguments)
        self._charge(len(result) // 4 if isinstance(result, list) else 0)
        return result

    def _call_own(self, arguments: ast.arguments, body: ast.expr, scope: Scope, *values: Any) -> Any:
        names = [argument.arg for argument in arguments.args]
        if len(values) != len(names):
            raise MistakeError(
                f"this function takes {counted(len(names), 'argument')} ({', '.join(names)}), not {len(values)}"
            )
        if self._depth >= MOST_CALL_DEPTH:
            raise MistakeError("functions call each other too deeply")
        self._depth += 1
        try:
            return self.evaluate(body, scope | dict(zip(names, values)))
        finally:
            self._depth -= 1

    def bindings(self, loops: list[ast.comprehension], scope: Scope, there: Any = True) -> Iterator[tuple[Any, Scope]]:
        """Yield the names of each round of a comprehension, after the condition under which that round happens."""
        if not loops:
            yield there, scope
            return
        do, loop = self._do, loops[0]
        sequence = self.evaluate(loop.iter, scope)
        for is_there, item in self._placed(loop.iter, partial(do.items, sequence)):
            self._charge(1)
            inner = scope | self._placed(loop.target, partial(self._unpacked, loop.target, item))
            conditions = [there, is_there]
            for test in loop.ifs:
                conditions.append(self.holds(test, inner))
                if conditions[-1] is False:
                    break
            else:
                yield from self.bindings(loops[1:], inner, do.all(conditions))

    def _unpacked(self, target: ast.expr, item: Any) -> Scope:
        if isinstance(target, ast.Name):
            return {target.id: item}
        parts = getattr(target, "elts", ())
        if kind_of(item) not in ("a list", "a mark"):
            raise MistakeError(f"{kind_of(item)} cannot be split into {counted(len(parts), 'name')}")
        if isinstance(item, list | DrawnMark) and len(as_list(item)) != len(parts):
            raise MistakeError(f"there are {counted(len(parts), 'name')} for {counted(len(as_list(item)), 'item')}")
        return {
            name: found
            for place, part in enumerate(parts)
            for name, found in self._unpacked(part, self._do.index(item, place)).items()
        }


def _is_unknown(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(value=ast.Call(func=ast.Name(id="unknown"))):
            return True
    return False
