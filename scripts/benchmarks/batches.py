"""Time `check` on a long list of classic sudokus, beside a plain loop in one process, and beside an earlier release."""

import json
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import setterkit
from scripts.benchmarks.commands import SETTERKIT, cost

PATTERNS = 20
_LOOP = "import sys, setterkit\nfor line in open(sys.argv[1]): setterkit.check(setterkit.read(line))"


def shuffled(grid: str, random: Random) -> str:
    """Return the same sudoku with its digits, bands, stacks, rows and columns in another order."""
    rows, cols = (
        [3 * band + line for band in random.sample(range(3), 3) for line in random.sample(range(3), 3)]
        for _ in range(2)
    )
    digits = str.maketrans("123456789", "".join(random.sample("123456789", 9)))
    return "".join(grid[9 * row + col] for row in rows for col in cols).translate(digits)


def minimal_sudoku(random: Random) -> str:
    """Return a sudoku from which no given can be taken."""
    solution = setterkit.check(setterkit.read(shuffled("123456789" + "." * 72, random))).solution
    assert solution
    grid = "".join(solution["digits"])
    for place in random.sample(range(81), 81):
        fewer = f"{grid[:place]}.{grid[place + 1 :]}"
        if setterkit.check(setterkit.read(fewer)).verdict == "valid":
            grid = fewer
    return grid


def sudokus(count: int) -> Iterator[str]:
    random = Random(1)
    patterns = [minimal_sudoku(random) for _ in range(PATTERNS)]
    return (shuffled(patterns[number % PATTERNS], random) for number in range(count))


def path_of(checkout: Path) -> dict[str, str]:
    """Return the environment in which Python takes setterkit from another checkout."""
    if not (checkout / "converters" / "setterkit").is_dir():
        raise SystemExit(f"{checkout} is not a checkout of setterkit")
    return {"PYTHONPATH": str(checkout.resolve() / "converters")}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout of an earlier setterkit")
    options = parser.parse_args()
    puzzles, tenth = list(sudokus(options.count)), max(options.count // 10, 2)
    with TemporaryDirectory() as folder:
        source, results = Path(folder, "sudokus.txt"), Path(folder, "results.jsonl")
        source.write_text("\n".join(puzzles[:tenth]), encoding="utf-8")
        cost([*SETTERKIT, "check", puzzles[0], puzzles[1]], 1)  # compiles the byte code
        loop = cost([sys.executable, "-c", _LOOP, str(source)], 1).seconds / tenth
        print(f"plain loop, {tenth:,} sudokus: {loop * 1000:.1f} ms each")
        command = [*SETTERKIT, "check", str(source), "-o", str(results), "--jobs", str(options.jobs)]
        for count in (tenth, options.count):
            source.write_text("\n".join(puzzles[:count]), encoding="utf-8")
            start = time.perf_counter()
            spent = cost(command, 1)
            print(
                f"check, {count:,} sudokus: {spent.seconds:.1f} s of CPU, {spent.seconds / count / loop:.2f} times the "
                f"loop's; {time.perf_counter() - start:.1f} s by the clock; largest process {spent.megabytes:.0f} MB"
            )
        lines = map(json.loads, results.read_text(encoding="utf-8").splitlines())
        is_right = [(line["input"], line["verdict"]) for line in lines] == [(one, "valid") for one in puzzles]
        if options.release:
            settings = path_of(options.release)
            cost([*SETTERKIT, "check", puzzles[0], puzzles[1]], 1, settings=settings)
            before = cost(command, 1, settings=settings)
            print(
                f"the release, {options.count:,} sudokus: {before.seconds:.1f} s of CPU, ratio "
                f"{spent.seconds / before.seconds:.2f}; largest process {before.megabytes:.0f} MB"
            )
    return 0 if is_right else 1


if __name__ == "__main__":
    raise SystemExit(main())
