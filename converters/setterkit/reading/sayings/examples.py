"""What an example claims, and whether the rules that it illustrates bear that out."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import structs

from setterkit.drawing import Stamp, centre
from setterkit.grid import DIGITS, SHADING, Cell, Cells, Grid
from setterkit.language.surroundings import Surroundings
from setterkit.marks.mark import Mark
from setterkit.reading.clue import IT, Clue
from setterkit.reading.statements import Saying, Statement
from setterkit.rules.base import Rule, rule_problems
from setterkit.rules.cages import Killer
from setterkit.rules.cells import CountingCircles, ParityCell
from setterkit.rules.filled import Filled
from setterkit.rules.formula import Formula
from setterkit.rules.houses import DisjointGroups, ExtraRegion
from setterkit.rules.lines.base import LineClue
from setterkit.rules.lines.sets import Between
from setterkit.rules.lines.sums import Arrow, RegionSum
from setterkit.rules.neighbours import NeighbourGap, Unrelated
from setterkit.rules.outside import FrameSum, NumberedRoom, OutsideClue, Sandwich, Skyscraper, XSum
from setterkit.rules.pairs import BlackDot, PairSum, WhiteDot

LONGEST_SAMPLE = 20
"""Beyond this an example is unread, which keeps reading time in step with the text's length."""

_SAMPLED = (
    *(LineClue, WhiteDot, BlackDot, PairSum, Killer, ExtraRegion, ParityCell, Unrelated, NeighbourGap),
    *(FrameSum, NumberedRoom, Sandwich, Skyscraper, XSum),
)


class Illustrated(NamedTuple):
    statements: Sequence[Statement]
    rules: Sequence[Rule]
    """What those statements gave."""
    grid: Grid
    marks: Sequence[Mark]
    conditions: Sequence[Callable[[Sequence[int], int | None], bool | None]]
    """For each condition among the statements, whether it allows these digits with this label."""


class Example(Saying, frozen=True):
    gives_rules = False

    def fits(self, about: Illustrated) -> bool:
        raise NotImplementedError


class OfFigures(Example, frozen=True):
    figure: tuple[str, ...] = ()
    """As written: "4", "4352" or "4s"."""

    @property
    def digits(self) -> list[int]:
        return [int(char) for figure in self.figure for char in figure if char.isdigit()]


class Restated(Example, frozen=True):
    """What would be rules if they stood alone. They must follow from the rule, which takes the drawing to tell."""

    claims: tuple[Statement, ...]


class SupposedClue(Saying, frozen=True):
    """An outside clue that an example makes up. It stands among the example's claims."""

    tag = "supposed-clue"
    shown: int
    side: Literal["top", "bottom", "left", "right"]
    line: int

    def stamp(self, grid: Grid) -> Stamp:
        row, col = {
            "top": (0, self.line),
            "bottom": (grid.rows + 1, self.line),
            "left": (self.line, 0),
            "right": (self.line, grid.cols + 1),
        }[self.side]
        return Stamp(center=centre(Cell(row, col)), text=str(self.shown))


def as_evidence(said: Sequence[Statement]) -> list[Statement]:
    """Return the statements, with those that would give rules as one that is only checked."""
    idle = [one for one in said if not one.gives_rules]
    if not (claims := tuple(one for one in said if one.gives_rules)):
        return idle
    return [*idle, Statement(Restated(claims), claims[-1].clue or Clue(IT))]


