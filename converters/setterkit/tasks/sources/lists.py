"""Text with one puzzle a line."""

import re
from collections.abc import Iterable, Iterator

from setterkit.errors import InputError
from setterkit.formats import read
from setterkit.formats.pasted import document_in, tidied
from setterkit.formats.pasted.escapes import without_markup
from setterkit.formats.pasted.grids import is_one_line_grid
from setterkit.formats.pasted.links import OF_AN_APP, OPENING, START
from setterkit.formats.pasted.pages import is_puzzle_page
from setterkit.formats.signatures import labelled_sudoku, line_format
from setterkit.tasks.sources.source_text import SourceText

SAMPLE_LINES = 200
_START_OF_A_LINK = 500

_LINK = re.compile(r"[a-z]+://|(?:[\w-]{1,63}\.){1,4}(?:app|com|link|jp)/|(?:scl|ctc|fpuz|fpuzzles)N4I", re.IGNORECASE)
_SUDOKU = re.compile(r"(?=.*[1-9])[0-9._*-]{81}")
_LABELLED_GRID = re.compile(r"(?:([^{}]{1,200}?)\s+)?([0-9._*-]{16,}+)(?:\s+([^{}]{1,500}))?")
_REMARKED_GRID = re.compile(r"(\S{16,})\s+#(.*)")
_CELLS = re.compile(r"(?=[^1-9]*+[1-9])(?=[1-9]*+[^1-9])[0-9._*-]{16,}")
_NUMBERED = re.compile(r"# ?[0-9]{1,5}[.:)]?\s+(?=[0-9._*-]{16})|#[0-9]{1,5}[.:)]?(?:\s+|$)")
_BULLET = re.compile(r"(?:[-*•]|[0-9]+[.)])\s+")


def is_link(text: str) -> bool:
    bare = OPENING.sub("", without_markup(text[:_START_OF_A_LINK]), count=1)
    return bool(_LINK.match(bare) or START.match(bare))


def is_sudoku(text: str) -> bool:
    return len(text) == 81 and bool(_SUDOKU.fullmatch(text))


def numbered(lines: Iterable[str]) -> Iterator[tuple[int, SourceText]]:
    """Yield each line's number and puzzle, without blank lines, comments and the bullets of a pasted list."""
    heading = ""
    for number, raw in enumerate(lines, 1):
        line = raw.strip().lstrip("\ufeff")
        if not line or _is_comment(line):
            continue
        text, label = _without_label(line)
        is_puzzle = _holds_puzzle(text) or is_one_line_grid(text)
        if not is_puzzle and not is_link(text) and line.endswith(":"):
            heading = line  # it is an error as an entry, but may still say "All of these are anti-knight:"
        yield number, SourceText(text, beside="\n".join(filter(None, [heading, label])) if is_puzzle else "")


def _is_comment(line: str) -> bool:
    """A "#" may also number an entry, or be a shaded cell."""
    if not line.startswith("#") or _NUMBERED.match(line) or is_one_line_grid(line):
        return False
    text = _without_label(line)[0]
    return not (_holds_puzzle(text) or _is_open_grid(text))


def _without_label(line: str) -> tuple[str, str]:
    """Return the puzzle's text, and the words beside a typed grid. Those beside a link stay with it."""
    if (mark := _BULLET.match(line) or _NUMBERED.match(line)) and _is_bare_puzzle(line[mark.end() :]):
        line = line[mark.end() :]
    if not START.search(line) and (rated := labelled_sudoku(line)):
        return rated
    if (remarked := _REMARKED_GRID.fullmatch(line)) and is_one_line_grid(remarked[1]):
        return remarked[1], remarked[2].strip()
    labelled = None if START.search(line) else _LABELLED_GRID.fullmatch(line)
    if labelled and (is_sudoku(labelled[2]) or _is_open_grid(labelled[2])):
        label = " ".join(filter(None, [labelled[1], labelled[3]]))
        return (line, "") if _CELLS.search(label) else (labelled[2], label)
    return line, ""


def _is_open_grid(text: str) -> bool:
    """Digits without a blank may as well be a code or a number."""
    return is_one_line_grid(text) and bool(_CELLS.fullmatch(text))


def _is_bare_puzzle(text: str) -> bool:
    return is_link(text) or is_one_line_grid(text) or text.startswith("{") or bool(line_format(text))


def _holds_puzzle(text: str) -> bool:
    is_document = text.startswith('{"') and text.endswith("}")
    return is_document or is_sudoku(text) or bool(OF_AN_APP.search(text) or line_format(text))


def is_list(head: str) -> bool:
    """Whether a text that starts like this is a list. A grid, a document, a broken link and a page are not."""
    lines = [source_text.text for _, source_text in numbered(head.splitlines()[:SAMPLE_LINES])]
    if not lines or re.match(r"(?:v:\w*/?)?pzprv3|v:\w*$", lines[0]):
        return False
    if lines[0].startswith("{") and not lines[0].endswith("}"):
        return False
    if (found := document_in(tidied(head))) and not found[0].partition("\n")[0].endswith("}"):
        return False
    if len(lines) == 1:
        return head.lstrip().startswith("#") and is_link(lines[0])
    if lines[0].startswith("{") and lines[1].startswith("{"):
        return True
    puzzles = sum(map(_holds_puzzle, lines))
    # Beside a puzzle, a run of cells is another one, perhaps mistyped, unless the runs make up a square.
    runs = [line.replace("/", "") for line in lines if _is_run_of_cells(line)]
    if puzzles and runs and len(runs) != len(runs[0]):
        return True
    if puzzles > 1:
        return not _is_page(head, lines)
    # A letter with one puzzle may well have a link to something else.
    return 2 * sum(is_link(line) or is_sudoku(line) for line in lines) > len(lines)


def _is_run_of_cells(line: str) -> bool:
    if "/" in line:  # between the rows
        return _is_open_grid(line.replace("/", ""))
    return not is_sudoku(line) and (bool(_CELLS.fullmatch(line)) or (is_one_line_grid(line) and not line.isalnum()))


def _is_page(head: str, lines: list[str]) -> bool:
    """Whether the text is prose about one puzzle, to which it gives several links."""
    if is_puzzle_page(head):
        return True
    if not any(len(line.split()) > 1 for line in lines if not _holds_puzzle(line)):
        return False
    try:
        read(head, lambda _: None)
    except InputError:
        return False
    return not any(map(is_sudoku, lines))
