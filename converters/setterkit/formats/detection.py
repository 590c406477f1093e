"""Tell a text's format, and take a link out of what it was pasted with."""

import re
from urllib.parse import unquote

from setterkit.errors import InputError, quoted
from setterkit.formats.jsontext import parse_json

MAX_INPUT = 10_000_000

_SUDOKUPAD_HOST = r"(?:[\w-]+\.)*(?:sudokupad\.app|crackingthecryptic\.com|sudokupad\.svencodes\.com)"
_SUDOKUPAD = re.compile(
    rf"(?:(?:https?://)?{_SUDOKUPAD_HOST}|sudokupad:/)/(?:sudoku/|webapp/|puzzle/)?(.*)", re.IGNORECASE
)
_PREFIXES = {"scl": "sudokupad", "ctc": "sudokupad", "fpuzzles": "fpuzzles", "fpuz": "fpuzzles"}
_PZPR = re.compile(
    r"(?:[^?\s]*\?)?(?:type=\w+&)?(?:(?:v:\w*/)?pzprv3[./]|[a-z][\w-]*/(?:v:[^/]*/)?(?:[a-z]+/)?[0-9]+/[0-9]+)"
)
_LOOKS_LIKE_LINK = re.compile(r"[a-z]+://|(?:[\w-]+\.)+[a-z]{2,}/|(?:scl|ctc|scf|fpuz)\S{20}", re.IGNORECASE)
_PENPA = re.compile(r"(?:^|[?#&])m=(?:edit|solve)&(?:amp;)?(?:l=\w+&)?p=")
_WRAPPERS = ("<>", '""', "''", "``", "()", "[]", "“”")


class ShortLinkError(InputError):
    """The link names a puzzle on a server, and holds none itself."""


def detect(text: str) -> tuple[str, str]:
    """Return the format's name, and the part of the text that its reader takes."""
    if len(text) > MAX_INPUT:
        raise InputError(f"the input has {len(text):,} characters, and the limit is {MAX_INPUT:,}")
    untrimmed = text.lstrip("\ufeff")  # a grid from a spreadsheet may start or end with blank cells
    text = untrimmed.strip()
    if not text:
        raise InputError("the input is empty")
    if text.startswith("{"):
        return _json_format(text), text
    if re.match(r"(?:v:\w*[/\r\n]+)?pzprv3", text):
        return "pzprv3", text
    link = unwrapped(text)
    if _LOOKS_LIKE_LINK.match(link) or _PZPR.match(link) or _PENPA.match(link):
        return _link_format(re.sub(r"\s*[\r\n]\s*(?:>\s*)*", "", link))
    return "text", untrimmed


def _json_format(text: str) -> str:
    """Tell the editors' own files from ours by their keys. Whatever else is ours to find fault with."""
    if '"formatVersion"' not in text and '"size"' not in text:
        return "json"
    document = parse_json(text, "the JSON", allow_repeated_keys=True)
    if "formatVersion" in document and "version" not in document:
        return "sudokumaker"
    return "fpuzzles" if "size" in document and isinstance(document.get("grid"), list) else "json"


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
    host = re.split(r"[/?#]", re.sub(r"^[a-z]+://", "", link, flags=re.IGNORECASE))[0].lower().removeprefix("www.")
    if host == "f-puzzles.com" and (load := _query(link, "load")):
        return "fpuzzles", _payload(load)
    if host.endswith("sudokumaker.app") and (project := _query(link, "puzzle")):
        return "sudokumaker", _payload(project)
    if (host == "f-puzzles.com" and _query(link, "id")) or (host == "tinyurl.com" and re.search(r"\.com/\w", link)):
        raise _short_link(link)
    if (on_sudokupad := _SUDOKUPAD.fullmatch(link)) or link.startswith((*_PREFIXES, "scf")):
        path = re.split(r"[?#]", on_sudokupad[1] if on_sudokupad else link)[0]
        return _sudokupad_format(link, _query(link, "puzzleid") or _query(link, "puzzle", "load") or path)
    if "penpa" in re.split(r"[?#]", link)[0].lower() or _PENPA.search(link):
        # Penpa+ takes the link of another app in place of its own data.
        imported = re.search(r"[?#&]p=(http.*)", link)
        return _link_format(imported[1]) if imported and "p=http" not in imported[1] else ("penpa", link)
    if _PZPR.match(link) or host in ("puzz.link", "pzv.jp"):
        return "puzzlink", link
    apps = "SudokuPad, f-puzzles, SudokuMaker, Penpa+ or puzz.link"
    raise InputError(f"{quoted(link)} is not a {apps} link with a puzzle in it")


def _sudokupad_format(link: str, escaped: str) -> tuple[str, str]:
    name = _payload(escaped)
    if not name:
        raise InputError("the link leads to SudokuPad, but names no puzzle")
    if not re.fullmatch(r"[\w-]{1,20}", name):
        for prefix, format_name in _PREFIXES.items():
            if name.startswith(prefix):
                return format_name, name.removeprefix(prefix)
        if name.startswith("scf"):  # its title may hold real spaces
            return "scf", unquote(unquote(escaped)).removeprefix("scf")
    if name.startswith(("sclN4I", "ctcN4I", "fpuzN4I")):
        raise InputError("the link is cut short; copy it again, to its very end")
    if name.startswith("packN4I"):
        raise InputError("SudokuPad packs are not supported; open one puzzle of the pack, and give its own link")
    if name.startswith("penpa") and len(name) > 100:
        data = name.removeprefix("penpa")
        return "penpa", data if re.search(r"[?#&]p=", data) else f"p={data}"
    raise _short_link(link)


def _short_link(link: str) -> ShortLinkError:
    return ShortLinkError(f"{quoted(link)} is a short link: it holds no puzzle. Open it, and export the long link")
