"""How two puzzles differ in meaning, whatever their formats, looks and order of rules."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis import appearance
from setterkit.analysis.swaps import nearest_twin
from setterkit.analysis.symmetry import possible_swaps
from setterkit.errors import quoted
from setterkit.formats.common.fog import fog
from setterkit.formats.common.plain import plain
from setterkit.grid import DIGITS, Cell, cell_names
from setterkit.layers import differences, layer_named
from setterkit.puzzle import Puzzle, given_values, stored_solution
from setterkit.reading.app_settings import success_message
from setterkit.reading.titles import unstated_title_rules
from setterkit.reading.unexplained import loose_shapes
from setterkit.rules import bare, meaning
from setterkit.rules.base import Rule
from setterkit.rules.cages import Killer
from setterkit.rules.formula import Formula
from setterkit.rules.houses import ExtraRegion, boxes_in_use
from setterkit.rules.neighbours import AllDotsGiven, NonConsecutive
from setterkit.rules.pairs import BlackDot, WhiteDot


class Difference(NamedTuple):
    """`what` is grid, givens, a rule type, unread, marks, fog, flags, title, solution, code or message."""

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
        found += _marks_only_in(name, own, other)
        found += _walls_only_in(name, own, other)
    found += [*_fog(first, second), *_settings(first, second)]
    return [*found, *_solutions(first, second), *_codes(first, second)]


def _grids(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    one, other = first.grid, second.grid
    if one.digits != other.digits:
        ranges = ["{}-{}".format(*grid.digits) if grid.digits else "none" for grid in (one, other)]
        yield _difference("grid", f"the digits are {ranges[0]} in A and {ranges[1]} in B")
    for layer in sorted(({*one.layer_names} ^ {*other.layer_names}) - {DIGITS}):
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
            shown = [_spoken(first, layer, one.get(cell)), _spoken(second, layer, other.get(cell))]
            yield _difference("givens", f"{cell} is {shown[0]} in A and {shown[1]} in B", cell)


def _spoken(puzzle: Puzzle, layer: str, value: int | None) -> str:
    return "blank" if value is None else layer_named(puzzle.grid, layer).spoken(value)


def _plainest(rule: Rule, puzzle: Puzzle) -> Rule:
    """Return one of the rules that say the same here, since formats differ in which they have."""
    rule = bare(rule)
    if isinstance(rule, Killer) and rule == Killer(cells=rule.cells):
        return ExtraRegion(cells=rule.cells)
    if rule == AllDotsGiven(dot="white") and not any(isinstance(one, WhiteDot | BlackDot) for one in puzzle.rules):
        return NonConsecutive()
    return structs.replace(rule, text="") if isinstance(rule, Formula) else rule


def _is_left_to_marks(rule: Rule, own: Puzzle, other: Puzzle) -> bool:
    """Beside unread text, one link may hold as a key what the other only draws. The marks are compared then."""
    return bool(other.unread and all(one.type != rule.type for one in other.rules) and rule.shapes(own.grid))


def _only_in(name: str, own: Puzzle, other: Puzzle) -> Iterator[Difference]:
    known = meaning((_plainest(rule, other) for rule in other.rules), other.grid)
    for rule in own.rules:
        if not meaning([_plainest(rule, own)], own.grid) <= known and not _is_left_to_marks(rule, own, other):
            fields = {key: value for key, value in plain(bare(rule)).items() if key != "type"}
            details = "; ".join(f"{key} {_flat(value)}" for key, value in fields.items())
            yield _difference(rule.type, f"only in {name}" + (f": {details}" if details else ""), *rule.reach(own.grid))
    texts = {" ".join(text.casefold().split()) for text in other.unread}
    for text in own.unread:
        if " ".join(text.casefold().split()) not in texts:
            yield _difference("unread", f"only in {name}, and not understood: {quoted(text, 200)}")
    titled = {one.rule or one.words.casefold() for one in unstated_title_rules(other)} | known
    lacking = [one.words for one in unstated_title_rules(own) if (one.rule or one.words.casefold()) not in titled]
    for words in dict.fromkeys(lacking):
        yield _difference("title", f"only in {name}: the title names {quoted(words)}, which no rule states")


def _marks_only_in(name: str, own: Puzzle, other: Puzzle) -> Iterator[Difference]:
    """A clue that was understood is compared as a rule, so its look counts only where words or formulas may use it."""
    drawn = [shape for rule in own.rules if _is_left_to_marks(rule, own, other) for shape in rule.shapes(own.grid)]
    loose = set(map(repr, [*loose_shapes(own), *drawn]))
    all_count = bool(own.unread or other.unread) or any(isinstance(rule, Formula) for rule in own.rules)
    own_marks = list(appearance.enforced_cages(own))
    if loose or all_count:
        marks = list(appearance.selectable_marks(own))
        own_marks += [mark for mark in marks if all_count or not loose.isdisjoint(map(repr, mark.shapes))]
        loose -= {repr(shape) for mark in marks for shape in mark.shapes}
        own_marks += [one for one in appearance.single_shapes(own) if repr(one.shapes[0]) in loose]
    if not own_marks:
        return
    theirs = [*appearance.selectable_marks(other), *appearance.single_shapes(other), *appearance.enforced_cages(other)]
    known = {key for one in theirs for key in one.keys}
    known.update(tuple(sorted(group)) for rule in other.rules for group in rule.distinct_groups(other.grid))
    for mark in {one.keys: one for one in own_marks if not known.issuperset(one.keys)}.values():
        yield _difference("marks", f"only in {name}: {mark}", *mark.cells)


def _walls_only_in(name: str, own: Puzzle, other: Puzzle) -> Iterator[Difference]:
    """Compare the thick lines that are no border of a box in use, and no clue's."""
    spare = appearance.thick_edges(own) - appearance.thick_edges(other)
    if boxes_in_use(own.rules, own.grid) or not own.grid.regions:
        spare -= appearance.thick_edges(structs.replace(own, drawing=()))
    if cells := sorted({cell for edge in spare for cell in edge}):
        yield _difference("marks", f"only in {name}: thick lines between {cell_names(cells)}", *cells)


