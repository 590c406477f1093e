"""Connected areas, as sets of places in a plane of bits."""

from setterkit.deduction.space import union
from setterkit.deduction.technique import Memoised


class Flooder:
    def __init__(self, stride: int, plane_size: int) -> None:
        self._stride = stride
        self._plane = (1 << plane_size) - 1
        self.necks = Memoised(self._necks, 4000)
        """For a connected area, the places without which it may fall apart. None is missed."""
        self._touching_twice = Memoised(self._touches_twice, 4000)

    def beside(self, places: int) -> int:
        return places << 1 | places >> 1 | places << self._stride | places >> self._stride

    def flood(self, start: int, room: int) -> int:
        """Return all of the room that can be reached from the start, which lies in it."""
        down, reached, before = self._stride, start, 0
        while reached != before:
            before = reached
            # The carry of the addition runs along a whole stretch of a row at once.
            reached = (reached | reached + room ^ room | reached >> 1 | reached << down | reached >> down) & room
        return reached

    def _necks(self, area: int) -> int:
        """Only a place that closes a ring of wall can part an area. Walls hold together at corners too."""
        down, left, walls = self._stride, self._plane ^ area, []
        while left:
            wall, before = left & -left, 0
            while wall != before:
                before = wall
                wall |= wall + left ^ left
                wall &= left
                wall |= wall << 1 | wall >> 1
                wall = (wall | wall << down | wall >> down) & left
            left ^= wall
            walls.append(wall)
        return area & union(self._touching_twice[wall] for wall in walls)

    def _touches_twice(self, wall: int) -> int:
        """Return the places round which the wall shows in two separate arcs."""
        down = self._stride
        north, east, south, west = wall << down, wall >> 1, wall >> down, wall << 1
        once = twice = 0
        for side, corner, following in (
            (north, north >> 1, east),
            (east, south >> 1, south),
            (south, south << 1, west),
            (west, north << 1, north),
        ):
            arc_starts = ~side & (corner | following)
            twice |= once & arc_starts
            once |= arc_starts
        return twice
