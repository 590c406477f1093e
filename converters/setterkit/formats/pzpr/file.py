"""pzprv3 files."""

import json
import re
from collections import deque

from msgspec import structs

from setterkit.errors import InputError, OnWarning, counted, quoted
from setterkit.formats.common.json_values import entry_or_empty
from setterkit.formats.common.jsontext import parse_json
from setterkit.formats.common.margins import check_size
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr.answers import put_answer
from setterkit.formats.pzpr.board_reader import to_puzzle
from setterkit.formats.pzpr.genre_names import genre_named
from setterkit.formats.pzpr.nearest_genre import best_fit
from setterkit.genres.kit.genre import Genre
from setterkit.genres.kit.pzpr_board import CORNER, PzprBoard
from setterkit.genres.kit.sections import Section
from setterkit.puzzle import Puzzle, stored_solution


def read(text: str, warn: OnWarning) -> Puzzle:
    # The trailer is cut off first, since "/" ends a line in the sections but not in its JSON.
    sections, *trailer = re.split(r"(?:^|(?<=[/\n]))(info|history):", text, maxsplit=1)
    genre, board = _read_board(sections, warn)
    details = None
    if trailer and _breaks_off(trailer[1]):
        warn("the file ends before the end of its closing part, which was left out")
        board.is_cut_short |= trailer[0] == "info"  # a comment there may state a rule
    elif trailer:
        details = parse_json(trailer[1], "the file's closing part")
    return _with_metadata(to_puzzle(genre, board, warn), details)


def _breaks_off(json_text: str) -> bool:
    outside_strings = re.sub(r'"(?:[^"\\]|\\.)*+"?', "", json_text)
    return not json_text.strip() or outside_strings.count("{") > outside_strings.count("}")


def _read_board(text: str, warn: OnWarning) -> tuple[Genre, PzprBoard]:
    found = [line.strip() for line in re.split(r"\r\n|[\r\n/]", text.rstrip(" \t\r\n/"))]
    variant = found.pop(0)[2:] if found[0].startswith("v:") else None
    lines = deque(found)
    version, genre = _next_line(lines), genre_named(_next_line(lines))
    rows = _size(_next_line(lines))
    board = PzprBoard(rows, rows if genre.pzpr.file_has_one_size else _size(_next_line(lines)), variant=variant)
    check_size(board.rows, board.cols)
    for flag in _flag_lines(genre):
        if lines and lines[0] == flag:
            board.flags += lines.popleft()
    sections = genre.pzpr.file_versions.get(version, genre.pzpr.file)
    if missing := [section for section in sections if not _read_section(section, board, lines)]:
        warn(f"the file ends before the end of its {missing[0].what}; the rest was left blank")
        # A file that lacks only the place for an answer still holds the whole puzzle.
        board.is_cut_short = board.has_answer or any(section.holds_clues for section in missing)
    return genre, board


def _flag_lines(genre: Genre) -> str:
    return genre.rule_flags if genre.pzpr.file_flags is None else genre.pzpr.file_flags


def _next_line(lines: deque[str]) -> str:
    return lines.popleft() if lines else ""


def _size(line: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", line):
        raise InputError(f"the pzprv3 file has {quoted(line)} where the grid's size should be")
    return int(line)


def _read_section(section: Section, board: PzprBoard, lines: deque[str]) -> bool:
    """Say whether the section is all there."""
    is_whole = True
    for number, places in enumerate(section.lines(board), 1):
        tokens = section.tokens(_next_line(lines))
        if len(tokens) > len(places) or (len(tokens) < len(places) and lines):
            count = counted(len(tokens), "item")
            raise InputError(f"line {number} of the file's {section.what} has {count}, not {len(places)}")
        is_whole &= len(tokens) == len(places)
        for index, (token, place) in enumerate(zip(tokens, places), 1):
            try:
                section.read(board, place, token)
            except InputError:
                if lines or index < len(tokens) or not _is_half_an_item(token):
                    raise
                is_whole = False
    section.finish(board)
    return is_whole


def _is_half_an_item(token: str) -> bool:
    """Whether more characters could make an item of it, as they make "2,3" of "2,", and "-1" of "-"."""
    return bool(re.fullmatch(r"(?:(?:-?[0-9]*,)+|[qc])?-?|-?[0-9]+(?:,-?[0-9]+)?", token))


def _with_metadata(puzzle: Puzzle, trailer: object) -> Puzzle:
    found = entry_or_empty(entry_or_empty(trailer).get("metadata"))
    metadata = {key: str(value) for key, value in found.items() if value}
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
    metadata = ({"author": puzzle.author} if puzzle.author else {}) | entry_or_empty(kept)
    unread = tuple(entry for entry in puzzle.unread if entry != _as_unread(metadata.get("comment")))
    fit = best_fit(structs.replace(puzzle, unread=unread), losses, _passage)
    losses.dropped(puzzle, "rules_text")
    put_answer(fit.genre, fit.board, fit.back.grid, stored_solution(puzzle), losses)
    text = _board_text(fit.genre, fit.board)
    if metadata:
        text += "\ninfo:" + json.dumps({"metadata": metadata}, indent=1).replace("/", "\\u002f") + "\n"
    return text


def _passage(genre: Genre, board: PzprBoard) -> PzprBoard:
    if genre.pzpr.file_has_one_size:
        board.rows = board.cols
    return _read_board(_board_text(genre, board), lambda _: None)[1]


def _board_text(genre: Genre, board: PzprBoard) -> str:
    size = [board.cols] if genre.pzpr.file_has_one_size else [board.rows, board.cols]
    lines = [list(genre.pzpr.file_versions)[-1], genre.id, *map(str, size)]
    lines += [flag for flag in _flag_lines(genre) if flag in board.flags]
    for section in genre.pzpr.file:
        section.prepare(board)
        for places in section.lines(board):
            gap = "" if places == [CORNER] else section.gap  # a count stands alone
            lines.append("".join(section.token(board, place) + gap for place in places))
    return "\n".join(lines) + "\n"
