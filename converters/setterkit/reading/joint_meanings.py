"""Let one sentence change what another means, as "Unshaded digits do not affect the clues" does."""

from collections.abc import Sequence

from setterkit.reading.found_regions import with_regions_found
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.shading import SeesOneShade
from setterkit.reading.statements import Statement, sayings_of


def taken_together(statements: Sequence[Statement], sentences: Sequence[str]) -> list[Statement]:
    found = with_regions_found(statements, sentences)
    if sayings_of(SeesOneShade, found):
        from setterkit.reading.expressions.one_shade import with_one_shade_seen

        found = with_one_shade_seen(found)
    if sayings_of(Holds, found):
        from setterkit.reading.expressions.said_segments import with_segments_as_said

        found = with_segments_as_said(found)
    return found
