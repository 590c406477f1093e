"""What a cell counts as in sums and comparisons, where that is not its digit."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from setterkit.errors import listed
from setterkit.grid import Grid
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration, Shade
from setterkit.rules.filled import Filled


class CellValue(Rule, frozen=True, tag="cell-value"):
    """A cell with the `shade` counts as its digit `times` a number, in the rule types `only_in` (default: all)."""

    times: Annotated[int, Meta(ge=-10, le=10)]
    shade: Shade = "shaded"
    only_in: tuple[str, ...] = ()

    example = '"shade": "unshaded", "times": -1, "only_in": ["killer"]'

    def __post_init__(self) -> None:
        self._settle(only_in=tuple(sorted(set(self.only_in))))

    @property
    def named_shade(self) -> Shade:
        return self.shade

    changes_values = True

    def factor_in(self, rule: Declaration) -> int | None:
        return self.times if self.affects(rule) else None

    def affects(self, rule: Declaration) -> bool:
        return not self.only_in or rule.type in self.only_in

    def check(self, filled: Filled) -> Iterator[Fault]:
        """No grid can break this rule: it acts through `Filled.value`."""
        yield from ()

    def encode(self, board: Board) -> None:
        """It acts through `Board.value`."""

    def wording(self, grid: Grid) -> str:
        scope = f"{listed(self.only_in)} clues" if self.only_in else "all clues"
        return f"The value of a cell that is {self.state()} is its digit times {self.times}, for {scope}."
