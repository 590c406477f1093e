"""The clues that a solution implies: the marks of "all ... are given", and the numbers of cages and outside clues."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import structs

from setterkit.drawing import AnyShape, Cage, Stamp
from setterkit.generating.editing import drawn_like, edited, read_back
from setterkit.generating.offers import filled_with, true_number
from setterkit.grid import Answer, Cells
from setterkit.puzzle import Puzzle
from setterkit.rules import RULE_TYPES, bare, without_shade
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cages import Killer
from setterkit.rules.filled import Filled
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven
from setterkit.rules.outside import OutsideClue
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

Negative = AllDotsGiven | AllSumsGiven | AllMarksGiven


def with_implied_clues(puzzle: Puzzle, solution: Answer, is_kept: Callable[[Rule], bool]) -> Puzzle:
    filled = filled_with(puzzle, solution)
    negatives = [rule for rule in puzzle.rules if isinstance(rule, Negative)]
    governed = {clue.type for rule in negatives for clue in _clues_of(rule, puzzle.grid.cells[:2])}
    free = [rule for rule in puzzle.rules if not is_kept(rule)]
    false = [rule for rule in free if rule.type in governed and rule.faults(filled)]
    renumbered = [(rule, new) for rule in free if (new := _renumbered(rule, filled))]
    result = edited(puzzle, [*false, *(old for old, _ in renumbered)], [new for _, new in renumbered])
    # White comes first, so that 1 and 2, which fit both dots, get a white one.
    for rule in sorted(negatives, key=lambda one: isinstance(one, AllDotsGiven) and one.dot == "black"):
        result = _with_marks_of(rule, result, solution, puzzle.rules)
    return result


def _clues_of(rule: Negative, cells: Cells) -> Iterator[Rule]:
    """Yield the clues that the rule could demand at these cells."""
    if isinstance(rule, AllSumsGiven):
        yield from (PairSum(cells=cells, total=total) for total in rule.totals)
    elif isinstance(rule, AllMarksGiven):
        if issubclass(kind := RULE_TYPES[rule.clue], Clue):
            yield kind(cells=cells)
    elif rule.dot == "white":
        yield WhiteDot(cells=cells, difference=1 if rule.value is None else rule.value)
    else:
        yield BlackDot(cells=cells, ratio=rule.value or 2)


def _with_marks_of(rule: Negative, puzzle: Puzzle, solution: Answer, models: Sequence[Rule]) -> Puzzle:
    """The rule's own check names each place where a mark is missing."""
    marks: list[Rule] = []
    result = puzzle
    while faults := rule.faults(filled := filled_with(result, solution)):
        places = dict.fromkeys(tuple(fault.cells) for fault in faults)
        true = [clue for cells in places for clue in _clues_of(rule, cells) if not clue.faults(filled)]
        if not true:
            break
        marks += (_like_the_others(clue, models, filled) for clue in true)
        result = edited(puzzle, added=marks)
    if not (marks and puzzle.rules_text.strip()):
        return result
    # With no such mark drawn yet, only the rules text knows whether it gives its cells a shade.
    shaded = {without_shade(one): one for one in map(bare, read_back(result).rules) if one != without_shade(one)}
    as_stated = (structs.replace(shaded.get(bare(mark), mark), look=mark.look) for mark in marks)
    return edited(puzzle, added=as_stated)


def _like_the_others(clue: Rule, models: Sequence[Rule], filled: Filled) -> Rule:
    """Give a new mark the shade and the look that the setter's own have, if that leaves it true."""
    for model in models:
        if isinstance(model, Clue) and isinstance(clue, Clue) and model.type == clue.type and not model.when:
            moved = structs.replace(bare(model), cells=clue.cells)
            if moved == structs.replace(clue, shade=model.shade, layer=model.layer) and not moved.faults(filled):
                return drawn_like(moved, model, filled.grid) if len(model.cells) == len(clue.cells) else moved
    return clue


def _renumbered(rule: Rule, filled: Filled) -> Rule | None:
    """Return a cage or an outside clue with its true number, unless it has that, or is switched off by its `when`."""
    if not isinstance(rule, Killer | OutsideClue) or rule.look == () or not filled.applies(rule):
        return None
    if isinstance(rule, Killer):
        if rule.total is None and any(isinstance(one, Cage) and (one.label or "").strip() for one in rule.look or ()):
            return None  # a label such as "<10" is a clue of its own
        filled.turn_to(rule)
        total = sum(filled.values(rule.cells))
        look = _relabelled(rule.look, rule.total, total)
        return None if total == rule.total else structs.replace(rule, total=total, look=look)
    if (number := true_number(rule, filled)) is None or number == rule.value:
        return None
    return structs.replace(rule, value=number, look=_relabelled(rule.look, rule.value, number))


def _relabelled(look: tuple[AnyShape, ...] | None, old: int | None, new: int) -> tuple[AnyShape, ...] | None:
    """Return the setter's shapes with the new number, or None for the standard ones if it has no place among them."""

    def relabel(shape: AnyShape) -> AnyShape:
        if isinstance(shape, Cage) and (shape.label or "").strip() == ("" if old is None else str(old)):
            return structs.replace(shape, label=str(new))
        if isinstance(shape, Stamp) and (shape.text or "").strip() == str(old):
            return structs.replace(shape, text=str(new))
        return shape

    changed = look and tuple(map(relabel, look))
    return None if changed == look else changed
