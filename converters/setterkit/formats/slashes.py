"""Mend compressed data in which a server or a chat has collapsed `//` to `/`, as SudokuPad does."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from setterkit.errors import InputError, OnWarning
from setterkit.formats import lzstring
from setterkit.puzzle import Puzzle

_REACH = 1_000
"""Characters after a lost slash within which decoding fails."""
_LONGEST_TEXT = 200_000
_MOST_TRIES = 2_000
_MOST_DECODED = 2_000_000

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
            return read_text(text, warn)
        except InputError as error:
            if len(text) > _LONGEST_TEXT or _compresses_to(text, payload):
                raise
            refusal = error
    mended = [text for text in _mendings(payload, failure) if _is_puzzle(text, read_text)]
    if len(mended) != 1:
        raise refusal
    warn('the link had lost a "/" from its data, which was put back')
    return read_text(mended[0], warn)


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
