"""What every rule has in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec import Meta, structs

from setterkit.drawing import AnyShape
from setterkit.errors import counted
from setterkit.grid import SHADING, Answer, Cell, Cells, Grid, cell_names
from setterkit.layers import Layer
from setterkit.layers.shading import Shading, state_words
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration, Shade
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.names import Name
from setterkit.rules.uneven import has_meaning

Total = Annotated[int, Meta(ge=-100_000, le=100_000)]
Step = Annotated[int, Meta(ge=0, le=1000)]

MOST_FAULTS = 1000
"""Of one rule. A long line can be broken by millions of pairs of its cells."""


class Fault(NamedTuple):
    cells: Sequence[Cell]
    message: str


class Rule(Declaration, frozen=True, kw_only=True):
    """One rule or clue. `check` and `encode` each state it in full, and share no logic."""

    example: ClassVar[str] = ""
    """JSON fields that make a rule of this type on a 6x6 grid, for the docs and the tests."""
    names: ClassVar[tuple[Name, ...]] = ()
    nicknames: ClassVar[tuple[str, ...]] = ()
    """Further words for the rule. They give no rule, but a sentence that has one is not small talk."""
    convention: ClassVar[str] = ""
    """The sentence by which its marks are read in a link that has no rules text."""
    keeps_lines_distinct: ClassVar[bool] = False
    """Whether it bars repeats in rows and columns by itself, with no `latin` beside it."""
    layer_kind: ClassVar[type[Layer]] = Shading
    """The kind of layer that `layer` names."""
    has_blocks: ClassVar[bool] = False
    """Whether a black cell in a drawing of the puzzle is out of play."""
    has_blocks_unless_shading: ClassVar[bool] = False
    """The same, but where the solver shades cells, a black one could as well be a given."""
    ends_lines: ClassVar[bool] = False
    """Whether the solver's lines end at its cells, so that a picture stops them short of the clue."""
    has_digit_regions: ClassVar[bool] = False
    """Whether equal digits make regions, round which a solver may draw walls."""

    def check(self, filled: Filled) -> Iterator[Fault]:
        """Yield each way in which a filled grid breaks the rule."""
        raise NotImplementedError

    def encode(self, board: Board) -> None:
        """Tell the solver the rule."""
        raise NotImplementedError

    def faults(self, filled: Filled) -> list[Fault]:
        """Return how the rule is broken. In a partial answer, a check ends at the first blank that it needs."""
        if not has_meaning(self, filled.grid):
            return []
        filled.turn_to(self)
        found: list[Fault] = []
        for faults in (self.check(filled), self._wrong_shades(filled)):
            with suppress(BlankCellError):
                for fault in islice(faults, MOST_FAULTS) if filled.applies(self) else ():
                    found.append(fault)
        return found

    def _wrong_shades(self, filled: Filled) -> Iterator[Fault]:
        if isinstance(self, Marked) and self.shade:
            cells = self.reach(filled.grid)
            if wrong := [cell for cell in cells if not filled.has(self.shade, self.layer, [cell])]:
                yield Fault(wrong, f"{cell_names(wrong)} must be {self.state()}, as part of this clue")

    def post(self, board: Board) -> None:
        """Encode the rule under its `when`, with the shade that its cells must have."""
        board.model.check_time()
        if not has_meaning(self, board.grid):
            return
        board.turn_to(self)
        with board.model.only_if(board.applies(self)):
            self.encode(board)
            if isinstance(self, Marked) and self.shade:
                board.model.require_all(board.has(self.shade, self.layer, cell) for cell in self.reach(board.grid))

    def wording(self, grid: Grid) -> str:
        """Return the rule as the sentence that a link states it in."""
        raise NotImplementedError

    def draw(self, grid: Grid) -> list[AnyShape]:
        """Return the standard drawing."""
        return []

    def problems(self, grid: Grid) -> Iterator[str]:
        """Yield each reason why the rule, as written, makes no sense on this grid."""
        yield from ()

    def with_own_layers(self, grid: Grid) -> Grid:
        """Return the grid with the layers that the rule brings with it."""
        return grid

    def completed(self, grid: Grid, answer: Answer) -> Answer:
        """Return the answer with what its blanks must stand for, where a link has no sign for that."""
        return answer

    def parts(self, grid: Grid) -> Iterable[Rule]:
        """Return the smallest rules that together say the same, so that puzzles compare by meaning."""
        return (self,)

    @property
    def uses_layer(self) -> bool:
        return self.named_shade is not None

    @property
    def prunes_little(self) -> bool:
        """Whether its encoding is large and seldom helps a search, which may put it off until a solution breaks it."""
        return False

    @property
    def needs_shading(self) -> bool:
        return self.uses_layer and self.layer_kind is Shading

    def tells_shades_apart(self, layer: str, grid: Grid, rules: Sequence[Rule]) -> bool:
        """Say whether swapping the layer's two shades could change whether the rule holds."""
        return (self.named_shade is not None and self.layer == layer) or bool(self.when and self.when.layer == layer)

    def shapes(self, grid: Grid) -> Sequence[AnyShape]:
        return self.draw(grid) if self.look is None else self.look

    def state(self, shade: Shade | None = None) -> str:
        """Return 'shaded' or 'unshaded' in words, with the layer unless it is the shading."""
        return state_words(shade or self.named_shade or "shaded", self.layer)

    def _settle(self, **fields: Any) -> None:
        """Put fields into canonical form, while the rule is being made."""
        for name, value in fields.items():
            structs.force_setattr(self, name, value)


