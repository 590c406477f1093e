"""Layers that give each of their places one of a few values, beside the digits."""

from setterkit.grid import Cell, Cells
from setterkit.layers.base import Certainties, Layer, Values
from setterkit.solver.model import FALSE, Assignment, Literal, Model
from setterkit.solver.numbers import Number, new_number


class Numbered(Layer):
    """The variables are a `Number` for each place."""

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cell, Number]:
        return {
            place: new_number(model, [choice for choice in self.choices if given.get(place, choice) == choice])
            for place in self.places
        }

    def literal(self, variables: dict[Cell, Number], spot: Cells, choice: int) -> Literal:
        return variables[spot[0]].get(choice, FALSE)

    def solved(self, variables: dict[Cell, Number], assignment: Assignment) -> dict[Cell, int]:
        return {
            place: choice
            for place, number in variables.items()
            for choice, literal in number.items()
            if literal in assignment
        }
