"""Hold a filled grid against the rules, with no search."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from setterkit.errors import counted
from setterkit.grid import DIGITS, Answer, Cell, Grid, cell_names
from setterkit.grid.answer import overlaid
from setterkit.grid.contents import EMPTY
from setterkit.grid.letters import LETTERS
from setterkit.layers import differences, layer_named, layers_of
from setterkit.puzzle import Puzzle, completed, given_values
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
    whole = completed(puzzle, answer)
    filled = Filled(puzzle.grid, puzzle.rules, whole, surroundings_of(puzzle))
    return [
        *_changed_givens(puzzle.grid, givens, answer),
        *(
            finding(flaw.cause, flaw.message, flaw.cells)
            for layer in layers_of(puzzle.grid)
            for flaw in layer.flaws(whole.get(layer.name, {}))
        ),
        *(
            finding(rule.type, fault.message, fault.cells, index)
            for index, rule in enumerate(puzzle.rules)
            for fault in rule.faults(filled)
        ),
    ]


def blanks(puzzle: Puzzle, answer: Answer, layers: Sequence[str] = ()) -> list[Finding]:
    whole = completed(puzzle, answer)
    if puzzle.grid.has_empty_cells and answer.get(DIGITS):
        # A link has no sign for an empty cell, so a grid that is right as it stands is whole.
        as_it_stands = overlaid({DIGITS: dict.fromkeys(puzzle.grid.cells, EMPTY)}, whole)
        if not (unfilled(puzzle, as_it_stands, ()) or broken_rules(puzzle, as_it_stands)):
            return []
    found = unfilled(puzzle, whole, layers)
    return found if answer or not found else [finding("incomplete", "there is no answer to verify")]


def unfilled(puzzle: Puzzle, whole: Answer, layers: Sequence[str]) -> list[Finding]:
    found = []
    for layer in layers or puzzle.grid.layer_names:
        kind = puzzle.grid.layer_kinds.get(layer)
        places = layer_named(puzzle.grid, layer).places if kind else puzzle.grid.cells
        if cells := [cell for cell in places if cell not in whole.get(layer, ())]:
            what = "number for" if kind == LETTERS else f"{layer} in {counted(len(cells), 'cell')}:"
            found.append(finding("incomplete", f"the answer has no {what} {cell_names(cells, 6)}", cells))
    return found


def _changed_givens(grid: Grid, givens: Answer, answer: Answer) -> Iterator[Finding]:
    for layer, cells in differences(grid, givens, answer).items():
        spoken = layer_named(grid, layer).spoken
        for cell in cells:
            given, found = spoken(givens[layer][cell]), spoken(answer[layer][cell])
            yield finding("givens", f"{cell} is given as {given}, but the answer has {found}", [cell])
