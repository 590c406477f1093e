"""puzz.link URLs."""

import re
from urllib.parse import unquote

from setterkit.errors import InputError, OnWarning
from setterkit.formats.losses import Losses
from setterkit.formats.pzpr import file, query
from setterkit.formats.pzpr.board_reader import to_puzzle
from setterkit.formats.pzpr.genre_names import PZPR_GENRES
from setterkit.formats.pzpr.nearest_genre import best_fit
from setterkit.genres.kit.genre import Genre
from setterkit.genres.kit.pzpr_board import PzprBoard
from setterkit.puzzle import Puzzle

# What a sentence or a chat puts after a link. None of it is ever data, but a full stop before it may be.
_CLOSER = r"""["'`)\]}>,;!?“”‘’«»）」』】。、]|%(?:22|27|29|3E|5D)"""
_AFTER_THE_LINK = re.compile(rf"(?:{_CLOSER})(?:{_CLOSER}|[.:]){{0,9}}$")
_TRACKING = re.compile(r"[&?](?:amp;)?[\w-]{1,100}=.*|#.*")


def read(link: str, warn: OnWarning) -> Puzzle:
    text = re.sub(r"^(?:[\w-]{1,100}=[^&/]{0,200}&(?:amp;)?){1,9}", "", link.split("?", 1)[-1])
    text = _TRACKING.sub("", text)  # which pzprjs would read as clues
    text = text.partition("…")[0]  # where a chat left the middle out
    if re.match(r"(?:v:\w*/)?pzprv3", text):
        return _from_file(text, warn)
    if "/" not in text:
        text = unquote(text)
    name = text.partition("/")[0]
    if ("?" not in link and "." in name) or "/" not in text or not name or name.endswith(":"):
        raise InputError("the link leads to puzz.link, but names no puzzle; it may be cut short")
    has_percent_clues = any(name.startswith(one.id) for one in PZPR_GENRES.values() if one.pzpr.link_has_percent_clues)
    if not (has_percent_clues and "%" in text[-30:]):
        text = _AFTER_THE_LINK.sub("", text)
    # Some services take a query for a form, and end it with "=".
    return to_puzzle(*query.read(text.removesuffix("="), warn), warn)


def _from_file(text: str, warn: OnWarning) -> Puzzle:
    """Read a link that holds a whole pzprv3 file, each line of which ends with a slash."""
    doubt = "" if text.endswith("/") else "; the link may be cut short"
    try:
        return file.read("\n".join(map(unquote, text.split("/"))), lambda message: warn(message + doubt))
    except InputError as error:
        raise InputError(f"{error}{doubt}") from None


def _passage(genre: Genre, board: PzprBoard) -> PzprBoard:
    return query.read(query.write(genre, board), lambda _: None)[1]


def write(puzzle: Puzzle, losses: Losses) -> str:
    fit = best_fit(puzzle, losses, _passage)
    losses.dropped(puzzle, "author", "rules_text", "solution")
    return f"https://puzz.link/p?{query.write(fit.genre, fit.board)}"
