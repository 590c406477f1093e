"""Cut a rules text into sentences."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from setterkit.regexes import regex

_BULLET = regex(
    r"^(?:[0-9]{1,2}[.)](?=\s|[A-Z][a-z])|\(?(?:[1-9]|[a-hA-H]|ii+|iv)\)(?= +[A-Z*])|(?:ii+|iv)\. |[-+>#~=*•·‣⁃\s])+"
)
_END = regex(r"[(\[]|[)\]]|(?<![.!?])[.!?]++[\"'”’*)\]]*+(?=\s|$)|(?<=[a-z][a-z)])\.(?=[A-Z][a-z])")
_ABBREVIATION = regex(r"\b(?:e\. ?g|i\. ?e|eg|ie|ex|incl|adj|orth|diff|approx|resp)$", re.IGNORECASE)
_SPACED_ABBREVIATION = regex(r"\b(?:e\. g|i\. e)\.", re.IGNORECASE)
_CHESS_PIECE = regex(r"CHESS (\w+)|^HORSE")
_COLOURED = regex(r"(?:LARGE|MEDIUM) (\w+) (?:CIRCLE|SQUARE)|(\w+) LARGE SQUARE")
_DENIALS = "🚫⛔❌≠"
"""Symbols that say something: a chess piece, a colour, "no". The first two are matched by their Unicode names."""
_CLUE = regex(r"\b(?:line|dot|circle|square|cage|arrow|thermo)", re.IGNORECASE)
_NEGATION = regex(r"\b(?:no|not|cannot|never)\b|n[’']t|\banti|\bnon", re.IGNORECASE)


_HEADING = regex(r"(.{1,60}?)(?::(?![0-9]|//)|(?<![0-9]):(?!//)| [-–—=→⇒] | [-=]> |(?<=[A-Za-z])(?:- |—))(.*)")
_SET_OFF_HEADING = regex(r"(?:\[([^\]]{1,60})\]|([^*]{1,60})\*\*|([A-Z]{2}[A-Z -]{1,40}?)) +([A-Z][a-z ].*)")
_LINE_BREAK = regex(r"\\n|<br ?/?>|</?(?:p|li|ul|ol)>", re.IGNORECASE)
_STYLE_TAG = regex(r"</?(?:b|i|u|em|strong)>", re.IGNORECASE)
_GOES_ON = regex(r" +[a-z]")


class Sentence(NamedTuple):
    text: str
    line: int


def split_sentences(text: str) -> list[Sentence]:
    return [
        Sentence(sentence, number)
        for number, line in enumerate(_lines(text))
        for piece in _pieces(line)
        if (sentence := _BULLET.sub("", piece).strip()) and not _is_ruling(sentence)
    ]


def sentence_key(sentence: str) -> str:
    """Return what must stay the same for a rules file's entry to apply: all but case, spacing and the final stop."""
    return " ".join(sentence.replace("’", "'").casefold().split()).rstrip(".! ")


def split_heading(text: str) -> tuple[str, str] | None:
    """Return what stands before the first colon or dash, or is set off by its type, and what follows it."""
    text = without_ornaments(text)
    if match := _HEADING.fullmatch(text):
        # In "Renban: (purple line) Digits ...", the bracket belongs to the heading.
        bracket = re.match(r" *\([\w ]+\)(?= +[A-Z])", match[2])
        return (match[1] + bracket[0], match[2][bracket.end() :]) if bracket else (match[1], match[2])
    match = _SET_OFF_HEADING.fullmatch(text)
    return (match[1] or match[2] or match[3], match[4]) if match else None


def _lines(text: str) -> list[str]:
    """Return the lines, with those joined again that were wrapped in mid-sentence."""
    lines: list[list[str]] = []
    for line in map(str.strip, _STYLE_TAG.sub("", _LINE_BREAK.sub("\n", text)).splitlines()):
        before = lines[-1][-1] if lines else ""
        if len(before) > 30 and (before[-1].isalnum() or before[-1] == ",") and line[:1].islower():
            lines[-1].append(line)
        else:
            lines.append([line])
    return [" ".join(parts) for parts in lines]


def _pieces(line: str) -> Iterator[str]:
    line = _BULLET.sub("", line)
    is_balanced = line.count("(") + line.count("[") == line.count(")") + line.count("]")
    start = depth = 0
    for match in _END.finditer(line):
        mark = match[0]
        depth = max(0, depth + (mark in "([") - mark.count(")") - mark.count("]")) if is_balanced else 0
        if (
            mark[0] in ".!?"
            and not depth
            and not _SPACED_ABBREVIATION.match(line, max(0, match.start() - 1))
            and not _is_within_sentence(line, start, match)
            and not _ABBREVIATION.search(line[max(start, match.start() - 8) : match.start()])
        ):
            yield from _unwrapped(line[start : match.end()].strip())
            start = match.end()
    yield from _unwrapped(line[start:].strip())


def _is_within_sentence(line: str, start: int, end: re.Match[str]) -> bool:
    """Say whether the stop only ends a bracket or a quotation, or is the clue "?", and the sentence goes on."""
    is_inner = end[0][-1] not in ".!?" or (end[0] == "?" and line[end.start() - 1 : end.start()] == " ")
    return is_inner and line[start : start + 2].strip()[:1] not in "([" and bool(_GOES_ON.match(line, end.end()))


def _unwrapped(piece: str) -> Iterator[str]:
    """Yield the sentences of a piece that is in brackets as a whole, or else the piece."""
    if match := re.fullmatch(r"\(([^()]*)\)\.?|\[([^\[\]]*)\]\.?", piece):
        yield from _pieces(match[1] or match[2] or "")
    else:
        yield piece


def _is_ruling(text: str) -> bool:
    """Say whether a line only rules the text off, as a row of dashes or stars does."""
    return not any(char.isalnum() or char in _DENIALS or _CHESS_PIECE.search(_name(char)) for char in text)


def is_ornamental(text: str) -> bool:
    """Say whether the text has only punctuation and ornaments: no word, figure or sign."""
    return all(unicodedata.category(char)[0] in "PZ" or _is_ornament(char, "") for char in text)


def without_ornaments(text: str) -> str:
    """Strip emoji and the like from the ends. In mid-sentence they may name a clue, so there they stay."""
    start, end = 0, len(text)
    while start < end and _is_ornament(text[start], text):
        start += 1
    # A number in a ring may count the rules, but only in front.
    if start < end and "CIRCLED DIGIT" in _name(text[start]):
        start += 1
    while start < end and _is_ornament(text[end - 1], text):
        end -= 1
    return text[start:end].strip()


def _name(char: str) -> str:
    return unicodedata.name(char, "")


def _is_ornament(char: str, text: str) -> bool:
    """A symbol that says something is an ornament only beside a word that says the same."""
    if unicodedata.category(char) not in ("So", "Sk", "Mn", "Cf", "Zs"):
        return False
    if piece := _CHESS_PIECE.search(_name(char)):
        return (piece[1] or "knight").lower() in text.lower()
    if colour := _COLOURED.fullmatch(_name(char)):
        return (colour[1] or colour[2]).lower() in text.lower() or (bool(text) and not _CLUE.search(text))
    return char not in _DENIALS or bool(_NEGATION.search(text))
