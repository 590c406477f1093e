"""Erase givens, clues and marks, and take out rules."""

from collections.abc import Sequence

from msgspec import structs

from setterkit.drawing import AnyShape
from setterkit.drawing.geometry import cells_of_shape
from setterkit.errors import InputError, OnWarning, listed, quoted
from setterkit.generating.clue_groups import is_clue
from setterkit.generating.editing import GivenValue, drawn_at, edited, givens_of
from setterkit.grid import Cells, cell_names
from setterkit.marks.mark import Mark
from setterkit.puzzle import Puzzle, all_shapes, given_values, sentence_readings
from setterkit.reading.formula_marks import marks_of
from setterkit.reading.wording import rule_sentences
from setterkit.rules.base import Rule
from setterkit.rules.cells import CellClue
from setterkit.rules.formula import Formula
from setterkit.rules.lines.base import LineClue
from setterkit.tasks.editing.givens import without_givens
from setterkit.tasks.editing.notation import Entry, givens_in, require_on_grid, rule_in, rule_type
from setterkit.tasks.editing.rereading import has_text, other_shapes, reading_of, reread, shapes_of, without_sentences

MARKS = {"line": ("line", "thermometer", "arrow"), "cage": ("cage",), "dot": ("dot",)}
"""What a setter may call a mark, whatever its rule, and the kinds of mark that this takes."""


def without_entry(puzzle: Puzzle, entry: Entry, warn: OnWarning) -> Puzzle:
    if entry.value is not None or entry.kind in ("", *puzzle.grid.layer_names):
        return without_givens(puzzle, _named_givens(puzzle, entry))
    rules, shapes = _named_marks(puzzle, entry) if entry.kind in MARKS else (_named_rules(puzzle, entry), [])
    if not (rules or shapes):
        raise InputError(f"the puzzle has no {entry.kind}{f' at {cell_names(entry.cells)}' if entry.cells else ''}")
    grid = puzzle.grid
    rest = [part for rule in rules if entry.kind not in MARKS for part in _other_cells(rule, entry.cells)]
    gone = other_shapes([*shapes, *shapes_of(rules, grid)], shapes_of(rest, grid))
    # One mark may stand for several rules, as a dot between consecutive digits of opposite shades does.
    others = [rule for rule in puzzle.rules if rule not in rules]
    twins = [rule for rule in others if is_clue(rule, grid) and not other_shapes(rule.shapes(grid), gone)]
    rules += twins
    result = edited(puzzle, removed=rules, added=rest)
    result = structs.replace(
        result, drawing=other_shapes(result.drawing, gone), rules=tuple(_not_drawing(one, gone) for one in result.rules)
    )
    if not has_text(puzzle):
        return result
    # A standard sentence goes with its last clue. The setter's own words are never taken out.
    idle = set(rule_sentences(rules, grid, with_places=False)) - set(
        rule_sentences(result.rules, grid, with_places=False)
    )
    idle &= {one.sentence for one in sentence_readings(reading_of(puzzle))}
    shorter = without_sentences(result, idle)
    if not has_text(shorter):
        return shorter
    result = reread(puzzle, shorter)
    for rule in rules:
        if rule in result.rules or (not is_clue(rule, grid) and rule in reading_of(result).rules):
            raise InputError("the rules text states it; change it there")
    for sentence in sorted(idle):
        warn(f"the rules text lost {quoted(sentence, 200)}")
    return result


def _not_drawing(rule: Rule, gone: Sequence[AnyShape]) -> Rule:
    """A formula that was read from the text holds the marks that it selects."""
    is_holder = isinstance(rule, Formula) and rule.look
    return structs.replace(rule, look=other_shapes(rule.look or (), gone)) if is_holder else rule


def _named_givens(puzzle: Puzzle, entry: Entry) -> list[GivenValue]:
    require_on_grid(entry.cells, puzzle.grid)
    givens = [one for one in givens_of(given_values(puzzle)) if entry.kind in ("", one.layer)]
    if entry.value is not None:
        givens = [one for one in givens_in(entry, puzzle.grid) if one in givens]
    found = [one for one in givens if one.cell in entry.cells or not entry.cells]
    if not found:
        raise InputError("the puzzle has no such given")
    return found


def _named_rules(puzzle: Puzzle, entry: Entry) -> list[Rule]:
    """With cells, those that are at just these cells, or else those that cover them. With none, all of the type."""
    kind, grid = rule_type(entry.kind, tuple(MARKS)), puzzle.grid
    if entry.kind == "formula":
        raise InputError("a formula goes with its sentence; change the rules text")
    rules = [rule for rule in puzzle.rules if type(rule) is kind and set(entry.cells) <= set(drawn_at(rule, grid))]
    if entry.fields:
        wanted = rule_in(entry, kind)
        rules = [rule for rule in rules if all(getattr(rule, name) == getattr(wanted, name) for name in entry.fields)]
    return [rule for rule in rules if set(drawn_at(rule, grid)) == set(entry.cells)] or rules


def _other_cells(rule: Rule, cells: Cells) -> list[Rule]:
    """One rule may list many marks, such as grey circles, of which only those named go."""
    if not isinstance(rule, CellClue) or not cells or not (left := tuple(set(rule.cells) - set(cells))):
        return []
    look = rule.look and tuple(shape for shape in rule.look if set(cells_of_shape(shape)).isdisjoint(cells))
    return [structs.replace(rule, cells=left, look=look)]


def _has_fields(mark: Mark, entry: Entry) -> bool:
    colour, total = entry.fields.get("colour"), entry.fields.get("total")
    return (colour is None or colour.lower() in mark.colours[:1]) and total in (None, mark.label)


def _named_marks(puzzle: Puzzle, entry: Entry) -> tuple[list[Rule], Sequence[AnyShape]]:
    """Return the marks' shapes, and the rules that are drawn with them."""
    if other := entry.fields.keys() - {"colour", "total"}:
        raise InputError(f"a {entry.kind} is named by its cells, colour or total, not by {listed(sorted(other))}")
    grid, drawn, cells = puzzle.grid, all_shapes(puzzle), set(entry.cells)
    marks = [one for one in marks_of(puzzle) if one.kind in MARKS[entry.kind] and cells <= {*one.cells, *one.bulb}]
    if entry.fields and not (marks := [one for one in marks if _has_fields(one, entry)]):
        return [], []
    marks = [one for one in marks if {*one.cells, *one.bulb} == cells] or marks
    shapes = [drawn[place] for mark in marks for place in mark.shapes]
    keys = {shape.key() for shape in shapes}

    def is_named(rule: Rule) -> bool:
        if isinstance(rule, LineClue):  # lines may share a bulb, and stay when one of them goes
            return entry.kind == "line" and cells <= set(rule.reach(grid)) and (is_drawn(rule) or not marks)
        return is_clue(rule, grid) and is_drawn(rule)

    def is_drawn(rule: Rule) -> bool:
        return any(shape.key() in keys for shape in rule.shapes(grid))

    return list(filter(is_named, puzzle.rules)), shapes