class Sample(OfFigures, frozen=True):
    """Digits that a clue may hold, or if `broken` may not."""

    tag = "sample"
    partner: tuple[int, ...] = ()
    """Digits of which any one may follow the figures."""
    end: tuple[int, ...] = ()
    """Digits in the circles at a line's ends, or in an arrow's one."""
    broken: bool = False
    total: int | None = None
    length: int | None = None
    label: int | None = None
    """The number that the clue is supposed to show."""
    shown: int | None = None
    """The same, for these figures alone."""
    far_shown: int | None = None
    """That of an outside clue at the other end of the figures."""

    def fits(self, about: Illustrated) -> bool:
        if self.far_shown is not None:
            near = structs.replace(self, far_shown=None)
            far = structs.replace(near, figure=tuple(map(str, reversed(self.digits))), shown=self.far_shown)
            return near.fits(about) and far.fits(about)
        samples = [[*self.digits, partner] for partner in self.partner] or [self.digits]
        return all(self._digits_fit(digits, about) for digits in samples)

    @property
    def _label(self) -> int | None:
        return self.label if self.shown is None else self.shown

    def _digits_fit(self, digits: list[int], about: Illustrated) -> bool:
        if self.length not in (None, len(digits)) or self.total not in (None, sum(digits)):
            return False
        if self._label is not None and not self._is_label_heeded(about):
            return False
        if (row := self._with_circles(digits, about)) is None:
            return False
        outcomes = self._outcomes(row, about)
        return bool(outcomes) and None not in outcomes and all(outcomes) != self.broken

    def _is_label_heeded(self, about: Illustrated) -> bool:
        sayings = [one.saying for one in about.statements]
        is_outside = any(isinstance(rule, OutsideClue) for rule in about.rules)
        return is_outside or any(one.reads_label or one.amount in ("label", self._label) for one in sayings)

    def _with_circles(self, digits: list[int], about: Illustrated) -> list[int] | None:
        """Return the digits of the whole clue, with an arrow's circle first. None if the circles do not fit it."""
        kinds = {mark.kind for mark in about.marks}
        if "arrow" in kinds or any(isinstance(rule, Arrow) for rule in about.rules):
            bulb = self.end or ([] if self.total is None else [self.total])
            return [*bulb, *digits] if len(bulb) == 1 else None
        if len(self.end) == 2 and kinds and kinds <= {"circled-line", "diamond-line", "square-line"}:
            return [self.end[0], *digits, self.end[1]]
        return None if self.end else digits

    def _outcomes(self, digits: Sequence[int], about: Illustrated) -> list[bool | None]:
        """Say for each condition and type of rule whether it allows the digits, or None if that cannot be told."""
        if len(digits) > LONGEST_SAMPLE or not set(digits) <= set(about.grid.digit_range):
            return []
        row = Grid(1, len(digits), about.grid.digits)
        held = dict(zip(row.cells, digits))
        by_type: dict[str, bool | None] = {}
        for rule in about.rules:
            if not by_type.get(rule.type) and not (about.conditions and isinstance(rule, Formula)):
                by_type[rule.type] = self._rule_allows(rule, row, held, about)
        return [*by_type.values(), *(allows(digits, self._label) for allows in about.conditions)]

    def _rule_allows(self, rule: Rule, row: Grid, held: dict[Cell, int], about: Illustrated) -> bool | None:
        if not isinstance(rule, _SAMPLED) or isinstance(rule, RegionSum):
            return None
        if isinstance(rule, OutsideClue) and self._label is None:
            return None
        model = self._laid_along(rule, row, sum(held.values()), about)
        if any(rule_problems(model, row)):
            return None
        return not model.faults(Filled(row, [model], {DIGITS: held}, Surroundings()))

    def _laid_along(self, rule: Rule, row: Grid, total: int, about: Illustrated) -> Rule:
        """Return the rule as it would be on the cells of a grid of one row, with the clue that the example supposes."""
        fields: dict[str, Any] = {"cells": row.cells, "branches": (), "shade": None, "within": None, "when": None}
        fields["layer"] = SHADING
        if isinstance(rule, Arrow):
            fields |= {"cells": row.cells[1:], "bulb": row.cells[:1]}
        if isinstance(rule, OutsideClue):
            fields |= {"at": Cell(1, 0), "value": self._label}
        is_labelled = any(one.saying.amount == "label" for one in about.statements)
        if is_labelled and self._label:
            fields |= {"difference": self._label, "ratio": self._label, "total": self._label}
        elif is_labelled and isinstance(rule, Killer):
            fields["total"] = total
        own = {name: value for name, value in fields.items() if name in rule.__struct_fields__}
        return structs.replace(rule, **own)


class SplitPea(Sample, frozen=True):
    """A sample that is worked out: its terms, their total, and the two figures that spell it."""

    tag = "split-pea"
    term: tuple[str, ...] = ()
    part: tuple[int, ...] = ()

    def fits(self, about: Illustrated) -> bool:
        is_spelt = sorted(self.part) == sorted(self.end) == sorted(divmod(sum(self.digits), 10))
        return is_spelt and "".join(self.term) == "".join(self.figure) and super().fits(about)


class InnerDigits(OfFigures, frozen=True):
    tag = "inner-digits"
    end: tuple[int, ...] = ()

    def fits(self, about: Illustrated) -> bool:
        low, high = sorted(self.end)
        is_between = any(isinstance(rule, Between) for rule in about.rules)
        return is_between and sorted(self.digits) == list(range(low + 1, high))


class OwnCount(OfFigures, frozen=True):
    tag = "own-count"

    def fits(self, about: Illustrated) -> bool:
        return len(set(self.digits)) == 1 and any(isinstance(rule, CountingCircles) for rule in about.rules)


class SamePosition(OfFigures, frozen=True):
    tag = "same-position"
    place: tuple[str, ...] = ()

    def fits(self, about: Illustrated) -> bool:
        corners = {corner.removesuffix(" cell").removesuffix(" corner") for corner in self.place}
        is_disjoint = any(isinstance(rule, DisjointGroups) for rule in about.rules)
        return is_disjoint and len(corners) <= 1 and len(set(self.digits)) <= 1


class Apart(Example, frozen=True):
    tag = "apart"
    cell: Cells

    def fits(self, about: Illustrated) -> bool:
        return any(set(self.cell) <= set(group) for rule in about.rules for group in rule.distinct_groups(about.grid))


class BoxSums(Example, frozen=True):
    """A line has the same sum in these boxes."""

    tag = "box-sums"
    box: tuple[int, ...] = ()
    size: tuple[int, ...] = ()
    """How many cells it has in each."""

    def fits(self, about: Illustrated) -> bool:
        return any(self._is_of(rule, about.grid) for rule in about.rules if isinstance(rule, RegionSum))

    def _is_of(self, line: RegionSum, grid: Grid) -> bool:
        stretches = line.stretches(grid)
        # With two visits to a box, the example would say that they count together.
        visits = [[len(one) for one in stretches if grid.box_number.get(one[0]) == box] for box in self.box]
        return all(len(sizes) == 1 for sizes in visits) and self.size in ((), tuple(sizes[0] for sizes in visits))


class MagicSums(Example, frozen=True):
    tag = "magic-sums"

    def fits(self, about: Illustrated) -> bool:
        return any(isinstance(rule, Formula) and rule.source.mentions("magic_square") for rule in about.rules)
