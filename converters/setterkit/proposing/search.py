"""Find proposals for each unread sentence."""

import time
from collections.abc import Callable, Iterator, Sequence

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.formats.rules_file import SentenceEntry
from setterkit.proposing.proposal import MOST_PROPOSALS, Fit, Proposal, SentenceProposals
from setterkit.puzzle import Puzzle, sentence_readings, stored_solution
from setterkit.reading.parsing import read_sentence
from setterkit.reading.small_talk import rule_words

ReadWith = Callable[[Sequence[SentenceEntry]], Puzzle]
"""Reads the puzzle again, with further entries in its rules file."""


def proposals_for(puzzle: Puzzle, read_with: ReadWith, deadline: float) -> list[SentenceProposals]:
    notes = {one.sentence: one.note for one in sentence_readings(puzzle)}
    return [
        SentenceProposals(text, notes.get(text, ""), tuple(_near_misses(text, read_with, deadline))[:MOST_PROPOSALS])
        for text in dict.fromkeys(puzzle.unread)
    ]


def _near_misses(sentence: str, read_with: ReadWith, deadline: float) -> Iterator[Proposal]:
    words = sentence.split()
    for place, word in enumerate(words):
        shorter = " ".join(words[:place] + words[place + 1 :])
        if time.monotonic() > deadline or rule_words(word) or not read_sentence(shorter):
            continue
        try:
            puzzle = read_with([SentenceEntry(sentence, read_as=shorter)])
        except InputError:
            continue
        if any(one.sentence == sentence and one.rules for one in sentence_readings(puzzle)):
            stored = stored_solution(puzzle)
            faults = tuple(cell for found in broken_rules(puzzle, stored) for cell in found.cells)
            fit: Fit = ("broken" if faults else "obeyed") if stored else "untested"
            yield Proposal(english=shorter, read_as=shorter, fit=fit, faults=faults)
