"""The sets of marks that a sentence could be about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setterkit.drawing import colour_names
from setterkit.grid import Cell, Cells, Grid
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark
from setterkit.marks.selectors import SELECTORS, Query, looks_of, selected
from setterkit.proposing.proposal import UsedMarks
from setterkit.proposing.stock import Wording
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.unexplained import unexplained_shapes


class _Kind(NamedTuple):
    noun: str
    sections: str
    """Those of the stock that hold its rules."""
    named_by: str
    loosely: str = ""


_LINE = _Kind("line", "LINE GROUP CELL", "line", "area")
_THERMO = _Kind("thermometer", "THERMO LINE GROUP CELL", "thermo", "line")
_CIRCLE = _Kind("circle", "CELL", "circle", "dot area")
_POINTER = _Kind("small arrow", "POINTER CELL", "arrow")
_KINDS = {
    "lines": _LINE,
    "all_lines": _LINE,
    "lines_between_circles": _Kind("line between circles", "LINE GROUP", "line", "circle"),
    "thermos": _THERMO,
    "all_thermos": _THERMO,
    "arrows": _Kind("arrow", "ARROW LINE GROUP CELL", "arrow"),
    "cages": _Kind("cage", "CAGE GROUP CELL", "cage", "area box"),
    "outlined_areas": _Kind("outlined area", "GROUP", "area", "box"),
    "dots": _Kind("dot", "PAIR", "dot", "circle"),
    "edge_squares": _Kind("square on an edge", "PAIR", "square", "dot"),
    "edge_diamonds": _Kind("diamond on an edge", "PAIR", "diamond", "dot"),
    "walls": _Kind("wall", "PAIR", "wall", "border line"),
    "inequalities": _Kind("inequality sign", "SIGN", "inequality", "arrow"),
    "corner_circles": _Kind("circle on a corner", "QUAD GROUP", "circle", "dot quadruple corner"),
    "large_circles": _Kind("large circle", "GROUP", "circle"),
    "pills": _Kind("pill", "GROUP", "pill", "circle"),
    "circles": _CIRCLE,
    "all_circles": _CIRCLE,
    "squares": _Kind("square", "CELL", "square", "area"),
    "diamonds": _Kind("diamond", "CELL", "diamond", "square"),
    "coloured_cells": _Kind("cell", "CELL", "area", "square"),
    "cell_arrows": _POINTER,
    "all_cell_arrows": _POINTER,
    "outside_clues": _Kind("outside clue", "OUTSIDE", "outside", "arrow diagonal sandwich xsum skyscraper"),
    "labels": _Kind("label", "", "inequality"),
    "emoji": _Kind("emoji", "", "inequality"),
}
_AREA = _Kind("area", "GROUP", "area", "box square")
_SECTIONS_BY_CELLS = {1: "CELL", 2: "PAIR", 4: "QUAD GROUP"}
_BULBS = {"thermos": "[t.cell for t in thermos()]", "arrows": "[c for t in arrows() for c in t.bulb]"}
_MOST_LABELS = 4


class Subject(NamedTuple):
    query: Query | None
    """None for the whole grid."""
    marks: Sequence[Mark] = ()
    sections: Sequence[str] = ("GRID",)
    noun: str = ""
    names: frozenset[str] = frozenset()
    """The concepts that name its kind."""
    loose_names: frozenset[str] = frozenset()
    colours: tuple[str, ...] = ()
    """The names that fit all of its marks."""
    narrowings: int = 0
    """By how many of colour, look and label it is picked from its kind."""
    is_unexplained: bool = False
    areas: Sequence[Cells] = ()
    """For coloured cells that count in connected areas."""
    but_bulbs: Sequence[str] = ()
    """The selectors of other clues, whose bulbs are among the query's marks, or begin them. Those are left out."""

    @property
    def counts(self) -> frozenset[str]:
        """The numbers that only describe it: how many marks there are, and how long."""
        groups = self.areas or [mark.cells for mark in self.marks]
        lengths = {len(cells) for cells in groups}
        return frozenset(f"#{number}" for number in [len(groups), *(lengths if len(lengths) == 1 else ())])

    @property
    def used(self) -> tuple[UsedMarks, ...]:
        return (used_marks(self.query, self.marks),) if self.query else ()

    def formula(self, wording: Wording) -> str:
        if self.query is None:
            return wording.formula
        marks, lines = _selector(self.query), []
        if self.but_bulbs:
            bulbs = " + ".join(_BULBS[selector] for selector in self.but_bulbs)
            lines += [
                f"bulbs = {bulbs}",
                f"plain = [m for m in {marks} if not any(c in bulbs for c in [m.cells[0], m.cells[-1]])]",
            ]
            marks = "plain"
        if self.areas:
            areas = ", ".join(f"[{', '.join(map(str, cells))}]" for cells in self.areas)
            lines.append(f"coloured = [m.cell for m in {marks}]")
            lines.append(f"areas = [[c for c in area if c in coloured] for area in [{areas}]]")
            marks = "areas"
        if "CELLS" in wording.formula:
            each = (
                f"c for c in cells if any(c in m for m in {marks})"
                if self._overlaps
                else f"c for m in {marks} for c in m"
            )
            lines.append(f"marked = [{each}]")
        rule = wording.formula.replace("CELLS", "marked").replace("KIND", f"{self.query.selector}()")
        return "\n".join([*lines, rule.replace("MARKS", marks)])

    def english(self, wording: Wording, said: frozenset[str]) -> str:
        """Call the marks by the colour that the sentence has `said`, where that fits them."""
        query = self.query or Query("")
        colour = query.colour and next((name for name in self.marks[0].colours if name in said), query.colour)
        head, *tail = self.noun.split(" ", 1) if " on " in self.noun or " between " in self.noun else [self.noun]
        look = [f"of size {query.size}"] if query.size is not None else []
        look += [f"with the outline {query.outline}"] if query.outline else []
        look += ["not at a bulb"] if self.but_bulbs else []
        look += [f'"{query.label}"'] if query.label else []
        one, many = (" ".join(filter(None, [colour, noun, *tail, *look])) for noun in (head, f"{head}s"))
        text = wording.english.replace("<marks>", many).replace("<mark>", one)
        text = text.replace(" a arrow", " an arrow").replace(" a o", " an o").replace(" a e", " an e")
        return text[0].upper() + text[1:]

    @property
    def _overlaps(self) -> bool:
        cells = [cell for mark in self.marks for cell in mark.cells]
        return len(cells) > len(set(cells))


