"""The options with which a rule starts from a puzzle's own marks."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from setterkit.drawing.colours import lightness
from setterkit.grid import Grid
from setterkit.grid.cell import connected_groups
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark
from setterkit.tasks.settling.named_marks import NamedMarks
from setterkit.tasks.settling.options import OF_A_CLUE, Hole, Option

_COMPARABLE = re.compile(r"([<>]=?|[≤≥≠=])?-?[0-9]{1,12}|[0-9?]{0,12}")
_LINES = ("lines", "all_lines", "thermos", "all_thermos", "arrows", "lines_between_circles")
_SORTS: tuple[tuple[str, str, Callable[[Mark], bool]], ...] = (
    ("that has a label", 'k.text != ""', lambda mark: bool(mark.label)),
    ("that points diagonally", "k.direction in diagonal_directions", lambda mark: all(mark.direction)),
    ("that points along a row or column", "k.direction in directions", lambda mark: mark.direction.count(0) == 1),
    ("that is a closed ring", "k.closed", lambda mark: mark.is_closed),
    ("that is no closed ring", "not k.closed", lambda mark: not mark.is_closed),
)
"""What tells marks apart where no selector does: the words, the formula's condition, and the same as a function."""
_MOST_TINTS = 4


def literal(formula: str) -> str:
    """Spell out those signs of a label that would mean something in an option's formula."""
    return re.sub(r"[#${}]", lambda sign: f"\\x{ord(sign[0]):02x}", formula)


def subjects(group: NamedMarks, grid: Grid) -> Iterator[Option]:
    def subject(name: str, items: str, marks: Sequence[Mark]) -> Option:
        return _subject(name, items, dict(_names_given(group.query.selector, marks, grid)), group.selector)

    items = literal(group.selector)
    yield subject(group.name(), items, group.marks)
    for words, condition, holds in _SORTS:
        if 0 < len(some := list(filter(holds, group.marks))) < len(group.marks):
            yield subject(f"{group.name()} {words}", f"[k for k in {items} if {condition}]", some)
    for words, some in _tints(group):
        starts = ", ".join(str(mark.cells[0]) for mark in some)
        yield subject(f"{group.name()} {words}", f"[k for k in {items} if k.cell in [{starts}]]", some)
    if group.query.selector == "coloured_cells":
        yield from _areas(group)


def loose_subjects(group: NamedMarks, grid: Grid) -> Iterator[Option]:
    """No formula can select these marks, but it can name the cells that they are in."""
    cells = sorted({cell for mark in group.marks for cell in mark.cells if cell in grid})
    if cells and all(len(mark.cells) == 1 for mark in group.marks):
        name = f"cell with one of the {group.name(is_plural=True)}"
        yield _subject(name, f"[{', '.join(map(str, cells))}]", {"cell": "m#", "it": "[m#]"}, group.selector)


def _subject(name: str, items: str, gives: Mapping[str, str], selector: str) -> Option:
    hole = Hole("claim", "", {"loops": f"for m# in {items}", **gives}, OF_A_CLUE)
    return Option(items, f"For each {name}", "Marks", "{1}", (hole,), marks=selector)


def _tints(group: NamedMarks) -> Iterator[tuple[str, list[Mark]]]:
    """No selector tells light blue from dark blue, so these marks go by their first cells."""
    tints = sorted(
        grouped((mark.colour, mark) for mark in group.marks).values(), key=lambda own: lightness(own[0].colour)
    )
    starts = [cell for own in tints for cell in {mark.cells[0] for mark in own}]
    if group.is_main and 1 < len(tints) <= _MOST_TINTS and len(starts) == len(set(starts)):
        names = ["the darker tint", "the lighter tint"] if len(tints) == 2 else ["one tint"] * len(tints)
        for name, own in zip(names, tints, strict=True):
            yield f"of {name}, as at {own[0].cells[0]}", own


def _areas(group: NamedMarks) -> Iterator[Option]:
    by_colour = grouped((mark.colour, cell) for mark in group.marks for cell in mark.cells)
    areas = sorted(sorted(area) for cells in by_colour.values() for area in connected_groups(set(cells)))
    if any(area[1:] for area in areas):
        items = ", ".join(f"[{', '.join(map(str, area))}]" for area in areas)
        name = f"connected area of {group.name(is_plural=True)}{' of one colour' if len(by_colour) > 1 else ''}"
        yield _subject(name, f"[{items}]", {"it": "m#", "route": "m#"}, group.selector)


def _label_names(marks: Sequence[Mark], grid: Grid) -> Iterator[tuple[str, str]]:
    as_digits = str.maketrans(dict.fromkeys(grid.cipher.letters, "1"))
    labels = [mark.label.translate(as_digits) for mark in marks]
    if any(labels) and all(map(_COMPARABLE.fullmatch, labels)):
        yield "label", "m#"
    if all(re.fullmatch("-?[0-9]{1,9}", label) for label in labels):
        yield "number", "m#.number"
    if any(sign.isdigit() for label in labels for sign in label):
        yield "written", "label_digits(m#)"
    listed = {mark.label: [int(one) for one in re.findall("[0-9]{1,9}", mark.label)] for mark in marks}
    if any(mark.number is None for mark in marks) and all(listed.values()):
        yield "listed", f"{list(listed.values())}[position({literal(str(list(listed)))}, m#.text)]"


def _names_given(selector: str, marks: Sequence[Mark], grid: Grid) -> Iterator[tuple[str, str]]:
    """Yield what can be asked of every one of the marks."""
    sizes = {len(mark.cells) for mark in marks}
    is_line = selector in _LINES
    is_branched = any(mark.is_branched for mark in marks)
    yield "it", "[j for j in cells if j in m#]" if is_branched else "m#"
    yield "mark", "m#"
    yield from _label_names(marks, grid)
    if sizes == {1} and not is_line:
        yield "cell", "m#.cell"
        if all(mark.direction_name for mark in marks):
            yield "pointed", "m#.cell.ray(m#.direction)"
        return
    if is_line or selector == "outside_clues":
        yield "line", "m#"
    if not is_branched:
        yield "route", "m#"
        if is_line and not any(mark.is_closed for mark in marks):
            yield "open_line", "m#"
        if sizes == {2}:
            yield from {"a": "m#[0]", "b": "m#[1]"}.items()
    if not is_line and all(_is_square(mark) for mark in marks):
        yield "square", "m#"
    if all(mark.bulb for mark in marks):
        yield "bulb", "m#.bulb"


def _is_square(mark: Mark) -> bool:
    first = mark.cells[0]
    return mark.cells == (first, first.moved(0, 1), first.moved(1, 0), first.moved(1, 1))
