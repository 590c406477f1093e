"""A sentence as a bag of terms, each with the concepts that it may stand for and a weight."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from setterkit.drawing.colours import COLOUR_NAMES
from setterkit.reading.sentences import split_heading
from setterkit.reading.words import spelled_out

LIMIT, UNKNOWN, COLOUR = "limit", "unknown", "hue"
WEIGHTY = 0.5
"""A term of this weight or more may be a rule, or a part of one."""
EXAMPLE = re.compile(
    r"(?:\bso,? )?(?:\b(?:e\. ?g\b|eg\b|for example|for instance|examples?\b|ex[:.]|such as)|\bif,? for example)",
    re.IGNORECASE,
)
BRACKETS = re.compile(r"\s*\([^()]*\)")

_UNKNOWN_WEIGHT, _COLOUR_WEIGHT, _NUMBER_WEIGHT, _ONE_OR_TWO_WEIGHT = 0.2, 0.6, 0.7, 0.15
_ASIDE = 0.3
"""How much a term counts in a heading or in brackets, which mostly say the same again."""
_IN_EXAMPLE = 0.05
_LONGEST_PHRASE = 5
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_OTHER_COLOURS = {"gray": "grey", "golden": "gold", "silver": "grey", "magenta": "pink", "navy": "blue"}
_ALL_GIVEN = re.compile(
    r"(?<!not )\b(?:all|every)\b((?: \w+){0,6}?) (?:are|is|been) (?:given|shown|marked|drawn)\b", re.IGNORECASE
)
_ARE_ALL_GIVEN = re.compile(r"\bare all (?:shown|marked|drawn)\W*$", re.IGNORECASE)
_FURTHER_RULE = re.compile(r"\s*\((?:and|but|only|plus|also)\b", re.IGNORECASE)
"""Such a bracket does not say the same again."""
_SO_MANY_DIGITS = re.compile(r"\b(two|three|2|3) digits\b", re.IGNORECASE)
"""Without its plural, this would be a "two digit" number."""
_ONLY_SOME_CLUES = re.compile(
    r"\W*(?:[\w ]{1,30}, )?not (?:all|every)\b(?!.*\b(?:given|shown|marked|drawn|displayed)\b)|"
    r"\W*(?:[\w ]{1,30}, )?(?:exactly |at least |only |just )?(?:one|some|most|half) (?:of the )?(?:\w+ )?"
    r"(?:line|trail|cage|arrow|thermo\w*|dot|circle|square|diamond|clue|row|column|box|boxe)s?\b(?!.*\bthe other\b)",
    re.IGNORECASE,
)
"""The stock's rules are about all marks of a kind."""
_GLUED_NUMBER = re.compile(r"(?<=[a-z]{3})(?=[0-9])|(?<=[<>≤≥])(?=[0-9])")
_ANY_NUMBER = re.compile(r"\b(?:one|1) or more\b")
_ROW_OF_NUMBERS = re.compile(r"(?<![\w.])[0-9]{1,6}(?:(?:,? (?:and|or|&) (?:an? |to )?| ?[,/] ?)[0-9]{1,6})+(?![0-9x])")
_RUN_OF_DIGITS = re.compile(r"(?<![\w.])(?:[0-9]{3,9}(?![0-9])|(?<!-)([0-9]) ?(?:-|to|through) ?([0-9])\b(?!-))")


class Term(NamedTuple):
    words: str
    concepts: frozenset[str]
    weight: float
    is_aside: bool = False
    is_in_example: bool = False

    @property
    def is_shape(self) -> bool:
        return not self.concepts.isdisjoint(_tables()["shapes"])


@lru_cache(maxsize=512)
def terms_of(sentence: str) -> tuple[Term, ...]:
    """Return each term once, at its heaviest. Words that say nothing are left out."""
    heading, body = heading_and_body(sentence)
    terms = list(_terms(heading, _ASIDE))
    for aside in BRACKETS.findall(body):
        terms += _with_example(aside, 1 if _FURTHER_RULE.match(aside) else _ASIDE)
    terms += _with_example(BRACKETS.sub(" ", body), 1)
    if only_some := _ONLY_SOME_CLUES.match(body):
        terms.append(Term(only_some[0].strip(), *_lexicon()["except"]))
    if "repeat" in concepts_of(terms):
        # The "no" of "no digit repeats" goes with a ban on repeats, and any other denies the rule.
        terms = [term._replace(concepts=term.concepts | {"ban"}) if "not" in term.concepts else term for term in terms]
    heaviest: dict[object, Term] = {}
    for term in sorted(terms, key=lambda term: -term.weight):
        heaviest.setdefault(term.words if UNKNOWN in term.concepts else term.concepts, term)
    return tuple(heaviest.values())


def heading_and_body(sentence: str) -> tuple[str, str]:
    heading, body = split_heading(sentence) or ("", sentence)
    is_heading = len(heading.split()) <= _LONGEST_PHRASE < len(body.split()) and not EXAMPLE.search(heading)
    return (heading, body) if is_heading else ("", sentence)


