"""Doubts about what a word stands for, which show only beside the other sentences."""

from collections.abc import Sequence

from setterkit.reading.clue import IT
from setterkit.reading.headings import Passage
from setterkit.reading.parsing import has_wording
from setterkit.reading.sayings.cell_values import ChangesValue
from setterkit.reading.sayings.conditions import Holds, Mentioned
from setterkit.reading.sayings.groups import Distinct, Sum
from setterkit.reading.statements import Statement, sayings_of

_UNCLEAR = 'it is not clear what "they" are: name the clue or its cells again'
_REACH = 4
"""Sentences before one, whose clues it may be taken to sum up."""


def unclear_references(passages: Sequence[Passage]) -> dict[int, str]:
    """Return why some sentences are unread. A "they" that reaches to an earlier sentence is not yet filled in."""
    unread = {}
    changes_values = any(sayings_of(ChangesValue, passage.body) for passage in passages)
    for number, passage in enumerate(passages):
        before = passages[number - 1] if number and not passage.heading else Passage(0, [], [])
        for statement in filter(_takes_whole_clue, passage.body):
            if statement.clue.kind == IT:
                if has_wording(f"{before.text}; {passage.text}", "STRAY_PRONOUN"):
                    unread[number] = _UNCLEAR
            elif has_wording(passage.text, "STRAY_PRONOUN"):
                unread[number] = _UNCLEAR
        if _could_be_either(passage, before) or _could_be_any(passage, passages[max(0, number - _REACH) : number]):
            unread[number] = "it is not clear which of the clues before it is meant"
        if changes_values and sayings_of(Holds, passage.body) and has_wording(passage.text, "DIGITS_AND_VALUES"):
            unread[number] = "one rule cannot go by both digits and their changed values"
    return unread


def _takes_whole_clue(statement: Statement) -> bool:
    return statement.names_no_clue and isinstance(statement.saying, Sum | Distinct | Holds)


def _could_be_either(passage: Passage, before: Passage) -> bool:
    """After "green lines are ... and purple lines are ...", "they" or "these lines" may be both."""
    ruled = _about_clues([before])
    areas = {one.clue.kind for one in ruled if one.clue.kind in ("cage", "line")}
    last = ruled[-1] if len(areas) > 1 else _last_of_several_colours([before])
    is_short_for_it = passage.line == before.line and len(areas) < 2
    reaching = (one for one in passage.body if one.clue.kind == IT or is_short_for_it)
    return last is not None and any(
        isinstance(one.saying, Sum | Distinct | Holds) and one.refers_to(last) for one in reaching
    )


def _could_be_any(passage: Passage, earlier: Sequence[Passage]) -> bool:
    """After a sentence on white dots and one on black dots, a new rule for "a dot" may be for both."""
    last = _last_of_several_colours([one for one in earlier if one.line == passage.line and not one.heading])
    named = (one for one in passage.body if one.clue.kind != IT and isinstance(one.saying, Sum | Holds))
    return last is not None and not passage.heading and any(one.refers_to(last) for one in named)


def _last_of_several_colours(passages: Sequence[Passage]) -> Statement | None:
    ruled = _about_clues(passages)
    colours = {one.clue.colour for one in ruled if one.clue.kind == ruled[-1].clue.kind and one.clue.colour}
    return ruled[-1] if len(colours) > 1 else None


def _about_clues(passages: Sequence[Passage]) -> list[Statement]:
    said = (one for passage in passages for one in passage.body)
    return [one for one in said if one.gives_rules and not isinstance(one.saying, Mentioned)]
