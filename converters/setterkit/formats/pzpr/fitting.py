"""From a sheet to a puzzle; and from a puzzle to the sheet of the genre that fits it best."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from setterkit.errors import InputError, LossError, OnWarning, listed, quoted
from setterkit.formats.losses import CUT_SHORT, Losses, taken_as_whole
from setterkit.formats.pzpr import query
from setterkit.formats.pzpr.answers import read_answer
from setterkit.formats.pzpr.damage import MisdrawnPuzzle
from setterkit.formats.pzpr.equivalents import implied, in_usual_terms
from setterkit.formats.pzpr.genres import GENRES, Genre
from setterkit.formats.pzpr.sheet import CLUES, UNKNOWN, Sheet
from setterkit.grid import HIGHEST_DIGIT, Cell, Grid, cell_names, format_answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules import bare, count_by_type, meaning
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin
from setterkit.rules.pencil.fillomino import UNTRIED_NUMBERS

UNSTATED_RULES = "the link is marked as a variant (v:), so it has rules that it does not state"

Passage = Callable[[Genre, Sheet], Sheet]
"""Writes a sheet in a format and reads it again, which leaves what the format can hold."""


class Fit(NamedTuple):
    genre: Genre
    sheet: Sheet
    back: Puzzle
    """The puzzle that a reader gets."""
    misfits: list[str]


def to_puzzle(genre: Genre, sheet: Sheet, warn: OnWarning) -> Puzzle:
    puzzle = _problem(genre, sheet)
    grid = puzzle.grid
    if genre.name == "sudoku" and grid.regions is not None:
        warn(f"puzz.link gives a {grid.rows}x{grid.cols} sudoku unusual boxes, and they were read as it draws them")
    extras = dict(puzzle.extras.get("pzpr", {}))
    # What changes no rule, such as a wall that ends inside a room, would otherwise be lost on the way back.
    spelling = query.write(genre, sheet, with_variant=False)
    usual = min(_fits(puzzle, lambda _, same: same), key=lambda fit: len(fit.misfits))
    if spelling != query.write(usual.genre, usual.sheet, with_variant=False):
        extras["spelling"] = spelling
    if sheet.is_cut_short:
        extras["cut_short"] = True
        puzzle = structs.replace(puzzle, unread=(*puzzle.unread, CUT_SHORT))
    puzzle = structs.replace(puzzle, extras={"pzpr": extras} if extras else {})
    answer, stray_marks = read_answer(genre, sheet, grid, given_values(puzzle))
    if stray_marks:
        warn(f"{stray_marks[0].message}, so it was left out")
        return MisdrawnPuzzle(**structs.asdict(puzzle), stray_marks=tuple(stray_marks))
    return structs.replace(puzzle, solution=format_answer(grid, answer))


def _problem(genre: Genre, sheet: Sheet) -> Puzzle:
    holes = tuple(sorted({cell for clues in genre.clues for cell in clues.holes(sheet)}))
    grid = genre.grid(Grid(sheet.rows, sheet.cols, holes=holes), sheet)
    fixed = next((rules for flag, rules in genre.flagged.items() if flag in sheet.flags), genre.rules)
    unread = [UNSTATED_RULES] if sheet.variant is not None else []
    extras: dict[str, object] = {} if sheet.variant is None else {"variant": sheet.variant}
    if unknown := sorted(cell for clues in genre.clues for cell in clues.unexplained(sheet)):
        unread.append(f'the clue "?" at {cell_names(unknown)}, which the rules of {genre.name} do not explain')
        extras["unknown"] = [str(cell) for cell in unknown]
    if grid.digits == (1, HIGHEST_DIGIT):
        unread.append(UNTRIED_NUMBERS)
    return Puzzle(
        grid=grid,
        givens=format_answer(grid, {key: one for clues in genre.clues for key, one in clues.givens(sheet).items()}),
        rules=(*fixed, *(rule for clues in genre.clues for rule in clues.rules(sheet, grid))),
        unread=tuple(unread),
        extras={"pzpr": extras} if extras else {},
    )


def best_fit(puzzle: Puzzle, losses: Losses, passage: Passage) -> Fit:
    """Return the nearest genre's sheet, and record all that it would not give back."""
    puzzle = in_usual_terms(taken_as_whole(puzzle, losses), losses)
    fits = [*_as_spelled(puzzle, passage), *_fits(puzzle, passage)]
    if all(fit.misfits for fit in fits):
        fits += _fits(puzzle, passage, by_clues=True)
    if not fits:
        kinds = listed(count_by_type(puzzle.rules)) or "no rule at all"
        raise LossError(f"no puzz.link genre has the puzzle's rules ({kinds}); the genres are {listed(GENRES)}")
    fit = min(fits, key=lambda fit: _distance(puzzle, fit))
    losses.essentials += fit.misfits
    losses.dropped(puzzle, "title", "solution_code", "drawing", "look")
    losses.foreign_extras(puzzle, "pzpr")
    return fit


