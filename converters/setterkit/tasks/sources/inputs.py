"""From the SOURCE arguments to the puzzles in them."""

import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from msgspec import Struct

from setterkit.errors import InputError, OnWarning, check_limit, counted, listed, quoted
from setterkit.formats.detection import MAX_INPUT
from setterkit.formats.pasted import tidied
from setterkit.tasks.sources.decoding import MAX_BYTES, as_text, decoded
from setterkit.tasks.sources.files import file_bytes, is_folder, is_regular, reading
from setterkit.tasks.sources.source_text import SourceText, names_file, of_file, typed

if TYPE_CHECKING:
    from setterkit.tasks.sources.tables import CsvTable

_HEAD_LENGTH = 1_000_000
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip file, as .xlsx and .ods are, and the compound file of .xls."""


class Layout(Struct, frozen=True):
    """What the user has said of the files, where it cannot be told from them."""

    is_list: bool = False
    column: str | None = None


class InputEntry(Struct, frozen=True):
    """One puzzle, or the reason that there is none where one should be."""

    origin: "Input"
    source_text: SourceText | InputError
    number: int | None = None
    """Its line in a list, its row in a table, or its place in a collection."""
    columns: dict[str, str] | None = None
    """The other cells of that row."""

    @property
    def source(self) -> str:
        name = f"{self.origin.name}[{self.origin.sheet}]" if self.origin.sheet else self.origin.name
        return name if self.number is None else f"{name}:{self.number}"


class Input(Struct, eq=False):
    """A file, standard input, or a puzzle typed as an argument."""

    name: str
    is_file: bool = True
    error: InputError | None = None
    is_list: bool = False
    is_collection: bool = False
    """Whether it is an OpenSudoku file of several games."""
    table: "CsvTable | None" = None
    is_sheet: bool = False
    sheet: str = ""
    """The sheet's name, if its workbook has several that are read."""
    content: bytes | None = None
    """What a pipe held, since it can be read only once, or a workbook's sheet as CSV."""

    @property
    def holds_many(self) -> bool:
        return self.is_list or self.is_collection or self.table is not None

    def source_text(self) -> SourceText:
        """Return the whole input as one puzzle."""
        if self.error:
            raise self.error
        if not self.is_file:
            return typed(self.name)
        return of_file(self.name, decoded(file_bytes(self.name) if self.content is None else self.content, self.name))

    def entries(self) -> Iterator[InputEntry]:
        """Read the input afresh. A line or a cell is only ever a puzzle's text, never the name of a file."""
        from setterkit.tasks.sources import lists

        try:
            if not self.holds_many:
                yield InputEntry(self, self.source_text())
                return
            if self.is_collection:
                yield from self._games()
                return
            with reading(self.name), as_text(self._open()) as lines:
                listing = (InputEntry(self, source_text, number) for number, source_text in lists.numbered(lines))
                found = self._rows(lines, self.table) if self.table else listing
                yield next(found, None) or InputEntry(self, InputError(f"{quoted(self.name, 200)} lists no puzzle"))
                yield from found
        except InputError as error:
            yield InputEntry(self, error)

    def _games(self) -> Iterator[InputEntry]:
        from setterkit.formats.classic.opensudoku import games

        text = self.source_text().text
        check_limit(quoted(self.name, 200), len(text), "characters", MAX_INPUT)
        for number, game in enumerate(games(text), 1):
            yield InputEntry(self, SourceText(game), number)

    def _rows(self, lines: io.TextIOWrapper, table: "CsvTable") -> Iterator[InputEntry]:
        from setterkit.tasks.sources import headings, tables

        names, to_pass = table.names(table.column + 1), table.titles + bool(table.header)
        for number, row in tables.rows(lines, table.delimiter):
            if isinstance(row, InputError):
                yield InputEntry(self, row, number)
            elif to_pass:
                to_pass -= 1
            else:
                names = table.names(len(row)) if len(row) > len(names) else names
                cells = dict(zip(names, [*row, *[""] * len(names)]))
                text = cells.pop(names[table.column]).strip()
                missing = InputError(f"the column {quoted(names[table.column])} is empty")
                content = SourceText(text, beside=headings.remarks(cells)) if text else missing
                yield InputEntry(self, content, number, cells)

    def _open(self) -> BinaryIO:
        return Path(self.name).open("rb") if self.content is None else io.BytesIO(self.content)

    def sheets(self, note: OnWarning) -> list["Input"]:
        """Return an input for each sheet of a workbook, and any other file as it is."""
        if not is_regular(self.name):
            self.content = file_bytes(self.name)
            if len(self.content) >= MAX_BYTES:
                raise InputError(f"a pipe may bring less than {MAX_BYTES:,} bytes; save the input, and give the file")
        with self._open() as file:
            if not file.read(len(_WORKBOOK_STARTS[0])).startswith(_WORKBOOK_STARTS):
                return [self]
            from setterkit.tasks.sources.workbooks import sheets_as_csv

            file.seek(0)
            sheets = sheets_as_csv(file, self.name, note)
        return [
            Input(self.name, sheet=title if len(sheets) > 1 else "", is_sheet=True, content=text.encode())
            for title, text in sheets.items()
        ]

    def examine(self, layout: Layout, note: OnWarning, warn: OnWarning) -> None:
        """Tell a list and a table from a single puzzle, by the start of the file."""
        with as_text(self._open()) as text:
            head = text.read(_HEAD_LENGTH)
        if "<opensudoku" in head:
            from setterkit.formats.signatures import is_opensudoku

            if is_opensudoku(head):
                self.is_collection = head.count("<game") > 1
                return
        is_named_csv = self.is_sheet or self.name.lower().endswith((".csv", ".tsv"))
        if not (layout.is_list or is_named_csv) and _is_plainly_one(head):
            return
        from setterkit.formats.signatures import whole_file
        from setterkit.tasks.sources import lists, tables

        if not (layout.is_list or is_named_csv) and whole_file(tidied(head).strip()):
            return
        if not layout.is_list:
            self.table = tables.table_in(head, is_named_csv=is_named_csv, column=layout.column)
        if self.table and text.encoding == "cp1252":
            warn(f"{quoted(self.name, 200)} is not UTF-8, and was read as Windows-1252, as Excel writes it in the West")
        if self.table and self.table.titles:
            note(f"passed over {counted(self.table.titles, 'row')} above the header of {quoted(self.name, 200)}")
        self.is_list = self.table is None and (layout.is_list or lists.is_list(head))


