"""The digits and layers that a rules text gives its grid."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.grid import DIGITS, MAX_DIGIT, SHADING, FurtherLayer, Grid
from setterkit.reading.statements import Statement
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule
from setterkit.rules.binary import BinaryRule

_ABOUT_A_LAYER = ("layer", "layer-rule", "same-shade", "times", "has-shade", "mix", "cell-mix", "given-shade")


def implied_grid(grid: Grid, statements: Sequence[Statement]) -> Grid:
    """Return the grid with every layer that the text speaks of, and with digits whether it needs them or not."""
    layers = {layer for statement in statements for layer in _layers(statement)}
    if not layers and any(statement.relation == "connected" for statement in statements):
        layers.add(SHADING)
    usable = ((low, high) for low, high in _digit_ranges(grid, statements) if 0 <= low <= high <= MAX_DIGIT)
    further = tuple(FurtherLayer(name) for name in sorted(layers - {SHADING, DIGITS}))
    return structs.replace(grid, digits=next(usable), shading=SHADING in layers, layers=further)


def _layers(statement: Statement) -> Iterator[str]:
    if statement.relation in _ABOUT_A_LAYER or (statement.get("within") and statement.gives_rules):
        yield statement.get("layer", SHADING)
    yield from (statement.get(f"{slot}_layer", SHADING) for slot in ("force", "when") if statement.get(slot))
    yield from statement.all("apart")


def _digit_ranges(grid: Grid, statements: Sequence[Statement]) -> Iterator[tuple[int, int]]:
    """Yield what the digits may be, the best grounded first."""
    yield from ((one.number("low"), one.number("high")) for one in statements if one.relation == "digits")
    if any(issubclass(RULE_TYPES.get(one.get("type"), Rule), BinaryRule) for one in statements):
        yield 0, 1
    if grid.digits:
        yield grid.digits
    for statement in statements:
        if statement.get("corner"):
            first, last = statement.cells("corner")
            yield 1, last.row - first.row + 1
    yield 1, max(grid.rows, grid.cols)
