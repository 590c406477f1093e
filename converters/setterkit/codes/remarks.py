"""What an instruction says of the whole code: its separators, its length, and other remarks that must hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setterkit.codes.items import Item, need
from setterkit.codes.parts import Part
from setterkit.codes.spelling import sign_of
from setterkit.codes.writing import Text


class Length(NamedTuple):
    """A stated length. It holds if the lines of one of the spans have it, or with `is_each`, if each line has."""

    number: int
    spans: tuple[range, ...]
    counts_signs: bool = False
    is_each: bool = False

    def fits(self, lines: Sequence[str], code: str) -> bool:
        def has_it(text: str) -> bool:
            # Setters count a letter that stands in for a digit, or do not.
            return self.number in (sum(map(str.isdigit, text)), sum(map(str.isalnum, text)))

        if self.counts_signs:
            return len(code) == self.number
        if self.is_each:
            return all(map(has_it, lines))
        return any(has_it("".join(lines[span.start : span.stop])) for span in self.spans)


def lengths_of(parts: Sequence[Part], line_count: int) -> Iterator[Length]:
    """`parts` are as they were typed. A lone length at the very end is that of the whole code."""
    stated = sum(one.role in ("length", "size") for part in parts for one in part.items)
    start, whole = 0, range(line_count)
    for at, part in enumerate(parts):
        end = start + len(part.lines)
        listed = next((one for one in range(at + 1, len(parts)) if not parts[one].is_listed), len(parts))
        with_list = range(start, start + sum(len(one.lines) for one in parts[at:listed]))
        for item in part.all("size"):
            yield Length(int(item.word("n")), (with_list,) if stated == 1 else (range(start, end), with_list))
        for item in (one for one in part.leading + part.trailing if one.role == "length"):
            is_outermost = at == 0 if item in part.leading else at == len(parts) - 1
            is_whole = item.has("total", "lettered") or (is_outermost and stated == 1)
            spans = (whole,) if is_whole else (range(start, end), *([whole] if is_outermost else []))
            yield Length(int(item.word("n")), spans, item.has("characters"), item.has("each"))
        start = end


def separators(remarks: Sequence[Item], parts: Sequence[Part], texts: Sequence[Text]) -> tuple[str, str]:
    """Return the sign between the lines, and the one between the items of a line."""
    asked = list(dict.fromkeys(one for one in remarks if one.role == "between"))
    signs = [one.word("sign") for one in (*asked, *(mark for part in parts for mark in part.all("mark")))]
    signs += [part.sign for part in parts if part.sign]
    for denial in (one for one in remarks if one.role == "no-sign"):
        named = set(denial.words("sign"))
        is_denied = named.intersection(signs) if named else asked and not asked[0].word("target")
        need(not is_denied, "it both asks for a separator and rules it out")
    pieces = sum(1 if text.fold else len(text.pieces) for text in texts)
    if not asked:
        has_borders = any(mark.word("by") != "shade" for part in parts for mark in part.all("mark"))
        need(not has_borders or pieces == 1 or parts[-1].sign, "the sign may or may not stand between the lines too")
        return "", ""
    need(len(asked) == 1 and not any(part.sign for part in parts), "it names two signs for one place")
    sign, target = sign_of(asked[0].word("sign")), asked[0].word("target")
    has_lists = any(not part.has("one") and part.kind != "cell" for part in parts)
    if target == "digit" or (pieces == 1 and not target):
        is_clear = (pieces == 1 or not has_lists) and not any(part.all("mark") for part in parts)
        need(is_clear, f'the "{sign}" may or may not stand between the lines too')
        return sign, sign
    kinds = {line.kind for text in texts for line in text.lines}
    need(pieces > 1 and (target in kinds or target in ("", "two", "part")), f'it does not say where the "{sign}" goes')
    need(target != "two" or pieces == 2, f'the "{sign}" is to stand between two parts, but the code has {pieces}')
    is_clear = len(texts) in (1, pieces)
    is_clear &= bool(target) or not (asked[0].has("plural") and has_lists and (pieces == 2 or parts[0].has("runs")))
    need(is_clear, f'the "{sign}" can be read as standing between the parts, the lines or the numbers')
    return sign, ""


def check_remarks(remarks: Sequence[Item], parts: Sequence[Part]) -> None:
    """A remark changes no code, but one that does not hold shows that something else was meant."""
    lines = [line for part in parts for line in part.lines]
    count = len(lines)
    uses = Counter(str(cell) for line in lines for cell in line.cells)
    for item in (*remarks, *(one for part in parts for one in part.own)):
        need(count == 2 or not item.has("both"), f"it speaks of two parts, but names {count}")
        if item.role == "letters":
            has_all = any(part.all("choice") or part.all("case")[1:] for part in parts)
            need(has_all, "it asks for letters, but does not name them all")
        if item.role == "overlap":
            is_shared = uses[item.word("c")] == 2 if item.word("c") else 2 in uses.values()
            need(is_shared, "it says that a cell is written twice, but its parts do not share that cell")
        if item.has("lettered"):
            letters = [bool(part.all("asked", "case", "choice")) for part in parts]
            is_so = letters[0] and not any(letters[1:]) and len(parts[0].lines) == 1 and parts[0].kind == "cell"
            need(is_so, "it asks for one letter and then digits, but its parts do not give that")
