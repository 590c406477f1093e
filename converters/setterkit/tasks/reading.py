"""Read a puzzle."""

from msgspec import Struct

from setterkit import formats
from setterkit.errors import InputError, OnWarning
from setterkit.formats.pasted import plain_rules
from setterkit.puzzle import Puzzle
from setterkit.tasks.sources.source_text import Lookup, SourceText


class Reader(Struct, frozen=True):
    """How a text is to be read. `rules_text` and `rules_file` are contents, and never the names of files."""

    kind: str | None = None
    rules_text: str | None = None
    rules_file: str | None = None

    def read(self, text: str, warn: OnWarning) -> Puzzle:
        """Never uses the network: a short link raises ShortLinkError."""
        if not isinstance(text, str):
            raise InputError(f"read() takes text, not {type(text).__name__}")
        return formats.read(text, warn, self.kind, self.rules_text, self.rules_file)

    def load(self, source: SourceText, lookup: Lookup, warn: OnWarning) -> Puzzle:
        return source.parsed_with_lookup(lambda text: self.read(text, warn), lookup)


def reader_with(kind: str | None, rules: str) -> Reader:
    """`rules` may be a rules file or a rules text."""
    from setterkit.formats.rules_file import is_rules_file

    content = plain_rules(rules)
    return Reader(kind, rules_file=content) if is_rules_file(content) else Reader(kind, rules_text=content)
