"""Say in plainer words a sentence that the phrases do not read. Nothing that could be a rule is lost on the way."""

import re

from setterkit.reading.coined import CLUE_NOUN, clue_called, coined_heading, is_mere_name, is_nickname
from setterkit.regexes import regex

_NOUN = rf"(?:{CLUE_NOUN}|row|column|box|region)(?:e?s)?\b"
_FILLERS = regex(
    "|".join(
        (
            r"(?:(?<=digit)|(?<=digits)|(?<=cell)|(?<=cells))"
            r" (?:(?:that|which) (?:(?:lie|sit|appear)s?|(?:is|are) (?:placed|located))"
            r"|placed|located|situated|lying|sitting|contained|found|appearing|entered)"
            r"(?= (?:in|inside|within|on|along)\b)",
            rf"(?:(?<=\beach)|(?<=\bevery)|(?<=\bany)) (?:individual|particular|separate|given)(?= {_NOUN})",
            rf"(?:(?<=\bthe)|(?<=\bits)|(?<=\bthat)) (?:associated|relevant|particular)(?= {_NOUN})",
            r"(?:(?<=\brow)|(?<=\bcolumn)|(?<=\bbox)) of the (?:grid|puzzle|sudoku)\b",
            r"\bin the (?:completed|finished|solved|final) (?:grid|puzzle|sudoku)\b,?",
            r"\b(?:still|ever|numerically|numerical(?= value)|in question)\b",
            r"^(?:(?:you must )?(?:ensure|make sure)|it is required) that\b",
        )
    ),
    re.IGNORECASE,
)
_FLOATING = regex(r"\b(must|will|should) (?:all|each|both)\b(?! of)", re.IGNORECASE)
_DENIAL = regex(r"\b(?:no|not|none|never|cannot|neither|either|or|if|unless)\b|n['’]t\b", re.IGNORECASE)

_LOST_STOP = regex(r"(?<=[a-z]{4}) (?=(?:These|Each|Digits|Cells|Adjacent|Not all) [a-z])")

_COUNT = r"two|three|four|five|six|seven|eight|nine|ten|[0-9]{1,2}"
_DESCRIBED = regex(
    rf"\b(?P<lead>(?:each of the|^all(?: of)?(?: the)?) (?P<count>{_COUNT})(?![ -]cell)|each|every|all|the|an?) "
    rf"(?P<looks>(?:(?:straight|diagonal(?= \w+ line)|(?:{_COUNT})[ -]cell),? )*)"
    r"(?P<clue>(?:(?:light|dark) )?(?:[a-z]+ )??(?:line|cage|arrow|thermometer|thermo))(?P<ending>s?)\b",
    re.IGNORECASE,
)

_THAT_IS = r"(?:i\.? ?e\b\.?|that is|meaning(?: that)?|which means(?: that)?)[,:]?"
_OWN_RULES = regex(rf"(?P<name>[^:,]{{1,40}}?) rules apply,? ?(?::|{_THAT_IS}) *(?P<rest>.+)", re.IGNORECASE)
_TELLING = regex(
    r"(?:(?:an?|the|each|every) )?(?P<clue>(?:[a-z]+ ){0,2}?(?:line|cage|arrow|thermometer|thermo)s?)"
    r"(?::| [-–—]| (?:indicate|mean|show|require)s? that\b) ?(?P<rest>.+)",
    re.IGNORECASE,
)
_EXPLAINED = regex(
    r"(?P<subject>[\w -]{1,60}?) (?:also |additionally )?(?:is|are|must be|(?P<acts>acts?) (?:as|like)) (?:an? )?"
    r"[\"“'‘]?(?P<name>[a-z]+(?: [a-z]+)??)[\"”'’]?(?: (?:cell|digit|number)s?)?"
    rf"(?: ?\({_THAT_IS} (?P<bracketed>[^()]+)\)\.?|(?:,? {_THAT_IS}|(?(acts)(?::| [-–—])|(?!))) (?P<rest>.+))",
    re.IGNORECASE,
)
_CALLED_THEN_TOLD = regex(
    r"(?:(?:an?|the|each|every|all) )?(?P<clue>(?:[a-z]+ ){1,2}line)s? (?:is|are) (?:an? )?(?P<name>[\w -]{1,30}?)"
    r"(?:, (?:(?:on|along) which|where)| (?:on|along) which| where|,(?=.*\b(?:this|these|such) lines?\b)) (?P<rest>.+)",
    re.IGNORECASE,
)
_THEME_IN_COLOUR = regex(
    r"\b(?:along|divides?|digits on) (?:(?:the|an?|each) )?(?P<theme>[a-z]+(?: [a-z]+)?) \((?P<colour>[a-z ]{3,20})\)",
    re.IGNORECASE,
)
_OWN_WHISPERS = regex(
    r"\b(?P<name>[a-z]+) whispers? (?P<line>line)s? (?:must )?(?:differ by|have a difference of) at least\b",
    re.IGNORECASE,
)
_THIS_LINE = regex(r" (?:on|along) (?:this|these|such|the) lines?\b", re.IGNORECASE)


