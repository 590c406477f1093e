"""A CSV file, such as the export of a submission form, with a puzzle in one of its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.formats.addresses import ShortLinkError
from setterkit.formats.detection import MAX_INPUT, detect
from setterkit.formats.pasted.grids import is_one_line_grid
from setterkit.formats.pasted.links import OF_AN_APP
from setterkit.tasks.sources.headings import is_heading_row, names_puzzles
from setterkit.tasks.sources.lists import SAMPLE_LINES, is_link, is_sudoku

_DECLARATION = re.compile(r'"?sep=([^\r\n"])"?[\r\n]')
_ROWS_COMPARED = 10
_WORD = re.compile(r"[^\W\d_]{4}")


class CsvTable(NamedTuple):
    delimiter: str
    header: list[str]
    """Empty if the first row already holds a puzzle."""
    column: int
    titles: int
    """How many rows that are not blank stand above the header."""

    def names(self, width: int) -> list[str]:
        return column_names([*self.header, *[""] * (width - len(self.header))])


def column_names(header: Sequence[str]) -> list[str]:
    return distinct(name.strip() or f"column {number}" for number, name in enumerate(header, 1))


def distinct(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Number the names that repeat an earlier one, in any case of letters."""
    used, found = {name.casefold() for name in taken}, []
    for name in names:
        unique, number = name, 1
        while unique.casefold() in used:
            number += 1
            unique = f"{name} ({number})"
        used.add(unique.casefold())
        found.append(unique)
    return found


def rows(lines: Iterable[str], delimiter: str) -> Iterator[tuple[int, list[str] | InputError]]:
    """Yield each row that is not blank, with its number in a spreadsheet."""
    csv.field_size_limit(MAX_INPUT)
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    number = 0
    while True:
        number, first_line = number + 1, reader.line_num + 1
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            place = f"line {first_line}" if reader.line_num == first_line else f"lines {first_line}-{reader.line_num}"
            yield number, InputError(f"{place} cannot be read as CSV ({error}); look for a stray quotation mark")
            continue
        if reader.line_num == 1 and _DECLARATION.fullmatch(delimiter.join(row) + "\n"):
            number = 0
        elif any(cell.strip() for cell in row):
            yield number, row


def table_in(head: str, *, is_named_csv: bool, column: str | None) -> CsvTable | None:
    """Return the layout of a text that starts like this, unless it is no table of puzzles."""
    if head.lstrip().startswith(("{", "pzprv3")):
        return None
    if column is None and not is_named_csv and not re.search(r"/|N4I|[0-9._*-]{81}", head):
        return None
    declared = _DECLARATION.match(head)
    samples = {delimiter: _sample(head, delimiter, column) for delimiter in (declared[1] if declared else ",;\t")}
    delimiter = max(samples, key=lambda one: _fit(samples[one].rows))
    titles, sample = samples[delimiter]
    if not sample:
        return None
    header = sample[0] if _is_header(sample[0], sample[1:], column) else []
    names = column_names([*header, *[""] * (max(map(len, sample)) - len(header))])
    is_wide = len(sample[0]) > 1 and any(len(row) > 1 for row in sample[1:])
    if column is not None:
        return CsvTable(delimiter, header, _place_of(column, names), titles) if is_wide or is_named_csv else None
    # A link among words counts only where no column has bare ones: a comment may well mention another puzzle.
    counts = _puzzle_counts(sample) or _puzzle_counts(sample[bool(header) :] if is_named_csv else [], _has_app_link)
    if is_named_csv and not counts and _is_form(header, sample[1:]):
        shown = listed(map(quoted, names))
        raise InputError(f"none of the columns {shown} holds a puzzle link; choose one with --column")
    # Outside a .csv file only a header tells a table from links that hold commas, and from a letter.
    is_wide = is_wide and any(len(row) > 1 and _puzzle_counts([row]) for row in sample[1:])
    if not counts or not (header or len(names) > 1 if is_named_csv else is_wide and header):
        return None
    # A column that few have filled in is still one of puzzles, if its heading says so.
    most = max(counts.values())
    rivals = sorted(place for place, count in counts.items() if 2 * count >= most or names_puzzles(names[place]))
    if len(rivals) > 1:
        shown = listed(quoted(names[place]) for place in rivals)
        raise InputError(f"the columns {shown} hold puzzles; choose one with --column")
    return CsvTable(delimiter, header, rivals[0], titles)


