"""Islands that bridges join: Hashiwokakero."""

from collections.abc import Iterable, Iterator
from itertools import product

from setterkit.errors import counted
from setterkit.grid import BRIDGES, Cell, Grid, connected_groups
from setterkit.grid.edges import SIDES, lines_on
from setterkit.layers.bridges import Bridges
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import STEPS, FramedNumber, PencilRule, cells_are
from setterkit.solver.connectivity import all_joined
from setterkit.solver.model import FALSE, TRUE, Literal


def island_cells(rules: Iterable[Declaration], layer: str) -> set[Cell]:
    return {rule.at for rule in BridgeCount.among(rules, layer)}


def _counts_round(filled: Filled, layer: str, cell: Cell) -> list[int]:
    """Return how many bridges leave the cell upwards, to the left, to the right and downwards."""
    return [lines_on(filled.shade(cell, layer), side) for side in SIDES]


class BridgeRule(PencilRule, frozen=True, kw_only=True):
    layer: str = BRIDGES

    layer_kind = Bridges


class StraightBridges(BridgeRule, frozen=True, tag="straight-bridges"):
    """Bridges run straight from one island to the next, and do not cross. The islands are the `bridge-count` clues."""

    has_blocks = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        for cell in sorted(filled.answer.get(self.layer, {}).keys() - island_cells(filled.rules, self.layer)):
            up, left, right, down = counts = _counts_round(filled, self.layer, cell)
            if all(counts):
                yield Fault([cell], f"bridges cross at {cell}")
            elif up != down or left != right:
                yield Fault([cell], f"a bridge ends or turns at {cell}, which is no island")

    def encode(self, board: Board) -> None:
        model, islands = board.model, island_cells(board.rules, self.layer)
        for cell in board.grid.cells:
            if cell not in islands:
                up, left, right, down = (board.bridges(self.layer, cell, other) for other in cell.sides())
                for count in range(3):
                    model.same(up[count], down[count])
                    model.same(left[count], right[count])
                model.require_any([down[0], right[0]])

    def wording(self, grid: Grid) -> str:
        return (
            "Join circles by one or two bridges, which run straight across or down, "
            f"and cross no {'black cell, ' if grid.holes else ''}bridge or circle."
        )


class IslandsJoined(BridgeRule, frozen=True, tag="islands-joined"):
    """There are two or more islands, and bridges that run straight from one to the next join them all."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        islands = island_cells(filled.rules, self.layer)

        def reached(island: Cell) -> Iterator[Cell]:
            for step in STEPS.values():
                here = island
                while (ahead := here.moved(*step)) in filled.across(self.layer, here) and ahead in filled.grid:
                    if (here := ahead) in islands:
                        yield here
                        break

        if len(islands) < 2:
            yield Fault(sorted(islands), "there are no two islands to join")
        for group in sorted(connected_groups(islands, reached), key=len, reverse=True)[1:]:
            yield Fault(group, f"{cells_are(group)} cut off from the other islands")

    def encode(self, board: Board) -> None:
        model, islands = board.model, island_cells(board.rules, self.layer)
        ways: dict[Cell, dict[Cell, Literal]] = {island: {} for island in sorted(islands)}
        for island, step in product(ways, (STEPS["right"], STEPS["down"])):
            here, is_built = island, []
            for ahead in board.grid.sight(island, *step):
                is_built.append(-board.bridges(self.layer, here, ahead)[0])
                if (here := ahead) in islands:
                    ways[island][here] = ways[here][island] = model.all_of(is_built)
                    break
        if len(islands) < 2:
            model.require(FALSE)
        all_joined(model, ways)

    def wording(self, grid: Grid) -> str:
        return "The bridges join all the circles into one network."


class BridgeCount(FramedNumber, frozen=True, tag="bridge-count"):
    """The cell is an island, from which `value` bridges leave."""

    layer: str = BRIDGES

    layer_kind = Bridges
    ends_lines = True

    def check(self, filled: Filled) -> Iterator[Fault]:
        if self.value is not None and (found := sum(_counts_round(filled, self.layer, self.at))) != self.value:
            yield Fault([self.at], f"the island at {self.at} has {counted(found, 'bridge')}, not {self.value}")

    def encode(self, board: Board) -> None:
        if self.value is None:
            return
        counts = [board.bridges(self.layer, self.at, other) for other in board.grid.neighbours(self.at)]
        # Each side has a literal for "fewer than 1" and one for "fewer than 2".
        fewer = [(FALSE, count[0], -count[2], TRUE) for count in counts]
        for bounds in product(range(3), repeat=len(counts)):
            if sum(bounds) == self.value + 1:
                board.model.require_any(side[least] for side, least in zip(fewer, bounds) if least)
            if sum(bounds) == min(self.value - 1, 2 * len(counts)):
                board.model.never_all(side[most + 1] for side, most in zip(fewer, bounds) if most < 2)

    def wording(self, grid: Grid) -> str:
        return "A number tells how many bridges leave its circle."
