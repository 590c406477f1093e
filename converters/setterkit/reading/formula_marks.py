"""A puzzle's picture, as the marks that formulas select."""

from msgspec import structs

from setterkit.drawing import AnyShape
from setterkit.drawing.visibility import is_furniture
from setterkit.errors import listed
from setterkit.grid import Grid
from setterkit.language.surroundings import Surroundings
from setterkit.marks.decoration import BACKGROUND_IMAGE, Decoration
from setterkit.marks.finder import Finder
from setterkit.marks.mark import COLOURLESS, Mark, other_mark
from setterkit.marks.selecting import OTHER_MARKS, SELECTORS, inventory, select
from setterkit.puzzle import Puzzle, ReadPuzzle, all_shapes, given_values
from setterkit.rules.formula import Formula


def marks_of(puzzle: Puzzle) -> tuple[Mark, ...]:
    """Return the marks that have a selector. One that is drawn twice over comes once."""
    merged: dict[object, Mark] = {}
    for found in Finder(all_shapes(puzzle), puzzle.grid).find(*SELECTORS.values(), "diagonal-clue"):
        mark = _as_walked(found, puzzle.grid)
        key = mark.kind, mark.cells, mark.colours, mark.label, mark.direction, mark.bulb
        merged[key] = structs.replace(mark, shapes=merged[key].shapes + mark.shapes) if key in merged else mark
    return tuple(merged.values())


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
    marks = _without_decoration(puzzle)
    for source in formulas:
        for call, selector, colour in source.selections():
            chosen = select(marks, SELECTORS[selector], colour)
            if doubtful := next((mark for mark in chosen if mark.doubt), None):
                raise source.error(
                    call, f"these marks cannot all be made out: {doubtful.doubt}, at {doubtful.cells[0]}"
                )
            if not chosen:
                raise source.error(
                    call, f"no such marks are drawn; the puzzle has {listed(inventory(marks)) or 'none'}"
                )
    return Surroundings(marks, tuple(sorted({cell for values in given_values(puzzle).values() for cell in values})))


def shapes_in_formulas(puzzle: Puzzle) -> list[list[AnyShape]]:
    """Return the shapes of each mark that a formula selects."""
    selections = [found for rule in puzzle.rules if isinstance(rule, Formula) for found in rule.source.selections()]
    marks, shapes = (_without_decoration(puzzle), all_shapes(puzzle)) if selections else ((), [])
    chosen = (mark for _, selector, colour in selections for mark in select(marks, SELECTORS[selector], colour))
    return [[shapes[index] for index in mark.shapes] for mark in chosen]


def other_marks(puzzle: Puzzle) -> list[Mark]:
    """Return each shape that could be a clue but is part of nothing that a formula can select, as a mark by itself."""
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
    selector, colour, cells = decoration.selection()
    if selector == BACKGROUND_IMAGE:
        return []
    drawn = other_marks(puzzle) if selector == OTHER_MARKS else select(marks_of(puzzle), SELECTORS[selector])
    marks = select(drawn, colour=colour)
    places = {index for mark in marks if not cells or not cells.isdisjoint(mark.cells) for index in mark.shapes}
    loose = set(map(repr, puzzle.drawing))
    return [shape for index, shape in enumerate(all_shapes(puzzle)) if index in places and repr(shape) in loose]


def _without_decoration(puzzle: Puzzle) -> tuple[Mark, ...]:
    decorative = {repr(shape) for one in puzzle.decoration for shape in decorative_shapes(puzzle, one)}
    places = {index for index, shape in enumerate(all_shapes(puzzle)) if repr(shape) in decorative}
    return tuple(mark for mark in marks_of(puzzle) if not places.issuperset(mark.shapes))
