"""The shape of a board: its size, its layers, its boxes."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from math import isqrt
from typing import Annotated, Literal, cast, get_args

from msgspec import Meta, Struct, structs

from setterkit.grid.cell import Cell, Cells, rectangle
from setterkit.grid.colours import COLOURS, MOST_COLOURS, ColourName
from setterkit.grid.letters import LETTERS, MOST_LETTERS, is_letter
from setterkit.grid.rows import BLANK, join_rows, split_rows
from setterkit.grid.structures import KNOWN_ENDS, PLAIN_KINDS, RouteKind, naming_problem

DIGITS = "digits"
SHADING = "shading"
LOOP = "loop"
WALLS = "walls"
PATHS = "paths"
BRIDGES = "bridges"
TRIANGLES = "triangles"
TWO_STATE = "two-state"
UNEVEN_DIGITS = "uneven-digits"
MAX_SIDE = 100
MAX_DIGIT = 100
"""The largest number that is taken for a digit in a link."""
HIGHEST_DIGIT = 999
"""A Fillomino region can be as large as its grid."""
MOST_PAIRED_DIGITS = 17
LAYER_NAME = "^[a-z][a-z0-9-]*$"

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Digit = Annotated[int, Meta(ge=0, le=HIGHEST_DIGIT)]
FurtherKind = Literal[
    "two-state", "loop", "walls", "paths", "bridges", "triangles", "regions", "colours", "letters", RouteKind
]


class FurtherLayer(Struct, frozen=True, forbid_unknown_fields=True):
    """A further thing to find, beside digits and shading: in each cell, through the cells, or between them."""

    name: Annotated[str, Meta(pattern=LAYER_NAME)]
    kind: FurtherKind = "two-state"
    colours: tuple[ColourName, ...] = ()
    letters: str = ""
    numbers: tuple[Digit, Digit] | None = None

    def problems(self) -> Iterator[str]:
        if self.kind in (COLOURS, LETTERS) and self.name != self.kind:
            yield f'a layer of the kind "{self.kind}" needs the name "{self.kind}"'
        if (self.colours and self.kind != COLOURS) or ((self.letters or self.numbers) and self.kind != LETTERS):
            yield 'only the kind "colours" has "colours", and only the kind "letters" has "letters" and "numbers"'
        if self.kind == COLOURS and not 2 <= len(set(self.colours)) == len(self.colours) <= MOST_COLOURS:
            yield f"there must be 2 to {MOST_COLOURS} colours, all different"
        if self.kind == LETTERS:
            if not (
                0 < len(set(self.letters)) == len(self.letters) <= MOST_LETTERS and all(map(is_letter, self.letters))
            ):
                yield f'there must be 1 to {MOST_LETTERS} letters, all different and with nothing between them: "ABC"'
            if not self.numbers or self.numbers[0] > self.numbers[1]:
                yield "letters need their numbers: the lowest, and then the highest"


class Grid(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """The board, and what the solver writes on it."""

    rows: Side
    cols: Side
    digits: tuple[Digit, Digit] | None = None
    shading: bool = False
    layers: tuple[FurtherLayer, ...] = ()
    regions: tuple[str, ...] | None = None
    holes: Cells = ()
    digits_per_cell: tuple[Annotated[int, Meta(ge=0, le=1)], Annotated[int, Meta(ge=1, le=2)]] = (1, 1)

    @property
    def has_empty_cells(self) -> bool:
        return self.digits_per_cell[0] == 0

    @property
    def has_double_cells(self) -> bool:
        return self.digits_per_cell[1] == 2

    @cached_property
    def is_uneven(self) -> bool:
        """Whether a cell may hold other than one digit."""
        return self.has_empty_cells or self.has_double_cells

    @cached_property
    def cells(self) -> Cells:
        holes = set(self.holes)
        return tuple(cell for cell in rectangle(Cell(1, 1), Cell(self.rows, self.cols)) if cell not in holes)

    @cached_property
    def cell_set(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.cell_set

    @property
    def digit_range(self) -> range:
        return range(self.digits[0], self.digits[1] + 1) if self.digits else range(0)

    @cached_property
    def layer_kinds(self) -> dict[str, str]:
        """The kind of each layer, by name, in the order in which answers are written."""
        digits = {DIGITS: UNEVEN_DIGITS if self.is_uneven else DIGITS} if self.digits else {}
        shading = {SHADING: TWO_STATE} if self.shading else {}
        further = sorted(self.layers, key=lambda layer: layer.kind != TWO_STATE)
        return digits | shading | {layer.name: layer.kind for layer in further}

    @cached_property
    def layer_names(self) -> tuple[str, ...]:
        return tuple(self.layer_kinds)

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """Those that the solver gives to the cells."""
        return next((layer.colours for layer in self.layers if layer.kind == COLOURS), ())

    @cached_property
    def cipher(self) -> FurtherLayer:
        """The layer of letters, or one with none."""
        return next((layer for layer in self.layers if layer.kind == LETTERS), FurtherLayer(LETTERS, "letters"))

    def with_layer(self, layer: FurtherLayer) -> "Grid":
        """Add a layer, unless its name is taken."""
        return self if layer.name in self.layer_kinds else structs.replace(self, layers=(*self.layers, layer))

    def with_layers(self, names: Collection[str]) -> "Grid":
        """Add the layers of these usual names: the shading, and any that is called after its kind."""
        further = (FurtherLayer(kind, kind) for kind in get_args(FurtherKind) if kind in names)
        return structs.replace(self, shading=self.shading or SHADING in names, layers=(*self.layers, *further))

    def with_structure(self, name: str, kind: FurtherKind) -> "Grid":
        """Add a structure. A layer of plain lines or walls that has its name becomes it; any other is left alone."""
        structure = FurtherLayer(name, kind)
        if name not in self.layer_kinds:
            return structs.replace(self, layers=(*self.layers, structure))
        plain = name, PLAIN_KINDS.get(kind)
        return structs.replace(
            self, layers=tuple(structure if (one.name, one.kind) == plain else one for one in self.layers)
        )

    def row(self, number: int) -> Cells:
        return self.ray(Cell(number, 0), 0, 1)

    def column(self, number: int) -> Cells:
        return self.ray(Cell(0, number), 1, 0)

    def ray(self, start: Cell, down: int, right: int) -> Cells:
        """Return the cells seen from `start` in one direction, without `start`, passing over holes."""
        steps = range(1, max(self.rows, self.cols) + 1)
        places = ((start[0] + down * step, start[1] + right * step) for step in steps)
        return tuple(Cell(*place) for place in places if place in self.cell_set)

    def sight(self, start: Cell, down: int, right: int) -> Cells:
        """Return the cells seen from `start` in one direction, without `start`, as far as the first hole."""
        seen = [start]
        while (cell := seen[-1].moved(down, right)) in self.cell_set:
            seen.append(cell)
        return tuple(seen[1:])

    @cached_property
    def runs(self) -> list[Cells]:
        """Each stretch of a row, then of a column, that ends at holes or the frame."""
        return [
            (cell, *self.sight(cell, down, right))
            for down, right in ((0, 1), (1, 0))
            for cell in self.cells
            if cell.moved(-down, -right) not in self.cell_set
        ]

    @cached_property
    def named_lines(self) -> dict[str, Cells]:
        rows = {f"row {number}": self.row(number) for number in range(1, self.rows + 1)}
        return rows | {f"column {number}": self.column(number) for number in range(1, self.cols + 1)}

    @cached_property
    def links(self) -> dict[Cell, Cells]:
        return {cell: self.neighbours(cell) for cell in self.cells}

    def neighbours(self, cell: Cell) -> Cells:
        return tuple(side for side in cell.sides() if side in self.cell_set)

    def pairs(self, *moves: tuple[int, int]) -> list[tuple[Cell, Cell]]:
        """Return each two cells that are one of the moves apart."""
        reached = ((cell, cell.moved(*move)) for cell in self.cells for move in moves)
        return [(first, second) for first, second in reached if second in self.cell_set]

    @cached_property
    def edges(self) -> list[tuple[Cell, Cell]]:
        return self.pairs((0, 1), (1, 0))

    @cached_property
    def blocks(self) -> list[Cells]:
        """Every 2x2 area, in reading order."""
        areas = (rectangle(cell, cell.moved(1, 1)) for cell in self.cells)
        return [area for area in areas if self.cell_set.issuperset(area)]

    @cached_property
    def boxes(self) -> tuple[Cells, ...]:
        """The regions, or else the usual boxes, ordered by their first cells."""
        if self.regions is None:
            usual = usual_boxes(self.rows) if self.rows == self.cols else ()
            return tuple(filter(None, (tuple(cell for cell in box if cell in self.cell_set) for box in usual)))
        boxes: dict[str, list[Cell]] = {}
        for cell, label in split_rows(self.regions, self.rows, self.cols, "regions").items():
            if label != BLANK and cell in self.cell_set:
                boxes.setdefault(label, []).append(cell)
        return tuple(map(tuple, boxes.values()))

    @property
    def has_boxes(self) -> bool:
        """False at a prime size with no regions, where `boxes` only repeats the rows."""
        return bool(self.boxes) and (self.regions is not None or box_shape(self.rows)[0] > 1)

    @cached_property
    def box_number(self) -> dict[Cell, int]:
        return {cell: number for number, box in enumerate(self.boxes, 1) for cell in box}

    def with_boxes(self, boxes: Iterable[Iterable[Cell]]) -> "Grid":
        """Return this grid with these boxes, in canonical form: the usual ones are left unsaid."""
        ordered = tuple(sorted(tuple(sorted(box)) for box in boxes))
        plain = structs.replace(self, regions=None)
        if ordered == plain.boxes:
            return plain
        return self.with_named_boxes(ordered)

    def with_named_boxes(self, boxes: Iterable[Cells]) -> "Grid":
        """Return this grid with these boxes as its `regions`, even if they are the usual ones."""
        labels = {cell: str(number) for number, box in enumerate(boxes, 1) for cell in box}
        return structs.replace(self, regions=join_rows(labels, self.rows, self.cols))

    def problems(self) -> Iterator[str]:
        if self.digits and self.digits[0] > self.digits[1]:
            yield f"digits are [lowest, highest], but {self.digits[0]} is above {self.digits[1]}"
        if self.has_empty_cells and self.has_double_cells:
            yield "it may have empty cells, or cells with two digits, but not both"
        if self.is_uneven and not self.digits:
            yield 'empty cells, and cells with two digits, need "digits": [lowest, highest]'
        if self.has_double_cells and len(self.digit_range) > MOST_PAIRED_DIGITS:
            yield f"with two digits in a cell, there may be {MOST_PAIRED_DIGITS} digits at most"
        if not self.layer_names:
            yield 'there is nothing to fill in; give "digits", "shading" or "layers"'
        names = [DIGITS, SHADING, *(layer.name for layer in self.layers)]
        if len(set(names)) < len(names):
            yield 'each further layer needs a name of its own, other than "digits" and "shading"'
        for layer in self.layers:
            yield from layer.problems()
            if layer.kind in KNOWN_ENDS and (
                problem := naming_problem(layer.name, cast(RouteKind, layer.kind), self.cell_set)
            ):
                yield problem
        for hole in self.holes:
            if not (1 <= hole.row <= self.rows and 1 <= hole.col <= self.cols):
                yield f"the hole {hole} is outside the {self.rows}x{self.cols} grid"
        if not self.cells:
            yield "every cell is a hole"


def box_shape(size: int) -> tuple[int, int]:
    """Return the rows and columns of a usual box. At a prime size the boxes are the rows."""
    height = max(divisor for divisor in range(1, isqrt(size) + 1) if size % divisor == 0)
    return height, size // height


def usual_boxes(size: int, corner: Cell = Cell(1, 1)) -> tuple[Cells, ...]:  # noqa: B008
    height, width = box_shape(size)
    starts = (corner.moved(down, right) for down in range(0, size, height) for right in range(0, size, width))
    return tuple(rectangle(start, start.moved(height - 1, width - 1)) for start in starts)
