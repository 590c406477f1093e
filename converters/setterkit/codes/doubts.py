"""Ways in which an instruction may mean something that no phrase reads. A reading with one of them gives no code."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from setterkit.codes.items import Item
from setterkit.codes.parts import Part


def doubts(typed: Sequence[Part], parts: Sequence[Part]) -> Iterator[str]:
    """`typed` has the parts as they stand in the text, and `parts` as they were settled."""
    for part in parts:
        if any(_may_order_the_code(note, part, typed) for note in part.all("way", "sort")):
            yield 'it can be read as ordering each line, or the whole code; say "each"'
        if (
            part.kind == "area"
            and not part.has("every")
            and any(_may_cross_boxes(way, part) for way in part.all("way"))
        ):
            yield 'the boxes can be read one by one, or side by side; say "each"'
        if part.lines[1:] and part.has("nounless"):
            yield 'it can be read as picking cells or whole lines; say "the shaded digits of"'
    for before, part in pairwise(typed):
        yield from _between(before, part)
    for before, part in pairwise(parts):
        takes_more = before.all("fold") or (before.has("measure") and not part.has("measure"))
        counts_more = before.all("what") and not before.has("cells") and part.has("cells") and part.has("tested")
        if part.is_listed and (takes_more or counts_more):
            yield 'a part can be read as going into the number before it; use "then"'


def _may_order_the_code(note: Item, part: Part, typed: Sequence[Part]) -> bool:
    """As in "row 1 and row 2, reversed"."""
    if (note.role == "way" and note.word("way") != "reverse") or sum(len(one.lines) for one in typed) == 1:
        return False
    is_of_first = note in typed[0].trailing and len(typed[0].lines) == 1
    is_of_own = part.link == "then" and len(part.lines) == 1 and not note.has("loose", "sentence")
    is_of_each = note.has("general") and all(one.kind != "cell" for one in typed)
    sorts_each = note.role == "sort" and part.has("each") and part.has("cells") and part.has("tested")
    return not (is_of_first or is_of_own or is_of_each or sorts_each)


def _may_cross_boxes(way: Item, part: Part) -> bool:
    """As in "boxes 1 and 2, row by row"."""
    starts = {line.cells[0].row if way.word("way") == "rowwise" else line.cells[0].col for line in part.lines}
    return way.word("way").endswith("wise") and not way.has("general") and len(starts) < len(part.lines)


def _between(before: Part, part: Part) -> Iterator[str]:
    if part.has("plus") and all(one.has("one") or one.kind == "cell" for one in (before, part)):
        yield 'the numbers can be read as added up or as written side by side; use "then"'
    is_named_apart = part.has("ordinal") and not (before.has("ordinal") and before.kind == part.kind)
    if part.is_listed and part.has("recounted") and not (before.has("recounted") or is_named_apart):
        yield "it is not clear which of the lines are counted from the other end"
    if before.all("asked") and before.kind == "cell" != part.kind and part.is_bare:
        lettered = [any(item.role in ("case", "choice") for item in one.items) for one in (before, part)]
        if part.link == "and" or lettered == [False, True]:
            yield 'the line can be read as written in letters or in digits; say "then the digits of"'
    if not before.is_bare and before.has("both") and part.link == "and" and before.kind != part.kind:
        yield "it can be read as the cells that the lines share"
