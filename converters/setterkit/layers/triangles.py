"""A black triangle in one corner of a cell, or none."""

from setterkit.grid import TRIANGLES
from setterkit.layers.base import CellLayer, Pen, Values
from setterkit.layers.numbered import Numbered

NO_TRIANGLE, TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT = range(5)
BLACK_CORNERS = {TOP_LEFT: (0, 0), BOTTOM_LEFT: (1, 0), BOTTOM_RIGHT: (1, 1), TOP_RIGHT: (0, 1)}
"""Each triangle's right angle, down and right from the top left of its cell."""

_SIGNS = "□◤◣◢◥"
_VALUES = {sign: value for signs in (_SIGNS, "XFLJ7") for value, sign in enumerate(signs)}
CORNER_WORDS = ("", "top left", "bottom left", "bottom right", "top right")


class Triangles(Numbered, CellLayer):
    kind = TRIANGLES
    tokens_wanted = signs_wanted = 'one of ◤◣◢◥ or FLJ7 for a triangle, "□" or "x" for a white cell, or "."'

    def value_of(self, token: str) -> int | None:
        return _VALUES.get(token.upper())

    def typed_value(self, sign: str) -> int | None:
        return self.value_of(sign)

    def token(self, value: int) -> str:
        return _SIGNS[value]

    def spoken(self, value: int) -> str:
        return f"black at the {CORNER_WORDS[value]}" if value else "all white"

    def draw(self, pen: Pen, values: Values) -> None:
        pen.draw_triangles(values, self.token)

    @property
    def choices(self) -> range:
        return range(len(_SIGNS))
