"""What is said of cells that are painted, or have a mark in or at them."""

import re
from collections.abc import Iterable
from typing import Any, Literal

from setterkit.grid import Cells, connected_groups
from setterkit.marks.mark import Mark
from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import SPOTS, AboutMarks
from setterkit.reading.sayings.ciphers import is_in_cipher
from setterkit.reading.sayings.groups import Blanks
from setterkit.rules import RULE_TYPES, cages, cells, houses
from setterkit.rules.base import Rule


def _unlabelled(mark: Mark) -> Cells:
    if mark.label not in ("", "O", "E"):
        raise UnfitError(f'the mark at {mark.cells[0]} shows "{mark.label}", which is not explained')
    return mark.cells


def _listed_digits(claim: Claim) -> tuple[int, ...]:
    label = claim.mark.label.replace("?", " ") if claim.said(Blanks) else claim.mark.label
    if not re.fullmatch(r"[0-9\s,]+", label):
        raise UnfitError(f'the clue at {claim.mark.cells[0]} shows "{label}", not digits')
    return tuple(map(int, re.findall(r"[0-9]" if claim.grid.digit_range[-1] < 10 else r"[0-9]{1,3}", label)))


def _all_circles(claim: Claim) -> Cells:
    _unlabelled(claim.mark)
    return tuple({peer.cells[0] for peer in claim.peers})


def _touching_cells(claim: Claim) -> Cells:
    groups = connected_groups(cell for peer in claim.peers for cell in peer.cells)
    return next(group for group in groups if claim.mark.cells[0] in group)


class Odd(AboutMarks, frozen=True):
    tag = "odd"
    kinds = SPOTS

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield cells.Odd(cells=_unlabelled(claim.mark))


class Even(AboutMarks, frozen=True):
    tag = "even"
    kinds = SPOTS

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield cells.Even(cells=_unlabelled(claim.mark))


class Around(AboutMarks, frozen=True):
    tag = "around"
    kinds = ("corner-circle",)
    ignores_values = True

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if not is_in_cipher(claim) and (digits := _listed_digits(claim)):
            yield cells.Quadruple(cells=claim.mark.cells, digits=digits)


class OneOf(AboutMarks, frozen=True):
    tag = "one-of"
    kinds = ("pencil",)
    ignores_values = True

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield cells.Candidates(cells=claim.mark.cells, digits=_listed_digits(claim))


class AllDistinct(AboutMarks, frozen=True):
    tag = "all-distinct"
    kinds = ("circle",)
    takes_every_circle = True

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield houses.ExtraRegion(cells=_all_circles(claim))


class CountsCircles(AboutMarks, frozen=True):
    tag = "counts-circles"
    kinds = ("circle",)
    takes_every_circle = ignores_values = True
    counted: str = ""
    """The colour of the circles that are counted."""
    bulbs_of: str = ""
    """The kind of clue of whose bulbs the text says whether they count."""
    counts_bulbs: bool = False

    def rules(self, claim: Claim) -> Iterable[Rule]:
        circles = _all_circles(claim)
        if self.counted not in ("", claim.statement.clue.colour):
            raise UnfitError("circles that count those of another colour are not in the catalogue")
        yield cells.CountingCircles(cells=circles)


class Greater(AboutMarks, frozen=True):
    tag = "greater"
    kinds = ("region", "high-cells")

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield cells.Maximum(cells=_touching_cells(claim))


class Smaller(AboutMarks, frozen=True):
    tag = "smaller"
    kinds = ("region", "low-cells")

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield cells.Minimum(cells=_touching_cells(claim))


class SeveralArrows(AboutMarks, frozen=True):
    """How the arrows in one cell go together."""

    tag = "several-arrows"
    kinds = ("any-cell-arrow",)
    goes_with_any_name = only_qualifies = ignores_values = True
    how: Literal["separately", "together"]

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if any(other.how != self.how for other in claim.said(SeveralArrows)):
            raise UnfitError("it is not clear whether the arrows in a cell count together or one by one")
        return ()


def refuse_several_arrows(claim: Claim) -> None:
    has_company = any(peer is not claim.mark and peer.cells == claim.mark.cells for peer in claim.peers)
    if has_company and not claim.said(SeveralArrows):
        raise UnfitError(f"it does not say whether the arrows in {claim.mark.cells[0]} count together or one by one")


class Clones(AboutMarks, frozen=True):
    tag = "clones"
    kinds = ("region",)
    is_about_order = True
    by_shape: bool = False
    """Whether one colour serves several sets of clones. Their sizes must differ, or one set might be another turned."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        def outline(region: Mark) -> list[tuple[int, int]]:
            return [(cell.row - region.cells[0].row, cell.col - region.cells[0].col) for cell in region.cells]

        alike = [peer for peer in claim.peers if peer.colour == claim.mark.colour]
        first, *others = (peer for peer in alike if not self.by_shape or len(peer.cells) == len(claim.mark.cells))
        if not others or outline(claim.mark) != outline(first):
            raise UnfitError(f"the region at {claim.mark.cells[0]} has no copy of the same colour, shape and direction")
        yield cages.Clone(cells=first.cells, copy=(others[0] if claim.mark is first else claim.mark).cells)


class Indexes(AboutMarks, frozen=True):
    tag = "indexes"
    kinds = ("cell",)
    ignores_values = True
    type: str

    @property
    def variant(self) -> tuple[str, ...]:
        return (self.type,)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        rule: Any = RULE_TYPES[self.type]
        yield rule(cells=claim.mark.cells)
