"""What is said of the places that have no mark."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist
from typing import Any, Literal

from msgspec import field

from setterkit.grouping import grouped
from setterkit.reading.claim import Claim, Context, UnfitError
from setterkit.reading.clue import IT, Clue
from setterkit.reading.sayings.base import SPOTS, AboutGrid, AboutMarks, OfType
from setterkit.reading.sayings.cells import Around, Even, Odd
from setterkit.reading.sayings.conditions import Holds, OfAnyMarks
from setterkit.reading.sayings.lines import Alternate, Gap
from setterkit.reading.sayings.pairs import Amount
from setterkit.reading.statements import Saying, Statement, sayings_of
from setterkit.rules import absence
from setterkit.rules.base import Rule
from setterkit.rules.declaration import Shade
from setterkit.rules.neighbours import AllDotsGiven, AllSumsGiven
from setterkit.rules.pairs import ROMAN

_USUAL = {"white": ("difference", 1), "black": ("ratio", 2), "x": ("sum", 10), "v": ("sum", 5)}
_WITH_NEGATIVES = ("dot", "sign", "cage", "corner-circle")


def _ruled_out(tag: str, amounts: tuple[int, ...], within: Shade | None = None) -> list[Rule]:
    if tag == "sum":
        return [AllSumsGiven(totals=amounts, within=within)]
    return [AllDotsGiven(dot="white" if tag == "difference" else "black", value=by, within=within) for by in amounts]


def _family(clue: Clue) -> str:
    return "sign" if clue.kind in ("x", "v", "xv") else clue.kind


def _definitions(everything: Iterable[Statement]) -> list[Statement]:
    """Return the statements that say what the digits at some clue do."""
    return [
        one
        for one in everything
        if isinstance(one.saying, Amount | Gap | Alternate | OfAnyMarks | Around)
        and (one.clue.kind != "circle" or isinstance(one.saying, Amount))
    ]


class Unmarked(AboutGrid, frozen=True):
    """'Neighbours with no dot between them are not consecutive', and its kin."""

    tag = "unmarked"
    by: tuple[int, ...]
    denied: Literal["difference", "ratio", "sum"] = field(name="not")
    lacking: Literal["dot", "sum"] | None = None
    """The clue that lifts the rule."""
    anywhere: bool = False
    """Whether the words exempt no pair at all."""

    @property
    def amount(self) -> int:
        return self.by[0]

    def rules(self, context: Context) -> Iterable[Rule]:
        if self.lacking not in (None, "sum" if self.denied == "sum" else "dot"):
            raise UnfitError("a negative rule that another kind of clue lifts is not in the catalogue")
        return _ruled_out(self.denied, self.by)


class AllGiven(AboutGrid, frozen=True):
    tag = "all-given"
    marks: tuple[str, ...]
    colours: tuple[str, ...] = ()

    def _speaks_of(self, clue: Clue) -> bool:
        is_other_dot = clue.kind == "dot" and self.colours and clue.colour not in self.colours
        return clue.kind.replace("circle", "dot") in self.marks and not is_other_dot

    def meant(self, own: Clue, everything: Sequence[Statement]) -> "AllGiven":
        """Say which clues "they" are. After two sentences on dots or signs, that may be one kind or both."""
        if self.marks != (IT,):
            return self
        alike = [one for one in _definitions(everything) if _family(one.clue) == _family(own)]
        of_edges = [one for one in _definitions(everything) if _family(one.clue) in ("dot", "sign")]
        rivals = of_edges if _family(own) in ("dot", "sign") else alike
        is_open = len({one.clue for one in rivals}) > 1 and len({one.sentence for one in rivals}) > 1
        if is_open or not alike or _family(own) not in _WITH_NEGATIVES:
            raise UnfitError("it is not clear which clues are all given")
        return AllGiven(tuple(dict.fromkeys(one.clue.kind for one in rivals)))

    def beyond_the_catalogue(self, own: Clue, everything: Sequence[Statement]) -> list[Statement]:
        """Return all that defines its clues, if their negative rule needs a formula."""
        meant = self.meant(own, everything)
        said = [one for one in _definitions(everything) if meant._speaks_of(one.clue)]
        if all(isinstance(one.saying, Amount) and one.clue.kind != "cage" for one in said):
            return []
        return meant.all_definitions(everything)

    def all_definitions(self, everything: Sequence[Statement]) -> list[Statement]:
        said = [one for one in _definitions(everything) if self._speaks_of(one.clue)]
        families = {_family(one.clue) for one in said}
        if any(_family(one.clue) in families and one not in said for one in _definitions(everything)):
            raise UnfitError("it does not say whether a clue of another kind lifts the rule")
        if not said or not set(self.colours) <= {one.clue.colour for one in said}:
            raise UnfitError("it does not say what these clues mean")
        return [one for one in said if not one.is_implied or all(o.is_implied for o in said if o.clue == one.clue)]

    def rules(self, context: Context) -> Iterable[Rule]:
        own = context.statement.clue
        if self.beyond_the_catalogue(own, context.distinct):
            return ()
        return self.meant(own, context.distinct)._catalogue_rules(context)

    def _catalogue_rules(self, context: Context) -> Iterable[Rule]:
        defined = [one for one in context.everything if isinstance(one.saying, Amount) and self._speaks_of(one.clue)]
        found: set[tuple[Shade | None, str, int]] = set()
        unexplained = {*self.colours, *self.marks} - {"dot"}
        for one in [one for one in defined if not one.is_implied] or defined:
            if isinstance(by := one.saying.amount, int):
                found.add((one.limits.within, one.saying.tag, by))
                unexplained.discard(one.clue.colour or one.clue.kind)
            elif not self.colours:
                raise UnfitError("it is not clear which differences or ratios are all given")
        if not (found or unexplained) or not unexplained <= _USUAL.keys():
            raise UnfitError("it does not say what these clues mean")
        found.update((None, *_USUAL[name]) for name in unexplained)
        in_order = sorted(found, key=lambda one: (one[0] or "", *one[1:]))
        for (within, tag), amounts in grouped(((within, tag), by) for within, tag, by in in_order).items():
            yield from _ruled_out(tag, tuple(amounts), within)


class AllGivenAmong(AboutMarks, frozen=True):
    """All dots or signs are given within the statement's cages, or along its lines. One formula serves them all."""

    tag = "all-given-among"
    kinds = ("cage", "line", "thermometer")
    only_qualifies = goes_with_any_name = ignores_values = True
    marks: tuple[str, ...]
    colours: tuple[str, ...] = ()

    def rules(self, claim: Claim) -> Iterable[Rule]:
        mark = claim.mark
        touching = {frozenset((a, b)) for a, b in combinations(mark.cells, 2) if dist(a, b) == 1}
        if mark.paths and not touching <= set(map(frozenset, mark.steps)):
            raise UnfitError(f"the line through {mark.cells[0]} touches itself, and it does not say what holds there")
        return ()

    def definitions(self, everything: Sequence[Statement]) -> list[Statement]:
        return AllGiven(self.marks, self.colours).all_definitions(everything)


