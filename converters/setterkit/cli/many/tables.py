"""A CSV file, such as the export of a submission form, with a puzzle in one of its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from setterkit.cli.many.lists import SAMPLE_LINES, is_link, is_sudoku
from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.formats.detection import MAX_INPUT, ShortLinkError, detect

_DECLARATION = re.compile(r'"?sep=([^\r\n"])"?[\r\n]')


class Table(NamedTuple):
    delimiter: str
    header: list[str]
    """Empty if the first row already holds a puzzle."""
    column: int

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


def table_in(head: str, *, is_named_csv: bool, column: str | None) -> Table | None:
    """Return the layout of a text that starts like this, unless it is no table of puzzles."""
    if head.lstrip().startswith(("{", "pzprv3")) or (column is None and not re.search(r"/|N4I|[0-9._*-]{81}", head)):
        return None
    declared = _DECLARATION.match(head)
    samples = {delimiter: _sample(head, delimiter) for delimiter in (declared[1] if declared else ",;\t")}
    delimiter = max(samples, key=lambda one: _fit(samples[one]))
    if not (sample := samples[delimiter]):
        return None
    header = [] if any(is_link(cell) or is_sudoku(cell.strip()) for cell in sample[0]) else sample[0]
    names = column_names([*header, *[""] * (max(map(len, sample)) - len(header))])
    is_wide = len(sample[0]) > 1 and any(len(row) > 1 for row in sample[1:])
    if column is not None:
        return Table(delimiter, header, _place_of(column, names)) if is_wide or is_named_csv else None
    counts = _puzzle_counts(sample)
    # Outside a .csv file only a header tells a table from links that hold commas, and from a letter.
    is_wide = is_wide and any(len(row) > 1 and _puzzle_counts([row]) for row in sample[1:])
    if not counts or not (header or len(names) > 1 if is_named_csv else is_wide and header):
        return None
    rivals = sorted(place for place, count in counts.items() if 2 * count >= max(counts.values()))
    if len(rivals) > 1:
        shown = listed(quoted(names[place]) for place in rivals)
        raise InputError(f"the columns {shown} hold puzzles; choose one with --column")
    return Table(delimiter, header, rivals[0])


def _sample(head: str, delimiter: str) -> list[list[str]]:
    found = islice(rows(io.StringIO(head, newline=""), delimiter), SAMPLE_LINES)
    return [row for _, row in found if isinstance(row, list)]


def _fit(sample: list[list[str]]) -> tuple[int, int, int]:
    """The right delimiter cuts the rows alike, and leaves whole puzzles in cells."""
    width = len(sample[0]) if sample else 0
    alike = sum(len(row) == width for row in sample) if width > 1 else 0
    return alike, _puzzle_counts(sample).total(), width


def _puzzle_counts(sample: list[list[str]]) -> Counter[int]:
    return Counter(place for row in sample for place, cell in enumerate(row) if _is_puzzle(cell.strip()))


def _is_puzzle(cell: str) -> bool:
    """A link to a video or a profile is none."""
    if not is_link(cell):
        return is_sudoku(cell)
    try:
        detect(cell[:2000])
    except InputError as error:
        return isinstance(error, ShortLinkError)
    return True


def _place_of(column: str, names: list[str]) -> int:
    folded = [name.casefold() for name in names]
    for wanted in (column.strip().casefold(), f"column {column}"):
        if wanted in folded:
            return folded.index(wanted)
    if column in (numbers := [str(number) for number in range(1, len(names) + 1)]):
        return numbers.index(column)
    raise InputError(
        f"there is no column {quoted(column)}, only {listed(map(quoted, names))}{suggestion(column, names)}"
    )
