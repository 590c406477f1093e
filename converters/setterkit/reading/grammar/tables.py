"""Compile phrases into tables of plain data, which can be kept between runs."""

import marshal
from collections.abc import Callable
from typing import NamedTuple

from setterkit.reading.grammar.notation import Parser, definitions_in
from setterkit.reading.keeping import kept
from setterkit.reading.words import Rewrites, Vocabulary, rewrites_of


class Kept(NamedTuple):
    """Phrases that are made from the package's own files, and so are the same until one of those changes."""

    name: str
    """For the file."""
    text: Callable[[], str]
    variant: str = ""
    """Whatever else the text depends on."""


class Tables(NamedTuple):
    """A run needs few of the entries, so each is marshalled by itself."""

    patterns: dict[str, bytes]
    """For each name, its three lists of options as choices."""
    by_word: dict[str, bytes]
    """For each word or terminal, the names that may start with it, and the needs that it meets."""
    rewrites: Rewrites
    spare: frozenset[str]
    implied: frozenset[str]


def compiled(text: str, vocabulary: Vocabulary | None) -> Tables:
    from setterkit.reading.grammar.lookahead import Lookahead

    definitions = definitions_in(text)
    rewrites = rewrites_of(definitions.rewrites)
    parser = Parser(definitions, vocabulary or Vocabulary(rewrites))
    patterns = {name: parser.pattern(name) for name in definitions.lines}
    implied = definitions.words_of("IMPLIED_WORD")
    lookahead = Lookahead(patterns, implied)
    choices = {
        name: marshal.dumps([lookahead.guarded(("choice", options)) for options in pattern])
        for name, pattern in patterns.items()
    }
    opened, met = lookahead.names_opened(), lookahead.needs_met()
    by_word = {word: marshal.dumps((opened.get(word, []), met.get(word, []))) for word in opened.keys() | met.keys()}
    return Tables(choices, by_word, rewrites, definitions.words_of("SPARE_WORD"), implied)


def kept_tables(phrases: Kept, vocabulary: Vocabulary | None) -> Tables:
    return Tables(*kept(phrases.name, lambda: compiled(phrases.text(), vocabulary), phrases.variant))
