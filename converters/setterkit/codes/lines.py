"""The lines of cells that a part is read from: which they are, and in what direction."""

from collections.abc import Sequence
from typing import NamedTuple

from setterkit.codes.evaluating import value_on
from setterkit.codes.items import Item, UnfitError, need
from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.structures import REGIONS
from setterkit.language import tree
from setterkit.language.plain import Plain
from setterkit.language.rewriting import substituted
from setterkit.reading.expressions.loose_ends import ThisCell

_MOVES = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "top-row": (1, 0), "up": (-1, 0)}


class Line(NamedTuple):
    cells: Cells
    route: tree.Expression | None = None
    """For a path, whose cells only the solution has. `cells` is then its start."""
    route_name: str = ""

    @property
    def kind(self) -> str:
        first, *others = self.cells
        if self.route or not others:
            return "route" if self.route else "cell"
        if all(cell.row == first.row for cell in others):
            return "row"
        if all(cell.col == first.col for cell in others):
            return "column"
        return "diagonal" if all(abs(row - first.row) == abs(col - first.col) for row, col in others) else "area"

    @property
    def expression(self) -> tree.Expression:
        return self.route or tree.Items(tuple(map(tree.Constant, self.cells)))

    def passes_holes(self, grid: Grid) -> bool:
        first, kind = self.cells[0], self.kind
        on_its_way = {"row": lambda hole: hole.row == first.row, "column": lambda hole: hole.col == first.col}
        return kind not in ("cell", "route") and any(map(on_its_way.get(kind, bool), grid.holes))

    def name(self, grid: Grid) -> str:
        cells, kind = self.cells, self.kind
        is_forward, in_order = cells[0] < cells[-1], tuple(sorted(cells))
        if kind == "route":
            return self.route_name
        if kind == "row" and in_order == grid.row(cells[0].row):
            return f"row {cells[0].row} going {'right' if is_forward else 'left'}"
        if kind == "column" and in_order == grid.column(cells[0].col):
            return f"column {cells[0].col} going {'down' if is_forward else 'up'}"
        if kind == "area" and (in_order == grid.cells or in_order in grid.boxes):
            area = "the grid" if in_order == grid.cells else f"box {grid.box_number[cells[0]]}"
            return f"{area} {'row by row' if cells == in_order else 'column by column'}"
        is_unbroken = kind != "area" and len(cells) > 2 and all(map(Cell.touches, cells, cells[1:]))
        return f"{cells[0]} to {cells[-1]}" if is_unbroken else " ".join(map(str, cells))


def names_of(lines: list[Line], grid: Grid) -> str:
    names, size = [line.name(grid) for line in lines], {"row": grid.rows, "column": grid.cols}.get(kind_of(lines))
    is_every = 3 < len(set(lines)) == len(lines) == size and sorted(lines) in (lines, lines[::-1])
    is_alike = len({name.split()[-1] for name in names}) == 1
    return f"each line from {names[0]} to {names[-1]}" if is_every and is_alike else listed(names)


def kind_of(lines: Sequence[Line]) -> str:
    kinds = {line.kind for line in lines}
    return kinds.pop() if len(kinds) == 1 else "mixed"


def lines_of(item: Item, grid: Grid, before: Sequence[Line] = ()) -> list[Line]:
    """`before` has the lines of the last part, for "its row" and "the next row"."""
    place = item.value("p")
    if item.has("route"):
        return [Line((Cell.parse(item.word("head")),), place, item.said("p"))]
    if wanted := item.word("after"):
        need(len(before) == 1 and before[0].kind == wanted, "it does not say which row, column or box is meant")
        place = substituted(place, {ThisCell(): tree.Constant(before[0].cells[0])})
    has_own_regions = grid.regions is not None or REGIONS in grid.layer_names
    names_boxes = item.has("box") or place == tree.Builtin("boxes")
    need(not (names_boxes and has_own_regions), "the regions of this grid have no numbers")
    found = value_on(place, Plain(), grid, UnfitError)
    need(found and all(line and None not in line for line in found), "it names cells that the grid does not have")
    lines = [Line(tuple(line)) for line in found]
    need(
        not item.has("every") or {line.kind for line in lines} != {"row", "column"},
        "it does not say in what order the lines come",
    )
    return lines


