import pytest
from hypothesis import given
from hypothesis import strategies as st
from lzstring import LZString

from setterkit import InputError
from setterkit.formats import lzstring


@pytest.mark.parametrize(("text", "payload"), [("hello", "BYUwNmD2Q==="), ("a😀b", "IaXg3AB7BGQ=")])
def test_payloads_of_the_javascript_library(text, payload):
    assert lzstring.compress(text) == payload
    assert lzstring.decompress(payload) == lzstring.decompress(payload.rstrip("=")) == text


@given(st.text(st.characters(max_codepoint=0xD7FF), min_size=1) | st.text("ab", min_size=1, max_size=600))
def test_we_read_what_the_package_writes(text):
    assert lzstring.decompress(LZString().compressToBase64(text)) == text


@given(st.text())
def test_round_trip(text):
    assert lzstring.decompress(lzstring.compress(text)) == text


def test_every_cut_is_noticed():
    payload = lzstring.compress("a puzzle, a puzzle 😀").rstrip("=")
    for end in range(len(payload) - 1):
        with pytest.raises(InputError, match="cut short"):
            lzstring.decompress(payload[:end])


def test_size_bound(monkeypatch):
    monkeypatch.setattr(lzstring, "MAX_TEXT", 1000)
    assert len(lzstring.decompress(lzstring.compress("a" * 1000))) == 1000
    with pytest.raises(InputError, match="expands to more than 1,000"):
        lzstring.decompress(LZString().compressToBase64("a" * 1001))


def test_a_stray_character():
    with pytest.raises(InputError, match='"!" cannot stand'):
        lzstring.decompress("BYU!wNmD2Q")
