"""Digits, on a grid where a cell may hold none, or two."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from setterkit.grid import Cell
from setterkit.grid.board import UNEVEN_DIGITS
from setterkit.grid.contents import EMPTY, EMPTY_TOKEN, JOINT, content_of, content_token, content_words, digits_in
from setterkit.layers.base import Certainties, Flaw, Pen, Values
from setterkit.layers.digits import MOST_CANDIDATES, Digits
from setterkit.solver.model import Model, TooLargeError
from setterkit.solver.numbers import Number, new_number


class UnevenDigits(Digits):
    kind = UNEVEN_DIGITS
    tokens_wanted = f'a digit, "{EMPTY_TOKEN}" for an empty cell, two different digits as "3{JOINT}7", or "."'
    signs_wanted = tokens_wanted

    def value_of(self, token: str) -> int | None:
        if token.lower() == EMPTY_TOKEN:
            return EMPTY
        first, joint, second = token.partition(JOINT)
        if not joint:
            return super().value_of(token)
        pair = {int(part) for part in (first, second) if part.isascii() and part.isdigit() and len(part) < 4}
        return content_of(pair) if len(pair) == 2 else None

    def token(self, value: int) -> str:
        return content_token(value)

    def spoken(self, value: int) -> str:
        return content_words(value)

    def typed_value(self, sign: str) -> int | None:
        return self.value_of(sign) if JOINT in sign or sign.lower() == EMPTY_TOKEN else super().typed_value(sign)

    def flaws(self, values: Values) -> Iterator[Flaw]:
        known, (fewest, most) = self.grid.digit_range, self.grid.digits_per_cell
        for cell, content in values.items():
            digits, found = digits_in(content), f"{cell} is {self.spoken(content)}"
            if not fewest <= len(digits) <= most:
                yield Flaw("digits", f"{found}, but no cell may {'hold two digits' if digits else 'be'}", (cell,))
            elif not all(digit in known for digit in digits):
                yield Flaw("digits", f"{found}, but the digits run from {known[0]} to {known[-1]}", (cell,))

    def draw(self, pen: Pen, values: Values) -> None:
        pen.write({cell: self.token(content) for cell, content in values.items()})

    @cached_property
    def choices(self) -> Sequence[int]:
        fewest, most = self.grid.digits_per_cell
        counts = range(fewest, most + 1)
        return [content_of(digits) for count in counts for digits in combinations(self.grid.digit_range, count)]

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cell, Number]:
        if len(self.grid.cells) * len(self.choices) > MOST_CANDIDATES:
            raise TooLargeError
        return {
            cell: new_number(model, [content for content in self.choices if given.get(cell, content) == content])
            for cell in self.grid.cells
        }
