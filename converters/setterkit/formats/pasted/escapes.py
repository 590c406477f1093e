"""Take the markup and the escapes off a link."""

import re
from functools import partial
from urllib.parse import unquote

from setterkit.formats.pasted import INVISIBLE
from setterkit.regexes import regex

# After any other character one of these may hold an emoji together.
_STRAY_INVISIBLE = regex(rf"(?<![^\x00-\x7f])[{INVISIBLE}]+")
# A label is often the link again, cut short. These are Markdown's, HTML's and Slack's.
_LABEL = regex(r"\[[^\[\]]*+\](?=\()|(?<=[\"'])(?: [^<>\"']*+(?:\"[^\"<>]*+\")?){0,9}>[^<>]*+</a>|\|[^<>|]*+>")
_SHOWN_LINK = regex(r"^\S*(?:\.[a-z]{2,4}/|://)\S*$|^\S{30,}$")
_ANCHOR = regex(r"<a\s[^<>]{0,500}?href=", re.IGNORECASE)
_ENTITY = regex(r"&(?:amp;){0,3}(amp|lt|gt|quot|apos|nbsp|#[0-9]{2,4}|#[xX][0-9a-fA-F]{2,4});")
_BACKSLASH = regex(r"\\(?:u00([2-7][0-9a-fA-F])|(?=[/_*?&=#+.-]))")
_KEYS = "load|puzzle|puzzleid|id|m|p|a|l|type|url|q|u"
_SOFT_BREAK = regex(rf"([?&#;](?:{_KEYS}))?=\n(?=([^\n]*+))")
_REDIRECT = regex(r"[?&]\w+=(https?(?::|%3A|%253A)[^&]*)", re.IGNORECASE)
_SHORTCUT = regex(r"\s*+\[[^\n]*+\n(?:[^\n]*+\n){0,20}?URL=([^\n]++)")
_MOST_LAYERS = 4


def without_markup(text: str) -> str:
    """Drop the labels of links, and undo the escapes of HTML, Markdown, JSON, shells and a mail's soft breaks."""
    if shortcut := _SHORTCUT.match(text):  # the file that a link becomes when it is dragged to the desktop
        return shortcut[1]
    if re.search(r"[?&#]\w{1,20}=3D", text) and not re.search(r"=(?![0-9A-F]{2}|\n|\Z)", text):  # a mail's raw source
        import quopri

        encoded = re.sub(r"=\n(?:> ?)*", "", text).encode(errors="replace")
        text = quopri.decodestring(encoded).decode(errors="replace")
    text = _LABEL.sub("", _ANCHOR.sub("", _STRAY_INVISIBLE.sub("", text)))
    text = _BACKSLASH.sub(lambda found: chr(int(found[1], 16)) if found[1] else "", text)
    return _SOFT_BREAK.sub(partial(_hard_break, are_many=text.count("=\n") > 2), _without_entities(text))


def link_labels(text: str) -> list[str]:
    """Return the labels that `without_markup` drops, apart from those that only show the link again."""
    labels = (re.sub(r"^\[|\]$|^\||(?:</a)?>$|^[^>]*>(?=.)", "", label) for label in _LABEL.findall(text))
    return [_without_entities(" ".join(label.split())) for label in labels if not _SHOWN_LINK.search(label)]


def _hard_break(found: re.Match[str], are_many: bool) -> str:
    """A line may happen to end at the "=" of a key. That one is the link's, unless the next line shows otherwise."""
    key, next_line = found[1] or "", found[2].lstrip("> ")
    is_soft = not key or next_line.startswith("=") or (are_many and next_line.endswith("="))
    return f"{key}\n" if is_soft else found[0]


def _without_entities(text: str) -> str:
    return _ENTITY.sub(_entity, text)


def _entity(found: re.Match[str]) -> str:
    from html import unescape

    return unescape(f"&{found[1]};")


def unescaped(link: str) -> str:
    """Undo what shows only once the lines are joined: a mail's "=3D", and percent-escapes of the whole link."""
    if "=3D" in link and not re.search(r"=(?!3D|20)", link):
        link = link.replace("=20", " ").replace("=3D", "=")
    for _ in range(_MOST_LAYERS):
        if re.match(r"(?:https?%(?:25)*3A|(?:https?:)?[\w.-]*%(?:25)*2F)", link, re.IGNORECASE):
            link = unquote(link)
    return _without_entities(link)


def redirect_target(link: str) -> str | None:
    """Return the one address in the query of a link such as Google's or Facebook's, which only passes a reader on."""
    found = list(_REDIRECT.finditer(link))
    if len({one[1] for one in found}) != 1:
        return None
    # An address that was not escaped has keys of its own, which run to the end.
    is_raw = bool(re.search(r"[?#]\w+[=/]", found[0][1]))
    return unescaped(link[found[0].start(1) :] if is_raw else unquote(found[0][1].partition("#")[0]))
