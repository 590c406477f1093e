"""A condition that means a rule of the catalogue gives that rule, with its tuned encoding and its keys."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from setterkit.language import tree
from setterkit.language.notation import text_of
from setterkit.reading.captures import build
from setterkit.reading.expressions.loose_ends import Presumed
from setterkit.reading.expressions.normal_form import normal
from setterkit.reading.expressions.presumptions import without_presumptions
from setterkit.reading.sayings import SAYINGS
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.statements import Statement


@cache
def catalogue_conditions() -> dict[str, str]:
    lines = (Path(__file__).parent / "recognised.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(" => ") for line in lines if line and not line.startswith("#"))


def recognised(statement: Statement) -> Statement:
    holds = statement.saying
    if not isinstance(holds, Holds) or holds.others:
        return statement
    if not all(_is_about_bulb(part) for part in tree.walk(holds.condition) if isinstance(part, Presumed)):
        return statement
    for words in _words_for(text_of(normal(without_presumptions(holds.condition)))):
        fields, _, tag = words.partition("@")
        saying = build(SAYINGS[tag], re.findall(r"(\S+)=(\S+)", fields))
        meant = statement.clue.kinds_among(holds.kinds)[:1]
        if meant == statement.clue.kinds_among(saying.kinds)[:1] and bool(meant) == bool(statement.clue):
            return replace(statement, saying=saying)
    return statement


def _is_about_bulb(presumed: Presumed) -> bool:
    """The parts presume that a bulb is one cell. The catalogue's arrow takes a pill as well."""
    return any(isinstance(part, tree.Attribute) and part.name == "bulb" for part in tree.walk(presumed.value))


def _words_for(formula: str) -> list[str]:
    """Look the formula up as it is, and then with each of its numbers as N."""
    forms = [(formula, "")] + [
        (re.sub(rf"(?<![\w\[]){number}\b", "N", formula), number) for number in re.findall(r"\b[0-9]+\b", formula)
    ]
    known = catalogue_conditions()
    return [known[form].replace("=N", f"={number}") for form, number in forms if form in known]
