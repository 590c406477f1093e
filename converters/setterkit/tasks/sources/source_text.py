"""From a SOURCE argument to what it holds."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.addresses import ShortLinkError
from setterkit.formats.bare_classics import is_bare_classic
from setterkit.formats.detection import detect, with_long_links
from setterkit.formats.pasted import tidied
from setterkit.formats.pasted.links import START
from setterkit.regexes import regex
from setterkit.tasks.sources.files import file_text, is_file

Result = TypeVar("Result")

_LINK = regex(r"[a-z]+://|(?:[\w-]+\.)+(?:app|com|link|jp)/|(?:scl|ctc|scf|fpuz)[^.]{20}", re.IGNORECASE)
_FILE_NAME = regex(r"[^\n?]*\.[A-Za-z][A-Za-z0-9]{2,5}")
_BARE_NAME = regex(r"(?=.*[a-z]{2})[\w./\\:~ -]{1,80}")
_LONGEST_SHORT_LINK = 2000


class Lookup(NamedTuple):
    """How short links are looked up."""

    offline: bool
    note: OnWarning
    """Hears when a link is taken from the cache."""


class SourceText(NamedTuple):
    """The text of one puzzle."""

    text: str
    may_be_file_name: bool = False
    beside: str = ""
    """What its list or table says of it, which may state a rule as the words round a link may."""

    @property
    def whole(self) -> str:
        return f"{self.text}\n\n{self.beside}" if self.beside else self.text

    def parsed(self, parse: Callable[[str], Result]) -> Result:
        try:
            return parse(self.whole)
        except InputError as error:
            if self.may_be_file_name and not isinstance(error, ShortLinkError):
                raise InputError(f"there is no file {quoted(self.text, 80)}, and as a puzzle: {error}") from None
            raise

    def parsed_with_lookup(self, parse: Callable[[str], Result], lookup: Lookup) -> Result:
        """Parse the text, or what it leads to if it is a short link."""
        try:
            return self.parsed(parse)
        except ShortLinkError:
            return _through_short_links(self.whole, parse, lookup)

    def looked_up(self, lookup: Lookup) -> "SourceText":
        """Put the long link in place of a short one, for a worker, which never uses the network."""
        if (len(self.text) <= _LONGEST_SHORT_LINK or " " in self.text) and not is_bare_classic(self.whole):
            try:
                detect(self.whole)
            except ShortLinkError:
                return _through_short_links(self.whole, SourceText, lookup)
            except InputError:
                pass  # reading it will say so
        return self


def names_file(source: str) -> bool:
    if source == "-" or is_file(source):
        return True
    return bool(_FILE_NAME.fullmatch(source)) and not (_is_link(source) or _is_bare_pzpr(source))


def typed(source: str) -> SourceText:
    """Take an argument as the puzzle itself."""
    return SourceText(source, may_be_file_name=not _is_link(source) and bool(_BARE_NAME.fullmatch(source)))


def of_file(name: str, text: str) -> SourceText:
    """Only its name tells an .sdx file from another grid of pencil marks."""
    if not name.lower().endswith(".sdx"):
        return SourceText(text)
    from setterkit.formats.signatures import SDX_HEADING

    return SourceText(f"{SDX_HEADING}\n{tidied(text).removeprefix(SDX_HEADING)}")


def text_of_source(source: str) -> SourceText:
    """Return standard input for '-', a file's content, or else the argument itself."""
    return of_file(source, file_text(source)) if names_file(source) else typed(source)


def _is_link(source: str) -> bool:
    return bool(_LINK.match(source) or START.search(source))


def _is_bare_pzpr(source: str) -> bool:
    """A link with no host can end like a file's name: "nurikabe/3/2/1g.g2g". Its data is as puzz.link writes it."""
    from setterkit.formats.pzpr import query

    try:
        written = query.write(*query.read(source, lambda _: None))
    except InputError:
        return False
    return written.rpartition("/")[2] == source.rpartition("/")[2]


def _through_short_links(text: str, parse: Callable[[str], Result], lookup: Lookup) -> Result:
    from setterkit.tasks.sources import cache

    fetched: dict[str, str] = {}

    def look_up(short: str) -> str:
        if long := cache.recall(short, any_age=lookup.offline):
            lookup.note(f"{quoted(short)} was taken from the cache in {cache.folder()}")
            return long
        if lookup.offline:
            raise InputError(
                f"{quoted(short)} is a short link, which holds no puzzle, and --offline forbids looking it up; "
                "leave --offline out, or give the long link"
            )
        from setterkit.tasks.sources import shortlinks

        fetched[short] = shortlinks.resolve(short, shortlinks.ENDPOINTS)
        return fetched[short]

    result = parse(with_long_links(text, look_up))
    for short, long in fetched.items():  # only now is it known that they lead to a puzzle
        cache.keep(short, long)
    return result
