"""The lines of a Penpa+ puzzle: header, layers and settings."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

from setterkit.errors import InputError, quoted
from setterkit.formats.common.jsontext import compact_json, parse_json
from setterkit.formats.penpa import link, markup
from setterkit.formats.penpa.lattice import Lattice
from setterkit.grid import MAX_SIDE

Layer = dict[str, Any]

TABLES = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
LISTS = ("thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon", "killercages")
PLAIN_GRID = ("1", "2", "1")
MAX_CANVAS = 2 * MAX_SIDE + 2
CELL_SIZE = 38

_SQUARE_TYPES = ("square", "sudoku", "kakuro")
_OTHER_TYPES = {"hex": "hexagonal", "tri": "triangular", "iso": "isometric cube"}
_HEADER_FIELDS, _LINES = 22, 19
_VERSION = (3, 2, 3)


@dataclass
class Document:
    lattice: Lattice
    cells: list[int]
    problem: Layer
    colours: Layer = field(default_factory=dict)
    """The problem's custom colours, under the same keys."""
    answer: Layer = field(default_factory=dict)
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Top, bottom, left and right, for writing. A reader goes by `cells`, as the picture does."""
    grid_style: tuple[str, ...] = PLAIN_GRID
    """Grid lines (1 solid, 2 dashed, 3 none), dots on the corners and the frame (1 on, 2 off)."""
    tool: tuple[str, str, int] = ("surface", "", 1)
    title: str = ""
    author: str = ""
    source: str = ""
    rules: str = ""
    message: str = ""
    tags: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    """The options of the answer check, without their prefix. A reader needs them only for alternatives."""
    has_alternatives: bool = False
    """Whether one of the checks is enough."""
    image: str = ""
    """The settings of the background image, as JSON, if there is one."""


def empty_layer() -> Layer:
    history: Layer = {name: {"__a": []} for name in ("command_redo", "command_undo", "command_replay")}
    return history | {name: {} for name in TABLES} | {name: [] for name in LISTS}


def parse(text: str, *, is_copy_of_a_solve: bool) -> Document:
    if text[:1].isdigit():
        raise InputError("the link is in Penpa's first format, which is not supported; open it, and share it anew")
    lines = text.split("\n")
    header = _header(lines[0])
    lattice = _lattice(header)
    if len(lines) < 6:
        raise InputError("the link's data is not a Penpa+ puzzle: it ends before the list of cells")
    lines += [""] * (_LINES - len(lines))
    steps = _part(lines[5], list, "list of cells", is_needed=True)
    steps = [] if steps[:1] == [None] else steps  # as some versions write a board with no cells
    if not all(type(step) is int for step in steps):
        raise InputError("the link is damaged: its list of cells holds something else than numbers")
    has_alternatives = header[20] == "true"
    options = _part(lines[16], dict, "choice of answer checks") if has_alternatives else {}
    return Document(
        lattice=lattice,
        cells=list(accumulate(steps)),
        problem=_part(lines[3], dict, "problem layer", is_needed=True),
        colours=_part(lines[14], dict, "table of colours") if lines[13].strip('"') in ("1", "true") else {},
        answer={} if is_copy_of_a_solve else _part(lines[4], dict, "answer layer"),
        grid_style=_grid_style(lines[2]),
        title=markup.read_line(header[15].removeprefix("Title:").removeprefix(" ")),
        author=markup.read_line(header[16].removeprefix("Author:").removeprefix(" ")),
        source=header[17],
        rules=markup.read_paragraphs(header[18]),
        message="" if lines[18] == "false" else markup.read_paragraphs(lines[18]),
        tags=[str(tag) for tag in _part(lines[17], list, "list of tags") if tag],
        checks=[name.removeprefix("sol_or_") for name, is_ticked in options.items() if is_ticked],
        has_alternatives=has_alternatives,
        image=_image(header[21]),
    )


def _header(line: str) -> list[str]:
    fields = line.split(",")
    # The source is not escaped, so a comma in it moves the later fields along.
    switch = next((place for place in range(20, len(fields)) if fields[place] in ("ON", "OFF")), 19)
    if switch > 19 and fields[19] not in ("ON", "OFF"):
        fields[17 : switch - 1] = [",".join(fields[17 : switch - 1])]
    return fields + [""] * (_HEADER_FIELDS - len(fields))


def _lattice(header: list[str]) -> Lattice:
    kind = header[0]
    if not re.fullmatch(r"\w{1,30}", kind):
        raise InputError("the link's data is not a Penpa+ puzzle: it names no type of grid")
    if kind not in _SQUARE_TYPES:
        name = _OTHER_TYPES.get(kind, kind.replace("_", " "))
        raise InputError(f"the Penpa+ grid type {quoted(name)} is not supported; only grids of squares are")
    numbers = [header[place] for place in (1, 2, 4, 5, 6)]
    if not all(re.fullmatch(r"-?[0-9]{1,9}", number) for number in numbers):
        raise InputError("the link is damaged: the size or the view of its grid is not a number")
    cols, rows, angle, across, down = map(int, numbers)
    if not (1 <= rows <= MAX_CANVAS and 1 <= cols <= MAX_CANVAS):
        raise InputError(f"the grid is {rows}x{cols} with its margins; these sides must be from 1 to {MAX_CANVAS}")
    if angle % 90:
        raise InputError(f"a grid that is turned by {angle} degrees is not supported")
    return Lattice(rows, cols, angle // 90 % 4, (-1 if down == -1 else 1, -1 if across == -1 else 1))


def _part(line: str, kind: type, what: str, *, is_needed: bool = False) -> Any:
    if not is_needed and line in ("", "x", '"x"', "null", "undefined"):
        return kind()
    value = parse_json(line, f"the link's {what}")
    if not isinstance(value, kind) and (value or is_needed):
        raise InputError(f"the link is damaged: {quoted(line, 30)} stands in place of its {what}")
    return value or kind()


def _grid_style(line: str) -> tuple[str, ...]:
    found = re.search(r'(?:^|"grid":)\["([123])","([12])","([12])"\]', line)
    return found.groups() if found else PLAIN_GRID


def _image(data: str) -> str:
    settings = link.inflate(data, "the settings of its background image") if data else ""
    return settings if _part(settings, dict, "background image").get("url") else ""


def serialise(document: Document) -> str:
    """Return the text of a solve link."""
    rows, cols = document.lattice.rows, document.lattice.cols
    middle = document.lattice.index((rows / 2, cols / 2))
    source = re.sub(r"\s", "%20", document.source).replace(",", "%2C")
    header = [
        *("square", cols, rows, CELL_SIZE, 0, 1, 1, (cols + 1) * CELL_SIZE, (rows + 1) * CELL_SIZE, middle, middle),
        *(0, 0, 0, 0, f"Title: {markup.write_line(document.title)}", f"Author: {markup.write_line(document.author)}"),
        *(source, markup.write_paragraphs(document.rules), "OFF", "false"),
        *([link.deflate(document.image)] if document.image else []),
    ]
    lines = {
        0: ",".join(map(str, header)),
        1: compact_json(document.margins),
        2: "~".join(map(compact_json, (document.grid_style, document.tool[0], document.tool[1:]))),
        3: compact_json(document.problem),
        5: compact_json([after - before for before, after in pairwise([0, *document.cells])]),
        6: "[]",
        7: compact_json({f"sol_{name}": True for name in document.checks}),
        10: compact_json(_VERSION),
        13: "1" if any(document.colours.get(name) for name in (*TABLES, *LISTS)) else "0",
        14: compact_json(document.colours),
        17: compact_json(document.tags),
        18: markup.write_paragraphs(document.message),
    }
    return "\n".join(lines.get(number, "") for number in range(_LINES))
