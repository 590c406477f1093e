"""Put rules together from the parts in `stock.txt`, as far as a sentence's words allow."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, product
from pathlib import Path
from typing import NamedTuple

from setterkit.proposing.terms import concepts_of, numbers_in, rows_of_numbers, terms_of

_HOLE = re.compile(r"\{([A-Z_]+[23]?)(?: ([^{}]*))?\}")
_LATER_CHOICE, _PART_COST = 0.12, 0.02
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
    numbers: tuple[int, ...] = ()
    """Those that it takes from the sentence, which has to say one twice for it to be taken twice."""


class _Part(NamedTuple):
    wording: Wording
    conditions: tuple[str, ...]
    is_symmetric: bool
    """Whether swapping what fills its two holes would say the same."""


class Stock:
    """The wordings for which one sentence has the words."""

    def __init__(self, sentence: str, in_text: frozenset[str]) -> None:
        self._concepts = concepts_of(term for term in terms_of(sentence) if not term.is_in_example)
        self._in_text = in_text
        self._times_said = Counter(numbers_in(sentence))
        numbers = sorted(self._times_said)[:_MOST_NUMBERS]
        rows = rows_of_numbers(sentence)[:_MOST_NUMBERS]
        short_rows = [row for row in rows if len(row) < 6]
        self._found = {
            "N": [_number(number) for number in numbers],
            "RUN": [_number(number) for number in numbers if number in _RUNS],
            "LIST": [_row(row, self._times_said) for row in rows],
            "LISTS": [_all_rows(short_rows)] if len(short_rows) > 1 else [],
        }

    def wordings(self, section: str) -> list[Wording]:
        if section not in self._found:
            all_parts = (wording for part in _parts()[section] for wording in self._filled(part))
            self._found[section] = list(all_parts)
        return self._found[section]

    def _filled(self, part: _Part) -> Iterator[Wording]:
        if not all(is_met(condition, self._concepts, self._in_text) for condition in part.conditions):
            return
        own = part.wording._replace(needs=part.wording.needs & self._concepts)
        names = list(dict.fromkeys(re.findall(r"\{([A-Z_]+[23]?)", own.formula)))
        choices = [self.wordings(name.rstrip("23")) for name in names]
        ways = _unlike_pairs(choices[0]) if part.is_symmetric else product(*choices)
        for fillings in islice(ways, _MOST_WORDINGS):
            if len({one.formula for one in fillings if not one.numbers}) < sum(not one.numbers for one in fillings):
                continue  # it would hold a thing against itself
            numbers = Counter(number for one in fillings for number in one.numbers)
            if any(count > self._times_said[number] for number, count in numbers.items()):
                continue
            yield Wording(
                _with_holes_filled(own.formula, dict(zip(names, (one.formula for one in fillings)))),
                _with_holes_filled(own.english, dict(zip(names, (one.english for one in fillings)))),
                own.needs.union(*(one.needs for one in fillings)),
                own.allows.union(*(one.allows for one in fillings)),
                own.cost + sum(one.cost + _PART_COST for one in fillings),
                own.is_mild or any(one.is_mild for one in fillings),
                tuple(numbers.elements()),
            )


def is_met(condition: str, concepts: frozenset[str], in_text: frozenset[str]) -> bool:
    if condition.startswith("!"):
        return condition.lstrip("!") not in (in_text if condition.startswith("!!") else concepts)
    return condition in in_text if condition.startswith("+") else not concepts.isdisjoint(condition.split("/"))


def needs_of(conditions: Iterable[str]) -> frozenset[str]:
    return frozenset(concept for one in conditions if not one.startswith(("!", "+")) for concept in one.split("/"))


def _unlike_pairs(wordings: Sequence[Wording]) -> Iterator[tuple[Wording, ...]]:
    return (two for two in combinations(wordings, 2) if two[0].needs - two[1].needs and two[1].needs - two[0].needs)


def _concepts_for(numbers: Sequence[int]) -> frozenset[str]:
    return frozenset(f"#{number}" for number in numbers)


def _number(number: int) -> Wording:
    return Wording(str(number), str(number), _concepts_for([number]), numbers=(number,))


def _row(row: list[int], said: Container[int]) -> Wording:
    return Wording(str(row), _spoken(row), _concepts_for(row), numbers=tuple({one for one in row if one in said}))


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
    conditions = tuple(word for word in words if word not in "*~=")
    allows = frozenset(allowed[1].split() if allowed else ())
    cost = _LATER_CHOICE * words.count("~")
    return _Part(Wording(formula, english, needs_of(conditions), allows, cost, "*" in words), conditions, "=" in words)
