"""What "the regions", "the loop" and "the snake" are in one puzzle, whatever layer holds them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from setterkit.grid import DIGITS, LOOP, PATHS, SHADING, TRIANGLES, WALLS, Answer, Cell, Cells, FurtherLayer, Grid
from setterkit.grid.structures import REGIONS
from setterkit.language import tree
from setterkit.language.failures import Known
from setterkit.language.structures import ROUTE_FUNCTIONS
from setterkit.language.surroundings import Surroundings
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import Filled
from setterkit.rules.filled_structures import FilledStructures

INSIDE = FurtherLayer("inside")
"""The cells that a fence encloses. No puzzle has this layer; it follows from the walls."""
_GIVEN = "given"


class Structures(NamedTuple):
    """Each text is the name of the layer that settles it, or is empty if the puzzle has none, or several."""

    regions: str
    line: str
    fence: str
    rules: Sequence[Declaration]

    @classmethod
    def of(cls, grid: Grid, rules: Sequence[Declaration]) -> "Structures":
        tags = {type(rule).__struct_config__.tag for rule in rules}
        kinds = grid.layer_kinds
        walls = [name for name, kind in kinds.items() if kind in (WALLS, REGIONS)]
        lines = [name for name, kind in kinds.items() if kind.endswith(("loop", "path", "snake", PATHS))]
        fences = [WALLS] if "wall-loop" in tags else []
        regions = [name for name in walls if name not in fences]
        regions += [DIGITS] if "fillomino" in tags else []
        regions += [_GIVEN] if grid.regions else []
        one_regions, line, fence = (names[0] if len(names) == 1 else "" for names in (regions, lines, fences))
        return cls(one_regions, line, fence, rules)

    def phrases(self, grid: Grid) -> str:
        """Return the phrases that depend on the puzzle."""
        kind = grid.layer_kinds.get(self.line, "")
        ends = ", ".join(re.findall("r[0-9]+c[0-9]+", self.line))
        cells = f"() => {kind.removeprefix('single-').replace('-', '_')}({ends})"
        is_closed = kind.endswith(LOOP)
        lines = {
            "LINE_WORD": "loop | path" if is_closed else "path | snake" if kind else "loop | path | snake",
            "CLOSED_LINE": cells if is_closed else "<never>",
            "OPEN_LINE": cells if kind not in ("", PATHS) and not is_closed else "<never>",
            "HOLES": "<never>" if grid.shading else "shaded cell",
        }
        return "\n".join(f"{name} = {pattern}" for name, pattern in lines.items())

    def layers_read(self, expression: tree.Expression, grid: Grid) -> dict[str, str]:
        """Return each thing that the expression asks about, with its layer, which is empty if there is none."""
        asked = {part.name for part in tree.walk(expression) if isinstance(part, tree.Attribute | tree.Builtin)}
        sources = (
            ({"digit", "digits", "value", "values"}, DIGITS, DIGITS if grid.digits else ""),
            ({"shaded"}, SHADING, SHADING if grid.shading else ""),
            ({"region"}, "one set of regions", self.regions),
            ({"on_loop", "loop_neighbours", *ROUTE_FUNCTIONS}, "one loop or path", self.line),
            ({"triangle"}, TRIANGLES, TRIANGLES if TRIANGLES in grid.layer_names else ""),
            ({"path_number"}, "numbered paths", PATHS if PATHS in grid.layer_names else ""),
            ({"marked"}, "loop along the edges of cells", self.fence),
        )
        return {thing: layer for names, thing, layer in sources if names & asked}

    def known(self, grid: Grid, answer: Answer) -> Known:
        """In a code, a digit counts as itself, whatever it counts as in the rules."""
        filled = Filled(grid, self.rules, answer, Surroundings())

        def shade(cell: Cell, layer: str) -> int:
            if layer != INSIDE.name:
                return filled.shade(cell, layer)
            return sum(one.moved(0, -1) in filled.across(self.fence, one) for one in (cell, *grid.ray(cell, 0, -1))) % 2

        return Known(filled.digit, filled.digit, shade, _Found(filled, self))


class _Found(FilledStructures):
    def __init__(self, filled: Filled, structures: Structures) -> None:
        super().__init__(filled)
        self._structures = structures
        if structures.line == LOOP:  # A genre's loop is a plain layer, which a rule makes one loop.
            self.grid = self.grid.with_structure(LOOP, "single-loop")

    def region(self, cell: Cell) -> Cells:
        filled, grid, layer = self._filled, self.grid, self._structures.regions
        if layer == _GIVEN:
            return grid.boxes[grid.box_number[cell] - 1] if cell in grid.box_number else (cell,)

        def joined(one: Cell) -> list[Cell]:
            if layer == DIGITS:
                return [other for other in grid.links[one] if filled.digit(other) == filled.digit(one)]
            return [other for other in grid.links[one] if other not in filled.across(layer, one)]

        return filled.region(_Found, cell, joined)

    def loop_neighbours(self, cell: Cell) -> Cells:
        return self._filled.across(self._structures.line, cell)