class Marked(Rule, frozen=True, kw_only=True):
    """A rule that is drawn on the board. With `shade`, its cells must have that shade."""

    shade: Shade | None = None

    @property
    def named_shade(self) -> Shade | None:
        return self.shade


class Clue(Marked, frozen=True, kw_only=True):
    """A rule about the cells that it lists."""

    cells: Cells

    fewest_cells: ClassVar[int] = 1
    is_ordered: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not self.is_ordered:
            self._settle(cells=tuple(sorted(self.cells)))

    def reach(self, grid: Grid) -> Cells:
        return tuple(dict.fromkeys(self.cells))

    def problems(self, grid: Grid) -> Iterator[str]:
        if len(set(self.cells)) < self.fewest_cells:
            yield f"needs at least {counted(self.fewest_cells, 'cell')}"
        elif not self.is_ordered and len(set(self.cells)) < len(self.cells):
            yield "lists a cell twice"


def span(cells: Sequence[Cell]) -> str:
    """Name a clue by its ends: 'r1c1-r1c4'."""
    return str(cells[0]) if len(cells) == 1 else f"{cells[0]}-{cells[-1]}"


def rule_problems(rule: Rule, grid: Grid) -> Iterator[str]:
    """Yield all that is wrong with a rule on this grid: what any rule can get wrong, then what its type can."""
    when = rule.when
    if outside := [cell for cell in (*rule.reach(grid), *(when.cells if when else ())) if cell not in grid]:
        where = "out of play" if set(outside).issubset(grid.holes) else f"not on the {grid.rows}x{grid.cols} grid"
        yield f"{cell_names(outside)} {'is' if len(outside) == 1 else 'are'} {where}"
        return
    if rule.needs_digits and not grid.digits:
        yield 'needs digits; give the grid "digits": [lowest, highest]'
        return
    if rule.needs_boxes and not grid.boxes:
        yield f'needs boxes, and a {grid.rows}x{grid.cols} grid has no usual ones; give the grid "regions"'
        return
    needed = [(rule.layer, rule.layer_kind)] if rule.uses_layer else []
    needed += [(when.layer, Shading)] if when else []
    yield from filter(None, (kind.lack(grid, layer) for layer, kind in dict.fromkeys(needed)))
    if rule.layer != SHADING and not rule.uses_layer:
        yield 'names a "layer" but does not depend on shading'
    if when and not when.cells and not rule.reach(grid):
        yield 'has no cells of its own, so its "when" needs "cells"'
    yield from rule.problems(grid)
