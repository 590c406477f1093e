"""Give a sentence the rule before it, where it only says how that rule counts and the stored solution agrees."""

import re

from setterkit.errors import quoted
from setterkit.proposing.ranking import CLOSE, Ranked, with_remark
from setterkit.proposing.restrictions import narrowing_phrases
from setterkit.proposing.terms import UNKNOWN, WEIGHTY, concepts_of, terms_of, without_examples

_SAYS_HOW = re.compile(
    r"\b(?:is|are) (?:\w+ )?(?:counted|included|considered|treated|numbered|rounded|used)\b"
    r"|\b(?:not|also|still) (?:count|include)\b|\bindependent|\bseparately\b|^\W*position (?:1|one) is\b",
    re.IGNORECASE,
)
_DEMANDS = re.compile(r"\b(?:must|cannot|may not|never|no|always|ha(?:s|ve) to|too|as well|twice)\b", re.IGNORECASE)
_OF_COUNTING = frozenset(["itself", "excluding", "count", "same", "other", "unlike", "only", "#1"])
_MOST_UNKNOWN = 2


def as_companion(sentence: str, earlier: str, rule: Ranked) -> Ranked | None:
    """`rule` is the best proposal for the `earlier` sentence. Had it counted otherwise, it would hardly be obeyed."""
    is_borne_out = rule.proposal.formula and rule.proposal.fit == "obeyed" and not rule.luck
    core = without_examples(sentence)
    if not is_borne_out or not _SAYS_HOW.search(core) or _DEMANDS.search(core) or narrowing_phrases(sentence):
        return None
    terms = terms_of(core)
    concepts = concepts_of(terms)
    denies = bool(re.search(r"\bnot\b|n['’]t\b|\bexclud", core, re.IGNORECASE))
    if (denies or "itself" in concepts) and "position" not in concepts and denies == ("itself" in rule.needs):
        return None  # one of them counts the clue's own cell, and the other does not
    known = _OF_COUNTING.union(rule.concepts, concepts_of(terms_of(earlier)) - {"#", "hue"}, ["not"] if denies else [])
    if any(term.weight >= WEIGHTY and term.concepts.isdisjoint(known) for term in terms):
        return None
    if sum(UNKNOWN in term.concepts for term in terms) > _MOST_UNKNOWN:
        return None
    return with_remark(rule._replace(doubt=CLOSE), f"It is taken to say how {quoted(earlier)} counts.")
