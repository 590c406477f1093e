"""From a puzzle to an ISS text.

ISS's own clue is used where it means the same, and a general one (a sum, a table of pairs) where it does not.
A rule that fits neither is a loss.
"""

from setterkit.errors import LossError, listed, quoted
from setterkit.formats.iss.notation import LARGEST, InexactError, Notation, need
from setterkit.formats.iss.rules import rule_items
from setterkit.formats.losses import Losses, taken_as_whole
from setterkit.grid import DIGITS
from setterkit.layers import layers_of
from setterkit.puzzle import Puzzle, given_values
from setterkit.rules import houses
from setterkit.rules.values import CellValue


def write(puzzle: Puzzle, losses: Losses) -> str:
    grid = puzzle.grid
    if not grid.digits or grid.digits[0] > 1 or max(grid.rows, grid.cols, len(grid.digit_range)) > LARGEST:
        raise LossError(f"ISS needs a grid of at most {LARGEST}x{LARGEST}, with up to {LARGEST} digits from 0 or 1")
    if layers := [layer.name for layer in layers_of(grid) if not layer.holds_numbers]:
        losses.essential(f"the layer {listed(map(quoted, layers))}")
    if grid.holes:
        losses.note(f"ISS has no holes, so each is given as {grid.digits[0]} and is part of no rule")
    losses.unread(taken_as_whole(puzzle, losses).unread)
    losses.dropped(puzzle, "title", "author", "rules_text", "solution", "solution_code", "drawing", "look")
    losses.foreign_extras(puzzle, "iss")

    value_rules = [rule for rule in puzzle.rules if isinstance(rule, CellValue)]
    notation = Notation(grid, puzzle.rules)
    items, lost = list(notation.layout()), []
    for rule in puzzle.rules:
        try:
            need(not (rule.when or rule.uses_layer))
            need(isinstance(rule, houses.Houses) or not any(change.affects(rule) for change in value_rules))
            items += list(rule_items(notation, rule))
        except InexactError:
            lost.append(rule)
    losses.rules(lost)
    givens = given_values(puzzle).get(DIGITS, {}) | dict.fromkeys(grid.holes, grid.digits[0])
    items += [text for cell, digit in sorted(givens.items()) for text in notation.one_of(cell, [digit])]
    return "\n".join(dict.fromkeys(items))
