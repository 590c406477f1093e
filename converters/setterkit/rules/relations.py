"""How two numbers can be related. The checks use `holds`; the encodings use `partners`."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Protocol


class Relation(Protocol):
    def holds(self, first: int, second: int) -> bool: ...

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        """Return the second numbers that go with the first; any not `among` the possible ones are ignored."""

    @property
    def words(self) -> str:
        """What two numbers in the relation do: 'differ by 3'."""


class DifferBy(NamedTuple):
    by: int

    def holds(self, first: int, second: int) -> bool:
        return abs(first - second) == self.by

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        return {first - self.by, first + self.by}

    @property
    def words(self) -> str:
        return {0: "be equal", 1: "be consecutive"}.get(self.by, f"differ by {self.by}")


class Ratio(NamedTuple):
    times: int

    def holds(self, first: int, second: int) -> bool:
        return first == second * self.times or second == first * self.times

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        smaller, remainder = divmod(first, self.times)
        return {first * self.times} if remainder else {smaller, first * self.times}

    @property
    def words(self) -> str:
        return f"be in a {self.times}:1 ratio"


class Sum(NamedTuple):
    total: int

    def holds(self, first: int, second: int) -> bool:
        return first + second == self.total

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        return [self.total - first]

    @property
    def words(self) -> str:
        return f"sum to {self.total}"


class Gap(NamedTuple):
    least: int

    def holds(self, first: int, second: int) -> bool:
        return abs(first - second) >= self.least

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        too_near = range(first - self.least + 1, first + self.least)
        return [second for second in among if second not in too_near]

    @property
    def words(self) -> str:
        return f"differ by at least {self.least}"


class Different:
    words = "be different"

    def holds(self, first: int, second: int) -> bool:
        return first != second

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        return [second for second in among if second != first]


class Rise(NamedTuple):
    least: int

    def holds(self, first: int, second: int) -> bool:
        return second - first >= self.least

    def partners(self, first: int, among: Collection[int]) -> Iterable[int]:
        return range(first + self.least, max(among) + 1)

    @property
    def words(self) -> str:
        return "increase" if self.least else "not decrease"
