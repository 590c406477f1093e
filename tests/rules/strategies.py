"""Random small puzzles for each rule type."""

from hypothesis import strategies as st

SHADE = st.sampled_from(["shaded", "unshaded"])


def name(cell):
    return f"r{cell[0]}c{cell[1]}"


def cell(size):
    return st.tuples(st.integers(1, size), st.integers(1, size))


def area(size, least=1, most=4):
    return st.lists(cell(size).map(name), min_size=least, max_size=most, unique=True)


@st.composite
def walk(draw, size, start=None, most=6):
    cells = [start or draw(cell(size))]
    for _ in range(draw(st.integers(1, most - 1))):
        row, col = cells[-1]
        near = [(r, c) for r in range(1, size + 1) for c in range(1, size + 1) if max(abs(r - row), abs(c - col)) == 1]
        cells.append(draw(st.sampled_from(near)))
    return cells


@st.composite
def line(draw, size, branching=False):
    cells = draw(walk(size))
    fields = {}
    if branching and draw(st.booleans()):
        fields["branches"] = [[*map(name, draw(walk(size, draw(st.sampled_from(cells)), 3)))]]
    elif len(cells) > 2 and cells[0] != cells[-1] and draw(st.integers(0, 3)) == 0:
        cells.append(cells[0])
    return {"cells": [*map(name, cells)], **fields}


@st.composite
def edge(draw, size):
    along, across = draw(st.integers(1, size - 1)), draw(st.integers(1, size))
    cells = draw(st.sampled_from([[(along, across), (along + 1, across)], [(across, along), (across, along + 1)]]))
    return draw(st.permutations([*map(name, cells)]))


def margin(size):
    places = [(side, along) for side in (0, size + 1) for along in range(1, size + 1)]
    return st.sampled_from([name(place) for pair in places for place in (pair, pair[::-1])])


def fields_of(kind, size):
    """Return a strategy for the fields of a rule type; one that is not listed here has none."""
    fixed, small, total = st.fixed_dictionaries, st.integers(0, 3), st.integers(0, 3 * size)
    digits = st.lists(st.integers(0, size), min_size=1, max_size=4)
    within = {"within": SHADE}
    corner = cell(size - 1).map(lambda at: [name((at[0] + r, at[1] + c)) for r in (0, 1) for c in (0, 1)])

    def on_line(branching=False, **more):
        return st.builds(dict.__or__, line(size, branching), fixed(more))

    def outside(value, **more):
        return fixed({"at": margin(size), "value": value, **more})

    families = {
        "latin": fixed({}, optional={"area": st.just(["r1c2", "r2c3"])}),
        "diagonal": fixed({"direction": st.sampled_from(["up", "down"])}),
        "extra-region odd even maximum minimum counting-circles": fixed({"cells": area(size)}),
        "row-indexer column-indexer box-indexer": fixed({"cells": area(size, most=2)}),
        "non-consecutive anti-knight anti-king": fixed({}, optional=within),
        "all-dots-given": fixed({"dot": st.sampled_from(["white", "black"])}, optional={"value": small} | within),
        "all-xv-given": fixed({"totals": st.lists(total, min_size=1, max_size=2)}, optional=within),
        "neighbour-gap": fixed({"gap": small}, optional=within),
        "white-dot": fixed({"cells": edge(size), "difference": small}),
        "black-dot": fixed({"cells": edge(size), "ratio": st.integers(1, 3)}),
        "xv": fixed({"cells": edge(size), "total": total}),
        "less-than equal unequal wall": fixed({"cells": edge(size)}),
        "candidates": fixed({"cells": area(size), "digits": digits}),
        "quadruple": fixed({"cells": corner, "digits": digits}),
        "all-marks-given": fixed(
            {"clue": st.sampled_from(["odd", "even", "minimum", "maximum", "row-indexer", "column-indexer"])}
        ),
        "killer": fixed(
            {"cells": area(size, most=6)}, optional={"total": st.integers(0, 5 * size), "repeats": st.booleans()}
        ),
        "clone": fixed({"cells": area(size, 2, 2), "copy": area(size, 2, 2)}),
        "thermometer": on_line(slow=st.booleans()),
        "whisper": on_line(True, gap=small, within=st.none() | SHADE),
        "entropic parity renban nabner": on_line(True),
        "modular": on_line(True, modulus=st.integers(2, 4)),
        "region-sum": on_line(True, merge_visits=st.booleans()),
        "palindrome between double-arrow zipper": on_line(),
        "lockout": on_line(gap=small),
        "ten-line": on_line(total=st.integers(1, 7)),
        "arrow": on_line(bulb=area(size, most=2)),
        "little-killer": outside(total, direction=st.sampled_from(["down-right", "down-left", "up-right", "up-left"])),
        "frame-sum": outside(total, depth=st.none() | st.integers(1, 3)),
        "sandwich x-sum": outside(st.integers(0, 10)),
        "numbered-room skyscraper": outside(st.integers(0, size)),
        "same-shade": fixed({"digit": st.integers(1, 2)}),
        "layers-apart": fixed({"other": st.just("doublers")}),
        "shade-mix": fixed(
            {"cells": area(size), "mix": st.sampled_from(["same", "both", "some-shaded", "some-unshaded"])}
        ),
        "formula": fixed({"formula": area(size, 3, 3).map(lambda cells: f"sum(values([{', '.join(cells)}])) > 5")}),
        "cell-value": fixed({"times": st.integers(-2, 2), "shade": SHADE}),
    }
    return next((strategy for kinds, strategy in families.items() if kind in kinds.split()), fixed({}))
