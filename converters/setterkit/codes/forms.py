"""The forms that one part of an instruction may take. A part in no form has a word that would go unused."""

import re
from functools import cache

from setterkit.codes.terms import Term

# A lower-case word is the kind of a term, "@" is the part's selection, "[ ]" groups, and a capital name is a phrase.
_PHRASES = {
    # Remarks mean the same wherever they stand in their part, and each is acted on or verified.
    "DIRECTION": "[way|reverse|book|rowwise|colwise|corners]",
    "DIRECTIONS": "[each|both]? [of|as]? DIRECTION [and DIRECTION]?",
    "SEPARATOR": "[and|then]? each? [with|as]? [sign|between|mark|nogap]",
    "LETTERS": "[, and]? [each|both]? [with|as]? [letters|choice] as?",
    "CHECK": "[with|as]? [stated|characters|flagged|twice|shadeless|plural]",
    "REMARK": "[DIRECTIONS|SEPARATOR|LETTERS|CHECK|[and|with]? [units|otherwise]|likewise|,|stop]",
    # What is left says what to write, and says it once.
    "CELLS": "[digits|cells]",
    "WHERE": "[of|as]? [each of|all of?]? @",
    "EVERY": "[each [digit|cell]|digit of each cell]",
    "WHOLE": "[only? [all of?|each of]? [CELLS|size] [of all? [cells|size]]? only?|EVERY]",
    "KEPT": "[state CELLS|digits of all? state cells]",
    "FILTER": "[only? all? KEPT only?|only CELLS? state|state only|each state [digit|cell]|digit of each state cell]",
    "SHADES": "[shade [of [each cell|all? cells]]?|each cell [if? asked|shade]|cells asked|asked]",
    "SHADE": "[state|either|asked]",
    "RUN": "[SHADE cells? run|run of? [SHADE CELLS?|cells SHADE|shade]]",
    "LENGTHS": "[length of? [each of?|all]? RUN either?|run length of SHADE cells|RUN length]",
    "EXTREME": "[longest|shortest]",
    "RUN_SIZE": "[length|count cells] of? EXTREME RUN",
    "COUNT": "total? count count? of? all? [state CELLS|CELLS state|state|RUN] total?",
    "NUMBER": "[COUNT|RUN_SIZE|position]",
    "SUM": "total? reckon? [sum|product]",
    "ADDED": "[all? CELLS|size|only? all? KEPT]",
    "WHAT": "each? [WHOLE|FILTER|SHADES|LENGTHS|NUMBER|EXTREME RUN|slice|SUM [of? [ADDED|NUMBER]]?|digit sum] each?",
    "IN_LETTERS": "[of|as] letter",
}
_LINE_FORMS = (
    "only? both? WHERE [only|each|all]?",  # Row 4
    "both? WHERE with? digits",  # Row 4 with the digits reversed
    "CELLS state WHERE",  # The digits that are shaded in row 4
    "digits both @",  # The digits of both rows 4 and 5
    "WHAT WHERE each? only?",  # The sum of row 4
    "both? WHERE WHAT",  # For row 4, the sum
    "WHERE and each digit",  # Go along row 4 and note every digit
    "WHOLE WHERE only? digits only?",  # The digits of row 4, just digits
    "[WHOLE|SUM [of? ADDED]?]? WHERE without",  # Row 4, skipping the shaded cells
    "without [WHOLE|SUM [of? ADDED]?]? WHERE",  # Skipping the shaded cells, row 4
    "WHOLE WHERE [only? of? state CELLS? only?]",  # The digits of row 4 that are shaded
    "[count|SUM] of? CELLS WHERE state",  # How many cells of row 4 are shaded
    "ADDED? WHERE reckon [sum|product]",  # The digits of row 4, added together
    "NUMBER WHERE [and|then]? reckon [sum|product] [count|length|digits]?",  # Count ..., and multiply those counts
    "WHERE NUMBER [and|then]? reckon [sum|product] [count|length|digits]?",
    "SHADES? WHERE IN_LETTERS",  # The shading of row 4 as letters
    "as? each cell WHERE [if? asked|shade]?",  # For each cell of row 4
    "WHERE as each cell [if? asked|shade]?",  # Row 4: for each cell
    "WHERE only? state [digit|cell]",  # For each row, the shaded digit
)
_CELL_FORMS = (
    "only? both? [digit|digits|cell]? [of|as]? cells? @ digit?",  # The digit in r4c1
    "letter? [as? shade|if]? [of|as]? @ [if? [asked|state]]?",  # Is r4c1 shaded or unshaded
    "letter? [of|as]? @ shade",  # r4c1: its shade
)


def _regex(form: str) -> str:
    def piece(match: re.Match[str]) -> str:
        text = match[0]
        if text in _PHRASES:
            return f"(?:{_regex(_PHRASES[text])})"
        return {"[": "(?:", "]": ")", " ": ""}.get(text, f"(?:{text} )")

    return re.sub(r"[A-Z_]+|[a-z]+|[][,@ ]", piece, form)


@cache
def _pattern(*forms: str) -> re.Pattern[str]:
    return re.compile(f"(?<![^ ])(?:{'|'.join(map(_regex, forms))})")


def has_known_form(lead: list[Term], selection: Term, tail: list[Term]) -> bool:
    """`lead` and `tail` stand before and after the selection, without the words that join this part to others."""
    kinds = [*map(_kind, lead), "@", *map(_kind, tail)]
    rest = _pattern("REMARK").sub("", "".join(f"{kind} " for kind in kinds))
    forms = _CELL_FORMS if selection.kind == "at" else _LINE_FORMS
    return bool(_pattern(*forms).fullmatch(rest))


def _kind(term: Term) -> str:
    """The bare words "total" and "each" differ from the lengths "9 digits in total" and "9 digits each"."""
    return "stated" if term.kind in ("total", "each") and term.values else term.kind
