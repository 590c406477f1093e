"""What a web page, a mail or a chat puts round the words that a person wrote."""

import re
from collections.abc import Iterable
from itertools import pairwise

from setterkit.formats.pasted.links import START
from setterkit.regexes import regex

_ADDRESS = regex(rf"(?:{START.pattern}|\bwww\.)\S*+", re.IGNORECASE)
_TAG = regex(r"<(?:/?(?:a|b|i|u|p|br|em|strong|div|span|li|ul|ol|h[1-6]|img)\b[^<>]{0,500}+)?>", re.IGNORECASE)
_BLOCK_TAG = regex(r"</?(?:p|br|div|li|h[1-6])\b", re.IGNORECASE)
_EMPTY_BRACKETS = regex(r"\([ \t]*+\)|\[[ \t]*+\]|<[ \t]*+>|[\"'“][ \t]++[\"'”]|(?<=\s)[\"']?>")
_QUOTING = regex(r"^[ \t]*+(?:> ?)++", re.MULTILINE)

# Logic Masters' own lines, in English and German.
_WHEN = r"(?:(?:on|am) [0-9]{1,2}\. ?\w+ [0-9]{4}|today|yesterday|heute|gestern),? [0-9]{1,2}:[0-9]{2}(?: Uhr)?"
_PUBLISHED = regex(rf"\(?(?:Published|Eingestellt) {_WHEN} (?:by|von) ([^)]+)\)?", re.IGNORECASE)
_CODE = regex(r"(?:Solution code|Lösungscode):.*\w.*", re.IGNORECASE)
_COMMENT = regex(rf"{_WHEN} (?:by|von) (.+)", re.IGNORECASE)
_FURNITURE = regex(
    rf"(?:Last changed|Zuletzt geändert) {_WHEN}|(?:Solved by|Gelöst von) [^,]{{1,40}}(?:, [^,]{{1,40}})*+|"
    r"(?:Solved|Observed|Gelöst|Beobachtet):\s*[0-9]+ (?:times?|mal)|"
    r"(?:Message-ID|MIME-Version|Content-Type|Content-Transfer-Encoding|Received|Date|Sent):.*",
    re.IGNORECASE,
)
# The box beside a puzzle ends in its tags, which may name any rule, and the form for the code.
_TAGS = regex(r"^ID:\s*+[0-9A-Z]{6}\s*+(?:[^\n.]++\n\s*+){0,12}?(?:Enter solution|Lösung abgeben)$", re.MULTILINE)
_PERSON = regex(r"(?:From|To|Cc|Author|Setter): *+(?:[\w.'\"-]++ ?){1,3}(?:<?\S+@\S+)?|On .{6,80} wrote:")


def is_puzzle_page(text: str) -> bool:
    """Whether the text is the page of one puzzle: it says once when that was published, or what its code is."""
    lines = [line.strip() for line in text.splitlines()]
    counts = (sum(bool(mark.fullmatch(line)) for line in lines) for mark in (_PUBLISHED, _CODE))
    return max(counts) == 1


def page_title(text: str) -> str:
    """Return the line above the one that says when the puzzle was published."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return next((title for title, below in pairwise(lines) if _PUBLISHED.fullmatch(below)), "")


def prose_of(texts: Iterable[str]) -> str:
    """Return what a person wrote, without addresses, markup, a page's furniture and the comments of its visitors."""
    return "\n\n".join(prose for text in texts if any(map(str.isalnum, text)) and (prose := _prose(text).strip()))


def without_addresses(text: str) -> str:
    return _ADDRESS.sub(" ", text)


def _prose(text: str) -> str:
    text = _TAG.sub(lambda tag: "\n" if _BLOCK_TAG.match(tag[0]) else "", _QUOTING.sub("", text))
    text = _TAGS.sub("", text)
    kept, setter, is_setters = [], None, True
    for line in map(str.strip, _EMPTY_BRACKETS.sub(" ", without_addresses(text)).splitlines()):
        if published := _PUBLISHED.fullmatch(line):
            setter, is_setters = published[1], True
        elif comment := _COMMENT.fullmatch(line):
            is_setters = setter in (None, comment[1])  # the setter may add a rule in a comment
        elif is_setters and not _FURNITURE.fullmatch(line) and not _PERSON.fullmatch(line):
            kept.append(" ".join(line.split()))
            continue
        kept.append("")
    return "\n".join(kept)
