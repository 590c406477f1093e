"""Find proposals for each unread sentence: first the rules, then what they leave as talk."""

import re
import time
from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import structs

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, listed, quoted
from setterkit.marks.selectors import SELECTORS
from setterkit.proposing.all_given import all_given
from setterkit.proposing.companions import as_companion
from setterkit.proposing.composing import Composer
from setterkit.proposing.near_misses import Mender
from setterkit.proposing.proposal import ReadWith, SentenceProposals
from setterkit.proposing.ranking import CLOSE, SURE, Ranked, best_of, with_remark
from setterkit.proposing.standard_wordings import as_it_stands, in_standard_wordings
from setterkit.proposing.subjects import subjects_of
from setterkit.proposing.talk import Neighbour, as_stated_constraint, as_talk, is_example
from setterkit.proposing.terms import COLOUR, LIMIT, WEIGHTY, concepts_of, terms_of
from setterkit.proposing.trying import Trial, check_encoding
from setterkit.puzzle import Puzzle, SentenceReading, sentence_readings, stored_solution
from setterkit.reading.formula_marks import marks_of
from setterkit.reading.parsing import MAX_SENTENCE
from setterkit.reading.sentences import sentence_key
from setterkit.rules.houses import boxes_in_use

_JOINT_SIZES, _MOST_JOINT_DOUBT = (2, 3), 0.8
_REACH = 3
"""Sentences that one may lean on, before it and after."""
_ANOTHER_EXAMPLE = re.compile(r"if\b|another (?:example|possibility)|(?:similarly|likewise),? if", re.IGNORECASE)
_HOUSES = {"sudoku", "latin"}


def proposals_for(puzzle: Puzzle, read_with: ReadWith, deadline: float) -> list[SentenceProposals]:
    if not puzzle.unread:
        return []
    standard, reworded = in_standard_wordings(puzzle, _in_text(puzzle), read_with, deadline)
    entries = [proposal.entry(sentence) for sentence, proposal in standard.items()]
    others = _other_proposals(reworded, lambda more: read_with([*entries, *more]), deadline)
    notes = {one.sentence: one.note for one in sentence_readings(puzzle)}
    found = [SentenceProposals(text, notes[text], (proposal,)) for text, proposal in standard.items()] + others
    places = {text: place for place, text in enumerate(puzzle.unread)}
    return sorted(found, key=lambda one: places.get(one.sentence, len(places))) if standard else found


def _other_proposals(puzzle: Puzzle, read_with: ReadWith, deadline: float) -> list[SentenceProposals]:
    search = _Search(puzzle, read_with, deadline)
    found = search.proposals(puzzle.unread, puzzle)
    if not any(one.first for one in found):
        return found
    try:
        settled = _with_firsts(found, read_with, deadline)
    except InputError:
        return [
            one if _can_be_accepted(one, read_with, deadline) else structs.replace(one, proposals=()) for one in found
        ]
    now_read = {one.sentence for one in sentence_readings(settled) if one.is_read}
    found = [
        structs.replace(one, proposals=(as_it_stands(one.sentence, "untested"),))
        if one.sentence in now_read and not one.first
        else one
        for one in found
    ]
    # A sentence that leant on a settled one may be unread now, and some doubts arise only once all is settled.
    known = {sentence_key(text) for one in found for text in (one.sentence, *(two.read_as for two in one.proposals))}
    return found + search.proposals([text for text in settled.unread if sentence_key(text) not in known], settled)


def _with_firsts(found: Sequence[SentenceProposals], read_with: ReadWith, deadline: float) -> Puzzle:
    """Raises the InputError that a check would, as where a formula cannot read a label."""
    entries = [one.first.entry(one.sentence) for one in found if one.first]
    settled = read_with(entries)
    broken_rules(settled, stored_solution(settled))
    if formulas := {entry.formula for entry in entries if entry.formula}:
        check_encoding(settled, formulas, deadline)
    return settled


def _can_be_accepted(one: SentenceProposals, read_with: ReadWith, deadline: float) -> bool:
    try:
        return not one.first or bool(_with_firsts([one], read_with, deadline))
    except InputError:
        return False


def _in_text(puzzle: Puzzle) -> frozenset[str]:
    """Return the concepts of the whole text, and with a + what the puzzle has."""
    has = [*puzzle.grid.layer_names, *(["boxes"] if boxes_in_use(puzzle.rules, puzzle.grid) else [])]
    said = (_for_the_whole_text(one.sentence) for one in sentence_readings(puzzle))
    return frozenset(f"+{name}" for name in has).union(*said)


def _for_the_whole_text(sentence: str) -> frozenset[str]:
    """Repeats that are allowed on lines say nothing of cages."""
    concepts = concepts_of(terms_of(sentence))
    is_of_others = "cage" not in concepts and concepts & {"line", "arrow", "thermo", "diagonal", "outside"}
    return concepts - {"mayrepeat"} if is_of_others else concepts


def _may_state(sentence: str) -> bool:
    return not is_example(sentence) and concepts_of(terms_of(sentence)).isdisjoint(["neednot", LIMIT])


