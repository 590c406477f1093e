"""Group plain words into terms: a selection of cells, a direction, a rendering, a separator or a note."""

import re
from functools import cache, partial
from typing import NamedTuple

from setterkit.codes.words import Word, plain_words
from setterkit.errors import CodeError, listed, quoted


class Term(NamedTuple):
    kind: str
    values: tuple[str, ...] = ()


# In a pattern a lower-case word or a comma is one plain word, "( )" captures and "[ ]" groups.
_NAMES = {
    "NUM": r"[0-9]{1,4} ",
    "NTH": r"[0-9]{1,3}th ",
    "CELL": r"r[0-9]{1,3}c[0-9]{1,3} ",
    "LETTER": r"'\S ",
    "START": r"^",
    "END": r"$",
    "ANY": r"\S+ ",
    "LINES": r"<lines~\S+ ",
    "ONE": r"<at~\S+ ",
}
_PLURALS = {"rows": "row", "cols": "col", "boxes": "box", "blocks": "block", "diags": "diag"}
"""A singular in a pattern matches these too. A selection made from one is followed by the term "plural"."""
_COUNTABLE = ("<lines~", "<counted~", "<own~", "<box~", "<boxes~", "<diagonal~", "<at~")
_PATTERNS = {
    "AXIS": "[row|col]",
    "STATE": "[shaded|unshaded]",
    "ITEM": "[digits|digit|cells|cell]",
    "JOIN": "[, and|and|,]",
    "EDGE": "[top|bottom|left|right]",
    "CORNER": "[[top|bottom] [left|right]|[left|right] [top|bottom]]",
    "PLACE": "[NTH|last|penultimate|middle|top|bottom|leftmost|rightmost|left|right]",
    "PLACES": "[NTH to NTH|PLACE]",
    "SIGN": "[commas|comma|hyphens|hyphen|spaces|space|slash]",
    "BOTH": "[shaded ITEM? [and|or] unshaded|unshaded ITEM? [and|or] shaded]",
    "SYMBOL": "[letter? LETTER|[digit? NUM]|digits|digit]",
    "CELLS": "[each|all]? STATE [ITEM [of ITEM]?]?",
    "PAIR": "[SYMBOL ,? [as|if|of] CELLS|letter? LETTER ,? CELLS|[as|if]? CELLS [as|with|keep|,]* SYMBOL keep?]",
    "REST": "[[as|all]* else ITEM? [as|keep|,]* SYMBOL keep?|SYMBOL [[as|if]? else ITEM?|if not]|if not ,? SYMBOL]",
    "MORE": "NUM [to AXIS? NUM]?",
}
# Applied in order. "<kind~value>" is a finished term; anything else is words for the later rules.
_RULES = (
    # Words that are read only in these places
    ("regard (?=AXIS|CELL|cell CELL|box|block|PLACE [AXIS|box|block])", "as"),
    ("regard|situated (?=of|,|stop|END)", ""),
    ("(EDGE to EDGE|reverse|book|rowwise|colwise) manner|manner (?=from|EDGE to|book)", r"\1"),
    ("(aside) also|also (?=from|EDGE to)", r"\1"),
    ("(no|skip|as|with) any", r"\1"),
    ("having (?!STATE|odd|even|only|all|AXIS|box|CELL)", ""),
    ("(NTH AXIS) ,? counting", r"\1 from"),
    ("contents (?=ANY* LETTER)", "cells"),
    ("contents", "digits"),
    ("(AXIS NUM|AXIS|EDGE) of (?=stop END|END)", r"\1"),  # "Gib Zeile 4 an"
    ("of both (?=rows|cols|boxes)", "both"),
    ("count distinct (?=STATE run|STATE block)", "count"),
    ("[towards|arrow] (?=EDGE|'L|'R)", "to"),
    ("(from CELL) towards|(CELL) arrow", r"\1\2 to"),
    ("START starting (?=[PLACE|AXIS|box] ANY* then)", ""),
    ("starting (top|bottom) row (?!to|down|up)|starting (left|right|leftmost|rightmost) col (?!to)", r"<way~\1\2~>"),
    ("starting (?!AXIS|box|block|[NTH|last|middle] [AXIS|box|block])", "from"),
    # Turns of phrase
    ("going (left|right) (?!to)", r"to \1"),
    ("going", ""),
    ("from its? (EDGE) [cell|side]? to its? (EDGE) [cell|side]?(?!left|right|top|bottom|AXIS)", r"from \1 to \2"),
    ("from its (?=EDGE)", "from"),
    ("START from (?=[AXIS NUM|PLACE AXIS] (?!stop|END))", "of"),
    (", aside? (CELL) twice (?=,|stop|END)", r", <twice~\1>"),
    ("overlap", "<twice>"),
    ("(AXIS NUM) before (?=AXIS NUM [,|stop]* END)", r"\1 then"),
    ("(box [NUM]? ,) aside? row (?=left to right)", r"\1"),
    ("top row 1th ,? and? each row left to right", "book"),
    ("between STATE ITEM? from STATE ITEM?", "shade change"),
    ("(LETTER) as digit ,? if cell? (?=STATE)", r"\1 if"),
    ("(from EDGE) from (?=,|stop|END)|(AXIS NUM) from (?=stop|END)", r"\1\2"),
    ("(SIGN) of middle", r"\1 between 2"),
    ("all (NUM) cells (?=,|stop|END)", r"\1 digits"),
    # Notes
    ("[as|of] 2 [digit|digits] [digits|digit] ,? only? last digit only?", "<units>"),
    ("only? last digit only? [as|of] 2 [digit|digits] [digits|digit]", "<units>"),
    ("only? last digit only? of each [digit|count|length|sum] (?=,|stop|END)", "<units>"),
    (", but (?!1th|firstly)|but (?=only|with|as|skip|no|reverse)", ","),
    ("[as|of]? [same|1]? (NUM) [digit|digits] [digit|run]|[as|of] [same|1] (NUM) [digit|digits]", r"\1\2 digits"),
    ("between adjacent? ITEM [of|with] distinct shade|between distinct shade ITEM?", "shade change"),
    ("([run|block] ANY{0,4}) adjacent", r"\1"),
    ("adjacent (?=ANY{0,5} [run|block])", ""),
    ("(length of? [each|all]?) adjacent (STATE|BOTH) cells", r"\1 \2 run"),
    ("length of cells (?=,|of)", "length"),
    ("(left to right) ,? and? then (?=top to bottom [,|stop|resume]* END)", r"\1 ,"),
    ("from 1th row to last row? (?=,|stop|END)", "top to bottom"),
    ("from 1th col to last col? (?=,|stop|END)", "left to right"),
    ("[each|both] diag ,? aside? [1th|firstly]?(?=from? CORNER)", "both diag"),
    ("from (EDGE|CORNER) cell", r"from \1"),
    ("(if|as) cell (?=STATE)", r"\1"),
    ("(LETTER as) [digit|digits] of (?=CELLS)", r"\1"),
    ("no ([SIGN|gap] [[JOIN|or]? no? [SIGN|gap]]*) (between [ITEM|AXIS|part|2]*)?|no between", r"<nogap~\1~\2>"),
    ("[as|of]? joined|included", ""),
    ("letter? 'L to 'R", "left to right"),
    ("letter? 'R to 'L", "right to left"),
    ("1? letter ,? (LETTER or LETTER)? ,? [and|then]+ (NUM) digits", r"<flagged> <total~\2> \1"),
    ("1 letter (?=[as|if|,]* [shade of]? cell? CELL)", "letter"),
    ("START 1th (?=, (?!PLACE)|AXIS NUM|box NUM|CELL)|(?<=[0-9] )1th (?=,? and? then)", "firstly"),
    ("(each|as) (STATE) 1 (?=,|stop|END|and [LETTER|digit])", r"\1 \2 cell"),
    ("its (?=longest|shortest|STATE|digit|cells|run|length|1th|leftmost|rightmost|shade)", ""),
    # Separators
    ("change [of|between|from] BOTH ITEM?|shade change|change of? shade|change between run", "<change~shade>"),
    ("between [each|2]? [BOTH [ITEM|run|block]?|same shade run]", "<change~shade>"),
    ("[box|block] change|change [of|between] box|between box (?!NUM)", "<change~box>"),
    ("(SIGN) [of|if|as|each]* <change~shade> [from? BOTH]?", r"<mark~\1~shade>"),
    ("[of|if|as|each]* <change~shade> [with|,]* (SIGN)", r"<mark~\1~shade>"),
    ("(SIGN) [of|if|as|each]* <change~box>", r"<mark~\1~box>"),
    ("(SIGN) between each? [2? (AXIS|part|digits|digit|length|count|diag|box)|(2)]? (?!NUM)", r"<between~\1~\2\3>"),
    ("between [each? 2? (AXIS|part|digits|digit|length|count)|2]? [as|with] (SIGN)", r"<between~\2~\1>"),
    ("between each (AXIS) [digit|digits] [as|with] (SIGN)", r"<between~\2~\1>"),
    ("(AXIS|part) [as|with] (SIGN) between", r"<between~\2~\1>"),
    ("[as|with] (SIGN) between", r"<between~\1>"),
    ("[as|with] (SIGN) (?=,|stop|END)", r"<between~\1~unsaid>"),
    ("(SIGN) between", r"<between~\1>"),
    ("between (SIGN)", r"<between~\1>"),
    ("(SIGN)", r"<sign~\1>"),
    # Single cells
    ("(?<!each )[cell|digit] [of|,]* row (NUM) [,|and]? col (NUM)", r"<at~\1~\2>"),
    ("from? cell? (CELL) [down|up]? to cell? (CELL)", r"<span~\1~\2>"),
    ("shade from (?=CELL|cell)", "shade of"),
    ("cell? (CELL)", r"<at~\1>"),
    ("(SYMBOL) ,? if (ONE) (STATE)", r"\2 \1 if \3"),
    ("(ONE) (STATE) ,? then (?=LETTER)", r"\1 \2"),
    # Diagonals and boxes
    ("from? (CORNER) side? [down|up|diag]? to (CORNER) side?", r"<corners~\1~\2>"),
    ("(CORNER) side? [box|block]|[box|block] [of|,]? (CORNER) side?", r"<box~\1\2>"),
    (
        "(NTH|last|middle|EDGE middle|middle EDGE) [box|block] (?!NUM)|[box|block] of? (middle EDGE?|EDGE middle)",
        r"<box~\1\2>",
    ),
    ("[box|block] (NUM [JOIN NUM (?!ITEM|char)]*)", r"<boxes~\1>"),
    ("from (CORNER) side?", r"<corners~\1>"),
    ("(main|falling|anti)? diag", r"<diagonal~\1>"),
    # Positions, and the ends of lines
    (
        "(colnumber|rownumber|position|AXIS) of? (1th|last|leftmost|rightmost|top|bottom) (STATE) ITEM?",
        r"<position~\1~\2~\3>",
    ),
    ("(colnumber|rownumber|position|(?<!each )AXIS) of (STATE) cell (?=of each|,|stop|END)", r"<position~\1~~\2>"),
    ("[or|and|with]? (NUM|LETTER) [if|as] AXIS? [with? none|no STATE? ITEM?]", r"<otherwise~\1>"),
    ("(1th|last) (NUM) (AXIS)|(top|bottom|leftmost|rightmost) (NUM) (AXIS)", r"<ends~\1\4~\2\5~\3\6>"),
    ("(1th|last) (NUM) [digits|cells]", r"<slice~\1~\2>"),
    # Rows and columns
    ("(NTH) (row) from (top|bottom) (?!to|down|up)", r"<counted~\2~\1~\3>"),
    ("(NTH) (col) from (left|right) (?!to)", r"<counted~\2~\1~\3>"),
    ("(NTH) from (EDGE) (AXIS)", r"<counted~\3~\1~\2>"),
    ("(ITEM|run|length) from (?=PLACE AXIS|AXIS|box|block)", r"\1 of"),
    ("from (top|bottom) row [[down|up]? to [top|bottom] row?]?", r"from \1"),
    ("from (left|right|leftmost|rightmost) col [to [left|right|leftmost|rightmost] col?]?", r"from \1"),
    ("from? (EDGE) side? [down|up]? to (EDGE) side?", r"<way~\1~\2>"),
    ("from (EDGE|leftmost|rightmost) side? (?!AXIS (?!NUM))|(top) (?=down)|(bottom) (?=up)", r"<way~\1\2\3~>"),
    ("to (left|right) side? (?!side|of|col|1th|and [left|right] col|ITEM)", r"<way~~\1>"),
    ("(each|all) [of? (NUM)]? (AXIS|box) (?!NUM|holding)", r"<every~\3~\2~\1>"),
    ("(PLACES [JOIN PLACES]*) (AXIS) (?!NUM)", r"<lines~\2~\1>"),
    ("(AXIS) (MORE [JOIN MORE (?!ITEM|char|as|if|letter)]*)", r"<lines~\1~\2>"),
    ("(AXIS) of (middle)|(row) of (top|bottom) (?!to)|(col) of? (leftmost|rightmost)", r"<lines~\1\3\5~\2\4\6>"),
    (
        "[its|same] all? (AXIS|box) holding?|(AXIS|box) [holding|of its cell|its cell]|(?<=cells )(AXIS)",
        r"<own~\1\2\3>",
    ),
    # Directions
    ("to (EDGE) side? (?!side|of)", r"<way~~\1>"),
    ("(EDGE) AXIS? 1th", r"<way~\1~>"),
    ("down", "<way~~bottom>"),
    ("up", "<way~~top>"),
    # Letters for shades
    ("(PAIR) [JOIN|or|stop|with|, or]? (PAIR|REST)", r"<letters~\1~\2>"),
    ("(LETTER) or (LETTER)", r"<choice~\1~\2>"),
    (
        "(letter? LETTER [as|if|of]? CELLS|NUM as CELLS|CELLS [as|with|,]* letter? LETTER|CELLS [as|with] NUM)",
        r"<letters~\1>",
    ),
    # Runs, counts and filters
    ("same shade|[each|both] shade|BOTH (?=run|block|ITEM run)|(?<=run of )BOTH|(?<=block of )BOTH", "<either>"),
    ("BOTH|STATE or not", "<asked>"),
    ("[skip|no] all? (STATE) ITEM?|(STATE) ITEM? skip", r"<without~\1\2>"),
    ("(NUM) [digits|digit] each|each with? (NUM) digits", r"<each~\1\2>"),
    ("(NUM) [digits|digit|cells] (?=of|from|LINES)", r"<size~\1>"),
    ("[total of?]? (NUM) [digits|digit] [long|total]?", r"<total~\1>"),
    ("(NUM) char [long|total]?", r"<characters~\1>"),
    ("(then|and) from (?=LINES)", r"\1"),
    ("(ITEM|run|length) from", r"\1 of"),
    ("block", "run"),
    ("(STATE|odd|even)", r"<state~\1>"),
)
_STANDING_ALONE = (
    "then stop and , firstly reverse book rowwise colwise run length longest shortest count sum product shade "
    "likewise grid total each both all only of with as if digit digits cell cells letter reckon shadeless aside resume"
)
_SINGLE_WORDS = frozenset(_STANDING_ALONE.split())


