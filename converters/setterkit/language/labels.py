"""What a mark's label says, where that is more than one number. A letter of a cipher says its number."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

from setterkit.errors import quoted
from setterkit.grid.letters import LETTERS, Letter
from setterkit.language.mistakes import MistakeError
from setterkit.language.plain import OPERATORS, are_equal
from setterkit.language.world import World
from setterkit.marks.mark import Mark

_SPELLINGS = str.maketrans({"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=", "−": "-"})
_COMPARISON = re.compile(r"(<=|>=|!=|<|>|=?)\s*(-?[0-9]{1,12})")
_WITH_GAPS = re.compile(r"-?[0-9?]{1,12}")
_FIGURES = "0123456789"


def _text(mark: Mark) -> str:
    return unicodedata.normalize("NFKC", mark.label).translate(_SPELLINGS)


def _figures(world: World, text: str) -> list[Any]:
    """Return what each figure of the text, and each letter of the cipher, stands for."""
    return [
        int(sign) if sign in _FIGURES else world.do.entry(LETTERS, Letter.of(sign))
        for sign in text
        if sign in _FIGURES + world.grid.cipher.letters
    ]


def _is_in_cipher(world: World, text: str) -> bool:
    return any(sign in world.grid.cipher.letters for sign in text)


def _with_zeros(world: World, text: str) -> str:
    """Return a text of the same form, with a figure for each letter."""
    return text.translate(dict.fromkeys(map(ord, world.grid.cipher.letters), "0"))


def _spelt(world: World, text: str) -> Any:
    """Return the number that a text spells. Of several figures each is below 10, and the first is not 0."""
    do, (number, *others) = world.do, _figures(world, text)
    if others:
        number = do.apply(lambda first: first if 1 <= first <= 9 else None, number)
    for figure in others:
        number = do.apply(lambda start, last: None if start is None or last > 9 else 10 * start + last, number, figure)
    return do.apply(OPERATORS["-"], 0, number) if "-" in text else number


def digits_of(world: World, mark: Mark | None) -> list[Any]:
    return [] if mark is None else _figures(world, _text(mark))


def letters_of(mark: Mark | None) -> list[str]:
    return [] if mark is None else list(filter(str.isalpha, _text(mark)))


def number_of(world: World, mark: Mark) -> Any:
    is_spelt = _is_in_cipher(world, text := _text(mark)) and re.fullmatch("-?[0-9]{1,12}", _with_zeros(world, text))
    return _spelt(world, text) if is_spelt else mark.number


def fits(world: World, number: Any, mark: Mark | None) -> Any:
    if mark is None:
        return False
    do, text = world.do, _text(mark)
    form = _with_zeros(world, text)
    if text in ("", "?"):
        return do.apply(lambda known: known is not None, number)
    if comparison := _COMPARISON.fullmatch(form):
        compare = OPERATORS.get(comparison[1], are_equal)
        return do.apply(compare, number, _spelt(world, text) if form != text else int(comparison[2]))
    if _WITH_GAPS.fullmatch(form):
        places = [do.apply(partial(_has_form, len(text), text.startswith("-")), number)]
        for power, sign in enumerate(reversed(text)):
            for wanted in _figures(world, sign):
                places.append(do.apply(are_equal, do.apply(_figure_at(power), number), wanted))
        return do.all(places)
    raise MistakeError(
        f'the label {quoted(mark.label)} at {mark.cells[0]} is not like "12", "<12", "1?" or "?"; '
        "leave that mark out by its .text, or declare its letters with letters(...)"
    )


def _has_form(length: int, is_negative: bool, number: int | None) -> bool:
    return number is not None and len(str(int(number))) == length and (number < 0) == is_negative


def _figure_at(power: int) -> Callable[[int | None], int | None]:
    return lambda number: None if number is None else abs(number) // 10**power % 10
