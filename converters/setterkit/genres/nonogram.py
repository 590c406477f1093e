"""Nonogram: the clues of each row and column give its runs of shaded cells."""

from collections.abc import Iterable, Iterator, Sequence

from setterkit.genres.kit import codecs, fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, Item, PzprBoard
from setterkit.grid import SHADING, Cell, Grid
from setterkit.rules.base import Rule
from setterkit.rules.pencil.runs import ShadedRuns


def run_slots(board: PzprBoard) -> places.Lines:
    """A nonogram's clue cells for each column, then each row, from the grid outwards."""
    above = [[Cell(-far, col) for far in range((board.rows + 1) // 2)] for col in range(1, board.cols + 1)]
    return above + [[Cell(row, -far) for far in range((board.cols + 1) // 2)] for row in range(1, board.rows + 1)]


def _with_slots(board: PzprBoard) -> places.Lines:
    return places.block_of(1 - (board.rows + 1) // 2, 1 - (board.cols + 1) // 2, board.rows, board.cols)


class _RunsSection(sections.Section):
    def item(self, token: str) -> Item:
        return sections.number_or_unknown(token.removeprefix("c"))  # a ticked clue

    def text(self, item: Item) -> str:
        return "-2" if item == UNKNOWN else str(item)


class LineRuns(translators.Translator):
    kinds = (ShadedRuns,)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[Rule]:
        for slots in run_slots(board):
            runs = [board[CLUES][slot] for slot in reversed(slots) if slot in board[CLUES]]
            if UNKNOWN not in runs:
                yield ShadedRuns(at=slots[0], runs=tuple(runs))

    def unexplained(self, board: PzprBoard) -> Iterable[Cell]:
        return translators.unknown_cells(board)

    def put(self, board: PzprBoard, rule: ShadedRuns) -> None:
        slots = next(slots for slots in run_slots(board) if slots[0] == rule.at)
        board[CLUES].update(zip(slots, reversed(rule.runs)))


def _doubts(found: Sequence[Rule], worded: Sequence[Rule], grid: Grid) -> Iterator[str]:
    if len(found) < grid.rows + grid.cols and not any(isinstance(rule, ShadedRuns) for rule in worded):
        yield "it is not clear whether a line with no numbers is empty or has no clue"


_RUNS = _RunsSection("grid", _with_slots, CLUES, sections.SHADE_WORDS)


GENRE = Genre(
    id="nonogram",
    names=("Nonogram", "Nonograms", "Picross", "Paint by Numbers", "Griddler"),
    rules=(),
    clues=(ShadedRuns,),
    layers=(SHADING,),
    pzpr=Pzpr(link=(fields.Field(CLUES, run_slots, codecs.Number256()),), file=(_RUNS,), translators=(LineRuns(),)),
    penpa=Penpa(tag="nonogram", has_guide_lines=True),
    reading=InProse(mixes_with_digits=False, doubts=_doubts),
)
