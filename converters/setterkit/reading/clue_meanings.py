"""The rule that each relation gives on each kind of mark."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from setterkit.grid import connected_groups
from setterkit.marks.mark import Mark
from setterkit.reading.catalogue import LINE_TYPES, WITHOUT_REPEATS
from setterkit.reading.claim import Claim, UnfitError
from setterkit.rules import RULE_TYPES, cages, cells, houses, outside, pairs, placement
from setterkit.rules.base import Rule
from setterkit.rules.lines import sets, steps, sums
from setterkit.rules.lines.base import BranchingLine

Meaning = Callable[[Claim], Iterable[Rule]]
MEANINGS: dict[tuple[str, str], Meaning] = {}

_EDGES = "dot edge-diamond edge-square x v xv"
_SPOTS = "circle square diamond cell"
_ANY = f"{_EDGES} {_SPOTS} line thermometer arrow cage"


def meaning(relation: str, kinds: str) -> Callable[[Meaning], Meaning]:
    def register(function: Meaning) -> Meaning:
        for kind in kinds.split():
            MEANINGS[relation, kind] = function
            if kind == "line":
                MEANINGS[relation, "piece"] = function
        return function

    return register


def _simple(relation: str, kinds: str, rule: Callable[[Claim], Rule]) -> None:
    meaning(relation, kinds)(lambda claim: [rule(claim)])


def _edge_amount(claim: Claim) -> int | None:
    """Return the number for an edge clue, or None if another statement speaks for this one."""
    statement, is_labelled = claim.statement, bool(claim.mark.label)
    if statement.get("by") == "label":
        is_covered = any(other.relation == statement.relation and other.get("by") != "label" for other in claim.others)
        return None if is_covered and not is_labelled else claim.label
    if is_labelled and claim.said(statement.relation, by="label"):
        return None
    if is_labelled and claim.mark.number != statement.number("by"):
        raise UnfitError(
            f'the clue at {claim.mark.cells[0]} shows "{claim.mark.label}", which the text does not explain'
        )
    return statement.number("by")


@meaning("difference", _EDGES)
def _difference(claim: Claim) -> Iterable[Rule]:
    if (amount := _edge_amount(claim)) is not None:
        yield pairs.WhiteDot(cells=claim.mark.cells, difference=amount)


@meaning("ratio", _EDGES)
def _ratio(claim: Claim) -> Iterable[Rule]:
    if (amount := _edge_amount(claim)) is not None:
        yield pairs.BlackDot(cells=claim.mark.cells, ratio=amount)


@meaning("sum", _EDGES)
def _pair_sum(claim: Claim) -> Iterable[Rule]:
    if (amount := _edge_amount(claim)) is not None:
        yield pairs.PairSum(cells=claim.mark.cells, total=amount)


@meaning("sum", "cage")
def _cage_sum(claim: Claim) -> Iterable[Rule]:
    statement, mark = claim.statement, claim.mark
    if statement.get("by") != "label":
        if mark.label and mark.label != statement.get("by"):
            raise UnfitError(f"the cage at {mark.cells[0]} has a total of its own")
        total: int | None = statement.number("by")
    else:
        total = claim.label if mark.label else None
    may_repeat = claim.said("may-repeat", of="")
    if may_repeat and claim.said("distinct"):
        raise UnfitError("the text both allows and forbids repeats in cages")
    if not (may_repeat or claim.said("distinct", basis="")):
        # SudokuPad itself takes a cage with a total as a killer cage. That stands unless the cage says otherwise.
        digits, size = claim.grid.digit_range, len(mark.cells)
        is_killer = total is not None or claim.is_named("killer") or mark.is_unique
        needs_repeats = size > len(digits) or (
            total is not None and not sum(digits[:size]) <= total <= sum(digits[-size:])
        )
        if needs_repeats or not is_killer:
            raise UnfitError("it does not say whether digits may repeat in a cage")
    if total is not None or not may_repeat:
        yield cages.Killer(cells=mark.cells, total=total, repeats=may_repeat)


@meaning("distinct", "cage")
def _cage_distinct(claim: Claim) -> Iterable[Rule]:
    if not claim.said("sum"):
        if claim.mark.label and not claim.is_named("killer"):
            raise UnfitError(f'the cage at {claim.mark.cells[0]} shows "{claim.mark.label}", which is not explained')
        yield cages.Killer(cells=claim.mark.cells, total=claim.label if claim.mark.label else None)


@meaning("distinct", "line region arrow")
def _distinct(claim: Claim) -> Iterable[Rule]:
    is_scattered = len(claim.peers) > 1 and sum(len(peer.cells) for peer in claim.peers) <= len(claim.grid.digit_range)
    if claim.mark.kind == "region" and (is_scattered or len(claim.mark.cells) == 1):
        raise UnfitError("the coloured cells may be one region or several")
    if not any(map(claim.said, WITHOUT_REPEATS)):
        yield houses.ExtraRegion(cells=claim.mark.paths[0] if claim.mark.kind == "arrow" else claim.mark.cells)


@meaning("all-distinct", "circle")
def _all_distinct(claim: Claim) -> Iterable[Rule]:
    _unlabelled(claim)
    yield houses.ExtraRegion(cells=tuple({peer.cells[0] for peer in claim.peers}))


@meaning("sum", "line")
def _line_sum(claim: Claim) -> Iterable[Rule]:
    if claim.statement.get("by") == "label":
        raise UnfitError("a line shows no total")
    claim.refuse_crossing()
    yield cages.Killer(cells=claim.mark.cells, total=claim.statement.number("by"), repeats=True)


@meaning("every-digit", "line region cage")
def _every_digit(claim: Claim) -> Iterable[Rule]:
    if len(claim.mark.cells) != len(claim.grid.digit_range):
        raise UnfitError(f"the area at {claim.mark.cells[0]} has {len(claim.mark.cells)} cells")
    yield houses.ExtraRegion(cells=claim.mark.cells)


@meaning("distinct", "diagonal")
@meaning("every-digit", "diagonal")
def _diagonal(claim: Claim) -> Iterable[Rule]:
    if claim.statement.get("count") and len({peer.direction for peer in claim.peers}) < 2:
        raise UnfitError("only one diagonal is drawn")
    yield houses.Diagonal(direction="down" if claim.mark.direction[0] > 0 else "up")


@meaning("may-repeat", "cage thermometer")
@meaning("distinct", "thermometer")
@meaning("has-shade", _ANY)
def _only_qualifies(claim: Claim) -> Iterable[Rule]:
    """The mark's main rule takes this into account. The reader puts a shade on that rule, or else among the givens."""
    return ()


