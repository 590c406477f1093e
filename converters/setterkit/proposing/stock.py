"""Put rules together from the parts in `stock.txt`, as far as a sentence's words allow."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from setterkit.proposing.terms import concepts_of, rows_of_numbers, terms_of

_HOLE = re.compile(r"\{([A-Z_]+)(?: ([^{}]*))?\}")
_SECOND_CHOICE, _PART_COST = 0.12, 0.02
_RUNS = range(2, 7)
_MOST_WORDINGS, _MOST_NUMBERS = 1500, 8


class Wording(NamedTuple):
    formula: str
    english: str
    needs: frozenset[str] = frozenset()
    """The sentence's concepts that it stands for."""
    allows: frozenset[str] = frozenset()
    """Further concepts, which a sentence that says this may well have."""
    cost: float = 0
    is_mild: bool = False
    """Whether it counts though most grids obey it, as a ban on repeats does."""


class _Part(NamedTuple):
    wording: Wording
    conditions: tuple[str, ...]


class Stock:
    """The wordings for which one sentence has the words."""

    def __init__(self, sentence: str, in_text: frozenset[str]) -> None:
        self._concepts = concepts_of(term for term in terms_of(sentence) if not term.is_in_example)
        self._in_text = in_text
        numbers = sorted(int(one[1:]) for one in self._concepts if re.fullmatch(r"#[0-9]+", one))[:_MOST_NUMBERS]
        rows = rows_of_numbers(sentence)[:_MOST_NUMBERS]
        short_rows = [row for row in rows if len(row) < 6]
        self._found = {
            "N": [Wording(str(number), str(number), _concepts_for([number])) for number in numbers],
            "RUN": [Wording(str(size), str(size), _concepts_for([size])) for size in numbers if size in _RUNS],
            "LIST": [Wording(str(row), _spoken(row), _concepts_for(row)) for row in rows],
            "LISTS": [_all_rows(short_rows)] if len(short_rows) > 1 else [],
        }

    def wordings(self, section: str) -> list[Wording]:
        if section not in self._found:
            all_parts = (wording for part in _parts()[section] for wording in self._filled(part))
            self._found[section] = list(all_parts)
        return self._found[section]

    def _filled(self, part: _Part) -> Iterator[Wording]:
        if not all(map(self._is_met, part.conditions)):
            return
        own = part.wording._replace(needs=part.wording.needs & self._concepts)
        names = list(dict.fromkeys(re.findall(r"\{([A-Z_]+)", own.formula)))
        for fillings in islice(product(*map(self.wordings, names)), _MOST_WORDINGS):
            yield Wording(
                _with_holes_filled(own.formula, dict(zip(names, (one.formula for one in fillings)))),
                _with_holes_filled(own.english, dict(zip(names, (one.english for one in fillings)))),
                own.needs.union(*(one.needs for one in fillings)),
                own.allows.union(*(one.allows for one in fillings)),
                own.cost + sum(one.cost + _PART_COST for one in fillings),
                own.is_mild or any(one.is_mild for one in fillings),
            )

    def _is_met(self, condition: str) -> bool:
        if condition.startswith("!"):
            return condition.lstrip("!") not in (self._in_text if condition.startswith("!!") else self._concepts)
        return not self._concepts.isdisjoint(condition.split("/"))


def _concepts_for(numbers: Sequence[int]) -> frozenset[str]:
    return frozenset(f"#{number}" for number in numbers)


def _spoken(row: Sequence[int]) -> str:
    return f"({', '.join(map(str, row))})"


def _all_rows(rows: list[list[int]]) -> Wording:
    return Wording(str(rows), ", ".join(map(_spoken, rows)), _concepts_for([number for row in rows for number in row]))


def _with_holes_filled(text: str, fillings: dict[str, str]) -> str:
    while "{" in text:
        text = _HOLE.sub(lambda hole: fillings[hole[1]].replace("$", hole[2] or "$"), text)
    return text


@cache
def _parts() -> dict[str, list[_Part]]:
    text = re.sub(r"(?m)^#(?: .*)?\n", "", Path(__file__).with_suffix(".txt").read_text(encoding="utf-8"))
    _, *sections = re.split(r"(?m)^\[([A-Z_]+)\]\n", text)
    return {
        name: [_part(*found) for found in re.findall(r"(?m)^(.*?):: (.*)\n    (.*)", body)]
        for name, body in zip(sections[::2], sections[1::2])
    }


def _part(head: str, english: str, formula: str) -> _Part:
    allowed = re.search(r"\((.*)\)", head)
    words = re.sub(r"\(.*\)", "", head).split()
    conditions = tuple(word for word in words if word not in "*~")
    needs = frozenset(concept for one in conditions if not one.startswith("!") for concept in one.split("/"))
    allows = frozenset(allowed[1].split() if allowed else ())
    cost = _SECOND_CHOICE if "~" in words else 0
    return _Part(Wording(formula, english, needs, allows, cost, "*" in words), conditions)
