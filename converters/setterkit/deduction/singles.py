"""Houses, in which no digit repeats, and the singles that they force."""

from collections.abc import Mapping
from typing import NamedTuple

from setterkit.deduction.space import SOUND, Space, Spot, State, bits, first_bit, union
from setterkit.deduction.technique import Level, Memoised, Move, Technique
from setterkit.errors import listed
from setterkit.grid import DIGITS, Cells


class House(NamedTuple):
    name: str
    places: int
    kind: str


def _kind(name: str) -> str:
    word = name.removeprefix("the ").split()[0]
    return {"position": "disjoint group", "extra": "extra region"}.get(word, word)


class HouseTechnique(Technique):
    def __init__(self, space: Space, houses: Mapping[Cells, str]) -> None:
        super().__init__(space)
        self.slab = space.slab(DIGITS)
        self.houses = [House(name, space.places(cells), _kind(name)) for cells, name in houses.items()]
        # Boxes first, where the eye finds things soonest.
        self.full_houses = sorted(
            (house for house in self.houses if house.places.bit_count() == len(self.slab.values)),
            key=lambda house: house.kind != "box",
        )

    def offset(self, digit: int) -> int:
        return self.slab.offsets[digit - self.slab.values.start]

    def plane(self, state: State, digit: int) -> int:
        return state >> self.offset(digit) & self.slab.places


class Peers(HouseTechnique):
    """A digit is not repeated in its houses. That goes without saying, so this gives no steps of its own."""

    name = "naked single"
    level = Level.EASY

    def __init__(self, space: Space, houses: Mapping[Cells, str]) -> None:
        super().__init__(space, houses)
        self.seen_from = dict.fromkeys(bits(self.slab.places), 0)
        for house in self.houses:
            for place in bits(house.places):
                self.seen_from[place] |= house.places ^ 1 << place
        self._seen = Memoised[int, int](lambda places: union(self.seen_from[place] for place in bits(places)))

    def sweep(self, state: State) -> int:
        settled, found = self.slab.settled(state), 0
        for offset in self.slab.offsets:
            found |= self._seen[state >> offset & settled] << offset
        return found

    def explain(self, state: State, candidate: int) -> Move:
        spot, digit = self.space.locate(candidate)
        place = first_bit(self.plane(state, digit) & self.slab.settled(state) & self.seen_from[spot.place])
        source, both = self.space.spot(self.slab, place), 1 << place | 1 << spot.place
        house = next(house for house in self.houses if house.places & both == both)
        return Move(
            1 << candidate,
            source.other_than(digit),
            source.cells,
            f"{house.name} has its {digit} at {source.name}",
            f"{house.name} has {digit} twice, at {listed(self.space.cells(both))}",
        )

    def naked_single(self, state: State, spot: Spot, written: int) -> Move:
        """Explain a cell with one candidate. `written` is the places whose digits have been entered."""
        (digit,) = spot.values_in(state)
        own = [house for house in self.houses if house.places >> spot.place & 1]
        for house in own:
            if house in self.full_houses and house.places & ~written == 1 << spot.place:
                reason = f"{spot.name} is the last blank of {house.name}, which lacks only {digit}"
                return Move(0, spot.other_than(digit), self.space.cells(house.places), reason)
        seen = self.seen_from[spot.place] & written
        holders = {other: self.plane(state, other) & seen for other in self.slab.values if other != digit}
        near = [other for other, places in holders.items() if places]
        rest = [other for other, places in holders.items() if not places]
        where = listed(dict.fromkeys(house.kind for house in own), "or")
        parts = [f"{spot.name} has {listed(near) if rest else 'every other digit'} in its {where}"] if near else []
        parts += [f"earlier steps ruled out {listed(rest)} there"] if rest else []
        cells = self.space.cells(union(places & -places for places in holders.values()))
        return Move(0, spot.other_than(digit), cells, ", and ".join(parts) or "there is no other digit")


class HiddenSingle(HouseTechnique):
    name = "hidden single"
    level = Level.EASY

    def __init__(self, space: Space, houses: Mapping[Cells, str]) -> None:
        super().__init__(space, houses)
        self._lone = Memoised(self._lone_places)

    def _lone_places(self, plane: int) -> int:
        found = 0
        for _, places, _ in self.full_houses:
            left = plane & places
            if not left & left - 1:
                found |= left or SOUND
        return found

    def sweep(self, state: State) -> int:
        lone = [self._lone[plane] for plane in self.slab.planes(state)]
        anywhere = twice = found = 0
        for places in lone:
            twice |= anywhere & places
            anywhere |= places
        if anywhere & SOUND:
            return SOUND
        for places, offset in zip(lone, self.slab.offsets):
            found |= (anywhere ^ places | twice) << offset
        return found

    def explain(self, state: State, candidate: int) -> Move:
        spot, barred = self.space.locate(candidate) if candidate else (None, None)
        own = 1 << spot.place if spot else 0
        planes = zip(self.slab.values, self.slab.planes(state))
        others = [(digit, plane) for digit, plane in planes if digit != barred and plane & own == own]
        house, digit = next(
            (house, digit)
            for house in self.full_houses
            if house.places & own == own
            for digit, plane in others
            if plane & house.places == own
        )
        return Move(
            spot.other_than(digit) if spot else SOUND,
            (house.places ^ own) << self.offset(digit),
            self.space.cells(house.places),
            f"{house.name} has no other place for the {digit}",
            f"{house.name} has no place for the {digit}",
            f"the only place for the {digit} in {house.name}",
        )
