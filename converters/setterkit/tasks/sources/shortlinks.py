"""Turn a short link into the long one that holds the puzzle."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from setterkit.errors import InputError, bulleted, quoted
from setterkit.formats import lzstring
from setterkit.formats.addresses import ShortLinkError
from setterkit.formats.detection import detect, unwrapped
from setterkit.tasks.sources import network


class Endpoints(NamedTuple):
    """URL templates. `{path}` is the id with its slashes, and `{name}` is the id as one path segment."""

    sudokupad: tuple[str, ...]
    tinyurl: str


ENDPOINTS = Endpoints(
    # The three that the app itself asks, in its order.
    sudokupad=(
        "https://sudokupad.app/api/puzzle/{path}",
        "https://sudokupad.svencodes.com/ctclegacy/{name}",
        "https://firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/{name}?alt=media",
    ),
    tinyurl="https://tinyurl.com/{path}",
)
SECONDS_A_REQUEST = 10.0
MAX_CHAIN = 4

_TINYURL = re.compile(
    r"(?:https?://)?(?:\w+\.)?"
    r"(?:tinyurl\.com/(?:preview/(?:deprecated/|download/)?)?|f-puzzles\.com/?[^?]*\?(?:.*&)?id=)([^?&#]*)",
    re.IGNORECASE,
)
_SUDOKUPAD = re.compile(
    r"(?:https?://)?(?:sudokupad:/|(?:[\w-]+\.)*"
    r"(?:sudokupad\.app|crackingthecryptic\.com|sudokupad\.svencodes\.com|cracking-the-cryptic\.web\.app))/"
    r"(?:.*?[?&](?:puzzleid|puzzle|load)=([^&#]*)|(?:sudoku/|webapp/|puzzle/)?([^?#]*))",
    re.IGNORECASE,
)


def is_short(text: str) -> bool:
    try:
        detect(text)
    except InputError as error:
        return isinstance(error, ShortLinkError)
    return False


def resolve(link: str, endpoints: Endpoints) -> str:
    """Return the long link. One short link may lead to another, as a TinyURL does to a SudokuPad id."""
    for _ in range(MAX_CHAIN):
        link = _next_link(unwrapped(link), endpoints)
        if not is_short(link):
            return link
    raise InputError(f"the short link leads through more than {MAX_CHAIN} others")


def _next_link(link: str, endpoints: Endpoints) -> str:
    if match := _TINYURL.match(link):
        return _from_tinyurl(_url(endpoints.tinyurl, match[1]), link)
    if match := _SUDOKUPAD.match(link):
        return _from_sudokupad([_url(template, match[1] or match[2] or "") for template in endpoints.sudokupad], link)
    raise InputError(f"{quoted(link)} is a short link of a kind that is not looked up; open it, and copy the long link")


def _url(template: str, escaped_id: str) -> str:
    name = unquote(escaped_id).strip("/")
    if len(name) > 200 or not name.isprintable() or not {"", ".", ".."}.isdisjoint(name.split("/")):
        raise InputError(f"{quoted(name)} cannot be the id of a short link")
    return template.format(path=quote(name), name=quote(name, safe=""))


def _from_tinyurl(url: str, link: str) -> str:
    reply = network.get(url, [network.origin(url)], SECONDS_A_REQUEST)
    target = reply.target or reply.location
    if target is None and reply.status == 200:
        raise InputError(
            f"for {quoted(link)} TinyURL sent a page that names no target; open it, and copy the long link"
        )
    if target is None:
        raise InputError(f"the short link {quoted(link)} leads nowhere: TinyURL answered with status {reply.status}")
    if not is_short(target):
        try:
            detect(target)
        except InputError as error:
            raise InputError(f"the short link {quoted(link)} leads to no puzzle: {error}") from None
    return target


def _from_sudokupad(urls: list[str], link: str) -> str:
    failures = []
    for url in urls:
        try:
            reply = network.get(url, [network.origin(known) for known in urls], SECONDS_A_REQUEST)
        except network.FetchError as error:
            failures.append(str(error))
            continue
        if re.match(r"scl|ctc|scf|fpuz", reply.text):
            return f"https://sudokupad.app/{reply.text}"
        if reply.text.startswith("{"):
            return f"https://sudokupad.app/scl{lzstring.compress(reply.text)}"
        failures.append(f"{network.origin(url)} {_complaint(reply)}")
    raise InputError(bulleted(f"the short link {quoted(link)} could not be looked up", failures))


def _complaint(reply: network.HttpReply) -> str:
    if reply.location:
        return f"redirects to {quoted(reply.location)}, which is not a known host"
    if reply.status == 200:
        return "sent something that is no puzzle"
    return "has no such puzzle" if reply.status == 404 else f"answered with status {reply.status}"
