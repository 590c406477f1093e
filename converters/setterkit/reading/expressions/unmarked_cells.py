"""What "all such cells are marked" says of the cells with no mark."""

from collections.abc import Collection, Sequence

from setterkit.grid import Cell, Grid
from setterkit.language import tree
from setterkit.language.rewriting import substituted
from setterkit.language.tree import Expression
from setterkit.language.types import CELL, MARK
from setterkit.reading.claim import UnfitError
from setterkit.reading.expressions.composed import clue_variable
from setterkit.reading.expressions.fitting import Fitting
from setterkit.reading.expressions.normal_form import for_all, loops_and_body, normal
from setterkit.reading.expressions.presumptions import without_presumptions
from setterkit.reading.expressions.selections import written_out
from setterkit.reading.expressions.templates import filled
from setterkit.reading.sayings.cells import Even, Odd
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.statements import Statement, sayings_of
from setterkit.rules.formula import Formula

_CELL = tree.Variable("unmarked", CELL)


def none_elsewhere(said: Sequence[Statement], marked: Collection[Cell], grid: Grid) -> list[Formula]:
    """Return the rule that no other cell meets all the conditions that the marked ones do."""
    conditions = [_said_of_cell(one.condition) for one in sayings_of(Holds, said)]
    conditions += [filled("c.value % 2 == 1", c=_CELL) for _ in sayings_of(Odd, said)]
    conditions += [filled("c.value % 2 == 0", c=_CELL) for _ in sayings_of(Even, said)]
    fits = filled("all(said)", said=tree.Items(tuple(conditions)))
    is_bare = filled("c not in marked", c=_CELL, marked=written_out(sorted(marked)))
    condition = for_all(filled("not fits", fits=fits), (tree.Loop(_CELL.name, filled("cells"), (is_bare,)),))
    text = Fitting(grid, (), ()).formula(normal(condition), {})
    return [] if text is None else [Formula(text, is_read=True)]


def _said_of_cell(condition: Expression) -> Expression:
    match loops_and_body(without_presumptions(condition)):
        case [tree.Loop(str(name), marks, []), *inner], body if marks == clue_variable(0):
            mark = tree.Variable(name, MARK)
            said = substituted(for_all(body, tuple(inner)), {tree.Attribute(mark, "cell"): _CELL})
            names = {part.name for part in tree.walk(said) if isinstance(part, tree.Variable)}
            if not any(one == name or one.startswith(clue_variable(0).name) for one in names):
                return said
    raise UnfitError("it is not clear what a cell with no such clue rules out")
