"""Undo what mail, chats and web pages do to a text that is pasted from them."""

import re

from setterkit.regexes import regex

INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
"""For a character class: soft hyphens, zero-width characters and marks of direction."""

_MAIL_QUOTING = regex(r"^ {0,8}(?:> ?)+", re.MULTILINE)
_UNQUOTED_LINE = regex(r"^[ \t]*+[^>\s]", re.MULTILINE)
_COLOUR = regex(r"\x1b\[[0-9;]{0,40}m")
_DOCUMENT = regex(r"((?:[^\n]*+\n\s*+){0,200}?)(?=\{\s*[\"}]|(?:v:\w*[/\n]+)?pzprv3(?:\.[0-9])? *[/\n])")
# A document closes at the end of its one line or at the start of its last, and a blank line parts it from words.
_BELOW_JSON = regex(r"(?:\A[^\n]*|\n)\}[ \t]*+\n[ \t]*+\n\s*+(?![{}\],]|\"\w+\":)")
_FENCE = regex(r"^[ \t]*+(?:```|~~~)\w*+[ \t]*+$", re.MULTILINE)
_ODD_SPACE = rf"[\u00a0\u2000-\u200a\u202f\u3000{INVISIBLE}]"
_STRING_OR_ODD_SPACE = regex(rf'("(?:[^"\\]++|\\.)*+"?)|{_ODD_SPACE}+', re.DOTALL)


def tidied(text: str) -> str:
    """Return the text with plain line ends, and without a byte order mark, terminal colours or a mail's quoting."""
    text = _COLOUR.sub("", text.lstrip("\ufeff\u200b\u200e\u200f"))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text if ">" not in text or _UNQUOTED_LINE.search(text) else _MAIL_QUOTING.sub("", text)


def document_in(text: str) -> tuple[str, str] | None:
    """Return the JSON or pzprv3 file in a tidied text, and the words above and below it."""
    text = text.strip()
    if not (found := _DOCUMENT.match(text)) and not re.match(r"\{|(?:v:\w*[/\n]+)?pzprv3", text):
        return None
    above = found[1] if found and not text.startswith("{") else ""
    document, *below = _FENCE.split(text[len(above) :], maxsplit=1)
    if document.startswith("{") and (end := _BELOW_JSON.search(document)):
        document, below = document[: end.end()], [document[end.end() :], *below]
    if re.search(_ODD_SPACE, document):  # a web page indents with no-break spaces; inside a string they are text
        document = _STRING_OR_ODD_SPACE.sub(
            lambda part: part[1] or (" " if any(map(str.isspace, part[0])) else ""), document
        )
    return document.strip(), "\n".join([_FENCE.sub("", above), *below])


def plain_rules(text: str) -> str:
    """Return a rules file or a rules text without a code fence and no-break spaces."""
    return _FENCE.sub("", tidied(text)).replace("\u00a0", " ")
