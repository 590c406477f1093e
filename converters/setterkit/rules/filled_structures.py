"""The groups, regions, loop and paths of a filled grid, as checks read them."""

from setterkit.grid import LOOP, PATHS, SHADING, Cell, Cells
from setterkit.grid.structures import REGIONS, RoutePlan
from setterkit.rules.filled import BlankCellError, Filled


class FilledStructures:
    """A line that is broken counts as blank: its layer reports the break, and nothing can be said of its cells."""

    def __init__(self, filled: Filled) -> None:
        self._filled, self.grid = filled, filled.grid

    def group(self, cell: Cell, layer: str = SHADING) -> Cells:
        def alike(one: Cell) -> list[Cell]:
            shade = self._filled.shade(one, layer)
            return [other for other in self.grid.links[one] if self._filled.shade(other, layer) == shade]

        return self._filled.region((FilledStructures, layer), cell, alike)

    def region(self, cell: Cell) -> Cells:
        def unwalled(one: Cell) -> set[Cell]:
            return set(self.grid.links[one]).difference(self._filled.across(REGIONS, one))

        return self._filled.region((FilledStructures, REGIONS), cell, unwalled)

    def loop_neighbours(self, cell: Cell) -> Cells:
        others = self._filled.across(LOOP, cell)
        if not self.grid.cell_set.issuperset(others):
            raise BlankCellError
        return others

    def path_number(self, cell: Cell) -> int | None:
        """Return 0 where there is no path, and None for one that joins question marks."""
        filled = self._filled
        path = set(filled.region((FilledStructures, PATHS), cell, lambda one: filled.across(PATHS, one)))
        clues = (rule for rule in filled.rules if rule.type == "path-ends")
        return next((getattr(rule, "number", None) for rule in clues if path.intersection(rule.reach(self.grid))), 0)

    def route(self, plan: RoutePlan) -> Cells:
        return self._filled.once((FilledStructures, plan), lambda: self._walked(plan))

    def _walked(self, plan: RoutePlan) -> Cells:
        def joined(cell: Cell) -> Cells:
            return self._filled.across(plan.layer_name, cell)

        lines_at_start = 2 if plan.is_closed else 1
        starts = plan.ends or (cell for cell in self.grid.cells if len(joined(cell)) == lines_at_start)
        if (start := next(iter(starts), None)) is None or len(joined(start)) != lines_at_start:
            raise BlankCellError
        # A loop sets off clockwise: to the right, or else by its rightmost step down.
        here = min(joined(start), key=lambda cell: (cell.row, -cell.col))
        walked, before = {start: None}, start
        while here not in walked and before in joined(here) and len(joined(here)) <= 2:
            walked[here] = None
            onward = [other for other in joined(here) if other != before]
            is_last = onward == ([start] if plan.is_closed else [])
            if is_last and plan.ends[1:] in ((), (here,)):
                return tuple(walked)
            if not onward:
                break
            before, here = here, onward[0]
        raise BlankCellError
