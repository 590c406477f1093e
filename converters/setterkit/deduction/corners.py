"""A Yin-Yang pattern that looks one move ahead. As a link, it spares a chain a second supposition."""

from setterkit.deduction.space import Space, State, union
from setterkit.deduction.technique import Effort, Level, Move
from setterkit.deduction.yinyang import ShadingTechnique
from setterkit.errors import listed
from setterkit.rules.base import span


def _moved(places: int, by: int) -> int:
    """Return the places that have one of these so far from them."""
    return places >> by if by > 0 else places << -by


class ThreeCorners(ShadingTechnique):
    """Three corners of a 2x3 area are alike. The middle cell beside the odd corner has the odd shade."""

    name = "three corners"
    level = Level.HARD
    effort = Effort.SLOW

    def __init__(self, space: Space, layer: str) -> None:
        super().__init__(space, layer)
        down = space.stride
        self._turns = [
            (along * to_odd, across * to_partner)
            for along, across in ((1, down), (down, 1))
            for to_odd in (1, -1)
            for to_partner in (1, -1)
        ]

    def _barred(self, state: State, shade: int, odd: int, partner: int) -> int:
        places, like, unlike = self.slab.places, self.holders(state, shade), self.holders(state, 1 - shade)
        corners = _moved(like, -odd) & _moved(like, partner - odd) & _moved(like, partner + odd)
        return corners & _moved(unlike, odd) & _moved(places, partner) & places

    def sweep(self, state: State) -> int:
        return union(
            self._barred(state, shade, *turn) << offset
            for shade, offset in enumerate(self.slab.offsets)
            for turn in self._turns
        )

    def explain(self, state: State, candidate: int) -> Move:
        spot, shade = self.space.locate(candidate)
        here, cells = spot.place, self.space.cells
        odd, partner = next(turn for turn in self._turns if self._barred(state, shade, *turn) >> here & 1)
        middle = 1 << here | 1 << here + partner
        near, far = _moved(middle, -odd), _moved(middle, odd)
        corners, word = near ^ 1 << here + odd | far, self.words[shade]
        dilemma = (
            f"{self.space.cell(here + partner)} would make either {span(cells(far | middle))} all {word} "
            f"or {span(cells(near | middle))} a checkerboard"
        )
        return Move(
            1 << candidate,
            self.holding(corners, shade) | self.holding(1 << here + odd, 1 - shade),
            cells(near | middle | far),
            f"{listed(cells(corners))} are {word} and {self.space.cell(here + odd)} is {self.words[1 - shade]}. "
            f"If {spot.name} were {word}, {dilemma}",
            brief=f"otherwise {dilemma}",
        )
