"""pzprv3 files."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import structs

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.frame import check_size
from setterkit.formats.jsontext import parse_json
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr.codecs import UNKNOWN, Item
from setterkit.formats.pzpr.genres import Sheet, genre_named, to_puzzle, to_sheet
from setterkit.puzzle import Puzzle

_NOTES = ("+", "-", "=", "%", "c")


def read(text: str, warn: OnWarning) -> Puzzle:
    # The trailer is cut off first, since "/" ends a line in the sections but not in its JSON.
    sections, *trailer = re.split(r"(?:^|(?<=[/\n]))(?:info|history):", text, maxsplit=1)
    lines = iter(re.split(r"\r\n|[\r\n/]", sections))
    first = next(lines)
    variant = first[2:] if first.startswith("v:") and next(lines, None) else None
    genre = genre_named(next(lines, "").strip())
    rows = _size(next(lines, ""))
    cols = rows if genre.has_one_size else _size(next(lines, ""))
    check_size(rows, cols)
    clue_tokens = _section(lines, genre.clue_lines(rows, cols), "clues", warn)
    clues = [UNKNOWN if token == "-" else _number(token, genre.blank_token) for token in clue_tokens]
    entry_tokens = (token.partition("[")[0] for token in _section(lines, [cols] * rows, "answer", warn))
    entries = [None if token in _NOTES else _number(token, ".") for token in entry_tokens]
    puzzle = to_puzzle(Sheet(genre, rows, cols, clues, entries, variant), warn)
    return _with_metadata(puzzle, parse_json(trailer[0], "the file's closing part")) if trailer else puzzle


def _size(line: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", line.strip()):
        raise InputError(f"the pzprv3 file has {quoted(line)} where the grid's size should be")
    return int(line)


def _section(lines: Iterator[str], widths: Sequence[int], what: str, warn: OnWarning) -> list[str]:
    found = [line.split() for line in islice(lines, len(widths))]
    while found and not found[-1]:
        found.pop()
    for number, (tokens, width) in enumerate(zip(found, widths), 1):
        if len(tokens) != width:
            raise InputError(f"line {number} of the file's {what} has {counted(len(tokens), 'item')}, not {width}")
    if sum(widths[len(found) :]):
        warn(f"the file ends before the end of its {what}; the rest was left blank")
    return [token for tokens in found for token in tokens] + ["."] * sum(widths[len(found) :])


def _number(token: str, blank: str) -> Item:
    if token in (blank, ".", ""):
        return None
    if not re.fullmatch(r"[0-9]{1,3}", token):
        raise InputError(f"the pzprv3 file has {quoted(token)} where a number or {quoted(blank)} should be")
    return int(token)


def _with_metadata(puzzle: Puzzle, trailer: object) -> Puzzle:
    found = trailer.get("metadata") if isinstance(trailer, dict) else None
    metadata = {key: str(value) for key, value in found.items() if value} if isinstance(found, dict) else {}
    author = metadata.pop("author", "")
    unread = puzzle.unread
    if comment := metadata.get("comment"):
        unread += (_as_unread(comment),)
    extras = puzzle.extras.get("pzpr", {}) | ({"metadata": metadata} if metadata else {})
    return structs.replace(puzzle, author=author, unread=unread, extras={"pzpr": extras} if extras else {})


def _as_unread(comment: object) -> str:
    return f"the file has a comment, which may state a rule: {comment}"


def write(puzzle: Puzzle, losses: Losses) -> str:
    kept = puzzle.extras.get("pzpr", {}).get("metadata")
    metadata = ({"author": puzzle.author} if puzzle.author else {}) | (kept if isinstance(kept, dict) else {})
    unread = tuple(entry for entry in puzzle.unread if entry != _as_unread(metadata.get("comment")))
    sheet = to_sheet(structs.replace(puzzle, unread=unread), losses, holds_variant=False)
    genre = sheet.genre
    losses.dropped(puzzle, "rules_text")
    if genre.has_one_size and sheet.rows != sheet.cols:
        losses.essential(f"a {genre.name} grid that is not square")
    lines = ["pzprv3", genre.name, *map(str, [sheet.rows] if genre.has_one_size else [sheet.rows, sheet.cols])]
    lines += _lines(sheet.clues, genre.clue_lines(sheet.rows, sheet.cols), genre.blank_token)
    lines += _lines(sheet.entries, [sheet.cols] * sheet.rows, ".")
    if metadata:
        lines += ["", "info:" + json.dumps({"metadata": metadata}, indent=1).replace("/", "\\u002f")]
    return "\n".join(lines) + "\n"


def _lines(items: Sequence[Item], widths: Sequence[int], blank: str) -> list[str]:
    tokens = iter([blank if item is None else "-" if item == UNKNOWN else str(item) for item in items])
    return ["".join(f"{token} " for token in islice(tokens, width)) for width in widths]
