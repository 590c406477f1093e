"""The genres. Each names its link's fields, its file's sections, its grid and its kinds of clue."""

from collections.abc import Callable, Mapping
from math import isqrt
from typing import NamedTuple

from msgspec import structs

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.formats.pzpr import clues, codecs, fields, sections
from setterkit.formats.pzpr.clues import Clues
from setterkit.formats.pzpr.fields import Field
from setterkit.formats.pzpr.sections import ANUM, LINE, NUM, NUMSHADE, ROOM, SHADE, WALL, Section
from setterkit.formats.pzpr.sheet import BLOCK, NO_SUM, UNKNOWN, Sheet, rooms
from setterkit.grid import HIGHEST_DIGIT, LOOP, WALLS, Cell, Grid, Layer, usual_boxes
from setterkit.rules.base import Rule
from setterkit.rules.pencil import genres
from setterkit.rules.pencil.fences import WallCount
from setterkit.rules.pencil.islands import Island
from setterkit.rules.pencil.rectangles import Rectangle
from setterkit.rules.pencil.rooms import OneWallPerRun, RoomCount, Tetrominoes
from setterkit.rules.pencil.sights import ShadedNeighbours, Sight

Shaper = Callable[[Grid, Sheet], Grid]
"""Gives a grid, which has its size and holes, its layers and regions."""


class Genre(NamedTuple):
    name: str
    link: tuple[Field, ...]
    file: tuple[Section, ...]
    grid: Shaper
    clues: tuple[Clues, ...]
    old_file: tuple[Section, ...] | None = None
    """The sections of plain pzprv3, for a genre that is written as pzprv3.1."""
    other_flags: str = ""

    @property
    def rules(self) -> tuple[Rule, ...]:
        return genres.GENRES[self.name].rules

    @property
    def flagged(self) -> Mapping[str, tuple[Rule, ...]]:
        return genres.GENRES[self.name].flagged


def _digits(low: int, high: int) -> Shaper:
    return lambda grid, _: structs.replace(grid, digits=(low, high))


def _latin(grid: Grid, sheet: Sheet) -> Grid:
    return structs.replace(grid, digits=(1, max(grid.rows, grid.cols)))


