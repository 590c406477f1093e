"""Mend a sentence that the reader almost reads, by leaving out what weighs little or renaming its marks."""

import re
import time
from collections.abc import Container, Iterator, Sequence
from itertools import islice

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, listed
from setterkit.formats.rules_file import SentenceEntry
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark
from setterkit.marks.selectors import BASIC_SELECTORS, SELECTOR_OF_KIND, Query, selected
from setterkit.proposing.nicknames import renamings
from setterkit.proposing.proposal import Fit, Proposal, ReadWith, UsedMarks
from setterkit.proposing.ranking import Ranked, left_out
from setterkit.proposing.restrictions import restricting, unheeded_phrases
from setterkit.proposing.subjects import Subject, used_marks
from setterkit.proposing.terms import BRACKETS, EXAMPLE, UNKNOWN, WEIGHTY, Term, concepts_of, heading_and_body, terms_of
from setterkit.proposing.trying import completed_fit
from setterkit.puzzle import Puzzle, all_shapes, sentence_readings, stored_solution
from setterkit.reading.prose import read_prose
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

_MOST_DOUBT, _MENDING_COST, _RENAMING_COST = 0.65, 0.1, 0.4
_MOST_PARSES, _MOST_READINGS = 45, 2
_LONGEST = 70
"""Words of a sentence."""
_KEPT = frozenset(["neednot", "may", "or", "bare", "only", "some", "#"])
"""Light concepts, without which the rest would say something else."""
_CLAUSE_BREAK = re.compile(r"[;:,] (?:and |but |while |whereas )?| [-–—] | (?:and|but|while) ")


class Mender:
    def __init__(
        self, puzzle: Puzzle, marks: Sequence[Mark], subjects: Sequence[Subject], read_with: ReadWith, deadline: float
    ) -> None:
        self._puzzle, self._marks, self._subjects = puzzle, marks, subjects
        self._read_with, self._deadline = read_with, deadline

    def near_misses(self, sentence: str) -> list[Ranked]:
        if len(sentence.split()) > _LONGEST:
            return []
        found = list(islice(self._shortened(sentence), 1))
        if not any(one.proposal.is_acceptable for one in found):
            found += islice(self._renamed(sentence), _MOST_READINGS)
        return found

    def _shortened(self, sentence: str) -> Iterator[Ranked]:
        doubts = {text: _doubt(sentence, text) for text in _variants(sentence) if text != sentence and text.strip(". ")}
        likely = sorted((text for text in doubts if doubts[text] <= _MOST_DOUBT), key=doubts.__getitem__)
        for text in islice(filter(self._parses, likely[:_MOST_PARSES]), _MOST_READINGS):
            if proposal := self._proposal(sentence, text, ()):
                yield Ranked(proposal, doubts[text] + _MENDING_COST, concepts_of(terms_of(text)))

    def _renamed(self, sentence: str) -> Iterator[Ranked]:
        """Only the stored solution can tell which marks a nickname means."""
        bare = _bare(sentence)
        doubt = _doubt(sentence, bare) if stored_solution(self._puzzle) else float("inf")
        for text, subject in renamings(bare, self._subjects) if doubt <= _MOST_DOUBT else ():
            proposal = self._proposal(sentence, text, [subject]) if self._parses(text) else None
            if proposal and proposal.fit == "obeyed":
                yield Ranked(proposal, doubt + _RENAMING_COST, concepts_of(terms_of(text)))

    def _parses(self, text: str) -> bool:
        return time.monotonic() < self._deadline and _states_a_rule(text)

    def _proposal(self, sentence: str, text: str, renamed: Sequence[Subject]) -> Proposal | None:
        try:
            after = self._read_with([SentenceEntry(sentence, read_as=text)])
            is_read = any(one.sentence == sentence and one.is_read for one in sentence_readings(after))
            if not is_read or not set(after.unread) <= set(self._puzzle.unread):
                return None
            new = {place: rule for place, rule in enumerate(after.rules) if rule not in self._puzzle.rules}
            fit, faults = self._fit(after, new)
        except InputError:
            return None
        said = [rule.english for rule in new.values() if isinstance(rule, Formula)]
        by_type = {rule.type: rule for rule in new.values() if not isinstance(rule, Formula)}
        kinds = listed(by_type)
        # What is left of the sentence may not show what it is read as, and the setter must judge that.
        meaning = " ".join(rule.wording(after.grid) for rule in by_type.values())
        lost = _lost(sentence, text)
        phrases = [one for one in unheeded_phrases(sentence, frozenset(), frozenset()) if one not in text.lower()]
        omits = tuple(phrases or restricting(sentence, lost, renamed, self._subjects))
        remarks = [f"It gives the rule {kinds}: {meaning}" if kinds else ""]
        remarks.append(left_out((term.words for term in lost if term.weight >= WEIGHTY / 4), omits))
        return Proposal(
            english=" ".join(said) if said and not kinds else text,
            read_as=text,
            marks=tuple(_marks_used(list(new.values()), self._puzzle, self._marks)),
            fit=fit,
            remark=" ".join(filter(None, remarks)),
            faults=faults,
            omits=omits,
        )

    def _fit(self, after: Puzzle, new: Container[int]) -> tuple[Fit, tuple[str, ...]]:
        if not (stored := stored_solution(after)):
            return "untested", ()
        if findings := [one for one in broken_rules(after, stored) if one.index in new]:
            return "broken", tuple(dict.fromkeys(cell for one in findings for cell in one.cells))
        is_whole = all(layer in stored for layer in after.grid.layer_names)
        return "obeyed" if is_whole else completed_fit(after, self._deadline), ()


