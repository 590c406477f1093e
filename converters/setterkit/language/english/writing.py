"""Say a formula in English. `reading/said_back.py` reads just what this writes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count

from setterkit.drawing.colours import COLOUR_NAMES
from setterkit.grid import Cell
from setterkit.language import tree, types
from setterkit.language.building import builtin
from setterkit.language.english.forms import (
    HOLE,
    HOUSE_NOUNS,
    ITEM_NOUNS,
    LEVELS,
    LOOKS,
    MARK_NOUNS,
    Form,
    name_for,
    plural,
)
from setterkit.language.english.matching import Holes, fitting_forms
from setterkit.language.tree import Expression
from setterkit.marks.selectors import Query

_LETTERS = "ABCDEFGHJKLMNPQRSTUVW"

Names = Mapping[str, str]
"""What the English calls each of the formula's names."""
Said = tuple[str, str]
"""Words, and their level."""


def english(statements: Sequence[tree.Statement]) -> str:
    """Return one sentence, with a semicolon between the formula's lines."""
    names: Names = {}
    parts = []
    for statement in statements:
        if isinstance(statement, tree.Requirement):
            parts.append(words_for(statement.condition, names))
            continue
        if isinstance(statement, tree.Definition) and not statement.name:
            parts.append(f"the solver finds {words_for(statement.value, names, 'phrase')}")
            continue
        own = {**names, statement.name: names.get(statement.name) or _capitals(statement.name, names)}
        parts.append(f"let {own[statement.name]} {_definition(statement, names)}")
        names = own
    text = "; ".join(parts) + "."
    return text if text[0] == "r" and text[1].isdigit() else text[0].upper() + text[1:]


def _capitals(name: str, names: Names) -> str:
    is_plain = name.isascii() and name[0].isalpha() and name.islower() and name.upper() not in names.values()
    return name.upper() if is_plain else _new_letter(names)


def _new_letter(names: Names) -> str:
    return next(one for one in chain(_LETTERS, (f"X{number}" for number in count(1))) if one not in names.values())


def _with_letters(names: Names, *new: str) -> Names:
    for name in new:
        # The old entry stays under another key, so that its letter is not given out again.
        names = {**names, f"{name} {len(names)}": names.get(name, ""), name: _new_letter(names)}
    return names


def _definition(statement: tree.Definition | tree.Unknown, names: Names) -> str:
    match statement:
        case tree.Unknown(_, values):
            return f"be some number from {values[0]} to {values[-1]}"
        case tree.Definition(_, tree.Lambda(parameters, body)):
            inner = _with_letters(names, *parameters)
            return f"of ({', '.join(inner[one] for one in parameters)}) mean {words_for(body, inner)}"
    return f"be {words_for(statement.value, names)}"


def words_for(node: Expression, names: Names, level: str = "whole") -> str:
    words, own = _said(node, names)
    return words if LEVELS.index(own) <= LEVELS.index(level) else f"({words})"


def _said(node: Expression, names: Names) -> Said:
    match node:
        case tree.Call(tree.Builtin("all"), [tree.Each(item, loops)]):
            heads, inner = _loops(loops, names, "each")
            return f"for {heads}: {words_for(item, inner)}", "whole"
        case tree.Call(tree.Builtin("any"), [tree.Each(item, loops)]):
            heads, inner = _loops(loops, names, "some")
            return f"for {heads}: {words_for(item, inner)}", "whole"
        case tree.Call(tree.Builtin("len"), [tree.Each(_, [loop]) as each]) if _is_filter(each) and loop.conditions:
            return _counted(loop, names)
        case tree.Call(tree.Builtin("sum"), [tree.Each(test, [loop])]) if _is_a_test(test):
            return _counted(tree.Loop(loop.target, loop.sequence, (*loop.conditions, test)), names)
        case tree.Index(tree.Builtin("rows" | "cols" | "boxes" as houses), tree.Constant(int(place))) if place >= 0:
            return f"{HOUSE_NOUNS[houses]} {place + 1}", "word"
        case tree.Index(sequence, tree.Constant(int(place))) if place > 2:
            return f"item {place + 1} of {words_for(sequence, names, 'noun')}", "noun"
        case tree.Each(tree.Attribute(tree.Variable(name), "value"), [tree.Loop(target, cells, [])]) if name == target:
            return _said(tree.Call(builtin("values"), (cells,)), names)
        case tree.Comparison([left, right], ["=="]) if _is_a_test(left) and _is_a_test(right):
            return f"{words_for(left, names, 'clause')} exactly when {words_for(right, names, 'clause')}", "whole"
    if found := next(fitting_forms(node), None):
        return _filled(*found, names), found[0].level
    return _said_without_form(node, names)


def _is_a_test(node: Expression) -> bool:
    """Say whether it is always true or false. The shade of a missing cell is neither."""
    if isinstance(node, tree.Connective):
        return all(part.type is types.TRUTH for part in node.parts)
    return isinstance(node, tree.Comparison | tree.Prefixed | tree.Call) and node.type is types.TRUTH


def _filled(form: Form, holes: Holes, names: Names) -> str:
    return HOLE.sub(lambda hole: words_for(holes[hole[1]], names, hole[2]), form.english)


