"""What a solver sees of a puzzle, or its app enforces, beside the grid and the rules. Each is alike in all formats."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from setterkit.drawing import AnyShape, Cage, Line, Stamp, has_body, text_of
from setterkit.drawing.colours import hue
from setterkit.drawing.describing import kind_of
from setterkit.drawing.geometry import cells_of_shape
from setterkit.drawing.visibility import cage_total, is_drawn_cage, is_furniture
from setterkit.errors import quoted
from setterkit.formats.common.fog import is_lamp
from setterkit.formats.common.houses import drawn_boxes
from setterkit.grid import Cells, cell_names
from setterkit.grid.edges import Edge
from setterkit.marks.finder import Finder
from setterkit.marks.mark import Mark, by_edge
from setterkit.marks.redrawing import fingerprints_in_pieces
from setterkit.marks.selectors import SELECTOR_OF_KIND
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.formula_marks import marks_of
from setterkit.reading.pencil.board import borders
from setterkit.rules.houses import Latin


class SeenMark(NamedTuple):
    """One mark. Another puzzle has it too if that one's marks have all its `keys`."""

    keys: tuple[Hashable, ...]
    name: str
    cells: Cells
    shapes: list[AnyShape]

    def __str__(self) -> str:
        return f"{self.name} at {cell_names(self.cells)}" if self.cells else self.name


def selectable_marks(puzzle: Puzzle) -> Iterator[SeenMark]:
    shapes = all_shapes(puzzle)
    for mark in marks_of(puzzle):
        own = [shapes[index] for index in mark.shapes]
        texts = [mark.label] if mark.label else [text_of(shape) for shape in own if isinstance(shape, Stamp)]
        text = " ".join(" ".join(dict.fromkeys(texts)).split())
        rims = {hue(shape.border) for shape in own if isinstance(shape, Stamp) and has_body(shape)}
        colours = [*mark.colours[:1], *(f"{rim}-rimmed" for rim in sorted(rims - {"", *mark.colours}))]
        name = " ".join([*colours, SELECTOR_OF_KIND[mark.kind].replace("_", " ").removesuffix("s")])
        name += f" {quoted(text)}" if text else ""
        yield SeenMark(((mark.kind, *colours, text, _place(mark)),), name, mark.cells, own)


def _place(mark: Mark) -> Hashable:
    if mark.kind in ("thermometer", "arrow"):
        return mark.cells, mark.direction, frozenset(mark.bulb)
    return frozenset(mark.cells), frozenset(map(frozenset, mark.steps)), mark.direction


def single_shapes(puzzle: Puzzle) -> Iterator[SeenMark]:
    for shape in all_shapes(puzzle):
        if not is_furniture(shape):
            text = text_of(shape) if isinstance(shape, Stamp) else shape.label if isinstance(shape, Cage) else ""
            name = f"{kind_of(shape)} {quoted(text)}" if text else kind_of(shape)
            yield SeenMark(fingerprints_in_pieces(shape), name, cells_of_shape(shape), [shape])


def enforced_cages(puzzle: Puzzle) -> Iterator[SeenMark]:
    """Yield what the app checks of cages that belong to no rule: a hidden total, or repeats that the rules allow."""
    cages = [shape for shape in puzzle.drawing if isinstance(shape, Cage) and not (shape.box or is_lamp(shape))]
    groups = [set(group) for rule in puzzle.rules for group in rule.distinct_groups(puzzle.grid)] if cages else []
    for cage in cages:
        cells, total = tuple(sorted(puzzle.grid.cell_set.intersection(cage.cells))), cage_total(cage)
        noun = "cage" if is_drawn_cage(cage) else "hidden cage"
        if cage.unique and len(cells) > 1 and not any(group.issuperset(cells) for group in groups):
            yield SeenMark((cells,), f"{noun} in which the app allows no repeats", cells, [cage])
        if total and not (cage.label and is_drawn_cage(cage)):
            yield SeenMark(((cells, total),), f"{noun} {quoted(str(total))}", cells, [cage])


def thick_edges(puzzle: Puzzle) -> set[Edge]:
    """Return the edges between cells that show as a wall or the border of a box."""
    grid, shapes = puzzle.grid, all_shapes(puzzle)
    outlined = [shape.cells for shape in shapes if isinstance(shape, Cage) and shape.box] or drawn_boxes(puzzle)
    boxes = [cells for box in outlined if (cells := tuple(filter(grid.__contains__, box)))]
    walls = Finder([shape for shape in shapes if isinstance(shape, Line)], grid).find("wall")
    return set(by_edge(walls)) | (borders(grid.with_boxes(boxes)) if boxes else set())


def background_image(puzzle: Puzzle) -> object:
    return _metadata(puzzle).get("bgimage") or puzzle.extras.get("penpa", {}).get("image")


def leaves_lines_unchecked(puzzle: Puzzle) -> bool:
    """Say whether a link turns the check of rows and columns off, though its rules do or may ask for it."""
    has_own_check = any(isinstance(shape, Cage) and shape.more.get("type") == "rowcol" for shape in puzzle.drawing)
    is_stated = any(isinstance(rule, Latin) and not (rule.area or rule.when) for rule in puzzle.rules)
    return bool(_metadata(puzzle).get("norowcol") and (is_stated or puzzle.unread) and not has_own_check)


def _metadata(puzzle: Puzzle) -> dict[str, object]:
    found = puzzle.extras.get("sudokupad", {}).get("metadata")
    return found if isinstance(found, dict) else {}


def unknown_constraints(puzzle: Puzzle) -> dict[tuple[str, str], object]:
    """Return, by format and key, the constraints that were not understood and are only carried along."""
    found = {("fpuzzles", key): value for key, value in puzzle.extras.get("fpuzzles", {}).items()}
    carried = puzzle.extras.get("sudokumaker", {}).get("constraints")
    if puzzle.unread and isinstance(carried, list):
        found["sudokumaker", "constraints"] = [
            one for one in carried if isinstance(one, dict) and not one.get("disabled")
        ]
    return found
