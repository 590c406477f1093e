"""How well a sentence names each set of marks."""

from collections.abc import Iterator, Sequence

from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import COLOUR, UNKNOWN, concepts_of, terms_of

UNNAMED = 0.35
"""The doubt about marks that the sentence does not name, and that nothing explains."""
_WHOLE_GRID, _LOOSELY_NAMED, _OTHER_COLOUR, _SLIGHT = 0.05, 0.1, 0.5, 0.02
_NARROWED, _NARROWED_IF_EXPLAINED = 0.12, 0.3
"""For each look that picks the marks, and that the sentence does not mention."""
_SIEVED = 0.2
_EXPLAINED, _EXPLAINED_UNLIKE_OTHERS = 0.05, 0.15


def likely_subjects(
    subjects: Sequence[Subject], said: frozenset[str], before: frozenset[str]
) -> Iterator[tuple[Subject, float]]:
    """Yield those that a sentence may be about, each with its doubt. `before` has the concepts of earlier sentences."""
    names_a_colour = any(one.narrowings and not said.isdisjoint(one.colours) for one in subjects)
    unexplained_kinds = {name for one in subjects if one.is_unexplained for name in one.names}
    unexplained = {mark for one in subjects if one.is_unexplained for mark in one.marks}
    for subject in subjects:
        if subject.sieve and subject.sieve.concepts.isdisjoint(said):
            continue
        if subject.query is None:
            yield subject, _WHOLE_GRID
        elif (doubt := _doubt_by_words(subject, said, before)) is not None:
            if names_a_colour and subject.colours and said.isdisjoint(subject.colours):
                doubt += _OTHER_COLOUR
            if not subject.is_unexplained:
                takes_in_unexplained = not unexplained.isdisjoint(subject.marks)
                is_unlike = subject.names & unexplained_kinds and not takes_in_unexplained
                doubt += _EXPLAINED_UNLIKE_OTHERS if is_unlike else _EXPLAINED
            yield subject, doubt


def _doubt_by_words(subject: Subject, said: frozenset[str], before: frozenset[str]) -> float | None:
    colour_places = [place for place, name in enumerate(subject.colours) if name in said]
    # Marks that have their rule are only meant again if a word points back at them.
    is_carried_over = subject.names & before and (subject.is_unexplained or said & {"they", "segment"})
    if subject.names & said:
        doubt = 0.0
    elif subject.loose_names & said or is_carried_over or colour_places:
        doubt = _LOOSELY_NAMED
    elif subject.is_unexplained:
        doubt = UNNAMED
    else:
        return None
    label = subject.query and subject.query.label
    had_colour = COLOUR not in said and not before.isdisjoint(subject.colours)
    is_picked = bool(colour_places or had_colour or (label and concepts_of(terms_of(label)) & said - {UNKNOWN}))
    doubt += (_NARROWED if subject.is_unexplained else _NARROWED_IF_EXPLAINED) * max(0, subject.narrowings - is_picked)
    is_cut_unasked = subject.noun == "line between circles" and said.isdisjoint(["circle", "between", "end"])
    doubt += _SIEVED if subject.sieve or is_cut_unasked else 0
    return doubt + _SLIGHT * (min(colour_places, default=0) + bool(subject.but_bulbs)) + _SLIGHT / len(subject.marks)
