"""What a mark's label says, where that is more than one number."""

import re
import unicodedata
from collections.abc import Callable

from setterkit.errors import quoted
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import OPERATORS
from setterkit.marks.mark import Mark

_SPELLINGS = str.maketrans({"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=", "−": "-"})
_COMPARISON = re.compile(r"(<=|>=|!=|<|>|=?)\s*(-?[0-9]{1,12})")
_WITH_GAPS = re.compile(r"-?[0-9?]{1,12}")


def _text(mark: Mark) -> str:
    return unicodedata.normalize("NFKC", mark.label).translate(_SPELLINGS)


def digits_of(mark: Mark | None) -> list[int]:
    return [] if mark is None else list(map(int, re.findall("[0-9]", _text(mark))))


def letters_of(mark: Mark | None) -> list[str]:
    return [] if mark is None else list(filter(str.isalpha, _text(mark)))


def fits(number: int | None, mark: Mark | None) -> bool:
    if mark is None:
        return False
    allows = _test_of(mark)
    return number is not None and allows(int(number))


def _test_of(mark: Mark) -> Callable[[int], bool]:
    text = _text(mark)
    if text in ("", "?"):
        return lambda _: True
    if comparison := _COMPARISON.fullmatch(text):
        sign = "==" if comparison[1] in ("", "=") else comparison[1]
        return lambda number: bool(OPERATORS[sign](number, int(comparison[2])))
    if _WITH_GAPS.fullmatch(text):
        return lambda number: bool(re.fullmatch(text.replace("?", "[0-9]"), str(number)))
    raise MistakeError(
        f'the label {quoted(mark.label)} at {mark.cells[0]} is not like "12", "<12", "1?" or "?"; '
        "leave that mark out by its .text"
    )
