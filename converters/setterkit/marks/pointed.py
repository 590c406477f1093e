"""Lines that start from a bulb: thermometers and arrows, with their branches."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.drawing import AnyShape, Arrow, is_blank, is_invisible
from setterkit.drawing.limits import check_ink
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.paths import links_of
from setterkit.grouping import grouped
from setterkit.marks.lines import trace
from setterkit.marks.mark import Mark, by_cell, shapes_of, unpiled


def thermometers(pieces: Sequence[Mark], circles: Sequence[Mark]) -> Iterator[Mark]:
    solid = [circle for circle in circles if not is_blank(circle.colour)]
    for colour, group in grouped((piece.colours[:1], piece) for piece in pieces if piece.size > 4).items():
        if bulbs := by_cell(circle for circle in solid if circle.colours[:1] == colour):
            yield from _from_bulbs(group, bulbs)


def _from_bulbs(pieces: Sequence[Mark], bulbs: dict[Cell, list[Mark]]) -> list[Mark]:
    starts = Counter(piece.paths[0][0] for piece in pieces)
    found: list[Mark] = []
    loose = []
    for piece in pieces:
        (path,) = piece.paths
        places = [place for place, cell in enumerate(path) if cell in bulbs]
        # A second bulb is no puzzle if another thermometer starts there.
        own = [place for place in places if place == 0 or not starts[path[place]]]
        if not own and len(path) - 1 in places and len(places) == 1:
            own = places
        if not own:
            loose.append(piece)
            continue
        doubt = "a thermometer has more than one bulb" if len(own) > 1 else ""
        ways = [path[own[0] :], path[own[0] :: -1]]
        if len(piece.cells) < len(path):  # the stroke doubles back to draw a branch
            links = links_of([path])
            ways = _ways_to_tips(links, path[own[0]])
            is_tree = sum(map(len, links.values())) == 2 * (len(links) - 1)
            doubt = "a thermometer runs into itself" if not is_tree or len({path[place] for place in own}) > 1 else ""
        for way in ways:
            if len(way) > 1:
                found.append(_along(piece, "thermometer", way, bulbs[way[0]], doubt))
    _attach(loose, found)
    sizes = {len(one.paths[0]) for one in found}
    continued = {other.paths[0][:size] for other in found for size in sizes if size < len(other.paths[0])}
    sharing = grouped((index, one) for one in found for index in one.shapes)
    return [
        one for one in found if one.paths[0] not in continued or not _is_within_another(one, sharing[one.shapes[-1]])
    ]


def _attach(loose: Sequence[Mark], found: list[Mark]) -> None:
    """Add to the thermometers found those that go on along pieces with no bulb."""
    through = grouped((cell, place) for place, piece in enumerate(loose) for cell in piece.cells)
    stems: dict[int, list[Mark]] = {place: [] for place in range(len(loose))}
    newest, covered = list(found), 0
    while newest:
        touched = set()
        for stem in newest:
            for place in {place for cell in stem.cells for place in through.get(cell, ()) if place in stems}:
                stems[place].append(stem)
                touched.add(place)
        newest = []
        for place in sorted(touched):
            if branches := _branches(loose[place], stems[place]):
                del stems[place]
                newest += branches
                check_ink(covered := covered + sum(len(branch.cells) for branch in branches))
        found += newest


def _ways_to_tips(links: dict[Cell, list[Cell]], bulb: Cell) -> list[Cells]:
    ways: list[Cells] = [(bulb,)]
    tips, reached = [], {bulb}
    for way in ways:
        onward = [cell for cell in links[way[-1]] if cell not in reached]
        reached.update(onward)
        ways += [(*way, cell) for cell in onward]
        if not onward:
            tips.append(way)
    return tips


def _is_within_another(thermometer: Mark, found: Sequence[Mark]) -> bool:
    return any(set(thermometer.shapes) < set(other.shapes) for other in found)


def _branches(piece: Mark, stems: Sequence[Mark]) -> list[Mark]:
    """Return the thermometers that a piece with no bulb makes, going on from the one that it touches."""
    (path,) = piece.paths
    stems = [stem for stem in stems if abs(stem.size - piece.size) < 2]
    joints = [(way, stem) for way in (path, path[::-1]) for stem in stems if way[0] in stem.cells]
    if not joints:  # the stem may end in the middle of the piece, as in a T
        tips = [(path.index(stem.paths[0][-1]), stem) for stem in stems if stem.paths[0][-1] in path]
        joints = [(way, stem) for place, stem in tips[:1] for way in (path[place:], path[place::-1])]
    found = {}
    for way, stem in joints:
        cells = stem.paths[0][: stem.paths[0].index(way[0])] + way
        doubt = "a thermometer's branch joins it at both ends" if way[0] != joints[0][0][0] else ""
        found[cells] = _along(piece, "thermometer", cells, [stem], doubt or stem.doubt)
    return list(found.values())


def _along(piece: Mark, kind: str, path: Cells, parts: Sequence[Mark], doubt: str = "") -> Mark:
    cells = tuple(dict.fromkeys(path))
    return structs.replace(piece, kind=kind, cells=cells, paths=(path,), shapes=shapes_of([*parts, piece]), doubt=doubt)


def arrows(pieces: Sequence[Mark], spots: Sequence[Mark], shapes: Sequence[AnyShape], grid: Grid) -> Iterator[Mark]:
    if not (bulbs := by_cell(spots)):
        return
    heads = [
        Mark("piece", path, (index,), shape.color, paths=(path,), size=shape.thickness or 1)
        for index, shape in enumerate(shapes)
        if isinstance(shape, Arrow) and not is_invisible(shape.color) and (path := trace(shape.points, grid))
    ]
    heads = unpiled(head for head in heads if len(head.cells) > 1 or head.cells[0] not in bulbs)
    ways = [(head, head.paths[0]) for head in heads]
    ways += [(piece, way) for piece in pieces for way in (piece.paths[0], piece.paths[0][::-1])]
    through = grouped((cell, (stem, way)) for stem, way in ways for cell in set(way[1:])) if heads else {}
    for head in heads:
        routes = dict(_routes_from_bulb(head, through, bulbs))
        for path, parts in list(routes.items())[:1]:
            here = bulbs[path[0]]
            bulb = max((found.cells for found in here), key=len)
            while len(path) > 1 and path[1] in bulb:
                path = path[1:]
            doubt = "an arrow starts in two bulbs" if any(found.cells != bulb for found in here) else ""
            doubt = "an arrow can be traced back in two ways" if len(routes) > 1 else doubt
            if len(path) > 1:
                arrow = _along(head, "arrow", path[1:], [*here, *parts], doubt)
                yield structs.replace(
                    arrow, bulb=bulb, cells=tuple(dict.fromkeys(bulb + arrow.cells)), label=here[0].label
                )


def _routes_from_bulb(
    head: Mark, through: dict[Cell, list[tuple[Mark, Cells]]], bulbs: dict[Cell, list[Mark]]
) -> Iterator[tuple[Cells, list[Mark]]]:
    """Yield ways to extend an arrow backwards, along strokes like it, until it starts in a bulb."""
    open_routes = [(head.paths[0], [head])]
    for tried, (path, parts) in enumerate(open_routes):
        if path[0] in bulbs:
            yield path, parts
        elif tried < 60:
            for stem, way in through.get(path[0], ()):
                if stem not in parts and stem.colours[:1] == head.colours[:1] and abs(stem.size - head.size) < 2:
                    before = way[: way.index(path[0], 1)]
                    if not set(before) & set(path):
                        open_routes.append((before + path, [*parts, stem]))