def _regex(pattern: str) -> str:
    def piece(match: re.Match[str]) -> str:
        text = match[0]
        if text in _PATTERNS:
            return f"(?:{_regex(_PATTERNS[text])})"
        if text in _NAMES:
            return f"(?:{_NAMES[text]})"
        if text in _PLURALS.values():
            return f"(?:{text}(?:e?s)? )"
        if text.startswith(("(?", "{")):
            return text
        return {"[": "(?:", "]": ")", " ": ""}.get(text, f"(?:{text} )")

    return re.sub(r"\(\?<[=!][^)]*\)|<[a-z~]+>|\{[0-9,]+\}|'[A-Z]|[A-Z]+|[a-z0-9]+|[][, ]", piece, pattern)


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(f"(?<![^ ])(?:{_regex(pattern)})"), result) for pattern, result in _RULES]


def _rewritten(match: re.Match[str], result: str) -> str:
    def filled(piece: str) -> str:
        text = match.expand(piece)
        if not piece.startswith("<"):
            return text
        term = re.sub("[a-z]+(?= )", lambda word: _PLURALS.get(word[0], word[0]), text).replace(" ", "_")
        is_plural = piece.startswith(_COUNTABLE) and _PLURALS.keys() & match[0].split()
        return f"{term} <plural>" if is_plural else term

    return "".join(f"{word} " for piece in result.split() for word in filled(piece).split())


