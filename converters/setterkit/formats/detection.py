"""Tell a text's format, and find the part of it that holds the puzzle."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from setterkit.errors import InputError, quoted
from setterkit.formats import lzstring
from setterkit.formats.jsontext import top_level
from setterkit.formats.pasted import document_in, tidied
from setterkit.formats.pasted.escapes import link_labels, redirect_target, without_markup
from setterkit.formats.pasted.grids import grid_above_words, grids_among
from setterkit.formats.pasted.links import OPENING, START, Found, links_in
from setterkit.formats.table import format_module

MAX_INPUT = 10_000_000
SEVERAL_PUZZLES = "the input holds more than one puzzle; give one, or a list with a puzzle on each line"

_SUDOKUPAD_HOST = (
    r"(?:[\w-]+\.)*"
    r"(?:sudokupad\.app|crackingthecryptic\.com|sudokupad\.svencodes\.com|cracking-the-cryptic\.web\.app)"
)
_SUDOKUPAD = re.compile(
    rf"(?:(?:https?://)?{_SUDOKUPAD_HOST}|sudokupad:/)/(?:sudoku/|webapp/|puzzle/)?(.*)", re.IGNORECASE
)
_PREFIXES = {"scl": "sudokupad", "ctc": "sudokupad", "fpuzzles": "fpuzzles", "fpuz": "fpuzzles"}
_PZPR = re.compile(
    r"(?:[^?\s]*\?)?(?:type=\w+&)?(?:(?:v:\w*/)?pzprv3[./]|[a-z][\w-]*/(?:v:[^/]*/)?(?:[a-z]+/)?[0-9]+/[0-9]+)"
)
_PENPA = re.compile(r"(?:^|[?#&])m=(?:edit|solve)&(?:amp;)?(?:l=\w+&)?p=")
_OTHER_HOSTS = ("f-puzzles.com", "sudokumaker.app", "sudokupad.app", "crackingthecryptic.com", "swaroopg92.github.io")
_TINYURL_HOSTS = ("tinyurl.com", "preview.tinyurl.com")
_COMPRESSED = re.compile(r"(?:scl|ctc|fpuz|fpuzzles)N4")
_GRID_BELOW = re.compile(r"(?:\n[^a-z\n]{4,}+\n*?){4,}|\n+[0-9._*-]{81}")
_CUT_SHORT = "the link is cut short; copy it again, to its very end"
_LONGEST_PASTED = 2 * lzstring.MAX_PAYLOAD
_MOST_LINKS = 200
_MOST_PUZZLE_LINKS = 20
_MOST_REDIRECTS = 4


class ShortLinkError(InputError):
    """The link names a puzzle on a server, and holds none itself."""


class _ForeignLinkError(InputError):
    """The link leads to none of the apps."""


class Held(NamedTuple):
    format: str
    content: str
    """The part of the text that the format's reader takes."""


class Pasted(NamedTuple):
    puzzles: list[Held]
    """A page may give one puzzle in several forms. Only reading them tells whether that is so."""
    words: str
    """All else in the text."""


def detect(text: str) -> Held:
    """Return the text's first puzzle."""
    return taken_apart(text).puzzles[0]


def taken_apart(text: str) -> Pasted:
    if len(text) > MAX_INPUT:
        raise InputError(f"the input has {len(text):,} characters, and the limit is {MAX_INPUT:,}")
    text = tidied(text)  # not stripped, as a grid from a spreadsheet may start or end with blank cells
    if not text.strip():
        raise InputError("the input is empty")
    if found := document_in(text):
        document, words = found
        links, words = _links_in(words, is_beside_puzzle=True)
        held = Held(_json_format(document) if document.startswith("{") else "pzprv3", document)
        return Pasted([held, *(Held(*_link_format(link)) for link in links)], words)
    grids, rest = grids_among(text)
    links, words = _links_in(rest, is_beside_puzzle=bool(grids) and not START.match(rest.lstrip()))
    if links:
        return Pasted([*(Held(*_link_format(link)) for link in links), *(Held("text", grid) for grid in grids)], words)
    grid, words = grid_above_words(text)
    return Pasted([Held("text", grid)], words)


