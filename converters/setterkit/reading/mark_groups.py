"""A puzzle's marks, grouped under the selectors that pick them, for whoever is to write a formula."""

from collections.abc import Sequence
from typing import NamedTuple

from setterkit.marks.mark import Mark
from setterkit.marks.selectors import SELECTORS, Query, by_selector, looks_of, selected
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.formula_marks import marks_of, other_marks
from setterkit.reading.unexplained import unexplained_shapes


class MarkGroup(NamedTuple):
    selector: str
    """As a formula has it."""
    marks: Sequence[Mark]
    """In the order in which a formula gets them."""
    unexplained: Sequence[Mark]
    looks: dict[str, Sequence[Mark]]
    """The narrower selectors that tell them apart."""


def selectable_groups(puzzle: Puzzle) -> list[MarkGroup]:
    return _groups(puzzle, marks_of(puzzle, also=SELECTORS))


def stray_groups(puzzle: Puzzle) -> list[MarkGroup]:
    """Return the marks that no formula can select. They can only be called decoration."""
    selectable = {index for mark in marks_of(puzzle, also=SELECTORS) for index in mark.shapes}
    return _groups(puzzle, [mark for mark in other_marks(puzzle) if mark.place not in selectable])


def _groups(puzzle: Puzzle, marks: Sequence[Mark]) -> list[MarkGroup]:
    keys = {shape.key() for shape in unexplained_shapes(puzzle)}
    loose = {index for index, shape in enumerate(all_shapes(puzzle)) if shape.key() in keys}
    groups = []
    for query in by_selector(marks):
        chosen = selected(marks, query)
        unexplained = [mark for mark in chosen if not loose.isdisjoint(mark.shapes)]
        looks: dict[str, Sequence[Mark]] = {_written(look): selected(marks, look) for look in looks_of(query, chosen)}
        groups.append(MarkGroup(_written(query), chosen, unexplained, looks))
    return groups


def _written(query: Query) -> str:
    return str(query).replace("'", '"')
