"""Yin-Yang: each of two colours is connected, and fills no 2x2 area."""

from msgspec import structs

from setterkit.genres.kit import fields, sections, translators
from setterkit.genres.kit.genre import Genre, InProse, Look, Penpa, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, PzprBoard
from setterkit.grid import SHADING, Answer, Cell, Grid
from setterkit.puzzle import Puzzle
from setterkit.rules import bare
from setterkit.rules.pencil.patterns import Connected, NoBlock
from setterkit.rules.shading import YinYang

_SPELLED_OUT = {Connected(of="shaded"), Connected(of="unshaded"), NoBlock(of="shaded"), NoBlock(of="unshaded")}


class GivenShades(translators.Translator):
    def givens(self, board: PzprBoard) -> Answer:
        translators.check_colours(board[CLUES].values(), "a yinyang clue")
        return {SHADING: {cell: item - 1 for cell, item in board[CLUES].items() if item != UNKNOWN}}

    def unexplained(self, board: PzprBoard) -> list[Cell]:
        return translators.unknown_cells(board)

    def put_grid(self, board: PzprBoard, grid: Grid, givens: Answer) -> None:
        board[CLUES].update({cell: shade + 1 for cell, shade in givens.get(SHADING, {}).items()})


def _as_one_rule(puzzle: Puzzle) -> Puzzle:
    if _SPELLED_OUT.issubset(map(bare, puzzle.rules)) and puzzle.grid.blocks:  # a 2x2 area has both shades
        others = (rule for rule in puzzle.rules if bare(rule) not in _SPELLED_OUT)
        return structs.replace(puzzle, rules=(YinYang(), *others))
    return puzzle


GENRE = Genre(
    id="yinyang",
    names=("Yin-Yang",),
    rules=(YinYang(),),
    layers=(SHADING,),
    sign=YinYang,
    look=Look(shade="stone"),
    pzpr=Pzpr(
        link=(fields.CIRCLES,),
        file=(sections.NUM, sections.ANUM),
        translators=(GivenShades(),),
        in_usual_terms=_as_one_rule,
    ),
    penpa=Penpa(tag="yin-yang"),
    reading=InProse(has_stones=True),
)
