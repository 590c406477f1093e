"""Give a puzzle its verdict."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from setterkit.analysis.answers import stray_marks
from setterkit.analysis.caveats import rests_on
from setterkit.analysis.coding import code_of_every_solution, deadline_after, instruction_for
from setterkit.analysis.counting import Tally, count_solutions
from setterkit.analysis.doubts import doubt_about
from setterkit.analysis.partial_solutions import gaps_in_stored, misfit_with_stored
from setterkit.analysis.readings import other_formulas, readings_of
from setterkit.analysis.report import NO_CODE, Count, Provisional, Report, Verdict
from setterkit.analysis.solving import only
from setterkit.analysis.swaps import Alike, Swap, alike_under, nearest_twin
from setterkit.analysis.verification import Finding, blanks, broken_rules, finding
from setterkit.codes.portals import portal_warnings
from setterkit.errors import CodeError, InputError, listed, quoted, suggestion
from setterkit.formats.common.fog import has_fog
from setterkit.grid import SHADING, Answer, cell_names
from setterkit.grid.colours import COLOURS
from setterkit.layers import CellLayer, differences, format_answer, layer_named, names_of, parse_answer
from setterkit.puzzle import Puzzle, stored_solution
from setterkit.reading.app_settings import success_message
from setterkit.reading.unexplained import unexplained_marks
from setterkit.rules.formula import Formula

if TYPE_CHECKING:
    from setterkit.codes.instruction import Instruction

PROVISIONAL_SECONDS = 5
"""A puzzle with unread rules gets no verdict however long it is searched, so its search is kept short."""

EXPLAINING_SECONDS = 10


def check(
    puzzle: Puzzle,
    timeout: float,
    *,
    ignore_unread: bool = False,
    unique: Sequence[str] = (),
    explain: bool = False,
    answer: str | None = None,
) -> Report:
    """With `answer`, the stored solution was read from that text, and must be whole. A link's own often is not."""
    for layer in unique:
        if layer not in (names := puzzle.grid.layer_names):
            raise InputError(f"the puzzle has no layer {quoted(layer)}, only {listed(names)}{suggestion(layer, names)}")
    checker = _Check(puzzle, timeout, unique or puzzle.grid.layer_names, ignore_unread, answer)
    report = checker.report()
    return _explained(report, checker) if explain else report


def _explained(report: Report, checker: "_Check") -> Report:
    """Add help with a puzzle that has no solution, or several."""
    puzzle = checker.puzzle
    if report.solutions not in ("none", "multiple") or (report.solution and not names_of(puzzle.grid, CellLayer)):
        return report
    from setterkit.analysis import repair

    deadline = min(checker.deadline, deadline_after(EXPLAINING_SECONDS))
    has_time = time.monotonic() < deadline
    if has_time and report.solution:
        first = parse_answer(puzzle.grid, report.solution, "the solution")
        report = structs.replace(report, openings=repair.openings(puzzle, first, checker.swaps, deadline))
    elif has_time:
        report = structs.replace(report, conflict=repair.conflict(puzzle, deadline))
    if not (report.openings or report.conflict):
        report.warnings.append("there was no time to work out where the puzzle goes wrong")
    return report


