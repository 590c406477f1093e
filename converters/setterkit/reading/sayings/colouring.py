"""Circles or squares that the solver colours, and what is said of their colours."""

from collections.abc import Iterable

from setterkit.grid import Cell
from setterkit.marks.mark import Mark
from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import AboutMarks
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

_UNCOLOURED = "white"
"""A layer of colours covers the grid, so the cells with no such clue all take this one."""
_MOST_COLOURS = 5


def _listed(cells: Iterable[Cell]) -> str:
    return f"[{', '.join(map(str, sorted(cells)))}]"


class OfSolversColours(AboutMarks, frozen=True):
    """One formula serves all the marks."""

    kinds = ("circle", "square")
    ignores_values = True

    def formula(self, claim: Claim, spots: str) -> str:
        raise NotImplementedError

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if len(claim.said(ColourEach)) != 1:
            raise UnfitError("the text does not say which colours the solver gives these clues")
        if not all(isinstance(one.saying, OfSolversColours) for one in claim.others):
            raise UnfitError("it is not clear whether other rules for these clues go by the solver's colours")
        if claim.mark.label:
            raise UnfitError(f'the clue at {claim.mark.cells[0]} shows "{claim.mark.label}", which is not explained')
        return [Formula(self.formula(claim, _listed({peer.cells[0] for peer in claim.peers})), is_read=True)]


class ColourEach(OfSolversColours, frozen=True):
    """A mark that is drawn in one of the colours has that colour."""

    tag = "colour-each"
    hue: tuple[str, ...]

    def formula(self, claim: Claim, spots: str) -> str:
        if not len(set(self.hue)) == len(self.hue) <= _MOST_COLOURS:
            raise UnfitError("it does not name two to five different colours")
        names = ", ".join(f'"{name}"' for name in (*self.hue, _UNCOLOURED))
        lines = [f"colours({names})", f'all((c.colour != "{_UNCOLOURED}") == (c in {spots}) for c in cells)']
        given = (peer for peer in claim.peers if peer.colours != (_UNCOLOURED,))
        return "\n".join([*lines, *(f'{peer.cells[0]}.colour == "{self._hue_of(peer)}"' for peer in given)])

    def _hue_of(self, mark: Mark) -> str:
        fitting = [name for name in mark.colours if name in self.hue]
        if not fitting:
            raise UnfitError(f"the clue at {mark.cells[0]} is drawn in a colour that the text does not name")
        return fitting[0]


class ColoursDiffer(OfSolversColours, frozen=True):
    tag = "colours-differ"

    def formula(self, claim: Claim, spots: str) -> str:
        return f"all(c.colour != d.colour for c, d in pairs({spots}) if c in d.neighbours)"


class CountsInColour(OfSolversColours, frozen=True):
    tag = "counts-in-colour"
    ignores_values = False

    def formula(self, claim: Claim, spots: str) -> str:
        return f"all(c.digit == sum(d.digit == c.digit and d.colour == c.colour for d in {spots}) for c in {spots})"
