"""Settle which parts of an instruction a way of writing, or a direction, applies to."""

from itertools import pairwise

from setterkit.codes.clauses import MEANINGFUL, PLAIN, Clause, kinds_of
from setterkit.codes.selections import axis_of, can_go, heading
from setterkit.codes.styles import STYLE_KINDS
from setterkit.codes.terms import Term
from setterkit.errors import CodeError

_ONE_NUMBER = {"count", "sum", "product"}
_MEASURES = {*_ONE_NUMBER, "run", "position"}
_LETTERS = {"letters", "choice"}
_ONE_OR_EACH = 'the direction can be read as applying to one part or to each; say "both" or give each one'
_CLOSING_WORDS = "the closing words can be read as applying to the last part or to every part"


def share(clauses: list[Clause]) -> None:
    """Let terms at either end apply to every clause where that is the only reading, and refuse where it is not."""
    first, last = clauses[0], clauses[-1]
    _check_later_sentences(clauses)
    _check_ends(clauses)
    kinds = [term.kind for term in last.tail]
    # A sentence of its own, or "both" or "each", speaks of all the parts.
    general = next((at for at, kind in enumerate(kinds) if kind in ("stop", "each", "both")), len(kinds))
    if kinds_of(last.tail[:general]) & STYLE_KINDS and kinds[general:][:1] != ["stop"]:
        general = len(kinds)
    notes = [term for term in last.tail[general:] if term.kind in MEANINGFUL]
    if clauses[1:] and notes and last.selection.kind != "every" and not any(clause.style for clause in clauses[:-1]):
        last.tail = [term for term in last.tail if term not in notes]
        for term in notes:
            fitting = [one for one in clauses if term.kind != "way" or can_go(one.selection, term)]
            for clause in fitting or [last]:
                clause.tail.append(term)
    if "likewise" in kinds_of(first.terms):
        raise CodeError("the first part of the instruction has no part before it to be written like")
    for before, clause in pairwise(clauses):
        _carry_over(before, clause)
    others = [one for one in clauses[:-1] if one.selection.kind != "at"]
    trailing = [term for term in last.tail if term.kind in STYLE_KINDS]
    is_own = last.selection.kind == "every" or kinds_of(last.lead) & STYLE_KINDS
    if trailing and not any(one.style for one in others) and not is_own and last.selection.kind != "at":
        if others and (last.link == "then" or kinds_of(trailing) & _ONE_NUMBER):
            raise CodeError(_CLOSING_WORDS)
        for clause in others:
            clause.tail += trailing
    backward = list(filter(_runs_backward, last.tail))
    leading = list(filter(_runs_backward, first.lead))
    for terms, rest in ((backward, others), (leading, clauses[1:])):
        if any(can_go(one.selection, term) and not one.directions for term in terms for one in rest):
            raise CodeError(_ONE_OR_EACH)
    # "Row 4 and column 2, left to right and top to bottom": a direction goes to the part that can take it.
    for term in [term for term in last.tail if term.kind == "way" and not can_go(last.selection, term)]:
        takers = [one for one in others if can_go(one.selection, term)]
        if takers and last.selection.kind == "lines" and " " not in last.selection.values[1]:
            last.tail.remove(term)
            for clause in takers:
                clause.tail.append(term)


def _carry_over(before: Clause, clause: Clause) -> None:
    """Let a clause be written like the one before where that is the only reading, and refuse where it may be."""
    own, is_listed = kinds_of(clause.terms), clause.link in ("and", ",")
    if "likewise" in own:
        if any(map(_runs_backward, before.directions)) and not clause.directions:
            raise CodeError("the direction can be read as applying to one part or to each; give each one")
        clause.lead += before.style
        return
    is_cell = "at" in (before.selection.kind, clause.selection.kind)
    if is_listed and _may_be_within_measure(before, clause):
        raise CodeError("the instruction can be read as one number for each part, or one for them all; use 'then'")
    if is_listed and clause.selection.kind == "counted" and _is_ordinal_of(before.selection, clause.selection):
        raise CodeError("the first line can be read as counted from either side; give the lines' usual numbers")
    if clause.style:
        is_apart = clause.link == "then" and bool(clause.tail) and clause.tail[0].kind in STYLE_KINDS
        is_own = kinds_of(clause.lead) & {*STYLE_KINDS, "if"} or is_apart
        if not before.style and ((is_cell and not is_own) or (is_listed and kinds_of(clause.tail) & _ONE_NUMBER)):
            raise CodeError(_CLOSING_WORDS)
        return
    if not before.style or own & PLAIN:
        return
    is_led = kinds_of(before.lead) & STYLE_KINDS and not kinds_of(before.tail) & STYLE_KINDS
    if is_listed and is_led and not is_cell and not kinds_of(before.style) & {*_ONE_NUMBER, "slice"}:
        clause.lead += before.style
    elif not _starts_afresh(before, clause):
        raise CodeError(
            'the second part can be read as its digits, or as written like the first; say "the digits of" or "likewise"'
        )


