"""Tie each statement about a clue to the marks that it speaks of."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from setterkit.drawing.colours import colour_names, lightness
from setterkit.grid import Cell, Grid
from setterkit.grouping import grouped
from setterkit.marks.lines import is_whole_diagonal
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selecting import could_be
from setterkit.reading.claim import UnfitError
from setterkit.reading.clue import Clue
from setterkit.reading.colour_words import of_colour
from setterkit.reading.names import usual_colour
from setterkit.reading.sayings.cells import CountsCircles
from setterkit.reading.sayings.conditions import Holds, OfAnyMarks
from setterkit.reading.sayings.groups import MayRepeat
from setterkit.reading.statements import Statement

# These are made of simpler marks, which are then not clues of their own: a bulb is not "a grey circle".
_COMPOUNDS = ("thermometer", "arrow", "circled-line", "diamond-line", "square-line", "high-cells", "low-cells")
_SAME_MARK = ({"cell", "region"}, {"line", "piece"})


class Binder:
    """A statement's clue, and the `kinds` of mark that its saying fits, select the marks."""

    def __init__(self, marks: Sequence[Mark], statements: Sequence[Statement], grid: Grid) -> None:
        self._grid = grid
        self._marks: dict[str, list[Mark]] = {}
        for mark in marks:
            self._marks.setdefault(mark.kind, []).append(mark)
        self._clues = {one.clue for one in statements}
        """Each way in which the text names a clue."""
        self._defined_colours = {
            (one.saying.tag, one.saying.amount): one.clue.colour
            for one in statements
            if one.clue.kind == "line" and one.clue.colour and not one.is_implied
        }
        """The colour of the lines for which the text spells each rule out."""
        self._owners: dict[int, Mark] = {}
        self._called: dict[str, set[Mark]] = {}
        """The marks that the text has given each name or rule."""
        self._standing_in: dict[Mark, Mark] = {}
        """Marks as the kind of clue that the text takes them for."""
        self._located: set[int] = set()
        self._chosen: dict[object, list[Mark]] = {}

    def turn(self, statement: Statement) -> tuple[bool, ...]:
        """Sort statements so that the more exactly one names its marks, the sooner it takes them."""
        clue = statement.clue
        exactness = (
            not isinstance(statement.saying, MayRepeat),
            statement.limits.at,
            any(kind in _COMPOUNDS for kind in clue.kinds_among(statement.saying.kinds)[:1]),
            *(clue.tone, clue.weight, clue.colour, usual_colour(clue), clue.name),
        )
        return tuple(not detail for detail in exactness)

    def bind(self, statement: Statement) -> list[Mark]:
        """Return the marks that the statement is about, and keep them from statements about other clues."""
        clue = statement.clue
        kinds = clue.kinds_among(statement.saying.kinds)
        if not kinds:
            raise UnfitError("it is not clear which clue this is about")
        for kind in kinds:
            key = (kind, clue.colour, clue.tone, clue.weight, _picking_name(statement))
            if statement.limits.at:
                chosen = self._at_places(kind, clue, statement.limits.places)
                self._located.update(shapes_of(chosen))
            elif (chosen := self._chosen.get(key, [])) == []:
                chosen = self._chosen[key] = self._select(kind, statement)
            if chosen:
                self._owners.update({index: mark for mark in chosen for index in mark.shapes})
                for name in filter(None, (clue.name, statement.saying.tag)):
                    self._called.setdefault(name, set()).update(chosen)
                return chosen
        if clue.kind == "diagonal" and "line" in statement.saying.kinds and not statement.limits.at:
            return self._lines_as_diagonals(clue)
        if isinstance(statement.saying, OfAnyMarks) and statement.saying.shape == "cut":
            return self._dots_on_corners(statement)
        if clue.kind == "line" and clue.colour and "line" in kinds and not statement.limits.at:
            return self._rings_as_lines(clue)
        if clue == Clue("dot") and "dot" in kinds and not statement.limits.at:
            return self._pictures_as_dots()
        is_any_circle = clue == Clue("circle") and "circle" in kinds and not statement.limits.at
        return self._circles_of_lines() if is_any_circle else []

    def _rings_as_lines(self, clue: Clue) -> list[Mark]:
        """Where no line has the colour, the words are for the large circles that run through four cells."""
        rings = self._of_colour(list(filter(self._is_free, self._marks.get("ring", ()))), clue.colour, "line")
        return [self._standing_in.setdefault(ring, structs.replace(ring, kind="line")) for ring in rings]

    def _pictures_as_dots(self) -> list[Mark]:
        """Where the only clues between cells are copies of one picture, words for such a clue mean those."""
        pictures = [mark for mark in self._marks.get("emoji", ()) if len(mark.cells) == 2]
        if self._marks.get("dot") or len({mark.label for mark in pictures}) != 1:
            return []
        return [self._standing_in.setdefault(one, structs.replace(one, kind="dot", label="")) for one in pictures]

    def _dots_on_corners(self, statement: Statement) -> list[Mark]:
        """A dot that cuts a diagonal step lies on a corner."""
        blank = [mark for mark in self._select("corner-circle", statement) if not mark.label]
        return [] if statement.limits.at else blank

    def _circles_of_lines(self) -> list[Mark]:
        """Where the only circles are those at the ends of lines, or of arrows, "a circle" is one of them."""
        circles = self._marks.get("circle", [])
        owners = {self._owners.get(index, mark).kind for mark in circles for index in mark.shapes}
        has_others = self._marks.get("corner-circle") or any(dot.label for dot in self._marks.get("dot", ()))
        return circles if owners in ({"arrow"}, {"circled-line"}) and not has_others else []

    def _lines_as_diagonals(self, clue: Clue) -> list[Mark]:
        """Return the lines that no words for a line could mean, if each of them runs along a whole diagonal."""
        spoken_of = {line for other in self._clues if other.kind == "line" for line in self._coloured("line", other)}
        left = [line for line in self._coloured("line", clue) if line not in spoken_of and self._is_free(line)]
        if _differ_in_colour(left) or not all(is_whole_diagonal(line, self._grid) for line in left):
            return []
        return left

    def _at_places(self, kind: str, clue: Clue, places: Iterable[frozenset[Cell]]) -> list[Mark]:
        """Return the marks that a sentence lists by their cells, or none unless all of them are there."""
        found = []
        for cells in places:
            if kind == "region":
                parts = [part for part in self._coloured("cell", clue) if part.cells[0] in cells]
                is_whole = {part.cells[0] for part in parts} == cells
                here = [Mark("region", tuple(sorted(cells)), shapes_of(parts))] if is_whole else []
            else:
                kinds = ["piece", "line"] if kind == "line" else [kind]
                matches = ([one for one in self._coloured(each, clue) if set(one.cells) == cells] for each in kinds)
                here = next(filter(None, matches), [])
            if not here:
                return []
            found += here
        return found

    def _coloured(self, kind: str, clue: Clue) -> list[Mark]:
        marks = self._marks.get(kind, [])
        return could_be(marks, clue.colour) if clue.colour else marks

    def _could_be(self, circles: list[Mark], clue: Clue) -> list[Mark]:
        """Return those that have the clue's colour, in their filling or their rim."""
        if clue.colour in ("", "coloured"):
            return circles
        return [one for one in circles if clue.colour in (*one.colours, *colour_names(one.outline))]

    def _is_free(self, mark: Mark) -> bool:
        owners = (self._owners.get(index, mark) for index in mark.shapes)
        return self._located.isdisjoint(mark.shapes) and all(
            owner.kind == mark.kind or {owner.kind, mark.kind} in _SAME_MARK or mark.kind in _COMPOUNDS
            for owner in owners
        )

    def _select(self, kind: str, statement: Statement) -> list[Mark]:
        clue, saying = statement.clue, statement.saying
        everything = self._marks.get(kind, [])
        free = [mark for mark in everything if self._is_free(mark)]
        if kind == "line" and not any(other.weight or other.tone for other in self._clues):
            outlines = _outlines(free, of_any_colour=not clue.colour)
            everything, free = ([mark for mark in marks if mark not in outlines] for marks in (everything, free))
        if kind == "thermometer" and not clue.colour:
            free = self._without_lookalikes(free)
            if clue.name.endswith(("-coloured", "-colored")) and _differ_in_colour(free):
                raise UnfitError("it is not clear which of the colours drawn is meant")
        if isinstance(saying, CountsCircles) and saying.bulbs_of:
            taken = shapes_of(mark for mark in everything if mark not in free)
            if {self._owners[index].kind for index in taken if index in self._owners} != {saying.bulbs_of}:
                raise UnfitError("it is not clear which circles are counted")
            if saying.counts_bulbs and not (clue.colour or clue.weight):
                return everything
            free = everything if saying.counts_bulbs else free
        elif saying.takes_every_circle and not set(self._could_be(everything, clue)) <= set(free):
            if len({(mark.colour, mark.size) for mark in everything}) > 1:
                raise UnfitError("it is not clear whether the circles of other clues count too")
            free = everything
        elif kind == "circle" and statement.is_universal and not clue.colour and len(free) < len(everything):
            raise UnfitError("it is not clear whether the circles of other clues are meant too")
        if clue.colour:
            if isinstance(saying, CountsCircles) and not saying.counted and _differ_in_colour(free):
                raise UnfitError("it is not clear which circles are counted")
            return _by_shade_and_weight(self._of_colour(free, clue.colour, clue.kind), clue, self._clues)
        free = _by_shade_and_weight(free, clue, ())
        untaken = [mark for mark in free if not any(index in self._owners for index in mark.shapes)]
        if kind in _COMPOUNDS and clue.kind == "line":
            untaken = [mark for mark in free if self._owners.get(mark.shapes[0], mark) is mark]
        if _picking_name(statement) and clue.kind in ("line", "outside"):
            if hinted := self._of_colour(untaken, usual_colour(clue), "line"):
                return hinted
            defined = self._defined_colours.get((saying.tag, saying.amount))
            if defined and statement.is_implied:
                return self._of_colour(free, defined, "line")
            # Circles at the ends tell such lines from others, whatever their colours.
            is_told_by_shape = kind in _COMPOUNDS and all(other == clue for other in self._clues if other.kind)
            if _differ_in_colour(untaken) and not is_told_by_shape:
                raise UnfitError("it does not say which colour these clues have")
            # "A line with a dot" is told by its dot, though another rule holds on all lines.
            if not untaken and isinstance(saying, Holds) and saying.others and not _differ_in_colour(free):
                return free if not any(other.colour for other in self._clues if other.kind == "line") else []
            return untaken or [mark for mark in free if mark in self._called.get(clue.name, ())]
        if kind == "line" and (one_colour := _without_second_colours(free)):
            return one_colour
        is_for_all = kind in ("thermometer", "arrow", "cage") or saying.is_about_shade
        if len(untaken) < len(free) and _differ_in_colour(free) and not is_for_all:
            raise UnfitError("it does not say which colour these clues have")
        return free

    def _without_lookalikes(self, thermometers: list[Mark]) -> list[Mark]:
        """Beside "blue lines", "blue circles" and thermometers of another colour, a blue circle is no bulb."""
        lines, circles = ({one.colour for one in self._clues if one.kind == word} for word in ("line", "circle"))
        return [mark for mark in thermometers if (lines & circles).isdisjoint(mark.colours[:1])] or thermometers

    def _of_colour(self, marks: Sequence[Mark], colour: str, word: str) -> list[Mark]:
        alike = [clue for clue in self._clues if clue.kind == word]
        rivals = {clue.colour for clue in alike} - {colour, ""}
        return of_colour(marks, colour, rivals, {usual_colour(clue) for clue in alike if not clue.colour})


