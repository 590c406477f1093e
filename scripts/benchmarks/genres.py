"""The puzz.link genres, beside the package puzzlekit."""

import json
import subprocess
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

import setterkit
from scripts.benchmarks import puzzles, warm
from scripts.benchmarks.iss import Outcome
from setterkit.formats.pzpr import query
from setterkit.formats.pzpr.genre_names import PZPR_GENRES
from setterkit.genres.kit.arrows import BLOCK
from setterkit.genres.kit.dots import BLACK
from setterkit.genres.kit.places import block_of, rim, rooms
from setterkit.genres.kit.pzpr_board import CLUES, CORNER, HOLES, MARKS, UNKNOWN, PzprBoard
from setterkit.genres.nonogram import run_slots
from setterkit.genres.star_battle import STARS
from setterkit.grid import Cell

USUAL_SIDES = range(10, 18)
_NAMED_ALIKE = (
    "sudoku kakuro nurikabe cave hitori heyawake lits norinori starbattle nonogram yajilin shikaku "
    "aqre koburin kurotto nurimisaki shimaguni"
)
_WITH_ROOMS = "ripple heyawake lits norinori starbattle aqre country moonsun shimaguni yajilin-regions"
_KINDS = {name: name for name in _NAMED_ALIKE.split()} | {
    "castle": "castle_wall",
    "country": "country_road",
    "midloop": "mid_loop",
    "moonsun": "moon_sun",
    "yajilin-regions": "regional_yajilin",
    "yinyang": "yin_yang",
    "skyscrapers": "skyscraper",
    "ripple": "hakyuu",
    "kurodoko": "kuromasu",
    "lightup": "akari",
    "slither": "slitherlink",
    "mashu": "masyu",
    "simpleloop": "simple_loop",
}
_TOKENS: dict[str, Callable[[Any], str]] = {
    "yinyang": lambda item: "-wb"[item],
    "mashu": lambda item: "-wb"[item],
    "lightup": lambda item: "x" if item == UNKNOWN else str(item),
    "yajilin": lambda item: "x" if item[1] in (BLOCK, UNKNOWN) else f"{item[1]}{'?nswe'[item[0]]}",
    "castle": lambda item: _castle_token(*item),
    "kurotto": lambda item: "o" if item == UNKNOWN else str(item),
    "moonsun": lambda item: "-ox"[item],
}


def _castle_token(direction: int, number: int, colour: int) -> str:
    """puzzlekit has no sign for a bare grey block, and would pass over the '?' that stands for it here."""
    arrow = f"{number}{'?nswe'[direction]}" if number >= 0 else ""
    return arrow + ("", "o", "x")[colour] or "?"


def _arguments(genre: str, board: PzprBoard) -> dict[str, object]:
    """Return the puzzle as puzzlekit's solver of that genre takes it."""
    if genre == "kakuro":
        strip = [[_sums(board, cell) for cell in row] for row in block_of(0, 0, board.rows, board.cols)]
        return {"num_rows": board.rows + 1, "num_cols": board.cols + 1, "grid": strip}
    token, clues = _TOKENS.get(genre, lambda item: "?" if item == UNKNOWN else str(item)), board[CLUES]
    cells = block_of(1, 1, board.rows, board.cols)
    grid = [[token(clues[at]) if at in clues else "x" if at in board[HOLES] else "-" for at in row] for row in cells]
    found: dict[str, object] = {"num_rows": board.rows, "num_cols": board.cols, "grid": grid}
    if genre == "midloop":
        found["grid"] = [[_dots(board, cell) for cell in row] for row in cells]
    if genre in _WITH_ROOMS.split():
        room = {cell: str(number) for number, own in enumerate(rooms(board), 1) for cell in own}
        found["region_grid"] = [[room.get(cell, "#") for cell in row] for row in cells]
    if genre == "starbattle":
        found["num_stars"] = board[STARS][CORNER]
    if genre == "nonogram":
        runs = [[str(clues[at]) for at in reversed(slots) if at in clues] or ["0"] for slots in run_slots(board)]
        found |= {"cols": runs[: board.cols], "rows": runs[board.cols :]}
    if genre == "skyscrapers":
        sides = ([str(clues.get(at, "-")) for at in side] for side in rim(board))
        found |= dict(zip(("cols_top", "cols_bottom", "rows_left", "rows_right"), sides))
        found |= {"val": max(board.rows, board.cols), "diagonal": False}
    return found


