"""Find the clues that a sample rule stands for. What is not plainly such a clue is left over."""

import re
from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

from msgspec import structs

from setterkit.drawing import Line, cell_at, off_centre
from setterkit.grid import Cell, Grid
from setterkit.grid.edges import Edge, edge
from setterkit.marks.mark import Mark
from setterkit.marks.selecting import could_be, select
from setterkit.reading.pencil.board import walled_off
from setterkit.reading.pencil.ledger import Ledger
from setterkit.regexes import regex
from setterkit.rules.base import Rule
from setterkit.rules.pairs import Equal, Unequal, Wall
from setterkit.rules.pencil.base import FramedNumber, NumberClue, ShadedNumber
from setterkit.rules.pencil.choco import DoubleChoco
from setterkit.rules.pencil.divisions import GivenWall
from setterkit.rules.pencil.dots import DotClue
from setterkit.rules.pencil.galaxies import Galaxy
from setterkit.rules.pencil.islands import Tapa
from setterkit.rules.pencil.l_shapes import ArmEnd, Bend
from setterkit.rules.pencil.loop_clues import CastleWall
from setterkit.rules.pencil.loops import Pearl
from setterkit.rules.pencil.mazes import MazeEnds, OffRoute, OnRoute
from setterkit.rules.pencil.paths import PathEnds
from setterkit.rules.pencil.pentominoes import LETTERS, Pentomino
from setterkit.rules.pencil.room_loops import GLYPHS, SunOrMoon
from setterkit.rules.pencil.rooms import WalledRule
from setterkit.rules.pencil.runs import RunSum, ShadedRuns
from setterkit.rules.pencil.sights import ARROWS, ArrowCount, UnshadedOnce

NUMBER = regex(r"[0-9]{1,4}")
_CASTLE_SIDES = {"white": "inside", "black": "outside", "grey": None}
_SIGNS = {Equal: ("=",), Unequal: ("×", "x", "X", "✕", "✖", "≠")}


class FoundClue(NamedTuple):
    rule: Rule | None
    """None for a mark that is understood, and asks nothing."""
    marks: list[Mark]


class ClueSearch(NamedTuple):
    ledger: Ledger
    grid: Grid
    has_boxes: bool
    is_worded: bool
    """Whether a sentence spells the clue out. Otherwise only a genre's name does."""

    def written(self) -> Iterator[tuple[Cell, list[Mark]]]:
        """Yield what each cell of the board shows. Where digits go, writing in the middle could be a given."""
        for cell, texts in sorted(self.ledger.writing.items()):
            takes_digit = self.grid.digits and cell in self.grid
            own = [one for one in texts if not takes_digit or off_centre(one.points[0]) > 0.15]
            if own and cell in self.ledger.board:
                yield cell, own

    def written_clues(self, pointed: Container[Cell] = ()) -> dict[Cell, list[Mark]]:
        return _without_labels(dict(self.written()), pointed)

    def numbers(self) -> Iterator[tuple[Cell, int | None, list[Mark]]]:
        """Yield each cell that shows one number or a '?'. Circles are decoration if every one of them has one."""
        found = _without_labels({cell: own for cell, own in self.written() if _is_one_number(own)})
        are_circled = found.keys() == self.ledger.circles.keys()
        for cell, own in found.items():
            yield cell, _value(own[0].label), own + self.ledger.circles[cell] if are_circled else own


def _without_labels(texts: dict[Cell, list[Mark]], pointed: Container[Cell] = ()) -> dict[Cell, list[Mark]]:
    """Among clues in the middle of their cells, a lone number in a corner is a label, unless it has an arrow."""
    central = {cell for cell, own in texts.items() if any(off_centre(one.points[0]) < 0.2 for one in own)}
    if not central:
        return texts
    return {cell: own for cell, own in texts.items() if cell in central or cell in pointed or not _is_one_number(own)}


def _is_one_number(texts: list[Mark]) -> bool:
    return len(texts) == 1 and _is_number(texts[0].label)


def _is_number(text: str) -> bool:
    return text == "?" or bool(NUMBER.fullmatch(text))


def _value(text: str) -> int | None:
    return None if text == "?" else int(text)


def _numbers(sample: NumberClue, search: ClueSearch) -> Iterator[FoundClue]:
    needs_value = sample.value is not None
    for cell, value, marks in search.numbers():
        yield FoundClue(None if value is None and needs_value else structs.replace(sample, at=cell, value=value), marks)


