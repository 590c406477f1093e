"""What a link asks of the app that shows it: its board, fog, a background image, a success message."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from setterkit.grid import MAX_SIDE, Cell, Grid
from setterkit.puzzle import Puzzle
from setterkit.reading import fog_forms

UNSEEN_IMAGE = "the link has a background image, which may show clues"
_MESSAGE_KEYS = ("msgcorrect", "successMessage", "completion", "msgvalid")
"""SudokuPad shows `msgvalid` in place of `msgcorrect` where a link has no solution."""


class Fog(NamedTuple):
    """Equal for two puzzles whose solvers see the same cells at each stage, whatever their formats."""

    covered: frozenset[Cell]
    """The cells under fog at the start. Those of a margin lie outside the grid."""
    triggers: dict[frozenset[Cell], frozenset[Cell]] | None
    """What is uncovered once some cells are all filled rightly. With None, each digit uncovers the 3x3 round it."""


def _settings(puzzle: Puzzle) -> dict[str, Any]:
    """Return the extras of all formats, with their metadata and messages, as one flat table."""
    found: dict[str, Any] = {}
    for extras in puzzle.extras.values():
        for table in (extras, extras.get("metadata"), extras.get("messages")):
            found |= table if isinstance(table, dict) else {}
    return found


def kept_board(puzzle: Puzzle) -> tuple[int, int, int, int] | None:
    """Return the size of the link's board and the grid's offset in it, if it has a margin that the grid still fits."""
    grid = puzzle.grid
    match puzzle.extras.get("sudokupad", {}).get("board"):
        case [int(rows), int(cols), int(top), int(left)] if (
            0 <= top <= rows - grid.rows and 0 <= left <= cols - grid.cols and max(rows, cols) <= MAX_SIDE
        ):
            return rows, cols, top, left
    return None


def has_background_image(puzzle: Puzzle) -> bool:
    return "bgimage" in _settings(puzzle)


def has_fog(puzzle: Puzzle) -> bool:
    return fog(puzzle) is not None


def fog(puzzle: Puzzle) -> Fog | None:
    rows, cols, top, left = kept_board(puzzle) or (puzzle.grid.rows, puzzle.grid.cols, 0, 0)
    board = Grid(rows, cols)

    def inward(cells: Iterable[Cell]) -> frozenset[Cell]:
        return frozenset(cell.moved(-top, -left) for cell in cells)

    lit = fog_forms.lit_cells(puzzle, board, top, left)
    triggers = fog_forms.sudokumaker_triggers(puzzle)
    if (on_board := fog_forms.sudokupad_triggers(puzzle, board)) is not None:
        triggers = [(inward(filled), inward(shown)) for filled, shown in on_board]
    if lit is None and triggers is None:
        return None
    covered = inward(board.cell_set - (lit or set()))
    if triggers is None:
        return Fog(covered, None)
    usual = [(frozenset([cell]), fog_forms.around(cell)) for cell in inward(board.cells)]
    own = _uncovering(triggers, covered)
    return Fog(covered, None if own == _uncovering(usual, covered) else own)


def _uncovering(triggers: fog_forms.Triggers, covered: frozenset[Cell]) -> dict[frozenset[Cell], frozenset[Cell]]:
    found: dict[frozenset[Cell], frozenset[Cell]] = {}
    for filled, shown in triggers:
        if uncovered := shown & covered:
            found[filled] = found.get(filled, frozenset()) | uncovered
    return found


def success_message(puzzle: Puzzle) -> str | None:
    settings = _settings(puzzle)
    return next((str(settings[key]) for key in _MESSAGE_KEYS if settings.get(key)), None)
