"""Cut a rules text into sentences."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_BULLET = re.compile(r"^(?:[0-9]{1,2}[.)](?=\s)|[-+>#~=*•·\s])+")
_END = re.compile(r"[(\[]|[)\]]|(?<![.!?])[.!?]++[\"'”’*)\]]*+(?=\s|$)|(?<=[a-z]{2})\.(?=[A-Z][a-z])")
_ABBREVIATION = re.compile(r"\b(?:e\. ?g|i\. ?e|eg|ie|ex|incl|adj|orth|diff|approx|resp)$", re.IGNORECASE)


class Sentence(NamedTuple):
    text: str
    line: int


def split_sentences(text: str) -> list[Sentence]:
    return [
        Sentence(sentence, number)
        for number, line in enumerate(_lines(text))
        for piece in _pieces(line)
        if (sentence := _BULLET.sub("", piece).strip()) and any(char.isalnum() for char in sentence)
    ]


def _lines(text: str) -> list[str]:
    """Return the lines, with those joined again that were wrapped in mid-sentence."""
    lines: list[list[str]] = []
    for line in map(str.strip, text.replace("\\n", "\n").splitlines()):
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
            and not _ABBREVIATION.search(line[max(start, match.start() - 8) : match.start()])
        ):
            yield from _unwrapped(line[start : match.end()].strip())
            start = match.end()
    yield from _unwrapped(line[start:].strip())


def _unwrapped(piece: str) -> Iterator[str]:
    """Yield the sentences of a piece that is in brackets as a whole, or else the piece."""
    if match := re.fullmatch(r"\(([^()]*)\)\.?|\[([^\[\]]*)\]\.?", piece):
        yield from _pieces(match[1] or match[2] or "")
    else:
        yield piece


def without_ornaments(text: str) -> str:
    """Strip emoji and the like from the ends. In mid-sentence they may name a clue, so there they stay."""
    is_ornament = [unicodedata.category(char) in ("So", "Sk", "Mn", "Cf", "Zs", "No") for char in text]
    if all(is_ornament):
        return ""
    return text[is_ornament.index(False) : len(text) - is_ornament[::-1].index(False)]
