"""Rules that no sentence states, but that a solver may well assume, or the app enforces.

They are never added to the puzzle, since that would be a guess. A solution that breaks one only proves nothing.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis.verification import broken_rules
from setterkit.drawing import AnyShape, Cage, Stamp
from setterkit.drawing.visibility import cage_total, has_outline, is_drawn_cage
from setterkit.errors import quoted
from setterkit.grid import Answer, Grid, cell_names
from setterkit.puzzle import Puzzle
from setterkit.reading.unexplained import unexplained_shapes
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cages import Killer
from setterkit.rules.formula import Formula

_LONGEST_WRITING = 2000
_WHOLE_CELL = 0.95
_SHORTEST_SENTENCE = 4
"""Words. A shorter title is at most a rule's name, and is spared the time of being read as a sentence."""
_USUAL_CLUES = (
    "Normal thermometer rules apply.",
    "Normal arrow rules apply.",
    "Digits separated by a white dot are consecutive.",
    "Digits separated by a black dot are in a 1:2 ratio.",
    "Digits separated by an X sum to 10.",
    "Digits separated by a V sum to 5.",
    "Digits in grey circles are odd.",
    "Digits in grey squares are even.",
    "Inequality signs point to the smaller digit.",
    "Normal quadruple rules apply.",
    "Digits do not repeat along a marked diagonal.",
)
"""Clues whose drawing has one usual meaning. A line's colour has none."""


class Assumed(NamedTuple):
    source: str
    """Why a solver would assume the rule, in words that follow "breaks". They give no digit away."""
    rule: Rule


def doubt_about(puzzle: Puzzle, solutions: Sequence[Answer]) -> str | None:
    """Say why the one solution, or the two, that were found under the stated rules prove nothing."""
    bans = list(_bans_on_repeats(puzzle, len(solutions)))
    if not (puzzle.grid.digits and solutions and (puzzle.title or puzzle.drawing or bans)):
        return None
    # The reader takes time to import, and a bare grid never needs it.
    from setterkit.reading.titles import unstated_title_rules

    titled = unstated_title_rules(puzzle)
    if titled and len(solutions) > 1:
        return f"there are several solutions, but the title names {quoted(titled[0].words)}, which no rule states"
    assumed = [
        *(Assumed(f"{quoted(words)}, which only the title names", rule) for words, rule in titled if rule),
        *(Assumed("the rule that only the title states", rule) for rule in _title_as_sentence(puzzle)),
        *_drawn(puzzle),
        *bans,
    ]
    assumed = [one for one in assumed if not any(rule_problems(one.rule, puzzle.grid))]
    if not assumed:
        return None
    extended = structs.replace(puzzle, rules=(*(one.rule for one in assumed), *puzzle.rules))
    for solution in solutions:
        for found in broken_rules(extended, solution):
            if found.index is not None and found.index < len(assumed):
                which = "the only solution" if len(solutions) == 1 else "a solution"
                return f"{which} under the stated rules breaks {assumed[found.index].source}"
    return None


def _bans_on_repeats(puzzle: Puzzle, solution_count: int) -> Iterator[Assumed]:
    """Solvers take a cage with a sum for a killer cage. Under another rule, a repeat in the one solution is meant."""
    for rule in puzzle.rules:
        if isinstance(rule, Formula) and rule.open_cages and (solution_count > 1 or rule.source.mentions("sum")):
            for cells in rule.open_cages:
                ban = (
                    f"the usual ban on repeats in the cage at {cell_names(cells, 4)}, which no sentence states or lifts"
                )
                yield Assumed(ban, Killer(cells=cells))


def _title_as_sentence(puzzle: Puzzle) -> list[Rule]:
    if len(puzzle.title.split()) < _SHORTEST_SENTENCE:
        return []
    rules = _rules_read(puzzle.title[:_LONGEST_WRITING], puzzle.drawing, puzzle.grid)
    return [rule for rule in rules if rule.type not in count_by_type(puzzle.rules)]


def _drawn(puzzle: Puzzle) -> Iterator[Assumed]:
    from setterkit.reading.titles import unstated_title_rules

    shapes = unexplained_shapes(puzzle)
    for shape in shapes:
        if isinstance(shape, Cage) and not _only_repeats_a_total(shape, puzzle):
            yield _unexplained(_usual_cage(shape, puzzle.grid), puzzle.grid)
    for shape in puzzle.drawing:
        if isinstance(shape, Cage) and not is_drawn_cage(shape) and (shape.unique or cage_total(shape)):
            cells = tuple(sorted(set(shape.cells)))
            rule = Killer(cells=cells, total=cage_total(shape), repeats=not shape.unique)
            yield Assumed(f"a hidden cage at {cell_names(cells, 4)}, which the app enforces", rule)
    written = " / ".join(shape.text for shape in shapes if isinstance(shape, Stamp) and shape.text)
    for words, named in unstated_title_rules(structs.replace(puzzle, title=written[:_LONGEST_WRITING])):
        if named:
            yield Assumed(f"{quoted(words)}, which only words on the board name", named)
    others = [shape for shape in shapes if not isinstance(shape, Cage) and not _fills_cells(shape)]
    yield from (_unexplained(rule, puzzle.grid) for rule in _usual_clues(others, puzzle.grid))


def _only_repeats_a_total(cage: Cage, puzzle: Puzzle) -> bool:
    """A cage with no outline is a way to write a cage's total once more, in another of its cells."""
    killers = (rule for rule in puzzle.rules if isinstance(rule, Killer) and rule.total is not None)
    return not has_outline(cage) and any(
        rule.total == cage_total(cage) and set(cage.cells) <= set(rule.cells) for rule in killers
    )


def _fills_cells(shape: AnyShape) -> bool:
    """A cell that is grey all over may be a fortress, an extra region or a picture, so it has no usual rule."""
    if not isinstance(shape, Stamp) or shape.rounded or shape.text:
        return False
    return min(shape.width or 0, shape.height or 0) >= _WHOLE_CELL


def _unexplained(rule: Rule, grid: Grid) -> Assumed:
    clue = {"killer": "cage", "odd": "grey circle", "even": "grey square"}.get(rule.type, rule.type.replace("-", " "))
    return Assumed(
        f"the usual rule of the {clue} at {cell_names(rule.reach(grid), 4)}, which no sentence explains", rule
    )


def _usual_cage(cage: Cage, grid: Grid) -> Rule:
    cells = tuple(set(cage.cells))
    return Killer(
        cells=cells, total=cage_total(cage), repeats=cage.unique is False or len(cells) > len(grid.digit_range)
    )


def _usual_clues(shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Rule]:
    for sentence in _USUAL_CLUES if shapes else ():
        yield from _rules_read(sentence, shapes, grid)


def _rules_read(text: str, shapes: Sequence[AnyShape], grid: Grid) -> Sequence[Rule]:
    from setterkit.reading.reader import read_scene
    from setterkit.reading.scene import Scene

    return read_scene(Scene(grid, has_boxes=False, text=text, shapes=shapes, lines_may_repeat=True)).rules
