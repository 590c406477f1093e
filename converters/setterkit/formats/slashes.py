"""Mend compressed data in which a server or a chat has collapsed `//` to `/`, as SudokuPad does."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from setterkit.errors import InputError, OnWarning
from setterkit.formats import lzstring
from setterkit.puzzle import Puzzle
from setterkit.rules import bare

_REACH = 1_000
"""Characters after a lost slash within which decoding fails."""
_LONGEST_TEXT = 200_000
_MOST_TRIES = 2_000
_MOST_DECODED = 2_000_000
_MOST_HIDDEN_LOSSES = 20
_MENDED = 'the link had lost a "/" from its data, which was put back'

ReadText = Callable[[str, OnWarning], Puzzle]


def read_mending(payload: str, read_text: ReadText, warn: OnWarning) -> Puzzle:
    """Read a link's data, which is plain or compressed. A mending counts only if no other gives a puzzle."""
    if payload.lstrip().startswith("{"):
        return read_text(payload, warn)
    payload = payload.rstrip("=\\")  # SudokuPad's alphabet has a backslash where others have the padding
    try:
        text, failure = lzstring.decompress_to_end_mark(payload)
    except lzstring.DamagedError as error:
        failure, refusal = error.position, InputError(str(error))
    else:
        try:
            return _read_unless_garbled(text, payload, read_text, warn)
        except InputError as error:
            if len(text) > _LONGEST_TEXT or _compresses_to(text, payload):
                raise
            refusal = error
    mended = [text for text in _mendings(payload, failure) if _is_puzzle(text, read_text)]
    if len(mended) != 1:
        raise refusal
    warn(_MENDED)
    return read_text(mended[0], warn)


def _read_unless_garbled(text: str, payload: str, read_text: ReadText, warn: OnWarning) -> Puzzle:
    """SudokuPad mends only data that does not decode, and shows any other as it comes, garbled or not."""
    others = [other for other in _hidden_mendings(payload, text) if _is_puzzle(other, read_text)]
    if not others:
        return read_text(text, warn)
    readable = [one for one in (text, *others) if _is_puzzle(one, read_text)]
    puzzles = {one: read_text(one, lambda _: None) for one in readable}
    fewest = min(len(puzzle.unread) for puzzle in puzzles.values())
    best, *rivals = (one for one in readable if len(puzzles[one].unread) == fewest)
    if any(_substance(puzzles[rival]) != _substance(puzzles[best]) for rival in rivals):
        raise InputError('the link may have lost a "/" from its data, and is another puzzle with it; get it anew')
    if best != text:
        warn(_MENDED)
    elif rivals:
        warn('the link may have lost a "/" from its data; if its words look garbled, get it anew')
    return read_text(best, warn)


def _substance(puzzle: Puzzle) -> object:
    return puzzle.grid, puzzle.givens, puzzle.solution, list(map(bare, puzzle.rules))


def _hidden_mendings(payload: str, text: str) -> Iterator[str]:
    """Yield what data that decodes would say with one more slash. Only within an emoji or the like can it do both."""
    places = sorted(place for place in lzstring.places_of_wide_characters(payload, text) if payload[place] == "/")
    for place in places[:_MOST_HIDDEN_LOSSES] if len(text) <= _LONGEST_TEXT else ():
        candidate = f"{payload[:place]}/{payload[place:]}"
        try:
            other = lzstring.decompress(candidate)
        except InputError:
            continue
        if _compresses_to(other, candidate):
            yield other


def _is_puzzle(text: str, read_text: ReadText) -> bool:
    with suppress(InputError):
        return bool(read_text(text, lambda _: None))
    return False


def _compresses_to(text: str, payload: str) -> bool:
    """Data that was decoded out of step hardly ever does."""
    is_likely = len(text) <= _LONGEST_TEXT and text.rstrip().endswith("}")
    return is_likely and payload.rstrip("A") == lzstring.compress(text).rstrip("=").rstrip("A")


def _mendings(payload: str, failure: int) -> set[str]:
    """Double the slashes before the failure, and go on from where decoding then fails."""
    found, waiting = set(), list(_doubled(payload, 0, failure))
    for _ in range(min(_MOST_TRIES, _MOST_DECODED // (len(payload) + 1))):
        if not waiting:
            break
        candidate, slash = waiting.pop()
        try:
            text, failure = lzstring.decompress_to_end_mark(candidate)
        except lzstring.DamagedError as error:
            failure = error.position
        except InputError:
            break  # it expands beyond the limit
        else:
            if _compresses_to(text, candidate):
                found.add(text)
                continue
        # A third slash is tried, but no more: a long run of them would decode for ever.
        waiting += _doubled(candidate, slash + 3 if candidate.startswith("///", slash) else slash, failure)
    return found


def _doubled(payload: str, start: int, failure: int) -> Iterator[tuple[str, int]]:
    places = range(max(start, failure - _REACH), min(failure + 1, len(payload)))
    slashes = [place for place in places if payload[place] == "/" and payload[place - 1 : place] != "/"]
    return ((f"{payload[:place]}/{payload[place:]}", place) for place in slashes[-6:])
