"""What the digits of any mark sum to, and whether they may repeat."""

from collections.abc import Iterable

from setterkit.grid import Cells
from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import EDGES, AboutMarks
from setterkit.reading.sayings.ciphers import is_in_cipher
from setterkit.reading.sayings.pairs import Amount
from setterkit.reading.statements import Saying
from setterkit.regexes import regex
from setterkit.rules import cages, houses, pairs
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

_COMPARISON = regex(r"(?:[<>]=?|[≤≥≠]) ?[0-9]{1,5}")
_WITH_BLANKS = regex(r"[0-9?]{1,5}")


class Sum(Amount, frozen=True):
    tag = "sum"
    kinds = (*EDGES, "cage", "line")

    def of_pair(self, cells: Cells, amount: int) -> Rule:
        return pairs.PairSum(cells=cells, total=amount)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if claim.mark.kind in EDGES:
            return super().rules(claim)
        return self._of_cage(claim) if claim.mark.kind == "cage" else self._of_line(claim)

    def _of_line(self, claim: Claim) -> Iterable[Rule]:
        if self.by == "label":
            raise UnfitError("a line shows no total")
        claim.refuse_crossing()
        yield cages.Killer(cells=claim.mark.cells, total=self.by, repeats=True)

    def _of_cage(self, claim: Claim) -> Iterable[Rule]:
        mark = claim.mark
        pattern = _total_like_label(claim) if self.by == "label" else None
        if self.by == "label":
            total = claim.label if mark.label and not (pattern or is_in_cipher(claim)) else None
        elif mark.label in ("", str(self.by)):
            total = self.by
        else:
            raise UnfitError(f"the cage at {mark.cells[0]} has a total of its own")
        may_repeat = any(isinstance(one.saying, MayRepeat) and not one.limits.of_values for one in claim.others)
        if not claim.said(Distinct) and "killer" not in claim.names:
            may_repeat = may_repeat or all(len(peer.cells) > len(claim.grid.digit_range) for peer in claim.peers)
        if may_repeat and claim.said(Distinct):
            raise UnfitError("the text both allows and forbids repeats in cages")
        if not (may_repeat or any(isinstance(one.saying, Distinct) and not one.is_implied for one in claim.others)):
            # SudokuPad itself takes a cage with a total as a killer cage. That stands unless the cage says otherwise.
            digits, size = claim.grid.digit_range, len(mark.cells)
            is_killer = total is not None or mark.label or "killer" in claim.names or mark.is_unique
            needs_repeats = size > len(digits) or (
                total is not None and not sum(digits[:size]) <= total <= sum(digits[-size:])
            )
            if needs_repeats or not is_killer:
                raise UnfitError("it does not say whether digits may repeat in a cage")
        if total is not None or not may_repeat:
            yield cages.Killer(cells=mark.cells, total=total, repeats=may_repeat)
        if pattern:
            selection = f'cages(label="{mark.label}") if mark.cell == {mark.cells[0]}'
            yield Formula(f"all({pattern} for mark in {selection})", is_read=True)


class Blanks(AboutMarks, frozen=True):
    """What a "?" in a label stands for. The cage's sum, or the quadruple, takes this into account."""

    tag = "blanks"
    kinds = ("cage", "corner-circle")
    only_qualifies = goes_with_any_name = ignores_values = True
    is_one_figure: bool = False

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if claim.mark.kind == "cage" and "?" in claim.mark.label and not claim.said(Sum):
            raise UnfitError("it does not say that these cages show their sums")
        return ()


def _total_like_label(claim: Claim) -> str | None:
    """Return the condition on a cage's total, where its label is such as "<12", "1?" or "odd"."""
    label, total = claim.mark.label, "sum(values(mark))"
    if label.lower() in ("odd", "even"):
        return f"{total} % 2 == {int(label.lower() == 'odd')}"
    if "?" in label and _WITH_BLANKS.fullmatch(label):
        is_one_figure = any(one.is_one_figure for one in claim.said(Blanks))
        if label == "?" and is_one_figure:
            return f"0 <= {total} <= 9"
        if not is_one_figure and any("?" in peer.label and len(peer.label) > 1 for peer in claim.peers):
            raise UnfitError('it does not say whether each "?" stands for one digit')
    elif not _COMPARISON.fullmatch(label):
        return None
    return f"fits_label({total}, mark)"


