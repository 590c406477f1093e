"""`setterkit convert`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from setterkit import formats
from setterkit.cli.batch_options import RulesColumn, RulesFileOrFolder, rules_asked
from setterkit.cli.options import (
    MANY,
    AsCsv,
    AsList,
    Column,
    Jobs,
    Kind,
    Offline,
    Resume,
    Sources,
    Timeout,
)
from setterkit.cli.printing import emit, is_terminal, note, warn
from setterkit.cli.status import DONE
from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.puzzle import Puzzle
from setterkit.render import PICTURE_FORMATS
from setterkit.tasks import converting
from setterkit.tasks.batches.plan import Files, Plan, form_asked, own_output
from setterkit.tasks.batches.rules_files import rules_of_one
from setterkit.tasks.sources.files import Originals, is_folder, write_file
from setterkit.tasks.sources.inputs import Layout, inputs_of, is_one_puzzle
from setterkit.tasks.sources.source_text import Lookup

EPILOG = "Example: setterkit convert puzzle.json --to sudokupad"

_TARGETS = [*formats.WRITTEN, *PICTURE_FORMATS]
_ONE_LINE_FORMATS = ("sudokupad", "fpuzzles", "sudokumaker", "penpa", "puzzlink", "json")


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
    rules: RulesFileOrFolder = None,
    offline: Offline = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each puzzle.", rich_help_panel=MANY)
    ] = False,
    as_csv: AsCsv = False,
    resume: Resume = False,
    column: Column = None,
    rules_column: RulesColumn = None,
    as_list: AsList = False,
    jobs: Jobs = None,
) -> int:
    """Write a puzzle in another format."""
    if to not in _TARGETS:
        advice = f"use {listed(_TARGETS, 'or')}{suggestion(to, _TARGETS)}"
        raise InputError(f"{quoted(to)} is not a format that can be written: {advice}")
    if solution and no_solution:
        raise InputError("--solution and --no-solution contradict each other; give one of them")
    if solution and to not in PICTURE_FORMATS:
        raise InputError(f"--solution is for pictures; `setterkit solve --to {to}` stores the solution")
    path = None if output is None else Path(output)
    reader, search = rules_asked(kind, rules, rules_column, may_look_unasked=False)
    lookup = Lookup(offline, note)
    options = converting.ConvertOptions(to, lossy, solution=not no_solution, draws_solution=solution, timeout=timeout)
    inputs = inputs_of(sources, Layout(as_list, column), own_output(path if resume else None), note, warn)
    names_folder = output is not None and (is_folder(output) or output.endswith(("/", os.sep)))
    if is_one_puzzle(sources, inputs) and not (as_json or as_csv or resume or names_folder):
        if own := rules_of_one(search, inputs[0]):
            reader, rules = own.reader(reader), own.path
        if path:
            Originals([inputs[0].name, rules]).protect(path)
        elif to == "png" and is_terminal():
            raise InputError("a PNG cannot be shown in a terminal; give a file, as in -o puzzle.png")
        return _convert_one(reader.load(inputs[0].source_text(), lookup, warn), options, path)

    from setterkit.cli.batch_output import run_batch
    from setterkit.tasks.batches.jobs import ConvertJob

    files = Files(path, options.suffix) if path and (names_folder or not path.suffix) else None
    results = None if files else path
    form = form_asked(as_json, as_csv, results) or ("table" if files else "lines")
    fits = to in _ONE_LINE_FORMATS if form == "lines" else to != "png"
    if not (fits or files):
        raise InputError(f"each puzzle in {to} needs a file of its own; give a folder, as in -o converted/")
    job = ConvertJob(reader, options, into="file" if files else "line" if form == "lines" else "field")
    return run_batch(job, inputs, Plan(form, results, files, resume, jobs, lookup, also_read=(rules,), rules=search))


def _convert_one(puzzle: Puzzle, options: converting.ConvertOptions, output: Path | None) -> int:
    content, to = converting.convert(puzzle, options, warn), options.format
    could_be_checked = to in ("sudokupad", "fpuzzles") and puzzle.grid.digits and not puzzle.unread
    if could_be_checked and options.solution and not puzzle.solution:
        note(f"with no stored solution the link has no answer check; `setterkit solve --to {to}` adds one")
    if output:
        write_file(output, content)
    else:
        emit(content)
    return DONE
