"""Tell which sentences could not change the puzzle. In doubt, a sentence could."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from setterkit.errors import quoted
from setterkit.proposing.proposal import Proposal
from setterkit.proposing.ranking import Ranked
from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import EXAMPLE, LIMIT, UNKNOWN, Term, concepts_of, terms_of
from setterkit.puzzle import Puzzle
from setterkit.reading.small_talk import is_small_talk, rule_words
from setterkit.rules.cages import Killer

_LIGHT = 0.16
"""A term of no more weight than this states no rule."""
_DOUBT = 0.55
"""A rule with less doubt than this comes before talk."""
_LONGEST_HEADING = 5
_UNREAD_CONSTRAINT = re.compile(r'the link\'s (?:custom constraint|key) "(.*)"')
_RESTATES = re.compile(
    r"\W*(?:i\. ?e\b|ie\b|in other words|that is|this means|meaning|so\b|thus|note that this)", re.IGNORECASE
)
_SAMPLE = re.compile(r"\b[0-9][0-9,–-]{2,} (?:is|are|would be) (?:not )?(?:an? )?(?:in)?valid\b", re.IGNORECASE)
_CLUE_WORDS = frozenset(
    [
        "line",
        "thermo",
        "arrow",
        "cage",
        "dot",
        "circle",
        "square",
        "diamond",
        "pill",
        "wall",
        "outside",
        "segment",
        "set",
    ]
)
_POINTS_BACK = re.compile(
    r"\W*(?:note,? (?:that )?)?(?:th(?:ey|ese|ose|is|at)|its?|such|i\. ?e|ie|in other words)\b", re.IGNORECASE
)
_BY_OTHER_RULES = re.compile(r"\b(?:other|sudoku) (?:\w+ )?rules\b", re.IGNORECASE)
_CLEARS = re.compile(r"\b(?:clear|lift|reveal|uncover|cover|light|dispel|disappear|remov)", re.IGNORECASE)
_USUAL_MEANING = re.compile(
    r"\b(?:1|one) is (?:not|neither)\b|\b2, 3, 5,? (?:and )?7\b|\bdivided by the number of", re.IGNORECASE
)
_RUNS = re.compile(r"\b(?:moves?|runs?|starts?|bends?|in the shape of|single line|separate lines)\b", re.IGNORECASE)
_CONTENTS = re.compile(r"\b(?:digit|number|value|sum|total|contain|hold)", re.IGNORECASE)
_OF_A_COURSE = "line orthogonal diagonal not only end cellname middle area square box"
_IN_DEFINITIONS = "# not prime composite average sum segment count arrow line cage"
_IN_EXAMPLES = """# cellname row column box horizontal vertical corner middle first second third last position length
some only other not same distinct end adjacent around larger smaller sum between line"""


class Neighbour(NamedTuple):
    """A sentence nearby that has a rule, read or proposed."""

    sentence: str
    concepts: frozenset[str]


class _Remark(NamedTuple):
    cue: str
    allows: str
    english: str
    most_unknown: int = 1


_REMARKS = (
    _Remark(
        "overlap",
        "not segment end other distinct only diagonal orthogonal some length",
        "it describes how the clues are drawn",
    ),
    _Remark(
        "neednot",
        "sum same distinct other segment box allgiven some only consecutive",
        "it only says what need not hold",
    ),
    _Remark("mayrepeat", "other diagonal house same repeat", "it only allows what no rule forbids"),
    _Remark("see", "", "it only says again what blocks the view"),
    _Remark("anyorder", "", "it only allows what no rule forbids"),
    _Remark("deduce", "sum", "it only says what the solver has to find out"),
    _Remark("twodigit", "twodigit horizontal vertical first last", "it says that numbers are read in the usual way"),
)
_FOG = _Remark(
    "fog",
    "adjacent around some area other not only orthogonal diagonal box see segment atleast smallest larger",
    "it is about the fog",
    6,
)


def as_talk(
    sentence: str, earlier: Sequence[Neighbour], later: Sequence[Neighbour], subjects: Sequence[Subject], puzzle: Puzzle
) -> Ranked | None:
    """`earlier` and `later` have the nearest first."""
    terms = terms_of(sentence)
    if LIMIT in concepts_of(terms):
        return None
    drawn = frozenset[str]().union(*(one.names.union(one.colours, one.loose_names, one.counts) for one in subjects))
    reason = (
        _as_example(sentence, earlier, drawn)
        or _as_heading(sentence, later)
        or _as_remark(sentence, earlier, drawn - {"box", "sandwich", "xsum", "skyscraper"}, puzzle)
        or _as_description(terms, subjects)
        or _as_course(sentence, earlier)
        or _as_definition(sentence, earlier)
        or _as_small_talk(sentence, puzzle)
    )
    if reason:
        return Ranked(Proposal(english=f"This looks like talk: {reason}.", talk=True), _DOUBT)
    if covering := _covering(sentence, [*earlier, *later[:1]]):
        english = f"This adds nothing to {quoted(covering.sentence)}."
        return Ranked(Proposal(english=english, talk=True), _DOUBT, covering.concepts)
    return None


def as_stated_constraint(remark: str, stated: Sequence[Neighbour]) -> Ranked | None:
    """A link may hold a rule that setterkit cannot read, under a name that shows it to be one of the text's."""
    name = _UNREAD_CONSTRAINT.match(remark)
    terms = terms_of(name[1]) if name else ()
    if not any(term.weight >= 1 for term in terms) or _unknown(terms) > 1:
        return None
    for one in stated:
        if not _beyond(terms, one.concepts):
            english = f"By its name, this only has the app enforce {quoted(one.sentence)}."
            return Ranked(Proposal(english=english, talk=True), _DOUBT)
    return None


