"""The menus from which a rule is put together: those of `menus.txt`, and a puzzle's own marks."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from setterkit.grid import WALLS, Grid
from setterkit.grid.structures import KING_LOOP, SINGLE_LOOP
from setterkit.marks.selectors import OTHER_MARKS
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.formula_marks import decorative_shapes
from setterkit.rules.houses import boxes_in_use
from setterkit.tasks.settling.named_marks import NamedMarks
from setterkit.tasks.settling.options import Option, written_menus
from setterkit.tasks.settling.subjects import literal, loose_subjects, subjects

RULE = "rule"
_BARRIERS = ("walls", "dots", "corner_circles", "edge_squares", "edge_diamonds", "inequalities")


class Menus(NamedTuple):
    options: Mapping[str, Sequence[Option]]
    given: Mapping[str, str]
    """The names that the puzzle itself gives."""


def menus_for(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> Menus:
    grid = puzzle.grid
    drawn = [group for group in _without_decoration(puzzle, groups) if group.marks]
    groups = [group for group in drawn if group.is_selectable]
    barriers = [group for group in groups if group.query.selector in _BARRIERS]
    has_structures = WALLS not in grid.layer_names
    traits = {
        "top": True,
        "claiming": True,
        "digits": grid.digits,
        "boxes": boxes_in_use(puzzle.rules, grid),
        "marks": groups,
        "barriers": barriers,
        "dots": any(group.query.selector in ("dots", "corner_circles") for group in groups),
        "structures": has_structures,
        "loop": has_structures and KING_LOOP not in grid.layer_kinds.values(),
        "king_loop": has_structures and SINGLE_LOOP not in grid.layer_kinds.values(),
        "colours": grid.colours,
        "cipher": grid.cipher.letters,
    }
    starts = [option for group in groups for option in subjects(group, grid)]
    starts += [option for group in drawn if not group.is_selectable for option in loose_subjects(group, grid)]
    once_each = {option.key: option for option in reversed(starts)}
    rules = [option for option in starts if once_each[option.key] is option]
    own = {RULE: [*rules, *written_menus()[RULE]], "marks": _named(groups), "barriers": _named(barriers)}
    given = {name: "" for name, is_so in traits.items() if is_so}
    return Menus(written_menus() | own, given | _partners(grid))


def _partners(grid: Grid) -> dict[str, str]:
    """A pairing of the digits is kept as a cipher, with a letter for each digit. A puzzle has one cipher at most."""
    digits = list(grid.digit_range) if grid.digits else []
    letters = ascii_uppercase[: len(digits)]
    if not 1 < len(digits) == len(letters) or grid.cipher.letters not in ("", letters):
        return {}
    return {"partners": f'letters("{letters}", {digits[0]}, {digits[-1]})'}


def _without_decoration(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> Iterator[NamedMarks]:
    """A formula does not see decoration, unless that is only among the other marks."""
    entries = [one for one in puzzle.decoration if one.selection().selector != OTHER_MARKS]
    keys = {shape.key() for one in entries for shape in decorative_shapes(puzzle, one)}
    places = {place for place, shape in enumerate(all_shapes(puzzle)) if shape.key() in keys} if keys else set()
    for group in groups:
        yield group._replace(marks=tuple(mark for mark in group.marks if not places.issuperset(mark.shapes)))


def _named(groups: Sequence[NamedMarks]) -> list[Option]:
    return [Option(one.selector, one.name(is_plural=True), "", literal(one.selector)) for one in groups]
