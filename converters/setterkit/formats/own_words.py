"""The prose that a link or a typed grid holds outside its rules text."""

import re
from collections.abc import Iterator

from setterkit.formats.detection import Held
from setterkit.formats.table import FORMATS
from setterkit.puzzle import Puzzle

# SudokuPad takes these as data, or shows them only once the solver has finished.
_NO_PROSE = re.compile(r"source|solution\w*|fog\w*|bgimage\w*|msg\w*|nextpuzzle|sudorkle|grids", re.IGNORECASE)
_PROSE = re.compile(r"description|comments?|notes?|rules|ruleset|instructions?|subtitle", re.IGNORECASE)


def own_words(puzzle: Puzzle, held: Held) -> Iterator[str]:
    """Yield a typed grid's title, or a link's description and the like. JSON says all in its own `unread`."""
    if held.format == "text" and puzzle.title:
        lines = (line.strip(' #\t,;"') for line in held.content.splitlines())
        yield "\n".join(line for line in lines if line in puzzle.title) or puzzle.title
    if not FORMATS[held.format].has_prose:
        return
    for extras in puzzle.extras.values():
        metadata = extras["metadata"] if isinstance(extras.get("metadata"), dict) else {}
        values = [value for key, value in extras.items() if _PROSE.fullmatch(key)]
        values += [value for key, value in metadata.items() if not _NO_PROSE.fullmatch(key)]
        for value in values:
            lines = (line for line in (value if isinstance(value, list) else [value]) if isinstance(line, str))
            yield "\n".join(line for line in lines if not line.startswith("data:"))
