"""Find where the links in a text start and end, though lines break them and spaces stand for their "+"."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from setterkit.formats.pasted.escapes import unescaped
from setterkit.regexes import regex

_APPS = (
    r"sudokupad\.app|sudokupad\.svencodes\.com|crackingthecryptic\.com|f-puzzles\.com|sudokumaker\.app|"
    r"github\.io|puzz\.link|pzv\.jp|pzprxs\.vercel\.app|pzplus\.tck\.mn|tinyurl\.com|"
    r"cracking-the-cryptic\.web\.app"
)
_SOLVING_SITES = r"sudokuexchange\.com|sudokuwiki\.org|sudoku\.coach"
START = regex(
    r"(?<![a-z0-9=/.%?#@+&-])(?:(?:https?|sudokupad)(?::/|%3A|%253A)|"
    rf"(?:[a-z0-9-]{{1,63}}\.){{0,3}}(?:{_APPS}|{_SOLVING_SITES})(?:[/?]|%2F)|(?-i:(?:scl|ctc|fpuz|fpuzzles)N4))",
    re.IGNORECASE | re.ASCII,
)
"""Where a link starts, among words."""

OF_AN_APP = regex(
    rf"{_APPS}|(?:scl|ctc|fpuz|fpuzzles)N4|m=(?:edit|solve)&|\?[a-z]+/[0-9]+/[0-9]|"
    rf"(?:{_SOLVING_SITES})/\S{{0,60}}?(?:[?&](?:s|bd)=|/[0-9.]{{16}}|/SCv)|/solo\.html#"
)
"""Somewhere in a link that may hold a puzzle."""

OPENING = regex(r"[\s<>\"'`(\[|*_~“”„‘«「]{0,200}+")
_ADDRESS = r"[A-Za-z0-9./_-]{0,200}+(?::[0-9]{1,5}/[A-Za-z0-9./_-]{0,200}+)?"
_START_OF_TEXT = regex(
    r"(?i:[a-z]{1,20}://|(?:[a-z0-9-]{1,63}\.){1,9}[a-z]{2,20}/|(?:scl|ctc|scf|fpuz)\S{20})|"
    rf"(?:{_ADDRESS}[?#])?m=(?:edit|solve)&|(?:{_ADDRESS}\?)?(?:type=\w+&)?"
    r"(?:(?:v:\w*/)?pzprv3[./]|[a-z][\w-]*+/(?:v:[^/]*+/)?(?:[a-z]+/)?[0-9]+/[0-9]+)"
)
"""At the very start, a link may be on any host, or have none."""

_PIECE = regex(r"((?:\s(?:(?<=\n)[ \t>]*+)?)*+)(\S+)")
# A sign with data right after it is damage, which the link's reader will name.
_END = regex(r"[<>\"`|]|(?:[()\[\]{}',;!]|[^\x00-\x7f])(?![\w+/%=-]{10})", re.ASCII)
_SURELY_DATA = regex(r"[A-Za-z0-9+/%]{20}|[?&#]\w{1,20}=")
_WITH_OWN_SPACES = regex(r"(?:\S{0,200}?[/=])?scf[0-9A-Za-x]*+\*|\S{0,200}?pzprv3\S*+ [^A-Za-z]")
_CLOSERS = dict(zip("<\"'`([“‘«「", ">\"'`)]”’»」"))

_MOST_PIECES = 100_000
_MOST_DOUBTFUL = 9
_LONGEST_TRIED = 100_000


IsWhole = Callable[[str, str], bool]
"""Says whether a link's data is certain to end within it, given the longer link that it might be."""


class Found(NamedTuple):
    link: str
    start: int
    end: int


class _Piece(NamedTuple):
    """A stretch with no white space in it."""

    gap: str
    text: str
    end: int


def links_in(text: str, is_whole: IsWhole) -> Iterator[Found]:
    opening = OPENING.match(text)
    start = opening.end() if opening else 0
    if _WITH_OWN_SPACES.match(text, start):
        yield _to_end_of_paragraph(text, start)
        return
    found = _START_OF_TEXT.match(text, start) or START.search(text)
    while found:
        link = _link_at(text, found.start(), is_whole)
        yield link
        found = START.search(text, max(link.end, found.end()))


