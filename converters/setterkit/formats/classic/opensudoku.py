"""OpenSudoku's XML: a collection of games, or the app's export of its folders with a solver's progress."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

from msgspec import structs

from setterkit.errors import InputError, OnWarning, check_limit, quoted
from setterkit.formats.classic.givens import note_progress, sudoku_of
from setterkit.puzzle import Puzzle

MAX_TAGS = 200_000
MAX_FIELD = 5_000

_WHAT = "the OpenSudoku file"
_REMARKS = ("description", "comment")
_FIELDS = ("name", "author", *_REMARKS)
_KNOWN_TAGS = {"opensudoku", "folder", "game", "created", "source", "sourceURL", "level", *_FIELDS}
_CELLS = ("original_values", "cells_data", "data")
"""The attributes that may hold a game's cells, in the order in which they count."""
_NOTES = ("note", "user_note")
_KNOWN_ATTRIBUTES = {
    *(*_CELLS, *_NOTES, "created", "state", "time", "last_played", "command_stack"),
    *("mistake_counter", "hint_usage", "rating_level", "rating_value"),
}
_FIELDS_A_CELL = {"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}
"""By the version of a saved game. The fourth added a second kind of pencil mark, and the fifth a colour."""


def read(text: str, warn: OnWarning) -> Puzzle:
    root = _parsed(text)
    game, *others = root.iter("game")
    if others:
        raise InputError(f"{_WHAT} holds {len(others) + 1} puzzles; give the file to check or convert, which take all")
    unread = [f"the element {quoted(tag)} of {_WHAT}" for tag in _unknown_tags(root)]
    unread += [f"the game's attribute {quoted(name)}" for name in game.attrib if name not in _KNOWN_ATTRIBUTES]
    data = next(filter(None, (game.get(name, "").strip() for name in _CELLS)), "")
    return structs.replace(
        sudoku_of(_givens(data, warn), "the OpenSudoku game"),
        title=root.findtext("name", "").strip(),
        author=root.findtext("author", "").strip(),
        unread=tuple(unread),
    )


def remarks(text: str) -> str:
    root = _parsed(text)
    notes = (game.get(name, "") for game in root.iter("game") for name in _NOTES)
    return "\n\n".join([*(root.findtext(tag, "") for tag in _REMARKS), *notes])


def games(text: str) -> Iterator[str]:
    """Yield each game as a file of its own, with what the collection says of them all."""
    root = _parsed(text)
    fields = {tag: root.findtext(tag, "") for tag in (*_FIELDS, *_unknown_tags(root)[:1])}
    for tag, value in fields.items():
        check_limit(f"the {quoted(tag)} of {_WHAT}", len(tag + value), "characters", MAX_FIELD)
    for game in root.iter("game"):
        single = Element("opensudoku")
        for tag, value in fields.items():
            SubElement(single, tag).text = value
        SubElement(single, "game", game.attrib)
        yield tostring(single, encoding="unicode")


def _parsed(text: str) -> Element:
    check_limit(_WHAT, text.count("<"), "tags", MAX_TAGS)
    # The parser fetches nothing. Without declarations, it has nothing to expand either.
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise InputError(f"{_WHAT} declares entities or attributes of its own, which are not read")
    try:
        root = fromstring(text.strip())
    except (ParseError, UnicodeError) as error:
        raise InputError(f"{_WHAT} is broken: {error}") from None
    if root.find(".//game") is None:
        raise InputError(f"{_WHAT} holds no game")
    return root


def _unknown_tags(root: Element) -> list[str]:
    return sorted({element.tag for element in root.iter()} - _KNOWN_TAGS)


def _givens(data: str, warn: OnWarning) -> str:
    """A saved game has a value, notes and a flag for each cell. The flag is 0 for a given."""
    saved = re.fullmatch(r"version: ?([0-9]+)\s+(.*)", data, re.DOTALL)
    if not saved:
        return data
    fields = [field for field in saved[2].split("|") if field]
    if (width := _FIELDS_A_CELL.get(saved[1])) is None:
        raise InputError(f"the OpenSudoku game has the version {quoted(saved[1])}, which is not known")
    if len(fields) != 81 * width or not set(fields[width - 1 :: width]) <= {"0", "1"}:
        raise InputError("the OpenSudoku game is damaged or cut short")
    cells = [fields[start : start + width] for start in range(0, len(fields), width)]
    if any(flag == "1" and set(entered) - {"0", "-"} for *entered, flag in cells):
        note_progress(warn)
    return "".join(value if flag == "0" else "." for value, *_, flag in cells)
