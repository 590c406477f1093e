"""The structures that a formula speaks of, which the puzzle then has as layers."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import structs

from setterkit.errors import InputError
from setterkit.grid import Cell, FurtherLayer, Grid
from setterkit.grid.structures import SINGLE_LOOP, RouteKind, RoutePlan
from setterkit.language import tree
from setterkit.language.building import statements_of
from setterkit.language.structures import LAYERS_OF_ATTRIBUTES, ROUTE_FUNCTIONS
from setterkit.language.syntax import parse
from setterkit.language.types import OPEN


def attribute_layers(formula: str) -> list[FurtherLayer]:
    used = parse(formula).attributes
    with suppress(InputError):  # A mistake of type shows when the formula is used.
        if any(kind == SINGLE_LOOP for _, kind, _ in written_ends(formula)):
            used = used | {"on_loop"}
    return list(dict.fromkeys(layer for name, layer in LAYERS_OF_ATTRIBUTES.items() if name in used))


def with_digits_per_cell(formula: str, grid: Grid) -> Grid:
    """Asking whether a cell is empty, or holds two digits, lets it be so."""
    used, (fewest, most) = parse(formula).attributes, grid.digits_per_cell
    wanted = 0 if "empty" in used else fewest, 2 if "two_digits" in used else most
    return grid if wanted == grid.digits_per_cell else structs.replace(grid, digits_per_cell=wanted)


def route_layers(formula: str, grid: Grid) -> Iterator[FurtherLayer]:
    for call, kind, ends in written_ends(formula):
        for cell in ends:
            if cell and cell not in grid and call.place:
                raise call.place.error(f"{cell} is not on the grid")
        if len(known := {cell for cell in ends if cell}) == len(ends):
            yield FurtherLayer(RoutePlan(kind, tuple(known)).layer_name, kind)


def written_ends(formula: str) -> Iterator[tuple[tree.Call, RouteKind, list[Cell | None]]]:
    """Yield each call for a route, with the ends that are written out. A `path` that the formula defines is none."""
    named: dict[str, Cell | None] = {}
    for statement in statements_of(formula) if any(name in formula for name in ROUTE_FUNCTIONS) else ():
        nodes = list(tree.walk(statement))
        local = {name for node in nodes for name in _names_given_in(node)}
        outer = {name: cell for name, cell in named.items() if name not in local}
        for node in nodes:
            match node:
                case tree.Call(tree.Builtin(name), ends) if name in ROUTE_FUNCTIONS:
                    yield node, ROUTE_FUNCTIONS[name], [_written_cell(end, outer) for end in ends]
        if isinstance(statement, tree.Definition):
            named[statement.name] = _written_cell(statement.value, named)


def _written_cell(node: tree.Expression, named: dict[str, Cell | None]) -> Cell | None:
    match node:
        case tree.Constant(Cell() as cell):
            return cell
        case tree.Variable(name):
            return named.get(name)
        case tree.Call(tree.Builtin("cell"), [tree.Constant(int(row)), tree.Constant(int(col))]):
            return Cell(int(row), int(col))
    return None


def _names_given_in(node: tree.Expression) -> Iterator[str]:
    if isinstance(node, tree.Lambda):
        yield from node.parameters
    for loop in node.loops if isinstance(node, tree.Each) else ():
        yield from tree.loop_variables(loop.target, OPEN)


def for_finding_routes(statements: Sequence[tree.Statement]) -> list[tree.Statement]:
    """Cut each condition down to its calls for routes, where their ends do not depend on the rest of it."""
    definitions = (one for one in statements if isinstance(one, tree.Definition))
    functions = (node for one in definitions for node in tree.walk(one) if isinstance(node, tree.Lambda))
    if any(map(_route_calls, functions)):
        return list(statements)
    kept: list[tree.Statement] = []
    for statement in statements:
        calls, nodes = _route_calls(statement), list(tree.walk(statement))
        local = {name for node in nodes for name in _names_given_in(node)}
        used = {node.name for call in calls for node in tree.walk(call) if isinstance(node, tree.Variable)}
        has_branches = any(isinstance(node, tree.Choice) for node in nodes)
        if not isinstance(statement, tree.Requirement) or (calls and (has_branches or local & used)):
            kept.append(_without_disjoint(statement))
        else:
            kept += [tree.Definition("", call) for call in calls]
    return kept


def _without_disjoint(statement: tree.Statement) -> tree.Statement:
    """Listing many paths is quick, and keeping them apart is not."""
    match statement:
        case tree.Requirement(tree.Call(tree.Builtin("disjoint"), [lines])):
            return tree.Definition("", lines)
    return statement


def _route_calls(part: tree.Statement | tree.Expression) -> list[tree.Call]:
    return [
        node
        for node in tree.walk(part)
        if isinstance(node, tree.Call)
        and isinstance(node.function, tree.Builtin)
        and node.function.name in ROUTE_FUNCTIONS
    ]
