"""Constraints on a row of numbers read from one end."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from setterkit.solver.model import TRUE, Model
from setterkit.solver.numbers import Number

State = TypeVar("State", bound=Hashable)


def accepted(
    model: Model,
    numbers: Sequence[Number],
    start: State,
    step: Callable[[State, int], Iterable[State]],
    is_final: Callable[[State], bool],
) -> None:
    """Require some run of a state machine to read the numbers from `start` to a final state."""
    moves: list[list[tuple[State, int, State]]] = []
    states = [start]
    for number in numbers:
        model.check_time()
        moves.append([(state, value, after) for state in states for value in number for after in step(state, value)])
        states = list(dict.fromkeys(after for _, _, after in moves[-1]))
    alive = {state: model.new() for state in states if is_final(state)}
    model.exactly_one(list(alive.values()))
    for place in reversed(range(len(numbers))):
        useful = [move for move in moves[place] if move[2] in alive]
        before = {state: model.new() if place else TRUE for state in dict.fromkeys(move[0] for move in useful)}
        onward = {
            (state, value): [-before[state], -literal] for state in before for value, literal in numbers[place].items()
        }
        origins = {after: [-literal] for after, literal in alive.items()}
        causes = {after: [-literal] for after, literal in alive.items()}
        uses = {value: [-literal] for value, literal in numbers[place].items()}
        exits = {state: [-literal] for state, literal in before.items()}
        for state, value, after in useful:
            onward[state, value].append(alive[after])
            origins[after].append(before[state])
            causes[after].append(numbers[place][value])
            uses[value].append(before[state])
            exits[state].append(alive[after])
        # `onward` alone decides; the other four let the solver reason from either end.
        for clauses in (onward.values(), origins.values(), causes.values(), uses.values(), exits.values()):
            model.add_clauses(clauses)
        model.exactly_one(list(before.values()))
        alive = before
