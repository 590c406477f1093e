"""The ways to write one result after another."""

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from setterkit.cli.checking import report_text
from setterkit.cli.many.inputs import Entry
from setterkit.cli.many.jobs import Result
from setterkit.cli.many.tables import distinct
from setterkit.cli.sources import Given
from setterkit.errors import quoted
from setterkit.render.text import harmless

FormName = Literal["table", "reports", "lines", "json", "csv"]

FINGERPRINT = "fingerprint"
JSON_START = '{"verdict": '

# A spreadsheet that expects another delimiter starts a cell after each of these, too.
_FORMULA_START = re.compile(r"(?:^|(?<=[;\t\n]))(?=[\s\"]{0,200}[=+\-@＝＋－＠])|^(?=\s)")
_TITLE_WIDTH = 24
_PROBLEM_WIDTH = 60
_MOST_SOURCE_WIDTH = 40


class Row(NamedTuple):
    entry: Entry
    result: Result
    file: str | None = None
    fingerprint: str | None = None

    @property
    def extras(self) -> dict[str, str]:
        given = self.entry.given
        line = given.text if self.entry.number is not None and isinstance(given, Given) else None
        known = {"source": self.entry.source, "file": self.file, "input": line, FINGERPRINT: self.fingerprint}
        return {name: value for name, value in known.items() if value is not None}


class Form:
    heading = ""
    shows_errors = False
    """Whether a person who looks at it sees each error, with no need of a message."""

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


class Reports(Form):
    shows_errors = True

    def __init__(self, *, has_headings: bool) -> None:
        self._has_headings, self._gap = has_headings, ""

    def text(self, row: Row) -> str:
        heading = f"{self._gap}== {quoted(row.entry.source, 80)[1:-1]}\n" * self._has_headings
        self._gap = "\n"
        cells, checked = row.result.cells, row.result.checked
        report = report_text(*checked) if checked else f"{cells['verdict'].upper()}: {cells['reason']}"
        return harmless(f"{heading}{report}\n")


class Table(Form):
    """The widths are set beforehand, so that each line can be printed as it comes."""

    shows_errors = True

    def __init__(self, longest_source: int, *, is_rated: bool) -> None:
        source_width = min(max(longest_source, len("source")), _MOST_SOURCE_WIDTH)
        self._widths = {"source": source_width, "title": _TITLE_WIDTH, "verdict": len("undecided")}
        if is_rated:
            self._widths["difficulty"] = len("difficulty")
        self.heading = self._line({name: name for name in self._widths}, "remarks")

    def text(self, row: Row) -> str:
        cells, source, width = row.result.cells, row.entry.source, self._widths["source"]
        if len(source) > width and row.entry.origin.is_file:
            source = "..." + source[3 - width :]  # the end of a path says more than its start
        problems = cells.get("problems", "").splitlines()
        more = f" (and {len(problems) - 1} more)" if problems[1:] else ""
        remarks = [
            cells.get("reason"),
            problems and _fitted(problems[0], _PROBLEM_WIDTH).rstrip() + more,
            cells.get("code") and f"code {cells['code']}",
            row.file and f"wrote {row.file}",
        ]
        shown = cells | {"source": source, "verdict": row.result.verdict.upper()}
        return self._line(shown, "; ".join(remark for remark in remarks if isinstance(remark, str) and remark))

    def _line(self, cells: dict[str, str], remarks: str) -> str:
        columns = (_fitted(cells.get(name, ""), width) for name, width in self._widths.items())
        return "  ".join([*columns, one_line(remarks)]).rstrip() + "\n"


def one_line(text: str) -> str:
    return harmless(" ".join(text.split()))


def _fitted(text: str, width: int) -> str:
    from rich.cells import cell_len, set_cell_size

    text = one_line(text)
    return set_cell_size(text, width) if cell_len(text) <= width else set_cell_size(text, width - 3) + "..."
