"""The genres: what each is called, the rules that its name stands for, and its kinds of clue."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from setterkit.grid import HIGHEST_DIGIT, Grid
from setterkit.rules import bare
from setterkit.rules.base import Rule
from setterkit.rules.binary import Balance, BinaryRule, NoThree
from setterkit.rules.houses import Latin, Sudoku
from setterkit.rules.neighbours import AllDotsGiven
from setterkit.rules.outside import Skyscraper
from setterkit.rules.pairs import BlackDot, Equal, LessThan, Unequal, Wall, WhiteDot
from setterkit.rules.pencil.fences import WallCount, WallLoop
from setterkit.rules.pencil.fillomino import Fillomino
from setterkit.rules.pencil.islands import AllIslandsGiven, Island, Tapa
from setterkit.rules.pencil.loops import LoopOrShaded, Pearl, ShadedOutsideLoop, SingleLoop
from setterkit.rules.pencil.patterns import Connected, Dominoes, NoBlock, NoTouch, ReachesEdge, SomeShaded
from setterkit.rules.pencil.rectangles import AllRectanglesGiven, Rectangle
from setterkit.rules.pencil.rooms import OneWallPerRun, RoomCount, ShadedPerLine, ShadedPerRoom, Tetrominoes
from setterkit.rules.pencil.runs import DistinctRuns, RunSum, ShadedRuns
from setterkit.rules.pencil.sights import ArrowCount, Lamps, ShadedNeighbours, Sight, UnshadedOnce
from setterkit.rules.pencil.spacing import Ripple, RoomDigits
from setterkit.rules.shading import YinYang


class Genre(NamedTuple):
    names: tuple[str, ...]
    """The usual name first."""
    rules: tuple[Rule, ...]
    clues: tuple[type[Rule], ...] = ()
    varying: tuple[type[Rule], ...] = ()
    """Rules that each puzzle has, but with fields of its own."""
    flagged: Mapping[str, tuple[Rule, ...]] = {}
    """puzz.link's flag for a variant, with all the rules under it."""
    aim: str = ""
    """The sentence that tells a newcomer what to put in the grid."""
    words: Mapping[type[Rule], str] = {}
    """Sentences that say the same as a rule's standard wording, in the genre's own terms."""


_WALL = (Connected(of="shaded"), NoBlock(of="shaded"))
_SCATTERED = (NoTouch(), Connected(of="unshaded"), SomeShaded())
_YAJILIN = (LoopOrShaded(), SingleLoop(), NoTouch())

