"""What is said of shades and layers, and of what a shaded cell counts as."""

from collections.abc import Iterable
from typing import Literal

from setterkit.grid import SHADING, Cells
from setterkit.reading.catalogue import LINE_TYPES
from setterkit.reading.claim import Claim, Context, UnfitError
from setterkit.reading.sayings.base import EDGES, SPOTS, AboutGrid, AboutMarks, OfType
from setterkit.rules import RULE_TYPES, placement, shading, values
from setterkit.rules.base import Rule
from setterkit.rules.declaration import Shade

Mixture = Literal["same", "both", "some-shaded", "some-unshaded"]

_TYPES_BY_CLUE = {
    "cage": ("killer",),
    "dot": ("white-dot", "black-dot"),
    "line": tuple(tag for tag in LINE_TYPES if tag != "arrow"),
}


class AboutShade(AboutMarks, frozen=True):
    kinds = (*EDGES, *SPOTS, "line", "thermometer", "arrow", "cage")
    is_about_shade = only_qualifies = goes_with_any_name = ignores_values = needs_layer = True


class HasShade(AboutShade, frozen=True):
    tag = "has-shade"
    shade: Shade

    def rules(self, claim: Claim) -> Iterable[Rule]:
        """The reader puts the shade on the mark's main rule, or else among the givens."""
        return ()


class Mix(AboutShade, frozen=True):
    tag = "mix"
    kinds = (*AboutShade.kinds, "corner-circle")
    mix: Mixture

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if len(claim.mark.cells) == 1:
            raise UnfitError("it is not clear which cells are compared")
        yield placement.ShadeMix(cells=claim.mark.cells, mix=self.mix)


class GivenShade(AboutGrid, frozen=True):
    tag = "given-shade"
    needs_layer = True
    cell: Cells
    shade: Shade

    def rules(self, context: Context) -> Iterable[Rule]:
        """The reader puts these cells among the givens."""
        if not context.grid.cell_set.issuperset(self.cell):
            raise UnfitError("it names a cell that is not on the grid")
        return ()


class CellMix(AboutGrid, frozen=True):
    tag = "cell-mix"
    needs_layer = True
    cell: Cells
    mix: Mixture

    def rules(self, context: Context) -> Iterable[Rule]:
        yield placement.ShadeMix(cells=self.cell, mix=self.mix, layer=context.layer)


class Layer(AboutGrid, frozen=True):
    tag = "layer"
    needs_layer = goes_with_any_name = is_stated_in_parts = True

    def rules(self, context: Context) -> Iterable[Rule]:
        """The reader gives the grid every layer that the text speaks of."""
        return ()


class YinYangPart(AboutGrid, frozen=True):
    is_stated_in_parts = True
    shade: tuple[Shade, ...]
    needs: Literal["shading"] | None = None

    def rules(self, context: Context) -> Iterable[Rule]:
        if len({(part.tag, shade) for part in context.said(YinYangPart) for shade in part.shade}) < 4:
            raise UnfitError("only part of the Yin-Yang rules is stated")
        if self.needs and not context.said(Layer):
            raise UnfitError("it does not say which regions are meant")
        layers = {one.limits.layer for one in context.everything if one.sentence == context.statement.sentence}
        yield shading.YinYang(layer=min(layers - {SHADING}, default=SHADING))


class Connected(YinYangPart, frozen=True):
    tag = "connected"


class NoBlock(YinYangPart, frozen=True):
    tag = "no-block"


class LayerRule(OfType, frozen=True):
    """A rule whose only field is its layer."""

    tag = "layer-rule"
    needs_layer = True

    def rules(self, context: Context) -> Iterable[Rule]:
        yield RULE_TYPES[self.type](layer=context.layer)


class SameShade(AboutGrid, frozen=True):
    tag = "same-shade"
    needs_layer = True
    digit: int

    @property
    def amount(self) -> int:
        return self.digit

    def rules(self, context: Context) -> Iterable[Rule]:
        yield shading.SameShade(digit=self.digit, layer=context.layer)


class LayersApart(AboutGrid, frozen=True):
    tag = "layers-apart"
    apart: tuple[str, ...]

    def rules(self, context: Context) -> Iterable[Rule]:
        first, second = self.apart
        yield placement.LayersApart(layer=first, other=second)


class Times(AboutGrid, frozen=True):
    """The cells of a shade count as a multiple of their digit."""

    tag = "times"
    needs_layer = True
    by: int
    shade: Shade = "shaded"
    scope: tuple[str, ...] = ()
    """The clues that it counts for: "all", "later" for the sentences after it, a word for a clue, or a rule's type."""
    type: tuple[str, ...] = ()
    """Further types of rule that it counts for."""
    exact: bool = False
    """Whether it is in setterkit's own words, where even a factor of 1 stands for a rule."""

    @property
    def amount(self) -> int:
        return self.by

    def rules(self, context: Context) -> Iterable[Rule]:
        clues = [clue for clue in self.scope if clue not in ("all", "later")]
        only_in = (*self.type, *(tag for clue in clues for tag in _TYPES_BY_CLUE.get(clue, (clue,))))
        if self.by != 1 or self.exact:
            yield values.CellValue(times=self.by, shade=self.shade, layer=context.layer, only_in=only_in)
