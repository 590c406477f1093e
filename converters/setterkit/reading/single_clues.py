"""A sentence on "the cage" may be about just one, though several are drawn."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from setterkit.marks.mark import Mark
from setterkit.reading.statements import Statement
from setterkit.regexes import regex

_THE_CAGE = regex(r"\bthe (?:[a-z]+ )?cage\b.*\b[0-9]+\W*$", re.IGNORECASE)
"""With a number of its own. "The cage shows its sum" can hold for each."""
_ANY_CAGE = regex(r"\bcages\b|\b(?:an?|each|every|any) (?:[a-z]+ )?cage\b", re.IGNORECASE)


def single_clue_doubts(
    claims: Mapping[Mark, Sequence[Statement]], sentences: Sequence[str]
) -> Iterator[tuple[Statement, str]]:
    counts = Counter(one for mark, said in claims.items() if mark.kind == "cage" for one in said)
    for statement, count in counts.items():
        number = statement.sentence
        is_of_one = count > 1 and statement.gives_rules and _THE_CAGE.search(sentences[number])
        if is_of_one and not any(map(_ANY_CAGE.search, sentences[max(0, number - 1) : number + 1])):
            yield statement, f"it speaks of one cage, but {count} were found"
