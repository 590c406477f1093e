"""Colours in each notation that a browser reads."""

import subprocess
import sys

import pytest

from setterkit.drawing.colours import colour_names, rgba


@pytest.mark.parametrize(
    "red", ["#F00", "#ff0000ff", "ff0000", " Red ", "rgb(100% 0% 0%)", "rgb(300, 0, 0)", "hsl(0, 100%, 50%)"]
)
def test_notations_agree(red):
    assert rgba(red) == (1, 0, 0, 1)


def test_any_css_name_is_called_what_it_looks_like():
    assert [colour_names(name)[0] for name in ("forestgreen", "silver", "crimson")] == ["green", "grey", "red"]


@pytest.mark.parametrize("text", ["#12345", "currentcolor", "undefined", "rgb(1, 2)", "lab(50% 0 0)", "url(#paint)"])
def test_what_is_not_understood_has_no_name(text):
    assert colour_names(text) == ()


def test_hex_colours_load_no_library():
    code = "import sys; from setterkit.drawing.colours import rgba; rgba('#abc'); print('tinycss2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
