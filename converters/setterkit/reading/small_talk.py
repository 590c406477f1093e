"""Tell by its words alone that a sentence is a greeting, a credit, a title or other talk, and so states no rule.

No grammar could hold all that people write to each other. But a rule has to name what it is about, and those words
are few: `small_talk.toml` lists them. A sentence in words that no list knows is not taken for talk.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from setterkit.genres import GENRES, fits
from setterkit.reading.keeping import kept
from setterkit.reading.words import spelled_out
from setterkit.regexes import regex
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule

_LONGEST_PHRASE = 4
_LONGEST_TITLE = 7
_LONGEST_UNSPACED = 12
"""Characters of a greeting or a title in Chinese or Japanese."""

_PERSONS = ("me", "my", "we", "our", "you", "your", "i")
_NAME = r"[A-Z][\w'’.]*+(?: [A-Z][\w'’.]*+){0,2}(?![\w-])"
_CREDIT = regex(
    r"(?i:(?:^|\b(?:set|made|created|written|tested|puzzle|sudoku) )by|thanks to|thank you to|^(?:hi|hello|hey|dear))"
    rf" {_NAME}(?:(?:, and| and| &) {_NAME})*+(?=[,.!:;)]|\s*$| for | [-–—(])"
)
_ADDRESS = regex(r"(?<![\w.+-])[\w.+-]*+@[\w.-]++|\b[0-9]{2,5}+(?:[ -][0-9]{2,8}+){2,}+")
"""For mail, a chat or the telephone."""
_USER_NAME = regex(r"\b[a-z]{4,}+_?[0-9]{2,}+\b", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
_PLAIN_FIGURES = regex(
    r"\b[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{2,4}\b|\b[0-9]{1,2}:[0-9]{2}\b|\b(?:19|20)[0-9]{2}\b|"
    rf"\b[0-9]{{1,2}}\.? {_MONTH}|\b{_MONTH} [0-9]{{1,2}}\b|"
    r"(?:#|\b(?:puzzle|sudoku|this is number|no\.|nr\.?|part|week|day|round|level|entry|version|v|"
    r"(?:difficulty|rating)(?: is a)?):? ?)"
    r"[0-9.]++(?:(?:/| of | out of )[0-9]++)?|"
    r"\b(?:[0-9][0-9./-]{0,8}+|two|three|four|five) ?(?:%|(?:minute|min|hour|day|week|month|year|puzzle|link)s?\b)",
    re.IGNORECASE,
)
_FIGURES_OF_A_RULE = regex(
    r"r[0-9]+c[0-9]+|[rc][1-9]\b|\b[0-9]'?s\b|[0-9] ?[<>=≠]|[<>=≠] ?[0-9]|\b(?:is|be|with) an? [0-9][.!]?$",
    re.IGNORECASE,
)
_FOR_PEOPLE = (
    r"thanks?(?! to)|^thanks|birthday|dedicated|inspired|congratulations|(?:made|set|created) (?:for|by)|published"
)
_NAMES_PEOPLE = regex(rf"\b(?:{_FOR_PEOPLE})\b", re.IGNORECASE)
_COURTESY = regex(
    rf"\b(?:{_FOR_PEOPLE}|hope|enjoy|feedback|sorry|apologies|welcome|my (?:first|second|latest|new))\b", re.IGNORECASE
)
_PUBLISHED_IN = regex(
    r"This (?:puzzle|sudoku) (?:(?:also |first |originally )?appear(?:s|ed)|"
    r"(?:was|is) (?:first |originally )?(?:published|featured|printed)) (?:in|on) "
)
_IN_A_TITLE = ("a", "an", "the", "of", "and", "for", "by", "in", "on", "to")
_UNSPACED = regex(r"[\u3040-\u9fff]")


class _Lists(NamedTuple):
    kinds: dict[str, str]
    """Each word or phrase, with the name of its list."""
    types: dict[str, set[str]]
    """Each name of a rule, with the rule types that it may stand for. It is enough, unless the puzzle has that rule."""
    genres: dict[str, str]
    stems: list[str]


def is_small_talk(sentence: str, rules: Sequence[Rule]) -> bool:
    """`rules` are the puzzle's, whose names the sentence may mention, as in "my first killer"."""
    text = _PLAIN_FIGURES.sub(" ", _CREDIT.sub(" ", _ADDRESS.sub(" ", _USER_NAME.sub(" ", sentence))))
    if _FIGURES_OF_A_RULE.search(text) or any(stem in text.lower() for stem in _lists().stems):
        return False
    if len(_UNSPACED.findall(text)) > _LONGEST_UNSPACED:
        return False
    found = list(_sorted_words(text, rules))
    kinds = [kind for kind, _ in found]
    doubtful = len({word for kind, word in found if kind == "doubtful"}) + ("own" in kinds)
    doubts = doubtful + min(kinds.count("figure"), 2) + ("binding" in kinds)
    if "rule" in kinds or doubts > 1:
        return False
    if _is_title(text):
        return True
    unknown = kinds.count("unknown")
    # People say "not" and "all" of themselves in endless ways, and a rule is seldom about "me" or "you".
    if any(word in _PERSONS for _, word in found) and kinds.count("talk") >= unknown:
        return not (doubtful and unknown)
    is_foreign = unknown > 2 and 2 * unknown > len(kinds)
    return not is_foreign and not (doubts and unknown)


