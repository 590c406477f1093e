"""Read formula text, and refuse all that is not in the language.

A puzzle opens if its formulas pass this stage. Their types are checked when they are used, so that a saved puzzle with
a mistake in a formula can still be opened and mended.
"""

import ast
import re
import textwrap
import warnings
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from setterkit.errors import InputError, quoted, suggestion
from setterkit.grid import SHADING
from setterkit.language.free_names import free_names, with_own_names
from setterkit.language.library import ATTRIBUTES
from setterkit.language.mistakes import Place
from setterkit.language.pieces import ATTRIBUTES_OF_LISTS
from setterkit.language.plain import LARGEST_NUMBER
from setterkit.marks.selectors import BASIC_SELECTORS, SELECTORS, Query, query_of

MAX_LENGTH = 10_000
MAX_DEPTH = 60

CELL_NAME = re.compile(r"r[0-9]+c[0-9]+|R[0-9]+C[0-9]+")
SIGNS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.In: "in", ast.NotIn: "not in"},
}

_ALLOWED = (
    *(ast.Expr, ast.Assign, ast.FunctionDef, ast.Return, ast.Lambda, ast.arguments, ast.arg),
    *(ast.Constant, ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.Slice, ast.Tuple, ast.List, ast.Set),
    *(ast.GeneratorExp, ast.ListComp, ast.comprehension, ast.IfExp, ast.Load, ast.Store),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd, ast.BinOp, ast.Compare, *SIGNS),
)
_ADVICE = {
    ast.Div: "use // to divide",
    ast.BitAnd: 'use "and"',
    ast.BitOr: 'use "or"',
    ast.keyword: "give arguments in order",
}


class Source(NamedTuple):
    lines: list[str]
    statements: tuple[ast.stmt, ...]

    def nodes(self) -> Iterator[ast.AST]:
        return (node for statement in self.statements for node in ast.walk(statement))

    def place(self, node: ast.AST) -> Place:
        line, start = getattr(node, "lineno", 1), getattr(node, "col_offset", 0)
        if isinstance(node, ast.Attribute) and node.end_lineno and node.end_col_offset:
            line, start = node.end_lineno, node.end_col_offset - len(node.attr)
        text = self.lines[line - 1]
        return Place(text, len(text.encode()[:start].decode(errors="ignore")))

    def error(self, node: ast.AST, message: object) -> InputError:
        return self.place(node).error(message)

    def unknowns(self) -> dict[str, range]:
        found: dict[str, range] = {}
        for statement in self.statements:
            if (values := unknown_of(statement)) is not None:
                name = defined_name(statement) or ""
                if not values or name in found:
                    raise self.error(statement, "an unknown needs a name of its own, and its lowest and highest value")
                found[name] = values
        return found

    def defines(self, name: str) -> bool:
        return any(defined_name(statement) == name for statement in self.statements)

    def mentions(self, name: str) -> bool:
        return any(isinstance(node, ast.Name) and node.id == name for node in self.nodes())

    @property
    def uses_shading(self) -> bool:
        return self.reads_shades or not self.attributes.isdisjoint({"group", "seen"})

    @property
    def reads_shades(self) -> bool:
        """Whether it asks which shade a cell has. A group, or what a cell sees, is the same whichever that is."""
        by_text = any(isinstance(node, ast.Constant) and node.value in ("shade", SHADING) for node in self.nodes())
        return by_text or self.mentions("yin_yang") or "shaded" in self.attributes

    @property
    def reads_colours(self) -> bool:
        """Whether it may ask which colour a cell has. A colour's group is the same whichever that is."""
        return "colour" in self.attributes or any(
            isinstance(node, ast.Name) and node.id == "yin_yang_yong" for node in self.nodes()
        )

    @property
    def attributes(self) -> set[str]:
        """Those that it names, and those that a list such as `regions` reads."""
        found, own = {node.attr for node in self.nodes() if isinstance(node, ast.Attribute)}, set[str]()
        for statement in self.statements:
            found.update(*(ATTRIBUTES_OF_LISTS.get(name, ()) for name in free_names(statement, own)))
            own.add(defined_name(statement) or "")
        return found

    def may_mark(self, layer: str) -> bool:
        """Say whether `.marked` or `hidden_cells` may read this layer: any, unless it is given a plain name."""
        uses = sum(isinstance(node, ast.Attribute) and node.attr == "marked" for node in self.nodes())
        uses += sum(isinstance(node, ast.Name) and node.id == "hidden_cells" for node in self.nodes())
        for node in self.nodes():
            match node:
                case ast.Call(
                    func=ast.Attribute(attr="marked") | ast.Name(id="hidden_cells"), args=[ast.Constant(value=name)]
                ) if name != layer:
                    uses -= 1
        return uses > 0

    def selections(self) -> Iterator[tuple[ast.Call, Query]]:
        """Yield each call that picks drawn marks, with what it asks for."""
        defined: set[str] = set()
        for statement in self.statements:
            for name, call in _selector_calls(statement, defined):
                try:
                    yield call, query_of(name, call)
                except InputError as error:
                    raise self.error(call, error) from None
            defined.add(defined_name(statement) or "")


def _selector_calls(node: ast.AST, own: set[str]) -> Iterator[tuple[str, ast.Call]]:
    """Leave out the calls of a formula's `own` functions, which may be named like any but the basic selectors."""
    for part, given in with_own_names(node, own):
        match part:
            case ast.Call(func=ast.Name(id=name)) if name in BASIC_SELECTORS or (
                name in SELECTORS and name not in given
            ):
                yield name, part


