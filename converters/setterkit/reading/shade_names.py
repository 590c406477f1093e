"""A text may have the solver colour the grid "red or blue", or "hot or cold". The phrases know only two shades."""

import re
from collections.abc import Sequence

from setterkit.regexes import regex

_NAME = r"red|orange|yellow|green|blue|purple|pink|gr[ae]y|black|white|dark|light|hot|cold"
_CHOICE = regex(
    rf"\b(?:colou?r|shade|paint|mark)(?:ed)? (?:(?:each|every|all|the|cells?|in|of|grid|entire|whole|either|as) )*"
    rf"[\"“'‘]?({_NAME})[\"”'’]? (?:or|and) [\"“'‘]?({_NAME})\b(?![\"”'’]?(?:,| or| and) (?:{_NAME})\b)",
    re.IGNORECASE,
)
_CELLS = regex(rf"\b(?:{_NAME})[\"”'’]? (?:cell|region|area)", re.IGNORECASE)
_UNSHADED = ("white", "light")
_SHADED = ("black", "dark", "grey", "gray")


def shade_names(sentences: Sequence[str]) -> dict[str, str]:
    """Return the shade for each of the two names. Where neither is the darker, the first is the shaded one."""
    choices = {(one.lower(), other.lower()) for sentence in sentences for one, other in _CHOICE.findall(sentence)}
    if len({frozenset(choice) for choice in choices}) != 1:
        return {}
    first, second = min(choices)
    if first in _UNSHADED or second in _SHADED:
        first, second = second, first
    return {first: "shaded", second: "unshaded"} if first != second else {}


def speaks_of_coloured_cells(text: str) -> bool:
    return bool(_CELLS.search(text))


def with_shades_named(text: str, names: dict[str, str]) -> str:
    """Rewrite a name only where it speaks of cells, since a line or a dot may have the same colour."""
    if not names:
        return text
    name = rf"[\"“'‘]?\b(?:{'|'.join(names)})\b[\"”'’]?"
    phrase = rf"{name}(?: (?:or|and)(?: all| entirely| fully| completely)? {name})?"
    after = r"(?= (?:cells?|digits?|regions?|areas?|so|such)\b|\s*[.,;:)]|\s*$)"

    def renamed(match: re.Match[str]) -> str:
        return re.sub(name, lambda one: names[one[0].strip("\"“”'‘’").lower()], match[0], flags=re.IGNORECASE)

    return re.sub(phrase + after, renamed, text, flags=re.IGNORECASE)
