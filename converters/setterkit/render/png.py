"""An SVG picture as PNG, through resvg and the fonts of this machine."""

import re
from functools import cache
from math import sqrt

from setterkit.errors import InputError, PuzzleError
from setterkit.render.writing import FONTS

ZOOM = 2
MOST_PIXELS = 16_000_000
"""About 64 MB while it is drawn. A larger picture is scaled down to this."""

_VIEW = re.compile(r'<svg [^>]*viewBox="\S+ \S+ ([1-9][0-9]*) ([1-9][0-9]*)"')


def picture_bytes(svg: str) -> bytes:
    """Return the PNG of a picture that `render.svg.picture` made."""
    import resvg_py

    if not (view := _VIEW.match(svg)):
        raise InputError("this is not a picture that setterkit drew")
    if "<text" in svg and not _has_font():
        raise PuzzleError(
            "a PNG needs a font, and none was found on this machine; "
            "install Roboto, Liberation Sans, Noto Sans or DejaVu Sans, or ask for SVG"
        )
    width, height = int(view[1]), int(view[2])
    zoom = min(ZOOM, sqrt(MOST_PIXELS / (width * height)))
    return resvg_py.svg_to_bytes(svg_string=svg, width=int(width * zoom))


@cache
def _has_font() -> bool:
    """Without a font resvg leaves the text out and says nothing, so try whether a digit shows."""
    import resvg_py

    probe = f'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><text y="14" font-family="{FONTS}">'
    blank, digit = (resvg_py.svg_to_bytes(svg_string=f"{probe}{text}</text></svg>") for text in ("", "8"))
    return blank != digit
