"""Steps, each with the grid as it stands after it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from setterkit.deduction.result import Step
from setterkit.errors import listed
from setterkit.grid import TWO_STATE, Answer, Cell, Grid, LayerRows, format_answer
from setterkit.grid.answer import SHADE_LETTERS
from setterkit.grid.edges import side_of
from setterkit.rules.base import state_words


class Frame(NamedTuple):
    step: Step
    move: str
    answer: LayerRows
    own_cells: list[str]


def frames(grid: Grid, start: Answer, steps: Iterable[Step]) -> Iterator[Frame]:
    answer = {layer: dict(start.get(layer, {})) for layer in grid.layer_names}
    for step in steps:
        cells = [Cell.parse(name) for name in (step.edge or step.cell).split("-")]
        is_shade = grid.kind_of(step.layer) == TWO_STATE
        values = answer[step.layer]
        if step.value and not step.edge:
            values[cells[0]] = SHADE_LETTERS.index(step.value) if is_shade else int(step.value)
        elif step.value in ("line", "wall"):
            for cell, other in (cells, cells[::-1]):
                if cell in grid:
                    values[cell] = values.get(cell, 0) | side_of(cell, other)
        own_cells = [str(cell) for cell in cells if cell in grid]
        yield Frame(step, _move(step, is_shade), format_answer(grid, answer), own_cells)


def _move(step: Step, is_shade: bool) -> str:
    if step.value is None:
        return f"{step.cell} is not {listed(step.removed, 'or')}"
    if step.edge:
        return f"{step.edge}: {step.value}"
    if is_shade:
        return f"{step.cell} is {state_words('shaded' if step.value == 'S' else 'unshaded', step.layer)}"
    return f"{step.cell} is {step.value}"
