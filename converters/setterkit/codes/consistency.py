"""Hold an instruction against the parts that were read from it, and refuse where the two do not agree."""

import re
from collections import Counter
from itertools import pairwise

from setterkit.codes.clauses import Clause
from setterkit.codes.parts import Part
from setterkit.codes.styles import SIGNS
from setterkit.codes.terms import Term
from setterkit.errors import CodeError


def check_remarks(terms: list[Term], parts: list[Part]) -> None:
    """A remark changes no code, but one that does not hold shows that something else was meant."""
    lines = [line for part in parts for line in part.lines]
    uses = Counter(str(cell) for line in lines for cell in line.cells)
    for kind, values in terms:
        if kind == "both" and len(lines) != 2:
            raise CodeError(f"the instruction speaks of two parts, but names {len(lines)}")
        if kind == "twice" and 2 not in ([uses[values[0]]] if values else uses.values()):
            raise CodeError("the instruction says that a cell is written twice, but its parts do not share that cell")
        if kind == "flagged" and not _starts_with_one_letter(parts):
            raise CodeError("the instruction asks for one letter and then digits, but its parts do not give that")
        if kind == "nogap" and any(_denies(values, term) for term in terms):
            raise CodeError("the instruction both asks for a separator and rules it out")


def check_parts(clauses: list[Clause], parts: list[Part], text: str) -> None:
    """Refuse parts that may have been meant as one."""
    for at, (clause, part) in enumerate(zip(clauses, parts)):
        earlier = [set(line.cells) for one in parts[:at] if one.style == part.style for line in one.lines]
        is_repeat = any(cells.issuperset(line.cells) for cells in earlier for line in part.lines)
        if is_repeat and clause.link in (",", "stop"):
            raise CodeError(f"{part.name} can be read as a further part, or as said again; use 'then'")
    if re.search(r"(?i)\+|\bplus\b", text) and any(all(map(_is_one_number, two)) for two in pairwise(parts)):
        raise CodeError("the numbers can be read as added up or as written side by side; use 'then'")


def _is_one_number(part: Part) -> bool:
    is_one_cell = len(part.lines[0].cells) == 1 and not any(part.style.letters)
    return not part.lines[1:] and (is_one_cell or part.style.measure not in ("", "runs"))


def _denies(denial: tuple[str, ...], term: Term) -> bool:
    """Asking for "no spaces" leaves room for a comma, and "no separators" for a sign at a place that is named."""
    signs, place = denial
    if term.kind not in ("between", "sign", "mark") or place:
        return False
    denied = {SIGNS.get(word.removesuffix("s")) for word in signs.split()}
    is_placed = term.kind != "between" or "".join(term.values[1:]) not in ("", "unsaid")
    return SIGNS[term.values[0].removesuffix("s")] in denied or ("gap" in signs and not is_placed)


def _starts_with_one_letter(parts: list[Part]) -> bool:
    first, *others = parts
    is_one_cell = [len(line.cells) for line in first.lines] == [1]
    return is_one_cell and any(first.style.letters) and not any(any(part.style.letters) for part in others)