def narrowed(lines: list[Line], place: Item, item: Item, grid: Grid) -> list[Line]:
    """Apply what other lines or cells say of these: "(columns 1 and 5)", "up to column 5", "except row 2"."""
    others = lines_of(item, grid)
    own, named = ([cell for line in some for cell in line.cells] for some in (lines, others))
    kinds = {kind_of(lines), kind_of(others)}
    if item.role == "aside" and (own == named or (kinds == {"area"} and set(own) == set(named))):
        return lines
    if item.role in ("aside", "crossing"):
        if place.has("every") and len(kinds) == 1 and not item.has("loose"):
            return others
        is_clear = not item.has("loose", "for") or (item.has("range") and len(lines) == 1 and not item.has("for"))
        is_crossing = kinds == {"row", "column"} and 1 in (len(lines), len(others))
        need(is_clear and is_crossing, "a remark names other cells than the part that it follows")
        cells, wanted = (named, own) if len(lines) == 1 else (own, named)
        return [Line(tuple(cell for cell in cells if cell in wanted))]
    if item.role == "start" and lines[1:] and others in (lines[:1], lines[-1:]):
        return lines if others == lines[:1] else lines[::-1]
    need(set(named) & set(own), "it names a start, an end or an exception that is not on the line")
    if item.role == "except":
        left = [Line(kept) for line in lines if (kept := tuple(cell for cell in line.cells if cell not in named))]
        need(left and not kinds & {"area", "route"}, "no cells are left")
        return left
    need(not kinds & {"area", "route"} and len(others) == 1, "it is not clear where the line starts and ends")
    return [_cut(line, named, is_start=item.role == "start") for line in lines]


def _cut(line: Line, named: list[Cell], *, is_start: bool) -> Line:
    places = [at for at, cell in enumerate(line.cells) if cell in named]
    need(len(places) == 1 and (places[0] or is_start), "it is not clear where the line starts and ends")
    if is_start and places[0] == len(line.cells) - 1:
        return Line(line.cells[::-1])
    need(line.kind != "diagonal" or places[0] in (0, len(line.cells) - 1), "it is not clear which diagonal is meant")
    return Line(line.cells[places[0] :] if is_start else line.cells[: places[0] + 1])


def directed(lines: list[Line], ways: Sequence[Item], grid: Grid, *, is_each: bool) -> tuple[list[Line], set[Item]]:
    """Return the lines as the directions have them read, and the directions that had a use."""
    kind, used = kind_of(lines), set[Item]()
    need(sum(way.word("way") == "reverse" for way in ways) < 2, "it reverses a line twice")
    for way in ways:
        if turned := _turned(lines, way, ways, grid, is_each=is_each):
            agrees = not used or turned == lines or kind == "area" or not _is_rival(way, used)
            need(agrees, "it gives two directions for one line")
            lines = turned
            used.add(way)
    return lines, used


def _is_rival(way: Item, used: set[Item]) -> bool:
    """Only a direction along the lines and one across them go together."""
    move = _MOVES.get(way.word("way"))
    return not move or any(bool(_MOVES.get(other.word("way"), move)[0]) == bool(move[0]) for other in used)


def _turned(lines: list[Line], item: Item, ways: Sequence[Item], grid: Grid, *, is_each: bool) -> list[Line] | None:
    kind, way = kind_of(lines), item.word("way")
    corners = [value_on(item.value(label), Plain(), grid, UnfitError) for label in "pq" if item.built(label)]
    if kind == "area":
        said = [one.word("way") for one in ways]
        is_usual = corners == [grid.cells[0], grid.cells[-1]][: len(corners)] and way not in ("left", "up", "reverse")
        is_settled = said[0] != "down" or {"rowwise", "columnwise"} & set(said)
        if not (is_usual and is_settled):
            return None
        return [_flat(line.cells, by_column="columnwise" in said) for line in lines]
    if kind == "diagonal" and corners:
        ends = [one for line in lines for one in (line.cells, line.cells[::-1])]
        return [Line(cells) for cells in ends if [cells[0], cells[-1]][: len(corners)] == corners and not lines[1:]]
    if kind not in ("row", "column", "diagonal") or corners:
        return None
    if way in ("rowwise", "columnwise"):
        if way == f"{kind}wise":
            return lines
        return [_flat([cell for line in lines for cell in line.cells], by_column=kind == "row")] if lines[1:] else None
    if way == "reverse":
        return None if kind == "diagonal" else [Line(tuple(sorted(line.cells, reverse=True))) for line in lines]

    def progress(cell: Cell) -> int:
        return cell.row * _MOVES[way][0] + cell.col * _MOVES[way][1]

    if progress(lines[0].cells[0]) != progress(lines[0].cells[1]):
        return [Line(tuple(sorted(line.cells, key=progress))) for line in lines]
    in_order = sorted(lines, key=lambda line: progress(line.cells[0]))
    return in_order if lines[1:] and (is_each or in_order == lines) else None


def _flat(cells: Sequence[Cell], *, by_column: bool) -> Line:
    return Line(tuple(sorted(cells, key=lambda cell: cell[::-1] if by_column else cell)))
