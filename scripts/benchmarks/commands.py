"""Whole commands, start-up included."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scripts.benchmarks.iss import MOST_BACKTRACKS
from scripts.benchmarks.puzzles import Case

SETTERKIT = (sys.executable, "-m", "setterkit")

# A child's peak memory starts from its parent's, so a small process in between does the measuring.
_MEASURE = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@cache
def _byte_code_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


def cost(command: Sequence[str], runs: int, statuses: Sequence[int] = (0,), settings: Mapping[str, str] = {}) -> Cost:
    """Return the least CPU time of the runs, with that run's peak memory."""
    # An installed package has its byte code, whatever this shell says about writing it.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": _byte_code_folder().name}
    environment |= settings
    costs = []
    for _ in range(runs):
        measuring = [sys.executable, "-S", "-c", _MEASURE, *command]
        status, seconds, peak = subprocess.check_output(measuring, env=environment).split()
        if int(status) not in statuses:
            raise RuntimeError(f"{' '.join(command)[:200]} ended with status {int(status)}")
        costs.append(Cost(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)))
    return min(costs)


def compare_check(title: str, cases: Sequence[Case], iss_folder: Path, timeout: float) -> None:
    iss = ["node", str(iss_folder / "tools/debug/solve.js"), "--max-backtracks", str(MOST_BACKTRACKS), "--input-file"]
    typed, filed, theirs = [], [], []
    check = [*SETTERKIT, "check", "--timeout", str(timeout)]
    with TemporaryDirectory() as folder:
        source, text = Path(folder, "source.txt"), Path(folder, "puzzle.iss")
        for case in cases:
            source.write_text(case.source, encoding="utf-8")
            text.write_text(case.iss_text, encoding="utf-8")
            typed.append(cost([*check, case.source], 3, (0, 1, 3)))
            filed.append(cost([*check, str(source)], 3, (0, 1, 3)))
            theirs.append(cost([*iss, str(text)], 3))
    _print_beside_iss(f"{title}, as an argument", typed, theirs)
    _print_beside_iss(f"{title}, in a file", filed, theirs)


def _print_beside_iss(title: str, ours: Sequence[Cost], theirs: Sequence[Cost]) -> None:
    means = [geometric_mean(one.seconds for one in costs) * 1000 for costs in (ours, theirs)]
    peaks = [max(one.megabytes for one in costs) for costs in (ours, theirs)]
    print(
        f"{title}: {len(ours)} commands; geometric mean {means[0]:.0f} ms, ISS {means[1]:.0f} ms, "
        f"ratio {means[0] / means[1]:.2f}; peak {peaks[0]:.0f} MB, ISS {peaks[1]:.0f} MB"
    )


def compare_convert(title: str, link: str) -> None:
    floor = cost([sys.executable, "-c", "import typer"], 7).seconds
    ours = cost([*SETTERKIT, "convert", link, "--to", "json"], 7).seconds
    print(f"{title}: {ours * 1000:.0f} ms, importing typer {floor * 1000:.0f} ms, ratio {ours / floor:.2f}")
