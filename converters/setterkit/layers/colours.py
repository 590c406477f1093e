"""One of several named colours in each cell."""

from functools import cached_property

from setterkit.errors import listed, quoted
from setterkit.grid.colours import COLOURS, PAINTS
from setterkit.layers.base import CellLayer, Pen, Values
from setterkit.layers.numbered import Numbered


class Colours(Numbered, CellLayer):
    """A value is a colour's place in the grid's list of them."""

    kind = COLOURS

    @cached_property
    def _letters(self) -> list[str]:
        return [PAINTS[name].letter for name in self.grid.colours]

    @property
    def tokens_wanted(self) -> str:  # type: ignore[override]
        options = [f"{quoted(PAINTS[name].letter)} for {name}" for name in self.grid.colours]
        return listed([*options, '"."'], "or")

    signs_wanted = tokens_wanted

    def value_of(self, token: str) -> int | None:
        return self._letters.index(token.upper()) if token.upper() in self._letters else None

    def token(self, value: int) -> str:
        return self._letters[value]

    def typed_value(self, sign: str) -> int | None:
        return self.value_of(sign)

    def spoken(self, value: int) -> str:
        return self.grid.colours[value]

    def draw(self, pen: Pen, values: Values) -> None:
        pen.fill({cell: PAINTS[self.spoken(value)] for cell, value in values.items()})

    @property
    def choices(self) -> range:
        return range(len(self.grid.colours))
