"""Divide an instruction's terms into clauses, one for each selection."""

from dataclasses import dataclass, field
from itertools import pairwise

from setterkit.codes.forms import has_known_form
from setterkit.codes.selections import DIRECTIONS, LINE_KINDS, SELECTIONS, axis_of, select
from setterkit.codes.styles import STYLE_KINDS
from setterkit.codes.terms import Term
from setterkit.errors import CodeError
from setterkit.grid import Grid

_BREAKS = ("then", "stop", "and", ",")
"""Strongest first."""
MEANINGFUL = STYLE_KINDS | set(DIRECTIONS)
PLAIN = {"all", "digits", "digit", "size"}


@dataclass
class Clause:
    selection: Term
    link: str = ""
    """The break between this clause and the one before."""
    lead: list[Term] = field(default_factory=list)
    tail: list[Term] = field(default_factory=list)
    is_aside: bool = False
    """It stands in brackets, or after a colon or "that is", and so speaks of the clause before."""

    @property
    def terms(self) -> list[Term]:
        return self.lead + self.tail

    @property
    def style(self) -> list[Term]:
        return [term for term in self.terms if term.kind in STYLE_KINDS]

    @property
    def directions(self) -> list[Term]:
        return [term for term in self.terms if term.kind in DIRECTIONS]


def kinds_of(terms: list[Term]) -> set[str]:
    return {term.kind for term in terms}


def split(terms: list[Term]) -> list[Clause]:
    """Give each selection the terms on its side of the strongest break."""
    terms = _with_implied_selections(terms)
    places = [at for at, term in enumerate(terms) if term.kind in SELECTIONS]
    if not places:
        raise CodeError('the instruction was not understood: it names no cells; name them as in "Row 4, then column 2"')
    clauses = [Clause(terms[places[0]], lead=_without_brackets(terms[: places[0]]))]
    for before, at in pairwise(places):
        gap = terms[before + 1 : at]
        is_aside = _ends_in_aside(gap)
        gap = _without_brackets(gap)
        link, cut = _cut(gap)
        clauses[-1].tail += gap[:cut]
        clauses.append(Clause(terms[at], link, gap[cut:], is_aside=is_aside))
    clauses[-1].tail += _without_brackets(terms[places[-1] + 1 :])
    if any("firstly" in kinds_of(clause.terms) for clause in clauses[1:]):
        raise CodeError("the instruction names its parts out of order; name the first part first")
    if "then" in kinds_of(clauses[0].lead):
        raise CodeError("the first part of the instruction names no cells")
    tail = [term.kind for term in clauses[-1].tail]
    if "then" in tail and not {"sum", "product"} & set(tail[tail.index("then") :]):
        raise CodeError("the last part of the instruction names no cells")
    return clauses


def _ends_in_aside(gap: list[Term]) -> bool:
    marks = [term.kind for term in gap if term.kind in ("aside", "resume", "stop")]
    return marks[-1:] == ["aside"] and "then" not in kinds_of(gap)


def _without_brackets(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.kind not in ("aside", "resume")]


def are_well_formed(clauses: list[Clause]) -> bool:
    """Say whether each clause has a known form, apart from the words that join it to its neighbours."""
    for at, clause in enumerate(clauses):
        lead, tail = list(clause.lead), list(clause.tail)
        while lead and lead[0].kind in (_BREAKS if at else ("firstly", ",")):
            del lead[0]
        while tail and clauses[at + 1 :] and tail[-1].kind in (*_BREAKS, "firstly"):
            del tail[-1]
        if not has_known_form(lead, clause.selection, tail):
            return False
    return True


def _with_implied_selections(terms: list[Term]) -> list[Term]:
    """Supply "the grid", "each row" and "the diagonal" where the words imply them, and drop an idle "in the grid"."""
    result: list[Term] = []
    cuts = [at for at, term in enumerate(terms) if term.kind == "then"]
    for start, end in zip((0, *cuts), (*cuts, len(terms))):
        piece = terms[start:end]
        kinds = kinds_of(piece)
        if not kinds & set(SELECTIONS) - {"grid"}:
            if kinds & {"rowwise", "colwise"} and kinds & STYLE_KINDS:
                piece = [term for term in piece if term.kind != "grid"]
                piece = [
                    Term("every", (t.kind[:3], "", "each")) if t.kind in ("rowwise", "colwise") else t for t in piece
                ]
            elif "grid" not in kinds and {"count", "state"} <= kinds and ("total" in kinds or not cuts):
                piece.append(Term("grid"))
            elif "corners" in kinds and "grid" not in kinds and "diagonal" in kinds_of(result):
                piece.append(Term("diagonal", ("",)))
        else:
            piece = _with_named_diagonal(_without_idle_grid(piece))
        result += piece
    return result


