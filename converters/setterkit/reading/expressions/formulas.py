"""The formula that a condition gives on one drawing."""

from collections.abc import Collection, Sequence

from setterkit.drawing import AnyShape
from setterkit.grid import Cell, Grid
from setterkit.language import tree
from setterkit.language.tree import Expression
from setterkit.marks.mark import Mark
from setterkit.reading.claim import UnfitError
from setterkit.reading.expressions.composed import clue_variable
from setterkit.reading.expressions.fitting import Fitting
from setterkit.reading.expressions.misuse import is_ring, refuse_direction
from setterkit.reading.expressions.selections import selection_of, selector_for, written_out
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
    if not grid.shading and not attributes.isdisjoint(("shaded", "group")):
        raise UnfitError("it speaks of shaded cells, but the text does not ask for any shading")
    refuse_direction(holds.condition, {clue_variable(place): marks for place, marks in enumerate(bound)})
    selectors = [selector for marks in bound if (selector := selector_for(marks[0].kind))]
    selectable = selectable_marks(shapes, grid, also=selectors)
    selections: dict[Expression, Expression] = {
        clue_variable(place): selection_of(marks, selectable, explained) or _cells_of(marks)
        for place, marks in enumerate(bound)
    }
    if (text := Fitting(grid, selectable, givens).formula(holds.condition, selections)) is None:
        return []
    return [Formula(text, is_read=True)]


def _cells_of(marks: Sequence[Mark]) -> Expression:
    """Marks that no selector picks can stand as lists of their cells, if they have no more to them."""
    if any(mark.is_branched or is_ring(mark) or mark.bulb or mark.label for mark in marks):
        raise UnfitError("a formula cannot tell these marks from the others")
    return tree.Items(tuple(written_out(mark.paths[0] if mark.paths else mark.cells) for mark in marks))