def _may_be_within_measure(before: Clause, clause: Clause) -> bool:
    """As in "the sum of row 4 and the shaded digits of row 5"."""
    measures, own = kinds_of(before.style) & _MEASURES, kinds_of(clause.style)
    if folds := measures & {"sum", "product"}:
        return not folds <= own or len(measures) > len(own & _MEASURES)
    if not measures or own & _MEASURES or before.selection.kind in ("grid", "every"):
        return False
    return "count" in measures or "state" in own


def _is_ordinal_of(selection: Term, counted: Term) -> bool:
    return selection.kind == "lines" and axis_of(selection) == axis_of(counted) and selection.values[1].endswith("th")


def _check_later_sentences(clauses: list[Clause]) -> None:
    """In "Row 4. The sum." and "Row 4, the sum" the last words may ask for a further part."""
    for clause in clauses:
        kinds = [term.kind for term in clause.tail]
        later = set(kinds[kinds.index("stop") :]) if "stop" in kinds else set()
        is_bare = not kinds_of(clause.lead) & {*STYLE_KINDS, "as", "if"} and clause.selection.kind != "every"
        if is_bare and later & {*_MEASURES, "state", "shade", "asked"}:
            raise CodeError("a later sentence can be read as a further part, or as changing this one; name its cells")
        ending = [kind for kind in kinds if kind != "stop"][-2:]
        if is_bare and "of" not in kinds_of(clause.lead) and ending in ([",", "sum"], [",", "product"]):
            raise CodeError('the digits can be read as written too, or not; say "the sum of" or "the product of"')


def _check_ends(clauses: list[Clause]) -> None:
    """Refuse words at either end that another part could take too, but that would be given to one part only."""
    first, last = clauses[0], clauses[-1]
    closing, others = kinds_of(last.tail), clauses[:-1]
    if "reverse" in closing and not closing & {"each", "both"} and not all(one.directions for one in others):
        raise CodeError(_ONE_OR_EACH)
    if "reverse" in kinds_of(first.lead) and not all(one.directions for one in clauses[1:]):
        raise CodeError(_ONE_OR_EACH)
    if any(_could_take(one, closing) for one in others if one.style):
        raise CodeError(_CLOSING_WORDS)
    opening = kinds_of(first.lead) & {"without", *_LETTERS} if first.selection.kind != "at" else set()
    if any(_could_take(one, opening) for one in clauses[1:] if one.style or kinds_of(one.terms) & PLAIN):
        raise CodeError("the opening words can be read as applying to the first part or to every part")
    shades = [kinds_of(one.style) for one in clauses if one.selection.kind == "at" and one.style]
    if len({bool(kinds & _LETTERS) for kinds in shades}) > 1:
        raise CodeError("the instruction names letters for the shade of one cell, but not of another")


def _could_take(clause: Clause, kinds: set[str]) -> bool:
    own = kinds_of(clause.style)
    if kinds & _LETTERS and not own & (_LETTERS | _MEASURES):
        return True
    if clause.selection.kind == "at":
        return False
    lacking = kinds - own
    return "without" in lacking or bool(lacking & {"units", "otherwise"} and own & _MEASURES)


def _starts_afresh(before: Clause, clause: Clause) -> bool:
    """Say whether bare cells, after others that are written in some way, can only stand for their digits."""
    one, other = before.selection.kind, clause.selection.kind
    if kinds_of(clause.lead) & {"of", "as"} or other == "every":
        return False
    if one == "at":
        return other != "at" and (
            other == "own" or clause.link in ("then", "stop") or "shade" not in kinds_of(before.lead)
        )
    return clause.link == "then" and (one in ("grid", "every") or other in ("diagonal", "at"))


def _runs_backward(term: Term) -> bool:
    return term.kind == "reverse" or (term.kind == "way" and heading(term) in ("left", "up"))
