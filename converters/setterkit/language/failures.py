"""Check a formula on a filled grid, and say where and with what values it fails."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, Protocol

from setterkit.errors import InputError
from setterkit.grid import BRIDGES, LOOP, SHADING, TRIANGLES, Cell, Cells, Grid
from setterkit.grid.colours import COLOURS
from setterkit.grid.contents import content_words
from setterkit.grid.edges import lines_on, side_of
from setterkit.grid.structures import RoutePlan
from setterkit.language import tree
from setterkit.language.evaluator import MOST_STEPS, Evaluator, Scope
from setterkit.language.notation import text_of
from setterkit.language.plain import Plain
from setterkit.language.structures import need_route
from setterkit.language.surroundings import Surroundings
from setterkit.layers.triangles import CORNER_WORDS
from setterkit.marks.mark import Mark

MOST_SHOWN = 12

Failure = tuple[list[Cell], str]


class Built(Protocol):
    """The structures of a filled grid."""

    grid: Grid

    def group(self, cell: Cell, layer: str = SHADING) -> Cells: ...

    def region(self, cell: Cell) -> Cells: ...

    def loop_neighbours(self, cell: Cell) -> Cells: ...

    def path_number(self, cell: Cell) -> int | None: ...

    def route(self, plan: RoutePlan) -> Cells: ...


class Known(Plain):
    """The contents of a filled grid. It notes what is looked at, so that a failure can name it."""

    def __init__(
        self,
        digit: Callable[[Cell], int],
        value: Callable[[Cell], int],
        shade: Callable[[Cell, str], int],
        built: Built,
    ) -> None:
        self._digit, self._value, self._shade, self._built = digit, value, shade, built
        self.guesses: dict[str, int] = {}
        self.seen: dict[Cell, dict[str, str]] = {}

    def _note(self, cell: Cell, what: str, shown: object) -> None:
        self.seen.setdefault(cell, {})[what] = str(shown)

    def digit(self, cell: Cell) -> int:
        self._note(cell, "number", content_words(content := self._digit(cell)))
        return content

    def value(self, cell: Cell) -> int:
        self._note(cell, "number", value := self._value(cell))
        return value

    def shaded(self, cell: Cell, layer: str) -> bool:
        self._note(cell, "shade", "US"[shade := self._shade(cell, layer)])
        return bool(shade)

    def entry(self, layer: str, place: Cell) -> int:
        found = self._shade(place, layer)
        if layer == COLOURS:
            self._note(place, "colour", self._built.grid.colours[found])
        else:
            self._note(place, "number", CORNER_WORDS[found] or "white" if layer == TRIANGLES else found)
        return found

    def colour_group(self, cell: Cell) -> list[Cell]:
        self.entry(COLOURS, cell)
        return list(self._built.group(cell, COLOURS))

    def group(self, cell: Cell) -> list[Cell]:
        self.shaded(cell, SHADING)
        return list(self._built.group(cell))

    def region(self, cell: Cell) -> list[Cell]:
        return list(self._built.region(cell))

    def on_loop(self, cell: Cell) -> bool:
        return bool(self.loop_neighbours(cell))

    def loop_neighbours(self, cell: Cell) -> list[Cell]:
        others = self._built.loop_neighbours(cell)
        self._note(cell, "loop", "on the loop" if others else "off the loop")
        return list(others)

    def bridges(self, cell: Cell, neighbour: Cell) -> int:
        self.seen.setdefault(cell, {})
        return lines_on(self._shade(cell, BRIDGES), side_of(cell, neighbour))

    def path_number(self, cell: Cell) -> int | None:
        return self._built.path_number(cell)

    def route(self, plan: RoutePlan) -> list[Cell] | Mark:
        need_route(self._built.grid, plan)
        cells = self._built.route(plan)
        return _closed(cells) if plan.is_closed else list(cells)

    def reversed(self, sequence: Any) -> Any:
        return _closed(sequence.cells[::-1]) if _is_loop(sequence) else super().reversed(sequence)

    def unknown(self, name: str, values: range) -> int:
        return self.guesses[name]


def failures(
    statements: Sequence[tree.Statement], known: Known, grid: Grid, surroundings: Surroundings
) -> list[Failure]:
    """Return nothing if the formula holds for some values of its unknowns; else its failures for the best values."""
    ranges = {one.name: one.values for one in statements if isinstance(one, tree.Unknown)}
    evaluator = Evaluator(known, grid, surroundings)
    attempts, work = [], 0
    for values in product(*ranges.values()):
        known.guesses, evaluator.steps = dict(zip(ranges, values)), 0
        found = [one for part in evaluator.requirements(statements) for one in _failures(evaluator, known, *part)]
        if not found:
            return []
        guessed = "".join(f", even with {name} = {value}" for name, value in known.guesses.items())
        attempts.append([(cells, message + guessed) for cells, message in found])
        if (work := work + evaluator.steps) > 5 * MOST_STEPS:
            raise InputError("the formula is too large to check for every value of its unknowns; narrow their ranges")
    return min(attempts, key=len)


def _failures(evaluator: Evaluator, known: Known, node: tree.Expression, scope: Scope) -> Iterator[Failure]:
    known.seen, steps_before = {}, evaluator.steps
    if evaluator.holds(node, scope):
        return
    # Finding the place of the failure repeats that work, which must not take the formula past its limit.
    evaluator.steps = steps_before
    seen = dict(sorted(known.seen.items()))
    match node:
        case tree.Connective("and", parts):
            yield from next(filter(None, (list(_failures(evaluator, known, part, scope)) for part in parts)))
        case tree.Call(tree.Builtin("all"), [tree.Each(item, loops)]):
            for _, inner in evaluator.rounds(loops, scope, known.items):
                yield from _failures(evaluator, known, item, inner)
        case _:
            variables = (one.name for one in tree.walk(node) if isinstance(one, tree.Variable))
            used = dict.fromkeys(name for name in variables if name in scope)
            names = [f"{name} = {_shown(scope[name])}" for name in used if not callable(scope[name])]
            contents = _joined([f"{cell} is {_contents(notes)}" for cell, notes in seen.items()])
            details = "; ".join([*_operands(evaluator, node, scope), *filter(None, [", ".join(names), contents])])
            cells = list(seen) or [cell for name in used for cell in _cells_in(scope[name])]
            yield cells, f"{text_of(node)} is false" + (f": {details}" if details else "")


def _contents(notes: dict[str, str]) -> str:
    return " and ".join(
        filter(None, [notes.get("number", "") + notes.get("shade", ""), notes.get("colour"), notes.get("loop")])
    )


def _operands(evaluator: Evaluator, node: tree.Expression, scope: Scope) -> Iterator[str]:
    match node:
        case tree.Comparison(operands):
            yield "it compares " + " with ".join(_shown(evaluator.evaluate(side, scope)) for side in operands[:2])
        case tree.Call(tree.Builtin("all_different" | "all_equal"), [items]):
            yield f"the items are {_shown(evaluator.evaluate(items, scope))}"


def _cells_in(value: Any) -> list[Cell]:
    items = value.cells if isinstance(value, Mark) else value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, Cell)]


def _joined(parts: list[str]) -> str:
    return ", ".join([*parts[:MOST_SHOWN], "..."] if len(parts) > MOST_SHOWN else parts)


def _closed(cells: Cells) -> Mark:
    """To the operations, a loop that the solver builds is like one that is drawn."""
    return Mark(LOOP, cells, (), paths=((*cells, cells[0]),))


def _is_loop(value: Any) -> bool:
    return isinstance(value, Mark) and value.kind == LOOP


def _shown(value: Any, depth: int = 0) -> str:
    if _is_loop(value):
        return _shown(list(value.cells), depth)
    if isinstance(value, Mark):
        return f"the mark at {value.cells[0]}" + (f" ({value.label})" if value.label else "")
    if isinstance(value, list):
        return "[...]" if depth > 1 else f"[{_joined([_shown(item, depth + 1) for item in value[: MOST_SHOWN + 1]])}]"
    return "nothing" if value is None else str(value)
