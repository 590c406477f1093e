"""What a solver pencils in on the way, and what a hint points at."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import ceil, sqrt

from setterkit.drawing import Point, centre
from setterkit.grid import SHADED, Answer, Cell
from setterkit.grid.edges import Edge, edge_name
from setterkit.layers import EdgeLayer, layers_of, names_of
from setterkit.layers.shading import Shading
from setterkit.puzzle import Puzzle, given_values
from setterkit.render.answers import answer_ink
from setterkit.render.canvas import CELL, Canvas, outline, path
from setterkit.render.genres import shade_look
from setterkit.render.markup import Attributes, paint

_POINTER = "#F0A000"
"""Red is for faults, and blue and green for the answer."""
_PENCIL = "#606060"
_STRIKE: Attributes = {"stroke": "#C05000", "stroke-width": 1.5}


@dataclass
class Notes:
    struck: dict[Cell, set[int]] = field(default_factory=dict)
    """Digits that are ruled out."""
    crossed: set[Edge] = field(default_factory=set)
    """Edges with no line or wall."""
    layer: str = ""
    subject: Cell | Edge | None = None
    """What the hint decides, in that layer."""
    grounds: Collection[Cell] = ()
    """The cells that its reason uses."""
    candidates: dict[Cell, list[str]] = field(default_factory=dict)
    """What a cell may still hold."""

    def names(self) -> Iterator[str]:
        if self.subject:
            yield str(self.subject) if isinstance(self.subject, Cell) else edge_name(*self.subject)
        yield from (str(cell) for cell in self.grounds if cell != self.subject)


def paint_notes(canvas: Canvas, puzzle: Puzzle, answer: Answer, notes: Notes) -> None:
    _pointers(canvas, puzzle, notes)
    _unshaded_dots(canvas, puzzle, answer)
    for cell, digits in sorted(notes.struck.items()):
        _pencil_marks(canvas, centre(cell), list(map(str, sorted(digits))), is_struck=True)
    for cell, tokens in sorted(notes.candidates.items()):
        _pencil_marks(canvas, centre(cell), tokens, is_struck=False)
    if crosses := "".join(_slash(centre(*one), 0.08, lean) for one in sorted(notes.crossed) for lean in (-1, 1)):
        canvas.add("cell-pen", "path", {"d": crosses, "stroke": _PENCIL, "stroke-width": 2.5})


def _pointers(canvas: Canvas, puzzle: Puzzle, notes: Notes) -> None:
    """These lie under the dots and lines, which are what the reader is to look at."""
    if notes.grounds:
        canvas.add("cell-grids", "path", {"d": outline(notes.grounds)} | paint("fill", _POINTER, 0.22))
    if isinstance(notes.subject, Cell):
        ink = paint("fill", _POINTER, 0.15) | paint("stroke", _POINTER) | {"stroke-width": 4}
        canvas.add("cell-grids", "path", {"d": outline([notes.subject], 0.05)} | ink)
    elif notes.subject:
        (layer,) = (one for one in layers_of(puzzle.grid, EdgeLayer) if one.name == notes.layer)
        stroke = path(map(layer.position, layer.ends(notes.subject)))
        band: Attributes = {"d": stroke, "stroke-width": 16, "stroke-linecap": "round"}
        canvas.add("cell-grids", "path", band | paint("stroke", _POINTER, 0.6))


def _unshaded_dots(canvas: Canvas, puzzle: Puzzle, answer: Answer) -> None:
    """Tell a cell that is known to be unshaded from an open one. The dot keeps clear of a digit or clue."""
    givens = given_values(puzzle)
    for place, layer in enumerate(names_of(puzzle.grid, Shading)):
        for cell, value in sorted(answer.get(layer, {}).items()):
            if value != SHADED and shade_look(puzzle, layer) != "stone" and cell not in givens.get(layer, {}):
                spot: Attributes = {"cx": (cell.col - 0.17) * CELL, "cy": (cell.row - 0.17 - 0.15 * place) * CELL}
                canvas.add("cell-pen", "circle", spot | {"r": 4, "fill": answer_ink(puzzle, layer)})


def _pencil_marks(canvas: Canvas, at: Point, digits: list[str], *, is_struck: bool) -> None:
    side = max(3, ceil(sqrt(len(digits))))
    rows, pitch = [digits[start : start + side] for start in range(0, len(digits), side)], 0.75 / side
    for down, row in enumerate(rows):
        for right, digit in enumerate(row):
            spot = at[0] + pitch * (down - (len(rows) - 1) / 2), at[1] + pitch * (right - (len(row) - 1) / 2)
            size = pitch * (1.1 if len(digit) == 1 else 0.8)
            baseline = spot[0] + 0.35 * size, spot[1]
            canvas.write("cell-candidates", baseline, digit, size * CELL, {"fill": _PENCIL})
            if is_struck:
                canvas.add("cell-candidates", "path", {"d": _slash(spot, 0.42 * pitch, 1)} | _STRIKE)


def _slash(at: Point, reach: float, lean: int) -> str:
    return path([(at[0] + reach, at[1] - lean * reach), (at[0] - reach, at[1] + lean * reach)])
