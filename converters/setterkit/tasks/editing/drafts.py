"""A new draft, and a changed copy of one."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec import structs

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.common.houses import has_latin_lines
from setterkit.formats.pasted import plain_rules
from setterkit.grid import MAX_SIDE, Grid
from setterkit.grid.board import box_shape
from setterkit.puzzle import Puzzle, checked
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.houses import Latin, Sudoku
from setterkit.tasks.editing.adding import with_entry
from setterkit.tasks.editing.changes import Changes
from setterkit.tasks.editing.consequences import remarks, with_fitting_solution
from setterkit.tasks.editing.notation import Entry, parsed
from setterkit.tasks.editing.removing import without_entry
from setterkit.tasks.editing.texts import best_reading, with_instruction, with_rules_text


def new(size: int | str, changes: Changes, warn: OnWarning) -> Puzzle:
    """The rules text decides what is to be found: digits, shading, a loop."""
    _require_texts(changes)
    sides = re.fullmatch(r"([0-9]{1,3})(?: ?[x×] ?([0-9]{1,3}))?", str(size).strip().lower())
    rows, cols = (int(sides[1]), int(sides[2] or sides[1])) if sides else (0, 0)
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise InputError(f"the size is a side from 1 to {MAX_SIDE}, or rows and columns as in 6x8, not {quoted(size)}")
    grid = Grid(rows, cols)
    blank = Puzzle(grid=grid, rules=(), rules_text=plain_rules(changes.rules_text or "").strip() or _usual_text(grid))
    empty = _plain(best_reading(blank))
    result = _changed(empty, structs.replace(changes, rules_text=None), warn)
    for remark in remarks(blank, result):
        warn(remark)
    return _with_lines_checked(blank, result)


def edit(puzzle: Puzzle, changes: Changes, warn: OnWarning) -> Puzzle:
    """Warnings tell of all that follows from the changes. If one change is refused, none is made."""
    _require_texts(changes)
    warnings: list[str] = []
    result = _changed(_plain(puzzle), changes, warnings.append)
    warnings += remarks(puzzle, result)
    result = with_fitting_solution(puzzle, result, warnings.append)
    for warning in warnings:
        warn(warning)
    return _with_lines_checked(puzzle, result)


def _with_lines_checked(before: Puzzle, after: Puzzle) -> Puzzle:
    """SudokuPad's check of rows and columns is off for a grid without that rule, and must come on with the rule."""
    own = after.extras.get("sudokupad", {})
    if has_latin_lines(before) or not has_latin_lines(after) or "norowcol" not in own.get("metadata", {}):
        return after
    metadata = {key: value for key, value in own["metadata"].items() if key != "norowcol"}
    own = {key: value for key, value in (own | {"metadata": metadata}).items() if key != "metadata" or value}
    extras = {app: kept for app, kept in (after.extras | {"sudokupad": own}).items() if kept}
    return structs.replace(after, extras=extras)


def _usual_text(grid: Grid) -> str:
    if grid.rows != grid.cols:
        raise InputError('a grid that is not square needs a rules text, such as "Normal Yin-Yang rules apply."')
    rule = Sudoku() if box_shape(grid.rows)[0] > 1 else Latin()
    return rule.wording(structs.replace(grid, digits=(1, grid.rows)))


def _require_texts(changes: Changes) -> None:
    for name in ("rules_text", "title", "author", "instruction"):
        if not isinstance(value := getattr(changes, name), str | None):
            raise InputError(f"{name} is text, not {type(value).__name__}")
    for name in ("add", "remove"):
        if not isinstance(value := getattr(changes, name), Iterable):
            raise InputError(f"{name} is a list of texts, not {type(value).__name__}")


def _plain(puzzle: Puzzle) -> Puzzle:
    """Leave out the account of how a link was read, which a change would outdate."""
    return Puzzle(**{name: getattr(puzzle, name) for name in Puzzle.__struct_fields__})


def _changed(puzzle: Puzzle, changes: Changes, warn: OnWarning) -> Puzzle:
    def with_each(verb: str, change: Callable[[Puzzle, Entry, OnWarning], Puzzle], texts: Sequence[str]) -> Puzzle:
        result = puzzle
        for text in [texts] if isinstance(texts, str) else texts:
            try:
                result = checked(change(result, parsed(text), warn))
            except InputError as error:
                raise InputError(f"cannot {verb} {quoted(text)}: {error}") from None
        return result

    puzzle = with_each("remove", without_entry, changes.remove)
    if changes.rules_text is not None:
        puzzle = checked(with_rules_text(puzzle, changes.rules_text, warn))
    puzzle = with_each("add", with_entry, changes.add)
    if changes.instruction is not None:
        puzzle = with_instruction(puzzle, changes.instruction, warn)
    try:
        surroundings_of(puzzle)
    except InputError as error:
        raise InputError(
            f"a formula needs what would be gone; take its sentence out of the text too: {error}"
        ) from None
    names = {name: text.strip() for name in ("title", "author") if (text := getattr(changes, name)) is not None}
    return checked(structs.replace(puzzle, **names))
