"""One form for expressions that differ only in how their words were put together, so that readings can be compared."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from itertools import chain, count

from setterkit.language import types
from setterkit.language.building import builtin
from setterkit.language.rewriting import rewritten, substituted, with_parts_changed
from setterkit.language.tree import (
    Arithmetic,
    Attribute,
    Builtin,
    Call,
    Comparison,
    Connective,
    Constant,
    Each,
    Expression,
    Index,
    Items,
    Lambda,
    Loop,
    Prefixed,
    Target,
    Variable,
    loop_variables,
    walk,
)
from setterkit.language.types import CELL, MARK, NUMBER, OPEN, TEXT, Type
from setterkit.reading.expressions.loose_ends import Presumed, fresh_name

_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_LISTS_OF = {"value": "values", "digit": "digits"}
_NAMES: dict[Type, list[str]] = {
    MARK: ["mark", "other"],
    CELL: ["c", "d", "e", "f"],
    NUMBER: ["n", "k"],
    TEXT: ["way"],
    OPEN: ["x", "y"],
}
_LIST_NAMES = ["part", "piece"]


def for_all(condition: Expression, loops: tuple[Loop, ...]) -> Expression:
    return Call(builtin("all"), (Each(condition, loops),)) if loops else condition


def loops_and_body(condition: Expression) -> tuple[tuple[Loop, ...], Expression]:
    """Undo `for_all`."""
    match condition:
        case Call(Builtin("all"), [Each(item, loops)]):
            return loops, item
    return (), condition


def separate_conditions(condition: Expression) -> list[Expression]:
    """Return the conditions that one is made of, each in normal form."""
    loops, body = loops_and_body(simplified(condition))
    if isinstance(body, Connective) and body.word == "and":
        return [one for part in body.parts for one in separate_conditions(for_all(part, loops))]
    return [normal(for_all(body, loops))]


def normal(expression: Expression) -> Expression:
    return with_plain_names(rewritten(simplified(expression), _shortened), {})


def simplified(expression: Expression) -> Expression:
    # New names first: a part that a template used twice has the same ones both times.
    expression = with_plain_names(expression, {}, are_fresh=True)
    while (simpler := rewritten(expression, _simpler)) is not expression:
        expression = simpler
    return expression


def _simpler(node: Expression) -> Expression:
    match node:
        case Call(Builtin("values" | "digits" as name), [cells]):
            cell = Variable(fresh_name(), CELL)
            return Each(Attribute(cell, name.removesuffix("s")), (Loop(cell.name, cells),))
        case Call(Builtin("all_different"), [Each(Attribute(cell, "digit"), loops)]):
            return Call(builtin("distinct"), (Each(cell, loops),))
        case Call(Builtin("all" | "any" as name), [Items(items)]) if items:
            return Connective("and" if name == "all" else "or", items)
        case Call(Builtin("all" | "any" as name), [Each(Call(Builtin(inner), [Each(item, more)]), loops)]) if (
            inner == name
        ):
            return Call(node.function, (Each(item, loops + more),))
        case Call(Builtin("all"), [Each(Connective("or", [Prefixed("not", condition), then]), loops)]):
            return for_all(then, _narrowed(loops, condition))
        case Call(Builtin("any"), [Each(item, [*loops, Loop(target, sequence, [_, *_] as conditions)])]):
            item = Connective("and", (*conditions, item))
            return Call(node.function, (Each(item, (*loops, Loop(target, sequence))),))
        case Call(Builtin("sum"), [Items(items)]) if items:
            return reduce(lambda left, right: Arithmetic(left, "+", right), items)
        case Call(Builtin("all_equal"), [Items([left, right])]):
            return Comparison((left, right), ("==",))
        case Call(Builtin("product"), [Items([left, right])]):
            return Arithmetic(left, "*", right)
        case Arithmetic(Constant(int(left)), "+" | "-" as sign, Constant(int(right))) if left >= right or sign == "+":
            return Constant(left + right if sign == "+" else left - right)
        case Index(Items(items), Constant(int(place))) if -len(items) <= place < len(items):
            return items[place]
        case Prefixed("not", Prefixed("not", operand)):
            return operand
        case Comparison([left, Items([only])], ["in" | "not in" as sign]):
            return Comparison((left, only), ("==" if sign == "in" else "!=",))
        case Comparison([left, right], [sign]) if sign in _MIRRORED and _weight(left) < _weight(right):
            return Comparison((right, left), (_MIRRORED[sign],))
        case Connective():
            return _flattened(node)
        case Each():
            return _fused(node)
    return node


def _weight(side: Expression) -> int:
    """The side that says more stands on the left, and a number or a label on the right."""
    if isinstance(side, Presumed):
        return _weight(side.value)
    if isinstance(side, Constant) or (isinstance(side, Attribute) and side.name == "number"):
        return 0
    return 1 if isinstance(side, Attribute) else 2


def _flattened(node: Connective) -> Expression:
    idle = Constant(node.word == "and")
    inner = (part.parts if isinstance(part, Connective) and part.word == node.word else [part] for part in node.parts)
    parts = tuple(dict.fromkeys(part for part in chain(*inner) if part != idle or part.type is NUMBER))
    if len(parts) < 2:
        return parts[0] if parts else idle
    return node if parts == node.parts else Connective(node.word, parts)


def _narrowed(loops: tuple[Loop, ...], *conditions: Expression) -> tuple[Loop, ...]:
    return (*loops[:-1], replace(loops[-1], conditions=loops[-1].conditions + conditions))


def _fused(each: Each) -> Expression:
    match each:
        case Each(Variable(name), [Loop(target, sequence, [])]) if name == target:
            return sequence
        case Each(item, [Loop(str(name), Items(items), [])]):
            return Items(tuple(substituted(item, {Variable(name, OPEN): one}) for one in items))
    for place, loop in enumerate(each.loops):
        before, after = each.loops[:place], each.loops[place + 1 :]
        if (conditions := _split(loop.conditions)) != loop.conditions:
            return Each(each.item, (*before, replace(loop, conditions=conditions), *after))
        match loop:
            case Loop(str(name), Items([only]), []) if before or after:
                return substituted(Each(each.item, (*before, *after)), {Variable(name, OPEN): only})
        if isinstance(loop.target, str) and isinstance(inner := loop.sequence, Each):
            inner = with_plain_names(inner, {}, are_fresh=True)
            assert isinstance(inner, Each)
            fused = Each(each.item, (*before, *_narrowed(inner.loops, *loop.conditions), *after))
            return substituted(fused, {Variable(loop.target, OPEN): inner.item})
    return each


def _split(conditions: tuple[Expression, ...]) -> tuple[Expression, ...]:
    inner = (one.parts if isinstance(one, Connective) and one.word == "and" else [one] for one in conditions)
    return tuple(dict.fromkeys(one for one in chain(*inner) if one != Constant(True)))


def _shortened(node: Expression) -> Expression:
    """Write it as a person would: `values(line)`, and `for c, d in pairwise(line)`."""
    match node:
        case Each(Attribute(Variable(name), "value" | "digit" as what), [Loop(target, cells, [])]) if name == target:
            return Call(builtin(_LISTS_OF[what]), (cells,))
        case Each(_, loops):
            return reduce(_unpacked, range(len(loops)), node)
    return node


def _unpacked(each: Each, place: int) -> Each:
    loop = each.loops[place]
    match loop:
        case Loop(str(name), Call(Builtin("pairs" | "pairwise")) | Builtin("neighbours")):
            pair = Variable(name, types.item_of(loop.sequence.type))
            one, other = (Variable(fresh_name(), types.item_of(pair.type)) for _ in range(2))
            changed = substituted(each, {Index(pair, Constant(0)): one, Index(pair, Constant(1)): other})
            if isinstance(changed, Each) and pair not in walk(changed):
                unpacked = replace(changed.loops[place], target=(one.name, other.name))
                return Each(changed.item, (*changed.loops[:place], unpacked, *changed.loops[place + 1 :]))
    return each


def with_plain_names(node: Expression, names: Mapping[str, Variable], *, are_fresh: bool = False) -> Expression:
    """Name each loop's item by its type and its depth, so that equal expressions have equal names."""

    def within(part: Expression) -> Expression:
        return with_plain_names(part, names, are_fresh=are_fresh)

    def named(old: str, kind: Type) -> str:
        nonlocal names
        taken = {one.name for one in names.values()}
        new = fresh_name() if are_fresh else next(name for name in _names_for(kind) if name not in taken)
        names = {**names, f"hidden {new}": Variable(new, kind), old: Variable(new, kind)}
        return new

    def renamed(target: Target, kinds: Mapping[str, Type]) -> Target:
        return named(target, kinds[target]) if isinstance(target, str) else tuple(renamed(one, kinds) for one in target)

    match node:
        case Variable(name):
            return names.get(name, node)
        case Lambda(parameters, body):
            parameters = tuple(named(name, OPEN) for name in parameters)
            return replace(node, parameters=parameters, body=within(body))
        case Each(item, loops):
            new_loops = []
            for loop in loops:
                sequence = within(loop.sequence)
                target = renamed(loop.target, loop_variables(loop.target, types.item_of(sequence.type)))
                new_loops.append(Loop(target, sequence, tuple(map(within, loop.conditions))))
            return Each(within(item), tuple(new_loops))
    return with_parts_changed(node, within)


def _names_for(kind: Type) -> Iterator[str]:
    usual = _NAMES.get(kind, _LIST_NAMES)
    return chain(usual, (f"{usual[0]}{number}" for number in count(len(usual) + 1)))
