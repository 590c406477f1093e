"""Each puzzle's own rules file: where it is found, and how a verdict owns up to it."""

import os
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path, PurePath

from msgspec import Struct, structs

from setterkit.errors import InputError, listed, quoted, suggestion
from setterkit.grouping import grouped
from setterkit.puzzle import sentence_readings
from setterkit.tasks.batches.naming import plain_name
from setterkit.tasks.checking import Checked
from setterkit.tasks.reading import Reader, reader_with
from setterkit.tasks.sources.files import file_text, is_regular
from setterkit.tasks.sources.folders import RULES_SUFFIX
from setterkit.tasks.sources.inputs import Input, InputEntry
from setterkit.tasks.sources.source_text import SourceText

_USUAL_HEADING = "rules file"


class RulesSearch(Struct, frozen=True):
    """Where to look. A file that a row names comes first."""

    folder: Path | None = None
    column: str | None = None
    may_look_unasked: bool = False
    """Whether to look beside the puzzle, and in a column with the usual heading."""


class Found(Struct, frozen=True):
    path: Path
    is_unasked: bool


class OwnRules(Struct, frozen=True):
    path: str
    content: str
    is_unasked: bool

    def reader(self, common: Reader) -> Reader:
        return structs.replace(common, rules_file=self.content)

    def credited(self, checked: Checked) -> Checked:
        """Name the file in a verdict that rests on it."""
        puzzle, report = checked
        if not (report.rests_on and any(one.is_settled_by_user for one in sentence_readings(puzzle))):
            return checked
        grounds = f"{report.rests_on} (from {self.path}{', picked up unasked' if self.is_unasked else ''})"
        reason = report.reason.replace(report.rests_on, grounds, 1)
        return Checked(puzzle, structs.replace(report, rests_on=grounds, reason=reason))


class RulesFinder:
    def __init__(self, search: RulesSearch, inputs: Sequence[Input]) -> None:
        self._search = search
        self._stems = {one: _stem(one, place) for place, one in enumerate(inputs, 1)}
        self._subfolders = _subfolders(self._stems)
        self._regular_files = {one: Path(one.name) for one in inputs if one.is_file and is_regular(one.name)}
        tables = [one.table.names(0) for one in inputs if one.table]
        if search.column is not None and not any(_heading(search.column, names) for names in tables):
            headings = list(dict.fromkeys(name for names in tables for name in names))
            there = f", only {listed(map(quoted, headings))}" if headings else ""
            raise InputError(f"there is no column {quoted(search.column)}{there}{suggestion(search.column, headings)}")

    def in_folder(self, folder: Path, entry: InputEntry, suffix: str) -> Path:
        return folder / self._subfolders.get(entry.origin, "") / self._name(entry, suffix)

    def find(self, entry: InputEntry) -> Found | None:
        search, origin = self._search, entry.origin
        if heading := self._naming_column(entry):
            path = _named_file((entry.columns or {})[heading].strip(), search.folder or Path(origin.name).parent)
            return Found(path, is_unasked=search.column is None)
        name = self._name(entry, RULES_SUFFIX)
        if search.folder:
            path, shared = self.in_folder(search.folder, entry, RULES_SUFFIX), search.folder / name
            if is_regular(str(path)):
                return Found(path, is_unasked=False)
            if is_regular(str(shared)):
                raise InputError(f"{quoted(shared, 200)} fits several puzzles; this one's would be {quoted(path, 200)}")
        if search.may_look_unasked and origin in self._regular_files:
            path = self._regular_files[origin].with_name(name)
            return Found(path, is_unasked=True) if is_regular(str(path)) else None
        return None

    def rules_for(self, entry: InputEntry) -> OwnRules | None:
        if not (found := self.find(entry)):
            return None
        # A plain text would take the place of the puzzle's own rules, and leave no trace in the verdict.
        if (content := reader_with(None, file_text(str(found.path))).rules_file) is None:
            raise InputError(f"{quoted(found.path, 200)} is no rules file, which starts with version = 1")
        return OwnRules(str(found.path), content, found.is_unasked)

    def without_file_name(self, entry: InputEntry, source_text: SourceText) -> SourceText:
        """A heading with "rules" in it would have the file's name taken for words that state a rule."""
        if not (heading := self._naming_column(entry)):
            return source_text
        from setterkit.tasks.sources.headings import remarks

        others = {name: cell for name, cell in (entry.columns or {}).items() if name != heading}
        return source_text._replace(beside=remarks(others))

    def _naming_column(self, entry: InputEntry) -> str | None:
        """Return the heading of the row's cell that names a file, if one does."""
        cells, asked = entry.columns or {}, self._search.column
        heading = _heading(_USUAL_HEADING if asked is None else asked, list(cells))
        cell = cells[heading].strip() if heading else ""
        is_usual = self._search.may_look_unasked and cell.endswith(".toml")
        return heading if cell and (asked is not None or is_usual) else None

    def _name(self, entry: InputEntry, suffix: str) -> str:
        number = "" if entry.number is None else f".{entry.number}"
        return f"{self._stems[entry.origin]}{number}{suffix}"


def rules_of_one(search: RulesSearch, source: Input) -> OwnRules | None:
    """Return the rules file of an input that is a single puzzle."""
    return RulesFinder(search, [source]).rules_for(InputEntry(source, source.source_text()))


def _heading(wanted: str, names: Sequence[str]) -> str | None:
    return next((name for name in names if name.casefold() == wanted.strip().casefold()), None)


def _stem(one: Input, place: int) -> str:
    if not one.is_file or one.name == "-":
        return f"puzzle-{place}"
    return Path(one.name).stem + (f".{plain_name(one.sheet)}" if one.sheet else "")


def _subfolders(stems: dict[Input, str]) -> dict[Input, str]:
    """Files of one name in different folders are told apart by those folders, below the one that holds them all."""
    found: dict[Input, str] = {}
    for namesakes in grouped((stem.casefold(), one) for one, stem in stems.items()).values():
        folders = {one: Path(os.path.realpath(Path(one.name).parent if one.is_file else ".")) for one in namesakes}
        if len(set(folders.values())) > 1:
            levels = zip(*(folder.parts for folder in folders.values()))
            shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
            # A drive, which Windows' paths need not share, is no folder.
            found |= {one: str(Path(*folder.parts[max(shared, 1) :])) for one, folder in folders.items()}
    return found


def _named_file(name: str, folder: Path) -> Path:
    """A cell may have been filled in by a stranger, so it cannot lead out of the folder."""
    path = folder / name
    is_inside = not PurePath(name).anchor and ".." not in PurePath(name).parts
    if not (is_inside and name.endswith(".toml")):
        raise InputError(f"the rules file {quoted(name, 200)} must be a .toml file within {quoted(folder, 200)}")
    if not is_regular(str(path)):
        raise InputError(f"there is no rules file {quoted(path, 200)}")
    return path
