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
        number = numbers[place]
        onward = {(state, value): [-before[state], -number[value]] for state, value, _ in useful}
        readable = {state: [-literal] for state, literal in before.items()}
        origins = {after: [-literal] for after, literal in alive.items()}
        causes = {after: [-literal] for after, literal in alive.items()}
        uses = {value: [-literal] for value, literal in number.items()}
        exits = {state: [-literal] for state, literal in before.items()}
        for state, value, after in useful:
            onward[state, value].append(alive[after])
            origins[after].append(before[state])
            readable[state].append(number[value])
            causes[after].append(number[value])
            uses[value].append(before[state])
            exits[state].append(alive[after])
        # `onward` and `readable` decide; the other four let the solver reason from either end.
        for clauses in (onward, readable, origins, causes, uses, exits):
            model.add_clauses(list(clauses.values()))
        model.exactly_one(list(before.values()))
        alive = before
