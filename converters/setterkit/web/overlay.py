"""The marks as the Rules tab shows them: shapes to light and click over the picture, and their names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setterkit.drawing import AnyShape, Cage, Stamp
from setterkit.grid import cell_names
from setterkit.marks.decoration import BACKGROUND_IMAGE
from setterkit.marks.mark import shapes_of
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.unexplained import unexplained_shapes
from setterkit.render.canvas import outline, path
from setterkit.tasks.settling.named_marks import NamedMarks

_LEAST_WIDTH = 0.36
"""In cells. A smaller mark is hard to hit."""


class Target(NamedTuple):
    place: int
    path: str
    is_area: bool


class Some(NamedTuple):
    """Some marks of a kind, and the decoration that stands for them."""

    name: str
    marks: str
    at: tuple[str, ...]
    shapes: tuple[int, ...]


class Kind(NamedTuple):
    """All the marks of one kind and colour."""

    name: str
    selector: str
    is_unexplained: bool
    groups: list[Some]
    singles: list[Some]


def targets(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> list[Target]:
    """The small ones come last, and so lie on top."""
    shapes = all_shapes(puzzle)
    places = sorted(shapes_of(mark for group in groups for mark in group.marks), key=lambda at: -_size(shapes[at]))
    return [Target(place, _path(shapes[place]), isinstance(shapes[place], Cage | Stamp)) for place in places]


def _size(shape: AnyShape) -> float:
    if isinstance(shape, Stamp):
        return (shape.width or 0) * (shape.height or 0)
    return len(shape.cells) if isinstance(shape, Cage) else 0.9


def _path(shape: AnyShape) -> str:
    if isinstance(shape, Cage):
        return outline(shape.cells, 0.08)
    if not isinstance(shape, Stamp):
        return path(shape.points) if shape.points else ""
    (row, col), (down, right) = shape.center, (max(one or 0, _LEAST_WIDTH) / 2 for one in (shape.height, shape.width))
    if shape.angle and round(shape.angle) % 180 == 90:
        down, right = right, down
    top, bottom, left, far = row - down, row + down, col - right, col + right
    return path([(top, left), (top, far), (bottom, far), (bottom, left)], closed=True)


def kinds(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> Iterator[Kind]:
    keys = {shape.key() for shape in unexplained_shapes(puzzle)}
    unexplained = {place for place, shape in enumerate(all_shapes(puzzle)) if shape.key() in keys} if keys else set()
    for group in (one for one in groups if one.is_main):
        narrower = [one for one in groups if one.query[:2] == group.query[:2]]
        is_unexplained = not unexplained.isdisjoint(shapes_of(group.marks))
        singles = list(_singles(group))
        yield Kind(_counted(group), group.selector, is_unexplained, list(map(_all_of, narrower)), singles)
    if has_background_image(puzzle):
        image = Some("the background image, which is not shown", f"{BACKGROUND_IMAGE}()", (), ())
        is_decoration = any(one.selection().selector == BACKGROUND_IMAGE for one in puzzle.decoration)
        yield Kind("a background image", image.marks, not is_decoration, [image], [])


def _counted(group: NamedMarks) -> str:
    return f"{len(group.marks)} {group.name(is_plural=len(group.marks) > 1)}"


def _all_of(group: NamedMarks) -> Some:
    return Some(f"the {_counted(group).removeprefix('1 ')}", group.selector, (), shapes_of(group.marks))


def _singles(group: NamedMarks) -> Iterator[Some]:
    """Decoration takes every mark on a cell, so a mark goes by the cell that it shares with the fewest."""
    sharing = Counter(cell for mark in group.marks for cell in set(mark.cells))
    for mark in (one for one in group.marks if one.cells):
        cell = min(mark.cells, key=sharing.__getitem__)
        label = f" “{mark.label}”" if mark.label else ""
        others = f", with the others on {cell}" if sharing[cell] > 1 else ""
        taken = shapes_of([mark, *(one for one in group.marks if others and cell in one.cells)])
        name = f"the {group.name()}{label} at {cell_names(mark.cells, 4)}{others}"
        yield Some(name, group.selector, (str(cell),), taken)
