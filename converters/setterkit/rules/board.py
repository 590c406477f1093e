"""The solver side of the rules: the variables of a grid, which encodings speak of."""

from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from functools import cached_property, partial
from typing import Any, Protocol, cast

from setterkit.errors import InputError
from setterkit.grid import DIGITS, Answer, Cell, Cells, Grid
from setterkit.grid.contents import EMPTY, digits_in
from setterkit.grid.edges import Edge, edge
from setterkit.grouping import grouped
from setterkit.language.surroundings import Surroundings
from setterkit.layers import layers_of
from setterkit.layers.base import Certainties
from setterkit.rules.declaration import Declaration, Setting, Shade, Shared
from setterkit.solver import numbers
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model
from setterkit.solver.numbers import Number
from setterkit.solver.open_grids import MOST_CANDIDATES, OpenGrid, open_grid


class _Definition(Protocol):
    def encoded_values(self, board: "Board") -> dict[Cell, Number]: ...


class _NoSingleDigits(dict[Cell, Number]):
    """Keeps an encoding that counts on one digit a cell from being used where there is no such thing."""

    def __missing__(self, cell: Cell) -> Number:
        raise InputError("one of the rules cannot be solved on a grid whose cells may be empty, or hold two digits")


def _open_grid_for(grid: Grid, model: Model) -> OpenGrid[Cell] | None:
    is_small = 0 < len(grid.cells) * len(grid.digit_range) <= MOST_CANDIDATES
    is_shared = is_small and not grid.is_uneven and not model.has_variables
    return open_grid(grid.cells, grid.digit_range) if is_shared else None


