"""The answer on a sheet, as a puzzle's stored solution and back."""

from setterkit.errors import OnWarning
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr import sections
from setterkit.formats.pzpr.clues import check_colours
from setterkit.formats.pzpr.genres import Genre
from setterkit.formats.pzpr.sheet import BORDERS, CLUES, LINES, NUMBERS, SHADES, UNKNOWN, Sheet, rooms
from setterkit.grid import DIGITS, SHADING, WALLS, Answer, Grid, cell_names
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import edge, edge_name, edges_from, sides_from


def read_answer(genre: Genre, sheet: Sheet, grid: Grid, givens: Answer, warn: OnWarning) -> Answer:
    """A file cannot tell a blank from "unshaded" or "no line", so an answer that is started counts as whole."""
    if not (sheet[NUMBERS] or sheet[SHADES] or sheet[LINES]):
        return {}
    if sections.ANUM in genre.file or grid.digits:
        return _numbers(sheet, grid, givens, warn)
    if blocked := [cell for cell, shade in sheet[SHADES].items() if shade and cell not in grid]:
        warn(f"the answer shades the clue at {cell_names(blocked)}, so it was left out")
        return {}
    answer = {SHADING: {cell: sheet[SHADES].get(cell, 0) for cell in grid.cells}} if grid.shading else {}
    lines = set(sheet[LINES])
    if WALLS in grid.edge_layers and sections.FENCE not in genre.file:
        lines |= {edge(cell, other) for cell in grid.cells for other in cell.sides() if other not in grid}
    if stray := sorted(pair for pair in lines if pair[0] not in grid and pair[1] not in grid):
        warn(f"the answer has a line between two blocks, at {edge_name(*stray[0])}, so it was left out")
        return {}
    return answer | {layer: sides_from(grid.cells, lines) for layer in grid.edge_layers}


def _numbers(sheet: Sheet, grid: Grid, givens: Answer, warn: OnWarning) -> Answer:
    numbers = {cell: min(number, 9999) for cell, number in sheet[NUMBERS].items() if cell in grid}
    if not grid.digits:
        check_colours(numbers.values(), "each cell of a yinyang answer")
        return overlaid({SHADING: {cell: number - 1 for cell, number in numbers.items()}}, givens)
    if sheet[LINES]:  # a fillomino may be answered with walls alone, and its "?" clues can be in no other way
        sheet[LINES].update(sheet[BORDERS])
        sizes = {cell: len(region) for region in rooms(sheet, LINES) for cell in region}
        numbers = {cell: size for cell, size in sizes.items() if not numbers or cell in sheet[CLUES]} | numbers
    answer = overlaid({DIGITS: numbers}, givens)
    digit = answer[DIGITS].get
    if needless := [
        pair for pair in sheet[LINES] if digit(pair[0], -1) == digit(pair[1]) and pair not in sheet[BORDERS]
    ]:
        warn(f"the answer has a wall between equal numbers, at {edge_name(*needless[0])}, so it was left out")
        return {}
    return answer


def put_answer(genre: Genre, sheet: Sheet, grid: Grid, answer: Answer, losses: Losses) -> None:
    if sections.ANUM in genre.file or grid.digits:
        values = answer.get(DIGITS if grid.digits else SHADING, {})
        offset = 0 if grid.digits else 1
        given = {cell for cell, item in sheet[CLUES].items() if item != UNKNOWN}
        sheet[NUMBERS].update({cell: value + offset for cell, value in values.items() if cell not in given})
        if sections.CUT in genre.file:
            parted = (pair for pair in grid.edges if len({*map(values.get, pair)} - {None}) == 2)
            sheet[LINES].update(dict.fromkeys(parted, 1))
    elif all(answer.get(layer, {}).keys() >= grid.cell_set for layer in grid.layer_names):
        shades = answer.get(SHADING, {})
        # With no shaded cell, only the notes show that there is an answer.
        sheet[SHADES].update({cell: 1 for cell, shade in shades.items() if shade} or shades)
        sheet[LINES].update({pair: 1 for layer in grid.edge_layers for pair in edges_from(answer[layer])})
        if sections.LINE in genre.file and not sheet[SHADES] and sheet[LINES].keys().isdisjoint(grid.edges):
            losses.note("dropped: the solution, since a file with no line in it counts as unsolved")
    elif answer:
        losses.note("dropped: the solution, since it is partial, and a file cannot leave a cell open")
