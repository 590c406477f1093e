"""Find the words that narrow a rule, and that a reading leaves out. Such a reading is shown, but not accepted."""

import re
from collections.abc import Iterable, Iterator, Sequence

from setterkit.drawing.colours import COLOUR_NAMES
from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import COLOUR, WEIGHTY, Term, terms_of, without_examples

_PLACE = r"(?:row|column|box|boxe|region|half|halve|band|stack|quadrant)s?\b"
_MARK = r"(?:line|cage|arrow|trail|thermo\w*|dot|circle|square|diamond|clue)s?\b"
_HUE = "|".join(sorted(COLOUR_NAMES))
_SIDE = "top|bottom|upper|lower|left|right|outer|inner|middle|central|centre|center|(?:north|south|east|west)(?:ern)?"
_NARROWING = re.compile(
    rf"\b(?:{_SIDE})(?:most|-hand)? (?:(?:two|three|{_HUE}) )?(?:{_PLACE}|{_MARK})"
    rf"|\b(?:first|second|third|last|(?:odd|even)(?:.numbered)?) (?:two |three )?{_PLACE}"
    r"|\b(?:row|column|box|boxe)s? (?:[0-9]{1,2}|one|five|nine)\b"
    rf"|\b(?:horizontal|vertical|short|long|closed|bent|unmarked|overlapping|crossing) {_MARK}"
    r"|\bonly (?:in|on|if|when|for|where|along|within|inside|outside|above|below|applies|apply|holds?)\b"
    r"|\b(?:on|at|in|to) the (?:left|right|top|bottom)(?: side)? of the grid",
    re.IGNORECASE,
)
_PROVISO = re.compile(
    r"(?<=\()(?:not (?:the|in|on|at|for)\b|(?:if|when|where)\b|[^()]*\bonly(?=\)))[^()]*", re.IGNORECASE
)
"""Any other bracket mostly says the same again."""
_AMOUNT_IN_WORDS = re.compile(
    r"(?:^|\b(?:by|to|exactly|only|least|most|than|is|equals?) )(one|two)\b"
    r"(?! (?:of|another|(?:\w+ ){0,2}(?:cell|digit|number|value|neighbo\w+)s?|\w+ is)\b)",
    re.IGNORECASE,
)
"""Elsewhere these two words are articles, as in "one end" and "the two digits"."""


def narrowing_phrases(sentence: str) -> list[str]:
    """Return those that tie a rule to a part of the grid or to some of the clues, as "top row" does."""
    return [phrase for form in (_NARROWING, _PROVISO) for phrase in form.findall(without_examples(sentence))]


def unheeded_phrases(sentence: str, needs: frozenset[str], allows: frozenset[str]) -> Iterator[str]:
    """A reading has to stand for the words of a place. To bear with them, as a cage does with "top", is too little."""
    for form, heeded in ((_NARROWING, needs), (_PROVISO, needs | allows)):
        for phrase in form.findall(without_examples(sentence)):
            binding = (term for term in terms_of(phrase) if term.weight >= WEIGHTY or "#" in term.concepts)
            if any(term.concepts.isdisjoint(heeded) for term in binding):
                yield phrase.lower()


def restricting(
    sentence: str, left: Iterable[Term], used: Sequence[Subject], subjects: Sequence[Subject]
) -> Iterator[str]:
    """Yield the words of those terms that are `left` over, and without which the rule would be another."""
    amounts = {word.lower() for word in _AMOUNT_IN_WORDS.findall(without_examples(sentence))}
    for term in left:
        is_number = "#" in term.concepts and (term.words[0].isdigit() or term.words in amounts)
        is_weighty = term.weight >= WEIGHTY and not _only_describes(term, used, subjects)
        excludes = "excluding" in term.concepts and not term.is_in_example
        if excludes or ((is_number or is_weighty) and not term.is_aside):
            yield term.words


def _only_describes(term: Term, used: Sequence[Subject], subjects: Sequence[Subject]) -> bool:
    """A shape or a colour picks nothing out if no such mark is drawn, or if each of a rule's marks has one."""
    if term.concepts == {"house"}:
        return True
    if not (term.is_shape or COLOUR in term.concepts) or not any(one.marks for one in used):
        return False
    named = [one for one in subjects if not term.concepts.isdisjoint([*one.names, *one.colours[:1]])]
    cells = {cell for one in named for mark in one.marks for cell in mark.cells}
    # The line of an outside clue passes many marks that have nothing to do with it.
    inside = [one for one in used if one.marks and "OUTSIDE" not in one.sections]
    return not named or any(all(not cells.isdisjoint(mark.cells) for mark in one.marks) for one in inside)
