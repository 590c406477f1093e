"""What the rules of pencil puzzles have in common."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, structs

from setterkit.drawing import BLACK, WHITE, AnyShape, Stamp, standard
from setterkit.errors import listed
from setterkit.grid import Cell, Cells, Grid, cell_names
from setterkit.layers.shading import Shading
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.declaration import Declaration, Shade

Count = Annotated[int, Meta(ge=0, le=100_000)]
ANY_NUMBER = ", where a question mark stands for any number"
FEW_CLUES = 12
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class PencilRule(Rule, frozen=True, kw_only=True):
    """A rule about a layer other than the digits. On a two-state layer, it tells the shades apart."""

    needs_digits = False
    uses_layer = True

    @property
    def named_shade(self) -> Shade | None:
        return "shaded" if self.layer_kind is Shading else None

    @classmethod
    def among(cls, rules: Iterable[Declaration], layer: str) -> list[Self]:
        """Return the rules of this kind that are about the layer."""
        return [rule for rule in rules if isinstance(rule, cls) and rule.layer == layer]


class NumberClue(PencilRule, frozen=True, kw_only=True):
    """A number in the cell `at`. With no `value` it is drawn as '?'."""

    at: Cell
    value: Count | None = None

    example = '"at": "r2c3", "value": 3'
    may_be_in_hole: ClassVar[bool] = False

    def reach(self, grid: Grid) -> Cells:
        return (self.at,)

    def problems(self, grid: Grid) -> Iterator[str]:
        if self.may_be_in_hole and not (1 <= self.at.row <= grid.rows and 1 <= self.at.col <= grid.cols):
            yield f"{self.at} is not on the {grid.rows}x{grid.cols} grid"

    @property
    def shown(self) -> str:
        return "?" if self.value is None else str(self.value)

    def draw(self, grid: Grid) -> list[AnyShape]:
        return [written(self.at, self.shown, grid)]


class FramedNumber(NumberClue, frozen=True, kw_only=True):
    """A number in a circle or a square. With no `value` the frame is empty."""

    frame: ClassVar[Literal["circle", "square"]] = "circle"

    def draw(self, grid: Grid) -> list[AnyShape]:
        frame = standard.patch(self.at, 0.8, WHITE, rounded=self.frame == "circle", border=BLACK)
        return [frame] if self.value is None else [frame, written(self.at, self.value, grid, 32)]


class ShadedNumber(NumberClue, frozen=True, kw_only=True):
    """A number in a cell that is shaded from the start."""

    def draw(self, grid: Grid) -> list[AnyShape]:
        if grid.digits:
            return super().draw(grid)
        # A link takes the grey of a block for a hole.
        return [standard.patch(self.at, 1, BLACK), standard.number(self.at, self.shown, on_black=True)]


def always_holds(board: Board, rule: Rule) -> bool:
    """Say whether the puzzle has this rule for certain, so that another's encoding may build on it."""
    alike = (other for other in board.certain if type(other) is type(rule))
    return board.once((always_holds, rule), lambda: any(structs.replace(one, look=None) == rule for one in alike))


def written(cell: Cell, text: object, grid: Grid, font_size: float = 36) -> Stamp:
    """Return a clue as it is written in its cell, where it must not look like a given digit."""
    if grid.digits and cell in grid:
        return standard.corner_number(cell, text)
    return standard.number(cell, text, on_black=cell not in grid, font_size=font_size)


def shared_region_fault(at: Cell, region: Cells, clues: Cells, words: str) -> Fault:
    """Blame a region for holding several clues. Of very many, each names only itself, or the report would be vast."""
    if len(clues) > FEW_CLUES:
        return Fault([at], words.format(cell_names(clues[:FEW_CLUES]) + f" and {len(clues) - FEW_CLUES} more"))
    return Fault(region, words.format(listed(clues)))


def cells_are(cells: Cells) -> str:
    return f"{cell_names(cells)} {'is' if len(cells) == 1 else 'are'}"
