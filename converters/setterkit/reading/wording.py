"""Standard sentences for what a puzzle's own text does not state."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from setterkit.drawing import BLACK, WHITE, AnyShape, Stamp, has_body, off_centre, standard
from setterkit.drawing.geometry import place_of
from setterkit.grid import SHADED, SHADING, Cell, Grid, cell_names
from setterkit.grouping import grouped
from setterkit.layers import names_of
from setterkit.layers.shading import Shading, in_layer, state_words
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Marked, Rule
from setterkit.rules.binary import BinaryRule
from setterkit.rules.cages import Clone
from setterkit.rules.houses import Diagonal, Latin
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.outside import OutsideClue

STONES = "Cells with a black circle are shaded, and cells with a white circle are unshaded."


def rule_sentences(rules: Iterable[Rule], grid: Grid, *, with_places: bool) -> list[str]:
    """Return one sentence for each kind of clue. `with_places` lists the cells of each, where looks do not tell."""
    groups = grouped((_qualified(rule, grid), rule) for rule in sorted(rules, key=_place_in_text))
    return [
        f"{sentence[:-1]} (only at {' and '.join(places)})."
        if with_places and (places := _places(group, grid))
        else sentence
        for sentence, group in groups.items()
    ]


def _place_in_text(rule: Rule) -> tuple[bool, bool]:
    """The grid's own rule comes first, and "all dots are given" after the dots."""
    return not isinstance(rule, Latin), isinstance(rule, Unrelated | AllMarksGiven)


def _qualified(rule: Rule, grid: Grid) -> str:
    sentence = rule.wording(grid).removesuffix(".")
    if isinstance(rule, Marked) and rule.shade:
        sentence += f", and all these cells are {rule.state(rule.shade)}"
    if when := rule.when:
        sentence += f", but only if {_cells_are(when.cells)} {state_words(when.shade, when.layer)}"
    return f"{sentence}."


def _cells_are(cells: Sequence[Cell]) -> str:
    return f"{cell_names(cells, len(cells)) or 'all these cells'} {'is' if len(cells) == 1 else 'are'}"


def _places(rules: Sequence[Rule], grid: Grid) -> list[str]:
    marked = [
        rule
        for rule in rules
        if rule.draw(grid) and isinstance(rule, Marked) and not isinstance(rule, Clone | Diagonal)
    ]
    parts = [part for rule in marked for part in _drawn_parts(rule, grid)]
    return list(dict.fromkeys("-".join(map(str, cells)) for cells in parts))


def _drawn_parts(rule: Rule, grid: Grid) -> list[Sequence[Cell]]:
    if isinstance(rule, OutsideClue):
        return [[rule.at]]
    if rule.type in ("odd", "even", "candidates", "counting-circles") or rule.type.endswith("indexer"):
        return [[cell] for cell in rule.reach(grid)]
    return [rule.reach(grid)]


def grid_sentences(puzzle: Puzzle, read_back: Puzzle) -> Iterator[str]:
    """Yield sentences for the digits, layers and given shades that a link, as read back, lacks."""
    grid, other = puzzle.grid, read_back.grid
    is_binary = any(isinstance(rule, BinaryRule) for rule in puzzle.rules)
    has_houses = any(isinstance(rule, Latin) or rule.keeps_lines_distinct for rule in puzzle.rules)
    if grid.digits and (grid.digits != other.digits or not (has_houses or puzzle.rules_text)):
        yield "Fill each cell with 0 or 1." if is_binary else f"Use the digits {grid.digits[0]} to {grid.digits[1]}."
    for layer in names_of(grid, Shading):
        is_stated = any(rule.type == "yin-yang" and rule.layer == layer for rule in puzzle.rules)
        if layer not in names_of(other, Shading) and not is_stated:
            yield f"Shade some cells{in_layer(layer)}."


def given_shade_sentences(puzzle: Puzzle, read_back: Puzzle) -> Iterator[str]:
    for layer, shades in given_values(puzzle).items():
        if layer not in names_of(puzzle.grid, Shading) or given_values(read_back).get(layer) == shades:
            continue
        if layer == SHADING and not puzzle.grid.digits:
            yield STONES
            continue
        for shade in ("shaded", "unshaded"):
            if cells := [cell for cell, value in shades.items() if (value == SHADED) == (shade == "shaded")]:
                yield f"{_cells_are(cells)} {state_words(shade, layer)}."


def with_stones(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with a mark drawn for each given shade that has none."""
    marked = {place_of(shape) for shape in puzzle.drawing if is_stone(shape, puzzle)}
    shades = given_values(puzzle).get(SHADING, {})
    stones = [_stone(cell, shade, puzzle.grid) for cell, shade in shades.items() if cell not in marked]
    return structs.replace(puzzle, drawing=(*puzzle.drawing, *stones))


def is_stone(shape: AnyShape, puzzle: Puzzle) -> bool:
    """Say whether a shape is the mark of a given shade."""
    is_spot = isinstance(shape, Stamp) and has_body(shape) and off_centre(shape.center) < 0.1
    return is_spot and place_of(shape) in given_values(puzzle).get(SHADING, ())


def _stone(cell: Cell, shade: int, grid: Grid) -> Stamp:
    if grid.digits:  # a black stone would hide the digit
        return standard.patch(cell, 0.94, "#A8A8A8FF" if shade == SHADED else WHITE, border="#A8A8A8")
    return standard.patch(cell, 0.7, BLACK if shade == SHADED else WHITE, rounded=True, border=BLACK)


def standard_stones(puzzle: Puzzle) -> list[Stamp]:
    shades = given_values(puzzle).get(SHADING, {})
    return [_stone(cell, shade, puzzle.grid) for cell, shade in shades.items()]


def without_standard_stones(puzzle: Puzzle) -> Puzzle:
    stones = standard_stones(puzzle)
    return structs.replace(puzzle, drawing=tuple(shape for shape in puzzle.drawing if shape not in stones))