class Board(Setting):
    def __init__(
        self,
        model: Model,
        grid: Grid,
        rules: Sequence[Declaration],
        givens: Answer,
        surroundings: Surroundings,
        certain: Sequence[Declaration] | None = None,
    ) -> None:
        super().__init__(grid, rules, surroundings)
        self.certain = rules if certain is None else certain
        """The rules that will be posted unconditionally, on which other encodings may rely."""
        self.givens = givens
        """The givens that always hold, on which encodings may rely."""
        self.model = model
        self.later_lemmas: list[Callable[[], None]] = []
        """What encodings put off until a search has grown long."""
        sure = () if grid.is_uneven else self.certain
        self.groups = [frozenset(group) for rule in sure if not rule.when for group in rule.distinct_groups(grid)]
        """Cells that each hold one digit, and never the same."""
        self._layers = {layer.name: layer for layer in layers_of(grid)}
        certainties = Certainties(self.groups, self._possible_digits())
        self._open_grid = None if givens.get(DIGITS) or certainties.possible_digits else _open_grid_for(grid, model)
        self.variables: dict[str, Any] = {DIGITS: self._open_grid.numbers_in(model)} if self._open_grid else {}
        """By layer, in the form that its kind gives them. The accessors are hot, and so read them directly."""
        for name, layer in self._layers.items():
            if name not in self.variables:
                self.variables[name] = layer.new_variables(model, givens.get(name, {}), certainties)
        self.contents: dict[Cell, Number] = self.variables.get(DIGITS, {})
        """Each cell's digit, or its code for none or two."""
        self._digits = _NoSingleDigits() if grid.is_uneven else self.contents
        self._held = {cell: self._digits_held(cell) for cell in grid.cells} if grid.is_uneven else self.contents
        self._shades: dict[str, dict[Cell, Literal]] = self.variables
        self._edges: dict[str, dict[Edge, Literal]] = self.variables
        self._values: dict[Hashable, Number] = {}
        self.narrowings: dict[str, Callable[[Set[Cell]], None]] = {}
        """By layer, what bars each solution that can be made simpler by emptying a cell, away from the given cells."""

    def _digits_held(self, cell: Cell) -> dict[int, Literal]:
        contents = self.contents[cell]
        ways = grouped((digit, literal) for content, literal in contents.items() for digit in digits_in(content))
        held = {digit: self.model.any_of(literals) for digit, literals in ways.items()}
        if self.grid.has_double_cells:
            # Implied, but it lets a digit rule out the contents that lack it at once.
            self.model.define(
                [-is_held, -literal]
                for digit, is_held in held.items()
                for content, literal in contents.items()
                if digit not in digits_in(content)
            )
        return held

    def _possible_digits(self) -> dict[Cell, Sequence[int]]:
        possible: dict[Cell, Sequence[int]] = {}
        for rule in self.certain:
            self.model.check_time()
            possible.update({} if rule.when else rule.possible_digits(self.grid, self.givens.get(DIGITS, {})))
        return possible

    def relies_on(self, rule: Declaration) -> bool:
        """Say whether this very rule always holds."""
        return not rule.when and id(rule) in self._certain_ids

    @cached_property
    def _certain_ids(self) -> set[int]:
        return set(map(id, self.certain))

    def once(self, key: Hashable, make: Callable[[], Shared]) -> Shared:
        """What is made for one rule serves others too, and so holds under every condition."""
        if key in self._shared:
            return super().once(key, make)
        with self.model.unconditionally():
            return super().once(key, make)

    def applies(self, rule: Declaration) -> Literal:
        if (when := rule.when) is None:
            return TRUE
        return self.model.all_of(self.has(when.shade, when.layer, cell) for cell in when.cells or rule.reach(self.grid))

    def digit(self, cell: Cell) -> Number:
        return self._digits[cell]

    def digits(self, cells: Iterable[Cell]) -> list[Number]:
        return [self._digits[cell] for cell in cells]

    def holds(self, cell: Cell, digit: int) -> Literal:
        return self._held[cell].get(digit, FALSE)

    def is_empty(self, cell: Cell) -> Literal:
        return self.contents[cell].get(EMPTY, FALSE)

    def has_two_digits(self, cell: Cell) -> Literal:
        return self.model.any_of(one for content, one in self.contents[cell].items() if len(digits_in(content)) == 2)

    def keep_apart(self, cells: Sequence[Cell]) -> None:
        """Require that no digit is in two of the cells."""
        if not self.grid.is_uneven:
            numbers.all_different(self.model, self.digits(cells))
            return
        for literals in numbers.holders(self._held[cell] for cell in cells).values():
            self.model.at_most_one(literals)

    @property
    def is_open(self) -> bool:
        """Whether every cell may hold every digit, so that `keep_each_apart` has nothing to work out again."""
        return self._open_grid is not None

    def keep_each_apart(self, groups: tuple[Cells, ...]) -> None:
        """Like `keep_apart`, for groups that many puzzles have."""
        if self._open_grid and not self.model.is_conditional:
            self.model.define_all(self._open_grid.all_different(groups))
            return
        for cells in groups:
            self.model.check_time()
            self.keep_apart(cells)

    def digit_sum(self, cell: Cell) -> Number:
        """Return what the cell counts as where no rule says otherwise."""
        if not self.grid.is_uneven:
            return self._digits[cell]
        summed = partial(numbers.mapped, self.model, self.contents[cell], lambda content: sum(digits_in(content)))
        return self.once((Board.digit_sum, cell), summed)

    def has(self, shade: Shade | None, layer: str, cell: Cell) -> Literal:
        """Return the literal that says the cell has the shade; with no shade asked for, it does."""
        if shade is None:
            return TRUE
        return self._shades[layer][cell] * (1 if shade == "shaded" else -1)

    def all_with(self, shade: Shade, layer: str) -> dict[Cell, Literal]:
        """Return, for each cell, the literal that says it has the shade."""
        shaded = self._shades[layer]
        if shade == "shaded":
            return shaded
        return self.once((shade, layer), lambda: {cell: -literal for cell, literal in shaded.items()})

    def edge(self, layer: str, cell: Cell, neighbour: Cell) -> Literal:
        """Return the literal that says the loop passes, or a wall stands, between the two cells."""
        return self._edges[layer].get(edge(cell, neighbour), FALSE)

    def bridges(self, layer: str, cell: Cell, neighbour: Cell) -> Number:
        count: Number = self.variables[layer].get(edge(cell, neighbour), {0: TRUE, 1: FALSE, 2: FALSE})
        return count

    @property
    def has_factors(self) -> bool:
        """Whether `cell-value` rules bear on the rule being posted."""
        return bool(self._factors)

    @property
    def values_are_digits(self) -> bool:
        return not (self._factors or self._definition or self.grid.is_uneven)

    @cached_property
    def _defined_values(self) -> dict[Cell, Number]:
        return cast(_Definition, self._definition).encoded_values(self)

    def value(self, cell: Cell) -> Number:
        """Return what the cell counts as, for the rule being posted."""
        if self.values_are_digits:
            return self._digits[cell]
        key = cell, *self._factors
        if key not in self._values:
            value = self._defined_values[cell] if self._definition else self.digit_sum(cell)
            for place, factor in self._factors.items():
                change = self._value_rules[place]
                changed = self.model.all_of([self.has(change.named_shade, change.layer, cell), self.applies(change)])
                value = numbers.either(self.model, changed, numbers.scaled(value, factor), value)
            self._values[key] = value
        return self._values[key]

    def values(self, cells: Iterable[Cell]) -> list[Number]:
        return [self.value(cell) for cell in cells]

    @cached_property
    def groups_of(self) -> dict[Cell, list[frozenset[Cell]]]:
        found: dict[Cell, list[frozenset[Cell]]] = {cell: [] for cell in self.grid.cells}
        for group in self.groups:
            for cell in group:
                found[cell].append(group)
        return found

    def are_distinct(self, cells: Sequence[Cell]) -> bool:
        """Say whether rules that always hold already keep the cells' digits apart."""
        if cells and any(len(group.intersection(cells)) == len(cells) for group in self.groups_of[cells[0]]):
            return True
        return all(
            other != cell and any(other in group for group in self.groups_of[cell])
            for place, cell in enumerate(cells)
            for other in cells[:place]
        )

    def share_a_house(self, first: Cell, second: Cell) -> bool:
        """Say whether a group larger than the pair itself keeps the two digits apart."""
        return any(len(group) > 2 and second in group for group in self.groups_of[first])

    def answer(self, assignment: Assignment) -> Answer:
        # Digits come last: reports list differences, and seek a settling given, in this order.
        layers = sorted(self._layers.values(), key=lambda layer: layer.holds_numbers)
        return {layer.name: layer.solved(self.variables[layer.name], assignment) for layer in layers}

    def literals_of(self, answer: Answer) -> list[Literal]:
        """Return the literals that, all together, say that the grid holds this answer."""
        return [
            literal
            for name, values in answer.items()
            if values
            for literal in self._layers[name].literals(self.variables[name], values)
        ]
