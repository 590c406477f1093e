"""SudokuPad's compact spelling of JSON."""

import json
import re
from typing import Any

from setterkit.errors import InputError
from setterkit.formats.common.jsontext import check_values, parse_json
from setterkit.regexes import regex

_KEYS = {
    "c": "color",
    "ca": "cages",
    "ct": "center",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "ce": "cells",
    "cs": "cellSize",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "w": "width",
    "h": "height",
    "v": "value",
    "vd": "videos",
    "l": "lines",
    "r": "rounded",
    "re": "regions",
    "fs": "fontSize",
    "th": "thickness",
    "hl": "headLength",
    "wp": "wayPoints",
    "t": "title",
    "te": "text",
    "d": "duration",
    "d2": "d",
}
_CONSTANTS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_TOKEN = regex(
    r"""'(?P<single>(?:[^'\\]|\\.)*+)'|"(?:[^"\\]|\\.)*+"
    |(?<=[{,])(?P<key>\w++)(?=:)
    |(?<=:)(?:(?P<constant>[tf]|\#[0F])|(?P<colour>[0-9a-fA-F]{6}))(?=[,}\]])
    |(?P<gap>(?<=[\[,])(?=[,\]]))
    |(?P<unclosed>['"].*)""",
    re.VERBOSE | re.DOTALL,
)


def parse_payload(text: str) -> Any:
    """Return the document of a payload, which is plain JSON or the compact spelling."""
    what = "the link's puzzle data"
    check_values(text, what)
    try:
        return parse_json(text, what, allow_repeated_keys=True)
    except InputError:
        if not text.lstrip().startswith("{") or text.lstrip("{ \r\n").startswith('"'):
            raise
    return parse_json(_TOKEN.sub(_as_json, text), what, allow_repeated_keys=True)


def _as_json(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "single":
            return '"' + re.sub(r"""\\(.)|\"""", _requoted, token["single"]) + '"'
        case "key":
            return json.dumps(_KEYS.get(token[0], token[0]))
        case "constant":
            return _CONSTANTS[token[0]]
        case "colour":
            return f'"#{token[0]}"'
        case "gap":
            return "{}"
    return token[0]


def _requoted(escape: re.Match[str]) -> str:
    return {"\\'": "'", '"': '\\"'}.get(escape[0], escape[0])
