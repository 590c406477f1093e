"""How two puzzles differ in meaning, whatever their formats, looks and order of rules."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis.counting import twins
from setterkit.analysis.solving import swappable_layers
from setterkit.errors import quoted
from setterkit.formats.document.layout import plain
from setterkit.grid import Answer, Cell, cell_names
from setterkit.grid.answer import differences, spoken
from setterkit.language.marks import DrawnMark
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.reading.drawn_marks import marks_of
from setterkit.rules import bare, meaning
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer
from setterkit.rules.formula import Formula
from setterkit.rules.houses import ExtraRegion, boxes_in_use
from setterkit.rules.neighbours import AllDotsGiven, NonConsecutive
from setterkit.rules.pairs import BlackDot, WhiteDot


class Difference(NamedTuple):
    """`what` is grid, givens, a rule type, unread, marks, solution or code."""

    what: str
    cells: list[str]
    message: str


def _difference(what: str, message: str, *cells: Cell) -> Difference:
    return Difference(what, list(map(str, cells)), message)


def compare(first: Puzzle, second: Puzzle) -> list[Difference]:
    sizes = [f"{puzzle.grid.rows}x{puzzle.grid.cols}" for puzzle in (first, second)]
    if sizes[0] != sizes[1]:
        return [_difference("grid", f"A is {sizes[0]} and B is {sizes[1]}")]
    found = [*_grids(first, second), *_givens(first, second)]
    for name, own, other in (("A", first, second), ("B", second, first)):
        found += _only_in(name, own, other)
    return [*found, *_solutions(first, second), *_codes(first, second)]


def _grids(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    one, other = first.grid, second.grid
    if one.digits != other.digits:
        ranges = ["{}-{}".format(*grid.digits) if grid.digits else "none" for grid in (one, other)]
        yield _difference("grid", f"the digits are {ranges[0]} in A and {ranges[1]} in B")
    for layer in sorted({*one.shade_layers, *one.edge_layers} ^ {*other.shade_layers, *other.edge_layers}):
        yield _difference("grid", f"only {'A' if layer in one.layer_names else 'B'} has the layer {layer}")
    if holes := sorted(set(one.holes) ^ set(other.holes)):
        yield _difference("grid", f"{cell_names(holes)}: a hole in one grid only", *holes)
    boxes = [boxes_in_use(puzzle.rules, puzzle.grid) for puzzle in (first, second)]
    if all(boxes) and (cells := sorted({cell for box in boxes[0] ^ boxes[1] for cell in box})):
        yield _difference("grid", f"the boxes differ at {cell_names(cells)}", *cells)


def _givens(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    givens = given_values(first), given_values(second)
    for layer in givens[0] | givens[1]:
        one, other = (values.get(layer, {}) for values in givens)
        for cell in sorted({cell for cell, _ in one.items() ^ other.items()}):
            shown = [spoken(first.grid, layer, values[cell]) if cell in values else "blank" for values in (one, other)]
            yield _difference("givens", f"{cell} is {shown[0]} in A and {shown[1]} in B", cell)


def _plainest(rule: Rule, puzzle: Puzzle) -> Rule:
    """Return one of the rules that say the same here, since formats differ in which they have."""
    rule = bare(rule)
    if isinstance(rule, Killer) and rule == Killer(cells=rule.cells):
        return ExtraRegion(cells=rule.cells)
    if rule == AllDotsGiven(dot="white") and not any(isinstance(one, WhiteDot | BlackDot) for one in puzzle.rules):
        return NonConsecutive()
    return structs.replace(rule, text="") if isinstance(rule, Formula) else rule


def _only_in(name: str, own: Puzzle, other: Puzzle) -> Iterator[Difference]:
    known = meaning((_plainest(rule, other) for rule in other.rules), other.grid)
    types = {rule.type for rule in other.rules}
    for rule in own.rules:
        # Beside unread text, one link may hold as a key what the other only draws. The marks are compared then.
        is_left_to_marks = other.unread and rule.type not in types and rule.shapes(own.grid)
        if not is_left_to_marks and not meaning([_plainest(rule, own)], own.grid) <= known:
            fields = {key: value for key, value in plain(bare(rule)).items() if key != "type"}
            details = "; ".join(f"{key} {_flat(value)}" for key, value in fields.items())
            yield _difference(rule.type, f"only in {name}" + f": {details}" * bool(details), *rule.reach(own.grid))
    texts = {" ".join(text.casefold().split()) for text in other.unread}
    for text in own.unread:
        if " ".join(text.casefold().split()) not in texts:
            yield _difference("unread", f"only in {name}, and not understood: {quoted(text, 200)}")
    if own.unread or other.unread or any(isinstance(rule, Formula) for rule in own.rules):
        drawn = _marks(other)
        for key, cells in _marks(own).items():
            if key not in drawn:
                what = " ".join(
                    filter(None, [*key[1], key[0].replace("_", " ").removesuffix("s"), key[2] and quoted(key[2])])
                )
                yield _difference("marks", f"only in {name}: {what} at {cell_names(cells)}", *cells)


def _flat(value: object) -> str:
    items = list(value.values()) if isinstance(value, dict) else value
    return " ".join(map(_flat, items)) if isinstance(items, list) else str(value)


def _marks(puzzle: Puzzle) -> dict[tuple[str, tuple[str, ...], str, object], tuple[Cell, ...]]:
    def place(mark: DrawnMark) -> object:
        if mark.selector in ("thermos", "arrows"):
            return mark.cells, mark.direction
        return frozenset(mark.cells), frozenset(map(frozenset, mark.steps)), mark.direction

    return {
        (mark.selector, mark.colours[:1], " ".join(mark.text.split()), place(mark)): mark.cells
        for mark in marks_of(puzzle)
    }


def _solutions(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    one, other = stored_solution(first), stored_solution(second)

    def distance(twin: Answer) -> int:
        return sum(map(len, differences(twin, other).values()))

    one = min(twins(one, swappable_layers(first)), key=distance)
    for layer, cells in differences(one, other).items():
        values = " and ".join(
            f"{spoken(first.grid, layer, answer[layer][cells[0]])} in {name}"
            for name, answer in (("A", one), ("B", other))
        )
        yield _difference(
            "solution", f"the stored solutions differ at {cell_names(cells)}: {cells[0]} is {values}", *cells
        )


def _codes(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    for field in ("instruction", "code"):
        one, other = (getattr(puzzle.solution_code, field, None) for puzzle in (first, second))
        if one and other and one.split() != other.split():
            yield _difference("code", f"the {field} is {quoted(one)} in A and {quoted(other)} in B")
