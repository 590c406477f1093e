"""A formula in the English that setterkit itself writes."""

from collections.abc import Iterable

from setterkit.errors import InputError
from setterkit.reading.claim import Context, UnfitError
from setterkit.reading.sayings.base import AboutGrid
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula


class Spelled(AboutGrid, frozen=True):
    """It names its marks as a selector does, and says whether it means digits or values, so nothing is left open."""

    formula: str

    ignores_values = True

    def rules(self, context: Context) -> Iterable[Rule]:
        rule = Formula(self.formula, is_read=True)
        try:
            return [rule] if rule.statements else []
        except InputError as mistake:
            raise UnfitError(str(mistake).splitlines()[0]) from None
