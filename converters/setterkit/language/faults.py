"""Check a formula on a filled grid, and say where and with what values it fails."""

import ast
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from setterkit.errors import InputError
from setterkit.grid import Cell, Grid
from setterkit.language.evaluator import MOST_STEPS, Evaluator, Scope, unknowns
from setterkit.language.marks import DrawnMark, Surroundings
from setterkit.language.plain import Plain
from setterkit.language.syntax import Program

MOST_SHOWN = 12

Failure = tuple[list[Cell], str]


class Known(Plain):
    """The contents of a filled grid. It notes what is looked at, so that a failure can name it."""

    def __init__(
        self, digit: Callable[[Cell], int], value: Callable[[Cell], int], shade: Callable[[Cell, str], int]
    ) -> None:
        self._digit, self._value, self._shade = digit, value, shade
        self.guesses: dict[str, int] = {}
        self.seen: dict[Cell, dict[str, str]] = {}

    def _note(self, cell: Cell, what: str, shown: object) -> None:
        self.seen.setdefault(cell, {})[what] = str(shown)

    def digit(self, cell: Cell) -> int:
        self._note(cell, "number", digit := self._digit(cell))
        return digit

    def value(self, cell: Cell) -> int:
        self._note(cell, "number", value := self._value(cell))
        return value

    def shaded(self, cell: Cell, layer: str) -> bool:
        self._note(cell, "shade", "US"[shade := self._shade(cell, layer)])
        return bool(shade)

    def unknown(self, name: str, values: range) -> int:
        return self.guesses[name]


def failures(program: Program, known: Known, grid: Grid, surroundings: Surroundings) -> list[Failure]:
    """Return nothing if the formula holds for some values of its unknowns; else its failures for the best values."""
    ranges = unknowns(program)
    evaluator = Evaluator(program, known, grid, surroundings)
    attempts, work = [], 0
    for values in product(*ranges.values()):
        known.guesses, evaluator.steps = dict(zip(ranges, values)), 0
        found = [one for node, scope in evaluator.requirements() for one in _failures(evaluator, known, node, scope)]
        if not found:
            return []
        guessed = "".join(f", even with {name} = {value}" for name, value in known.guesses.items())
        attempts.append([(cells, message + guessed) for cells, message in found])
        if (work := work + evaluator.steps) > 5 * MOST_STEPS:
            raise InputError("the formula is too large to check for every value of its unknowns; narrow their ranges")
    return min(attempts, key=len)


def _failures(evaluator: Evaluator, known: Known, node: ast.expr, scope: Scope) -> Iterator[Failure]:
    known.seen = {}
    if evaluator.holds(node, scope):
        return
    seen = dict(sorted(known.seen.items()))
    match node:
        case ast.BoolOp(op=ast.And(), values=parts):
            yield from next(filter(None, (list(_failures(evaluator, known, part, scope)) for part in parts)))
        case ast.Call(func=ast.Name(id="all"), args=[ast.GeneratorExp() | ast.ListComp() as loop]) if (
            "all" not in scope
        ):
            for _, inner in evaluator.bindings(loop.generators, scope):
                yield from _failures(evaluator, known, loop.elt, inner)
        case _:
            used = dict.fromkeys(name.id for name in ast.walk(node) if isinstance(name, ast.Name) and name.id in scope)
            names = [f"{name} = {_shown(scope[name])}" for name in used if not callable(scope[name])]
            contents = _joined(
                [f"{cell} is {notes.get('number', '')}{notes.get('shade', '')}" for cell, notes in seen.items()]
            )
            details = [*_operands(evaluator, node, scope), *filter(None, [", ".join(names), contents])]
            cells = list(seen) or [cell for name in used for cell in _cells_in(scope[name])]
            yield cells, f"{ast.unparse(node)} is false" + f": {'; '.join(details)}" * bool(details)


def _operands(evaluator: Evaluator, node: ast.expr, scope: Scope) -> Iterator[str]:
    match node:
        case ast.Compare(left=left, comparators=others):
            yield "it compares " + " with ".join(
                _shown(evaluator.evaluate(side, scope)) for side in (left, *others[:1])
            )
        case ast.Call(func=ast.Name(id="all_different" | "all_equal"), args=[items]):
            yield f"the items are {_shown(evaluator.evaluate(items, scope))}"


def _cells_in(value: Any) -> list[Cell]:
    items = value.cells if isinstance(value, DrawnMark) else value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, Cell)]


def _joined(parts: list[str]) -> str:
    return ", ".join(parts[:MOST_SHOWN] + ["..."] * (len(parts) > MOST_SHOWN))


def _shown(value: Any, depth: int = 0) -> str:
    if isinstance(value, DrawnMark):
        return f"the mark at {value.cells[0]}" + f" ({value.text})" * bool(value.text)
    if isinstance(value, list):
        return "[...]" if depth > 1 else f"[{_joined([_shown(item, depth + 1) for item in value[: MOST_SHOWN + 1]])}]"
    return "nothing" if value is None else str(value)
