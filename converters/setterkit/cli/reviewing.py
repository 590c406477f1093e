"""What `audit`, `diff` and the help with a broken puzzle print."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from setterkit.analysis.report import Report
from setterkit.errors import counted
from setterkit.grid import Cell, LayerRows, parse_answer
from setterkit.grid.answer import differences
from setterkit.puzzle import Puzzle

if TYPE_CHECKING:
    from setterkit.analysis.auditing import Audit, Need

_WORDS = {True: "needed", False: "NOT NEEDED", None: "undecided"}


def headline(verdict: str, reason: str) -> str:
    """A reason that rests on the user starts with the verdict: "valid under your formulas: ..."."""
    return verdict.upper() + (reason.removeprefix(verdict) if reason.startswith(f"{verdict} ") else f": {reason}")


def drawn(puzzle: Puzzle, rows: LayerRows, marked: Iterable[str] = (), *, with_clues: bool = True) -> Iterator[str]:
    """Draw a grid from a report's rows and cell names."""
    from setterkit.render.terminal import drawn_lines

    answer = parse_answer(puzzle.grid, rows, "the answer")
    return drawn_lines(puzzle, answer, list(map(Cell.parse, marked)), with_clues=with_clues)


def audit_lines(puzzle: Puzzle, audit: Audit, *, with_grids: bool) -> Iterator[str]:
    yield headline(audit.verdict, audit.reason)
    if audit.solution is None:
        yield "Only a puzzle with exactly one solution can be audited."
        return
    for heading, needs in (("Rules", audit.rules), ("Clues and givens", audit.clues)):
        if needs:
            yield f"\n{heading}: {sum(need.needed is False for need in needs)} of {len(needs)} not needed"
        for need in needs:
            yield from _need_lines(puzzle, audit, need, with_grids)
    yield from (f"\n{note}" for note in audit.notes)


def _need_lines(puzzle: Puzzle, audit: Audit, need: Need, with_grids: bool) -> Iterator[str]:
    name = " ".join([need.rule.removesuffix("s") if need.rule == "givens" else need.rule, *need.cells])
    name += f" (rules[{need.index}])" * (need.index is not None and not need.cells)
    if not (need.other_solution and audit.solution):
        yield f"  {_WORDS[need.needed]:10}  {name}"
        return
    one, other = (parse_answer(puzzle.grid, rows, "a solution") for rows in (audit.solution, need.other_solution))
    changed = {str(cell) for cells in differences(one, other).values() for cell in cells}
    yield f"  {_WORDS[True]:10}  {name}: without it, a second solution differs in {counted(len(changed), 'cell')}"
    if with_grids:
        yield from (f"          {line}" for line in drawn(puzzle, need.other_solution, changed))


def repair_lines(puzzle: Puzzle, report: Report) -> Iterator[str]:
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
