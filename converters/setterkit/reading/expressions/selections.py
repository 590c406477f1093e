"""Name, in a formula, just those marks that a sentence is about."""

from collections.abc import Collection, Iterator, Sequence

from setterkit.grid import Cell
from setterkit.language import tree
from setterkit.language.tree import Expression
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selectors import SELECTOR_OF_KIND, Query, looks_of, selected
from setterkit.reading.expressions.templates import filled

_SELECTED_AS = {
    "outside-clue": "outside-label",
    "diagonal-clue": "outside-label",
    "piece": "line",
    "circled-line": "line-between-circles",
}


def selector_for(kind: str) -> str | None:
    return SELECTOR_OF_KIND.get(_SELECTED_AS.get(kind, kind))


def selection_of(meant: Sequence[Mark], selectable: Sequence[Mark], explained: Collection[int]) -> Expression | None:
    """Return a selector for the marks. It may take in others, to leave them out by name, if rules explain those."""
    own = set(shapes_of(meant))
    wider = None
    for query in _queries(meant[0], selectable):
        found = selected(selectable, query)
        wanted = [mark for mark in found if not own.isdisjoint(mark.shapes)]
        others = [mark for mark in found if mark not in wanted]
        if not _are_the_same(meant, wanted):
            continue
        if not others:
            return tree.Selection(query)
        is_told_apart = {mark.cells[0] for mark in wanted}.isdisjoint(mark.cells[0] for mark in others)
        if is_told_apart and all(mark.place in explained for mark in others):
            left_out = written_out(sorted({mark.cells[0] for mark in others}))
            wider = filled(
                "[m for m in marks if m.cell not in left_out]", marks=tree.Selection(query), left_out=left_out
            )
    return wider


def written_out(cells: Sequence[Cell]) -> Expression:
    return tree.Items(tuple(map(tree.Constant, cells)))


def _queries(sample: Mark, selectable: Sequence[Mark]) -> Iterator[Query]:
    """Yield the selectors that pick a mark, the plainest first."""
    if selector := selector_for(sample.kind):
        for query in (Query(selector), *(Query(selector, colour) for colour in sample.colours[:1])):
            yield query
        yield from looks_of(query, selected(selectable, query))


def _are_the_same(meant: Sequence[Mark], found: Sequence[Mark]) -> bool:
    """Say whether each is drawn as one of the others is, as a line that two marks cut in pieces is not."""
    if not set(shapes_of(found)).issuperset(mark.place for mark in meant):
        return False
    if meant[0].kind in ("outside-clue", "diagonal-clue"):
        return len(meant) == len(found)
    return set(map(_covered, meant)) == set(map(_covered, found))


def _covered(mark: Mark) -> frozenset[Cell]:
    """To a formula, an arrow's cells leave out its bulb."""
    return frozenset(mark.cells + mark.bulb)
