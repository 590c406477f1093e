"""From an ISS item to a formula, where no rule type says the same, or the item is one of several choices."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from setterkit.errors import InputError
from setterkit.formats.iss.items import Item
from setterkit.formats.iss.notation import BASE64, InexactError, need
from setterkit.grid import Cell, Cells, Grid

_LONGEST_SET = 20
"""Cells of which every two are compared."""
_SIMPLE_LINES = {"AllDifferent": "distinct", "Thermo": "thermo", "Renban": "renban", "Palindrome": "palindrome"}


def condition(item: Item, grid: Grid) -> str:
    first, rest = item.argument(0), item.arguments[1:]
    match item.name:
        case "Or":
            return " or ".join(f"({condition(child, grid)})" for child in item.children) or "False"
        case "And":
            return _all(condition(child, grid) for child in item.children)
        case "Given":
            return _all(_one_of(cell, digits) for cell, digits in item.candidates(grid))
        case "Pair" | "PairX" | "Binary" | "BinaryX":
            return _pairs(item, grid)
        case "Sum":
            return _weighted_sum(item, grid)
        case "Cage":
            cells, total = item.cells(rest, grid), item.number(first or "0")
            need(len(set(cells)) == len(cells))
            return f"distinct({_list(cells)})" + (f" and {_sum(cells)} == {total}" if total else "")
        case "Arrow":
            return f"{_sum(item.cells([first], grid))} == {_sum(item.cells(rest, grid))}"
        case "EqualSum":
            sums = [_sum(item.cells(names, grid)) for names in _split(item.arguments, "-")]
            return _all(f"{one} == {other}" for one, other in pairwise(sums))
        case "SumLine":
            cells = item.cells(rest, grid)
            need(0 not in grid.digit_range and len(set(cells)) == len(cells))
            return f"ten_line({_list(cells)}, {item.number(first)})"
        case "ContainAtLeast" | "ContainExact":
            cells, sign = item.cells(rest, grid), "==" if item.name == "ContainExact" else ">="
            counts = Counter(map(item.number, first.split("_")))
            return _all(f"{_count(cells, digit)} {sign} {count}" for digit, count in counts.items())
        case "LookAndSay":
            need(re.fullmatch(r"(?:[0-9]{2}){1,16}", first))
            cells = item.cells(rest, grid)
            return _all(f"{_count(cells, int(digit))} == {count}" for count, digit in zip(first[::2], first[1::2]))
        case "CountDistinct":
            return f"{_sum(item.cells([first], grid))} == count_distinct(digits({_list(item.cells(rest, grid))}))"
        case "SameValues":
            return _same_values(item.number(first), item.cells(rest, grid), grid)
        case "GlobalEntropy" | "GlobalMod":
            need(grid.digits == (1, 9))
            kind = "c.digit % 3" if item.name == "GlobalMod" else "band(c)"
            return f"all(any({kind} == kind for c in block) for block in blocks(2, 2) for kind in range(3))"
        case name if name in _SIMPLE_LINES:
            cells = item.cells(item.arguments, grid)
            need(len(set(cells)) == len(cells))
            return f"{_SIMPLE_LINES[name]}({_list(cells)})"
    raise InexactError


def _all(conditions: Iterable[str]) -> str:
    return " and ".join(f"({one})" for one in conditions) or "True"


def _list(cells: Cells) -> str:
    return f"[{', '.join(map(str, cells))}]"


def _sum(cells: Cells) -> str:
    return f"{cells[0]}.digit" if len(cells) == 1 else f"sum(digits({_list(cells)}))"


def _count(cells: Cells, digit: int) -> str:
    return f"sum(c.digit == {digit} for c in {_list(cells)})"


def _one_of(cell: Cell, digits: Iterable[int]) -> str:
    return f"{cell}.digit in {sorted(digits)}" if digits else "False"


def _split(arguments: list[str], separator: str) -> Iterator[list[str]]:
    group: list[str] = []
    for argument in arguments:
        if not re.fullmatch(separator, argument):
            group.append(argument)
        elif group:
            yield group
            group = []
    if group:
        yield group


def _weighted_sum(item: Item, grid: Grid) -> str:
    total, _, written = item.argument(0).partition("_=_")
    cells = item.cells(item.arguments[1:], grid)
    weights = list(map(item.number, written.split("_"))) if written else [1] * len(cells)
    if len(weights) != len(cells):
        raise InputError(f"the ISS item {item} has {len(weights)} weights for {len(cells)} cells")
    terms = ", ".join(f"{weight} * {cell}.digit" for weight, cell in zip(weights, cells))
    return f"sum([{terms}]) == {item.number(total)}"


def _same_values(count: int, cells: Cells, grid: Grid) -> str:
    need(count > 1 and len(cells) % count == 0)
    size = len(cells) // count
    if size == 1:
        return f"all_equal(digits({_list(cells)}))"
    sets = [cells[start : start + size] for start in range(0, len(cells), size)]
    return _all(f"{_count(one, d)} == {_count(other, d)}" for one, other in pairwise(sets) for d in grid.digit_range)


def _pairs(item: Item, grid: Grid) -> str:
    """The key has a bit for each two digits, six to a character. An empty argument or a name starts a new line."""
    key, digits = item.argument(0), grid.digit_range
    if item.name.startswith("Binary"):  # the older spelling
        key = key.translate(str.maketrans("-_", "_-"))
    if set(key) - set(BASE64):
        raise InputError(f"the ISS item {item} has a damaged table of pairs")
    bits = [BASE64.index(sign) >> place & 1 for sign in key[: len(digits) ** 2] for place in range(6)]
    allowed = {
        first: [second for second, bit in zip(digits, bits[row * len(digits) :]) if bit]
        for row, first in enumerate(digits)
    }
    lines = [item.cells(names, grid) for names in _split(item.arguments[1:], "|_.*")]
    need(lines and (not item.name.endswith("X") or max(map(len, lines)) <= _LONGEST_SET))
    pairs = [pair for line in lines for pair in (combinations(line, 2) if item.name.endswith("X") else pairwise(line))]
    need(all(first != second for first, second in pairs))
    choices = [f"(a.digit == {first} and b.digit in {seconds})" for first, seconds in allowed.items() if seconds]
    listed = ", ".join(map(_list, pairs))
    return f"all({' or '.join(choices) or 'False'} for a, b in [{listed}])" if pairs else "True"