def _to_end_of_paragraph(text: str, start: int) -> Found:
    """Take a link whose data may hold words, such as the title in an scf link."""
    link = text[start:].partition("\n\n")[0].rstrip()
    if (closer := _CLOSERS.get(text[:start][-1:])) and closer in link:
        link = link.rpartition(closer)[0]
    joined = "".join(line.lstrip(" \t>") for line in link.split("\n"))
    return Found(unescaped(joined), start, start + len(link))


def _link_at(text: str, start: int, is_whole: IsWhole) -> Found:
    pieces = list(islice(_pieces(text, start), _MOST_PIECES))
    sure = 1 + max(place for place, piece in enumerate(pieces) if not place or _SURELY_DATA.search(piece.text))
    if re.search(_SOLVING_SITES, pieces[0].text):
        sure = 1  # these have a fixed length, and the cells of a grid below would pass for more of it
    gaps = _gaps(pieces, sure)
    emphasis = re.search(r"[*_~]*$", text[max(0, start - 3) : start])

    def joined(count: int) -> str:
        link = "".join(gap + piece.text for gap, piece in zip(gaps, pieces[:count]))
        if emphasis and emphasis[0]:
            link = re.sub(rf"{re.escape(emphasis[0][::-1])}[.:?]?$", "", link)
        return unescaped(link)

    count = sure
    while count < len(pieces) and _goes_on(pieces[count], pieces[count + 1 : count + 2]):
        count += 1
    if len(pieces) > sure and pieces[-1].end - start < _LONGEST_TRIED:
        # The last pieces may be data or words. Compressed data marks its own end, which settles that.
        tried = range(sure, min(len(pieces), sure + _MOST_DOUBTFUL) + 1)
        longer = joined(count)
        count = next((number for number in tried if is_whole(joined(number), longer)), count)
    return Found(joined(count), start, pieces[count - 1].end)


def _pieces(text: str, position: int) -> Iterator[_Piece]:
    """Yield all that may belong to the link: up to a closing sign, another link, or a run of words."""
    last, words = "", 0
    while (found := _PIECE.match(text, position)) and words < _MOST_DOUBTFUL:
        gap, piece = found.groups()
        if last and START.match(piece) and not re.search(r"(?:://|%2F|[?&#]\w+=)$", last[-30:]):
            return
        end = _END.search(piece, 0 if last else 1)
        kept = piece[: end.start()] if end else piece
        if kept:
            yield _Piece(gap, kept, found.start(2) + len(kept))
        if end:
            return
        words = 0 if "\n" in gap or len(piece) > 12 else words + 1
        last, position = piece, found.end()


def _goes_on(piece: _Piece, following: Sequence[_Piece]) -> bool:
    """Whether a short piece looks more like the rest of the link than like a word."""
    if "\n" not in piece.gap:
        return piece.gap == " " and bool(re.match(r"[0-9][0-9a-f]{2}", piece.text))  # puzz.link's "+" before a number
    is_alone = not following or "\n" in following[0].gap
    is_word = re.fullmatch(r"[A-Z][a-z]{3,}\W?|-+" if is_alone else r"[A-Za-z]+\W?|-+", piece.text)
    return piece.gap.count("\n") == 1 and not is_word


def _gaps(pieces: Sequence[_Piece], sure: int) -> list[str]:
    """Return what the white space before each piece stands for: a space for each "+", or nothing."""
    has_plus = any("+" in piece.text or "%2B" in piece.text for piece in pieces[:sure])
    if has_plus and len({len(piece.text) for piece in pieces[1 : sure - 1]}) < 2:
        return [""] * len(pieces)  # lines of one length, which a one-line field has joined with spaces
    has_spaces = not has_plus and any("\n" not in piece.gap for piece in pieces[1:sure])
    # Where spaces are data, those at a line break are too, apart from the indent that every line has.
    at_breaks = [piece.gap.count(" ") for piece in pieces[: sure + 1] if "\n" in piece.gap]
    indent = min(at_breaks, default=0)
    return [
        " " * ((piece.gap.count(" ") - indent if has_spaces else 0) if "\n" in piece.gap else len(piece.gap))
        for piece in pieces
    ]
