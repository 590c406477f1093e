"""Puzzles in which the solver builds something: ISS's chaos constructions, and links with rules files."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

import setterkit
from scripts.benchmarks import puzzles, warm
from scripts.benchmarks.iss import Iss, Outcome
from scripts.benchmarks.puzzles import Case, Record
from setterkit import Puzzle, PuzzleError
from setterkit.grid import DIGITS
from setterkit.grid.structures import KNOWN_ENDS
from setterkit.grouping import grouped
from setterkit.rules.chaos import Chaos
from setterkit.rules.formula import Formula

KINDS: dict[str, Iterable[str]] = {
    "paths and loops": KNOWN_ENDS,
    "empty cells or two digits": ["uneven-digits"],
    "regions": ["regions"],
    "colours": ["colours"],
    "letters": ["letters"],
    "shading or hidden cells": ["two-state"],
}
"""A puzzle with neither chaos construction nor groups counts under the first of these that it has a layer of."""


def chaos(iss: Iss) -> Iterator[Case]:
    """Yield ISS's chaos constructions. ISS gets its own text, and each of its clues on regions becomes a formula."""
    for found in iss.ask(do="chaos")["puzzles"]:
        size, constraints = found["size"], found["constraints"]
        clues = [one for one in constraints if one["type"] not in ("Shape", "NoBoxes", "ChaosConstruction")]
        rules = [
            {"type": "latin" if any(one["type"] == "NoBoxes" for one in constraints) else "sudoku"},
            {"type": "chaos"},
            *(puzzles.rule_of(one) for one in clues if not one.get("regionCells") and not one.get("arms")),
            *(
                {"type": "formula", "formula": _formula(one)}
                for one in clues
                if one.get("regionCells") or one.get("arms")
            ),
        ]
        source = json.dumps({"version": 1, "grid": {"rows": size, "cols": size, "digits": [1, size]}, "rules": rules})
        yield Case(found["name"], source, setterkit.read(source), found["text"])


def _formula(clue: Record) -> str:
    digit, value = f"{clue['cells'][0]}.digit", clue["value"]
    if arms := clue.get("arms"):
        seen = (f"len(takewhile(lambda c: c in {first}.region, [{', '.join(rest)}]))" for first, *rest in arms)
        return f"{digit} + {value} == 1 + sum([{', '.join(seen)}])"
    first, area = clue["regionCells"][0], f"[{', '.join(clue['regionCells'])}]"
    match kind := clue["type"]:
        case "ChaosCount":
            return f"{digit} + {value} == sum(c in {first}.region for c in {area})"
        case "SameValues" if int(value) == len(clue["regionCells"]):
            return f"all(c in {first}.region for c in {area})"
        case "CountDistinct":
            return (
                f"area = {area}\n{digit} == sum(all(b not in c.region for b in area[:k]) for k, c in enumerate(area))"
            )
    raise ValueError(f"the benchmark has no formula for ISS's {kind}")


def time_links(corpus: Path, folder: Path, timeout: float, *, verbose: bool) -> None:
    """Time each link that has a rules file in the folder, named by the start of its id."""
    links = {record["id"]: record["input"] for record in puzzles.records(corpus, "links")}
    timed = []
    for path in sorted(folder.glob("*.toml")):
        found = [link for name, link in links.items() if name.startswith(path.stem)]
        if len(found) != 1:
            print(f"  {path.name} is left out: {len(found)} links have such an id")
            continue
        rules = path.read_text(encoding="utf-8")
        try:
            kind = _kind_of(setterkit.read(found[0], rules_file=rules, on_warning=id))
            outcome = warm.best_of(partial(_prove, found[0], rules, timeout, ()))
        except PuzzleError as error:
            print(f"  {path.name} is left out: {str(error).splitlines()[0]}")
            continue
        if is_open := outcome.solutions == "multiple":
            outcome = warm.best_of(partial(_prove, found[0], rules, timeout, [DIGITS]))
        timed.append((kind, outcome))
        if verbose or outcome.solutions != "unique":
            note = ", of digits only" if is_open else ""
            print(f"  {path.stem:14}{kind:32}{outcome.seconds:6.2f} s  {outcome.solutions}{note}")
    for kind, outcomes in sorted(grouped(timed).items()):
        _print_times(kind, outcomes)
    _print_times("all", [outcome for _, outcome in timed])


def _prove(link: str, rules: str, timeout: float, unique: Sequence[str]) -> Outcome:
    start = time.process_time()
    report = setterkit.check(setterkit.read(link, rules_file=rules, on_warning=id), timeout, unique=unique)
    is_doubted = report.solutions == "unique" and report.verdict != "valid"
    return Outcome("unknown" if is_doubted else report.solutions, None, time.process_time() - start)


def _kind_of(puzzle: Puzzle) -> str:
    if any(isinstance(rule, Chaos) for rule in puzzle.rules):
        return "chaos"
    if any(isinstance(rule, Formula) and "group" in rule.source.attributes for rule in puzzle.rules):
        return "groups"
    kinds = set(puzzle.grid.layer_kinds.values())
    return next((title for title, wanted in KINDS.items() if not kinds.isdisjoint(wanted)), "no structure")


def _print_times(title: str, outcomes: Sequence[Outcome]) -> None:
    times = [one.seconds for one in outcomes if one.solutions == "unique"]
    line = f"{title}: {len(times)} of {len(outcomes)} proved"
    if times:
        line += (
            f"; geometric mean {geometric_mean(times):.2f} s, median {median(times):.2f} s, worst {max(times):.2f} s"
        )
    print(line)
