"""From a puzzle to a Penpa+ solve link."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, Line, Point, Stamp, centre, has_body, is_blank, standard
from setterkit.drawing.describing import described
from setterkit.drawing.geometry import follows_grid_lines, place_of
from setterkit.drawing.visibility import is_furniture
from setterkit.errors import InputError, LossError, listed
from setterkit.formats.common.houses import drawn_boxes
from setterkit.formats.common.json_values import list_or_empty
from setterkit.formats.common.link_wording import worded_for_link
from setterkit.formats.losses import Losses
from setterkit.formats.penpa import link, styles, tags
from setterkit.formats.penpa.board import borders_of
from setterkit.formats.penpa.checks import add_check
from setterkit.formats.penpa.document import MAX_CANVAS, Document, parse, serialise
from setterkit.formats.penpa.lattice import Lattice
from setterkit.formats.penpa.painter import Painter
from setterkit.formats.penpa.reader import from_document
from setterkit.formats.penpa.tracer import Tracer
from setterkit.grid import DIGITS, Cell, Grid, rectangle
from setterkit.puzzle import Puzzle, all_shapes, given_values
from setterkit.reading.app_settings import success_message
from setterkit.rules import bare


def write(puzzle: Puzzle, losses: Losses) -> str:
    address, own = _attempt(puzzle)
    if own.essentials and not puzzle.unread and any(rule.look for rule in puzzle.rules):
        plain_address, plain = _attempt(structs.replace(puzzle, rules=tuple(map(bare, puzzle.rules))))
        if len(plain.essentials) < len(own.essentials):
            address, own = plain_address, plain
            own.dropped(puzzle, "look")
    losses.essentials += own.essentials
    losses.notes += own.notes
    return address


def _attempt(puzzle: Puzzle) -> tuple[str, Losses]:
    losses = Losses()
    worded = worded_for_link(puzzle, _read_back, losses)
    document = to_document(worded, losses)
    check = add_check(worded, document, losses)
    losses.foreign_extras(puzzle, "penpa")
    losses.expected_code(puzzle)
    address = f"{link.ADDRESS}#m=solve&p={link.deflate(link.abbreviated(serialise(document)))}"
    return address + (f"&a={link.deflate(check)}" if check else ""), losses


def _read_back(draft: Puzzle) -> Puzzle:
    try:
        return from_document(parse(serialise(to_document(draft, Losses())), is_copy_of_a_solve=False))[0]
    except InputError as error:
        raise LossError(f"a Penpa+ link cannot hold this puzzle: {error}") from None


def to_document(puzzle: Puzzle, losses: Losses) -> Document:
    grid, extras = puzzle.grid, puzzle.extras.get("penpa", {})
    shapes = [shape for shape in all_shapes(puzzle) if _is_seen(shape)]
    top, bottom, left, right = margins = _margins(shapes, grid)
    lattice = Lattice(grid.rows + top + bottom, grid.cols + left + right)
    missing = _missing_cells(grid, shapes)
    board = [cell for cell in rectangle(Cell(1, 1), Cell(grid.rows, grid.cols)) if cell not in missing]
    own_tags = list(map(str, list_or_empty(extras.get("tags")))) or tags.usual_tags(puzzle)
    blocks = [standard.block(cell) for cell in grid.holes if cell not in missing]
    genre = tags.TAGGED.get(own_tags[0]) if len(own_tags) == 1 else None
    if genre and genre.penpa.has_grey_blocks and not puzzle.unread:  # dark ones would pass for the solver's shading
        blocks = [structs.replace(block, fill=styles.opaque(styles.LIGHT_GREY)) for block in blocks]
        shapes = [structs.replace(shape, color=None) if _is_white_text(shape) else shape for shape in shapes]
    givens = given_values(puzzle).get(DIGITS, {})
    boxes = [*drawn_boxes(puzzle), *(shape.cells for shape in shapes if isinstance(shape, Cage) and shape.box)]
    picture = [
        *(Stamp(center=centre(cell), text=str(digit), layer="given") for cell, digit in givens.items()),
        *blocks,
        *(shape for shape in shapes if not (isinstance(shape, Cage) and shape.box)),
        *(standard.wall(*pair) for pair in sorted(borders_of(boxes) - borders_of([board]))),
    ]
    painter = Painter(lattice, {cell.moved(top, left) for cell in grid.cells if grid.digits})
    unshown = _paint([shape.moved(top, left) for shape in picture], painter)
    _record([shape.moved(-top, -left) for shape in unshown if not is_furniture(shape)], puzzle, losses)
    style = list_or_empty(extras.get("grid"))
    is_style = len(style) == 3 and all(part in ("1", "2", "3") for part in style)
    return Document(
        lattice=lattice,
        cells=[lattice.cell_index(cell.moved(top, left)) for cell in board],
        problem=painter.layer,
        colours=painter.colours,
        margins=margins,
        grid_style=tuple(style) if is_style else tags.usual_grid_style(puzzle),
        title=puzzle.title,
        author=puzzle.author,
        source=str(extras.get("source", "")),
        rules=puzzle.rules_text,
        message=success_message(puzzle) or "",
        tags=own_tags,
        image=str(extras.get("image", "")),
    )


def _is_white_text(shape: AnyShape) -> bool:
    return isinstance(shape, Stamp) and bool(shape.color) and is_blank(shape.color) and not has_body(shape)


def _is_seen(shape: AnyShape) -> bool:
    if isinstance(shape, Line) and follows_grid_lines(shape) and shape.more.get("target") != "cell-grids":
        return not is_furniture(shape) or (shape.thickness or 0) > 2 or styles.DASHES in shape.more
    return not is_furniture(shape) or (isinstance(shape, Cage) and shape.box) or _is_slash(shape)


def _is_slash(shape: AnyShape) -> bool:
    """Say whether this is the diagonal of a black cell, which is white."""
    ends = shape.points if isinstance(shape, Line) else ()
    return len(ends) == 2 and all(along % 1 == 0 for end in ends for along in end)


def _margins(shapes: Sequence[AnyShape], grid: Grid) -> tuple[int, int, int, int]:
    rows, cols = zip((0.0, 0.0), *(point for shape in shapes for point in _points(shape)))
    overhangs = -min(rows), max(rows) - grid.rows, -min(cols), max(cols) - grid.cols
    limits = [(MAX_CANVAS - side) // 2 for side in (grid.rows, grid.rows, grid.cols, grid.cols)]
    top, bottom, left, right = (min(max(ceil(over - 0.2), 0), most) for over, most in zip(overhangs, limits))
    return top, bottom, left, right


def _points(shape: AnyShape) -> Sequence[Point]:
    if isinstance(shape, Cage):
        return list(map(centre, shape.cells))
    return [shape.center] if isinstance(shape, Stamp) else shape.points


def _missing_cells(grid: Grid, shapes: Sequence[AnyShape]) -> set[Cell]:
    """Return the holes to leave out of the board. Those that are clues, or carry white writing, are painted dark."""
    rows, cols = ({cell[axis] for cell in grid.cells} for axis in (0, 1))
    keeps_its_size = {1, grid.rows} <= rows and {1, grid.cols} <= cols
    holes = set(grid.holes)
    is_bare = holes.isdisjoint(place_of(shape) for shape in shapes if _is_white_text(shape))
    return holes if grid.digits and keeps_its_size and is_bare else set()


def _paint(shapes: Sequence[AnyShape], painter: Painter) -> Iterator[AnyShape]:
    """Paint the shapes, and yield those that could not be shown in full."""
    tracer = Tracer(painter, shapes)
    yield from tracer.unshown()
    done = set(map(id, tracer.drawn_bulbs))
    for shape in shapes:
        if (isinstance(shape, Cage) and not painter.cage(shape)) or (
            isinstance(shape, Stamp) and id(shape) not in done and not painter.stamp(shape)
        ):
            yield shape


def _record(unshown: Sequence[AnyShape], puzzle: Puzzle, losses: Losses) -> None:
    """A lost clue shows when the link is read back, but only if the text is understood."""
    if not unshown:
        return
    what = f"the look or place of {listed(described(unshown))}"
    if puzzle.unread or any(rule.type == "formula" for rule in puzzle.rules):
        losses.essential(f"{what}, which may be clues")
    else:
        losses.note(f"dropped: {what}")
