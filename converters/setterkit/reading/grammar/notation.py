"""Parse the text of phrases into trees. A tree is a plain tuple, so that it can be kept in a file."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from setterkit.reading.words import Vocabulary
from setterkit.regexes import regex

Tree = tuple[Any, ...]
"""Its kind, then what that kind needs, as in ("optional", ("words", ("may", "repeat")))."""

NOTHING = "<nothing>"
"""Among the starts of an option: it may take no word at all."""

TERMINALS = {
    "NUMBER": regex(r"-?[0-9]{1,6}"),
    "FIGURES": regex(r"[0-9]{2,}"),
    "PLURAL": regex(r"[0-9]s"),
    "CELL": regex(r"r[0-9]{1,3}c[0-9]{1,3}"),
    "SIZE": regex(r"[0-9]{1,2}x[0-9]{1,2}"),
    "LAYER": regex(r"§\w+§"),
    "WORD": regex(r"\w+"),
}
TOKEN = (
    r"<[!+]?[=a-z,-]+>|[()\[\]{}|~^,]|@[\w-]+|[a-z_]+=[\w-]+|[a-z_]+:|[A-Z][A-Z_0-9]*"
    r"|(?:(?![a-z_]+[=:]|<[!+]?[=a-z,-]+>)[^\s()\[\]{}|~^,@A-Z]+ *)+"
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Definitions(NamedTuple):
    lines: dict[str, list[str]]
    last_resorts: dict[str, str]
    rewrites: list[tuple[str, str]]

    def words_of(self, name: str) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", " ".join(self.lines.get(name, ()))))


class Pattern(NamedTuple):
    """The options of a name."""

    usual: list[Tree]
    onward: list[Tree]
    """Those that start with the name itself."""
    last_resort: list[Tree]


def definitions_in(text: str) -> Definitions:
    """A name that is defined again gains lines."""
    found = Definitions({}, {}, [])
    for line in re.sub(r"(?m)^#.*\n?", "", text).replace("\n  |", "\0").replace("\n  ", " ").split("\n"):
        if match := re.match(r"(.+?) ([=<]|\?=) (.+)", line):
            name, sign, body = match.groups()
            if sign == "=":
                lines = body.split("\0") if "=>" in body else [body.replace("\0", " |")]
                found.lines.setdefault(name, []).extend(lines)
            elif sign == "?=":
                found.last_resorts[name] = body
            else:
                found.rewrites.extend((old.strip(), "" if name == "-" else name) for old in body.split(","))
        elif line.strip():
            raise ValueError(f"not a phrase line: {line}")
    return found


class Parser:
    def __init__(self, definitions: Definitions, vocabulary: Vocabulary) -> None:
        self._definitions, self._vocabulary = definitions, vocabulary
        self._leaves: dict[str, Tree] = {}

    def pattern(self, name: str) -> Pattern:
        found = Pattern([], [], [])
        for line in self._definitions.lines[name]:
            first = re.match(r" *(?:[a-z_]+:)?([A-Z][A-Z_0-9]*)", line)
            (found.onward if first and first[1] == name else found.usual).extend(self._options(line))
        if name in self._definitions.last_resorts:
            found.last_resort.extend(self._options(self._definitions.last_resorts[name]))
        return found

    def _options(self, line: str) -> list[Tree]:
        pattern, _, template = line.partition("=>")
        options = self._options_up_to("", iter([*re.findall(TOKEN, pattern), ""]))
        return [("building", template.strip(), one) for one in options] if template else options

    def _options_up_to(self, closer: str, tokens: Iterator[str]) -> list[Tree]:
        options: list[list[Tree]] = [[]]
        while (token := next(tokens)) != closer:
            if token == "|":
                options.append([])
            else:
                options[-1].append(self._leaves.get(token) or self._item(token, tokens))
        return list(map(_in_turn, options))

    def _item(self, token: str, tokens: Iterator[str]) -> Tree:
        if token in ("", *CLOSERS.values()):
            raise ValueError("the brackets of a phrase do not match")
        if token in CLOSERS:
            options = self._options_up_to(CLOSERS[token], tokens)
            inner = ("choice", tuple(options)) if options[1:] else options[0]
            return inner if token == "(" else ("optional" if token == "[" else "repeated", inner)
        if token == "~":
            return "silent", self._item(next(tokens), tokens)
        if token.endswith(":"):
            return "labelled", token[:-1], self._item(next(tokens), tokens)
        if token not in self._leaves:
            self._leaves[token] = self._leaf(token)
        return self._leaves[token]

    def _leaf(self, token: str) -> Tree:
        if token == ",":
            return ("pause",)
        if point := re.fullmatch(r"<\+([a-z-]+)>", token):
            return "point", point[1]
        if trace := re.fullmatch(r"<(!?)([=a-z,]+)>", token):
            return "trace", tuple(trace[2].split(",")), not trace[1]
        if token[0] in "@^":
            return "gives", ((token[0], token[1:]),)
        if "=" in token and token[0].isalpha():
            label, words = token.split("=")
            return "gives", ((label, words),)
        if token in TERMINALS:
            return "terminal", token
        if not token[0].isupper():
            return "words", self._vocabulary.read(token.strip()).words
        if token not in self._definitions.lines:
            raise ValueError(f"the phrases use {token}, but do not define it")
        return "name", token


def _in_turn(parts: Sequence[Tree]) -> Tree:
    return ("in turn", tuple(parts)) if parts[1:] else parts[0] if parts else ("gives", ())
