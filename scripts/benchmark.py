"""Time setterkit, beside Interactive Sudoku Solver where a copy is given. Exits with 1 if any answer is disputed."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import setterkit
from scripts.benchmarks import commands, drafts, everyday, genres, puzzles, structures, warm
from scripts.benchmarks.iss import Iss
from setterkit.formats.pzpr.genre_names import PZPR_GENRES

PARTS_WITH_ISS = ("fpuzzles", "links", "hard", "chaos", "drafts", "command")
PARTS_WITH_RELEASE = ("classics", "five")
PARTS = ("reference", "convert", "genres", "structures", *PARTS_WITH_ISS, *PARTS_WITH_RELEASE)
COMMANDS_A_SET = 12


def time_reference(corpus: Path, timeout: float) -> bool:
    agrees = True
    for record, puzzle in puzzles.reference(corpus):
        outcome = warm.best_of(partial(warm.prove, setterkit.write(puzzle, "json"), timeout))
        agrees &= outcome.solutions == {0: "none", 1: "unique"}.get(record["solutions"], "multiple")
        print(f"reference {record['id']}: {outcome.solutions}, {outcome.seconds * 1000:.0f} ms")
    return agrees


def time_convert(corpus: Path) -> None:
    for name in ("fpuzzles", "links"):
        commands.compare_convert(f"convert, first of {name}", next(puzzles.records(corpus, name))["input"])
    commands.compare_convert("convert, a puzz.link link", "https://puzz.link/p?yinyang/3/3/000")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpus", type=Path, help="folder with fpuzzles.jsonl, links.jsonl, pzpr.jsonl, reference.jsonl"
    )
    parser.add_argument("--iss", type=Path, help="folder with a copy of ISS; needs node")
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout of an earlier setterkit")
    parser.add_argument("--puzzlekit", type=Path, metavar="PYTHON", help="a Python that has the package puzzlekit")
    parser.add_argument("--rules", type=Path, metavar="FOLDER", help="rules files for structures, each ID.toml")
    parser.add_argument("--only", nargs="+", choices=PARTS)
    parser.add_argument("--genres", nargs="+", choices=PZPR_GENRES, metavar="ID", help="time just these genres")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth record of links.jsonl")
    parser.add_argument("--timeout", type=float, default=20, metavar="SECONDS")
    parser.add_argument("--verbose", action="store_true", help="print a line for each puzzle")
    options = parser.parse_args()
    without_peer = [*(() if options.iss else PARTS_WITH_ISS), *(() if options.release else PARTS_WITH_RELEASE)]
    usual = ["genres"] if options.genres else [part for part in PARTS if part not in without_peer]
    parts = options.only or usual
    if not options.iss and set(parts) & set(PARTS_WITH_ISS):
        parser.error(f"{', '.join(PARTS_WITH_ISS)} need --iss")
    if not options.release and set(parts) & set(PARTS_WITH_RELEASE):
        parser.error(f"{', '.join(PARTS_WITH_RELEASE)} need --release")
    if options.only and "structures" in parts and not options.rules:
        parser.error("structures needs --rules")

    agrees = "reference" not in parts or time_reference(options.corpus, options.timeout)
    if "convert" in parts:
        time_convert(options.corpus)
    if "genres" in parts:
        genres.compare(options.corpus, options.puzzlekit, options.timeout, options.genres or PZPR_GENRES)
    if "structures" in parts and options.rules:
        structures.time_links(options.corpus, options.rules, options.timeout, verbose=options.verbose)
    if options.release:
        own, release = (everyday.Checkout(folder, options.timeout) for folder in (everyday.ROOT, options.release))
        with own, release:
            agrees &= "classics" not in parts or everyday.compare_classics(own, release)
            agrees &= "five" not in parts or everyday.compare_fives(options.corpus, own, release)
    if options.iss:
        with Iss(options.iss) as iss:
            sets = {
                "fpuzzles": puzzles.ordinary(options.corpus, "fpuzzles"),
                "links": puzzles.ordinary(options.corpus, "links", options.every),
                "hard": puzzles.hard(iss),
                "chaos": structures.chaos(iss),
            }
            for name in filter(parts.__contains__, sets):
                agrees &= warm.compare(name, sets[name], iss, options.timeout, verbose=options.verbose)
            if "drafts" in parts:
                published = list(puzzles.ordinary(options.corpus, "links", options.every))
                agrees &= drafts.compare(published, iss, options.timeout, verbose=options.verbose)
    if "command" in parts:
        for name, every in (("fpuzzles", 1), ("links", 20)):
            cases = list(puzzles.ordinary(options.corpus, name, every))
            spread = cases[:: max(1, len(cases) // COMMANDS_A_SET)][:COMMANDS_A_SET]
            commands.compare_check(f"check, {name}", spread, options.iss, options.timeout)
    return 0 if agrees else 1


if __name__ == "__main__":
    raise SystemExit(main())
