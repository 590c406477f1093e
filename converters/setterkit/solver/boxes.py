"""The rectangles that clues can lie in, where each holds one clue and no two overlap."""

from collections.abc import Callable, Container, Iterator, Mapping, Set
from functools import reduce
from itertools import count, product, takewhile
from operator import and_, or_

from setterkit.solver.regions import Node

Box = tuple[int, int, int, int]
"""Its top, left, bottom and right."""


def possible_boxes(
    nodes: Set[Node], areas: Mapping[Node, int | None], check_time: Callable[[], None]
) -> Iterator[tuple[Node, Box]]:
    """Yield each clue with each of its boxes. `areas` has every clue, with None if its box may have any area."""
    width = max(col for _, col in nodes) + 2

    def bits(some: Set[Node]) -> int:
        return sum(1 << row * width + col for row, col in some)

    free = nodes - areas.keys()
    room, sized = bits(free), {}
    for at, area in areas.items():
        check_time()
        if area is not None:
            sized[at] = dict(_boxes_of_area(at, area, room | bits({at}), width))
    taken = _narrow(sized, check_time)
    yield from ((at, box) for at, boxes in sized.items() for box in boxes.values())
    if len(sized) < len(areas):
        left_over = {node for node in free if not bits({node}) & taken}
        yield from ((at, box) for at in areas if at not in sized for box in _all_boxes(at, left_over))


def _boxes_of_area(at: Node, area: int, room: int, width: int) -> Iterator[tuple[int, Box]]:
    """Yield the boxes round a node that lie in the room, each with its nodes as bits."""
    for tall in range(1, min(area, room.bit_length() // width + 1) + 1):
        wide, rest = divmod(area, tall)
        if not rest and wide < width:
            shape = sum((1 << wide) - 1 << row * width for row in range(tall))
            for top in range(max(at[0] - tall + 1, 0), at[0] + 1):
                for left in range(max(at[1] - wide + 1, 0), min(at[1] + 1, width - wide)):
                    if (box := shape << top * width + left) & room == box:
                        yield box, (top, left, top + tall - 1, left + wide - 1)


def _narrow(boxes: dict[Node, dict[int, Box]], check_time: Callable[[], None]) -> int:
    """Drop the boxes that take a node which all those of another clue need. Return all such nodes."""
    needs = {at: reduce(and_, own) for at, own in boxes.items() if own}
    taken, before = reduce(or_, needs.values(), 0), 0
    while taken != before:
        check_time()
        before = taken
        for at, own in boxes.items():
            if len(own) > 1:
                barred = taken & ~needs[at]
                boxes[at] = {bits: box for bits, box in own.items() if not bits & barred}
                needs[at] = reduce(and_, boxes[at]) if boxes[at] else 0
                taken |= needs[at]
    return taken


def _all_boxes(at: Node, free: Container[tuple[int, int]]) -> Iterator[Box]:
    row, col = at

    def room(row: int, down: int, right: int) -> int:
        return len(list(takewhile(free.__contains__, ((row + down * step, col + right * step) for step in count(1)))))

    rows = range(row - room(row, -1, 0), row + room(row, 1, 0) + 1)
    beside = {one: (room(one, 0, -1), room(one, 0, 1)) for one in rows}
    for top, bottom in product(range(rows.start, row + 1), range(row, rows.stop)):
        left, right = map(min, zip(*(beside[one] for one in range(top, bottom + 1))))
        for first, last in product(range(col - left, col + 1), range(col, col + right + 1)):
            yield top, first, bottom, last
