"""From a stored solution to Penpa+'s answer check, which compares its lists as text."""

from setterkit.drawing import Point
from setterkit.formats.common.jsontext import compact_json
from setterkit.formats.losses import Losses
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.answers import LISTS
from setterkit.formats.penpa.document import Document
from setterkit.genres import GENRES, genres_signed
from setterkit.grid import SHADED, SHADING, Cell
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import corners, edges_from, lines_on, side_of
from setterkit.layers import Layer, layers_of, names_of
from setterkit.layers.bridges import Bridges
from setterkit.layers.digits import Digits
from setterkit.layers.loop import Loop, Paths
from setterkit.layers.triangles import Triangles
from setterkit.layers.walls import Walls
from setterkit.puzzle import Puzzle, given_values, stored_solution

_OPTIONS: dict[type[Layer], str] = {
    Digits: "number",
    Loop: "loopline",
    Paths: "loopline",
    Bridges: "loopline",
    Walls: "loopedge",
    Triangles: "tri",
}
_SYMBOLS = dict(genre.penpa.symbol_check for genre in GENRES.values() if genre.penpa.symbol_check)
_TOOLS = {
    "number": ("sudoku", "1", 9),
    "surface": ("surface", "", 1),
    "loopline": ("combi", "linex", 3),
    "loopedge": ("combi", "edgex", 3),
    "circle": ("combi", "blwh", 3),
    "tri": ("combi", "shaka", 3),
} | {option: ("combi", option, 3) for option in _SYMBOLS}
_SYMBOL_CODES: dict[str, tuple[str, ...]] = {"circle": ("1A", "2A"), "tri": ("", "1B", "2B", "3B", "4B")}
_SYMBOL_CODES |= {option: ("", code) for option, code in _SYMBOLS.items()}


def add_check(puzzle: Puzzle, document: Document, losses: Losses) -> str | None:
    """Set the document's tool and options. Return the text of the check, if there is a solution to check."""
    grid, stored = puzzle.grid, stored_solution(puzzle)
    whole = overlaid(given_values(puzzle), stored)
    options = {layer.name: option for layer in layers_of(grid) if (option := _option(puzzle, layer))}
    document.tool = _tool(puzzle, list(options.values()))
    lists: dict[str, list[str]] = {name: [] for name in LISTS}
    for layer in stored:
        option = options.get(layer)
        if not option or option in document.checks:
            losses.note(f"dropped: the solution's layer {layer}, which Penpa+ cannot check")
        elif len(whole[layer]) < len(grid.cells):
            losses.note(f"dropped: the solution's {layer}, since Penpa+ checks whole answers only")
        else:
            document.checks.append(option)
            lists[option if option in lists else "symbol"] = sorted(_entries(option, whole[layer], puzzle, document))
    return compact_json(list(lists.values())) if any(lists.values()) else None


def _option(puzzle: Puzzle, layer: Layer) -> str | None:
    """Return the option that checks a layer, in the marks that solvers use for it."""
    kinds = set(map(type, puzzle.rules))
    if layer.name == SHADING and not puzzle.grid.digits:
        for genre in genres_signed(puzzle.rules):
            if genre.penpa.symbol_check and kinds.issuperset(map(type, genre.rules)):
                return genre.penpa.symbol_check[0]
        if given_values(puzzle).get(SHADING):
            return "circle"
    return "surface" if layer.name == SHADING else _OPTIONS.get(type(layer))


def _tool(puzzle: Puzzle, options: list[str]) -> tuple[str, str, int]:
    if options == ["surface", "loopline"]:
        return "combi", "yajilin", 3
    if names_of(puzzle.grid, Bridges):
        return "combi", "hashi", 3
    if puzzle.grid.digits and puzzle.grid.digits[1] > 9:
        return "number", "1", 2
    return _TOOLS[options[0] if options else "surface"]


def _entries(option: str, values: dict[Cell, int], puzzle: Puzzle, document: Document) -> list[str]:
    top, _, left, _ = document.margins

    def at(cell: Cell) -> str:
        return str(document.lattice.cell_index(cell.moved(top, left)))

    def corner(cell: Cell) -> str:
        point: Point = cell.row + top - 1, cell.col + left - 1
        return str(document.lattice.index(point))

    problem = document.problem
    if option == "number":
        given = {key for key, (_, style, kind, *_) in problem["number"].items() if style == 1 and kind in ("1", "10")}
        return [f"{at(cell)},{digit}" for cell, digit in values.items() if at(cell) not in given]
    if option == "surface":
        shaded = (at(cell) for cell, shade in values.items() if shade == SHADED)
        return [key for key in shaded if problem["surface"].get(key) not in styles.SHADES]
    if option == "loopline":
        counts = {(one, other): lines_on(values.get(one, 0), side_of(one, other)) for one, other in edges_from(values)}
        return [f"{at(one)},{at(other)},{max(count, 1)}" for (one, other), count in counts.items()]
    if option == "loopedge":
        pairs = (
            ",".join(map(corner, corners(*pair))) for pair in edges_from(values) if _is_asked(pair, puzzle, document)
        )
        return [f"{key},1" for key in pairs if problem["lineE"].get(key) != 2]
    stones, codes = given_values(puzzle).get(SHADING, {}), _SYMBOL_CODES[option]
    return [f"{at(cell)},{codes[shade]}" for cell, shade in values.items() if codes[shade] and cell not in stones]


def _is_asked(pair: tuple[Cell, Cell], puzzle: Puzzle, document: Document) -> bool:
    """The check passes over walls that lie on a drawn frame."""
    return document.grid_style[2] != "1" or puzzle.grid.cell_set.issuperset(pair)
