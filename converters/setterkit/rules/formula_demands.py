"""Post a formula about groups, regions or Yin-Yang part by part.

A part that must hold needs no literal for when it does not. So a size or a sum that it bounds can keep the piece near
its cell, which is what makes such puzzles quick, and `yin_yang()` can have the rule's own encoding. Any other part is
encoded as usual.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from setterkit.language import tree
from setterkit.language.evaluator import Evaluator, Scope, placed
from setterkit.language.plain import OPERATORS
from setterkit.language.tables import table_of, truth_of
from setterkit.rules import pieces
from setterkit.rules.board import Board
from setterkit.rules.formula_terms import BoardTerms
from setterkit.rules.shading import YinYang
from setterkit.rules.structure_terms import Piece
from setterkit.solver import numbers, sums
from setterkit.solver.model import FALSE, TRUE, Literal

_TURNED_ROUND = {"==": "==", ">=": "<=", ">": "<"}
NEARBY = 9


class _Measure(NamedTuple):
    piece: Piece
    is_sum: bool
    number: numbers.Number
    when: Literal


class Demands:
    def __init__(self, board: Board, terms: BoardTerms) -> None:
        self._board, self._model = board, board.model
        self._terms = terms
        self._has_single_digits = bool(board.grid.digits) and not board.grid.is_uneven
        self._evaluator = Evaluator(self._terms, board.grid, board.surroundings)
        self._distinct: set[tuple[Piece, Literal]] = set()
        self._measures: list[_Measure] = []

    def post(self, statements: Sequence[tree.Statement]) -> None:
        is_on = self._model.new() if self._model.is_conditional else TRUE
        self._model.require(is_on)
        with self._model.unconditionally():
            for node, scope in self._evaluator.requirements(statements):
                self._demand(node, scope, is_on)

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
                for is_there, inner in self._evaluator.rounds(loops, scope, terms.in_any_order):
                    self._demand(item, inner, model.all_of([when, terms.tables.literal(is_there)]))
                return True
            case tree.Call(tree.Builtin("distinct"), [cells]) if self._has_single_digits:
                if piece := self._piece(cells, scope):
                    terms.afford(20 * self._reach(len(self._board.grid.digit_range)))
                    self._distinct.add((piece, when))
                    with model.only_if(when):
                        pieces.require_distinct(self._board, piece.pieces, piece.root)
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

    def _measured(self, node: tree.Expression, scope: Scope) -> tuple[Piece | None, bool]:
        """Return the piece whose size or sum the node is, and whether it is the sum."""
        match node:
            case tree.Call(tree.Builtin("len"), [cells]):
                return self._piece(cells, scope), False
            case tree.Call(tree.Builtin("sum"), [tree.Call(tree.Builtin(name), [cells])]) if self._has_single_digits:
                if name == "digits" or (name == "values" and self._board.values_are_digits):
                    return self._piece(cells, scope), True
        return None, False

    def _demand_measure(self, node: tree.Comparison, scope: Scope, when: Literal) -> bool:
        """Post a comparison that bounds a size or a sum from above. Return False if it is no such."""
        if not OPERATORS.keys() >= set(node.signs):
            return False
        bounds = [(place, sign, place + 1) for place, sign in enumerate(node.signs)]
        bounds += [(place + 1, _TURNED_ROUND.get(sign, ""), place) for place, sign in enumerate(node.signs)]
        for own, sign, other in bounds:
            piece, is_sum = self._measured(node.operands[own], scope)
            if piece and sign in _TURNED_ROUND.values():
                values = [
                    None if place == own else self._evaluator.evaluate(operand, scope)
                    for place, operand in enumerate(node.operands)
                ]
                values[own] = self._measure(piece, is_sum, sign, values[other], when)
                for left, link, right in zip(values, node.signs, values[1:]):
                    self._model.implies(
                        when, self._terms.tables.literal(self._terms.apply(OPERATORS[link], left, right))
                    )
                return True
        return False

    def _measure(self, piece: Piece, is_sum: bool, sign: str, bound: Any, when: Literal) -> Any:
        """Return a number within the bound, which is the piece's size or sum when the literal is true."""
        board, model = self._board, self._model
        limits = {int(limit) for limit in self._terms.possibilities(bound) if limit is not None}
        largest = len(board.grid.cells) * (board.grid.digit_range[-1] if is_sum else 1)
        possible = range(0 if is_sum else 1, min(largest, max(limits, default=-1)) + 1)
        if not (values := [value for value in possible if sign != "==" or value in limits]):
            return None
        number = numbers.new_number(model, values)
        if not is_sum:
            self._terms.afford(self._reach(values[-1]) * (10 + 3 * values[-1]))
            with model.only_if(when):
                pieces.require_size(board, piece.pieces, piece.root, number)
        elif self._distinct & {(piece, when), (piece, TRUE)}:
            with model.only_if(when):
                pieces.require_sum_of_distinct(board, piece.pieces, piece.root, number)
        else:
            self._require_sum(piece, number, when)
        self._agree(_Measure(piece, is_sum, number, when))
        return table_of(number)

    def _agree(self, new: _Measure) -> None:
        """Say that two cells of one piece find the same size or sum. That is implied, but slow to learn."""
        if len(new.number) == 1:
            return
        own = new.piece
        for old in self._measures:
            if old.piece.pieces is own.pieces and old.is_sum == new.is_sum:
                steps = abs(old.piece.root.row - own.root.row) + abs(old.piece.root.col - own.root.col)
                if steps < min(NEARBY, max(new.number)):
                    with self._model.only_if(old.when, new.when, own.pieces.together(old.piece.root, own.root)):
                        numbers.equal(self._model, old.number, new.number)
        self._measures.append(new)

    def _require_sum(self, piece: Piece, total: numbers.Number, when: Literal) -> None:
        board, terms = self._board, self._terms
        count, lowest = len(board.grid.cells), board.grid.digit_range[0]
        size = max(1, min(count, max(total) // lowest)) if lowest else count
        terms.afford(self._reach(size) * max(total) * min(max(total), 40))
        with self._model.only_if(when):
            members = pieces.require_within(board, piece.pieces, piece.root, size)
        addends = [terms.choose(truth_of(is_member), terms.digit(cell), 0) for cell, is_member in members.items()]
        parts = list(map(terms.tables.number, addends))
        with self._model.only_if(when):
            sums.sum_equals(self._model, parts, total)

    def _reach(self, size: int) -> int:
        """Return how many cells could be in a piece of this size round one cell."""
        return min(len(self._board.grid.cells), 2 * size * (size - 1) + 1)
