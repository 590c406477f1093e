"""The table of kinds, and the layers of a grid."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from setterkit.grid import Grid
from setterkit.layers.base import Layer
from setterkit.layers.bridges import Bridges
from setterkit.layers.colours import Colours
from setterkit.layers.digits import Digits
from setterkit.layers.letters import Letters
from setterkit.layers.loop import Loop, Paths
from setterkit.layers.shading import Shading
from setterkit.layers.structures import ROUTES, Regions, Structure
from setterkit.layers.triangles import Triangles
from setterkit.layers.uneven_digits import UnevenDigits
from setterkit.layers.walls import Walls

_CLASSES: tuple[type[Layer], ...] = (
    *(Digits, UnevenDigits, Shading, Colours, Triangles, Letters),
    *(Loop, Paths, Bridges, Walls, Regions, *ROUTES),
)
KINDS = {one.kind: one for one in _CLASSES}

Wanted = TypeVar("Wanted", bound=Layer)


def layer_named(grid: Grid, name: str) -> Layer:
    return KINDS[grid.layer_kinds[name]](grid, name)


@overload
def layers_of(grid: Grid) -> list[Layer]: ...
@overload
def layers_of(grid: Grid, wanted: Callable[[Grid, str], Wanted]) -> list[Wanted]: ...  # mypy bars an abstract `type`
def layers_of(grid: Grid, wanted: Any = Layer) -> list[Wanted] | list[Layer]:
    """Return the grid's layers, or those that can do what `wanted` can."""
    return [layer_named(grid, name) for name in names_of(grid, wanted)]


def built_names(grid: Grid) -> list[str]:
    """Return the layers that come with the rules that speak of them, and have no wording or steps of their own."""
    return [name for kind in (Structure, Colours, Letters) for name in names_of(grid, kind)]


def names_of(grid: Grid, wanted: type) -> list[str]:
    return [name for name, kind in grid.layer_kinds.items() if issubclass(KINDS[kind], wanted)]