def is_courtesy(sentence: str) -> bool:
    """In a rules text, talk has to show what it is, and may have no word of a rule. Its other words may be names."""
    text = _PLAIN_FIGURES.sub(" ", sentence)
    if not _COURTESY.search(text) or _FIGURES_OF_A_RULE.search(text) or ":" in text.replace(":)", ""):
        return False
    names = {word for name in re.findall(r"(?<= )[A-Z][\w'’]*", text) for word in spelled_out(name)}
    may_name = bool(_NAMES_PEOPLE.search(text))
    return all(
        kind in ("talk", "idioms") or word == "sudoku" or (kind == "unknown" and may_name and word in names)
        for kind, word in _sorted_words(text, ())
    )


def names_publication(sentence: str) -> bool:
    """ "This puzzle appears in ..." is followed by a title, whose capitals and figures belong to no rule."""
    if not (match := _PUBLISHED_IN.match(sentence)):
        return False
    title = re.sub(r"\b(?:from|published|issue|volume|edited|book|magazine)\b", " ", sentence[match.end() :])
    is_title = all(word[0].isupper() or word in _IN_A_TITLE for word in re.findall(r"[^\W\d_][\w'’]*", title))
    words = [word for kind, word in _sorted_words(title, ()) if kind == "rule" and word != "sudoku"]
    return is_title and not words and not _FIGURES_OF_A_RULE.search(title)


def rule_words(text: str) -> list[str]:
    """Return those of its words and phrases that may belong to a rule."""
    return [words for kind, words in _sorted_words(text, ()) if kind in ("rule", "doubtful", "binding", "figure")]


def _is_title(text: str) -> bool:
    """Whether it is short and has capitals throughout, as a title or a person's name has."""
    words = re.findall(r"[^\W\d_][\w'’]*", text)
    return len(words) <= _LONGEST_TITLE and not any(word[0].islower() and len(word) > 3 for word in words)


def _sorted_words(text: str, rules: Sequence[Rule]) -> Iterator[tuple[str, str]]:
    """Yield each word, or the longest phrase that it starts, after its kind."""
    words = [word for word in spelled_out(text) if any(map(str.isalnum, word))]
    at = 0
    while at < len(words):
        for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            phrase = " ".join(words[at : at + size])
            if kind := _kind_of(phrase, rules):
                break
        yield kind or _kind_of_unlisted(phrase), phrase
        at += size


def _kind_of(phrase: str, rules: Sequence[Rule]) -> str | None:
    lists = _lists()
    if lists.kinds.get(phrase) == "digitless":
        return "rule" if any(rule.needs_digits for rule in rules) else "talk"
    if phrase not in lists.types and (phrase in lists.kinds or phrase not in lists.genres):
        return lists.kinds.get(phrase)
    if rules and phrase in lists.genres and fits(GENRES[lists.genres[phrase]], rules):
        return "talk"
    if not any(rule.type in lists.types.get(phrase, ()) for rule in rules):
        return "rule"
    return "talk" if phrase == "sudoku" else "own"


def _kind_of_unlisted(word: str) -> str:
    if word[0].isdigit() or word[0] == "-":
        return "figure" if re.fullmatch(r"[0-9]{1,2}", word) else "talk"
    return "rule" if re.match(r"anti(?!c|qu)", word) else "unknown"


@cache
def _lists() -> _Lists:
    return _Lists(*kept("small-talk", _read_lists))


def _read_lists() -> _Lists:
    import tomllib

    file = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    kinds = {_plain(word): "talk" for word in file["talk"].split()}
    for kind in ("idioms", "digitless", "binding", "doubtful", "rule"):
        kinds |= {_plain(phrase): kind for phrase in file[kind].split(",")}
    types: dict[str, set[str]] = {}
    for tag, rule in RULE_TYPES.items():
        keys = (name.key.replace("-", joint) for name in rule.names for joint in (" ", ""))
        for words in map(_plain, [*rule.nicknames, *keys]):
            # "Parity" and "dutch" say more than that the puzzle has such a line.
            if kinds.get(words) != "rule":
                types.setdefault(words, set()).add(tag)
    genres = {_plain(name).replace(" & ", " "): key for key, genre in GENRES.items() for name in genre.names}
    return _Lists(kinds, types, genres, file["stems"].split())


def _plain(phrase: str) -> str:
    return " ".join(spelled_out(phrase))
