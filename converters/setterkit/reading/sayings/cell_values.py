"""What a cell counts as, where that is not its digit."""

from collections.abc import Iterable
from typing import Literal

from setterkit.grid import SHADING
from setterkit.reading.catalogue import LINE_TYPES
from setterkit.reading.claim import Context, UnfitError
from setterkit.reading.sayings.base import AboutGrid
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.shading import LayersApart
from setterkit.reading.sayings.structures import EmptyOutside, TwoDigits
from setterkit.rules import values
from setterkit.rules.base import Rule
from setterkit.rules.declaration import Shade
from setterkit.rules.formula import Formula

_TYPES_BY_CLUE = {
    "cage": ("killer",),
    "dot": ("white-dot", "black-dot"),
    "line": tuple(tag for tag in LINE_TYPES if tag != "arrow"),
}


class ChangesValue(AboutGrid, frozen=True, kw_only=True):
    goes_with_any_name = True
    scope: tuple[str, ...] = ()
    """The clues that it counts for: "all", "later" for the sentences after it, a word for a clue, or a rule's type."""

    @property
    def clues(self) -> list[str]:
        return [clue for clue in self.scope if clue not in ("all", "later")]

    @property
    def types(self) -> tuple[str, ...]:
        """The types of rule that it is limited to."""
        return tuple(tag for clue in self.clues for tag in _TYPES_BY_CLUE.get(clue, (clue,)))


class Times(ChangesValue, frozen=True):
    """The cells of a shade count as a multiple of their digit."""

    tag = "times"
    needs_layer = True
    by: int
    shade: Shade = "shaded"
    type: tuple[str, ...] = ()
    """Further types of rule that it counts for."""
    exact: bool = False
    """Whether it is in setterkit's own words, where even a factor of 1 stands for a rule."""

    @property
    def amount(self) -> int:
        return self.by

    def rules(self, context: Context) -> Iterable[Rule]:
        only_in = (*self.type, *self.types)
        if any(isinstance(one.saying, Holds) and one.clue.kind in self.clues for one in context.distinct):
            only_in = (*only_in, "formula")
        if self.by != 1 or self.exact:
            yield values.CellValue(times=self.by, shade=self.shade, layer=context.layer, only_in=only_in)


class Worth(ChangesValue, frozen=True):
    """The cells of a shade count as a sum of terms. One formula has all that the text says of this sort."""

    tag = "worth"
    needs_layer = True
    term: tuple[Literal["digit", "row", "col", "box"], ...] = ()
    plus: int = 0
    minus: int = 0
    is_half: bool = False
    shade: Shade = "shaded"

    def rules(self, context: Context) -> Iterable[Rule]:
        changes = [one for one in context.distinct if isinstance(one.saying, Worth | Times)]
        layers = {one.limits.layer for one in changes}
        if len(layers) > 1 and {*layers} not in [{*one.apart} for one in context.said(LayersApart)]:
            raise UnfitError("it does not say what a cell of both kinds counts as")
        cases: dict[str, str] = {}
        # Numbers are whole, so beside a half every value is counted in halves.
        in_halves = any(one.is_half for one in context.said(Worth))
        for one in changes:
            assert isinstance(one.saying, Worth | Times)
            test = "c.shaded" if one.limits.layer == SHADING else f'c.marked("{one.limits.layer}")'
            test = test if one.saying.shade == "shaded" else f"not {test}"
            worth = one.saying.formula(in_halves=in_halves) if isinstance(one.saying, Worth) else ""
            if cases.setdefault(test, worth) != worth:
                raise UnfitError("the text gives these cells two values")
        chain = "".join(f"{worth} if {test} else " for test, worth in cases.items() if worth)
        yield Formula(f"def value(c): return {chain}{'2 * ' if in_halves else ''}c.digit", is_read=True)

    def formula(self, *, in_halves: bool) -> str:
        text = " + ".join([*(f"c.{term}" for term in self.term), *([str(self.plus)] if self.plus else [])])
        text += f" - {self.minus}" if self.minus else ""
        return f"2 * ({text})" if in_halves and not self.is_half else text


class SumOfDigits(ChangesValue, frozen=True):
    """A cell with two digits counts as their sum, or an empty one as 0."""

    tag = "sum-of-digits"
    cells: Literal["empty", "double"]

    def rules(self, context: Context) -> Iterable[Rule]:
        if not (context.said(EmptyOutside) if self.cells == "empty" else context.said(TwoDigits)):
            raise UnfitError("it is not clear which cells are meant")
        if context.said(Worth):
            raise UnfitError("it does not say which of the changes to a value comes first")
        yield Formula("def value(c): return sum(c.digits)", is_read=True)


class TwinValues(AboutGrid, frozen=True):
    """An example of two digits with one value: "4 and a doubled 2"."""

    tag = "twin-values"
    goes_with_any_name = True
    digit: int
    half: int
    total: int | None = None

    def rules(self, context: Context) -> Iterable[Rule]:
        is_doubled = any(one.by == 2 for one in context.said(Times))
        if not (is_doubled and self.digit == 2 * self.half and self.total in (None, 2 * self.digit)):
            raise UnfitError("its example does not fit the rule")
        return ()
