"""pzprv3 files."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.frame import check_size
from setterkit.formats.jsontext import parse_json
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr.answers import put_answer
from setterkit.formats.pzpr.fitting import best_fit, to_puzzle
from setterkit.formats.pzpr.genres import Genre, genre_named
from setterkit.formats.pzpr.sections import Section
from setterkit.formats.pzpr.sheet import CORNER, Sheet
from setterkit.puzzle import Puzzle, stored_solution

_ONE_SIZE = "sudoku"


def read(text: str, warn: OnWarning) -> Puzzle:
    # The trailer is cut off first, since "/" ends a line in the sections but not in its JSON.
    sections, *trailer = re.split(r"(?:^|(?<=[/\n]))(?:info|history):", text, maxsplit=1)
    puzzle = to_puzzle(*_read_sheet(sections, warn), warn)
    return _with_metadata(puzzle, parse_json(trailer[0], "the file's closing part")) if trailer else puzzle


def _read_sheet(text: str, warn: OnWarning) -> tuple[Genre, Sheet]:
    found = [line.strip() for line in re.split(r"\r\n|[\r\n/]", text.rstrip())]
    variant = found.pop(0)[2:] if found[0].startswith("v:") else None
    rest = [*found, "", "", ""]
    version, genre = rest.pop(0), genre_named(rest.pop(0))
    rows = _size(rest.pop(0))
    sheet = Sheet(rows, rows if genre.name == _ONE_SIZE else _size(rest.pop(0)), variant=variant)
    check_size(sheet.rows, sheet.cols)
    if rest and rest[0] in genre.flagged:
        sheet.flags = rest.pop(0)
    lines, missing = iter(rest), []
    for section in genre.old_file if genre.old_file and version == "pzprv3" else genre.file:
        if not _read_section(section, sheet, lines):
            missing.append(section.what)
    if missing:
        warn(f"the file ends before the end of its {missing[0]}; the rest was left blank")
    return genre, sheet


def _size(line: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", line):
        raise InputError(f"the pzprv3 file has {quoted(line)} where the grid's size should be")
    return int(line)


def _read_section(section: Section, sheet: Sheet, lines: Iterator[str]) -> bool:
    """Say whether the section is all there."""
    layout = section.lines(sheet)
    found = [line.split() for line in islice(lines, len(layout))]
    while found and not found[-1]:
        found.pop()
    for number, (tokens, places) in enumerate(zip(found, layout), 1):
        if len(tokens) != len(places):
            count = counted(len(tokens), "item")
            raise InputError(f"line {number} of the file's {section.what} has {count}, not {len(places)}")
        for token, place in zip(tokens, places):
            section.read(sheet, place, token)
    section.finish(sheet)
    return not any(layout[len(found) :])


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
    fit = best_fit(structs.replace(puzzle, unread=unread), losses, _passage)
    losses.dropped(puzzle, "rules_text")
    put_answer(fit.genre, fit.sheet, fit.back.grid, stored_solution(puzzle), losses)
    text = _sheet_text(fit.genre, fit.sheet)
    if metadata:
        text += "\ninfo:" + json.dumps({"metadata": metadata}, indent=1).replace("/", "\\u002f") + "\n"
    return text


def _passage(genre: Genre, sheet: Sheet) -> Sheet:
    if genre.name == _ONE_SIZE:
        sheet.rows = sheet.cols
    return _read_sheet(_sheet_text(genre, sheet), lambda _: None)[1]


def _sheet_text(genre: Genre, sheet: Sheet) -> str:
    size = [sheet.cols] if genre.name == _ONE_SIZE else [sheet.rows, sheet.cols]
    lines = ["pzprv3.1" if genre.old_file else "pzprv3", genre.name, *map(str, size)]
    lines += [flag for flag in genre.flagged if flag in sheet.flags]
    for section in genre.file:
        section.prepare(sheet)
        for places in section.lines(sheet):
            is_count = places == [CORNER]
            lines.append("".join(section.token(sheet, place) + " " * (not is_count) for place in places))
    return "\n".join(lines) + "\n"
