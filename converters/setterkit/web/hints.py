"""A hint's heading and picture. The page sends the moves up to a hint, and they are played again for its picture."""

from collections.abc import Sequence

from markupsafe import Markup

from setterkit.deduction.result import Step
from setterkit.errors import InputError, listed, quoted
from setterkit.grid import Cell, Grid, LayerRows
from setterkit.grid.edges import Edge, edge
from setterkit.layers import EdgeLayer, Layer, layer_named, names_of, parse_answer
from setterkit.layers.digits import Digits
from setterkit.layers.shading import Shading
from setterkit.puzzle import Puzzle
from setterkit.render import svg
from setterkit.render.notes import Notes
from setterkit.web.jobs import HintMove

_LEGEND = {
    Digits: "Small struck digits were ruled out by a hint.",
    Shading: "A dot in a corner marks a cell that stays unshaded.",
    EdgeLayer: "A cross marks an edge that stays empty.",
}


def move_of(step: Step) -> HintMove:
    return HintMove(step.layer, step.edge or step.cell, step.value, step.removed)


def heading(grid: Grid, step: Step) -> str:
    if step.value is None and step.edge:
        layer = layer_named(grid, step.layer)
        left = [token for token in map(layer.choice_token, layer.choices) if token not in step.removed]
        return f"{step.edge}: {listed(left, 'or')}"
    if step.value is None:
        return f"{step.cell} is not {listed(step.removed, 'or')}"
    if step.edge:
        return f"{step.edge}: {step.value}"
    layer = layer_named(grid, step.layer)
    return layer.statement([step.cell], [one for one in layer.choices if layer.choice_token(one) == step.value])


def legend(grid: Grid) -> str:
    return " ".join(words for kind, words in _LEGEND.items() if names_of(grid, kind))


def picture(puzzle: Puzzle, start: LayerRows, moves: Sequence[HintMove], grounds: Sequence[str] = ()) -> Markup:
    """Draw the grid after these moves, with the last one picked out."""
    grid, notes = puzzle.grid, Notes(grounds=list(map(Cell.parse, grounds)))
    known = parse_answer(grid, start, "the partly filled grid")
    answer = {layer: dict(known.get(layer, {})) for layer in grid.layer_names}
    for move in moves:
        try:
            notes.layer = move.layer
            play = _play_edge if move.layer in names_of(grid, EdgeLayer) else _play_cell
            notes.subject = play(layer_named(grid, move.layer), move, answer[move.layer], notes)
        except (KeyError, ValueError):
            raise InputError(f"the hint at {quoted(move.place)} is not one for this puzzle") from None
    return Markup(svg.picture(puzzle, answer, notes=notes))


def _play_cell(layer: Layer, move: HintMove, values: dict[Cell, int], notes: Notes) -> Cell:
    cell = Cell.parse(move.place)
    if move.value is None and not layer.holds_numbers:
        return cell
    if move.value is None:
        notes.struck.setdefault(cell, set()).update(map(int, move.removed))
    elif (value := layer.value_of(move.value)) is None:
        raise ValueError(move.value)
    else:
        values[cell] = value
        if layer.holds_numbers:
            notes.struck.pop(cell, None)
    return cell


def _play_edge(layer: Layer, move: HintMove, values: dict[Cell, int], notes: Notes) -> Edge:
    one, other = map(Cell.parse, move.place.split("-"))
    if other not in one.sides():
        raise ValueError(move.place)
    if count := next((choice for choice in layer.choices if layer.choice_token(choice) == move.value), 0):
        sides = layer.values_from({edge(one, other): count})
        values |= {cell: values.get(cell, 0) | sides[cell] for cell in (one, other) if cell in layer.grid}
    elif move.value is not None:
        notes.crossed.add(edge(one, other))
    return edge(one, other)
