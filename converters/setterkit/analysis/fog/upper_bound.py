"""All that a solver could know: the whole of each clue of which anything shows, or that the text may point to."""

from collections.abc import Iterator

from setterkit.analysis.fog.drawn_rules import DrawnRules
from setterkit.analysis.fog.lifting import Fogged
from setterkit.analysis.fog.parts import UnmarkedCell, UnmarkedEdge
from setterkit.analysis.fog.sight import may_be_glimpsed
from setterkit.drawing import Cage
from setterkit.drawing.geometry import cells_of_shape
from setterkit.drawing.visibility import is_above_fog, is_furniture
from setterkit.grid import Cell, Cells
from setterkit.marks.mark import Mark
from setterkit.rules import bare
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cells import CellClue
from setterkit.rules.formula import Formula
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.pairs import EdgeClue


class UpperBound:
    def __init__(self, drawn: DrawnRules) -> None:
        self._drawn, self._grid, self._rules = drawn, drawn.grid, drawn.puzzle.rules
        lifted = (shape for shape in drawn.puzzle.drawing if is_above_fog(shape) and not is_furniture(shape))
        self.hinted: set[Cell] = drawn.named.union(drawn.in_named_houses, *map(cells_of_shape, lifted))
        """Cells that the text names, or that have something drawn above the fog."""

    def rules(self, fogged: Fogged) -> Iterator[Rule]:
        fogged -= self.hinted
        for rule in self._rules:
            yield from self._known_of(rule, fogged)

    def _known_of(self, rule: Rule, fogged: Fogged) -> Iterator[Rule]:
        grid, plain = self._grid, bare(rule)
        if isinstance(rule, Formula) and (formula := self._drawn.formulas[id(rule)]).is_always_divided_soundly:
            yield from formula.of([mark for mark in formula.marks if self._is_glimpsed(mark, (), fogged)])
        elif isinstance(plain, Unrelated) and self._could_any_edge_be_marked(plain):
            edges = (edge for edge in plain.pairs(grid, self._rules) if not fogged.issuperset(edge))
            yield from (UnmarkedEdge(whole=plain, when=plain.when, cells=edge) for edge in edges)
        elif isinstance(plain, AllMarksGiven) and self._has_plain_marks(plain.clue):
            cells = plain.unmarked(grid, self._rules)
            yield from (UnmarkedCell(whole=plain, when=plain.when, cell=cell) for cell in cells if cell not in fogged)
        elif not rule.reach(grid) or self._is_glimpsed(
            rule, rule.reach(grid) if isinstance(rule, Clue) else (), fogged
        ):
            yield from self._glimpsed_cells(rule, fogged) if isinstance(rule, CellClue) else [plain]

    def _glimpsed_cells(self, rule: CellClue, fogged: Fogged) -> list[Rule]:
        """One rule may stand for marks all over the grid, which do not give each other away."""
        shapes = self._drawn.shapes(rule)
        if not shapes or any(isinstance(shape, Cage) for shape in shapes):
            return [bare(rule)]
        seen = {cell for shape in shapes if may_be_glimpsed(shape, fogged) for cell in cells_of_shape(shape)}
        seen.update(cell for cell in rule.cells if cell not in fogged)
        if not {cell for shape in shapes for cell in cells_of_shape(shape)} >= set(rule.cells):
            return [bare(rule)]  # a shape covers several cells
        return [part for part in bare(rule).parts(self._grid) if not seen.isdisjoint(part.reach(self._grid))]

    def _is_glimpsed(self, clue: Rule | Mark, cells: Cells, fogged: Fogged) -> bool:
        shapes = self._drawn.shapes(clue)
        return not shapes or not fogged.issuperset(cells) or any(may_be_glimpsed(shape, fogged) for shape in shapes)

    def _could_any_edge_be_marked(self, rule: Unrelated) -> bool:
        """Say whether any two digits are possible at a hidden edge, since a mark there would allow them."""
        marks = [one for one in self._rules if isinstance(one, EdgeClue) and isinstance(one, rule.marks)]
        allowed = [one.relation.words for one in marks if one.shade in (None, rule.within) and not one.when]
        is_only_meaning = not any(formula.marks for formula in self._drawn.formulas.values())
        return is_only_meaning and all(relation.words in allowed for relation in rule.banned)

    def _has_plain_marks(self, kind: str) -> bool:
        marks = [one for one in self._rules if one.type == kind]
        return bool(marks) and not any(one.named_shade or one.when for one in marks)