def _framed_numbers(sample: FramedNumber, search: ClueSearch) -> Iterator[FoundClue]:
    """Setters may leave out the frames, but then all of them."""
    frames = search.ledger.circles if sample.frame == "circle" else search.ledger.squares
    if not frames:
        yield from _numbers(sample, search)
    written = dict(search.written())
    for cell, own in sorted(frames.items()):
        texts = written.get(cell, [])
        if len(own) == 1 and could_be(own, "white", rivals=["grey"]) and (not texts or _is_one_number(texts)):
            value = _value(texts[0].label) if texts else None
            yield FoundClue(structs.replace(sample, at=cell, value=value), [*own, *texts])


def _shaded_numbers(sample: ShadedNumber, search: ClueSearch) -> Iterator[FoundClue]:
    for cell, value, marks in search.numbers():
        yield FoundClue(structs.replace(sample, at=cell, value=value), [*search.ledger.dark_fill(cell), *marks])


def _labels(sample: UnshadedOnce | PathEnds, search: ClueSearch) -> Iterator[FoundClue]:
    holders: dict[int | None, dict[Cell, list[Mark]]] = {}
    for cell, value, marks in search.numbers():
        holders.setdefault(value, {})[cell] = marks
    for value, cells in holders.items():
        is_idle = value is None and sample.number is not None
        rule = None if is_idle else structs.replace(sample, cells=tuple(cells), number=value)
        yield FoundClue(rule, [mark for marks in cells.values() for mark in marks])


def _tapa(sample: Tapa, search: ClueSearch) -> Iterator[FoundClue]:
    for cell, texts in search.written_clues().items():
        runs = "".join("".join(one.label for one in texts).split())
        if re.fullmatch(r"0|[1-8?]{1,4}", runs):
            yield FoundClue(Tapa(at=cell, runs=tuple(map(_value, runs))), texts)


def _arrows(sample: ArrowCount, search: ClueSearch) -> Iterator[FoundClue]:
    directions: dict[str, Any] = {glyph: name for name, glyph in ARROWS.items()}
    drawn = {cell: own[-1] for cell, own in search.ledger.arrows.items() if own[-1].direction_name in ARROWS}
    for cell, texts in search.written_clues(drawn).items():
        arrows = [drawn[cell]] if cell in drawn else []
        text = "".join(one.label for one in texts)
        pointing = [directions[char] for char in text if char in directions] + [one.direction_name for one in arrows]
        number = text.strip("".join(directions) + " \n\ufe0e\ufe0f")
        is_whole = len(pointing) == 1 or (not pointing and (search.is_worded or number == "?"))
        if is_whole and _is_number(number) and any(number in one.label for one in texts):
            rule = structs.replace(sample, at=cell, value=_value(number), direction=next(iter(pointing), None))
            block = search.ledger.fills.get(cell, []) if sample.may_be_in_hole else []
            yield FoundClue(rule, [*arrows, *texts, *block])


def _castle_walls(sample: CastleWall, search: ClueSearch) -> Iterator[FoundClue]:
    """A clue is a square, a filled cell, or a white cell within thick lines."""
    ledger = search.ledger
    arrows = {one.marks[0].cells[0]: one for one in _arrows(ArrowCount(at=sample.at), search)}
    white = set() if search.has_boxes else walled_off(ledger)
    for cell in sorted(ledger.board.intersection([*white, *ledger.squares, *ledger.fills])):
        bodies = [*ledger.squares.get(cell, ()), *ledger.fills.get(cell, ())]
        colours = {"".join(body.colours[:1]) for body in bodies} or {"white"}
        if len(colours) > 1 or not colours <= _CASTLE_SIDES.keys():
            continue
        rule = structs.replace(sample, at=cell, side=_CASTLE_SIDES[colours.pop()])
        arrow, marks = arrows.get(cell, FoundClue(None, []))
        if isinstance(arrow, ArrowCount):
            rule = structs.replace(rule, value=arrow.value, direction=arrow.direction)
        frame = [mark for other in cell.sides() for mark in ledger.walls.get(edge(cell, other), ())]
        yield FoundClue(rule, [*bodies, *frame, *marks])


