"""Shaded groups that fall as stones: Stostone."""

from collections.abc import Iterator

from setterkit.grid import Cell, Cells, Grid, cell_names, connected_groups
from setterkit.rules.base import Fault
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.pencil.base import PencilRule, cells_are
from setterkit.solver.model import FALSE, TRUE, Literal


class FallToHalf(PencilRule, frozen=True, tag="fall-to-half"):
    """If each connected group of shaded cells fell as a rigid piece, they would fill exactly the lower half.

    As on puzz.link, that can never be met with an odd number of rows.
    """

    def problems(self, grid: Grid) -> Iterator[str]:
        if grid.holes:
            yield "needs a grid with no holes"

    def check(self, filled: Filled) -> Iterator[Fault]:
        grid = filled.grid
        if grid.rows % 2:
            yield Fault([], f"a grid of {grid.rows} rows has no lower half to fill")
            return
        fallen = _fallen(connected_groups(filled.all_with("shaded", self.layer)), grid)
        if high := tuple(sorted(start for end, start in fallen.items() if 2 * end.row <= grid.rows)):
            yield Fault(high, f"{cell_names(high)} would come to rest in the upper half")
        if gaps := tuple(cell for cell in grid.cells if 2 * cell.row > grid.rows and cell not in fallen):
            yield Fault(gaps, f"{cells_are(gaps)} left empty when the {self.state()} groups fall")

    def encode(self, board: Board) -> None:
        """Each column is half shaded, and the cells of a stone in one row have equally many shaded cells below."""
        grid, model, shaded = board.grid, board.model, board.all_with("shaded", self.layer)
        half, is_odd = divmod(grid.rows, 2)
        below: dict[Cell, list[Literal]] = {}
        for col in range(1, grid.cols + 1):
            at_least = [TRUE, *[FALSE] * (half + 1)]
            for cell in reversed(grid.column(col)):
                below[cell] = at_least
                grown = (model.all_of([fewer, shaded[cell]]) for fewer in at_least)
                at_least = [TRUE, *(model.any_of(ways) for ways in zip(at_least[1:], grown))]
                model.check_time()
            model.require_all([FALSE] if is_odd else [at_least[half], -at_least[half + 1]])
        for left, right in grid.pairs((0, 1)):
            is_joined = model.all_of([shaded[left], shaded[right]])
            for one, other in zip(below[left][:half], below[right]):
                if one != other:
                    model.same(one, other, when=is_joined)

    def wording(self, grid: Grid) -> str:
        return (
            f"If each connected group of cells that are {self.state()} fell straight down as a rigid piece, "
            "they would fill exactly the lower half of the grid."
        )


def _fallen(stones: list[Cells], grid: Grid) -> dict[Cell, Cell]:
    """Let the stones fall. Return each cell that one then covers, with the cell that fell there."""
    starts = {cell: cell for stone in stones for cell in stone}
    is_falling = True
    while is_falling:
        is_falling = False
        for place, stone in enumerate(stones):
            lower = tuple(cell.moved(1, 0) for cell in stone)
            if all(cell in grid and cell not in starts for cell in set(lower).difference(stone)):
                starts |= dict(zip(lower, [starts.pop(cell) for cell in stone]))
                stones[place], is_falling = lower, True
    return starts
