"""Run a batch, and show it as it goes."""

from collections.abc import Sequence
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path

from setterkit.cli.batch_forms import Reports, TableForm, one_line
from setterkit.cli.printing import is_closed_pipe, note, say, silence_output, tell, warn
from setterkit.cli.progress import batch_bar
from setterkit.cli.status import BAD_INPUT, DONE, INVALID, STATUS, UNDECIDED
from setterkit.errors import quoted
from setterkit.tasks.batches import results_file
from setterkit.tasks.batches.jobs import Job
from setterkit.tasks.batches.plan import Plan
from setterkit.tasks.batches.records import Form, Lines, Row
from setterkit.tasks.batches.running import Batch
from setterkit.tasks.sources.files import writing
from setterkit.tasks.sources.folders import PROPOSED_SUFFIX, RULES_SUFFIX
from setterkit.tasks.sources.inputs import Input

_STATUS = STATUS | {"converted": DONE, "kept": DONE, "error": BAD_INPUT}
_WORST_LAST = (DONE, UNDECIDED, INVALID, BAD_INPUT)
_VERDICTS = ("valid", "converted", "kept", "invalid", "undecided", "error")


class _ReaderLeftError(Exception):
    """Standard output was closed, as by `head`."""


def run_batch(job: Job, inputs: Sequence[Input], plan: Plan, *, shows_solution: bool = False) -> int:
    """Return the worst exit status."""
    batch, least = Batch(job, inputs, plan), DONE
    form = {
        "table": TableForm(batch.longest_source, is_rated="difficulty" in job.fields),
        "reports": Reports(has_headings=batch.total > 1, shows_solution=shows_solution),
    }.get(plan.form, batch.record_form)
    if kept_bytes := batch.prepare():
        note(f"{batch.verdicts.total():,} of {batch.total:,} were done before")
    try:
        _write_all(batch, form, plan.results, kept_bytes)
    except KeyboardInterrupt:
        advice = "; add --resume to go on" if batch.can_resume else ""
        tell("undecided", f"interrupted after {batch.verdicts.total():,} of {batch.total:,} puzzles{advice}")
        least = UNDECIDED
    except _ReaderLeftError:
        least = UNDECIDED
    else:
        _name_the_next_step(batch, plan)
    return max([least, *(_STATUS[verdict] for verdict in batch.verdicts)], key=_WORST_LAST.index)


def _name_the_next_step(batch: Batch, plan: Plan) -> None:
    if plan.proposals and batch.with_unread:
        note(
            f"proposals are no proof: review each file in {plan.proposals}, and to accept it change the ending "
            f"{PROPOSED_SUFFIX} to {RULES_SUFFIX}; then check with --rules {plan.proposals}"
        )
    elif batch.with_unread and plan.form == "table":
        note("--full shows each unread sentence, and --propose FOLDER writes proposals for them all")


def _write_all(batch: Batch, form: Form, path: Path | None, kept_bytes: int) -> None:
    if not path:
        _print(form, form.heading)
    with results_file.opened(path, form, kept_bytes) if path else nullcontext(partial(_print, form)) as write:
        with batch_bar(batch.verdicts.total(), batch.total) as advance, closing(batch.rows()) as rows:
            for row in rows:
                write(form.text(row))
                _remark_on(row, form)
                advance()
        counts = ", ".join(f"{batch.verdicts[name]:,} {name}" for name in _VERDICTS if batch.verdicts[name])
        total = batch.verdicts.total()
        summary = f"{total:,} {'puzzle' if total == 1 else 'puzzles'}: {counts}"
        if isinstance(form, TableForm):
            write(f"\n{summary}\n")
    if path:
        note(f"{summary}; the results are in {path}")


def _remark_on(row: Row, form: Form) -> None:
    """Say what a person would not see in the results."""
    name = one_line(quoted(row.entry.source, 80)[1:-1])
    for warning in row.result.warnings:
        warn(f"{name}: {warning}")
    if isinstance(form, Reports) and row.rules_file:
        note(f"{name}: read with {row.rules_file}")
    if isinstance(form, Reports) and row.proposals:
        note(f"{name}: the proposals are in {row.proposals}")
    is_unseen = isinstance(form, Lines) and not row.result.text
    if is_unseen or (row.result.verdict == "error" and not isinstance(form, TableForm | Reports)):
        tell(row.result.verdict, f"{name}: {row.result.cells['reason']}")


def _print(form: Form, text: str) -> None:
    with writing("standard output"):
        try:
            if text and isinstance(form, Reports):
                say(text.removesuffix("\n"))
            else:
                print(text, end="", flush=True)
        except OSError as error:
            silence_output()
            raise (_ReaderLeftError() if is_closed_pipe(error) else error) from None