class _Sample(NamedTuple):
    titles: int
    rows: list[list[str]]
    """From the header on."""


def _sample(head: str, delimiter: str, column: str | None) -> _Sample:
    """Rows are titles if they stand above a header, and fill at most half as many cells as it does."""
    found = islice(rows(io.StringIO(head, newline=""), delimiter), SAMPLE_LINES)
    sample = [row for _, row in found if isinstance(row, list)]
    top = list(takewhile(lambda row: not any(map(_is_no_heading, row)), sample))
    if len(top) == len(sample):
        return _Sample(0, sample)
    filled = {
        place: sum(bool(cell.strip()) for cell in row)
        for place, row in enumerate(top)
        if _is_header(row, sample[len(top) :], column)
    }
    titles = next((place for place, count in filled.items() if 2 * count > max(filled.values())), 0)
    return _Sample(titles, sample[titles:])


def _is_header(row: list[str], below: list[list[str]], column: str | None) -> bool:
    if any(map(_is_no_heading, row)):
        return False
    names = map(str.casefold, column_names(row))
    if column is not None and not column.isdigit() and column.strip().casefold() in names:
        return True
    counts = _puzzle_counts(below[:_ROWS_COMPARED]) or _puzzle_counts(below[:_ROWS_COMPARED], _has_app_link)
    return is_heading_row(row, below[:_ROWS_COMPARED], counts.most_common(1)[0][0] if counts else None)


def _fit(sample: list[list[str]]) -> tuple[int, int, int]:
    """The right delimiter cuts the rows alike, and leaves whole puzzles in cells.

    csv.Sniffer will not do: a title above the header, or a comma in a remark, leads it astray.
    """
    width = len(sample[0]) if sample else 0
    alike = sum(len(row) == width for row in sample) if width > 1 else 0
    return alike, _puzzle_counts(sample).total(), width


def _is_form(header: list[str], body: list[list[str]]) -> bool:
    """A grid from a spreadsheet may have headings too, but its cells hold a sign or two."""
    cells = [cell.strip() for row in body for cell in row]
    is_grid = 3 * sum(len(cell) <= 2 for cell in cells) > 2 * len(cells)
    return not is_grid and sum(bool(_WORD.search(name)) for name in header) > 1


def _is_no_heading(cell: str) -> bool:
    """A form's question may give a short link as an example, but hardly a whole puzzle."""
    is_typed = is_sudoku(cell.strip()) or is_one_line_grid(cell.strip())
    return is_link(cell) or is_typed or (bool(OF_AN_APP.search(cell)) and _link_kind(cell) == "long")


def _is_puzzle(cell: str) -> bool:
    """A link to a video or a profile is none."""
    return _link_kind(cell) is not None if is_link(cell) else is_sudoku(cell)


def _has_app_link(cell: str) -> bool:
    return bool(OF_AN_APP.search(cell)) and _link_kind(cell) is not None


def _link_kind(cell: str) -> Literal["long", "short"] | None:
    try:
        return None if detect(cell[:2000])[0] == "text" else "long"
    except InputError as error:
        return "short" if isinstance(error, ShortLinkError) else None


def _puzzle_counts(sample: list[list[str]], is_puzzle: Callable[[str], bool] = _is_puzzle) -> Counter[int]:
    return Counter(place for row in sample for place, cell in enumerate(row) if is_puzzle(cell.strip()))


def _place_of(column: str, names: list[str]) -> int:
    folded = [name.casefold() for name in names]
    for wanted in (column.strip().casefold(), f"column {column}"):
        if wanted in folded:
            return folded.index(wanted)
    if column in (numbers := [str(number) for number in range(1, len(names) + 1)]):
        return numbers.index(column)
    shown = listed(map(quoted, names))
    raise InputError(f"there is no column {quoted(column)}, only {shown}{suggestion(column, names)}")
