"""The pairs, runs and stretches of a list along a path or a loop, and such lists side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import not_
from typing import Any

from setterkit.grid import Cell
from setterkit.language.along import Along, Span
from setterkit.language.carrying import ByCell
from setterkit.language.tables import truth_of
from setterkit.language.unknown_lists import Packed
from setterkit.solver.chains import WHATEVER, Chain


def _shifted(line: Along, chain: Chain, count: int, missing: Any) -> list[Along]:
    """Return the list, and `count` more in which each cell has the item that comes one, two or more places on."""
    lists = [line]
    for _ in range(count):
        lists.append(lists[-1].following(chain, missing))
    return lists


def _side_by_side(lists: Sequence[Along]) -> Along:
    rows = lists[0].having({cell: [one.at[cell] for one in lists] for cell in lists[0].at})
    for one in lists[1:]:
        rows = rows.keeping(one.present, makes_gaps=False)
    return rows


def pairwise(line: Along) -> Along:
    return _side_by_side(_shifted(line, line.ring or line.span.chain, 1, WHATEVER))


def runs(line: Along, size: int) -> Any:
    """A list that is too short gives one run of all its items, which the cell of the first holds."""
    do, carrier, chain = line.do, line.carrier, line.span.chain
    everywhere = dict.fromkeys(line.at, True)
    if line.ring:
        is_long = line.slice(size, len(line.at)).holds_somewhere(everywhere)
        open_lists = _shifted(line.having(everywhere), chain, size - 1, WHATEVER)
        guards = [{cell: do.any([is_long, one.present[cell]]) for cell in line.at} for one in open_lists]
        lists = _shifted(line, line.ring, size - 1, WHATEVER)
        is_whole = dict.fromkeys(line.at, is_long)
    else:
        lists = _shifted(line, chain, size - 1, WHATEVER)
        guards = [dict(one.present) for one in lists]
        is_whole = dict(guards[-1])
    has_items = carrier.first_values(chain, line.present, everywhere, False)
    present, found = {}, {}
    for cell in line.at:
        leads = do.any([line.leads[cell], do.both(line.span.starts_in(cell), do.apply(not_, has_items[cell]))])
        present[cell] = do.any([is_whole[cell], leads])
        run = [(guard[cell], one.at[cell]) for guard, one in zip(guards, lists) if guard[cell] is not False]
        found[cell] = [one.at[cell] for one in lists] if leads is False else Packed(run)
    all_runs = Along(line.span, present, found, has_gaps=line.has_gaps)
    return do.choose(line.span.at_start(everywhere, False), all_runs, [[]]) if line.span.may_be_missing else all_runs


def segments(line: Along, is_cut: Callable[[Any, Any], Any]) -> Along:
    """Each stretch is the item of the cell that it starts in."""
    do = line.do
    chain = (line.ring or line.span.chain).cut(
        {step: do.tables.literal(cut) for step, cut in _cuts(line, is_cut).items()}
    )
    has_items = line.present
    if line.has_gaps:
        has_items = line.carrier.first_values(chain, line.present, dict.fromkeys(line.at, True), False)
    present = {cell: do.both(truth_of(chain.backwards.is_last[cell]), has_items[cell]) for cell in line.at}
    stretches = {}
    for cell in line.at:
        area = chain.areas[cell]
        stretches[cell] = Along(
            Span(line.carrier, chain, partial(_value_at, cell)),
            {one: line.present[one] for one in area},
            {one: line.at[one] for one in area},
            has_gaps=line.has_gaps,
        )
    return Along(line.span, present, stretches, has_gaps=True)


def _value_at(cell: Cell, values: ByCell, missing: Any) -> Any:
    return values.get(cell, None if missing is WHATEVER else missing)


def _cuts(line: Along, is_cut: Callable[[Any, Any], Any]) -> dict[tuple[Cell, Cell], Any]:
    do, chain = line.do, line.ring or line.span.chain
    steps = [(cell, other) for cell in line.at for other in chain.steps[cell]]
    if line.has_gaps:
        pairs = pairwise(line)
        after = pairs.keeping(pairs.each(lambda pair: is_cut(*pair), False)).present
        return {step: after[step[0]] for step in steps}
    cuts = {}
    for cell, other in steps:
        are_there = do.both(line.present[cell], line.present[other])
        cuts[cell, other] = are_there is False or do.choose(are_there, is_cut(line.at[cell], line.at[other]), True)
    if not line.ring:
        return cuts
    # A loop with no cut is one stretch, which starts where its list does.
    has_cut = do.any([do.both(truth_of(chain.steps[cell][other]), cuts[cell, other]) for cell, other in steps])
    return {
        (cell, other): do.any([cut, do.both(truth_of(line.span.chain.is_last[cell]), do.apply(not_, has_cut))])
        for (cell, other), cut in cuts.items()
    }


def zipped(sequences: Sequence[Any]) -> Along | None:
    """Return the rows, if each list is written out, or is in step with the first that lies along a route."""
    lines = [one for one in sequences if isinstance(one, Along)]
    if not lines:
        return None
    base, do = (lines[0].tail_of or (lines[0], 0))[0], lines[0].do
    columns = []
    for one in sequences:
        if isinstance(one, list):
            places = base.places(len(one))
            column = base.having({cell: do.index(one, place) for cell, place in places.items()})
            fits = {cell: do.apply(len(one).__gt__, place) for cell, place in places.items()}
            columns.append(column.keeping(fits, makes_gaps=False))
        elif isinstance(one, Along):
            line, skipped = one.tail_of or (one, 0)
            if line.span is not base.span or line.present != base.present:
                return None
            columns.append(_shifted(line, line.span.chain, skipped, WHATEVER)[-1])
        else:
            return None
    return _side_by_side(columns)
