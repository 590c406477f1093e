"""`setterkit check`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

import setterkit
from setterkit.cli.common import (
    SOURCE_HELP,
    STATUS,
    WORST_LAST,
    AsJson,
    Expect,
    IgnoreUnread,
    Kind,
    Offline,
    RulesFile,
    Timeout,
    guarded,
    load,
)
from setterkit.cli.formulas import with_trial_rules, write_skeleton
from setterkit.cli.printing import report_lines, say, warn
from setterkit.cli.sources import read_source
from setterkit.errors import InputError, PuzzleError, listed, quoted
from setterkit.grid import format_answer
from setterkit.puzzle import Puzzle, SolutionCode

EPILOG = 'Example: setterkit check puzzle.json --code "Row 4"'


def check(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", help=SOURCE_HELP)],
    answer: Annotated[
        str | None, typer.Option(metavar="FILE", help="Verify this filled grid, in place of the stored solution.")
    ] = None,
    code: Annotated[
        str | None, typer.Option(metavar="INSTRUCTION", help='Give the solution code, as in "Row 4".')
    ] = None,
    expect: Expect = None,
    rules: RulesFile = None,
    rule: Annotated[list[str] | None, typer.Option(metavar="FORMULA", help="Add a rule, for a quick try.")] = None,
    skeleton: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start a rules file with the unread sentences.")
    ] = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    unique: Annotated[
        list[str] | None, typer.Option(metavar="LAYER", help="Ask only that this layer be unique.")
    ] = None,
    kind: Kind = None,
    offline: Offline = False,
) -> None:
    """Prove that a puzzle has exactly one solution, and that its stored solution and code are right."""

    def work(source: str) -> int:
        puzzle = load(source, kind, rules, offline)
        if skeleton:
            write_skeleton(puzzle, skeleton)
        puzzle = _amended(with_trial_rules(puzzle, rule or ()), answer, code, expect, offline)
        report = setterkit.check(puzzle, timeout, ignore_unread, unique=unique or (), explain=True)
        if as_json:
            print(json.dumps(report.to_dict() | ({"source": source} if len(sources) > 1 else {})), flush=True)
        else:
            say("\n".join(report_lines(puzzle, report)))
        for warning in report.warnings:
            warn(warning)
        if any(text.endswith("was interrupted") for text in (report.reason, *report.warnings)):
            raise typer.Exit(max([*statuses, STATUS[report.verdict]], key=WORST_LAST.index))
        return STATUS[report.verdict]

    def on_error(source: str, error: PuzzleError) -> None:
        if as_json and len(sources) > 1:
            print(json.dumps({"verdict": "error", "reason": str(error), "source": source}), flush=True)

    statuses: list[int] = []
    for source in sources:
        if len(sources) > 1 and not as_json:
            say("\n" * bool(statuses) + f"== {quoted(source, 80)[1:-1]}")
        statuses.append(guarded(partial(work, source), partial(on_error, source)))
    raise typer.Exit(max(statuses, key=WORST_LAST.index))


def _amended(puzzle: Puzzle, answer: str | None, instruction: str | None, expect: str | None, offline: bool) -> Puzzle:
    """Put the command's answer and code instruction in place of the puzzle's own."""
    from setterkit.analysis.answers import answer_from
    from setterkit.codes import read_instruction

    if answer is not None:
        values = read_source(answer, partial(answer_from, grid=puzzle.grid, warn=warn), offline=offline)
        if not any(values.values()):
            raise InputError("the answer fills no cell")
        if missing := [layer for layer in puzzle.grid.layer_names if not values.get(layer)]:
            warn(f"the answer has no {listed(missing, 'or')}; the rest was compared")
        puzzle = structs.replace(puzzle, solution=format_answer(puzzle.grid, values))
    if instruction is not None:
        read_instruction(instruction, puzzle.grid)
        own = puzzle.solution_code or SolutionCode()
        # A stored code belongs to the stored instruction.
        expected = own.code if own.instruction in ("", instruction) else None
        puzzle = structs.replace(puzzle, solution_code=SolutionCode(instruction, expected))
    if expect is not None:
        if not (puzzle.solution_code and puzzle.solution_code.instruction):
            raise InputError('--expect needs an instruction, and the puzzle has none; add one, as in --code "Row 4"')
        puzzle = structs.replace(puzzle, solution_code=SolutionCode(puzzle.solution_code.instruction, expect))
    return puzzle
