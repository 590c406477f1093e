"""The answer on a board, as a puzzle's stored solution and back."""

from collections.abc import Mapping

from setterkit.formats.losses import Losses
from setterkit.genres.kit import sections
from setterkit.genres.kit.genre import Genre
from setterkit.genres.kit.places import rooms
from setterkit.genres.kit.pzpr_board import BORDERS, CLUES, LINES, NUMBERS, SHADES, UNKNOWN, PzprBoard
from setterkit.genres.kit.translators import check_colours
from setterkit.grid import DIGITS, SHADING, WALLS, Answer, Cell, Grid
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import Edge, edge, edge_name
from setterkit.layers import CellLayer, EdgeLayer, layers_of, names_of
from setterkit.rules.base import Fault
from setterkit.rules.pencil.fillomino import walls_between_equals


def read_answer(genre: Genre, board: PzprBoard, grid: Grid, givens: Answer) -> tuple[Answer, list[Fault]]:
    """Return the answer, and the faults of its marks that the grid's layers have no place for.

    A file cannot tell a blank from "unshaded" or "no line", so an answer that is started counts as whole.
    """
    if not board.has_answer:
        return {}, []
    if sections.ANUM in genre.pzpr.file or grid.digits:
        return _numbers(genre, board, grid, givens)
    answer = {name: {cell: board[SHADES].get(cell, 0) for cell in grid.cells} for name in names_of(grid, CellLayer)}
    faults = list(genre.pzpr.settle_answer(board, grid))
    lines = dict(board[LINES])
    drawn = layers_of(grid, EdgeLayer)
    if any(layer.covers_grid_lines for layer in drawn) and sections.FENCE not in genre.pzpr.file:
        lines |= {edge(cell, other): 1 for cell in grid.cells for other in cell.sides() if other not in grid}
    faults += [
        Fault([cell], f"the answer shades the clue at {cell}")
        for cell, shade in board[SHADES].items()
        if shade and cell not in grid
    ]
    faults += [
        Fault(pair, f"the answer has a line between two blocks, at {edge_name(*pair)}")
        for pair in sorted(lines)
        if pair[0] not in grid and pair[1] not in grid
    ]
    faults += [
        Fault(pair, f"the answer has {count} {layer.noun}s at {edge_name(*pair)}")
        for layer in drawn
        for pair, count in sorted(lines.items())
        if count not in layer.choices
    ]
    return answer | {layer.name: layer.values_from(lines) for layer in drawn}, faults


def _numbers(genre: Genre, board: PzprBoard, grid: Grid, givens: Answer) -> tuple[Answer, list[Fault]]:
    numbers = {cell: min(number, 9999) for cell, number in board[NUMBERS].items() if cell in grid}
    if not grid.digits:
        check_colours(numbers.values(), f"each cell of a {genre.id} answer")
        return overlaid({SHADING: {cell: number - 1 for cell, number in numbers.items()}}, givens), []
    digits = numbers | givens.get(DIGITS, {})
    if not board[LINES]:
        return {DIGITS: digits}, []
    drawn = board[LINES].keys() - board[BORDERS].keys()
    # As in pzprjs, different numbers need no wall to part them.
    board[LINES].update(dict.fromkeys([*board[BORDERS], *_parted(grid, digits)], 1))
    regions = {cell: region for region in rooms(board, LINES) for cell in region}
    sizes = {cell: len(region) for cell, region in regions.items()}
    if numbers:  # a "?" clue can be answered only by its walls
        digits = {cell: sizes[cell] for cell in board[CLUES]} | digits
        return {DIGITS: digits}, walls_between_equals(drawn, digits)
    # With walls alone, the sizes show each fault but a wall that parts nothing.
    return {DIGITS: sizes}, walls_between_equals((pair for pair in drawn if pair[1] in regions[pair[0]]), sizes)


def _parted(grid: Grid, digits: Mapping[Cell, int]) -> list[Edge]:
    return [pair for pair in grid.edges if len({*map(digits.get, pair)} - {None}) == 2]


def put_answer(genre: Genre, board: PzprBoard, grid: Grid, answer: Answer, losses: Losses) -> None:
    if sections.ANUM in genre.pzpr.file or grid.digits:
        values = answer.get(DIGITS if grid.digits else SHADING, {})
        offset = 0 if grid.digits else 1
        given = {cell for cell, item in board[CLUES].items() if item != UNKNOWN}
        board[NUMBERS].update({cell: value + offset for cell, value in values.items() if cell not in given})
        if sections.CUT in genre.pzpr.file:
            board[LINES].update(dict.fromkeys(_parted(grid, values), 1))
    elif all(answer.get(layer, {}).keys() >= grid.cell_set for layer in grid.layer_names):
        shades = {cell: shade for name in names_of(grid, CellLayer) for cell, shade in answer[name].items()}
        # With no shaded cell, only the notes show that there is an answer.
        board[SHADES].update({cell: shade for cell, shade in shades.items() if shade} or shades)
        for layer in layers_of(grid, EdgeLayer):
            board[LINES].update({pair: count for pair, count in layer.choices_in(answer[layer.name]) if count})
        if WALLS in genre.layers and sections.FENCE not in genre.pzpr.file:  # the frame and the holes need no walls
            board.parts[LINES] = {pair: 1 for pair in grid.edges if pair in board[LINES]}
        if sections.FENCE not in genre.pzpr.file and not board[SHADES] and board[LINES].keys().isdisjoint(grid.edges):
            losses.note("dropped: the solution, since a file with no line in it counts as unsolved")
    elif answer:
        losses.note("dropped: the solution, since it is partial, and a file cannot leave a cell open")
