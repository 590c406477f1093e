"""A report, as the terminal shows it."""

from collections.abc import Iterable, Iterator

from setterkit.analysis.report import LEFT_OUT, Provisional, Report
from setterkit.cli.printing import is_terminal
from setterkit.errors import listed, quoted
from setterkit.grid import LayerRows
from setterkit.grid.letters import place_named
from setterkit.layers import EdgeLayer, names_of, parse_answer
from setterkit.puzzle import Puzzle, without_answers
from setterkit.render.text import FOG_OUTCOMES, rule_counts
from setterkit.rules import count_by_type

_COUNTS = {
    "none": "no solution",
    "unique": "exactly one solution",
    "multiple": "more than one solution",
    "unknown": "the search did not finish",
}


def headline(verdict: str, reason: str) -> str:
    """A reason that rests on the user starts with the verdict: "valid under your formulas: ..."."""
    return verdict.upper() + (reason.removeprefix(verdict) if reason.startswith(f"{verdict} ") else f": {reason}")


def drawn(puzzle: Puzzle, rows: LayerRows, marked: Iterable[str] = (), *, with_clues: bool = True) -> Iterator[str]:
    """Draw a grid from a report's rows and cell names."""
    from setterkit.render.terminal import drawn_lines

    answer = parse_answer(puzzle.grid, rows, "the answer")
    return drawn_lines(puzzle, answer, list(map(place_named, marked)), with_clues=with_clues)


def report_text(puzzle: Puzzle, report: Report, shows_solution: bool) -> str:
    """Whoever gets "undecided" has learnt nothing yet, and may still want to solve the puzzle."""
    if report.verdict == "undecided" and not shows_solution:
        puzzle, report = without_answers(puzzle), report.without_grids()
    return "\n".join(report_lines(puzzle, report))


def report_lines(puzzle: Puzzle, report: Report) -> Iterator[str]:
    if name := " by ".join(filter(None, [puzzle.title, puzzle.author])):
        yield " ".join(name.split())
    yield headline(report.verdict, report.reason)
    if report.difficulty:
        yield f"Difficulty: {'beyond our techniques' if report.difficulty == 'beyond' else report.difficulty}"
    if report.fog:
        yield f"Fog: {FOG_OUTCOMES[report.fog]}"
    yield from _findings(puzzle, report)
    yield from _reading(puzzle, report)
    if report.unexplained:
        yield f"\nMarks that no rule explains, taken as decoration: {listed(report.unexplained)}"
    yield from _solutions(puzzle, report)
    yield from _repair_lines(puzzle, report)
    if report.provisional:
        yield f"\nProvisional, under the rules that were read: {_outcome(report.provisional)}"
        yield from _findings(puzzle, report.provisional)
        if report.provisional.solutions == "unique" and report.provisional.solution:
            yield from _solution(puzzle, report.provisional.solution)
    if report.success_message:
        yield f"\nSuccess message: {report.success_message}"
    if report.code:
        yield f"\nSolution code: {report.code}"
    if report.verdict == "undecided" and any(not one.read for one in report.reading):
        yield "\nNext: `setterkit propose SOURCE -o rules.toml` offers readings of what was not understood."


def _outcome(provisional: Provisional) -> str:
    if provisional.solutions == "unknown" and provisional.findings:
        return "the stored solution does not fit, and the solutions were not counted"
    return _COUNTS[provisional.solutions]


def _findings(puzzle: Puzzle, report: Report | Provisional) -> Iterator[str]:
    for finding in report.findings:
        rule = puzzle.rules[finding.index] if finding.message == LEFT_OUT and finding.index is not None else None
        which = f"the stored solution breaks {quoted(rule.wording(puzzle.grid), 200)}; " if rule else ""
        yield f"  {finding.rule}: {which}{finding.message}"
    faulty = [cell for finding in report.findings for cell in finding.cells]
    if faulty and puzzle.solution:
        yield "\nThe given solution ([ ] marks the faults):"
        yield from drawn(puzzle, puzzle.solution, faulty)


def _solution(puzzle: Puzzle, rows: LayerRows) -> Iterable[str]:
    """Through a pipe a grid of digits and shades has no clues in it, so that `--answer` takes it back."""
    return drawn(puzzle, rows, with_clues=is_terminal() or bool(names_of(puzzle.grid, EdgeLayer)))


def _reading(puzzle: Puzzle, report: Report) -> Iterator[str]:
    stated = {kind for one in report.reading for kind in one.rules}
    others = {kind: count for kind, count in count_by_type(puzzle.rules).items() if kind not in stated}
    if report.other_formulas:
        others["formula"] = len(report.other_formulas)
    if report.reading:
        yield "\nHow the rules text was read:"
    for one in report.reading:
        yield f"  {one.sentence}"
        if one.read:
            yield f"      -> {', '.join(filter(None, [rule_counts(one.rules), one.note])) or 'no rule of its own'}"
            yield from (f"         {said}" for said in one.said)
        else:
            yield f"      -> NOT UNDERSTOOD{': ' + one.note if one.note else ''}"
    if others:
        yield f"\n{'Other rules' if stated else 'Rules'}: {rule_counts(others)}"
        yield from (f"  {said}" for said in report.other_formulas)
    if rest := report.unread_beside_text:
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


def _repair_lines(puzzle: Puzzle, report: Report) -> Iterator[str]:
    if conflict := report.conflict:
        if not conflict.clues:
            yield "\nThe grid has no solution even without its clues."
        else:
            yield "\nThese conflict" + (", and without any one of them the others do not:" if conflict.minimal else ":")
        yield from (f"  {clue.message}" for clue in conflict.clues)
        if culprits := [cell for clue in conflict.clues for cell in clue.cells]:
            yield "\nThe puzzle ([ ] marks their cells):"
            yield from drawn(puzzle, {}, culprits)
    if openings := report.openings:
        for layer, cells in openings.candidates.items():
            yield f"\nOpen in {layer}, with their true candidates:"
            entries = [f"{cell} {'/'.join(options)}" for cell, options in cells.items()]
            yield from ("  " + "   ".join(entries[start : start + 5]) for start in range(0, len(entries), 5))
        if given := openings.settling_given:
            yield f"\nA given {given.value} at {given.cell} would leave exactly one solution."
        elif openings.complete:
            yield "\nNo single given would leave exactly one solution, and the stored one if there is one."
