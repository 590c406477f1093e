"""A puzzle's picture, as the marks that formulas select."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import structs

from setterkit.drawing import AnyShape, Stamp, text_of
from setterkit.drawing.visibility import is_furniture
from setterkit.errors import listed
from setterkit.grid import MAX_SIDE, Grid
from setterkit.grouping import grouped
from setterkit.language.surroundings import Surroundings
from setterkit.marks.decoration import BACKGROUND_IMAGE, Decoration
from setterkit.marks.finder import Finder
from setterkit.marks.mark import COLOURLESS, Mark, other_mark
from setterkit.marks.selectors import BASIC_SELECTORS, OTHER_MARKS, SELECTORS, Query, inventory, selected
from setterkit.marks.svg_paths import unfolded
from setterkit.puzzle import Puzzle, ReadPuzzle, all_shapes, given_values
from setterkit.rules.formula import Formula
from setterkit.rules.pairs import PairSum


def marks_of(puzzle: Puzzle, also: Collection[str] = ()) -> tuple[Mark, ...]:
    """Return the marks of the basic selectors, and `also` of these. One that is drawn twice over comes once."""
    shapes = all_shapes(puzzle)
    marks = selectable_marks(shapes, puzzle.grid, also, margin_of(puzzle))
    sums = {frozenset(rule.cells) for rule in puzzle.rules if isinstance(rule, PairSum)}
    # A V looks like a sign that points down, but is none where it has been read as a sum.
    return tuple(
        mark
        for mark in marks
        if not (mark.kind == "any-inequality" and frozenset(mark.cells) in sums and _is_a_v(shapes[mark.place]))
    )


def _is_a_v(shape: AnyShape) -> bool:
    return isinstance(shape, Stamp) and text_of(shape).lower() == "v"


def selectable_marks(
    shapes: Sequence[AnyShape], grid: Grid, also: Collection[str] = (), margin: tuple[int, int] = (0, 0)
) -> tuple[Mark, ...]:
    found = Finder(shapes, grid).find(*BASIC_SELECTORS.values(), "diagonal-clue")
    if kinds := [kind for name, kind in SELECTORS.items() if name in also and name not in BASIC_SELECTORS]:
        found += _found_in_paths_too(shapes, grid, margin, kinds)
    marks = (_as_walked(mark, grid) for mark in found)
    alike = grouped(((one.kind, one.cells, one.colours, one.label, one.direction, one.bulb), one) for one in marks)
    return tuple(map(_merged, alike.values()))


def marks_inventory(puzzle: Puzzle) -> list[str]:
    return inventory(marks_of(puzzle, also=SELECTORS))


def _found_in_paths_too(
    shapes: Sequence[AnyShape], grid: Grid, margin: tuple[int, int], kinds: list[str]
) -> Iterator[Mark]:
    parts = list(unfolded(shapes, grid, margin))
    for mark in Finder([shape for _, shape in parts], grid).find(*kinds):
        yield structs.replace(mark, shapes=tuple(parts[index][0] for index in mark.shapes))


def margin_of(puzzle: Puzzle) -> tuple[int, int]:
    """Return how many rows of the link's board lie above the grid, and how many columns to its left."""
    match puzzle.extras.get("sudokupad", {}).get("board"):
        case [int(), int(), int(top), int(left)] if 0 <= top <= MAX_SIDE and 0 <= left <= MAX_SIDE:
            return top, left
    return 0, 0


def _merged(drawings: list[Mark]) -> Mark:
    if len(drawings) == 1:
        return drawings[0]
    shapes = tuple(index for drawing in drawings for index in drawing.shapes)
    return structs.replace(drawings[0], shapes=shapes, drawings=tuple(drawings))


def _as_walked(mark: Mark, grid: Grid) -> Mark:
    """To a formula, a mark's cells are those that it leads through, in order."""
    if mark.kind == "diagonal-clue":
        return structs.replace(
            mark, kind="outside-label", cells=grid.ray(mark.cells[0], *mark.direction), colour=COLOURLESS
        )
    if len(mark.paths) == 1:
        return structs.replace(mark, cells=mark.paths[0][:-1] if mark.is_closed else mark.paths[0])
    return mark