class NotAllGiven(Saying, frozen=True):
    tag = "not-all-given"
    gives_rules = False
    marks: tuple[str, ...]
    colours: tuple[str, ...] = ()

    def denies(self, rule: Rule) -> bool:
        if isinstance(rule, AllDotsGiven) and not rule.within:
            return "any" in self.marks or ("dot" in self.marks and (not self.colours or rule.dot in self.colours))
        if isinstance(rule, AllSumsGiven) and not rule.within:
            return "any" in self.marks or any(ROMAN.get(total, "").lower() in self.marks for total in rule.totals)
        return False


class AllOrSome(AboutGrid, frozen=True):
    """'Consecutive digits are marked with a dot' may mean all of them, so the text has to say."""

    tag = "all-or-some"
    goes_with_any_name = True

    def rules(self, context: Context) -> Iterable[Rule]:
        if not any(isinstance(one.saying, AllGiven | NotAllGiven) for one in context.distinct):
            raise UnfitError("it does not say whether all such clues are given")
        return ()


class AllMarks(OfType, frozen=True):
    tag = "all-marks"

    def rules(self, context: Context) -> Iterable[Rule]:
        clue: Any = self.type
        yield absence.AllMarksGiven(clue=clue)


class AllCellsMarked(AboutMarks, frozen=True):
    tag = "all-cells-marked"
    kinds = SPOTS
    goes_with_any_name = only_qualifies = ignores_values = True

    def rules(self, claim: Claim) -> Iterable[Rule]:
        """Give the catalogue's rule. For conditions, one formula serves all the marks."""
        said = [one for one in claim.others if not one.saying.only_qualifies]
        is_limited = any(one.limits.within or one.limits.when or one.limits.at for one in said)
        if is_limited or len({(peer.colours[:1], peer.outline) for peer in claim.peers}) > 1:
            raise UnfitError("it is not clear which clues are all given")
        match [one.saying for one in said]:
            case [Odd()]:
                return [absence.AllMarksGiven(clue="odd")]
            case [Even()]:
                return [absence.AllMarksGiven(clue="even")]
            case sayings if sayings_of(Holds, said) and all(isinstance(one, Holds | Odd | Even) for one in sayings):
                return ()
        raise UnfitError("it is not clear what a cell with no such clue rules out")
