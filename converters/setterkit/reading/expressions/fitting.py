"""Fit a sentence's condition to the drawing, and give the formula, or the reason why the two do not go together."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from setterkit.errors import InputError
from setterkit.grid import Cell, Grid
from setterkit.language import tree
from setterkit.language.building import statements_of
from setterkit.language.evaluator import Evaluator
from setterkit.language.mistakes import MistakeError
from setterkit.language.notation import text_of
from setterkit.language.plain import Plain
from setterkit.language.rewriting import rewritten, substituted, with_parts_changed
from setterkit.language.surroundings import Surroundings
from setterkit.language.tree import Expression
from setterkit.language.types import MARK
from setterkit.marks.mark import Mark
from setterkit.reading.claim import UnfitError
from setterkit.reading.expressions.misuse import refuse_misuse
from setterkit.reading.expressions.normal_form import with_plain_names
from setterkit.reading.expressions.presumptions import presumptions, without_presumptions
from setterkit.reading.expressions.templates import filled


class _AnyGrid(Plain):
    """Stands in for a solution. It notes whether anything asks for one."""

    def __init__(self, grid: Grid) -> None:
        self._digits = grid.digit_range
        self.is_asked = False

    def digit(self, cell: Cell) -> int:
        self.is_asked = True
        return self._digits[(3 * cell.row + cell.col) % len(self._digits)]

    value = digit

    def shaded(self, cell: Cell, layer: str) -> bool:
        self.is_asked = True
        return (cell.row + cell.col) % 3 > 0


class _HighestGrid(_AnyGrid):
    """Gives the largest product that any solution could."""

    def digit(self, cell: Cell) -> int:
        return self._digits[-1]

    value = digit


class Fitting:
    def __init__(self, grid: Grid, selectable: Sequence[Mark], givens: Sequence[Cell]) -> None:
        self._grid, self._surroundings = grid, Surroundings(tuple(selectable), tuple(sorted(givens)))

    def formula(self, condition: Expression, selections: Mapping[Expression, Expression]) -> str | None:
        """Return None for a condition on the drawing alone that the drawing meets."""
        try:
            condition = substituted(condition, selections)
            for requirement, complaint in presumptions(condition):
                if self._value(requirement) is not True:
                    raise UnfitError(complaint)
            condition = self._with_labels_fitted(without_presumptions(condition))
            refuse_misuse(condition, self._marks)
            if (is_met := self._value(condition)) is not None:
                if is_met:
                    return None
                raise UnfitError("the drawing is not as it says")
            if any(isinstance(part, tree.Builtin) and part.name == "product" for part in tree.walk(condition)):
                self._value(condition, _HighestGrid)
            statements_of(text := text_of(with_plain_names(condition, {})))
        except (MistakeError, InputError) as mistake:
            raise UnfitError(str(mistake).splitlines()[0]) from None
        return text

    def _value(self, expression: Expression, stand_in: type[_AnyGrid] = _AnyGrid) -> Any:
        """Return the value, or None if it depends on the solution. A mistake shows either way."""
        operations = stand_in(self._grid)
        with suppress(NotImplementedError):  # it asks for a structure
            value = Evaluator(operations, self._grid, self._surroundings).evaluate(expression, {})
            return None if operations.is_asked else value
        return None

    def _marks(self, sequence: Expression) -> list[Mark]:
        """Return all the marks that a list may hold."""
        selections = dict.fromkeys(part for part in tree.walk(sequence) if isinstance(part, tree.Selection))
        is_closed = not any(isinstance(part, tree.Variable) for part in _free(sequence))
        exact = self._value(sequence) if is_closed else None
        found = exact if exact is not None else [mark for one in selections for mark in self._value(one)]
        return [mark for mark in found if isinstance(mark, Mark)]

    def _with_labels_fitted(self, node: Expression) -> Expression:
        """A cage with no label has no clue, and one such as "<12" stands for each number that fits it."""
        node = with_parts_changed(node, self._with_labels_fitted)
        if not isinstance(node, tree.Each):
            return node
        for place, loop in enumerate(node.loops):
            mark = tree.Variable(str(loop.target), MARK)
            label = tree.Attribute(mark, "number")
            if label not in tree.walk(node):
                continue
            marks = self._marks(loop.sequence)
            if blank := [one for one in marks if not one.label]:
                if blank[0].kind != "cage" or len(blank) == len(marks):
                    raise UnfitError(f"the clue at {blank[0].cells[0]} shows nothing, not a number")
                loop = replace(loop, conditions=(filled('mark.text != ""', mark=mark), *loop.conditions))
                node = replace(node, loops=(*node.loops[:place], loop, *node.loops[place + 1 :]))
            if odd := next((one for one in marks if one.label and one.number is None), None):
                node = _with_label_as_pattern(node, label)
                if label in tree.walk(node):
                    raise UnfitError(f'the clue at {odd.cells[0]} shows "{odd.label}", not a number')
        return node


def _free(expression: Expression) -> Iterator[tree.Variable]:
    parts = list(tree.walk(expression))
    given = {loop.target for part in parts if isinstance(part, tree.Each) for loop in part.loops}
    return (part for part in parts if isinstance(part, tree.Variable) and part.name not in given)


def _with_label_as_pattern(node: tree.Each, label: tree.Attribute) -> tree.Each:
    def fitted(part: Expression) -> Expression:
        match part:
            case tree.Comparison([amount, other], ["=="]) if other == label:
                return filled("fits_label(amount, mark)", amount=amount, mark=label.owner)
        return part

    changed = rewritten(node, fitted)
    assert isinstance(changed, tree.Each)
    return changed