def _said_without_form(node: Expression, names: Names) -> Said:
    match node:
        case tree.Constant(value):
            return (str(value) if isinstance(value, Cell | int) else _quoted(value)), "word"
        case tree.Variable(name):
            return names[name], "word"
        case tree.Builtin(name):
            return f"the function {name.upper()}", "word"
        case tree.Selection(query):
            return f"the {_marks(query, plural(MARK_NOUNS[query.selector]))}", "word"
        case tree.Items(items):
            return f"[{', '.join(words_for(item, names, 'clause') for item in items)}]", "word"
        case tree.Attribute(owner, name):
            return f"the property {name.upper()} of {words_for(owner, names, 'noun')}", "noun"
        case tree.Connective(word, parts):
            return f" {word} ".join(words_for(part, names, "clause") for part in parts), "joined"
        case tree.Comparison(operands, signs):
            links = (
                tree.Comparison((left, right), (sign,)) for left, sign, right in zip(operands, signs, operands[1:])
            )
            return _said(tree.Connective("and", tuple(links)), names)
        case tree.Lambda(parameters, body):
            inner = _with_letters(names, *parameters)
            return f"given ({', '.join(inner[one] for one in parameters)}): {words_for(body, inner)}", "whole"
        case tree.Call(function, arguments):
            called = function.name.upper() if isinstance(function, tree.Builtin) else words_for(function, names, "word")
            return f"{called} of ({', '.join(words_for(one, names, 'clause') for one in arguments)})", "noun"
        case tree.Each():
            return _list(node, names)
    raise NotImplementedError(type(node).__name__)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _marks(query: Query, noun: str) -> str:
    looks = {name: value for name in LOOKS if (value := getattr(query, name)) is not None}
    colour = [looks.pop("colour")] if query.colour in COLOUR_NAMES else []
    options = [f"{LOOKS[name]} {_quoted(value) if isinstance(value, str) else value}" for name, value in looks.items()]
    return " ".join([*colour, noun, *options])


def _is_filter(each: tree.Each) -> bool:
    return len(each.loops) == 1 and isinstance(each.item, tree.Variable) and each.item.name == each.loops[0].target


def _list(each: tree.Each, names: Names) -> Said:
    match each:
        case tree.Each(tree.Attribute(tree.Variable(name) as cell, "value" | "digit"), [loop]) if (
            name == loop.target and loop.conditions
        ):
            return _said(tree.Each(each.item, (tree.Loop(name, tree.Each(cell, (loop,))),)), names)
        case tree.Each(_, [loop]) if _is_filter(each) and loop.conditions:
            return f"the {_such_items(loop, names)}", "noun"
    heads, inner = _loops(each.loops, names, "each")
    return f"({words_for(each.item, inner, 'joined')}, for {heads})", "word"


def _counted(loop: tree.Loop, names: Names) -> Said:
    if isinstance(loop.target, str):
        return f"the number of {_such_items(loop, names)}", "noun"
    heads, _ = _loops([loop], names, "each")
    return f"the size of (1, for {heads})", "noun"


def _such_items(loop: tree.Loop, names: Names) -> str:
    inner = _with_letters(names, name := str(loop.target))
    among = words_for(loop.sequence, names, "noun")
    return f"{plural(_noun(loop))} {inner[name]} in {among} ({_where(loop.conditions, inner)})"


def _noun(loop: tree.Loop) -> str:
    kind, *others = types.item_types(loop.sequence.type)
    return ITEM_NOUNS[kind if kind in ITEM_NOUNS and not others else types.OPEN]


def _where(conditions: Sequence[Expression], names: Names) -> str:
    condition = tree.Connective("and", tuple(conditions)) if conditions[1:] else conditions[0]
    return f"where {words_for(condition, names, 'joined')}"


def _loops(loops: Sequence[tree.Loop], names: Names, quantifier: str) -> tuple[str, Names]:
    """Return the words that follow "for", and the names within the loops."""
    heads = []
    for loop in loops:
        head, names = _head(loop, names)
        heads.append(f"{quantifier} {head}" + (f" ({_where(loop.conditions, names)})" if loop.conditions else ""))
    return ", and ".join(heads), names


def _head(loop: tree.Loop, names: Names) -> tuple[str, Names]:
    noun = words = ""
    match loop.sequence:
        case tree.Selection(query):
            words = _marks(query, noun := MARK_NOUNS[query.selector])
        case tree.Builtin(name) if name in HOUSE_NOUNS:
            words = noun = HOUSE_NOUNS[name]
    called = name_for(noun).replace("_", " ")
    if noun and isinstance(loop.target, str) and called not in names.values():
        return words, {**names, f"{loop.target} {len(names)}": names.get(loop.target, ""), loop.target: called}
    inner = _with_letters(names, *_names_in(loop.target))
    # The loop's own names get a mark, since its list still goes by the outer ones.
    target = _as_expression(loop.target)
    both = {**names, **{f"'{name}": inner[name] for name in _names_in(loop.target)}}
    form, holes = next(fitting_forms(tree.Items((target, loop.sequence)), is_loop=True))
    return _filled(form, holes, both).replace("ITEM", _noun(loop), form.english.startswith("ITEM")), inner


def _names_in(target: tree.Target) -> Iterator[str]:
    if isinstance(target, str):
        yield target
    else:
        yield from (name for part in target for name in _names_in(part))


def _as_expression(target: tree.Target) -> Expression:
    if isinstance(target, str):
        return tree.Variable(f"'{target}", types.OPEN)
    return tree.Items(tuple(map(_as_expression, target)))
