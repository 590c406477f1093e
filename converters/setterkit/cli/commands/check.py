"""`setterkit check`."""

from pathlib import Path
from typing import Annotated

import typer

from setterkit.cli.common import (
    MANY,
    AsCsv,
    AsJson,
    AsList,
    Column,
    Expect,
    IgnoreUnread,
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
from setterkit.cli.sources import given_by
from setterkit.errors import InputError

EPILOG = 'Example: setterkit check puzzle.json --code "Row 4"'


def check(
    sources: Sources,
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
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the report as a page; for many puzzles, to a folder.")
    ] = None,
    rate: Annotated[bool, typer.Option("--rate", help="Rate the difficulty, by the hardest step needed.")] = False,
    solution: Annotated[
        bool | None,
        typer.Option(
            "--solution/--no-solution",
            help="Show the solution even if the verdict is undecided; or leave out all that gives the answer away.",
            show_default=False,
        ),
    ] = None,
    as_json: AsJson = False,
    timeout: Timeout = 60,
    ignore_unread: IgnoreUnread = False,
    unique: Annotated[
        list[str] | None, typer.Option(metavar="LAYER", help="Ask only that this layer be unique.")
    ] = None,
    kind: Kind = None,
    offline: Offline = False,
    as_csv: AsCsv = False,
    full: Annotated[
        bool, typer.Option("--full", help="Print each whole report, not a table.", rich_help_panel=MANY)
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write to a .csv or .jsonl file.", rich_help_panel=MANY),
    ] = None,
    resume: Resume = False,
    column: Column = None,
    as_list: AsList = False,
    jobs: Jobs = None,
) -> None:
    """Prove that a puzzle has exactly one solution, and that its stored solution and code are right."""

    def work() -> int:
        from setterkit.cli.checking import CheckJob, check_one
        from setterkit.cli.many.inputs import Layout, inputs_of, is_one_puzzle
        from setterkit.cli.many.plan import Files, Plan, form_asked, own_output

        asked = form_asked(as_json or (not as_csv and output is not None and output.suffix == ".json"), as_csv, output)
        if asked and full:
            raise InputError("--full is for people to read, and cannot go into JSON or CSV; leave one out")
        inputs = inputs_of(sources, Layout(as_list, column), own_output(output if resume else None))
        is_one = is_one_puzzle(sources, inputs)
        form = asked or ("reports" if full or is_one else "table")
        job = CheckJob(
            read=reader(kind, rules),
            formulas=tuple(rule or ()),
            answer=None if answer is None else given_by(answer).looked_up(offline=offline),
            instruction=code,
            expect=expect,
            timeout=timeout,
            ignore_unread=ignore_unread,
            unique=tuple(unique or ()),
            explain=form in ("json", "reports") or html is not None,
            rate=rate,
            shows_solution=solution,
            wants_text=form == "reports",
            wants_page=html is not None,
        )
        if is_one and not (as_csv or output or resume):
            return check_one(job, inputs[0], skeleton=skeleton, html=html, also_read=(answer, rules), offline=offline)
        if skeleton:
            raise InputError("--skeleton is for one puzzle, without --csv or -o")
        from setterkit.cli.many.running import run_many

        pages = Files(html, None if is_one else ".html") if html else None
        return run_many(job, inputs, Plan(form, output, pages, resume, jobs, offline, also_read=(answer, rules)))

    raise typer.Exit(guarded(work))
