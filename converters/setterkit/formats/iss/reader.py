"""From an ISS text to a puzzle. An item becomes a rule of its own type, or else a formula, or else it is unread."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from math import isqrt

import msgspec

from setterkit.errors import InputError, OnWarning, check_limit, quoted
from setterkit.formats.common.houses import boxes_by_label
from setterkit.formats.common.plain import plain
from setterkit.formats.iss.clues import FROM_BOTH_ENDS, clue_rules
from setterkit.formats.iss.conditions import condition
from setterkit.formats.iss.items import MAX_ITEMS, Item, items_in
from setterkit.formats.iss.notation import LARGEST, InexactError, Notation, item, need
from setterkit.grid import DIGITS, Cell, Cells, Grid, rectangle
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cells import Candidates
from setterkit.rules.formula import Formula
from setterkit.rules.houses import ExtraRegion, Latin, Sudoku

MAX_FORMULA_LENGTH = 200_000

_PAIRS_A_FORMULA = 50
# The layout is read first. A search priority only steers ISS's own solver.
_NO_CLUES = ("Shape", "NoBoxes", "RegionSize", "Jigsaw", "SearchPriority")
_PLACE_ARGUMENT = {"Quad": 0, "Sandwich": 1, "LittleKiller": 1}
"""Of several such clues at one place, ISS keeps the last."""


def read(text: str, warn: OnWarning) -> Puzzle:
    items: list[Item] = []
    unread: list[str] = []
    for section in filter(None, ("".join(part.split()) for part in re.split(r"\n\s*\n", text))):
        if re.fullmatch(r"[0-9.]{81}", section) and section.count(".") + section.count("0") > 9:
            items += items_in(_as_givens(section))
        elif re.match(r"\.+(?:[A-Z][a-z~]|~|$)", section):
            items += items_in(section)
        else:
            unread.append(f"the part {quoted(section)} of the ISS text")
    check_limit("the ISS text", len(items), "items", MAX_ITEMS)
    grid, rules = _layout(items)
    notation = Notation(grid, tuple(rules))
    candidates: dict[Cell, set[int]] = {}
    formula_length = 0
    for one in _with_tables_joined(_in_force(items)):
        try:
            if one.name == "Given":
                for cell, digits in one.candidates(grid):
                    candidates[cell] = candidates.get(cell, digits) & digits
            else:
                found = _rules(one, notation)
                rules += found
                formula_length += sum(len(rule.formula) for rule in found if isinstance(rule, Formula))
                check_limit("the ISS text", formula_length, "characters of formulas", MAX_FORMULA_LENGTH)
        except InexactError:
            unread.append(f"the ISS item {one}")
    givens = {cell: min(digits) for cell, digits in candidates.items() if len(digits) == 1}
    rules += [
        Candidates(cells=(cell,), digits=tuple(sorted(digits))) if digits else Formula("False", is_read=True)
        for cell, digits in candidates.items()
        if cell not in givens
    ]
    return Puzzle(
        grid=grid,
        givens=format_answer(grid, {DIGITS: givens}),
        rules=tuple(dict.fromkeys(rules)),
        unread=tuple(dict.fromkeys(unread)),
    )


def _as_givens(cells: str) -> str:
    signs = zip(rectangle(Cell(1, 1), Cell(9, 9)), cells)
    return "".join(f"{item('', cell)}_{sign}" for cell, sign in signs if sign not in ".0")


def _in_force(items: list[Item]) -> Iterator[Item]:
    kept: dict[object, Item] = {}
    for number, one in enumerate(items):
        if one.name in _PLACE_ARGUMENT:
            kept[one.name, one.argument(_PLACE_ARGUMENT[one.name])] = one
        elif one.name in FROM_BOTH_ENDS and any(one.arguments[1:]):
            line, near, far = map(one.argument, range(3))
            kept |= {(one.name, line, "near"): Item(one.name, [line, near])} if near else {}
            kept |= {(one.name, line, "far"): Item(one.name, [line, "", far])} if far else {}
        elif one.name not in _NO_CLUES:
            kept[number] = one
    for one in kept.values():
        is_group = one.name == "And" and not any(child.name in _NO_CLUES for child in one.children)
        yield from _in_force(one.children) if is_group else [one]


def _with_tables_joined(items: Iterable[Item]) -> Iterator[Item]:
    """A rule of the whole grid is written as one table for hundreds of pairs, which need not each have a formula."""
    lines: dict[str, list[list[str]]] = {}
    for one in items:
        if one.name == "Pair" and len(one.arguments) == 3:
            lines.setdefault(one.argument(0), []).append(["", *one.arguments[1:]])
        else:
            yield one
    for key, pairs in lines.items():
        for start in range(0, len(pairs), _PAIRS_A_FORMULA):
            yield Item("Pair", [key, *chain.from_iterable(pairs[start : start + _PAIRS_A_FORMULA])])


def _rules(one: Item, notation: Notation) -> list[Rule]:
    with suppress(InexactError):
        return _sound(clue_rules(one, notation), notation.grid)
    return _sound([Formula(condition(one, notation.grid), is_read=True)], notation.grid)


def _sound(rules: list[Rule], grid: Grid) -> list[Rule]:
    """ISS allows more than a rule type may: a line of one cell, say, or a number that its JSON would refuse."""
    for rule in rules:
        try:
            msgspec.convert(plain(rule), type(rule), dec_hook=lambda _, name: Cell.parse(name))
        except msgspec.ValidationError:
            raise InexactError from None
        need(not any(rule_problems(rule, grid)))
    return rules


def _layout(items: list[Item]) -> tuple[Grid, list[Rule]]:
    named = {one.name: one for one in items}
    shapes = {_shape(one) for one in items if one.name == "Shape" and any(one.arguments)}
    if len(shapes) > 1:
        raise InputError("the ISS text has several shapes; give one puzzle, or one a line with --list")
    grid, is_raw = shapes.pop() if shapes else (Grid(9, 9, digits=(1, 9)), False)
    size = max(grid.rows, grid.cols)
    if region_size := named.get("RegionSize"):
        size = region_size.number(region_size.argument(0))
    boxes = [] if is_raw or "NoBoxes" in named else _boxes(grid, size)
    pieces = list(dict.fromkeys(piece for one in items if one.name == "Jigsaw" for piece in _pieces(one, grid)))
    if not (boxes or is_raw) and sorted(cell for piece in pieces for cell in piece) == list(grid.cells):
        boxes, pieces = pieces, []
    extra: list[Rule] = [ExtraRegion(cells=piece) for piece in pieces]
    if boxes:
        return grid.with_boxes(boxes), [Sudoku(), *extra]
    return grid, extra if is_raw else [Latin(), *extra]


def _shape(shape: Item) -> tuple[Grid, bool]:
    """Return the grid, and whether it is without the rule of rows and columns."""
    found = re.fullmatch(
        r"([0-9]{1,2})x([0-9]{1,2})(?:~(?:(?:([01])-)?([0-9]{1,2}))?(?:~(Raw|Sudoku))?)?", "~".join(shape.arguments)
    )
    if not found:
        raise InputError(f"the ISS item {shape} is no shape, such as .Shape~9x9 or .Shape~6x6~0-5")
    rows, cols, is_raw = int(found[1]), int(found[2]), found[5] == "Raw"
    digits = range(int(found[3] or 1), int(found[4] or max(rows, cols)) + 1)
    if not all(1 <= number <= LARGEST for number in (rows, cols, len(digits))):
        raise InputError(f"the ISS item {shape} needs 1 to {LARGEST} rows, columns and digits")
    if not is_raw and len(digits) < max(rows, cols):
        raise InputError(f"the ISS item {shape} has too few digits to fill a row or column")
    return Grid(rows, cols, digits=(digits[0], digits[-1])), is_raw


def _boxes(grid: Grid, size: int) -> list[Cells]:
    """ISS takes the squarest boxes that tile the grid, by preference wide ones."""
    for short in range(isqrt(max(size, 0)), 1, -1):
        for height, width in [] if size % short else [(short, size // short), (size // short, short)]:
            if grid.rows % height == grid.cols % width == 0:
                corners = (cell for cell in grid.cells if (cell.row - 1) % height == (cell.col - 1) % width == 0)
                return [rectangle(corner, corner.moved(height - 1, width - 1)) for corner in corners]
    return []


def _pieces(jigsaw: Item, grid: Grid) -> list[Cells]:
    """A layout has a sign for each cell. One area of another size is the part that is yet to be divided."""
    layout = jigsaw.arguments[-1] if jigsaw.arguments else ""
    areas = boxes_by_label(zip(layout, grid.cells))
    pieces = [area for area in areas if max(grid.rows, grid.cols) <= len(area) <= len(grid.digit_range)]
    if len(layout) != len(grid.cells) or len(areas) - len(pieces) > 1:
        raise InputError(f"the ISS item {jigsaw} does not divide the {grid.rows}x{grid.cols} grid into regions")
    return pieces if len(areas) > 1 else []
