"""Innies and outies: the cells by which cages fall short of a group of houses, or stick out of it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from setterkit.grid import Cell, Cells
from setterkit.rules.board import Board
from setterkit.rules.cell_sums import Area, KnownSum, known_sums

MOST_LEFT_OVER = 4
MOST_IF_EXTREME = 12
"""Longer innies cost more than they save, unless their sum is within one digit's worth of its least or its most."""
MOST_BOXES = 4

Mask = int
"""A set of cells, with a bit for each cell of the grid. Each cage is held against each region, and sets are slower."""


def leftovers(board: Board, houses: Sequence[Area]) -> Iterator[KnownSum]:
    """Yield the short or extreme sums that follow from the cages, and from houses that hold every digit once."""
    grid, cages = board.grid, known_sums(board)
    if not (cages and houses):
        return
    bits, digits = _bits(grid.cells), grid.digit_range
    masks = [(sum(bits[cell] for cell in cage.cells), cage.total) for cage in cages]
    seen, uncaged = set(masks), ~reduce(or_, (mask for mask, _ in masks))
    for region in _regions(grid.cells, tuple(houses), tuple(grid.boxes)):
        board.model.check_time()
        if (region & uncaged).bit_count() > MOST_IF_EXTREME:
            continue
        region_total = sum(digits) * region.bit_count() // len(digits)
        for mask, total in _innies_and_outies(region, region_total, masks):
            if (mask, total) not in seen and _is_worth_stating(mask.bit_count(), total, digits):
                seen.add((mask, total))
                yield KnownSum(Area(cell for cell, bit in bits.items() if bit & mask), total)


def _is_worth_stating(count: int, total: int, digits: range) -> bool:
    if not MOST_LEFT_OVER < count <= MOST_IF_EXTREME:
        return count <= MOST_LEFT_OVER
    return min(total - count * digits[0], count * digits[-1] - total) <= len(digits)


def _innies_and_outies(region: Mask, total: int, cages: Sequence[tuple[Mask, int]]) -> Iterator[tuple[Mask, int]]:
    touching = [cage for cage in cages if cage[0] & region]
    inside, inside_total = _joined([cage for cage in touching if cage[0] & region == cage[0]])
    if inside:
        yield region - inside, total - inside_total
    covered, covered_total = _joined(touching)
    if covered & region == region:
        yield covered - region, covered_total - total


def _joined(cages: Iterable[tuple[Mask, int]]) -> tuple[Mask, int]:
    """Return the cells and the total of the cages, without any that overlaps an earlier one."""
    covered = joint_total = 0
    for mask, total in cages:
        if not mask & covered:
            covered, joint_total = covered | mask, joint_total + total
    return covered, joint_total


@lru_cache(maxsize=4)
def _bits(cells: Cells) -> dict[Cell, Mask]:
    return {cell: 1 << place for place, cell in enumerate(cells)}


@lru_cache(maxsize=4)
def _regions(cells: Cells, houses: tuple[Area, ...], boxes: tuple[Cells, ...]) -> list[Mask]:
    """Return each house, each run of neighbouring rows or columns, and each few boxes that touch."""
    found = list(houses)
    for axis in (0, 1):
        lines = sorted((house for house in houses if len({cell[axis] for cell in house}) == 1), key=min)
        for start, area in enumerate(lines):
            for line in lines[start + 1 :]:
                if not area.isdisjoint(line):
                    break
                area |= line
                found.append(area)
    found += _groups_of_boxes(sorted(set(map(Area, boxes)).intersection(houses), key=min))
    bits = _bits(cells)
    return [sum(bits[cell] for cell in area) for area in dict.fromkeys(found)]


def _groups_of_boxes(boxes: Sequence[Area]) -> Iterator[Area]:
    place_of = {cell: place for place, box in enumerate(boxes) for cell in box}
    beside = [{place_of[side] for cell in box for side in cell.sides() if side in place_of} for box in boxes]
    groups = {frozenset([place]) for place in range(len(boxes))}
    for _ in range(MOST_BOXES - 1):
        groups = {group | {other} for group in groups for place in group for other in beside[place] - group}
        yield from (Area().union(*(boxes[place] for place in group)) for group in sorted(groups, key=sorted))
