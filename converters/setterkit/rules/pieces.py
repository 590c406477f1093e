"""A board's regions and groups, and the encodings of what rules usually ask of one."""

from setterkit.grid import SHADING, Cell
from setterkit.grid.structures import REGIONS
from setterkit.layers import layer_named
from setterkit.layers.structures import Structure
from setterkit.rules.board import Board
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE, Literal
from setterkit.solver.numbers import Number
from setterkit.solver.partitions import Pieces
from setterkit.solver.routes import Ways


def ways_of(board: Board, name: str) -> Ways:
    layer = layer_named(board.grid, name)
    assert isinstance(layer, Structure)
    return board.once((Structure, name), lambda: layer.ways(board.variables[name]))


def regions_on(board: Board) -> Pieces:
    return board.once((Pieces, REGIONS), lambda: Pieces(board.model, ways_of(board, REGIONS)))


def groups_on(board: Board) -> Pieces:
    def make() -> Pieces:
        shaded = board.all_with("shaded", SHADING)
        ways: dict[Cell, dict[Cell, Literal]] = {cell: {} for cell in shaded}
        for cell, other in board.grid.edges:
            are_alike = ways[cell][other] = ways[other][cell] = board.model.new()
            board.model.differ_exactly_if(-are_alike, shaded[cell], shaded[other])
        return Pieces(board.model, ways)

    return board.once((Pieces, SHADING), make)


def require_size(board: Board, pieces: Pieces, root: Cell, size: Number) -> None:
    members = list(pieces.require_small(root, max(1, *size)).values())
    if len(size) == 1:
        # With a count at every cell, trees of partial sums cost more than is learnt from them.
        sums.exactly(board.model, members, *size, gets_tree=False)
    else:
        sums.count_equals(board.model, members, size)


def require_distinct(board: Board, pieces: Pieces, root: Cell, size: int) -> None:
    """Each member answers for its own digit, so that all the roots of a grid share one set of clauses."""
    for cell, is_member in pieces.require_small(root, size).items():
        board.model.implies(is_member, _is_unrepeated(board, pieces, cell, size))


def require_distinct_in_one(board: Board, pieces: Pieces, root: Cell, most: int, size: Number | None) -> None:
    """Say it for this piece alone, and that it has as many digits as cells. That shows a digit's last place."""
    model, members, present = board.model, pieces.require_small(root, most), []
    for digit in board.grid.digit_range:
        places = [model.all_of([is_member, board.holds(cell, digit)]) for cell, is_member in members.items()]
        places = [place for place in places if place != FALSE]
        present.append(model.any_of(places))
        earlier = FALSE
        for place in places:
            model.never_all([earlier, place])
            earlier = model.any_of([earlier, place])
    if size:
        sums.count_equals(model, present, size)


def _is_unrepeated(board: Board, pieces: Pieces, cell: Cell, size: int) -> Literal:
    """Return a literal that keeps the cell's digit out of the later cells of its piece."""

    def make() -> Literal:
        model, holds = board.model, board.model.new()
        with model.only_if(holds):
            for other, together in pieces.require_small(cell, size).items():
                if cell < other and not board.are_distinct([cell, other]):
                    with model.only_if(together):
                        numbers.forbid(model, board.digit(cell), board.digit(other), lambda digit: [digit])
        return holds

    return board.once(("unrepeated", pieces, cell, size), make)


def require_sum_of_distinct(board: Board, pieces: Pieces, root: Cell, most: int, total: Number) -> None:
    """Require the sum of a piece whose digits differ: it has as many cells as it has digits."""
    model, digits = board.model, board.grid.digit_range
    members = pieces.require_small(root, most)
    present = dict(zip(digits, model.new_many(len(digits))))
    for cell, is_member in members.items():
        for digit, holds in board.digit(cell).items():
            if digit in present:
                model.implies([is_member, holds], present[digit])
    size = numbers.new_number(model, range(1, most + 1))
    sums.count_equals(model, list(members.values()), size)
    sums.count_equals(model, list(present.values()), size)
    sums.sum_equals(model, [numbers.from_literal(literal, digit) for digit, literal in present.items()], total)
