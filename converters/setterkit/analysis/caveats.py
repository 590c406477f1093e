"""What a result rests on, beside the puzzle itself."""

from setterkit.analysis.readings import other_formulas
from setterkit.puzzle import Puzzle, sentence_readings
from setterkit.rules.formula import Formula


def rests_on(puzzle: Puzzle, ignore_unread: bool, *, has_doubt: bool = False) -> str:
    """Return the words that follow "valid" or "invalid" when the user had a hand in the rules, or else nothing."""
    grounds = []
    has_formulas = any(isinstance(rule, Formula) and not rule.is_read for rule in puzzle.rules)
    settled = [one for one in sentence_readings(puzzle) if one.is_settled_by_user]
    if any(one.is_proposed for one in settled):
        is_all_proposed = all(one.is_proposed for one in settled) and not other_formulas(puzzle)
        grounds.append(f"under {'' if is_all_proposed else 'your formulas and '}the proposals that you accepted")
    elif has_formulas or puzzle.decoration or settled:
        grounds.append("under your formulas")
    if ignore_unread and (puzzle.unread or has_doubt):
        grounds.append("with what was not understood ignored")
    return ", ".join(grounds)


def caveats(puzzle: Puzzle, ignore_unread: bool) -> list[str]:
    grounds = rests_on(puzzle, ignore_unread)
    return [f"this holds {grounds}"] if grounds else []
