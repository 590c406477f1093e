"""Work out an expression with one set of operations, within bounds on the work."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from setterkit.errors import counted, listed, quoted
from setterkit.grid import Cell, Grid
from setterkit.language import along_totals, tree, types
from setterkit.language.library import BUILTINS, attribute_of, in_order
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import OPERATORS, Guarded, ItemsOf, Plain, are_equal, as_list
from setterkit.language.surroundings import Surroundings
from setterkit.language.tree import Expression
from setterkit.language.world import World
from setterkit.marks.mark import DIRECTIONS, Mark
from setterkit.marks.selectors import selected

MOST_STEPS = 400_000

Scope = dict[str, Any]


class Evaluator:
    def __init__(self, operations: Plain, grid: Grid, surroundings: Surroundings) -> None:
        self._do = operations
        self._world = World(operations, grid, surroundings, self._charge)
        self._builtins: dict[str, Any] = {}
        self._selections: dict[tree.Selection, list[Mark]] = {}
        self.steps = 0
        self.step_cost = 1

    def requirements(self, statements: Sequence[tree.Statement]) -> Iterator[tuple[Expression, Scope]]:
        """Run the definitions, and yield each expression that must hold, with the names defined before it."""
        scope: Scope = {}
        for statement in statements:
            match statement:
                case tree.Requirement(condition):
                    yield condition, scope
                case tree.Unknown(name, values):
                    scope = scope | {name: self._do.unknown(name, values)}
                case tree.Definition(name, value):
                    scope = scope | {name: self.evaluate(value, scope)}

    def cell_value(self, statements: Sequence[tree.Statement], cell: Cell) -> Any:
        """Return what the definition of `value` makes of a cell. Nothing counts as 0."""
        scope: Scope = {}
        for statement in statements:
            if isinstance(statement, tree.Definition):
                scope = scope | {statement.name: self.evaluate(statement.value, scope)}
                if statement.name == "value":
                    call = placed(statement.value, partial(_value_call, statement.value, cell))
                    return self._do.apply(lambda found: found or 0, self.evaluate(call, scope))
        raise LookupError("no statement defines the value of a cell")

    def _charge(self, steps: int) -> None:
        self.steps += steps * self.step_cost
        if self.steps > MOST_STEPS:
            raise MistakeError(f"the formula expands to more than {MOST_STEPS:,} steps, which is the limit")

    def holds(self, node: Expression, scope: Scope) -> Any:
        return placed(node, lambda: self._do.apply(bool, self.evaluate(node, scope)))

    def evaluate(self, node: Expression, scope: Scope) -> Any:
        return placed(node, partial(self._evaluate, node, scope))

    def _evaluate(self, node: Expression, scope: Scope) -> Any:
        do = self._do
        self._charge(1)
        match node:
            case tree.Variable(name):
                return scope[name]
            case tree.Attribute(owner, name):
                return attribute_of(self._world, name, self.evaluate(owner, scope))
            case tree.Constant(value):
                if isinstance(value, Cell) and value not in self._world.grid:
                    raise MistakeError(f"{value} is not on the grid")
                return value
            case tree.Comparison():
                return self._compare(node, scope)
            case tree.Arithmetic(left, sign, right):
                return self._combine(self.evaluate(left, scope), sign, self.evaluate(right, scope))
            case tree.Builtin():
                return self._builtin(node)
            case tree.Call(function, arguments):
                return self._call(self.evaluate(function, scope), [self.evaluate(one, scope) for one in arguments])
            case tree.Prefixed("not", operand):
                return do.apply(operator.not_, self.holds(operand, scope))
            case tree.Prefixed(sign, operand):
                return do.apply(OPERATORS[sign], 0, self.evaluate(operand, scope))
            case tree.Connective(word, parts):
                return self._connective(word == "or", parts, scope)
            case tree.Choice(condition, then, otherwise):
                if isinstance(holds := self.holds(condition, scope), bool):
                    return self.evaluate(then if holds else otherwise, scope)
                return do.choose(holds, self.evaluate(then, scope), self.evaluate(otherwise, scope))
            case tree.Each(item, loops):
                return self._each(item, loops, scope)
            case tree.Items(items):
                return [self.evaluate(item, scope) for item in items]
            case tree.Index(sequence, position):
                return do.index(in_order(self._world, self.evaluate(sequence, scope)), self.evaluate(position, scope))
            case tree.Slice():
                return self._slice(node, scope)
            case tree.Lambda(parameters, body):
                return lambda *values: self.evaluate(body, scope | dict(zip(parameters, values)))
            case tree.Selection():
                return self._selection(node)
        raise NotImplementedError(type(node).__name__)

    def _each(self, item: Expression, loops: Sequence[tree.Loop], scope: Scope) -> Any:
        do, sequence = self._do, self.evaluate(loops[0].sequence, scope)

        def results(first_items: Guarded, items_of: ItemsOf) -> Guarded:
            rounds = self._rounds_over(first_items, loops, scope, items_of, True)
            return [(there, self.evaluate(item, inner)) for there, inner in rounds]

        if len(loops) == 1 and do.along(sequence):
            return do.replace_each(sequence, lambda one: results([(True, one)], do.items))
        return do.gather(lambda items_of: results(placed(loops[0].sequence, partial(items_of, sequence)), items_of))

    def _selection(self, node: tree.Selection) -> list[Mark]:
        if node not in self._selections:
            self._selections[node] = selected(self._world.surroundings.marks, node.query)
        if not (found := self._selections[node]):
            raise MistakeError("no such marks are drawn")
        self._charge(len(found) // 4)
        return found

    def _builtin(self, node: tree.Builtin) -> Any:
        if node.name not in self._builtins:
            if node.definition:
                value = self.evaluate(node.definition, {})
            elif isinstance(node.type, types.Function):
                value = partial(BUILTINS[node.name].meaning, self._world)
            else:
                value = BUILTINS[node.name].meaning(self._world)
            self._builtins[node.name] = value
        return self._builtins[node.name]

    def _connective(self, decisive: bool, parts: Sequence[Expression], scope: Scope) -> Any:
        do, values, found = self._do, [], []
        for part in parts:
            values.append(self.evaluate(part, scope))
            found.append(do.apply(bool, values[-1]))
            if found[-1] is decisive:
                break
        if all(case in (None, 0, 1) for value in values for case in do.possibilities(value)):
            if found[-1] is decisive:
                return decisive
            return do.any(found) if decisive else do.all(found)
        result = do.choose(found[-1], values[-1], False)
        for holds, value in zip(found[-2::-1], values[-2::-1]):
            result = do.choose(holds, value, result) if decisive else do.choose(holds, result, False)
        return result

    def _combine(self, first: Any, sign: str, second: Any) -> Any:
        # A function's body serves lists and numbers alike, so the values decide and not the node's type.
        if sign == "+" and (self._do.is_list(first) or self._do.is_list(second)):
            items = self._do.items(first) + self._do.items(second)
            self._charge(len(items))
            return self._do.collect(items)
        return self._do.apply(OPERATORS[sign], first, second)

    def _compare(self, node: tree.Comparison, scope: Scope) -> Any:
        self._refuse_foreign_words(node)
        do, results = self._do, []
        for sign, (left, right) in zip(node.signs, pairwise(self._operands(node, scope))):
            if sign in ("in", "not in"):
                self._charge(len(line.at if (line := do.along(right)) else do.in_any_order(right)))
                is_in = do.contains(right, left)
                is_out = do.both(do.apply(are_equal, left, left), do.apply(operator.not_, is_in))
                results.append(is_in if sign == "in" else is_out)
            else:
                results.append(do.apply(OPERATORS[sign], left, right))
        return results[0] if len(results) == 1 else do.all(results)

    def _operands(self, node: tree.Comparison, scope: Scope) -> list[Any]:
        """Leave a product, or a total along a route, till last: it need be exact only near what it is compared with."""
        values, totals = {}, {}
        for place, operand in enumerate(node.operands):
            match operand:
                case tree.Call(tree.Builtin(name) as function, [argument]) if name in along_totals.TOTALS:
                    if along_totals.can_be_rough(self._do, name, sequence := self.evaluate(argument, scope)):
                        totals[place] = partial(along_totals.rough_total, self._do, name, sequence)
                    else:
                        self._charge(1)
                        values[place] = placed(operand, partial(self._call, self.evaluate(function, scope), [sequence]))
                case _:
                    values[place] = self.evaluate(operand, scope)
        goals = along_totals.goals_of(self._do, node.signs, values.values()) if len(totals) == 1 else None
        values |= {place: placed(node.operands[place], partial(total, goals)) for place, total in totals.items()}
        return [values[place] for place in range(len(node.operands))]

    def _refuse_foreign_words(self, node: tree.Comparison) -> None:
        """Refuse a word that no mark's direction or colour can equal: the comparison would silently be false."""
        for side in node.operands:
            if isinstance(side, tree.Attribute) and side.name in ("direction", "colour"):
                colours = sorted({mark.colours[0] for mark in self._world.surroundings.marks if mark.colours})
                owner, of_cells = "mark", list(self._world.grid.colours)
                if side.name == "colour" and side.owner.type is types.CELL:
                    if not of_cells:
                        continue  # The attribute says how to declare them.
                    owner, colours = "cell", of_cells
                elif side.owner.type is types.OPEN:
                    colours = sorted({*colours, *of_cells})
                choices = list(DIRECTIONS) if side.name == "direction" else colours
                for word in _written_words(node):
                    if word and word not in choices:
                        there_are = listed(choices) or "none"
                        raise MistakeError(f"no {owner} has the {side.name} {quoted(word)}; there are: {there_are}")

    def _slice(self, node: tree.Slice, scope: Scope) -> Any:
        sequence = in_order(self._world, self.evaluate(node.sequence, scope))
        line = self._do.along(sequence)
        self._charge(length := len(line.at if line else self._do.items(sequence)))
        start = self.evaluate(node.start, scope) if node.start else 0
        stop = self.evaluate(node.stop, scope) if node.stop else length
        return line.slice(start, stop) if line else self._do.slice(sequence, start, stop)

    def _call(self, function: Any, arguments: list[Any]) -> Any:
        if function is None:
            raise MistakeError("nothing cannot be called")
        self._charge(sum(len(argument) for argument in arguments if isinstance(argument, list)) // 2)
        result = function(*arguments)
        self._charge(len(result) // 4 if isinstance(result, list) else 0)
        return result

    def rounds(
        self, loops: Sequence[tree.Loop], scope: Scope, items_of: ItemsOf, there: Any = True
    ) -> Iterator[tuple[Any, Scope]]:
        """Yield the names of each round of the loops, after the condition under which that round happens."""
        if not loops:
            yield there, scope
            return
        first_items = placed(loops[0].sequence, partial(items_of, self.evaluate(loops[0].sequence, scope)))
        yield from self._rounds_over(first_items, loops, scope, items_of, there)

    def _rounds_over(
        self, first_items: Guarded, loops: Sequence[tree.Loop], scope: Scope, items_of: ItemsOf, there: Any
    ) -> Iterator[tuple[Any, Scope]]:
        do, loop = self._do, loops[0]
        for is_there, item in first_items:
            self._charge(1)
            inner = scope | placed(loop.sequence, partial(self._unpacked, loop.target, item))
            conditions = [there, is_there]
            for test in loop.conditions:
                conditions.append(self.holds(test, inner))
                if conditions[-1] is False:
                    break
            else:
                yield from self.rounds(loops[1:], inner, items_of, do.all(conditions))

    def _unpacked(self, target: tree.Target, item: Any) -> Scope:
        if isinstance(target, str):
            return {target: item}
        if isinstance(item, list | Mark) and len(as_list(item)) != len(target):
            raise MistakeError(f"there are {counted(len(target), 'name')} for {counted(len(as_list(item)), 'item')}")
        parts = (self._unpacked(part, self._do.index(item, place)) for place, part in enumerate(target))
        return {name: value for part in parts for name, value in part.items()}


def _value_call(function: Expression, cell: Cell) -> tree.Call:
    """`value` may name anything, as long as no rule asks for the value of a cell."""
    if not isinstance(function.type, types.Function):
        raise MistakeError('"value" names the function that gives a cell its value: "def value(c): return ..."')
    return tree.Call(function, (tree.Constant(cell),), place=function.place)


def placed(node: Expression, work: Callable[[], Any]) -> Any:
    """Turn a mistake into an error that points at the innermost part that the user typed."""
    try:
        return work()
    except (MistakeError, RecursionError) as mistake:
        if not node.place:
            raise
        message = "the formula is nested too deeply" if isinstance(mistake, RecursionError) else mistake
        raise node.place.error(message) from None


def _written_words(node: tree.Comparison) -> Iterator[str]:
    for side in node.operands:
        for item in side.items if isinstance(side, tree.Items) else [side]:
            if isinstance(item, tree.Constant) and isinstance(item.value, str):
                yield item.value