def is_example(sentence: str) -> bool:
    return bool(EXAMPLE.match(sentence.lstrip("(* ")))


def _beyond(terms: Sequence[Term], concepts: frozenset[str]) -> list[Term]:
    """Return the known terms that may state a rule, and are none of these concepts."""
    return [term for term in terms if term.weight > _LIGHT and term.concepts.isdisjoint(concepts | {UNKNOWN})]


def _unknown(terms: Sequence[Term], nearby: Sequence[Neighbour] = ()) -> int:
    """Count the unknown words, but for the nicknames that a rule nearby has too."""
    nicknames = {term.words for one in nearby for term in terms_of(one.sentence)}
    return sum(UNKNOWN in term.concepts and not term.is_aside and term.words not in nicknames for term in terms)


def _as_example(sentence: str, earlier: Sequence[Neighbour], drawn: frozenset[str]) -> str:
    has_figures = (_RESTATES.match(sentence) and re.search(r"[0-9]", sentence)) or _SAMPLE.search(sentence)
    if not earlier or not (is_example(sentence) or has_figures):
        return ""
    terms = terms_of(EXAMPLE.sub(" ", sentence))
    known = drawn.union(_IN_EXAMPLES.split(), *(one.concepts for one in earlier))
    is_example_only = not _beyond(terms, known) and _unknown(terms, earlier) <= 3
    return f"it is an example of {quoted(earlier[0].sentence)}, and was not checked" if is_example_only else ""


def _as_heading(sentence: str, later: Sequence[Neighbour]) -> str:
    words = sentence.split()
    if not later or len(words) > _LONGEST_HEADING or not (sentence.endswith(":") or sentence[-1].isalpha()):
        return ""
    terms = terms_of(sentence)
    is_defined = not _beyond(terms, frozenset[str]().union(*(one.concepts for one in later)))
    unknown = " ".join(term.words for term in terms if UNKNOWN in term.concepts)
    # A name that stands alone may be a rule, unless the text goes on to use it.
    is_title = sentence.endswith(":") or all(word in later[0].sentence.lower() for word in unknown.split())
    return (
        "it is a heading, which the text under it defines"
        if is_defined and is_title and not rule_words(unknown)
        else ""
    )


