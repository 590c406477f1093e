"""Turn a term that names cells, with its directions, into lines of cells."""

from collections.abc import Sequence
from operator import itemgetter

from setterkit.codes.parts import NamedLine
from setterkit.codes.terms import Term
from setterkit.errors import CodeError
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.board import box_shape

LINE_KINDS = ("lines", "ends", "counted", "every", "own")
SELECTIONS = (*LINE_KINDS, "at", "span", "box", "boxes", "diagonal", "grid")
DIRECTIONS = ("way", "reverse", "book", "rowwise", "colwise", "corners")

_AXES = {"row": "row", "col": "column", "box": "box"}
_ALONG = {"row": ("right", "left"), "col": ("down", "up")}
_TOWARDS = {"top": "up", "bottom": "down", "left": "left", "right": "right"}
_AWAY = {"top": "down", "bottom": "up", "left": "right", "right": "left", "leftmost": "right", "rightmost": "left"}
_ENDS = {"row": (("top",), ("bottom",)), "col": (("left", "leftmost"), ("right", "rightmost"))}


def heading(term: Term) -> str:
    start, end = term.values
    ways = {way for way in (_AWAY.get(start), _TOWARDS.get(end)) if way}
    if len(ways) > 1:
        raise CodeError("the instruction names a direction that has no straight course")
    return ways.pop()


def axis_of(term: Term) -> str:
    return term.values[2 if term.kind == "ends" else 0] if term.kind in LINE_KINDS else ""


def can_go(selection: Term, direction: Term) -> bool:
    axis = axis_of(selection)
    return selection.kind != "at" and (direction.kind != "way" or heading(direction) in _ALONG.get(axis, ()))


def select(term: Term, directions: Sequence[Term], cell: Cell | None, grid: Grid) -> list[NamedLine]:
    """`cell` is the one named last, to which "its row" refers."""
    kinds = {one.kind for one in directions}
    headings = [heading(one) for one in directions if one.kind == "way"]
    ways = set(headings)
    if directions.count(Term("reverse")) > 1:
        raise CodeError("the instruction reverses the same cells twice")
    if term.kind == "diagonal":
        return [_diagonal(term, directions, ways, grid)]
    if term.kind in ("at", "span"):
        return [_span(term, kinds, ways, grid)]
    if term.kind in ("box", "boxes", "grid") or axis_of(term) == "box":
        starts = {_corner(one.values[0]) for one in directions if one.kind == "corners"}
        ends = {_corner(end) for one in directions if one.kind == "corners" for end in one.values[1:]}
        is_askew = starts - {(0, 0)} or ends - {(1, 1)} or ways - {"right", "down"}
        if is_askew or "reverse" in kinds or ("colwise" in kinds and kinds & {"rowwise", "book"}):
            raise CodeError("a box is read row by row or column by column, from its top left")
        if headings[:1] == ["down"] and not kinds & {"rowwise", "colwise", "book"}:
            raise CodeError('a box read downwards can be read as "row by row" or "column by column"')
        areas = [NamedLine("the grid", grid.cells)] if term.kind == "grid" else _boxes(term, cell, grid)
        if "colwise" in kinds:
            return [
                NamedLine(f"{name} by columns", tuple(sorted(cells, key=itemgetter(1, 0)))) for name, cells in areas
            ]
        return areas
    axis = axis_of(term)
    name, (forward, backward) = _AXES[axis], _ALONG[axis]
    numbers = line_numbers(term, cell, grid)
    if across := ways - {forward, backward}:
        # A direction across several lines gives their order.
        wanted = sorted(numbers, reverse=bool(across & {"up", "left"}))
        has_no_end = any(one.kind == "way" and not one.values[1] for one in directions)
        if term.kind != "every" and has_no_end and across & {"up", "left"}:
            raise CodeError(f"the {name}s can be read as numbered from either side; give their usual numbers")
        if len(numbers) < 2 or len(across) > 1 or (term.kind != "every" and wanted != numbers):
            raise CodeError(f"a {name} cannot be read going {min(across)}")
        numbers = wanted
    if "corners" in kinds or ("colwise" if axis == "row" else "rowwise") in kinds:
        raise CodeError(f"the direction given does not fit a {name}")
    is_backward = backward in ways or "reverse" in kinds
    if is_backward and (forward in ways or "book" in kinds):
        raise CodeError(f'the {name} can be read as "going {forward}" or "going {backward}"')
    if "reverse" in kinds and len(numbers) > 1 and backward not in ways:
        raise CodeError(f'"backwards" can be read as each {name} going {backward}, or the {name}s in reverse order')
    way, step = (backward, -1) if is_backward else (forward, 1)
    return [NamedLine(f"{name} {n} going {way}", grid.named_lines[f"{name} {n}"][::step]) for n in numbers]


