"""A proposal on its way, with what speaks against it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from setterkit.errors import listed, quoted
from setterkit.proposing.proposal import MOST_PROPOSALS, Fit, Proposal
from setterkit.proposing.terms import WEIGHTY

CLOSE = 0.6
"""With no more doubt than this, the words alone speak for a proposal."""
SURE = 0.3
"""With no more than this, they leave no room for another."""
_BETTER, _CLEARLY_BETTER = 0.03, 0.22
_OMISSION = 0.3
_CLOSER = "The next reading is a little closer to the words, but the stored solution breaks it."
_MISTAKE = "No reading is closer to the words. If it is right, then a clue or the stored solution is mistaken."


class Ranked(NamedTuple):
    proposal: Proposal
    doubt: float
    """Mostly the weight of the sentence's words that it leaves unexplained."""
    concepts: frozenset[str] = frozenset()
    """Those that a further sentence may have, and yet add nothing."""
    is_slip: bool = False
    """Whether it is broken, but at so few clues that it looks like the setter's slip."""
    luck: float = 0
    """Further doubt, where many other grids would obey it too."""
    needs: frozenset[str] = frozenset()
    """The concepts that it stands for."""


def best_of(found: Iterable[Ranked]) -> list[Ranked]:
    """Put the proposals in order. One that is broken comes first if it is clearly the best by words."""
    ordered = sorted(found, key=lambda one: one.doubt + one.luck + (_OMISSION if one.proposal.omits else 0))
    unlike = {one.proposal.english: one for one in reversed(ordered)}
    ordered = [one for one in ordered if unlike[one.proposal.english] is one]
    fitting = [one for one in ordered if one.proposal.fit != "broken"]
    broken = [one for one in ordered if one.proposal.fit == "broken" and not one.proposal.omits]
    to_beat = fitting[0].doubt if fitting else float("inf")
    # Where one that few grids obey explains all the weighty words, a rival that is broken all over was never meant.
    is_borne_out = any(one.proposal.fit == "obeyed" and not (one.luck or one.proposal.omits) for one in fitting[:1])
    for one in broken:
        if one.doubt + (_BETTER if one.is_slip else WEIGHTY if is_borne_out else _CLEARLY_BETTER) < to_beat:
            return [with_remark(one, _MISTAKE), *fitting][:MOST_PROPOSALS]
    if broken and broken[0].doubt + _BETTER < to_beat:
        return [with_remark(fitting[0], _CLOSER), broken[0], *fitting[1:]][:MOST_PROPOSALS]
    return fitting[:MOST_PROPOSALS]


def worst_fit(fits: Iterable[Fit | None]) -> Fit:
    found = set(fits)
    if "broken" in found:
        return "broken"
    return "obeyed" if found == {"obeyed"} else "untested"


def with_remark(one: Ranked, remark: str) -> Ranked:
    if remark in one.proposal.remark:
        return one
    return one._replace(proposal=structs.replace(one.proposal, remark=f"{remark} {one.proposal.remark}".strip()))


def left_out(words: Iterable[str], omits: Sequence[str]) -> str:
    said = " ".join(omits).split()
    light = listed(quoted(word) for word in dict.fromkeys(words) if word not in (*omits, *said))
    remarks = [f"IT LEAVES OUT {listed(map(quoted, omits))}, which may change the rule."] if omits else []
    return " ".join([*remarks, *([f"It takes no account of {light}."] if light else [])])
