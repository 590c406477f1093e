"""Tie each heading to the text under it. A heading that the text does not bear out is a rule of its own, or unread."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from setterkit.reading.clue import Clue
from setterkit.reading.coined import is_coined, is_echoed, may_define, stems
from setterkit.reading.names import subject, usual_meaning
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.grid import Diagonals, Digits, Houses, NamesDiagonals
from setterkit.reading.sayings.groups import Distinct, Sum
from setterkit.reading.sayings.negatives import Unmarked
from setterkit.reading.sayings.remarks import Coined, Label, Named, Talk, Topic
from setterkit.reading.statements import Statement, sayings_of
from setterkit.reading.words import spelled_out

LONGEST_SECTION = 30
"""Sentences that one heading can cover, which keeps reading time in step with the text's length."""

_NONE_FOLLOW = "it announces further rules, and none follow"
_MAY_NAME_A_RULE = "the heading may name a rule that the words after it do not give"

_SAME_CLUE = (
    {"line", "thermometer"},
    {"line", "diagonal"},
    {"circle", "dot"},
    {"circle", "corner-circle"},
    {"square", "cell"},
    {"region", "cell"},
    {"cage", "cell"},
    {"high-cells", "cell"},
    {"low-cells", "cell"},
    {"arrow", "outside"},
    {"arrow", "line"},
    {"arrow", "cell-arrow"},
    {"diagonal", "outside"},
    {"xv", "x"},
    {"xv", "v"},
)
"""Two words that setters use for one clue."""


@dataclass
class Passage:
    """What one sentence says, with its heading apart."""

    line: int
    heading: list[Statement]
    body: list[Statement]
    has_colon: bool = False
    """Whether a colon or dash says that the heading introduces what follows."""
    text: str = ""
    """The words of the body."""

    @property
    def is_heading_alone(self) -> bool:
        return bool(self.heading) and not self.body


def tie_headings(passages: Sequence[Passage]) -> dict[int, str]:
    """Let each name over its own definition give way to it. Return why the headings of some sentences are unread."""
    unread = {}
    ruled = {one.clue: one for passage in passages for one in passage.body if one.gives_rules}.values()
    stated = {one.saying.sense for passage in passages for one in passage.body}
    are_labels = sum(any(map(_names_a_rule, passage.heading)) for passage in passages) > 1
    # From the end, so that a subheading has taken its own text before the heading above looks at it.
    for number, passage in reversed(list(enumerate(passages))):
        section = list(_section(passages, number)) if passage.heading else []
        if number == len(passages) - 1 and any(talk.more for talk in sayings_of(Talk, passage.body)):
            unread[number] = _NONE_FOLLOW
        for place, heading in enumerate(passage.heading):
            if isinstance(heading.saying, Named):
                heading = passage.heading[place] = _given_way(heading, section, passage.has_colon)
            if isinstance(heading.saying, Coined):
                _pass_on_name(heading, section)
                may_be_title = not are_labels and _is_unexplained(heading.saying, section)
                if may_be_title or not _is_defined(heading, heading.saying, section, stated):
                    unread[number] = _MAY_NAME_A_RULE
                continue
            announces_more = isinstance(heading.saying, Talk) and heading.saying.more
            if announces_more and not passage.body and number == len(passages) - 1:
                unread[number] = _NONE_FOLLOW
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


def _given_way(heading: Statement, section: Sequence[Passage], has_colon: bool) -> Statement:
    """Pass the name on to the statements that define it, and note which parts of its usual rule they replace."""
    name, restated = heading.clue.name, []
    first = next((passage for passage in section if any(one.gives_rules for one in passage.body)), None)
    is_defined_anew = has_colon and first is not None and may_define(first.text, name)
    for part in usual_meaning(name):
        for passage in section:
            for place, statement in enumerate(passage.body):
                is_unnamed_or_same = statement.clue.name in ("", name) or is_coined(statement.clue)
                is_same_clue = is_unnamed_or_same and _shares_colour(statement, heading)
                # A rule of the whole grid does not define a clue.
                is_formula = isinstance(statement.saying, Holds) and bool(
                    statement.clue.kind or not part.clue.kind or sayings_of(NamesDiagonals, passage.body)
                )
                is_redefined = passage is first and is_defined_anew and is_formula
                if is_same_clue and (is_redefined or _restates(statement, part)):
                    restated.append(part.clue)
                    if statement.clue.kind:
                        passage.body[place] = statement.filled_from(Clue(name=name))
    return replace(heading, saying=Named(tuple(dict.fromkeys(restated))))


def _restates(statement: Statement, part: Statement) -> bool:
    if isinstance(part.saying, Distinct | Sum) and _kind(statement) != part.clue.kind:
        return False  # these are said of many clues
    return statement.saying.restates(part.saying)


def _kind(statement: Statement) -> str:
    return "diagonal" if isinstance(statement.saying, Diagonals) else statement.clue.kind


def _with_its_dot(statement: Statement) -> Statement:
    """A negative rule is about the dot that would lift it."""
    colours = {"difference": "white", "ratio": "black"}
    if isinstance(statement.saying, Unmarked) and statement.saying.denied in colours:
        return statement.filled_from(Clue("dot", colours[statement.saying.denied]))
    return statement


def _shares_colour(statement: Statement, heading: Statement) -> bool:
    return (subject(heading) or heading).clue.colour in ("", statement.clue.colour)