def _as_remark(sentence: str, earlier: Sequence[Neighbour], drawn: frozenset[str], puzzle: Puzzle) -> str:
    terms = terms_of(sentence)
    concepts = concepts_of(terms)
    if re.search(r"\bfog", sentence, re.IGNORECASE):
        is_about_clearing = _CLEARS.search(sentence) and _unknown(terms) <= _FOG.most_unknown
        return _FOG.english if is_about_clearing and not _beyond(terms, frozenset(_FOG.allows.split())) else ""
    bans_repeats = any(isinstance(rule, Killer) and not rule.repeats for rule in puzzle.rules)
    if not earlier or ("mayrepeat" in concepts and bans_repeats and concepts.isdisjoint(drawn - {"cage", "area"})):
        return ""
    is_about_clues = bool(concepts & _CLUE_WORDS or _POINTS_BACK.match(sentence))
    for remark in _REMARKS:
        if remark.cue in ("overlap", "mayrepeat") and not (is_about_clues or _BY_OTHER_RULES.search(sentence)):
            continue
        has_cue = any(remark.cue in term.concepts and not term.is_aside for term in terms)
        if (
            has_cue
            and (remark.cue != "neednot" or not re.search(r"\bmust\b", sentence, re.IGNORECASE))
            and _unknown(terms, earlier) <= remark.most_unknown
        ):
            # What need not hold may be said in the words of the rule; what must hold would add to it.
            own = earlier[0].concepts - {"not"} if remark.cue in ("neednot", "deduce", "see") else frozenset()
            if not _beyond(terms, drawn.union(remark.allows.split(), own)):
                return remark.english
    return ""


def _as_description(terms: Sequence[Term], subjects: Sequence[Subject]) -> str:
    concepts = concepts_of(terms)
    named = [one for one in subjects if one.names & concepts]
    known = frozenset(["some", "row", "column", "length"]).union(
        *(one.names.union(one.colours, one.counts) for one in named)
    )
    has_digit = not concepts.isdisjoint(["alldigits", "equal"])
    is_description = named and not (has_digit or _unknown(terms) or _beyond(terms, known))
    return (
        "it only says which clues are drawn" if is_description and not concepts.isdisjoint(["some", "length"]) else ""
    )


def _as_course(sentence: str, earlier: Sequence[Neighbour]) -> str:
    """Such as "Lines only move orthogonally", of lines that have their rule."""
    terms = terms_of(sentence)
    for one in earlier:
        own = one.concepts & concepts_of(terms_of(one.sentence))
        is_geometry = not _unknown(terms, [one]) and not _beyond(terms, own.union(_OF_A_COURSE.split()))
        if is_geometry and "line" in own and _RUNS.search(sentence) and not _CONTENTS.search(sentence):
            return "it describes how the lines are drawn"
    return ""


def _as_definition(sentence: str, earlier: Sequence[Neighbour]) -> str:
    terms = terms_of(sentence)
    is_wanted = any(not one.concepts.isdisjoint(concepts_of(terms) & {"prime", "average"}) for one in earlier)
    is_usual = _USUAL_MEANING.search(sentence) and not _beyond(terms, frozenset(_IN_DEFINITIONS.split()))
    return "it gives the usual meaning of a word" if is_wanted and is_usual else ""


def _covering(sentence: str, nearby: Sequence[Neighbour]) -> Neighbour | None:
    terms = terms_of(sentence)
    if "mayrepeat" in concepts_of(terms):
        return None
    for one in nearby:
        if not (concepts_of(terms) & one.concepts & _CLUE_WORDS or _POINTS_BACK.match(sentence)):
            continue
        shared = [
            term for term in terms if term.weight > _LIGHT and not term.concepts.isdisjoint(one.concepts - {UNKNOWN})
        ]
        if len(shared) > _unknown(terms) and _unknown(terms) <= 2 and not _beyond(terms, one.concepts):
            return one
    return None


def _as_small_talk(sentence: str, puzzle: Puzzle) -> str:
    is_idle = (
        len(sentence.split()) > 3
        and not is_example(sentence)
        and not _beyond(terms_of(sentence), frozenset(["house", "some", "not", "larger", "other", "first", "see"]))
    )
    return "it names nothing that a rule could be about" if is_idle and is_small_talk(sentence, puzzle.rules) else ""
