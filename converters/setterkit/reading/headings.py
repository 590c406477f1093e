"""Tie each heading to the text under it. A heading that the text does not bear out is a rule of its own, or unread."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from setterkit.reading.names import QUALIFIERS, part_name, subject, usual_meaning
from setterkit.reading.statements import Statement

LONGEST_SECTION = 30
"""Sentences that one heading can cover, which keeps reading time in step with the text's length."""

_SAME_CLUE = (
    {"line", "thermometer"},
    {"line", "diagonal"},
    {"circle", "dot"},
    {"circle", "corner-circle"},
    {"square", "cell"},
    {"region", "cell"},
    {"arrow", "outside"},
    {"diagonal", "outside"},
    {"xv", "x"},
    {"xv", "v"},
)
"""Two words that setters use for one clue."""
_SAME_RELATION = {"every-digit": "distinct", "neighbour-gap": "gap"}
_TELLING_SLOTS = ("type", "layer", "direction", "by", "digit")
_GOES_WITH_ANY_NAME = (*QUALIFIERS, "houses", "digits", "every-digit", "named", "is-named", "layer", "visits-apart")


@dataclass
class Passage:
    """What one sentence says, with its heading apart."""

    line: int
    heading: list[Statement]
    body: list[Statement]
    has_colon: bool = False
    """Whether a colon or dash says that the heading introduces what follows."""

    @property
    def is_heading_alone(self) -> bool:
        return bool(self.heading) and not self.body


def tie_headings(passages: Sequence[Passage]) -> dict[int, str]:
    """Let each name over its own definition give way to it. Return why the headings of some sentences are unread."""
    unread = {}
    ruled = {one.clue: one for passage in passages for one in passage.body if one.gives_rules}.values()
    # From the end, so that a subheading has taken its own text before the heading above looks at it.
    for number, passage in reversed(list(enumerate(passages))):
        section = list(_section(passages, number)) if passage.heading else []
        for place, heading in enumerate(passage.heading):
            if heading.relation == "named":
                heading = passage.heading[place] = _given_way(heading, section)
            if heading.get("more") and not passage.body and number == len(passages) - 1:
                unread[number] = "it announces further rules, and none follow"
            elif reason := _doubt(heading, passage, section, ruled):
                unread[number] = reason
    return unread


def _section(passages: Sequence[Passage], number: int) -> Iterator[Passage]:
    """Yield what a heading stands over: the rest of its line, or, from a line of its own, the next paragraph."""
    own, following = passages[number], passages[number + 1 : number + LONGEST_SECTION]
    if own.body:
        yield own
        for passage in following:
            if passage.heading or passage.line != own.line:
                return
            yield passage
    elif not own.has_colon:
        # It may as well be one of a list of names, so it heads no more than the line after it.
        line = [passage for passage in following if passage.line == following[0].line]
        yield from line if line and not line[0].heading else ()
    else:
        for place, passage in enumerate(following):
            before = following[place - 1]
            if place and before.body and (passage.is_heading_alone or passage.line > before.line + 1):
                return
            yield passage


def _given_way(heading: Statement, section: Sequence[Passage]) -> Statement:
    """Pass the name on to the statements that define it, and note which parts of its usual rule they replace."""
    name, restated = heading.get("name"), []
    for part in usual_meaning(name):
        for passage in section:
            for place, statement in enumerate(passage.body):
                is_same_clue = statement.get("name", name) == name and _shares_colour(statement, heading)
                if is_same_clue and _restates(statement, part):
                    restated.append(("restated", part_name(part)))
                    if statement.get("kind"):
                        passage.body[place] = statement.filled_from((("name", name),))
    return heading.filled_from(tuple(dict.fromkeys(restated)))


def _restates(statement: Statement, part: Statement) -> bool:
    if part.relation == "distinct" and statement.relation == "diagonals":
        return part.get("kind") == "diagonal"
    relation = _SAME_RELATION.get(statement.relation, statement.relation)
    if relation in ("distinct", "sum") and statement.get("kind") != part.get("kind"):
        return False  # these are said of many clues
    return (relation, statement.get("type")) == (part.relation, part.get("type"))


def _shares_colour(statement: Statement, heading: Statement) -> bool:
    return (subject(heading) or heading).get("colour") in ("", statement.get("colour"))


def _is_about(statement: Statement, heading: Statement) -> bool:
    kinds = {heading.get("kind"), "diagonal" if statement.relation == "diagonals" else statement.get("kind")}
    return not heading.get("kind") or len(kinds) == 1 or kinds in _SAME_CLUE


def _doubt(heading: Statement, passage: Passage, section: Sequence[Passage], ruled: Iterable[Statement]) -> str:
    """Return why the heading is unread, or "". `ruled` has a statement on each clue of the whole text."""
    names = [one for other in (passage, *section) for one in other.heading if one.relation == "named"]
    said = [subject(one) or one for one in (*names, *(one for other in section for one in other.body))]
    if heading.relation == "named":
        first = section[0].body if section and passage.has_colon and not heading.get("restated") else ()
        is_other = any(one.gives_rules and one.relation not in _GOES_WITH_ANY_NAME for one in first)
        return "the heading names another rule than the words after it give" if is_other else ""
    if heading.relation == "topic" and heading.clue:
        # Over mere remarks, as in "Dots: not all are given", the clue may be explained elsewhere.
        return _topic_doubt(heading, [one for one in said if one.gives_rules] or (ruled if said else ()))
    return "" if _is_borne_out(heading, said) else "the heading may name a rule that the words after it do not give"


def _topic_doubt(heading: Statement, said: Iterable[Statement]) -> str:
    about = [one for one in said if _is_about(one, heading)]
    if not any(_shares_colour(one, heading) for one in about):
        return "the words after the heading are not about the clue that it names"
    if heading.get("colour") and any(one.get("kind") and not one.get("colour") for one in about):
        return "it is not clear how much of what follows is only about the clues of this colour"
    return ""


def _is_borne_out(heading: Statement, said: Sequence[Statement]) -> bool:
    if heading.relation == "label":
        about = [one for one in said if not one.get("kind") or _is_about(one, heading)]
        senses = {value for one in about for value in (one.relation, *map(one.get, _TELLING_SLOTS))}
        return not senses.isdisjoint(heading.all("with"))
    houses = {house for one in said for house in one.all("house")}
    return not houses or houses.issuperset(heading.all("house"))


def as_topic(label: Statement) -> Statement:
    """A colour alone, as in "Green: ...", is that of a line."""
    is_colour_alone = label.relation == "topic" and label.get("colour") and not label.get("kind")
    return label.filled_from((("kind", "line"),)) if is_colour_alone else label
