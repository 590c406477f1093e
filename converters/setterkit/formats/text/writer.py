"""From a puzzle to the grid of its givens."""

from msgspec import structs

from setterkit.errors import InputError
from setterkit.formats.losses import Losses, taken_as_whole
from setterkit.formats.text.cells import tokenised
from setterkit.formats.text.reader import KINDS, LATIN_KINDS, grid_of, read
from setterkit.formats.text.zeros import counts_from_zero
from setterkit.grid import DIGITS, SHADING
from setterkit.puzzle import Puzzle
from setterkit.rules import meaning


def write(puzzle: Puzzle, losses: Losses) -> str:
    puzzle = taken_as_whole(puzzle, losses)
    grid = puzzle.grid
    own = meaning(puzzle.rules, grid)
    usual = "sudoku" if grid.digits else "yin-yang"
    kind = max(KINDS, key=lambda name: (len(own & set(KINDS[name])), own == set(KINDS[name]), name == usual))
    plain = grid_of(kind, grid.rows, grid.cols)
    losses.rules(rule for rule in puzzle.rules if not meaning([rule], grid) <= set(KINDS[kind]))
    for rule in KINDS[kind]:
        if rule not in own:
            losses.essential(f"a {kind} grid without the rule {rule.type}")
    layer = SHADING if kind == "yin-yang" else DIGITS
    text = "\n".join(puzzle.givens.get(layer) or ["." * grid.cols] * grid.rows)
    if kind in LATIN_KINDS and grid.digit_range[:1] == range(1) and counts_from_zero(tokenised(text)[1]):
        plain = structs.replace(plain, digits=(0, plain.digit_range[-1] - 1))
    if grid != plain:
        losses.essential("this grid's digits, layers, regions or holes")
    losses.unread(puzzle.unread)
    losses.dropped(puzzle, "title", "author", "rules_text", "solution", "solution_code", "drawing", "look")
    losses.foreign_extras(puzzle, "text")
    try:
        is_told = structs.replace(read(text, lambda _: None), givens={}) == Puzzle(grid=plain, rules=KINDS[kind])
    except InputError:
        is_told = False
    if not is_told:
        losses.note(f"a text grid does not show its kind; read this one with --kind {kind}")
    return text
