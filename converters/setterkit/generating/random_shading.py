"""Random Yin-Yang shadings: start from a comb, and redraw one small window after another."""

from itertools import product
from random import Random

from setterkit.deduction.space import Space, State, bits
from setterkit.deduction.technique import Level
from setterkit.deduction.toolkit import techniques_for
from setterkit.generating.prover import Prover
from setterkit.grid import SHADING, Answer, Cell, Grid, rectangle
from setterkit.puzzle import Puzzle
from setterkit.rules.shading import YinYang

WINDOW = 5
PASSES = 3


def yin_yang_prover(size: int, level: Level, deadline: float) -> tuple[Space, Prover]:
    puzzle = Puzzle(grid=Grid(size, size, shading=True), rules=(YinYang(),))
    space = Space(puzzle.grid)
    return space, Prover(space, techniques_for(puzzle, space, deadline), level, deadline)


def random_shading(size: int, random: Random, deadline: float) -> Answer:
    space, prover = yin_yang_prover(size, Level.MEDIUM, deadline)
    turned, swapped = random.randrange(2), random.randrange(2)
    comb = {
        Cell(*(cell[::-1] if turned else cell)): int(cell.row == 1 or (cell.row < size and cell.col % 2 == 0)) ^ swapped
        for cell in space.grid.cells
    }
    state = space.state_of({SHADING: comb})
    for _ in range(PASSES):
        starts = [range(-random.randrange(3), size, WINDOW - 2) for _ in ("rows", "columns")]
        corners = [Cell(*corner) for corner in product(*starts)]
        for corner in random.sample(corners, len(corners)):
            window = filter(space.grid.__contains__, rectangle(corner, corner.moved(WINDOW - 1, WINDOW - 1)))
            blanked = state | space.places(window) * space.slabs[0].stack
            state = _refilled(space, prover, blanked, random) or state
    return space.answer(state)


def _refilled(space: Space, prover: Prover, state: State, random: Random) -> State | None:
    state = prover.closed(state)
    if space.is_broken(state):
        return None
    if not (undecided := list(bits(space.undecided(state)))):
        return state
    candidate = random.choice(undecided)
    spot, shade = space.locate(candidate)
    struck, chosen = state ^ 1 << candidate, state & ~spot.other_than(shade)
    return _refilled(space, prover, struck, random) or _refilled(space, prover, chosen, random)
