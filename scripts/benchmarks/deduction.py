"""Measure how many published puzzles `steps` finishes, and how long `generate` takes beside a proof of its puzzle."""

import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from statistics import median

import setterkit
from scripts.benchmarks import puzzles
from setterkit import Puzzle
from setterkit.generating.kinds import KINDS
from setterkit.tasks.generating import LEVELS


def report_coverage(name: str, found: list[Puzzle], timeout: float) -> None:
    endings, seconds, links = Counter[str](), [], []
    for puzzle in found:
        start = time.process_time()
        result = setterkit.steps(puzzle, timeout=timeout)
        seconds.append(time.process_time() - start)
        endings["unread" if puzzle.unread else result.difficulty or result.outcome] += 1
        links += [step.reason.count(" Then ") for step in result.steps if step.technique == "suppose"]
    chains = f"; {len(links)} chains, median {median(links):g} links, longest {max(links)}" if links else ""
    print(f"{name}: {dict(endings)}; median {median(seconds):.2f} s, slowest {max(seconds):.1f} s{chains}", flush=True)


def measure_coverage(corpus: Path, timeout: float) -> None:
    for genre in ("yinyang", "sudoku"):
        links = [record["input"] for record in puzzles.records(corpus, "pzpr") if record["genre"] == genre]
        report_coverage(genre, [setterkit.read(link, on_warning=lambda _: None) for link in links], timeout)
    unique = [puzzle for record, puzzle in puzzles.reference(corpus) if record["solutions"] == 1]
    report_coverage("five-on-a-side", unique, timeout)


def measure_generating(kind: str, difficulty: str, seeds: int, timeout: float) -> None:
    making, proving = [], []
    for seed in range(seeds):
        start = time.process_time()
        puzzle = setterkit.generate(kind, None, difficulty, seed, timeout=timeout)
        making.append((made := time.process_time()) - start)
        setterkit.check(puzzle)
        proving.append(time.process_time() - made)
    ratio = median(making) / median(proving)
    print(
        f"{kind} {difficulty}: median {median(making):.2f} s, slowest {max(making):.2f} s; {ratio:.0f} proofs",
        flush=True,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, help="measure `steps` on this folder's pzpr.jsonl and reference.jsonl")
    parser.add_argument("--kinds", nargs="*", choices=KINDS, default=[*KINDS], help="the kinds to generate")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--timeout", type=float, default=120, metavar="SECONDS")
    options = parser.parse_args()
    if options.corpus:
        measure_coverage(options.corpus, options.timeout)
    for kind in options.kinds:
        for difficulty in LEVELS:
            measure_generating(kind, difficulty, options.seeds, options.timeout)


if __name__ == "__main__":
    main()