@meaning("increase", "thermometer")
def _thermometer(claim: Claim) -> Iterable[Rule]:
    is_slow = claim.said("increase", slow="yes")
    if claim.said("distinct") if is_slow else claim.said("may-repeat") or claim.is_named("slow-thermometer"):
        raise UnfitError("the text both allows and forbids repeats on thermometers")
    yield steps.Thermometer(**claim.path, slow=is_slow)


@meaning("modular", "line thermometer")
def _modular(claim: Claim) -> Iterable[Rule]:
    run = claim.statement.number("by", 3)
    if claim.statement.number("modulus", run) != run:
        raise UnfitError("a run that is not as long as the modulus is not in the catalogue")
    yield steps.Modular(**claim.paths, modulus=run)


@meaning("mix", _ANY + " corner-circle")
def _mix(claim: Claim) -> Iterable[Rule]:
    mix: Any = claim.statement.get("mix")
    if len(claim.mark.cells) == 1:
        raise UnfitError("it is not clear which cells are compared")
    yield placement.ShadeMix(cells=claim.mark.cells, mix=mix)


@meaning("gap", f"line thermometer {_EDGES}")
def _whisper(claim: Claim) -> Iterable[Rule]:
    statement = claim.statement
    # Where no three digits can all be that far apart, "digits on the line" can only mean neighbours.
    if (
        statement.get("subject") == "any"
        and len(claim.mark.cells) > 2
        and 2 * statement.number("by") < len(claim.grid.digit_range)
    ):
        raise UnfitError("it does not say whether neighbours or any two digits are meant")
    if statement.get("basis") and len(claim.grid.digit_range) != 9:
        raise UnfitError("it does not say how far apart the digits are on a grid of this size")
    yield steps.Whisper(**claim.paths, gap=statement.number("by"))


