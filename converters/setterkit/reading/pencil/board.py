"""The grid that pencil rules ask for: its layers, its black cells and its rooms."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.drawing import Line, Stamp, has_body, is_blank
from setterkit.drawing.geometry import cells_round
from setterkit.grid import SHADING, Cell, Cells, Grid, connected_groups
from setterkit.grid.edges import Edge, edge
from setterkit.marks.mark import Mark
from setterkit.marks.selecting import select
from setterkit.reading.pencil.ledger import Ledger
from setterkit.rules.base import Rule
from setterkit.rules.pencil.fences import WallLoop
from setterkit.rules.pencil.loop_clues import CastleWall


def has_blocks(samples: Sequence[Rule]) -> bool:
    """Say whether a black cell is out of play."""
    has_other_meaning = any(rule.needs_shading or isinstance(rule, CastleWall) for rule in samples)
    return any(rule.has_blocks or (rule.has_blocks_unless_shading and not has_other_meaning) for rule in samples)


def with_holes(grid: Grid, cells: set[Cell]) -> Grid:
    if not cells & grid.cell_set or cells >= grid.cell_set:
        return grid
    holed = structs.replace(grid, holes=tuple(sorted((cells & grid.cell_set).union(grid.holes))))
    return holed.with_boxes(holed.boxes)


def with_layers(grid: Grid, samples: Sequence[Rule]) -> Grid:
    shading = [SHADING] if any(rule.needs_shading for rule in samples) else []
    return grid.with_layers([*shading, *(rule.layer for rule in samples if rule.uses_layer)])


def borders(grid: Grid) -> set[Edge]:
    room = grid.box_number.get
    return {pair for pair in grid.edges if room(pair[0]) != room(pair[1])}


def with_rooms(grid: Grid, ledger: Ledger, has_boxes: bool) -> Grid:
    """Return the grid with the rooms that its regions and its thick lines enclose."""
    outlined = borders(grid) if has_boxes else set()
    if has_boxes and ledger.walls.keys() <= outlined:
        return grid
    walls = outlined.union(ledger.walls)
    return grid.with_boxes(
        connected_groups(grid.cells, lambda cell: (one for one in cell.sides() if edge(cell, one) not in walls))
    )


def walled_off(ledger: Ledger) -> set[Cell]:
    """Return the white cells that thick lines shut off from the largest white area, or shut in with some writing."""
    walls = ledger.walls
    areas = connected_groups(
        ledger.board - ledger.fills.keys(), lambda cell: (one for one in cell.sides() if edge(cell, one) not in walls)
    )
    largest = {cell for area in sorted(areas, key=len)[-1:] for cell in area}
    return {
        cell
        for area in areas
        if area[0] not in largest
        and all(edge(one, other) in walls for one in area for other in one.sides() if other not in area)
        and any(one in ledger.writing or not largest.isdisjoint(one.sides()) for one in area)
        for cell in area
    }


def furniture(ledger: Ledger, grid: Grid, samples: Sequence[Rule], has_boxes: bool) -> Iterator[Mark]:
    """Yield the marks that only show the board."""
    for cell in grid.holes:
        yield from ledger.dark_fill(cell)
    for pair in borders(grid) if has_boxes else ():
        yield from ledger.walls.get(pair, ())
    if ledger.rulings and (ledger.rulings.keys() | ledger.walls.keys()).issuperset(grid.edges):
        yield from (mark for marks in ledger.rulings.values() for mark in marks)
    is_loop_of_walls = any(isinstance(rule, WallLoop) for rule in samples)
    if is_loop_of_walls:
        yield from _dotted_grid(ledger, grid)
    # Mark of a frame could be a given piece of the loop.
    if not is_loop_of_walls or len(ledger.frame) == 4 * len(grid.cells) - 2 * len(grid.edges):
        yield from (mark for marks in ledger.frame.values() for mark in marks)


def _dotted_grid(ledger: Ledger, grid: Grid) -> Iterator[Mark]:
    """A loop along edges is drawn on a grid of dots, whose lines may be painted out."""
    dots: dict[Cells, list[Mark]] = {}
    for place, mark in ledger.others.items():
        shape = ledger.shapes[place]
        if isinstance(shape, Stamp) and has_body(shape) and max(shape.width or 0, shape.height or 0) < 0.3:
            dots.setdefault(cells_round(shape.center), []).append(mark)
    points = {cell.moved(down, right) for cell in grid.cells for down in (-1, 0) for right in (-1, 0)}
    if {cells[0] for cells in dots if len(cells) == 4} >= points:
        yield from (mark for cells, marks in dots.items() if len(cells) == 4 for mark in marks)
        lines = (
            place for place, shape in enumerate(ledger.shapes) if isinstance(shape, Line) and is_blank(shape.color)
        )
        yield from select(ledger.shown_by(lines), "edge-line")
