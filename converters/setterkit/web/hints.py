"""A hint's heading and picture. The page sends the moves up to a hint, and they are played again for its picture."""

from collections.abc import Sequence

from markupsafe import Markup

from setterkit.deduction.result import Step
from setterkit.errors import InputError, listed, quoted
from setterkit.grid import DIGITS, TWO_STATE, Cell, Grid, LayerRows, parse_answer
from setterkit.grid.answer import SHADE_LETTERS
from setterkit.grid.edges import Edge, edge, side_of
from setterkit.puzzle import Puzzle
from setterkit.render import svg
from setterkit.render.notes import Notes
from setterkit.rules.base import state_words
from setterkit.web.jobs import Move


def move_of(step: Step) -> Move:
    return Move(step.layer, step.edge or step.cell, step.value, step.removed)


def heading(grid: Grid, step: Step) -> str:
    if step.value is None:
        return f"{step.cell} is not {listed(step.removed, 'or')}"
    if step.edge:
        return f"{step.edge}: {step.value}"
    if grid.kind_of(step.layer) == TWO_STATE:
        return f"{step.cell} is {state_words('shaded' if step.value == 'S' else 'unshaded', step.layer)}"
    return f"{step.cell} is {step.value}"


def picture(puzzle: Puzzle, start: LayerRows, moves: Sequence[Move], grounds: Sequence[str] = ()) -> Markup:
    """Draw the grid after these moves, with the last one picked out."""
    grid, notes = puzzle.grid, Notes(grounds=list(map(Cell.parse, grounds)))
    known = parse_answer(grid, start, "the partly filled grid")
    answer = {layer: dict(known.get(layer, {})) for layer in grid.layer_names}
    for move in moves:
        try:
            values, is_edge = answer[move.layer], move.layer in grid.edge_layers
            notes.layer = move.layer
            notes.subject = _play_edge(grid, move, values, notes) if is_edge else _play_cell(move, values, notes)
        except (KeyError, ValueError):
            raise InputError(f"the hint at {quoted(move.place)} is not one for this puzzle") from None
    return Markup(svg.picture(puzzle, answer, notes=notes))


def _play_cell(move: Move, values: dict[Cell, int], notes: Notes) -> Cell:
    cell = Cell.parse(move.place)
    if move.value is None:
        notes.struck.setdefault(cell, set()).update(map(int, move.removed))
    elif move.layer == DIGITS:
        values[cell] = int(move.value)
        notes.struck.pop(cell, None)
    else:
        values[cell] = SHADE_LETTERS.index(move.value)
    return cell


def _play_edge(grid: Grid, move: Move, values: dict[Cell, int], notes: Notes) -> Edge:
    one, other = map(Cell.parse, move.place.split("-"))
    sides = {one: side_of(one, other), other: side_of(other, one)}
    if move.value in ("line", "wall"):
        values |= {cell: values.get(cell, 0) | side for cell, side in sides.items() if cell in grid}
    else:
        notes.crossed.add(edge(one, other))
    return edge(one, other)
