"""What is said of the digits along a line, thermometer or arrow."""

from collections.abc import Iterable
from typing import Literal

from msgspec import defstruct

from setterkit.reading.catalogue import LINE_TYPES
from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import EDGES, AboutMarks
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.groups import Distinct, MayRepeat
from setterkit.reading.statements import Saying
from setterkit.rules.base import Rule
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.lines.base import BranchingLine


class LineRule(AboutMarks, frozen=True):
    """Its tag is the type of a line rule, whose class gives it its traits."""

    def __init_subclass__(cls) -> None:
        rule = LINE_TYPES[cls.tag]
        cls.kinds = cls.kinds or rule.drawn_as
        cls.forbids_repeats, cls.is_about_order = rule.forbids_repeats, not rule.allows_any_order

    def rules(self, claim: Claim) -> Iterable[Rule]:
        rule = LINE_TYPES[self.tag]
        yield rule(**(claim.whole if issubclass(rule, BranchingLine) else claim.path))


def plain_line(tag: str) -> type[Saying]:
    """Make the class for a line rule that has nothing to ask of the text."""
    made = defstruct(tag.title().replace("-", ""), [], bases=(LineRule,), module=__name__, namespace={"tag": tag})
    assert issubclass(made, LineRule)
    return made


class Measured(AboutMarks, frozen=True):
    by: int

    @property
    def amount(self) -> int:
        return self.by


class Gap(Measured, frozen=True):
    tag = "gap"
    kinds = ("line", "thermometer", *EDGES)
    is_about_order = True
    subject: Literal["neighbours", "any"] = "neighbours"

    def rules(self, claim: Claim) -> Iterable[Rule]:
        # Where no three digits can all be that far apart, "digits on the line" can only mean neighbours.
        is_open = self.subject == "any" and len(claim.mark.cells) > 2 and 2 * self.by < len(claim.grid.digit_range)
        if is_open and {"whisper", "dutch"}.isdisjoint(claim.names):
            raise UnfitError("it does not say whether neighbours or any two digits are meant")
        if claim.statement.is_implied and len(claim.grid.digit_range) != 9:
            raise UnfitError("it does not say how far apart the digits are on a grid of this size")
        yield steps.Whisper(**claim.paths, gap=self.by)


class Alternate(AboutMarks, frozen=True):
    tag = "alternate"
    kinds = ("line", "thermometer", *EDGES)
    is_about_order = True

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield steps.Parity(**claim.paths)


class Increase(AboutMarks, frozen=True):
    tag = "increase"
    kinds = ("thermometer",)
    is_about_order = True
    slow: bool = False

    def rules(self, claim: Claim) -> Iterable[Rule]:
        is_slow = any(one.slow for one in claim.said(Increase))
        if claim.said(Distinct) if is_slow else claim.said(MayRepeat) or "slow-thermometer" in claim.names:
            raise UnfitError("the text both allows and forbids repeats on thermometers")
        yield steps.Thermometer(**claim.path, slow=is_slow)


class Modular(LineRule, frozen=True):
    tag = "modular"
    kinds = ("line", "thermometer")
    by: int = 3
    """How many neighbours differ in their remainders."""
    modulus: int = 3

    @property
    def amount(self) -> int:
        return self.by

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if self.modulus != self.by:
            raise UnfitError("a run that is not as long as the modulus is not in the catalogue")
        yield steps.Modular(**claim.paths, modulus=self.modulus)


class Entropic(LineRule, frozen=True):
    tag = "entropic"
    kinds = ("line", "thermometer")
    digits: int | None = None
    """The highest digit of the groups that the text lists."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if self.digits and claim.grid.digits != (1, self.digits):
            raise UnfitError("its groups are not those of this grid's digits")
        yield steps.Entropic(**claim.paths)


class Nabner(LineRule, frozen=True):
    tag = "nabner"

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if not (claim.said(Distinct) or "nabner" in claim.names):
            raise UnfitError("it does not say whether digits may repeat on the line")
        yield sets.Nabner(**claim.whole)


class RegionSum(LineRule, frozen=True):
    tag = "region-sum"
    visits: Literal["apart", "merged"] | None = None
    """How two visits to one box count."""
    needs: Literal["borders"] | None = None

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if self.needs and not claim.said(VisitsApart):
            raise UnfitError("it does not say what divides the line into segments")
        visits = {one.visits for one in claim.said(RegionSum) if one.visits}
        rule = sums.RegionSum(**claim.whole, merge_visits="merged" in visits)
        boxes = [claim.grid.box_number.get(stretch[0]) for stretch in rule.stretches(claim.grid)]
        if len(set(boxes)) < len(boxes) and not (visits or claim.said(VisitsApart) or "region-sum" in claim.names):
            raise UnfitError(
                f"the line through {rule.cells[0]} enters a box twice, and the text does not say how that counts"
            )
        yield rule


class VisitsApart(AboutMarks, frozen=True):
    tag = "visits-apart"
    kinds = ("line",)
    goes_with_any_name = True
    is_taken_up: bool = False
    """Whether a formula speaks of these segments."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if not (claim.said(RegionSum) or self.is_taken_up):
            raise UnfitError("it does not say what holds for the segments")
        return ()


class Zipper(LineRule, frozen=True):
    tag = "zipper"
    total: Literal["middle", "same", "odd-middle"]
    """The last says what the same total is on a line that has a middle cell."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        totals, has_middle = {one.total for one in claim.said(Zipper)}, len(claim.mark.paths[0]) % 2 == 1
        if "odd-middle" in totals and "same" not in totals:
            raise UnfitError("it does not say which digits have that total")
        if not has_middle and "same" not in totals and not claim.statement.is_implied:
            raise UnfitError(f"the line through {claim.mark.cells[0]} has no middle cell")
        if has_middle and totals == {"same"}:
            raise UnfitError("it does not say whether the middle digit is the total")
        yield sums.Zipper(**claim.path)


class Lockout(LineRule, frozen=True):
    tag = "lockout"

    def rules(self, claim: Claim) -> Iterable[Rule]:
        gaps = {one.by for one in claim.said(EndGap)}
        if len(gaps) != 1:
            raise UnfitError("it does not say how far apart the ends are")
        yield sets.Lockout(**claim.path, gap=gaps.pop())


class EndGap(Measured, frozen=True):
    tag = "end-gap"
    kinds = ("diamond-line",)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if not claim.said(Lockout):
            raise UnfitError("it does not say what the line between the diamonds means")
        return ()


class Ten(Measured, frozen=True):
    tag = "ten"
    kinds = ("line",)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        yield sums.TenLine(**claim.path, total=self.by)


class EitherKind(AboutMarks, frozen=True):
    """The line obeys one of these named rules. A condition beside it says so; this only keeps other rules off."""

    tag = "either-kind"
    kinds = ("line",)
    either: tuple[str, ...]

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if not all(
            isinstance(one.saying, EitherKind | Holds | MayRepeat) and not one.clue.name for one in claim.others
        ):
            raise UnfitError("another sentence may be about just one of these kinds of line")
        return ()


class ArrowSum(AboutMarks, frozen=True):
    tag = "arrow-sum"
    kinds = ("arrow",)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if claim.mark.label:
            raise UnfitError(f'the bulb at {claim.mark.bulb[0]} shows "{claim.mark.label}"')
        yield sums.Arrow(bulb=claim.mark.bulb, **claim.path)