def line_numbers(term: Term, cell: Cell | None, grid: Grid) -> list[int]:
    axis = axis_of(term)
    count = grid.rows if axis == "row" else grid.cols
    if term.kind == "own":
        return [_named(cell)[axis == "col"]]
    if term.kind == "every":
        return _all_numbers(term, count)
    numbers: list[int] = []
    if term.kind == "ends":
        size = int(term.values[1])
        first = 1 if _number(term.values[0], axis, count) == 1 else count - size + 1
        numbers += range(first, first + size)
    elif term.kind == "counted":
        place = _number(term.values[1], axis, count)
        numbers.append(place if _number(term.values[2], axis, count) == 1 else count + 1 - place)
    else:
        words = [word for word in term.values[1].split() if word not in (",", "and", axis)]
        for before, word in zip(("", *words), words):
            if word != "to":
                number = _number(word, axis, count)
                step = -1 if numbers and number < numbers[-1] else 1
                numbers += range(numbers[-1] + step, number + step, step) if before == "to" else [number]
        if len(set(numbers)) < len(numbers):
            raise CodeError(f"the instruction lists a {_AXES[axis]} twice; if that is meant, use 'then'")
    for number in numbers or [0]:
        if not 1 <= number <= count:
            raise CodeError(f"the grid has no {_AXES[axis]} {number}")
    return numbers


def _all_numbers(term: Term, count: int) -> list[int]:
    if term.values[1] not in ("", str(count)):
        raise CodeError(
            f"the instruction counts {term.values[1]} of the grid's rows, columns or boxes, but there are {count}"
        )
    return list(range(1, count + 1))


def _number(place: str, axis: str, count: int) -> int:
    if place[0].isdigit():
        return int(place.removesuffix("th"))
    if place == "middle":
        if count % 2 == 0:
            raise CodeError(f"a grid with {count} {_AXES[axis]}s has no middle one")
        return (count + 1) // 2
    first, last = _ENDS.get(axis, ((), ()))
    places = dict.fromkeys(first, 1) | dict.fromkeys((*last, "last"), count) | {"penultimate": count - 1}
    if place not in places:
        raise CodeError(f"there is no {place} {_AXES[axis]}")
    return places[place]


def _named(cell: Cell | None) -> Cell:
    if cell is None:
        raise CodeError("the instruction speaks of a cell's row, column or box, but names no single cell before it")
    return cell


def _boxes(term: Term, cell: Cell | None, grid: Grid) -> list[NamedLine]:
    height, width = box_shape(grid.rows)
    if grid.regions or grid.holes or grid.rows != grid.cols or height == 1:
        raise CodeError("this grid has no regular boxes to number; name rows, columns or cells")
    words = term.values[0].split()
    if term.kind == "every":
        numbers = _all_numbers(term, grid.rows)
    elif term.kind == "own":
        numbers = [grid.box_number[_named(cell)]]
    elif term.kind == "boxes" or words[0][0].isdigit() or words == ["last"]:
        numbers = [_number(word, "box", grid.rows) for word in words if word not in (",", "and")]
    else:
        band = _number(next((word for word in words if word in ("top", "bottom")), "middle"), "row", width)
        stack = _number(next((word for word in words if word in ("left", "right")), "middle"), "col", height)
        numbers = [(band - 1) * height + stack]
    for number in numbers:
        if not 1 <= number <= grid.rows:
            raise CodeError(f"the grid has no box {number}")
    return [NamedLine(f"box {number}", grid.boxes[number - 1]) for number in numbers]


