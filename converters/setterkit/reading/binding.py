"""Tie each statement about a clue to the marks that it speaks of."""

from collections.abc import Sequence
from itertools import groupby

from setterkit.drawing.colours import lightness
from setterkit.grid import Cell
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selecting import could_be, select
from setterkit.reading.claim import UnfitError
from setterkit.reading.clue_meanings import MEANINGS
from setterkit.reading.statements import Statement

# What a word in the text may stand for, the likeliest first.
_KINDS = {
    "line": ("line", "thermometer", "circled-line", "diamond-line"),
    "circle": ("circle", "corner-circle", "dot", "arrow"),
    "square": ("square", "cell", "region"),
    "cell": ("cell", "region", "square"),
    "diamond": ("diamond", "edge-diamond"),
    "outside": ("outside-clue", "diagonal-clue"),
    "arrow": ("arrow", "diagonal-clue", "inequality"),
}
# These are made of simpler marks, which are then not clues of their own: a bulb is not "a grey circle".
_COMPOUNDS = ("thermometer", "arrow", "circled-line", "diamond-line", "high-cells", "low-cells")
_SAME_MARK = ({"cell", "region"}, {"line", "piece"})


class Binder:
    def __init__(self, marks: Sequence[Mark], statements: Sequence[Statement]) -> None:
        self._marks: dict[str, list[Mark]] = {}
        for mark in marks:
            self._marks.setdefault(mark.kind, []).append(mark)
        self._statements = list({one.clue: one for one in statements}.values())
        """One for each way in which the text names a clue."""
        self._defined_colours = {
            (one.relation, one.get("by")): one.get("colour")
            for one in statements
            if one.get("kind") == "line" and one.get("colour") and not one.get("basis")
        }
        """The colour of the lines for which the text spells each rule out."""
        self._owners: dict[int, Mark] = {}
        self._located: set[int] = set()
        self._chosen: dict[object, list[Mark]] = {}

    @staticmethod
    def kinds(statement: Statement) -> list[str]:
        word = statement.get("kind")
        return [kind for kind in _KINDS.get(word, (word,)) if (statement.relation, kind) in MEANINGS]

    def turn(self, statement: Statement) -> tuple[bool, ...]:
        """Sort statements so that the more exactly one names its marks, the sooner it takes them."""
        is_compound = any(kind in _COMPOUNDS for kind in self.kinds(statement)[:1])
        exactness = (
            statement.relation != "may-repeat",
            statement.get("at"),
            is_compound,
            *map(statement.get, ("tone", "weight", "colour", "hint", "name")),
        )
        return tuple(not detail for detail in exactness)

    def bind(self, statement: Statement) -> list[Mark]:
        """Return the marks that the statement is about, and keep them from statements about other clues."""
        kinds = self.kinds(statement)
        if not kinds:
            raise UnfitError("it is not clear which clue this is about")
        for kind in kinds:
            key = (
                kind,
                *map(statement.get, ("colour", "tone", "weight")),
                not statement.get("colour") and statement.get("subject") != "stated" and statement.get("name"),
            )
            if statement.get("at"):
                chosen = self._at_places(kind, statement)
                self._located.update(shapes_of(chosen))
            elif (chosen := self._chosen.get(key, [])) == []:
                chosen = self._chosen[key] = self._select(kind, statement)
            if chosen:
                self._owners.update({index: mark for mark in chosen for index in mark.shapes})
                return chosen
        return []

    def _at_places(self, kind: str, statement: Statement) -> list[Mark]:
        """Return the marks that a sentence lists by their cells, or none unless all of them are there."""
        names = groupby(statement.all("at"), "and".__eq__)
        found = []
        for cells in (tuple(map(Cell.parse, group)) for is_gap, group in names if not is_gap):
            if kind == "region":
                parts = [part for part in self._coloured("cell", statement) if part.cells[0] in cells]
                is_whole = {part.cells[0] for part in parts} == set(cells)
                here = [Mark("region", tuple(sorted(cells)), shapes_of(parts))] if is_whole else []
            else:
                kinds = ["piece", "line"] if kind == "line" else [kind]
                matches = (
                    [one for one in self._coloured(each, statement) if set(one.cells) == set(cells)] for each in kinds
                )
                here = next(filter(None, matches), [])
            if not here:
                return []
            found += here
        return found

    def _coloured(self, kind: str, statement: Statement) -> list[Mark]:
        marks, colour = self._marks.get(kind, []), statement.get("colour")
        return could_be(marks, colour) if colour else marks

    def _is_free(self, mark: Mark) -> bool:
        owners = (self._owners.get(index, mark) for index in mark.shapes)
        return self._located.isdisjoint(mark.shapes) and all(
            owner.kind == mark.kind or {owner.kind, mark.kind} in _SAME_MARK or mark.kind in _COMPOUNDS
            for owner in owners
        )

    def _select(self, kind: str, statement: Statement) -> list[Mark]:
        everything = self._marks.get(kind, [])
        free = [mark for mark in everything if self._is_free(mark)]
        if statement.relation in ("counts-circles", "all-distinct") and len(free) < len(everything):
            if len({(mark.colour, mark.size) for mark in everything}) > 1:
                raise UnfitError("it is not clear whether the circles of other clues count too")
            free = everything
        elif (
            kind == "circle" and statement.is_universal and not statement.get("colour") and len(free) < len(everything)
        ):
            raise UnfitError("it is not clear whether the circles of other clues are meant too")
        if (
            statement.relation == "counts-circles"
            and not statement.get("counted")
            and len({one.colours[:1] for one in free}) > 1
            and statement.get("colour")
        ):
            raise UnfitError("it is not clear which circles are counted")
        if colour := statement.get("colour"):
            return _by_shade_and_weight(
                self._of_colour(free, colour, statement.get("kind")), statement, self._statements
            )
        free = _by_shade_and_weight(free, statement, ())
        untaken = [mark for mark in free if not any(index in self._owners for index in mark.shapes)]
        if kind in _COMPOUNDS and statement.get("kind") == "line":
            untaken = [mark for mark in free if self._owners.get(mark.shapes[0], mark) is mark]
        if (
            statement.get("name")
            and statement.get("kind") in ("line", "outside")
            and statement.get("subject") != "stated"
        ):
            if hinted := self._of_colour(untaken, statement.get("hint"), "line"):
                return hinted
            defined = self._defined_colours.get((statement.relation, statement.get("by")))
            if defined and statement.get("basis"):
                return self._of_colour(free, defined, "line")
            if len({mark.colours[:1] for mark in untaken}) > 1:
                raise UnfitError("it does not say which colour these clues have")
            return untaken
        is_for_all = kind in ("thermometer", "arrow", "cage") or statement.relation in ("has-shade", "mix")
        if len(untaken) < len(free) and len({mark.colours[:1] for mark in free}) > 1 and not is_for_all:
            raise UnfitError("it does not say which colour these clues have")
        return free

    def _of_colour(self, marks: Sequence[Mark], colour: str, word: str) -> list[Mark]:
        if colour == "coloured":
            return [mark for mark in marks if mark.colours != ("white",)]
        others = {one.get("colour") for one in self._statements if one.get("kind") == word} - {colour}
        near = could_be(marks, colour, rivals=others)
        chosen = select(near, colour=colour)
        if len(chosen) < len(near) and (not chosen or any(mark.colours.index(colour) == 1 for mark in near)):
            raise UnfitError(f"it is not clear which of the colours drawn is {colour}")
        return chosen


def _by_shade_and_weight(marks: list[Mark], statement: Statement, statements: Sequence[Statement]) -> list[Mark]:
    """Tell light from dark and thin from thick. Beside 'light blue', plain 'blue' is the other one."""
    for slot, measure, low in (
        ("tone", lambda one: round(lightness(one.colour), 1), "dark"),
        ("weight", lambda one: one.size, "thin"),
    ):
        siblings = {
            other.get(slot)
            for other in statements
            if other.get("colour") == statement.get("colour") and other.get("kind") == statement.get("kind")
        } - {""}
        levels = sorted({measure(mark) for mark in marks})
        if len(levels) > 1 and (statement.get(slot) or siblings):
            if len(levels) > 2 or (len(siblings) > 1 and not statement.get(slot)):
                raise UnfitError("it is not clear which of the similar marks are meant")
            is_low = statement.get(slot) == low if statement.get(slot) else low not in siblings
            marks = [mark for mark in marks if measure(mark) == levels[not is_low]]
        elif len(siblings) > 1 and marks:
            raise UnfitError("it is not clear which of the similar marks are meant")
    return marks
