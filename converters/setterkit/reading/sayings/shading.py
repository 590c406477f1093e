"""What is said of shades and layers."""

from collections.abc import Iterable
from typing import Literal

from setterkit.grid import SHADING, Cells
from setterkit.reading.claim import Claim, Context, UnfitError
from setterkit.reading.sayings.base import EDGES, SPOTS, AboutGrid, AboutMarks, OfType
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.grid import Houses
from setterkit.reading.sayings.remarks import Remark
from setterkit.reading.sayings.structures import Regions
from setterkit.rules import RULE_TYPES, placement, shading
from setterkit.rules.base import Rule
from setterkit.rules.declaration import Shade
from setterkit.rules.pencil import patterns

Mixture = Literal["same", "both", "some-shaded", "some-unshaded"]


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
    loosely: bool = False
    """Whether it says "connected" and not how, which only the whole of Yin-Yang makes clear."""

    def rules(self, context: Context) -> Iterable[Rule]:
        is_whole = len({(part.tag, shade) for part in context.said(YinYangPart) for shade in part.shade}) == 4
        if not is_whole and (self.loosely or not context.said(Layer) or not context.said(Houses)):
            raise UnfitError("only part of the Yin-Yang rules is stated")
        if self.needs and (not context.said(Layer) or context.said(Regions)):
            raise UnfitError("it does not say which regions are meant")
        layers = {one.limits.layer for one in context.everything if one.sentence == context.statement.sentence}
        layer = min(layers - {SHADING}, default=SHADING)
        if is_whole:
            return [shading.YinYang(layer=layer)]
        kind = patterns.Connected if isinstance(self, Connected) else patterns.NoBlock
        return [kind(of=shade, layer=layer) for shade in self.shade]


class Connected(YinYangPart, frozen=True):
    tag = "connected"


class NoBlock(YinYangPart, frozen=True):
    tag = "no-block"


class SeesOneShade(AboutMarks, frozen=True):
    """The clue's rule takes only the cells of one shade. `joint_meanings.py` puts that into the rule."""

    tag = "one-shade"
    kinds = ("outside-clue", "diagonal-clue", "cage", "corner-circle")
    only_qualifies = goes_with_any_name = ignores_values = True
    shade: Shade | Literal["either"]

    def rules(self, claim: Claim) -> Iterable[Rule]:
        raise UnfitError("it is not clear what the clue says of the cells of one shade")


class Minesweeper(AboutShade, frozen=True):
    """A name that setters use for several rules, so the text has to give its own."""

    tag = "minesweeper"
    kinds = ("circle", "square", "diamond", "cell")

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if not claim.said(Holds):
            raise UnfitError("it does not say what a minesweeper clue counts")
        return ()


class SeesEnough(Remark, frozen=True):
    """Each clue sees at least so many cells of its shade, or with no number, as many as its first digit says."""

    tag = "sees-enough"
    is_idle = False
    count: int | None = None


class ShadeIsToBeFound(Remark, frozen=True):
    """The solver has to find out which shade each clue sees."""

    tag = "shade-to-be-found"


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
        if len(set(self.apart)) != 2:
            raise UnfitError("it is not clear which two kinds of cell are meant")
        first, second = self.apart
        yield placement.LayersApart(layer=first, other=second)
