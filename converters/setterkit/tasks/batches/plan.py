"""What the options ask of a run over many puzzles."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from setterkit.errors import InputError
from setterkit.tasks.batches.rules_files import RulesSearch
from setterkit.tasks.sources.files import identity
from setterkit.tasks.sources.source_text import Lookup

FormName = Literal["table", "reports", "lines", "json", "csv"]


class Files(Struct, frozen=True):
    """Each puzzle gets a file in the folder `path`. With no suffix there is one puzzle, and `path` is its file."""

    path: Path
    suffix: str | None


class Plan(Struct, frozen=True):
    form: FormName
    results: Path | None
    files: Files | None
    resume: bool
    workers: int | None
    lookup: Lookup
    also_read: tuple[str | None, ...]
    """Files that the options name, which are inputs as much as the sources are."""
    rules: RulesSearch = RulesSearch()
    proposals: Path | None = None
    """The folder for them."""


def form_asked(as_json: bool, as_csv: bool, results: Path | None) -> FormName | None:
    if as_json and as_csv:
        raise InputError("--json and --csv are two forms of output; give one of them")
    if as_json or as_csv:
        return "json" if as_json else "csv"
    suffix = results.suffix.lower() if results else ""
    return "json" if suffix == ".jsonl" else "csv" if suffix == ".csv" else None


def own_output(resumed: Path | None) -> Callable[[Path], bool]:
    """Return a test for what this run writes and yet exists before it: a redirection, or what it resumes."""
    streams = {identity(sys.stdout), identity(sys.stderr)} - {None}
    target = os.path.realpath(resumed) if resumed else None
    return lambda path: identity(path) in streams or (target is not None and os.path.realpath(path) == target)
