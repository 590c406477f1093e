"""Genre tags, which name a puzzle's kind and turn on Penpa+'s warnings of conflicts."""

import re
from collections.abc import Iterator

from setterkit.errors import quoted
from setterkit.formats.penpa.document import PLAIN_GRID, Document
from setterkit.genres import GENRES, fits, genre_of, genres_signed
from setterkit.genres.kit.genre import Genre
from setterkit.layers import EdgeLayer, names_of
from setterkit.puzzle import Puzzle

NEUTRAL = "noconflict"
"""With no tag at all, Penpa+ guesses one from the title, and may then reject the right answer."""

_CLASSIC = "classic"
TAGGED = {tag: genre for genre in GENRES.values() for tag in (genre.penpa.tag, *genre.penpa.other_tags) if tag}
_SAY_NO_MORE_THAN_THE_PICTURE = (
    *(NEUTRAL, _CLASSIC, "latin", "irregular", "puzzlehunt", "sudoku", "variant"),
    *("arrow", "thermo", "killer", "evenodd", "consecutivepairs", "kropki"),
)
_RULE_TYPES = {"nonconsecutive": "all-dots-given", "consecutive": "all-dots-given", "skyscrapers": "skyscraper"}
_PLAIN_WORDS = ("classic", "standard", "puzzle", "easy", "medium", "hard", "no", "example")
_VARIANT_WORDS = re.compile(
    r"\b(?:liars?|lying|toroidal|torus|cylindrical|variant|cipher|coded|cryptic|knapp|off.by.one|anti|no.2x2)\b", re.I
)
_DOTS, _DASHES = ("3", "1", "2"), ("2", "2", "1")


def named_genre(document: Document) -> str | None:
    """Return the genre, if the tags name one and nothing else."""
    tags = set(document.tags) - {NEUTRAL}
    genre = TAGGED.get(tags.pop()) if len(tags) == 1 else None
    return genre.id if genre and not _may_name_a_variant(document.title, genre) else None


def _may_name_a_variant(title: str, genre: Genre) -> bool:
    """A variant keeps its genre's tag, and may state its rule in the title alone, as in "Liar Slitherlink"."""
    spellings = sorted({*genre.names, genre.id}, key=len, reverse=True)
    names = "|".join(r"[\W_]?".join(_letters(name)) for name in spellings)
    rest, mentions = re.subn(names, " ", title, flags=re.IGNORECASE)
    words = set(re.findall(r"[^\W\d]{2,}|(?<!\d)X", rest))
    # Any sudoku may be tagged "classic", for the warnings.
    is_named = mentions > 0 or genre.penpa.tag == _CLASSIC
    is_qualified = is_named and any(word.lower() not in _PLAIN_WORDS for word in words)
    return is_qualified or bool(_VARIANT_WORDS.search(title))


def unstated(document: Document, puzzle: Puzzle) -> Iterator[str]:
    """Yield a line for each sign of a rule that the puzzle lacks."""
    types = {rule.type for rule in puzzle.rules}
    stated = _letters(" ".join([puzzle.rules_text, *types]))
    for tag in document.tags:
        is_stated = _letters(tag) in stated or _RULE_TYPES.get(tag) in types or _has_genre(puzzle, TAGGED.get(tag))
        is_in_doubt = tag in TAGGED and bool(puzzle.unread)  # the reader has said why
        if tag not in _SAY_NO_MORE_THAN_THE_PICTURE and not is_stated and not is_in_doubt:
            yield f"the link is tagged {quoted(tag)}, which its text does not state"
    if "/v:" in document.source and not puzzle.rules_text.strip():
        yield "the link was imported from a puzz.link variant (v:), so it has rules that it does not state"
    elif (flag := _rule_flag(document.source)) and not puzzle.rules_text.strip():
        yield f"the link was imported from a puzz.link variant (flag {flag}), whose rule it does not state"


def _rule_flag(link: str) -> str:
    """Return a flag of a puzz.link link that changes the rules of its genre."""
    name, flags = match.groups() if (match := re.search(r"[?&]([a-z-]+)\w*/([a-z]+)/[0-9]", link)) else ("", "")
    genres = (genre for genre in GENRES.values() if name in (genre.id, *genre.pzpr.aliases))
    return next((flag for genre in genres for flag in flags if flag in genre.rule_flags), "")


def _has_genre(puzzle: Puzzle, genre: Genre | None) -> bool:
    if genre is None:
        return False
    kinds = set(map(type, puzzle.rules))
    return kinds.issuperset([*map(type, genre.rules), *genre.varying]) and bool(
        genre.rules or fits(genre, puzzle.rules)
    )


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def usual_tags(puzzle: Puzzle) -> list[str]:
    genre = None if puzzle.unread else genre_of(puzzle.rules)
    tag = genre.penpa.tag if genre else ""
    # The warnings of "classic" take the usual boxes and digits for granted.
    is_unusual = tag == _CLASSIC and (puzzle.grid.regions or puzzle.grid.digits != (1, puzzle.grid.rows))
    return [tag if tag and not is_unusual else NEUTRAL]


def usual_grid_style(puzzle: Puzzle) -> tuple[str, ...]:
    """Solid grid lines would hide the lines that the solver draws."""
    if any(genre.look.grid == "dots" for genre in genres_signed(puzzle.rules)):
        return ("1", "2", "2") if puzzle.grid.digits else _DOTS
    has_lines = names_of(puzzle.grid, EdgeLayer) or any(rule.has_digit_regions for rule in puzzle.rules)
    return _DASHES if has_lines else PLAIN_GRID
