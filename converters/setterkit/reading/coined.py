"""Names that a setter made up. Such a name means what the text under it says, if none of its words may say more."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from setterkit.reading.clue import Clue
from setterkit.reading.keeping import kept
from setterkit.reading.parsing import parse, phrases
from setterkit.reading.sayings.remarks import Coined, Named, Topic
from setterkit.reading.small_talk import rule_words
from setterkit.reading.statements import Statement
from setterkit.reading.words import singular, spelled_out
from setterkit.regexes import regex

CLUE_NOUN = r"line|cage|dot|circle|square|diamond|arrow|thermometer|thermo"
_LONGEST_NAME = 5
_STEM = 5
"""Letters in which two forms of a long word agree."""
_TITLE = regex(r"[\"“'‘]?([^\W\d_][\w'’ &-]*?)[\"”'’]?(?: ?\(([\w -]+)\))?")
_IDLE = ("rule", "constraint", "clue", "cell", "digit", "number", "of", "and", "&")
_PARTICIPLE = regex(r".{3}(?:ed|ing|ly|less|doku|oku)$")
_OWN = "own-"


class _Lists(NamedTuple):
    barred: frozenset[str]
    weighty: frozenset[str]
    picking: frozenset[str]
    nouns: frozenset[str]
    kin: dict[str, list[str]]
    defined_by: dict[str, list[str]]


@cache
def _lists() -> _Lists:
    return _Lists(*kept("coined", _read_lists))


def _read_lists() -> _Lists:
    import tomllib

    file = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    lists = ("barred", "weighty", "picking", "nouns")
    barred, weighty, picking, nouns = (frozenset(spelled_out(file[name])) for name in lists)
    kin, defined_by = ({key: words.split() for key, words in file[name].items()} for name in ("kin", "defined_by"))
    return _Lists(barred, weighty, picking, nouns, kin, defined_by)


def key_of(name: str) -> str:
    """Return the key for a `Clue`, which no name of the catalogue has."""
    return _OWN + "-".join(word for word in spelled_out(name) if word.isalnum())


def is_coined(clue: Clue) -> bool:
    return clue.name.startswith(_OWN)


def clue_called(text: str) -> Clue | None:
    """Return the clue or the colour, if the text names no more than that."""
    said = parse(text, "CLUE_WORDS")
    return said[0].clue if said else None


def is_nickname(name: str) -> bool:
    """A word that the phrases know, such as "segment", has a sense of its own."""
    return is_mere_name(name) and singular(name.lower().split()[-1]) not in phrase_words()


@cache
def phrase_words() -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8") for path in (Path(__file__).parent / "phrases").rglob("*.txt"))
    return frozenset(word for text in texts for word in re.findall(r"[a-z]+", re.sub(r"(?m)^#.*", "", text)))


def is_mere_name(name: str) -> bool:
    """Say whether no word of it could be, or change, a rule."""
    words = spelled_out(name)
    is_plain = all(word.isalpha() and word not in _lists().barred and not _may_qualify(word) for word in words)
    return bool(words) and is_plain and not _weighty(words) and not any(map(clue_called, words))


def _may_qualify(word: str) -> bool:
    return bool(_PARTICIPLE.search(word)) and word not in _lists().nouns


@lru_cache(maxsize=256)
def coined_heading(title: str) -> tuple[Statement, ...]:
    """Return the statements of a heading such as "Echo lines (orange)", or none if it is no name."""
    match = _TITLE.fullmatch(unicodedata.normalize("NFKC", title).strip("*_[]#=~ "))
    words = spelled_out(match[1]) if match else []
    if not match or not 0 < len(words) <= _LONGEST_NAME or not _lists().barred.isdisjoint(words):
        return ()
    clue = clue_called(match[2]) if match[2] else Clue()
    alias = spelled_out(match[2]) if clue is None and match[2].istitle() and is_mere_name(match[2]) else []
    clue = Clue() if alias else clue
    if clue is None:
        return ()
    own = list(words)
    if re.fullmatch(CLUE_NOUN, words[-1]) and (noun := clue_called(words[-1])):
        if clue.kind not in ("", noun.kind):
            return ()
        own = words[:-1]
        if own and (colour := clue_called(own[0])) and not colour.kind and not clue.colour:
            clue, own = colour, own[1:]
        clue = noun.filled_from(clue).filled_from(Clue(name=key_of(" ".join(own)) if own else ""))
        # An arrow or a cage is only a mark, but a thermometer has a rule by its very name.
        own = [*own, words[-1]] if noun.kind == "thermometer" else own
    names, rest = _names_among([*alias, *own])
    saying = Coined(
        names=tuple(names),
        words=tuple(_weighty(rest)),
        picking=tuple(f"{word} {words[-1]}" for word in rest if word in _lists().picking and word != words[-1]),
        needs_formula=any(map(_may_qualify, rest)) or "sudoku" in rest,
        like_a_title=() if clue or names or singular(match[1].lower()) != match[1].lower() else tuple(rest),
    )
    topic = [Statement(Topic(), clue)] if clue.kind else []
    return (*topic, Statement(saying, clue))


def _names_among(words: list[str]) -> tuple[list[str], list[str]]:
    """Return the keys of the catalogue's names, but for one that "anti" turns round, and the other words."""
    names, rest = [], list[str]()
    at = 0
    while at < len(words):
        for end in range(len(words), at, -1):
            said = parse(" ".join(words[at:end]), "BARE_NAME")
            if said and isinstance(said[0].saying, Named):
                names += [] if rest[-1:] == ["anti"] else [said[0].clue.name]
                at = end
                break
        else:
            rest.append(words[at])
            at += 1
    return names, rest


def _weighty(words: list[str]) -> list[str]:
    own = [word for word in words if word not in (*_IDLE, "sudoku")]
    listed = [word for word in own if word in _lists().weighty or word in _lists().picking]
    return list(dict.fromkeys([*" ".join(rule_words(" ".join(own))).split(), *listed]))


def stems(text: str) -> set[str]:
    """Return the beginnings of its words, both as typed and as the phrases have them."""
    return {word[:_STEM] for word in (*spelled_out(text), *phrases().vocabulary.read(text).words)}


def may_define(text: str, key: str) -> bool:
    """Say whether a formula's sentence speaks of what a name of the catalogue is about, beside using the name."""
    said = stems(re.sub(rf"\b{key.removesuffix('-line').replace('-', '.')} line", " ", text, flags=re.IGNORECASE))
    return any(word[:_STEM] in said for word in _lists().defined_by.get(key, ()))


def is_echoed(word: str, said: Collection[str]) -> bool:
    """Say whether these stems have the word, or one that means the same."""
    forms = (word, *phrases().vocabulary.read(word).words, *_lists().kin.get(word, ()))
    return any(form[:_STEM] in said for form in forms)
