"""Find the clues that a sample rule stands for. What is not plainly such a clue is left over."""

import re
from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

from msgspec import structs

from setterkit.drawing import Arrow, Line, cell_at, colour_names, off_centre
from setterkit.grid import Cell, Grid
from setterkit.reading.pencil.page import BODY, Page, Part, Writing
from setterkit.rules.base import Rule
from setterkit.rules.pairs import Equal, Unequal, Wall
from setterkit.rules.pencil.base import STEPS, NumberClue
from setterkit.rules.pencil.islands import Tapa
from setterkit.rules.pencil.loops import Pearl
from setterkit.rules.pencil.rooms import WalledRule
from setterkit.rules.pencil.runs import RunSum, ShadedRuns
from setterkit.rules.pencil.sights import ARROWS, ArrowCount, UnshadedOnce

NUMBER = re.compile(r"[0-9]{1,4}")
_SIGNS = {Equal: ("=",), Unequal: ("×", "x", "X", "✕", "✖", "≠")}


class Found(NamedTuple):
    rule: Rule | None
    """None for a mark that is understood, and asks nothing."""
    parts: list[Part]


class Search(NamedTuple):
    page: Page
    grid: Grid
    has_boxes: bool
    is_worded: bool
    """Whether a sentence spells the clue out. Otherwise only a genre's name does."""

    def written(self) -> Iterator[tuple[Cell, list[Writing]]]:
        """Yield what each cell of the board shows. Where digits go, writing in the middle could be a given."""
        for cell, texts in sorted(self.page.writing.items()):
            takes_digit = self.grid.digits and cell in self.grid
            own = [one for one in texts if not takes_digit or off_centre(one.mark.center) > 0.15]
            if own and cell in self.page.board:
                yield cell, own

    def written_clues(self, pointed: Container[Cell] = ()) -> Iterator[tuple[Cell, list[Writing]]]:
        """Among clues in the middle of their cells, a lone number in a corner is a label, unless it has an arrow."""
        found = dict(self.written())
        labels = {
            cell
            for cell, (one, *more) in found.items()
            if not more and cell not in pointed and _is_number(one.text) and off_centre(one.mark.center) >= 0.2
        }
        has_central = any(off_centre(one.mark.center) < 0.2 for own in found.values() for one in own)
        return ((cell, own) for cell, own in found.items() if cell not in labels or not has_central)

    def numbers(self) -> Iterator[tuple[Cell, int | None, list[Part]]]:
        """Yield each cell that shows one number or a '?'. Circles are decoration if every one of them has one."""
        found = {cell: own[0] for cell, own in self.written() if len(own) == 1 and _is_number(own[0].text)}
        # Among clues in the middle of their cells, a number in a corner is a label.
        found = {cell: one for cell, one in found.items() if off_centre(one.mark.center) < 0.2} or found
        are_circled = found.keys() == self.page.circles.keys()
        for cell, writing in found.items():
            circles = [(circle.shapes[0], BODY) for circle in self.page.circles[cell]] if are_circled else []
            yield cell, _value(writing.text), [writing.part, *circles]


def _is_number(text: str) -> bool:
    return text == "?" or bool(NUMBER.fullmatch(text))


def _value(text: str) -> int | None:
    return None if text == "?" else int(text)


def _numbers(sample: NumberClue, search: Search) -> Iterator[Found]:
    needs_value = sample.value is not None
    for cell, value, parts in search.numbers():
        yield Found(None if value is None and needs_value else structs.replace(sample, at=cell, value=value), parts)


def _labels(sample: UnshadedOnce, search: Search) -> Iterator[Found]:
    holders: dict[int | None, dict[Cell, list[Part]]] = {}
    for cell, value, parts in search.numbers():
        holders.setdefault(value, {})[cell] = parts
    for value, cells in holders.items():
        rule = None if value is None else UnshadedOnce(cells=tuple(cells), number=value)
        yield Found(rule, [part for parts in cells.values() for part in parts])


def _tapa(sample: Tapa, search: Search) -> Iterator[Found]:
    for cell, texts in search.written_clues():
        runs = "".join("".join(one.text for one in texts).split())
        if re.fullmatch(r"0|[1-8?]{1,4}", runs):
            yield Found(Tapa(at=cell, runs=tuple(map(_value, runs))), [one.part for one in texts])


def _arrows(sample: ArrowCount, search: Search) -> Iterator[Found]:
    directions: dict[str, Any] = {glyph: name for name, glyph in ARROWS.items()}
    drawn = dict(_small_arrows(search.page))
    for cell, texts in search.written_clues(drawn):
        glyph, parts = drawn.get(cell, ("", []))
        text = "".join([*(one.text for one in texts), glyph])
        pointing = [directions[char] for char in text if char in directions]
        number = text.strip("".join(directions) + " \n\ufe0e\ufe0f")
        is_whole = len(pointing) == 1 or (not pointing and (search.is_worded or number == "?"))
        if is_whole and _is_number(number) and any(number in one.text for one in texts):
            rule = ArrowCount(at=cell, value=_value(number), direction=next(iter(pointing), None))
            yield Found(rule, [*parts, *(one.part for one in texts), *search.page.any_fill(cell)])


