"""Divide an instruction's terms into clauses, one for each selection, and settle what each term applies to."""

from dataclasses import dataclass, field
from itertools import pairwise

from setterkit.codes.selections import DIRECTIONS, LINE_KINDS, SELECTIONS, axis_of, can_go, heading
from setterkit.codes.styles import STYLE_KINDS
from setterkit.codes.terms import Term
from setterkit.errors import CodeError

_BREAKS = ("then", "stop", "and", ",")
"""Strongest first."""
_MEANINGFUL = STYLE_KINDS | set(DIRECTIONS)
_PLAIN = {"all", "digits", "digit", "size"}


@dataclass
class Clause:
    selection: Term
    link: str = ""
    """The break between this clause and the one before."""
    lead: list[Term] = field(default_factory=list)
    tail: list[Term] = field(default_factory=list)

    @property
    def terms(self) -> list[Term]:
        return self.lead + self.tail

    @property
    def style(self) -> list[Term]:
        return [term for term in self.terms if term.kind in STYLE_KINDS]

    @property
    def directions(self) -> list[Term]:
        return [term for term in self.terms if term.kind in DIRECTIONS]


def _kinds(terms: list[Term]) -> set[str]:
    return {term.kind for term in terms}


def split(terms: list[Term]) -> list[Clause]:
    """Give each selection the terms on its side of the strongest break."""
    terms = _with_implied_selections(terms)
    places = [at for at, term in enumerate(terms) if term.kind in SELECTIONS]
    if not places:
        raise CodeError('the instruction was not understood: it names no cells; name them as in "Row 4, then column 2"')
    clauses = [Clause(terms[places[0]], lead=terms[: places[0]])]
    for before, at in pairwise(places):
        gap = terms[before + 1 : at]
        link, cut = _cut(gap)
        clauses[-1].tail += gap[:cut]
        clauses.append(Clause(terms[at], link, gap[cut:]))
    clauses[-1].tail += terms[places[-1] + 1 :]
    if any("firstly" in _kinds(clause.terms) for clause in clauses[1:]):
        raise CodeError("the instruction names its parts out of order; name the first part first")
    if "then" in _kinds(clauses[0].lead) and "flagged" not in _kinds(terms) and _kinds(clauses[0].lead) & _MEANINGFUL:
        raise CodeError("the first part of the instruction names no cells")
    tail = [term.kind for term in clauses[-1].tail]
    if "then" in tail and not {"sum", "product"} & set(tail[tail.index("then") :]):
        raise CodeError("the last part of the instruction names no cells")
    for clause in clauses:
        _check_addition(clause)
    return clauses


def _check_addition(clause: Clause) -> None:
    """Refuse "row 3 and its sum", where the words after "and" may ask for a further part."""
    cut = next((at for at, term in enumerate(clause.tail) if term.kind in ("and", "then")), None)
    if cut is None or clause.selection.kind == "at":
        return
    before, after = _kinds(clause.lead + clause.tail[:cut]), _kinds(clause.tail[cut:])
    added = after & {"sum", "product", "count", "shade", "run", "state", "position", "choice"}
    is_fold = added <= {"sum", "product", "count"} and before & {"count", "length", "longest"}
    is_per_line = clause.selection.kind == "every" and not before & STYLE_KINDS
    if added and not (is_fold or is_per_line):
        raise CodeError("the closing words can be read as a further part, or as changing this one; name their cells")


def _with_implied_selections(terms: list[Term]) -> list[Term]:
    """Supply "the grid", "each row" and "the diagonal" where the words imply them, and drop an idle "in the grid"."""
    result: list[Term] = []
    cuts = [at for at, term in enumerate(terms) if term.kind == "then"]
    for start, end in zip((0, *cuts), (*cuts, len(terms))):
        piece = terms[start:end]
        kinds = _kinds(piece)
        if not kinds & set(SELECTIONS) - {"grid"}:
            if kinds & {"rowwise", "colwise"} and kinds & STYLE_KINDS:
                piece = [term for term in piece if term.kind != "grid"]
                piece = [Term("every", (t.kind[:3],)) if t.kind in ("rowwise", "colwise") else t for t in piece]
            elif "grid" not in kinds and {"count", "state"} <= kinds and ("total" in kinds or not cuts):
                piece.append(Term("grid"))
            elif "corners" in kinds and "grid" not in kinds and "diagonal" in _kinds(result):
                piece.append(Term("diagonal", ("",)))
        else:
            is_counted = "count" in kinds and "and" in kinds
            piece = [term for term in piece if term.kind != "grid" or is_counted]
            if "span" in kinds:
                piece = [term for term in piece if term.kind != "diagonal" or "and" in kinds]
        result += piece
    return result


