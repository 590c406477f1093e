"""The parts that a pattern is made of. Each finds all the ways in which it matches from a position."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple


class Built(NamedTuple):
    """The value of a phrase, yet to be worked out: its template, and the parts that fill it."""

    template: str
    parts: "Captures"


Captures = tuple[tuple[str, str | Built], ...]
"""Each label with its words, or its value. A value that has no label yet has the empty one."""
Matches = list[tuple[int, Captures]]
"""Each position at which a pattern can end, with what it captured on the way."""

MOST_READINGS = 400
"""Ways to read one stretch of words. More means that it is ambiguous anyway, and keeps matching fast."""

TERMINALS = {
    "NUMBER": re.compile(r"-?[0-9]{1,6}"),
    "FIGURES": re.compile(r"[0-9]{2,}"),
    "PLURAL": re.compile(r"[0-9]s"),
    "CELL": re.compile(r"r[0-9]{1,3}c[0-9]{1,3}"),
    "SIZE": re.compile(r"[0-9]{1,2}x[0-9]{1,2}"),
    "LAYER": re.compile(r"§\w+§"),
    "WORD": re.compile(r"\w+"),
}
ALL_WORDS = "**words"

NOTHING, ANYTHING = "<nothing>", "<anything>"
"""Among the starts of a pattern: it may take no word at all; it may start with any."""

_MOST_KEPT_WORDS = 2000


class TooAmbiguousError(Exception):
    """The words can be read in too many ways to try them all."""


class Input(NamedTuple):
    words: tuple[str, ...]
    """With an empty one at the end."""
    present: frozenset[str]
    pauses: frozenset[int]
    traces: frozenset[tuple[int, str]]
    memo: dict[tuple["Matcher", int], Matches]
    spare: frozenset[int] = frozenset()
    """Positions of words that may be passed over."""
    implied: frozenset[str] = frozenset()
    """Words of a pattern that the text may leave out."""
    has_last_resorts: bool = False


class Matcher:
    """`starts` and `needs` only spare work: a choice tries no option that they rule out."""

    def match(self, text: Input, at: int) -> Matches:
        raise NotImplementedError

    @cached_property
    def starts(self) -> frozenset[str]:
        """The words and terminals that a match may start with."""
        return frozenset([NOTHING])

    @cached_property
    def needs(self) -> frozenset[str]:
        """Words that each match has."""
        return frozenset()


class Literal(Matcher):
    def __init__(self, words: tuple[str, ...], implied: frozenset[str]) -> None:
        self._words = words
        self.needs = frozenset(words) - implied
        first = next((place for place, word in enumerate(words) if word not in implied), len(words))
        self.starts = frozenset([*words, NOTHING][: first + 1])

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
        self.starts = frozenset([name])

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
        self._first, *self._others = self._parts = parts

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

    @cached_property
    def starts(self) -> frozenset[str]:
        found: frozenset[str] = frozenset()
        for part in self._parts:
            found |= part.starts
            if NOTHING not in part.starts:
                return found - {NOTHING}
        return found

    @cached_property
    def needs(self) -> frozenset[str]:
        return frozenset().union(*(part.needs for part in self._parts))


class Choice(Matcher):
    def __init__(self, options: Sequence[Matcher]) -> None:
        self._options = options
        self._options_at: dict[str, list[tuple[frozenset[str], Matcher]]] = {}

    def match(self, text: Input, at: int) -> Matches:
        word = ANYTHING if at in text.spare else text.words[at]
        if (options := self._options_at.get(word)) is None:
            options = self._options_for(word)
        found: Matches = []
        for needs, option in options:
            if needs <= text.present:
                found += option.match(text, at)
        return found

    def _options_for(self, word: str) -> list[tuple[frozenset[str], Matcher]]:
        fitting = _starts_that_fit(word)
        options = [(one.needs, one) for one in self._options if word == ANYTHING or not fitting.isdisjoint(one.starts)]
        if len(self._options_at) < _MOST_KEPT_WORDS:
            self._options_at[word] = options
        return options

    @cached_property
    def starts(self) -> frozenset[str]:
        return frozenset().union(*(option.starts for option in self._options))


@lru_cache(maxsize=_MOST_KEPT_WORDS)
def _starts_that_fit(word: str) -> frozenset[str]:
    return frozenset([word, NOTHING, ANYTHING, *(name for name, form in TERMINALS.items() if form.fullmatch(word))])


class Wrapper(Matcher):
    """Matches where its inner part does."""

    def __init__(self, inner: Matcher) -> None:
        self._inner = inner

    @cached_property
    def starts(self) -> frozenset[str]:
        return self._inner.starts

    @cached_property
    def needs(self) -> frozenset[str]:
        return self._inner.needs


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
            if label in self._named or (ALL_WORDS in self._template and isinstance(value, str)):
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

    @cached_property
    def starts(self) -> frozenset[str]:
        return self._inner.starts | {NOTHING}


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
    """A pattern is compiled when it is first needed, and is matched once at each position."""

    def __init__(self, compile_lines: Callable[[], Lines]) -> None:
        self._compile_lines = compile_lines

    @cached_property
    def lines(self) -> Lines:
        return self._compile_lines()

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

    @cached_property
    def starts(self) -> frozenset[str]:
        # The starts of a last resort would take compiling all of its parts, which most texts never need.
        usual, onward, last_resort = self.lines
        is_open = last_resort or (onward and NOTHING in usual.starts)
        return usual.starts | {ANYTHING} if is_open else usual.starts


def distinct(found: Matches) -> Matches:
    if len(found) > 1 and len(found := list(dict.fromkeys(found))) > MOST_READINGS:
        raise TooAmbiguousError
    return found
