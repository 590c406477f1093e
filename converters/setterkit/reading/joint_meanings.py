"""Let one sentence change what another means, as "Unshaded digits do not affect the clues" does."""

import re
from collections.abc import Sequence

from setterkit.reading.clue import Clue
from setterkit.reading.found_regions import with_regions_found
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.shading import SeesOneShade
from setterkit.reading.statements import Statement, sayings_of
from setterkit.regexes import regex

_ALL_LINES_TOO = regex(r"(?:also|additionally|in addition),? all lines\b|all lines (?:are|must) also\b", re.IGNORECASE)


def taken_together(statements: Sequence[Statement], sentences: Sequence[str]) -> list[Statement]:
    found = with_regions_found(statements, sentences)
    if any(one.clue.kind == "line" and one.clue.colour for one in found):
        found = [_of_every_colour(one, sentences[one.sentence]) for one in found]
    if sayings_of(SeesOneShade, found):
        from setterkit.reading.expressions.one_shade import with_one_shade_seen

        found = with_one_shade_seen(found)
    if sayings_of(Holds, found):
        from setterkit.reading.expressions.said_segments import with_segments_as_said

        found = with_segments_as_said(found)
    return found


def _of_every_colour(statement: Statement, sentence: str) -> Statement:
    """Beside rules for lines of some colours, "each line" may mean the others, but "all lines are also" does not."""
    is_of_lines = statement.clue.kind == "line" and statement.gives_rules and not statement.clue.colour
    if is_of_lines and _ALL_LINES_TOO.match(sentence):
        return statement.filled_from(Clue(colour="coloured"))
    return statement