def _corner(words: str) -> tuple[int, int]:
    return int("bottom" in words), int("right" in words)


def _diagonal(term: Term, directions: Sequence[Term], ways: set[str], grid: Grid) -> NamedLine:
    if grid.rows != grid.cols:
        raise CodeError("only a square grid has long diagonals")
    starts = {(0, 0), (0, 1), (1, 0), (1, 1)}
    for one in directions:
        if one.kind == "corners":
            starts &= {_corner(one.values[0])}
            starts -= {s for s in starts for end in one.values[1:] if _corner(end) != (1 - s[0], 1 - s[1])}
        elif one.kind != "way":
            starts = set()
    for way in ways:
        starts = {start for start in starts if start[way in ("left", "right")] == (way in ("up", "left"))}
    # With a corner named, "main" may mean either long diagonal.
    if term.values[0] and (len(starts) > 1 or term.values[0] != "main"):
        starts = {start for start in starts if (start[0] == start[1]) == (term.values[0] != "anti")}
    last = grid.rows - 1
    ends = [
        (Cell(1 + a * last, 1 + b * last), Cell(grid.rows - a * last, grid.rows - b * last)) for a, b in sorted(starts)
    ]
    if len(ends) != 1:
        readings = " or ".join(f'"{first} to {end}"' for first, end in ends)
        raise CodeError(f"the diagonal can be read as {readings}" if ends else "no diagonal runs in that direction")
    return NamedLine(f"the diagonal from {ends[0][0]} to {ends[0][1]}", _straight(*ends[0], grid))


def _span(term: Term, kinds: set[str], ways: set[str], grid: Grid) -> NamedLine:
    if term.values[0].isdigit():
        first = last = Cell(*map(int, term.values))
    else:
        first, last = Cell.parse(term.values[0]), Cell.parse(term.values[:2][-1])
        _check_slant(first, last, term.values[2:], grid)
    moves = {"down": last.row > first.row, "up": last.row < first.row}
    moves |= {"right": last.col > first.col, "left": last.col < first.col}
    if kinds - {"way"} or not all(moves[way] for way in ways):
        raise CodeError(f"the direction given does not fit the cells from {first} to {last}")
    return NamedLine(str(first) if first == last else f"{first} to {last}", _straight(first, last, grid))


def _check_slant(first: Cell, last: Cell, diagonal: tuple[str, ...], grid: Grid) -> None:
    """`diagonal` is empty, or holds the kind of diagonal that the instruction calls these cells."""
    down, right = last.row - first.row, last.col - first.col
    if diagonal:
        is_contrary = diagonal[0] == ("anti" if down == right else "falling")
        if not (down and right) or is_contrary:
            raise CodeError(f"{first} to {last} is not the diagonal that the instruction calls it")
    elif 0 < abs(down) == abs(right) < max(grid.rows, grid.cols) - 1:
        raise CodeError(f'{first} to {last} can be read as a square of cells or a diagonal; say "the diagonal"')


def _straight(first: Cell, last: Cell, grid: Grid) -> Cells:
    down, right = last.row - first.row, last.col - first.col
    if down and right and abs(down) != abs(right):
        raise CodeError(f"{first} and {last} are not on one row, column or diagonal")
    steps = max(abs(down), abs(right))
    cells = tuple(first.moved(down * at // (steps or 1), right * at // (steps or 1)) for at in range(steps + 1))
    for cell in cells:
        if cell not in grid:
            raise CodeError(f"the grid has no cell {cell}")
    return cells
