"""How far along a route each cell comes, with the implied facts that let the solver follow a sequence."""

from setterkit.grid import Cell
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE, Model
from setterkit.solver.numbers import Number
from setterkit.solver.routes import Route


def length_of(model: Model, route: Route) -> Number:
    length = numbers.new_number(model, range(2, len(route.visited) + 1))
    sums.count_equals(model, list(route.visited.values()), length)
    return length


def places_on(model: Model, route: Route, length: Number, most: int) -> dict[Cell, Number]:
    """Return how many cells come before each. It is `most` for a later cell, and for one that the route misses."""
    layers, lengths = [route.place(number) for number in range(most)], sums.ladder_of(model, length)
    for number, layer in enumerate(layers):
        model.same_as_any(lengths.reaches(number + 1), list(layer.values()))
        for cell, is_here in layer.items():
            is_end = route.ends.get(cell, FALSE)
            model.same(is_end, length.get(number + 1, FALSE), when=is_here)
            if number + 1 < most:
                onward = layers[number + 1]
                model.implies_any(is_here, [is_end, *(onward[other] for other in route.ways[cell] if other in onward)])
    places = {}
    for cell in route.ways:
        own = {number: layer[cell] for number, layer in enumerate(layers) if cell in layer}
        model.at_most_one(list(own.values()))
        places[cell] = own | {most: -model.any_of(own.values())}
        if most >= len(route.ways):
            model.never_all([route.visited[cell], places[cell][most]])
    return places
