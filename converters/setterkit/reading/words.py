"""Reduce a sentence to plain words, so that one phrase stands for its many spellings."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from setterkit.regexes import regex

_SPELLINGS = (
    (r"[’‘`´]", "'"),
    (r"[–—−‐‑]", "-"),
    (r"\bcan't|\bcannot\b", "can not"),
    (r"\bwon't", "will not"),
    (r"n't\b", " not"),
    (r"\b(it|that|there)'s\b", r"\1 is"),
    (r"'s\b|\(s\)", ""),
    (r"\be\. ?g\b\.?", "eg"),
    (r"\bi\. ?e\b\.?", "ie"),
    (r"(?<![0-9] [x×*] )\b([0-9]+) ?(?:[x×*]|by) ?([0-9]+)\b", r"\1x\2"),
    (r"(?<![0-9]-)\b([0-9]+) ?(?:-|~|\.\.+) ?([0-9]+)\b(?!-[0-9])", r"\1 to \2"),
    (r"(?<=[0-9]) ?: ?(?=[0-9])", " to "),
    (r"(?<=\w)-(?=\w)", " "),
)
# A layer's name stands between section signs, which keep it from being rewritten.
_WORD = regex(r"§\w+§|r[0-9]+c[0-9]+|[0-9]+x[0-9]+|-?[0-9]+(?:\.[0-9]+)?(?:(?:st|nd|rd|th|s)\b)?|[^\W\d_]+|\S")
_OFTEN_MISSPELLED = (
    "adjacent",
    "consecutive",
    "diagonal",
    "knight",
    "necessarily",
    "orthogonally",
    "palindrome",
    "respectively",
    "sudoku",
    "thermometer",
)
_ARTICLES = ("a", "an", "the")
_PAUSES = frozenset(",;:()[]{}-.!")
_UNSPOKEN = frozenset("'\"“”«»*_\ufe0f\u200b\u200d")


class Words(NamedTuple):
    words: tuple[str, ...]
    pauses: frozenset[int]
    """Positions that punctuation comes before."""
    traces: frozenset[tuple[int, str]] = frozenset()
    """What the reduction took away, by the position after it: a dropped word, "plural", or "=" and an old spelling."""


def singular(word: str) -> str:
    if word in ("as", "its"):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("xes", "ches", "shes", "sses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and len(word) > 1 and not word.endswith(("ss", "us", "is")) else word


def spelled_out(text: str) -> list[str]:
    return [singular(word) for word in _typed_words(text) if word not in _ARTICLES]


def _typed_words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).lower()
    if not (text.isascii() and text.replace(" ", "").isalpha() and "cannot" not in text and "layer" not in text):
        text = re.sub(r"\bthe ([a-z][a-z0-9-]*) layer\b", lambda name: f"§{name[1].replace('-', '_')}§ layer", text)
        for pattern, replacement in _SPELLINGS:
            text = re.sub(pattern, replacement, text)
    return [word for word in _WORD.findall(text) if word not in _UNSPOKEN]


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    """Mend one slip of the finger in a long word that has no near neighbour in the language."""
    if len(word) > 5 and word not in _OFTEN_MISSPELLED:
        for known in _OFTEN_MISSPELLED:
            if known[0] == word[0] and abs(len(known) - len(word)) < 2 and _slips(known) & _slips(word):
                return known
    return word


def _slips(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


Rewrites = dict[tuple[str, ...], list[str]]


def rewrites_of(pairs: Iterable[tuple[str, str]]) -> Rewrites:
    """Return the table for each old wording with its new one."""
    runs = ((tuple(singular(word) for word in old.split() if word not in _ARTICLES), new) for old, new in pairs)
    return {run: new.split() for run, new in runs if run}


class Vocabulary:
    """Rewrites words and runs of words to the one form that the phrases use."""

    def __init__(self, rewrites: Rewrites) -> None:
        self._rewrites = rewrites
        self._longest: dict[str, int] = {}
        for old in self._rewrites:
            self._longest[old[0]] = max(len(old), self._longest.get(old[0], 0))

    def read(self, text: str) -> Words:
        typed = _typed_words(text)
        places = [place for place, word in enumerate(typed) if word not in _ARTICLES]
        source = [singular(typed[place]) for place in places]
        words: list[str] = []
        pauses: set[int] = set()
        traces: set[tuple[int, str]] = set()
        at = 0
        while at < len(source):
            if places[at] and (before := typed[places[at] - 1]) in _ARTICLES:
                traces.add((len(words), "a" if before == "an" else before))
            if source[at] in _PAUSES:
                pauses.add(len(words))
                at += 1
                continue
            old, new = self._rewrite_at(source, at)
            words += new
            at += len(old)
            traces.update((len(words), f"={word}" if new else word) for word in old)
            if new and typed[places[at - 1]] != singular(typed[places[at - 1]]):
                traces.add((len(words), "plural"))
        return Words(tuple(words), frozenset(pauses), frozenset(traces))

    def _rewrite_at(self, source: list[str], at: int) -> tuple[tuple[str, ...], list[str]]:
        """Return the longest run of words from here that has a rewrite, or else the one word, and what it becomes."""
        first = source[at] if source[at] in self._longest else _respelled(source[at])
        for size in range(self._longest.get(first, 0), 0, -1):
            if (run := (first, *source[at + 1 : at + size])) in self._rewrites:
                return run, self._rewrites[run]
        return (first,), [first]
