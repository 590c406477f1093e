"""Constraints on a row of numbers read from one end."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from setterkit.solver.combinations import choose_set, tie_to_sets
from setterkit.solver.model import FALSE, TRUE, Literal, Model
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


def between_marks(model: Model, marks: Sequence[Literal], gap: Number) -> list[Literal]:
    """Require just two marks, with `gap` places between them. Return, for each place, whether it is one of those."""
    spans = [(start, start + size + 1) for size in gap for start in range(len(marks) - size - 1)]
    selectors = model.new_many(len(spans))
    tie_to_sets(model, gap, selectors, [end - start - 1 for start, end in spans])
    ending: list[list[Literal]] = [[] for _ in marks]
    covering: list[list[Literal]] = [[] for _ in marks]
    for selector, (start, end) in zip(selectors, spans):
        ending[start].append(selector)
        ending[end].append(selector)
        for place in range(start + 1, end):
            covering[place].append(selector)
    inside = [model.new() if options else FALSE for options in covering]
    with model.unconditionally():
        model.at_most_one(selectors)
        for within, options in zip(inside, covering):
            model.exactly_one([-within, *options])
    for mark, options in zip(marks, ending):
        model.exactly_one([-mark, *options])
    return inside


def hold_one_set(
    model: Model, numbers: Sequence[Number], inside: Sequence[Literal], size: Number, sets: Sequence[frozenset[int]]
) -> None:
    """Require the numbers `inside` to be one of the sets, of that `size`. The row must hold each value just once."""
    in_some = frozenset[int]().union(*sets)
    in_all = in_some.intersection(*sets)
    present = {value: model.new() for value in sorted(in_some - in_all)}
    tie_to_sets(model, size, choose_set(model, present, sets), [len(chosen) for chosen in sets])
    present |= dict.fromkeys(in_all, TRUE)
    for number, within in zip(numbers, inside):
        pairs = [(literal, present.get(value, FALSE)) for value, literal in number.items()]
        if within != FALSE:
            model.add_clauses([[-literal, -within, is_in] for literal, is_in in pairs if is_in != TRUE])
        model.add_clauses([[-literal, within, -is_in] for literal, is_in in pairs if is_in != FALSE])
