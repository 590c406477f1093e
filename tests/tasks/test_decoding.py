import io
import json

import pytest

import setterkit
from setterkit.tasks.sources import decoding
from setterkit.tasks.sources.decoding import as_text, decoded
from tests.helpers import run
from tests.tasks.samples import NINE, UNIQUE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text", ["", "1", "é", "ß", "€", "Ã©", "数独", "🎉", "●○\r\n○●", "1.3.\x1a", "é\x1b[2J", "GIF89a"]
)
def test_unicode_is_never_misread_however_short(text, encoding):
    assert decoded(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", [UNIQUE, f"Zoë\n{NINE}", "1.3.\n..1.\n.1..\n4..1", "Rule: ● ≠ ○\n●.○.\n....\n.○..\n...●"]
)
def test_utf_16_needs_no_mark(text, encoding):
    assert decoded(text.encode(encoding), "file") == text


@pytest.mark.parametrize("text", ["Zoë,1\r\n", "José\r\n", "“5 €”\r\n", "x" * 2_000_000 + ",Müller\r\n"], ids=range(4))
def test_windows_1252(text):
    assert decoded(text.encode("cp1252"), "file") == text


def test_a_long_list_may_start_with_ascii(monkeypatch):
    monkeypatch.setattr(decoding, "MAX_BYTES", 100)
    text = f"{NINE}\n{NINE}\nZoë"
    assert as_text(io.BytesIO(text.encode())).read() == text


def test_a_picture_is_refused():
    with pytest.raises(setterkit.InputError, match=r'"a\.png" is not a text file'):
        decoded(setterkit.draw(setterkit.read(UNIQUE), "png"), "a.png")


def test_a_single_puzzle_opens_from_windows_1252():
    document = json.loads(setterkit.write(setterkit.read(UNIQUE), "json")) | {"title": "Rätsel"}
    done = run("check", "-", stdin=json.dumps(document, ensure_ascii=False).encode("cp1252"))
    assert (done.exit_code, done.stdout.splitlines()[0]) == (0, "Rätsel")