def in_plainer_words(text: str) -> str:
    text = _LOST_STOP.sub("; ", text)
    for reworded in (
        _with_theme_as_line,
        _with_clue_as_place,
        _with_name_as_heading,
        _with_looks_aside,
        _with_whispers_unnamed,
        _without_fillers,
    ):
        text = reworded(text)
    return text


def _with_theme_as_line(text: str) -> str:
    """In "along the holly (green)", the colour tells which line is meant."""
    match = _THEME_IN_COLOUR.search(text)
    colour = match and is_mere_name(match["theme"]) and clue_called(match["colour"])
    if not match or not colour or colour.kind:
        return text
    return f"{text[: match.start('theme')]}{match['colour']} line{text[match.end() :]}"


def _with_whispers_unnamed(text: str) -> str:
    """A "Swedish whispers line" is a line, where the sentence itself says how far apart its digits are."""
    match = _OWN_WHISPERS.search(text)
    if not match or not is_nickname(match["name"]):
        return text
    return f"{text[: match.start('name')]}line{text[match.end('line') :]}"


def _with_clue_as_place(text: str) -> str:
    """What a line or a cage "means" holds in it."""
    match = _TELLING.fullmatch(text)
    return f"In {match['clue']}, {match['rest']}" if match and clue_called(match["clue"]) else text


def _without_fillers(text: str) -> str:
    """Under a denial or a choice, "all" and "both" are no fillers."""
    plain = _FILLERS.sub("", text)
    return plain if _DENIAL.search(plain) else _FLOATING.sub(r"\1", plain)


def _with_looks_aside(text: str) -> str:
    """Make a remark of the words in "each of the four straight lines", which is then held against the drawing."""
    described = (one for one in _DESCRIBED.finditer(text) if one["count"] or one["looks"])
    if (match := next(described, None)) is None or not clue_called(clue := match["clue"]):
        return text
    remarks = [f"there are {match['count']} {clue}s"] if match["count"] else []
    remarks += [f"all {clue}s are {looks}" for looks in re.findall(r"\w+(?:[ -]cell)?", match["looks"])]
    subject = f"each {clue}" if match["count"] else f"{match['lead']} {clue}{match['ending']}"
    rest = text[match.end() :].rstrip(".")
    return text[: match.start()] + subject + rest + "".join(f" ({remark})" for remark in remarks)


def _with_name_as_heading(text: str) -> str:
    """A name that its own sentence explains is read as a heading is: the explanation has to bear it out."""
    if (match := _OWN_RULES.fullmatch(text)) and coined_heading(match["name"]):
        return f"{match['name']}: {match['rest']}"
    if (match := _CALLED_THEN_TOLD.fullmatch(text)) and clue_called(match["clue"]) and coined_heading(match["name"]):
        return f"{match['name']}: On {match['clue']}s, {_THIS_LINE.sub('', match['rest'])}"
    if not (match := _EXPLAINED.fullmatch(text)) or not coined_heading(match["name"]):
        return text
    subject, rest = match["subject"], match["bracketed"] or match["rest"]
    first, _, predicate = rest.partition(" ")
    if first.lower() in ("they", "it"):
        return f"{match['name']}: {subject} {predicate}"
    bare = re.fullmatch(rf"(?:(?:all|each|every|the) )?({CLUE_NOUN})s?", subject, re.IGNORECASE)
    is_repeated = bare and re.search(rf"\b(?:an?|each|every) {bare[1]}\b", rest, re.IGNORECASE)
    return f"{match['name']}: {rest}" if is_repeated else text