def concepts_of(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset(concept for term in terms for concept in term.concepts)


def numbers_in(sentence: str) -> list[int]:
    """Return those outside its example, each as often as it is said."""
    return list(map(int, re.findall(r"(?<![\w.])[0-9]{1,6}\b", _in_figures(sentence))))


def rows_of_numbers(sentence: str) -> list[list[int]]:
    """Return the numbers that the sentence names together: "2, 3 or 5", "1234" and "1-4"."""
    text = _in_figures(sentence)
    rows = [list(map(int, re.findall(r"[0-9]+", found[0]))) for found in _ROW_OF_NUMBERS.finditer(text)]
    for found in _RUN_OF_DIGITS.finditer(text):
        rows.append(list(range(int(found[1]), int(found[2]) + 1) if found[1] else map(int, found[0])))
    return [list(row) for row in dict.fromkeys(map(tuple, rows)) if 1 < len(row) < 30]


def known_words() -> frozenset[str]:
    return frozenset(phrase for phrase in _lexicon() if phrase.isalpha())


def without_examples(sentence: str) -> str:
    return EXAMPLE.split(BRACKETS.sub(lambda aside: EXAMPLE.split(aside[0])[0] + " ", sentence))[0]


def _in_figures(sentence: str) -> str:
    text = re.sub(r"[a-z]+", lambda word: _as_figure(word[0]), _ANY_NUMBER.sub("", without_examples(sentence).lower()))
    return re.sub(r"(?<=[0-9])(?:st|nd|rd|th|'?s)\b|(?<=mod)(?=[0-9])", " ", text).replace(" ,", ",").replace("  ", " ")


def _with_example(text: str, share: float) -> Iterator[Term]:
    core, *example = EXAMPLE.split(text, maxsplit=1)
    yield from _terms(core, share)
    yield from (term._replace(is_in_example=True) for part in example for term in _terms(part, _IN_EXAMPLE))


def _terms(text: str, share: float) -> Iterator[Term]:
    text = _GLUED_NUMBER.sub(" ", _ARE_ALL_GIVEN.sub("all given", text))
    text = _SO_MANY_DIGITS.sub(r"\1 cells", _ALL_GIVEN.sub(r"all given \1", text))
    words = [word for word in spelled_out(text.replace("×", "x")) if re.match(r"[\w+=<>≤≥?/&]", word)]
    at = 0
    while at < len(words):
        for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            if (phrase := " ".join(words[at : at + size])) in _lexicon():
                break
        concepts, weight = _lexicon().get(phrase) or _unlisted(phrase)
        at += size
        if weight:
            yield Term(phrase, concepts, weight if LIMIT in concepts else weight * share, share < 1)


def _as_figure(word: str) -> str:
    numbers = _NUMBER_WORDS.split()
    return str(numbers.index(word)) if word in numbers else word


def _unlisted(word: str) -> tuple[frozenset[str], float]:
    if number := re.fullmatch(r"([0-9]{1,9})(?:s|th)?", _as_figure(word)):
        digits = [f"#{digit}" for digit in number[1]] if len(number[1]) > 2 else []
        weight = _ONE_OR_TWO_WEIGHT if number[1] in ("1", "2") else _NUMBER_WEIGHT
        return frozenset(["#", f"#{int(number[1])}", *digits]), weight
    if (colour := _OTHER_COLOURS.get(word, word)) in COLOUR_NAMES:
        return frozenset([COLOUR, colour, word]), _COLOUR_WEIGHT
    if re.fullmatch(r"r[0-9]+c[0-9]+|[rc][0-9]+", word):
        return _lexicon()["cellname"]
    if meant := _respelled(word):
        return _lexicon()[meant]
    return frozenset([UNKNOWN]), _UNKNOWN_WEIGHT


@lru_cache(maxsize=2048)
def _respelled(word: str) -> str | None:
    """Return the long word of the lexicon that is one slip of the finger away."""
    return next((_slips()[slip] for slip in _with_a_letter_less(word) if slip in _slips()), None)


@cache
def _slips() -> dict[str, str]:
    return {slip: word for word in sorted(known_words()) if len(word) > 6 for slip in _with_a_letter_less(word)}


def _with_a_letter_less(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))]


@cache
def _tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name("concepts.toml").read_text(encoding="utf-8"))


@cache
def _lexicon() -> dict[str, tuple[frozenset[str], float]]:
    lexicon: dict[str, tuple[frozenset[str], float]] = {}
    for table in _tables().values():
        weight = table["weight"]
        for concept in table.keys() - {"weight"}:
            for phrase in (" ".join(spelled_out(one)) for one in table[concept].split(",")):
                known, heaviest = lexicon.get(phrase, (frozenset(), 0))
                lexicon[phrase] = (known | {concept}, max(weight, heaviest))
    return lexicon
