"""Turn what was chosen in the menus into a formula."""

import ast
import re
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from setterkit.errors import InputError, check_limit, quoted
from setterkit.grid import Cell, Grid
from setterkit.tasks.settling.menus import RULE, Menus
from setterkit.tasks.settling.options import HOLE, NAME, PART, Option

BOXES = ("number", "numbers", "number_groups", "one_cell", "cell_groups", "name", "names", "letters")
"""Holes that are typed in, or filled by clicks in the picture."""
MOST_CHOICES = 300
MOST_DEPTH = 30
"""Python's parser takes only so many brackets within each other."""


class Composed(NamedTuple):
    formula: str
    words: str


def composed(choices: Sequence[str], menus: Menus, grid: Grid) -> Composed:
    """Put the rules together. A choice is an option's key or a box's text, and those for its holes follow it."""
    check_limit("the rule", len(choices), "parts", MOST_CHOICES)
    composer = _Composer(choices, menus, grid)
    rules = [composer.part(RULE, menus.given)]
    while composer.left:
        rules.append(composer.part(RULE, menus.given))
    lines = [*dict.fromkeys(composer.definitions), *(rule.formula for rule in rules)]
    return Composed(
        "\n".join(ast.unparse(ast.parse(line)) for line in lines),
        " ".join(f"{rule.words}." for rule in rules),
    )


class _Composer:
    def __init__(self, choices: Sequence[str], menus: Menus, grid: Grid) -> None:
        self.left, self._menus, self._grid = deque(choices), menus, grid
        self.definitions: list[str] = []
        self._serials = count(1)

    def part(self, menu: str, names: Mapping[str, str], depth: int = 0) -> Composed:
        check_limit("the rule", depth, "parts within each other", MOST_DEPTH)
        if not self.left:
            raise InputError("the rule is not finished; choose something in each menu")
        choice = self.left.popleft()
        if menu in BOXES:
            return Composed(self._typed(menu, choice), choice)
        option = next((one for one in self._menus.options[menu] if one.key == choice), None)
        if option is None or not option.needs <= names.keys():
            raise InputError(f"the menus do not offer {quoted(choice)} here; choose again")
        serial, parts = str(next(self._serials)), list[Composed]()

        def filled(template: str) -> str:
            text = NAME.sub(lambda name: _bracketed(name[1], names[name[1]]), template.replace("#", serial))
            text = PART.sub(
                lambda at: _bracketed(option.holes[int(at[1]) - 1].menu, parts[int(at[1]) - 1].formula), text
            )
            check_limit("the rule", len(text), "characters", 20_000)  # an option may use a part twice
            return text

        for hole in option.holes:
            within = hole.kept(names) | {name: filled(one) for name, one in hole.gives.items()}
            parts.append(self.part(hole.menu, within, depth + 1))
        self.definitions += map(filled, option.definitions)
        return Composed(filled(option.formula), _words(option, parts))

    def _typed(self, box: str, text: str) -> str:
        if box in ("name", "names", "letters"):
            return _quoted_words(box, text)
        if box in ("number", "numbers"):
            numbers = _numbers(text)
            if box == "number" and numbers[1:]:
                raise InputError(f"one number is needed, not {quoted(text)}")
            return str(numbers[0] if box == "number" else numbers)
        parts = [part for part in text.split(";") if part.strip(" ,")]
        if box == "number_groups":
            return str([_numbers(part) for part in parts or [""]])
        groups = list(map(self._cells, parts))
        if not groups:
            raise InputError("pick the cells: click them in the picture, or type names such as r1c2")
        if box == "one_cell" and (groups[1:] or groups[0][1:]):
            raise InputError(f"one cell is needed, not {quoted(text)}")
        return groups[0][0] if box == "one_cell" else f"[{', '.join('[' + ', '.join(one) + ']' for one in groups)}]"

    def _cells(self, text: str) -> list[str]:
        cells = [Cell.parse(name) for name in text.replace(",", " ").split()]
        if outside := [cell for cell in cells if cell not in self._grid]:
            raise InputError(f"{outside[0]} is not on the grid")
        return list(map(str, cells))


def _bracketed(name: str, text: str) -> str:
    """Loops and a row of names are no expressions."""
    return text if name in ("loops", "names") else f"({text})"


def _quoted_words(box: str, text: str) -> str:
    words = text.replace(",", " ").lower().split()
    if not words:
        raise InputError("fill in the empty box")
    if other := next((word for word in words if not re.fullmatch("[a-z]{1,30}", word)), None):
        raise InputError(f"{quoted(other)} is not made of the letters A to Z")
    if box == "name" and words[1:]:
        raise InputError(f"one word is needed, not {quoted(text)}")
    return repr("".join(words).upper()) if box == "letters" else ", ".join(map(repr, words))


def _words(option: Option, parts: Sequence[Composed]) -> str:
    said = (
        {"claim": f": {part.words}", "test": f"({part.words})", RULE: f"({part.words})"}.get(hole.menu, part.words)
        for hole, part in zip(option.holes, parts, strict=True)
    )
    start = HOLE.sub(lambda _: next(said), option.phrase) if option.phrase else option.words
    return " ".join(" ".join([start, *said]).replace("(all of them)", "").split()).replace(" :", ":")


def _numbers(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not words:
        raise InputError("type a number in the empty box")
    if other := next((word for word in words if not re.fullmatch("-?[0-9]{1,9}", word)), None):
        raise InputError(f"{quoted(other)} is not a whole number of up to nine digits")
    return list(map(int, words))
