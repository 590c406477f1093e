"""How a line runs: where it turns and ends, and what it touches, crosses and passes through.

A line is any list of cells: a route that the solver builds, a drawn line, or one step `[a, b]`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations, product
from operator import not_
from typing import Any

from setterkit.grid import Cell
from setterkit.grid.edges import Edge, edge, is_diagonal, other_diagonal
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import Plain, are_equal
from setterkit.language.types import CELL, CELLS, MARK, TRUTH, ListOf, Type, takes
from setterkit.language.world import World
from setterkit.marks.mark import Mark


def _cases(do: Plain, cell: Any) -> list[tuple[Any, Cell]]:
    known = (one for one in dict.fromkeys(do.possibilities(cell)) if one is not None)
    return [(do.apply(are_equal, cell, one), one) for one in known]


def _members(world: World, line: Any) -> dict[Cell, Any]:
    """Return, for each cell that may be on the line, whether it is."""
    do = world.do
    reasons: dict[Cell, list[Any]] = {}
    for is_there, item in do.in_any_order(line):
        world.charge(len(cases := _cases(do, item)))
        for is_it, cell in cases:
            reasons.setdefault(cell, []).append(do.both(is_there, is_it))
    return {cell: do.any(truths) for cell, truths in reasons.items()}


def _joins(world: World, line: Any) -> dict[Edge, Any]:
    """Return, for each two cells that touch and may follow each other on the line, whether they do."""
    do = world.do
    reasons: dict[Edge, list[Any]] = {}
    for is_there, pair in do.joins(line):
        firsts, seconds = (_cases(do, do.index(pair, place)) for place in (0, 1))
        world.charge(len(firsts) * len(seconds))
        for (is_first, first), (is_second, second) in product(firsts, seconds):
            if first.touches(second):
                reasons.setdefault(edge(first, second), []).append(do.all([is_there, is_first, is_second]))
    return {pair: do.any(truths) for pair, truths in reasons.items()}


def _ways(world: World, line: Any) -> dict[Cell, dict[Cell, Any]]:
    ways: dict[Cell, dict[Cell, Any]] = {}
    for (cell, other), is_joined in sorted(_joins(world, line).items()):
        ways.setdefault(cell, {})[other] = ways.setdefault(other, {})[cell] = is_joined
    return ways


def _touches_itself(moves: list[tuple[int, int]], world: World, line: Any) -> Any:
    do, members, joins = world.do, _members(world, line), _joins(world, line)

    def excuses(cell: Cell, other: Cell) -> Iterator[Any]:
        yield joins.get(edge(cell, other), False)
        # The cells before and after a right angle cannot help sharing a corner.
        for bend in other_diagonal(cell, other) if is_diagonal(cell, other) else ():
            yield do.both(joins.get(edge(cell, bend), False), joins.get(edge(bend, other), False))

    near = [(cell, other) for cell in members for move in moves if (other := cell.moved(*move)) in members]
    world.charge(len(near))
    return do.any(
        [
            do.all([members[cell], members[other], do.apply(not_, do.any(list(excuses(cell, other))))])
            for cell, other in near
        ]
    )


def _crosses(world: World, line: Any, other: Any) -> Any:
    own, others = _joins(world, line), _joins(world, other)
    slanted = (pair for pair in own if is_diagonal(*pair))
    return world.do.any([world.do.both(own[pair], others.get(other_diagonal(*pair), False)) for pair in slanted])


def _disjoint(world: World, lines: Any) -> Any:
    do = world.do
    sets = [(is_there, _members(world, line)) for is_there, line in do.in_any_order(lines)]
    shared = []
    for (has_one, one), (has_other, other) in combinations(sets, 2):
        world.charge(len(one))
        shared += [do.all([has_one, has_other, one[cell], other[cell]]) for cell in one if cell in other]
    return do.apply(not_, do.any(shared))


def _steps_through(mark: Mark) -> list[Edge]:
    """Return the steps that meet a mark on an edge or a corner. A wall reaches the corners at both its ends."""
    if mark.kind == "thick-edge":
        first, second = sorted(mark.cells)
        down, right = second.col - first.col, second.row - first.row
        ends = (
            (one, other.moved(way * down, way * right)) for way in (-1, 1) for one, other in permutations(mark.cells)
        )
        return [(first, second), *(edge(*pair) for pair in ends)]
    pairs = list(combinations(sorted(mark.cells), 2))
    is_on_corner = len(mark.cells) == 4 and all(one.touches(other) for one, other in pairs)
    if mark.kind == "corner-circle" or (is_on_corner and mark.kind in _SPOTS):
        return [pair for pair in pairs if is_diagonal(*pair)]
    if len(mark.cells) == 2 and mark.kind in _SPOTS:
        return pairs
    raise MistakeError(f"the mark at {mark.cells[0]} is on no edge or corner; for its cells, write c in ...")


def _passes_through(world: World, line: Any, marks: Any) -> Any:
    do, joins, passes = world.do, _joins(world, line), []

    def passes_mark(mark: Mark | None) -> Any:
        return do.any([joins.get(step, False) for step in (_steps_through(mark) if mark else ())])

    for is_there, mark in do.in_any_order(marks):
        world.charge(1)
        passes.append(do.both(is_there, do.for_each_case(passes_mark, mark)))
    return do.any(passes)


def _cells_where(fits: Callable[[Plain, Cell, dict[Cell, Any]], Any], world: World, line: Any) -> Any:
    """Return the line's cells, in its order, whose joins fit."""
    do, ways = world.do, _ways(world, line)
    world.charge(4 * len(ways))
    verdicts = {cell: fits(do, cell, around) for cell, around in ways.items()}
    return do.replace_each(
        line, lambda cell: [(do.for_each_case(lambda known: verdicts.get(known, False), cell), cell)]
    )


