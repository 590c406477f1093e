"""The shapes of sets of cells that the solver chooses."""

from collections.abc import Iterable, Mapping
from itertools import combinations_with_replacement, product

from setterkit.grid import Cell
from setterkit.grid.shapes import Outline, Shape, orientations, shape_of
from setterkit.solver.model import FALSE, TRUE, Assignment, Literal, Model
from setterkit.solver.partitions import Pieces
from setterkit.solver.routes import Ways

COMMON_SIZE = 5
"""A shape this small will turn up again elsewhere, so all pairs are told of it at once."""


class Figure:
    """Some cells, each with the literal that says it belongs."""

    def __init__(self, model: Model, members: Mapping[Cell, Literal]) -> None:
        self._model, self._members = model, members
        self._fitting: dict[Outline, Literal] = {}

    def fits(self, outline: Outline) -> Literal:
        if outline not in self._fitting:
            self._model.check_time()
            self._fitting[outline] = (
                self._is_rectangle(is_square=outline == "square")
                if isinstance(outline, str)
                else self._model.any_of(one for shape in sorted(outline, key=sorted) for one in self._placings(shape))
            )
        return self._fitting[outline]

    @property
    def is_empty(self) -> Literal:
        return self._is_exactly(set())

    def cells_in(self, assignment: Assignment) -> list[Cell]:
        return [cell for cell, literal in self._members.items() if literal in assignment]

    def _placings(self, shape: Shape) -> Iterable[Literal]:
        return (self._is_exactly(_laid(shape, min(shape), cell)) for cell in self._members)

    def _is_exactly(self, cells: set[Cell]) -> Literal:
        if not cells <= self._members.keys():
            return FALSE
        return self._model.all_of(literal if cell in cells else -literal for cell, literal in self._members.items())

    def _is_rectangle(self, *, is_square: bool) -> Literal:
        spans = [
            [range(low, high + 1) for low, high in combinations_with_replacement(sorted(set(places)), 2)]
            for places in ([cell.row for cell in self._members], [cell.col for cell in self._members])
        ]
        return self._model.any_of(
            self._is_exactly({Cell(row, col) for row in rows for col in cols})
            for rows, cols in product(*spans)
            if not is_square or len(rows) == len(cols)
        )


class PieceFigure(Figure):
    """The piece of one cell. The joins say what shape it has, so its members are not needed."""

    def __init__(self, model: Model, pieces: Pieces, root: Cell) -> None:
        super().__init__(model, {root: TRUE})
        self.pieces, self.root = pieces, root

    def cells_in(self, assignment: Assignment) -> list[Cell]:
        return self.pieces.piece_in(assignment, self.root)

    def _placings(self, shape: Shape) -> Iterable[Literal]:
        return (self.pieces.is_piece(_laid(shape, own, self.root)) for own in sorted(shape))

    def _is_rectangle(self, *, is_square: bool) -> Literal:
        is_bent = self.pieces.has_any(_is_bent)[self.root]
        return -self._model.any_of([is_bent, self.pieces.has_any(_starts_oblong)[self.root] if is_square else FALSE])


def _laid(shape: Shape, own: Cell, on: Cell) -> set[Cell]:
    return {cell.moved(on.row - own.row, on.col - own.col) for cell in shape}


def _way(ways: Ways, cell: Cell, down: int, across: int) -> Literal:
    return ways.get(cell, {}).get(cell.moved(down, across), FALSE)


def _is_bent(model: Model, ways: Ways, cell: Cell) -> Literal:
    """Return the literal that says the piece has an inner corner at this cell, as only rectangles do not."""
    return model.any_of(
        model.all_of(
            [_way(ways, cell, down, 0), _way(ways, cell, 0, across), -_way(ways, cell.moved(down, 0), 0, across)]
        )
        for down, across in product((-1, 1), repeat=2)
    )


def _starts_oblong(model: Model, ways: Ways, cell: Cell) -> Literal:
    """Return the literal that says this is a top left corner, whose two sides differ in length."""
    goes_on, cases, steps = model.all_of([-_way(ways, cell, -1, 0), -_way(ways, cell, 0, -1)]), [], 0
    while goes_on != FALSE:
        down, across = _way(ways, cell.moved(steps, 0), 1, 0), _way(ways, cell.moved(0, steps), 0, 1)
        cases += [model.all_of([goes_on, down, -across]), model.all_of([goes_on, -down, across])]
        goes_on, steps = model.all_of([goes_on, down, across]), steps + 1
    return model.any_of(cases)


class Likenesses:
    """Literals that say two figures have one shape. Each shape is spelled out when a candidate first errs in it."""

    def __init__(self, model: Model, moves: str) -> None:
        self._model, self._moves = model, moves
        self._pairs: dict[tuple[Figure, Figure], Literal] = {}
        self._matter: dict[tuple[Figure, Figure], set[Literal]] = {}
        self._told: set[tuple[Figure, Figure, Outline]] = set()
        with model.unconditionally():
            model.add_lazily(self._cuts)

    def are_alike(self, first: Figure, second: Figure, matters: Literal = TRUE) -> Literal:
        """The literal may be wrong while `matters` is false."""
        pair = (second, first) if (second, first) in self._pairs else (first, second)
        self._matter.setdefault(pair, set()).add(matters)
        if pair not in self._pairs:
            alike = self._pairs[pair] = self._model.new()
            if isinstance(first, PieceFigure) and isinstance(second, PieceFigure):
                for one, other in zip(*(one.pieces.sizes(2 * COMMON_SIZE)[one.root] for one in (first, second))):
                    self._model.define([[-alike, -one, other], [-alike, one, -other]])
        return self._pairs[pair]

    def _cuts(self, assignment: Assignment) -> None:
        model = self._model
        pairs = [pair for pair, reasons in self._matter.items() if any(one in assignment for one in reasons)]
        cells = {one: tuple(sorted(one.cells_in(assignment))) for one in {one for pair in pairs for one in pair}}
        outlines = {some: orientations(some, self._moves) for some in set(cells.values())}
        for first, second in pairs:
            alike, own = self._pairs[first, second], cells[first]
            if (alike in assignment) == (bool(own) and shape_of(cells[second]) in outlines[own]):
                continue
            if not own:
                model.implies(first.is_empty, -alike)
            elif (is_same := _is_one_piece(first, second, own)) != FALSE:
                model.implies(is_same, alike)
            else:
                for pair in self._pairs if len(own) <= COMMON_SIZE else [(first, second)]:
                    self._tell(*pair, outlines[own])

    def _tell(self, first: Figure, second: Figure, outline: Outline) -> None:
        if (first, second, outline) not in self._told:
            self._told.add((first, second, outline))
            alike, one, other = self._pairs[first, second], first.fits(outline), second.fits(outline)
            self._model.define([[-one, -other, alike], [-alike, -one, other], [-alike, one, -other]])


def _is_one_piece(first: Figure, second: Figure, cells: tuple[Cell, ...]) -> Literal:
    """Return the literal that says so, if the candidate has both roots in these cells. It serves for every shape."""
    if not (isinstance(first, PieceFigure) and isinstance(second, PieceFigure)):
        return FALSE
    if first.pieces is second.pieces and second.root in cells:
        return first.pieces.holds(first.root, second.root)
    return FALSE
