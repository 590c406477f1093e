"""Hold setterkit to what docs/limits.md says of time and memory. Exits with 1 on a miss."""

import gc
import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import setterkit
from scripts.benchmarks import growing, large_drafts, large_grids, oversized
from scripts.benchmarks.commands import SETTERKIT, cost
from scripts.benchmarks.large_grids import Document
from setterkit.formats import WRITTEN
from setterkit.reading.parsing import readings

MOST_SECONDS, MOST_MEGABYTES = 2, 300
MOST_DRAFTING_SECONDS = 10
SCALES = (2, 20)
MOST_GROWTH = 20
TOO_BRIEF = 0.1
"""Seconds below which a step's growth is noise."""
GROUPS = ("grid", "rule", "genre", "formula", "setting")
ON_CPU_CLOCK = (
    sys.executable,
    "-c",
    "import time; time.monotonic = time.process_time; from setterkit.cli import main; main()",
)
"""The command, with a time limit that a busy machine cannot use up before the costly steps are reached."""

Outcomes = Iterator[tuple[bool, str]]


def refusals(folder: Path, word: str) -> Outcomes:
    """Run the whole command on input that is past a limit."""
    for case in filter(lambda case: word in case.title, oversized.inputs()):
        command = [*SETTERKIT, "check", _saved(folder / "source.txt", case.text)]
        command += ["--rules", _saved(folder / "rules.toml", case.rules_file)] if case.rules_file else []
        seconds, megabytes = cost(command, 1, range(4))
        ended = subprocess.run(command, capture_output=True, text=True, check=False)
        said = " ".join(ended.stderr.split()).replace(str(folder), "")
        is_clear = ended.returncode == 2 and case.refusal in said
        yield (
            is_clear and seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES,
            f"{case.title}: {seconds:.2f} s, {megabytes:.0f} MB; {said[:150]}",
        )


def growth(folder: Path, word: str) -> Outcomes:
    """Compare the CPU time of each step at two sizes, a factor of ten apart."""
    _step_seconds(growing.Input(growing.sudokupad(9, growing.WHISPER)))  # imports, and compiles the phrases
    for title, make in growing.inputs():
        if word in title:
            made = map(make, SCALES)
            small, large = (_step_seconds(growing.Input(one) if isinstance(one, str) else one) for one in made)
            ratios = {step: large[step] / small[step] for step in large if large[step] > TOO_BRIEF}
            total = sum(large.values()) / sum(small.values())
            steps = "".join(f", {step} {ratio:.0f}" for step, ratio in ratios.items())
            yield max([total, *ratios.values()]) <= MOST_GROWTH, f"{title}: {total:.0f} times{steps}"


def _step_seconds(source: growing.Input) -> dict[str, float]:
    readings.cache_clear()
    gc.collect()
    started = time.process_time()
    puzzle = setterkit.read(source.text, rules_file=source.rules_file, on_warning=growing.ignore)
    seconds = {"read": time.process_time() - started}
    steps: dict[str, Callable[[], object]] = {"check": partial(setterkit.check, puzzle, timeout=0)}
    for format in (*WRITTEN, "svg"):
        steps[format] = partial(setterkit.write, puzzle, format, lossy=True, on_warning=growing.ignore)
    for name, step in steps.items():
        gc.collect()  # or a full collection, set off by earlier steps, is charged to this one
        started = time.process_time()
        with suppress(setterkit.PuzzleError):
            step()
        seconds[name] = max(time.process_time() - started, 1e-6)
    return seconds


def _searches(wanted: Sequence[str]) -> Iterator[tuple[list[str], str, Document | str]]:
    """Yield each command with the title and the source of a puzzle to run it on."""
    check, explore = ["check"], ["explore"]
    groups: list[tuple[str, Iterable[tuple[str, Document | str]], list[list[str]]]] = [
        ("grid", large_grids.genres(), [check, [*check, "--rate"], ["hint"], ["steps"], ["audit"]]),
        ("rule", large_grids.rule_types(), [check]),
        ("genre", large_drafts.genres(), [check]),
        ("formula", large_drafts.formulas(), [check]),
        ("setting", large_drafts.drafts(), [explore, ["pin"], ["pin", "--by", "clues"]]),
        ("setting", large_drafts.finished(), [["trim"], ["audit"]]),
        ("setting", large_drafts.foggy(), [["fog"]]),
        ("setting", large_drafts.unread(), [["propose"]]),
    ]
    for group, puzzles, commands in groups:
        for title, source in puzzles if group in wanted else ():
            for command in commands:
                yield command, f"{group}: {title}", source


def timeouts(folder: Path, word: str, timeout: float, groups: Sequence[str]) -> Outcomes:
    """Run each command that searches on large puzzles."""
    for command, title, source in _searches(groups):
        if word in (name := f"{' '.join(command)}, {title}"):
            path = _saved(folder / "source.txt", source if isinstance(source, str) else json.dumps(source))
            seconds, megabytes = cost([*ON_CPU_CLOCK, *command, path, "--timeout", str(timeout)], 1, range(4))
            yield seconds < timeout + MOST_SECONDS, f"{name}: {seconds:.2f} s, {megabytes:.0f} MB"


def drafting(folder: Path, word: str) -> Outcomes:
    """Run the commands whose work is mostly writing, which no time limit ends, on the largest drafts."""
    groups = [
        (large_drafts.drafts(), [["fill"], ["edit", "--add", "thermometer r5c1 r5c2"], ["brief"]]),
        (large_drafts.finished(), [["publish", "-o", str(folder / "page")]]),
    ]
    for puzzles, commands in groups:
        for (title, source), command in product(puzzles, commands):
            if word in (name := f"{command[0]}, {title}"):
                seconds, megabytes = cost([*SETTERKIT, *command, _saved(folder / "source.txt", json.dumps(source))], 1)
                yield seconds < MOST_DRAFTING_SECONDS, f"{name}: {seconds:.2f} s, {megabytes:.0f} MB"


def _saved(path: Path, text: str) -> str:
    path.write_text(text, encoding="utf-8")
    return str(path)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("refusals", "growth", "timeouts", "drafting"))
    parser.add_argument("--only", default="", metavar="TEXT", help="take the cases whose title has this text")
    parser.add_argument("--timeout", type=float, default=1, metavar="SECONDS")
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS, help="of the part timeouts")
    options = parser.parse_args()
    parts: dict[str, Callable[[Path, str], Outcomes]] = {
        "refusals": refusals,
        "growth": growth,
        "drafting": drafting,
        "timeouts": partial(timeouts, timeout=options.timeout, groups=options.groups),
    }
    misses = 0
    with TemporaryDirectory() as folder:
        cost([*SETTERKIT, "check", "https://puzz.link/p?yinyang/3/3/000"], 1, range(4))  # writes the byte code
        for is_met, line in parts[options.part](Path(folder), options.only):
            misses += not is_met
            print("     " if is_met else "MISS ", line, sep="", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
