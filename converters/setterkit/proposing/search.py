"""Find proposals for each unread sentence: first the rules, then what they leave as talk."""

import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from msgspec import structs

from setterkit.analysis.solving import Solver
from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError
from setterkit.marks.selectors import SELECTORS
from setterkit.proposing.all_given import all_given
from setterkit.proposing.composing import Composer
from setterkit.proposing.near_misses import ReadWith, near_misses
from setterkit.proposing.proposal import SentenceProposals
from setterkit.proposing.ranking import CLOSE, SURE, Ranked, best_of
from setterkit.proposing.subjects import subjects_of
from setterkit.proposing.talk import Neighbour, as_stated_constraint, as_talk, is_example
from setterkit.proposing.terms import concepts_of, terms_of
from setterkit.proposing.trying import Trial
from setterkit.puzzle import Puzzle, SentenceReading, sentence_readings, stored_solution
from setterkit.reading.formula_marks import marks_of
from setterkit.reading.parsing import MAX_SENTENCE
from setterkit.reading.sentences import sentence_key
from setterkit.solver.model import OutOfTimeError

_SECONDS_TO_ENCODE = 5
_REACH = 3
"""Sentences that one may lean on, before it and after."""
_ANOTHER_EXAMPLE = re.compile(r"if\b|another (?:example|possibility)|(?:similarly|likewise),? if", re.IGNORECASE)
_HOUSES = {"sudoku", "latin"}


def proposals_for(puzzle: Puzzle, read_with: ReadWith, deadline: float) -> list[SentenceProposals]:
    if not puzzle.unread:
        return []
    search = _Search(puzzle, read_with, deadline)
    found = search.proposals(puzzle.unread, puzzle)
    if not any(one.first for one in found):
        return found
    try:
        settled = _with_firsts(found, read_with)
    except InputError:
        return [one if _can_be_accepted(one, read_with) else structs.replace(one, proposals=()) for one in found]
    # A sentence that leant on a settled one may be unread now, and some doubts arise only once all is settled.
    known = {sentence_key(text) for one in found for text in (one.sentence, *(two.read_as for two in one.proposals))}
    return found + search.proposals([text for text in settled.unread if sentence_key(text) not in known], settled)


def _with_firsts(found: Sequence[SentenceProposals], read_with: ReadWith) -> Puzzle:
    """Raises the InputError that a check would, as where a formula cannot read a label."""
    settled = read_with([one.first.entry(one.sentence) for one in found if one.first])
    broken_rules(settled, stored_solution(settled))
    if any(one.first.formula for one in found if one.first):
        # The plain check may stop before a mark, or have no solution to go by. Encoding meets them all.
        with suppress(OutOfTimeError), Solver(settled, time.monotonic() + _SECONDS_TO_ENCODE):
            pass
    return settled


def _can_be_accepted(one: SentenceProposals, read_with: ReadWith) -> bool:
    try:
        return not one.first or bool(_with_firsts([one], read_with))
    except InputError:
        return False


def _for_the_whole_text(sentence: str) -> frozenset[str]:
    """Repeats that are allowed on lines say nothing of cages."""
    concepts = concepts_of(terms_of(sentence))
    is_of_others = "cage" not in concepts and concepts & {"line", "arrow", "thermo", "diagonal", "outside"}
    return concepts - {"mayrepeat"} if is_of_others else concepts


