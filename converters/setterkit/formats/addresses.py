"""What a link's address says: the format and the data in it, or why it holds no puzzle."""

import re
from urllib.parse import unquote

from setterkit.errors import InputError, check_limit, quoted
from setterkit.formats import lzstring
from setterkit.formats.pasted.escapes import redirect_target
from setterkit.formats.table import format_module
from setterkit.regexes import regex

_SUDOKUPAD_HOST = (
    r"(?:[\w-]+\.)*"
    r"(?:sudokupad\.app|crackingthecryptic\.com|sudokupad\.svencodes\.com|cracking-the-cryptic\.web\.app)"
)
_SUDOKUPAD = regex(rf"(?:(?:https?://)?{_SUDOKUPAD_HOST}|sudokupad:/)/(?:sudoku/|webapp/|puzzle/)?(.*)", re.IGNORECASE)
_PREFIXES = {"scl": "sudokupad", "ctc": "sudokupad", "fpuzzles": "fpuzzles", "fpuz": "fpuzzles"}
_PZPR = regex(
    r"(?:[^?\s]*\?)?(?:type=\w+&)?(?:(?:v:\w*/)?pzprv3[./]|[a-z][\w-]*/(?:v:[^/]*/)?(?:[a-z]+/)?[0-9]+/[0-9]+)"
)
_PENPA = regex(r"(?:^|[?#&])m=(?:edit|solve)&(?:amp;)?(?:l=\w+&)?p=")
_OTHER_HOSTS = ("f-puzzles.com", "sudokumaker.app", "sudokupad.app", "crackingthecryptic.com", "swaroopg92.github.io")
_TINYURL_HOSTS = ("tinyurl.com", "preview.tinyurl.com")
_COMPRESSED = regex(r"(?:scl|ctc|fpuz|fpuzzles)N4")
_CUT_SHORT = "the link is cut short; copy it again, to its very end"
_MOST_REDIRECTS = 4
_LONGEST_OF_SOLVING_SITES = 200_000


class ShortLinkError(InputError):
    """The link names a puzzle on a server, and holds none itself."""


class ForeignLinkError(InputError):
    """The link leads to none of the apps."""


def followed(link: str) -> str:
    """Return where a redirect leads, if the link itself says so. Penpa+ is one too, for the link of another app."""
    for _ in range(_MOST_REDIRECTS):
        is_own = _SUDOKUPAD.fullmatch(link) or _host(link).endswith(("f-puzzles.com", "sudokumaker.app", "puzz.link"))
        if is_own or not (target := redirect_target(link)):
            break
        link = target
    # A full stop is data in puzz.link, in the title of an scf link, and in a plain grid.
    is_dotted = _PZPR.match(link) or "*" in link or re.search(r"[=/][0-9.]{81}$", link[-82:])
    if not is_dotted and re.search(r"[=/][0-9.]{81}[.:?]$", link[-83:]):
        return link[:-1]
    return link if is_dotted else link.rstrip(".:?")


def link_error(link: str) -> InputError | None:
    try:
        link_format(link)
    except InputError as error:
        return error
    return None


def is_whole(link: str, longer: str) -> bool:
    """Compressed data has an end mark. A puzz.link link has none, but its grid is full, and more would spoil it."""
    try:
        name, content = link_format(followed(link))
        if name == "puzzlink":
            return len(link) < len(longer) and _is_sound_pzpr(content) and not _is_sound_pzpr(followed(longer))
        if name in ("sudoku-exchange", "sudokuwiki", "sudoku-coach", "solo"):
            return bool(format_module(name).read(content, lambda _: None))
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


def link_format(link: str) -> tuple[str, str]:
    host, on_sudokupad = _host(link), _SUDOKUPAD.fullmatch(link)
    if found := _of_solving_site(host, link):
        check_limit("the link", len(link), "characters", _LONGEST_OF_SOLVING_SITES)
        return found[0], unquote(found[1]).replace(" ", "")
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
    raise ForeignLinkError(f"{quoted(link)} is not a {apps} link with a puzzle in it")


def _of_solving_site(host: str, link: str) -> tuple[str, str] | None:
    """Most pages of these sites hold no puzzle, and a link to one of those is like any other."""
    if host == "sudokuexchange.com" and (digits := _query(link, "s")):
        return "sudoku-exchange", digits
    if host == "sudokuwiki.org" and (board := _query(link, "bd")):
        page = link.partition("?")[0].lower().partition(host)[2].strip("/").partition(".")[0]
        return "sudokuwiki", f"{page}?{board}"
    if host == "sudoku.coach":
        if data := re.search(r"/(SCv[0-9]\w+|[0-9.][0-9. ]{15,})/?(?:[?#]|$)", link[:_LONGEST_OF_SOLVING_SITES]):
            return "sudoku-coach", data[1]
        if re.search(r"/s/\w", link):
            raise InputError(f"{quoted(link)} names a puzzle on sudoku.coach, and holds none; export it from there")
    if host == "chiark.greenend.org.uk" and (game_id := link.partition("/solo.html#")[2]):
        return "solo", game_id
    if host == "sigh.github.io" and "/interactive-sudoku-solver" in link.lower() and (items := _query(link, "q")):
        return "iss", items.replace("+", "")
    return None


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
