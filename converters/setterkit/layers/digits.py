"""A number in each cell."""

import re
from collections.abc import Iterator, Mapping, Sequence

from setterkit.errors import InputError
from setterkit.grid import DIGITS, Cell, Cells
from setterkit.grid.rows import BLANKS
from setterkit.layers.base import CellLayer, Certainties, Flaw, Pen, Values
from setterkit.solver.model import FALSE, Assignment, Literal, Model, TooLargeError
from setterkit.solver.numbers import Number, new_number

MOST_CANDIDATES = 1_100_000


def digit_of(sign: str) -> int | None:
    if sign.isascii() and sign.isdigit() and len(sign) < 4:
        return int(sign)
    return int(sign, 36) if re.fullmatch(r"[A-P]", sign) else None


class Digits(CellLayer):
    kind = DIGITS
    tokens_wanted = 'a digit or "."'
    signs_wanted = 'a digit, or "." for a blank'
    holds_numbers = True

    def value_of(self, token: str) -> int | None:
        return int(token) if token.isascii() and token.isdigit() and len(token) < 5 else None

    def token(self, value: int) -> str:
        return str(value)

    def typed_value(self, sign: str) -> int | None:
        digit = digit_of(sign)
        return digit if sign.isdigit() or digit in self.choices else None

    def read_typed(self, signs: Mapping[Cell, str]) -> dict[Cell, int]:
        if 0 in self.choices or "0" not in signs.values():
            return super().read_typed(signs)
        values = super().read_typed({cell: sign for cell, sign in signs.items() if sign != "0"})
        if not set(BLANKS).isdisjoint(signs.values()):
            raise InputError(
                'the grid has both "0" and other blanks, so 0 may be a digit; use one sign for all blanks, '
                "or give a puzzle whose digits start at 0 as JSON"
            )
        return values

    def flaws(self, values: Values) -> Iterator[Flaw]:
        digits = self.choices
        for cell, digit in values.items():
            if digit not in digits:
                yield Flaw("digits", f"{cell} is {digit}, but the digits run from {digits[0]} to {digits[-1]}", (cell,))

    def draw(self, pen: Pen, values: Values) -> None:
        pen.write({cell: str(digit) for cell, digit in values.items()})

    @property
    def choices(self) -> Sequence[int]:
        return self.grid.digit_range

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cell, Number]:
        """A cell has variables only for the digits that no given rules out."""
        taken: dict[Cell, set[int]] = {cell: set() for cell in self.grid.cells}
        for group in certain.distinct_groups:
            if placed := [given[cell] for cell in group if cell in given]:
                for cell in group:
                    taken[cell].update(placed)
        left = {**dict.fromkeys(taken, self.choices), **certain.possible_digits}
        if sum(map(len, left.values())) > MOST_CANDIDATES:
            raise TooLargeError
        candidates = {
            cell: [digit for digit in left[cell] if (digit == given[cell] if cell in given else digit not in seen)]
            for cell, seen in taken.items()
        }
        return {cell: new_number(model, digits) for cell, digits in candidates.items()}

    def literal(self, variables: dict[Cell, Number], spot: Cells, choice: int) -> Literal:
        return variables[spot[0]].get(choice, FALSE)

    def literals(self, variables: dict[Cell, Number], values: Values) -> list[Literal]:
        return [variables[cell].get(digit, FALSE) for cell, digit in values.items()]

    def solved(self, variables: dict[Cell, Number], assignment: Assignment) -> dict[Cell, int]:
        return {
            cell: digit
            for cell, number in variables.items()
            for digit, literal in number.items()
            if literal in assignment
        }
