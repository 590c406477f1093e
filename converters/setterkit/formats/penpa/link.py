"""The address of a Penpa+ puzzle, and the compression of its parts."""

import re
import zlib
from base64 import b64decode, b64encode
from urllib.parse import unquote

from setterkit.errors import InputError
from setterkit.formats.lzstring import MAX_TEXT, checked_base64

ADDRESS = "https://swaroopg92.github.io/penpa-edit/"

_SIGNS = (
    "9 qa Q pu_q A pu_a G grid M edit_mode S surface L line E lineE W wall C cage N number Y symbol P special B board "
    "R command_redo U command_undo 8 command_replay 1 numberS F freeline 2 freelineE T thermo 3 arrows D direction "
    "0 squareframe 5 polygon 4 deletelineE 6 killercages 7 nobulbthermo _ __a"
)
_LONG_FORMS = {"Z": "z", "O": "null"} | {sign: f'"{name}"' for sign, name in re.findall(r"(\w) (\w+)", _SIGNS)}


class CutShortError(InputError):
    """The data stops before its end mark."""


def parameters(link: str) -> dict[str, str]:
    """Return the link's keys. No form decoder will do, since it would turn "+" into a space."""
    found = re.findall(r"(?:^|[?#&])(?:amp;)?([a-z])=([^&#]*)", unquote(unquote(link)))
    # Full stops and brackets cannot stand in base64, so at its end they belong to the sentence round the link.
    return {key: value.strip().rstrip(".,;:!?)]>\"'").replace(" ", "+") for key, value in found}


def inflate(data: str, what: str) -> str:
    data = checked_base64(data, what)
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        text = inflater.decompress(b64decode(data + ("A==" if len(data) % 4 == 1 else "==")), MAX_TEXT + 1)
    except zlib.error:
        raise InputError(f"the link is damaged: {what} cannot be decompressed") from None
    if len(text) > MAX_TEXT:
        raise InputError(f"{what} expands to more than {MAX_TEXT:,} bytes, which is the limit")
    if not inflater.eof:
        raise CutShortError(f"the link is cut short in {what}; copy it again, to its very end")
    try:
        return text.decode()
    except UnicodeDecodeError:
        raise InputError(f"the link is damaged: {what} is not text") from None


def deflate(text: str) -> str:
    return b64encode(zlib.compress(text.encode(errors="replace"), 9, -zlib.MAX_WBITS)).decode()


def expanded(text: str) -> str:
    """Undo the abbreviations of the puzzle's text."""
    growth = sum(text.count(f"z{sign}") * (len(long_form) - 2) for sign, long_form in _LONG_FORMS.items())
    if len(text) + growth > MAX_TEXT:
        raise InputError(f"the puzzle expands to more than {MAX_TEXT:,} characters, which is the limit")
    return re.sub(r"z(.)", lambda found: _LONG_FORMS.get(found[1], found[0]), text)


def abbreviated(text: str) -> str:
    for sign, long_form in _LONG_FORMS.items():
        text = text.replace(long_form, f"z{sign}")
    return text
