"""Tell which sentences could not change the puzzle. In doubt, a sentence could."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from setterkit.errors import quoted
from setterkit.proposing.proposal import Proposal
from setterkit.proposing.ranking import Ranked
from setterkit.proposing.restrictions import narrowing_phrases
from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import EXAMPLE, LIMIT, UNKNOWN, Term, concepts_of, terms_of
from setterkit.puzzle import Puzzle
from setterkit.reading.small_talk import is_small_talk, rule_words
from setterkit.rules.cages import Killer

_DOUBT = 0.55
"""A rule with less doubt than this comes before talk."""
_LIGHT = 0.16
"""A term of no more weight than this states no rule, unless it has one of the next concepts."""
_LIGHT_BUT_BINDING = frozenset(["equal", "alldigits", "mayrepeat", "neednot"])
_LONGEST_HEADING, _SHORTEST_SMALL_TALK, _SHORTEST_KEY = 5, 4, 8

_UNREAD_CONSTRAINT = re.compile(r'the link\'s (?:custom constraint|key) "(.*)"')
_RESTATES_IN_FIGURES = re.compile(
    r"^\W*(?:i\. ?e\b|ie\b|in other words|that is|this means|meaning|so\b|thus|note that this).*[0-9]"
    r"|\b[0-9][0-9,–-]{2,20} (?:is|are|would be) (?:not )?(?:an? )?(?:in)?valid\b",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(
    r"\W*(?:note,? (?:that )?)?(?:th(?:ey|ese|ose|is|at)|its?|such|i\. ?e|ie|in other words)\b", re.IGNORECASE
)
_CLEARS_FOG = re.compile(
    r"(?=.*\bfog).*\b(?:clear|lift|reveal|uncover|cover|light|dispel|disappear|remov|hid|obscur|shroud)", re.IGNORECASE
)
_LIE_IN_FOG = re.compile(r"\b(?:are|is) (?:hidden|hiding|obscured) (?:in|by|under|beneath) (?:the )?fog\W*$")
_BUT_FOR_SOME_CELLS = re.compile(r"(?<=\bfog),? except(?= for (?:some|a few|the) (?:\w+ ){0,2}cells\W*$)")
_NEXT_CLAUSE = re.compile(r";|, (?:and|but) | (?:and|but) (?=no |each |every |all )", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:also|as well|too|additionally|in addition)\b", re.IGNORECASE)
_SAYS_WHAT_CLUES_ARE = re.compile(r"(?:\w+ ){1,6}(?:are|is|must|lies?) (?:\w+ ){0,4}\w+\W*", re.IGNORECASE)
"""After a rule that counts odd digits, "circles are odd" has no new word, but is a new rule."""

# Concepts.
_OF_CELLS = "built shade unshaded odd even prime low high"
_CLUES = "line thermo arrow cage dot circle square diamond pill wall outside segment set"
_IN_EXAMPLES = """# cellname row column box horizontal vertical corner middle first second third last position length
some only other not same distinct end adjacent around larger smaller sum between line equal neednot twodigit
diagonal orthogonal distance previous opposite itself segment see"""
_OF_FOG = "adjacent around some area other not only orthogonal diagonal box see segment atleast smallest larger neednot"
_IN_SMALL_TALK = "house some not larger other first see neednot"


class Neighbour(NamedTuple):
    """A sentence nearby that has a rule, read or proposed."""

    sentence: str
    concepts: frozenset[str]
    """Its own, and those that its rule bears with."""


class _Remark(NamedTuple):
    english: str
    cue: str
    unless: str = "(?!)"
    allows: str = ""
    undoes: str = ""
    restates: bool = False
    names_clues: bool = False


def as_talk(
    sentence: str, earlier: Sequence[Neighbour], later: Sequence[Neighbour], subjects: Sequence[Subject], puzzle: Puzzle
) -> Ranked | None:
    """`earlier` and `later` have the nearest first."""
    if fog := _as_fog(sentence, subjects):
        return _talk(f"This looks like talk: {fog}.")
    if LIMIT in concepts_of(terms_of(sentence)):
        return None
    reason = (
        _as_example(sentence, earlier, subjects)
        or _as_heading(sentence, later)
        or _as_remark(sentence, earlier, subjects, puzzle)
        or _as_description(sentence, subjects)
        or _as_small_talk(sentence, puzzle)
    )
    if reason:
        return _talk(f"This looks like talk: {reason}.")
    if covering := next((one for one in (*earlier, *later[:1]) if _covers(one, sentence)), None):
        return _talk(f"This adds nothing to {quoted(covering.sentence)}.")._replace(concepts=covering.concepts)
    return None


def as_stated_constraint(remark: str, stated: Sequence[Neighbour]) -> Ranked | None:
    """A link may hold a rule that setterkit cannot read, under a name that shows it to be one of the text's."""
    name = _UNREAD_CONSTRAINT.match(remark)
    terms = terms_of(name[1]) if name else ()
    is_in_words = any(term.weight >= 1 for term in terms) and _unknown(terms) <= 1
    # A key runs its words together, as "regionsum" does.
    key = name[1].lower() if name and len(name[1]) >= _SHORTEST_KEY else None
    named = (one for one in stated if key and key in one.sentence.lower().replace(" ", ""))
    same = next(
        chain((one for one in stated if is_in_words and _is_within(terms, "equal", *one.concepts)), named), None
    )
    return _talk(f"By its name, this only has the app enforce {quoted(same.sentence)}.") if same else None


