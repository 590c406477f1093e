"""What a result rests on, beside the puzzle itself."""

from setterkit.puzzle import Puzzle, ReadPuzzle
from setterkit.rules.formula import Formula


def rests_on(puzzle: Puzzle, *, ignore_unread: bool) -> str:
    """Return the words that follow "valid" or "invalid" when the user had a hand in the rules, or else nothing."""
    sentences = puzzle.reading if isinstance(puzzle, ReadPuzzle) else ()
    grounds = []
    has_formulas = any(isinstance(rule, Formula) for rule in puzzle.rules)
    if has_formulas or puzzle.decoration or any(one.is_settled_by_user for one in sentences):
        grounds.append("under your formulas")
    if ignore_unread:
        grounds.append("with what was not understood ignored")
    return ", ".join(grounds)