def _fog(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    one, other = fog(first), fog(second)
    if one and other:
        if cells := sorted(one.covered ^ other.covered):
            yield _difference("fog", f"{cell_names(cells)}: under fog at the start in one puzzle only", *cells)
        elif one.triggers != other.triggers:
            yield _difference("fog", "a right digit clears other cells in A than in B")
    elif one or other:
        yield _difference("fog", f"only {'A' if one else 'B'} has fog")


def _settings(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    images = [appearance.background_image(puzzle) for puzzle in (first, second)]
    if images[0] != images[1]:
        only = f"only {'A' if images[0] else 'B'} has a background image"
        yield _difference("marks", "the background images differ" if all(images) else only)
    unchecked = [appearance.leaves_lines_unchecked(puzzle) for puzzle in (first, second)]
    if unchecked[0] != unchecked[1]:
        name = "A" if unchecked[0] else "B"
        yield _difference("flags", f"only in {name}: the app allows repeats in rows and columns")
    one, other = (appearance.unknown_constraints(puzzle) for puzzle in (first, second))
    for key in sorted(one.keys() & other.keys()):
        if one[key] != other[key]:
            yield _difference("unread", f"what the links hold as {quoted(key[1])} differs, and is not understood")
    messages = [success_message(puzzle) or "" for puzzle in (first, second)]
    if all(messages) and messages[0].split() != messages[1].split():
        yield _difference("message", "the success messages differ")


def _flat(value: object) -> str:
    items = list(value.values()) if isinstance(value, dict) else value
    return " ".join(map(_flat, items)) if isinstance(items, list) else str(value)


def _solutions(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    one, other = stored_solution(first), stored_solution(second)
    one = nearest_twin(first.grid, one, possible_swaps(first), other)
    for layer, cells in differences(first.grid, one, other).items():
        cell = cells[0]
        values = f"{_spoken(first, layer, one[layer][cell])} in A and {_spoken(second, layer, other[layer][cell])} in B"
        yield _difference("solution", f"the stored solutions differ at {cell_names(cells)}: {cell} is {values}", *cells)


def _codes(first: Puzzle, second: Puzzle) -> Iterator[Difference]:
    for field in ("instruction", "code"):
        one, other = (getattr(puzzle.solution_code, field, None) for puzzle in (first, second))
        if one and other and one.split() != other.split():
            yield _difference("code", f"the {field} is {quoted(one)} in A and {quoted(other)} in B")
