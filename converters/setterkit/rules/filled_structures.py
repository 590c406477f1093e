"""The groups, regions, loop and paths of a filled grid, as checks read them."""

from setterkit.grid import LOOP, SHADING, Cell, Cells
from setterkit.grid.structures import REGIONS, path_name
from setterkit.rules.filled import BlankCellError, Filled


class FilledStructures:
    """A line that is broken counts as blank: its layer reports the break, and nothing can be said of its cells."""

    def __init__(self, filled: Filled) -> None:
        self._filled, self.grid = filled, filled.grid

    def group(self, cell: Cell) -> Cells:
        def alike(one: Cell) -> list[Cell]:
            shade = self._filled.shade(one, SHADING)
            return [other for other in self.grid.links[one] if self._filled.shade(other, SHADING) == shade]

        return self._filled.region((FilledStructures, SHADING), cell, alike)

    def region(self, cell: Cell) -> Cells:
        def unwalled(one: Cell) -> set[Cell]:
            return set(self.grid.links[one]).difference(self._filled.across(REGIONS, one))

        return self._filled.region((FilledStructures, REGIONS), cell, unwalled)

    def loop_neighbours(self, cell: Cell) -> Cells:
        others = self._filled.across(LOOP, cell)
        if not self.grid.cell_set.issuperset(others):
            raise BlankCellError
        return others

    def path(self, start: Cell, end: Cell) -> Cells:
        layer, walked, here = path_name(start, end), {start: None}, start
        while here != end:
            onward = [other for other in self._filled.across(layer, here) if other not in walked]
            if len(onward) != 1:
                raise BlankCellError
            walked[here := onward[0]] = None
        return tuple(walked)
