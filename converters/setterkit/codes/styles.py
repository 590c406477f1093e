"""Turn the terms about one selection into the style in which it is written."""

from collections.abc import Sequence
from itertools import pairwise

from setterkit.codes.parts import SHADES, Style
from setterkit.codes.selections import axis_of
from setterkit.codes.terms import Term
from setterkit.errors import CodeError
from setterkit.grid import SHADING, Grid

_KINDS = (
    "state without either asked shade letters choice mark run length longest shortest count sum product "
    "position otherwise slice units"
)
STYLE_KINDS = frozenset(_KINDS.split())
SIGNS = {"comma": ",", "hyphen": "-", "space": " ", "slash": "/"}

_INITIALS = ("SU", "BW", "SW", "GW")
_YES_NO = ("YN", "JN")


def style_of(selection: Term, terms: Sequence[Term], grid: Grid) -> tuple[Style, str]:
    """Return the style, and the sum or product to take over the lines. Every term must have a use."""
    found: dict[str, tuple[str, ...]] = {}
    for kind, values in terms:
        if kind in STYLE_KINDS and found.setdefault(kind, values) != values:
            raise CodeError("the instruction asks for the same cells to be written in two ways")
    found.pop("slice", None)
    order = [term.kind for term in terms]
    state = found.pop("state", ("",))[0]
    if without := found.pop("without", None):
        if state == without[0] or state in ("odd", "even"):
            raise CodeError("the instruction names the cells to keep in two ways")
        state = SHADES[without[0] == "unshaded"]

    def take(*kinds: str) -> bool:
        return [found.pop(kind) for kind in kinds if kind in found] != []

    style, fold = Style(state=state), ""
    if "position" in found:
        style = _position(selection, found.pop("position"), found.pop("otherwise", ("",))[0], grid)
    elif take("run"):
        style = style._replace(measure=_run_measure(set(found), order, selection))
        take("length", "count", "longest" if "longest" in found else "shortest")
        if bool(state) == take("either", "asked", "shade") or state in ("odd", "even"):
            raise CodeError('the runs can be read as "shaded runs", "unshaded runs" or "runs of either shade"')
        if style.measure in ("longest", "shortest") and found.get("otherwise") == ("0",):
            take("otherwise")
        elif style.measure == "runs" and "otherwise" in found:
            style = style._replace(otherwise=found.pop("otherwise")[0].lstrip("'"))
    elif state and take("count"):
        style = style._replace(measure="count")
    elif found.keys() & {"letters", "choice", "asked", "shade"} and not ("mark" in found and "letters" not in found):
        style = Style(letters=_letters(found, state, selection))
        state = "" if selection.kind == "at" and state in SHADES else state
        take("letters", "choice", "asked", "shade")
    elif state and not without and not _is_filter(order):
        raise CodeError(f'the instruction does not say what to do with {state} cells; say "only the {state} digits"')
    if "mark" in found and not (style.measure or state):
        sign, where = found.pop("mark")
        if where == "box" and not (grid.regions or (grid.digits and grid.boxes)):
            raise CodeError("this grid has no boxes, and so no borders of boxes")
        style = style._replace(mark=SIGNS[sign.removesuffix("s")], boxes=grid.boxes if where == "box" else ())
    for kind in ("sum", "product"):
        if kind in found and not (fold or style.mark or any(style.letters) or style.measure in ("runs", "sum")):
            take(kind)
            style, fold = (style, kind) if style.measure else (style._replace(measure=kind), "")
    if not (fold or style.mark) and take("units"):
        style = style._replace(last_digit=True)
    if found or state not in ("", style.state) or (selection.kind == "at" and style.state):
        raise CodeError(
            "the instruction was not understood: the ways that it names to write the cells do not fit together"
        )
    _check_agreement(style, order)
    return style, fold


def _check_agreement(style: Style, order: list[str]) -> None:
    if "shadeless" in order and SHADING in style.layers:
        raise CodeError("the instruction sets the shading aside, but also depends on it")
    if all(style.letters) and not {"digit", "digits"}.isdisjoint(order):
        raise CodeError("the instruction asks for digits, but gives letters for both shades; name the cells for each")
    if any(style.letters) and not all(style.letters) and not {"letter", "only"}.isdisjoint(order):
        raise CodeError("the instruction does not say how to write both a shaded and an unshaded cell")


def _is_filter(order: list[str]) -> bool:
    names_cells = not {"digit", "digits", "cell", "cells"}.isdisjoint(order)
    return "only" in order or (names_cells and ("with", "state") not in pairwise(order))


def _run_measure(kinds: set[str], order: list[str], selection: Term) -> str:
    if extreme := kinds & {"longest", "shortest"}:
        if not kinds & {"length", "count"} and (selection.kind != "every" or {"digit", "digits"} & set(order)):
            raise CodeError("the instruction can be read as the run's length or its digits; ask for its length")
        return min(extreme)
    if "length" in kinds and "count" not in kinds:
        return "runs"
    counts_cells = {"cell", "cells", "digits"} & set(order[: order.index("run")])
    if "count" in kinds and "length" not in kinds and not counts_cells:
        return "run count"
    raise CodeError('the runs can be read as "the lengths of the runs" or "the number of runs"')


def _position(selection: Term, values: tuple[str, ...], otherwise: str, grid: Grid) -> Style:
    what, end, state = values
    axis = axis_of(selection)
    ends = {"row": {"leftmost": "first", "rightmost": "last"}, "col": {"top": "first", "bottom": "last"}}
    measure = (ends.get(axis, {}) | {"1th": "first", "last": "last", "": "only"}).get(end)
    if axis not in ends or not measure or what.startswith(axis):
        raise CodeError("a position is a column number within a row, or a row number within a column")
    if what == "position" and grid.holes:
        raise CodeError("a position can be read as counting the black or clue cells or not; ask for the row or column")
    return Style(measure, state, otherwise=otherwise.lstrip("'"), coordinate=int(axis == "row"))


def _letters(found: dict[str, tuple[str, ...]], state: str, selection: Term) -> tuple[str, str]:
    choice = [letter[1:] for letter in found.get("choice", ())]
    if "letters" in found:
        letters: dict[str, str] = {}
        for pair in map(str.split, found["letters"]):
            other = SHADES["unshaded" in letters]
            shade = next((word for word in pair if word in SHADES), other)
            if shade in letters:
                raise CodeError(f"the instruction gives two ways to write a {shade} cell")
            letters[shade] = next((word.lstrip("'") for word in pair if word[0] == "'" or word.isdigit()), "")
        is_whole = len(letters) == 2 or not (found.keys() & {"shade", "asked"} or selection.kind == "at")
        if not (is_whole and any(letters.values()) and set(choice) <= set(letters.values())):
            raise CodeError("the instruction does not say how to write both a shaded and an unshaded cell")
        return letters.get("unshaded", ""), letters.get("shaded", "")
    if not choice:
        if selection.kind != "at":
            raise CodeError('the instruction names no letters for the shades; add "S for shaded, U for unshaded"')
        return "U", "S"
    for shaded, unshaded in (choice, choice[::-1]):
        if (shaded + unshaded).upper() in _INITIALS:
            return unshaded, shaded
        if (shaded + unshaded).upper() in _YES_NO and state in SHADES:
            return (unshaded, shaded) if state == "shaded" else (shaded, unshaded)
    raise CodeError(f'the letters can be read as "{choice[0]} for shaded" or "{choice[1]} for shaded"')