def _sudoku(grid: Grid, sheet: Sheet) -> Grid:
    grid, side = _latin(grid, sheet), isqrt(grid.cols)
    if grid.rows == grid.cols and (side**2 == grid.cols or grid.cols == 6):
        return grid.with_boxes(usual_boxes(grid.cols))
    # At other sizes pzprjs draws square boxes that do not tile the grid, and those are what its solver sees.
    boxes: dict[tuple[int, int], list[Cell]] = {}
    for cell in grid.cells:
        boxes.setdefault(((cell.row - 1) // side, (cell.col - 1) // (3 if grid.cols == 6 else side)), []).append(cell)
    return grid.with_boxes(boxes.values())


def _ripple(grid: Grid, sheet: Sheet) -> Grid:
    found = rooms(sheet)
    return structs.replace(grid, digits=(1, min(max(map(len, found), default=1), HIGHEST_DIGIT))).with_boxes(found)


def _fillomino(grid: Grid, sheet: Sheet) -> Grid:
    return structs.replace(grid, digits=(1, 3 if "t" in sheet.flags else min(len(grid.cells), HIGHEST_DIGIT)))


def _shaded(grid: Grid, sheet: Sheet) -> Grid:
    return structs.replace(grid, shading=True)


def _shaded_rooms(grid: Grid, sheet: Sheet) -> Grid:
    return _shaded(grid, sheet).with_boxes(rooms(sheet))


def _looped(grid: Grid, sheet: Sheet) -> Grid:
    return structs.replace(grid, layers=(Layer(LOOP, "loop"),))


def _walled(grid: Grid, sheet: Sheet) -> Grid:
    return structs.replace(grid, layers=(Layer(WALLS, "walls"),))


# fmt: off
_GENRES = (
    Genre("sudoku", (fields.NUMBER16,), (NUM, ANUM), _sudoku, (clues.GivenDigits(),)),
    Genre("yinyang", (fields.CIRCLES,), (NUM, ANUM), _shaded, (clues.GivenShades(),)),
    Genre("kropki", (fields.DOTS,), (sections.DOTS, ANUM), _latin, (clues.Dots(),)),
    Genre(
        "skyscrapers", (fields.RIM, fields.GIVENS_IF_ANY), (sections.TOWERS,), _latin,
        (clues.GivenDigits(), clues.Towers()),
    ),
    Genre("minarism", (fields.SIGNS,), (sections.SIGNS, ANUM), _latin, (clues.Signs(),)),
    Genre(
        "kakuro", fields.KAKURO, (sections.SUMS, ANUM), _digits(1, 9), (clues.Blocks((NO_SUM, NO_SUM)), clues.Sums()),
    ),
    Genre(
        "ripple", (*fields.BORDER, fields.NUMBER16, fields.EMPTY), (WALL, sections.NUM_AND_HOLES, ANUM), _ripple,
        (clues.Holes(), clues.Rooms(), clues.GivenDigits()),
    ),
    Genre(
        "fillomino", (fields.NUMBER16, *fields.BORDER_IF_ANY), (NUM, ANUM, sections.CUT), _fillomino,
        (clues.GivenDigits(allows_unknown=True), clues.GivenWalls()),
    ),
    Genre("nurikabe", (fields.NUMBER16,), (NUMSHADE,), _shaded, (clues.Numbers(Island),)),
    Genre("cave", (fields.NUMBER16,), (NUM, SHADE), _shaded, (clues.Numbers(Sight),)),
    Genre("kurodoko", (fields.NUMBER16,), (NUM, SHADE), _shaded, (clues.Numbers(Sight),)),
    Genre("hitori", (fields.in_cells(codecs.Hitori()),), (NUM, SHADE), _shaded, (clues.Labels(),)),
    Genre(
        "heyawake", (*fields.BORDER, fields.ROOM_NUMBERS), (WALL, NUM, SHADE), _shaded_rooms,
        (clues.Rooms(OneWallPerRun), clues.Numbers(RoomCount, keeps_unknown=False)), old_file=(ROOM, NUM, SHADE),
    ),
    Genre("lits", fields.BORDER, (WALL, SHADE), _shaded_rooms, (clues.Rooms(Tetrominoes),), old_file=(ROOM, SHADE)),
    Genre("norinori", fields.BORDER, (WALL, SHADE), _shaded_rooms, (clues.Rooms(),), old_file=(ROOM, SHADE)),
    Genre(
        "starbattle", (fields.STAR_COUNT, *fields.BORDER), (sections.STAR_COUNT, ROOM, SHADE), _shaded_rooms,
        (clues.Rooms(), clues.Stars()),
    ),
    Genre("tapa", (fields.in_cells(codecs.Tapa()),), (sections.TAPA,), _shaded, (clues.TapaRuns(),)),
    Genre(
        "lightup", (fields.FOUR_CELL,), (NUMSHADE,), _shaded,
        (clues.Blocks(UNKNOWN), clues.Numbers(ShadedNeighbours, keeps_unknown=False)),
    ),
    Genre("nonogram", (fields.RUN_SLOTS,), (sections.RUNS,), _shaded, (clues.LineRuns(),)),
    Genre(
        "slither", (fields.FOUR_CELL,), (NUM, sections.COLOUR_NOTES, sections.FENCE), _walled,
        (clues.Numbers(WallCount, keeps_unknown=False),), old_file=(NUM, sections.FENCE),
    ),
    Genre("simpleloop", (fields.EMPTY,), (sections.BLOCKS, LINE), _looped, (clues.Holes(),)),
    Genre("mashu", (fields.CIRCLES,), (NUM, LINE), _looped, (clues.Pearls(),)),
    Genre(
        "yajilin", (fields.in_cells(codecs.ArrowNumber()),), (sections.ARROWS, SHADE, LINE),
        lambda grid, sheet: _looped(_shaded(grid, sheet), sheet),
        (clues.Blocks((0, BLOCK)), clues.Arrows()), other_flags="b",
    ),
    Genre("shikaku", (fields.NUMBER16,), (NUM, LINE), _walled, (clues.Numbers(Rectangle),)),
)
# fmt: on
GENRES = {genre.name: genre for genre in _GENRES}

LINK_NAMES = {"lightup": "akari"}
_ALIASES = {
    "bosanowa": "bossanova",
    "bunnyhop": "bnuuyhop",
    "cave": "bag",
    "fillomino": "fillomino01",
    "hashikake": "hashi bridges",
    "hebi": "snakes",
    "heyawake": "heyawacky",
    "lightup": "akari bijutsukan",
    "mashu": "masyu pearl",
    "numlin": "numberlink",
    "ripple": "hakyukoka",
    "roma": "rome",
    "satogaeri": "sato",
    "skyscrapers": "building skyscraper",
    "slalom": "suraromu",
    "slither": "slitherlink",
    "yajilin": "yajirin",
    "yajilin-regions": "yajirin-regions",
}
_IDS = {alias: name for name, aliases in _ALIASES.items() for alias in aliases.split()}


def genre_named(name: str) -> Genre:
    if (known := _IDS.get(name, name)) in GENRES:
        return GENRES[known]
    also = f" (the link calls it {name})" if known != name else ""
    hint = suggestion(name, GENRES) if name.lower() != name else ""
    raise InputError(f"genre {quoted(known)[1:-1]} is not supported{also}{hint}; the genres that are: {listed(GENRES)}")
