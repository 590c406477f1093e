"""The matcher of phrases, for rules, genres and solution codes. `docs/phrases.md` describes their language."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from setterkit.reading.words import Vocabulary, Words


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

POINT = "+"
"""The label of a point that a match heeds. Among the traces, a point that is made has this sign and the position -1."""

_TOKEN = re.compile(
    r"<[!+]?[=a-z,-]+>|[()\[\]{}|~^,]|@[\w-]+|[a-z_]+=[\w-]+|[a-z_]+:|[A-Z][A-Z_0-9]*"
    r"|(?:(?![a-z_]+[=:]|<[!+]?[=a-z,-]+>)[^\s()\[\]{}|~^,@A-Z]+ *)+"
)
_TRACE = re.compile(r"<(!?)([=a-z,]+)>")
_POINT = re.compile(r"<\+([a-z-]+)>")
_FIRST_NAME = re.compile(r" *(?:[a-z_]+:)?([A-Z][A-Z_0-9]*)")
_ALL_WORDS = "**words"
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TERMINALS = {
    "NUMBER": re.compile(r"-?[0-9]{1,6}"),
    "FIGURES": re.compile(r"[0-9]{2,}"),
    "PLURAL": re.compile(r"[0-9]s"),
    "CELL": re.compile(r"r[0-9]{1,3}c[0-9]{1,3}"),
    "SIZE": re.compile(r"[0-9]{1,2}x[0-9]{1,2}"),
    "LAYER": re.compile(r"§\w+§"),
    "WORD": re.compile(r"\w+"),
}


class TooAmbiguousError(Exception):
    """The words can be read in too many ways to try them all."""


class _Input(NamedTuple):
    words: tuple[str, ...]
    pauses: frozenset[int]
    traces: frozenset[tuple[int, str]]
    memo: dict[tuple[str, int], Matches]
    spare: frozenset[int] = frozenset()
    """Positions of words that may be passed over."""
    implied: frozenset[str] = frozenset()
    """Words of a pattern that the text may leave out."""
    has_last_resorts: bool = False


Matcher = Callable[[_Input, int], Matches]


class Grammar:
    """Named patterns. A name that is defined again gains alternatives."""

    def __init__(self, text: str, vocabulary: Vocabulary | None = None) -> None:
        """Without a `vocabulary`, the text's own rewrites make one."""
        self._sources: dict[str, list[str]] = {}
        self._last_resorts: dict[str, str] = {}
        self._compiled: dict[str, Matcher] = {}
        rewrites = []
        for line in re.sub(r"(?m)^#.*\n?", "", text).replace("\n  |", "\0").replace("\n  ", " ").split("\n"):
            if match := re.match(r"(.+?) ([=<]|\?=) (.+)", line):
                name, sign, body = match.groups()
                if sign == "=":
                    self._sources.setdefault(name, []).extend(body.split("\0") if "=>" in body else [_one_line(body)])
                elif sign == "?=":
                    self._last_resorts[name] = body
                else:
                    rewrites += [(old.strip(), "" if name == "-" else name) for old in body.split(",")]
            elif line.strip():
                raise ValueError(f"not a phrase line: {line}")
        self.vocabulary = vocabulary or Vocabulary(rewrites)
        self._spare, self._implied = (
            frozenset(re.findall(r"\w+", " ".join(self._sources.get(name, ()))))
            for name in ("SPARE_WORD", "IMPLIED_WORD")
        )

    def names(self) -> Iterable[str]:
        return self._sources

    def match(self, name: str, words: Words, *, lenient: bool = False) -> list[Captures]:
        """Return the captures of each way in which the pattern accounts for all of the words.

        If there is none, `lenient` tries again with the words of SPARE_WORD and IMPLIED_WORD made optional.
        """
        strict = _Input((*words.words, ""), words.pauses, words.traces, {})
        if (found := self._whole(name, strict)) or not lenient:
            return found
        # "Not all" and "each of the four" say something that "not" and "the four" do not.
        trios = zip(("", *words.words), words.words, strict.words[1:])
        spare = frozenset(
            at
            for at, (before, word, after) in enumerate(trios)
            if word in self._spare and before not in ("not", "no") and not (word == "each" and after.isdigit())
        )
        return self._whole(name, strict._replace(memo={}, spare=spare, implied=self._implied))

    def match_with_last_resorts(self, name: str, words: Words) -> list[Captures]:
        """Match again, with each pattern's "?=" line for the stretches of words that its other lines do not match."""
        return self._whole(name, _Input((*words.words, ""), words.pauses, words.traces, {}, has_last_resorts=True))

    def _whole(self, name: str, text: _Input) -> list[Captures]:
        try:
            found = self._reference(name)(text, 0)
        except TooAmbiguousError:
            return []
        return [captures for end, captures in found if end == len(text.words) - 1]

    def compiled(self, name: str) -> Matcher:
        if name not in self._compiled:
            firsts = [self._line(line) for line in self._sources[name] if _first_name(line) != name]
            onward = [self._line(line) for line in self._sources[name] if _first_name(line) == name]
            matcher = _grown(name, _any_of(firsts), _any_of(onward)) if onward else _any_of(firsts)
            if name in self._last_resorts:
                matcher = _or_else(matcher, self._line(self._last_resorts[name]))
            self._compiled[name] = matcher
        return self._compiled[name]

    def _line(self, line: str) -> Matcher:
        pattern, _, template = line.partition("=>")
        matcher = self._choice(iter([*_TOKEN.findall(pattern), ""]), "")
        return _building(template.strip(), matcher) if template else matcher

    def _reference(self, name: str) -> Matcher:
        if name in _TERMINALS:
            fits = _TERMINALS[name].fullmatch
            return lambda text, at: [(at + 1, ())] if fits(text.words[at]) else []
        if name not in self._sources:
            raise ValueError(f"the phrases use {name}, but do not define it")

        def match(text: _Input, at: int) -> Matches:
            if (found := text.memo.get((name, at))) is None:
                found = text.memo[name, at] = _distinct(self.compiled(name)(text, at))
            return found

        return match

    def _choice(self, tokens: Iterator[str], closer: str) -> Matcher:
        options: list[list[Matcher]] = [[]]
        while (token := next(tokens)) != closer:
            if token == "|":
                options.append([])
            else:
                options[-1].append(self._item(token, tokens))
        return _any_of([_in_turn(option) for option in options])

    def _item(self, token: str, tokens: Iterator[str]) -> Matcher:
        if token in ("", *_CLOSERS.values()):
            raise ValueError("the brackets of a phrase do not match")
        if token in _CLOSERS:
            inner = self._choice(tokens, _CLOSERS[token])
            return inner if token == "(" else _optional(inner) if token == "[" else _repeated(inner)
        if token == "~":
            return _silent(self._item(next(tokens), tokens))
        if token == ",":
            return lambda text, at: [(at, ())] if at in text.pauses else []
        if point := _POINT.fullmatch(token):
            made, heeded = (-1, POINT + point[1]), ((POINT, point[1]),)
            return lambda text, at: [(at, heeded)] if made in text.traces else []
        if trace := _TRACE.fullmatch(token):
            return _traced(trace[2].split(","), is_wanted=not trace[1])
        if token[0] in "@^":
            return _constant(token[0], token[1:])
        if "=" in token and token[0].isalpha():
            return _constant(*token.split("="))
        if token.endswith(":"):
            return _captured(token[:-1], self._item(next(tokens), tokens))
        return self._reference(token) if token[0].isupper() else self._words(token.strip())

    def _words(self, text: str) -> Matcher:
        if text not in self._compiled:
            self._compiled[text] = _literal(lambda: self.vocabulary.read(text).words)
        return self._compiled[text]