def unknown_of(statement: ast.stmt) -> range | None:
    """Return the values of a statement such as `total = unknown(3, 18)`."""
    match statement:
        case ast.Assign(value=ast.Call(func=ast.Name(id="unknown"), args=[low, high])):
            with suppress(ValueError, TypeError):
                return range(ast.literal_eval(low), ast.literal_eval(high) + 1)
    return None


def defined_name(statement: ast.stmt) -> str | None:
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
        return statement.targets[0].id
    return statement.name if isinstance(statement, ast.FunctionDef) else None


@lru_cache(maxsize=128)
def parse(formula: str) -> Source:
    if len(formula) > MAX_LENGTH:
        raise InputError(f"the formula has {len(formula):,} characters, and the limit is {MAX_LENGTH:,}")
    text = textwrap.dedent("\n".join(formula.expandtabs(4).splitlines())).strip()
    lines = text.split("\n")
    try:
        with warnings.catch_warnings(action="ignore"):
            source = Source(lines, tuple(ast.parse(text).body))
    except SyntaxError as error:
        line = lines[min(error.lineno or 1, len(lines)) - 1]
        raise Place(line, max((error.offset or 1) - 1, 0)).error(f"the formula cannot be read: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise InputError("the formula cannot be read: it is nested too deeply, or is not text") from None
    for statement in source.statements:
        _refuse_foreign(source, statement, statement, 0)
    values = [statement for statement in source.statements if defined_name(statement) == "value"]
    if len(values) > 1:
        raise source.error(values[1], "the value of a cell is defined twice")
    if not values and not any(isinstance(statement, ast.Expr) for statement in source.statements):
        raise InputError('the formula states nothing; a comparison is written "==", not "="')
    return source


def _refuse_foreign(source: Source, node: ast.AST, placed: ast.AST, depth: int) -> None:
    if isinstance(node, ast.Set) and not isinstance(placed, ast.Compare):
        raise source.error(node, 'a set can only follow "in"; use a list, or all_different(...)')
    placed = node if hasattr(node, "lineno") else placed
    if problem := "the formula is nested too deeply" if depth > MAX_DEPTH else _problem(node, depth):
        raise source.error(placed, problem)
    is_selection = isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in SELECTORS
    for child in ast.iter_child_nodes(node):
        part = child.value if is_selection and isinstance(child, ast.keyword) else child
        _refuse_foreign(source, part, placed, depth + 1)


def _problem(node: ast.AST, depth: int) -> str | None:
    if not isinstance(node, _ALLOWED):
        return "; ".join(filter(None, ["this is not part of the formula language", _ADVICE.get(type(node))]))
    match node:
        case ast.Attribute(attr=name) if name not in ATTRIBUTES:
            return f"cells and marks have no {quoted(name)}{suggestion(name, ATTRIBUTES)}"
        case ast.Constant(value=value) if not isinstance(value, int | str):
            return "only whole numbers and text can be used"
        case ast.Constant(value=int(value)) if value > LARGEST_NUMBER:
            return "this number is too large"
        case ast.comprehension(is_async=1):
            return "this is not part of the formula language"
        case ast.Assign(targets=targets) if len(targets) > 1 or not isinstance(targets[0], ast.Name):
            return 'a definition has one name on the left; a comparison is written "=="'
        case ast.FunctionDef() if len(node.body) > 1 or not isinstance(node.body[0], ast.Return) or node.decorator_list:
            return 'a function is one line: "def name(x): return ..."'
        case ast.Return(value=value) if depth != 1 or value is None:
            return '"return" belongs in a function, with a value'
        case ast.arguments() if node.defaults or node.vararg or node.kwarg or node.kwonlyargs or node.posonlyargs:
            return "a function takes plain named arguments"
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            return "only a name can stand here"
    return None


def refuse_unknown_names(source: Source, is_known: Collection[str]) -> None:
    """Raise an error at the first name that is neither built in, nor a cell, nor defined before its use."""
    known = set(is_known)
    for statement in source.statements:
        local = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        for node in ast.walk(statement):
            if isinstance(node, ast.comprehension):
                local |= {name.id for name in ast.walk(node.target) if isinstance(name, ast.Name)}
        for node in ast.walk(statement):
            if (
                isinstance(node, ast.Name)
                and isinstance(node.ctx, ast.Load)
                and node.id not in local
                and node.id not in known
            ):
                is_cell = node.id[:1] in "rR" and node.id[1:2].isdigit()
                problem = f"{node.id} is not on the grid" if is_cell else f"{quoted(node.id)} is not defined"
                raise source.error(node, problem + ("" if is_cell else suggestion(node.id, known | local)))
        known.add(defined_name(statement) or "")


def refuse_idle_redefinitions(source: Source, builtins: Collection[str]) -> None:
    """A name that is given a new meaning and never used again is a slip that would lose a rule: "total = 10"."""
    names = [defined_name(statement) for statement in source.statements]
    used_later = {"value"}
    for place, statement in reversed(list(enumerate(source.statements))):
        name = names[place]
        if name and name not in used_later and (name in builtins or name in names[:place]):
            raise source.error(
                statement, f'{quoted(name)} is defined anew, and then never used; a comparison is written "=="'
            )
        used_later |= {
            node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        }
