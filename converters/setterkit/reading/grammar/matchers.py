"""The parts that a pattern is made of. Each finds all the ways in which it matches from a position."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from setterkit.reading.grammar.notation import TERMINALS, Tree

POINT = "+"
"""The label of a point that a match heeds. Among the traces, a point that is made has this sign and the position -1."""


class Built(NamedTuple):
    """The value of a phrase, yet to be worked out: its template, and the parts that fill it."""

    template: str
    parts: "Captures"


Captures = tuple[tuple[str, str | Built], ...]
"""Each label with its words, or its value. A value that has no label yet has the empty one."""
Matches = list[tuple[int, Captures]]
"""Each position at which a pattern can end, with what it captured on the way."""
Option = tuple[tuple[str, ...], tuple[str | int, ...], Tree]
"""Its starts, its needs and its tree; see `lookahead`."""

MOST_READINGS = 400
"""Ways to read one stretch of words. More means that it is ambiguous anyway, and keeps matching fast."""

ALL_WORDS = "**words"

MOST_KEPT_WORDS = 2000


class TooAmbiguousError(Exception):
    """The words can be read in too many ways to try them all."""


class Word(NamedTuple):
    starts: frozenset[str]
    """The starts of options that it fits."""
    meets: frozenset[str | int]
    """The needs of options that it meets."""


class Input(NamedTuple):
    words: tuple[str, ...]
    """With an empty one at the end."""
    starts: list[frozenset[str]]
    met: frozenset[str | int]
    pauses: frozenset[int]
    traces: frozenset[tuple[int, str]]
    memo: dict[tuple["Matcher", int], Matches]
    spare: frozenset[int] = frozenset()
    """Positions of words that may be passed over."""
    implied: frozenset[str] = frozenset()
    """Words of a pattern that the text may leave out."""
    has_last_resorts: bool = False


class Matcher:
    def match(self, text: Input, at: int) -> Matches:
        raise NotImplementedError


class Literal(Matcher):
    def __init__(self, words: tuple[str, ...]) -> None:
        self._words = words

    def match(self, text: Input, at: int) -> Matches:
        found = text.words
        for word in self._words:
            if found[at] != word:
                ahead = at
                while ahead in text.spare and found[ahead] != word:
                    ahead += 1
                if found[ahead] != word:
                    if word in text.implied:
                        continue
                    return []
                at = ahead
            at += 1
        return [(at, ())]


class Terminal(Matcher):
    def __init__(self, name: str) -> None:
        self._fits = TERMINALS[name].fullmatch

    def match(self, text: Input, at: int) -> Matches:
        return [(at + 1, ())] if self._fits(text.words[at]) else []


class Check(Matcher):
    """Takes no word. Where its test passes, it gives its captures."""

    def __init__(self, captures: Captures = (), test: Callable[[Input, int], bool] | None = None) -> None:
        self._captures, self._test = captures, test

    def match(self, text: Input, at: int) -> Matches:
        return [(at, self._captures)] if self._test is None or self._test(text, at) else []


class InTurn(Matcher):
    def __init__(self, parts: Sequence[Matcher]) -> None:
        self._first, *self._others = parts

    def match(self, text: Input, at: int) -> Matches:
        found = self._first.match(text, at)
        for part in self._others:
            if not found:
                break
            if len(found) == 1:
                [(start, before)] = found
                found = part.match(text, start)
                if before and found:
                    found = [(end, before + more) for end, more in found]
            else:
                onward = [(end, before + more) for start, before in found for end, more in part.match(text, start)]
                found = distinct(onward)
        return found


class Choice(Matcher):
    """Tries only the options that its lookahead leaves."""

    def __init__(self, options: Sequence[Option], matcher_of: Callable[[Tree], Matcher]) -> None:
        self._options, self._matcher_of = options, matcher_of
        self._matchers: list[Matcher | None] = [None] * len(options)
        self._fitting: dict[frozenset[str], list[tuple[tuple[str | int, ...], int]]] = {}

    def match(self, text: Input, at: int) -> Matches:
        if (fitting := self._fitting.get(text.starts[at])) is None:
            fitting = self._fitting_options(text.starts[at])
        found: Matches = []
        for needs, place in fitting:
            if text.met.issuperset(needs):
                found += (self._matchers[place] or self._matcher(place)).match(text, at)
        return found

    def _fitting_options(self, starts: frozenset[str]) -> list[tuple[tuple[str | int, ...], int]]:
        fitting = [(needs, place) for place, (own, needs, _) in enumerate(self._options) if not starts.isdisjoint(own)]
        if len(self._fitting) < MOST_KEPT_WORDS:
            self._fitting[starts] = fitting
        return fitting

    def _matcher(self, place: int) -> Matcher:
        made = self._matchers[place] = self._matcher_of(self._options[place][2])
        return made


class Wrapper(Matcher):
    """Matches where its inner part does."""

    def __init__(self, inner: Matcher) -> None:
        self._inner = inner


class Silent(Wrapper):
    def match(self, text: Input, at: int) -> Matches:
        return [(end, ()) for end, _ in self._inner.match(text, at)]


class Labelled(Wrapper):
    def __init__(self, label: str, inner: Matcher) -> None:
        super().__init__(inner)
        self._label = label

    def match(self, text: Input, at: int) -> Matches:
        found = self._inner.match(text, at)
        return [(end, self._labelled(text, at, end, more)) for end, more in found] if found else found

    def _labelled(self, text: Input, at: int, end: int, more: Captures) -> Captures:
        if any(not label for label, _ in more):
            return tuple((label or self._label, value) for label, value in more)
        words = " ".join(text.words[place] for place in range(at, end) if place not in text.spare)
        return (*more, (self._label, words))


class Building(Wrapper):
    """Makes one value of the parts that the template names. Other words pass on; another value would be lost."""

    def __init__(self, template: str, inner: Matcher) -> None:
        super().__init__(inner)
        self._template = template

    def match(self, text: Input, at: int) -> Matches:
        found = self._inner.match(text, at)
        return [(end, self._built(parts)) for end, parts in found] if found else found

    @cached_property
    def _named(self) -> frozenset[str]:
        return frozenset(re.findall(r"(?<![.\w])[a-z_]+", self._template))

    def _built(self, parts: Captures) -> Captures:
        used, others = [], []
        for label, value in parts:
            if label in self._named or (ALL_WORDS in self._template and isinstance(value, str) and label != POINT):
                used.append((label, value))
            elif isinstance(value, str):
                others.append((label, value))
            else:
                raise ValueError(f"the template {self._template} leaves out a value: {value.template}")
        return (*others, ("", Built(self._template, tuple(used))))


class Optional(Matcher):
    def __init__(self, inner: Matcher) -> None:
        self._inner = inner

    def match(self, text: Input, at: int) -> Matches:
        return [(at, ()), *self._inner.match(text, at)]


class Repeated(Optional):
    def match(self, text: Input, at: int) -> Matches:
        found: Matches = []
        newest: Matches = [(at, ())]
        while newest:
            found += newest
            onward = [
                (end, before + more)
                for start, before in newest
                for end, more in self._inner.match(text, start)
                if end > start
            ]
            newest = distinct(onward)
        return found


class Lines(NamedTuple):
    """The lines of a named pattern."""

    usual: Matcher
    onward: Matcher | None
    """Those that start with the pattern itself."""
    last_resort: Matcher | None


class Named(Matcher):
    """A pattern is loaded when it is first needed, and is matched once at each position."""

    def __init__(self, load_lines: Callable[[], Lines]) -> None:
        self._load_lines = load_lines

    @cached_property
    def lines(self) -> Lines:
        return self._load_lines()

    def match(self, text: Input, at: int) -> Matches:
        if (found := text.memo.get((self, at))) is None:
            usual, onward, last_resort = self.lines
            found = distinct(usual.match(text, at))
            newest = found if onward else []
            while onward and newest:
                # Each round goes on from the matches of the one before.
                text.memo[self, at] = newest
                newest = distinct(onward.match(text, at))
                found = distinct(found + newest)
            if last_resort and text.has_last_resorts:
                ends = {end for end, _ in found}
                found = distinct(found + [one for one in last_resort.match(text, at) if one[0] not in ends])
            text.memo[self, at] = found
        return found


def distinct(found: Matches) -> Matches:
    if len(found) > 1 and len(found := list(dict.fromkeys(found))) > MOST_READINGS:
        raise TooAmbiguousError
    return found
