"""Run a job on every puzzle of the inputs."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from msgspec import structs

from setterkit.errors import InputError, quoted
from setterkit.tasks.batches import receipts, records
from setterkit.tasks.batches.jobs import ConvertJob, Job, Material, Result, attempt, bare, is_quick
from setterkit.tasks.batches.naming import Folder
from setterkit.tasks.batches.plan import Plan
from setterkit.tasks.batches.resuming import digest, digest_of_file, fingerprint, options_of, take_up
from setterkit.tasks.batches.rules_files import RulesFinder, RulesSearch
from setterkit.tasks.sources.files import Originals, is_file, real_name, write_file, writing
from setterkit.tasks.sources.folders import PROPOSED_SUFFIX
from setterkit.tasks.sources.inputs import Input, InputEntry
from setterkit.tasks.sources.source_text import SourceText
from setterkit.tasks.workers.bundles import in_bundles
from setterkit.tasks.workers.ordering import in_order, patience
from setterkit.tasks.workers.worker import LostError


class Batch:
    """Call `prepare`, and then take the `rows`."""

    def __init__(self, job: Job, inputs: Sequence[Input], plan: Plan) -> None:
        self._job, self._inputs, self._plan = job, inputs, plan
        self._seconds = patience(job.options.timeout)
        files = plan.files
        # Converted files are themselves what `--resume` goes on with, there being no file of results.
        self._has_receipts = files is not None and isinstance(job, ConvertJob)
        self._has_fingerprints = plan.results is not None and plan.form in ("json", "csv")
        self.can_resume = self._has_fingerprints or self._has_receipts
        if plan.resume and not self.can_resume:
            raise InputError("--resume needs the output to go on with, as in -o results.csv or -o results.jsonl")
        folders = files.path if files and plan.results else None, plan.proposals
        self._options = options_of(job, folders) if self.can_resume else ""
        self._finder = RulesFinder(plan.rules, inputs)
        self._folder = Folder(files.path, files.suffix, inputs) if files and files.suffix else None
        self.verdicts: Counter[str] = Counter()
        self.with_unread = 0
        """How many of this run's puzzles are undecided and have unread text."""
        self._remaining = self._entries()
        self.total, self.longest_source, columns = self._survey()
        self.record_form = self._record_form(columns)

    def _entries(self) -> Iterator[InputEntry]:
        return (entry for one in self._inputs for entry in one.entries())

    def _file_for(self, entry: InputEntry) -> Path | None:
        if self._folder:
            return self._folder.file_for(entry)
        return self._plan.files.path if self._plan.files else None

    def _survey(self) -> tuple[int, int, list[str]]:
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
            self._protect_rules_file(entry)
            if file := self._file_for(entry):
                originals.protect(file)
                if results and results in (real_name(file), real_name(file.parent)):
                    raise InputError(f"two outputs would be written to {quoted(plan.results, 200)}; give another name")
        return total, longest_source, list(columns)

    def _protect_rules_file(self, entry: InputEntry) -> None:
        found = None
        with suppress(InputError):  # which becomes the entry's result
            found = self._finder.find(entry)
        if found:
            for output in filter(None, [self._plan.results, self._file_for(entry)]):
                Originals([str(found.path)]).protect(output)

    def _record_form(self, columns: list[str]) -> records.Form:
        if self._plan.form != "csv":
            return records.JsonLines() if self._plan.form == "json" else records.Lines()
        extras = {
            "warnings": True,
            "rules_file": self._plan.rules != RulesSearch(),
            "file": self._plan.files is not None,
            "proposals": self._plan.proposals is not None,
            "input": any(one.holds_many for one in self._inputs),
            records.FINGERPRINT: self._has_fingerprints,
        }
        return records.Csv(columns, [*self._job.fields, *(name for name, is_wanted in extras.items() if is_wanted)])

    def prepare(self) -> int:
        """Take up the old results, if asked to, and make the folder. Return how many bytes of the results are kept."""
        plan, kept_bytes = self._plan, 0
        if plan.resume and plan.results:
            kept_bytes = take_up(plan.results, self.record_form, self._remaining, self._is_current, self.verdicts)
        if plan.resume and self._folder and (left := self._folder.left_over(self._entries())):
            raise InputError(
                f"{quoted(left[0], 200)} is named after a line that holds no puzzle now, so it may be out of date; "
                "remove it, or give another folder"
            )
        if self._folder:
            with writing(self._folder.path):
                self._folder.path.mkdir(parents=True, exist_ok=True)
        return kept_bytes

    def _is_current(self, entry: InputEntry, record: dict[str, str]) -> bool:
        file = self._file_for(entry) if record.get("file") else None
        material = self._material(entry)
        source_text = material.source_text
        page = digest_of_file(file) if file else None
        is_current = record[records.FINGERPRINT] == fingerprint(self._options, entry, material, page)
        if not is_current and isinstance(source_text, InputError) and isinstance(entry.source_text, SourceText):
            raise InputError(f"the result for {quoted(entry.source, 80)} may be out of date: {source_text}")
        return is_current

    def rows(self) -> Generator[records.Row, None, None]:
        """Do the puzzles that `prepare` left to be done."""
        items = ((entry, self._material(entry)) for entry in self._remaining)
        calls = ((item, self._call_for(*item)) for item in items)
        run = partial(in_order, seconds=self._seconds, workers=self._plan.workers)
        with closing(in_bundles(calls, lambda item: is_quick(self._job, item[1]), run)) as results:
            for item, found in results:
                row = self._row(*item, self._job.lost(str(found)) if isinstance(found, LostError) else found)
                self.verdicts[row.result.verdict] += 1
                if row.result.verdict == "undecided" and row.result.record.get("unread"):
                    self.with_unread += 1
                yield row

    def _material(self, entry: InputEntry) -> Material:
        if isinstance(entry.source_text, InputError):
            return Material(entry.source_text)
        try:
            rules = self._finder.rules_for(entry)
            source_text = self._finder.without_file_name(entry, entry.source_text)
            return Material(source_text.looked_up(self._plan.lookup), rules)
        except InputError as error:
            return Material(error)

    def _call_for(self, entry: InputEntry, material: Material) -> Callable[[], Result]:
        file = self._file_for(entry)
        may_keep = self._plan.resume and self._has_receipts
        if may_keep and file and receipts.made_from(file) == fingerprint(self._options, entry, material):
            return partial(bare, "kept", f"{file} is up to date")
        return partial(attempt, self._job, material)

    def _row(self, entry: InputEntry, material: Material, result: Result) -> records.Row:
        """Write the puzzle's own files, if it has any, before the result that names them."""
        file, page = self._file_for(entry), None
        if file and self._plan.resume and self._has_receipts and result.verdict != "kept":
            receipts.refuse_if_in_the_way(file, result.file)
        if file and result.file is not None:
            write_file(file, result.file)
            page = digest(result.file)
            if self._has_receipts:
                receipts.keep(file, result.file, fingerprint(self._options, entry, material))
        proposals = None
        if self._plan.proposals and result.proposals is not None:
            proposals = self._finder.in_folder(self._plan.proposals, entry, PROPOSED_SUFFIX)
            if not _is_written(proposals, result.proposals):
                warning = f"{proposals} differs from these proposals and may have been edited, so it was left as it is"
                proposals, result = None, structs.replace(result, warnings=(*result.warnings, warning))
        mark = fingerprint(self._options, entry, material, page) if self._has_fingerprints else None
        rules_file = material.rules.path if material.rules else None
        return records.Row(
            entry, result, str(file) if page else None, mark, rules_file, str(proposals) if proposals else None
        )


def _is_written(path: Path, content: str) -> bool:
    """Write a file unless there is one, and return whether it now has this content."""
    if is_file(str(path)):
        return digest_of_file(path) == digest(content)
    with writing(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, content)
    return True
