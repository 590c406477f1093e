"""What follows the '?' of a link: genre, flags, size and body."""

import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.common.margins import check_size
from setterkit.formats.pzpr.genre_names import genre_named
from setterkit.genres.kit import fields
from setterkit.genres.kit.codecs import Body, Packed
from setterkit.genres.kit.genre import Genre
from setterkit.genres.kit.pzpr_board import PzprBoard

_HEADER = re.compile(
    r"(?:v:(?P<variant>[^/]*)/)?(?:(?P<flags>[a-z]+)/)?(?P<cols>[0-9]{1,6})/(?P<rows>[0-9]{1,6})(?:/(?P<body>.*))?"
)


def read(query: str, warn: OnWarning) -> tuple[Genre, PzprBoard]:
    name, _, rest = query.partition("/")
    genre = genre_named(re.sub(r"_(edit|play)$", "", name))
    if not (header := _HEADER.fullmatch(re.sub(r"^v%3[Aa]", "v:", rest))):
        raise InputError(f"the link has no size after {quoted(name)}; it may be cut short")
    check_size(int(header["rows"]), int(header["cols"]))
    known = {*genre.rule_flags, *genre.pzpr.other_flags, *genre.pzpr.old_links}
    if unknown := sorted(set(header["flags"] or "") - known):
        warn(f"{genre.id} has no flag {quoted(unknown[0])}, so it was ignored, as puzz.link ignores it")
    text = header["body"] or ""
    for repaired in _repairs(text):
        with suppress(InputError):
            board, body = _read_body(genre, header, repaired)
            if _is_whole(body):
                if doubt := _doubt_of_ending(genre, header, repaired):
                    warn(doubt)
                    board.is_cut_short = True
                return genre, board
    board, body = _read_body(genre, header, text.removesuffix("..."))
    if body.void_tokens:
        warn(f"the link has {quoted(body.void_tokens[0])}, which is no clue; its cell was left blank")
    if body.is_short:
        board.is_cut_short = True
        warn("the link's data ends before the grid does, so it may be cut short; the rest was left blank")
        with suppress(InputError):
            if not text.endswith("/") and _is_whole(_read_body(genre, header, f"{text}.")[1]):
                warn('if the link lost a final ".", as it may in a chat, add "./" to it')
    elif body.rest.strip("0" if isinstance(genre.pzpr.link[-1].codec, Packed) else ""):  # there 0 is padding
        warn(f"the link has data left over after the grid: {quoted(body.rest, 20)}")
    return genre, board


def _is_whole(body: Body) -> bool:
    return not (body.is_short or body.rest or body.void_tokens)


def _doubt_of_ending(genre: Genre, header: re.Match[str], text: str) -> str:
    """Say why a body that fills the grid may be cut short all the same. pzprjs ends these with a slash."""
    if header["body"] is None:
        return "the link ends with the grid's size, so it may be cut short"
    if text.endswith("...") and not genre.pzpr.link_has_dots_for_blanks:
        return 'the link ends with "...", which was read as three "?" clues; it may be cut short'
    return ""


def _repairs(text: str) -> Iterator[str]:
    """Yield what the body may have been. One counts only if it fills the grid exactly."""
    for unescaped in dict.fromkeys([text, unquote(text).replace(" ", "+")]):
        yield unescaped
        yield unescaped.removesuffix(".")  # the full stop of a sentence
        yield unescaped.removesuffix("...")


def _read_body(genre: Genre, header: re.Match[str], text: str) -> tuple[PzprBoard, Body]:
    given = header["flags"] or ""
    flags = "".join(flag for flag in genre.rule_flags + genre.pzpr.other_flags if flag in given)
    board = PzprBoard(int(header["rows"]), int(header["cols"]), flags, header["variant"])
    # The slash after a count is data, even when nothing follows it.
    bare = text.rstrip("/")
    has_only_count = genre.pzpr.link_starts_with_count and re.fullmatch(r"[0-9]+/+", text)
    body = Body(f"{bare}/" if has_only_count else bare)
    link = next((old for flag, old in genre.pzpr.old_links.items() if flag in given), genre.pzpr.link)
    fields.read_fields(link, body, board)
    return board, body


def harmless_variant(name: object) -> str:
    return re.sub(r"[^\w-]", "", str(name), flags=re.ASCII)


def write(genre: Genre, board: PzprBoard, *, with_variant: bool = True) -> str:
    variant = f"v:{board.variant}/" if with_variant and board.variant is not None else ""
    flags = f"{board.flags}/" if board.flags else ""
    body = fields.write_fields(genre.pzpr.link, board)
    # A chat program would take a final "." or "-" for punctuation.
    closing = "" if body[-1:].isalnum() else "/"
    return f"{genre.pzpr.link_name or genre.id}/{variant}{flags}{board.cols}/{board.rows}/{body}{closing}"
