"""Wordings that the phrases would read in one way, though a setter may mean another."""

import re

from setterkit.reading.grammar import Grammar
from setterkit.reading.words import Words
from setterkit.regexes import regex

_EACH_OR_ALL = "it does not say whether each is meant, or all of them together"
_REASONS = {
    "some-or-all": "it does not say whether this holds for some of the cells or for all",
    "each-or-all": _EACH_OR_ALL,
    "scope-of-not": 'it is not clear how far the "not" reaches',
    "exactly-or-more": "it does not say whether just that many are forbidden, or more too",
    "all-given": "it does not say whether all such clues are given",
    "some-clues": "it does not say which of the clues are meant",
    "order-of-operations": "it is not clear what is worked out first",
    "narrows-or-adds": 'it is not clear which cells the words after "which" are about',
    "digits-or-sums": "it does not say whether digits or totals are meant",
    "on-or-inside": "it does not say whether the cells on the line are meant, or those inside it",
    "with-the-circle": "it does not say whether the circle is a part of the arrow",
    "clue-or-digit": "it does not say whether the clue in that cell is meant, or its digit",
}
_JOINTLY = regex(
    r"^(?!.*\b(?:each|every)\b)(?=.*\b(?:line|cage|arrow|thermo|thermometer|region|diagonal)s\b)"
    r".*(?:(?<!ed )(?<!add )(?<!sum )(?<!its digits )\btogether\b|\bin total\b"
    r"|(?:\b(?:grand|combined|overall) (?:sum|total)|\badded (?:up|together)|^add up)\b.*[0-9]\W*$)",
    re.IGNORECASE,
)
"""Of one clue, "together" adds nothing. Of several, it may make one rule of them all."""
_THOUSANDS = regex(r"(?=.*\b(?:product|multipl|sum|total)).*(?<![0-9,])[0-9]{1,2}[, ][0-9]{3}\b", re.IGNORECASE)


def left_open(grammar: Grammar, text: str, words: Words) -> str:
    """Return what the sentence leaves open, or "". The `words` are those of its `text`."""
    if _JOINTLY.match(text):
        return _EACH_OR_ALL
    if _THOUSANDS.match(text):
        return "it is not clear whether these are two numbers, or one with its thousands set off"
    found = (str(why) for captures in grammar.match("OPEN_WORDING", words) for _, why in captures)
    return _REASONS.get(next(found, ""), "")
