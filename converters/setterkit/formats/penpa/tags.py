"""Genre tags, which name a puzzle's kind and turn on Penpa+'s warnings of conflicts."""

import re
from collections.abc import Iterator

from setterkit.errors import quoted
from setterkit.formats.penpa.document import PLAIN_GRID, Document
from setterkit.grid import LOOP, WALLS
from setterkit.puzzle import Puzzle
from setterkit.rules.pencil.genres import GENRES, fits, genre_of

NEUTRAL = "noconflict"
"""With no tag at all, Penpa+ guesses one from the title, and may then reject the right answer."""

_SAME_NAMES = (
    "cave fillomino heyawake hitori kakuro kropki kurodoko lits nonogram norinori nurikabe shikaku skyscrapers "
    "starbattle tapa yajilin"
)
_TAGS = {name: name for name in _SAME_NAMES.split()} | {
    "sudoku": "classic",
    "lightup": "akari",
    "mashu": "masyu",
    "ripple": "ripple effect",
    "simpleloop": "simple loop",
    "slither": "slitherlink",
    "yinyang": "yin-yang",
}
_GENRES = {tag: name for name, tag in _TAGS.items()} | {"kuromasu": "kurodoko", "minarism": "minarism"}
_SAY_NO_MORE_THAN_THE_PICTURE = (
    *(NEUTRAL, "classic", "latin", "irregular", "puzzlehunt", "sudoku", "variant"),
    *("arrow", "thermo", "killer", "evenodd", "consecutivepairs", "kropki"),
)
_RULE_TYPES = {"nonconsecutive": "all-dots-given", "consecutive": "all-dots-given", "skyscrapers": "skyscraper"}
_PLAIN_WORDS = ("classic", "standard", "puzzle", "easy", "medium", "hard", "no", "example")
_VARIANT_WORDS = re.compile(
    r"\b(?:liars?|lying|toroidal|torus|cylindrical|variant|cipher|coded|cryptic|knapp|off.by.one|anti|no.2x2)\b", re.I
)
_RULE_FLAG = re.compile(r"[?&]\w+/b?([fot])b?/[0-9]")
_DOTS, _DASHES = ("3", "1", "2"), ("2", "2", "1")


def named_genre(document: Document) -> str | None:
    """Return the genre, if the tags name one and nothing else."""
    tags = set(document.tags) - {NEUTRAL}
    genre = _GENRES.get(tags.pop()) if len(tags) == 1 else None
    return genre if genre and not _may_name_a_variant(document.title, genre) else None


def _may_name_a_variant(title: str, genre: str) -> bool:
    """A variant keeps its genre's tag, and may state its rule in the title alone, as in "Liar Slitherlink"."""
    spellings = sorted({*GENRES[genre].names, genre}, key=len, reverse=True)
    names = "|".join(r"[\W_]?".join(_letters(name)) for name in spellings)
    rest, mentions = re.subn(names, " ", title, flags=re.IGNORECASE)
    words = set(re.findall(r"[^\W\d]{2,}|(?<!\d)X", rest))
    # Any sudoku may be tagged "classic", for the warnings.
    is_qualified = (mentions > 0 or genre == "sudoku") and any(word.lower() not in _PLAIN_WORDS for word in words)
    return is_qualified or bool(_VARIANT_WORDS.search(title))


def unstated(document: Document, puzzle: Puzzle) -> Iterator[str]:
    """Yield a line for each sign of a rule that the puzzle lacks."""
    types = {rule.type for rule in puzzle.rules}
    stated = _letters(" ".join([puzzle.rules_text, *types]))
    for tag in document.tags:
        is_stated = _letters(tag) in stated or _RULE_TYPES.get(tag) in types or _has_genre(puzzle, _GENRES.get(tag))
        is_in_doubt = tag in _GENRES and bool(puzzle.unread)  # the reader has said why
        if tag not in _SAY_NO_MORE_THAN_THE_PICTURE and not is_stated and not is_in_doubt:
            yield f"the link is tagged {quoted(tag)}, which its text does not state"
    if "/v:" in document.source and not puzzle.rules_text.strip():
        yield "the link was imported from a puzz.link variant (v:), so it has rules that it does not state"
    elif (flag := _RULE_FLAG.search(document.source)) and not puzzle.rules_text.strip():
        yield f"the link was imported from a puzz.link variant (flag {flag[1]}), whose rule it does not state"


def _has_genre(puzzle: Puzzle, name: str | None) -> bool:
    if name is None:
        return False
    kinds, genre = set(map(type, puzzle.rules)), GENRES[name]
    return kinds.issuperset([*map(type, genre.rules), *genre.varying]) and bool(
        genre.rules or fits(genre, puzzle.rules)
    )


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def usual_tags(puzzle: Puzzle) -> list[str]:
    genre = None if puzzle.unread else genre_of(puzzle.rules)
    # The warnings of "classic" take the usual boxes and digits for granted.
    is_unusual = genre == "sudoku" and (puzzle.grid.regions or puzzle.grid.digits != (1, puzzle.grid.rows))
    return [NEUTRAL if is_unusual else _TAGS.get(genre or "", NEUTRAL)]


def usual_grid_style(puzzle: Puzzle) -> tuple[str, ...]:
    """Solid grid lines would hide the lines that the solver draws."""
    kinds, types = {layer.kind for layer in puzzle.grid.layers}, {rule.type for rule in puzzle.rules}
    if "wall-loop" in types:
        return ("1", "2", "2") if puzzle.grid.digits else _DOTS
    return _DASHES if kinds & {LOOP, WALLS} or "fillomino" in types else PLAIN_GRID
