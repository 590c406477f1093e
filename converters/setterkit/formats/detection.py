"""Take a text apart into the puzzles that it holds, each with its format, and the words beside them."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from setterkit.errors import InputError
from setterkit.formats import lzstring
from setterkit.formats.addresses import ForeignLinkError, ShortLinkError, followed, is_whole, link_error, link_format
from setterkit.formats.common.jsontext import top_level
from setterkit.formats.pasted import document_in, tidied
from setterkit.formats.pasted.escapes import link_labels, without_markup
from setterkit.formats.pasted.grids import grid_above_words, grids_among
from setterkit.formats.pasted.links import OPENING, START, Found, links_in
from setterkit.regexes import regex

MAX_INPUT = 10_000_000
SEVERAL_PUZZLES = "the input holds more than one puzzle; give one, or a list with a puzzle on each line"

_GRID_BELOW = regex(r"(?:\n[^a-z\n]{4,}+\n*?){4,}|\n+[0-9._*-]{81}")
_LONGEST_PASTED = 2 * lzstring.MAX_PAYLOAD
_MOST_LINKS = 200
_MOST_PUZZLE_LINKS = 20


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
        return Pasted([held, *(Held(*link_format(link)) for link in links)], words)
    if signed := _of_other_programs(text):
        return signed
    grids, rest = grids_among(text)
    links, words = _links_in(rest, is_beside_puzzle=bool(grids) and not START.match(rest.lstrip()))
    if links:
        return Pasted([*(Held(*link_format(link)) for link in links), *(Held("text", grid) for grid in grids)], words)
    grid, words = grid_above_words(text)
    return Pasted([Held("text", grid)], words)


def _of_other_programs(text: str) -> Pasted | None:
    if START.match(text) and "\n" not in text.strip():
        return None
    from setterkit.formats.signatures import signed_puzzles

    if not (signed := signed_puzzles(text)):
        return None
    puzzles = list(dict.fromkeys(Held(one.format, one.content) for one in signed))
    if len(puzzles) > _MOST_PUZZLE_LINKS:
        raise InputError(SEVERAL_PUZZLES)
    links, words = _links_in("\n".join(one.words for one in signed), is_beside_puzzle=True)
    if links and all(held.format == "text" for held in puzzles):
        return None  # a line such as "Givens: ..." is only a part of the link's puzzle
    return Pasted([*(Held(*link_format(link)) for link in links), *puzzles], words)


def unwrapped(text: str) -> str:
    """Return the link without what it was pasted with, or the text as it is if it holds none."""
    links, _ = _links_in(tidied(text))
    return links[0] if links else text


def with_long_links(text: str, look_up: Callable[[str], str]) -> str:
    """Return a text with the same puzzles and words, in which each short link has given way to a long one."""
    grids, rest = grids_among(tidied(text))
    links, words = _links_in(rest)
    long = [look_up(link) if isinstance(link_error(link), ShortLinkError) else link for link in links]
    if len(long) == 1 and not grids and not words.strip("<> \n"):
        return long[0]
    # In brackets, no link can run on into what follows it.
    return "\n\n".join([*(f"<{link}>" for link in long), *grids, words])


def _links_in(text: str, *, is_beside_puzzle: bool = False) -> tuple[list[str], str]:
    """Return the text's different puzzle links, and its words. Beside a grid or a file, a short link is a credit."""
    if len(text) > _LONGEST_PASTED:  # not worth tidying, as its reader will refuse it
        return ([text.strip()], "") if START.match(text.lstrip()) else ([], text)
    labels, text = link_labels(text), without_markup(text).strip()
    links = [one._replace(link=followed(one.link)) for one in islice(links_in(text, is_whole), _MOST_LINKS)]
    errors = [link_error(one.link) for one in links]
    chosen = [one for one, error in zip(links, errors) if error is None]
    if not is_beside_puzzle:
        puzzles = [one for one, error in zip(links, errors) if error is None or isinstance(error, ShortLinkError)]
        broken = [one for one, error in zip(links, errors) if not isinstance(error, ForeignLinkError)]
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


def _is_in_title(link: Found, text: str) -> bool:
    """Whether the link only says where the grid below it comes from."""
    line_end = text.find("\n", link.start)
    return line_end > 0 and bool(_GRID_BELOW.fullmatch(text, line_end))


def _json_format(text: str) -> str:
    """Tell the editors' own files from ours by their keys. Whatever else is ours to find fault with."""
    if '"formatVersion"' not in text and '"size"' not in text:
        return "json"
    is_list = top_level(text, "the JSON")
    if "formatVersion" in is_list and "version" not in is_list:
        return "sudokumaker"
    return "fpuzzles" if "size" in is_list and is_list.get("grid") else "json"
