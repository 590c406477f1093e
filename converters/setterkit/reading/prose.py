"""Read a whole rules text: headings, sentences that lean on earlier ones, and the solution code line."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace

from setterkit.reading.clue import IT
from setterkit.reading.code_instruction import find_instruction
from setterkit.reading.headings import Passage, as_topic, tie_headings
from setterkit.reading.later_points import with_points_settled
from setterkit.reading.names import subject, with_names_spelled_out
from setterkit.reading.parsing import announces_example, must_stand_alone, parse, read_sentence
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.examples import Example
from setterkit.reading.sayings.remarks import Named, Talk, Topic
from setterkit.reading.sentences import Sentence, is_ornamental, split_sentences, without_ornaments
from setterkit.reading.statements import Statement, sayings_of

MAX_RULES_TEXT = 50_000
MOST_HEADINGS = 3
"""In one sentence, as in "Rules: Lines: Renban: ..."."""

_HEADING = re.compile(r"(.{1,60}?)(?::(?![0-9])|(?<![0-9]):| [-–—=] |(?<=[A-Za-z])- )(.*)")
_PLACE_ALONE = re.compile(r"(?:in|inside|within|under) (?:the )?(?:fog|darkness|clouds?)\W*", re.IGNORECASE)
_COUNTER = re.compile(r"([0-9]{1,2})(?::| [-–—]) +(?=[^\W\d])")


@dataclass
class Prose:
    sentences: list[str]
    statements: list[Statement] = field(default_factory=list)
    unread: dict[int, str] = field(default_factory=dict)
    """Sentence number to the reason, which is empty when the words were not understood."""
    instruction: str = ""


def read_prose(text: str, taken: Container[int] = ()) -> Prose:
    """Read every sentence but those whose places are `taken`."""
    sentences = split_sentences(text)
    instruction = find_instruction(sentences)
    prose = Prose([sentence.text for sentence in sentences], instruction=instruction.text)
    prose.unread = dict.fromkeys(instruction.doubtful, "it may state a rule, beside describing the solution code")
    passages = [Passage(sentence.line, [], []) for sentence in sentences]
    sentences = list(_in_context(sentences))
    settled = with_points_settled(sentences, _read_passage)
    for number, sentence in enumerate(sentences):
        if number not in instruction.sentences and number not in taken:
            if passage := settled[number] if number in settled else _read_passage(sentence):
                passages[number] = passage
                if number > min(instruction.sentences, default=number) and sayings_of(Holds, passage.body):
                    prose.unread[number] = "it may state a rule, or say something of the solution code"
            else:
                prose.unread[number] = ""
    unclear = _fill_in_topics(passages)
    prose.unread |= tie_headings(passages) | unclear
    prose.statements = with_names_spelled_out(
        [
            replace(statement, sentence=number)
            for number, passage in enumerate(passages)
            for statement in (*passage.heading, *passage.body)
        ]
    )
    return prose


def _in_context(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """Take off numbers that only count the rules, and keep what follows "For example:" from being read as a rule."""
    count, before = 0, ""
    for text, line in sentences:
        if (counter := _COUNTER.match(text)) and int(counter[1]) == count + 1:
            count, text = count + 1, text[counter.end() :]
        yield Sentence(f"e.g. {text}" if announces_example(before) else text, line)
        before = text


def _fill_in_topics(passages: Sequence[Passage]) -> dict[int, str]:
    """Say which clue "they" and "the line" are. Return why some sentences are left unclear by that."""
    unread = {}
    topic: Statement | None = None
    topic_line = 0
    for number, passage in enumerate(passages):
        if not passage.heading and not passage.body:
            topic = None
        for statements in (passage.heading, passage.body):
            for place, statement in enumerate(statements):
                if isinstance(statement.saying, Example):
                    continue
                # "The line" reaches back along its own line of text, or to a heading just above; "they" further.
                reach = topic_line + (statement.clue.kind == IT or (topic is not None and topic.saying.is_heading))
                if topic and passage.line <= reach:
                    if statement.refers_to(topic) or _names_topic(statement, topic):
                        statement = statements[place] = _in_catalogue_terms(statement.filled_from(topic.clue))
                    if statement.limits.vague and not statement.limits.within:
                        unread[number] = "it is not clear whether this is about the whole grid or the clue before it"
                if clue := subject(statement):
                    topic, topic_line = clue, passage.line
    return unread


def _in_catalogue_terms(statement: Statement) -> Statement:
    """Which rule "they sum to 10" is shows only once it is known what they are."""
    if not isinstance(statement.saying, Holds):
        return statement
    from setterkit.reading.expressions.recognising import recognised

    return recognised(statement)


def _names_topic(statement: Statement, topic: Statement) -> bool:
    """Say whether this is the name in "Green lines: Renban"."""
    named = subject(statement) if isinstance(statement.saying, Named) and isinstance(topic.saying, Topic) else None
    return named is not None and named.clue.kind == topic.clue.kind


def _read_passage(sentence: Sentence, points: frozenset[str] = frozenset(), depth: int = 0) -> Passage | None:
    text, line = sentence
    if announces_example(text) and not points:
        return Passage(line, [], [Statement(Talk())])
    if _PLACE_ALONE.fullmatch(text):
        return None  # it narrows the rule before or after it
    match = _HEADING.fullmatch(without_ornaments(text))
    if match and depth < MOST_HEADINGS:
        title, rest = match.groups()
        heading = _read_heading(title)
        lead_in = None if heading else parse(title)
        if heading or (lead_in and not must_stand_alone(lead_in)):
            is_bare = is_ornamental(rest) and not points
            under = Passage(line, [], []) if is_bare else _read_passage(Sentence(rest, line), points, depth + 1)
            if under is None and (aside := parse(rest, "ASIDE", points)):
                under = Passage(line, [], list(aside))
            if under is not None:
                has_colon = under.has_colon or not under.heading
                return Passage(line, [*heading, *under.heading], [*(lead_in or ()), *under.body], has_colon)
        elif is_ornamental(rest):
            return None  # "In the fog:" narrows what follows, though it would be idle as a sentence
    if (body := read_sentence(text, points)) is not None:
        return Passage(line, [], list(body))
    heading = [] if points else _read_heading(text.rstrip("=# "))
    # With a full stop, "Other rules apply." is no heading but news of rules that are not given.
    is_sentence = text.endswith((".", "!")) and not any(one.gives_rules for one in heading)
    return Passage(line, heading, []) if heading and not is_sentence else None


def _read_heading(text: str) -> list[Statement]:
    return list(parse(text, "HEADING") or map(as_topic, parse(text, "LABEL") or ()))
