"""Clues on a set of different digits, such as a cage or a renban line, that may go on in the fog."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setterkit.analysis.fog.parts import Part, can_be_negative, require_at_most
from setterkit.grid import Cell, Cells
from setterkit.rules.board import Board
from setterkit.solver import numbers
from setterkit.solver.combinations import choose_set
from setterkit.solver.model import TRUE, Literal
from setterkit.solver.sums import sum_equals

Step = tuple[Cell, Cell]


class Spread(NamedTuple):
    """Where a clue may lie, for all that a solver can tell."""

    known: Cells
    steps: tuple[Step, ...]
    """From one of its cells to a further one that it may have."""
    ties: tuple[tuple[Cell, Cells], ...] = ()
    """If it has this cell, it has those too."""


def spread_from(known: Cells, steps: Sequence[Step], size: int, ties: Sequence[tuple[Cell, Cells]] = ()) -> Spread:
    """Keep what a clue of at most `size` cells can reach, so that a change far away leaves the result as it is."""
    reached, used = set(known), set[Step]()
    for _ in range(size - len(known)):
        used.update(step for step in steps if step[0] in reached and step[1] not in known)
        reached.update(last for _, last in used)
    return Spread(known, tuple(sorted(used)), tuple(tie for tie in ties if tie[0] in reached))


def _members(board: Board, spread: Spread) -> dict[Cell, Literal]:
    """Return a literal for each cell that may belong, and require the cells that do to hang together."""
    model = board.model
    further = sorted({last for _, last in spread.steps})
    members = dict.fromkeys(spread.known, TRUE) | dict(zip(further, model.new_many(len(further))))
    reached = dict.fromkeys(spread.known, TRUE)
    for _ in range(len(board.grid.digit_range) - len(spread.known)):
        ways: dict[Cell, list[Literal]] = {}
        for first, last in spread.steps:
            if first in reached:
                ways.setdefault(last, []).append(reached[first])
        reached = reached | {cell: model.all_of([members[cell], model.any_of(way)]) for cell, way in ways.items()}
    for cell in further:
        model.implies(members[cell], reached[cell])
    for cell, others in spread.ties:
        model.implies_all(members[cell], (members.get(other, -TRUE) for other in others))
    return members


def _digits_present(board: Board, spread: Spread) -> dict[int, Literal]:
    model, members, present = board.model, _members(board, spread), {}
    for digit in board.grid.digit_range:
        places = [model.all_of([member, board.holds(cell, digit)]) for cell, member in members.items()]
        model.at_most_one(places)
        present[digit] = model.any_of(places)
    return present


class OpenCage(Part, frozen=True, kw_only=True):
    spread: Spread
    total: int
    repeats: bool

    def encode(self, board: Board) -> None:
        if not self.spread.steps and not self.repeats:
            sum_equals(board.model, board.values(self.spread.known), numbers.constant(self.total))
        elif board.values_are_digits and not self.repeats:
            present = _digits_present(board, self.spread)
            terms = [numbers.from_literal(is_there, digit) for digit, is_there in present.items()]
            sum_equals(board.model, terms, numbers.constant(self.total))
        elif not can_be_negative(board):
            require_at_most(board, self.spread.known, numbers.constant(self.total))


class OpenRenban(Part, frozen=True, kw_only=True):
    spread: Spread

    def encode(self, board: Board) -> None:
        numbers.all_different(board.model, board.values(self.spread.known))
        if board.values_are_digits:
            runs = list(_runs(board.grid.digit_range, len(self.spread.known)))
            choose_set(board.model, _digits_present(board, self.spread), runs)


def _runs(digits: range, shortest: int) -> Iterator[frozenset[int]]:
    for start in digits:
        yield from (frozenset(range(start, stop)) for stop in range(start + shortest, digits.stop + 1))
