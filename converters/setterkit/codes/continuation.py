"""Tell whether a sentence of a rules text that nobody could read may belong to the code's instruction."""

import re
from collections.abc import Sequence

from setterkit.codes.words import plain_words

_LABEL = re.compile(r"solution code|lösungscode|loesungscode|answer key", re.IGNORECASE)
_CODE_TALK = re.compile(
    r"(?:row|col|block|diag|comma|hyphen|space)s?|box(?:es)?|r[0-9]+c[0-9]+|'[A-Z]"
    r"|reverse|left|right|top|bottom|then|letter|skip|marking|twice|manner|sort(?:ed|iert|iere)?|(?:auf|ab)steigend\w*"
)


def possible_continuation(rules_text: str, instruction: str, unread: Sequence[str]) -> str | None:
    """Return an unread sentence after the "Solution code" label that talks as an instruction does, and is left out."""
    after_label = " ".join(" ".join(_LABEL.split(rules_text, maxsplit=1)[1:]).split())
    for sentence in (" ".join(text.split()) for text in unread):
        is_left_out = sentence in after_label and sentence not in instruction
        if is_left_out and any(_CODE_TALK.fullmatch(word.plain) for word in plain_words(sentence)):
            return sentence
    return None
