"""SVG elements. A stranger's attribute gets into one only by a name and in a form that are listed here."""

import re
from collections.abc import Mapping
from html import escape
from math import isfinite

from setterkit.drawing.colours import GREY, rgba

Attributes = dict[str, str | float | None]

_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LARGEST = 1e6
_NUMBER = r"[-+]?[0-9]{0,7}\.?[0-9]{1,20}"
_FORMS = {
    name: re.compile(form, re.ASCII)
    for names, form in (
        ("opacity fill-opacity stroke-opacity stroke-miterlimit", _NUMBER),
        ("stroke-width stroke-dashoffset rx ry", rf"{_NUMBER}(px)?"),
        # Dashes of a tiny length would be millions of strokes.
        ("stroke-dasharray", r"(?=.*\b(?<!\.)[1-9])[0-9., ]{1,80}"),
        ("stroke-linecap", "butt|round|square"),
        ("stroke-linejoin", "miter|round|bevel"),
        ("fill-rule", "nonzero|evenodd"),
        ("d", r"[-+0-9.,\seEMmLlHhVvCcSsQqTtAaZz]+"),
        ("transform", r"(?:[ ,]*(?:matrix|translate|scale|rotate|skew[XY])\([-+0-9., e]+\))+ *"),
        ("text-anchor", "start|middle|end"),
        ("font-family", r"[-\w ,]{1,80}"),
        ("font-weight", "normal|bold|[1-9]00"),
        ("font-style", "normal|italic"),
        ("text-decoration", "underline|overline|line-through"),
    )
    for name in names.split()
}
_MIXED = re.compile(r"(#[0-9a-f]{3,8})(?: ([0-9]{1,3})[0-9.]*%)?")
"""The colours of a color-mix(), of which the one with the largest share is used."""
_KEYWORD = re.compile(r"[a-z]{3,20}")
"""Such as currentcolor, which is left to the viewer."""


def number(value: float) -> str:
    bounded = max(-_LARGEST, min(value, _LARGEST)) if isfinite(value) else 0
    return f"{round(bounded, 3) + 0:.10g}"


def as_text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text.replace("\r", "")))


def element(name: str, attributes: Mapping[str, str | float | None], markup: str = "") -> str:
    written = "".join(
        f' {key}="{as_text(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{markup}</{name}>" if markup else f"<{name}{written}/>"


def allowed(more: Mapping[str, object], *names: str) -> Attributes:
    """Return those of the named attributes that a shape has in a harmless form."""
    texts = {name: str(more[name]) for name in names if isinstance(more.get(name), str | int | float)}
    return {name: text for name, text in texts.items() if _FORMS[name].fullmatch(text)}


def measure(more: Mapping[str, object], name: str, default: float = 0) -> float:
    text = str(more.get(name)).removesuffix("px")
    return float(text) if re.fullmatch(_NUMBER, text) else default


def paint(name: str, colour: object, opacity: float = 1) -> Attributes:
    """Return a `fill` or `stroke`. Opacity is an attribute of its own, since editors refuse eight hex digits."""
    text = colour.strip().lower() if isinstance(colour, str) else "none"
    parts = rgba(text)
    if parts is None and not _KEYWORD.fullmatch(text):
        shares = [(float(share or 50), hexes) for hexes, share in _MIXED.findall(text)]
        parts = (rgba(max(shares)[1]) if shares else None) or rgba(GREY)
    if parts is not None:
        text, opacity = "#" + bytes(round(255 * part) for part in parts[:3]).hex(), opacity * parts[3]
    return {name: text, f"{name}-opacity": opacity if opacity < 1 else None} if opacity else {name: "none"}
