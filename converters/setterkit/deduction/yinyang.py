"""The techniques of Yin-Yang."""

from setterkit.deduction.flooding import Flooder
from setterkit.deduction.space import SOUND, Space, State, bits, first_bit
from setterkit.deduction.technique import Level, Move, Technique
from setterkit.errors import listed
from setterkit.layers.shading import state_words
from setterkit.rules.base import span


class ShadingTechnique(Technique):
    def __init__(self, space: Space, layer: str) -> None:
        super().__init__(space)
        self.slab = space.slab(layer)
        self.words = state_words("unshaded", layer), state_words("shaded", layer)

    def holders(self, state: State, shade: int) -> int:
        return ~state >> self.slab.offsets[1 - shade] & self.slab.places

    def holding(self, places: int, shade: int) -> int:
        """Return the candidates that are gone where these places have the shade."""
        return places << self.slab.offsets[1 - shade]


class BlockPattern(ShadingTechnique):
    """A cell cannot match the one diagonally opposite in a 2x2 area, when the other two have a certain shade."""

    level = Level.EASY
    sides_differ: int

    def sweep(self, state: State) -> int:
        found, down = 0, self.space.stride
        held = self.holders(state, 0), self.holders(state, 1)
        for shade, offset in enumerate(self.slab.offsets):
            corner, side = held[shade], held[shade ^ self.sides_differ]
            from_left, from_right = side << 1, side >> 1
            above = side << down & (from_left & corner << down + 1 | from_right & corner << down - 1)
            below = side >> down & (from_left & corner >> down - 1 | from_right & corner >> down + 1)
            found |= ((above | below) & self.slab.places) << offset
        return found

    def explain(self, state: State, candidate: int) -> Move:
        spot, shade = self.space.locate(candidate)
        side_shade = shade ^ self.sides_differ
        for down in (-self.space.stride, self.space.stride):
            for right in (-1, 1):
                corner, sides = 1 << spot.place + down + right, 1 << spot.place + down | 1 << spot.place + right
                if corner & self.holders(state, shade) and sides & self.holders(state, side_shade) == sides:
                    block = self.space.cells(corner | sides | 1 << spot.place)
                    because = self.holding(corner, shade) | self.holding(sides, side_shade)
                    return Move(1 << candidate, because, block, *self.sentences(span(block), shade, corner, sides))
        raise AssertionError("the sweep and its explanation disagree")

    def sentences(self, block: str, shade: int, corner: int, sides: int) -> tuple[str, str, str]:
        raise NotImplementedError


class ThreeOfAKind(BlockPattern):
    name = "three of a kind"
    sides_differ = 0

    def sentences(self, block: str, shade: int, corner: int, sides: int) -> tuple[str, str, str]:
        return (
            f"three cells of the 2x2 block {block} are {self.words[shade]}, and no block may be all one shade",
            f"the 2x2 block {block} is all {self.words[shade]}",
            f"otherwise the block {block} is all {self.words[shade]}",
        )


class Checkerboard(BlockPattern):
    name = "checkerboard"
    sides_differ = 1

    def sentences(self, block: str, shade: int, corner: int, sides: int) -> tuple[str, str, str]:
        return (
            f"in the 2x2 block {block}, {listed(self.space.cells(sides))} are {self.words[1 - shade]} and "
            f"{self.space.cells(corner)[0]} is {self.words[shade]}; a checkerboard would split one of the shades",
            f"the 2x2 block {block} is a checkerboard",
            f"otherwise the block {block} is a checkerboard",
        )


class DoNotCutOff(ShadingTechnique):
    name = "do not cut off"
    level = Level.MEDIUM

    def __init__(self, space: Space, layer: str) -> None:
        super().__init__(space, layer)
        self._flooder = Flooder(space.stride, space.plane_size)

    def sweep(self, state: State) -> int:
        found, offsets = 0, self.slab.offsets
        for shade, room in enumerate(self.slab.planes(state)):
            if not (held := self.holders(state, shade)):
                continue
            reached = self._flooder.flood(held & -held, room)
            if held & ~reached:
                return SOUND
            found |= (room ^ reached) << offsets[shade]
            for place in bits(self._flooder.necks[reached] & ~held):
                if held & ~self._flooder.flood(held & -held, reached ^ 1 << place):
                    found |= 1 << place + offsets[1 - shade]
        return found

    def explain(self, state: State, candidate: int) -> Move:
        if not candidate:
            return next(filter(None, (self._parted(state, shade, 0) for shade in (0, 1))))
        spot, shade = self.space.locate(candidate)
        return self._parted(state, 1 - shade, candidate) or self._walled_in(state, shade, spot.place)

    def plainest(self, state: State, found: int) -> int:
        """Prefer the way out that lies beside its group, to one at the far end of a corridor."""
        near = 0
        for shade, room in enumerate(self.slab.planes(state)):
            held, offset = self.holders(state, shade), self.slab.offsets[1 - shade]
            for place in bits(found >> offset & self.slab.places):
                groups = (self._flooder.flood(1 << one, held) for one in bits(self._flooder.beside(1 << place) & held))
                if any(self._wall(group) & room == 1 << place for group in groups):
                    near |= 1 << place + offset
        return near or found

    def _parted(self, state: State, shade: int, candidate: int) -> Move | None:
        """Explain that cells of the shade cannot all meet, if the candidate's cell has the other shade."""
        neck = 1 << candidate % self.space.plane_size
        room = self.slab.planes(state)[shade] & ~neck
        left = held = self.holders(state, shade) & ~neck
        parts = []
        while left:
            parts.append(self._flooder.flood(left & -left, room))
            left &= ~parts[-1]
        if len(parts) < 2:
            return None
        part = min(parts, key=lambda one: (self._wall(one).bit_count(), one.bit_count()))
        wall = self._wall(part) & ~neck
        anchor = first_bit(neck if candidate else part & held)
        inside, outside = self._nearest(part & held, anchor), self._nearest(held & ~part, anchor)
        here, there, word = self.space.cell(inside), self.space.cell(outside), self.words[shade]
        return Move(
            1 << candidate,
            self.holding(wall, 1 - shade) | self.holding(1 << inside | 1 << outside, shade),
            self.space.cells(part | wall | 1 << outside),
            f"{here} is {word}, and its only way to the other {word} cells, such as {there}, "
            f"is through {self.space.cell(anchor)}",
            f"{here} is cut off from the other {word} cells, such as {there}",
            f"the only way from {here} to {there}",
        )

    def _walled_in(self, state: State, shade: int, place: int) -> Move:
        part = self._flooder.flood(1 << place, self.slab.planes(state)[shade])
        outside = self._nearest(self.holders(state, shade) & ~part, place)
        here, there, word = self.space.cell(place), self.space.cell(outside), self.words[shade]
        return Move(
            1 << place + self.slab.offsets[shade],
            self.holding(self._wall(part), 1 - shade) | self.holding(1 << outside, shade),
            self.space.cells(part | self._wall(part)),
            f"{here} is walled off from the {word} cells, such as {there}",
            f"{here} is cut off from the other {word} cells, such as {there}",
            f"it cannot reach {there}",
        )

    def _wall(self, part: int) -> int:
        return self._flooder.beside(part) & self.slab.places & ~part

    def _nearest(self, places: int, start: int) -> int:
        near = 1 << start
        while not near & places:
            near |= self._flooder.beside(near)
        return first_bit(near & places)
