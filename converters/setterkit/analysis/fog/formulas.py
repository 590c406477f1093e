"""What a formula says of the marks in view. Only one that speaks of each mark by itself can be taken apart."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from msgspec import structs

from setterkit.analysis.fog.lifting import Fogged
from setterkit.analysis.fog.lines import seen_stretches
from setterkit.analysis.fog.parts import OneOf, Part
from setterkit.grid import Cells
from setterkit.language.syntax import Source
from setterkit.marks.mark import Mark
from setterkit.marks.selectors import selected
from setterkit.rules import bare
from setterkit.rules.base import Fault, Rule
from setterkit.rules.board import Board
from setterkit.rules.declaration import Setting
from setterkit.rules.filled import Filled
from setterkit.rules.formula import Formula


class OfSomeMarks(Part, frozen=True, kw_only=True):
    marks: tuple[Mark, ...]
    stretch: Cells = ()
    """The part of the only mark that counts, if not all does. An arrow's begins with what passes for its bulb."""

    def _seen(self) -> tuple[Mark, ...]:
        if not self.stretch:
            return self.marks
        (mark,) = self.marks
        bulb, cells = self.stretch[: len(mark.bulb)], self.stretch[len(mark.bulb) :]
        return (structs.replace(mark, bulb=bulb, cells=cells, paths=(cells,) if mark.paths else ()),)

    @contextmanager
    def _alone_in(self, setting: Setting) -> Iterator[None]:
        everything = setting.surroundings
        setting.surroundings = replace(everything, marks=self._seen())
        try:
            yield
        finally:
            setting.surroundings = everything

    def check(self, filled: Filled) -> Iterator[Fault]:
        with self._alone_in(filled):
            return iter(list(self.whole.check(filled)))

    def encode(self, board: Board) -> None:
        with self._alone_in(board):
            self.whole.encode(board)


def reads_unselected(source: Source) -> bool:
    """Say whether it depends on givens or dots that no selector names."""
    splits_at_dots = any(isinstance(node, ast.Constant) and node.value == "dot" for node in source.nodes())
    return splits_at_dots or source.mentions("givens")


class FormulaOverMarks:
    def __init__(self, formula: Formula, marks: Sequence[Mark]) -> None:
        self.formula, source = formula, formula.source
        selections = list(source.selections())
        by_shapes = {mark.shapes: mark for _, query in selections for mark in selected(marks, query)}
        self.marks = list(by_shapes.values())
        self._selections = [(query, {mark.shapes for mark in selected(marks, query)}) for _, query in selections]
        self._loops = [loop for statement in source.statements for loop in _loops_of_all(statement)]
        looped = [_paired(loop.iter) or loop.iter for loop in self._loops]
        self.is_divisible = bool(selections) and not reads_unselected(source)
        """Whether it still holds when marks are taken away."""
        self.is_divisible &= all(call in looped for call, _ in selections)
        own = [loop for loop in self._loops if selections and loop.iter is selections[0][0]]
        self._variable = own[0].target if len(selections) == 1 and own and not source.unknowns() else None
        """The name of each mark in turn, if there is one loop over them."""

    def of(self, marks: Sequence[Mark]) -> Iterator[Rule]:
        """Yield rules that say of these marks what the formula does."""
        for some in ([mark] for mark in marks) if self._variable else [marks]:
            if some and self._keeps_selections(some):
                yield OfSomeMarks(whole=bare(self.formula), when=self.formula.when, marks=tuple(some))

    def _keeps_selections(self, marks: Sequence[Mark]) -> bool:
        """A colour picks the marks that fit it best, and so could pick others once some are missing."""
        return all(mark.shapes in usual for query, usual in self._selections for mark in selected(marks, query))

    @property
    def is_always_divided_soundly(self) -> bool:
        """Whether no choice of marks fails `_keeps_selections`, so that `of` leaves nothing out."""
        return self.is_divisible and all(self._keeps_selections([mark]) for mark in self.marks)

    def of_lit_part(self, mark: Mark, fogged: Fogged) -> Iterator[Rule]:
        """Yield what holds of a bit of a line or cage, if the formula takes its cells one by one or two by two."""
        if not isinstance(self._variable, ast.Name) or not self._keeps_selections([mark]):
            return
        name, nodes = self._variable.id, self.formula.source.nodes()
        uses = sum(isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load) for node in nodes)
        walks = [ast.unparse(loop.iter) for loop in self._loops]
        whole = bare(self.formula)

        def part(stretch: Cells) -> Rule:
            return OfSomeMarks(whole=whole, marks=(mark,), stretch=stretch)

        if mark.kind == "cage" and uses == walks.count(name):
            yield from (part((cell,)) for cell in mark.cells if cell not in fogged)
            return
        if mark.kind == "line" and uses == walks.count(name) + walks.count(f"pairwise({name})"):
            paths = mark.paths
        elif len(mark.bulb) == 1 and uses == 2 * walks.count(f"pairwise({name}.bulb + {name}.cells)"):
            paths = (mark.bulb + mark.cells,)
        else:
            return
        for stretch in (one for path in paths for one in seen_stretches(path, fogged) if one[0] != one[-1]):
            yield OneOf(whole=whole, options=tuple(map(part, sorted([stretch, stretch[::-1]]))))


def _loops_of_all(node: ast.AST) -> Iterable[ast.comprehension]:
    """Return the loops of a condition that is `all(...)`, and of those that it is made of in turn."""
    match node:
        case ast.Expr(value=value):
            return _loops_of_all(value)
        case ast.BoolOp(op=ast.And(), values=values):
            return [loop for value in values for loop in _loops_of_all(value)]
        case ast.Call(func=ast.Name(id="all"), args=[ast.GeneratorExp() | ast.ListComp() as each]):
            return [*each.generators, *_loops_of_all(each.elt)]
    return []


def _paired(node: ast.expr) -> ast.expr | None:
    match node:
        case ast.Call(func=ast.Name(id="pairs"), args=[items]):
            return items
    return None
