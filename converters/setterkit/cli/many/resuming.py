"""Take up a file of results where it breaks off."""

import codecs
import csv
import json
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from setterkit.cli.files import unreadable
from setterkit.cli.many.forms import FINGERPRINT, JSON_START, Csv, Form
from setterkit.cli.many.inputs import Entry
from setterkit.errors import InputError, quoted
from setterkit.formats.detection import MAX_INPUT

Record = tuple[dict[str, str], int]
"""A whole result, and the place in the file at which it ends."""


class _ForeignError(Exception):
    pass


def fingerprint(options: str, entry: Entry) -> str:
    """A digest of all that goes into a result, so that none is kept for a puzzle that has changed."""
    return sha256(ascii((options, entry.source, entry.given, entry.columns)).encode()).hexdigest()[:16]


def take_up(path: Path, form: Form, entries: Iterator[Entry], options: str, verdicts: Counter[str]) -> int:
    """Pass over the entries that have results, and count their verdicts. Return how many bytes are to be kept."""
    length, advice = 0, "leave out --resume to start again, or give another file name"
    try:
        with path.open("rb") as file:
            for record, end in _csv_records(file, form.heading) if isinstance(form, Csv) else _json_records(file):
                entry = next(entries, None)
                if entry is None or record[FINGERPRINT] != fingerprint(options, entry):
                    raise InputError(
                        f"result {verdicts.total() + 1} in {quoted(path, 200)} is for another source, puzzle or "
                        f"set of options than this run has in its place; {advice}"
                    )
                verdicts[record["verdict"]] += 1
                length = end
    except FileNotFoundError:
        return 0
    except OSError as error:
        raise unreadable(str(path), error) from None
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
