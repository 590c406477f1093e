"""Write a cell by the letters that an instruction names for its states."""

from typing import NamedTuple

from setterkit.codes.items import UnfitError, made, need
from setterkit.codes.misfits import TWO_WAYS
from setterkit.codes.parts import Part
from setterkit.codes.spelling import sign_of
from setterkit.grid import Grid
from setterkit.language import tree, types

_INITIALS = ("SU", "BW", "SW", "GW")
_YES_NO = ("YN", "JN")
_DIGIT = "digit"
_OVERLAP = "the instruction does not give just one way to write each cell"
_CELL = tree.Variable("cell", types.CELL)


class Case(NamedTuple):
    test: tree.Expression | None
    """None for "otherwise"."""
    state: str
    signs: list[str]

    @property
    def words(self) -> str:
        return f"{' and '.join(self.signs).replace(_DIGIT, 'the digit')} for {self.state}"


def cases_of(part: Part) -> list[Case]:
    cases = []
    for item in dict.fromkeys(part.all("case")):
        sign = sign_of(item.word("s") or part.all("letter")[0].word("s"))
        signs = [_DIGIT, sign] if item.has("behind") else [sign, _DIGIT] if item.has("ahead") else [sign]
        cases.append(Case(item.value("t") if item.built("t") else None, item.said("t") or "the others", signs))
    choices = {(sign_of(item.word("s")), sign_of(item.word("u"))) for item in part.all("choice")}
    is_borne_out = all(any(case.signs == [sign] for case in cases) for choice in choices for sign in choice)
    need(len(choices) < 2 and (is_borne_out or not cases), TWO_WAYS)
    if not (cases or choices):
        need(part.kind == "cell" and part.has("either"), 'it names no letters; add "S for shaded, U for unshaded"')
    return cases or _by_custom(part, *(choices.pop() if choices else ("S", "U")))


def _by_custom(part: Part, first: str, second: str) -> list[Case]:
    """Pairs such as S and U, or Y and N, need not say which is which."""
    asked = next((item for item in part.all("asked") if item.built("t")), None)
    for yes, no in ((first, second), (second, first)):
        if (yes + no).upper() in _INITIALS and (not asked or "shaded" in asked.said("t")):
            return [Case(made("lambda c: c.shaded"), "shaded", [yes]), Case(None, "unshaded", [no])]
        if (yes + no).upper() in _YES_NO and asked and not asked.has("either"):
            return [Case(asked.value("t"), asked.said("t"), [yes]), Case(None, "the others", [no])]
    raise UnfitError(f'the letters can be read as "{first} for shaded" or "{second} for shaded"')


def lettering(cases: list[Case], part: Part, grid: Grid) -> tree.Lambda:
    """Return the function that writes a cell. Beside a single case, the other cells keep their digits."""
    tests = [(made("t(c)", t=case.test, c=_CELL), case.signs) for case in cases if case.test]
    others = [case.signs for case in cases if not case.test]
    need(tests and len(others) < 2 and len({case.state for case in cases}) == len(cases), TWO_WAYS)
    need(any(case.signs != [_DIGIT] for case in cases), TWO_WAYS)
    need(cases[1:] or (grid.digits and not part.all("asked")), "it does not say how to write each kind of cell")
    need(not (cases[1:] and part.has("digits")) or any(_DIGIT in case.signs for case in cases), TWO_WAYS)

    value = _written(others[0] if others else [] if cases[1:] else [_DIGIT])
    for test, signs in tests:
        value = tree.Choice(test, _written(signs), value)
    fitting = "sum(tests) == 1" if tests[1:] and not others else "sum(tests) < 2"
    value = made(
        f"presume(x, {fitting}, why)", x=value, tests=tree.Items(tuple(test for test, _ in tests)), why=_OVERLAP
    )
    return tree.Lambda((_CELL.name,), value, types.takes(types.CELL, gives=types.OPEN))


def _written(signs: list[str]) -> tree.Expression:
    items = (tree.Attribute(_CELL, _DIGIT) if sign == _DIGIT else tree.Constant(sign) for sign in signs)
    return made("piece(x)", x=tree.Items(tuple(items)))
