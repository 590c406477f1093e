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


PAINTS: dict[str, Paint] = {
    "red": Paint("R", "#FF1010"),
    "orange": Paint("O", "#FF8000"),
    "yellow": Paint("Y", "#FFE000"),
    "green": Paint("G", "#20C010"),
    "cyan": Paint("C", "#10E0E0"),
    "blue": Paint("B", "#2880FF"),
    "purple": Paint("P", "#8030E8"),
    "pink": Paint("I", "#FF80D0"),
    "brown": Paint("N", "#804000"),
    "grey": Paint("E", "#989898"),
    "black": Paint("K", "#000000"),
    "white": Paint("W", "#FFFFFF"),
}
