"""Read a whole rules text: headings, sentences that lean on earlier ones, and the solution code line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from setterkit.reading.antecedents import unclear_references
from setterkit.reading.clue import IT
from setterkit.reading.code_instruction import find_instruction
from setterkit.reading.coined import coined_heading
from setterkit.reading.headings import Passage, as_topic, tie_headings
from setterkit.reading.joint_meanings import taken_together
from setterkit.reading.later_points import with_points_settled
from setterkit.reading.names import coined_doubts, subject, with_names_spelled_out
from setterkit.reading.own_words import OwnWords
from setterkit.reading.parallel_clues import read_one_by_one
from setterkit.reading.paraphrases import paraphrased
from setterkit.reading.parsing import (
    MAX_SENTENCE,
    announces_example,
    gives_example,
    must_stand_alone,
    open_point,
    parse,
    read_sentence,
)
from setterkit.reading.rewording import in_plainer_words
from setterkit.reading.run_ons import is_bare_number, read_run_on
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.examples import Example
from setterkit.reading.sayings.remarks import Named, Talk, Topic
from setterkit.reading.sentences import Sentence, is_ornamental, split_heading, split_sentences, without_ornaments
from setterkit.reading.slips import with_slips_mended
from setterkit.reading.statements import Statement, sayings_of
from setterkit.reading.word_order import read_rearranged
from setterkit.regexes import regex

MAX_RULES_TEXT = 50_000
MOST_HEADINGS = 3
"""In one sentence, as in "Rules: Lines: Renban: ..."."""

_PLACE_ALONE = regex(r"(?:in|inside|within|under) (?:the )?(?:fog|darkness|clouds?)\W*", re.IGNORECASE)
_SUPPOSING = regex(
    r"(?:if|then|so|thus|hence|therefore|this means|an? [0-9] in)\b.{0,40}\br[0-9]+c[0-9]|if an? [0-9] ", re.IGNORECASE
)
"""Straight after an example, this is more of it."""
_COUNTER = regex(r"([0-9]{1,2})(?::| [-–—]) +(?=[^\W\d])")


@dataclass
class Prose:
    sentences: list[str]
    statements: list[Statement] = field(default_factory=list)
    unread: dict[int, str] = field(default_factory=dict)
    """Sentence number to the reason, which is empty when the words were not understood."""
    instruction: str = ""


def read_prose(text: str, known: Mapping[int, Sequence[Statement]] = {}) -> Prose:
    """Read each sentence, but for those whose statements are `known` by their places."""
    sentences = split_sentences(text)
    instruction = find_instruction(sentences)
    prose = Prose([sentence.text for sentence in sentences], instruction=instruction.text)
    prose.unread = dict.fromkeys(instruction.doubtful, "it may state a rule, beside describing the solution code")
    passages = [Passage(sentence.line, [], []) for sentence in sentences]
    sentences = list(_in_context(sentences))
    read = partial(_read_in_own_words, OwnWords(prose.sentences))
    settled = with_points_settled(sentences, read)
    for number, sentence in enumerate(sentences):
        if number in known:
            passages[number] = Passage(sentence.line, [], list(known[number]), text=sentence.text)
        elif number not in instruction.sentences:
            if passage := settled[number] if number in settled else read(sentence):
                passages[number] = passage
                if number > min(instruction.sentences, default=number) and sayings_of(Holds, passage.body):
                    prose.unread[number] = "it may state a rule, or say something of the solution code"
            else:
                prose.unread[number] = ""
    unclear = unclear_references(passages) | _fill_in_topics(passages)
    prose.unread |= tie_headings(passages) | unclear
    prose.statements = with_names_spelled_out(
        [
            replace(statement, sentence=number)
            for number, passage in enumerate(passages)
            for statement in (*passage.heading, *passage.body)
        ]
    )
    prose.statements = taken_together(prose.statements, prose.sentences)
    prose.unread = coined_doubts(prose.statements) | prose.unread
    return prose


def _in_context(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """Take off numbers that only count the rules, and keep what follows "For example:" from being read as a rule."""
    count, before = 0, Sentence("", 0)
    for text, line in sentences:
        if (counter := _COUNTER.match(text)) and int(counter[1]) == count + 1:
            count, text = count + 1, text[counter.end() :]
        goes_on = line == before.line and _SUPPOSING.match(text) and gives_example(before.text)
        before = Sentence(f"e.g. {text}" if goes_on or announces_example(before.text) else text, line)
        yield before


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


def _read_in_own_words(own: OwnWords, sentence: Sentence, points: frozenset[str] = frozenset()) -> Passage | None:
    shaded = Sentence(own.with_cells_shaded(sentence.text), sentence.line)
    if shaded != sentence and (passage := _read_passage(shaded, points)):
        return passage
    if (passage := _read_passage(sentence, points)) or len(sentence.text) > MAX_SENTENCE:
        return passage
    if not points and own.only_gives_nickname(sentence.text):
        return Passage(sentence.line, [], [Statement(Talk())])
    if open_point(sentence.text):
        return None  # other words would only hide the doubt
    text = own.in_common_words(sentence.text)
    plainer = in_plainer_words(text)
    plainest = paraphrased(with_slips_mended(plainer))

    def read(words: str) -> Passage | None:
        return _read_passage(Sentence(words, sentence.line), points)

    others = (one for one in dict.fromkeys([text, plainer, plainest]) if one != sentence.text)
    passage = next(filter(None, map(read, others)), None)
    return passage or read_one_by_one(text, read) or read_rearranged(plainest, read)


def _read_passage(sentence: Sentence, points: frozenset[str] = frozenset(), depth: int = 0) -> Passage | None:
    text, line = sentence
    if announces_example(text) and not points:
        return Passage(line, [], [Statement(Talk())])
    if _PLACE_ALONE.fullmatch(text):
        return None  # it narrows the rule before or after it
    title, rest = (split_heading(text) if depth < MOST_HEADINGS else None) or ("", "")
    if title:
        heading = _read_heading(title)
        lead_in = None if heading else parse(title)
        if heading or (lead_in and not must_stand_alone(lead_in)):
            if passage := _under(heading, lead_in or (), Sentence(rest, line), points, depth):
                return passage
        elif is_ornamental(rest):
            # "In the fog:" narrows what follows, though it would be idle as a sentence.
            heading = [] if points else list(coined_heading(title))
            return Passage(line, heading, [], has_colon=True) if heading else None
    if (body := read_sentence(text, points)) is not None and not _swallows_heading(body, title, rest):
        return Passage(line, [], list(body), text=text)
    coined = coined_heading(title) if title and not heading else ()
    if coined and (passage := _under(coined, (), Sentence(rest, line), points, depth)):
        return passage
    return None if points else _read_fragment(sentence)


def _swallows_heading(body: Sequence[Statement], title: str, rest: str) -> bool:
    """Colons count for little, but "Prime: Digits on a line ..." does not speak of prime digits."""
    return bool(title and sayings_of(Holds, body) and coined_heading(title) and read_sentence(rest))


def _under(
    heading: Sequence[Statement], lead_in: Sequence[Statement], rest: Sentence, points: frozenset[str], depth: int
) -> Passage | None:
    is_bare = is_ornamental(rest.text) and not points
    under = Passage(rest.line, [], []) if is_bare else _read_passage(rest, points, depth + 1)
    if under is None and (aside := parse(rest.text, "ASIDE", points)):
        under = Passage(rest.line, [], list(aside), text=rest.text)
    if under is None:
        return None
    has_colon = under.has_colon or not under.heading
    return Passage(rest.line, [*heading, *under.heading], [*lead_in, *under.body], has_colon, under.text)


def _read_fragment(sentence: Sentence) -> Passage | None:
    """Read what is no sentence: a heading with no colon, a list, or several sentences in one."""
    text, line = sentence
    if is_bare_number(text):
        return None
    heading = _read_heading(text.rstrip("=# "))
    # With a full stop, "Other rules apply." is no heading but news of rules that are not given.
    is_sentence = text.endswith((".", "!")) and not any(one.gives_rules for one in heading)
    if heading and not is_sentence:
        return Passage(line, heading, [])
    if body := read_run_on(text):
        return Passage(line, [], list(body), text=text)
    heading = list(coined_heading(without_ornaments(text)))
    return Passage(line, heading, []) if heading and heading[0].clue.kind and text.istitle() | text.isupper() else None


def _read_heading(text: str) -> list[Statement]:
    return list(parse(text, "HEADING") or map(as_topic, parse(text, "LABEL") or ()))
