"""The results of a batch for people to read: a table, or whole reports."""

from setterkit.cli.report_text import report_text
from setterkit.errors import listed, quoted
from setterkit.render.text import harmless
from setterkit.tasks.batches.records import Form, Row

_TITLE_WIDTH = 24
_PROBLEM_WIDTH = 60
_MOST_SOURCE_WIDTH = 40


class Reports(Form):
    def __init__(self, *, has_headings: bool, shows_solution: bool) -> None:
        self._has_headings, self._shows_solution, self._gap = has_headings, shows_solution, ""

    def text(self, row: Row) -> str:
        heading = f"{self._gap}== {quoted(row.entry.source, 80)[1:-1]}\n" if self._has_headings else ""
        self._gap = "\n"
        cells, checked = row.result.cells, row.result.checked
        if checked:
            return harmless(f"{heading}{report_text(*checked, self._shows_solution)}\n")
        return harmless(f"{heading}{cells['verdict'].upper()}: {cells['reason']}\n")


class TableForm(Form):
    """The widths are set beforehand, so that each line can be printed as it comes."""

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
            cells.get("missing") and f"missing: {listed(cells['missing'].splitlines())}",
            cells.get("code") and f"code {cells['code']}",
            row.file and f"wrote {row.file}",
            row.rules_file and row.rules_file not in cells.get("reason", "") and f"read with {row.rules_file}",
            row.proposals and f"proposals in {row.proposals}",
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
