"""Genre tags, which name a puzzle's kind and turn on Penpa+'s warnings of conflicts."""

import re
from collections.abc import Iterator, Sequence

from setterkit.errors import quoted
from setterkit.puzzle import Puzzle

NEUTRAL = "noconflict"
"""With no tag at all, Penpa+ guesses one from the title, and may then reject the right answer."""

_SAY_NO_MORE_THAN_THE_PICTURE = (
    *(NEUTRAL, "classic", "latin", "irregular", "puzzlehunt", "sudoku", "variant"),
    *("arrow", "thermo", "killer", "evenodd", "consecutivepairs", "kropki"),
)
_RULE_TYPES = {"nonconsecutive": "all-dots-given", "consecutive": "all-dots-given", "skyscrapers": "skyscraper"}


def unstated(tags: Sequence[str], puzzle: Puzzle) -> Iterator[str]:
    """Yield a line for each tag that may name a rule which the puzzle lacks."""
    types = {rule.type for rule in puzzle.rules}
    stated = _letters(" ".join([puzzle.rules_text, *types]))
    for tag in tags:
        is_stated = _letters(tag) in stated or _RULE_TYPES.get(tag) in types
        if tag not in _SAY_NO_MORE_THAN_THE_PICTURE and not is_stated:
            yield f"the link is tagged {quoted(tag)}, which its text does not state"


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
