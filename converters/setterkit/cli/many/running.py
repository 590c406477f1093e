"""Run a job on every puzzle of the inputs, and write the results in order."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from setterkit.batch.ordering import in_order, patience
from setterkit.batch.pool import LostError
from setterkit.cli.common import BAD_INPUT, DONE, STATUS, UNDECIDED, WORST_LAST
from setterkit.cli.files import Originals, real_name, unwritable, write_file
from setterkit.cli.many import forms, receipts
from setterkit.cli.many.inputs import Entry, Input
from setterkit.cli.many.jobs import Job, Result, attempt, bare
from setterkit.cli.many.naming import Folder
from setterkit.cli.many.output import ReaderLeftError, Write, opened
from setterkit.cli.many.plan import Plan
from setterkit.cli.many.progress import progress_bar
from setterkit.cli.many.resuming import digest, digest_of_file, fingerprint, options_of, take_up
from setterkit.cli.printing import tell, warn
from setterkit.cli.sources import Given
from setterkit.errors import InputError, quoted

_STATUS = STATUS | {"converted": DONE, "kept": DONE, "error": BAD_INPUT}
_VERDICTS = ("valid", "converted", "kept", "invalid", "undecided", "error")


def run_many(job: Job, inputs: Sequence[Input], plan: Plan) -> int:
    """Return the worst exit status."""
    return _Run(job, inputs, plan).status()


class _Task(NamedTuple):
    entry: Entry
    given: Given | InputError
    """With the long link in place of a short one."""


class _Run:
    def __init__(self, job: Job, inputs: Sequence[Input], plan: Plan) -> None:
        self._job, self._inputs, self._plan = job, inputs, plan
        self._seconds = patience(job.timeout)
        files = plan.files
        self._has_receipts = files is not None and files.are_the_output
        self._has_fingerprints = plan.results is not None and plan.form in ("json", "csv")
        self._can_resume = self._has_fingerprints or self._has_receipts
        if plan.resume and not self._can_resume:
            raise InputError("--resume needs the output to go on with, as in -o results.csv or -o results.jsonl")
        self._options = options_of(job, files.path if files and plan.results else None) if self._can_resume else ""
        self._folder = Folder(files.path, files.suffix, inputs) if files and files.suffix else None
        self._verdicts: Counter[str] = Counter()
        self._total, self._form = self._survey()

    def _entries(self) -> Iterator[Entry]:
        return (entry for one in self._inputs for entry in one.entries())

    def _file_for(self, entry: Entry) -> Path | None:
        if self._folder:
            return self._folder.file_for(entry)
        return self._plan.files.path if self._plan.files else None

    def _survey(self) -> tuple[int, forms.Form]:
        """Go through the input once before anything is written: count it, and refuse outputs that would clash."""
        plan = self._plan
        originals = Originals([*(one.name for one in self._inputs if one.is_file), *plan.also_read])
        results = real_name(plan.results) if plan.results else None
        if plan.results:
            originals.protect(plan.results)
        total, longest_source, columns = 0, 0, dict[str, str]()
        for entry in self._entries():
            total, longest_source = total + 1, max(longest_source, len(entry.source))
            columns |= entry.columns or {}
            if file := self._file_for(entry):
                originals.protect(file)
                if results and results in (real_name(file), real_name(file.parent)):
                    raise InputError(f"two outputs would be written to {quoted(plan.results, 200)}; give another name")
        return total, self._form_for(total, longest_source, list(columns))

    def _form_for(self, total: int, longest_source: int, columns: list[str]) -> forms.Form:
        fields = self._job.fields
        match self._plan.form:
            case "json":
                return forms.JsonLines()
            case "csv":
                extras = {
                    "warnings": True,
                    "file": self._plan.files is not None,
                    "input": any(one.holds_many for one in self._inputs),
                    forms.FINGERPRINT: self._has_fingerprints,
                }
                return forms.Csv(columns, [*fields, *(name for name, is_wanted in extras.items() if is_wanted)])
            case "table":
                return forms.Table(longest_source, is_rated="difficulty" in fields)
            case "reports":
                return forms.Reports(has_headings=total > 1)
            case "lines":
                return forms.Lines()

    def status(self) -> int:
        plan, entries, kept_bytes = self._plan, self._entries(), 0
        if plan.resume and plan.results:
            kept_bytes = take_up(plan.results, self._form, entries, self._is_current, self._verdicts)
            if kept_bytes:
                tell("note", f"{self._verdicts.total():,} of {self._total:,} were done before")
        if plan.resume and self._folder and (left := self._folder.left_over(self._entries())):
            raise InputError(
                f"{quoted(left[0], 200)} is named after a line that holds no puzzle now, so it may be out of date; "
                "remove it, or give another folder"
            )
        if self._folder:
            try:
                self._folder.path.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise unwritable(self._folder.path, error) from None
        try:
            with opened(plan.results, self._form, kept_bytes) as write:
                self._work(entries, write)
                self._sum_up(write)
        except KeyboardInterrupt:
            advice = "; add --resume to go on" if self._can_resume else ""
            tell("undecided", f"interrupted after {self._verdicts.total():,} of {self._total:,} puzzles{advice}")
            return self._worst(UNDECIDED)
        except ReaderLeftError:
            return self._worst(UNDECIDED)
        return self._worst(DONE)

    def _is_current(self, entry: Entry, record: dict[str, str]) -> bool:
        file = self._file_for(entry) if record.get("file") else None
        task = self._task_for(entry)
        page = digest_of_file(file) if file else None
        is_current = record[forms.FINGERPRINT] == fingerprint(self._options, *task, page)
        if not is_current and isinstance(task.given, InputError) and isinstance(entry.given, Given):
            raise InputError(f"the result for {quoted(entry.source, 80)} may be out of date: {task.given}")
        return is_current

    def _worst(self, least: int) -> int:
        return max([least, *(_STATUS[verdict] for verdict in self._verdicts)], key=WORST_LAST.index)

    def _work(self, entries: Iterator[Entry], write: Write) -> None:
        calls = ((task, self._call_for(task)) for task in map(self._task_for, entries))
        with (
            progress_bar(self._verdicts.total(), self._total) as advance,
            closing(in_order(calls, self._seconds, workers=self._plan.workers)) as results,
        ):
            for task, found in results:
                row = self._row(task, self._job.lost(str(found)) if isinstance(found, LostError) else found)
                self._verdicts[row.result.verdict] += 1
                write(self._form.text(row))
                self._remark_on(row)
                advance()

    def _task_for(self, entry: Entry) -> _Task:
        given = entry.given
        try:
            return _Task(entry, given.looked_up(offline=self._plan.offline) if isinstance(given, Given) else given)
        except InputError as error:
            return _Task(entry, error)

    def _call_for(self, task: _Task) -> Callable[[], Result]:
        file = self._file_for(task.entry)
        may_keep = self._plan.resume and self._has_receipts
        if may_keep and file and receipts.made_from(file) == fingerprint(self._options, *task):
            return partial(bare, "kept", f"{file} is up to date")
        return partial(attempt, self._job, task.given)

    def _row(self, task: _Task, result: Result) -> forms.Row:
        """Write the puzzle's own file, if it has one, before the result that names it."""
        entry, file, page = task.entry, self._file_for(task.entry), None
        if file and self._plan.resume and self._has_receipts and result.verdict != "kept":
            receipts.refuse_if_in_the_way(file, result.file)
        if file and result.file is not None:
            write_file(file, result.file)
            page = digest(result.file)
            if self._has_receipts:
                receipts.keep(file, result.file, fingerprint(self._options, *task))
        mark = fingerprint(self._options, *task, page) if self._has_fingerprints else None
        return forms.Row(entry, result, str(file) if page else None, mark)

    def _remark_on(self, row: forms.Row) -> None:
        name = forms.one_line(quoted(row.entry.source, 80)[1:-1])
        for warning in row.result.warnings:
            warn(f"{name}: {warning}")
        is_unseen = self._plan.form == "lines" and not row.result.text
        if is_unseen or (row.result.verdict == "error" and not self._form.shows_errors):
            tell(row.result.verdict, f"{name}: {row.result.cells['reason']}")

    def _sum_up(self, write: Write) -> None:
        total = self._verdicts.total()
        counts = ", ".join(f"{self._verdicts[name]:,} {name}" for name in _VERDICTS if self._verdicts[name])
        summary = f"{total:,} puzzle{'s' * (total != 1)}: {counts}"
        if self._plan.form == "table":
            write(f"\n{summary}\n")
        if self._plan.results:
            tell("note", f"{summary}; the results are in {self._plan.results}")
