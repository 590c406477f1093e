"""Find the genre that fits a puzzle best, by putting it on each genre's board and reading that back."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from setterkit.errors import InputError, LossError, listed, quoted
from setterkit.formats.losses import Losses, taken_as_whole
from setterkit.formats.pzpr import query
from setterkit.formats.pzpr.equivalent_rules import implied, in_usual_terms
from setterkit.formats.pzpr.genre_names import PZPR_GENRES
from setterkit.genres.kit.genre import Genre
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, PzprBoard
from setterkit.grid import HIGHEST_DIGIT, Cell, Grid, cell_names
from setterkit.layers import format_answer
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules import bare, count_by_type, meaning
from setterkit.rules.base import Rule
from setterkit.rules.houses import Latin
from setterkit.rules.pencil.fillomino import UNTRIED_NUMBERS

UNSTATED_RULES = "the link is marked as a variant (v:), so it has rules that it does not state"

Passage = Callable[[Genre, PzprBoard], PzprBoard]
"""Writes a board in a format and reads it again, which leaves what the format can hold."""


class Fit(NamedTuple):
    genre: Genre
    board: PzprBoard
    back: Puzzle
    """The puzzle that a reader gets."""
    misfits: list[str]


def problem_on(genre: Genre, board: PzprBoard) -> Puzzle:
    grid, translators = _grid(genre, board), genre.pzpr.translators
    fixed = genre.rules_under(board.flags)
    unread = [UNSTATED_RULES] if board.variant is not None else []
    extras: dict[str, object] = {} if board.variant is None else {"variant": board.variant}
    if unknown := sorted(cell for translator in translators for cell in translator.unexplained(board)):
        unread.append(f'the clue "?" at {cell_names(unknown)}, which the rules of {genre.id} do not explain')
        extras["unknown"] = [str(cell) for cell in unknown]
    if grid.digits == (1, HIGHEST_DIGIT):
        unread.append(UNTRIED_NUMBERS)
    givens = {layer: own for translator in translators for layer, own in translator.givens(board).items()}
    return Puzzle(
        grid=grid,
        givens=format_answer(grid, givens),
        rules=(*fixed, *(rule for translator in translators for rule in translator.rules(board, grid))),
        unread=tuple(unread),
        extras={"pzpr": extras} if extras else {},
    )


def _grid(genre: Genre, board: PzprBoard) -> Grid:
    holes = tuple(sorted({cell for translator in genre.pzpr.translators for cell in translator.holes(board)}))
    grid = Grid(board.rows, board.cols, holes=holes).with_layers(genre.layers)
    for translator in genre.pzpr.translators:
        grid = translator.with_regions(grid, board)
    flagged = (digits for flag, digits in genre.pzpr.flagged_digits.items() if flag in board.flags)
    return structs.replace(grid, digits=next(flagged, genre.digits(grid))) if genre.digits else grid


def usual_fit(puzzle: Puzzle) -> Fit:
    """Return the board that the rules alone would be written as."""
    return min(_fits(puzzle, lambda _, same: same), key=lambda fit: len(fit.misfits))


def best_fit(puzzle: Puzzle, losses: Losses, passage: Passage) -> Fit:
    """Return the nearest genre's board, and record all that it would not give back."""
    puzzle = in_usual_terms(taken_as_whole(puzzle, losses), losses)
    fits = [*_as_spelled(puzzle, passage), *_fits(puzzle, passage)]
    if all(fit.misfits for fit in fits):
        fits += _fits(puzzle, passage, by_clues=True)
    if not fits:
        kinds = listed(count_by_type(puzzle.rules)) or "no rule at all"
        raise LossError(f"no puzz.link genre has the puzzle's rules ({kinds}); the genres are {listed(PZPR_GENRES)}")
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
    """Yield the board that the puzzle was read from, as long as it still says the same."""
    if isinstance(spelling := puzzle.extras.get("pzpr", {}).get("spelling"), str):
        with suppress(InputError):
            fit = _judged(puzzle, *query.read(spelling, lambda _: None), passage)
            if not fit.misfits and set(fit.back.unread) <= set(puzzle.unread):
                yield fit


