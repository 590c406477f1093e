"""Change a puzzle's clues, and keep its picture, its formulas and its rules text in step with them."""

import ast
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from msgspec import structs

from setterkit.drawing import Stamp, centre
from setterkit.formats.common.link_wording import worded_for_link
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad.reader import from_document
from setterkit.formats.sudokupad.writer import to_document
from setterkit.grid import Answer, Cell, Cells, Grid
from setterkit.layers import format_answer, layer_named
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import marks_of, shapes_in_formulas
from setterkit.reading.unexplained import loose_shapes
from setterkit.rules import meaning
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula


class GivenValue(NamedTuple):
    layer: str
    cell: Cell
    value: int


Item = GivenValue | Rule
"""What a setter adds or removes: a given or a clue."""


def givens_of(answer: Answer) -> list[GivenValue]:
    return [GivenValue(layer, cell, value) for layer, values in answer.items() for cell, value in values.items()]


def kind_of(item: Item) -> str:
    return "givens" if isinstance(item, GivenValue) else item.type


def drawn_at(item: Item, grid: Grid) -> Cells:
    if isinstance(item, GivenValue):
        return (item.cell,)
    return (item.at,) if hasattr(item, "at") else item.reach(grid)


def described(item: Item, grid: Grid) -> str:
    if isinstance(item, GivenValue):
        layer = layer_named(grid, item.layer)
        where = f" in {item.layer}" if len(grid.layer_names) > 1 and not layer.holds_numbers else ""
        return f"the given {layer.token(item.value)}{where} at {item.cell}"
    fields = (field for field in ("total", "value", "colour", "direction") if field in item.__struct_fields__)
    shown = (getattr(item, field) for field in fields)
    name = " ".join([item.type, *(str(one) for one in shown if isinstance(one, int | str))])
    return f"{name} at {', '.join(map(str, drawn_at(item, grid)))}"


def edited(puzzle: Puzzle, removed: Iterable[Item] = (), added: Iterable[Item] = ()) -> Puzzle:
    """Erase and draw clues as a setter would. A second drawing of an erased clue goes with it."""
    givens = {layer: dict(values) for layer, values in given_values(puzzle).items()}
    rules = list(puzzle.rules)
    for item in removed:
        if isinstance(item, GivenValue):
            del givens[item.layer][item.cell]
        else:
            rules.remove(item)
    for item in added:
        if isinstance(item, GivenValue):
            givens.setdefault(item.layer, {})[item.cell] = item.value
        else:
            rules.append(item)
    result = structs.replace(
        puzzle, rules=tuple(rules), givens=format_answer(puzzle.grid, givens), extras=_without_id(puzzle.extras)
    )
    orphans = set(map(repr, loose_shapes(result))) - set(map(repr, loose_shapes(puzzle)))
    return structs.replace(result, drawing=tuple(shape for shape in puzzle.drawing if repr(shape) not in orphans))


def _without_id(extras: Mapping[str, Mapping[str, object]]) -> dict[str, dict[str, object]]:
    """SudokuPad keeps a solver's progress under the id, so a changed puzzle needs a new one."""
    kept = {
        app: {key: value for key, value in table.items() if (app, key) != ("sudokupad", "id")}
        for app, table in extras.items()
    }
    return {app: table for app, table in kept.items() if table or not extras[app]}


def drawn_like(clue: Rule, model: Rule, grid: Grid) -> Rule:
    """Give a clue the setter's own look of another, which differs from it only in its place."""
    stamps = [shape for shape in model.look or () if isinstance(shape, Stamp)]
    if not stamps or len(stamps) != len(model.look or ()):
        return structs.replace(clue, look=None)
    (row, col), (old_row, old_col) = (centre(*drawn_at(one, grid)) for one in (clue, model))
    look = (
        structs.replace(one, center=(round(one.center[0] + row - old_row, 6), round(one.center[1] + col - old_col, 6)))
        for one in stamps
    )
    return structs.replace(clue, look=tuple(look))


def seen_by_formulas(puzzle: Puzzle) -> list[str]:
    """Return the marks and givens that formulas select or count. Where these change, so does what a formula says."""
    sources = [rule.source for rule in puzzle.rules if isinstance(rule, Formula)]
    seen = [" ".join(sorted(shape.key() for shape in shapes)) for shapes in shapes_in_formulas(puzzle)]
    if any(source.mentions("givens") for source in sources):
        seen += map(repr, givens_of(given_values(puzzle)))
    # A line can be split at its dots, with no selector that names them.
    if any(isinstance(node, ast.Constant) and node.value == "dot" for one in sources for node in one.nodes()):
        seen += (repr(mark.cells) for mark in marks_of(puzzle) if mark.kind in ("dot", "corner-circle"))
    return sorted(seen)


def read_back(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle that its picture and its rules text state, as they stand."""
    return from_document(to_document(puzzle, Losses()), lambda _: None)


def misreadings(puzzle: Puzzle) -> set[Hashable]:
    """Return where the picture and the rules text, as a solver gets them, say something else than the rules."""
    losses = Losses()
    seen = read_back(worded_for_link(puzzle, read_back, losses))
    extra = meaning(seen.rules, seen.grid) - meaning(puzzle.rules, puzzle.grid)
    return {*losses.essentials, *seen.unread, *(rule for rule in extra if not isinstance(rule, Formula))}
