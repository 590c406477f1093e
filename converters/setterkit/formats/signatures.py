"""Tell the files of other sudoku programs by their content, without loading their readers."""

import re
from typing import NamedTuple

from setterkit.errors import check_limit

MAX_FILE = 500_000
"""Characters in the file of one puzzle."""

SDX_HEADING = "[SDX]"
"""An .sdx file with no entry looks like any grid of pencil marks, where a lone digit need not be a given."""

_LONGEST_GRID = 5_000
_FENCE = r"(?m)^[ \t]*+(?:```|~~~)\w*+[ \t]*+$"
_OPENSUDOKU = r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!(?s:.{0,2000}?)>\s*+)?<opensudoku\b"
_SDK_SECTION = r"(?im)^[ \t]*+\[[ \t]*+(?:puzzle|state|pencilmarks)[ \t]*+\][ \t]*+$"
# "#Anti-knight" above a grid is a title, and no header with an author.
_SDK_HEADER = r"(?m)^#(?:[ADCSL](?:[A-Z][a-z]|[AI] [a-z])|[BLN] ?[0-9]|U ?(?:http|www))"
_SDX_ENTRY = r"(?m)^[ \t]*+(?=[uU0-9. \t]{17,200}$).*\b[uU][1-9]\b"
_SS_SIGNS = (
    r"(?m)^[ \t]*+(?:[IE][0-9]{3,5}[ \t]*+$|[0-9.]{3}![0-9.]{3}!|(?=.{0,12}[Xx])(?=.{0,12}[2-9])[1-9Xx|]{9,13}[ \t]*+$)"
)
_SS_ROW = r"(?m)^[ \t]*+[|!]?(?:[0-9.Xx]{3}[|!]?){3}[ \t]*+$"
_ISS_LINE = r"(?m)^[ \t]*+\.{1,2}(?:~[Rr]\w[Cc]|[A-Z][A-Za-z]*+~|(?=[A-Za-z]{5}|Or\b)[A-Z][a-z]\w*+[ \t]*+(?:\.|$))"
_LINES = {
    "hodoku": r":[0-9x]{4}(?:-\w{1,4}){0,2}:[^:\s]{0,20}:[^:\s]++(?::[^:\n]*+){0,5}",
    "solo": r"[0-9]{1,2}(?:x[0-9]{1,2}|(?=[a-z]{0,2}j))[a-z0-9]{0,10}(?::[\w,]++|#[0-9]{6,}+)",
    "sudoku-coach": r"SCv[0-9]{1,2}_\w++",
}
_LABELLED = r"(?:([^{}]{1,200}?)[\s,;|:]+)?((?=[^1-9]{0,80}[1-9])[0-9._*-]{81})(?:[\s,;|#]+([^{}]{1,500}))?"
_RATING = (
    r"(?<![^\s,;|(])(?:(?i:ED|E[RP]|SER?|rating)[ =:]{1,3})?"
    r"[0-9]{1,2}\.[0-9]{1,2}(?:/[0-9]{1,2}\.[0-9]{1,2}){0,2}(?![^\s,;|)])|"
    r"^(?=[a-f]*[0-9])[0-9a-f]{12}\b|(?:Easy|Medium|Hard|Unfair|Extreme) \([0-9]+\)"
)
"""Sudoku Explainer's ratings, the hash in a Sudoku Exchange bank, and HoDoKu's level and score."""


class Signed(NamedTuple):
    format: str
    content: str
    words: str = ""
    """What stands beside the content."""


def is_opensudoku(text: str) -> bool:
    return "<opensudoku" in text and bool(re.match(_OPENSUDOKU, text))


def line_format(line: str) -> str | None:
    """Return the format of a line that is a whole puzzle in itself."""
    return next((name for name, pattern in _LINES.items() if re.fullmatch(pattern, line)), None)


def labelled_sudoku(line: str) -> tuple[str, str] | None:
    """Return the 81 cells of a line that has more on it, and its words. A rating is no word."""
    found = re.fullmatch(_LABELLED, line) if 81 < len(line) < 1000 and "://" not in line else None
    if not found:
        return None
    label = " ".join(filter(None, [found[1], found[3]]))
    if re.search(r"[0-9._*-]{16}", label):
        return None
    return found[2], re.sub(_RATING, "", label).strip(" \t,;|")


