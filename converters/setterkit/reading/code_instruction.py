"""Find the solution code's instruction in a rules text, without letting it swallow a rule."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from setterkit.reading.parsing import parse
from setterkit.reading.sentences import Sentence
from setterkit.regexes import regex

_LABEL = regex(r"\W*(?:solution code|lösungscode|loesungscode|answer key)\W*?:[\s*]*(.*)", re.IGNORECASE)
_CLAUSE_END = regex(r"[,;:()\[\]]|\s[-–—]\s|\b(?:but|also|then)\b", re.IGNORECASE)
_ASSERTING = regex(
    r"\b(?:is|are|must|cannot|can[’']t|may|never|always|contains?|holds?|has|have|appl(?:y|ies)|differs?|repeats?"
    r"|touch(?:es)?|increases?|equals?|(?:sums?|adds?(?: up)?) to)\b|\br[0-9]+c[0-9]+ *[=<>≠]",
    re.IGNORECASE,
)
_NOT_ASSERTING = regex(
    r"^\W*(?:and |or )?(?:is|are|does)\b|\b(?:if|whether|that|which|where|how|whose|when|code|answer)\b", re.IGNORECASE
)
"""Before a verb, these make it part of a question, a description of cells, or a remark on the code."""
_RULE_WITHOUT_VERB = regex(
    r"\bno (?:[1-9]s?|two|consecutive|adjacent|equal|odd|even|repeat\w*) (?:\w+ )?(?:in|on|next|neighbou?rs?)\b"
    r"|^\W*(?:an? )?[1-9] (?:in|at) (?:r[0-9]+c[0-9]+|the)\b|\bonly (?:in|on) (?:the )?(?:corner|diagonal)"
    r"|\bwhich must\b(?! be (?:read|entered|written|listed|typed))|\banti-?(?:knight|king)|\bnon-?consecutive",
    re.IGNORECASE,
)
_ABOUT_WRITING = regex(r"\W*(?:be )?(?:read|entered|written|listed|typed|separated by (?:a )?(?:comma|space))")


class InstructionText(NamedTuple):
    text: str = ""
    sentences: frozenset[int] = frozenset()
    doubtful: frozenset[int] = frozenset()
    """Those of the sentences that may also state a rule."""


def find_instruction(sentences: Sequence[Sentence]) -> InstructionText:
    for start, sentence in enumerate(sentences):
        if label := _LABEL.fullmatch(sentence.text):
            return _instruction(sentences, start, label[1])
    return InstructionText()


def _instruction(sentences: Sequence[Sentence], start: int, opening: str) -> InstructionText:
    parts = {start: opening}
    doubtful = {start} if _may_state_a_rule(opening) else set()
    for number in range(start + 1, len(sentences)):
        text, line = sentences[number]
        is_first, is_plain = not any(parts.values()), parse(text, "CODE_WORDS") is not None
        said = parse(text) or parse(text, "HEADING")
        if said and (any(one.gives_rules for one in said) or not (is_first or is_plain)):
            break
        if not is_first and (line > sentences[number - 1].line + 1 or _may_state_a_rule(text)):
            break
        parts[number] = text
        if _may_state_a_rule(text) or not (is_first or is_plain):
            doubtful.add(number)
    *earlier, last = [part for part in parts.values() if part] or [""]
    text = " ".join([*(f"{part}," if part[-1].isalnum() else part for part in earlier), last])
    return InstructionText(text.strip(), frozenset(parts), frozenset(doubtful))


def _may_state_a_rule(text: str) -> bool:
    """Say whether a clause asserts something or names a rule, where an instruction only points at cells."""
    for clause in _CLAUSE_END.split(text):
        verb = _ASSERTING.search(clause)
        if verb and not _NOT_ASSERTING.search(clause[: verb.end()]) and not _ABOUT_WRITING.match(clause[verb.end() :]):
            return True
        if _RULE_WITHOUT_VERB.search(clause):
            return True
        if parse(clause, "TITLE_NAME") or any(one.gives_rules for one in parse(clause) or ()):
            return True
    return False
