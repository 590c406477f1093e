"""Results for programs to read: JSON lines, CSV, and a list of converted puzzles."""

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from setterkit.render.text import harmless
from setterkit.tasks.batches.jobs import Result
from setterkit.tasks.sources.inputs import InputEntry
from setterkit.tasks.sources.source_text import SourceText
from setterkit.tasks.sources.tables import distinct

FINGERPRINT = "fingerprint"
JSON_START = '{"verdict": '

# A spreadsheet that expects another delimiter starts a cell after each of these, too.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\n]))(?=[\s\"]{0,200}[=+\-@＝＋－＠])|^(?=\s)")


class Row(NamedTuple):
    entry: InputEntry
    result: Result
    file: str | None = None
    fingerprint: str | None = None
    rules_file: str | None = None
    proposals: str | None = None
    """The name of their file."""

    @property
    def extras(self) -> dict[str, str]:
        source_text = self.entry.source_text
        line = source_text.text if self.entry.number is not None and isinstance(source_text, SourceText) else None
        known = {"source": self.entry.source, "file": self.file, "rules_file": self.rules_file}
        known |= {"proposals": self.proposals, "input": line, FINGERPRINT: self.fingerprint}
        return {name: value for name, value in known.items() if value is not None}


class Form:
    """A way to write one result after another."""

    heading = ""

    def text(self, row: Row) -> str:
        raise NotImplementedError


class JsonLines(Form):
    def text(self, row: Row) -> str:
        columns = {} if row.entry.columns is None else {"columns": row.entry.columns}
        return json.dumps(row.result.record | row.extras | columns) + "\n"


class Csv(Form):
    def __init__(self, kept: Sequence[str], fields: Sequence[str]) -> None:
        """`kept` are the other columns of the input tables, which give way to ours where names clash."""
        self._kept, self._fields = kept, fields
        self.heading = csv_line(["source", *distinct(kept, taken=["source", *fields]), *fields])

    def text(self, row: Row) -> str:
        theirs = row.entry.columns or {}
        ours = row.result.cells | row.extras | {"warnings": "\n".join(row.result.warnings)}
        kept = (theirs.get(name, "") for name in self._kept)
        return csv_line([ours["source"], *kept, *(ours.get(name, "") for name in self._fields)])


def csv_line(cells: Sequence[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(_FORMULA_START.sub("'", harmless(cell)) for cell in cells)
    return line.getvalue()


class Lines(Form):
    def text(self, row: Row) -> str:
        return harmless(row.result.text) + "\n" if row.result.text else ""