def _cut(gap: list[Term]) -> tuple[str, int]:
    link = next((kind for kind in _BREAKS if kind in _kinds(gap)), "")
    if not link:
        if _kinds(gap) - {"sign", "total", "way"}:
            raise CodeError("the instruction was not understood: it names cells within other cells")
        return ",", len(gap)
    cuts = [at for at, term in enumerate(gap) if term.kind == link]
    disputed = _kinds(gap[cuts[0] : cuts[-1]]) & _MEANINGFUL
    if disputed - {"way", "reverse", "book", "corners", "choice"} and (link != "stop" or disputed != {"letters"}):
        raise CodeError("words between two parts can be read as belonging to the first or to the second; use 'then'")
    return link, cuts[-1]


def merged(clauses: list[Clause], numbers: list[object]) -> list[Clause]:
    """Join "the last row (row 9)" into one clause. `numbers` says which cells each clause names."""
    result = clauses[:1]
    for clause, own, before in zip(clauses[1:], numbers[1:], numbers):
        last = result[-1]
        if clause.link == "," and own == before and clause.selection != last.selection:
            last.tail += clause.terms
            continue
        is_range = clause.selection.kind == "lines" and " " in clause.selection.values[1]
        crosses = axis_of(clause.selection) != axis_of(last.selection)
        is_within = (
            (crosses and is_range and "to" in clause.selection.values[1])
            or (last.selection.kind in ("box", "boxes") and clause.selection.kind in LINE_KINDS)
            or (clause.selection.kind in ("span", "at") and last.selection.kind != clause.selection.kind)
            or (_kinds(clause.lead) & {"of", "only", "with", "as"} and not _kinds(clause.lead) & (STYLE_KINDS | _PLAIN))
            or "every" in (clause.selection.kind, last.selection.kind)
        )
        if clause.link in (",", "stop") and is_within:
            raise CodeError("the instruction can be read as two parts, or as cells within the first; use 'then'")
        result.append(clause)
    return result


def share(clauses: list[Clause]) -> None:
    """Let terms at either end apply to every clause where that is the only reading, and refuse where it is not."""
    first, last = clauses[0], clauses[-1]
    kinds = [term.kind for term in last.tail]
    # A sentence of its own, or "both" or "each", speaks of all the parts.
    general = next((at for at, kind in enumerate(kinds) if kind in ("stop", "each")), len(kinds))
    if _kinds(last.tail[:general]) & STYLE_KINDS and kinds[general:][:1] == ["each"]:
        general = len(kinds)
    notes = [term for term in last.tail[general:] if term.kind in _MEANINGFUL]
    if clauses[1:] and notes and last.selection.kind != "every" and not any(clause.style for clause in clauses[:-1]):
        last.tail = [term for term in last.tail if term not in notes]
        for term in notes:
            fitting = [one for one in clauses if term.kind != "way" or can_go(one.selection, term)]
            for clause in fitting or [last]:
                clause.tail.append(term)
    for before, clause in pairwise(clauses):
        if "likewise" in _kinds(clause.terms):
            clause.lead += before.style
        elif before.style and not clause.style and "at" not in (before.selection.kind, clause.selection.kind):
            if _kinds(clause.terms) & _PLAIN:
                continue
            if clause.link != "then" and _kinds(before.lead) & STYLE_KINDS and not _kinds(before.tail) & STYLE_KINDS:
                if _kinds(before.style) & {"count", "sum", "product"}:
                    raise CodeError("the instruction can be read as one number for each line, or one for them all")
                clause.lead += before.style
            elif before.selection.kind not in ("grid", "every") and clause.selection.kind != "diagonal":
                raise CodeError(
                    "the second part can be read as its digits, or as written like the first; "
                    'say "the digits of" or "likewise"'
                )
    others = [one for one in clauses[:-1] if one.selection.kind != "at"]
    trailing = [term for term in last.tail if term.kind in STYLE_KINDS]
    is_own = last.selection.kind == "every" or _kinds(last.lead) & STYLE_KINDS
    if trailing and others and not any(one.style for one in others) and not is_own:
        if last.link == "then" or last.selection.kind == "at" or _kinds(trailing) & {"count", "sum", "product"}:
            if last.selection.kind != "at":
                raise CodeError("the closing words can be read as applying to the last part or to every part")
        else:
            for clause in others:
                clause.tail += trailing
    backward = [t for t in last.tail if t.kind == "reverse" or (t.kind == "way" and _is_backward(t))]
    leading = [t for t in first.lead if t.kind == "reverse" or (t.kind == "way" and _is_backward(t))]
    for terms, rest in ((backward, others), (leading, clauses[1:])):
        if any(can_go(one.selection, term) and not one.directions for term in terms for one in rest):
            raise CodeError('the direction can be read as applying to one part or to each; say "both" or give each one')
    # "Row 4 and column 2, left to right and top to bottom": a direction goes to the part that can take it.
    for term in [term for term in last.tail if term.kind == "way" and not can_go(last.selection, term)]:
        takers = [one for one in others if can_go(one.selection, term)]
        if takers and last.selection.kind == "lines" and " " not in last.selection.values[1]:
            last.tail.remove(term)
            for clause in takers:
                clause.tail.append(term)


def _is_backward(term: Term) -> bool:
    return heading(term) in ("left", "up")