class AboutRepeats(AboutMarks, frozen=True):
    goes_with_any_name = ignores_values = True
    count: int | None = None
    """How many diagonals, or areas, the text speaks of."""

    def _refuse_miscount(self, claim: Claim) -> None:
        if self.count not in (None, len(claim.peers)) and claim.mark.kind != "diagonal":
            raise UnfitError(f"it speaks of {self.count} such areas, but {len(claim.peers)} were found")

    def _diagonal(self, claim: Claim) -> Rule:
        if self.count and len({peer.direction for peer in claim.peers}) < self.count:
            raise UnfitError("only one diagonal is drawn")
        return houses.Diagonal(direction="down" if claim.mark.direction[0] > 0 else "up")


class Distinct(AboutRepeats, frozen=True):
    """On a thermometer, and beside a cage's sum, the mark's main rule takes this into account."""

    tag = "distinct"
    kinds = ("cage", "line", "region", "arrow", "diagonal", "thermometer")
    only_qualifies = True

    def rules(self, claim: Claim) -> Iterable[Rule]:
        mark, peers = claim.mark, claim.peers
        self._refuse_miscount(claim)
        if mark.kind == "diagonal":
            yield self._diagonal(claim)
        elif mark.kind == "cage":
            if not claim.said(Sum):
                has_total = mark.label and not any(one.saying.reads_label for one in claim.others)
                if has_total and "killer" not in claim.names:
                    raise UnfitError(f'the cage at {mark.cells[0]} shows "{mark.label}", which is not explained')
                yield cages.Killer(cells=mark.cells, total=claim.label if has_total else None)
        elif mark.kind != "thermometer":
            is_scattered = len(peers) > 1 and sum(len(peer.cells) for peer in peers) <= len(claim.grid.digit_range)
            if mark.kind == "region" and (is_scattered or len(mark.cells) == 1):
                raise UnfitError("the coloured cells may be one region or several")
            if not any(one.saying.forbids_repeats for one in claim.others):
                yield houses.ExtraRegion(cells=mark.paths[0] if mark.kind == "arrow" else mark.cells)


class EveryDigit(AboutRepeats, frozen=True):
    tag = "every-digit"
    kinds = ("line", "region", "cage", "diagonal")

    def restates(self, usual: Saying) -> bool:
        return isinstance(usual, Distinct)

    def rules(self, claim: Claim) -> Iterable[Rule]:
        if claim.mark.kind == "diagonal":
            return [self._diagonal(claim)]
        self._refuse_miscount(claim)
        if tiles := _keyed_tiles(claim):
            return tiles
        if len(claim.mark.cells) != len(claim.grid.digit_range):
            raise UnfitError(f"the area at {claim.mark.cells[0]} has {len(claim.mark.cells)} cells")
        rule = cages.Killer if claim.mark.kind == "cage" else houses.ExtraRegion
        return [rule(cells=claim.mark.cells)]


def _keyed_tiles(claim: Claim) -> list[houses.ExtraRegion]:
    """Regions of one colour that touch look like one. Return them, if the link's data tells them apart."""
    whole, size = set(claim.mark.cells), len(claim.grid.digit_range)
    regions = (rule for rule in claim.keyed if isinstance(rule, houses.ExtraRegion))
    inside = [rule for rule in regions if len(rule.cells) == size and whole.issuperset(rule.cells)]
    is_tiled = sorted(cell for rule in inside for cell in rule.cells) == sorted(whole)
    return sorted(inside, key=lambda rule: rule.cells) if is_tiled and len(inside) > 1 else []


class MayRepeat(AboutRepeats, frozen=True):
    """The mark's main rule takes this into account. Of any other clue than its `kinds` it is true anyway."""

    tag = "may-repeat"
    kinds = ("cage", "line", "thermometer")
    only_qualifies = True
    vaguely: bool = False
    """Whether it leaves open which clues it is about."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        is_forbidden = claim.said(Distinct) or any(one.saying.forbids_repeats for one in claim.others)
        if is_forbidden and claim.mark.kind in ("line", "piece"):
            raise UnfitError("the text both allows and forbids repeats on these lines")
        return ()
