"""What a report's page shows, where that takes more than reading a field."""

from collections.abc import Iterable
from typing import NamedTuple

from setterkit.analysis.report import Difficulty, Report
from setterkit.analysis.verification import Finding
from setterkit.grid import LayerRows
from setterkit.layers import differences, parse_answer
from setterkit.puzzle import Puzzle
from setterkit.reading.wording import rule_sentences
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

_MOST_SENTENCES = 4


def verdict(report: Report) -> tuple[str, str]:
    """Return the verdict, with its qualification if it has one, and its grounds."""
    qualified = f"{report.verdict} {report.rests_on}".rstrip()
    return qualified.capitalize(), report.reason.removeprefix(f"{qualified}: ")


def difficulty(rating: Difficulty) -> str:
    return "beyond setterkit's techniques" if rating == "beyond" else rating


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


class UnstatedRule(NamedTuple):
    kind: str
    clues: int
    wording: str


def unstated_rules(puzzle: Puzzle, report: Report) -> list[UnstatedRule]:
    """Return the rules that no sentence gave. Formulas are shown by themselves."""
    shown = {kind for one in report.reading for kind in one.rules} | {"formula"}
    counts = count_by_type(puzzle.rules)
    return [
        UnstatedRule(kind, count, wording(puzzle, (rule for rule in puzzle.rules if rule.type == kind)))
        for kind, count in counts.items()
        if kind not in shown
    ]


def wording(puzzle: Puzzle, rules: Iterable[Rule]) -> str:
    sentences = rule_sentences(rules, puzzle.grid, with_places=False)
    more = len(sentences) - _MOST_SENTENCES
    return " ".join(sentences[:_MOST_SENTENCES]) + (f" And {more} more like these." if more > 0 else "")


def unread_beside_text(report: Report) -> list[str]:
    shown = {one.sentence for one in report.reading if not one.read}
    return [entry for entry in report.unread if entry not in shown]


def formulas(puzzle: Puzzle) -> list[Formula]:
    return [rule for rule in puzzle.rules if isinstance(rule, Formula)]
