"""Read the English that `language/english` writes, word for word, back to a formula."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from setterkit.drawing.colours import COLOUR_NAMES
from setterkit.grouping import grouped
from setterkit.language.english.forms import (
    HOLE,
    HOUSE_NOUNS,
    ITEM_NOUNS,
    LEVELS,
    LOOKS,
    MARK_NOUNS,
    Form,
    forms,
    name_for,
    plural,
)
from setterkit.reading.grammar import Grammar
from setterkit.reading.grammar.matchers import Built
from setterkit.reading.grammar.tables import Kept
from setterkit.reading.words import Vocabulary, Words
from setterkit.regexes import regex

_TOKEN = regex(r'"(?:[^"\\]|\\.)*"|-?[0-9]+|_?[A-Za-z][\w\'-]*|\S')
_SIGNS = {"(": "_open", ")": "_close", "[": "_start", "]": "_end", ",": "_comma", ":": "_colon", ";": "_semicolon"}

# The forms that give names, or have any number of parts. In a template, {x: and } joins all the parts called x.
_PHRASES = """
FORMULA = x:LINE {_semicolon x:LINE} => {x:;}
LINE = IN_WHOLE | the solver finds IN_PHRASE
  | let n:NAME be x:IN_WHOLE => {n} = {x}
  | let n:NAME be some number from x:NUMBER to y:NUMBER => {n} = unknown({x}, {y})
  | let n:NAME of _open [p:NAME {_comma p:NAME}] _close mean x:IN_WHOLE => def {n}({p:,}): return {x}
NAME = _name n:LAYER => {n:name}
TEXT = _text t:LAYER => {t:text}
IN_WORD = NAME | TEXT
  | n:(NUMBER | FIGURES | CELL) => {n}
  | the function NAME
  | _open x:IN_WHOLE _close => ({x})
  | _start [x:IN_CLAUSE {_comma x:IN_CLAUSE}] _end => [{x:,}]
  | _open x:IN_JOINED _comma for each y:LOOP {_comma and each y:LOOP} _close => [({x}) {y: }]
IN_NOUN = f:IN_WORD of _open [x:IN_CLAUSE {_comma x:IN_CLAUSE}] _close => ({f})({x:,})
  | the property n:NAME of x:IN_NOUN => ({x}).{n}
  | the x:SUCH_ITEMS => {x}
  | the number of x:SUCH_ITEMS => len({x})
SUCH_ITEMS = ITEMS n:NAME in x:IN_NOUN y:WHERE => [{n} for {n} in ({x}) {y}]
WHERE = _open where x:IN_JOINED _close => if ({x})
LOOP = x:IN_LOOP [y:WHERE] => for {x} {y:}
IN_JOINED = x:IN_CLAUSE and x:IN_CLAUSE {and x:IN_CLAUSE} => ({x:) and (})
  | x:IN_CLAUSE or x:IN_CLAUSE {or x:IN_CLAUSE} => ({x:) or (})
IN_WHOLE = for each y:LOOP {_comma and each y:LOOP} _colon x:IN_WHOLE => all(({x}) {y: })
  | for some y:LOOP {_comma and some y:LOOP} _colon x:IN_WHOLE => any(({x}) {y: })
  | x:IN_CLAUSE exactly when y:IN_CLAUSE => ({x}) == ({y})
  | given _open [p:NAME {_comma p:NAME}] _close _colon x:IN_WHOLE => (lambda {p:,}: {x})
