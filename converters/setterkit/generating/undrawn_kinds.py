"""The kinds of clue that a rules text explains, but of which the draft has none yet.

The reader leaves such a sentence unread. So marks are drawn on trial, to see what the text then makes of each.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from setterkit.drawing import GREY, AnyShape, colour_names, standard
from setterkit.generating.editing import drawn_at, read_back
from setterkit.grid import Cell, Cells, Grid
from setterkit.puzzle import Puzzle
from setterkit.reading.catalogue import LINE_TYPES
from setterkit.rules import bare, meaning
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer
from setterkit.rules.cells import Even, Odd
from setterkit.rules.lines.sets import Between, Lockout
from setterkit.rules.lines.steps import Thermometer
from setterkit.rules.lines.sums import Arrow
from setterkit.rules.outside import LittleKiller, Sandwich
from setterkit.rules.pairs import BlackDot, LessThan, PairSum, WhiteDot

_FURTHER_COLOURS = ("#FF9A00", "#F0E000", "#E02020", "#A040E0", "#FF90C0", "#3060E0")


class UndrawnKind(NamedTuple):
    model: Rule
    """A clue of the kind, which need not be true."""
    sentences: frozenset[str]
    """Those that are read once there is one."""


def undrawn_kinds(puzzle: Puzzle) -> list[UndrawnKind]:
    grid = puzzle.grid
    if not (puzzle.rules_text.strip() and grid.digits and (place := _free_place(puzzle))):
        return []
    before = read_back(puzzle)
    known, unread = meaning(before.rules, before.grid), set(before.unread)
    kinds: list[UndrawnKind] = []
    for shapes in _trial_marks(place, grid, " ".join(unread).lower()):
        if not unread:
            break
        after = read_back(structs.replace(puzzle, drawing=(*puzzle.drawing, *shapes)))
        new = [rule for rule in after.rules if not known.issuperset(bare(rule).parts(after.grid))]
        settled = unread - set(after.unread)
        # A sentence that brings a formula or a negative rule too would change the draft, and not just add to it.
        if settled and len(new) == 1 and new[0].reach(grid) and set(after.unread) <= set(before.unread):
            kinds.append(UndrawnKind(new[0], frozenset(settled)))
            unread -= settled
    return kinds


def _free_place(puzzle: Puzzle) -> Cells:
    """Return three cells in a row, with as few clues as may be."""
    grid = puzzle.grid
    used = {cell for rule in puzzle.rules for cell in drawn_at(rule, grid)}
    runs = ((cell, cell.moved(0, 1), cell.moved(0, 2)) for cell in grid.cells)
    return min(filter(grid.cell_set.issuperset, runs), key=lambda run: len(used.intersection(run)), default=())


def _trial_marks(run: Cells, grid: Grid, words: str) -> Iterator[Sequence[AnyShape]]:
    pair = run[:2]
    clues = [
        WhiteDot(cells=pair),
        BlackDot(cells=pair),
        PairSum(cells=pair, total=10),
        PairSum(cells=pair, total=5),
        LessThan(cells=pair),
        Odd(cells=run[:1]),
        Even(cells=run[:1]),
        Killer(cells=pair, total=5, repeats=True),  # whether digits may repeat is for the text to say
        Thermometer(cells=run),
        Arrow(bulb=run[:1], cells=run[1:]),
        Between(cells=run),
        Lockout(cells=run),
        Sandwich(at=Cell(0, 2), value=2),
        LittleKiller(at=Cell(0, 1), direction="down-right", value=12),
    ]
    yield from (clue.draw(grid) for clue in clues)
    palette = dict.fromkeys([*(kind.standard_colour for kind in LINE_TYPES.values()), *_FURTHER_COLOURS])
    named = {name: colour for colour in reversed(palette) for name in colour_names(colour)[:1]}
    said = [colour for name, colour in named.items() if re.search(rf"\b{name}\b", words)]
    yield from ([standard.path(run, colour, 8)] for colour in (*said, GREY, *palette))
