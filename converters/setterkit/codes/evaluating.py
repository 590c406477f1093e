"""Work out a code's expression, be it typed as a formula or built from words."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

from setterkit.grid import Answer, Cell, Grid
from setterkit.language import tree
from setterkit.language.code_formulas import CodeEvaluator
from setterkit.language.plain import Plain
from setterkit.language.surroundings import Surroundings
from setterkit.layers import CellLayer, names_of
from setterkit.reading.expressions.loose_ends import Presumed
from setterkit.rules.filled import BlankCellError


class _Presuming(CodeEvaluator):
    refusal: type[Exception]

    def evaluate(self, node: tree.Expression, scope: dict[str, Any]) -> Any:
        if not isinstance(node, Presumed):
            return super().evaluate(node, scope)
        if not self.holds(node.condition, scope):
            # A complaint with gaps is about a list, whose items fill them.
            raise self.refusal(
                node.complaint.format(*self.evaluate(node.value, scope) if "{" in node.complaint else ())
            )
        return self.evaluate(node.value, scope)


def value_on(expression: tree.Expression, operations: Plain, grid: Grid, refusal: type[Exception]) -> Any:
    """Raises the `refusal`, with the phrase's own complaint, if what a phrase presumes does not hold."""
    evaluator = _Presuming(operations, grid, Surroundings())
    evaluator.refusal = refusal
    return evaluator.evaluate(expression, {})


def entries_read(work: Callable[[Answer], object], answer: Answer, grid: Grid) -> Answer | None:
    """Return the entries of the answer that the work depends on, or None if it lacks one."""
    watched = {layer: _Watched(values) for layer, values in answer.items()}
    try:
        work(cast(Answer, watched))
    except BlankCellError:
        return None
    # Only in a layer of cells does an entry mean the same without the others.
    by_cell = names_of(grid, CellLayer)
    return {layer: one.read if layer in by_cell else answer[layer] for layer, one in watched.items() if one.read}


class _Watched(Mapping[Cell, int]):
    """A layer's values, which notes those that are read."""

    def __init__(self, values: Mapping[Cell, int]) -> None:
        self._values = values
        self.read: dict[Cell, int] = {}

    def __getitem__(self, cell: Cell) -> int:
        self.read[cell] = self._values[cell]
        return self.read[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
