"""The names by which formulas and decoration pick marks, and what may stand in their brackets."""

import ast
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import structs

from setterkit.drawing import colour_names
from setterkit.errors import InputError
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selecting import select

BASIC_SELECTORS = {
    "lines": "line",
    "thermos": "thermometer",
    "arrows": "arrow",
    "cages": "cage",
    "dots": "dot",
    "circles": "circle",
    "corner_circles": "corner-circle",
    "squares": "square",
    "diamonds": "diamond",
    "coloured_cells": "cell",
    "cell_arrows": "cell-arrow",
    "outside_clues": "outside-label",
    "labels": "label",
}
"""Saved files rest on this set: `other_marks()` is all that these miss, and no function may have one of their names."""
SELECTORS = BASIC_SELECTORS | {
    "all_lines": "any-line",
    "all_cell_arrows": "any-cell-arrow",
    "all_circles": "any-circle",
    "all_thermos": "any-thermometer",
    "lines_between_circles": "line-between-circles",
    "large_circles": "large-circle",
    "cell_dots": "cell-dot",
    "pills": "pill",
    "inequalities": "any-inequality",
    "edge_squares": "edge-square",
    "edge_diamonds": "edge-diamond",
    "walls": "thick-edge",
    "outlined_areas": "outlined-area",
    "corner_labels": "corner-label",
    "emoji": "emoji",
}
"""Each selector of the formulas, with the kind of mark that it picks."""
OTHER_MARKS = "other_marks"
SELECTOR_OF_KIND = {kind: selector for selector, kind in SELECTORS.items()} | {"other": OTHER_MARKS}
NO_OUTLINE = "none"

_NARROWER_KIND = {
    "any-line": "line",
    "any-cell-arrow": "cell-arrow",
    "any-circle": "circle",
    "any-thermometer": "thermometer",
}
_ROUND_OR_SQUARE = (
    "dot",
    "circle",
    "corner-circle",
    "square",
    "diamond",
    "any-circle",
    "large-circle",
    "cell-dot",
    "edge-square",
    "edge-diamond",
)
_STROKED = ("line", "any-line", "thermometer", "any-thermometer", "arrow", "thick-edge", "line-between-circles")
_OPTIONS = {"size": int, "outline": str, "label": str}
_PIXELS_IN_A_CELL = 64


class Query(NamedTuple):
    """A selector with its arguments."""

    selector: str
    colour: str | None = None
    size: int | None = None
    outline: str | None = None
    label: str | None = None

    def __str__(self) -> str:
        colour = [] if self.colour is None else [repr(self.colour)]
        options = [f"{name}={getattr(self, name)!r}" for name in _OPTIONS if getattr(self, name) is not None]
        return f"{self.selector}({', '.join(colour + options)})"


def query_of(selector: str, call: ast.Call) -> Query:
    """Read a selector's arguments. They are written out, so that the text alone shows which marks are meant."""
    given: list[tuple[Any, ast.expr]] = [("colour", argument) for argument in call.args]
    given += [(keyword.arg, keyword.value) for keyword in call.keywords]
    wanted = _OPTIONS | {"colour": str}
    values: dict[str, Any] = {
        name: node.value
        for name, node in given
        if isinstance(node, ast.Constant) and type(node.value) is wanted.get(name)
    }
    if len(values) < len(given):
        raise InputError(
            f'{selector} takes nothing, or one colour such as "grey", '
            'and then any of size=80, outline="black" and label="A"'
        )
    return Query(selector, **values)


def selected(marks: Iterable[Mark], query: Query) -> list[Mark]:
    """Return the marks that fit. Of one that is drawn twice over, only the drawings that fit are its shapes."""
    chosen = select(marks, "other" if query.selector == OTHER_MARKS else SELECTORS[query.selector], query.colour)
    drawings = [drawing for mark in chosen for drawing in mark.drawings or [mark]]
    fitting = {
        drawing
        for drawing in _with_outline(drawings, query.outline)
        if query.size in (None, _size(drawing)) and (query.label is None or _bare(query.label) == _bare(drawing.label))
    }
    found = []
    for mark in chosen:
        own = [drawing for drawing in mark.drawings or [mark] if drawing in fitting]
        if own:
            found.append(mark if len(own) >= len(mark.drawings) else structs.replace(mark, shapes=shapes_of(own)))
    return found


def _with_outline(marks: Sequence[Mark], outline: str | None) -> Sequence[Mark]:
    if outline is None:
        return marks
    if outline.lower() == NO_OUTLINE:
        return [mark for mark in marks if _outline(mark) == NO_OUTLINE]
    rims = {structs.replace(mark, colour=mark.outline): mark for mark in marks if mark.outline}
    return [rims[rim] for rim in select(rims, colour=outline)]


def _outline(mark: Mark) -> str | None:
    if mark.kind not in _ROUND_OR_SQUARE:
        return None
    return next(iter(colour_names(mark.outline)), None) if mark.outline else NO_OUTLINE


def _size(mark: Mark) -> int | None:
    """Return a width or a thickness, in hundredths of a cell."""
    if mark.kind in _STROKED:
        return round(100 * min(mark.size / _PIXELS_IN_A_CELL, 100))
    return round(100 * mark.size) if mark.kind in _ROUND_OR_SQUARE else None


def _bare(label: str) -> str:
    """Leave out the invisible characters that ask for an emoji's style, which nobody knows to type."""
    return label.replace("\ufe0e", "").replace("\ufe0f", "")


def by_selector(marks: Sequence[Mark]) -> dict[Query, list[Mark]]:
    """Group marks by kind and colour. A wide selector is left out if a narrow one picks the same marks."""
    drawn_as = grouped((mark.kind, mark.shapes) for mark in marks)
    repeated = [wide for wide, narrow in _NARROWER_KIND.items() if drawn_as.get(wide) == drawn_as.get(narrow)]
    groups = grouped(
        (Query(SELECTOR_OF_KIND[mark.kind], next(iter(mark.colours), None)), mark)
        for mark in marks
        if mark.kind not in repeated
    )
    return {query: groups[query] for query in sorted(groups, key=str)}


def inventory(marks: Sequence[Mark]) -> list[str]:
    """Return each selector that matches something, with its count, and after it the looks that its marks differ in."""
    counts = []
    for query, group in by_selector(marks).items():
        counts += [(query, len(group)), *_looks(query, group)]
    return [f"{query}: {count}".replace("'", '"') for query, count in counts]


def looks_of(query: Query, marks: Sequence[Mark]) -> list[Query]:
    """Return the narrower selectors that tell these marks apart."""
    return [look for look, _ in _looks(query, marks)]


def _looks(query: Query, marks: Sequence[Mark]) -> list[tuple[Query, int]]:
    drawings = [mark.drawings or [mark] for mark in marks]
    sizes = Counter(query._replace(size=size) for own in drawings for size in set(map(_size, own)))
    outlines = Counter(query._replace(outline=rim) for own in drawings for rim in set(map(_outline, own)))
    looks = [counts for counts in (sizes, outlines) if len(counts) > 1]
    if query.selector == "emoji":
        looks.append(Counter(query._replace(label=_bare(mark.label)) for mark in marks))
    return [(look, counts[look]) for counts in looks for look in sorted(counts, key=str) if look != query]
