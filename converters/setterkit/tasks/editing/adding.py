"""Draw a clue or add a rule, so that the rules text explains it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, colour_names, standard
from setterkit.drawing.colours import COLOUR_NAMES
from setterkit.errors import InputError, OnWarning, listed, quoted
from setterkit.generating.editing import described, drawn_at, drawn_like, edited
from setterkit.grid import SHADING, Cells, Grid
from setterkit.puzzle import Puzzle, all_shapes, sentence_readings
from setterkit.reading.formula_marks import marks_of
from setterkit.reading.unexplained import unexplained_shapes
from setterkit.reading.wording import rule_sentences
from setterkit.rules import bare, meaning
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cages import Killer
from setterkit.rules.formula import Formula
from setterkit.rules.lines.base import LineClue
from setterkit.rules.pairs import EdgeClue
from setterkit.tasks.editing.givens import with_givens
from setterkit.tasks.editing.notation import Entry, givens_in, require_on_grid, rule_in, rule_type
from setterkit.tasks.editing.rereading import (
    has_text,
    other_shapes,
    overruled_types,
    reading_of,
    reread,
    with_sentences,
)

LINE_COLOURS = {
    "grey": "#CFCFCF",
    "red": "#F25C54",
    "orange": "#FFA533",
    "yellow": "#F7E33B",
    "green": "#67F067",
    "teal": "#2ED9C3",
    "blue": "#4D9BFF",
    "purple": "#B266F0",
    "pink": "#FF80BF",
    "brown": "#96602D",
}
_MARKS = ("line", "cage")
"""Drawn with no rule of their own, for the rules text or a formula to explain."""


def with_entry(puzzle: Puzzle, entry: Entry, warn: OnWarning) -> Puzzle:
    if not entry.kind or entry.value is not None:
        return with_givens(puzzle, givens_in(entry, puzzle.grid))
    if entry.kind == "line":
        return _with_plain_line(puzzle, entry, warn)
    if entry.kind == "formula":
        raise InputError("a formula comes from a sentence of the rules text, or from a rules file")
    rule = rule_in(entry, Killer if entry.kind == "cage" else rule_type(entry.kind, _MARKS))
    grid = rule.with_own_layers(puzzle.grid)
    if rule.needs_shading and not grid.shading and rule.layer == SHADING:
        grid = structs.replace(grid, shading=True)
    if problem := next(rule_problems(rule, grid), None):
        raise InputError(problem)
    _require_room(puzzle, rule)
    if entry.kind == "cage" and isinstance(rule, Killer) and (drawn := _as_the_other_cages(puzzle, rule)):
        return drawn
    if has_text(puzzle):
        return _with_stated_rule(puzzle, rule, entry, warn)
    model = _model(puzzle, rule)
    rule = _like(rule, model, entry, grid) if model else next(_looks(puzzle, rule))
    return edited(structs.replace(puzzle, grid=grid), added=[rule])


def _require_room(puzzle: Puzzle, rule: Rule) -> None:
    grid, place = puzzle.grid, drawn_at(rule, puzzle.grid)
    if isinstance(rule, LineClue):
        _require_steps(rule.cells)
    for other in puzzle.rules:
        is_alike = other.type == rule.type or (isinstance(other, EdgeClue) and isinstance(rule, EdgeClue))
        is_in_the_way = place and is_alike and set(drawn_at(other, grid)) == set(place)
        if is_in_the_way or meaning([rule], grid) <= meaning([other], grid):
            raise InputError(f"the puzzle has {described(other, grid).removesuffix(' at ')} already")


def _require_steps(cells: Cells) -> None:
    for one, other in pairwise(cells):
        if not one.touches(other):
            raise InputError(f"a line goes from cell to cell, and {one} does not touch {other}; list those between")


def _drawn(puzzle: Puzzle, shapes: list[AnyShape]) -> Puzzle:
    return structs.replace(edited(puzzle), drawing=(*puzzle.drawing, *other_shapes(shapes, all_shapes(puzzle))))


def _with_plain_line(puzzle: Puzzle, entry: Entry, warn: OnWarning) -> Puzzle:
    colour = entry.fields.get("colour", "grey").lower()
    if colour not in LINE_COLOURS or entry.fields.keys() - {"colour"} or len(set(entry.cells)) < 2:
        raise InputError(f"a line has two cells or more, and a colour= of {listed(LINE_COLOURS, 'or')}")
    require_on_grid(entry.cells, puzzle.grid)
    _require_steps(entry.cells)
    like = next((one for one in marks_of(puzzle) if one.kind == "line" and one.colours[:1] == (colour,)), None)
    line = standard.path(entry.cells, (like and like.colour) or LINE_COLOURS[colour], (like and like.size) or 8)
    result = reread(puzzle, _drawn(puzzle, [line]))
    # A rule that comes from JSON or a rules file does not reach the new line by itself.
    for rule in puzzle.rules if line in unexplained_shapes(result) else ():
        if isinstance(rule, LineClue) and rule.drawn_as[0] == "line" and rule.colour == line.color:
            return with_entry(puzzle, Entry(rule.type, entry.cells, {}, None), warn)
    if line in unexplained_shapes(result):
        warn(f"no rule explains the {colour} line yet; say in the rules text what it means")
    return result


def _as_the_other_cages(puzzle: Puzzle, rule: Killer) -> Puzzle | None:
    """Draw a cage with no rule of its own, if the text has a meaning for cages, or may have."""
    if any(isinstance(other, Killer) for other in puzzle.rules):
        return None
    cage = Cage(cells=rule.cells, label=None if rule.total is None else str(rule.total))
    result = reread(puzzle, _drawn(puzzle, [cage]))
    if any(isinstance(other, Killer) for other in result.rules):
        return None
    is_spoken_of = any(re.search(r"\bcage", sentence, re.IGNORECASE) for sentence in result.unread)
    return result if is_spoken_of or cage not in unexplained_shapes(result) else None


def _model(puzzle: Puzzle, rule: Rule) -> Rule | None:
    """Return a clue of the puzzle that the new one is to be like."""
    has_place = bool(drawn_at(rule, puzzle.grid))
    return next((one for one in puzzle.rules if has_place and one.type == rule.type and not one.when), None)


def _like(rule: Rule, model: Rule, entry: Entry, grid: Grid) -> Rule:
    """Take from the model what the entry leaves open and no mark shows: a shade, a line's gap, and the look."""
    shared = ["shade", "layer", "repeats"]
    if isinstance(rule, LineClue):
        shared += (name for name in rule.__struct_fields__ if name not in ("cells", "branches", "bulb", "look"))
    rule = structs.replace(
        rule, **{name: getattr(model, name) for name in shared if hasattr(model, name) and name not in entry.fields}
    )
    if isinstance(rule, LineClue) and isinstance(model, LineClue):
        return _coloured(rule, model.colour, grid) if rule.wording(grid) == bare(model).wording(grid) else rule
    if isinstance(rule, EdgeClue) and not rule.is_ordered and structs.replace(bare(model), cells=rule.cells) == rule:
        return drawn_like(rule, model, grid)
    return rule