class _Search:
    def __init__(self, puzzle: Puzzle, read_with: ReadWith, deadline: float) -> None:
        self._puzzle, self._deadline = puzzle, deadline
        self._readings = sentence_readings(puzzle)
        self._places = {one.sentence: place for place, one in reversed(list(enumerate(self._readings)))}
        self._marks = marks_of(puzzle, also=SELECTORS)
        self._subjects = subjects_of(puzzle, self._marks)
        self._trial = Trial(puzzle, self._marks, deadline)
        self._mender = Mender(puzzle, self._marks, self._subjects, read_with, deadline)
        self._in_text = _in_text(puzzle)
        self._found: dict[str, list[Ranked]] = {}

    def proposals(self, unread: Sequence[str], now: Puzzle) -> list[SentenceProposals]:
        texts = list({sentence_key(text): text for text in unread}.values())
        # The other entries of `unread` are the reader's own remarks.
        sentences = [text for text in texts if text in self._places and len(text) <= MAX_SENTENCE]
        notes = {one.sentence: one.note for one in sentence_readings(now)}
        for sentence in sentences:
            self._found[sentence] = self._as_rule(sentence) if time.monotonic() < self._deadline else []
        stating = [one.sentence for one in self._readings if one.sentence in sentences and _may_state(one.sentence)]
        for size in _JOINT_SIZES:
            for start in range(len(stating) - size + 1):
                if self._places[stating[start + size - 1]] - self._places[stating[start]] <= size:
                    self._add_as_one_rule(stating[start : start + size])
        for sentence in sentences:
            if not self._belies_a_rule(sentence, notes.get(sentence, "")) and time.monotonic() < self._deadline:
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
        # The stock's English is the plainer, so the reader is not asked where that leaves no word over.
        obeyed = (one for one in found if one.proposal.fit == "obeyed" and not one.proposal.omits)
        if not any(one.doubt <= (SURE if one.proposal.remark else CLOSE) for one in obeyed):
            found += self._mender.near_misses(sentence)
        return best_of(found)

    def _add_as_one_rule(self, sentences: Sequence[str]) -> None:
        """Sentences may state one rule together. It goes to each that has a word for it which the others lack."""
        lacking = [one for one in sentences if one in self._found and not self._has_rule(one)]
        if not lacking or time.monotonic() > self._deadline:
            return
        joined = Composer(", ".join(one.rstrip(".:") for one in sentences), self._trial, self._deadline)
        found = joined.proposals(self._subjects, self._said_before(sentences[0]), self._in_text)
        obeyed = (one for one in found if one.proposal.fit == "obeyed" and not one.proposal.omits)
        close = [one for one in obeyed if one.doubt <= _MOST_JOINT_DOUBT]
        for sentence in lacking:
            others = [other for other in sentences if other != sentence]
            known = concepts_of(term for other in others for term in terms_of(other))
            own = concepts_of(term for term in terms_of(sentence) if term.weight >= WEIGHTY and not term.is_aside)
            remark = f"It is read together with {listed(map(quoted, others))}."
            shared = [with_remark(one, remark) for one in close if one.needs & own - known - {"#", COLOUR}]
            self._found[sentence] = best_of([*shared, *self._found[sentence]])

    def _has_rule(self, sentence: str) -> bool:
        best = self._found[sentence][:1]
        return any(one.doubt <= CLOSE and (one.proposal.is_acceptable or one.is_slip) for one in best)

    def _said_before(self, sentence: str) -> frozenset[str]:
        place = self._places[sentence]
        return concepts_of(term for one in self._readings[max(0, place - 2) : place] for term in terms_of(one.sentence))

    def _belies_a_rule(self, sentence: str, note: str) -> bool:
        """The reader holds an example against the last rule that it read, though it may be of a later one."""
        before = (one for one in reversed(self._readings[: self._places[sentence]]) if not is_example(one.sentence))
        return note.startswith("its example") and next((one.is_read for one in before), True)

    def _add_talk(self, sentence: str) -> None:
        found, place = self._found[sentence], self._places[sentence]
        if found and found[0].doubt <= SURE and found[0].proposal.is_acceptable:
            return
        before = self._readings[max(0, place - _REACH) : place]
        earlier = self._with_rules(takewhile(self._is_settled, reversed(before)))
        later = self._with_rules(self._readings[place + 1 : place + 1 + _REACH])
        if not self._has_rule(sentence):
            self._add_as_companion(sentence, before)
            found = self._found[sentence]
        goes_on = any(is_example(one.sentence) for one in before[-1:]) and _ANOTHER_EXAMPLE.match(sentence)
        if talk := as_talk(
            f"For example, {sentence}" if goes_on else sentence, earlier, later, self._subjects, self._puzzle
        ):
            # Talk has no words for a rule, so a broken rule that was made of them is none of the setter's.
            rivals = [one for one in found if one.proposal.fit != "broken" or one.proposal.read_as or talk.concepts]
            self._found[sentence] = best_of([*rivals, talk])

    def _add_as_companion(self, sentence: str, before: Sequence[SentenceReading]) -> None:
        earlier = next((one.sentence for one in reversed(before) if not is_example(one.sentence)), "")
        for rule in self._found.get(earlier, [])[:1]:
            if rule.proposal.is_acceptable and (companion := as_companion(sentence, earlier, rule)):
                rivals = (one for one in self._found[sentence] if one.proposal.fit != "broken" or one.is_slip)
                self._found[sentence] = best_of([companion, *rivals])

    def _is_settled(self, one: SentenceReading) -> bool:
        return one.is_read or any(best.proposal.is_acceptable for best in self._found.get(one.sentence, [])[:1])

    def _with_rules(self, readings: Iterable[SentenceReading]) -> list[Neighbour]:
        """Return those that state a rule beyond sudoku's."""
        neighbours = []
        for one in readings:
            own = concepts_of(terms_of(one.sentence)) - {"#", "hue"}
            best = next(iter(self._found.get(one.sentence, ())), None)
            if best and best.proposal.is_acceptable and not best.proposal.talk:
                neighbours.append(Neighbour(one.sentence, own | best.concepts))
            elif one.rules.keys() - _HOUSES:
                neighbours.append(Neighbour(one.sentence, own))
        return neighbours
