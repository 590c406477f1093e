"""Every part that a phrase captures reaches a field."""

import re

import pytest

from setterkit.grid import Cell
from setterkit.reading import captures
from setterkit.reading.captures import PhraseError, fields_of, statements_from
from setterkit.reading.clue import Clue
from setterkit.reading.grammar.matchers import ALL_WORDS
from setterkit.reading.grammar.notation import CLOSERS, TOKEN, definitions_in
from setterkit.reading.parsing import parse, phrase_text
from setterkit.reading.sayings import SAYINGS
from setterkit.reading.sayings.lines import Gap
from setterkit.reading.statements import Limits, Statement

WHOLE_TEXTS = ("SENTENCE", "ASIDE", "EXAMPLE", "HEADING", "LABEL", "TITLE_NAME", "CODE_WORDS", "POINTS")
WHOLE_TEXTS += ("NAME_LIST", "BARE_NAME", "CLUE_WORDS", "WITH_LINK", "WITH_PEOPLE")
WHOLE_TEXTS += ("PENCIL_SENTENCE", "MIXED_SENTENCE", "ANY_GENRE")
KEY = re.compile(r"([a-z_]+)[=:]")


def choice(tokens, closer=""):
    """Return a pattern as a list of alternatives, each a list of tokens and of (bracket, pattern)."""
    options = [[]]
    while (token := next(tokens)) != closer:
        if token == "|":
            options.append([])
        else:
            options[-1].append((token, choice(tokens, CLOSERS[token])) if token in CLOSERS else token)
    return [[item for before, item in zip(["", *option], option) if before != "~"] for option in options]


class Trail:
    """Follows one key along every way through the phrases. A state is its last capture, and whether a field took it."""

    def __init__(self, patterns, key):
        self.patterns, self.key = patterns, key
        self.known, self.faults = {}, set()
        self.is_shared = key in captures.OF_CLAUSE | captures.OF_SENTENCE

    def through(self, options, states):
        ends = set()
        for option in options:
            reached = states
            for item in option:
                reached = self.past(item, reached)
            ends |= reached
        return ends

    def past(self, item, states):
        if isinstance(item, tuple):
            once = self.through(item[1], states)
            twice = self.through(item[1], once) if item[0] == "{" else set()
            return once if item[0] == "(" else states | once | twice
        if item in self.patterns:
            return {end for state in states for end in self.named(item, state)}
        if item[0] == "@":
            return {self.taken(SAYINGS[item[1:]], *state) for state in states}
        if item == "^" and self.key not in captures.OF_SENTENCE:
            return self.closed(states)
        return {(item, is_taken) for _, is_taken in states} if item.startswith(self.captures) else states

    @property
    def captures(self):
        return f"{self.key}=", f"{self.key}:"

    def named(self, name, state):
        if (name, state) not in self.known:
            ends = self.known[name, state] = set()
            for options, template in self.patterns[name]:
                is_used_up = ALL_WORDS in template or self.key in re.findall(r"(?<![.\w])[a-z_]+", template)
                ends |= {state} if is_used_up else self.through(options, {state})
        return self.known[name, state]

    def taken(self, saying, capture, is_taken):
        field = (fields_of(saying) | fields_of(Clue) | fields_of(Limits)).get(self.key)
        if capture and field and "=" in capture:
            captures.field_value(field, capture.partition("=")[2])
        if self.is_shared:
            return capture, is_taken or bool(field) or self.key == "every"
        if capture and not field:
            self.faults.add(f"@{saying.tag} drops {self.key}")
        if field and field.required and not capture:
            self.faults.add(f"@{saying.tag} lacks {self.key}")
        return "", False

    def closed(self, states):
        if any(capture and not is_taken for capture, is_taken in states):
            self.faults.add(f"nothing takes {self.key}")
        return {("", False)}


def faults(text, names):
    patterns, keys = {}, {key for saying in SAYINGS.values() for key in fields_of(saying)}
    for name, lines in definitions_in(text).lines.items():
        for pattern, _, template in (line.partition("=>") for line in lines):
            patterns.setdefault(name, []).append((choice(iter([*re.findall(TOKEN, pattern), ""])), template))
            keys.update(KEY.findall(pattern))
    found = set()
    for key in keys:
        trail = Trail(patterns, key)
        for name in names:
            trail.closed(trail.named(name, ("", False)))
        found |= trail.faults
    return found


def test_no_phrase_drops_a_part_or_lacks_one():
    assert faults(phrase_text(), WHOLE_TEXTS) == set()


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("RUN [by:NUMBER] @renban", "@renban drops by"),
        ("RUN (by:NUMBER | ~(by=5)) @gap", "@gap lacks by"),
        ("RUN @renban slow=yes", "nothing takes slow"),
        ("RUN ^ @renban", "nothing takes kind"),
        ("scope=all RUN @renban", "nothing takes scope"),
    ],
)
def test_a_faulty_phrase_is_found(pattern, fault):
    assert faults(f"RUN = run kind=line\nTEXT = {pattern}", ["TEXT"]) == {fault}


@pytest.mark.parametrize(
    "parts",
    [
        [("by", "5"), ("@", "renban")],
        [("by", "label"), ("@", "gap")],
        [("@", "renban"), ("slow", "yes")],
        [("kind", "line"), ("^", ""), ("@", "renban")],
        [("scope", "all"), ("@", "renban")],
    ],
)
def test_a_part_that_fits_no_field_is_a_fault(parts):
    with pytest.raises(PhraseError):
        statements_from(parts)


def test_each_part_goes_to_the_saying_the_clue_or_the_limits():
    said = parse("Adjacent values on a light green line differ by at least 5, but only if r1c2 is shaded.")
    limits = Limits(of_values=True, when="shaded", when_cell=(Cell(1, 2),))
    assert said == (Statement(Gap(5), Clue("line", "green", "light"), limits),)


def test_a_part_that_is_not_words_is_kept_as_it_is():
    assert statements_from([("by", 7), ("@", "gap")]) == (Statement(Gap(7)),)


def test_two_values_for_one_field_are_no_reading():
    assert parse("Green lines are renbans, and all these cells are shaded.")
    assert parse("Green lines are renbans, and all these cells are shaded, and all these cells are unshaded.") is None