"""


class _Verbatim(Vocabulary):
    """Every word and sign counts. A word in capitals is a name."""

    def read(self, text: str) -> Words:
        return Words(tuple(word for token in _TOKEN.findall(text) for word in _words_of(token)), frozenset())


def _words_of(token: str) -> list[str]:
    if token.startswith('"') and len(token) > 1:
        return ["_text", f"§{token.encode(errors='replace').hex()}§"]
    if token.isupper() and token.isidentifier():
        return ["_name", f"§{token.lower()}§"]
    return [_SIGNS.get(token, token.lower())]


def formula_said_by(sentence: str) -> str | None:
    words = _Verbatim({}).read(sentence.removesuffix("."))
    if not any(map(str.islower, sentence)):
        return None  # a number or a name by itself is an expression, but no sentence
    if any(word.isalpha() and word not in _known_words() for word in words.words):
        return None
    try:
        found = _grammar().match("FORMULA", words)
        formulas = {ast.unparse(ast.parse(_text(captures[0][1]))) for captures in found}
    except (SyntaxError, ValueError, RecursionError):
        return None
    # A definition stays on one line, as people write them.
    return re.sub(r"\n+", "\n", formulas.pop().replace(":\n    return", ": return")) if len(formulas) == 1 else None


def _text(value: Built | str) -> str:
    if isinstance(value, str):
        return value
    parts = grouped((label, _text(part)) for label, part in value.parts)

    def filled(hole: re.Match[str]) -> str:
        label, how = hole.groups("")
        if how == "name":
            return parts[label][0].strip("§")
        if how == "text":
            return repr(json.loads(bytes.fromhex(parts[label][0].strip("§"))))
        if how == "place":
            return str(int(parts[label][0]) - 1)
        return how.replace(";", "\n").join(parts.get(label, []))

    return re.sub(r"\{([a-z])(?::([^{}]*))?\}", filled, value.template)


@cache
def _known_words() -> frozenset[str]:
    """Most sentences have another word, and are spared the grammar."""
    nouns = [*MARK_NOUNS.values(), *HOUSE_NOUNS.values(), *ITEM_NOUNS.values()]
    texts = [_PHRASES, *(form.english for form in forms()), *nouns, *map(plural, nouns), *LOOKS.values(), *COLOUR_NAMES]
    return frozenset(re.findall(r"[a-z]+", " ".join(texts).lower()))


@cache
def _grammar() -> Grammar:
    return Grammar(Kept("english", _phrase_text), _Verbatim({}))


def _phrase_text() -> str:
    levels = (f"IN_{looser.upper()} = IN_{tighter.upper()}" for tighter, looser in pairwise(LEVELS))
    lines = [_PHRASES, *levels, *map(_phrase, forms()), *_noun_phrases()]
    return "\n".join(lines)


def _phrase(form: Form) -> str:
    pieces = re.split(r"(\{[^}]*\}|ITEM)", form.english)
    pattern = " ".join(_item(piece) for piece in pieces if piece.strip())
    template = re.sub(r"\b([xyz])\b", r"({\1})", form.formula)
    if form.level == "loop":
        template = re.sub(r"^(\[.*?\]|.*?), ", r"\1 in ", template, count=1)
    return f"IN_{form.level.upper()} = {pattern} => {template}"


def _item(piece: str) -> str:
    if hole := HOLE.fullmatch(piece):
        return f"{hole[1]}:IN_{hole[2].upper()}"
    return piece if piece == "ITEM" else " ".join(_Verbatim({}).read(piece).words)


def _noun_phrases() -> Iterator[str]:
    yield f"ITEM = {' | '.join(ITEM_NOUNS.values())}"
    yield f"ITEMS = {' | '.join(map(plural, ITEM_NOUNS.values()))}"
    yield f"HUE = c:({' | '.join(COLOUR_NAMES)}) => '{{c}}'"
    for option, words in LOOKS.items():
        keyword = "" if option == "colour" else f"{option}="
        yield f"LOOK = {words} x:({'NUMBER' if option == 'size' else 'TEXT'}) => {keyword}{{x}}"
    for selector, noun in MARK_NOUNS.items():
        yield f"IN_WORD = the [x:HUE] {plural(noun)} {{x:LOOK}} => {selector}({{x:,}})"
        yield f"IN_LOOP = [x:HUE] {noun} {{x:LOOK}} => {name_for(noun)} in {selector}({{x:,}})"
    for houses, noun in HOUSE_NOUNS.items():
        yield f"IN_LOOP = {noun} => {name_for(noun)} in {houses}"
        if houses != "regions":
            yield f"IN_WORD = {noun} n:NUMBER => {houses}[{{n:place}}]"
    for name in {name_for(noun) for noun in (*MARK_NOUNS.values(), *HOUSE_NOUNS.values())}:
        yield f"IN_WORD = {name.replace('_', ' ')} => {name}"
