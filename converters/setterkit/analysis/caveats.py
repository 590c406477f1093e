"""What a result rests on, beside the puzzle itself."""

from setterkit.puzzle import Puzzle, sentence_readings
from setterkit.reading.sentences import sentence_key
from setterkit.rules.formula import Formula


def rests_on(puzzle: Puzzle, ignore_unread: bool, *, has_doubt: bool = False) -> str:
    """Return the words that follow "valid" or "invalid" when the user had a hand in the rules, or else nothing."""
    grounds = []
    formulas = (rule for rule in puzzle.rules if isinstance(rule, Formula) and not rule.is_read)
    proposed = set(map(sentence_key, puzzle.proposed))
    has_own = (
        any(sentence_key(rule.text) not in proposed for rule in formulas)
        or any(one.is_settled_by_user and not one.is_proposed for one in sentence_readings(puzzle))
        or any(sentence_key(sentence) not in proposed for sentence in puzzle.dismissed)
        or puzzle.decoration
    )
    if proposed:
        grounds.append(f"under {'your formulas and ' if has_own else ''}the proposals that you accepted")
    elif has_own:
        grounds.append("under your formulas")
    if ignore_unread and (puzzle.unread or has_doubt):
        grounds.append("with what was not understood ignored")
    return ", ".join(grounds)


def caveats(puzzle: Puzzle, ignore_unread: bool) -> list[str]:
    grounds = rests_on(puzzle, ignore_unread)
    return [f"this holds {grounds}"] if grounds else []
