"""A puzzle's rules, each with what shows it to a solver: its shapes, the marks that it selects, or the text."""

from setterkit.analysis.fog.formulas import FormulaOverMarks
from setterkit.analysis.fog.text_hints import cells_of_named_houses, named_cells
from setterkit.drawing import AnyShape
from setterkit.drawing.visibility import is_above_fog, is_furniture
from setterkit.marks.mark import Mark
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.formula_marks import surroundings_of
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula


class DrawnRules:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.grid = puzzle, puzzle.grid
        self.surroundings = surroundings_of(puzzle)
        self.named = named_cells(puzzle.rules_text)
        self.in_named_houses = cells_of_named_houses(puzzle.rules_text, puzzle.grid)
        self.formulas = {
            id(rule): FormulaOverMarks(rule, self.surroundings.marks)
            for rule in puzzle.rules
            if isinstance(rule, Formula)
        }
        self._shapes = all_shapes(puzzle)

    def shapes(self, clue: Rule | Mark) -> list[AnyShape]:
        if isinstance(clue, Mark):
            return [self._shapes[place] for place in clue.shapes]
        return [shape for shape in clue.shapes(self.grid) if is_above_fog(shape) or not is_furniture(shape)]
