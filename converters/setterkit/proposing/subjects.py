"""The sets of marks that a sentence could be about."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from setterkit.drawing import colour_names
from setterkit.drawing.colours import COLOUR_NAMES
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


_LINE = _Kind("line", "LINE GROUP CELL", "line", "area thermo")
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
    "cell_dots": _Kind("dot in a cell", "CELL", "dot", "circle"),
    "squares": _Kind("square", "CELL", "square", "area"),
    "diamonds": _Kind("diamond", "CELL", "diamond", "square"),
    "coloured_cells": _Kind("cell", "CELL", "area", "square"),
    "cell_arrows": _POINTER,
    "all_cell_arrows": _POINTER,
    "outside_clues": _Kind("outside clue", "OUTSIDE GROUP LINE", "outside", "arrow diagonal sandwich xsum skyscraper"),
    "labels": _Kind("label", "", "inequality", "dot circle square diamond"),
    "emoji": _Kind("emoji", "", "inequality", "dot circle square diamond"),
}
_AREA = _Kind("area", "GROUP", "area", "box square")
_SECTIONS_BY_CELLS = {1: "CELL", 2: "PAIR", 4: "QUAD GROUP"}
_BULBS = {"thermos": "[t.cell for t in thermos()]", "arrows": "[c for t in arrows() for c in t.bulb]"}
_MOST_LABELS, _MOST_FOR_A_LETTER = 4, 81
_LETTER, _READS_LABELS = re.compile(r"\b[A-Z]\b"), re.compile(r"fits_label\(.*, m\)")


class Sieve(NamedTuple):
    """Picks marks by the way that they run, as no selector can."""

    english: str
    concepts: frozenset[str]
    formula: str
    passes: Callable[[Cells], bool]


def _in_a_row(cells: Cells) -> bool:
    return len({cell.row for cell in cells}) == 1


def _in_a_column(cells: Cells) -> bool:
    return len({cell.col for cell in cells}) == 1


_ROW, _COLUMN = "all_equal(c.row for c in m)", "all_equal(c.col for c in m)"
_SIEVES = (
    Sieve("along a row", frozenset(["row", "horizontal"]), _ROW, _in_a_row),
    Sieve("along a column", frozenset(["column", "vertical"]), _COLUMN, _in_a_column),
    Sieve(
        "along a row or column",
        frozenset(["row", "column", "orthogonal", "sandwich", "xsum", "skyscraper"]),
        f"{_ROW} or {_COLUMN}",
        lambda cells: _in_a_row(cells) or _in_a_column(cells),
    ),
    Sieve(
        "along a diagonal",
        frozenset(["diagonal"]),
        "all(abs(a.row - b.row) == abs(a.col - b.col) for a, b in pairs(m))",
        lambda cells: all(abs(a.row - b.row) == abs(a.col - b.col) for a, b in combinations(cells, 2)),
    ),
)
_SIEVED_SELECTORS = ("outside_clues", "lines", "dots", "cages")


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
    sieve: Sieve | None = None

    @property
    def stands_for(self) -> frozenset[str]:
        return self.names.union(self.colours, self.sieve.concepts if self.sieve else ())

    @property
    def counts(self) -> frozenset[str]:
        """The numbers that only describe it: how many marks there are, how long, and their one label."""
        groups = self.areas or [mark.cells for mark in self.marks]
        lengths = {len(cells) for cells in groups}
        labels = {mark.number for mark in self.marks}
        alike = [number for numbers in (lengths, labels) if len(numbers) == 1 for number in numbers]
        return frozenset(f"#{number}" for number in [len(groups), *alike] if number is not None)

    @property
    def used(self) -> tuple[UsedMarks, ...]:
        return (used_marks(self.query, self.marks),) if self.query else ()

    def formula(self, wording: Wording) -> str:
        if self.query is None:
            return wording.formula
        marks, lines = _selector(self.query), []
        if letters := "".join(sorted(set(_LETTER.findall(" ".join(mark.label for mark in self.marks))))):
            lines += [f'letters("{letters}", 0, {_MOST_FOR_A_LETTER})'] if _READS_LABELS.search(wording.formula) else []
        if self.but_bulbs:
            bulbs = " + ".join(_BULBS[selector] for selector in self.but_bulbs)
            lines += [
                f"bulbs = {bulbs}",
                f"plain = [m for m in {marks} if not any(c in bulbs for c in [m.cells[0], m.cells[-1]])]",
            ]
            marks = "plain"
        if self.sieve:
            lines.append(f"picked = [m for m in {marks} if {self.sieve.formula}]")
            marks = "picked"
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
        look += [self.sieve.english] if self.sieve else []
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
                for one in (subject, *_without_bulbs(subject, marks), *_sieved(subject)):
                    is_unexplained = all(not unexplained.isdisjoint(mark.shapes) for mark in one.marks)
                    found.setdefault(
                        (kind, query.colour, one.sieve, *(mark.cells for mark in one.marks)),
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
    if sizes == {2} and "GROUP" in sections and "OUTSIDE" not in sections:
        sections.append("PAIR")
    labels = {mark.label.lower().replace("×", "x") for mark in marks}
    names = {kind.named_by, *(labels & {"x", "v"} if len(labels) == 1 else ())}
    colours = _colours_of_sign(query.label) or _colours(marks)
    loose_names = kind.loosely.split() + (["shade"] if "grey" in marks[0].colours else [])
    loose_names += ["corner", "around"] if "QUAD" in sections else []
    return Subject(query, marks, sections, kind.noun, frozenset(names), frozenset(loose_names), colours)


def _colours(marks: Sequence[Mark]) -> tuple[str, ...]:
    """Return the names that fit the filling or the rim of every mark."""
    first, *others = ((*mark.colours, *colour_names(mark.outline)) for mark in marks)
    return tuple(name for name in first if all(name in names for names in others))


def _colours_of_sign(label: str | None) -> tuple[str, ...]:
    """A sign such as the "white heart suit" has its colour in its name."""
    name = unicodedata.name(label[0], "") if label else ""
    return tuple(word for word in name.lower().split() if word in COLOUR_NAMES)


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


def _sieved(subject: Subject) -> Iterator[Subject]:
    if subject.query and subject.query.selector in _SIEVED_SELECTORS:
        found = {}
        for sieve in reversed(_SIEVES):
            found[tuple(mark for mark in subject.marks if sieve.passes(mark.cells))] = sieve
        yield from (
            subject._replace(marks=marks, sieve=sieve)
            for marks, sieve in found.items()
            if 0 < len(marks) < len(subject.marks)
        )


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
