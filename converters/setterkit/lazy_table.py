"""A table that is filled when it is first needed, so that a sudoku does not wait for the pencil genres to load."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TypeVar

Value = TypeVar("Value")


class LazyTable(Mapping[str, Value]):
    def __init__(self, load: Callable[[], Mapping[str, Value]], at_hand: Mapping[str, Value] = {}) -> None:
        """The entries `at_hand` are among those that `load` gives, and can be had without it."""
        self._whole, self._at_hand = cache(load), at_hand

    def __getitem__(self, key: str) -> Value:
        return self._at_hand[key] if key in self._at_hand else self._whole()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())
