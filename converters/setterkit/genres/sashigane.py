"""Sashigane: L shapes, with circles at their bends and arrows at their ends."""

from collections.abc import Iterator

from setterkit.errors import InputError, quoted
from setterkit.genres.kit import fields, places, sections, translators
from setterkit.genres.kit.arrows import DIRECTIONS
from setterkit.genres.kit.codecs import BASE36, Sparse
from setterkit.genres.kit.genre import Genre, Pzpr
from setterkit.genres.kit.pzpr_board import CLUES, UNKNOWN, Item, PzprBoard
from setterkit.grid import WALLS, Grid
from setterkit.rules.pencil.l_shapes import ArmEnd, Bend, LShapes

QUESTION = "?"
"""It asks nothing. Any other item is an arrow's direction, or the number in a circle, which is UNKNOWN if bare."""
_IN_LINKS = {".": UNKNOWN, "@": QUESTION, "%": QUESTION, **dict(zip("ghij", DIRECTIONS[1:]))}
_IN_FILES = {"o": UNKNOWN, "-": QUESTION, "o-2": UNKNOWN, **dict(zip("1234", DIRECTIONS[1:]))}


class CirclesAndArrows(Sparse):
    token = r"[0-9a-z.@%]|-[0-9a-f]{2}"
    blanks = BASE36[20:]

    def item(self, token: str) -> Item:
        return _IN_LINKS[token] if token in _IN_LINKS else int(token.lstrip("-"), 16)

    def text(self, item: Item) -> str:
        if item in range(256):
            return f"{item:x}" if item < 16 else f"-{item:x}"
        return next((token for token, meaning in _IN_LINKS.items() if meaning == item), "")


class _CluesSection(sections.Section):
    def item(self, token: str) -> Item:
        if not token.startswith("o"):
            raise InputError(f"the pzprv3 file has {quoted(token)}, which is neither a circle nor an arrow")
        return sections.number(token[1:])

    def text(self, item: Item) -> str:
        return f"o{item}"


class Clues(translators.Translator):
    kinds = (Bend, ArmEnd)

    def rules(self, board: PzprBoard, grid: Grid) -> Iterator[Bend | ArmEnd]:
        for at, item in sorted(board[CLUES].items()):
            if item in DIRECTIONS:
                yield ArmEnd(at=at, direction=item)
            elif item != QUESTION:
                yield Bend(at=at, value=item if item > 0 else None)

    def put(self, board: PzprBoard, rule: Bend | ArmEnd) -> None:
        board[CLUES][rule.at] = rule.direction if isinstance(rule, ArmEnd) else translators.item_of(rule.value)


GENRE = Genre(
    id="sashigane",
    names=("Sashigane",),
    rules=(LShapes(),),
    clues=(Bend, ArmEnd),
    layers=(WALLS,),
    pzpr=Pzpr(
        link=(fields.in_cells(CirclesAndArrows()),),
        file=(
            _CluesSection("clues", places.cells, CLUES, {token: (CLUES, item) for token, item in _IN_FILES.items()}),
            sections.LINE,
        ),
        translators=(Clues(),),
        link_has_percent_clues=True,
    ),
)
