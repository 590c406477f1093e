"""A rule that the setter invented, stated in the formula language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from math import prod
from typing import TYPE_CHECKING

from setterkit.errors import InputError
from setterkit.grid import SHADING, WALLS, Cell, Cells, FurtherLayer, Grid
from setterkit.grid.structures import KING_LOOP
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.filled import Filled
from setterkit.rules.filled_structures import FilledStructures
from setterkit.solver.model import TooLargeError
from setterkit.solver.numbers import Number

# The language is imported where it is used, since most puzzles have no formula.
if TYPE_CHECKING:
    from setterkit.language.syntax import Source
    from setterkit.language.tree import Statement

MOST_GUESSES = 2000


class UnsolvableRuleError(TooLargeError):
    """A formula that was read from the rules text is beyond the solver's limits."""


class Formula(Rule, frozen=True, tag="formula"):
    """The `formula` holds; see [formulas](formulas.md). In a link it appears as its `text`, or else in English.

    With `is_read`, setterkit read it from the rules text, and a verdict does not rest on the user.
    `open_cages` are those of its cages of which that text does not say whether digits may repeat. They may, but a
    verdict that depends on it is undecided.
    """

    formula: str
    text: str = ""
    is_read: bool = False
    open_cages: tuple[Cells, ...] = ()

    needs_digits = False
    example = '"formula": "r1c1.digit * r6c6.digit == 12", "text": "The first and last digit multiply to 12."'

    @property
    def source(self) -> Source:
        from setterkit.language.syntax import parse

        return parse(self.formula)

    @property
    def statements(self) -> Sequence[Statement]:
        """The typed tree. Building it raises an InputError at the first part that does not fit."""
        from setterkit.language.building import statements_of

        return statements_of(self.formula)

    @property
    def defines_values(self) -> bool:
        return self.source.defines("value")

    @property
    def prunes_little(self) -> bool:
        """That houses have different sums shows only once they are nearly filled."""
        from setterkit.language.tree import Builtin, Call, Each, Loop, Requirement

        with suppress(InputError):
            match self.statements:
                case [Requirement(Call(Builtin("all_different"), [Each(Call(Builtin("sum")), [Loop(_, houses)])]))]:
                    return isinstance(houses, Builtin) and houses.name in ("boxes", "rows", "cols")
        return False

    @property
    def works_out_path_ends(self) -> bool:
        from setterkit.language.needed_layers import written_ends

        try:
            return any(None in ends for *_, ends in written_ends(self.formula))
        except InputError:
            return False

    @property
    def declared_layers(self) -> list[FurtherLayer]:
        """None if the formula is mistaken, which shows on use."""
        from setterkit.language.declared_layers import declared_layers, may_declare

        try:
            return list(declared_layers(self.statements)) if may_declare(self.formula) else []
        except InputError:
            return []

    def with_own_layers(self, grid: Grid) -> Grid:
        from setterkit.language.needed_layers import attribute_layers, route_layers, with_digits_per_cell

        try:
            grid = with_digits_per_cell(self.formula, grid)
            if self.source.uses_shading and not grid.shading:
                grid = grid.with_layers([SHADING])
            for layer in self.declared_layers:
                grid = grid.with_layer(layer)
            for layer in chain(attribute_layers(self.formula), route_layers(self.formula, grid)):
                grid = grid.with_structure(layer.name, layer.kind)
        except InputError:
            # A puzzle with a mistaken formula still opens, and the mistake shows on use. One with no layer cannot.
            if not grid.layer_names:
                raise
        return grid

    def problems(self, grid: Grid) -> Iterator[str]:
        from setterkit.language.building import names_on, reserved_names_on
        from setterkit.language.needed_layers import attribute_layers
        from setterkit.language.syntax import refuse_idle_redefinitions, refuse_unknown_names

        try:
            source = self.source
            refuse_unknown_names(source, names_on(grid))
            refuse_idle_redefinitions(source, reserved_names_on(grid))
            guesses = prod(values.stop - values.start for values in source.unknowns().values())
        except InputError as error:
            yield str(error)
            return
        for layer in attribute_layers(self.formula):
            if layer not in grid.layers:
                yield f'needs the name "{layer.name}" for a layer of its own; give the grid\'s layer another name'
            elif WALLS in grid.layer_names:
                # A setter means the genre's own lines, and would be told that a second structure is not unique.
                yield f'would add the layer "{layer.name}" beside "{WALLS}", which formulas cannot read'
        if source.attributes & {"on_loop", "loop_neighbours"} and KING_LOOP in grid.layer_kinds.values():
            yield "would add an orthogonal loop beside the one with diagonal steps; write c in king_loop()"
        for layer in self.declared_layers:
            if layer not in grid.layers:
                yield f'declares the layer "{layer.name}", which the grid or another formula declares otherwise'
        if guesses > MOST_GUESSES:
            yield f"its unknowns have more than {MOST_GUESSES:,} combinations, which is the limit; use any(... for ...)"
        if self.defines_values and (self.when or source.unknowns()):
            yield 'defines the value of a cell, and so can have no "when" and no unknown'

    def tells_shades_apart(self, layer: str, grid: Grid, rules: Sequence[Rule]) -> bool:
        """Whether `.shaded` does is settled by `analysis.symmetry`, once there is a solution to ask it of."""
        is_in_values = self.defines_values and self.source.reads_shades
        is_told = (is_in_values and layer == SHADING) or self.source.may_mark(layer)
        return is_told or super().tells_shades_apart(layer, grid, rules)

    def check(self, filled: Filled) -> Iterator[Fault]:
        from setterkit.language.failures import Known, failures

        known = Known(filled.digit, filled.value, filled.shade, FilledStructures(filled))
        yield from (Fault(*failure) for failure in failures(self.statements, known, filled.grid, filled.surroundings))

    def encode(self, board: Board) -> None:
        from setterkit.rules.formula_demands import Demands
        from setterkit.rules.formula_terms import BoardTerms

        try:
            if self.source.attributes & {"group", "colour_group", "region"} or self.source.mentions("yin_yang"):
                Demands(board, BoardTerms(board)).post(self.statements)
            else:
                board.model.require(BoardTerms(board).literal_of(self.statements))
        except InputError as error:
            if not self.is_read:
                raise
            # The setter wrote no formula, and so has none to mend.
            raise UnsolvableRuleError(str(error).splitlines()[0]) from None

    def checked_value(self, filled: Filled, cell: Cell) -> int:
        from setterkit.language.evaluator import Evaluator
        from setterkit.language.failures import Known

        known = Known(filled.digit, filled.digit_sum, filled.shade, FilledStructures(filled))
        evaluator = Evaluator(known, filled.grid, filled.surroundings)
        # The cells share one formula's steps, as they do in the encoding. Some may need more than others.
        evaluator.step_cost = max(1, len(filled.grid.cells) // 2)
        return int(evaluator.cell_value(self.statements, cell))

    def encoded_values(self, board: Board) -> dict[Cell, Number]:
        from setterkit.rules.formula_terms import BoardTerms

        return BoardTerms(board, values_are_digits=True).values_by(self.statements)

    def wording(self, grid: Grid) -> str:
        return self.text or self.english

    @property
    def english(self) -> str:
        """A formula with a mistake has none, and stands as it is."""
        from setterkit.language.english.writing import english

        try:
            return english(self.statements)
        except (InputError, RecursionError):
            return self.formula
