"""Put a genre's own words, such as stars, lamps and sea, in terms of shaded and unshaded cells."""

import re
from collections.abc import Iterable, Sequence

from setterkit.errors import CodeError
from setterkit.grid import Grid
from setterkit.regexes import regex
from setterkit.rules.declaration import SHADES, Declaration

COLOURS = regex(r"(?i)black|white|gr[ae]y|schwarz|wei(ß|ss)|colou?r|farbe")

# "The number of islands" does not count cells, so these stand only before such a noun, or beside their letter.
_AS_A_STATE = (
    r"(?:(?<=\bfor )|(?<=\bfor a )|(?<=\bfor an )|(?<== )|(?<==)){0}\b|\b{0}(?= (?:cell|square|segment|run)s?\b)"
)


def _any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(filter(None, patterns))})"


def in_shades(text: str, grid: Grid, rules: Sequence[Declaration]) -> str:
    """Beside digits or a loop, a star or an empty cell may be something else, and so is left unknown."""
    if grid.digits or not grid.shading or grid.layers:
        return text
    from setterkit.genres import GENRES  # A sudoku's code need not wait for them.

    if grid.holes and COLOURS.search(text):
        raise CodeError('the black cells can be read as those that are given or those that are found; say "shaded"')
    # An island is unshaded in Nurikabe and shaded in Shimaguni, so the genre whose chief rule is there goes first.
    kinds = set(map(type, rules))
    nearest = sorted(GENRES.values(), key=lambda genre: kinds.isdisjoint(map(type, genre.rules[:1])))
    genres = [genre.code_words for genre in nearest]
    states = [(getattr(words, shade), shade) for words in genres for shade in SHADES if getattr(words, shade)]
    thing = _any_of(words.thing for words in genres)
    filled = "filled" if grid.holes or grid.regions else "filled|wall"
    for pattern, replacement in (
        (rf"\b{thing}(?= cells?\b)", "shaded"),
        (rf"\b(?:{thing}s|{_any_of(words.other_plurals for words in genres)})\b", "shaded cells"),
        (rf"\b(?:{thing}|{_any_of(words.other_singulars for words in genres)})\b", "shaded cell"),
        *(
            (_AS_A_STATE.format(_any_of([words])), shade)
            for words, shade in [(filled, "shaded"), ("empty", "unshaded"), *states]
        ),
    ):
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
