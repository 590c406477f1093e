"""A plain line has no first end, so a condition on it must say the same when the line is walked the other way."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, fields, replace

from setterkit.language import tree
from setterkit.language.tree import Expression
from setterkit.language.types import MARK, NUMBER, item_of

_IGNORE_ORDER = (
    *("sum", "product", "all", "any", "min", "max", "len", "sorted", "count_distinct", "all_equal", "all_different"),
    *("distinct", "connected", "renban", "nabner", "palindrome", "whisper", "parity", "modular", "entropic"),
    *("region_sum", "zipper", "ten_line", "between", "lockout", "double_arrow", "starting_at", "killer", "quadruple"),
)
_KEEP_ORDER = ("values", "digits", "pairwise", "pairs", "runs", "segments", "ends", "turns", "straights")
_GIVE_PARTS = ("pairwise", "pairs", "runs", "segments")


@dataclass(frozen=True)
class _Walk:
    """A list, as it is when the line is walked one way or the other."""

    items: Hashable
    is_backwards: bool
    length: int | None = None


Names = Mapping[str, Hashable]


def depends_on_direction(condition: Expression, lines: Collection[Expression]) -> bool:
    """`lines` are the lists of marks that have no direction. In doubt, the answer is yes."""
    forwards, backwards = (_Forms(lines, is_backwards).of(condition, {}) for is_backwards in (False, True))
    return forwards != backwards


def _in_any_order(forms: Iterable[Hashable]) -> Hashable:
    return tuple(sorted(forms, key=repr))


def _is_backwards(form: Hashable) -> bool:
    return isinstance(form, _Walk) and form.is_backwards


def _items(form: Hashable) -> Hashable:
    return form.items if isinstance(form, _Walk) else form


def _item_at(walk: Hashable, place: int) -> Hashable:
    if not isinstance(walk, _Walk):
        return ("at", walk, place)
    place = -1 - place if walk.is_backwards else place
    return ("at", walk.items, place % walk.length if walk.length else place)


def _number(node: Expression | None) -> int | None:
    match node:
        case tree.Constant(int(number)):
            return number
        case tree.Prefixed("-", tree.Constant(int(number))):
            return -number
    return None


def _terms(node: Expression, sign: str) -> list[Expression]:
    is_chain = isinstance(node, tree.Arithmetic) and node.sign == sign
    return (
        [*_terms(node.left, sign), *_terms(node.right, sign)]
        if is_chain and isinstance(node, tree.Arithmetic)
        else [node]
    )


@dataclass(frozen=True)
class _Forms:
    """Gives equal forms to expressions that differ only in an order that does not matter."""

    lines: Collection[Expression]
    is_backwards: bool

    def of(self, node: Expression, names: Names) -> Hashable:
        match node:
            case tree.Variable(name):
                return names.get(name, name)
            case tree.Each():
                return self._of_each(node, names)
            case tree.Call(tree.Builtin(name), arguments) if arguments:
                return self._of_call(name, arguments, names)
            case tree.Attribute(owner, "cells"):
                return self.of(owner, names)
            case tree.Attribute(owner, name) if name != "cell":
                return (name, _items(self.of(owner, names)))
            case tree.Index(sequence, place) if (number := _number(place)) is not None:
                return _item_at(self.of(sequence, names), number)
            case tree.Index(
                sequence, tree.Arithmetic(tree.Call(tree.Builtin("len"), [whole]), "//", tree.Constant(2))
            ) if whole == sequence:
                return ("middle", _items(self.of(sequence, names)))
            case tree.Slice(sequence, start, stop) if all(_number(one) is not None for one in (start, stop) if one):
                walk, first, last = self.of(sequence, names), _number(start) or 0, _number(stop) or 0
                bounds = (-last, -first) if _is_backwards(walk) else (first, last)
                return _Walk(("slice", _items(walk), bounds), _is_backwards(walk))
            case tree.Arithmetic(_, "+" | "*" as sign) if node.type is NUMBER:
                return (sign, _in_any_order(self.of(term, names) for term in _terms(node, sign)))
            case tree.Connective(word, parts) | tree.Comparison(parts, ["==" | "!=" as word]):
                return (word, _in_any_order(self.of(part, names) for part in parts))
            case tree.Comparison([left, right], [">" | ">=" as sign]):
                return self.of(tree.Comparison((right, left), (sign.replace(">", "<"),)), names)
            case tree.Comparison([item, sequence], ["in" | "not in" as sign]):
                return (sign, self.of(item, names), self._unordered(sequence, names))
        return (
            type(node).__name__,
            *(self._of_field(getattr(node, one.name), names) for one in fields(node) if one.compare),
        )

    def _of_field(self, value: Hashable, names: Names) -> Hashable:
        if type(value) is tuple:
            return tuple(self._of_field(part, names) for part in value)
        return self.of(value, names) if isinstance(value, Expression) else value

    def _unordered(self, node: Expression, names: Names) -> Hashable:
        if isinstance(node, tree.Items):
            return _in_any_order(self.of(item, names) for item in node.items)
        return _items(self.of(node, names))

    def _of_call(self, name: str, arguments: tuple[Expression, ...], names: Names) -> Hashable:
        match name, arguments:
            case "abs", [tree.Arithmetic(left, "-", right)]:
                return (name, _in_any_order([self.of(left, names), self.of(right, names)]))
            case "min" | "max", [_, _, *_]:
                return (name, _in_any_order(self.of(one, names) for one in arguments))
            case "zip", [line, tree.Call(tree.Builtin("reversed"), [same])] if line == same:
                walk = self.of(line, names)
                return _Walk(("mirrored", _items(walk)), _is_backwards(walk))
        if name in _IGNORE_ORDER:
            return (name, *(self._unordered(one, names) for one in arguments))
        first = self.of(arguments[0], names)
        if isinstance(first, _Walk) and name == "reversed":
            return replace(first, is_backwards=not first.is_backwards)
        if name in _KEEP_ORDER:
            others = (self._of_cut(one, _is_backwards(first), names) for one in arguments[1:])
            return _Walk((name, _items(first), *others), _is_backwards(first))
        return (name, first, *(self.of(one, names) for one in arguments[1:]))

    def _of_cut(self, node: Expression, is_backwards: bool, names: Names) -> Hashable:
        if not isinstance(node, tree.Lambda):
            return self.of(node, names)
        step = _Walk(len(names), is_backwards, 2)
        return self.of(node.body, {**names, **_bound(node.parameters, step)})

    def _of_each(self, each: tree.Each, names: Names) -> Hashable:
        loops: list[Hashable] = []
        is_backwards = False
        for loop in each.loops:
            sequence = self.of(loop.sequence, names)
            is_backwards |= _is_backwards(sequence)
            names = {**names, **_bound(loop.target, self._item_of(loop.sequence, sequence, len(names)))}
            loops.append((_items(sequence), _in_any_order(self.of(test, names) for test in loop.conditions)))
        return _Walk((self.of(each.item, names), *loops), is_backwards)

    def _item_of(self, sequence: Expression, form: Hashable, depth: int) -> Hashable:
        match sequence:
            case tree.Call(tree.Builtin(name), arguments) if name in _GIVE_PARTS:
                length = 2 if len(arguments) == 1 else _number(arguments[1])
                return _Walk(depth, _is_backwards(form), length)
        is_of_lines = any(part in self.lines for part in tree.walk(sequence))
        return _Walk(depth, self.is_backwards) if is_of_lines and item_of(sequence.type) is MARK else depth


def _bound(target: tree.Target, item: Hashable) -> dict[str, Hashable]:
    if isinstance(target, str):
        return {target: item}
    return {
        name: form for place, part in enumerate(target) for name, form in _bound(part, _item_at(item, place)).items()
    }
