"""The sentences that state pencil rules: each rule's own wording, a genre's name, and a genre's own terms."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec import structs

from setterkit.genres import GENRES
from setterkit.genres.kit.genre import Genre
from setterkit.grid import Cell, Grid
from setterkit.reading.catalogue import ANY_COUNT, samples_of
from setterkit.reading.sentences import without_ornaments
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule
from setterkit.rules.pairs import Equal, Unequal, Wall
from setterkit.rules.pencil.base import ANY_NUMBER
from setterkit.rules.pencil.rooms import ShadedPer

PENCIL_TYPES: tuple[type[Rule], ...] = (
    *(kind for kind in RULE_TYPES.values() if ".pencil." in kind.__module__),
    Equal,
    Unequal,
    Wall,
)
BLOCKS = "The black cells are out of play, and do not count as shaded."

_NAMING = re.compile(
    r"(?:(?:follow |use )?(?:the )?(?:standard|normal|classic|regular|usual) )?(?:rules of )?(?P<name>.+?)"
    r"(?: rules?)?(?: apply| applies)?(?: (?:with )?(?P<stars>\w+) stars?)?"
)
_TITLE = re.compile(r"this is an? (?:standard |normal |classic )?(.+) puzzle")
_STARS = re.compile(r"(?:place )?(\w+) stars?(?: (?:per|in each|in every) row column and (?:region|room))?")
_NUMBERS = {"one": 1, "two": 2, "three": 3} | {str(number): number for number in range(100)}


class Said(NamedTuple):
    """What one sentence says. A clue's rule is a sample, which stands for all such clues in the drawing."""

    samples: tuple[Rule, ...] = ()
    genre: str = ""
    is_bare_name: bool = False
    stars: int | None = None
    has_blocks: bool = False


def is_phrased(genre: Genre) -> bool:
    """Say whether all the genre's rules are those of sudoku variants, whose texts use its name more loosely."""
    return set(PENCIL_TYPES).isdisjoint([*map(type, genre.rules), *genre.clues])


def naming(genre: Genre) -> str:
    name = genre.names[0]
    return f"This is a {name} puzzle." if is_phrased(genre) else f"Standard {name} rules apply."


def genre_called(name: str) -> str:
    """Return the id of the genre with this name or id, or ''."""
    return _ids().get(_plain(name).replace(" ", ""), "")


def pencil_sentences(sentences: Sequence[str], tagged: str) -> dict[int, Said]:
    """Return what is said by each sentence that is wholly a pencil rule's, by its place in the text."""
    texts = dict(enumerate(map(_plain, sentences)))
    found = {place: said for place, text in texts.items() if (said := _named(text))}
    genres = {said.genre for said in found.values()} or {tagged} - {""}
    known = _standard() | {text: said for name in sorted(genres) for text, said in _own_terms(name).items()}
    has_star_count = any(GENRES[name].reading.has_star_count for name in genres)
    for place, text in texts.items():
        if said := known.get(text) or _counted(text, known):
            found[place] = said
        elif has_star_count and (stars := _STARS.fullmatch(text)) and stars[1] in _NUMBERS:
            found[place] = Said(stars=_NUMBERS[stars[1]])
    return dict(sorted(found.items()))


def _plain(sentence: str) -> str:
    """Leave out case and punctuation, but no sign that could be a word."""
    text = without_ornaments(sentence.replace("★", " stars ")).lower().replace("&", " and ")
    text = re.sub(r"[.,;:!*_()]|(?<=[a-z])-(?=[a-z])", " ", text).replace("center", "centre").replace("gray", "grey")
    return " ".join(text.split()).removeprefix("rules ")


def _named(text: str) -> Said | None:
    if (title := _TITLE.fullmatch(text)) and (name := genre_called(title[1])):
        return Said(genre=name)
    match = _NAMING.fullmatch(text) if len(text) < 80 else None
    if not match or not (name := genre_called(match["name"])) or is_phrased(GENRES[name]):
        return None
    if match["stars"] and (not GENRES[name].reading.has_star_count or match["stars"] not in _NUMBERS):
        return None
    return Said(genre=name, is_bare_name=match["name"] == text, stars=_NUMBERS.get(match["stars"]))


def _counted(text: str, known: dict[str, Said]) -> Said | None:
    start, _, count = text.rpartition(" ")
    if re.fullmatch(r"[0-9]{1,4}", count) and (said := known.get(f"{start} {ANY_COUNT}")):
        return Said(tuple(structs.replace(rule, count=int(count)) for rule in said.samples))
    return None


@cache
def _ids() -> dict[str, str]:
    return {_plain(name).replace(" ", ""): key for key, genre in GENRES.items() for name in (key, *genre.names)}


@cache
def _standard() -> dict[str, Said]:
    samples = [sample for kind in PENCIL_TYPES for sample in samples_of(kind)]
    found = {BLOCKS: Said(has_blocks=True)}
    for grid in (Grid(2, 2), Grid(2, 2, holes=(Cell(1, 1),))):
        for rule in samples:
            text = rule.wording(grid)
            found[text] = found[text.replace(ANY_NUMBER, "")] = Said((rule,))
    return {_plain(text): said for text, said in found.items()}


@cache
def _own_terms(name: str) -> dict[str, Said]:
    genre = GENRES[name]
    samples = [*genre.rules, *(sample for kind in (*genre.clues, *genre.varying) for sample in samples_of(kind))]
    words = genre.reading.words
    terms = {words[type(rule)].format(rule=rule): Said((rule,)) for rule in samples if type(rule) in words}
    return {_plain(text): said for text, said in (terms | {genre.reading.aim: Said()}).items() if text}


def genre_samples(genre: Genre, worded: Sequence[Rule], stars: int | None) -> list[Rule]:
    """Return what a genre's name stands for, apart from what the text puts more exactly."""
    samples = [rule for rule in genre.rules if not _is_worded_as_full(rule, worded)]
    for kind in (*genre.varying, *genre.clues):
        if not issubclass(kind, ShadedPer):
            samples += filter(genre.reading.is_usual_clue, samples_of(kind))
        elif stars is not None:
            samples.append(kind(count=stars))
    return samples


def _is_worded_as_full(rule: Rule, worded: Sequence[Rule]) -> bool:
    return getattr(rule, "full", None) is False and structs.replace(rule, full=True) in worded