def _with_owner(text: str) -> str:
    """After the only cell named, a bare "the row" is that cell's."""
    cells = list(re.finditer(r"(?i)\br[0-9]+c[0-9]+\b", text))
    if len(cells) != 1:
        return text
    end = cells[0].end()
    return text[:end] + re.sub(r"(?i)\bthe (row|column)(?=\s*(?:[.,(]|from\b|$))", r"its \1", text[end:])


def read_terms(text: str, typed: str) -> list[Term]:
    """Refuses if any word is left that belongs to no term. `text` was made from `typed`, which a refusal quotes."""
    source = plain_words(_with_owner(text))
    plain = [word.plain for word in source]
    words = re.sub(r"^(?:, |stop |as (?=, ))+", "", "".join(f"{word} " for word in plain if word != "marking"))
    words = re.sub(r"(?<![^ ])(?:, )+", ", ", words)
    # Typed angle brackets must not pass for finished terms.
    if "<" not in words:
        for pattern, result in _rules():
            words = pattern.sub(partial(_rewritten, result=result), words)
    terms, unknown = [], []
    for word in words.split():
        if word in _SINGLE_WORDS:
            terms.append(Term(word))
        elif re.fullmatch("<.+>", word):
            kind, *values = word[1:-1].split("~")
            terms.append(Term(kind, tuple(value.replace("_", " ").strip() for value in values)))
        else:
            unknown.append(word)
    if unknown:
        raise not_understood(typed, _trouble(unknown, source, typed))
    if "marking" in plain and not {"letters", "choice", "mark"} & {term.kind for term in terms}:
        raise CodeError("the instruction asks to mark or replace something, but does not say with what")
    return terms


def not_understood(typed: str, why: str) -> CodeError:
    return CodeError(f"the instruction {quoted(typed, 120)} was not understood: {why}")


def _trouble(unknown: list[str], source: list[Word], typed: str) -> str:
    """Name the words that are left over, as they were typed. One that only a respelling made is not named."""
    choices = re.split(" or | oder ", typed)
    if unknown == ["or"] and choices[1:]:
        return f"it offers a choice: {listed(map(quoted, choices), 'or')}"
    wordings = (r"[\s-]+".join(map(re.escape, word.typed.split())) for word in source if word.plain in unknown)
    found = (re.search(rf"(?<!\w){wording}(?!\w)", typed) for wording in wordings)
    own = list(dict.fromkeys(match[0] for match in found if match))[:5]
    trouble = f"no place was found for {listed(map(quoted, own))}" if own else "no place was found for a part of it"
    if {_PLURALS.get(word, word) for word in unknown} & {"row", "col", "box"}:
        trouble += "; name each row or column by its number"
    return trouble
