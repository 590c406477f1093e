"""What every kind of layer can do.

An answer holds a layer as one *value* a cell. Solvers see it as one *choice* a *spot*: a cell, or two neighbours.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol

from setterkit.errors import InputError, listed, quoted
from setterkit.grid import Cell, Cells, Grid
from setterkit.grid.colours import Paint
from setterkit.grid.edges import Edge
from setterkit.grid.rows import BLANK, BLANKS, join_rows, split_rows
from setterkit.grid.structures import PLAIN_KINDS
from setterkit.solver.model import Assignment, Literal, Model

Values = Mapping[Cell, int]


class Pen(Protocol):
    """What a layer draws itself with, in a picture or in the terminal."""

    def write(self, texts: Mapping[Cell, str]) -> None: ...

    def shade(self, layer: str, shades: Values) -> None: ...

    def fill(self, paints: Mapping[Cell, Paint]) -> None: ...

    def caption(self, texts: Mapping[Cell, str]) -> None:
        """Write below the grid what belongs to places that are no cells."""

    def draw_lines(self, sides: Values) -> None:
        """Draw from the centre of each cell to these of its sides."""

    def draw_bridges(self, sides: Values) -> None:
        """The same, but with one or two lines a side."""

    def draw_walls(self, edges: Collection[Edge]) -> None: ...

    def draw_triangles(self, triangles: Values, sign: Callable[[int], str]) -> None: ...


class Certainties(NamedTuple):
    """What the rules that always hold say beforehand, so that a layer may do with fewer variables."""

    distinct_groups: Sequence[frozenset[Cell]]
    possible_digits: Mapping[Cell, Sequence[int]]


class Flaw(NamedTuple):
    """What no puzzle allows in a layer, whatever its rules."""

    cause: str
    message: str
    cells: Cells


@dataclass(frozen=True)
class Layer(ABC):
    grid: Grid
    name: str

    kind: ClassVar[str]
    """The word for it in JSON."""
    tokens_wanted: ClassVar[str]
    """What to write in a row of the JSON, for an error message."""
    verb: ClassVar[str] = "is"
    """What stands between a cell and its `spoken` value."""
    holds_numbers: ClassVar[bool] = False

    @classmethod
    def lack(cls, grid: Grid, name: str) -> str | None:
        """Say what is amiss, if a rule needs a layer of this kind and name and the grid has none."""
        kind = grid.layer_kinds.get(name, "")
        if cls.kind in (kind, PLAIN_KINDS.get(kind)):
            return None
        return f'needs the layer {quoted(name)}; give the grid "layers": [{{"name": "{name}", "kind": "{cls.kind}"}}]'

    @property
    def places(self) -> Cells:
        """Where an answer holds its values."""
        return self.grid.cells

    # Text and words

    def read_rows(self, rows: Sequence[str], what: str) -> dict[Cell, int]:
        """Read the layer as the JSON holds it."""
        values = {}
        tokens = split_rows(rows, self.grid.rows, self.grid.cols, what)
        meanings = {token: self.value_of(token) for token in set(tokens.values()) - {BLANK}}
        for cell, token in tokens.items():
            if token == BLANK:
                continue
            if cell not in self.grid.cell_set:
                raise InputError(f'{what} fills {cell}, which is a hole; write "." there')
            if (value := meanings[token]) is None:
                raise InputError(f"{what} has {quoted(token)} at {cell}; write {self.tokens_wanted}")
            values[cell] = value
        return values

    def rows(self, values: Values) -> tuple[str, ...]:
        tokens = {value: self.token(value) for value in set(values.values())}
        return join_rows({cell: tokens[value] for cell, value in values.items()}, self.grid.rows, self.grid.cols)

    def value_of(self, token: str) -> int | None:
        """Undo `token`. A kind whose text has no token a cell has its own `read_rows` and `rows`."""
        return None

    @abstractmethod
    def token(self, value: int) -> str: ...

    def spoken(self, value: int) -> str:
        return self.token(value)

    def choice_token(self, choice: int) -> str:
        return self.token(choice)

    @abstractmethod
    def statement(self, spots: Sequence[str], choices: Sequence[int]) -> str:
        """Say that each of the named spots has one of the choices."""

    # Checks, comparison and picture

    def flaws(self, values: Values) -> Iterable[Flaw]:
        return ()

    def differing(self, first: Values, second: Values) -> list[Cell]:
        """Return the cells that both fill, and fill differently."""
        return sorted(cell for cell, value in first.items() if second.get(cell, value) != value)

    @abstractmethod
    def draw(self, pen: Pen, values: Values) -> None: ...

    # Spots and variables

    @property
    @abstractmethod
    def spots(self) -> Sequence[Cells]: ...

    @property
    def choices(self) -> Sequence[int]:
        return range(2)

    @abstractmethod
    def choices_in(self, values: Values) -> Iterator[tuple[Cells, int]]:
        """Yield each spot that the values settle, with its choice."""

    @abstractmethod
    def values_from(self, chosen: Mapping[Cells, int]) -> dict[Cell, int]: ...

    @abstractmethod
    def new_variables(self, model: Model, given: Values, certain: Certainties) -> Any:
        """Return variables under which the givens hold. Their form is the kind's own."""

    @abstractmethod
    def literal(self, variables: Any, spot: Cells, choice: int) -> Literal: ...

    def literals(self, variables: Any, values: Values) -> list[Literal]:
        """Return the literals that, all together, say that the layer holds these values."""
        return [self.literal(variables, spot, choice) for spot, choice in self.choices_in(values)]

    @abstractmethod
    def solved(self, variables: Any, assignment: Assignment) -> dict[Cell, int]: ...


class CellLayer(Layer):
    """A layer with one choice in each cell, so that a cell can be given, or typed, by itself."""

    signs_wanted: ClassVar[str]
    """What to type in a cell, for an error message."""

    @abstractmethod
    def typed_value(self, sign: str) -> int | None: ...

    def read_typed(self, signs: Mapping[Cell, str]) -> dict[Cell, int]:
        """Read the layer as people type it, from each cell's sign in capitals."""
        values = {}
        meanings = {sign: self.typed_value(sign) for sign in set(signs.values()).difference(BLANKS)}
        for cell, sign in signs.items():
            if sign in meanings and cell in self.grid.cell_set:
                if (value := meanings[sign]) is None:
                    raise InputError(f"{cell} of the grid is {quoted(sign)}; write {self.signs_wanted}")
                values[cell] = value
        return values

    def statement(self, spots: Sequence[str], choices: Sequence[int]) -> str:
        subject = f"{listed(spots)} {'are' if spots[1:] else 'is'}"
        others = [choice for choice in self.choices if choice not in choices]
        if 0 < len(others) < len(choices):
            return f"{subject} not {listed(map(self.spoken, others), 'or')}"
        each = "each " if spots[1:] and choices[1:] else ""
        return f"{subject} {each}{listed(map(self.spoken, choices), 'or')}"

    @property
    def spots(self) -> Sequence[Cells]:
        return [(cell,) for cell in self.grid.cells]

    def choices_in(self, values: Values) -> Iterator[tuple[Cells, int]]:
        return (((cell,), value) for cell, value in values.items())

    def values_from(self, chosen: Mapping[Cells, int]) -> dict[Cell, int]:
        return {cell: choice for (cell,), choice in chosen.items()}