GENRES = {
    "sudoku": Genre(("Sudoku",), (Sudoku(),)),
    "yinyang": Genre(("Yin-Yang",), (YinYang(),)),
    "skyscrapers": Genre(("Skyscrapers",), (Latin(),), (Skyscraper,)),
    "minarism": Genre(("Minarism",), (Latin(),), (LessThan, WhiteDot)),
    "kropki": Genre(("Kropki",), (Latin(), AllDotsGiven(dot="white"), AllDotsGiven(dot="black")), (WhiteDot, BlackDot)),
    "kakuro": Genre(
        ("Kakuro", "Cross Sums"), (DistinctRuns(),), (RunSum,), aim="Write a digit from 1 to 9 in every white cell."
    ),
    "ripple": Genre(("Ripple Effect", "Hakyuu", "Hakyukoka"), (Ripple(), RoomDigits())),
    "fillomino": Genre(("Fillomino",), (Fillomino(),), (Wall,), flagged={"t": (Fillomino(),)}),
    "nurikabe": Genre(("Nurikabe",), (AllIslandsGiven(), *_WALL), (Island,)),
    "cave": Genre(
        ("Cave", "Corral", "Bag"), (ReachesEdge(of="shaded"), Connected(of="unshaded"), SomeShaded()), (Sight,)
    ),
    "kurodoko": Genre(("Kurodoko", "Kuromasu"), _SCATTERED, (Sight,)),
    "hitori": Genre(("Hitori",), _SCATTERED, (UnshadedOnce,)),
    "heyawake": Genre(("Heyawake",), _SCATTERED, (RoomCount,), (OneWallPerRun,)),
    "lits": Genre(("LITS",), _WALL, (), (Tetrominoes,)),
    "norinori": Genre(("Norinori",), (Dominoes(), ShadedPerRoom(count=2))),
    "starbattle": Genre(
        ("Star Battle",),
        (NoTouch(corners=True),),
        varying=(ShadedPerLine, ShadedPerRoom),
        aim="Place stars in some cells, and show each star by shading its cell.",
        words={
            NoTouch: "Stars never touch each other, not even at a corner.",
            ShadedPerLine: "The number of stars in every row and every column is {rule.count}.",
            ShadedPerRoom: "The number of stars in every outlined room is {rule.count}.",
        },
    ),
    "tapa": Genre(("Tapa",), (*_WALL, SomeShaded()), (Tapa,)),
    "lightup": Genre(
        ("Akari", "Light Up", "Bijutsukan"),
        (Lamps(),),
        (ShadedNeighbours,),
        aim="Place lamps in some white cells, and show each lamp by shading its cell.",
        words={
            Lamps: "A lamp lights its row and column up to the nearest black cells; "
            "every white cell must be lit, and no lamp may light another.",
            ShadedNeighbours: "A number tells how many lamps share an edge with its cell.",
        },
    ),
    "nonogram": Genre(("Nonogram", "Nonograms", "Picross", "Paint by Numbers", "Griddler"), (), (ShadedRuns,)),
    "slither": Genre(("Slitherlink", "Fences"), (WallLoop(),), (WallCount,), flagged={"f": (WallLoop(full=True),)}),
    "simpleloop": Genre(("Simple Loop",), (SingleLoop(full=True),)),
    "mashu": Genre(("Masyu", "Mashu"), (SingleLoop(),), (Pearl,), flagged={"f": (SingleLoop(full=True),)}),
    "yajilin": Genre(("Yajilin", "Yajirin"), _YAJILIN, (ArrowCount,), flagged={"o": (*_YAJILIN, ShadedOutsideLoop())}),
    "shikaku": Genre(("Shikaku",), (AllRectanglesGiven(),), (Rectangle,)),
    "sun-moon": Genre(
        ("Sun & Moon", "Suns and Moons"),
        (NoThree(), Balance()),
        (Equal, Unequal),
        aim="Fill each cell with a sun, written as 1, or a moon, written as 0.",
        words={
            NoThree: "No three suns, and no three moons, stand side by side in a row or column.",
            Balance: "Each row and column has as many suns as moons.",
            Equal: "Two cells with = between them are both suns or both moons.",
            Unequal: "Two cells with × between them are one sun and one moon.",
        },
    ),
}
"""By puzz.link's id, where it has the genre."""


def fits(genre: Genre, rules: Sequence[Rule]) -> bool:
    """Say whether these are the genre's rules, with no others."""
    fixed = {bare(rule) for rule in rules if type(rule) not in (*genre.clues, *genre.varying)}
    is_whole = any(fixed == set(own) for own in (genre.rules, *genre.flagged.values()))
    return bool(rules) and is_whole and set(map(type, rules)).issuperset(genre.varying)


def genre_of(rules: Sequence[Rule]) -> str | None:
    """Return the id of the genre that the rules make. A bare Latin square or binary grid is of none."""
    is_bare = all(type(rule) is Latin or isinstance(rule, BinaryRule) for rule in rules)
    return None if is_bare else next((name for name, genre in GENRES.items() if fits(genre, rules)), None)


def usual_digits(rules: Sequence[Rule], grid: Grid) -> tuple[int, int] | None:
    """Return the digits that go without saying, where the rules tell how to fill a grid that is no Latin square."""
    kinds = set(map(type, rules))
    if any(issubclass(kind, Latin) for kind in kinds):
        return None
    if any(issubclass(kind, BinaryRule) for kind in kinds):
        return 0, 1
    if RoomDigits in kinds:
        return 1, min(max(map(len, grid.boxes), default=1), HIGHEST_DIGIT)
    if DistinctRuns in kinds:
        return 1, 9
    return (1, min(len(grid.cells), HIGHEST_DIGIT)) if Fillomino in kinds else None