def _is_about(statement: Statement, heading: Statement) -> bool:
    kinds = {heading.clue.kind, _kind(statement)}
    return not heading.clue.kind or len(kinds) == 1 or kinds in _SAME_CLUE


def _doubt(heading: Statement, passage: Passage, section: Sequence[Passage], ruled: Iterable[Statement]) -> str:
    """Return why the heading is unread, or "". `ruled` has a statement on each clue of the whole text."""
    names = [one for other in (passage, *section) for one in other.heading if isinstance(one.saying, Named)]
    said = [subject(one) or _with_its_dot(one) for one in (*names, *(one for other in section for one in other.body))]
    if isinstance(heading.saying, Named):
        first = section[0].body if section and passage.has_colon and not heading.saying.restated else ()
        is_other = any(one.gives_rules and not one.saying.goes_with_any_name for one in first)
        return "the heading names another rule than the words after it give" if is_other else ""
    if isinstance(heading.saying, Talk) and heading.saying.is_hint and any(one.gives_rules for one in said):
        return "a hint is no rule, and the puzzle must not rest on it"
    if isinstance(heading.saying, Topic) and heading.clue:
        # Over mere remarks, as in "Dots: not all are given", the clue may be explained elsewhere.
        return _topic_doubt(heading, [one for one in said if one.gives_rules] or (ruled if said else ()))
    return "" if _is_borne_out(heading, said) or _is_in_formula(heading, section) else _MAY_NAME_A_RULE


def _defining(heading: Statement, section: Sequence[Passage]) -> list[Passage]:
    return [passage for passage in section if any(one.gives_rules and _is_about(one, heading) for one in passage.body)]


def _is_in_formula(heading: Statement, section: Sequence[Passage]) -> bool:
    """A formula has no keywords, so its sentence has to use the label's word."""
    words = heading.saying.goes_with if isinstance(heading.saying, Label) else ()
    texts = [passage.text for passage in _defining(heading, section) if sayings_of(Holds, passage.body)]
    return any(is_echoed(word, stems(text)) for text in texts for word in words)


def _pass_on_name(heading: Statement, section: Sequence[Passage]) -> None:
    for passage in section if is_coined(heading.clue) else ():
        for place, statement in enumerate(passage.body):
            if _is_about(statement, heading):
                passage.body[place] = statement.filled_from(Clue(name=heading.clue.name))


def _names_a_rule(heading: Statement) -> bool:
    return isinstance(heading.saying, Named | Coined | Topic)


def _is_unexplained(name: Coined, section: Sequence[Passage]) -> bool:
    """A rule of the catalogue has a name already. Another, which its text does not take up, may be a further rule."""
    if not name.like_a_title or any(sayings_of(Holds, passage.body) for passage in section):
        return False
    said = stems(" ".join(passage.text for passage in section))
    return not any(is_echoed(word, said) for word in name.like_a_title)


def _is_defined(heading: Statement, name: Coined, section: Sequence[Passage], stated: Container[object]) -> bool:
    """Say whether the section gives a rule that accounts for each word of a coined name."""
    defining = _defining(heading, section)
    said = [one for passage in defining for one in passage.body if one.gives_rules]
    text = " ".join(passage.text for passage in defining)
    has_formula = bool(sayings_of(Holds, said))
    # Over the usual houses, a name may stand for a further rule. With a formula beside them, that rule is given.
    if not said or (not has_formula and any(isinstance(one.saying, Houses | Digits) for one in said)):
        return False
    if heading.clue.colour and not any(one.clue.colour == heading.clue.colour for one in said):
        return False
    is_of_a_clue = bool(heading.clue.kind) or any(one.clue.kind for one in section[0].body)
    if not has_formula and (name.needs_formula or not (is_of_a_clue or name.words)):
        return False
    names = [key for key in name.names if not (has_formula and may_define(text, key))]
    return (
        all(any(part.saying.sense in stated for part in usual_meaning(key)[:1]) for key in names)
        and all(is_echoed(word, stems(text)) for word in name.words)
        and all(words in " ".join(spelled_out(text)) for words in name.picking)
    )


def _topic_doubt(heading: Statement, said: Iterable[Statement]) -> str:
    about = [one for one in said if _is_about(one, heading)]
    if not any(_shares_colour(one, heading) for one in about):
        return "the words after the heading are not about the clue that it names"
    if heading.clue.colour and any(one.clue.kind and not one.clue.colour for one in about):
        return "it is not clear how much of what follows is only about the clues of this colour"
    return ""


def _is_borne_out(heading: Statement, said: Sequence[Statement]) -> bool:
    if isinstance(heading.saying, Label):
        about = [one for one in said if not one.clue.kind or _is_about(one, heading)]
        keywords = {word for one in about for word in (*one.saying.keywords, one.limits.layer)}
        return not keywords.isdisjoint(heading.saying.goes_with)
    houses = {house for one in sayings_of(Houses, said) for house in one.house}
    promised = heading.saying.house if isinstance(heading.saying, Talk) else ()
    return not houses or houses.issuperset(promised)


def as_topic(label: Statement) -> Statement:
    """A colour alone, as in "Green: ...", is that of a line."""
    is_colour_alone = isinstance(label.saying, Topic) and label.clue.colour and not label.clue.kind
    return label.filled_from(Clue("line")) if is_colour_alone else label
