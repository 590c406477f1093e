"""The puzz.link genres, beside the package puzzlekit."""

import json
import subprocess
from collections.abc import Callable, Iterator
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
from setterkit.genres.kit.places import block_of, rim, rooms
from setterkit.genres.kit.pzpr_board import (
    CLUES,
    CORNER,
    HOLES,
    UNKNOWN,
    PzprBoard,
)
from setterkit.genres.nonogram import run_slots
from setterkit.genres.star_battle import STARS
from setterkit.genres.yajilin import BLOCK

USUAL_SIDES = range(10, 18)
_KINDS = {name: name for name in PZPR_GENRES if name not in ("kropki", "minarism", "fillomino", "tapa")} | {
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
}


def _arguments(genre: str, board: PzprBoard) -> dict[str, object]:
    """Return the puzzle as puzzlekit's solver of that genre takes it."""
    if genre == "kakuro":
        strip = [[_sums(board, cell) for cell in row] for row in block_of(0, 0, board.rows, board.cols)]
        return {"num_rows": board.rows + 1, "num_cols": board.cols + 1, "grid": strip}
    token, clues = _TOKENS.get(genre, lambda item: "?" if item == UNKNOWN else str(item)), board[CLUES]
    cells = block_of(1, 1, board.rows, board.cols)
    grid = [[token(clues[at]) if at in clues else "x" if at in board[HOLES] else "-" for at in row] for row in cells]
    found: dict[str, object] = {"num_rows": board.rows, "num_cols": board.cols, "grid": grid}
    if genre in ("ripple", "heyawake", "lits", "norinori", "starbattle"):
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


def _sums(board: PzprBoard, cell: Any) -> str:
    item = board[CLUES].get(cell)
    if item is None:
        return "-" if 0 in cell else "0"
    across, down = item if 0 not in cell else (0, item) if cell.row == 0 else (item, 0)
    return f"{down if down > 0 else ''},{across if across > 0 else ''}" if max(across, down) > 0 else "-"


def _ask(peer: subprocess.Popen[str], genre: str, board: PzprBoard, timeout: float) -> Outcome:
    assert peer.stdin
    assert peer.stdout
    request = {"kind": _KINDS[genre], "data": _arguments(genre, board), "timeout": timeout}
    print(json.dumps(request), file=peer.stdin, flush=True)
    reply = json.loads(peer.stdout.readline())
    return Outcome("some" if reply["status"] in ("Optimal", "Feasible") else reply["status"], None, reply["seconds"])


def _links(corpus: Path) -> Iterator[str]:
    bodies = (record["url_body"] for record in puzzles.records(corpus, "pzpr") if record["genre"] in PZPR_GENRES)
    return (body for body in dict.fromkeys(bodies) if not setterkit.read(body, on_warning=id).unread)


def compare(corpus: Path, python: Path | None, timeout: float) -> None:
    usual: list[Outcome] = []
    pairs: dict[str, list[tuple[float, float]]] = {}
    with ExitStack() as stack:
        command = [str(python), str(Path(__file__).with_name("puzzlekit_driver.py"))]
        pipe = subprocess.PIPE
        peer = python and stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        for link in _links(corpus):
            genre, board = query.read(link, id)
            ours = warm.best_of(partial(warm.prove, link, timeout), most_runs=2)
            if board.rows in USUAL_SIDES and board.cols in USUAL_SIDES:
                usual.append(ours)
            if peer and genre.id in _KINDS and ours.solutions == "unique" and not board.flags.strip("b"):
                theirs = warm.best_of(partial(_ask, peer, genre.id, board, timeout), most_runs=2)
                if theirs.solutions == "some":
                    pairs.setdefault(genre.id, []).append((ours.seconds, theirs.seconds))
                else:
                    print(f"  left out, {link[:40]}: {theirs.solutions[:60]}")
    times, decided = [one.seconds for one in usual], sum(one.solutions != "unknown" for one in usual)
    print(
        f"usual size: {decided} of {len(usual)} decided; median {median(times) * 1000:.0f} ms, most {max(times):.1f} s"
    )
    together = {"all": list(chain(*pairs.values()))} if pairs else {}
    for name, own in (pairs | together).items():
        mine, other = (geometric_mean(side) * 1000 for side in zip(*own))
        print(
            f"  {name} ({len(own)}): geometric mean {mine:.1f} ms, puzzlekit {other:.1f} ms, ratio {mine / other:.2f}"
        )
