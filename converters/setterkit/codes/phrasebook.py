"""The grammar of instructions: the phrases of codes, and the parts that they share with rules."""

import re
from functools import lru_cache
from itertools import product
from pathlib import Path
from zlib import crc32

from setterkit import reading
from setterkit.codes.spelling import NUMBER_WORDS
from setterkit.grouping import grouped
from setterkit.reading.grammar import Grammar
from setterkit.reading.grammar.notation import definitions_in
from setterkit.reading.grammar.tables import Kept
from setterkit.reading.words import Vocabulary, rewrites_of
from setterkit.regexes import regex

_OWN = Path(__file__).parent / "phrases"
_SHARED = [Path(reading.__file__).parent / "phrases" / "parts" / name for name in ("amounts.txt", "cells.txt")]
"""What the other files add to these patterns has its meaning only in rules."""
_NAME = regex(r"\b[A-Z][A-Z_0-9]+\b")


@lru_cache(maxsize=8)
def phrasebook(own_lines: str) -> Grammar:
    """`own_lines` has the phrases that depend on the puzzle."""
    # There are few kinds of `own_lines`, once the cells at which a path ends are left out.
    name = f"codes-{crc32(re.sub('[0-9]', '', own_lines).encode()):x}"
    return Grammar(Kept(name, lambda: _phrase_text(own_lines), own_lines))


def _phrase_text(own_lines: str) -> str:
    patterns = [line for line in _listed_lines() if _NAME.match(line)] + own_lines.splitlines()
    return "\n".join([_rewrites(), *patterns, *_borrowed(patterns)])


@lru_cache(maxsize=1)
def vocabulary() -> Vocabulary:
    return Vocabulary(rewrites_of(definitions_in(_rewrites()).rewrites))


def _rewrites() -> str:
    return "\n".join(_spelled_out(line) for line in [*NUMBER_WORDS, *_listed_lines()] if not _NAME.match(line))


@lru_cache(maxsize=1)
def known_words() -> frozenset[str]:
    """Return the words that some phrase has a use for."""
    patterns = [line for line in _listed_lines() if _NAME.match(line)]
    typed = re.sub(r"=>.*|<\S+>|\S+=\S+|@\S+", "", "\n".join([*patterns, *_borrowed(patterns)]))
    return frozenset(re.findall(r"\b[a-zäöü][a-zäöü0-9]+\b", typed)) | {"loop", "path", "snake", "¶"}


def _listed_lines() -> list[str]:
    return [line for path in sorted(_OWN.glob("*.txt")) for line in _lines(path)]


def _lines(path: Path) -> list[str]:
    """Return each definition, with the lines that continue it."""
    return re.findall(r"(?m)^[^#\s].*(?:\n  .*)*", path.read_text(encoding="utf-8"))


def _borrowed(patterns: list[str]) -> list[str]:
    """Return the rules' definitions of the names that the patterns use, and do not define."""
    lines = (line for path in _SHARED for line in _lines(path))
    on_offer = grouped((line.split()[0], line) for line in lines if _NAME.match(line))
    for line in patterns:
        on_offer.pop(line.split()[0], None)
    found = list(patterns)
    for line in found:
        found += [one for name in _NAME.findall(line) for one in on_offer.pop(name, ())]
    return found[len(patterns) :]


def _spelled_out(line: str) -> str:
    line = line.replace("\n  ", " ").replace("e*", "e(|n|r|s|m)").replace("*", "(|e|en|er|es|em)")
    meaning, wordings = line.split(" < ")
    choices = (product(*(piece.split("|") for piece in re.split(r"[()]", one))) for one in wordings.split(", "))
    return f"{meaning} < {','.join(''.join(pieces) for spellings in choices for pieces in spellings)}"
