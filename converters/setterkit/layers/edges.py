"""What the layers that live on edges share. A cell's value is the set of its sides that are in use."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from setterkit.drawing import Point
from setterkit.errors import listed
from setterkit.grid import Cell, Cells
from setterkit.grid.edges import SIDES, edge, sides_from
from setterkit.layers.base import Certainties, Layer, Values
from setterkit.solver.model import FALSE, Assignment, Literal, Model


class EdgeLayer(Layer):
    """Strokes between points. Each edge has one or none."""

    verb = "has"
    noun: ClassVar[str]
    """The word for one stroke."""
    covers_grid_lines: ClassVar[bool] = False

    @abstractmethod
    def take_typed(self, lines: list[str]) -> list[str]:
        """Remove the layer's rows from the lines of a typed answer, and return them."""

    @abstractmethod
    def ends(self, spot: Cells) -> Cells:
        """Return the two points that the stroke on an edge joins."""

    @abstractmethod
    def position(self, point: Cell) -> Point: ...

    def point_name(self, point: Cell) -> str:
        return str(point)

    @property
    def points(self) -> Cells:
        """The points that there are even if no edge leads to them."""
        return ()

    def choice_token(self, choice: int) -> str:
        return self.noun if choice else f"no {self.noun}"

    def statement(self, spots: Sequence[str], choices: Sequence[int]) -> str:
        subject = f"the edges {listed(spots)} have" if spots[1:] else f"the edge {spots[0]} has"
        return f"{subject} {'a' if choices[0] else 'no'} {self.noun}"

    def choices_in(self, values: Values) -> Iterator[tuple[Cells, int]]:
        for cell, sides in values.items():
            for side, other in zip(SIDES, cell.sides()):
                yield edge(cell, other), 1 if sides & side else 0

    def values_from(self, chosen: Mapping[Cells, int]) -> dict[Cell, int]:
        return sides_from(self.grid.cells, {spot for spot, choice in chosen.items() if choice})

    def new_variables(self, model: Model, given: Values, certain: Certainties) -> dict[Cells, Literal]:
        spots = self.spots
        variables = dict(zip(spots, model.new_many(len(spots))))
        model.require_all(self.literals(variables, given))
        return variables

    def literal(self, variables: dict[Cells, Literal], spot: Cells, choice: int) -> Literal:
        is_used = variables.get(spot, FALSE)
        return is_used if choice else -is_used

    def solved(self, variables: dict[Cells, Literal], assignment: Assignment) -> dict[Cell, int]:
        return self.values_from({spot: 1 for spot, literal in variables.items() if literal in assignment})
