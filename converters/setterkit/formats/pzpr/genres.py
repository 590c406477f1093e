"""The genres: how each one's clues and answer map to a puzzle."""

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import ClassVar, NamedTuple

from setterkit.errors import InputError, LossError, OnWarning, listed, quoted
from setterkit.formats.frame import check_size
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr.codecs import UNKNOWN, Circle, Item, Number16
from setterkit.grid import DIGITS, SHADING, Cell, Grid, cell_names, format_answer, usual_boxes
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.rules import meaning
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin, Sudoku
from setterkit.rules.neighbours import AllDotsGiven
from setterkit.rules.pairs import BlackDot, WhiteDot
from setterkit.rules.shading import YinYang

UNSTATED_RULES = "the link is marked as a variant (v:), so it has rules that it does not state"


class Sheet(NamedTuple):
    """A puzzle as pzprjs holds it: clues in the genre's own order, and the solver's entry for each cell."""

    genre: "Genre"
    rows: int
    cols: int
    clues: Sequence[Item]
    entries: Sequence[Item] = ()
    variant: str | None = None


class Genre:
    """Clues in cells, which are givens of the one layer."""

    name: ClassVar[str]
    codec: ClassVar[type[Number16 | Circle]]
    core_rules: ClassVar[tuple[Rule, ...]]
    layer: ClassVar[str] = DIGITS
    offset: ClassVar[int] = 0
    """What pzprjs adds to a value of the layer."""
    blank_token: ClassVar[str] = "."
    has_one_size: ClassVar[bool] = False

    def grid(self, rows: int, cols: int) -> Grid:
        return Grid(rows, cols, digits=(1, max(rows, cols)))

    def clue_lines(self, rows: int, cols: int) -> list[int]:
        """Return how many clues stand on each line of a file."""
        return [cols] * rows

    def values(self, grid: Grid, items: Sequence[Item]) -> dict[Cell, int]:
        return {
            cell: item - self.offset for cell, item in zip(grid.cells, items) if item is not None and item != UNKNOWN
        }

    def items(self, grid: Grid, values: Mapping[Cell, int]) -> list[Item]:
        return [values[cell] + self.offset if cell in values else None for cell in grid.cells]

    def read_clues(self, grid: Grid, clues: Sequence[Item]) -> tuple[dict[Cell, int], list[Rule]]:
        return self.values(grid, clues), []

    def write_clues(self, grid: Grid, puzzle: Puzzle) -> list[Item]:
        return self.items(grid, given_values(puzzle).get(self.layer, {}))


