"""An expression as formula text, which reads back to the same tree."""

from collections.abc import Iterable

from setterkit.grid import Cell
from setterkit.language import tree

_LAMBDA, _CHOICE, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(11)
"""How tightly each form binds, as in Python."""

_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "//": _PRODUCT, "%": _PRODUCT, "**": _POWER, "or": _OR, "and": _AND}


def formula_text(statements: Iterable[tree.Statement]) -> str:
    return "\n".join(map(_line, statements))


def _line(statement: tree.Statement) -> str:
    match statement:
        case tree.Unknown(name, values):
            return f"{name} = unknown({values[0]}, {values[-1]})"
        case tree.Definition("", declaration):
            return text_of(declaration)
        case tree.Definition(name, tree.Lambda(parameters, body)):
            return f"def {name}({', '.join(parameters)}): return {text_of(body)}"
        case tree.Definition(name, value):
            return f"{name} = {text_of(value)}"
    return text_of(statement.condition)


def text_of(expression: tree.Expression, at_least: int = _LAMBDA) -> str:
    """Return the text, in brackets if it binds less tightly than its surroundings need."""
    text, binding = _written(expression)
    return text if binding >= at_least else f"({text})"


def _written(expression: tree.Expression) -> tuple[str, int]:
    match expression:
        case tree.Constant(value):
            text = str(value) if isinstance(value, Cell) else repr(value)
            return text, _SIGN if text.startswith("-") else _ATOM
        case tree.Variable(name) | tree.Builtin(name):
            return name, _ATOM
        case tree.Selection(query):
            return str(query), _ATOM
        case tree.Attribute(owner, name):
            return f"{text_of(owner, _ATOM)}.{name}", _ATOM
        case tree.Arithmetic(left, "**", right):
            return f"{text_of(left, _ATOM)} ** {text_of(right, _SIGN)}", _POWER
        case tree.Arithmetic(left, sign, right):
            return f"{text_of(left, _BINDING[sign])} {sign} {text_of(right, _BINDING[sign] + 1)}", _BINDING[sign]
        case tree.Prefixed("not", operand):
            return f"not {text_of(operand, _NOT)}", _NOT
        case tree.Prefixed(sign, operand):
            return sign + text_of(operand, _SIGN), _SIGN
        case tree.Comparison(operands, signs):
            first, *others = (text_of(operand, _SUM) for operand in operands)
            return first + "".join(f" {sign} {other}" for sign, other in zip(signs, others)), _COMPARISON
        case tree.Connective(word, parts):
            return f" {word} ".join(text_of(part, _BINDING[word] + 1) for part in parts), _BINDING[word]
        case tree.Choice(condition, then, otherwise):
            return f"{text_of(then, _OR)} if {text_of(condition, _OR)} else {text_of(otherwise, _CHOICE)}", _CHOICE
        case tree.Items([item], "()"):
            return f"({text_of(item)},)", _ATOM
        case tree.Items(items, brackets):
            return brackets[0] + ", ".join(map(text_of, items)) + brackets[1], _ATOM
        case tree.Each():
            return f"[{_rounds(expression)}]", _ATOM
        case tree.Index(sequence, position):
            return f"{text_of(sequence, _ATOM)}[{text_of(position)}]", _ATOM
        case tree.Slice(sequence, start, stop):
            bounds = ":".join(text_of(bound, _CHOICE) if bound else "" for bound in (start, stop))
            return f"{text_of(sequence, _ATOM)}[{bounds}]", _ATOM
        case tree.Lambda(parameters, body):
            return f"{' '.join(['lambda', ', '.join(parameters)]).strip()}: {text_of(body)}", _LAMBDA
        case tree.Call(function, [tree.Each() as each]):
            return f"{text_of(function, _ATOM)}({_rounds(each)})", _ATOM
        case tree.Call(function, arguments):
            return f"{text_of(function, _ATOM)}({', '.join(map(text_of, arguments))})", _ATOM
    raise NotImplementedError(type(expression).__name__)


def _rounds(each: tree.Each) -> str:
    words = [text_of(each.item)]
    for loop in each.loops:
        words.append(f"for {_names(loop.target, is_outermost=True)} in {text_of(loop.sequence, _OR)}")
        words += [f"if {text_of(condition, _OR)}" for condition in loop.conditions]
    return " ".join(words)


def _names(target: tree.Target, *, is_outermost: bool = False) -> str:
    if isinstance(target, str):
        return target
    names = ", ".join(map(_names, target))
    return names if is_outermost and len(target) > 1 else f"[{names}]"
