"""The names and attributes that a formula can use."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

from setterkit.errors import listed, quoted
from setterkit.grid import SHADING, Cell, Grid, rectangle
from setterkit.language.marks import DIRECTIONS, SELECTORS, DrawnMark, Surroundings, select
from setterkit.language.plain import Plain, are_unequal, as_cell, called, kind_of, number, truth
from setterkit.language.stretches import runs, segments
from setterkit.language.syntax import CELL_ATTRIBUTES, MARK_ATTRIBUTES, MistakeError

LONGEST_RANGE = 10_000


class Library:
    def __init__(
        self, operations: Plain, grid: Grid, surroundings: Surroundings, charge: Callable[[int], None]
    ) -> None:
        self._do, self._grid, self._surroundings, self._charge = operations, grid, surroundings, charge

    def names(self) -> dict[str, Any]:
        do, grid, digits = self._do, self._grid, self._grid.digit_range
        lines = [list(line) for line in grid.named_lines.values()]
        of_lists = ("sum", "all", "any", "len", "pairwise", "all_different", "connected")
        return {
            **{name: cell for cell in grid.cells for name in (str(cell), str(cell).upper())},
            **{name: getattr(do, name) for name in of_lists},
            **{name: partial(self._select, name) for name in SELECTORS},
            "cells": list(grid.cells),
            "rows": lines[: grid.rows],
            "cols": lines[grid.rows :],
            "boxes": [list(box) for box in grid.boxes],
            "neighbours": [list(pair) for pair in grid.edges],
            "givens": list(self._surroundings.givens),
            "directions": list(DIRECTIONS)[:4],
            "diagonal_directions": list(DIRECTIONS)[4:],
            "lowest": digits.start,
            "highest": digits.stop - 1,
            "min": lambda first, *more: do.min([first, *more] if more else first),
            "max": lambda first, *more: do.max([first, *more] if more else first),
            "abs": lambda value: do.apply(lambda known: None if known is None else abs(number(known)), value),
            "enumerate": lambda items: self._zip(list(range(len(do.items(items)))), items),
            "reversed": lambda items: do.reversed(self.need_order(items)),
            "zip": self._zip,
            "unknown": _misplaced_unknown,
            **{name: getattr(self, f"_{name}") for name in ("range", "blocks", "pairs", "takewhile", "cell")},
            "runs": self._runs,
            "segments": lambda line, by: segments(do, line, self._cutter(by), self._charge),
        }

    def need_on_grid(self, name: str) -> None:
        """Refuse what the grid lacks: a rule about each of no boxes would silently hold."""
        if name in ("boxes", "box") and not self._grid.has_boxes:
            raise MistakeError("this grid has no boxes")
        if name in ("digit", "value", "lowest", "highest") and not self._grid.digits:
            raise MistakeError("this grid has no digits")

    def need_order(self, sequence: Any) -> Any:
        """Refuse a branched line, whose cells are listed in an order that means nothing."""
        for one in self._do.possibilities(sequence):
            if isinstance(one, DrawnMark) and one.is_branched:
                raise MistakeError(
                    f"the line at {one.cells[0]} is branched, so it has no order; use pairwise, runs or segments"
                )
        return sequence

    def _zip(self, *sequences: Any) -> Any:
        return self._do.zip(*map(self.need_order, sequences))

    def attribute(self, name: str, owner: Any) -> Any:
        if name in ("ray", "marked"):
            return lambda argument: self._do.for_each_case(partial(self._method, name, argument), owner)
        return self._do.for_each_case(partial(self._attribute, name), owner)

    def _attribute(self, name: str, owner: Any) -> Any:
        if owner is None:
            return None
        if isinstance(owner, DrawnMark) and name in MARK_ATTRIBUTES:
            return _of_mark(name, owner)
        if not isinstance(owner, Cell) or name not in CELL_ATTRIBUTES:
            advice = "; use its .cell" if isinstance(owner, DrawnMark) else ""
            raise MistakeError(f"{kind_of(owner)} has no .{name}{advice}")
        grid = self._grid
        self.need_on_grid(name)
        match name:
            case "digit" | "value":
                return getattr(self._do, name)(owner)
            case "shaded":
                return self._method("marked", SHADING, owner)
            case "box":
                return grid.box_number.get(owner)
            case "neighbours":
                return list(grid.neighbours(owner))
            case "touching":
                return [
                    cell for cell in rectangle(owner.moved(-1, -1), owner.moved(1, 1)) if cell != owner and cell in grid
                ]
        return getattr(owner, name)

    def _method(self, name: str, argument: Any, owner: Any) -> Any:
        if owner is None:
            return None
        if not isinstance(owner, Cell):
            raise MistakeError(f"{kind_of(owner)} has no .{name}")
        choices = DIRECTIONS if name == "ray" else self._grid.shade_layers
        if not isinstance(argument, str) or argument not in choices:
            what = "direction" if name == "ray" else "layer"
            shown = quoted(argument) if isinstance(argument, str) else kind_of(argument)
            raise MistakeError(f"{shown} is not a {what}; there are: {listed(choices) or 'none'}")
        return list(self._grid.ray(owner, *DIRECTIONS[argument])) if name == "ray" else self._do.shaded(owner, argument)

    def need_known(self, attribute: str, word: str) -> None:
        """Refuse a word that no mark's direction or colour can equal: the comparison would silently be false."""
        colours = sorted({mark.colours[0] for mark in self._surroundings.marks if mark.colours})
        choices = list(DIRECTIONS) if attribute == "direction" else colours
        if word and word not in choices:
            raise MistakeError(f"no mark has the {attribute} {quoted(word)}; there are: {listed(choices) or 'none'}")

    def _select(self, selector: str, colour: object = None) -> list[DrawnMark]:
        if found := select(self._surroundings.marks, selector, None if colour is None else str(colour)):
            return found
        raise MistakeError("no such marks are drawn")

    def _cell(self, row: Any, col: Any) -> Any:
        def at(down: Any, across: Any) -> Cell | None:
            return (
                None
                if down is None or across is None or (cell := Cell(number(down), number(across))) not in self._grid
                else cell
            )

        return self._do.apply(at, row, col)

    def _range(self, first: Any, last: Any = ...) -> Any:
        def between(start: Any, stop: Any) -> list[int]:
            if start is None or stop is None:
                return []
            if number(stop) - number(start) > LONGEST_RANGE:
                raise MistakeError(f"a range may have {LONGEST_RANGE:,} numbers at most")
            self._charge(max(0, stop - start) // 2)
            return list(range(start, stop))

        start, stop = (0, first) if last is ... else (first, last)
        return self._do.for_each_case(lambda low: self._do.for_each_case(partial(between, low), stop), start)

    def _blocks(self, height: Any, width: Any) -> list[list[Cell]]:
        grid = self._grid
        if not (1 <= number(height) <= grid.rows and 1 <= number(width) <= grid.cols):
            raise MistakeError("no such block fits on the grid")
        self._charge(height * width * len(grid.cells))
        areas = (rectangle(cell, cell.moved(height - 1, width - 1)) for cell in grid.cells)
        return [list(area) for area in areas if grid.cell_set.issuperset(area)]

    def _pairs(self, sequence: Any) -> Any:
        items = self._do.items(sequence)
        self._charge(len(items) ** 2)
        return self._do.collect(
            [(self._do.both(one[0], other[0]), [one[1], other[1]]) for one, other in combinations(items, 2)]
        )

    def _takewhile(self, condition: Any, sequence: Any) -> Any:
        if not callable(condition):
            raise MistakeError("takewhile needs a function first, as in takewhile(lambda c: c.shaded, line)")
        do, goes_on, kept = self._do, True, []
        for is_there, item in do.items(self.need_order(sequence)):
            fits = do.apply(truth, called(condition, item))
            goes_on = do.both(goes_on, do.choose(is_there, fits, True))
            kept.append((do.both(is_there, goes_on), item))
        return do.collect(kept)

    def _runs(self, line: Any, size: Any) -> list[list[Any]]:
        found = runs(line, number(size))
        self._charge(sum(map(len, found)))
        return found

    def _dotted_steps(self) -> set[frozenset[Cell]]:
        """Return the steps that pass through a dot. On a diagonal step, that is a blank circle on the corner."""
        marks = self._surroundings.marks
        self._charge(len(marks))
        steps = {frozenset(mark.cells) for mark in select(marks, "dots", None)} | {
            frozenset((one, other))
            for mark in select(marks, "corner_circles", None)
            for one, other in combinations(mark.cells, 2)
            if not mark.text and one.row != other.row and one.col != other.col
        }
        if not steps:
            raise MistakeError("no dots are drawn")
        return steps

    def _cutter(self, by: Any) -> Callable[[Any, Any], Any]:
        do = self._do
        if by == "dot":
            dots = self._dotted_steps()
            return partial(do.apply, lambda first, second: frozenset(map(as_cell, (first, second))) in dots)
        if by in ("shade", "box"):
            read = partial(self.attribute, "shaded" if by == "shade" else "box")
            return lambda first, second: do.apply(are_unequal, read(first), read(second))
        if not callable(by):
            raise MistakeError('a line is split by "shade", "box", "dot", or a function of two cells')
        return lambda first, second: do.apply(truth, called(by, first, second))


def _of_mark(name: str, mark: DrawnMark) -> Any:
    match name:
        case "cells" | "bulb":
            return list(getattr(mark, name))
        case "cell":
            return mark.cells[0]
        case "colour":
            return "".join(mark.colours[:1])
        case "closed":
            return mark.is_closed
    return getattr(mark, name)


def _misplaced_unknown(*_: Any) -> None:
    raise MistakeError('an unknown has a line of its own, with plain numbers: "total = unknown(1, 45)"')
