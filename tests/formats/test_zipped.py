import pytest

from setterkit import InputError
from setterkit.formats.sudokupad.zipped import parse_payload


@pytest.mark.parametrize(
    ("text", "document"),
    [
        ("{ce:[[,,{v:1},]]}", {"cells": [[{}, {}, {"value": 1}, {}]]}),
        ("{l:[]}", {"lines": [{}]}),
        (
            "{r:t,hidden:f,c1:#0,c2:#F}",
            {"rounded": True, "hidden": False, "borderColor": "#000000", "backgroundColor": "#FFFFFF"},
        ),
        ("{c:123e45,w:0.25,h:12}", {"color": "#123e45", "width": 0.25, "height": 12}),
        (r"{te:'it\'s {a:t,,]\n'}", {"text": "it's {a:t,,]\n"}),
        ("{'stroke-width':2,d2:'M 0 0'}", {"stroke-width": 2, "d": "M 0 0"}),
        ('{"c": 1, "l": []}', {"c": 1, "l": []}),
    ],
)
def test_spelling(text, document):
    assert parse_payload(text) == document


@pytest.mark.parametrize("text", ["", "{te:'open", "{ce:[", '{"cells": [', "{a:" + "[" * 5000])
def test_damage(text):
    with pytest.raises(InputError, match="puzzle data"):
        parse_payload(text)
