"""Find the few rules of the stock that together explain a sentence's words."""

import re
import time
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from setterkit.proposing.naming import UNNAMED, likely_subjects
from setterkit.proposing.proposal import Fit, Proposal
from setterkit.proposing.ranking import CLOSE, SURE, Ranked, left_out, worst_fit
from setterkit.proposing.restrictions import restricting, unheeded_phrases
from setterkit.proposing.stock import Stock, Wording
from setterkit.proposing.subjects import Subject
from setterkit.proposing.terms import LIMIT, UNKNOWN, WEIGHTY, Term, concepts_of, terms_of
from setterkit.proposing.trying import Trial

_MOST_DOUBT_UNTESTED, _MOST_DOUBT, _MOST_DOUBT_IF_RARE = 0.9, 1.1, 1.7
_RARE, _UNCOMMON = 0.051, 0.35
"""Shares of the shuffled grids that obey a rule."""
_CHANCE_COST, _FURTHER_RULE_COST, _FURTHER_MARKS_COST, _ALLOWED_SHARE = 0.5, 0.1, 0.02, 0.1
_FURTHER_RULE_GAIN = 0.7
"""What a further rule must explain, for its being broken to speak against the rest."""
_LEAST_GAIN, _LEAST_GAIN_IF_MILD = 0.4, 0.1
"""What any further rule must explain. One too many could hide a second solution."""
_LATER_SECTION = 0.02
_CLAUSES = re.compile(r"[,;(]|\b(?:and|but|must|which|that|where|though|although)\b", re.IGNORECASE)
_JOINS = re.compile(r"[,;:(/&]| [-–—] |\b(?:and|but|while|whereas|also|nor|as well)\b", re.IGNORECASE)
_CONDITIONS = re.compile(r"\b(?:if|when|whenever|provided)\b", re.IGNORECASE)
_FEW_CELLS, _MOST_FLOOR = 8, 1
_FIRST_TRIES, _FURTHER_TRIES, _MOST_STARTS, _MOST_RULES = 240, 50, 4, 6


class _Rule(NamedTuple):
    wording: Wording
    subject: Subject
    needed: int
    allowed: int
    """The terms that it stands for, and those that it bears with, as bits."""
    cost: float
    subject_cost: float

    @property
    def formula(self) -> str:
        return self.subject.formula(self.wording)


_Rules = tuple[_Rule, ...]