@meaning("nabner", "line")
def _nabner(claim: Claim) -> Iterable[Rule]:
    if not (claim.said("distinct") or claim.is_named("nabner")):
        raise UnfitError("it does not say whether digits may repeat on the line")
    yield sets.Nabner(**claim.whole)


@meaning("entropic", "line thermometer")
def _entropic(claim: Claim) -> Iterable[Rule]:
    if claim.statement.get("digits") and claim.grid.digits != (1, claim.statement.number("digits")):
        raise UnfitError("its groups are not those of this grid's digits")
    yield steps.Entropic(**claim.paths)


@meaning("region-sum", "line")
def _region_sum(claim: Claim) -> Iterable[Rule]:
    if claim.statement.get("needs") and not claim.said("visits-apart"):
        raise UnfitError("it does not say what divides the line into segments")
    rule = sums.RegionSum(**claim.whole, merge_visits=claim.said("region-sum", visits="merged"))
    boxes = [claim.grid.box_number.get(stretch[0]) for stretch in rule.stretches(claim.grid)]
    is_settled = rule.merge_visits or claim.said("region-sum", visits="apart") or claim.said("visits-apart")
    if len(set(boxes)) < len(boxes) and not (is_settled or claim.is_named("region-sum")):
        raise UnfitError(
            f"the line through {rule.cells[0]} enters a box twice, and the text does not say how that counts"
        )
    yield rule


@meaning("visits-apart", "line")
def _visits_apart(claim: Claim) -> Iterable[Rule]:
    if not claim.said("region-sum"):
        raise UnfitError("it does not say what holds for the segments")
    return ()


@meaning("may-repeat", "line")
def _may_repeat_on_line(claim: Claim) -> Iterable[Rule]:
    if any(map(claim.said, (*WITHOUT_REPEATS, "distinct"))):
        raise UnfitError("the text both allows and forbids repeats on these lines")
    return ()


@meaning("counts-circles", "circle")
def _counting_circles(claim: Claim) -> Iterable[Rule]:
    _unlabelled(claim)
    if claim.statement.get("counted") not in ("", claim.statement.get("colour")):
        raise UnfitError("circles that count those of another colour are not in the catalogue")
    yield cells.CountingCircles(cells=tuple({peer.cells[0] for peer in claim.peers}))


@meaning("clones", "region")
def _clones(claim: Claim) -> Iterable[Rule]:
    def outline(region: Mark) -> list[tuple[int, int]]:
        return [(cell.row - region.cells[0].row, cell.col - region.cells[0].col) for cell in region.cells]

    first, *others = (peer for peer in claim.peers if peer.colour == claim.mark.colour)
    if not others or outline(claim.mark) != outline(first):
        raise UnfitError(f"the region at {claim.mark.cells[0]} has no copy of the same colour, shape and direction")
    yield cages.Clone(cells=first.cells, copy=(others[0] if claim.mark is first else claim.mark).cells)


@meaning("zipper", "line")
def _zipper(claim: Claim) -> Iterable[Rule]:
    if (
        len(claim.mark.paths[0]) % 2 == 0
        and not claim.said("zipper", total="same")
        and not claim.statement.get("basis")
    ):
        raise UnfitError(f"the line through {claim.mark.cells[0]} has no middle cell")
    if len(claim.mark.paths[0]) % 2 and not claim.said("zipper", total="middle"):
        raise UnfitError("it does not say whether the middle digit is the total")
    yield sums.Zipper(**claim.path)


@meaning("lockout", "diamond-line")
def _lockout(claim: Claim) -> Iterable[Rule]:
    gaps = {other.number("by") for other in claim.others if other.relation == "end-gap"}
    if len(gaps) != 1:
        raise UnfitError("it does not say how far apart the ends are")
    yield sets.Lockout(**claim.path, gap=gaps.pop())


@meaning("end-gap", "diamond-line")
def _end_gap(claim: Claim) -> Iterable[Rule]:
    if not claim.said("lockout"):
        raise UnfitError("it does not say what the line between the diamonds means")
    return ()


