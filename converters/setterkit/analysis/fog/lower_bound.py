"""What a solver surely knows: only what holds whatever the fog hides."""

from collections.abc import Iterator

from msgspec import structs

from setterkit.analysis.fog.cages import CagesInView, have_overlap
from setterkit.analysis.fog.drawn_rules import DrawnRules
from setterkit.analysis.fog.formulas import FormulaOverMarks, reads_unselected
from setterkit.analysis.fog.lifting import Fogged
from setterkit.analysis.fog.lines import LinesInView
from setterkit.analysis.fog.lookalikes import Lookalikes, kind_of
from setterkit.analysis.fog.parts import ExtremeEdge, SomeCircles, UnmarkedCell, UnmarkedEdge
from setterkit.analysis.fog.sight import is_in_full_view, is_tampered_with
from setterkit.analysis.fog.text_hints import allows_pills, named_cells, promises_cages_apart, speaks_of_several_regions
from setterkit.drawing import AnyShape, Cage, Line, Stamp
from setterkit.drawing.geometry import cells_round
from setterkit.drawing.visibility import has_outline, is_above_fog, is_drawn_cage, text_of
from setterkit.grid import Cells, connected_groups
from setterkit.marks.mark import Mark
from setterkit.reading.formula_marks import marks_of
from setterkit.rules import bare
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Clue, Rule
from setterkit.rules.cages import Killer
from setterkit.rules.cells import CellClue, CountingCircles, Extreme, Quadruple
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Diagonal, ExtraRegion, Windoku
from setterkit.rules.indexers import Indexer
from setterkit.rules.lines.base import LineClue
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.pairs import ROMAN, EdgeClue
from setterkit.rules.pencil.base import PencilRule

_TOLD_BY_HALF = ("", *ROMAN.values())
"""The texts on an edge that can be read from either side of it."""