def _distance(puzzle: Puzzle, fit: Fit) -> tuple[bool, int, int]:
    """A Nurikabe that lacks a rule is still nearer to Nurikabe than to any genre without its clues."""
    foreign_kinds = set(map(type, puzzle.rules)).difference(map(type, fit.back.rules))
    return bool(fit.misfits), len(foreign_kinds), len(fit.misfits)


def _as_spelled(puzzle: Puzzle, passage: Passage) -> Iterator[Fit]:
    """Yield the sheet that the puzzle was read from, as long as it still says the same."""
    if isinstance(spelling := puzzle.extras.get("pzpr", {}).get("spelling"), str):
        with suppress(InputError):
            fit = _judged(puzzle, *query.read(spelling, lambda _: None), passage)
            if not fit.misfits and set(fit.back.unread) <= set(puzzle.unread):
                yield fit


def _fits(puzzle: Puzzle, passage: Passage, *, by_clues: bool = False) -> Iterator[Fit]:
    """Try each genre whose chief rule the puzzle has; or, `by_clues`, each other one whose clues it has."""
    kinds = set(map(type, puzzle.rules))
    parts = [part for rule in puzzle.rules for part in bare(rule).parts(puzzle.grid)]
    for genre in GENRES.values():
        chief_kind = type(genre.rules[0]) if genre.rules else genre.clues[0].kinds[0]
        is_near = chief_kind in kinds
        if by_clues:  # dots do not make a sudoku a Kropki
            is_near = not is_near and chief_kind is not Latin and any(kinds & set(one.kinds) for one in genre.clues)
        for flags in ("", *genre.flagged) if is_near else ():
            with suppress(InputError):
                yield _judged(puzzle, genre, _sheet(puzzle, parts, genre, flags), passage)


def _sheet(puzzle: Puzzle, rules: list[Rule], genre: Genre, flags: str) -> Sheet:
    sheet = Sheet(puzzle.grid.rows, puzzle.grid.cols, flags)
    for clues in genre.clues:
        clues.put_grid(sheet, puzzle.grid, given_values(puzzle))
        for rule in rules:
            if type(rule) in clues.kinds and not rule.when:
                clues.put(sheet, rule)
    unknown = puzzle.extras.get("pzpr", {}).get("unknown")
    if isinstance(unknown, list) and any('"?"' in entry for entry in puzzle.unread):
        marked = Sheet(sheet.rows, sheet.cols)
        marked[CLUES].update(dict.fromkeys(map(Cell.parse, unknown), UNKNOWN))
        sheet[CLUES].update({cell: UNKNOWN for clues in genre.clues for cell in clues.unexplained(marked)})
    return sheet


def _judged(puzzle: Puzzle, genre: Genre, sheet: Sheet, passage: Passage) -> Fit:
    if UNSTATED_RULES in puzzle.unread:
        sheet.variant = query.harmless_variant(puzzle.extras.get("pzpr", {}).get("variant", ""))
    sheet = passage(genre, sheet)
    back = _problem(genre, sheet)
    return Fit(genre, sheet, back, _misfits(puzzle, back, genre))


def _misfits(puzzle: Puzzle, back: Puzzle, genre: Genre) -> list[str]:
    losses, grid = Losses(), puzzle.grid
    kept, own = meaning(back.rules, back.grid), meaning(puzzle.rules, grid)
    unsaid = implied(kept ^ own, back)
    kept, own = kept | unsaid, own | unsaid
    losses.rules(rule for rule in puzzle.rules if not meaning([rule], grid) <= kept)
    added = (rule for rule in back.rules if not meaning([rule], back.grid) <= own)
    for sentence, kind in {rule.wording(back.grid): rule.type for rule in added}.items():
        losses.essential(f"a {genre.name} puzzle without its rule {quoted(sentence, 200)} ({kind})")
    for field in ("rows", "cols", "digits", "shading", "layers", "regions", "holes"):
        if getattr(grid, field) != getattr(back.grid, field):
            losses.essential(f"this grid's {field}, in the genre {genre.name}{_instead(back.grid, field)}")
    for layer in given_values(puzzle) | given_values(back):
        if given_values(back).get(layer) != given_values(puzzle).get(layer):
            losses.essential(f"given {layer}, in the genre {genre.name}")
    losses.unread(entry for entry in puzzle.unread if entry not in back.unread)
    return losses.essentials


def _instead(grid: Grid, field: str) -> str:
    if not getattr(grid, field):
        return ", which has none" if field in ("digits", "shading", "layers") else ""
    if field == "digits" and grid.digits:
        return f", which here has {grid.digits[0]} to {grid.digits[1]}"
    return f", which has only the layer {quoted(grid.layers[0].name)}" if field == "layers" else ""
