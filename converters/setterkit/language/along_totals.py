"""Sums, products and the like of a stretch of a path or a loop. All the stretches share one running result."""

from collections.abc import Callable
from operator import not_
from typing import Any

from setterkit.language.along import Along
from setterkit.language.carrying import ByCell
from setterkit.language.plain import OPERATORS, are_equal
from setterkit.language.tables import Table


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
    """A result above `most` may come out as another above it, here and in `length` and `product`."""
    return _read_off(line, line.carrier.sums(line.span.chain, _or_else(line, 0), most), 0)


def length(line: Along, most: int | None = None) -> Any:
    return total(line.having(dict.fromkeys(line.at, 1)), most)


def product(line: Along, most: int | None = None) -> Any:
    factors = _or_else(line, 1)
    if any(known < 0 for factor in factors.values() for known in line.do.possibilities(factor)):
        most = None

    def times(first: int, second: int) -> Any:
        return OPERATORS["*"](first, second) if most is None else min(first * second, max(most, 0) + 1)

    return _read_off(line, line.carrier.folded(line.span.chain, factors, 1, times, ("product", most)), 1)


TOTALS: dict[str, Callable[[Along, int | None], Any]] = {"sum": total, "len": length, "product": product}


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
    do, chain = line.do, line.span.chain
    items = line.each(lambda item: item)

    def repeats() -> ByCell:
        """Say of each cell whether its item is nothing, or comes again."""
        clashes = {cell: [do.apply(lambda known: known is None, item)] for cell, item in items.items()}
        for value in dict.fromkeys(known for item in items.values() for known in do.possibilities(item)):
            holders = line.keeping(line.each(lambda item, value=value: do.apply(are_equal, item, value), False)).present  # type: ignore[misc]
            if line.span.whole:
                later, seen = {}, False
                for cell, holds in holders.items():
                    later[cell], seen = seen, do.any([seen, do.both(line.span.whole.visited[cell], holds)])
            else:
                later = dict(line.carrier.any_later(chain, holders))
            for cell, holds in holders.items():
                clashes[cell].append(do.both(holds, later[cell]))
        return {cell: do.any(some) for cell, some in clashes.items()}

    key = "repeats", line.span.whole and line.span, *line.present.items(), *items.values()
    return do.apply(not_, line.holds_somewhere(chain.once(key, repeats)))
