"""Read "all dots are given" by the sentences that say what the dots mean."""

from collections.abc import Iterable, Iterator, Sequence

from setterkit.proposing.composing import Composer
from setterkit.proposing.proposal import Proposal
from setterkit.proposing.ranking import SURE, Ranked, best_of, worst_fit
from setterkit.proposing.restrictions import narrowing_phrases
from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import COLOUR, WEIGHTY, concepts_of, terms_of
from setterkit.proposing.trying import Trial


def all_given(
    sentence: str, others: Iterable[str], subjects: Sequence[Subject], trial: Trial, deadline: float
) -> Iterator[Ranked]:
    terms = terms_of(sentence)
    concepts = concepts_of(terms)
    if "allgiven" not in concepts or "neednot" in concepts or narrowing_phrases(sentence):
        return
    meant = [one._replace(sections=_absences(one)) for one in subjects if _is_meant(one, concepts)]
    names = frozenset(["allgiven"]).union(*(one.names.union(one.colours) for one in meant))
    if any(term.weight >= WEIGHTY and term.concepts.isdisjoint(names) for term in terms):
        return
    parts: list[Proposal] = []
    for other in others:
        if named := [one for one in meant if one.names & concepts_of(terms_of(other))]:
            found = best_of(Composer(other, trial, deadline).proposals(named, frozenset(), frozenset()))
            parts += [one.proposal for one in found[:1]]
    explained = {cells for part in parts for used in part.marks for cells in used.cells}
    if parts and all(cells in explained for one in meant for used in one.used for cells in used.cells):
        proposal = Proposal(
            english=" ".join(part.english for part in parts),
            formula="\n".join(part.formula for part in parts),
            marks=tuple(used for part in parts for used in part.marks),
            fit=worst_fit(part.fit for part in parts),
            remark=" ".join(part.remark for part in parts if part.omits),
            omits=tuple(word for part in parts for word in part.omits),
            faults=tuple(cell for part in parts for cell in part.faults),
        )
        yield Ranked(proposal, SURE, names)


def _is_meant(subject: Subject, concepts: frozenset[str]) -> bool:
    has_colour = COLOUR not in concepts or not concepts.isdisjoint(subject.colours)
    return bool(_absences(subject) and has_colour and subject.names & concepts)


def _absences(subject: Subject) -> list[str]:
    if "PAIR" in subject.sections:
        return ["ABSENCE"]
    return ["CELL_ABSENCE"] if subject.sections == ["CELL"] else []
