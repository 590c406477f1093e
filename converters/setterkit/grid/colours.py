"""The colours that a solver may give to cells."""

from typing import Literal, NamedTuple

COLOURS = "colours"
MOST_COLOURS = 6
"""Where nothing tells them apart, a solution has a twin for each order of the colours."""

ColourName = Literal[
    "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "grey", "black", "white"
]


class Paint(NamedTuple):
    letter: str
    fill: str
    """Pale enough for digits and clues to show on it."""


PAINTS: dict[str, Paint] = {
    "red": Paint("R", "#FF9C9C"),
    "orange": Paint("O", "#FFC680"),
    "yellow": Paint("Y", "#FFF28A"),
    "green": Paint("G", "#A8E6A0"),
    "cyan": Paint("C", "#A0F0F0"),
    "blue": Paint("B", "#A8CBFF"),
    "purple": Paint("P", "#CFAEF5"),
    "pink": Paint("I", "#FFCCEB"),
    "brown": Paint("N", "#CDB08F"),
    "grey": Paint("E", "#D4D4D4"),
    "black": Paint("K", "#8C8C8C"),
    "white": Paint("W", "#FFFFFF"),
}
