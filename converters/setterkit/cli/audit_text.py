"""An audit, as the terminal shows it."""

from collections.abc import Iterator

from setterkit.cli.report_text import drawn, headline
from setterkit.errors import counted
from setterkit.layers import differences, parse_answer
from setterkit.puzzle import Puzzle
from setterkit.rules.pencil.base import NumberClue
from setterkit.tasks.auditing import Audit, Need

_WORDS = {True: "needed", False: "NOT NEEDED", None: "undecided"}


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
    rule = None if need.index is None else puzzle.rules[need.index]
    cells = [str(rule.at)] if isinstance(rule, NumberClue) else need.cells
    name = " ".join([need.rule.removesuffix("s") if need.rule == "givens" else need.rule, *cells])
    if need.index is not None and not cells:
        name += f" (rules[{need.index}])"
    if not (need.other_solution and audit.solution):
        why = ": without it, the solution breaks a rule" if need.needed else ""
        yield f"  {_WORDS[need.needed]:10}  {name}{why}"
        return
    one, other = (parse_answer(puzzle.grid, rows, "a solution") for rows in (audit.solution, need.other_solution))
    changed = {str(cell) for cells in differences(puzzle.grid, one, other).values() for cell in cells}
    yield f"  {_WORDS[True]:10}  {name}: without it, a second solution differs in {counted(len(changed), 'cell')}"
    if with_grids:
        yield from (f"          {line}" for line in drawn(puzzle, need.other_solution, changed))
