"""Binary puzzles: a grid of 0s and 1s."""

from collections.abc import Iterator
from itertools import combinations, groupby

from setterkit.grid import Cells, Grid
from setterkit.rules.base import Fault, Rule, span
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.solver.numbers import constant
from setterkit.solver.sums import count_equals


class BinaryRule(Rule, frozen=True):
    def problems(self, grid: Grid) -> Iterator[str]:
        if grid.digits != (0, 1):
            yield 'is for binary puzzles; give the grid "digits": [0, 1]'
        if grid.holes:
            yield "needs a grid without holes"


class NoThree(BinaryRule, frozen=True, tag="no-three"):
    """No three cells side by side in a row or column hold the same digit."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, line in filled.grid.named_lines.items():
            for digit, cells in groupby(line, filled.known_digits.get):
                if len(run := list(cells)) > 2 and digit is not None:
                    yield Fault(run, f"{name} has {len(run)} {digit}s side by side, at {span(run)}")

    def encode(self, board: Board) -> None:
        for line in board.grid.named_lines.values():
            ones = [board.holds(cell, 1) for cell in line]
            for three in zip(ones, ones[1:], ones[2:]):
                board.model.require_any(three)
                board.model.never_all(three)

    def wording(self, grid: Grid) -> str:
        return "No three adjacent cells in a row or column contain the same digit."


class Balance(BinaryRule, frozen=True, tag="balance"):
    """Each row and column has as many 0s as 1s."""

    nicknames = ("binary", "binairo", "takuzu")

    def problems(self, grid: Grid) -> Iterator[str]:
        yield from super().problems(grid)
        if grid.rows % 2 or grid.cols % 2:
            yield f"needs an even number of rows and of columns, not {grid.rows}x{grid.cols}"

    def check(self, filled: Filled) -> Iterator[Fault]:
        for name, line in filled.grid.named_lines.items():
            digits = [filled.known_digits.get(cell) for cell in line]
            for digit in (0, 1):
                if 2 * digits.count(digit) > len(line):
                    yield Fault(line, f"{name} has {digits.count(digit)} {digit}s, not {len(line) // 2}")

    def encode(self, board: Board) -> None:
        for line in board.grid.named_lines.values():
            count_equals(board.model, [board.holds(cell, 1) for cell in line], constant(len(line) // 2))

    def wording(self, grid: Grid) -> str:
        return "Each row and column contains an equal number of 0s and 1s."


class DistinctLines(BinaryRule, frozen=True, tag="distinct-lines"):
    """No two rows are the same, and no two columns are."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        for kind, lines in _rows_and_columns(filled.grid).items():
            seen: dict[tuple[int, ...], int] = {}
            for number, line in enumerate(lines, 1):
                if all(cell in filled.known_digits for cell in line):
                    digits = tuple(filled.digits(line))
                    if (earlier := seen.setdefault(digits, number)) != number:
                        text = "".join(map(str, digits))
                        yield Fault(lines[earlier - 1] + line, f"{kind} {earlier} and {number} are both {text}")

    def encode(self, board: Board) -> None:
        model = board.model
        for lines in _rows_and_columns(board.grid).values():
            for first, second in combinations([[board.holds(cell, 1) for cell in line] for line in lines], 2):
                model.check_time()
                if not any(one == -other for one, other in zip(first, second)):
                    for differs, one, other in zip(model.options(len(first)), first, second):
                        model.same(-one, other, when=differs)

    def wording(self, grid: Grid) -> str:
        return "No two rows are the same, and no two columns are the same."


def _rows_and_columns(grid: Grid) -> dict[str, list[Cells]]:
    lines = list(grid.named_lines.values())
    return {"rows": lines[: grid.rows], "columns": lines[grid.rows :]}