def _fits(puzzle: Puzzle, passage: Passage, *, by_clues: bool = False) -> Iterator[Fit]:
    """Try each genre whose chief rule the puzzle has; or, `by_clues`, each other one whose clues it has."""
    kinds = set(map(type, puzzle.rules))
    parts = [part for rule in puzzle.rules for part in bare(rule).parts(puzzle.grid)]
    for genre in PZPR_GENRES.values():
        chief_kind = type(genre.rules[0]) if genre.rules else (*genre.varying, *genre.clues)[0]
        is_near = chief_kind in kinds
        if by_clues:  # dots do not make a sudoku a Kropki
            is_near = not is_near and chief_kind is not Latin and not kinds.isdisjoint([*genre.clues, *genre.varying])
        for flags in ("", *genre.flagged) if is_near else ():
            with suppress(InputError):
                yield _judged(puzzle, genre, _board(puzzle, parts, genre, flags), passage)


def _board(puzzle: Puzzle, rules: list[Rule], genre: Genre, flags: str) -> PzprBoard:
    board = PzprBoard(puzzle.grid.rows, puzzle.grid.cols, flags)
    for translator in genre.pzpr.translators:
        translator.put_grid(board, puzzle.grid, given_values(puzzle))
        for rule in rules:
            if type(rule) in translator.kinds and not rule.when:
                translator.put(board, rule)
    unknown = puzzle.extras.get("pzpr", {}).get("unknown")
    if isinstance(unknown, list) and any('"?"' in entry for entry in puzzle.unread):
        marked = PzprBoard(board.rows, board.cols)
        marked[CLUES].update(dict.fromkeys(map(Cell.parse, unknown), UNKNOWN))
        board[CLUES].update({cell: UNKNOWN for one in genre.pzpr.translators for cell in one.unexplained(marked)})
    return board


def _judged(puzzle: Puzzle, genre: Genre, board: PzprBoard, passage: Passage) -> Fit:
    if UNSTATED_RULES in puzzle.unread:
        board.variant = query.harmless_variant(puzzle.extras.get("pzpr", {}).get("variant", ""))
    board = passage(genre, board)
    back = problem_on(genre, board)
    return Fit(genre, board, back, _misfits(puzzle, back, genre))


def _misfits(puzzle: Puzzle, back: Puzzle, genre: Genre) -> list[str]:
    losses, grid = Losses(), puzzle.grid
    kept, own = meaning(back.rules, back.grid), meaning(puzzle.rules, grid)
    unsaid = implied(kept ^ own, back)
    kept, own = kept | unsaid, own | unsaid
    losses.rules(rule for rule in puzzle.rules if not meaning([rule], grid) <= kept)
    added = (rule for rule in back.rules if not meaning([rule], back.grid) <= own)
    for sentence, kind in {rule.wording(back.grid): rule.type for rule in added}.items():
        losses.essential(f"a {genre.id} puzzle without its rule {quoted(sentence, 200)} ({kind})")
    for field in ("rows", "cols", "digits", "shading", "layers", "regions", "holes"):
        if getattr(grid, field) != getattr(back.grid, field):
            losses.essential(f"this grid's {field}, in the genre {genre.id}{_instead(back.grid, field)}")
    for layer in given_values(puzzle) | given_values(back):
        if given_values(back).get(layer) != given_values(puzzle).get(layer):
            losses.essential(f"given {layer}, in the genre {genre.id}")
    losses.unread(entry for entry in puzzle.unread if entry not in back.unread)
    return losses.essentials


def _instead(grid: Grid, field: str) -> str:
    if not getattr(grid, field):
        return ", which has none" if field in ("digits", "shading", "layers") else ""
    if field == "digits" and grid.digits:
        return f", which here has {grid.digits[0]} to {grid.digits[1]}"
    return f", which has only the layer {quoted(grid.layers[0].name)}" if field == "layers" else ""
