"""A puzzle's marks, in the groups that a person would name, and those that a sentence speaks of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from setterkit.grouping import grouped
from setterkit.language.english.forms import MARK_NOUNS, plural
from setterkit.marks.mark import Mark, shapes_of
from setterkit.marks.selectors import OTHER_MARKS, SELECTOR_OF_KIND, SELECTORS, Query, looks_of, selected
from setterkit.puzzle import Puzzle, SentenceReading, all_shapes, sentence_readings
from setterkit.reading.attribution import Attribution
from setterkit.reading.formula_marks import marks_of, other_marks
from setterkit.reading.words import spelled_out
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula

_MOST_LABELS = 6
_OTHER_WORDS = {
    "thermos": "thermo bulb",
    "dots": "kropki",
    "corner_circles": "quadruple quad",
    "coloured_cells": "cell region area square",
    "outside_clues": "outside",
    "inequalities": "inequality",
    "labels": "x v letter",
    "lines_between_circles": "between",
}
"""What setters call a kind of mark, beside the last word of its name."""
_VAGUE_WORDS = ("cell", "clue", "sign", "area", "region")


class NamedMarks(NamedTuple):
    query: Query
    marks: tuple[Mark, ...]
    is_main: bool
    """Whether it is all of one kind and colour. The other groups overlap those."""

    @property
    def selector(self) -> str:
        has_quotes = not {"'", '"'}.isdisjoint(self.query.label or "")
        return str(self.query) if has_quotes else str(self.query).replace("'", '"')

    @property
    def is_selectable(self) -> bool:
        """Whether a formula can speak of it."""
        return self.query.selector != OTHER_MARKS and not any(mark.doubt or not mark.cells for mark in self.marks)

    def name(self, *, is_plural: bool = False) -> str:
        query = self.query
        noun = MARK_NOUNS.get(query.selector, "other mark")
        words = [query.colour, plural(noun) if is_plural else noun]
        if query.size is not None:
            words.append(f"of size {query.size}")
        if query.outline is not None:
            words.append("with no rim" if query.outline == "none" else f"rimmed in {query.outline}")
        if query.label is not None:
            words.append(f"labelled “{query.label}”" if query.label else "with no label")
        return " ".join(filter(None, words))


def named_marks(puzzle: Puzzle) -> list[NamedMarks]:
    """Return each selector that picks something. Of those that pick the very same, the plainest stays."""
    marks = [*marks_of(puzzle, also=SELECTORS), *other_marks(puzzle)]
    by_selector = grouped((SELECTOR_OF_KIND[mark.kind], mark) for mark in marks)
    found: dict[object, NamedMarks] = {}
    for selector in [*SELECTORS, OTHER_MARKS]:
        own = by_selector.get(selector, [])
        for query, is_main in _queries(selector, own):
            chosen = tuple(selected(own, query))
            is_named = selector == OTHER_MARKS and any(_covers(group, chosen) for group in found.values())
            if chosen and not is_named:
                same = selector.removeprefix("all_"), frozenset((mark.cells, mark.shapes) for mark in chosen)
                found.setdefault(same, NamedMarks(query, chosen, is_main))
    return list(found.values())


def _covers(group: NamedMarks, marks: Sequence[Mark]) -> bool:
    return set(shapes_of(group.marks)).issuperset(shapes_of(marks))


def _queries(selector: str, marks: Sequence[Mark]) -> Iterator[tuple[Query, bool]]:
    for query, own in grouped((Query(selector, next(iter(mark.colours), None)), mark) for mark in marks).items():
        yield query, True
        yield from ((look, False) for look in looks_of(query, own))
        labels = sorted({mark.label for mark in own if mark.number is None})
        for label in labels if len(labels) <= _MOST_LABELS else ():
            yield query._replace(label=label), False
    yield Query(selector), False


def shapes_by_sentence(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> dict[str, list[int]]:
    """Return the places, among all the shapes, of those that each sentence was read with, or seems to name."""
    found = {text: _shapes_named(text, groups) for text in puzzle.unread}
    counts = count_by_type(puzzle.rules)
    read = [one for one in sentence_readings(puzzle) if one.is_read]
    shared = [one for one in read if any(counts.get(kind, 0) > n for kind, n in one.rules.items() if kind != "formula")]
    attribution = Attribution(puzzle, puzzle.rules_text) if shared else None
    for one in read:
        rules = [rule for rule in puzzle.rules if _could_state(one, rule)]
        if attribution and one in shared:
            places = {(rule.type, frozenset(rule.reach(puzzle.grid))) for rule in attribution.rules(one)}
            rules = [rule for rule in rules if (rule.type, frozenset(rule.reach(puzzle.grid))) in places]
        found[one.sentence] = shapes_of_rules(puzzle, rules)
    return found


def _could_state(reading: SentenceReading, rule: Rule) -> bool:
    return rule.formula in reading.formulas if isinstance(rule, Formula) else rule.type in reading.rules


def shapes_of_rules(puzzle: Puzzle, rules: Sequence[Rule]) -> list[int]:
    drawn = {repr(shape) for rule in rules for shape in rule.shapes(puzzle.grid)}
    places = {place for place, shape in enumerate(all_shapes(puzzle)) if repr(shape) in drawn} if drawn else set()
    queries = [query for rule in rules if isinstance(rule, Formula) for _, query in rule.source.selections()]
    return sorted(places.union(_shapes_selected(puzzle, queries)))


def shapes_picked(puzzle: Puzzle, selectors: Iterable[str]) -> list[int]:
    return _shapes_selected(puzzle, [query for one in selectors for _, query in Formula(one).source.selections()])


def _shapes_selected(puzzle: Puzzle, queries: Sequence[Query]) -> list[int]:
    marks = marks_of(puzzle, also=[query.selector for query in queries]) if queries else ()
    return sorted(shapes_of(mark for query in queries for mark in selected(marks, query)))


def groups_named(sentence: str, groups: Iterable[NamedMarks]) -> list[NamedMarks]:
    """Guess which marks a sentence speaks of: by noun and colour, or else by one of the two."""
    words = set(spelled_out(re.sub("(?i)gray", "grey", sentence)))
    scored = []
    for group in (one for one in groups if one.is_main):
        selector = group.query.selector
        noun = MARK_NOUNS.get(selector, "").partition(" of ")[0].rpartition(" ")[2]
        nouns = words & {noun, *_OTHER_WORDS.get(selector, "").split()}
        has_colour = not words.isdisjoint(group.marks[0].colours)
        scored.append((2 * bool(nouns if has_colour else nouns.difference(_VAGUE_WORDS)) + has_colour, group))
    best = max((score for score, _ in scored), default=0)
    return [group for score, group in scored if score == best > 0]


def _shapes_named(sentence: str, groups: Sequence[NamedMarks]) -> list[int]:
    return sorted(shapes_of(mark for group in groups_named(sentence, groups) for mark in group.marks))
