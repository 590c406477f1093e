"""What a single clue rules out at a glance: unit propagation on that clue's own encoding."""

from collections.abc import Sequence
from itertools import compress, count
from operator import gt
from typing import NamedTuple

from setterkit.deduction.clue_words import clue_move, fewest_facts
from setterkit.deduction.encoding import Encoder, Piece
from setterkit.deduction.space import SOUND, Space, State, union
from setterkit.deduction.technique import Effort, Level, Memoised, Move, Technique
from setterkit.rules.base import Rule
from setterkit.solver.engine import Engine
from setterkit.solver.model import FALSE, TRUE, Constraints, Literal

LiteralRows = tuple[tuple[Literal, ...], ...]

_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Blueprint(NamedTuple):
    """A piece with its variables numbered afresh, so that all white dots, say, have the same one."""

    spots: LiteralRows
    constraints: Constraints


def blueprint_of(piece: Piece, encoder: Encoder) -> Blueprint:
    numbers = {TRUE: TRUE}

    def renumbered(rows: Sequence[Sequence[Literal]]) -> LiteralRows:
        return tuple(
            tuple(numbers.setdefault(abs(one), len(numbers) + 1) * (1 if one > 0 else -1) for one in row)
            for row in rows
        )

    spots = renumbered([encoder.literals[spot] for spot in piece.spots])
    clauses, bounds = piece.constraints
    clauses, groups = renumbered(clauses), renumbered([literals for literals, _ in bounds])
    return Blueprint(spots, Constraints(clauses, tuple(zip(groups, (most for _, most in bounds)))))


class Propagator:
    def __init__(self, blueprint: Blueprint) -> None:
        self._engine = Engine()
        self._denials = [-literal for spot in blueprint.spots for literal in spot]
        many_valued = [spot for spot in blueprint.spots if len(spot) > 2]
        # The engine reports nothing that it knew before the assumptions, so single literals wait for TRUE to be one.
        clauses = [[*one, FALSE] if len(one) < 2 else one for one in (*blueprint.constraints.clauses, *many_valued)]
        self._engine.add(blueprint.constraints._replace(clauses=clauses))
        self._engine.add(Constraints([], [(spot, 1) for spot in many_valued]))

    def barred(self, absent: bytes) -> list[int] | None:
        """Given a flag for each of the blueprint's candidates, return the others that go too; None if it is broken."""
        denials = self._denials
        if (implied := self._engine.propagate([TRUE, *compress(denials, absent)])) is None:
            return None
        return list(compress(count(), map(gt, map(implied.__contains__, denials), absent)))


Propagation = Memoised[bytes, list[int] | None]


def propagation(blueprint: Blueprint) -> Propagation:
    return Memoised(Propagator(blueprint).barred, 5000)


class CluePart:
    """A piece of a rule, at its place in the grid."""

    def __init__(self, rule: Rule, piece: Piece, barred: Propagation, aside: str) -> None:
        self.rule, self.spots, self.aside = rule, piece.spots, aside
        self.mask = union(spot.mask for spot in piece.spots)
        candidates = [spot.candidate(value) for spot in piece.spots for value in spot.slab.values]
        positions, width = [-1 - candidate for candidate in candidates], self.mask.bit_length()

        def barred_here(absent: int) -> int:
            flags = f"{absent:0{width}b}".encode().translate(_AS_FLAGS)
            found = barred[bytes(map(flags.__getitem__, positions))]
            return SOUND if found is None else union([1 << candidates[index] for index in found])

        self.barred = Memoised(barred_here, 500)
        """From the part's absent candidates to those that it then rules out."""


class SingleClue(Technique):
    name = "single clue"
    level = Level.EASY

    def __init__(self, space: Space, parts: Sequence[CluePart]) -> None:
        super().__init__(space)
        self.parts = parts
        self._memos = [(part.mask, part.barred) for part in parts]

    def sweep(self, state: State) -> int:
        found, absent = 0, self.space.everything ^ state
        for mask, barred in self._memos:
            if more := barred[absent & mask]:
                found |= more
        return found

    def explain(self, state: State, candidate: int) -> Move:
        spot = self.space.locate(candidate)[0] if candidate else None
        scope = spot.mask if spot else SOUND
        parts = (part for part in self.parts if part.mask & scope or not spot)
        part = max(
            (part for part in parts if part.barred[part.mask & ~state] >> candidate & 1),
            key=lambda part: (part.barred[part.mask & ~state] & scope).bit_count(),
        )
        wanted = part.barred[part.mask & ~state] & scope
        because = fewest_facts(part.spots, state, spot, lambda facts: part.barred[facts] & wanted == wanted)
        return clue_move(self.space, part.rule, part.barred[because] & scope, because, part.aside)


class LongClue(SingleClue):
    name = "long clue"
    level = Level.MEDIUM


class HugeClue(LongClue):
    effort = Effort.SLOW
