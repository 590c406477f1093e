"""What the commands print. Results go to standard output, all else to standard error."""

import os
import sys
from collections.abc import Iterable, Iterator

from setterkit.analysis.report import Provisional, Report
from setterkit.cli.reviewing import drawn, headline, repair_lines
from setterkit.errors import listed
from setterkit.grid import LayerRows
from setterkit.puzzle import Puzzle
from setterkit.render.console import coloured, encodable
from setterkit.render.text import harmless, rule_counts
from setterkit.rules import count_by_type

_COUNTS = {
    "none": "no solution",
    "unique": "exactly one solution",
    "multiple": "more than one solution",
    "unknown": "no result in the time given",
}


def is_terminal() -> bool:
    return sys.stdout.isatty()


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or not is_terminal():
        return False
    from rich.console import Console

    console = Console(file=sys.stdout)
    return console.color_system is not None and not console.legacy_windows


def say(text: str) -> None:
    text = harmless(text)
    if _wants_colour():
        text = coloured(text)
    print(encodable(text, sys.stdout.encoding or "utf-8") if is_terminal() else text, flush=True)


def tell(label: str, message: object) -> None:
    print(harmless(f"{label}: {message}"), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell("warning", message)


def report_lines(puzzle: Puzzle, report: Report) -> Iterator[str]:
    if name := " by ".join(filter(None, [puzzle.title, puzzle.author])):
        yield " ".join(name.split())
    yield headline(report.verdict, report.reason)
    if report.difficulty:
        yield f"Difficulty: {'beyond our techniques' if report.difficulty == 'beyond' else report.difficulty}"
    yield from _findings(puzzle, report)
    yield from _reading(puzzle, report)
    if report.unexplained:
        yield f"\nMarks that no rule explains, taken as decoration: {listed(report.unexplained)}"
    yield from _solutions(puzzle, report)
    yield from repair_lines(puzzle, report)
    if report.provisional:
        yield f"\nProvisional, under the rules that were read: {_COUNTS[report.provisional.solutions]}"
        yield from _findings(puzzle, report.provisional)
        if report.provisional.solutions == "unique" and report.provisional.solution:
            yield from _solution(puzzle, report.provisional.solution)
    if report.success_message:
        yield f"\nSuccess message: {report.success_message}"
    if report.code:
        yield f"\nSolution code: {report.code}"


def _findings(puzzle: Puzzle, report: Report | Provisional) -> Iterator[str]:
    for finding in report.findings:
        yield f"  {finding.rule}: {finding.message}"
    faulty = [cell for finding in report.findings for cell in finding.cells]
    if faulty and puzzle.solution:
        yield "\nThe given solution ([ ] marks the faults):"
        yield from drawn(puzzle, puzzle.solution, faulty)


def _solution(puzzle: Puzzle, rows: LayerRows) -> Iterable[str]:
    """Through a pipe a grid of digits and shades has no clues in it, so that `--answer` takes it back."""
    return drawn(puzzle, rows, with_clues=is_terminal() or bool(puzzle.grid.edge_layers))


def _reading(puzzle: Puzzle, report: Report) -> Iterator[str]:
    stated = {kind for one in report.reading for kind in one.rules}
    others = {kind: count for kind, count in count_by_type(puzzle.rules).items() if kind not in stated}
    if report.reading:
        yield "\nHow the rules text was read:"
    for one in report.reading:
        yield f"  {one.sentence}"
        if one.read:
            yield f"      -> {', '.join(filter(None, [rule_counts(one.rules), one.note])) or 'no rule of its own'}"
        else:
            yield f"      -> NOT UNDERSTOOD{': ' + one.note if one.note else ''}"
    if others:
        yield f"\n{'Other rules' if stated else 'Rules'}: {rule_counts(others)}"
    shown = {one.sentence for one in report.reading if not one.read}
    if rest := [entry for entry in report.unread if entry not in shown]:
        yield "\nNot understood:"
        yield from (f"  {entry}" for entry in rest)


def _solutions(puzzle: Puzzle, report: Report) -> Iterator[str]:
    if report.solution and report.other_solution:
        marked = {cell for cells in report.differences.values() for cell in cells}
        for layer, cells in report.differences.items():
            more = f" and {len(cells) - 20} more" if len(cells) > 20 else ""
            yield f"\nTwo solutions differ in {layer} at {', '.join(cells[:20])}{more}."
        for heading, rows in (("One solution", report.solution), ("Another", report.other_solution)):
            yield f"\n{heading} ([ ] marks the differences):"
            yield from drawn(puzzle, rows, marked)
    elif report.solution:
        yield "\nSolution:" if report.solutions == "unique" else "\nOne solution, which may not be the only one:"
        yield from _solution(puzzle, report.solution)