def is_example(sentence: str) -> bool:
    return bool(EXAMPLE.match(sentence.lstrip("(* ")))


def _talk(english: str) -> Ranked:
    return Ranked(Proposal(english=english, talk=True), _DOUBT)


def _binding(terms: Sequence[Term]) -> list[Term]:
    """Return the known terms that may state a rule."""
    known = (term for term in terms if UNKNOWN not in term.concepts)
    return [
        term
        for term in known
        if term.weight > _LIGHT or ((term.concepts & _LIGHT_BUT_BINDING or term.words.isdigit()) and not term.is_aside)
    ]


def _is_within(terms: Sequence[Term], *concepts: str) -> bool:
    return not any(term.concepts.isdisjoint(concepts) for term in _binding(terms))


def _unknown(terms: Sequence[Term], nearby: Sequence[Neighbour] = ()) -> int:
    """Count the unknown words, but for the nicknames that a rule nearby has too."""
    nicknames = {term.words for one in nearby for term in terms_of(one.sentence)}
    return sum(UNKNOWN in term.concepts and not term.is_aside and term.words not in nicknames for term in terms)


def _names(subjects: Sequence[Subject]) -> list[str]:
    return [name for one in subjects for name in (*one.names, *one.colours)]


def _as_example(sentence: str, earlier: Sequence[Neighbour], subjects: Sequence[Subject]) -> str:
    if not earlier or not (is_example(sentence) or _RESTATES_IN_FIGURES.search(sentence)):
        return ""
    terms = terms_of(EXAMPLE.sub(" ", sentence))
    known = [*_IN_EXAMPLES.split(), *_names(subjects), *(concept for one in earlier for concept in one.concepts)]
    if _is_within(terms, *known) and _unknown(terms, earlier) <= 3:
        return f"it is an example of {quoted(earlier[0].sentence)}, and was not checked"
    return ""


def _as_heading(sentence: str, later: Sequence[Neighbour]) -> str:
    if not later or len(sentence.split()) > _LONGEST_HEADING or not (sentence.endswith(":") or sentence[-1].isalpha()):
        return ""
    terms = terms_of(sentence)
    unknown = [term.words for term in terms if UNKNOWN in term.concepts]
    # A name that stands alone may be a rule, unless the text goes on to use it.
    is_title = sentence.endswith(":") or all(word in later[0].sentence.lower() for word in unknown)
    is_defined = _is_within(terms, *(concept for one in later for concept in one.concepts))
    if is_title and is_defined and not rule_words(" ".join(unknown)):
        return "it is a heading, which the text under it defines"
    return ""


