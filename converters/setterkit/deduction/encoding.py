"""One rule's encoding, set apart from all other rules and from the givens, so that what it forces is its own doing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from setterkit.deduction.space import Space, Spot
from setterkit.language.surroundings import Surroundings
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.pencil.divisions import Division
from setterkit.rules.values import CellValue
from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import FALSE, TRUE, Bound, Constraints, Literal, Model, TooLargeError, until

MOST_IN_A_CLUE = 20
"""A rule about more cells than this is taken apart, as far as it comes apart."""
MOST_CLAUSES_IN_A_RULE = 400_000


class Piece(NamedTuple):
    """Constraints that share no helper variable with the rest of their rule."""

    spots: tuple[Spot, ...]
    constraints: Constraints


class Encoder:
    def __init__(self, space: Space, rules: Sequence[Rule], surroundings: Surroundings, deadline: float) -> None:
        self.space, self._rules, self._surroundings, self.deadline = space, rules, surroundings, deadline
        self._value_rules = [rule for rule in rules if rule.changes_values]
        board = self.new_board()
        self._last_own = board.model.variable_count
        self.literals = {spot: literals_at(board, spot) for spot in space.spots}
        """For each spot, a literal a value. They are the same on every new board."""
        self._spot_of = {abs(literal): spot for spot, literals in self.literals.items() for literal in literals}
        self._spot_of.pop(TRUE, None)

    def aside(self, rule: Rule) -> str:
        """Own up to the one thing that a rule's encoding takes from other rules: what a cell counts as."""
        changes = (other for other in self._value_rules if not isinstance(other, CellValue) or other.affects(rule))
        is_affected = (rule.needs_digits or isinstance(rule, Formula)) and any(changes)
        return ", with cell values as the rules define them" if is_affected else ""

    def clues_of(self, rule: Rule) -> list[Rule]:
        """Return the clues that the rule's pieces take in: a division into regions says little without them."""
        kind = rule.clue_type if isinstance(rule, Division) else ""
        return [other for other in self._rules if other.type == kind and other.layer == rule.layer and not other.when]

    def new_board(self, certain: Sequence[Rule] = ()) -> Board:
        # The other rules are there to be looked at, as "all dots are given" must; only the `certain` to be leant on.
        return Board(Model(self.deadline), self.space.grid, self._rules, {}, self._surroundings, certain)

    def pieces(self, rule: Rule) -> tuple[list[Piece], bool]:
        """Return the rule's pieces, and whether it has more to it: constraints that are added only on demand."""
        board = self.new_board(clues := self.clues_of(rule))
        board.model.take()  # The board's own constraints are no part of the rule.
        for one in (rule, *clues):
            one.post(board)
        taken = board.model.take()
        if len(taken.clauses) > MOST_CLAUSES_IN_A_RULE:
            raise TooLargeError
        clauses = [sorted(set(one) - {FALSE}) for one in until(self.deadline, taken.clauses) if TRUE not in one]
        whole = taken._replace(clauses=clauses)
        pieces = list(self._split(whole))
        spots = self.ordered({spot for piece in pieces for spot in piece.spots})
        is_one_clue = rule.reach(self.space.grid) and any(len(piece.spots) > 1 for piece in pieces)
        if is_one_clue and len({spot.cells for spot in spots}) <= MOST_IN_A_CLUE:
            pieces = [Piece(spots, whole)]
        return pieces, board.model.has_lazy_constraints

    def ordered(self, spots: set[Spot]) -> tuple[Spot, ...]:
        return tuple(sorted(spots, key=lambda spot: (spot.place, spot.slab.offsets.start)))

    def _split(self, whole: Constraints) -> Iterator[Piece]:
        clauses, bounds = whole
        constraints: list[Sequence[Literal]] = [*clauses, *(literals for literals, _ in bounds)]
        helpers = [[abs(literal) for literal in one if abs(literal) > self._last_own] for one in constraints]
        links: dict[int, list[int]] = defaultdict(list)
        for own in until(self.deadline, helpers):
            for one, other in pairwise(own[:1] + own):
                links[one].append(other)
                links[other].append(one)
        leader = {helper: island[0] for island in islands_of(list(links), links) for helper in island}
        groups: dict[int | frozenset[Spot], tuple[set[Spot], list[Sequence[Literal]], list[Bound]]] = {}
        for index, (constraint, own) in until(self.deadline, enumerate(zip(constraints, helpers))):
            spots = {self._spot_of[abs(literal)] for literal in constraint if abs(literal) in self._spot_of}
            group = groups.setdefault(leader[own[0]] if own else frozenset(spots), (set(), [], []))
            group[0].update(spots)
            if index < len(clauses):
                group[1].append(clauses[index])
            else:
                group[2].append(bounds[index - len(clauses)])
        return (Piece(self.ordered(spots), Constraints(own, counts)) for spots, own, counts in groups.values())


def literals_at(board: Board, spot: Spot) -> list[Literal]:
    layer = spot.slab.layer
    return [layer.literal(board.variables[layer.name], spot.cells, value) for value in spot.slab.values]
