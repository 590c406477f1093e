"""Tell a text's format, and take a link out of what it was pasted with."""

import re
from urllib.parse import unquote

from setterkit.errors import InputError, quoted

MAX_INPUT = 10_000_000

_SUDOKUPAD_HOST = r"(?:[\w-]+\.)*(?:sudokupad\.app|crackingthecryptic\.com|sudokupad\.svencodes\.com)"
_SUDOKUPAD = re.compile(
    rf"(?:(?:https?://)?{_SUDOKUPAD_HOST}|sudokupad:/)/(?:sudoku/|webapp/|puzzle/)?(.*)", re.IGNORECASE
)
_PREFIXES = {"scl": "sudokupad", "ctc": "sudokupad", "fpuzzles": "fpuzzles", "fpuz": "fpuzzles"}
_PZPR = re.compile(
    r"(?:[^?\s]*\?)?(?:type=\w+&)?(?:(?:v:\w*/)?pzprv3[./]|[a-z][\w-]*/(?:v:[^/]*/)?(?:[a-z]+/)?[0-9]+/[0-9]+)"
)
_LOOKS_LIKE_LINK = re.compile(r"[a-z]+://|(?:[\w-]+\.)+[a-z]{2,}/|(?:scl|ctc|fpuz)\S{20}", re.IGNORECASE)
_WRAPPERS = ("<>", '""', "''", "``", "()", "[]", "“”")


class ShortLinkError(InputError):
    """The link names a puzzle on a server, and holds none itself."""


def detect(text: str) -> tuple[str, str]:
    """Return the format's name, and the part of the text that its reader takes."""
    if len(text) > MAX_INPUT:
        raise InputError(f"the input has {len(text):,} characters, and the limit is {MAX_INPUT:,}")
    text = text.lstrip("\ufeff").strip()
    if not text:
        raise InputError("the input is empty")
    if text.startswith("{"):
        return "json", text
    if re.match(r"(?:v:\w*[/\r\n]+)?pzprv3", text):
        return "pzprv3", text
    link = unwrapped(text)
    if _LOOKS_LIKE_LINK.match(link) or _PZPR.match(link):
        return _link_format(re.sub(r"\s*[\r\n]\s*(?:>\s*)*", "", link))
    return "text", text


def unwrapped(text: str) -> str:
    """Strip the quotes, brackets or Markdown round a link."""
    text = text.strip()
    if markdown := re.fullmatch(r"\[[^\]\n]*\]\((\S+)\)", text):
        return markdown[1]
    return text[1:-1].strip() if text[:1] + text[-1:] in _WRAPPERS else text


def _query(link: str, *names: str) -> str | None:
    # Not a form decoder, which would turn "+" into a space.
    found = re.search(rf"[?&](?:{'|'.join(names)})=([^&#]*)", link)
    return found[1] if found else None


def _payload(text: str) -> str:
    return unquote(unquote(text)).replace(" ", "+")


def _link_format(link: str) -> tuple[str, str]:
    host = re.sub(r"^[a-z]+://", "", link, flags=re.IGNORECASE).split("/")[0].lower()
    if host.endswith("f-puzzles.com") and (load := _query(link, "load")):
        return "fpuzzles", _payload(load)
    if (on_sudokupad := _SUDOKUPAD.fullmatch(link)) or link.startswith(tuple(_PREFIXES)):
        path = re.split(r"[?#]", on_sudokupad[1] if on_sudokupad else link)[0]
        name = _payload(_query(link, "puzzleid") or _query(link, "puzzle", "load") or path)
        for prefix, format_name in _PREFIXES.items():
            if name.startswith(prefix) and not re.fullmatch(r"[\w-]{1,20}", name):
                return format_name, name.removeprefix(prefix)
        if name.startswith(("sclN4I", "ctcN4I", "fpuzN4I")):
            raise InputError("the link is cut short; copy it again, to its very end")
        if not name:
            raise InputError("the link leads to SudokuPad, but names no puzzle")
        raise ShortLinkError(f"{quoted(link)} is a short link: it holds no puzzle. Open it, and export the long link")
    if _PZPR.match(link) or host in ("puzz.link", "pzv.jp"):
        return "puzzlink", link
    raise InputError(f"{quoted(link)} is not a SudokuPad, f-puzzles or puzz.link link with a puzzle in it")
