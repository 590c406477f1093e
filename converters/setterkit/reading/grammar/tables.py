"""Compile phrases into tables, and keep those beside the package's byte code so that later runs start quickly."""

import marshal
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from typing import NamedTuple

from setterkit.reading.grammar.notation import Parser, definitions_in
from setterkit.reading.words import Rewrites, Vocabulary, rewrites_of

_SOURCES = ("codes", "drawing", "genres", "language", "reading", "rules")
"""The packages that have a say in some phrase."""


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


def kept(phrases: Kept, vocabulary: Vocabulary | None) -> Tables:
    """Return the tables from their file. If it is damaged, or older than a change to the package, make it anew."""
    key = source_hash((_package_stamp() + phrases.variant).encode(errors="replace"))
    path = Path(cache_from_source(str(Path(__file__).with_stem(phrases.name)))).with_suffix(".phrases")
    with suppress(OSError, EOFError, ValueError, TypeError):
        saved = path.read_bytes()
        if saved[:8] == key and saved[8:16] == source_hash(saved[16:]):
            return Tables(*marshal.loads(saved[16:]))
    tables = compiled(phrases.text(), vocabulary)
    data = marshal.dumps(tuple(tables))
    with suppress(OSError):  # a folder that cannot be written only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(key + source_hash(data) + data)
        draft.replace(path)
    return tables


@cache
def _package_stamp() -> str:
    package = Path(__file__).parents[2]
    return "".join(sorted(stamp for name in _SOURCES for stamp in _stamps(str(package / name))))


def _stamps(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if entry.is_file():
            yield f"{entry.name} {entry.stat().st_size} {entry.stat().st_mtime_ns};"
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _stamps(entry.path)
