"""Sudoku patterns that remove candidates: pointing and claiming, pairs and triples, X-wings."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations, permutations

from setterkit.deduction.singles import House, HouseTechnique
from setterkit.deduction.space import Space, State, bits, union
from setterkit.deduction.technique import Effort, Level, Memoised, Move, number_word
from setterkit.errors import listed
from setterkit.grid import Cells


class OneDigitPattern(HouseTechnique):
    """The digit's places in some houses all lie in as many other houses, whose other cells therefore lack it."""

    effort = Effort.SLOW

    def __init__(self, space: Space, houses: Mapping[Cells, str]) -> None:
        super().__init__(space, houses)
        self._barred = Memoised[int, int](lambda plane: union(found[0] for found in self.find(plane)))

    def find(self, plane: int) -> Iterator[tuple[int, list[House], list[House]]]:
        """Yield the places ruled out, the houses that need the digit, and the houses that cover its places there."""
        raise NotImplementedError

    def sweep(self, state: State) -> int:
        planes = zip(self.slab.planes(state), self.slab.offsets)
        return union(self._barred[plane] << offset for plane, offset in planes)

    def explain(self, state: State, candidate: int) -> Move:
        spot, digit = self.space.locate(candidate)
        plane = self.plane(state, digit)
        _, bases, covers = next(found for found in self.find(plane) if found[0] >> spot.place & 1)
        base, cover = (union(house.places for house in houses) for houses in (bases, covers))
        name, reason = self.words(digit, bases, covers)
        because = (base & ~cover) << self.offset(digit)
        return Move(1 << candidate, because, self.space.cells(base & plane), reason, technique=name)

    def words(self, digit: int, bases: list[House], covers: list[House]) -> tuple[str, str]:
        raise NotImplementedError


class Intersection(OneDigitPattern):
    name = "pointing"
    level = Level.MEDIUM

    def __init__(self, space: Space, houses: Mapping[Cells, str]) -> None:
        super().__init__(space, houses)
        self._crossing = [
            (base, [cover for cover in self.houses if cover != base and (cover.places & base.places).bit_count() > 1])
            for base in self.full_houses
        ]

    def find(self, plane: int) -> Iterator[tuple[int, list[House], list[House]]]:
        for base, covers in self._crossing:
            if (left := plane & base.places) & left - 1:
                for cover in covers:
                    if left & cover.places == left:
                        yield cover.places & ~base.places, [base], [cover]

    def words(self, digit: int, bases: list[House], covers: list[House]) -> tuple[str, str]:
        name = "claiming" if bases[0].kind in ("row", "column") else "pointing"
        return name, f"every place for the {digit} of {bases[0].name} is in {covers[0].name}"


class XWing(OneDigitPattern):
    name = "X-wing"
    level = Level.HARD

    def find(self, plane: int) -> Iterator[tuple[int, list[House], list[House]]]:
        for base_kind, cover_kind in permutations(("row", "column")):
            bases = [one for one in self.full_houses if (plane & one.places).bit_count() == 2 and one.kind == base_kind]
            crossing = [house for house in self.houses if house.kind == cover_kind] if len(bases) > 1 else []
            for first, second in combinations(bases, 2):
                base = first.places | second.places
                corners = plane & base
                covers = [house for house in crossing if (house.places & corners).bit_count() == 2]
                if len(covers) == 2 and corners.bit_count() == 4:
                    cover = covers[0].places | covers[1].places
                    if cover & corners == corners and not first.places & second.places:
                        yield cover & ~base, [first, second], covers

    def words(self, digit: int, bases: list[House], covers: list[House]) -> tuple[str, str]:
        return self.name, (
            f"in both {listed(house.name for house in bases)}, the {digit} can only be in "
            f"{listed((house.name for house in covers), 'or')}, which uses up the {digit}s of those two"
        )


class Subset(HouseTechnique):
    """So many cells of a house have only so many digits (naked), or so many digits only so many cells (hidden)."""

    effort = Effort.SLOW
    level = Level.MEDIUM

    def __init__(self, space: Space, houses: Mapping[Cells, str], size: int, *, hidden: bool) -> None:
        super().__init__(space, houses)
        self._size, self._is_hidden = size, hidden
        self.name = f"{'hidden' if hidden else 'naked'} {'pair' if size == 2 else 'triple'}"
        self._memos = [
            (house, house.places * self.slab.stack, Memoised(partial(self._barred, house), 200))
            for house in (self.full_houses if hidden else self.houses)
        ]

    def _find(self, house: House, state: State) -> Iterator[tuple[int, int]]:
        """Yield each subset's places, and its digits as one bit in each of their planes."""
        planes = [(1 << offset, state >> offset & house.places) for offset in self.slab.offsets]
        options = planes
        if not self._is_hidden:
            options = [(1 << place, state >> place & self.slab.stack) for place in bits(house.places)]
        few = [option for option in options if 1 < option[1].bit_count() <= self._size]
        for chosen in combinations(few, self._size):
            if (shared := union(option[1] for option in chosen)).bit_count() == self._size:
                members = union(option[0] for option in chosen)
                yield (shared, members) if self._is_hidden else (members, shared)

    def _effects(self, house: House, places: int, digits: int) -> tuple[int, int]:
        """Return what a subset rules out, and what it needs to be gone."""
        inside, outside = places * (self.slab.stack ^ digits), (house.places ^ places) * digits
        return (inside, outside) if self._is_hidden else (outside, inside)

    def _barred(self, house: House, state: State) -> int:
        return union(self._effects(house, *found)[0] for found in self._find(house, state))

    def sweep(self, state: State) -> int:
        return union(memo[state & mask] for _, mask, memo in self._memos)

    def explain(self, state: State, candidate: int) -> Move:
        house = next(house for house, mask, memo in self._memos if memo[state & mask] >> candidate & 1)
        places, digits = next(one for one in self._find(house, state) if self._effects(house, *one)[0] >> candidate & 1)
        removes, because = self._effects(house, places, digits)
        cells = self.space.cells(places)
        values = listed(value for value, offset in zip(self.slab.values, self.slab.offsets) if digits >> offset & 1)
        if self._is_hidden:
            reason = f"in {house.name}, {values} fit only in {listed(cells)}, and fill those {number_word(self._size)}"
        else:
            reason = f"in {house.name}, {listed(cells)} can hold only {values}, and use those digits up"
        return Move(removes & self.space.locate(candidate)[0].mask, because, cells, reason)
