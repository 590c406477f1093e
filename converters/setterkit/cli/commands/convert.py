"""`setterkit convert`."""

from pathlib import Path
from typing import Annotated

import typer

from setterkit import formats
from setterkit.cli.common import (
    MANY,
    AsCsv,
    AsList,
    Column,
    Jobs,
    Kind,
    Offline,
    Resume,
    RulesFile,
    Sources,
    Timeout,
    guarded,
    reader,
)
from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.render import PICTURE_FORMATS

EPILOG = "Example: setterkit convert puzzle.json --to sudokupad"

_TARGETS = [*formats.WRITTEN, *PICTURE_FORMATS]


def convert(
    sources: Sources,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of: {', '.join(_TARGETS)}.")],
    lossy: Annotated[bool, typer.Option("--lossy", help="Convert even if a rule or clue is dropped.")] = False,
    no_solution: Annotated[bool, typer.Option("--no-solution", help="Leave the answer out.")] = False,
    solution: Annotated[bool, typer.Option("--solution", help="Draw the solution in a picture.")] = False,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file; many may go to a folder.")
    ] = None,
    timeout: Timeout = 60,
    kind: Kind = None,
    rules: RulesFile = None,
    offline: Offline = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each puzzle.", rich_help_panel=MANY)
    ] = False,
    as_csv: AsCsv = False,
    resume: Resume = False,
    column: Column = None,
    as_list: AsList = False,
    jobs: Jobs = None,
) -> None:
    """Write a puzzle in another format."""

    def work() -> int:
        from setterkit.cli.converting import ConvertJob, convert_many, convert_one, names_folder
        from setterkit.cli.many.inputs import Layout, inputs_of, is_one_puzzle
        from setterkit.cli.many.plan import Files, Plan, form_asked, own_output

        if to not in _TARGETS:
            advice = f"use {listed(_TARGETS, 'or')}{suggestion(to, _TARGETS)}"
            raise InputError(f"{quoted(to)} is not a format that can be written: {advice}")
        if solution and no_solution:
            raise InputError("--solution and --no-solution contradict each other; give one of them")
        if solution and to not in PICTURE_FORMATS:
            raise InputError(f"--solution is for pictures; `setterkit solve --to {to}` stores the solution")
        path = None if output is None else Path(output)
        job = ConvertJob(
            read=reader(kind, rules),
            format=to,
            lossy=lossy,
            no_solution=no_solution,
            draws_solution=solution,
            timeout=timeout,
        )
        inputs = inputs_of(sources, Layout(as_list, column), own_output(path if resume else None))
        if is_one_puzzle(sources, inputs) and not (as_json or as_csv or resume or names_folder(output)):
            return convert_one(job, inputs[0], path, rules=rules, offline=offline)
        if path and (names_folder(output) or not path.suffix):
            results, files = None, Files(path, job.suffix, are_the_output=True)
        else:
            results, files = path, None
        form = form_asked(as_json, as_csv, results) or ("table" if files else "lines")
        return convert_many(job, inputs, Plan(form, results, files, resume, jobs, offline, also_read=(rules,)))

    raise typer.Exit(guarded(work))
