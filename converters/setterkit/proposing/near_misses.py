"""Mend a sentence that the reader almost reads, by leaving out what weighs little."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, listed
from setterkit.formats.rules_file import SentenceEntry
from setterkit.grouping import grouped
from setterkit.marks.mark import Mark
from setterkit.marks.selectors import BASIC_SELECTORS, SELECTOR_OF_KIND, Query, selected
from setterkit.proposing.proposal import Fit, Proposal, UsedMarks
from setterkit.proposing.ranking import Ranked, left_out
from setterkit.proposing.subjects import used_marks
from setterkit.proposing.terms import BRACKETS, EXAMPLE, UNKNOWN, WEIGHTY, Term, concepts_of, heading_and_body, terms_of
from setterkit.puzzle import Puzzle, all_shapes, sentence_readings, stored_solution
from setterkit.reading.prose import read_prose
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

ReadWith = Callable[[Sequence[SentenceEntry]], Puzzle]
"""Reads the puzzle again, with further entries in its rules file."""

_MOST_DOUBT, _MENDING_COST = 0.65, 0.1
_MOST_PARSES, _MOST_READINGS = 45, 2
_LONGEST = 70
"""Words of a sentence."""
_KEPT = frozenset(["neednot", "may", "or", "bare", "only", "some", "#"])
"""Light concepts, without which the rest would say something else."""
_CLAUSE_BREAK = re.compile(r"[;:,] (?:and |but |while |whereas )?| [-–—] | (?:and|but|while) ")


def near_misses(
    sentence: str, puzzle: Puzzle, marks: Sequence[Mark], read_with: ReadWith, deadline: float
) -> Iterator[Ranked]:
    if len(sentence.split()) > _LONGEST:
        return
    doubts = {text: _doubt(sentence, text) for text in _variants(sentence) if text != sentence and text.strip(". ")}
    likely = sorted((text for text in doubts if doubts[text] <= _MOST_DOUBT), key=doubts.__getitem__)
    parsed = (text for text in likely[:_MOST_PARSES] if time.monotonic() < deadline and _states_a_rule(text))
    for text in islice(parsed, _MOST_READINGS):
        try:
            reread = read_with([SentenceEntry(sentence, read_as=text)])
            proposal = _proposal(sentence, text, puzzle, reread, marks)
        except InputError:
            continue
        if proposal:
            yield Ranked(proposal, doubts[text] + _MENDING_COST, concepts_of(terms_of(text)))
            return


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
    core = EXAMPLE.split(BRACKETS.sub("", heading_and_body(text)[1]))[0]
    return sum(term.weight > WEIGHTY for word in core.split() for term in terms_of(word))


def _variants(sentence: str) -> Iterator[str]:
    body = heading_and_body(sentence)[1].strip()
    bare = EXAMPLE.split(BRACKETS.sub("", body))[0].strip(" ,;:-(")
    yield from (body, bare, BRACKETS.sub("", sentence), EXAMPLE.split(sentence)[0].strip(" ,;:-("))
    yield from (sentence.replace(aside, "", 1) for aside in BRACKETS.findall(sentence))
    known = " ".join(word for word in bare.split() if UNKNOWN not in concepts_of(terms_of(word)))
    for text in dict.fromkeys([known, bare]):
        yield text
        for cut in _CLAUSE_BREAK.finditer(text):
            first, rest = text[: cut.start()], text[cut.end() :]
            yield from (f"{first}. {rest[:1].upper()}{rest[1:]}", f"{first}.", rest)
    words = bare.split()
    for size in (1, 2, 3):
        for start in range(len(words) - size + 1):
            if all(term.weight < WEIGHTY for term in terms_of(" ".join(words[start : start + size]))):
                yield " ".join(words[:start] + words[start + size :])


def _proposal(sentence: str, text: str, before: Puzzle, after: Puzzle, marks: Sequence[Mark]) -> Proposal | None:
    if not any(one.sentence == sentence and one.is_read for one in sentence_readings(after)):
        return None
    if not set(after.unread) <= set(before.unread):
        return None
    new = {place: rule for place, rule in enumerate(after.rules) if rule not in before.rules}
    stored = stored_solution(after)
    findings = [one for one in broken_rules(after, stored) if one.index in new] if stored else []
    is_tested = bool(stored) and all(layer in stored for layer in after.grid.layer_names)
    fit: Fit = "obeyed" if is_tested else "untested"
    said = [rule.english for rule in new.values() if isinstance(rule, Formula)]
    kinds = listed(count_by_type(rule for rule in new.values() if not isinstance(rule, Formula)))
    remarks = [f"It gives the rule {kinds}." if kinds else ""]
    remarks.append(left_out(term.words for term in _lost(sentence, text) if term.weight >= WEIGHTY / 4))
    return Proposal(
        english=" ".join(said) if said and not kinds else text,
        read_as=text,
        marks=tuple(_marks_used(list(new.values()), before, marks)),
        fit="broken" if findings else fit,
        remark=" ".join(filter(None, remarks)),
        faults=tuple(dict.fromkeys(cell for one in findings for cell in one.cells)),
    )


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