def _picking_name(statement: Statement) -> str | None:
    """Return the clue's name, or None where something else picks its marks."""
    return None if statement.clue.colour or statement.basis == "called" else statement.clue.name


def _outlines(lines: Sequence[Mark], *, of_any_colour: bool) -> set[Mark]:
    """Return the lines that only edge a thinner one on the same path: in its own colour, or else in black or grey."""
    found = set()
    for same in grouped((_course(line), line) for line in lines).values():
        inner = min(same, key=lambda line: line.size)
        edgings = [inner.colours[:1], *([("black",), ("grey",)] if of_any_colour else [])]
        found |= {line for line in same if line.size > inner.size and line.colours[:1] in edgings}
    return found


def _without_second_colours(lines: Sequence[Mark]) -> list[Mark]:
    """Where every line is drawn once in each of several colours, return those of one colour."""
    by_colour = list(grouped((line.colours[:1], line) for line in lines).values())
    courses = {frozenset(map(_course, own)) for own in by_colour}
    return by_colour[0] if len(by_colour) > 1 and len(courses) == 1 else []


def _course(line: Mark) -> frozenset[frozenset[Cell]]:
    return frozenset(map(frozenset, line.steps))


def _differ_in_colour(marks: Iterable[Mark]) -> bool:
    return len({mark.colours[:1] for mark in marks}) > 1


def _by_shade_and_weight(marks: list[Mark], clue: Clue, clues: Iterable[Clue]) -> list[Mark]:
    """Tell light from dark and thin from thick. Beside 'light blue', plain 'blue' is the other one."""
    alike = [other for other in clues if (other.colour, other.kind) == (clue.colour, clue.kind)]
    for own, siblings, measure, low in (
        (clue.tone, {one.tone for one in alike if one.tone}, lambda one: round(lightness(one.colour), 1), "dark"),
        (clue.weight, {one.weight for one in alike if one.weight}, lambda one: one.size, "thin"),
    ):
        levels = sorted({measure(mark) for mark in marks})
        if len(levels) > 1 and (own or siblings):
            if len(levels) > 2 or (len(siblings) > 1 and not own):
                raise UnfitError("it is not clear which of the similar marks are meant")
            is_low = own == low if own else low not in siblings
            marks = [mark for mark in marks if measure(mark) == levels[not is_low]]
        elif len(siblings) > 1 and marks:
            raise UnfitError("it is not clear which of the similar marks are meant")
    return marks
