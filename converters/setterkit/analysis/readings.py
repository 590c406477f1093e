"""How a puzzle's rules were taken, for its setter to review."""

from setterkit.analysis.report import Reading
from setterkit.puzzle import Puzzle, sentence_readings
from setterkit.rules.formula import Formula


def readings_of(puzzle: Puzzle) -> list[Reading]:
    return [
        Reading(one.sentence, one.is_read, one.rules, one.note, [Formula(text).english for text in one.formulas])
        for one in sentence_readings(puzzle)
    ]


def other_formulas(puzzle: Puzzle) -> list[str]:
    shown = {formula for one in sentence_readings(puzzle) for formula in one.formulas}
    return [rule.english for rule in puzzle.rules if isinstance(rule, Formula) and rule.formula not in shown]
