"""Walled regions that are each a grey area and its image, a white one, under a shift, turn or mirroring."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations, pairwise, product

from setterkit.grouping import grouped
from setterkit.solver.connectivity import islands_of
from setterkit.solver.model import Assignment, Literal, Model
from setterkit.solver.regions import Node

SMALL = 4
"""Halves up to this size are listed. Many moves give a small half the same image, and a search would try them all."""

Match = dict[int, int]
"""Grey places that hang together, each with its white image under one and the same move."""


def matching_halves(
    model: Model, sides: Mapping[Node, Mapping[Node, Literal]], grey: Set[Node], sizes: Mapping[Node, int]
) -> None:
    """`sides` has each node's neighbours, with the walls between. `sizes` are those of halves that are certain."""
    halves = _Halves(model, sides, grey, sizes)
    halves.offer_small_ones()
    for match in halves.matches():
        halves.offer(match)
    halves.require_one_choice_each()
    model.add_lazily(halves.cuts)


class _Halves:
    """Each place chooses a small half, or a match that all of its half choose. A place is a node, as one number."""

    def __init__(
        self, model: Model, sides: Mapping[Node, Mapping[Node, Literal]], grey: Set[Node], sizes: Mapping[Node, int]
    ) -> None:
        self.model, self.width = model, 4 * max(map(max, sides)) + 1
        place = {node: node[0] * self.width + node[1] for node in sides}
        self.grey, self.sizes = {place[node] for node in grey}, {place[node]: size for node, size in sizes.items()}
        self.alike: dict[int, dict[int, Literal]] = {one: {} for one in place.values()}
        self.unlike: dict[int, dict[int, Literal]] = {one: {} for one in place.values()}
        """The neighbours of the same colour, and of the other, with the walls between."""
        for node, walls in sides.items():
            for other in filter(sides.__contains__, walls):
                table = self.alike if (node in grey) == (other in grey) else self.unlike
                table[place[node]][place[other]] = walls[other]
        self.links = {one: list(others) for one, others in self.alike.items()}
        self.choices: dict[int, list[Literal]] = {one: [] for one in place.values()}
        self.offers: dict[Literal, tuple[Match, dict[int, Literal]]] = {}
        self.bridges: dict[Literal, list[Literal]] = {wall: [] for own in self.unlike.values() for wall in own.values()}
        """For each wall between the colours, the ways in which a region can reach across it."""

    def _small_halves(self) -> Iterator[tuple[int, ...]]:
        """Yield those that touch the other colour."""
        halves: set[tuple[int, ...]] = {(one,) for one, others in self.unlike.items() if others}
        for size in range(1, SMALL + 1):
            self.model.check_time()
            yield from sorted(half for half in halves if all(self.sizes.get(one, size) == size for one in half))
            grown = (
                (*half, other) for half in halves for one in half for other in self.links[one] if other not in half
            )
            halves = {tuple(sorted(half)) for half in grown} if size < SMALL else set()

    def _shape(self, half: Sequence[int]) -> tuple[int, ...]:
        """The distances between its places tell the shape of a small half."""
        points = combinations((divmod(one, self.width) for one in half), 2)
        return tuple(sorted((top - bottom) ** 2 + (left - right) ** 2 for (top, left), (bottom, right) in points))

    def offer_small_ones(self) -> None:
        model = self.model
        shapes = {half: self._shape(half) for half in self._small_halves()}
        whites = grouped(((one, shape), half) for half, shape in shapes.items() for one in half if one not in self.grey)
        regions: dict[tuple[int, ...], list[Literal]] = {half: [] for half in shapes}
        for half, shape in shapes.items():
            beside = (entry for one in half if one in self.grey for entry in self.unlike[one].items())
            contacts = grouped((image, wall) for white, wall in beside for image in whites.get((white, shape), ()))
            for (image, walls), region in zip(contacts.items(), model.new_many(len(contacts))):
                regions[half].append(region)
                regions[image].append(region)
                for wall in walls:
                    model.implies(region, -wall)
                    self.bridges[wall].append(region)
        for half, own in regions.items():
            outline = {-wall if other in half else wall for one in half for other, wall in self.alike[one].items()}
            if not own:
                model.never_all(sorted(outline))
                continue
            is_half = model.new()
            model.implies(sorted(outline), is_half)
            model.implies_all(is_half, sorted(outline))
            model.implies_any(is_half, own)
            model.define_at_most([-is_half, *own], 1)
            for one in half:
                self.choices[one].append(is_half)

    def matches(self) -> Iterator[Match]:
        """Yield the largest matches that touch their images."""
        areas = islands_of([one for one in self.links if self.sizes.get(one, SMALL + 1) > SMALL], self.links)
        area_of = {one: area for area in map(frozenset, areas) if len(area) > SMALL for one in area}
        greys = sorted(self.grey.intersection(area_of))
        contacts = [(start, white) for start in greys for white in self.unlike[start] if white in area_of]
        for swap, down, right in product((1, -1), repeat=3):
            points = {one: divmod(one, self.width)[::swap] for one in greys}
            turned = {one: row * down * self.width + col * right for one, (row, col) in points.items()}
            tried: dict[int, set[int]] = {}
            for start, white in contacts:
                self.model.check_time()
                sources, images = area_of[start], area_of[white]
                for shift in [white - turned[source] for source in sources]:
                    if turned[start] + shift in images and start not in tried.setdefault(shift, set()):
                        match, reached = {start: turned[start] + shift}, [start]
                        for one in reached:
                            for other in self.links[one]:
                                if other not in match and other in sources and turned[other] + shift in images:
                                    match[other] = turned[other] + shift
                                    reached.append(other)
                        tried[shift].update(match)
                        yield from self._usable_parts(match)

    def _touching(self, match: Match) -> list[int]:
        images = set(match.values())
        return [one for one in match if not images.isdisjoint(self.unlike[one])]

    def _distances(self, match: Match, starts: Sequence[int]) -> dict[int, int]:
        reached, distances = list(starts), dict.fromkeys(starts, 0)
        for one in reached:
            for other in self.links[one]:
                if other in match and other not in distances:
                    distances[other] = distances[one] + 1
                    reached.append(other)
        return distances

    def _usable_parts(self, match: Match) -> Iterator[Match]:
        """Yield what is left without the places whose known size the match cannot give."""
        if len(match) <= SMALL or not (distances := self._distances(match, self._touching(match))):
            return
        kept = []
        for one, image in match.items():
            size = self.sizes.get(one, self.sizes.get(image))
            if size is None or (distances[one] < size <= len(match) and size == self.sizes.get(image, size)):
                kept.append(one)
        if len(kept) == len(match):
            yield match
        else:
            for part in islands_of(kept, self.links):
                yield from self._usable_parts({one: match[one] for one in part})

    def offer(self, match: Match) -> None:
        model, clauses = self.model, []
        chosen = dict(zip(match, model.new_many(len(match))))
        of_images = {match[one]: choice for one, choice in chosen.items()}
        for half in (chosen, of_images):
            for one, choice in half.items():
                self.choices[one].append(choice)
                for other, wall in self.alike[one].items():
                    clauses.append([-choice, wall, half[other]] if other in half else [-choice, wall])
        rings: dict[int, list[Literal]] = {-1: []}
        for one, distance in self._distances(match, self._touching(match)).items():
            choice, beside_image = chosen[one], self.alike[match[one]]
            self.offers[choice] = match, chosen
            rings.setdefault(distance, []).append(choice)
            for other, wall in self.alike[one].items():
                if other in match and one < other:
                    twin = beside_image[match[other]]
                    clauses += [-choice, -wall, twin], [-choice, wall, -twin]
            clauses.append([-choice, *(-wall for other, wall in self.alike[one].items() if other in match)])
            for white, wall in self.unlike[one].items():
                if white in of_images:
                    bridge = model.new()
                    clauses += [-bridge, choice], [-bridge, of_images[white]], [-bridge, -wall]
                    self.bridges[wall].append(bridge)
                    rings[-1].append(bridge)
        # From each place there is a way to a bridge, which passes through every nearer ring.
        for inner, outer in pairwise(rings.values()):
            clauses += [[-choice, *inner] for choice in outer]
        model.add_clauses(clauses)

    def require_one_choice_each(self) -> None:
        model = self.model
        for choices in self.choices.values():
            model.require_any(choices)
            if len(choices) > 1:
                model.define_at_most(choices, 1)
        for wall, bridges in self.bridges.items():
            model.require_any([wall, *bridges])
        walls = {one: self.alike[one] | self.unlike[one] for one in self.alike}
        for one in walls:
            square = one, one + 1, one + 1 + self.width, one + self.width, one
            if all(map(walls.__contains__, square)):  # no wall ends in its middle
                ring = [walls[first][second] for first, second in pairwise(square)]
                model.add_clauses([-wall, *(other for other in ring if other != wall)] for wall in ring)

    def cuts(self, assignment: Assignment) -> None:
        """A half must be joined to its image wherever they touch, and to nothing else, with no wall inside it."""
        model = self.model
        joined = {
            one: [other for other, wall in self.alike[one].items() if wall not in assignment] for one in self.grey
        }
        for half in islands_of(sorted(joined), joined):
            choice = next(choice for choice in self.choices[half[0]] if choice in assignment)
            if choice not in self.offers:
                continue
            match, chosen = self.offers[choice]
            inside, images = set(half), {match[one] for one in half}
            around = [entry for one in half for entry in self.alike[one].items()]
            gaps = sorted({-wall for _, wall in around if wall not in assignment})
            exits = [-wall for other, wall in around if other in match and other not in inside]
            contacts = [wall for one in half for white, wall in self.unlike[one].items() if white in images]
            for wall in [*contacts, *(wall for other, wall in around if other in inside)]:
                if wall in assignment:
                    model.implies([choice, *gaps], -wall)
            for one in half:
                if not contacts:
                    model.implies_any(chosen[one], exits)
                for white, wall in self.unlike[one].items():
                    if white not in images and wall not in assignment:
                        model.implies_any(chosen[one], [wall, *exits])
