"""The stored solution: a solve link's answer check, or an edit link's answer layer."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs

from setterkit.drawing import Point, cell_at, off_centre
from setterkit.errors import InputError, OnWarning, PuzzleError
from setterkit.formats.common.jsontext import parse_json
from setterkit.formats.penpa import link, styles
from setterkit.formats.penpa.board import PlacedGrid, borders_of
from setterkit.formats.penpa.document import Document
from setterkit.formats.penpa.picture import MAX_ENTRIES
from setterkit.formats.penpa.strokes import edge_along, steps
from setterkit.grid import DIGITS, SHADED, SHADING, TRIANGLES, UNSHADED, Answer, Cell, Cells, Grid
from setterkit.grid.answer import overlaid
from setterkit.grid.edges import edge
from setterkit.layers import EdgeLayer, format_answer, layers_of
from setterkit.layers.loop import Loop
from setterkit.layers.triangles import NO_TRIANGLE
from setterkit.layers.walls import Walls
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import ShadedNumber
from setterkit.rules.pencil.divisions import Division, GivenWall

LISTS = ("surface", "loopline", "loopedge", "wall", "number", "symbol")
"""The six lists of an answer check, in order."""

_ANSWER_INKS, _GREEN_SURFACE, _GREEN_LINE, _DOUBLE_LINE = (2, 8, 9, 10), 2, 3, 30
_EDGE_LISTS: dict[str, Callable[[Grid, str], EdgeLayer]] = {"loopline": Loop, "loopedge": Walls}
_SYMBOL_CODES = {"circle_M": "A", "tri": "B", "star": "E", "sun_moon": "H"}
_SYMBOL_SHADES = {"1A": UNSHADED, "2A": SHADED, "1E": SHADED, "2E": SHADED, "3E": SHADED, "3H": SHADED}
_SYMBOL_TRIANGLES = {f"{variant}B": variant for variant in range(1, 5)}


@dataclass
class _Entered:
    """What a solver has to enter, by cell of the grid."""

    digits: dict[Cell, int] = field(default_factory=dict)
    shades: dict[Cell, int] = field(default_factory=dict)
    triangles: dict[Cell, int] = field(default_factory=dict)
    edges: dict[str, dict[Cells, int]] = field(default_factory=lambda: {name: {} for name in _EDGE_LISTS})
    """The number of lines on each."""
    is_in_part_unknown: bool = False
    step_count: int = 0


def with_solution(puzzle: Puzzle, document: Document, board: PlacedGrid, check: str | None, warn: OnWarning) -> Puzzle:
    try:
        lists = _check_lists(check, document) if check else _layer_lists(document.answer)
    except link.CutShortError as error:
        raise InputError(f'{error}, or delete "&a=" and all after it') from None
    except InputError as error:
        warn(f"{error}; the answer was left out")
        return puzzle
    entered, types = _entered(lists, document, board), {rule.type for rule in puzzle.rules}
    if entered.edges["loopedge"] and any(isinstance(rule, Division) for rule in puzzle.rules):
        given = {rule.cells for rule in puzzle.rules if isinstance(rule, GivenWall)}
        entered.edges["loopedge"] |= dict.fromkeys(borders_of([puzzle.grid.cells]) | given, 1)
    answer = _as_drawn(entered, puzzle)
    whole = _completed(answer, entered, puzzle, document, board)
    if check and "wall-loop" in types and document.grid_style[2] == "1" and not _is_solution(whole, puzzle):
        warn("the link's answer check may leave out the parts of the loop that lie on the frame, so it was not used")
        return puzzle
    # An answer layer is a place to try things out, so it is the solution only if it can be one.
    if not check and answer and not _is_solution(whole, puzzle):
        if len(whole.get(DIGITS, ())) < len(puzzle.grid.cells):
            warn("the link's answer layer is unfinished or breaks a rule, so it was not taken for the solution")
            return puzzle
        whole = {DIGITS: whole[DIGITS]}
    if not _is_all_used(entered, whole, puzzle):
        warn("part of the link's answer is not something that this puzzle's grid holds; that part was left out")
    return structs.replace(puzzle, solution=format_answer(puzzle.grid, whole))


def _entered(lists: dict[str, list[Any]], document: Document, board: PlacedGrid) -> _Entered:
    entered = _Entered()
    if any(str(entry).endswith(("B", "E", "H")) for entry in lists.get("symbol", ())):
        lists = lists | {"surface": []}  # beside triangles, stars or lamps, shading only rules cells out
    for name, entries in lists.items():
        for entry in entries:
            try:
                _enter(entered, name, entry, document, board)
            except ValueError:
                entered.is_in_part_unknown = True
                if name in _EDGE_LISTS:  # the rest would pass for the whole loop
                    entered.edges[name].clear()
                    break
    return entered


def _is_all_used(entered: _Entered, answer: Answer, puzzle: Puzzle) -> bool:
    drawn = {
        name for name, kind in _EDGE_LISTS.items() for layer in layers_of(puzzle.grid, kind) if layer.name in answer
    }
    return (
        not entered.is_in_part_unknown
        and entered.digits.keys() <= answer.get(DIGITS, {}).keys()
        and entered.shades.keys() <= answer.get(SHADING, {}).keys()
        and entered.triangles.keys() <= answer.get(TRIANGLES, {}).keys()
        and all(name in drawn for name, edges in entered.edges.items() if edges)
    )


def _check_lists(data: str, document: Document) -> dict[str, list[Any]]:
    lists = parse_json(link.inflate(data, "its answer check"), "the link's answer check")
    if not isinstance(lists, list) or not all(isinstance(entries, list | None) for entries in lists):
        raise InputError("the link's answer check is not a list of lists")
    if not document.has_alternatives:
        return {name: entries or [] for name, entries in zip(LISTS, lists)}
    found = {name.removesuffix("_exact"): entries or [] for name, entries in zip(document.checks, lists)}
    # Any one of these lists is enough, so several of them may tell the same shading.
    shaded = next(filter(None, map(found.get, ("surface", "star", "akari", "square"))), [])
    return {"surface": shaded} | {name: found.get(name, []) for name in ("loopline", "loopedge", "number")}


def _layer_lists(layer: dict[str, Any]) -> dict[str, list[Any]]:
    """Put an answer layer as the answer check would."""

    def table(name: str) -> dict[str, Any]:
        return part if isinstance(part := layer.get(name), dict) else {}

    def numbers() -> Iterator[str]:
        for key, value in table("number").items():
            match value:
                case [str() | int() as text, style, "1" | "10", *_] if style in _ANSWER_INKS and text != "":
                    yield f"{key},{text}"

    def symbols() -> Iterator[str]:
        for key, value in table("symbol").items():
            match value:
                case [int(variant), str(name), *_] if name in _SYMBOL_CODES:
                    code = f"{variant}{_SYMBOL_CODES[name]}"
                    if code in _SYMBOL_SHADES or code in _SYMBOL_TRIANGLES:
                        yield f"{key},{code}"

    def lines(*names: str) -> list[str]:
        drawn = (entry for name in names for entry in table(name).items() if entry[1] in (_GREEN_LINE, _DOUBLE_LINE))
        return [f"{key},{2 if style == _DOUBLE_LINE else 1}" for key, style in drawn]

    return {
        "surface": [key for key, style in table("surface").items() if style in styles.SHADES],
        "loopline": lines("line", "freeline"),
        "loopedge": lines("lineE", "freelineE"),
        "number": list(numbers()),
        "symbol": list(symbols()),
    }


def _enter(entered: _Entered, name: str, entry: object, document: Document, board: PlacedGrid) -> None:
    """Raise ValueError for an entry that says something else than a digit, a shade or a line."""

    def point(key: str) -> Point:
        row, col = document.lattice.point(int(key))
        return row - board.top, col - board.left

    key, *rest = map(str, entry) if isinstance(entry, list) else str(entry).split(",")
    at, value = point(key), ",".join(rest)
    walked = steps(at, point(rest[0])) if name in _EDGE_LISTS and len(rest) == 2 else []
    entered.step_count += len(walked)
    if entered.step_count > MAX_ENTRIES:
        raise ValueError(entry)
    if name == "loopedge" and walked:
        edges = [edge_along(*step) for step in walked]
        if None in edges:
            raise ValueError(entry)
        entered.edges["loopedge"].update(dict.fromkeys(filter(None, edges), 1))
    elif off_centre(at):
        raise ValueError(entry)
    elif walked:
        for first, second in (map(cell_at, step) for step in walked):
            if second not in first.sides():
                raise ValueError(entry)
            entered.edges["loopline"][edge(first, second)] = 2 if rest[1] in ("2", str(_DOUBLE_LINE)) else 1
    elif name == "number" and re.fullmatch("[0-9]{1,3}", value):
        entered.digits[cell_at(at)] = int(value)
    elif name == "surface" and value in ("", *map(str, (*styles.SHADES, _GREEN_SURFACE))):
        entered.shades[cell_at(at)] = UNSHADED if value == str(_GREEN_SURFACE) else SHADED
    elif name == "symbol" and value in _SYMBOL_SHADES:
        entered.shades[cell_at(at)] = _SYMBOL_SHADES[value]
    elif name == "symbol" and value in _SYMBOL_TRIANGLES:
        entered.triangles[cell_at(at)] = _SYMBOL_TRIANGLES[value]
    else:
        raise ValueError(entry)


def _as_drawn(entered: _Entered, puzzle: Puzzle) -> Answer:
    grid = puzzle.grid
    answer = {
        name: {cell: value for cell, value in values.items() if cell in grid}
        for name, values in ((DIGITS, entered.digits), (SHADING, entered.shades))
        if name in grid.layer_names
    }
    for name, edges in entered.edges.items():
        layers = layers_of(grid, _EDGE_LISTS[name])
        if edges and len(layers) == 1:
            answer[layers[0].name] = layers[0].values_from(edges)
    if entered.triangles and grid.layer_kinds.get(TRIANGLES) == TRIANGLES:
        answer[TRIANGLES] = {cell: entered.triangles.get(cell, NO_TRIANGLE) for cell in grid.cells}
    return {name: values for name, values in answer.items() if values}


def _completed(answer: Answer, entered: _Entered, puzzle: Puzzle, document: Document, board: PlacedGrid) -> Answer:
    """Add what an answer leaves unsaid: the givens, and the cells that are not shaded."""
    whole = overlaid({name: values for name, values in given_values(puzzle).items() if name in answer}, answer)
    if SHADED in answer.get(SHADING, {}).values() and not entered.is_in_part_unknown:
        # The check passes over cells that the problem paints grey, so it does not tell their shade.
        painted = {board.inward(cell) for cell in _grey_cells(document)}
        whole[SHADING] = {cell: UNSHADED for cell in puzzle.grid.cells if cell not in painted} | whole[SHADING]
        clues = {rule.at for rule in puzzle.rules if isinstance(rule, ShadedNumber)}
        whole[SHADING] |= dict.fromkeys(sorted(painted & clues), SHADED)
    return whole


def _grey_cells(document: Document) -> Iterator[Cell]:
    surfaces = document.problem.get("surface")
    for key, style in surfaces.items() if isinstance(surfaces, dict) else ():
        try:
            if style in styles.SHADES:
                yield cell_at(document.lattice.point(int(key)))
        except ValueError:
            continue


def _is_solution(answer: Answer, puzzle: Puzzle) -> bool:
    if DIGITS in answer and len(answer[DIGITS]) < len(puzzle.grid.cells):
        return False
    try:
        filled = Filled(puzzle.grid, puzzle.rules, overlaid(given_values(puzzle), answer), surroundings_of(puzzle))
        return not any(any(rule.faults(filled)) for rule in puzzle.rules)
    except PuzzleError:
        return False