class Composer:
    def __init__(self, sentence: str, trial: Trial, deadline: float) -> None:
        self._sentence, self._trial, self._deadline = sentence, trial, deadline
        self._terms = terms_of(sentence)
        self._concepts = concepts_of(term for term in self._terms if not term.is_in_example)
        self._bits = cache(self._terms_with)
        self._unexplained = cache(self._weight_left)
        self._broken: list[_Rules] = []
        self._subjects: Sequence[Subject] = ()
        self._most_wordings = 1 + max(0, len(_JOINS.findall(sentence)) - len(_CONDITIONS.findall(sentence)))
        """With no word to join it, a further rule would be made of words that narrow the first: "if it is odd"."""
        self._floor = min(_MOST_FLOOR, sum(term.weight for term in self._terms if UNKNOWN in term.concepts))
        """The doubt that every reading has, for the words that none knows."""

    def proposals(self, subjects: Sequence[Subject], before: frozenset[str], in_text: frozenset[str]) -> list[Ranked]:
        """`before` holds the concepts of the sentences that "they" may lean on."""
        if LIMIT in self._concepts:
            return []
        if "built" in self._concepts and "drawn" in in_text and "+loop" not in in_text:
            return []  # the stock has no rule about what the solver draws
        if not self._concepts.isdisjoint(["neednot", "mayrepeat"]) and not _CLAUSES.search(self._sentence):
            return []  # it only lifts a rule
        self._subjects = subjects
        stock = Stock(self._sentence, in_text)
        likely = likely_subjects(subjects, self._concepts, before)
        rules = [rule for subject, doubt in likely for rule in self._rules_for(subject, doubt, stock)]
        if (
            not rules
            or self._unexplained(_union(rule.needed | rule.allowed for rule in rules), 0) > _MOST_DOUBT_IF_RARE
        ):
            return []
        grown = [self._grown((first,), rules) for first in self._fitting((), rules, _FIRST_TRIES, _MOST_STARTS)]
        distinct = {frozenset(rule.formula for rule in chosen): chosen for chosen in grown if self._is_likely(chosen)}
        broken = islice(filter(self._may_be_meant, sorted(self._broken, key=self._doubt)[:_MOST_STARTS]), 1)
        return [self._ranked(chosen) for chosen in (*distinct.values(), *broken)]

    def _rules_for(self, subject: Subject, subject_cost: float, stock: Stock) -> Iterator[_Rule]:
        named = self._bits(subject.stands_for)
        described = self._bits(subject.loose_names | subject.counts)
        weighty = _union(
            1 << place for place, term in enumerate(self._terms) if term.weight >= WEIGHTY or term.is_aside
        )
        for place, section in enumerate(subject.sections):
            for wording in stock.wordings(section):
                needed = self._bits(wording.needs)
                if needed & weighty or "alldigits" in wording.needs or (needed and named):
                    allowed = self._bits(wording.allows) | described
                    yield _Rule(
                        wording, subject, needed | named, allowed, wording.cost + place * _LATER_SECTION, subject_cost
                    )

    def _terms_with(self, concepts: frozenset[str]) -> int:
        return _union(1 << place for place, term in enumerate(self._terms) if not term.concepts.isdisjoint(concepts))

    def _weight_left(self, needed: int, allowed: int) -> float:
        return sum(
            term.weight * (_ALLOWED_SHARE if allowed >> place & 1 else 1)
            for place, term in enumerate(self._terms)
            if not needed >> place & 1
        )

    def _doubt(self, chosen: _Rules) -> float:
        words = self._unexplained(_union(rule.needed for rule in chosen), _union(rule.allowed for rule in chosen))
        subjects = {rule.subject.query: rule.subject_cost for rule in chosen}
        further = _FURTHER_RULE_COST * (len({rule.wording for rule in chosen}) - 1) + _FURTHER_MARKS_COST * (
            len(chosen) - 1
        )
        return words + sum({rule.wording: rule.cost for rule in chosen}.values()) + sum(subjects.values()) + further

    def _fitting(self, chosen: _Rules, rules: Sequence[_Rule], tries: int, most: int) -> list[_Rule]:
        """Return the best rules to add to the chosen, of those that the stored solution speaks for."""
        start = self._doubt(chosen) if chosen else float("inf")
        limit = start - _LEAST_GAIN_IF_MILD
        doubts = sorted((self._doubt((*chosen, rule)), place) for place, rule in enumerate(rules))
        found: dict[str, tuple[float, _Rule]] = {}
        for doubt, place in doubts[:tries]:
            rule = rules[place]
            if (
                doubt >= limit
                or time.monotonic() > self._deadline
                or (len(found) >= most and doubt > max(one for one, _ in found.values()))
            ):
                break
            if chosen and (rule.subject_cost >= UNNAMED or (doubt > start - _LEAST_GAIN and not rule.wording.is_mild)):
                continue
            if len({one.wording for one in (*chosen, rule) if not one.wording.is_mild}) > self._most_wordings:
                continue
            fit = (self._trial.searched_fit if doubt <= _MOST_DOUBT else self._trial.fit)(rule.formula)
            if fit == "broken" and doubt <= min(CLOSE + self._floor, start - _FURTHER_RULE_GAIN):
                self._broken.append((*chosen, rule))
            elif fit in ("obeyed", "untested") and self._says_enough(rule, doubt, is_first=not chosen):
                found.setdefault(rule.formula, (doubt + self._chance_cost(rule), rule))
                limit = min(limit, doubt + WEIGHTY)
        return [rule for _, rule in sorted(found.values(), key=lambda one: one[0])][:most]

    def _says_enough(self, rule: _Rule, doubt: float, *, is_first: bool) -> bool:
        chance = self._chance(rule)
        if rule.subject_cost >= UNNAMED and doubt > CLOSE:
            return chance <= _RARE
        return rule.wording.is_mild or chance <= (_UNCOMMON if is_first else _RARE) or (chance < 1 and doubt <= CLOSE)

    def _chance(self, rule: _Rule) -> float:
        return self._trial.chance(rule.formula) if self._trial.fit(rule.formula) == "obeyed" else 0

    def _chance_cost(self, rule: _Rule) -> float:
        return self._chance(rule) * (_ALLOWED_SHARE if rule.wording.is_mild else _CHANCE_COST)

    def _grown(self, chosen: _Rules, rules: Sequence[_Rule]) -> _Rules:
        while len(chosen) < _MOST_RULES and (further := self._fitting(chosen, rules, _FURTHER_TRIES, 1)):
            chosen = (*chosen, *further)
        return chosen

    def _fit(self, chosen: _Rules) -> Fit:
        return worst_fit(self._trial.fit(rule.formula) for rule in chosen)

    def _may_be_meant(self, chosen: _Rules) -> bool:
        is_named = any(term.weight >= 1 for place, term in enumerate(self._terms) if chosen[-1].needed >> place & 1)
        return (is_named and self._doubt(chosen) <= SURE + self._floor) or self._is_slip(chosen)

    def _is_slip(self, chosen: _Rules) -> bool:
        """Say whether only a few clues break the last of the rules."""
        faults, marks = set(self._trial.faults(chosen[-1].formula)), chosen[-1].subject.marks
        faulty = [mark for mark in marks if not faults.isdisjoint(map(str, mark.cells))]
        return 0 < 2 * len(faulty) <= len(marks) if marks else 0 < len(faults) <= _FEW_CELLS

    def _left_out(self, chosen: _Rules) -> list[Term]:
        explained = _union(rule.needed | rule.allowed for rule in chosen)
        return [term for place, term in enumerate(self._terms) if not explained >> place & 1 and not term.is_in_example]

    def _omits(self, chosen: _Rules) -> tuple[str, ...]:
        phrases = list(unheeded_phrases(self._sentence, _needs(chosen), _allows(chosen)))
        words = restricting(self._sentence, self._left_out(chosen), [rule.subject for rule in chosen], self._subjects)
        return tuple(dict.fromkeys([*phrases, *(word for word in words if not any(word in one for one in phrases))]))

    def _is_likely(self, chosen: _Rules) -> bool:
        names = (rule.subject.names.union(rule.subject.loose_names, rule.subject.colours) for rule in chosen)
        # With no marks named, a word that is left over may be what the sentence is really about.
        if all(map(self._concepts.isdisjoint, names)) and any(one.weight >= WEIGHTY for one in self._left_out(chosen)):
            return False
        if self._fit(chosen) == "untested":
            is_unaided = not self._trial.has_solution
            return self._doubt(chosen) <= (_MOST_DOUBT_UNTESTED if is_unaided else CLOSE if len(chosen) == 1 else SURE)
        is_rare = min(map(self._chance, chosen)) <= _RARE
        if all(rule.wording.is_mild for rule in chosen) and not is_rare:
            return self._doubt(chosen) <= CLOSE
        return self._doubt(chosen) <= (_MOST_DOUBT_IF_RARE if is_rare else _MOST_DOUBT)

    def _ranked(self, chosen: _Rules) -> Ranked:
        formula, fit = "\n".join(rule.formula for rule in chosen), self._fit(chosen)
        left, omits = self._left_out(chosen), self._omits(chosen)
        listed = (term.words for term in left if term.weight >= WEIGHTY / 4 or UNKNOWN in term.concepts)
        proposal = Proposal(
            english=" ".join(rule.subject.english(rule.wording, self._concepts) for rule in chosen),
            formula=formula,
            marks=tuple(dict.fromkeys(used for rule in chosen for used in rule.subject.used)),
            fit=fit,
            remark=left_out(listed, omits),
            omits=omits,
            faults=self._trial.faults(formula) if fit == "broken" else (),
        )
        concepts = (_needs(chosen) | _allows(chosen)) - {"not", "#"}
        is_slip = fit == "broken" and self._is_slip(chosen)
        luck = max(map(self._chance_cost, chosen))
        return Ranked(proposal, self._doubt(chosen), concepts, is_slip, luck, _needs(chosen))


def _needs(chosen: _Rules) -> frozenset[str]:
    return frozenset[str]().union(*(rule.wording.needs | rule.subject.stands_for for rule in chosen))


def _allows(chosen: _Rules) -> frozenset[str]:
    return frozenset[str]().union(*(rule.wording.allows for rule in chosen))


def _union(bits: Iterator[int]) -> int:
    union = 0
    for one in bits:
        union |= one
    return union
