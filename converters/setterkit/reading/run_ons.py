"""Sentences that are read only in pieces: lists of names, clauses run together, asides, credits and addresses."""

import re
from collections.abc import Sequence

from setterkit.reading.captures import with_antecedent
from setterkit.reading.names import subject
from setterkit.reading.parsing import MAX_SENTENCE, must_stand_alone, parse, phrases, read_sentence
from setterkit.reading.sayings.remarks import Talk
from setterkit.reading.small_talk import is_courtesy, names_publication, rule_words
from setterkit.reading.statements import Statement
from setterkit.regexes import regex

_MOST_PIECES = 12
_URL = regex(r"\b(?:https?://|www\.)[^\s)]+|\b[\w-]{1,40}\.(?:com|org|net|app|de|io)\b(?:/[^\s)]*)?")
_BREAK = regex(r"(?:[,;](?: +(?:and|but|while|whereas)\b)?| [-–—|] )(?![^(]*\))")
# Each piece costs a parse, so a comma is no break where no sentence could start after it, or end before it.
_NO_OPENING = regex(
    r" *(?:[0-9]+\b(?! ?-)|(?:which|where|such as|with|or|then|as|including|starting|read(?:ing)?|[ie]\.? ?[eg])\b)"
)
_LEAD_IN = regex(r"(?:if|when|wherever|along|on|in|within|for|also|additionally|however|note)\b", re.IGNORECASE)
_COMMA_ASIDE = regex(r"(?=((?:,| [-–—]) ([^,()–—]+?)(?:,| [-–—]) |—([^—()]+)—))")


def read_run_on(text: str) -> tuple[Statement, ...] | None:
    if len(text) > MAX_SENTENCE:
        return None
    if (plain := _URL.sub(" URL ", text)) != text:
        return parse(plain, "WITH_LINK")
    if (credit := parse(text, "WITH_PEOPLE")) and not rule_words(text):
        return credit
    if is_courtesy(text) or names_publication(text):
        return (Statement(Talk(alone=True)),)
    return parse(text, "NAME_LIST") or _with_aside_in_brackets(text) or _in_pieces(text)


def is_bare_number(text: str) -> bool:
    """After a rule, "10" is its amount, and not the name of a ten line."""
    return "".join(phrases().vocabulary.read(text).words).isdigit()


def _with_aside_in_brackets(text: str) -> tuple[Statement, ...] | None:
    for whole, *words in _COMMA_ASIDE.findall(text)[:_MOST_PIECES]:
        aside = parse("".join(words), "ASIDE")
        is_remark = aside and not any(one.gives_rules for one in aside)
        if is_remark and (found := read_sentence(text.replace(whole, f" ({''.join(words)}) ", 1))):
            return found
    return None


def _in_pieces(text: str) -> tuple[Statement, ...] | None:
    """Take the longest stretch that is a sentence, and then the next."""
    breaks = [one for one in _BREAK.finditer(text) if not _NO_OPENING.match(text, one.end())]
    if breaks and breaks[0][0] == "," and _LEAD_IN.match(text):
        del breaks[0]
    if not 0 < len(breaks) < _MOST_PIECES:
        return None
    starts, ends = [0, *(one.end() for one in breaks)], [*(one.start() for one in breaks), len(text)]
    found: list[Statement] = []
    first = 0
    while first < len(starts):
        for last in reversed(range(first, len(ends) - (first == 0))):
            # Between commas, a name may be one of the subjects or objects of the clause beside it.
            is_set_off = not any("," in one[0] for one in breaks[max(first - 1, 0) : first] + breaks[last : last + 1])
            if said := _piece(text[starts[first] : ends[last]].strip(), found, is_set_off):
                found += said
                first = last + 1
                break
        else:
            return None
    return tuple(found)


def _piece(text: str, before: Sequence[Statement], may_be_names: bool) -> list[Statement]:
    said = read_sentence(text) or (may_be_names and not is_bare_number(text) and parse(text, "NAME_LIST")) or ()
    # A rule of the whole grid that follows a clue may be meant for that clue alone.
    is_vague = any(one.clue.kind for one in before) and any(one.limits.vague for one in said)
    if must_stand_alone(said) or is_vague:
        return []
    earlier = [subject(one) or one for one in before]
    return [with_antecedent(one, earlier) for one in said]
