"""What a report's page shows, where that takes more than reading a field."""

from collections.abc import Iterable

from setterkit.analysis.report import Difficulty, FogOutcome, Report
from setterkit.analysis.verification import Finding
from setterkit.grid import LayerRows
from setterkit.layers import differences, parse_answer
from setterkit.puzzle import Puzzle
from setterkit.reading.wording import rule_sentences
from setterkit.render.text import FOG_OUTCOMES
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule

_MOST_SENTENCES = 4


def difficulty(rating: Difficulty) -> str:
    return "beyond setterkit's techniques" if rating == "beyond" else rating


def fog(outcome: FogOutcome) -> str:
    return FOG_OUTCOMES[outcome]


def findings(report: Report) -> list[Finding]:
    return report.findings or (report.provisional.findings if report.provisional else [])


def faulty_cells(report: Report) -> list[str]:
    """Return the cells to mark in the puzzle: those of broken rules, else of conflicting clues, else the open ones."""
    conflicting = report.conflict.clues if report.conflict else []
    return (
        _cells(one.cells for one in findings(report))
        or _cells(clue.cells for clue in conflicting)
        or _cells(report.openings.candidates.values() if report.openings else ())
        or _cells(report.differences.values())
    )


def differing_cells(puzzle: Puzzle, first: LayerRows, second: LayerRows) -> list[str]:
    one, other = (parse_answer(puzzle.grid, rows, "a solution") for rows in (first, second))
    return _cells(map(str, cells) for cells in differences(puzzle.grid, one, other).values())


def _cells(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(cell for group in groups for cell in group))


def unstated_rules(puzzle: Puzzle, report: Report) -> dict[str, int]:
    """Count, by type, the rules that no sentence gave. Formulas are shown by themselves."""
    shown = {kind for one in report.reading for kind in one.rules} | {"formula"}
    return {kind: count for kind, count in count_by_type(puzzle.rules).items() if kind not in shown}


def wording(puzzle: Puzzle, rules: Iterable[Rule]) -> str:
    sentences = rule_sentences(rules, puzzle.grid, with_places=False)
    more = len(sentences) - _MOST_SENTENCES
    return " ".join(sentences[:_MOST_SENTENCES]) + (f" And {more} more like these." if more > 0 else "")
