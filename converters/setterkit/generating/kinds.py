"""The kinds of puzzle that can be made. Each starts as a draft: a random solution with every clue shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from setterkit.deduction.technique import Level
from setterkit.generating.filling import Filler, random_digits
from setterkit.generating.random_shading import random_shading, yin_yang_prover
from setterkit.grid import DIGITS, SHADED, SHADING, Answer, Cell, Grid
from setterkit.grid.board import box_shape
from setterkit.rules.base import Rule
from setterkit.rules.binary import Balance, DistinctLines, NoThree
from setterkit.rules.houses import Latin, Sudoku
from setterkit.rules.neighbours import AllDotsGiven
from setterkit.rules.pairs import BlackDot, WhiteDot
from setterkit.rules.shading import DistinctShadedSums, SameShade, YinYang


class Draft(NamedTuple):
    grid: Grid
    rules: Sequence[Rule]
    solution: Answer
    givens: Answer
    spare: Sequence[Rule] = ()
    """Clues, beside the rules, that may be left out."""


def _yin_yang(size: int, level: Level, random: Random, deadline: float) -> Draft:
    solution = random_shading(size, random, deadline)
    return Draft(Grid(size, size, shading=True), [YinYang()], solution, solution)


def _plain(grid: Grid, rules: Sequence[Rule], random: Random, deadline: float) -> Draft | None:
    solution = random_digits(grid, rules, random, deadline)
    return Draft(grid, rules, solution, solution) if solution else None


def _binary(size: int, level: Level, random: Random, deadline: float) -> Draft | None:
    return _plain(Grid(size, size, (0, 1)), [NoThree(), Balance(), DistinctLines()], random, deadline)


def _sudoku(size: int, level: Level, random: Random, deadline: float) -> Draft | None:
    return _plain(Grid(size, size, (1, size)), [Sudoku() if _has_boxes(size) else Latin()], random, deadline)


def _kropki(size: int, level: Level, random: Random, deadline: float) -> Draft | None:
    """With all dots given, a kropki is hardly ever hard; so a hard one shows only the dots that it needs."""
    if not (draft := _sudoku(size, level, random, deadline)):
        return None
    dots = [
        random.choice(fitting)
        for pair in draft.grid.edges
        if (fitting := [dot for dot in (WhiteDot(cells=pair), BlackDot(cells=pair)) if _fits(dot, draft.solution)])
    ]
    dots.sort(key=lambda dot: dot.type, reverse=True)
    if level == Level.HARD:
        return draft._replace(spare=dots)
    return draft._replace(rules=[*draft.rules, AllDotsGiven(dot="white"), AllDotsGiven(dot="black"), *dots])


def _five_on_a_side(size: int, level: Level, random: Random, deadline: float) -> Draft | None:
    """The digits are chosen to have dots wherever the shading needs them."""
    grid, shading = Grid(size, size, (1, size), shading=True), random_shading(size, random, deadline)
    shades = shading[SHADING]
    on_digits = [Sudoku(), DistinctShadedSums(), SameShade(digit=5)]
    space, prover = yin_yang_prover(size, min(level, Level.MEDIUM), deadline)
    dots, state = list(_shaded_dots(grid, shades)), space.everything
    filler = Filler(grid, on_digits, shading, deadline)
    if not filler.start():
        return None
    for dot in random.sample(dots, len(dots)):
        told = prover.closed(state & space.state_of({SHADING: {cell: shades[cell] for cell in dot.cells}}))
        if told != state and filler.wish_for(dot):
            state = told
    solution = filler.shuffled(random) | shading
    white, black = (
        [dot for dot in dots if type(dot) is kind and _fits(dot, solution)] for kind in (WhiteDot, BlackDot)
    )
    rules = [Sudoku(), YinYang(), AllDotsGiven(dot="white", within="shaded"), *on_digits[1:], *white]
    # The 2x2 rules alone need more dots than the digits can bear, so an easy puzzle may show a few shades.
    shown = space.cells(space.slabs[0].places ^ space.slabs[0].settled(state)) if level == Level.EASY else ()
    givens = {SHADING: {cell: shades[cell] for cell in shown}, DIGITS: solution[DIGITS]}
    return Draft(grid, rules, solution, givens, black)


def _shaded_dots(grid: Grid, shades: Mapping[Cell, int]) -> Iterator[WhiteDot | BlackDot]:
    for pair in grid.edges:
        if (shade := shades[pair[0]]) == shades[pair[1]]:
            yield WhiteDot(cells=pair, shade="shaded") if shade == SHADED else BlackDot(cells=pair, shade="unshaded")


def _fits(dot: WhiteDot | BlackDot, solution: Answer) -> bool:
    return dot.relation.holds(*(solution[DIGITS][cell] for cell in dot.cells))


def _has_boxes(size: int) -> bool:
    return box_shape(size)[0] > 1


class Recipe(NamedTuple):
    draft: Callable[[int, Level, Random, float], Draft | None]
    usual_size: int
    sizes: Sequence[int]


KINDS = {
    "yin-yang": Recipe(_yin_yang, 10, range(3, 31)),
    "binary": Recipe(_binary, 10, range(4, 31, 2)),
    "sudoku": Recipe(_sudoku, 9, [*filter(_has_boxes, range(4, 17))]),
    "kropki": Recipe(_kropki, 9, range(4, 13)),
    "five-on-a-side": Recipe(_five_on_a_side, 9, [*filter(_has_boxes, range(6, 11))]),
}
