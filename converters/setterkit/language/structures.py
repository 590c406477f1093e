"""The names for what a solver builds: groups, regions, the loop and paths. Each adds its layer to the puzzle."""

from collections.abc import Callable
from functools import partial
from typing import Any

from setterkit.grid import LOOP, Cell, FurtherLayer, Grid
from setterkit.grid.structures import KNOWN_ENDS, REGIONS, RouteKind, RoutePlan
from setterkit.language.line_shapes import LINE_BUILTINS
from setterkit.language.mistakes import MistakeError
from setterkit.language.pieces import PIECE_BUILTINS
from setterkit.language.types import CELL, CELLS, TRUTH, Type, takes
from setterkit.language.world import World

LAYERS_OF_ATTRIBUTES = {
    "region": FurtherLayer(REGIONS, "regions"),
    "on_loop": FurtherLayer(LOOP, "single-loop"),
    "loop_neighbours": FurtherLayer(LOOP, "single-loop"),
}
"""The layer that each reads."""


ROUTE_FUNCTIONS: dict[str, RouteKind] = {
    "path": "path",
    "snake": "snake",
    "loop": "single-loop",
    "king_path": "king-path",
    "king_snake": "king-snake",
    "king_loop": "king-loop",
}
"""Each takes the ends that are known, and gives the cells of a route of this kind."""


def _route(kind: RouteKind, world: World, *ends: Any) -> Any:
    if not all(isinstance(end, Cell) for end in ends):
        raise MistakeError(
            "the ends of a path cannot be missing, or depend on the solution; snake() has ends that are to be found"
        )
    if len(set(ends)) < len(ends):
        raise MistakeError("a path needs two different ends")
    return world.do.route(RoutePlan(kind, ends))


def _route_type(kind: RouteKind) -> Type:
    counts = KNOWN_ENDS[kind]
    return takes(*[CELL] * max(counts), gives=CELLS, optional=len(counts) - 1)


def need_route(grid: Grid, plan: RoutePlan) -> None:
    if grid.layer_kinds.get(name := plan.layer_name, plan.kind) != plan.kind:
        raise MistakeError(f'this needs the name "{name}" for a layer of its own; give the grid\'s layer another name')
    if name not in grid.layer_kinds:
        advice = "in a rule, write its ends as cell names, or " if plan.ends else ""
        layer = f'{{"name": "{name}", "kind": "{plan.kind}"}}'
        raise MistakeError(f"the puzzle has no {plan.noun}; {advice}give the grid the layer {layer}")


STRUCTURE_BUILTINS: dict[str, tuple[Type, Callable[..., Any]]] = (
    LINE_BUILTINS
    | PIECE_BUILTINS
    | {name: (_route_type(kind), partial(_route, kind)) for name, kind in ROUTE_FUNCTIONS.items()}
)

STRUCTURE_ATTRIBUTES: dict[str, tuple[Type, Type, Callable[[World, Cell], Any]]] = {
    "group": (CELL, CELLS, lambda world, cell: world.do.group(cell)),
    "region": (CELL, CELLS, lambda world, cell: world.do.region(cell)),
    "on_loop": (CELL, TRUTH, lambda world, cell: world.do.on_loop(cell)),
    "loop_neighbours": (CELL, CELLS, lambda world, cell: world.do.loop_neighbours(cell)),
}