@meaning("arrow-sum", "arrow")
def _arrow(claim: Claim) -> Iterable[Rule]:
    if claim.mark.label:
        raise UnfitError(f'the bulb at {claim.mark.bulb[0]} shows "{claim.mark.label}"')
    yield sums.Arrow(bulb=claim.mark.bulb, **claim.path)


def _listed_digits(claim: Claim) -> tuple[int, ...]:
    label = claim.mark.label
    if not re.fullmatch(r"[0-9\s,]+", label):
        raise UnfitError(f'the clue at {claim.mark.cells[0]} shows "{label}", not digits')
    return tuple(map(int, re.findall(r"[0-9]" if claim.grid.digit_range[-1] < 10 else r"[0-9]{1,3}", label)))


def _unlabelled(claim: Claim) -> Any:
    if claim.mark.label and claim.mark.label not in ("O", "E"):
        raise UnfitError(f'the mark at {claim.mark.cells[0]} shows "{claim.mark.label}", which is not explained')
    return claim.mark.cells


@meaning("greater", "region high-cells")
@meaning("smaller", "region low-cells")
def _extreme(claim: Claim) -> Iterable[Rule]:
    groups = connected_groups(cell for peer in claim.peers for cell in peer.cells)
    kind = cells.Maximum if claim.statement.relation == "greater" else cells.Minimum
    yield kind(cells=next(group for group in groups if claim.mark.cells[0] in group))


@meaning("outside", "outside-clue")
def _outside(claim: Claim) -> Iterable[Rule]:
    kind: Any = RULE_TYPES[claim.statement.get("type")]
    if len({other.get("type") for other in claim.others if other.relation == "outside"}) > 1:
        raise UnfitError("it is not clear which of the outside clues are of which kind")
    digits, crusts = claim.grid.digit_range, sorted(map(int, claim.statement.all("crust")))
    if crusts and crusts != [digits[0], digits[-1]]:
        raise UnfitError("a sandwich between these digits is not in the catalogue")
    depth = {"depth": claim.statement.number("depth")} if claim.statement.get("depth") else {}
    yield kind(at=claim.mark.cells[0], value=claim.label, **depth)


@meaning("diagonal-sum", "diagonal-clue")
def _little_killer(claim: Claim) -> Iterable[Rule]:
    direction = next(name for name, step in outside.SLANTS.items() if step == claim.mark.direction)
    yield outside.LittleKiller(at=claim.mark.cells[0], direction=direction, value=claim.label)


@meaning("indexes", "cell")
def _indexer(claim: Claim) -> Iterable[Rule]:
    kind: Any = RULE_TYPES[claim.statement.get("type")]
    yield kind(cells=claim.mark.cells)


_simple("alternate", f"line thermometer {_EDGES}", lambda claim: steps.Parity(**claim.paths))
_simple("ten", "line", lambda claim: sums.TenLine(**claim.path, total=claim.statement.number("by", 10)))
_simple("odd", _SPOTS, lambda claim: cells.Odd(cells=_unlabelled(claim)))
_simple("even", _SPOTS, lambda claim: cells.Even(cells=_unlabelled(claim)))
_simple("around", "corner-circle", lambda claim: cells.Quadruple(cells=claim.mark.cells, digits=_listed_digits(claim)))
_simple("one-of", "pencil", lambda claim: cells.Candidates(cells=claim.mark.cells, digits=_listed_digits(claim)))
_simple("points-to-smaller", "inequality", lambda claim: pairs.LessThan(cells=claim.mark.cells))


def _plain_line(claim: Claim) -> Iterable[Rule]:
    kind = LINE_TYPES[claim.statement.relation]
    yield kind(**(claim.whole if issubclass(kind, BranchingLine) else claim.path))


# A statement that bears a line rule's type gives that rule, unless a function above has more to ask.
for _tag in LINE_TYPES.keys() - {relation for relation, _ in MEANINGS}:
    meaning(_tag, " ".join(LINE_TYPES[_tag].drawn_as))(_plain_line)

KINDS_WITH_MEANINGS = frozenset(kind for _, kind in MEANINGS)
