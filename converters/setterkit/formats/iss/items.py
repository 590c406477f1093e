"""Cut an ISS text into its items, and read their arguments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from setterkit.errors import InputError, check_limit, quoted
from setterkit.formats.iss.notation import COORDINATES, InexactError
from setterkit.grid import Cell, Cells, Grid

MAX_ITEMS = 20_000
MAX_DEPTH = 10
MAX_ARGUMENTS = 2_000

_GROUPS = ("Or", "And", "Replicate", "Container")


@dataclass
class Item:
    name: str
    arguments: list[str]
    children: list["Item"] = field(default_factory=list)

    def __str__(self) -> str:
        return quoted("~".join([f".{self.name}", *self.arguments]))

    def argument(self, place: int) -> str:
        return self.arguments[place] if place < len(self.arguments) else ""

    def number(self, text: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,6}", text):
            raise InputError(f"the ISS item {self} has {quoted(text)} where a number belongs")
        return int(text)

    def cells(self, names: Sequence[str], grid: Grid) -> Cells:
        if not names:
            raise InputError(f"the ISS item {self} has no cells")
        return tuple(self._cell(name, grid) for name in names)

    def _cell(self, name: str, grid: Grid) -> Cell:
        if re.fullmatch(r"(?:V[A-Z]+|CC|DG[A-Z]*)[0-9]*|LOOP", name):  # no cell of the grid, but sound in ISS
            raise InexactError
        found = re.fullmatch(r"r([1-9a-g])c([1-9a-g])", name.lower())
        if not found or (cell := Cell(*map(COORDINATES.index, found.groups()))) not in grid:
            raise InputError(f"the ISS item {self} has {quoted(name)}, no cell of a {grid.rows}x{grid.cols} grid")
        return cell

    def candidates(self, grid: Grid) -> list[tuple[Cell, set[int]]]:
        """Read arguments such as R1C1_2_4."""
        parts = [argument.split("_") for argument in self.arguments]
        found = [(self._cell(name, grid), set(map(self.number, values))) for name, *values in parts]
        for cell, digits in found:
            if wrong := digits - set(grid.digit_range):
                raise InputError(f"the ISS text gives {cell} a {min(wrong)}, which is no digit of its grid")
        return found


def items_in(section: str) -> list[Item]:
    """Return the items of a section that has no white space, with those of each group as its children."""
    texts = section.split(".")[1:]
    check_limit("the ISS text", len(texts), "items", MAX_ITEMS)
    groups = [Item("", [])]
    for text in texts:
        name, *arguments = text.split("~")
        if name == "End":
            if len(groups) == 1:
                raise InputError('the ISS text has an ".End" that closes nothing')
            groups.pop()
            continue
        item = Item(name or "Given", arguments)
        check_limit(f"the ISS item {item}", len(arguments), "arguments", MAX_ARGUMENTS)
        groups[-1].children.append(item)
        if name in _GROUPS:
            groups.append(item)
            check_limit("the ISS text", len(groups) - 1, "groups inside each other", MAX_DEPTH)
    if len(groups) > 1:
        raise InputError(f'the ISS item {groups[-1]} has no ".End"; the text may be cut short')
    return groups[0].children
