"""The phrase lines for what the classes say: each genre's names and own terms, and each pencil rule's wording."""

import re
from collections.abc import Iterator

from setterkit.genres import GENRES
from setterkit.genres.kit.genre import Genre
from setterkit.grid import Cell, Grid
from setterkit.reading.catalogue import ANY_COUNT, samples_of
from setterkit.rules import RULE_TYPES
from setterkit.rules.base import Rule
from setterkit.rules.pairs import Equal, Unequal, Wall
from setterkit.rules.pencil.base import ANY_NUMBER, NumberClue

BLOCKS = "The black cells are out of play, and do not count as shaded."

_PARTS = {"of": "shade", "colour": "pearl", "full": "full", "corners": "corners"}
"""The fields that show in a rule's wording, with their names in the phrases."""


def is_pencil_type(kind: type[Rule]) -> bool:
    return ".pencil." in kind.__module__ or kind in (Equal, Unequal, Wall)


def is_phrased(genre: Genre) -> bool:
    """Say whether all the genre's rules are those of sudoku variants, whose texts use its name more loosely."""
    return not any(map(is_pencil_type, [*map(type, genre.rules), *genre.clues]))


def pencil_phrases() -> Iterator[str]:
    yield f"STANDARD = {_pattern(BLOCKS)} standard=yes @has-blocks"
    grids = Grid(2, 2), Grid(2, 2, holes=(Cell(1, 1),))
    for kind in filter(is_pencil_type, RULE_TYPES.values()):
        for rule in samples_of(kind):
            yield from (_line(text, rule) for text in dict.fromkeys(map(rule.wording, grids)))
    for genre in GENRES.values():
        yield from _genre_lines(genre)


def _genre_lines(genre: Genre) -> Iterator[str]:
    names = dict.fromkeys(form.lower() for name in (genre.id, *genre.names) for form in (name, name.replace(" ", "")))
    yield f"{'VARIANT_GENRE' if is_phrased(genre) else 'PENCIL_GENRE'} = ({' | '.join(names)}) genre={genre.id}"
    if genre.reading.aim:
        yield f"STANDARD = {_pattern(genre.reading.aim)} terms={genre.id} standard=yes @pencil-fact"
    for kind, text in genre.reading.words.items():
        for rule in [rule for rule in genre.rules if type(rule) is kind] or samples_of(kind):
            yield _line(text.format(rule=rule), rule, f"terms={genre.id}")


def _line(text: str, rule: Rule, *more: str) -> str:
    pattern = _pattern(text.replace(ANY_NUMBER, f" [{ANY_NUMBER}]")).replace(str(ANY_COUNT), "count:NUMBER")
    if isinstance(rule, NumberClue):  # "a digit" would be one that the solver writes
        pattern = pattern.replace("a number ", "a number <=number> ", 1)
    values = {part: getattr(rule, field, False) for field, part in _PARTS.items()}
    parts = [f"{part}={'yes' if value is True else value}" for part, value in values.items() if value]
    return " ".join(["STANDARD =", pattern, f"type={rule.type}", *parts, *more, "standard=yes @pencil-rule"])


def _pattern(sentence: str) -> str:
    """Return the pattern for just these words, with or without their punctuation."""
    return re.sub("[,;:]", " [,]", sentence.lower().removesuffix(".")).replace("=", "(=)")
