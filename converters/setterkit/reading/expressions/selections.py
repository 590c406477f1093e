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
    "inequality": "any-inequality",
    "circled-line": "line-between-circles",
}
_WIDER = {"circle": "any-circle", "thermometer": "any-thermometer", "line": "any-line"}


def selectors_for(kind: str) -> list[str]:
    """Return the selectors that may pick such marks, the plainest first."""
    kinds = (_SELECTED_AS.get(kind, kind), _WIDER.get(kind))
    return [SELECTOR_OF_KIND[one] for one in kinds if one in SELECTOR_OF_KIND]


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
        if wider is None and meant[0].kind == "outside-clue":
            wider = _by_ends(tree.Selection(query), wanted, others)
        elif wider is None and all(mark.place in explained for mark in others):
            wider = _without(tree.Selection(query), wanted, others)
    return wider


def _without(marks: Expression, wanted: Sequence[Mark], others: Sequence[Mark]) -> Expression | None:
    """Leave out each of the others by a cell that no wanted mark has."""
    kept = {cell for mark in wanted for cell in mark.cells}
    spare = [set(mark.cells) - kept for mark in others]
    if not all(spare):
        return None
    left_out = written_out(sorted(set(map(min, spare))))
    if all(len(mark.cells) == 1 for mark in (*wanted, *others)):
        return filled("[m for m in marks if m.cell not in left_out]", marks=marks, left_out=left_out)
    return filled("[m for m in marks if all(c not in left_out for c in m)]", marks=marks, left_out=left_out)


def _by_ends(marks: Expression, wanted: Sequence[Mark], others: Sequence[Mark]) -> Expression | None:
    """Rows and columns cross, so an outside clue is told by the first and the last of its cells."""
    ends, other_ends = ({(mark.cells[0], mark.cells[-1]) for mark in own} for own in (wanted, others))
    if not ends.isdisjoint(other_ends):
        return None
    listed = tree.Items(tuple(map(written_out, sorted(ends))))
    return filled(
        "[m for m in marks if any(m[0] == e[0] and m[-1] == e[1] for e in listed)]", marks=marks, listed=listed
    )


def written_out(cells: Sequence[Cell]) -> Expression:
    return tree.Items(tuple(map(tree.Constant, cells)))


def _queries(sample: Mark, selectable: Sequence[Mark]) -> Iterator[Query]:
    """Yield the selectors that pick a mark, the plainest first."""
    for selector in selectors_for(sample.kind):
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
