"""One sentence for two clues: "red/blue lines differ by at least 4/5", "red or blue lines are renbans"."""

import re
from collections.abc import Callable

from setterkit.reading.coined import clue_called
from setterkit.reading.headings import Passage, tie_headings
from setterkit.reading.sayings.conditions import Holds
from setterkit.reading.sayings.remarks import IsNamed
from setterkit.reading.sentences import split_heading
from setterkit.reading.statements import sayings_of

_ITEM = r"\b([0-9]+:[0-9]+|\w{1,20})"
_SLASHED = re.compile(rf"{_ITEM} ?/ ?{_ITEM}")
_LISTED = re.compile(rf"{_ITEM} (?:and|or) (?:an? |the )?{_ITEM}", re.IGNORECASE)
_TWO_COLOURS = re.compile(
    rf"{_ITEM}(?: and | or | ?/ ?)(?:an? |the )?{_ITEM}(?=(?: \S+){{0,2}} (?:line|thermo|arrow))", re.IGNORECASE
)
_RESPECTIVELY = re.compile(r"\brespectively\b", re.IGNORECASE)
_SIGNS = {"x", "v", "xs", "vs"}


def read_one_by_one(text: str, read: Callable[[str], Passage | None]) -> Passage | None:
    """Read the sentence once for each of its two clues."""
    _, body = split_heading(text) or ("", text)
    pattern = _LISTED if _RESPECTIVELY.search(body) else _SLASHED
    pairs = pattern.findall(body)
    if len(pairs) == 2 and any(_are_clues(*pair) for pair in pairs):
        return _joined([read(pattern.sub(rf"\{side}", text)) for side in (1, 2)])
    colours = next((one for one in _TWO_COLOURS.finditer(text) if _are_clues(*one.groups())), None)
    if colours is None or pattern is _LISTED:
        return None
    halves = [read(text[: colours.start()] + colour + text[colours.end() :]) for colour in colours.groups()]
    # A formula may compare the two colours, and two names may be one for each.
    for half in filter(None, halves):
        if sayings_of(Holds, half.body) or len(half.heading) > 1 or len(sayings_of(IsNamed, half.body)) > 1:
            return None
    return _joined(halves)


def _are_clues(one: str, other: str) -> bool:
    return one.lower() != other.lower() and all(word.lower() in _SIGNS or clue_called(word) for word in (one, other))


def _joined(halves: list[Passage | None]) -> Passage | None:
    """Each heading stands over its own half, so it is tied here and then goes with the body."""
    one, other = halves
    if not (one and one.body and other and other.body) or tie_headings([one]) or tie_headings([other]):
        return None
    said = [*one.heading, *one.body, *other.heading, *other.body]
    return Passage(one.line, [], list(dict.fromkeys(said)), text=one.text)
