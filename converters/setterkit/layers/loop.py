"""Lines from the centre of a cell to that of a neighbour. It is for a rule to make them one loop."""

from collections.abc import Iterator, Mapping, Sequence

from setterkit.drawing import Point, centre
from setterkit.grid import LOOP, PATHS, Cell, Cells
from setterkit.grid.edges import DOWN, LEFT, RIGHT, SLANTS, UP, beyond, edge
from setterkit.grid.rows import BLANK
from setterkit.layers.base import Flaw, Pen, Values
from setterkit.layers.edges import EdgeLayer

_PIECES = "x╵╴┘╶└─┴╷│┐┤┌├┬┼"
_PLAIN_PIECES = dict(zip("-|F7LJ+X", "─│┌┐└┘┼x"))
_ARROWS = {LEFT: "←", UP: "↑", DOWN: "↓", RIGHT: "→"} | dict(zip(SLANTS, "↖↗↙↘"))


class Loop(EdgeLayer):
    kind = LOOP
    tokens_wanted = 'one of ─│┌┐└┘ or -|F7LJ, "x" or "."'
    noun = "line"

    def value_of(self, token: str) -> int | None:
        piece = _PLAIN_PIECES.get(token, token)
        return _PIECES.index(piece) if len(piece) == 1 and piece in _PIECES else None

    def token(self, value: int) -> str:
        return _PIECES[value]

    def take_typed(self, lines: list[str]) -> list[str]:
        for start, line in enumerate(lines):
            signs = "".join(line.split())
            if signs and all(sign == BLANK or self.value_of(sign) is not None for sign in signs):
                return [lines.pop(start) for _ in lines[start : start + self.grid.rows]]
        return []

    def spoken(self, value: int) -> str:
        return f"the line {self.token(value)}" if value else "no line"

    def flaws(self, values: Values) -> Iterator[Flaw]:
        for cell, sides in values.items():
            for other in beyond(cell, sides):
                if other not in self.grid:
                    yield Flaw("lines", f"the line runs from {cell} into {other}, which is not on the board", (cell,))
                elif other in values and cell not in beyond(other, values[other]):
                    yield Flaw("lines", f"the line leaves {cell} for {other}, but does not arrive", (cell, other))

    def draw(self, pen: Pen, values: Values) -> None:
        pen.draw_lines(values)

    @property
    def spots(self) -> Sequence[Cells]:
        return self.grid.edges

    @property
    def points(self) -> Cells:
        return self.grid.cells

    def ends(self, spot: Cells) -> Cells:
        return spot

    def position(self, point: Cell) -> Point:
        return centre(point)


class Paths(Loop):
    """Lines of which there are several, so that none is "the loop"."""

    kind = PATHS


class KingLines(Loop):
    """Lines that may also step diagonally. A cell is written as an arrow for each line that leaves it."""

    tokens_wanted = 'an arrow of ←↑↓→↖↗↙↘ for each line that leaves the cell, "x" or ".", with spaces between cells'

    def value_of(self, token: str) -> int | None:
        if token in ("x", "X"):
            return 0
        sides = [side for side, arrow in _ARROWS.items() if arrow in token]
        return sum(sides) if len(sides) == len(token) else None

    def token(self, value: int) -> str:
        return "".join(arrow for side, arrow in _ARROWS.items() if value & side) or "x"

    @property
    def spots(self) -> Sequence[Cells]:
        return self.grid.pairs((0, 1), (1, -1), (1, 0), (1, 1))

    def choices_in(self, values: Values) -> Iterator[tuple[Cells, int]]:
        yield from super().choices_in(values)
        for cell, sides in values.items():
            for slant, move in SLANTS.items():
                yield edge(cell, cell.moved(*move)), 1 if sides & slant else 0

    def values_from(self, chosen: Mapping[Cells, int]) -> dict[Cell, int]:
        return {
            cell: sides + sum(slant for slant, move in SLANTS.items() if chosen.get(edge(cell, cell.moved(*move))))
            for cell, sides in super().values_from(chosen).items()
        }