class _Check:
    def __init__(
        self, puzzle: Puzzle, timeout: float, layers: Sequence[str], ignore_unread: bool, answer: str | None
    ) -> None:
        self.puzzle, self.layers = puzzle, layers
        self.is_provisional = bool(puzzle.unread) and not ignore_unread
        self.deadline = deadline_after(min(timeout, PROVISIONAL_SECONDS) if self.is_provisional else timeout)
        self.ignore_unread, self.is_answer = ignore_unread, answer is not None
        self.stray_marks = stray_marks(answer, puzzle)
        self.warnings: list[str] = []
        self.expected_code = puzzle.solution_code.code if puzzle.solution_code else None
        self.instruction = self._instruction()
        self.swaps: Sequence[Swap] = ()
        self.stored = stored_solution(puzzle)
        self.formulas = [rule for rule in puzzle.rules if isinstance(rule, Formula)]

    def _instruction(self) -> "Instruction | None":
        if not (self.puzzle.solution_code and self.puzzle.solution_code.instruction):
            return None
        try:
            return instruction_for(self.puzzle, None)
        except CodeError as error:
            self.warnings.append(f"{NO_CODE}: {error}")
            return None

    def report(self) -> Report:
        """Search, weigh what was found, and give the verdict."""
        puzzle = self.puzzle
        findings, tally = self._search()
        if tally.count == "unique" and tally.first and not findings:
            findings += self._other_than_stored(tally.first)
        findings += self.stray_marks
        if self.is_answer and not self.stray_marks:
            findings += blanks(puzzle, self.stored, self.layers)

        found = tally.first, tally.second
        doubt = None if self.is_provisional else doubt_about(puzzle, list(filter(None, found)))
        open_doubt = None if self.ignore_unread else doubt
        code = None if self.is_provisional or open_doubt else self._code(tally)
        if code is not None and self.expected_code not in (None, code):
            findings.append(finding("code", f"the stored code is {self.expected_code}, but the solution gives {code}"))
        unexplained = [] if self.is_provisional else unexplained_marks(puzzle)

        verdict, count, reason = self._verdict(tally, findings, unexplained, code, open_doubt)
        self._warn(tally, reason, code, doubt)
        grounds = "" if verdict == "undecided" else rests_on(puzzle, self.ignore_unread, has_doubt=bool(doubt))
        if grounds:
            reason = f"{verdict} {grounds}: {reason}"
        if has_fog(puzzle) and verdict != "undecided":
            reason += ", with all clues visible"

        # Where the verdict does not vouch for the search, its solutions are shown only as provisional.
        is_vouched_for = not self.is_provisional and count == tally.count
        first, second = (None if one is None else format_answer(puzzle.grid, one) for one in found)
        changed = differences(puzzle.grid, tally.first, tally.second) if tally.first and tally.second else {}
        return Report(
            verdict=verdict,
            solutions=count,
            reason=reason,
            rests_on=grounds,
            solution=first if is_vouched_for else None,
            other_solution=second if is_vouched_for else None,
            differences={layer: list(map(str, cells)) for layer, cells in changed.items()} if is_vouched_for else {},
            layers=tally.layers if is_vouched_for else dict.fromkeys(tally.layers, "unknown"),
            code=code,
            success_message=success_message(puzzle),
            findings=[] if self.is_provisional else findings,
            unread=list(puzzle.unread),
            unexplained=unexplained,
            warnings=self.warnings,
            reading=readings_of(puzzle),
            other_formulas=other_formulas(puzzle),
            provisional=None if is_vouched_for else Provisional(tally.count, first, second, findings),
        )

    def _search(self) -> tuple[list[Finding], Tally]:
        """Test the stored solution, then count the solutions."""
        puzzle = self.puzzle
        findings = broken_rules(puzzle, self.stored) if self.stored else []
        if self.formulas and findings:  # most likely a formula is mistaken, and a search under it could take long
            return findings, Tally(layers=dict.fromkeys(puzzle.grid.layer_names, "unknown"))
        start = self.stored if self.formulas and blanks(puzzle, self.stored) else None
        passed = self.stored if self.stored and not findings else None
        tally = count_solutions(puzzle, self.deadline, self.layers, start, passed=passed)
        if tally.is_misfit:
            return misfit_with_stored(puzzle, self.deadline), tally
        self.swaps = tally.swaps
        if tally.first and self.swaps:  # Of a solution and its twins, show the one that the setter stored.
            tally.first = nearest_twin(puzzle.grid, tally.first, self.swaps, self.stored)
        return findings, tally

    def _other_than_stored(self, solution: Answer) -> list[Finding]:
        return [
            finding(
                "solution",
                f"the stored solution differs from the only one at {cell_names(cells)}: {cells[0]} is "
                f"{layer_named(self.puzzle.grid, layer).spoken(solution[layer][cells[0]])}, "
                f"not {layer_named(self.puzzle.grid, layer).spoken(self.stored[layer][cells[0]])}",
                cells,
            )
            for layer, cells in differences(self.puzzle.grid, only(self.stored, self.layers), solution).items()
        ]

    def _code(self, tally: Tally) -> str | None:
        if not (self.instruction and tally.first and tally.count == "unique"):
            return None
        try:
            if all(tally.layers[layer] == "unique" for layer in self.instruction.layers):
                return self.instruction.code(tally.first)
            return code_of_every_solution(self.puzzle, self.instruction, self.deadline)
        except CodeError as error:
            self.warnings.append(f"{NO_CODE}: {error}")
            return None

    def _verdict(
        self, tally: Tally, findings: list[Finding], unexplained: list[str], code: str | None, doubt: str | None
    ) -> tuple[Verdict, Count, str]:
        if self.is_provisional:
            return "undecided", "unknown", "part of the rules was not understood"
        if tally.count == "none":
            return "invalid", "none", "the puzzle has no solution"
        is_doubtful = tally.count == "multiple" and bool(unexplained or doubt)
        if tally.count == "multiple" and not is_doubtful:
            settled = [layer for layer, count in tally.layers.items() if count == "unique"]
            open_layers = [layer for layer, count in tally.layers.items() if count == "multiple"]
            detail = f": unique in {listed(settled)}, but not in {listed(open_layers)}" if settled else ""
            return "invalid", "multiple", f"the puzzle has more than one solution{detail}"
        is_only_incomplete = all(found.rule == "incomplete" for found in findings)
        if self.formulas and tally.count == "unknown" and not is_only_incomplete:
            return "invalid", "unknown", "the stored solution does not fit the rules, so it or a formula is mistaken"
        if findings:
            what = "code" if findings[0].rule == "code" else "solution"
            fault = "incomplete" if is_only_incomplete else "wrong"
            return "invalid", "unknown" if is_doubtful or doubt else tally.count, f"the given {what} is {fault}"
        if is_doubtful and unexplained:
            return "undecided", "unknown", "there are several solutions, but marks that no rule explains may be clues"
        if doubt:
            return "undecided", "unknown", doubt
        if tally.count == "unknown":
            return "undecided", "unknown", tally.stopped
        if self.expected_code is not None and code is None:
            return "undecided", "unique", "there is exactly one solution, but the stored code could not be checked"
        scope = "" if len(self.layers) == len(tally.layers) else f" in {listed(self.layers)}"
        if loose := [layer for layer, count in tally.layers.items() if count == "multiple"]:
            scope += f", though not in {listed(loose)}"
        return "valid", "unique", f"the puzzle has exactly one solution{scope}"

    def _twins_remark(self, alike: Alike) -> str:
        if alike.layer == COLOURS:
            return f"nothing tells {alike.words(self.puzzle.grid)} apart, so solutions that only swap them count as one"
        where = "" if alike.layer == SHADING else f" of {alike.layer}"
        return f"nothing tells the two shades{where} apart, so a solution and its swapped twin count as one"

    def _warn(self, tally: Tally, reason: str, code: str | None, doubt: str | None) -> None:
        self.warnings += portal_warnings(code or "")
        if tally.stopped not in ("", reason):
            self.warnings.append(tally.stopped)
        if tally.first and not self.is_provisional:
            self.warnings += map(self._twins_remark, alike_under(self.swaps))
        if self.ignore_unread and (self.puzzle.unread or doubt):
            self.warnings.append("what was not understood has been ignored, as asked")
        if self.stored and not (self.is_provisional or self.is_answer):
            # A layer that is missing as a whole is usual: SudokuPad stores no shading.
            gaps = gaps_in_stored(self.puzzle, tally.first)
            self.warnings += [f"{gap.message}; the rest was compared" for gap in gaps]
