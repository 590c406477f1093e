"""Post a formula about groups, regions or Yin-Yang part by part.

A part that must hold needs no literal for when it does not. So a size or a sum that it bounds can keep the piece near
its cell, which is what makes such puzzles quick, and `yin_yang()` can have the rule's own encoding. Any other part is
encoded as usual.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from setterkit.grid import Cell
from setterkit.language import tree
from setterkit.language.evaluator import Evaluator, Scope, placed
from setterkit.language.plain import OPERATORS
from setterkit.language.tables import table_of
from setterkit.rules import pieces
from setterkit.rules.board import Board
from setterkit.rules.formula_terms import BoardTerms
from setterkit.rules.piece_terms import Listed, OverPiece, Weights, sweep_cost
from setterkit.rules.shading import YinYang
from setterkit.rules.structure_terms import Piece
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE, TRUE, Literal
from setterkit.solver.partitions import Pieces

_TURNED_ROUND = {"==": "==", ">=": "<=", ">": "<"}
NEARBY = 9
FEW_ROOTS = 20
HIGHEST_SUM = 80
"""A higher bound is too costly to count up to, and is encoded as usual."""


class _Measure(NamedTuple):
    piece: Piece
    weights: Weights | None
    """What each cell adds; None for the size."""
    number: numbers.Number
    when: Literal


class Demands:
    def __init__(self, board: Board, terms: BoardTerms) -> None:
        self._board, self._model = board, board.model
        self._terms = terms
        self._has_single_digits = bool(board.grid.digits) and not board.grid.is_uneven
        self._evaluator = Evaluator(self._terms, board.grid, board.surroundings)
        self._distinct: dict[tuple[Pieces, Cell, Literal], None] = {}
        self._measures: list[_Measure] = []
        self._sizes: dict[tuple[Pieces, Cell, Literal], numbers.Number] = {}
        self._sums: list[tuple[Weights, list[_Measure]]] = []

    def post(self, statements: Sequence[tree.Statement]) -> None:
        is_on = self._model.new() if self._model.is_conditional else TRUE
        self._model.require(is_on)
        with self._model.unconditionally():
            for node, scope in self._evaluator.requirements(statements):
                self._demand(node, scope, is_on)
            self._require_distinct()
            for weights, measures in self._sums:
                self._require_sums(weights, measures)

    def _demand(self, node: tree.Expression, scope: Scope, when: Literal) -> bool:
        """Require the node when the literal is true. Return False if it is known not to hold."""
        return when == FALSE or bool(placed(node, partial(self._demand_parts, node, scope, when)))

    def _demand_parts(self, node: tree.Expression, scope: Scope, when: Literal) -> bool:
        model, terms = self._model, self._terms
        match node:
            case tree.Connective("and", parts):
                return all(self._demand(part, scope, when) for part in parts)
            case tree.Connective("or", (*others, last)):
                for other in others:
                    if (when := model.all_of([when, -self._literal(other, scope)])) == FALSE:
                        return True
                return self._demand(last, scope, when) or when != TRUE
            case tree.Choice(condition, then, otherwise):
                holds = self._literal(condition, scope)
                self._demand(then, scope, model.all_of([when, holds]))
                self._demand(otherwise, scope, model.all_of([when, -holds]))
                return True
            case tree.Call(tree.Builtin("all"), [tree.Each(item, loops)]):
                for is_there, inner in self._evaluator.rounds(loops, scope, terms.with_repeats):
                    self._demand(item, inner, model.all_of([when, terms.tables.literal(is_there)]))
                return True
            case tree.Call(tree.Builtin("distinct"), [cells]) if self._has_single_digits:
                if piece := self._piece(cells, scope):
                    piece.pieces.note_limit(piece.root, when, len(self._board.grid.digit_range))
                    terms.afford(20 * self._reach(piece.pieces.limit(piece.root, when)))
                    self._distinct[piece.pieces, piece.root, when] = None
                    return True
            case tree.Call(tree.Builtin("yin_yang")):
                with model.only_if(when):
                    YinYang().encode(self._board)
                return True
            case tree.Comparison() if self._demand_measure(node, scope, when):
                return True
        model.implies(when, holds := self._literal(node, scope))
        return holds != FALSE

    def _literal(self, node: tree.Expression, scope: Scope) -> Literal:
        return self._terms.tables.literal(self._evaluator.holds(node, scope))

    def _piece(self, node: tree.Expression, scope: Scope) -> Piece | None:
        is_cheap = isinstance(node, tree.Attribute | tree.Variable)
        return found if is_cheap and isinstance(found := self._evaluator.evaluate(node, scope), Piece) else None

    def _measured(self, node: tree.Expression, scope: Scope) -> tuple[Piece | None, Weights | None]:
        """Return the piece whose size or sum the node is, and for a sum what each cell adds."""
        match node:
            case tree.Call(tree.Builtin("len"), [cells]):
                return self._piece(cells, scope), None
            case tree.Call(tree.Builtin("sum"), [items]) if self._is_over_piece(items, scope):
                found = self._evaluator.evaluate(items, scope)
                # A count of its own for one cell is best made over that cell's members, as any count is.
                is_shared = isinstance(found, OverPiece) and (
                    isinstance(found.piece, Listed) or isinstance(items, tree.Call)
                )
                if is_shared and (weights := self._terms.weights_of(found)):
                    return found.piece, weights
        return None, None

    def _is_over_piece(self, node: tree.Expression, scope: Scope) -> bool:
        match node:
            case tree.Call(tree.Builtin("digits" | "values"), [cells]):
                return self._piece(cells, scope) is not None
            case tree.Each(_, [loop, *_]):
                return self._piece(loop.sequence, scope) is not None
        return False

    def _demand_measure(self, node: tree.Comparison, scope: Scope, when: Literal) -> bool:
        """Post a comparison that bounds a size or a sum from above. Return False if it is no such."""
        match node:
            case tree.Comparison([measured, tree.Items(items)], ["in"]):
                piece, weights = self._measured(measured, scope)
                allowed = [self._evaluator.evaluate(item, scope) for item in items] if piece else []
                if piece and not (weights and self._is_high(allowed)):
                    found = self._measure(piece, weights, "==", allowed, when)
                    self._model.implies(when, self._terms.tables.literal(self._terms.contains(allowed, found)))
                    return True
        if not OPERATORS.keys() >= set(node.signs):
            return False
        bounds = [(place, sign, place + 1) for place, sign in enumerate(node.signs)]
        bounds += [(place + 1, _TURNED_ROUND.get(sign, ""), place) for place, sign in enumerate(node.signs)]
        for own, sign, other in bounds:
            if sign not in _TURNED_ROUND.values():
                continue
            piece, weights = self._measured(node.operands[own], scope)
            if piece:
                values = [
                    None if place == own else self._evaluator.evaluate(operand, scope)
                    for place, operand in enumerate(node.operands)
                ]
                if weights and self._is_high([values[other]]):
                    return False
                values[own] = self._measure(piece, weights, sign, [values[other]], when)
                for left, link, right in zip(values, node.signs, values[1:]):
                    self._model.implies(
                        when, self._terms.tables.literal(self._terms.apply(OPERATORS[link], left, right))
                    )
                return True
        return False

    def _limits(self, bounds: list[Any]) -> set[int]:
        return {int(limit) for bound in bounds for limit in self._terms.possibilities(bound) if limit is not None}

    def _is_high(self, bounds: list[Any]) -> bool:
        return max(self._limits(bounds), default=0) > HIGHEST_SUM

    def _measure(self, piece: Piece, weights: Weights | None, sign: str, bounds: list[Any], when: Literal) -> Any:
        """Return a number within the bounds, which is the piece's size or sum when the literal is true."""
        board, model = self._board, self._model
        limits = self._limits(bounds)
        largest = sum(map(max, weights.values())) if weights else len(board.grid.cells)
        possible = range(0 if weights else 1, min(largest, max(limits, default=-1)) + 1)
        if not (values := [value for value in possible if sign != "==" or value in limits]):
            return None
        measure = _Measure(piece, weights, number := numbers.new_number(model, values), when)
        is_distinct = any((piece.pieces, piece.root, one) in self._distinct for one in (when, TRUE))
        if not weights:
            self._terms.afford(self._reach(values[-1]) * (10 + 3 * values[-1]))
            piece.pieces.note_limit(piece.root, when, values[-1])
            self._sizes[piece.pieces, piece.root, when] = number
            with model.only_if(when):
                pieces.require_size(board, piece.pieces, piece.root, number)
            self._agree(measure)
        elif is_distinct and all(weight == board.digit(cell) for cell, weight in weights.items()):
            with model.only_if(when):
                pieces.require_sum_of_distinct(
                    board, piece.pieces, piece.root, piece.pieces.limit(piece.root, when), number
                )
            self._agree(measure)
        else:
            self._note_sum(weights, measure)
        return table_of(number)

    def _agree(self, new: _Measure) -> None:
        """Say that two cells of one piece find the same size or sum. That is implied, but slow to learn."""
        if len(new.number) == 1:
            return
        own = new.piece
        for old in self._measures:
            if old.piece.pieces is own.pieces and old.weights == new.weights:
                steps = abs(old.piece.root.row - own.root.row) + abs(old.piece.root.col - own.root.col)
                if steps < min(NEARBY, max(new.number)):
                    with self._model.only_if(old.when, new.when, own.pieces.together(old.piece.root, own.root)):
                        numbers.equal(self._model, old.number, new.number)
        self._measures.append(new)

    def _require_distinct(self) -> None:
        for among, root, when in self._distinct:
            most = among.limit(root, when)
            with self._model.only_if(when):
                if len(self._distinct) > FEW_ROOTS:
                    pieces.require_distinct(self._board, among, root, most)
                else:
                    pieces.require_distinct_in_one(self._board, among, root, most, self._sizes.get((among, root, when)))

    def _note_sum(self, weights: Weights, new: _Measure) -> None:
        """One sweep serves all sums with these weights, so it waits until the largest is known."""
        if not (measures := next((some for known, some in self._sums if known == weights), [])):
            self._sums.append((weights, measures))
        before, after = (sweep_cost(weights, _height(some)) for some in (measures, [*measures, new]))
        self._terms.afford(after - before)
        measures.append(new)

    def _require_sums(self, weights: Weights, measures: list[_Measure]) -> None:
        for piece, _, number, when in measures:
            rungs = [TRUE, *piece.pieces.totals(weights, _height(measures))[piece.root]]
            ladder = sums.ladder_of(self._model, number)
            for total in range(1, max(number) + 2):
                self._model.same(rungs[total], ladder.reaches(total), when=when)

    def _reach(self, size: int) -> int:
        """Return how many cells could be in a piece of this size round one cell."""
        return min(len(self._board.grid.cells), 2 * size * (size - 1) + 1)


def _height(measures: Sequence[_Measure]) -> int:
    return max((max(measure.number) + 1 for measure in measures), default=0)
