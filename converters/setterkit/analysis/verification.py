"""Hold a filled grid against the rules, with no search."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from setterkit.errors import counted
from setterkit.grid import DIGITS, LOOP, Answer, Cell, Grid, cell_names
from setterkit.grid.answer import differences, overlaid, spoken
from setterkit.grid.edges import beyond
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.filled import Filled


class Finding(Struct, frozen=True):
    """One thing that is wrong. `rule` is a rule type, with its `index` in the puzzle's rules, or another cause."""

    rule: str
    index: int | None
    cells: tuple[str, ...]
    message: str


def finding(rule: str, message: str, cells: Iterable[Cell] = (), index: int | None = None) -> Finding:
    return Finding(rule, index, tuple(dict.fromkeys(map(str, cells))), message)


def broken_rules(puzzle: Puzzle, answer: Answer) -> list[Finding]:
    """Return all that the answer gets wrong, as far as it is filled. Givens stand in its blank cells."""
    givens = given_values(puzzle)
    whole = overlaid(givens, answer)
    filled = Filled(puzzle.grid, puzzle.rules, whole, surroundings_of(puzzle))
    return [
        *_changed_givens(puzzle.grid, givens, answer),
        *_loose_lines(puzzle.grid, whole),
        *_foreign_digits(puzzle.grid, whole),
        *(
            finding(rule.type, fault.message, fault.cells, index)
            for index, rule in enumerate(puzzle.rules)
            for fault in rule.faults(filled)
        ),
    ]


def blanks(puzzle: Puzzle, answer: Answer, layers: Sequence[str] = ()) -> list[Finding]:
    whole = overlaid(given_values(puzzle), answer)
    found = []
    for layer in layers or puzzle.grid.layer_names:
        if cells := [cell for cell in puzzle.grid.cells if cell not in whole.get(layer, ())]:
            message = f"the answer has no {layer} in {counted(len(cells), 'cell')}: {cell_names(cells, 6)}"
            found.append(finding("incomplete", message, cells))
    return found if answer or not found else [finding("incomplete", "there is no answer to verify")]


def _changed_givens(grid: Grid, givens: Answer, answer: Answer) -> Iterator[Finding]:
    for layer, cells in differences(givens, answer).items():
        for cell in cells:
            given, found = spoken(grid, layer, givens[layer][cell]), spoken(grid, layer, answer[layer][cell])
            yield finding("givens", f"{cell} is given as {given}, but the answer has {found}", [cell])


def _loose_lines(grid: Grid, answer: Answer) -> Iterator[Finding]:
    for layer in grid.edge_layers:
        pieces = answer.get(layer, {}) if grid.kind_of(layer) == LOOP else {}
        for cell, sides in pieces.items():
            for other in beyond(cell, sides):
                if other not in grid:
                    yield finding("lines", f"the line runs from {cell} into {other}, which is not on the board", [cell])
                elif other in pieces and cell not in beyond(other, pieces[other]):
                    yield finding("lines", f"the line leaves {cell} for {other}, but does not arrive", [cell, other])


def _foreign_digits(grid: Grid, answer: Answer) -> Iterator[Finding]:
    digits = grid.digit_range
    for cell, digit in answer.get(DIGITS, {}).items():
        if digit not in digits:
            yield finding("digits", f"{cell} is {digit}, but the digits run from {digits[0]} to {digits[-1]}", [cell])
