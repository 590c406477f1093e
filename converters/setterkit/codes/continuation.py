"""Tell whether a sentence of a rules text that nobody could read may belong to the code's instruction."""

import re
from collections.abc import Sequence

from setterkit.codes.phrasebook import vocabulary
from setterkit.codes.spelling import words_of
from setterkit.regexes import regex

_LABEL = regex(r"solution code|lösungscode|loesungscode|answer key", re.IGNORECASE)
_CODE_TALK = regex(
    r"row|column|block|box|diagonal|comma|hyphen|space|r[0-9]+c[0-9]+|§[0-9]+§|reverse|left|right|top|bottom"
    r"|then|letter|skip|mark|replace|instead|twice|order|sorted|ascending|descending"
)


def possible_continuation(rules_text: str, instruction: str, unread: Sequence[str]) -> str | None:
    """Return an unread sentence after the "Solution code" label that talks as an instruction does, and is left out."""
    after_label = " ".join(" ".join(_LABEL.split(rules_text, maxsplit=1)[1:]).split())
    for sentence in (" ".join(text.split()) for text in unread):
        is_left_out = sentence in after_label and sentence not in instruction
        if is_left_out and any(map(_CODE_TALK.fullmatch, words_of(sentence, vocabulary()).words)):
            return sentence
    return None