def surroundings_of(puzzle: Puzzle) -> Surroundings:
    """Return what the formulas see. A selector that matches nothing is an error, even in a branch never taken."""
    formulas = [rule.source for rule in puzzle.rules if isinstance(rule, Formula)]
    if not formulas:
        return Surroundings()
    marks = _without_decoration(puzzle, {query.selector for query in _queries(puzzle)})
    for source in formulas:
        for call, query in source.selections():
            chosen = selected(marks, query)
            if doubtful := next((mark for mark in chosen if mark.doubt), None):
                raise source.error(
                    call, f"these marks cannot all be made out: {doubtful.doubt}, at {doubtful.cells[0]}"
                )
            if not chosen:
                there = listed(inventory(_without_decoration(puzzle, SELECTORS))) or "none"
                raise source.error(call, f"no such marks are drawn; the puzzle has {there}")
    return Surroundings(
        marks,
        tuple(sorted({cell for values in given_values(puzzle).values() for cell in values if cell in puzzle.grid})),
    )


def shapes_in_formulas(puzzle: Puzzle) -> list[list[AnyShape]]:
    """Return the shapes of each mark that a formula selects."""
    if not (queries := _queries(puzzle)):
        return []
    marks, shapes = _without_decoration(puzzle, {query.selector for query in queries}), all_shapes(puzzle)
    chosen = (mark for query in queries for mark in selected(marks, query))
    return [[shapes[index] for index in mark.shapes] for mark in chosen]


def _queries(puzzle: Puzzle) -> list[Query]:
    return [query for rule in puzzle.rules if isinstance(rule, Formula) for _, query in rule.source.selections()]


def other_marks(puzzle: Puzzle) -> list[Mark]:
    """Return each shape that could be a clue but that no basic selector picks, as a mark by itself."""
    selectable = {index for mark in marks_of(puzzle) for index in mark.shapes}
    # A pencil genre heeds even what passes for part of the board elsewhere, such as a stray wall.
    heeded = puzzle.possible_clues if isinstance(puzzle, ReadPuzzle) else ()
    doubted = {shape.key() for shape in heeded}
    loose = set(map(repr, puzzle.drawing))
    return [
        other_mark(index, shape)
        for index, shape in enumerate(all_shapes(puzzle))
        if index not in selectable and repr(shape) in loose and (not is_furniture(shape) or shape.key() in doubted)
    ]


def decorative_shapes(puzzle: Puzzle, decoration: Decoration) -> list[AnyShape]:
    """Return the shapes that an entry calls decoration. Those of a rule are never among them."""
    selector = decoration.selection().selector
    drawn = other_marks(puzzle) if selector == OTHER_MARKS else marks_of(puzzle, also=[selector])
    return _shapes_among(puzzle, drawn, [decoration])


def _shapes_among(puzzle: Puzzle, drawn: Sequence[Mark], entries: Sequence[Decoration]) -> list[AnyShape]:
    places = {
        index
        for query, cells in (one.selection() for one in entries)
        if query.selector != BACKGROUND_IMAGE
        for mark in selected(drawn, query)
        if not cells or not cells.isdisjoint(mark.cells)
        for index in mark.shapes
    }
    loose = set(map(repr, puzzle.drawing))
    return [shape for index, shape in enumerate(all_shapes(puzzle)) if index in places and repr(shape) in loose]


def _without_decoration(puzzle: Puzzle, also: Collection[str]) -> tuple[Mark, ...]:
    # `other_marks()` takes in walls and the like unnamed, so it must not hide them from a formula that names them.
    entries = [one for one in puzzle.decoration if one.selection().selector != OTHER_MARKS]
    if not entries:
        return marks_of(puzzle, also)
    named = marks_of(puzzle, also=[one.selection().selector for one in entries])
    decorative = set(map(repr, _shapes_among(puzzle, named, entries)))
    places = {index for index, shape in enumerate(all_shapes(puzzle)) if repr(shape) in decorative}
    drawn = (
        [one for one in mark.drawings or [mark] if not places.issuperset(one.shapes)] for mark in marks_of(puzzle, also)
    )
    return tuple(_merged(drawings) for drawings in drawn if drawings)
