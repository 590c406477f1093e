"""lz-string, the compression of SudokuPad, f-puzzles and SudokuMaker links."""

import re

from setterkit.errors import InputError, LossError, check_limit, quoted

MAX_PAYLOAD = 1_000_000
MAX_TEXT = 4_000_000
"""Characters that a payload may expand to. A few kilobytes can otherwise stand for gigabytes."""

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_BITS = {ord(char): format(value, "06b") for value, char in enumerate(_ALPHABET)}
_BYTE, _WIDE, _END = 0, 1, 2


class DamagedError(InputError):
    """Decoding failed at `position`, counted in characters of the payload."""

    position = 0


def compress(text: str) -> str:
    from lzstring import LZString

    if len(text) > MAX_TEXT:
        raise LossError(f"the link's data would have {len(text):,} characters, and the limit is {MAX_TEXT:,}")
    # The format counts UTF-16 units, and the package would cut an emoji down to 16 bits.
    units = memoryview(text.encode("utf-16", "surrogatepass")[2:]).cast("H")
    payload = str(LZString().compressToBase64("".join(map(chr, units))))
    if len(payload) > MAX_PAYLOAD:
        raise LossError(f"the link would have {len(payload):,} characters, and the limit is {MAX_PAYLOAD:,}")
    return payload


def checked_base64(payload: str, what: str) -> str:
    """Return a link's data without its padding."""
    payload = payload.rstrip("=")
    check_limit("the link's data", len(payload), "characters", MAX_PAYLOAD)
    if stray := re.search(r"[^A-Za-z0-9+/]", payload):
        raise InputError(f"the link is damaged: {quoted(stray[0])} cannot stand in {what}")
    return payload


def places_of_wide_characters(payload: str, text: str) -> set[int]:
    """Return the places in a payload that may have bits of one of its text's characters beyond Latin-1."""
    wide = "".join(char for char in set(text) if char > "\xff")
    bits = payload.translate(_BITS) if wide else ""
    units = memoryview(wide.encode("utf-16", "surrogatepass")[2:]).cast("H")
    found = (match for unit in units for match in re.finditer(format(unit, "016b")[::-1], bits))
    return {place for match in found for place in range(match.start() // 6, (match.end() + 5) // 6)}


def decompress(payload: str) -> str:
    return decompress_to_end_mark(payload)[0]


def decompress_to_end_mark(payload: str) -> tuple[str, int]:
    """Return the text, within MAX_TEXT, and where its data ends. The package's own decoder has no such bound."""
    # Fields are stored low bit first, so they are read off the end of the reversed stream.
    bits = checked_base64(payload, "its data").translate(_BITS)[::-1]
    position = len(bits)

    def damaged(message: str) -> DamagedError:
        error = DamagedError(message)
        error.position = (len(bits) - position) // 6
        return error

    def take(width: int) -> int:
        nonlocal position
        position -= width
        if position < 0:
            raise damaged("the link is cut short; copy it again, to its very end")
        return int(bits[position : position + width], 2)

    table, pieces, size, previous = ["", "", ""], [], 0, ""
    while (code := take(len(table).bit_length())) != _END:
        if code in (_BYTE, _WIDE):
            entry = chr(take(8 if code == _BYTE else 16))
            table.append(entry)
        elif code < len(table):
            entry = table[code]
        elif code == len(table) and previous:
            entry = previous + previous[0]
        else:
            raise damaged("the link is damaged: its data cannot be decompressed")
        if (size := size + len(entry)) > MAX_TEXT:
            raise InputError(f"the link expands to more than {MAX_TEXT:,} characters, which is the limit")
        pieces.append(entry)
        if previous:
            table.append(previous + entry[0])
        previous = entry
    text = "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    return text, (len(bits) - position) // 6
