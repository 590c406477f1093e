"""One of two states in each cell: the shading itself, and any further layer like it."""

from collections.abc import Sequence

from setterkit.errors import listed, quoted
from setterkit.grid import DIGITS, SHADED, SHADING, TWO_STATE, UNSHADED, Cell, Cells, Grid
from setterkit.layers.base import CellLayer, Certainties, Pen, Values
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model

SHADE_LETTERS = "US"
SHADE_SIGNS = dict.fromkeys("SB●⚫■#", SHADED) | dict.fromkeys("UW○⚪□", UNSHADED)
"""Signs that can be nothing but shades."""
_TYPED = SHADE_SIGNS | {"X": SHADED, "O": UNSHADED}


def state_words(shade: str, layer: str) -> str:
    return shade + in_layer(layer)


def in_layer(layer: str) -> str:
    return "" if layer == SHADING else f" in the {layer} layer"


class Shading(CellLayer):
    kind = TWO_STATE
    tokens_wanted = '"S", "U" or "."'
    signs_wanted = '"S" or "B" for shaded, "U" or "W" for unshaded, or "."'

    @classmethod
    def lack(cls, grid: Grid, name: str) -> str | None:
        if name == SHADING and not grid.shading:
            return 'needs shading; give the grid "shading": true'
        if name not in grid.layer_names or name == DIGITS:
            return f"names the layer {quoted(name)}, but the grid has only {listed(map(quoted, grid.layer_names))}"
        kind = grid.layer_kinds[name]
        return None if kind == cls.kind else f"needs a two-state layer, and {quoted(name)} is of the kind {kind}"

    def value_of(self, token: str) -> int | None:
        return SHADE_LETTERS.index(token.upper()) if token.upper() in tuple(SHADE_LETTERS) else None

    def token(self, value: int) -> str:
        return SHADE_LETTERS[value]

    def typed_value(self, sign: str) -> int | None:
        return _TYPED.get(sign)

    def spoken(self, value: int) -> str:
        return ("unshaded", "shaded")[value]

    def statement(self, spots: Sequence[str], choices: Sequence[int]) -> str:
        return state_words(super().statement(spots, choices[:1]), self.name)

    def draw(self, pen: Pen, values: Values) -> None:
        pen.shade(self.name, values)

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cell, Literal]:
        return {cell: (FALSE, TRUE)[given[cell]] if cell in given else model.new() for cell in self.grid.cells}

    def literal(self, variables: dict[Cell, Literal], spot: Cells, choice: int) -> Literal:
        return variables[spot[0]] if choice else -variables[spot[0]]

    def solved(self, variables: dict[Cell, Literal], assignment: Assignment) -> dict[Cell, int]:
        return {cell: int(literal in assignment) for cell, literal in variables.items()}
