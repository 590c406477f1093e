"""Mend a slip of the finger in one of the words that rules are made of."""

from functools import cache

from setterkit.reading.coined import phrase_words
from setterkit.reading.words import singular
from setterkit.regexes import regex

_RULE_WORDS = """
absolute according allowed along alternate appear applies arrow attached between border circle column connected
contain corner corresponding differ difference different digit direction distance divide double equal exactly given
greater highest increase indicate indicated inside joined larger least lowest marked middle multiple neighbor
neighboring neighbour neighbouring normal number order outside position possible product purple ratio region
remainder repeat represent sandwiched segment separated sequence shaded smaller square standard surrounding through
total touching unshaded value visible within without yellow
"""
"""No name of a rule is among them, since a pun on a name stands for a change to its rule."""
_OTHER_WORDS = """
alloyed attacked borer cornier coroner grafter grater indicted jointed outsize positron thorough torching trough
unhanded unshared vale
"""
"""These are one slip from a rule's word, but may be meant as they stand."""
_WORD = regex(r"\b[A-Za-z]{5,20}\b")


def with_slips_mended(text: str) -> str:
    return _WORD.sub(lambda word: _mended(word[0]), text)


def _mended(typed: str) -> str:
    word = singular(typed.lower())
    if word in phrase_words() or word in _OTHER_WORDS.split():
        return typed
    near = {known for short in _shortened(word) for known in _words_by_slip().get(short, ())}
    # Another first or last letter makes another word, or another form of it: "exclude", "squared".
    meant = [known for known in near if (known[0], known[-1]) == (word[0], word[-1]) and _is_one_slip(word, known)]
    if len(meant) != 1:
        return typed
    return meant[0] if word == typed.lower() else meant[0] + "s"


def _is_one_slip(word: str, known: str) -> bool:
    """A wrong letter in a short word is as likely another word, as "older" is of "order"."""
    return len(word) != len(known) or sorted(word) == sorted(known) or len(known) > 6


def _shortened(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


@cache
def _words_by_slip() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in map(singular, _RULE_WORDS.split()):
        for short in _shortened(word):
            found.setdefault(short, []).append(word)
    return found