def _has_two_joins(is_straight: bool, do: Plain, cell: Cell, around: dict[Cell, Any]) -> Any:
    def are_opposite(one: Cell, other: Cell) -> bool:
        return one.row + other.row == 2 * cell.row and one.col + other.col == 2 * cell.col

    fitting = (two for two in combinations(around, 2) if are_opposite(*two) == is_straight)
    return do.any([do.both(around[one], around[other]) for one, other in fitting])


def _has_one_join(do: Plain, _: Cell, around: dict[Cell, Any]) -> Any:
    has_two = do.any([do.both(*two) for two in combinations(around.values(), 2)])
    return do.both(do.any(list(around.values())), do.apply(not_, has_two))


def _neighbours_along(world: World, line: Any, cell: Any) -> Any:
    do, ways = world.do, _ways(world, line)
    return do.for_each_case(
        lambda known: do.collect([(is_joined, other) for other, is_joined in ways.get(known, {}).items()]), cell
    )


_SPOTS = ("dot", "label", "emoji", "square", "diamond")
"""The kinds of mark that, if they have several cells, lie between them."""
_ACROSS_EDGES, _ACROSS_CORNERS = [(0, 1), (1, 0)], [(1, -1), (1, 1)]
_OF_A_LINE, _ITS_CELLS = takes(CELLS, gives=TRUTH), takes(CELLS, gives=CELLS)

LINE_BUILTINS: dict[str, tuple[Type, Callable[..., Any]]] = {
    "touches_itself": (_OF_A_LINE, partial(_touches_itself, _ACROSS_EDGES + _ACROSS_CORNERS)),
    "touches_itself_orthogonally": (_OF_A_LINE, partial(_touches_itself, _ACROSS_EDGES)),
    "crosses_itself": (_OF_A_LINE, lambda world, line: _crosses(world, line, line)),
    "crosses": (takes(CELLS, CELLS, gives=TRUTH), _crosses),
    "disjoint": (takes(ListOf(CELLS), gives=TRUTH), _disjoint),
    "passes_through": (takes(CELLS, ListOf(MARK), gives=TRUTH), _passes_through),
    "turns": (_ITS_CELLS, partial(_cells_where, partial(_has_two_joins, False))),
    "straights": (_ITS_CELLS, partial(_cells_where, partial(_has_two_joins, True))),
    "ends": (_ITS_CELLS, partial(_cells_where, _has_one_join)),
    "neighbours_along": (takes(CELLS, CELL, gives=CELLS), _neighbours_along),
}
