"""Choose the techniques for a puzzle's rules."""

from collections.abc import Iterator, Sequence

from setterkit.deduction import binary, bridges, loops, yinyang
from setterkit.deduction.border import Border
from setterkit.deduction.cases import ClueCases, Connection, Ways, WholeRule
from setterkit.deduction.clues import CluePart, HugeClue, LongClue, SingleClue, blueprint_of, propagation
from setterkit.deduction.corners import ThreeCorners
from setterkit.deduction.encoding import MOST_IN_A_CLUE, Encoder, Piece
from setterkit.deduction.line_cases import LineCases
from setterkit.deduction.patterns import Intersection, Subset, XWing
from setterkit.deduction.singles import HiddenSingle, Peers
from setterkit.deduction.space import Space
from setterkit.deduction.technique import Memoised, Technique
from setterkit.grid import Cells, Grid
from setterkit.puzzle import Puzzle
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.base import Rule, span
from setterkit.rules.houses import ExtraRegion, Houses
from setterkit.rules.pencil.bridges import IslandsJoined, StraightBridges, island_cells
from setterkit.rules.pencil.fences import WallLoop
from setterkit.rules.pencil.loops import SingleLoop
from setterkit.solver.model import until

MOST_AT_A_GLANCE = 4
"""The cells of a clue whose direct consequences are easy."""
MOST_QUICK_CLAUSES = 3000
MOST_QUICK_CANDIDATES = 250
_BRIDGE_TECHNIQUES: dict[type[Rule], type[bridges.BridgeTechnique]] = {
    StraightBridges: bridges.StraightBridge,
    IslandsJoined: bridges.Isolation,
}


def techniques_for(puzzle: Puzzle, space: Space, deadline: float) -> list[Technique]:
    """Return the techniques, easiest first. A rule that has none of its own is worked from its encoding."""
    certain = [rule for rule in puzzle.rules if not rule.when]
    houses = {cells: name for rule in certain for name, cells in _houses(rule, space.grid).items()}
    kinds = {rule.type for rule in certain}
    if "balance" not in kinds:
        kinds.discard("distinct-lines")
    named = kinds & {"no-three", "balance", "distinct-lines", "yin-yang"}
    others = [rule for rule in puzzle.rules if rule.when or not (rule.type in named or _houses(rule, space.grid))]
    straight = {rule.layer for rule in certain if isinstance(rule, StraightBridges)}
    of_bridges = [rule for rule in certain if type(rule) in _BRIDGE_TECHNIQUES and rule.layer in straight]
    others = [rule for rule in others if rule not in of_bridges]
    found = [
        *(_BRIDGE_TECHNIQUES[type(one)](space, one.layer, island_cells(puzzle.rules, one.layer)) for one in of_bridges),
        *(_sudoku(space, houses) if houses else ()),
        *_binary(space, named),
        *_yin_yang(space, [rule.layer for rule in certain if rule.type == "yin-yang"]),
        *_loops(space, certain),
        *(_clues(Encoder(space, puzzle.rules, surroundings_of(puzzle), deadline), others, houses) if others else ()),
    ]
    return sorted(found, key=lambda technique: technique.level)


def _houses(rule: Rule, grid: Grid) -> dict[str, Cells]:
    if isinstance(rule, ExtraRegion) and not rule.shade:
        return {f"the extra region {span(rule.cells)}": rule.cells}
    return rule.houses(grid) if isinstance(rule, Houses) else {}


def _sudoku(space: Space, houses: dict[Cells, str]) -> Iterator[Technique]:
    yield from (Peers(space, houses), HiddenSingle(space, houses))
    yield from (Subset(space, houses, size, hidden=hidden) for size in (2, 3) for hidden in (False, True))
    yield from (Intersection(space, houses), XWing(space, houses))


def _binary(space: Space, kinds: set[str]) -> Iterator[Technique]:
    needs = {
        binary.Pair: {"no-three"},
        binary.GapBetween: {"no-three"},
        binary.Quota: {"balance"},
        binary.LastDigit: {"no-three", "balance"},
        binary.DuplicateLine: {"distinct-lines", "balance"},
        binary.LineCount: {"no-three", "balance"},
    }
    yield from (technique(space) for technique, needed in needs.items() if needed <= kinds)
    if {"no-three", "balance"} <= kinds:
        yield LineCases(space, lines_differ="distinct-lines" in kinds)


def _yin_yang(space: Space, layers: Sequence[str]) -> Iterator[Technique]:
    kinds = (yinyang.ThreeOfAKind, yinyang.Checkerboard, yinyang.DoNotCutOff, Border, ThreeCorners)
    return (technique(space, layer) for technique in kinds for layer in dict.fromkeys(layers))


def _loops(space: Space, rules: Sequence[Rule]) -> Iterator[Technique]:
    for rule in rules:
        if isinstance(rule, SingleLoop | WallLoop):
            kinds = (loops.NoBranch, loops.NoDeadEnd, loops.SmallLoop)
            yield from (kind(space, rule.layer, full=rule.full) for kind in kinds)


def _clues(encoder: Encoder, rules: Sequence[Rule], houses: dict[Cells, str]) -> Iterator[Technique]:
    space = encoder.space
    propagators = Memoised(propagation)
    parts: dict[type[SingleClue], list[CluePart]] = {SingleClue: [], LongClue: [], HugeClue: []}
    ways: dict[type[ClueCases], list[Ways]] = {ClueCases: [], Connection: [], WholeRule: []}
    for rule in rules:
        if isinstance(rule, SingleLoop | WallLoop) and not rule.when:
            # Its encoding reasons about inside and outside, which no reader would guess from the facts named.
            ways[WholeRule].append(
                Ways(encoder, rule, [one for one in space.spots if one.slab.layer.name == rule.layer], {})
            )
            continue
        pieces, has_more = encoder.pieces(rule)
        aside = encoder.aside(rule) + (", and the clues hold" if encoder.clues_of(rule) else "")
        for piece in until(encoder.deadline, pieces):
            parts[_technique_for(piece)].append(CluePart(rule, piece, propagators[blueprint_of(piece, encoder)], aside))
        spots = encoder.ordered({spot for piece in pieces for spot in piece.spots})
        if has_more:
            ways[Connection].append(Ways(encoder, rule, space.spots, {}))
        elif len({spot.cells for spot in spots}) <= MOST_IN_A_CLUE:
            ways[ClueCases].append(Ways(encoder, rule, spots, houses))
        elif any(_technique_for(piece) is not SingleClue for piece in pieces):
            ways[WholeRule].append(Ways(encoder, rule, spots, {}))
    yield from (kind(space, found) for kind, found in parts.items() if found)
    yield from (kind(space, found) for kind, found in ways.items() if found)


def _technique_for(piece: Piece) -> type[SingleClue]:
    if len({spot.cells for spot in piece.spots}) <= MOST_AT_A_GLANCE:
        return SingleClue
    candidates = sum(len(spot.slab.values) for spot in piece.spots)
    is_quick = len(piece.constraints.clauses) <= MOST_QUICK_CLAUSES and candidates <= MOST_QUICK_CANDIDATES
    return LongClue if is_quick else HugeClue
