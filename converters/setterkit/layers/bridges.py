"""Single and double lines between neighbouring cells. It is for a rule to make them run from island to island."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from setterkit.errors import InputError, counted, listed, quoted
from setterkit.grid import BRIDGES, Cell, Cells, rectangle
from setterkit.grid.edges import DOUBLE, SIDES, edge, lines_on, side_of
from setterkit.grid.rows import BLANK
from setterkit.layers.base import Certainties, Pen, Values
from setterkit.layers.loop import Loop
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model
from setterkit.solver.numbers import Number, new_number

_ACROSS, _DOWN = " -=", " |H"
_AS_PLAIN = str.maketrans("─═│║‖", "-=|HH")


class Bridges(Loop):
    """Its text is a picture: '+' for a cell, or '.' if it is left blank, and one of - = | H between two cells."""

    kind = BRIDGES
    noun = "bridge"

    def read_rows(self, rows: Sequence[str], what: str) -> dict[Cell, int]:
        grid = self.grid
        height, width = 2 * grid.rows - 1, 2 * grid.cols - 1
        if len(rows) != height:
            raise InputError(
                f"{what} has {counted(len(rows), 'line')}, but the bridges of {grid.rows} rows take {height}"
            )
        picture = [line.translate(_AS_PLAIN).rstrip().ljust(width) for line in rows]
        for row, line in enumerate(picture):
            allowed = (("+.", _ACROSS), (_DOWN, " "))[row % 2]
            if len(line) > width or any(sign not in allowed[col % 2] for col, sign in enumerate(line)):
                sample = (("+-+=" * grid.cols), ("| H " * grid.cols))[row % 2][:width]
                raise InputError(
                    f"line {row + 1} of {what} is {quoted(line)}; "
                    f"write it like {quoted(sample)}, with a space for no bridge"
                )
        whole = rectangle(Cell(1, 1), Cell(grid.rows, grid.cols))
        pairs = [(one, other) for one in whole for other in one.sides()[2:] if other.row <= grid.rows]
        drawn: dict[Cells, int] = {
            (one, other): _signs(one, other).index(picture[one.row + other.row - 2][one.col + other.col - 2])
            for one, other in pairs
            if other.col <= grid.cols
        }
        values = self.values_from(drawn)
        return {cell: value for cell, value in values.items() if picture[2 * cell.row - 2][2 * cell.col - 2] != BLANK}

    def rows(self, values: Values) -> tuple[str, ...]:
        grid = self.grid
        picture = [[" "] * (2 * grid.cols - 1) for _ in range(2 * grid.rows - 1)]
        for cell in rectangle(Cell(1, 1), Cell(grid.rows, grid.cols)):
            picture[2 * cell.row - 2][2 * cell.col - 2] = "+" if cell in values else BLANK
        for (one, other), count in self.choices_in(values):
            if count and min(one) > 0 and other.row <= grid.rows and other.col <= grid.cols:
                picture[one.row + other.row - 2][one.col + other.col - 2] = _signs(one, other)[count]
        return tuple(map("".join, picture))

    def take_typed(self, lines: list[str]) -> list[str]:
        height = 2 * self.grid.rows - 1
        for start, line in enumerate(lines):
            if re.fullmatch(r"[+.](?:[-= ][+.])*", line.translate(_AS_PLAIN).strip()):
                indent = len(line) - len(line.lstrip())
                return [lines.pop(start)[indent:] for _ in lines[start : start + height]]
        return []

    def token(self, value: int) -> str:
        return "".join(arrow * lines_on(value, side) for side, arrow in zip(SIDES, "↑←→↓")) or "x"

    def spoken(self, value: int) -> str:
        return f"the bridges {self.token(value)}" if value else "no bridge"

    def choice_token(self, choice: int) -> str:
        return ("no bridge", "one bridge", "two bridges")[choice]

    def statement(self, spots: Sequence[str], choices: Sequence[int]) -> str:
        subject = f"the edges {listed(spots)} each have" if spots[1:] else f"the edge {spots[0]} has"
        return f"{subject} {listed(map(self.choice_token, choices), 'or')}"

    def draw(self, pen: Pen, values: Values) -> None:
        pen.draw_bridges(values)

    @property
    def choices(self) -> range:
        return range(3)

    def choices_in(self, values: Values) -> Iterator[tuple[Cells, int]]:
        for cell, value in values.items():
            for side, other in zip(SIDES, cell.sides()):
                yield edge(cell, other), lines_on(value, side)

    def values_from(self, chosen: Mapping[Cells, int]) -> dict[Cell, int]:
        values = dict.fromkeys(self.grid.cells, 0)
        for spot, count in chosen.items():
            for cell, other in (spot, spot[::-1]) if count else ():
                if cell in values:
                    values[cell] |= side_of(cell, other) * (1 + DOUBLE if count == 2 else 1)
        return values

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Any]:
        variables = {spot: new_number(model, self.choices) for spot in self.spots}
        model.require_all(self.literals(variables, given))
        return variables

    def literal(self, variables: dict[Cells, Any], spot: Cells, choice: int) -> Literal:
        count: Number = variables.get(spot, {0: TRUE})
        return count.get(choice, FALSE)

    def solved(self, variables: dict[Cells, Any], assignment: Assignment) -> dict[Cell, int]:
        return self.values_from(
            {spot: choice for spot, count in variables.items() for choice in (1, 2) if count[choice] in assignment}
        )


def _signs(one: Cell, other: Cell) -> str:
    return _ACROSS if one.row == other.row else _DOWN
