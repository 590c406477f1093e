"""Everyday turns of speech, each with the plainer one that the phrases know.

They are tried only on a sentence that is unread as it stands, so unlike a synonym in `1-words.txt`, none can spoil a
phrase that needs its words. Each must keep the meaning in any sentence that it fits.
"""

import re
from functools import cache

_DIGITS = r"(?:digit|number|value)s?"
_MODAL = r"(?:must|can|may|should|will|cannot|can['’]t|not|never|to|only|all)"
_STRETCH = r"[^,;:()]{1,100}?"
_EACH_OTHER = r"(?:each other|one another)"
_HOLDER = r"(?:cage|line|arrow|thermo|thermometer|diagonal|region)"
_HOW_OFTEN = r"(?:in|inside|within|on|along|more than once|twice|once|at least|exactly|only|somewhere)"

_PARAPHRASES = (
    # Where a digit is.
    (r"\b(?:shows?|turns?) up\b", "appear"),
    (rf"\b(?:be|is|are) (?:used|included|entered|written|put|located)(?= {_HOW_OFTEN}\b)", "appear"),
    (rf"\b({_DIGITS}(?: {_MODAL}){{0,2}}|[0-9]) (?:go|goes|belongs?)(?= (?:in|into|on)\b)", r"\1 appear"),
    (r"\b(?:be|is|are|appears?) somewhere(?= (?:in|on|within|along|among)\b)", "appear"),
    (rf"^((?:no|.*\b(?:not|cannot|never)|.*n['’]t)\b.*\b(?:in|within|on|along)) one(?= {_HOLDER}\W*$)", r"\1 a"),
    (
        r"\b(?:consists?|(?:is|are|be) (?:made up|composed|comprised)) (?:entirely|only|solely|exclusively) of\b",
        "contain only",
    ),
    (r"\b(?:solely|exclusively|nothing but)\b", "only"),
    (r"\b(?:houses?|features?|carr(?:y|ies))(?= (?:an?|the|only|consecutive|different|odd|even) )", "contain"),
    # Neighbours.
    (rf"\b(?:side[ -]by[ -]side|(?:right|directly|immediately) next to {_EACH_OTHER})", "next to each other"),
    (rf"\b(adjacent|consecutive) (?:to|with) {_EACH_OTHER}", r"\1"),
    (r"\bimmediately (?=adjacent|neighbou?r)", ""),
    (r"\bbordering(?= (?:it|the|that|a)\b)", "touching"),
    (r"\b(share|shares|sharing) a (?:common )?(?:side|edge)\b", r"\1 an edge"),
    (r"\b(?:goes|go|runs?|travels?|moves?) through\b", "passes through"),
    # Sums and differences.
    (rf"\b(?:is|shows|gives|tells you) what ({_STRETCH}) (?:must )?(?:adds?|sums?)(?: up)? to\b", r"is the sum of \1"),
    (rf"^(?:add|sum)(?: up| together)? ({_STRETCH}) to (?:get|make|give|obtain)\b", r"\1 sum to"),
    (rf"\b(equals?(?: to)?|is) (the {_DIGITS} {_STRETCH}) added (?:up|together)\b", r"\1 the sum of \2"),
    (r"\b(?:add|adds|sum|sums)(?: up| together)? to (?:make|give|equal|form|produce|reach)\b", "sum to"),
    (r"\bto a (?:total|sum) of\b", "to"),
    (r"\b(?:combined|overall|grand) (?=sum|total)", ""),
    (r"\bgap between(?= (?:any |each |every )?(?:two |pair of )?(?:adjacent|neighbou?ring))", "difference between"),
    (r"\b(?:be|are|is) separated by a (?:difference|gap) of\b", "have a difference of"),
    (r"\bdifference (?=at least|at most)", "difference of "),
    (r"\b(?:twice|two times|double) as (?:big|large|high|great|much) as\b", "twice"),
    (r"\b([0-9]+|two|three|four|five|six) or (?:above|over|up)\b", r"\1 or more"),
    (r"\b(?:is|are) equivalent to(?= the (?:sum|total|product)\b)", "equals"),
    # Order and repeats.
    (rf"\b({_DIGITS}\b{_STRETCH}\b(?:different|distinct|differ)) (?:from|to|than) {_EACH_OTHER}(?! by)", r"\1"),
    (
        r"\bin (?:whatever|whichever|an? (?:jumbled|shuffled|scrambled|mixed|unknown|unspecified)) order\b",
        "in any order",
    ),
    (r"\b(?:regardless|irrespective) of (?:the |their )?order\b", "in any order"),
    (r"\bin any (?:arrangement|permutation)\b", "in any order"),
    (r"\bwithout (?:any )?(?:duplication|doubling up)\b", "without repeats"),
    (r"\b(?:recur|reoccur|reappear)s?\b", "repeat"),
    (
        r"\b(?:provided|providing|assuming)(?: that)?(?= (?:the |normal |other |no )*(?:sudoku|rules?|they)\b)",
        "if",
    ),
    (r"\bneed(?= be\b)", "must"),
    # A cell by its row and column.
    (r"\brow ([1-9]),? col(?:umn)? ([1-9])\b", r"r\1c\2"),
    (r"\b(?:every|each) (?:empty|blank) square\b", "each empty cell"),
    (rf"\b(?:in|within|on|along) (?:any one|any single)(?= {_HOLDER})", "in any"),
    (r"\bhave (their|its) (total|sum)s? (?:written|shown|given|displayed|marked)\b", r"show \1 \2"),
    (r"\b(?:once apiece|a single time|one time only|one and only one time)\b", "once each"),
    (r"\b(?:in|at) (?:the )?(?:top|upper)[ -]left(?:[ -]hand)? (?:hand )?(?:side|square)\b", "in the top left cell"),
    (r"\btouching(?= (?:digit|number|cell)s (?:along|on)\b)", "adjacent"),
    (r"\b(knight|king)(['’]?s?) (?:jump|leap|step|hop)", r"\1\2 move"),
    (r"\b(?:always|must) (?:make|come to)(?= (?:[0-9]+|five|ten)\W*$)", "sum to"),
    (r"\b([12] ?(?::|to) ?[12]) (?:relationship|relation|proportion)\b", r"\1 ratio"),
    (r"\bdoubling relationship\b", "1:2 ratio"),
    (rf"^there (?:must be|is) a difference of ({_STRETCH}) between ({_STRETCH})\W*$", r"\2 differ by \1"),
    (rf"^the minimum difference between ({_STRETCH}) (?:is|must be) (\w+)\W*$", r"\1 differ by at least \2"),
    (r"\bin no (?:specific|set|fixed|special|given) order\b", "in any order"),
    (
        r",? (?:but|and|though|although) (?:the |their )?order (?:does ?n['’o]t matter|is irrelevant)",
        " in any order",
    ),
    (
        rf"\b(?:with no|without any) {_DIGITS} (?:being )?(?:repeated|repeating|duplicated|used twice)\b",
        "without repeats",
    ),
    (r"\b(forwards? (?:and|as|or)) in reverse\b", r"\1 backwards"),
    (r"\bclimbs?\b", "increase"),
    (r"\b(?:neither|none) of the (?:two )?((?:\w+ )?diagonals) (?:may|can)\b", r"both \1 cannot"),
)


def paraphrased(text: str) -> str:
    for pattern, plainer in _compiled():
        text = pattern.sub(plainer, text)
    return text


@cache
def _compiled() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.IGNORECASE), plainer) for pattern, plainer in _PARAPHRASES]