class SudokuGenre(Genre):
    name, codec, core_rules, has_one_size = "sudoku", Number16, (Sudoku(),), True

    def grid(self, rows: int, cols: int) -> Grid:
        grid, side = super().grid(rows, cols), isqrt(cols)
        if rows == cols and (side**2 == cols or cols == 6):
            return grid.with_boxes(usual_boxes(cols))
        # At other sizes pzprjs draws square boxes that do not tile the grid, and those are what its solver sees.
        boxes: dict[tuple[int, int], list[Cell]] = {}
        for cell in grid.cells:
            boxes.setdefault(((cell.row - 1) // side, (cell.col - 1) // (3 if cols == 6 else side)), []).append(cell)
        return grid.with_boxes(boxes.values())


class YinYangGenre(Genre):
    name, codec, core_rules, layer, offset = "yinyang", Circle, (YinYang(),), SHADING, 1

    def grid(self, rows: int, cols: int) -> Grid:
        return Grid(rows, cols, shading=True)


class KropkiGenre(Genre):
    name, codec, blank_token = "kropki", Circle, "0"
    core_rules = (Latin(), AllDotsGiven(dot="white"), AllDotsGiven(dot="black"))

    def clue_lines(self, rows: int, cols: int) -> list[int]:
        return [cols - 1] * rows + [cols] * (rows - 1)

    def _edges(self, grid: Grid) -> list[tuple[Cell, Cell]]:
        return grid.pairs((0, 1)) + grid.pairs((1, 0))

    def read_clues(self, grid: Grid, clues: Sequence[Item]) -> tuple[dict[Cell, int], list[Rule]]:
        return {}, [
            (WhiteDot if dot == 1 else BlackDot)(cells=edge) for edge, dot in zip(self._edges(grid), clues) if dot
        ]

    def write_clues(self, grid: Grid, puzzle: Puzzle) -> list[Item]:
        rules = meaning(puzzle.rules, puzzle.grid)
        return [
            1 if WhiteDot(cells=edge) in rules else 2 if BlackDot(cells=edge) in rules else None
            for edge in self._edges(grid)
        ]


GENRES = {genre.name: genre for genre in (SudokuGenre(), YinYangGenre(), KropkiGenre())}


def genre_named(name: str) -> Genre:
    if name not in GENRES:
        raise InputError(f"genre {quoted(name)[1:-1]} is not supported; the genres that are: {listed(GENRES)}")
    return GENRES[name]


def to_puzzle(sheet: Sheet, warn: OnWarning) -> Puzzle:
    genre = sheet.genre
    grid = genre.grid(sheet.rows, sheet.cols)
    if grid.regions is not None:
        warn(f"puzz.link gives a {grid.rows}x{grid.cols} sudoku unusual boxes, and they were read as it draws them")
    if genre.codec is Circle and (wrong := {item for item in sheet.clues if item} - {1, 2, UNKNOWN}):
        raise InputError(f"a {genre.name} clue is 1 (white) or 2 (black), not {min(wrong)}")
    if genre.layer == SHADING and (wrong := {item for item in sheet.entries if item is not None} - {1, 2}):
        raise InputError(f"a {genre.name} answer has 1 (white) or 2 (black) in each cell, not {min(wrong)}")
    givens, clues = genre.read_clues(grid, sheet.clues)
    entries = genre.values(grid, sheet.entries)
    unread = [UNSTATED_RULES] if sheet.variant is not None else []
    extras: dict[str, object] = {} if sheet.variant is None else {"variant": sheet.variant}
    if unknown := [cell for cell, item in zip(grid.cells, sheet.clues) if item == UNKNOWN]:
        unread.append(f'the clue "?" at {cell_names(unknown)}, which the rules of {genre.name} do not explain')
        extras["unknown"] = [str(cell) for cell in unknown]
    return Puzzle(
        grid=grid,
        givens=format_answer(grid, {genre.layer: givens}),
        rules=(*genre.core_rules, *clues),
        unread=tuple(unread),
        solution=format_answer(grid, {genre.layer: entries | givens} if entries else {}),
        extras={"pzpr": extras} if extras else {},
    )


def to_sheet(puzzle: Puzzle, losses: Losses, *, holds_variant: bool) -> Sheet:
    """Return the sheet of the genre that fits best, and record all that it would not give back."""
    own = meaning(puzzle.rules, puzzle.grid)
    genre = next((genre for genre in GENRES.values() if genre.core_rules[0] in own), None)
    if genre is None:
        raise LossError(f"the puzzle fits none of the puzz.link genres {listed(GENRES)}")
    rows, cols = puzzle.grid.rows, puzzle.grid.cols
    check_size(rows, cols)
    grid, extras = genre.grid(rows, cols), puzzle.extras.get("pzpr", {})
    clues = genre.write_clues(grid, puzzle)
    if genre.codec is Number16 and isinstance(unknown := extras.get("unknown"), list):
        clues = [UNKNOWN if str(cell) in unknown else item for cell, item in zip(grid.cells, clues)]
    variant = str(extras.get("variant", "")) if holds_variant and UNSTATED_RULES in puzzle.unread else None
    back = to_puzzle(Sheet(genre, rows, cols, clues, variant=variant), lambda _: None)
    _record_losses(puzzle, back, genre, losses)
    given = given_values(back).get(genre.layer, {})
    answer = stored_solution(puzzle).get(genre.layer, {})
    entries = genre.items(grid, {cell: value for cell, value in answer.items() if cell not in given})
    return Sheet(genre, rows, cols, clues, entries, variant)


def _record_losses(puzzle: Puzzle, back: Puzzle, genre: Genre, losses: Losses) -> None:
    kept, own = meaning(back.rules, back.grid), meaning(puzzle.rules, puzzle.grid)
    losses.rules(rule for rule in puzzle.rules if not meaning([rule], puzzle.grid) <= kept)
    for rule in genre.core_rules:
        if rule not in own:
            losses.essential(f"a {genre.name} puzzle without its rule {quoted(rule.wording(back.grid))}")
    for field in ("digits", "shading", "layers", "regions", "holes"):
        if getattr(puzzle.grid, field) != getattr(back.grid, field):
            losses.essential(f"this grid's {field}, in the genre {genre.name}")
    for layer, values in given_values(puzzle).items():
        if given_values(back).get(layer) != values:
            losses.essential(f"given {layer}, in the genre {genre.name}")
    losses.unread(entry for entry in puzzle.unread if entry not in back.unread)
    losses.dropped(puzzle, "title", "solution_code", "drawing", "look")
    losses.foreign_extras(puzzle, "pzpr")
