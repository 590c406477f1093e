"""Titles, rules and messages, which Penpa+ shows as HTML and escapes in a way of its own."""

import re
from html import unescape

_ESCAPES = {"\n": "%2D", ",": "%2C", "&": "%2E", "=": "%2F"}
_BREAK = re.compile(r"<(?:br|/?(?:p|div|li|ul|ol|h[1-6]))(?:\s[^<>]*)?/?>", re.IGNORECASE)
# Other tags stay in the text, and leave it unread: a picture, a power or a struck word changes what it says.
_EMPHASIS = re.compile(r"</?(?:b|i|u|em|strong|span|font|center|big|small)(?:\s+[\w-]+=[^<>]*)?>", re.IGNORECASE)
_ANCHOR = re.compile(r"""<a\s+href=["']?([^"'\s<>]+)[^<>]{0,200}>([^<>]*)</a>""", re.IGNORECASE)


def read_line(field: str) -> str:
    """Return a title or an author as plain text."""
    return _plain(field.replace("%2C", ","))


def read_paragraphs(field: str) -> str:
    for sign, escape in _ESCAPES.items():
        field = field.replace(escape, sign)
    return _plain(field)


def _plain(html: str) -> str:
    text = _ANCHOR.sub(r"\2 (\1)", _EMPHASIS.sub("", _BREAK.sub("\n", html)))
    return re.sub(r"&#?\w{1,32};", lambda entity: unescape(entity[0]), text)


def write_line(text: str) -> str:
    return _html(text).replace("\n", "&#10;").replace(",", "%2C")


def write_paragraphs(text: str) -> str:
    return _html(text).translate(str.maketrans(_ESCAPES))


def _html(text: str) -> str:
    return re.sub("%(?=2[C-F])", "&#37;", text.replace("&", "&amp;").replace("<", "&lt;"))
