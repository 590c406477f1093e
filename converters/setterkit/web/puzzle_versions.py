"""Tell a new version of a puzzle from another puzzle."""

import re
from zlib import crc32

from msgspec import Struct

from setterkit.marks.selectors import SELECTOR_OF_KIND
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.formula_marks import marks_of

_VERSION_TAG = re.compile(r"(?:\b(?:v|ver|version|draft|rev)\.? ?\d[\d.]*|[(\[]?\b(?:fixed|final|revised)\b[)\]]?)\W*$")


class Likeness(Struct, frozen=True):
    """What a puzzle is known by. It is small, since the browser keeps one for each puzzle that was worked on."""

    title: str
    author: str
    size: tuple[int, int]
    kinds_of_mark: frozenset[str]
    clues: frozenset[int]
    """A checksum for each given and mark."""

    def is_version_of(self, earlier: "Likeness") -> bool:
        """A doubtful case is another puzzle: that costs a click, where the opposite slip gives a wrong verdict."""
        return (
            (_bare(self.title), _bare(self.author), self.size)
            == (_bare(earlier.title), _bare(earlier.author), earlier.size)
            and self.kinds_of_mark <= earlier.kinds_of_mark
            and 3 * len(self.clues & earlier.clues) >= 2 * max(len(self.clues), len(earlier.clues))
        )


def likeness_of(puzzle: Puzzle) -> Likeness:
    marks = marks_of(puzzle)
    givens = [(layer, cell, value) for layer, values in given_values(puzzle).items() for cell, value in values.items()]
    clues = [*givens, *((SELECTOR_OF_KIND[mark.kind], sorted(mark.cells), mark.label) for mark in marks)]
    return Likeness(
        title=_sendable(puzzle.title),
        author=_sendable(puzzle.author),
        size=(puzzle.grid.rows, puzzle.grid.cols),
        kinds_of_mark=frozenset(" ".join([*mark.colours[:1], SELECTOR_OF_KIND[mark.kind]]) for mark in marks),
        clues=frozenset(crc32(ascii(clue).encode()) for clue in clues),
    )


def _bare(name: str) -> list[str]:
    """Return a name's words, without case, punctuation or a tag such as "v2"."""
    return re.findall(r"\w+", _VERSION_TAG.sub("", name.casefold()))


def _sendable(name: str) -> str:
    """The browser sends it back in JSON, which cannot hold half of a surrogate pair."""
    return name[:200].encode(errors="replace").decode()
