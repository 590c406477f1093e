"""Call a sentence's marks by what is drawn, where it has a name of its own for them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import COLOUR, UNKNOWN, terms_of

_READERS_NOUNS = ("line", "thermometer", "arrow", "cage", "dot", "circle", "square", "diamond", "cell")
_LEADS_A_NAME = re.compile(r"an?|the|each|every|any|all|on|along|in|by|within|inside", re.IGNORECASE)
_LONGEST_NAME, _MOST_NAMES, _MOST_SUBJECTS = 3, 2, 5


def renamings(text: str, subjects: Sequence[Subject]) -> Iterator[tuple[str, Subject]]:
    """Yield the text with "the garland" as "the green line", and so on, for the marks that nothing explains."""
    nouns: dict[str, Subject] = {}
    for one in subjects:
        if one.query and one.is_unexplained and one.noun in _READERS_NOUNS and not one.sieve:
            nouns.setdefault(" ".join(filter(None, [one.query.colour, one.noun])), one)
    for name in _names(text)[:_MOST_NAMES]:
        for noun in list(nouns)[:_MOST_SUBJECTS]:
            pattern = rf"\b{re.escape(name.removesuffix('s'))}(s?)\b"
            renamed = re.sub(pattern, rf"{noun}\1", text, flags=re.IGNORECASE)
            if renamed.lower() != text.lower():
                yield renamed, nouns[noun]


def _names(text: str) -> list[str]:
    """Return each run of colours, shapes and unknown words that stands where a noun would."""
    names, before = [], "the"
    for is_name, run in groupby(re.findall(r"[\w'’-]+|\S", text), _may_name_a_mark):
        words = list(run)
        if is_name and len(words) <= _LONGEST_NAME and _LEADS_A_NAME.fullmatch(before):
            names.append(" ".join(words))
        before = words[-1]
    return list(dict.fromkeys(names))


def _may_name_a_mark(word: str) -> bool:
    terms = terms_of(word)
    return bool(terms) and all(term.is_shape or term.concepts & {UNKNOWN, COLOUR} for term in terms)
