"""One sentence for several clues: "red/blue lines differ by at least 4/5", "red or blue lines are renbans"."""

import re
from collections.abc import Callable
from functools import cache

from setterkit.reading.coined import clue_called
from setterkit.reading.headings import Passage, tie_headings
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.remarks import IsNamed
from setterkit.reading.sentences import split_heading
from setterkit.reading.statements import sayings_of
from setterkit.regexes import regex

_ITEM = r"\b([0-9]+:[0-9]+|\w{1,20})"
_LISTED_ITEM = (
    r"\b(in a [0-9]:[0-9] ratio|region sum|(?<!german and )(?<!dutch and )(?:german|dutch) whispers?"
    r"|[0-9]+:[0-9]+|\w{1,20})"
)
_MOST_CLUES = 6
_NOUN_TWICE = regex(r"\b(\w+) (lines?|dots?|cages?) (and|or) (\w+) \2\b", re.IGNORECASE)
_COLOUR_TWICE = regex(r"\b(\w+) (circles?|squares?) (and|or) \1 (circles?|squares?)\b", re.IGNORECASE)
_TWO_COLOURS = regex(
    rf"{_ITEM}(?: and | or | ?/ ?)(?:an? |the )?{_ITEM}(?=(?: \S+){{0,2}} (?:line|stripe|thermo|arrow))", re.IGNORECASE
)
_EACH_OF_TWO = regex(r"^(?:(?:on|along|digits (?:on|along)) )?(?:each|every) \w+ or \w+$", re.IGNORECASE)
_RESPECTIVELY = regex(r"\brespectively\b", re.IGNORECASE)
_SIGNS = {"x", "v", "xs", "vs"}


def read_one_by_one(text: str, read: Callable[[str], Passage | None]) -> Passage | None:
    """Read the sentence once for each of its clues."""
    is_listed = bool(_RESPECTIVELY.search(text))
    if is_listed:
        text = _COLOUR_TWICE.sub(r"\1 \2 \3 \4", _NOUN_TWICE.sub(r"\1 \3 \4 \2", text))
    _, body = split_heading(text) or ("", text)
    for count in range(_MOST_CLUES, 1, -1):
        pattern = _list_of(count, is_listed)
        lists = pattern.findall(body)
        if len(lists) == 2 and any(_are_clues(*items) for items in lists):
            return _joined([read(pattern.sub(rf"\{place + 1}", text)) for place in range(count)])
    colours = next((one for one in _TWO_COLOURS.finditer(text) if _are_clues(*one.groups())), None)
    if colours is None or is_listed:
        return None
    halves = [read(text[: colours.start()] + colour + text[colours.end() :]) for colour in colours.groups()]
    # A formula may compare the two colours, and two names may be one for each.
    is_of_each = bool(_EACH_OF_TWO.search(text[: colours.end()]))
    for half in filter(None, halves):
        may_compare = not all(is_of_each and _is_of_each_by_itself(holds) for holds in sayings_of(Holds, half.body))
        if may_compare or len(half.heading) > 1 or len(sayings_of(IsNamed, half.body)) > 1:
            return None
    return _joined(halves)


def _is_of_each_by_itself(holds: Holds) -> bool:
    """Say whether it holds for its marks one by one, and compares none with another."""
    from setterkit.language import tree
    from setterkit.reading.expressions.composed import clue_variable
    from setterkit.reading.expressions.normal_form import loops_and_body

    marks, (loops, _) = clue_variable(0), loops_and_body(holds.condition)
    return any(loop.sequence == marks for loop in loops) and list(tree.walk(holds.condition)).count(marks) == 1


@cache
def _list_of(count: int, is_listed: bool) -> re.Pattern[str]:
    if not is_listed:
        return re.compile(" ?/ ?".join([_ITEM] * count))
    item = rf"(?:an? |the )?{_LISTED_ITEM}"
    commas = "".join([f", {item}"] * (count - 2))
    last_comma = ",?" if count > 2 else ""
    return re.compile(rf"{_LISTED_ITEM}{commas}{last_comma} (?:and|or) {item}", re.IGNORECASE)


def _are_clues(*words: str) -> bool:
    are_different = len({word.lower() for word in words}) == len(words)
    return are_different and all(word.lower() in _SIGNS or clue_called(word) for word in words)


def _joined(shares: list[Passage | None]) -> Passage | None:
    """Each heading stands over its own clue's share, so it is tied here and then goes with the body."""
    passages = [one for one in shares if one and one.body and not tie_headings([one])]
    if len(passages) < len(shares):
        return None
    said = [statement for one in passages for statement in (*one.heading, *one.body)]
    return Passage(passages[0].line, [], list(dict.fromkeys(said)), text=passages[0].text)
