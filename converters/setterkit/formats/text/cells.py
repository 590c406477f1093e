"""Cut typed or pasted text into rows of cells."""

import re
import unicodedata
from itertools import takewhile

from setterkit.errors import check_limit
from setterkit.formats.pasted import INVISIBLE
from setterkit.grid.contents import JOINT
from setterkit.regexes import regex

Rows = list[list[str]]

MAX_GRID_TEXT, MAX_GRID_LINES = 500_000, 10_000

_RULING = regex(r"[|+=\u2500-\u257f\[\]\"']")
_SEPARATOR = regex(r"[,;\t]")
_WRAPPING = regex(r"\s*(?:```\w*|sep=.)\s*")
_DRAWN_LINE = regex(r" *[│┊║├╠].*[│┊║┤╣] *")
_CORNERED_RULING = regex(r" *[*.:](?:-{3,}[*.:+ ])*-{3,}[*.:]")
_DOTS = str.maketrans("◦•×", "   ")
_UNSEEN = regex(rf"[{INVISIBLE}\ufe0f]")
_DASHES = str.maketrans("‐‒–−", "----")
_MOST_TITLE_LINES = 3


def grid_lines(text: str) -> tuple[str, list[str]]:
    """Return the title, if there is one, and the grid's rows and rulings, each as far indented as it was."""
    check_limit("the text grid", len(text), "characters", MAX_GRID_TEXT)
    lines = text.splitlines()
    check_limit("the text grid", len(lines), "lines", MAX_GRID_LINES)
    lines = [line for line in lines if (line.strip() or "\t" in line) and not _WRAPPING.fullmatch(line)]
    titles = list(takewhile(is_title, lines[: min(_MOST_TITLE_LINES, len(lines) - 1)]))
    lines = [_plain(line) for line in lines[len(titles) :]]
    if len(lines) == 1 and "/" in lines[0]:
        lines = lines[0].strip("/ ").split("/")
    return " ".join(line.strip(' #\t,;"') for line in titles), lines


def tokenised(text: str, height: int | None = None) -> tuple[str, Rows]:
    """Return the title, if there is one, and the cells of each row. `height` is the number of rows, if known."""
    title, lines = grid_lines(text)
    is_table = any(_SEPARATOR.search(line.strip(" \t,;")) for line in lines)
    if not is_table:
        lines = [bare for line in lines if (bare := line.strip(" \t,;"))]
    lines = [line for line, is_ruling in zip(lines, which_are_rulings(lines)) if not is_ruling]
    rows = [_fields(line) if is_table else _RULING.sub(" ", line).split() for line in lines]
    if is_table:
        return title, [[field or "." for field in row] for row in _without_padding(rows, height)]
    # Spaces part cells only where there are enough for numbers above 9; otherwise they part boxes.
    has_wide_cells = rows and all(len(row) > 9 for row in rows) and len(rows[0]) > len(rows) // 2
    return title, [row if has_wide_cells or JOINT in "".join(row) else list("".join(row)) for row in rows]


def _plain(line: str) -> str:
    line = _UNSEEN.sub("", unicodedata.normalize("NFKC", line)).translate(_DASHES).rstrip(" ")
    if _CORNERED_RULING.fullmatch(line):
        return re.sub(r"[*.:]", "+", line)
    # In a grid that we drew, dots stand between cells. In another they may be cells, and must not vanish.
    return line.translate(_DOTS) if _DRAWN_LINE.fullmatch(line) else line


def is_title(line: str) -> bool:
    if re.search(r"[\u3040-\ud7a3\U0001f300-\U0001faff]", line) and not re.search(r"[\d._].*[\d._]", line[:1000]):
        return True  # two characters make a name in Chinese, and one emoji will do
    letters = re.findall(r"[^\W\d_]", line.upper())
    is_prose = len(set(letters)) > 2 and bool(re.search(r"[^\W\d_]{3}", line))
    is_row = set(letters) <= set("ABCDEFG") or set(letters) <= set("SUBWXO")
    # A row with a word in one of its cells is a faulty row.
    fields = _SEPARATOR.split(line)
    return is_prose and not is_row and sum(field.strip().isdigit() for field in fields) < 2


def which_are_rulings(lines: list[str]) -> list[bool]:
    """Tell rulings from rows. A line of dashes is a row if dashes are what the grid writes for blanks."""
    is_ruling = [not _RULING.sub("", line).strip("- ") for line in lines]
    rows = [line for line, ruled in zip(lines, is_ruling) if not ruled]
    width = len(_RULING.sub("", rows[0]).replace(" ", "")) if any("-" in row for row in rows) else None
    return [ruled and ("+" in line or line.count("-") != width) for line, ruled in zip(lines, is_ruling)]


def _fields(line: str) -> list[str]:
    """Split a spreadsheet's row, or a list as programs print it."""
    bare = _RULING.sub("", re.sub(r"\],$", "", line))
    return [re.sub(r"^([0-9]+)\.0+$", r"\1", field.strip()) for field in _SEPARATOR.split(bare)]


def _without_padding(rows: Rows, height: int | None) -> Rows:
    """Drop a spreadsheet's empty rows and last column where that leaves a square. Elsewhere they are blank cells."""
    filled = [row for row in rows if any(row)]
    if not filled:
        return []
    width = len(filled[0])
    if len(filled) == (height or width):
        rows = filled
    while len(rows) > (height or width) and not any(rows[-1]) and len(filled) < (height or width):
        rows = rows[:-1]
    has_digits = any(field.isdigit() for row in rows for field in row)
    if has_digits and all(len(row) == len(rows) + 1 and not row[-1] for row in rows):
        return [row[:-1] for row in rows]
    return rows
