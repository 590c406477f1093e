"""The sets of puzzles that are timed. All are read at run time, from the corpus or from the copy of ISS."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import setterkit
from scripts.benchmarks.iss import Iss
from setterkit import Puzzle, PuzzleError
from setterkit.grid import Cell
from setterkit.reading.unexplained import unexplained_marks

Record = dict[str, Any]

HARD_COLLECTIONS = (
    "HARD_THERMOS",
    "EXTREME_KILLERS",
    "HARD_RENBAN",
    "TAREK_ALL",
    "MATHEMAGIC_KILLERS",
    "HS_KILLERS",
    "HARD_PENCILMARKS",
    "LITTLE_KILLER_SNIPES",
)
SLOW_CASES = (
    "Anti-Knight, slow",
    "Arrow, slow",
    "Little killer, slow",
    "Sandwich, partial, slow",
    "Anti-consectutive, hard",
    "White Room",
    "Skyscaper 2-3",
    "Zero solution: Renban",
    "Zero solution: Little Killer",
)
"""ISS's list of slow cases, spelled as it spells them."""


class Case(NamedTuple):
    name: str
    source: str
    """What setterkit reads."""
    puzzle: Puzzle
    iss_text: str


def records(corpus: Path, name: str) -> Iterator[Record]:
    with (corpus / f"{name}.jsonl").open(encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def ordinary(corpus: Path, name: str, every: int = 1) -> Iterator[Case]:
    """Yield the puzzles of a corpus file that are read in full, and that ISS's format holds without loss."""
    for record in list(records(corpus, name))[::every]:
        try:
            puzzle = setterkit.read(record["input"], on_warning=id)
            if not (puzzle.unread or unexplained_marks(puzzle)):
                yield Case(record["id"], record["input"], puzzle, setterkit.write(puzzle, "iss", on_warning=id))
        except PuzzleError:
            continue


def hard(iss: Iss, each: int = 3) -> Iterator[Case]:
    """Yield the first few of each of ISS's hard collections, and its slow cases. ISS gets its own text of them."""
    requests: dict[str, Record] = {
        f"{name} {index + 1}": {"collection": name, "index": index}
        for name in HARD_COLLECTIONS
        for index in range(each)
    }
    for name, request in (requests | {name: {"name": name} for name in SLOW_CASES}).items():
        found = iss.ask(do="puzzle", **request)
        size = found["size"]
        rules = [{"type": "sudoku"}, *(rule_of(one) for one in found["constraints"] if one["type"] != "Shape")]
        source = json.dumps({"version": 1, "grid": {"rows": size, "cols": size, "digits": [1, size]}, "rules": rules})
        yield Case(name, source, setterkit.read(source), found["text"])


def rule_of(constraint: Record) -> Record:
    cells, value = constraint["cells"], constraint["value"]
    match kind := constraint["type"]:
        case "Given":
            return {"type": "candidates", "cells": cells, "digits": value}
        case "Cage" | "AllDifferent":
            return {"type": "killer", "cells": cells, "total": value or None}
        case "LittleKiller" | "Sum":
            return {"type": "killer", "cells": cells, "total": value, "repeats": True}
        case "Thermo" | "Renban":
            return {"type": "thermometer" if kind == "Thermo" else "renban", "cells": cells}
        case "Arrow":
            return {"type": "arrow", "bulb": cells[:1], "cells": cells[1:]}
        case "Diagonal":
            return {"type": "diagonal", "direction": "up" if value > 0 else "down"}
        case "AntiKnight" | "AntiKing":
            return {"type": kind.lower().replace("anti", "anti-")}
        case "AntiConsecutive":
            return {"type": "non-consecutive"}
        case "Whisper":
            return {"type": "whisper", "cells": cells, "gap": value}
        case "CountingCircles":
            return {"type": "counting-circles", "cells": cells}
        case "WhiteDot":
            return {"type": "white-dot", "cells": cells}
        case "X":
            return {"type": "killer", "cells": cells, "total": 10}
        case "Sandwich" | "Skyscraper" | "XSum":
            first, second = map(Cell.parse, cells[:2])
            at = first.moved(first.row - second.row, first.col - second.col)
            return {"type": kind.lower().replace("xsum", "x-sum"), "at": str(at), "value": value}
    raise ValueError(f"the benchmark has no rule for ISS's {kind}")


def reference(corpus: Path) -> Iterator[tuple[Record, Puzzle]]:
    """Yield the 9x9 reference records, all of them Yin-Yang sudokus, with their puzzles."""
    for record in records(corpus, "reference"):
        if record["rows"] == record["cols"] == 9:
            rules = [
                {"type": "yin-yang"},
                *({"type": "white-dot", "cells": pair, "shade": "shaded"} for pair in record["white"]),
                *({"type": "black-dot", "cells": pair, "shade": "unshaded"} for pair in record["black"]),
                {"type": "sudoku"},
                {"type": "all-dots-given", "dot": "white", "within": "shaded"},
                {"type": "distinct-shaded-sums"},
                {"type": "same-shade", "digit": 5},
            ]
            grid = {"rows": 9, "cols": 9, "digits": [1, 9], "shading": True}
            givens = {layer: record[layer] for layer in ("digits", "shading")}
            yield record, setterkit.read(json.dumps({"version": 1, "grid": grid, "givens": givens, "rules": rules}))