def _first_name(line: str) -> str | None:
    return match[1] if (match := _FIRST_NAME.match(line)) else None


def _one_line(body: str) -> str:
    return body.replace("\0", " |")


def _distinct(found: Matches) -> Matches:
    if len(found) > 1 and len(found := list(dict.fromkeys(found))) > MOST_READINGS:
        raise TooAmbiguousError
    return found


def _literal(reduced: Callable[[], tuple[str, ...]]) -> Matcher:
    """The words are reduced when first needed. Most never are, and reducing them all would slow each start."""
    words = None

    def match(text: _Input, at: int) -> Matches:
        nonlocal words
        words = reduced() if words is None else words
        found = text.words
        for word in words:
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

    return match


def _constant(key: str, value: str) -> Matcher:
    captures = ((key, value),)
    return lambda text, at: [(at, captures)]


def _captured(key: str, inner: Matcher) -> Matcher:
    def labelled(text: _Input, at: int, end: int, more: Captures) -> Captures:
        if any(not label for label, _ in more):
            return tuple((label or key, value) for label, value in more)
        return (*more, (key, " ".join(text.words[place] for place in range(at, end) if place not in text.spare)))

    return lambda text, at: [(end, labelled(text, at, end, more)) for end, more in inner(text, at)]


def _building(template: str, inner: Matcher) -> Matcher:
    """Make one value of the parts that the template names. Other words pass on; another value would be lost."""
    named = frozenset(re.findall(r"(?<![.\w])[a-z_]+", template))

    def built(parts: Captures) -> Captures:
        used, others = [], []
        for label, value in parts:
            if label in named or (_ALL_WORDS in template and isinstance(value, str)):
                used.append((label, value))
            elif isinstance(value, str):
                others.append((label, value))
            else:
                raise ValueError(f"the template {template} leaves out a value: {value.template}")
        return (*others, ("", Built(template, tuple(used))))

    return lambda text, at: [(end, built(parts)) for end, parts in inner(text, at)]


