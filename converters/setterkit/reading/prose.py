"""Read a whole rules text: headings, sentences that lean on earlier ones, and the solution code line."""

import re
from collections.abc import Container
from dataclasses import dataclass, field, replace

from setterkit.reading.names import usual_meaning, with_names_spelled_out
from setterkit.reading.sentences import Sentence, split_sentences, without_ornaments
from setterkit.reading.statements import Statement, is_plain_title, parse, read_sentence, refers_to

MAX_RULES_TEXT = 50_000

_CODE_LABEL = re.compile(r"\W*(?:solution code|lösungscode|loesungscode|answer key)\W*?:[\s*]*(.*)", re.IGNORECASE)
_HEADING = re.compile(r"(.{1,60}?)(?::(?![0-9])|(?<![0-9]):| [-–—=] |(?<=[A-Za-z])- )(.*)")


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
    prose = Prose([sentence.text for sentence in sentences])
    code_sentences = _code_sentences(sentences)
    prose.instruction = " ".join(code_sentences.values()).strip()
    topic: Statement | None = None
    topic_line = 0
    for number, sentence in enumerate(sentences):
        if number in code_sentences:
            continue
        if number in taken:
            topic = None
            continue
        following = sentences[number + 1] if number + 1 < len(sentences) else None
        found = _read_with_heading(sentence.text, sentences[number - 1].text if number else "")
        if (
            found is None
            and following
            and _is_title_line(sentence, following, sentences[number - 1] if number else None)
        ):
            found = ()
        if found is None:
            prose.unread[number] = ""
            topic = None
        for statement in found or ():
            # "The line" reaches back along its own line of text, or to a heading just above; "they" a little further.
            reach = topic_line + (statement.get("kind") == "it" or (topic is not None and _is_heading(topic)))
            if topic and sentence.line <= reach and refers_to(statement, topic):
                statement = statement.filled_from(topic.clue)
            if topic and sentence.line <= reach and statement.get("vague") and not statement.get("within"):
                prose.unread[number] = "it is not clear whether this is about the whole grid or the clue before it"
            if subject := _subject(statement):
                topic, topic_line = subject, sentence.line
            prose.statements.append(replace(statement, sentence=number))
    prose.statements = with_names_spelled_out(prose.statements)
    return prose


def _subject(statement: Statement) -> Statement | None:
    """Return the statement with the kind of clue that it is about, which a bare name only implies."""
    if statement.get("kind"):
        return statement
    kinds = {usual.get("kind") for usual in usual_meaning(statement)} - {""}
    return statement.filled_from((("kind", kinds.pop()),)) if len(kinds) == 1 else None


def _is_heading(statement: Statement) -> bool:
    return statement.relation in ("named", "topic")


def _code_sentences(sentences: list[Sentence]) -> dict[int, str]:
    """Return the sentences that make up the solution code's instruction, without its label."""
    for start, sentence in enumerate(sentences):
        if label := _CODE_LABEL.fullmatch(sentence.text):
            found = {start: label[1]}
            for number in range(start + 1, len(sentences)):
                text, line = sentences[number]
                is_first = not any(found.values())
                if any(statement.gives_rules for statement in parse(text) or ()):
                    break
                if not is_first and (line != sentences[number - 1].line or parse(text, "CODE_WORDS") is None):
                    break
                found[number] = text
            return found
    return {}


def _read_with_heading(text: str, before: str, depth: int = 0) -> tuple[Statement, ...] | None:
    if depth < 3 and (match := _HEADING.fullmatch(without_ornaments(text))):
        title, rest = match.groups()
        heading = parse(title, "HEADING")
        if heading is None:
            heading = parse(title)
        if heading is not None or is_plain_title(title, rest):
            body = _read_with_heading(rest, f"{before} {title}", depth + 1) if any(map(str.isalnum, rest)) else ()
            if body is None and heading:
                body = parse(rest, "ASIDE")
            if body is not None and (body or heading is not None or rest.strip()):
                return (*(heading or ()), *body)
    found = read_sentence(text, before)
    return parse(text, "HEADING") if found is None else found


def _is_title_line(sentence: Sentence, following: Sentence, before: Sentence | None) -> bool:
    """Say whether this is a title with a colon on a line of its own, over text that is judged by itself."""
    is_alone = following.line != sentence.line and (before is None or before.line != sentence.line)
    return is_alone and sentence.text.rstrip("*_ ").endswith(":") and is_plain_title(sentence.text, following.text)
