"""Steps, each with the grid as it stands after it, and their pictures."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from setterkit.deduction.result import Step
from setterkit.drawing import centre
from setterkit.errors import InputError, listed
from setterkit.grid import LOOP, TWO_STATE, Answer, Cell, Grid, LayerRows, format_answer
from setterkit.grid.answer import SHADE_LETTERS
from setterkit.grid.edges import edge, side_of
from setterkit.pages import templating
from setterkit.puzzle import Puzzle
from setterkit.render.canvas import outline, path, walls
from setterkit.render.markup import element, paint
from setterkit.rules.base import state_words

_POINTER = "#F0A000"
"""Red is for faults, and blue and green for the answer."""


class Frame(NamedTuple):
    step: Step
    move: str
    answer: LayerRows
    own_cells: list[str]
    """The step's cell. A step on an edge has none."""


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
        own_cells = [] if step.edge else [step.cell]
        yield Frame(step, _move(step, is_shade), format_answer(grid, answer), own_cells)


def picture(puzzle: Puzzle, rows: LayerRows | None, cells: Sequence[str], edge_name: str | None, layer: str) -> Markup:
    """Draw the grid with a step's cells, and its edge if it has one, picked out."""
    tint = paint("fill", _POINTER, 0.15) | paint("stroke", _POINTER) | {"stroke-width": 4}
    marks = [element("path", {"d": outline([Cell.parse(name)], 0.05)} | tint) for name in cells]
    if edge_name:
        band = paint("stroke", _POINTER, 0.5) | {"stroke-width": 20} | {"stroke-linecap": "round"}
        marks.append(element("path", {"d": _stroke(puzzle.grid, edge_name, layer)} | band))
    named = ", ".join([*cells, *filter(None, [edge_name])])
    svg = templating.picture(puzzle, rows).replace(Markup("</title>"), Markup("; marked: {}</title>").format(named))
    return Markup(svg.removesuffix("</svg>")) + Markup("".join(marks) + "</svg>")


def _stroke(grid: Grid, edge_name: str, layer: str) -> str:
    first, _, second = edge_name.partition("-")
    cell, other = Cell.parse(first), Cell.parse(second)
    if other not in cell.sides() or layer not in grid.edge_layers:
        raise InputError("a hint's edge lies between two neighbours, in a layer of loops or walls")
    return path([centre(cell), centre(other)]) if grid.kind_of(layer) == LOOP else walls([edge(cell, other)])


def _move(step: Step, is_shade: bool) -> str:
    if step.value is None:
        return f"{step.cell} is not {listed(step.removed, 'or')}"
    if step.edge:
        return f"{step.edge}: {step.value}"
    if is_shade:
        return f"{step.cell} is {state_words('shaded' if step.value == 'S' else 'unshaded', step.layer)}"
    return f"{step.cell} is {step.value}"
