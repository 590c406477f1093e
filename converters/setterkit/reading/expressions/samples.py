"""Try a condition on a made-up clue, which lies along a grid of one row."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from setterkit.errors import InputError
from setterkit.grid import Cell, Grid
from setterkit.language import tree
from setterkit.language.evaluator import Evaluator
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Plain
from setterkit.language.surroundings import Surroundings
from setterkit.language.tree import Expression
from setterkit.marks.mark import Mark
from setterkit.reading.expressions.presumptions import presumptions, without_presumptions
from setterkit.reading.sayings.conditions import Holds, clue_name

_OF_THE_CLUE = frozenset(("digit", "value", "number", "text", "cell", "cells", "bulb", "closed"))
_OF_THE_GRID = frozenset(("digit", "value", "neighbours", "touching"))
_NEED_PLACES = frozenset(
    ("cols", "boxes", "blocks", "cell", "givens", "segments", "region_sum", "connected", "has_shape", "same_shape")
)
_WHOLE_GRID = frozenset(("cells", "rows", "neighbours"))


class _Row(Plain):
    def __init__(self, digits: Mapping[Cell, int]) -> None:
        self._digits = digits

    def digit(self, cell: Cell) -> int:
        return self._digits[cell]

    value = digit


def allows(holds: Holds, marks: Sequence[Mark], grid: Grid, digits: Sequence[int], label: int | None) -> bool | None:
    """Say whether a clue like these marks could hold the digits, or return None where digits alone do not tell.

    An arrow's circle comes first. With no label, it is enough that one of the drawn labels allows them.
    """
    if holds.shape == "spot" and len(digits) > 1:
        each = [allows(holds, marks, grid, [digit], label) for digit in digits]
        return each[0] if len(set(each)) == 1 else None
    row = Grid(1, len(digits), grid.digits)
    held = dict(zip(row.cells, digits))
    if not marks:
        return _holds_on(holds, None, row, held)
    bulb, cells = (row.cells[:1], row.cells[1:]) if marks[0].kind == "arrow" else ((), row.cells)
    if holds.shape in ("spot", "edge", "corner") and all(len(mark.cells) != len(cells) for mark in marks):
        return None
    paths = (cells,) if marks[0].paths else ()
    labels = {mark.label for mark in marks if mark.label} if holds.reads_label else {""}
    outcomes = [
        _holds_on(holds, Mark(marks[0].kind, cells, (), label=text, paths=paths, bulb=bulb), row, held)
        for text in (labels if label is None else [str(label)])
    ]
    return None if None in outcomes else any(outcomes)


def _holds_on(holds: Holds, mark: Mark | None, row: Grid, digits: Mapping[Cell, int]) -> bool | None:
    if holds.others or not _needs_only_digits(holds.condition, is_of_a_clue=mark is not None):
        return None
    evaluator, names = Evaluator(_Row(digits), row, Surroundings()), {clue_name(0): [mark]}
    with suppress(InputError, MistakeError, NotImplementedError):
        if all(evaluator.evaluate(needed, names) is True for needed, _ in presumptions(holds.condition)):
            return bool(evaluator.evaluate(without_presumptions(holds.condition), names))
    return None


def _needs_only_digits(condition: Expression, *, is_of_a_clue: bool) -> bool:
    parts = list(tree.walk(without_presumptions(condition)))
    attributes = {part.name for part in parts if isinstance(part, tree.Attribute)}
    builtins = {part.name for part in parts if isinstance(part, tree.Builtin)}
    mentions = [part for part in parts if isinstance(part, tree.Variable) and part.name == clue_name(0)]
    names_a_cell = any(isinstance(part, tree.Constant) and isinstance(part.value, Cell) for part in parts)
    if names_a_cell or builtins & _NEED_PLACES or any(name.endswith("_moves") for name in builtins):
        return False
    if not is_of_a_clue:
        return attributes <= _OF_THE_GRID and not mentions
    loops = [loop for part in parts if isinstance(part, tree.Each) for loop in part.loops]
    is_of_each = len(mentions) == 1 and any(loop.sequence == mentions[0] for loop in loops)
    is_one_by_one = isinstance(condition, tree.Call) and condition.function == tree.Builtin("all")
    return is_of_each and is_one_by_one and attributes <= _OF_THE_CLUE and not builtins & _WHOLE_GRID
