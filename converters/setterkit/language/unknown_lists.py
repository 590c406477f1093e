"""Lists whose items depend on the solution."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from setterkit.language.plain import Guarded


class Maybe:
    """A list in which some items are there only under a condition."""

    choice: tuple[Any, Any, Any] | None = None
    """A condition and two lists, if it is one or the other. Taking from each apart keeps mixed types apart."""

    def __init__(self, items: Guarded, choice: tuple[Any, Any, Any] | None = None) -> None:
        self._items, self.choice = items, choice

    @property
    def items(self) -> Guarded:
        return self._items


class Deferred(Maybe):
    """A list that is costly to spell out, and so is spelled out only when it is asked for."""

    def __init__(self, spell_out: Callable[[], Guarded]) -> None:
        self._spell_out = spell_out

    @cached_property
    def items(self) -> Guarded:
        return self._spell_out()


class Shuffled(Deferred):
    """A list in an order that the solver finds, as along a path. Sums and the like take its items in any order."""

    def __init__(self, in_any_order: Guarded, spell_out: Callable[[], Guarded]) -> None:
        super().__init__(spell_out)
        self.in_any_order = in_any_order


class Packed(Maybe):
    """A list of which only the length is in doubt: if an item is there, so are all before it."""
