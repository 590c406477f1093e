"""Sums, products and the like of a stretch of a path or a loop. All the stretches share one running result."""

from collections.abc import Callable, Iterable, Sequence
from operator import not_
from typing import Any, NamedTuple

from setterkit.language import arithmetic
from setterkit.language.along import Along
from setterkit.language.carrying import ByCell
from setterkit.language.plain import OPERATORS, Plain
from setterkit.language.tables import Table, truth_of
from setterkit.solver.model import FALSE

TOTALS = ("sum", "len", "product")
LARGE_SUM = 200


class Goals(NamedTuple):
    """All that a total is compared with."""

    numbers: frozenset[int]
    is_equality: bool


def is_stretch(sequence: Any) -> bool:
    return isinstance(sequence, Along) and not sequence.span.whole


def _or_else(line: Along, neutral: Any) -> ByCell:
    """Return each cell's number, or `neutral` where it has none."""

    def number(is_there: Any, item: Any) -> Any:
        if None in line.do.possibilities(item):
            item = line.do.apply(lambda known: neutral if known is None else known, item)
        return line.do.choose(is_there, item, neutral)

    return {cell: number(is_there, line.at[cell]) for cell, is_there in line.present.items()}


def _holds_nothing(line: Along) -> Any:
    if not any(None in line.do.possibilities(item) for item in line.each(lambda item: item, 0).values()):
        return False
    return line.holds_somewhere(line.each(lambda item: line.do.apply(lambda known: known is None, item), False))


def _read_off(line: Along, results: ByCell, if_empty: Any) -> Any:
    return line.do.choose(_holds_nothing(line), None, line.span.at_start(results, if_empty))


def total(line: Along, most: int | None = None) -> Any:
    """A result above `most` may come out as another above it, here and in `length`."""
    return _read_off(line, line.carrier.sums(line.span.chain, _or_else(line, 0), most), 0)


def length(line: Along, most: int | None = None) -> Any:
    return total(line.having(dict.fromkeys(line.at, 1)), most)


def product(line: Along, goals: Goals | None = None) -> Any:
    factors = _or_else(line, 1)
    if any(known < 0 for factor in factors.values() for known in line.do.possibilities(factor)):
        goals = None

    def times(first: int, second: int) -> Any:
        if goals is None:
            return OPERATORS["*"](first, second)
        result, too_large = first * second, max(0, *goals.numbers) + 1
        is_lost = goals.is_equality and result > 1 and all(goal % result for goal in goals.numbers if goal)
        return too_large if is_lost else min(result, too_large)

    return _read_off(line, line.carrier.folded(line.span.chain, factors, 1, times, ("product", goals)), 1)


def goals_of(do: Plain, signs: Sequence[str], others: Iterable[Any]) -> Goals | None:
    if not OPERATORS.keys() >= set(signs):
        return None
    numbers = frozenset(case for other in others for case in do.possibilities(other) if isinstance(case, int))
    return Goals(numbers, {"==", "!="} >= set(signs)) if numbers else None


def can_be_rough(do: Plain, name: str, sequence: Any) -> bool:
    return name == "product" or is_stretch(sequence) or (name == "sum" and bool(do.along(sequence)))


def rough_total(do: Plain, name: str, sequence: Any, goals: Goals | None) -> Any:
    """Return a number that compares with each of the goals as one of the `TOTALS` of the list does."""
    most = max(goals.numbers) if goals else None
    if is_stretch(sequence):
        return product(sequence, goals) if name == "product" else (total if name == "sum" else length)(sequence, most)
    if name == "product":
        is_one_goal = goals and goals.is_equality and len(goals.numbers) == 1
        return arithmetic.product(do, sequence, most if most and is_one_goal else 0)
    line = do.along(sequence)
    largest = sum(max(0, *do.possibilities(number)) for number in _or_else(line, 0).values())
    is_worth_it = most is not None and largest > max(LARGE_SUM, 4 * most)
    return total(line.in_reading_order(), most) if is_worth_it else do.sum(sequence)


def accumulated(line: Along, step: Callable[[Any, Any], Any]) -> Along | None:
    """Return None if the step itself depends on the solution. A number is held in a tuple, which is empty for none."""
    do, chain = line.do, line.span.chain.backwards
    inputs = {
        cell: do.choose(is_there, do.apply(lambda known: (known,), line.at[cell]), ())
        for cell, is_there in line.present.items()
    }
    values = list(dict.fromkeys(known for one in inputs.values() for known in do.possibilities(one) if known))
    moves = {((), value): value for value in values}
    states, newest = {(): None} | dict.fromkeys(values), values
    for _ in range(max(len(chain.areas[cell]) for cell in inputs) - 1):
        found = {(state, value): (step(*state, *value),) for state in newest for value in values}
        if any(isinstance(result, Table) for (result,) in found.values()):
            return None
        moves |= found
        newest = [state for state in dict.fromkeys(found.values()) if state not in states]
        states |= dict.fromkeys(newest)
    after = line.carrier.run(
        chain,
        inputs,
        list(states),
        lambda state, value: moves.get((state, value)) if value else state,
        (*moves.items(),),
    )
    return (
        line.having({cell: do.apply(lambda state: (state or values[0])[0], after[cell]) for cell in inputs})
        if values
        else line
    )


def extreme(line: Along, pick: Callable[[list[int]], int]) -> Any:
    def better(*pair: int | None) -> int | None:
        found = [value for value in pair if value is not None]
        return pick(found) if found else None

    return _read_off(line, line.carrier.folded(line.span.chain, _or_else(line, None), None, better, pick), None)


def all_different(line: Along) -> Any:
    line = line.in_reading_order()
    do, chain, items = line.do, line.span.chain, line.each(lambda item: item)

    def repeats() -> ByCell:
        """Say of each cell whether its item is nothing, or comes again."""
        cases = {cell: do.tables.cases(item) for cell, item in items.items()}
        clashes = {cell: [truth_of(own.get(None, FALSE))] for cell, own in cases.items()}
        for value in dict.fromkeys(known for own in cases.values() for known in own):
            holders = line.keeping({cell: truth_of(own.get(value, FALSE)) for cell, own in cases.items()}).present
            for cell, comes_again in line.carrier.any_later(chain, holders).items():
                clashes[cell].append(do.both(holders[cell], comes_again))
        return {cell: do.any(some) for cell, some in clashes.items()}

    return do.apply(
        not_, line.holds_somewhere(chain.once(("repeats", *line.present.items(), *items.values()), repeats))
    )
