"""A spreadsheet's own file, as the CSV that it would export."""

import csv
import io
import re
from typing import BinaryIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from setterkit.errors import InputError, OnWarning, check_limit, listed, quoted
from setterkit.formats.pasted.grids import CELLS
from setterkit.formats.pasted.links import OF_AN_APP

MAX_CELLS = 2_000_000


def sheets_as_csv(file: BinaryIO, name: str, note: OnWarning) -> dict[str, str]:
    """Return each sheet that holds puzzles, by its name. If none has a link, all that are not empty."""
    try:
        book = CalamineWorkbook.from_filelike(file)
        titles = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        loaded = (book.get_sheet_by_name(title, load_merged_cells=False) for title in titles)
        sheets = {sheet.name: text for sheet in loaded if (text := _as_csv(sheet))}
    except CalamineError as error:
        raise InputError(f"{quoted(name, 200)} cannot be read as a workbook ({error}); save it as CSV") from None
    if not sheets:
        raise InputError(f"{quoted(name, 200)} is an empty workbook")
    wanted = {title: text for title, text in sheets.items() if OF_AN_APP.search(text) or re.search(CELLS, text)}
    if wanted and (others := [quoted(title) for title in sheets if title not in wanted]):
        note(f"passed over the sheets of {quoted(name, 200)} that hold no puzzle link: {listed(others)}")
    return wanted or sheets


def _as_csv(sheet: CalamineSheet) -> str:
    if sheet.end is None:
        return ""
    last_row, last_col = sheet.end
    check_limit(f"the sheet {quoted(sheet.name)}", (last_row + 1) * (last_col + 1), "cells", MAX_CELLS)
    rows = [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue() if any(map(any, rows)) else ""


def _as_text(value: object) -> str:
    # A workbook keeps every number as a float, and a long one without its last digits.
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e15
    return f"{value:.0f}" if is_whole else str(value)
