"""The digits and layers that a rules text gives its grid."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from setterkit.grid import DIGITS, MAX_DIGIT, SHADING, FurtherLayer, Grid
from setterkit.reading.sayings.grid import Digits, Houses, PlainRule
from setterkit.reading.sayings.shading import Connected, LayersApart
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules import RULE_TYPES
from setterkit.rules.binary import BinaryRule


def implied_grid(grid: Grid, statements: Sequence[Statement]) -> Grid:
    """Return the grid with every layer that the text speaks of, and with digits whether it needs them or not."""
    layers = {layer for statement in statements for layer in _layers(statement)}
    if not layers and sayings_of(Connected, statements):
        layers.add(SHADING)
    usable = ((low, high) for low, high in _digit_ranges(grid, statements) if 0 <= low <= high <= MAX_DIGIT)
    further = tuple(FurtherLayer(name) for name in sorted(layers - {SHADING, DIGITS}))
    return structs.replace(grid, digits=next(usable), shading=SHADING in layers, layers=further)


def _layers(statement: Statement) -> Iterator[str]:
    saying, limits = statement.saying, statement.limits
    if saying.needs_layer or (limits.within and saying.gives_rules):
        yield limits.layer
    if limits.force:
        yield limits.force_layer
    if limits.when:
        yield limits.when_layer
    if isinstance(saying, LayersApart):
        yield from saying.apart


def _digit_ranges(grid: Grid, statements: Sequence[Statement]) -> Iterator[tuple[int, int]]:
    """Yield what the digits may be, the best grounded first."""
    yield from ((one.low, one.high) for one in sayings_of(Digits, statements))
    if any(issubclass(RULE_TYPES[one.type], BinaryRule) for one in sayings_of(PlainRule, statements)):
        yield 0, 1
    if grid.digits:
        yield grid.digits
    for houses in sayings_of(Houses, statements):
        if houses.corner:
            first, last = houses.corner
            yield 1, last.row - first.row + 1
    yield 1, max(grid.rows, grid.cols)