class _Search:
    def __init__(self, puzzle: Puzzle, read_with: ReadWith, deadline: float) -> None:
        self._puzzle, self._read_with, self._deadline = puzzle, read_with, deadline
        self._readings = sentence_readings(puzzle)
        self._places = {one.sentence: place for place, one in reversed(list(enumerate(self._readings)))}
        self._marks = marks_of(puzzle, also=SELECTORS)
        self._subjects = subjects_of(puzzle, self._marks)
        self._trial = Trial(puzzle, self._marks)
        self._in_text = frozenset[str]().union(*(_for_the_whole_text(one.sentence) for one in self._readings))
        self._found: dict[str, list[Ranked]] = {}

    def proposals(self, unread: Sequence[str], now: Puzzle) -> list[SentenceProposals]:
        texts = list({sentence_key(text): text for text in unread}.values())
        # The other entries of `unread` are the reader's own remarks.
        sentences = [text for text in texts if text in self._places and len(text) <= MAX_SENTENCE]
        notes = {one.sentence: one.note for one in sentence_readings(now)}
        for sentence in sentences:
            self._found[sentence] = self._as_rule(sentence) if time.monotonic() < self._deadline else []
        for first, second in pairwise(self._readings):
            if first.sentence in sentences and second.sentence in sentences and time.monotonic() < self._deadline:
                self._add_as_one_rule(first.sentence, second.sentence)
        for sentence in sentences:
            if not notes.get(sentence, "").startswith("its example") and time.monotonic() < self._deadline:
                self._add_talk(sentence)
        for text in texts:
            if text not in self._places and (talk := as_stated_constraint(text, self._with_rules(self._readings))):
                self._found[text] = [talk]
        return [
            SentenceProposals(text, notes.get(text, ""), tuple(one.proposal for one in self._found.get(text, ())))
            for text in texts
        ]

    def _as_rule(self, sentence: str) -> list[Ranked]:
        if is_example(sentence):
            return []
        before = self._said_before(sentence)
        found = Composer(sentence, self._trial, self._deadline).proposals(self._subjects, before, self._in_text)
        others = (one.sentence for one in self._readings if one.sentence != sentence)
        found += all_given(sentence, others, self._subjects, self._trial, self._deadline)
        if not any(one.doubt <= SURE and one.proposal.fit == "obeyed" for one in found):
            found += near_misses(sentence, self._puzzle, self._marks, self._read_with, self._deadline)
        return best_of(found)

    def _add_as_one_rule(self, first: str, second: str) -> None:
        """Two sentences may state one rule. It goes to the second, and the first is then found to add nothing."""
        if is_example(first) or is_example(second) or self._has_rule(first):
            return
        joined = Composer(f"{first.rstrip('.:')}, {second}", self._trial, self._deadline)
        found = joined.proposals(self._subjects, self._said_before(first), self._in_text)
        if close := [one for one in found if one.doubt <= CLOSE and one.proposal.fit == "obeyed"]:
            self._found[second] = best_of([*close, *self._found[second]])

    def _has_rule(self, sentence: str) -> bool:
        return any(one.doubt <= CLOSE for one in self._found[sentence][:1])

    def _said_before(self, sentence: str) -> frozenset[str]:
        place = self._places[sentence]
        return concepts_of(term for one in self._readings[max(0, place - 2) : place] for term in terms_of(one.sentence))

    def _add_talk(self, sentence: str) -> None:
        found, place = self._found[sentence], self._places[sentence]
        if found and found[0].doubt <= SURE and found[0].proposal.fit != "broken":
            return
        before = self._readings[max(0, place - _REACH) : place]
        earlier = self._with_rules(takewhile(self._is_settled, reversed(before)))
        later = self._with_rules(self._readings[place + 1 : place + 1 + _REACH])
        goes_on = bool(before) and is_example(before[-1].sentence) and _ANOTHER_EXAMPLE.match(sentence)
        if talk := as_talk(
            f"For example, {sentence}" if goes_on else sentence, earlier, later, self._subjects, self._puzzle
        ):
            # Talk has no words for a rule, so a broken rule that was made of them is none of the setter's.
            rivals = [one for one in found if one.proposal.fit != "broken" or one.proposal.read_as or talk.concepts]
            self._found[sentence] = best_of([*rivals, talk])

    def _is_settled(self, one: SentenceReading) -> bool:
        return one.is_read or any(best.proposal.fit != "broken" for best in self._found.get(one.sentence, [])[:1])

    def _with_rules(self, readings: Iterable[SentenceReading]) -> list[Neighbour]:
        """Return those that state a rule beyond sudoku's."""
        neighbours = []
        for one in readings:
            own = concepts_of(terms_of(one.sentence)) - {"#", "hue"}
            best = next(iter(self._found.get(one.sentence, ())), None)
            if best and best.proposal.fit != "broken" and not best.proposal.talk:
                neighbours.append(Neighbour(one.sentence, own | best.concepts))
            elif one.rules.keys() - _HOUSES:
                neighbours.append(Neighbour(one.sentence, own))
        return neighbours
