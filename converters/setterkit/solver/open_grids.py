"""Cells that may each hold any digit. Most puzzles start so, and share these constraints in place of building them."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Generic, TypeVar

from setterkit.solver.model import Constraints, Model
from setterkit.solver.numbers import Number, all_different, new_number

Place = TypeVar("Place", bound=Hashable)

MOST_CANDIDATES = 5000
"""A larger grid is rare, and not worth the memory."""


class OpenGrid(Generic[Place]):
    """A number in each place, made of a model's first variables."""

    def __init__(self, places: tuple[Place, ...], values: range) -> None:
        model = Model()
        model.take()
        self._numbers = {place: new_number(model, values) for place in places}
        self._variable_count, self._constraints = model.variable_count, model.take()

    def numbers_in(self, model: Model) -> dict[Place, Number]:
        """Make the numbers in a model that has no variables yet."""
        model.variable_count = self._variable_count
        model.define_all(self._constraints)
        return {place: number.copy() for place, number in self._numbers.items()}

    @lru_cache(maxsize=16)  # noqa: B019
    def all_different(self, groups: tuple[tuple[Place, ...], ...]) -> Constraints:
        model = Model()
        model.take()
        for group in groups:
            all_different(model, [self._numbers[place] for place in group])
        return model.take()


@lru_cache(maxsize=4)
def open_grid(places: tuple[Place, ...], values: range) -> OpenGrid[Place]:
    return OpenGrid(places, values)
