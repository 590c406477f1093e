"""Bytes to text, for every file, pipe and upload."""

from io import BytesIO, TextIOWrapper
from typing import BinaryIO

from setterkit.errors import InputError, quoted
from setterkit.formats.detection import MAX_INPUT

MAX_BYTES = 4 * MAX_INPUT

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def as_text(file: BinaryIO, errors: str = "replace") -> TextIOWrapper:
    """Return the text as a stream, since a list may be of any length."""
    import chardet

    found = chardet.detect(file.read(MAX_BYTES), max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, compat_names=False)
    file.seek(0)
    # chardet names no encoding for a short text with a control character, and ASCII may be only a long list's start.
    return TextIOWrapper(file, "utf-8" if found["encoding"] in (None, "ascii") else found["encoding"], errors, "")


def decoded(data: bytes, name: str) -> str:
    try:
        return as_text(BytesIO(data), "strict").read()
    except UnicodeError:
        raise InputError(f"{quoted(name, 200)} is not a text file, or is damaged; save it as UTF-8") from None
