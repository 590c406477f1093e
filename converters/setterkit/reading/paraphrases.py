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
_A_CLUE = rf"(?:an?|the|each|every|any) (?:[a-z]+ )?(?:{_HOLDER}|circle|square)"
_TASK = r"(?=(?:fill|place|put|enter|write|complete|shade|colou?r|draw|divide)\b)"
_BANNED = r"(?:forbidden|prohibited|banned|disallowed|illegal|not (?:allowed|permitted))"
_HOW_OFTEN = r"(?:in|inside|within|on|along|more than once|twice|once|at least|exactly|only|somewhere)"

_PARAPHRASES = (
    # Tasks, bans, and what a clue means.
    (
        rf"^(?:(?:your|the) (?:goal|aim|task|objective) is to|(?:you|(?:the )?solvers?) (?:must|needs? to)) {_TASK}",
        "",
    ),
    (
        r"^the grid (?:must be|is to be|has to be|should be|is) (?:filled|completed) (?:in )?with\b",
        "fill the grid with",
    ),
    (
        rf"^it is {_BANNED} for (?!all|both|each|every)({_STRETCH}) to "
        r"(?=contain|have|be|hold|share|sum|repeat|appear)",
        r"\1 cannot ",
    ),
    (rf"\b(?:is|are) {_BANNED} to\b", "cannot"),
    (
        rf"^(?!no\b)({_STRETCH} {_DIGITS}|repeats|duplicates) (?:is|are) {_BANNED}(?= (?:in|inside|within|on|along)\b)",
        r"\1 cannot appear",
    ),
    (r"^(?:repeats|duplicates|(?:repeated|repeating|duplicate) digits) cannot appear\b", "digits cannot repeat"),
    (r"\b(?:is|are) (?:required|guaranteed) to(?= be\b| contain| have| sum| differ)", "must"),
    (r"\b(?:signals?|impl(?:y|ies)|guarantees?|ensures?|dictates?|requires?) that\b", "means that"),
    (rf"\b(?:requires?|forces?) ({_STRETCH}) to (?=be|contain|have|sum|add|differ)", r"means that \1 must "),
    (r"\b(repeats|duplicates) are (?:fine|ok|okay)\b", r"\1 are allowed"),
    (rf"\b(for|on|along|in|within) a (?:given|particular)(?= (?:[a-z]+ )?{_HOLDER}\b)", r"\1 each"),
    (r"(?:,|(?<=\()) ?like (?=[0-9])", " e.g. "),
    (r"\b(have|has) necessarily been\b", r"\1 been necessarily"),
    (r"^(some cages show their (?:sum|total)s?[;,] (?:and |while )?)the (?:others|rest)\b", r"\1cages without a total"),
    # Where a digit is.
    (r"\b(?:shows?|turns?) up\b", "appear"),
    (rf"\b(?:be|is|are) (?:used|included|entered|written|put|located)(?= {_HOW_OFTEN}\b)", "appear"),
    (rf"\b({_DIGITS}(?: {_MODAL}){{0,2}}|[0-9]) (?:go|goes|belongs?)(?= (?:in|into|on)\b)", r"\1 appear"),
    (r"\b(?:be|is|are|appears?) somewhere(?= (?:in|on|within|along|among)\b)", "appear"),
    (rf"((?:\bno|not|never|n['’]t)\b.*\b(?:twice|more than once) (?:in|within|on|along)) one(?= {_HOLDER})", r"\1 a"),
    (
        r"\b(?:consists?|(?:is|are|be) (?:made up|composed|comprised)) (?:entirely|only|solely|exclusively) of\b",
        "contain only",
    ),
    (r"\b(?:solely|exclusively|nothing but)\b", "only"),
    (r"\b(?:houses?|features?|carr(?:y|ies))(?= (?:an?|the|only|consecutive|different|odd|even) )", "contain"),
    (
        rf"\b(digit|number|cell)(s?) (?:that |which )?({_A_CLUE}) (?:passes (?:through|over)|covers|visits)\b",
        r"\1\2 on \3",
    ),
    (rf"\b(digit|number|cell)(s?) (?:covered|visited) by (?={_A_CLUE})", r"\1\2 on "),
    (rf"\b((?:an?|each|every) (?:[a-z]+ )?(?:line|arrow|thermo|thermometer))['’]s ({_DIGITS})", r"the \2 on \1"),
    (r"\banywhere (?=(?:on|along|in|inside|within) (?:an?|each|the same) )", ""),
    (rf"\bonce per (?={_HOLDER})", "once in each "),
    (r"\b(in (?:circles|squares)) (?:throughout|across|in) the (?:whole |entire )?(?:grid|puzzle)\b", r"\1"),
    (r"\b((?:separated|joined|connected) by an?) (\w+ square)\b", r"\1 small \2"),
    (r"\b(an?) (\w+ square(?: appears| is)? between two)\b", r"\1 small \2"),
    # Neighbours.
    (rf"\b(?:side[ -]by[ -]side|(?:right|directly|immediately) next to {_EACH_OTHER})", "next to each other"),
    (rf"\b(adjacent|consecutive) (?:to|with) {_EACH_OTHER}", r"\1"),
    (r"\b(?:that|which) (?:sit|lie|stand) (?=next to|adjacent|side by side)", ""),
    (r"\b(connected|joined|linked) (?:via|through|using)\b", r"\1 by"),
    (r"\b(cells?|digits?) (?:that )?it shares an? (?:edge|side) with\b", r"\1 sharing an edge with it"),
    (r"\bimmediately (?=adjacent|neighbou?r)", ""),
    (r"\bbordering(?= (?:it|the|that|a)\b)", "touching"),
    (r"\b(share|shares|sharing) a (?:common )?(?:side|edge)\b", r"\1 an edge"),
    (r"\b(?:goes|go|runs?|travels?|moves?) through\b", "passes through"),
    (rf"\b({_DIGITS}|cells) (?:that|which) follow {_EACH_OTHER}(?= (?:on|along)\b)", r"adjacent \1"),
    (r"\b(cells (?:that share|which share|sharing)) a (?:common )?border\b", r"\1 an edge"),
    (r"(?<=orthogonally )connected(?= (?:cells|digits)\b[\w ]{1,40}\b(?:differ by|a difference of)\b)", "adjacent"),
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
    (r",? (?:when )?(?:added (?:up|together)|summed),? (?:must )?(?:equal|give|make)\b", " sum to"),
    (rf"^when (?:added(?: up| together)?|summed), ({_STRETCH}) (?:must )?(?:equal|give|make)\b", r"\1 sum to"),
    (r"(?<=by|of) ?(?:>=|≥) ?(?=[0-9])", " at least "),
    (r"(?<=by|of) ?(?:<=|≤) ?(?=[0-9])", " at most "),
    (r"\b(?:trapped|enclosed|caught|squeezed)(?= between\b)", "sandwiched"),
    # Order and repeats.
    (rf"\b({_DIGITS}\b{_STRETCH}\b(?:different|distinct|differ)) (?:from|to|than) {_EACH_OTHER}(?! by)", r"\1"),
    (
        r"\bin (?:whatever|whichever|any|an? (?:jumbled|shuffled|scrambled|mixed|unknown|unspecified)) order\b"
        r"(?: you (?:like|want|wish|choose))?",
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
    (r"\b(the same (?:digit|number)) in (?:them|it)\b", r"\1"),
    (r"\b((?:has|have|contains?) an?) (?:repeat|duplicate)\b(?! [a-z])", r"\1 repeated digit"),
    (r"\bneed(?= be\b)", "must"),
    (r"\b(?:grows?|becomes?) (?:larger|bigger|higher|greater)\b", "increase"),
    (r"\b(?:going|moving|travell?ing|working) (?=from the bulb)", ""),
    (r"\b(can|may) come(?= in any order)", r"\1 be"),
    (r"\bin any sequence\b", "in any order"),
    (rf"\bwith no {_DIGITS} (?:appearing|occurring) (?:twice|more than once)\b", "without repeats"),
    (r"\beach (?:used|appearing|occurring) (?:exactly |only )?once\b", "once each"),
    # A cell by its row and column.
    (r"\brow ([1-9]),? col(?:umn)? ([1-9])\b", r"r\1c\2"),
    (r"\b(above|below) c([1-9])\b", r"\1 column \2"),
    (r"\b((?:left|right) of) r([1-9])\b", r"\1 row \2"),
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
        r",? (?:but|and|though|although) (?:the |their )?order (?:does ?n['’o]t matter|is (?:irrelevant|arbitrary))",
        " in any order",
    ),
    (
        rf"\b(?:with no|without any) {_DIGITS} (?:being )?(?:repeated|repeating|duplicated|used twice)\b",
        "without repeats",
    ),
    (r"\b(forwards? (?:and|as|or)) in reverse\b", r"\1 backwards"),
    (r"\bclimbs?\b", "increase"),
    (r"\b(?:neither|none) of the (?:two )?((?:\w+ )?diagonals) (?:may|can)\b", r"both \1 cannot"),
    (r"\b(they|you)['’]re\b", r"\1 are"),
    (rf"((?:\bno|not|never|n['’]t)\b.*\b(?:in|inside|within|on|along) an?) single(?= {_HOLDER})", r"\1"),
    (r"\b(?:cannot|can['’]t|(?:may|must) not) be repeated\b", "cannot repeat"),
    (r"\b(connected|joined|linked) directly\b", r"directly \1"),
    (r"\bwith no digit (?:used|repeated) more than once\b", "without repeats"),
    (r"\bon (?:its|their) own\b", "separately"),
    (
        r"\b(are|be) (?:all )?(?:different|distinct|unique) and consecutive\b(?! [a-z]+s\b)",
        r"\1 consecutive and unique",
    ),
    (r"\bon the (?:border|edge|boundary)(?= between two\b)", ""),
    (rf"\b(differ by [\w ]{{1,20}}?) from {_EACH_OTHER}", r"\1"),
    (r"\b(difference of [\w ]{1,20}?) between them\b", r"\1"),
    (r"\b(of|by) ([0-9]|four|five) at (least|most)(?=\W*$)", r"\1 at \3 \2"),
)


def paraphrased(text: str) -> str:
    for pattern, plainer in _compiled():
        text = pattern.sub(plainer, text)
    return text


@cache
def _compiled() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.IGNORECASE), plainer) for pattern, plainer in _PARAPHRASES]
