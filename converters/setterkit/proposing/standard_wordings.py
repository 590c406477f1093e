"""Put a rule of the whole puzzle in the reader's words, so that the sentences that lean on it can be read."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from setterkit.errors import InputError
from setterkit.proposing.proposal import Fit, Proposal, ReadWith
from setterkit.proposing.ranking import left_out
from setterkit.proposing.restrictions import narrowing_phrases
from setterkit.proposing.stock import is_met, needs_of
from setterkit.proposing.talk import is_example
from setterkit.proposing.terms import UNKNOWN, WEIGHTY, concepts_of, terms_of
from setterkit.proposing.trying import completed_fit
from setterkit.puzzle import Puzzle, SentenceReading, sentence_readings, stored_solution
from setterkit.reading.parsing import MAX_SENTENCE

_REACH, _MOST_UNKNOWN = 2, 3
_LEANS = "It is understood as it stands, once the rule that it leans on is accepted."


class _Wording(NamedTuple):
    text: str
    needs: str
    nearby: str = ""
    allows: str = ""


def in_standard_wordings(
    puzzle: Puzzle, in_text: frozenset[str], read_with: ReadWith, deadline: float
) -> tuple[dict[str, Proposal], Puzzle]:
    """Return the proposals, which stand or fall together, and the puzzle as it reads with them."""
    readings = sentence_readings(puzzle)
    texts = dict(_texts(readings, in_text, puzzle.grid.rows))
    if not texts:
        return {}, puzzle
    try:
        after = read_with([Proposal(english=text, read_as=text).entry(one) for one, text in texts.items()])
        if not set(after.unread) <= set(puzzle.unread) - texts.keys():
            return {}, puzzle
        fit: Fit = completed_fit(after, deadline) if stored_solution(after) else "untested"
    except InputError:
        return {}, puzzle
    if fit == "broken":
        return {}, puzzle
    found = {
        one: Proposal(english=text, read_as=text, fit=fit, remark=left_out(_unknown(one), ()))
        for one, text in texts.items()
    }
    leaning = [one.sentence for one in readings if not one.is_read and one.sentence not in (*after.unread, *texts)]
    return found | {one: as_it_stands(one, fit) for one in leaning}, after


def as_it_stands(sentence: str, fit: Fit) -> Proposal:
    return Proposal(english=sentence, read_as=sentence, fit=fit, remark=_LEANS)


def _texts(readings: Sequence[SentenceReading], in_text: frozenset[str], size: int) -> Iterator[tuple[str, str]]:
    for place, one in enumerate(readings):
        is_understood = one.is_read or (one.note and "heading" not in one.note)
        if is_understood or len(one.sentence) > MAX_SENTENCE or is_example(one.sentence):
            continue
        terms = [term for term in terms_of(one.sentence) if not term.is_in_example]
        near = readings[max(0, place - _REACH) : place + 1 + _REACH]
        own, nearby = concepts_of(terms), concepts_of(term for other in near for term in terms_of(other.sentence))
        fitting = [
            wording
            for wording in _wordings()
            if all(is_met(need, own, in_text) for need in wording.needs.split())
            and all(is_met(need, nearby, in_text) for need in wording.nearby.split())
        ]
        known = needs_of([word for wording in fitting for part in wording[1:] for word in part.split()])
        known |= {"#1", f"#{size}"}
        binding = (term for term in terms if (term.weight >= WEIGHTY or "#" in term.concepts) and not term.is_aside)
        is_plain = len(_unknown(one.sentence)) <= _MOST_UNKNOWN and not narrowing_phrases(one.sentence)
        if fitting and is_plain and not any(term.concepts.isdisjoint(known) for term in binding):
            yield one.sentence, " ".join(wording.text for wording in fitting)


def _unknown(sentence: str) -> list[str]:
    return [term.words for term in terms_of(sentence) if UNKNOWN in term.concepts and not term.is_aside]


@cache
def _wordings() -> list[_Wording]:
    file = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [
        _Wording(**{key: text.replace("$", kind) for key, text in entry.items() if key != "kinds"})
        for entry in file["wording"]
        for kind in entry.get("kinds", "$").split()
    ]
