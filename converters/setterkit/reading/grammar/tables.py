"""Compile phrases into tables, and keep those beside the package's byte code so that later runs start quickly."""

import marshal
import os
from contextlib import suppress
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from typing import NamedTuple

from setterkit.reading import words
from setterkit.reading.grammar.notation import Parser, definitions_in
from setterkit.reading.words import Rewrites, Vocabulary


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
    rewrites = words.rewrites_of(definitions.rewrites)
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


def kept(name: str, text: str, vocabulary: Vocabulary | None) -> Tables:
    """Return the tables from the file of that name, if this code made it from this text. Else make it anew."""
    folder = Path(__file__).parent
    code = [path.read_bytes() for path in (*sorted(folder.glob("*.py")), Path(words.__file__))]
    key = source_hash(b"".join([text.encode(), *code]))
    path = Path(cache_from_source(str(folder / f"{name}.py"))).with_suffix(".phrases")
    with suppress(OSError, EOFError, ValueError, TypeError):
        saved = path.read_bytes()
        if saved[:8] == key and saved[8:16] == source_hash(saved[16:]):
            return Tables(*marshal.loads(saved[16:]))
    tables = compiled(text, vocabulary)
    data = marshal.dumps(tuple(tables))
    with suppress(OSError):  # a folder that cannot be written only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(key + source_hash(data) + data)
        draft.replace(path)
    return tables