def unwrapped(text: str) -> str:
    """Return the link without what it was pasted with, or the text as it is if it holds none."""
    links, _ = _links_in(tidied(text))
    return links[0] if links else text


def with_long_links(text: str, look_up: Callable[[str], str]) -> str:
    """Return a text with the same puzzles and words, in which each short link has given way to a long one."""
    grids, rest = grids_among(tidied(text))
    links, words = _links_in(rest)
    long = [look_up(link) if _is_short(link) else link for link in links]
    if len(long) == 1 and not grids and not words.strip("<> \n"):
        return long[0]
    # In brackets, no link can run on into what follows it.
    return "\n\n".join([*(f"<{link}>" for link in long), *grids, words])


def _links_in(text: str, *, is_beside_puzzle: bool = False) -> tuple[list[str], str]:
    """Return the text's different puzzle links, and its words. Beside a grid or a file, a short link is a credit."""
    if len(text) > _LONGEST_PASTED:  # not worth tidying, as its reader will refuse it
        return ([text.strip()], "") if START.match(text.lstrip()) else ([], text)
    labels, text = link_labels(text), without_markup(text).strip()
    links = [one._replace(link=_followed(one.link)) for one in islice(links_in(text, _is_whole), _MOST_LINKS)]
    errors = [_fault(one.link) for one in links]
    chosen = [one for one, error in zip(links, errors) if error is None]
    if not is_beside_puzzle:
        puzzles = [one for one, error in zip(links, errors) if error is None or isinstance(error, ShortLinkError)]
        broken = [one for one, error in zip(links, errors) if not isinstance(error, _ForeignLinkError)]
        leading = [one for one in links[:1] if OPENING.fullmatch(text, 0, one.start)]
        chosen = puzzles or broken[:1] or leading
        if chosen and not leading and _is_in_title(chosen[0], text):
            chosen = []
    different = {re.sub(r"^https?://|=+$", "", one.link): one.link for one in chosen}
    if len(different) > _MOST_PUZZLE_LINKS:
        raise InputError(SEVERAL_PUZZLES)
    starts, ends = [0, *(one.end for one in chosen)], [*(one.start for one in chosen), len(text)]
    words = " ".join(text[start:end] for start, end in zip(starts, ends))
    return list(different.values()), "\n".join([words, *labels])


def _is_short(link: str) -> bool:
    return isinstance(_fault(link), ShortLinkError)


def _is_in_title(link: Found, text: str) -> bool:
    """Whether the link only says where the grid below it comes from."""
    line_end = text.find("\n", link.start)
    return line_end > 0 and bool(_GRID_BELOW.fullmatch(text, line_end))


def _followed(link: str) -> str:
    """Return where a redirect leads, if the link itself says so. Penpa+ is one too, for the link of another app."""
    for _ in range(_MOST_REDIRECTS):
        is_own = _SUDOKUPAD.fullmatch(link) or _host(link).endswith(("f-puzzles.com", "sudokumaker.app", "puzz.link"))
        if is_own or not (target := redirect_target(link)):
            break
        link = target
    is_dotted = _PZPR.match(link) or "*" in link  # a full stop is data in puzz.link, and in the title of an scf link
    return link if is_dotted else link.rstrip(".:?")


def _fault(link: str) -> InputError | None:
    try:
        _link_format(link)
    except InputError as error:
        return error
    return None


def _is_whole(link: str, longer: str) -> bool:
    """Compressed data has an end mark. A puzz.link link has none, but its grid is full, and more would spoil it."""
    try:
        name, content = _link_format(_followed(link))
        if name == "puzzlink":
            return len(link) < len(longer) and _is_sound_pzpr(content) and not _is_sound_pzpr(_followed(longer))
        if name == "penpa":
            from setterkit.formats.penpa.link import inflate, parameters

            keys = parameters(content)
            return "p" in keys and all(inflate(keys[key], key) for key in "pa" if key in keys)
        return name in (*_PREFIXES.values(), "sudokumaker") and bool(lzstring.decompress(content.replace("-", "/")))
    except InputError:
        return False


def _is_sound_pzpr(link: str) -> bool:
    warnings: list[str] = []
    try:
        format_module("puzzlink").read(link, warnings.append)
    except InputError:
        return False
    return not warnings


