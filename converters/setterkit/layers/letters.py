"""A number for each letter of a cipher."""

from collections.abc import Iterator, Mapping, Sequence

from setterkit.errors import InputError, listed, quoted
from setterkit.grid import Cell, Cells
from setterkit.grid.letters import LETTERS, Letter
from setterkit.layers.base import Flaw, Pen, Values
from setterkit.layers.numbered import Numbered
from setterkit.regexes import regex

_ENTRY = regex(r"([^\s=,\[])\s*=\s*([0-9]{1,4})(?![0-9])")
_BETWEEN = " \t,[]"


def _is_list_of_entries(line: str) -> bool:
    return not _ENTRY.sub("", line).strip(_BETWEEN)


class Letters(Numbered):
    """Its text has a row for each letter: "A=12"."""

    kind = LETTERS
    tokens_wanted = 'a letter and its number, as in "A=12"'

    @property
    def places(self) -> Cells:
        return tuple(map(Letter.of, self.grid.cipher.letters))

    def read_rows(self, rows: Sequence[str], what: str) -> dict[Cell, int]:
        values: dict[Cell, int] = {}
        for row in rows:
            if not _is_list_of_entries(row):
                raise InputError(f"{what} has {quoted(row)}; write {self.tokens_wanted}")
            for sign, number in _ENTRY.findall(row):
                if (letter := Letter.of(sign)) not in self.places:
                    raise InputError(f"{what} has {quoted(sign)}, but the letters are {listed(self.places)}")
                if values.setdefault(letter, int(number)) != int(number):
                    raise InputError(f"{what} has two numbers for {letter}")
        return values

    def rows(self, values: Values) -> tuple[str, ...]:
        return tuple(self._entries(values).values())

    def _entries(self, values: Values) -> dict[Cell, str]:
        return {letter: f"{letter}={values[letter]}" for letter in self.places if letter in values}

    def take_typed(self, lines: list[str]) -> list[str]:
        """Remove the layer's rows from the lines of a typed answer, and return them."""
        rows = [line for line in lines if "=" in line and _is_list_of_entries(line)]
        lines[:] = [line for line in lines if line not in rows]
        return rows

    def token(self, value: int) -> str:
        return str(value)

    def statement(self, spots: Sequence[str], choices: Sequence[int]) -> str:
        return f"{listed(spots)} {'are' if spots[1:] else 'is'} {listed(choices, 'or')}"

    def flaws(self, values: Values) -> Iterator[Flaw]:
        lowest, highest = self.choices[0], self.choices[-1]
        for letter, number in values.items():
            if number not in self.choices:
                yield Flaw(self.name, f"{letter} is {number}, but letters run from {lowest} to {highest}", (letter,))

    def draw(self, pen: Pen, values: Values) -> None:
        pen.caption(self._entries(values))

    @property
    def spots(self) -> Sequence[Cells]:
        return [(letter,) for letter in self.places]

    @property
    def choices(self) -> range:
        lowest, highest = self.grid.cipher.numbers or (0, -1)
        return range(lowest, highest + 1)

    def choices_in(self, values: Values) -> Iterator[tuple[Cells, int]]:
        return (((letter,), number) for letter, number in values.items())

    def values_from(self, chosen: Mapping[Cells, int]) -> dict[Cell, int]:
        return {letter: number for (letter,), number in chosen.items()}