def used_marks(query: Query, marks: Sequence[Mark]) -> UsedMarks:
    return UsedMarks(_selector(query), tuple(tuple(map(str, mark.cells)) for mark in marks))


def subjects_of(puzzle: Puzzle, marks: Sequence[Mark]) -> list[Subject]:
    loose = {shape.key() for shape in unexplained_shapes(puzzle)}
    unexplained = {place for place, shape in enumerate(all_shapes(puzzle)) if shape.key() in loose}
    found: dict[object, Subject] = {}
    for selector, kind in _KINDS.items():
        for query, narrowings in _queries(selector, [mark for mark in marks if mark.kind == SELECTORS[selector]]):
            chosen = selected(marks, query)
            if chosen and not any(mark.doubt for mark in chosen):
                subject = _subject(query, chosen, kind)._replace(narrowings=narrowings)
                for one in (subject, *_without_bulbs(subject, marks)):
                    is_unexplained = all(not unexplained.isdisjoint(mark.shapes) for mark in one.marks)
                    found.setdefault(
                        (kind, query.colour, *(mark.cells for mark in one.marks)),
                        one._replace(is_unexplained=is_unexplained),
                    )
    areas = [_as_areas(one, puzzle.grid) for one in found.values() if one.noun == "cell"]
    return [Subject(None), *found.values(), *(one for one in areas if len(one.areas) < len(one.marks))]


def _selector(query: Query) -> str:
    return str(query) if query.label else str(query).replace("'", '"')


def _queries(selector: str, marks: Sequence[Mark]) -> Iterator[tuple[Query, int]]:
    by_colour = grouped((next(iter(mark.colours), None), mark) for mark in marks)
    has_colours = len(by_colour) > 1
    if has_colours or None in by_colour or selector in ("labels", "cages", "outside_clues", "emoji"):
        yield Query(selector), 0
    for colour, own in by_colour.items():
        yield Query(selector, colour), int(has_colours)
        yield from ((look, has_colours + 1) for look in looks_of(Query(selector, colour), own))
    labels = {mark.label for mark in marks if mark.label and mark.number is None}
    if selector in ("labels", "dots") and len(labels) <= _MOST_LABELS:
        yield from ((Query(selector, label=label), 1) for label in sorted(labels))


def _subject(query: Query, marks: Sequence[Mark], kind: _Kind) -> Subject:
    sizes = {len(mark.cells) for mark in marks}
    sections = kind.sections.split() or _SECTIONS_BY_CELLS.get(min(sizes) if len(sizes) == 1 else 0, "").split()
    if sizes == {2} and "GROUP" in sections:
        sections.append("PAIR")
    labels = {mark.label.lower() for mark in marks}
    names = {kind.named_by, *(labels & {"x", "v"} if len(labels) == 1 else ())}
    colours = _colours(marks)
    loose_names = kind.loosely.split() + (["shade"] if "grey" in marks[0].colours else [])
    return Subject(query, marks, sections, kind.noun, frozenset(names), frozenset(loose_names), colours)


def _colours(marks: Sequence[Mark]) -> tuple[str, ...]:
    """Return the names that fit the filling or the rim of every mark."""
    first, *others = ((*mark.colours, *colour_names(mark.outline)) for mark in marks)
    return tuple(name for name in first if all(name in names for names in others))


def _without_bulbs(subject: Subject, marks: Sequence[Mark]) -> Iterator[Subject]:
    """Selectors go by shape alone, so the lines take in thermometers, and the circles their bulbs."""
    bulbs = {
        "thermos": {mark.cells[0] for mark in marks if mark.kind == SELECTORS["thermos"]},
        "arrows": {cell for mark in marks if mark.kind == SELECTORS["arrows"] for cell in mark.bulb},
    }
    others = {"line": ["thermos"], "circle": ["thermos", "arrows"]}.get(subject.noun, [])
    doubted = {mark.kind for mark in marks if mark.doubt}
    present = [selector for selector in others if bulbs[selector] and SELECTORS[selector] not in doubted]
    cells = {cell for selector in present for cell in bulbs[selector]}
    left = [mark for mark in subject.marks if cells.isdisjoint([mark.cells[0], mark.cells[-1]])]
    if 0 < len(left) < len(subject.marks):
        yield subject._replace(marks=left, colours=_colours(left), but_bulbs=present)


def _as_areas(cells: Subject, grid: Grid) -> Subject:
    left = {mark.cells[0]: mark.colours[:1] for mark in cells.marks}
    areas: list[Cells] = []
    while left:
        area: list[Cell] = [min(left)]
        colour = left.pop(area[0])
        for cell in area:
            joined = [other for other in grid.neighbours(cell) if left.get(other) == colour]
            area += joined
            left = {other: own for other, own in left.items() if other not in joined}
        areas.append(tuple(sorted(area)))
    loose_names = frozenset(_AREA.loosely.split())
    return cells._replace(sections=_AREA.sections.split(), noun=_AREA.noun, loose_names=loose_names, areas=areas)
