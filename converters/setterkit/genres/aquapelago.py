"""Aquapelago: scattered shaded cells, in diagonal groups of the given sizes, and no unshaded 2x2 area."""

from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.genre import Genre, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, SHADES, PzprBoard
from setterkit.grid import SHADING
from setterkit.rules.pencil.group_sizes import DiagonalGroup
from setterkit.rules.pencil.patterns import Connected, NoBlock, NoTouch


class _ShadedClues(sections.Section):
    """A clue is shaded, with no sign for that."""

    def finish(self, board: PzprBoard) -> None:
        if board.has_answer:
            board[SHADES].update(dict.fromkeys(board[CLUES], 1))

    def prepare(self, board: PzprBoard) -> None:
        # If only the clues are shaded, it takes notes to show that there is an answer.
        if board.has_answer and board[SHADES].keys() <= board[CLUES].keys():
            board[SHADES].update({cell: 0 for cell in board.cells if cell not in board[CLUES]})


GENRE = Genre(
    id="aquapelago",
    names=("Aquapelago",),
    rules=(NoBlock(of="unshaded"), NoTouch(), Connected(of="unshaded")),
    clues=(DiagonalGroup,),
    layers=(SHADING,),
    pzpr=Pzpr(
        link=(fields.NUMBER16,),
        file=(_ShadedClues("grid", places.cells, CLUES, sections.NUMSHADE.words),),
        translators=(translators.Sizes(DiagonalGroup),),
    ),
)
