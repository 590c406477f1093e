"""A solution code that is given as a formula, in place of a worded instruction."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs

from setterkit.codes.evaluating import entries_read
from setterkit.errors import CodeError, InputError, listed, quoted
from setterkit.grid import Answer
from setterkit.language.building import names_on
from setterkit.language.code_formulas import code_expression
from setterkit.language.failures import Known
from setterkit.language.syntax import refuse_unknown_names
from setterkit.puzzle import Puzzle
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.filled import BlankCellError, Filled
from setterkit.rules.filled_structures import FilledStructures
from setterkit.rules.formula import Formula


class FormulaCode:
    def __init__(self, puzzle: Puzzle, text: str) -> None:
        """Raise a CodeError for each mistake that shows without a solution."""
        self._puzzle, self._formula = puzzle, Formula(text)
        with _as_code_error():
            source = self._formula.source
            refuse_unknown_names(source, names_on(puzzle.grid))
            self._expression = code_expression(source)
            self._surroundings = surroundings_of(structs.replace(puzzle, rules=(*puzzle.rules, self._formula)))
        asked = self._formula.with_own_layers(puzzle.grid).layer_names
        if missing := [layer for layer in asked if layer not in puzzle.grid.layer_names]:
            raise CodeError(
                f"the formula asks for the layer {quoted(missing[0])}, "
                f"but this puzzle has only {listed(map(quoted, puzzle.grid.layer_names))}"
            )

    def code(self, answer: Answer) -> str:
        try:
            code = self._text(answer)
        except BlankCellError:
            raise CodeError("the formula asks for something that is no part of this puzzle's solution") from None
        if not code.strip():
            raise CodeError("the formula gives an empty code on the solution")
        return code

    def needed(self, answer: Answer) -> Answer | None:
        """Return the entries of the answer that the code is made of, or None if it lacks one."""
        return entries_read(self._text, answer, self._puzzle.grid)

    def _text(self, answer: Answer) -> str:
        filled = Filled(self._puzzle.grid, self._puzzle.rules, answer, self._surroundings)
        filled.turn_to(self._formula)
        known = Known(filled.digit, filled.value, filled.shade, FilledStructures(filled))
        with _as_code_error():
            return self._expression.text(known, filled.grid, filled.surroundings)


@contextmanager
def _as_code_error() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise CodeError(str(error)) from None