def _dots(board: PzprBoard, cell: Cell) -> str:
    """puzzlekit has 1 for a dot in the cell, 2 for one below it, 3 for one on its right, and 5 for the last two."""
    places = {"1": (cell,), "2": (cell, cell.moved(1, 0)), "3": (cell, cell.moved(0, 1))}
    signs = "".join(sign for sign, place in places.items() if board[MARKS].get(place) == BLACK)
    return {"": "-", "23": "5"}.get(signs, signs)


def _sums(board: PzprBoard, cell: Cell) -> str:
    item = board[CLUES].get(cell)
    if item is None:
        return "-" if 0 in cell else "0"
    across, down = item if 0 not in cell else (0, item) if cell.row == 0 else (item, 0)
    return f"{down if down > 0 else ''},{across if across > 0 else ''}" if max(across, down) > 0 else "-"


def _ask(peer: subprocess.Popen[str], genre: str, board: PzprBoard, timeout: float) -> Outcome:
    assert peer.stdin
    assert peer.stdout
    request = {"kind": _KINDS[genre], "data": _arguments(genre, board), "timeout": timeout}
    if genre == "castle" and "?" in json.dumps(request):
        return Outcome("refused: a bare grey block", None, 0)
    print(json.dumps(request), file=peer.stdin, flush=True)
    reply = json.loads(peer.stdout.readline())
    return Outcome("some" if reply["status"] in ("Optimal", "Feasible") else reply["status"], None, reply["seconds"])


def _links(corpus: Path, genres: Collection[str]) -> Iterator[str]:
    bodies = (record["url_body"] for record in puzzles.records(corpus, "pzpr") if record["genre"] in genres)
    return (body for body in dict.fromkeys(bodies) if not setterkit.read(body, on_warning=id).unread)


def compare(corpus: Path, python: Path | None, timeout: float, genres: Collection[str] = PZPR_GENRES) -> None:
    usual: list[Outcome] = []
    alone: dict[str, list[Outcome]] = {}
    pairs: dict[str, list[tuple[float, float]]] = {}
    with ExitStack() as stack:
        command = [str(python), str(Path(__file__).with_name("puzzlekit_driver.py"))]
        pipe = subprocess.PIPE
        peer = python and stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        for link in _links(corpus, genres):
            genre, board = query.read(link, id)
            ours = warm.best_of(partial(warm.prove, link, timeout), most_runs=2)
            if max(board.rows, board.cols) <= USUAL_SIDES[-1]:
                alone.setdefault(genre.id, []).append(ours)
            if board.rows in USUAL_SIDES and board.cols in USUAL_SIDES:
                usual.append(ours)
            is_plain = not set(board.flags).intersection(genre.rule_flags)
            if peer and genre.id in _KINDS and ours.solutions == "unique" and is_plain:
                theirs = warm.best_of(partial(_ask, peer, genre.id, board, timeout), most_runs=2)
                if theirs.solutions == "some":
                    pairs.setdefault(genre.id, []).append((ours.seconds, theirs.seconds))
                else:
                    print(f"  left out, {link[:40]}: {theirs.solutions[:60]}")
    for name, outcomes in alone.items():
        _print_times(f"  {name}, sides up to {USUAL_SIDES[-1]}", outcomes)
    if usual:
        _print_times("usual size", usual)
    together = {"all": list(chain(*pairs.values()))} if pairs else {}
    for name, own in (pairs | together).items():
        mine, other = (geometric_mean(side) * 1000 for side in zip(*own))
        print(
            f"  {name} ({len(own)}): geometric mean {mine:.1f} ms, puzzlekit {other:.1f} ms, ratio {mine / other:.2f}"
        )


def _print_times(title: str, outcomes: list[Outcome]) -> None:
    times, decided = [one.seconds for one in outcomes], sum(one.solutions != "unknown" for one in outcomes)
    print(f"{title}: {decided} of {len(times)} decided; median {median(times) * 1000:.0f} ms, most {max(times):.2f} s")
