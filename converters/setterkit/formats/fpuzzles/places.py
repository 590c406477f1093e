"""Cell names such as `R1C1`, which count from the corner of the board, margin included."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from setterkit.errors import quoted
from setterkit.formats.common.json_values import BadEntryError, as_list
from setterkit.formats.common.margins import Frame
from setterkit.grid import Cell, Cells, Grid


class Places(NamedTuple):
    frame: Frame
    grid: Grid

    def cell(self, name: object) -> Cell:
        found = re.fullmatch(r"R(-?[0-9]{1,3})C(-?[0-9]{1,3})", name, re.IGNORECASE) if isinstance(name, str) else None
        if not found:
            raise BadEntryError(f"{quoted(name, 30)} is not a cell")
        return self.frame.inward(Cell(int(found[1]), int(found[2])))

    def cells(self, names: object) -> Cells:
        return tuple(map(self.cell, as_list(names)))

    def paths(self, lines: object) -> list[Cells]:
        return [self.cells(line) for line in as_list(lines)]

    def name(self, cell: Cell) -> str:
        return str(self.frame.outward(cell)).upper()

    def names(self, cells: Iterable[Cell]) -> list[str]:
        return [self.name(cell) for cell in cells]

    def can_name(self, cell: Cell) -> bool:
        """Say whether the cell is on the board or in the ring round it."""
        return all(0 <= along <= self.frame.rows + 1 for along in self.frame.outward(cell))