def _as_fog(sentence: str, subjects: Sequence[Subject]) -> str:
    terms = terms_of(_BUT_FOR_SOME_CELLS.sub("", sentence))
    known = _OF_FOG.split()
    if _LIE_IN_FOG.search(sentence):
        named = [one for one in subjects if one.names & concepts_of(terms)]
        known += ["hidden", *_names(named), *(count for one in named for count in one.counts)]
    is_about_fog = _CLEARS_FOG.match(sentence) and _unknown(terms) <= 6 and _is_within(terms, *known)
    others = (own for own in map(terms_of, _NEXT_CLAUSE.split(sentence)) if "fog" not in concepts_of(own))
    return "it is about the fog" if is_about_fog and not any(map(_binding, others)) else ""


def _as_remark(sentence: str, earlier: Sequence[Neighbour], subjects: Sequence[Subject], puzzle: Puzzle) -> str:
    terms = terms_of(sentence)
    concepts = concepts_of(terms)
    # An unknown word at the end is most likely what the sentence has to say, as in "lines run uphill".
    if not earlier or _unknown(terms, earlier) > 1 or _unknown(terms_of(sentence.split()[-1]), earlier):
        return ""
    clues = concepts.intersection(_names(subjects))
    said = concepts_of(term for one in earlier[:1] for term in terms_of(one.sentence))
    may_be_of_cages = "cage" in (clues or said)
    if may_be_of_cages and any(isinstance(rule, Killer) and not rule.repeats for rule in puzzle.rules):
        said |= {"distinct"}
    counts = [count for one in subjects if one.names & clues for count in one.counts] if "length" in concepts else []
    for remark in _remarks():
        has_form = re.search(remark.cue, sentence, re.IGNORECASE) and not re.search(
            remark.unless, sentence, re.IGNORECASE
        )
        restated = earlier if remark.names_clues else earlier[:1] if remark.restates else ()
        own = {concept for one in restated for concept in one.concepts} - {"not"}
        known = [*remark.allows.split(), *own, *clues, *counts, "mayrepeat", "neednot"]
        if has_form and said.isdisjoint(remark.undoes.split()) and _is_within(terms, *known):
            return remark.english
    return ""


def _as_description(sentence: str, subjects: Sequence[Subject]) -> str:
    terms = terms_of(sentence)
    concepts = concepts_of(terms)
    named = [one for one in subjects if one.names & concepts]
    counts = [count for one in named for count in one.counts] if "length" in concepts else []
    if (
        named
        and concepts & {"some", "length"}
        and not _unknown(terms)
        and not re.search("digit|number|value", sentence)
    ):
        is_description = _is_within(terms, "some", "row", "column", "length", *_names(named), *counts)
        return "it only says which clues are drawn" if is_description else ""
    return ""


def _as_small_talk(sentence: str, puzzle: Puzzle) -> str:
    if len(sentence.split()) < _SHORTEST_SMALL_TALK or is_example(sentence):
        return ""
    is_idle = _is_within(terms_of(sentence), *_IN_SMALL_TALK.split()) and is_small_talk(sentence, puzzle.rules)
    return "it names nothing that a rule could be about" if is_idle else ""


def _covers(neighbour: Neighbour, sentence: str) -> bool:
    """Say whether the sentence is about the neighbour's clue, and has no word that could be a further rule."""
    terms = terms_of(sentence)
    clues = concepts_of(terms).intersection(neighbour.concepts, _CLUES.split())
    is_about_it = bool(clues or _POINTS_BACK.match(sentence))
    if _SAYS_WHAT_CLUES_ARE.fullmatch(sentence) and not concepts_of(terms).isdisjoint(_OF_CELLS.split()):
        return False
    narrows = any(phrase not in neighbour.sentence for phrase in narrowing_phrases(sentence))
    is_plain = _unknown(terms) < min(3, len(_binding(terms))) and not _ADDS.search(sentence) and not narrows
    # "Equal" adds nothing beside a sum that is there already.
    known = neighbour.concepts | ({"equal"} if "sum" in concepts_of(terms) else set())
    return is_about_it and is_plain and _is_within(terms, *(known - {"mayrepeat", "neednot"}))


@cache
def _remarks() -> list[_Remark]:
    file = tomllib.loads(Path(__file__).with_name("remarks.toml").read_text(encoding="utf-8"))
    return [_Remark(**remark) for remark in file["remark"]]