def _grown(name: str, first: Matcher, onward: Matcher) -> Matcher:
    """Match a pattern with lines that start with the pattern itself: each round goes on from the last one's matches."""

    def match(text: _Input, at: int) -> Matches:
        found: Matches = []
        newest = _distinct(first(text, at))
        while newest:
            found = _distinct(found + newest)
            text.memo[name, at] = newest
            newest = _distinct(onward(text, at))
        return found

    return match


def _or_else(usual: Matcher, last_resort: Matcher) -> Matcher:
    def match(text: _Input, at: int) -> Matches:
        found = usual(text, at)
        if not text.has_last_resorts:
            return found
        ends = {end for end, _ in found}
        return found + [one for one in last_resort(text, at) if one[0] not in ends]

    return match


def _traced(traces: list[str], *, is_wanted: bool) -> Matcher:
    return lambda text, at: [(at, ())] if any((at, one) in text.traces for one in traces) == is_wanted else []


def _silent(inner: Matcher) -> Matcher:
    return lambda text, at: [(end, ()) for end, _ in inner(text, at)]


def _optional(inner: Matcher) -> Matcher:
    return lambda text, at: [(at, ()), *inner(text, at)]


def _any_of(options: list[Matcher]) -> Matcher:
    if len(options) == 1:
        return options[0]

    def match(text: _Input, at: int) -> Matches:
        found: Matches = []
        for option in options:
            found += option(text, at)
        return found

    return match


def _in_turn(parts: list[Matcher]) -> Matcher:
    if len(parts) < 2:
        return parts[0] if parts else _literal(tuple)
    first, *others = parts

    def match(text: _Input, at: int) -> Matches:
        found = first(text, at)
        for part in others:
            if not found:
                break
            found = _distinct([(end, before + more) for start, before in found for end, more in part(text, start)])
        return found

    return match


def _repeated(inner: Matcher) -> Matcher:
    def match(text: _Input, at: int) -> Matches:
        found: Matches = []
        newest: Matches = [(at, ())]
        while newest:
            found += newest
            onward = (
                (end, before + more) for start, before in newest for end, more in inner(text, start) if end > start
            )
            newest = _distinct(list(onward))
        return found

    return match