def _coloured(line: LineClue, colour: str, grid: Grid) -> Rule:
    if colour == line.standard_colour:
        return line
    tinted = structs.replace(line, look=(standard.path(line.cells, colour, line.thickness),))
    return structs.replace(line, look=tuple(tinted.draw(grid)))


def _looks(puzzle: Puzzle, rule: Rule) -> Iterator[Rule]:
    """Yield the rule as it may be drawn. A line comes in each colour that no other line has, its usual one first."""
    if not isinstance(rule, LineClue) or rule.drawn_as[0] != "line":
        yield rule
        return
    used = {name for mark in marks_of(puzzle) if mark.kind == "line" for name in mark.colours[:1]}
    free = [one for one in (rule.standard_colour, *LINE_COLOURS.values()) if colour_names(one)[0] not in used]
    yield from (_coloured(rule, colour, puzzle.grid) for colour in free or [rule.standard_colour])


def _with_stated_rule(puzzle: Puzzle, rule: Rule, entry: Entry, warn: OnWarning) -> Puzzle:
    """Draw the clue, and take it as the text reads it. If the text does not speak of it, add the standard sentence."""
    grid, reading, model = puzzle.grid, reading_of(puzzle), _model(puzzle, rule)
    if rule.type in overruled_types(puzzle, reading):
        raise InputError(f"your own rule has replaced {rule.type} in this puzzle; add a plain cage or line instead")
    if model and not meaning([model], grid) <= meaning(reading.rules, reading.grid):
        return edited(puzzle, added=[_like(rule, model, entry, grid)])  # it comes from JSON or a rules file
    looks = [*([_like(rule, model, entry, grid)] if model else []), *_looks(puzzle, rule)]
    named = set(re.findall("[a-z]+", puzzle.rules_text.lower().replace("gray", "grey"))) & set(COLOUR_NAMES)
    unnamed = [one for one in looks if not isinstance(one, LineClue) or named.isdisjoint(colour_names(one.colour))]
    misread: list[Rule] = []
    for look in [one for one in looks if one is looks[0] or one not in unnamed]:
        result = reread(puzzle, _drawn(puzzle, list(look.shapes(grid))))
        if _is_read(rule, entry, puzzle, result):
            return result
        misread += (one for one in result.rules if one not in puzzle.rules and one.type != "formula")
    for look in (unnamed or looks)[:3]:
        sentences = rule_sentences([look], grid, with_places=False)
        result = reread(puzzle, with_sentences(_drawn(puzzle, list(look.shapes(grid))), sentences))
        if _is_read(rule, entry, puzzle, result) and set(result.unread) <= set(puzzle.unread):
            warn(f"the rules text gained {quoted(sentences[0], 200)}")
            return result
    if misread:
        said = misread[0].wording(grid)
        raise InputError(f"the rules text would make it another clue ({quoted(said, 200)}); change the text first")
    if unread := next((one.sentence for one in sentence_readings(reading) if one.sentence in puzzle.unread), None):
        raise InputError(f"it cannot be put into words beside {quoted(unread, 120)}, which was not understood")
    raise InputError("it cannot be put into words beside this rules text; state it there first")


def _is_read(rule: Rule, entry: Entry, before: Puzzle, after: Puzzle) -> bool:
    """Say whether the clue was read at its place, with the fields that the entry names, and no other clue changed."""
    grid = after.grid
    was, now = (
        meaning((one for one in puzzle.rules if not isinstance(one, Formula)), grid) for puzzle in (before, after)
    )
    gained = [one for one in now - was if one.type == rule.type]
    place = {cell for one in gained for cell in drawn_at(one, grid)}
    wanted = {cell for one in meaning([rule], grid) - was for cell in drawn_at(one, grid)}
    is_same = bool(gained) and place == wanted
    is_same &= all(
        any(getattr(one, name) == getattr(part, name) for one in gained)
        for part in meaning([rule], grid) - was
        for name in entry.fields
    )
    # A sudoku takes the place of a Latin square.
    return is_same and all(one.type == "latin" for one in was - now)