def signed_puzzles(text: str) -> list[Signed]:
    """Return the puzzles of a tidied text, if it is in one of these formats."""
    bare = re.sub(_FENCE, "", text) if "```" in text or "~~~" in text else text
    if is_opensudoku(bare):
        return [Signed("opensudoku", bare)]
    bare = bare.replace("\u00a0", " ").strip()
    if whole := whole_file(bare):
        check_limit("the puzzle's text", len(bare), "characters", MAX_FILE)
        return [whole]
    return _in_lines(bare) if len(bare) <= MAX_FILE else []


def whole_file(text: str) -> Signed | None:
    """Return the puzzle of a text whose lines belong together, and so are no list."""
    if text.startswith(SDX_HEADING) or (("u" in text or "U" in text) and re.search(_SDX_ENTRY, text)):
        return _apart("sdx", text.removeprefix(SDX_HEADING))
    if ("[" in text and re.search(_SDK_SECTION, text)) or _has_sdk_header(text):
        return _apart("sdk", text)
    if re.search(_ISS_LINE, text):
        return _apart("iss", text)
    if len(re.findall(_SS_ROW, text)) >= 8 and (re.search(_SS_SIGNS, text) or text.count("*---") > 2):
        return _apart("simple-sudoku", text)
    if "+" in text and len(text) < _LONGEST_GRID and (cells := _with_entries((grid := _apart("hodoku", text)).content)):
        return grid._replace(content=cells)
    return None


def _with_entries(grid: str) -> str | None:
    """Return a library line for cells in which HoDoKu's + marks entries. A + may also part boxes or rows."""
    cells = re.sub(r"[\s|]", "", "".join(line for line in grid.splitlines() if "---" not in line))
    if "+" not in cells or not re.fullmatch(r"(?:\+[1-9]|[0-9.]){81}", cells):
        return None
    marked = {place for place, cell in enumerate(re.findall(r"\+?.", cells)) if cell[0] == "+"}
    are_rulings = marked.issuperset(range(9, 81, 9)) or marked >= {*range(3, 81, 9), *range(6, 81, 9)}
    return None if are_rulings else f":0000:x:{cells}"


def _has_sdk_header(text: str) -> bool:
    """A list of puzzles may have such headers too."""
    if "#" not in text:
        return False
    headers = dict(re.findall(r"(?m)^#([ADCBSLU])(.?)", text))
    if len(headers) < 3 and list(headers.values()) != [" ", " "] and not re.search(_SDK_HEADER, text):
        return False
    below = [line for line in text.splitlines() if not line.startswith("#") and not _is_prose(line)]
    return 0 < sum(len(re.findall(r"[0-9._*]", line)) for line in below) < 2 * 81 and not re.search(
        "[a-z]", "".join(below)
    )


def _apart(name: str, text: str) -> Signed:
    content, words = [], []
    for line in map(str.strip, text.splitlines()):
        is_own = line.startswith({"sdk": ("#", "["), "iss": (".", "~")}.get(name, ()))
        if not is_own and (line.startswith("#") or _is_prose(line)):
            words.append(line.lstrip("# "))
        else:
            content.append(line)
            words.append("")
    return Signed(name, "\n".join(content), "\n".join(words))


def _is_prose(line: str) -> bool:
    has_word = re.search(r"(?![Xx]{3})[^\W\d_]{3}", line)
    return (
        bool(has_word)
        and "~" not in line
        and (" " in line or "://" in line or line.replace("-", "").rstrip(".:!,").isalpha())
    )


def _in_lines(text: str) -> list[Signed]:
    found, words = [], []
    for line in map(str.strip, text.splitlines()):
        bare = line.strip("\"'`<>")
        if name := line_format(bare):
            content, *remark = re.split(r"\s(?=[#A-Za-z])", bare, maxsplit=1)
            found.append(Signed(name, content, "".join(remark).lstrip("# ")))
        elif "+" in bare and (cells := _with_entries(bare)):
            found.append(Signed("hodoku", cells))
        elif (labelled := labelled_sudoku(line)) and re.search(r"[0._*-]", labelled[0]):  # a full grid is no puzzle
            found.append(Signed("text", *labelled))
        else:
            words.append(line)
    rows = [line for line in words if re.fullmatch(r"[0-9._*| -]{4,}", line) and re.search("[0-9]", line)]
    if len(rows) > 3 or any(len(row) >= 16 for row in rows):
        return []  # a typed grid, which its own reader knows best
    return [found[0]._replace(words="\n".join([*words, found[0].words])), *found[1:]] if found else []
