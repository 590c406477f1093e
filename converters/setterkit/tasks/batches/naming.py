"""A file of its own for each puzzle."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from setterkit.regexes import regex
from setterkit.tasks.sources.inputs import Input, InputEntry

_WINDOWS_DEVICE = regex(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)
_MOST_CHARACTERS = 50


class Folder:
    """Names follow the input's file name and line, never a stranger's title. No two differ only in case."""

    def __init__(self, path: Path, suffix: str, inputs: Sequence[Input]) -> None:
        self.path, self._suffix = path, suffix
        self._stems: dict[Input, str] = {}
        used: set[str] = set()
        repeats: dict[str, int] = {}
        for place, one in enumerate(inputs, 1):
            stem = wanted = _stem(one, place)
            while stem.casefold() in used:
                repeats[wanted] = repeats.get(wanted, 1) + 1
                stem = f"{wanted}-{repeats[wanted]}"
            used.add(stem.casefold())
            self._stems[one] = stem

    def file_for(self, entry: InputEntry) -> Path:
        # A stem has no dot, so a numbered name cannot be another input's.
        number = "" if entry.number is None else f".{entry.number}"
        return self.path / f"{self._stems[entry.origin]}{number}{self._suffix}"

    def left_over(self, entries: Iterable[InputEntry]) -> list[Path]:
        """Return the files that are named like those of the inputs' lines or rows, and belong to no entry."""
        stems = {stem for one, stem in self._stems.items() if one.holds_many}
        found = (path for path in self.path.glob(f"*.*{self._suffix}") if path.stem.partition(".")[2].isdigit())
        numbered = {path for path in found if path.stem.partition(".")[0] in stems}
        return sorted(numbered.difference(map(self.file_for, entries)))


def _stem(one: Input, place: int) -> str:
    if not one.is_file:
        return f"puzzle-{place}"
    return plain_name(Path(one.name).stem)


def plain_name(text: str) -> str:
    """Return a name that every system takes for a file."""
    name = unicodedata.normalize("NFC", text)
    stem = re.sub(r"[^\w-]+", "-", name)[:_MOST_CHARACTERS].strip("-") or "puzzle"
    return f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem
