"""The files of a folder that may hold puzzles."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

RULES_SUFFIX = ".rules.toml"
PROPOSED_SUFFIX = ".proposed.toml"
"""Such a file is never picked up: a proposal counts only once a person has accepted it."""

# What lies beside puzzles, setterkit's own pictures, pages, rules files and results included. All else is tried.
_OTHER_SUFFIXES = frozenset({".gif", ".html", ".jpeg", ".jpg", ".jsonl", ".md", ".pdf", ".png", ".svg", ".toml"})
_LITTER = frozenset({"__macosx", "desktop.ini", "thumbs.db"})


def files_in(folder: Path, is_output: Callable[[Path], bool], skip: Callable[[Path], object]) -> Iterator[Path]:
    """Yield the files at any depth, 2 before 10. A folder that cannot be listed is yielded too, to fail as a file."""
    try:
        paths = sorted(folder.iterdir(), key=_natural_order)
        is_folder = {path: path.is_dir() for path in paths}
    except OSError:
        yield folder
        return
    for path in paths:
        # Excel keeps a "~$" file beside each open workbook.
        if path.name.startswith((".", "~$")) or path.name.lower() in _LITTER or is_output(path):
            continue
        if is_folder[path] and not path.is_symlink():
            yield from files_in(path, is_output, skip)
        elif path.name.endswith((RULES_SUFFIX, PROPOSED_SUFFIX)):
            continue  # It belongs to a puzzle, so a note that it was passed over would mislead.
        elif path.suffix.lower() in _OTHER_SUFFIXES or (path.exists() and not path.is_file()):
            skip(path)
        else:
            yield path


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", path.name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name
