"""Try one formula on the stored solution, with no search."""

from typing import Literal

from msgspec import Struct

from setterkit.analysis.verification import Finding, blanks, broken_rules
from setterkit.formats.rules_file import with_formulas
from setterkit.puzzle import Puzzle, stored_solution
from setterkit.reading.unexplained import unexplained_marks
from setterkit.rules.formula import Formula


class FormulaTrial(Struct, frozen=True):
    english: str
    fit: Literal["obeyed", "broken", "untested"]
    reason: str
    findings: list[Finding]
    unexplained: list[str]
    """The marks that no rule explains, even with the formula."""


def try_formula(puzzle: Puzzle, text: str) -> FormulaTrial:
    formula = Formula(text.strip())
    tried = with_formulas(puzzle, [formula])
    stored = stored_solution(tried)
    # A formula that defines values can break other rules, so all that is new counts against it.
    before = broken_rules(puzzle, stored_solution(puzzle))
    findings = [one for one in broken_rules(tried, stored) if one not in before or one.index == len(puzzle.rules)]
    fit: Literal["obeyed", "broken", "untested"]
    if findings:
        fit, reason = "broken", "the stored solution breaks it" if stored else "the givens break it"
    elif not stored:
        fit, reason = "untested", "the puzzle has no stored solution"
    elif blanks(tried, stored):
        fit, reason = "untested", "the stored solution leaves part of the answer open, which only a check searches for"
    else:
        fit, reason = "obeyed", "the stored solution obeys it, which does not prove that it is the rule"
    return FormulaTrial(formula.english, fit, reason, findings, unexplained_marks(tried))
