"""One rule's encoding, set apart from all other rules and from the givens, so that what it forces is its own doing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setterkit.deduction.space import Space, Spot
from setterkit.grid import DIGITS
from setterkit.language.surroundings import Surroundings
from setterkit.rules.base import Rule
from setterkit.rules.board import Board
from setterkit.rules.formula import Formula
from setterkit.rules.values import CellValue
from setterkit.solver.model import FALSE, TRUE, Clause, Literal, Model, TooLargeError

MOST_IN_A_CLUE = 20
"""A rule about more cells than this is taken apart, as far as it comes apart."""
MOST_CLAUSES_IN_A_RULE = 400_000


class Bound(NamedTuple):
    """At most so many of the literals are true."""

    literals: tuple[Literal, ...]
    most: int


class Piece(NamedTuple):
    """Constraints that share no helper variable with the rest of their rule."""

    spots: tuple[Spot, ...]
    clauses: list[Clause]
    bounds: list[Bound]


class Encoder:
    def __init__(self, space: Space, rules: Sequence[Rule], surroundings: Surroundings, deadline: float) -> None:
        self.space, self._rules, self._surroundings, self._deadline = space, rules, surroundings, deadline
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
        return ", with cell values as the rules define them" * is_affected

    def new_board(self) -> Board:
        # The other rules are there to be looked at, as "all dots are given" must; none is `certain`, to be leant on.
        board = Board(Model(self._deadline), self.space.grid, self._rules, {}, self._surroundings, certain=())
        board.model.lemmas.clear()
        return board

    def pieces(self, rule: Rule) -> tuple[list[Piece], bool]:
        """Return the rule's pieces, and whether it has more to it: constraints that are added only on demand."""
        board = self.new_board()
        model = board.model
        model.clauses.clear()
        model.exclusions.clear()
        board.post(rule)
        if len(model.clauses) > MOST_CLAUSES_IN_A_RULE:
            raise TooLargeError
        clauses = [sorted(set(clause) - {FALSE}) for clause in model.clauses if TRUE not in clause]
        bounds = [Bound(tuple(group), 1) for group in model.exclusions]
        bounds += [Bound(tuple(group), most) for group, most in model.bounds]
        pieces = list(self._split(clauses, bounds))
        spots = self.ordered({spot for piece in pieces for spot in piece.spots})
        is_one_clue = rule.reach(self.space.grid) and any(len(piece.spots) > 1 for piece in pieces)
        if is_one_clue and len({spot.cells for spot in spots}) <= MOST_IN_A_CLUE:
            pieces = [Piece(spots, clauses, bounds)]
        return pieces, bool(model.refiners)

    def ordered(self, spots: set[Spot]) -> tuple[Spot, ...]:
        return tuple(sorted(spots, key=lambda spot: (spot.place, spot.sheet.offsets.start)))

    def _split(self, clauses: list[Clause], bounds: list[Bound]) -> Iterator[Piece]:
        constraints: list[Sequence[Literal]] = [*clauses, *(bound.literals for bound in bounds)]
        helpers = [[abs(literal) for literal in one if abs(literal) > self._last_own] for one in constraints]
        leader: dict[int, int] = {}

        def root(variable: int) -> int:
            while (above := leader.setdefault(variable, variable)) != variable:
                leader[variable] = leader[above]
                variable = above
            return variable

        for first, *others in filter(None, helpers):
            for other in others:
                leader[root(other)] = root(first)
        groups: dict[int | frozenset[Spot], tuple[set[Spot], list[Clause], list[Bound]]] = {}
        for index, (constraint, own) in enumerate(zip(constraints, helpers)):
            spots = {self._spot_of[abs(literal)] for literal in constraint if abs(literal) in self._spot_of}
            group = groups.setdefault(root(own[0]) if own else frozenset(spots), (set(), [], []))
            group[0].update(spots)
            if index < len(clauses):
                group[1].append(clauses[index])
            else:
                group[2].append(bounds[index - len(clauses)])
        return (Piece(self.ordered(spots), own, own_bounds) for spots, own, own_bounds in groups.values())


def literals_at(board: Board, spot: Spot) -> list[Literal]:
    sheet = spot.sheet
    if sheet.kind == DIGITS:
        return [board.holds(spot.cells[0], digit) for digit in sheet.values]
    literal = board.edge(sheet.layer, *spot.cells) if sheet.towards else board.has("shaded", sheet.layer, spot.cells[0])
    return [-literal, literal]