def _states_a_rule(text: str) -> bool:
    """A bare "Cages" passes for a heading, which is not what was left of "Cages share nothing"."""
    prose = read_prose(text)
    said = [one for one in prose.statements if one.gives_rules]
    return not prose.unread and any(one.basis != "heading" or not one.clue.kind for one in said)


def _lost(sentence: str, text: str) -> list[Term]:
    kept = terms_of(text)
    words, concepts = {term.words for term in kept}, concepts_of(kept) - {UNKNOWN, "#", "hue"}
    return [term for term in terms_of(sentence) if term.words not in words and term.concepts.isdisjoint(concepts)]


def _doubt(sentence: str, text: str) -> float:
    lost = _lost(sentence, text)
    if any("mayrepeat" in term.concepts or (term.concepts & _KEPT and not term.is_aside) for term in lost):
        return float("inf")
    if any(term.weight > WEIGHTY for term in lost) or _weighty_count(text) < _weighty_count(sentence) - 1:
        return float("inf")
    return sum(term.weight for term in lost) + 0.004 * abs(len(sentence.split()) - len(text.split()))


def _weighty_count(text: str) -> int:
    """A term counts once, so this shows where a clause with the same terms as another was lost."""
    return sum(term.weight > WEIGHTY for word in _bare(text).split() for term in terms_of(word))


def _bare(sentence: str) -> str:
    """Return it without its heading, its brackets and its example."""
    return EXAMPLE.split(BRACKETS.sub("", heading_and_body(sentence)[1].strip()))[0].strip(" ,;:-(")


def _variants(sentence: str) -> Iterator[str]:
    body, bare = heading_and_body(sentence)[1].strip(), _bare(sentence)
    yield from (body, bare, BRACKETS.sub("", sentence), EXAMPLE.split(sentence)[0].strip(" ,;:-("))
    yield from (sentence.replace(aside, "", 1) for aside in BRACKETS.findall(sentence))
    known = " ".join(word for word in bare.split() if UNKNOWN not in concepts_of(terms_of(word)))
    for text in dict.fromkeys([known, bare]):
        yield text
        yield ". ".join(clause[:1].upper() + clause[1:] for clause in _CLAUSE_BREAK.split(text))
        for cut in _CLAUSE_BREAK.finditer(text):
            first, rest = text[: cut.start()], text[cut.end() :]
            yield from (f"{first}. {rest[:1].upper()}{rest[1:]}", f"{first}.", rest)
    words = bare.split()
    for size in (1, 2, 3):
        for start in range(len(words) - size + 1):
            if all(term.weight < WEIGHTY for term in terms_of(" ".join(words[start : start + size]))):
                yield " ".join(words[:start] + words[start + size :])


def _marks_used(rules: Sequence[Rule], puzzle: Puzzle, marks: Sequence[Mark]) -> Iterator[UsedMarks]:
    queries = (query for rule in rules if isinstance(rule, Formula) for _, query in rule.source.selections())
    yield from (used_marks(query, selected(marks, query)) for query in dict.fromkeys(queries))
    drawn = {shape.key() for rule in rules for shape in rule.shapes(puzzle.grid)}
    shapes = all_shapes(puzzle)
    own = [
        mark
        for mark in marks
        if mark.kind in BASIC_SELECTORS.values() and all(shapes[place].key() in drawn for place in mark.shapes)
    ]
    whole = [mark for mark in own if not any(set(mark.shapes) < set(other.shapes) for other in own)]
    by_query = grouped((Query(SELECTOR_OF_KIND[mark.kind], next(iter(mark.colours), None)), mark) for mark in whole)
    yield from (used_marks(query, chosen) for query, chosen in by_query.items())
