import json
import re

import pytest

import setterkit
from setterkit.formats import lzstring


def payload(title):
    return lzstring.compress(json.dumps({"size": 4, "title": title, "grid": [[{}] * 4] * 4}, ensure_ascii=False))


@pytest.mark.parametrize("title", ["翿", "翿 and then 㿿"])
@pytest.mark.parametrize("address", ["https://f-puzzles.com/?load=", "https://sudokupad.app/fpuzzles"])
def test_collapsed_slashes_are_put_back(title, address):
    assert "//" in payload(title)
    warnings = []
    puzzle = setterkit.read(re.sub("/+", "/", address + payload(title)), on_warning=warnings.append)
    assert puzzle.title == title
    assert 'lost a "/"' in warnings[0]


def test_other_damage_is_not_guessed_at():
    with pytest.raises(setterkit.InputError, match=r"damaged|cut short"):
        setterkit.read("https://sudokupad.app/fpuzzles" + payload("翿").replace("//", "/")[:-6])


def garbled(**fields):
    """Return a link that has lost a slash inside a wide character, and still decodes."""
    data = lzstring.compress(json.dumps({"size": 4, "grid": [[{}] * 4] * 4, **fields}, ensure_ascii=False))
    return "https://f-puzzles.com/?load=" + re.sub("/+", "/", data)


def test_data_that_decodes_either_way_is_not_taken_in_silence():
    warnings = []
    puzzle = setterkit.read(garbled(author="x" * 11, title="\u7fffa\xe9a?"), on_warning=warnings.append)
    assert puzzle.title != "\u7fffa\xe9a?"
    assert 'may have lost a "/"' in warnings[0]