def inputs_of(
    sources: Sequence[str], layout: Layout, is_output: Callable[[Path], bool], note: OnWarning, warn: OnWarning
) -> list[Input]:
    """`is_output` picks out what this very run writes, which a folder must not offer as a puzzle."""
    if layout.is_list and layout.column is not None:
        raise InputError("--list is for one puzzle a line, and --column for a CSV file; give one of them")
    found: list[Input] = []
    skipped: list[Path] = []
    for source in sources:
        if is_folder(source):
            from setterkit.tasks.sources.folders import files_in

            paths = files_in(Path(source), is_output, skipped.append)
            files = [one for path in paths for one in _file(str(path), layout, note, warn)]
            found += files or [Input(source, error=InputError(f"the folder {quoted(source, 200)} holds no puzzle"))]
        else:
            found += _file(source, layout, note, warn) if names_file(source) else [Input(source, is_file=False)]
    if skipped:
        shown = [*skipped[:5], f"{len(skipped) - 5} more"] if len(skipped) > 6 else skipped
        note(f"passed over {counted(len(skipped), 'file')} of other kinds: {listed(shown)}")
    return found


def _file(name: str, layout: Layout, note: OnWarning, warn: OnWarning) -> list[Input]:
    try:
        with reading(name):
            sheets = Input(name).sheets(note)
    except InputError as error:
        return [Input(name, error=error)]
    for one in sheets:
        try:
            with reading(name):
                one.examine(layout, note, warn)
        except InputError as error:
            one.error = error
    return sheets


def _is_plainly_one(head: str) -> bool:
    """One line, or indented JSON: the usual inputs, whose commands are spared the loading of all the rest."""
    lines = head.strip().splitlines()
    return len(lines) < 2 or lines[0] == "{"


def is_one_puzzle(sources: Sequence[str], inputs: Sequence[Input]) -> bool:
    return len(sources) == len(inputs) == 1 and not is_folder(sources[0]) and not inputs[0].holds_many