def _without_idle_grid(terms: list[Term]) -> list[Term]:
    """Drop "in the grid", which adds nothing to other cells, unless it may be a part of its own."""
    kinds = kinds_of(terms)
    if "count" in kinds and "and" in kinds:
        return terms
    return [term for at, term in enumerate(terms) if term.kind != "grid" or (at and terms[at - 1].kind in _BREAKS)]


def _with_named_diagonal(terms: list[Term]) -> list[Term]:
    """Make "the diagonal from r1c1 to r9c9" one selection: a stretch of cells that has to be such a diagonal."""
    diagonals, spans = ([term for term in terms if term.kind == kind] for kind in ("diagonal", "span"))
    if len(diagonals) != 1 or len(spans) != 1 or "and" in kinds_of(terms):
        return terms
    joined = Term("span", spans[0].values + diagonals[0].values)
    return [joined if term.kind == "span" else term for term in terms if term.kind != "diagonal"]


def _cut(gap: list[Term]) -> tuple[str, int]:
    link = next((kind for kind in _BREAKS if kind in kinds_of(gap)), "")
    if not link:
        if kinds_of(gap) - {"sign", "total", "way", "plural"}:
            raise CodeError("the instruction was not understood: it names cells within other cells")
        return "stop", len(gap)
    cuts = [at for at, term in enumerate(gap) if term.kind == link]
    disputed = kinds_of(gap[cuts[0] : cuts[-1]]) & MEANINGFUL
    if disputed - {"way", "reverse", "book", "corners", "choice"} and (link != "stop" or disputed != {"letters"}):
        raise CodeError("words between two parts can be read as belonging to the first or to the second; use 'then'")
    return link, cuts[-1]


def merged(clauses: list[Clause], grid: Grid) -> list[Clause]:
    """Join "the last row (row 9)" into one clause, and refuse a clause that may pick cells out of the one before."""
    result = clauses[:1]
    for clause in clauses[1:]:
        last = result[-1]
        is_reworded = clause.link == "," and clause.selection != last.selection
        if (clause.is_aside or is_reworded) and _names_the_same(last, clause, grid):
            last.tail += clause.terms
        elif clause.is_aside or _only_points(last, clause) or _may_narrow(last, clause):
            raise CodeError("the instruction can be read as two parts, or as cells within the first; use 'then'")
        else:
            result.append(clause)
    pairs = [two for two in pairwise(result) if two[1].link == "," and _cross(*two)]
    if pairs[1:] and any(clause.link != "," for clause in result[1:]):
        raise CodeError("each row with its column can be read as two lines or as one cell; name a cell as in r4c2")
    return result


def _cross(one: Clause, other: Clause) -> bool:
    return {axis_of(one.selection), axis_of(other.selection)} == {"row", "col"}


def _names_the_same(first: Clause, second: Clause, grid: Grid) -> bool:
    try:
        # A stretch such as "r4c9 to r4c1" has a direction of its own, which the other wording must share.
        directions = first.directions + second.directions
        one, other = ([line.cells for line in select(c.selection, directions, None, grid)] for c in (first, second))
    except CodeError:
        return False
    return one == other


def _only_points(last: Clause, clause: Clause) -> bool:
    """In "for r4c1, its row" the first cells say where to look, and may be no part of the code."""
    kinds = kinds_of(last.terms) - {*_BREAKS, "plural"}
    return clause.link != "and" and (kinds == {"as"} or (kinds == {"of"} and last.selection.kind == "at"))


def _may_narrow(last: Clause, clause: Clause) -> bool:
    if clause.link not in (",", "stop"):
        return False
    one, other, lead = last.selection, clause.selection, kinds_of(clause.lead)
    if "only" in kinds_of(clause.terms) and not clause.style:
        return True
    if "every" in (one.kind, other.kind) or (lead & {"of", "only", "with", "as"} and not lead & (STYLE_KINDS | PLAIN)):
        return True
    if other.kind in ("span", "at"):
        return one.kind != other.kind
    if one.kind == "at" or {one.kind, other.kind} <= {"box", "boxes"}:
        return False
    if "diagonal" in (one.kind, other.kind):
        return not all(term.kind == "diagonal" or _is_one_line(term) for term in (one, other))
    if {one.kind, other.kind} & {"box", "boxes"}:
        return clause.link == "," or other.kind in LINE_KINDS
    if not _cross(last, clause) or lead & (STYLE_KINDS | PLAIN):
        return False
    # Only a bare "row 7, column 1" is two lines by custom.
    is_framed = kinds_of(last.lead) & {"of", "as", "cells"} and not kinds_of(last.lead) & PLAIN
    is_bare = _is_one_line(one) and _is_one_line(other) and not (last.style or clause.style or is_framed)
    return not is_bare


def _is_one_line(selection: Term) -> bool:
    return selection.kind in ("counted", "own") or (selection.kind == "lines" and " " not in selection.values[1])