class LowerBound:
    def __init__(self, drawn: DrawnRules) -> None:
        self._drawn, self._grid, self._rules = drawn, drawn.grid, drawn.puzzle.rules
        self._lines = [rule for rule in self._rules if isinstance(rule, LineClue)]
        self._cages = [rule for rule in self._rules if isinstance(rule, Killer | ExtraRegion) and self._is_cage(rule)]
        self._may_overlap = not promises_cages_apart(drawn.puzzle.rules_text) or have_overlap(self._cages)
        in_formulas = ((key, drawn.shapes(mark)) for key, one in drawn.formulas.items() for mark in one.marks)
        self._lookalikes = Lookalikes([*((kind_of(rule), drawn.shapes(rule)) for rule in self._rules), *in_formulas])
        self._has_pencil_clues = any(isinstance(rule, PencilRule) and rule.reach(self._grid) for rule in self._rules)

    def _is_cage(self, rule: Rule) -> bool:
        return any(
            isinstance(one, Cage) and is_drawn_cage(one) and has_outline(one) for one in self._drawn.shapes(rule)
        )

    def is_groundwork_hidden(self, fogged: Fogged) -> bool:
        """Say whether the fog may hide what the other rules build on: cells' values, or the borders of regions."""
        if any(rule.changes_values and not self.knows_whole(rule, fogged) for rule in self._rules):
            return True
        if self._grid.regions is None:
            return False
        borders = (mark for mark in marks_of(self._drawn.puzzle, also=["walls"]) if mark.kind == "thick-edge")
        return not all(is_in_full_view(self._drawn.shapes(mark), fogged) for mark in borders)

    def rules(self, fogged: Fogged) -> Iterator[Rule]:
        lines = LinesInView(self._lines, self._grid, fogged, may_have_pills=allows_pills(self._drawn.puzzle.rules_text))
        cages = CagesInView(self._cages, self._grid, fogged, may_overlap=self._may_overlap)
        for rule in self._rules:
            if self.knows_whole(rule, fogged):
                yield bare(rule)
            elif rule.when or any(map(is_tampered_with, shapes := self._drawn.shapes(rule))):
                continue
            elif isinstance(rule, LineClue):
                yield from lines.parts(rule) if self._lookalikes.tell(kind_of(rule), shapes) else ()
            elif isinstance(rule, Killer | ExtraRegion) and self._is_cage(rule):
                yield from cages.parts(rule) if self._lookalikes.tell(kind_of(rule), shapes) else ()
            else:
                yield from self._other_parts(rule, fogged)

    def knows_whole(self, rule: Rule, fogged: Fogged) -> bool:
        if not fogged:
            return True
        shapes, cells = self._drawn.shapes(rule), rule.reach(self._grid)
        if any(map(is_tampered_with, shapes)) or (isinstance(rule, PencilRule) and self._has_pencil_clues):
            return False
        if rule.when and not (self._drawn.named.issuperset(rule.when.cells) or fogged.isdisjoint(rule.when.cells)):
            return False
        if isinstance(rule, Formula):
            return self._needs_no_drawing(rule) and not self._drawn.formulas[id(rule)].marks
        if isinstance(rule, AllMarksGiven) or (isinstance(rule, Unrelated) and rule.marks):
            return False
        if isinstance(rule, Diagonal):
            are_both = len({other.direction for other in self._rules if isinstance(other, Diagonal)}) == 2
            return are_both or not shapes or not all(map(fogged.issuperset, rule.distinct_groups(self._grid)))
        if isinstance(rule, Windoku):
            text = self._drawn.puzzle.rules_text.lower()
            return not text or "windoku" in text or all(map(fogged.isdisjoint, rule.distinct_groups(self._grid)))
        if not cells:
            return True
        if not shapes:
            return self._drawn.named.issuperset(cells) or fogged.isdisjoint(cells)
        if isinstance(rule, Indexer) and self._fills_named_lines(rule):
            return True
        return all(map(is_above_fog, shapes)) or self._is_clue_in_view(rule, shapes, fogged)

    def _fills_named_lines(self, rule: Indexer) -> bool:
        """Say whether it only marks what the text says in any case, as of columns 1, 5 and 9."""
        marked = {cell for other in self._rules if other.type == rule.type for cell in other.reach(self._grid)}
        told = marked & self._drawn.in_named_houses
        lines = ((self._grid.row(cell.row), self._grid.column(cell.col)) for cell in rule.cells)
        return all(told.issuperset(row) or told.issuperset(column) for row, column in lines)

    def _is_clue_in_view(self, rule: Rule, shapes: list[AnyShape], fogged: Fogged) -> bool:
        if not isinstance(rule, Clue):
            return is_in_full_view(shapes, fogged)
        cells = rule.reach(self._grid)
        if isinstance(rule, EdgeClue) or (len(cells) == 2 and all(_lies_between(shape, cells) for shape in shapes)):
            return _shows_on_edge(shapes, cells, fogged)
        if isinstance(rule, CountingCircles):
            return False
        is_bare_fortress = isinstance(rule, Extreme) and not _has_arrows(shapes)
        if is_bare_fortress or not (isinstance(rule, LineClue | CellClue | Quadruple) or self._is_cage(rule)):
            cells += tuple(side for cell in cells for side in cell.sides())  # a coloured area could go on
        return fogged.isdisjoint(cells)

    def _needs_no_drawing(self, formula: Formula) -> bool:
        """The cells that a formula names were read off the drawing, unless a text that the solver gets names them."""
        text = self._drawn.puzzle.rules_text or formula.wording(self._grid)
        return named_cells(formula.formula) <= named_cells(text) and not reads_unselected(formula.source)

    def _other_parts(self, rule: Rule, fogged: Fogged) -> Iterator[Rule]:
        grid, plain = self._grid, bare(rule)
        lit = tuple(cell for cell in rule.reach(grid) if cell not in fogged)
        if isinstance(rule, Formula):
            formula = self._drawn.formulas[id(rule)]
            if formula.is_divisible and self._needs_no_drawing(rule):
                yield from self._formula_parts(formula, fogged)
        elif isinstance(plain, Unrelated):
            edges = (edge for edge in plain.pairs(grid, self._rules) if not fogged.issuperset(edge))
            yield from (UnmarkedEdge(whole=plain, cells=edge) for edge in edges)
        elif isinstance(plain, AllMarksGiven):
            cells = plain.unmarked(grid, self._rules)
            yield from (UnmarkedCell(whole=plain, cell=cell) for cell in cells if cell not in fogged)
        elif isinstance(plain, Extreme):
            # Arrows show which neighbours are outside the fortress. Without them, one in the fog may be part of it.
            unknown = frozenset() if _has_arrows(self._drawn.shapes(rule)) else fogged
            for cell in lit:
                outside = (
                    other for other in grid.neighbours(cell) if other not in plain.cells and other not in unknown
                )
                yield from (ExtremeEdge(whole=plain, cells=(cell, other)) for other in outside)
        elif isinstance(plain, CellClue):
            yield from (structs.replace(plain, cells=(cell,)) for cell in lit)
        elif isinstance(plain, CountingCircles) and lit:
            yield SomeCircles(whole=plain, seen=lit, fogged=tuple(sorted(fogged & grid.cell_set)))
        elif isinstance(plain, ExtraRegion) and lit:
            is_only_one = sum(isinstance(other, ExtraRegion) for other in self._rules) == 1
            is_only_one &= not speaks_of_several_regions(self._drawn.puzzle.rules_text)
            yield from (
                structs.replace(plain, cells=cells) for cells in ([lit] if is_only_one else connected_groups(lit))
            )

    def _formula_parts(self, formula: FormulaOverMarks, fogged: Fogged) -> Iterator[Rule]:
        whole = []
        for mark in formula.marks:
            shapes = self._drawn.shapes(mark)
            if any(map(is_tampered_with, shapes)):
                continue
            if _is_mark_in_view(mark, shapes, fogged):
                whole.append(mark)
            elif self._lookalikes.tell(id(formula.formula), shapes):
                yield from formula.of_lit_part(mark, fogged)
        yield from formula.of(whole)


def _is_mark_in_view(mark: Mark, shapes: list[AnyShape], fogged: Fogged) -> bool:
    if mark.kind == "dot":
        return _shows_on_edge(shapes, mark.cells, fogged)
    if mark.kind == "outside-label" or all(map(is_above_fog, shapes)):
        return is_in_full_view(shapes, fogged)
    return fogged.isdisjoint(mark.cells + mark.bulb)


def _has_arrows(shapes: list[AnyShape]) -> bool:
    return any(isinstance(shape, Line) for shape in shapes)


def _lies_between(shape: AnyShape, cells: Cells) -> bool:
    return isinstance(shape, Stamp) and set(cells_round(shape.center)) == set(cells)


def _shows_on_edge(shapes: list[AnyShape], cells: Cells, fogged: Fogged) -> bool:
    """Half a dot, X or V shows what it is, but half a number does not."""
    texts = (text_of(shape).upper() for shape in shapes if isinstance(shape, Stamp))
    is_told_by_half = all(text in _TOLD_BY_HALF for text in texts)
    return not fogged.issuperset(cells) if is_told_by_half else fogged.isdisjoint(cells)
