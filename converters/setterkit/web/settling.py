"""Edit a rules file one sentence at a time."""

import json
import tomllib
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import convert

from setterkit.errors import InputError
from setterkit.formats.rules_file import Entry, RulesFile
from setterkit.puzzle import Puzzle, ReadPuzzle
from setterkit.web.jobs import Settle

EXAMPLES = {
    "The digits on each grey line sum to 10.": 'all(sum(digits(line)) == 10 for line in lines("grey"))',
    "A digit in a circle is larger than its neighbours.": (
        "all(mark.cell.digit > other.digit for mark in circles() for other in mark.cell.neighbours)"
    ),
    "All cages have the same total.": "all_equal(sum(digits(cage)) for cage in cages())",
    "Neighbours never sum to 5.": "all(a.digit + b.digit != 5 for a, b in neighbours)",
    "The top left cell is even.": "r1c1.digit % 2 == 0",
}


class Card(NamedTuple):
    """A sentence that can be settled, with its entry if it has been."""

    sentence: str
    note: str = ""
    entry: Entry | None = None


def entries(file: str) -> list[Entry]:
    """Return what a rules file settles. `setterkit.read` must have accepted it."""
    found = convert(tomllib.loads(file.lstrip("\ufeff")), RulesFile).sentence if file.strip() else ()
    return [entry for entry in found if entry.settles]


def cards(puzzle: Puzzle, file: str) -> list[Card]:
    notes = {one.sentence: one.note for one in (puzzle.reading if isinstance(puzzle, ReadPuzzle) else ())}
    unread = [Card(text, notes.get(text, "")) for text in dict.fromkeys(puzzle.unread)]
    return unread + [Card(entry.text, entry=entry) for entry in entries(file)]


def edited(job: Settle) -> str:
    """Return the job's rules file with its sentence settled anew, or no longer."""
    kept = {entry.text: entry for entry in entries(job.rules_file)}
    replaces = kept[job.sentence].replaces if job.sentence in kept else ()
    if job.how == "undo":
        kept.pop(job.sentence, None)
    elif job.how == "talk":
        kept[job.sentence] = Entry(job.sentence, talk=True, replaces=replaces)
    elif not job.text.strip():
        raise InputError("write the rule in the box first")
    elif job.how == "formula":
        kept[job.sentence] = Entry(job.sentence, formula=job.text.strip(), replaces=replaces)
    else:
        kept[job.sentence] = Entry(job.sentence, read_as=job.text.strip(), replaces=replaces)
    return _file(kept.values()) if kept else ""


def _file(settled: Iterable[Entry]) -> str:
    lines = ["version = 1"]
    for entry in settled:
        lines += ["", "[[sentence]]", f"text = {_string(entry.text)}"]
        lines += [f"formula = {_block(entry.formula.strip())}"] * bool(entry.formula.strip())
        lines += [f"read_as = {_string(entry.read_as)}"] * bool(entry.read_as.strip())
        lines += ["talk = true"] * entry.talk
        lines += [f"replaces = {json.dumps(entry.replaces)}"] * bool(entry.replaces)
    return "\n".join(lines) + "\n"


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _block(text: str) -> str:
    is_plain = "'''" not in text and text.replace("\n", "").isprintable()
    return f"'''\n{text}\n'''" if is_plain else _string(text)