def _json_format(text: str) -> str:
    """Tell the editors' own files from ours by their keys. Whatever else is ours to find fault with."""
    if '"formatVersion"' not in text and '"size"' not in text:
        return "json"
    is_list = top_level(text, "the JSON")
    if "formatVersion" in is_list and "version" not in is_list:
        return "sudokumaker"
    return "fpuzzles" if "size" in is_list and is_list.get("grid") else "json"


def _query(link: str, *names: str) -> str | None:
    # Not a form decoder, which would turn "+" into a space.
    found = re.search(rf"[?&](?:{'|'.join(names)})=([^&#]*)", link)
    return found[1] if found else None


def _payload(text: str) -> str:
    data = unquote(unquote(text))
    if data.lstrip().startswith("{"):
        return data
    # An ellipsis, or half an escape, is where the link was cut.
    return re.split(r"\.\.\.|…|%[0-9A-Fa-f]{0,1}$", data, maxsplit=1)[0].replace(" ", "+")


def _host(link: str) -> str:
    address = re.sub(r"^[a-z]+://", "", link[:300], flags=re.IGNORECASE)
    return re.split(r"[/?#:]", address)[0].lower().removeprefix("www.")


def _link_format(link: str) -> tuple[str, str]:
    host, on_sudokupad = _host(link), _SUDOKUPAD.fullmatch(link)
    if (load := _query(link, "load")) and (host.endswith("f-puzzles.com") or load.startswith("N4Ig")):
        return "fpuzzles", _payload(load)
    if host.endswith("sudokumaker.app") and (project := _query(link, "puzzle")):
        return "sudokumaker", _payload(project)
    if (host == "f-puzzles.com" and _query(link, "id")) or (host in _TINYURL_HOSTS and re.search(r"\.com/\w", link)):
        raise _short_link(link)
    if on_sudokupad or link.startswith((*_PREFIXES, "scf")):
        path = re.split(r"[?#]", on_sudokupad[1] if on_sudokupad else link)[0]
        return _sudokupad_format(link, _query(link, "puzzleid") or _query(link, "puzzle", "load") or path)
    if "penpa" in re.split(r"[?#]", link)[0].lower() or _PENPA.search(link):
        if re.search(r"&a?=?$", link):
            raise InputError(_CUT_SHORT)
        return "penpa", _payload(link)
    if _PZPR.match(link) or host in ("puzz.link", "pzv.jp") or host.startswith(("pzprxs.", "pzplus.")):
        return "puzzlink", link
    if mirrored := re.search(rf"[/=]({_COMPRESSED.pattern}[^?#&]*)", link):  # a copy of SudokuPad on another host
        return _sudokupad_format(link, mirrored[1])
    if host.endswith(_OTHER_HOSTS):
        raise InputError(f"{quoted(link)} has no puzzle in it; it may be cut short")
    apps = "SudokuPad, f-puzzles, SudokuMaker, Penpa+ or puzz.link"
    raise _ForeignLinkError(f"{quoted(link)} is not a {apps} link with a puzzle in it")


def _sudokupad_format(link: str, escaped: str) -> tuple[str, str]:
    name = _payload(escaped)
    if not name:
        raise InputError("the link leads to SudokuPad, but names no puzzle; it may be cut short")
    if not re.fullmatch(r"[\w-]{1,20}", name):
        for prefix, format_name in _PREFIXES.items():
            if name.startswith(prefix):
                return format_name, name.removeprefix(prefix)
        if name.startswith("scf"):  # its title may hold real spaces
            return "scf", unquote(unquote(escaped)).removeprefix("scf")
    if _COMPRESSED.match(name) or re.fullmatch(r"(?:scl|ctc|fpuz|fpuzzles)N?|scf", name):
        raise InputError(_CUT_SHORT)
    if name.startswith("packN4I"):
        raise InputError("SudokuPad packs are not supported; open one puzzle of the pack, and give its own link")
    if name.startswith("penpa") and len(name) > 100:
        data = name.removeprefix("penpa")
        return "penpa", data if re.search(r"[?#&]p=", data) else f"p={data}"
    raise _short_link(link)


def _short_link(link: str) -> ShortLinkError:
    return ShortLinkError(f"{quoted(link)} is a short link: it holds no puzzle. Open it, and export the long link")