def _small_arrows(page: Page) -> Iterator[tuple[Cell, tuple[str, list[Part]]]]:
    glyphs = {STEPS[name]: glyph for name, glyph in ARROWS.items()}
    for place, shape in enumerate(page.shapes):
        if isinstance(shape, Arrow) and len(shape.points) == 2 and len(set(map(cell_at, shape.points))) == 1:
            down, right = ((end - start > 0.02) - (end - start < -0.02) for start, end in zip(*shape.points))
            if (down, right) in glyphs:
                yield cell_at(shape.points[0]), (glyphs[down, right], [(place, BODY)])


def _pearls(sample: Pearl, search: Search) -> Iterator[Found]:
    for cell, circles in sorted(search.page.circles.items()):
        if len(circles) == 1 and colour_names(circles[0].colour)[:1] == (sample.colour,):
            yield Found(structs.replace(sample, at=cell), [(circles[0].shapes[0], BODY)])


def _line_runs(sample: ShadedRuns, search: Search) -> Iterator[Found]:
    """A line's numbers stand one to a cell, from the grid outwards with no gap."""
    grid, writing = search.grid, search.page.writing
    starts = [(Cell(0, col), (-1, 0)) for col in range(1, grid.cols + 1)]
    for start, step in starts + [(Cell(row, 0), (0, -1)) for row in range(1, grid.rows + 1)]:
        cell, texts = start, list[Writing]()
        while len(own := writing.get(cell, [])) == 1 and NUMBER.fullmatch(own[0].text):
            texts.insert(0, own[0])
            cell = cell.moved(*step)
        if texts:
            yield Found(ShadedRuns(at=start, runs=tuple(int(one.text) for one in texts)), [one.part for one in texts])


def _run_sums(sample: RunSum, search: Search) -> Iterator[Found]:
    page, grid = search.page, search.grid
    backing = {cell: page.any_fill(cell) for cell in page.fills if cell not in grid}
    for place, shape in enumerate(page.shapes):
        if isinstance(shape, Line) and len(shape.points) == 2:
            (top, left), (bottom, right) = sorted(shape.points)
            cell = cell_at(((top + bottom) / 2, (left + right) / 2))
            if cell not in grid and 0.8 < bottom - top < 1.1 and 0.8 < right - left < 1.1:
                backing.setdefault(cell, []).append((place, BODY))
    for cell in sorted(backing.keys() | page.writing.keys() - grid.cell_set):
        sums = []
        for writing in page.writing.get(cell, ()):
            row, col = (along % 1 for along in writing.mark.center)
            if NUMBER.fullmatch(writing.text) and abs(row - col) > 0.15:
                rule = RunSum(at=cell, direction="right" if row < col else "down", total=int(writing.text))
                sums.append(Found(rule, [*backing.get(cell, ()), writing.part]))
        yield from sums or [Found(None, backing.get(cell, []))]


def _signs(sample: Equal | Unequal, search: Search) -> Iterator[Found]:
    for pair, texts in sorted(search.page.on_edges.items()):
        if len(texts) == 1 and texts[0].text in _SIGNS[type(sample)]:
            yield Found(type(sample)(cells=pair), [texts[0].part])


def _inner_walls(search: Search) -> dict[Any, list[Part]]:
    room = search.grid.box_number if search.has_boxes else {}
    return {pair: parts for pair, parts in sorted(search.page.walls.items()) if room.get(pair[0]) == room.get(pair[1])}


def _walls(sample: Wall, search: Search) -> Iterator[Found]:
    return (Found(Wall(cells=pair), parts) for pair, parts in _inner_walls(search).items())


def _walled(sample: WalledRule, search: Search) -> Iterator[Found]:
    walls = _inner_walls(search)
    yield Found(structs.replace(sample, inner_walls=tuple(walls)), [part for own in walls.values() for part in own])


_FINDERS: dict[type[Rule], Callable[[Any, Search], Iterator[Found]]] = {
    ArrowCount: _arrows,
    NumberClue: _numbers,
    UnshadedOnce: _labels,
    Tapa: _tapa,
    Pearl: _pearls,
    ShadedRuns: _line_runs,
    RunSum: _run_sums,
    Equal: _signs,
    Unequal: _signs,
    Wall: _walls,
    WalledRule: _walled,
}


def find(sample: Rule, search: Search) -> list[Found]:
    """Return the clues like the sample; or the sample itself, if it is a rule of the whole grid."""
    finder = next((finder for kind, finder in _FINDERS.items() if isinstance(sample, kind)), None)
    return list(finder(sample, search)) if finder else [Found(sample, [])]
