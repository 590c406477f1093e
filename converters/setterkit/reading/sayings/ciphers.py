"""Letters that stand for numbers, in the labels of cages or of quadruples."""

import re
from collections.abc import Iterable

from setterkit.reading.claim import Claim, UnfitError
from setterkit.reading.sayings.base import AboutMarks
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

# For each kind of mark: the saying that explains its label, the labels that can be read, and the rule.
_USES = {
    "cage": ("sum", r"[0-9A-Z]{0,3}", "all(fits_label(sum(values(mark)), mark) for mark in cages())"),
    "corner-circle": (
        "around",
        r"[0-9A-Z\s,]+",
        "all(quadruple(mark, label_digits(mark)) for mark in corner_circles())",
    ),
}


class Cipher(AboutMarks, frozen=True):
    """Different letters stand for different numbers. It gives the rule of every label that has a letter."""

    tag = "cipher"
    kinds = tuple(_USES)
    only_qualifies = goes_with_any_name = True
    low: int | None = None
    high: int | None = None
    of_any_size: bool = False
    """Whether the letters stand for numbers, and not for single digits."""

    def rules(self, claim: Claim) -> Iterable[Rule]:
        mark = claim.mark
        tag, readable, condition = _USES[mark.kind]
        if not any(one.saying.tag == tag and one.saying.amount in (None, "label") for one in claim.others):
            raise UnfitError(f"it does not say what the clue at {mark.cells[0]} shows")
        if not re.fullmatch(readable, mark.label):
            raise UnfitError(f'the clue at {mark.cells[0]} shows "{mark.label}", not letters and digits')
        if mark is claim.peers[0]:
            letters = "".join(sorted({sign for peer in claim.peers for sign in peer.label if sign.isalpha()}))
            if not letters:
                raise UnfitError("none of these clues has a letter")
            low, high = self._range(claim)
            yield Formula(f'all_different(letters("{letters}", {low}, {high}))\n{condition}', is_read=True)

    def _range(self, claim: Claim) -> tuple[int, int]:
        if self.low is not None and self.high is not None:
            return self.low, self.high
        digits = claim.grid.digit_range
        if claim.mark.kind == "corner-circle":
            return digits[0], digits[-1]
        if any(len(peer.label) > 1 and not peer.label.isdecimal() for peer in claim.peers):
            raise UnfitError("it does not say which digits the letters may stand for")
        largest = max(len(peer.cells) for peer in claim.peers) * digits[-1]
        return digits[0], largest if self.of_any_size else digits[-1]


def is_in_cipher(claim: Claim) -> bool:
    return bool(claim.said(Cipher)) and any(map(str.isalpha, claim.mark.label))