def _suns_and_moons(sample: SunOrMoon, search: ClueSearch) -> Iterator[FoundClue]:
    signs = {glyph: sign for sign, glyphs in GLYPHS.items() for glyph in glyphs}
    for cell, texts in search.written():
        if len(texts) == 1 and (sign := signs.get(texts[0].label.rstrip("\ufe0e\ufe0f"))):
            yield FoundClue(structs.replace(sample, at=cell, sign=sign), texts)


def _pearls(sample: Pearl, search: ClueSearch) -> Iterator[FoundClue]:
    for cell, circles in sorted(search.ledger.circles.items()):
        if len(circles) == 1 and could_be(circles, sample.colour, rivals=["grey"]):
            yield FoundClue(structs.replace(sample, at=cell), circles)


def _dots(sample: DotClue, search: ClueSearch) -> Iterator[FoundClue]:
    for cells, dots in sorted(search.ledger.dots().items()):
        if len(dots) == 1 and any(could_be(dots, colour, rivals=["grey"]) for colour in sample.colours):
            yield FoundClue(structs.replace(sample, cells=cells), dots)


def _signed(search: ClueSearch, signs: str) -> list[tuple[Cell, list[Mark]]]:
    """Return the cells that show one of these signs, and no more."""
    return [(cell, texts) for cell, texts in search.written() if len(texts) == 1 and texts[0].label in list(signs)]


def _maze_ends(sample: MazeEnds, search: ClueSearch) -> Iterator[FoundClue]:
    match _signed(search, "S"), _signed(search, "G"):
        case [(start, start_marks)], [(goal, goal_marks)]:
            yield FoundClue(structs.replace(sample, cells=(start, goal)), start_marks + goal_marks)


def _route_circles(sample: OnRoute, search: ClueSearch) -> Iterator[FoundClue]:
    for cell, circles in sorted(search.ledger.circles.items()):
        if len(circles) == 1 and not circles[0].label and could_be(circles, "white", rivals=["grey"]):
            yield FoundClue(structs.replace(sample, at=cell), circles)


def _route_triangles(sample: OffRoute, search: ClueSearch) -> Iterator[FoundClue]:
    return (FoundClue(structs.replace(sample, at=cell), texts) for cell, texts in _signed(search, "△"))


def _line_runs(sample: ShadedRuns, search: ClueSearch) -> Iterator[FoundClue]:
    """A line's numbers stand one to a cell, from the grid outwards with no gap."""
    grid, writing = search.grid, search.ledger.writing
    starts = [(Cell(0, col), (-1, 0)) for col in range(1, grid.cols + 1)]
    for start, step in starts + [(Cell(row, 0), (0, -1)) for row in range(1, grid.rows + 1)]:
        cell, texts = start, list[Mark]()
        while len(own := writing.get(cell, [])) == 1 and NUMBER.fullmatch(own[0].label):
            texts.insert(0, own[0])
            cell = cell.moved(*step)
        if texts:
            yield FoundClue(ShadedRuns(at=start, runs=tuple(int(one.label) for one in texts)), texts)


def _run_sums(sample: RunSum, search: ClueSearch) -> Iterator[FoundClue]:
    ledger, grid = search.ledger, search.grid
    backing = {cell: list(fills) for cell, fills in ledger.fills.items() if cell not in grid}
    for place, shape in enumerate(ledger.shapes):
        if isinstance(shape, Line) and len(shape.points) == 2:
            (top, left), (bottom, right) = sorted(shape.points)
            cell = cell_at(((top + bottom) / 2, (left + right) / 2))
            if cell not in grid and 0.8 < bottom - top < 1.1 and 0.8 < right - left < 1.1:
                backing.setdefault(cell, []).extend(ledger.shown_by([place]))
    for cell in sorted(backing.keys() | ledger.writing.keys() - grid.cell_set):
        sums = []
        for writing in ledger.writing.get(cell, ()):
            row, col = (along % 1 for along in writing.points[0])
            if NUMBER.fullmatch(writing.label) and abs(row - col) > 0.15:
                rule = RunSum(at=cell, direction="right" if row < col else "down", total=int(writing.label))
                sums.append(FoundClue(rule, [*backing.get(cell, ()), writing]))
        yield from sums or [FoundClue(None, backing.get(cell, []))]


