"""That larger digits hide smaller ones is idle for skyscrapers, but would change any other clue that sees."""

import re
from collections.abc import Iterator, Sequence

from setterkit.reading.interpretation import Interpretation
from setterkit.reading.sayings.remarks import Hides
from setterkit.reading.statements import Statement
from setterkit.regexes import regex
from setterkit.rules.formula import Formula

_SIGHT = regex(r"\b(?:sees?|seen|visible|view|viewed|sight|vision)\b", re.IGNORECASE)
_TOWERS = regex(r"\b(?:skyscraper|building)", re.IGNORECASE)


def hiding_doubts(
    statements: Sequence[Statement], read: Interpretation, sentences: Sequence[str]
) -> Iterator[tuple[Statement, str]]:
    if not (remarks := [one for one in statements if isinstance(one.saying, Hides)]):
        return
    stating = {one.sentence for one, rules in read.rules_of.items() if rules}
    of_skylines = {number for number in stating if _TOWERS.search(sentences[number])} | {
        one.sentence
        for one, rules in read.rules_of.items()
        for rule in rules
        if rule.type == "skyscraper" or (isinstance(rule, Formula) and "skyscrapers(" in rule.formula)
    }
    if not of_skylines or any(_SIGHT.search(sentences[number]) for number in stating - of_skylines):
        yield from ((one, "it is not clear from which clues digits are hidden") for one in remarks)
