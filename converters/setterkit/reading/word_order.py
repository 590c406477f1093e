"""Say an unread sentence in another order, or one verb at a time. Its words stay the same."""

import re
from collections.abc import Callable, Iterator

from setterkit.reading.headings import Passage
from setterkit.reading.parsing import readings
from setterkit.reading.sentences import split_heading
from setterkit.regexes import regex

_HOLDER = r"(?:line|cage|arrow|thermo|thermometer|diagonal|loop|snake|path|row|column|box|region)"
_HOUSES = ("row", "column", "box", "region")
"""At the end of a sentence, these may mean "some": "cells are shaded in each row"."""
_PLACE = rf"(?:(?:an?|the|each|every|any|all) )?(?:[\w§-]+ ){{0,3}}?(?P<noun>{_HOLDER})(?:e?s)?\b"
_MODAL = r"(?:must|may|can|cannot|can['’]t|will|should|do|does|don['’]t|have to|has to|never|always|also)"
_VERB = (
    rf"(?:{_MODAL}|is|are|has|have|(?:add|alternate|appear|contain|count|differ|equal|form|give|hold|increase|decrease"
    r"|indicate|multiply|read|repeat|show|sum|tell)s?(?! of\b))\b"
)
_OPENER = r"(?:(?:also|additionally|in addition|finally),? )?"
_PLACE_FIRST = regex(
    rf"{_OPENER}(?P<word>on|along|in|inside|within|for) (?P<place>{_PLACE}),? (?P<rest>(?!{_HOLDER}|with|of\b).+)",
    re.IGNORECASE,
)
_SUBJECT = regex(rf"(?P<subject>[^,;:()]*?\b(?:digit|number|value|cell)s?) (?P<rest>{_VERB}.+)", re.IGNORECASE)
_PLACE_LAST = regex(
    rf"{_OPENER}(?P<subject>(?:the |all |any two )?(?:adjacent |neighbou?ring )?(?:digit|number|value|cell)s) "
    rf"(?P<rest>{_VERB}(?:(?!digit|number|value|cell|\band\b|\bor\b(?! more| less))[^,;:()])+) "
    rf"(?P<place>(?:on|along|in|inside|within) {_PLACE})\W*",
    re.IGNORECASE,
)
_NOT_IN_ALL = regex(r"(?:\b(?:not|cannot)\b|n['’]t\b)(?! repeat).*\b(?:all|every)\b", re.IGNORECASE)
"""That digits "cannot sum to 10 in every cage" may allow it in some."""

_FIRST_VERB = regex(rf"(?P<subject>[^;:]+?) (?P<rest>{_VERB}.+)", re.IGNORECASE)
_NEXT_VERB = regex(
    rf"(?:,? (?:and|but)(?: they)?|,(?! (?:read|equal)\b)) (?=(?:all |each )?{_VERB})(?![^(]*\))", re.IGNORECASE
)
_ONLY_SOME = regex(
    r"\b(?:no|not|none|only|some|one|1|exactly|least|most|either|neither|or|if|when|where|unless|that|which|whose|there)\b",
    re.IGNORECASE,
)
"""A subject with such a word may be other cells for each verb, or may reach over both."""
_REACHES_ON = regex(
    r"\b(?:not|cannot|never|may|can|either|or|if|when|where|unless|that|which|whose|with|so)\b|n['’]t\b", re.IGNORECASE
)
"""After such a word, the next verb may belong to it."""
_STARTS_ANEW = regex(r"(?:must|may|can|cannot|can['’]t|will|should|do|does)\b", re.IGNORECASE)
_SUBCLAUSE = regex(r"\b(?:either|if|when|where|unless|that(?! \w+$)|which|whose|so)\b|[,;:]", re.IGNORECASE)
_BRACKET = regex(r"\([^()]*\)")
_MOST_VERBS = 4


def read_rearranged(text: str, read: Callable[[str], Passage | None]) -> Passage | None:
    _, body = split_heading(text) or ("", text)
    body = body.strip()
    if not body or readings(body):
        return None  # another order must not choose between two meanings
    heading = text[: text.rindex(body)]
    passages = (read(heading + other) for other in _in_other_orders(body))
    return next(filter(None, passages), None) or _verb_by_verb(heading, body, read)


def _in_other_orders(body: str) -> Iterator[str]:
    """Put the place beside the cells that it is the place of, where the phrases expect it."""
    if first := _PLACE_FIRST.fullmatch(body):
        word = first["word"].lower()
        if word == "for":
            word = "in" if first["noun"].lower() in ("cage", *_HOUSES) else "on"
        again = re.compile(rf"\b(?:the|that|this) {first['noun']}\b", re.IGNORECASE)
        if again.search(first["rest"]):
            yield again.sub(lambda _: first["place"], first["rest"], count=1)
        if rest := _SUBJECT.fullmatch(first["rest"]):
            yield f"{rest['subject']} {word} {first['place']} {rest['rest']}"
    elif (last := _PLACE_LAST.fullmatch(body)) and last["noun"].lower() not in _HOUSES and not _NOT_IN_ALL.search(body):
        yield f"{last['subject']} {last['place']} {last['rest']}"


def _verb_by_verb(heading: str, body: str, read: Callable[[str], Passage | None]) -> Passage | None:
    """Read "X do this and do that" as "X do this; X do that"."""
    match = _FIRST_VERB.fullmatch(body)
    if not match or _ONLY_SOME.search(match["subject"]):
        return None
    verbs = _NEXT_VERB.split(match["rest"])
    if not 1 < len(verbs) <= _MOST_VERBS or not all(map(_stand_apart, verbs, verbs[1:])):
        return None
    clauses = [f"{match['subject']} {verb}" for verb in verbs]
    first, *others = read(heading + clauses[0]), *map(read, clauses[1:])
    if first is None or not all(other and other.body and not other.heading for other in others):
        return None
    said = [statement for other in filter(None, others) for statement in other.body]
    return Passage(first.line, first.heading, [*first.body, *said], first.has_colon, body)


def _stand_apart(verb: str, following: str) -> bool:
    verb = _BRACKET.sub("", verb)
    return not _SUBCLAUSE.search(verb) and (bool(_STARTS_ANEW.match(following)) or not _REACHES_ON.search(verb))
