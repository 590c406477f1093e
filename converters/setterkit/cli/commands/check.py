"""`setterkit check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from setterkit.cli.batch_options import RulesColumn, RulesFileOrFolder, rules_asked
from setterkit.cli.options import (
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
    Sources,
    Timeout,
    load_answer,
)
from setterkit.cli.printing import note, say, warn
from setterkit.cli.report_text import report_text
from setterkit.cli.status import STATUS
from setterkit.errors import InputError, quoted
from setterkit.puzzle import Puzzle
from setterkit.tasks import checking
from setterkit.tasks.batches.plan import Files, Plan, form_asked, own_output
from setterkit.tasks.batches.rules_files import rules_of_one
from setterkit.tasks.sources.files import Originals, is_file, is_folder, real_name, write_file
from setterkit.tasks.sources.inputs import Layout, inputs_of, is_one_puzzle
from setterkit.tasks.sources.source_text import Lookup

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
    rules: RulesFileOrFolder = None,
    no_rules: Annotated[bool, typer.Option("--no-rules", help="Pick up no rules file unasked.")] = False,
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
    rules_column: RulesColumn = None,
    propose: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write proposals for each puzzle with unread text.", rich_help_panel=MANY),
    ] = None,
    as_list: AsList = False,
    jobs: Jobs = None,
) -> int:
    """Prove that a puzzle has exactly one solution, and that its stored solution and code are right."""
    asked = form_asked(as_json or (not as_csv and output is not None and output.suffix == ".json"), as_csv, output)
    if asked and full:
        raise InputError("--full is for people to read, and cannot go into JSON or CSV; leave one out")
    if propose and solution is False:
        raise InputError("proposals may quote the stored solution, so --propose cannot go with --no-solution")
    if propose and is_file(str(propose)) and not is_folder(str(propose)):
        raise InputError(f"--propose takes a folder, and {quoted(propose, 200)} is a file")
    inputs = inputs_of(sources, Layout(as_list, column), own_output(output if resume else None), note, warn)
    is_one = is_one_puzzle(sources, inputs)
    form = asked or ("reports" if full or is_one else "table")
    reader, search = rules_asked(kind, rules, rules_column, may_look_unasked=not no_rules)
    lookup = Lookup(offline, note)
    options = checking.CheckOptions(
        timeout=timeout,
        ignore_unread=ignore_unread,
        unique=tuple(unique or ()),
        explain=form in ("json", "reports") or html is not None,
        rate=rate,
        formulas=tuple(rule or ()),
        answer=load_answer(answer, offline),
        instruction=code,
        expect=expect,
        spoilers=solution is not False,
    )
    if not is_one or as_csv or output or resume or propose:
        if skeleton:
            raise InputError("--skeleton is for one puzzle, without --csv, -o or --propose")
        from setterkit.cli.batch_output import run_batch
        from setterkit.tasks.batches.jobs import CheckJob

        job = CheckJob(
            reader,
            options,
            wants_report=form == "reports",
            wants_page=html is not None,
            wants_proposals=propose is not None,
        )
        pages = Files(html, None if is_one else ".html") if html else None
        plan = Plan(
            form, output, pages, resume, jobs, lookup, also_read=(answer, rules), rules=search, proposals=propose
        )
        return run_batch(job, inputs, plan, shows_solution=bool(solution))

    if own := rules_of_one(search, inputs[0]):
        reader, rules = own.reader(reader), own.path
        note(f"reading with {own.path}" + ("; --no-rules leaves it out" if own.is_unasked else ""))
    if html:
        Originals([inputs[0].name, answer, rules]).protect(html)
        if skeleton and real_name(skeleton) == real_name(html):
            raise InputError("--skeleton and --html name the same file; give each its own")
    heard: list[str] = []  # for the HTML report

    def hear(warning: str) -> None:
        heard.append(warning)
        warn(warning)

    puzzle = reader.load(inputs[0].source_text(), lookup, hear)
    if skeleton:
        _write_skeleton(puzzle, skeleton)
    checked = checking.check(puzzle, options, hear)
    puzzle, report = own.credited(checked) if own else checked
    if form == "reports":
        say(report_text(puzzle, report, shows_solution=bool(solution)))
    else:
        print(json.dumps(report.to_dict()), flush=True)
    for warning in report.warnings:
        warn(warning)
    if html:
        from setterkit.render.report import report_page

        write_file(html, report_page(puzzle, report, solution=options.spoilers, warnings=heard))
        note(f"wrote {html}")
    return STATUS[report.verdict]


def _write_skeleton(puzzle: Puzzle, path: Path) -> None:
    from setterkit.formats.rules_file.skeletons import skeleton

    if is_file(str(path)):
        raise InputError(f"{quoted(path, 200)} exists, and may hold your formulas; give another file name")
    write_file(path, skeleton(puzzle))
    note(f"wrote {path}; fill it in, then check again with --rules {path}")
