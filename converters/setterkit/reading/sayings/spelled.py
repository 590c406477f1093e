"""A formula in the English that setterkit itself writes."""

from collections.abc import Sequence

from setterkit.drawing import AnyShape
from setterkit.errors import InputError
from setterkit.grid import Grid
from setterkit.marks.selectors import selected
from setterkit.reading.claim import UnfitError
from setterkit.reading.formula_marks import selectable_marks
from setterkit.reading.statements import Saying
from setterkit.rules.formula import Formula


class Spelled(Saying, frozen=True):
    """It names its marks as a selector does, and says whether it means digits or values, so nothing is left open."""

    formula: str

    ignores_values = True

    def formulas(self, shapes: Sequence[AnyShape], grid: Grid) -> list[Formula]:
        from setterkit.language.notation import formula_text

        try:
            rule = Formula(formula_text(Formula(self.formula).statements), is_read=True)
            queries = [query for _, query in rule.source.selections()]
        except InputError as mistake:
            raise UnfitError(str(mistake).splitlines()[0]) from None
        drawn = selectable_marks(shapes, grid, also=[query.selector for query in queries]) if queries else ()
        if not all(selected(drawn, query) for query in queries):
            raise UnfitError("no such marks are drawn")
        return [rule]