def _signs(sample: Equal | Unequal, search: ClueSearch) -> Iterator[FoundClue]:
    for pair, texts in sorted(search.ledger.on_edges.items()):
        if len(texts) == 1 and select(texts, labels=_SIGNS[type(sample)]):
            yield FoundClue(type(sample)(cells=pair), texts)


def _inner_walls(search: ClueSearch) -> dict[Edge, list[Mark]]:
    room = search.grid.box_number if search.has_boxes else {}
    return {
        pair: marks for pair, marks in sorted(search.ledger.walls.items()) if room.get(pair[0]) == room.get(pair[1])
    }


def _walls(sample: Wall | GivenWall, search: ClueSearch) -> Iterator[FoundClue]:
    return (FoundClue(type(sample)(cells=pair), marks) for pair, marks in _inner_walls(search).items())


def _walled(sample: WalledRule, search: ClueSearch) -> Iterator[FoundClue]:
    walls = _inner_walls(search)
    yield FoundClue(structs.replace(sample, inner_walls=tuple(walls)), [mark for own in walls.values() for mark in own])


def _grey_cells(sample: DoubleChoco, search: ClueSearch) -> Iterator[FoundClue]:
    """Any one colour will do, however dark."""
    grey = [fill for cell, own in search.ledger.fills.items() if cell in search.grid for fill in own]
    if len({fill.colour for fill in grey}) <= 1:
        yield FoundClue(DoubleChoco(grey=tuple(fill.cells[0] for fill in grey)), grey)


def _galaxies(sample: Galaxy, search: ClueSearch) -> Iterator[FoundClue]:
    for cells, dots in sorted(search.ledger.dots().items()):
        for colour in ("white", "black") if len(dots) == 1 else ():
            if could_be(dots, colour, rivals=["grey"]):
                yield FoundClue(Galaxy(cells=cells, is_black=colour == "black"), dots)


def _bends(sample: Bend, search: ClueSearch) -> Iterator[FoundClue]:
    """A number with no circle need not stand at the bend."""
    return _framed_numbers(sample, search) if search.ledger.circles else iter(())


def _arm_ends(sample: ArmEnd, search: ClueSearch) -> Iterator[FoundClue]:
    directions: dict[str, Any] = {glyph: name for name, glyph in ARROWS.items()}
    written, drawn = dict(search.written()), search.ledger.arrows
    for cell in sorted(search.grid.cell_set.intersection([*written, *drawn])):
        mark, *more = written.get(cell, []) + drawn.get(cell, [])
        direction: Any = mark.direction_name or directions.get(mark.label.rstrip("\ufe0e\ufe0f"))
        if direction in ARROWS and not more:
            yield FoundClue(ArmEnd(at=cell, direction=direction), [mark])


def _letters(sample: Pentomino, search: ClueSearch) -> Iterator[FoundClue]:
    for cell, texts in search.written():
        yield from (
            FoundClue(Pentomino(at=cell, letter=one), texts)
            for one in LETTERS
            if [one] == [text.label for text in texts]
        )


_FINDERS: dict[type[Rule], Callable[[Any, ClueSearch], Iterator[FoundClue]]] = {
    DoubleChoco: _grey_cells,
    Galaxy: _galaxies,
    Bend: _bends,
    ArmEnd: _arm_ends,
    Pentomino: _letters,
    GivenWall: _walls,
    ArrowCount: _arrows,
    CastleWall: _castle_walls,
    SunOrMoon: _suns_and_moons,
    FramedNumber: _framed_numbers,
    ShadedNumber: _shaded_numbers,
    NumberClue: _numbers,
    UnshadedOnce: _labels,
    PathEnds: _labels,
    Tapa: _tapa,
    Pearl: _pearls,
    DotClue: _dots,
    MazeEnds: _maze_ends,
    OnRoute: _route_circles,
    OffRoute: _route_triangles,
    ShadedRuns: _line_runs,
    RunSum: _run_sums,
    Equal: _signs,
    Unequal: _signs,
    Wall: _walls,
    WalledRule: _walled,
}


def find(sample: Rule, search: ClueSearch) -> list[FoundClue]:
    """Return the clues like the sample; or the sample itself, if it is a rule of the whole grid."""
    finder = next((finder for kind, finder in _FINDERS.items() if isinstance(sample, kind)), None)
    return list(finder(sample, search)) if finder else [FoundClue(sample, [])]
