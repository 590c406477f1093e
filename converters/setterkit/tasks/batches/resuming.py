"""Take up a file of results where it breaks off."""

import codecs
import csv
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from setterkit.errors import InputError, quoted
from setterkit.formats.detection import MAX_INPUT
from setterkit.tasks.batches.jobs import Job, Material
from setterkit.tasks.batches.records import FINGERPRINT, JSON_START, Csv, Form
from setterkit.tasks.sources.files import is_regular, reading
from setterkit.tasks.sources.inputs import InputEntry

Record = tuple[dict[str, str], int]
"""A whole result, and the place in the file at which it ends."""


class _ForeignError(Exception):
    pass


def digest(content: str | bytes) -> str:
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    return sha256(data).hexdigest()[:16]


def digest_of_file(path: Path) -> str | None:
    with reading(path):
        return digest(path.read_bytes()) if is_regular(str(path)) else None


def options_of(job: Job, folders: Sequence[Path | None]) -> str:
    """Return all that a result depends on, beside its puzzle. The job holds the content of the files that it names."""
    from importlib.metadata import version

    return ascii((version("setterkit"), job, [folder and str(folder) for folder in folders]))


def fingerprint(options: str, entry: InputEntry, material: Material, page: str | None = None) -> str:
    """A digest of all that goes into a result, so that none is kept for a puzzle that has changed.

    `page` is the digest of the result's own file.
    """
    return digest(ascii((options, entry.source, entry.source_text, entry.columns, material, page)))


def take_up(
    path: Path,
    form: Form,
    entries: Iterator[InputEntry],
    is_current: Callable[[InputEntry, dict[str, str]], bool],
    verdicts: Counter[str],
) -> int:
    """Pass over the entries that have results, and count their verdicts. Return how many bytes are to be kept."""
    length, advice = 0, "leave out --resume to start again, or give another file name"
    try:
        with reading(path), suppress(FileNotFoundError), path.open("rb") as file:
            for record, end in _csv_records(file, form.heading) if isinstance(form, Csv) else _json_records(file):
                entry = next(entries, None)
                if entry is None or not is_current(entry, record):
                    page = ", or its page has been changed or removed" if record.get("file") else ""
                    raise InputError(
                        f"result {verdicts.total() + 1} in {quoted(path, 200)} is for another source, puzzle, "
                        f"rules file, set of options or version of setterkit than this run has in its place{page}; "
                        f"{advice}"
                    )
                verdicts[record["verdict"]] += 1
                length = end
    except _ForeignError:
        raise InputError(f"{quoted(path, 200)} was not written by -o with these options; {advice}") from None
    return length


def _json_records(file: BinaryIO) -> Iterator[Record]:
    for line in file:
        if not JSON_START.encode().startswith(line[: len(JSON_START)]):
            raise _ForeignError
        if line.endswith(b"\n"):
            try:
                record = json.loads(line)
            except ValueError:
                raise _ForeignError from None
            if FINGERPRINT not in record:
                raise _ForeignError
            yield record, file.tell()


def _csv_records(file: BinaryIO, heading: str) -> Iterator[Record]:
    start = codecs.BOM_UTF8 + heading.encode()
    if not start.startswith(file.read(len(start))):
        raise _ForeignError
    csv.field_size_limit(MAX_INPUT)
    names = next(csv.reader([heading]))
    whole_lines = (line.decode(errors="replace") for line in file if line.endswith(b"\n"))
    try:
        for row in csv.reader(whole_lines, strict=True):
            if len(row) != len(names):
                raise _ForeignError
            yield dict(zip(names, row)), file.tell()
    except csv.Error:
        if file.read(1):  # otherwise the file only breaks off inside a quoted cell
            raise _ForeignError from None
