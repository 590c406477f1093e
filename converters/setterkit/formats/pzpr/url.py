"""puzz.link URLs."""

import re
from urllib.parse import unquote

from setterkit.errors import InputError, OnWarning, quoted
from setterkit.formats.frame import check_size
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr import file
from setterkit.formats.pzpr.codecs import Body
from setterkit.formats.pzpr.genres import Sheet, genre_named, to_puzzle, to_sheet
from setterkit.puzzle import Puzzle

_HEADER = re.compile(
    r"(?:v:(?P<variant>[^/]*)/)?(?:[a-z]+/)?(?P<cols>[0-9]{1,6})/(?P<rows>[0-9]{1,6})(?:/(?P<body>.*))?"
)


def read(link: str, warn: OnWarning) -> Puzzle:
    query = re.sub(r"^type=\w+&", "", link.split("?", 1)[-1])
    query = re.sub(r"[&?][\w-]+=.*|#.*", "", query)  # tracking parameters, which pzprjs would read as clues
    if re.match(r"(?:v:\w*/)?pzprv3", query):
        return file.read("\n".join(map(unquote, query.split("/"))), warn)
    name, _, rest = query.partition("/")
    if ("?" not in link and "." in name) or not name or name.endswith(":"):
        raise InputError("the link leads to puzz.link, but names no puzzle")
    genre = genre_named(re.sub(r"_(edit|play)$", "", name))
    if not (header := _HEADER.fullmatch(rest)):
        raise InputError(f"the link has no size after {quoted(name)}; it may be cut short")
    rows, cols = int(header["rows"]), int(header["cols"])
    check_size(rows, cols)
    body = Body((header["body"] or "").rstrip("/"))
    clues = genre.codec.read(body, sum(genre.clue_lines(rows, cols)))
    if body.is_short:
        warn("the link's data ends before the grid does, so it may be cut short; the rest was left blank")
    elif body.rest.strip("0"):
        warn(f"the link has data left over after the grid: {quoted(body.rest, 20)}")
    return to_puzzle(Sheet(genre, rows, cols, clues, variant=header["variant"]), warn)


def write(puzzle: Puzzle, losses: Losses) -> str:
    sheet = to_sheet(puzzle, losses, holds_variant=True)
    losses.dropped(puzzle, "author", "rules_text", "solution")
    variant = "" if sheet.variant is None else f"v:{sheet.variant}/"
    body = sheet.genre.codec.write(sheet.clues)
    # A chat program would take a final "." or "-" for punctuation.
    closing = "" if body[-1:].isalnum() else "/"
    return f"https://puzz.link/p?{sheet.genre.name}/{variant}{sheet.cols}/{sheet.rows}/{body}{closing}"
