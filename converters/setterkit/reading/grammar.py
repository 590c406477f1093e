"""The phrases of rules, genres and solution codes, compiled for matching. `docs/phrases.md` describes them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from setterkit.reading import matchers
from setterkit.reading.matchers import TERMINALS, Captures, Check, Choice, Input, Lines, Matcher, Named
from setterkit.reading.words import Vocabulary, Words

POINT = "+"
"""The label of a point that a match heeds. Among the traces, a point that is made has this sign and the position -1."""

_TOKEN = re.compile(
    r"<[!+]?[=a-z,-]+>|[()\[\]{}|~^,]|@[\w-]+|[a-z_]+=[\w-]+|[a-z_]+:|[A-Z][A-Z_0-9]*"
    r"|(?:(?![a-z_]+[=:]|<[!+]?[=a-z,-]+>)[^\s()\[\]{}|~^,@A-Z]+ *)+"
)
_TRACE = re.compile(r"<(!?)([=a-z,]+)>")
_POINT = re.compile(r"<\+([a-z-]+)>")
_FIRST_NAME = re.compile(r" *(?:[a-z_]+:)?([A-Z][A-Z_0-9]*)")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Grammar:
    """Named patterns. A name that is defined again gains alternatives."""

    def __init__(self, text: str, vocabulary: Vocabulary | None = None) -> None:
        """Without a `vocabulary`, the text's own rewrites make one."""
        self._sources: dict[str, list[str]] = {}
        self._last_resorts: dict[str, str] = {}
        self._patterns: dict[str, Named] = {}
        self._simple_items: dict[str, Matcher] = {}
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
        strict = _input(words)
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
        return self._whole(name, _input(words)._replace(has_last_resorts=True))

    def _whole(self, name: str, text: Input) -> list[Captures]:
        try:
            found = self.pattern(name).match(text, 0)
        except matchers.TooAmbiguousError:
            return []
        return [captures for end, captures in found if end == len(text.words) - 1]

    def pattern(self, name: str) -> Named:
        if name not in self._patterns:
            if name not in self._sources:
                raise ValueError(f"the phrases use {name}, but do not define it")
            self._patterns[name] = Named(partial(self._lines, name))
        return self._patterns[name]

    def _lines(self, name: str) -> Lines:
        usual = [one for line in self._sources[name] if _first_name(line) != name for one in self._options(line)]
        onward = [one for line in self._sources[name] if _first_name(line) == name for one in self._options(line)]
        last_resort = self._options(self._last_resorts[name]) if name in self._last_resorts else []
        return Lines(Choice(usual), Choice(onward) if onward else None, _one_of(last_resort) if last_resort else None)

    def _options(self, line: str) -> list[Matcher]:
        pattern, _, template = line.partition("=>")
        options = self._options_up_to("", iter([*_TOKEN.findall(pattern), ""]))
        return [matchers.Building(template.strip(), one) for one in options] if template else options

    def _options_up_to(self, closer: str, tokens: Iterator[str]) -> list[Matcher]:
        options: list[list[Matcher]] = [[]]
        while (token := next(tokens)) != closer:
            if token == "|":
                options.append([])
            else:
                options[-1].append(self._simple_items.get(token) or self._item(token, tokens))
        return [matchers.InTurn(parts) if parts[1:] else parts[0] if parts else Check() for parts in options]

    def _item(self, token: str, tokens: Iterator[str]) -> Matcher:
        if token in ("", *_CLOSERS.values()):
            raise ValueError("the brackets of a phrase do not match")
        if token in _CLOSERS:
            inner = _one_of(self._options_up_to(_CLOSERS[token], tokens))
            return inner if token == "(" else matchers.Optional(inner) if token == "[" else matchers.Repeated(inner)
        if token == "~":
            return matchers.Silent(self._item(next(tokens), tokens))
        if token.endswith(":"):
            return matchers.Labelled(token[:-1], self._item(next(tokens), tokens))
        if token not in self._simple_items:
            self._simple_items[token] = self._simple_item(token)
        return self._simple_items[token]

    def _simple_item(self, token: str) -> Matcher:
        if token == ",":
            return Check(test=lambda text, at: at in text.pauses)
        if point := _POINT.fullmatch(token):
            made = -1, POINT + point[1]
            return Check(((POINT, point[1]),), lambda text, _: made in text.traces)
        if trace := _TRACE.fullmatch(token):
            traces, is_wanted = trace[2].split(","), not trace[1]
            return Check(test=lambda text, at: any((at, one) in text.traces for one in traces) == is_wanted)
        if token[0] in "@^":
            return Check(((token[0], token[1:]),))
        if "=" in token and token[0].isalpha():
            label, words = token.split("=")
            return Check(((label, words),))
        if token[0].isupper():
            return matchers.Terminal(token) if token in TERMINALS else self.pattern(token)
        return matchers.Literal(self.vocabulary.read(token.strip()).words, self._implied)


def _input(words: Words) -> Input:
    return Input((*words.words, ""), frozenset(words.words), words.pauses, words.traces, {})


def _one_of(options: Sequence[Matcher]) -> Matcher:
    return Choice(options) if options[1:] else options[0]


def _first_name(line: str) -> str | None:
    return match[1] if (match := _FIRST_NAME.match(line)) else None


def _one_line(body: str) -> str:
    return body.replace("\0", " |")
