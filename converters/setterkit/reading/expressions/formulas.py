"""The formula that a condition gives on one drawing."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs

from setterkit.drawing import AnyShape
from setterkit.drawing.colours import colour_names, is_blank
from setterkit.grid import Cell, Grid
from setterkit.language import tree
from setterkit.language.rewriting import rewritten, substituted
from setterkit.language.tree import Expression
from setterkit.language.types import MARK
from setterkit.marks.mark import Mark
from setterkit.reading.claim import UnfitError
from setterkit.reading.expressions.composed import clue_variable
from setterkit.reading.expressions.fitting import Fitting
from setterkit.reading.expressions.misuse import is_ring, refuse_direction
from setterkit.reading.expressions.selections import selection_of, selectors_for, written_out
from setterkit.reading.expressions.templates import filled
from setterkit.reading.formula_marks import selectable_marks
from setterkit.reading.sayings.conditions import Holds
from setterkit.rules.formula import Formula


def formulas_of(
    holds: Holds,
    bound: Sequence[Sequence[Mark]],
    shapes: Sequence[AnyShape],
    explained: Collection[int],
    grid: Grid,
    givens: Sequence[Cell],
) -> list[Formula]:
    """`bound` has the marks of each clue that the condition speaks of."""
    attributes = {part.name for part in tree.walk(holds.condition) if isinstance(part, tree.Attribute)}
    bound = [[_as_line(mark, grid) if mark.kind == "diagonal" else mark for mark in marks] for marks in bound]
    refuse_direction(holds.condition, {clue_variable(place): marks for place, marks in enumerate(bound)})
    if "colour" in attributes and any(map(_differ_only_in_rim, bound)):
        raise UnfitError("the clues differ in the colour of their rims, which a formula cannot compare")
    selectors = [selector for marks in bound for selector in selectors_for(marks[0].kind)]
    selectable = selectable_marks(shapes, grid, also=selectors)
    condition = holds.condition
    if not grid.shading and not attributes.isdisjoint(("shaded", "group")):
        if "group" in attributes or len({mark.colour for mark in selectable if mark.kind == "cell"}) != 1:
            raise UnfitError("it speaks of shaded cells, but the text does not ask for any shading")
        condition = rewritten(condition, _shaded_as_drawn)
    selections: dict[Expression, Expression] = {
        clue_variable(place): selection_of(marks, selectable, explained) or _cells_of(marks)
        for place, marks in enumerate(bound)
    }
    for name, marks in zip(selections, bound):
        if isinstance(selections[name], tree.Items) and all(len(mark.cells) == 1 for mark in marks):
            condition = rewritten(condition, partial(_cell_by_index, name))
    if (text := Fitting(grid, selectable, givens).formula(condition, selections)) is None:
        return []
    return [Formula(text, is_read=True)]


def _differ_only_in_rim(marks: Sequence[Mark]) -> bool:
    return len({colour_names(mark.outline)[:1] for mark in marks if mark.outline and is_blank(mark.colour)}) > 1


def _as_line(diagonal: Mark, grid: Grid) -> Mark:
    rows = range(1, grid.rows + 1) if diagonal.direction[0] > 0 else range(grid.rows, 0, -1)
    cells = tuple(Cell(row, col) for col, row in enumerate(rows, 1))
    return structs.replace(diagonal, kind="line", cells=cells, paths=(cells,))


def _shaded_as_drawn(part: Expression) -> Expression:
    """Where the solver shades nothing, the shaded cells are those that are coloured in."""
    match part:
        case tree.Attribute(cell, "shaded"):
            return filled("cell in [fill.cell for fill in coloured_cells()]", cell=cell)
    return part


def _cell_by_index(marks: Expression, part: Expression) -> Expression:
    """A mark that stands as the list of its one cell has no `.cell`."""
    for loop in part.loops if isinstance(part, tree.Each) else ():
        if loop.sequence == marks:
            mark = tree.Variable(str(loop.target), MARK)
            part = substituted(part, {tree.Attribute(mark, "cell"): filled("mark[0]", mark=mark)})
    return part


def _cells_of(marks: Sequence[Mark]) -> Expression:
    """Marks that no selector picks can stand as lists of their cells, if they have no more to them."""
    if any(mark.is_branched or is_ring(mark) or mark.bulb or mark.label for mark in marks):
        raise UnfitError("a formula cannot tell these marks from the others")
    if any(mark.kind == "region" and len(mark.cells) == 1 for mark in marks):
        raise UnfitError("the coloured cells may be one region or several")
    lists = dict.fromkeys(mark.paths[0] if mark.paths else mark.cells for mark in marks)
    return tree.Items(tuple(map(written_out, lists)))
