"""Complete what is typed to a sentence that the reader knows."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import log
from pathlib import Path

from setterkit.reading.parsing import read_sentence
from setterkit.reading.words import spelled_out
from setterkit.tasks.settling.named_marks import NamedMarks

MOST_COMPLETIONS = 5
KINDS = {
    "line": "lines",
    "thermometer": "thermos",
    "arrow": "arrows",
    "cage": "cages",
    "dot": "dots",
    "circle": "circles",
    "corner circle": "corner_circles",
    "square": "squares",
    "cell": "coloured_cells",
    "inequality sign": "inequalities",
    "outside clue": "outside_clues",
}
"""The selector for each kind of mark in `wordings.txt`."""
_SPOKEN_WITH_COLOUR = ("line", "dot", "circle", "square", "cell")
_KIND = re.compile(r"\{([a-z ]+)\}")


def completions(typed: str, sentence: str, groups: Sequence[NamedMarks]) -> list[str]:
    """Return the typed text with its last sentence completed, the likeliest first.

    Until one is begun, they go by the words of the `sentence` that is being settled.
    """
    last = re.split(r"(?<=[.!])\s+", typed)[-1]
    lead = last.strip() or sentence
    numbers = re.findall(r"\b[0-9]{1,4}\b", lead)
    known = {one: set(spelled_out(one)) for one in _sentences(groups, numbers[-1] if numbers else "")}
    scores = dict.fromkeys(known, 0.0)
    words = spelled_out(re.sub("(?i)gray", "grey", lead))
    unfinished = words[-1] if words and last[-1:].isalpha() else None
    for word in dict.fromkeys(filter(str.isalnum, words)):
        having = [one for one, own in known.items() if any(_is_word(word, other, unfinished) for other in own)]
        for one in having:
            scores[one] += log(1 + len(known) / len(having))
    begun = last.lstrip().lower()
    least = max(scores.values()) / 2
    ranked = sorted(
        (one for one in known if scores[one] > least and one.lower() != begun),
        key=lambda one: (not (begun and one.lower().startswith(begun)), -scores[one], len(one)),
    )
    return [typed.removesuffix(last) + one for one in islice(filter(read_sentence, ranked), MOST_COMPLETIONS)]


def _is_word(typed: str, word: str, unfinished: str | None) -> bool:
    return word.startswith(typed) if typed == unfinished else word == typed


def _sentences(groups: Sequence[NamedMarks], number: str) -> Iterator[str]:
    for wording in wordings():
        text = re.sub(r"#([0-9]+)", lambda usual: number or usual[1], wording)
        if not (kind := _KIND.search(text)):
            yield text
            continue
        own = [group for group in groups if group.is_main and group.query.selector == KINDS[kind[1]]]
        needs_colour = kind[1] in _SPOKEN_WITH_COLOUR or sum(bool(group.query.colour) for group in own) > 1
        for group in own:
            colour = group.query.colour if needs_colour else None
            yield _with_articles(text.replace(kind[0], f"{colour} {kind[1]}" if colour else kind[1]))


def _with_articles(text: str) -> str:
    return re.sub(r"\b([Aa])n? (?=([a-z]))", lambda found: found[1] + ("n " if found[2] in "aeiou" else " "), text)


@cache
def wordings() -> list[str]:
    lines = (Path(__file__).parent / "wordings.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
