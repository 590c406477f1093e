"""The givens and clues that a rules text counts, as in "the three cages", whether or not it can be read."""

import re
from collections import Counter

from setterkit.drawing import Cage, Stamp
from setterkit.generating.editing import givens_of, read_back
from setterkit.puzzle import Puzzle, given_values, sentence_readings
from setterkit.rules.base import Rule

_NUMBER = (
    r"(?:[0-9]+|no(?= given)|both|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen"
    r"|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
)
_COUNTED = re.compile(rf"\b{_NUMBER}\b(?=((?:[ -][a-z]+){{1,3}}))")
_LINKING_WORDS = re.compile(r"[ -](?:a|an|the|on|in|of|by|along|with|from|to|at|and|or|each|that|between|if)\b.*")
"""In "two digits on a line", the number is not that of the lines."""


def counts_in_text(puzzle: Puzzle) -> set[str]:
    """Return the words that follow a number in the sentences that are not read. The reader checks the others."""
    if not puzzle.rules_text.strip():
        return set()
    unread = (one.sentence.lower() for one in sentence_readings(read_back(puzzle)) if not one.is_read)
    phrases = (_LINKING_WORDS.sub("", phrase) for sentence in unread for phrase in _COUNTED.findall(sentence))
    return {word.removesuffix("s") for phrase in phrases for word in re.findall("[a-z]+", phrase)}


def tally(puzzle: Puzzle, words: set[str]) -> Counter[str]:
    """Return how many givens and clues go by each of these words."""
    if not words:
        return Counter()
    names = [name for _ in givens_of(given_values(puzzle)) for name in ("given", "clue")]
    names += (name for rule in puzzle.rules for name in _names(rule, puzzle))
    return Counter(name for name in names if name in words)


def _names(rule: Rule, puzzle: Puzzle) -> set[str]:
    if not (shapes := rule.shapes(puzzle.grid)):
        return set()
    names = {"clue", "mark", *rule.type.split("-")}
    if rule.type == "thermometer":
        names.add("thermo")
    for shape in shapes:
        if isinstance(shape, Cage):
            names.add("cage")
        elif isinstance(shape, Stamp):
            names.update(("circle", "square"))
        else:
            names.add("line")
    return names
