"""What people call a colour."""

from colorsys import rgb_to_hsv
from functools import lru_cache

from setterkit.regexes import regex

BLACK, GREY, WHITE = "#000000", "#CFCFCF", "#FFFFFF"

_HEX = regex(r"#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_NAME_OR_FUNCTION = regex(r"[a-z]+|(rgba?|hsla?|hwb)\([^()]{1,100}\)")
"""The library reads other functions too, but cannot turn their colours into red, green and blue."""


# Hue up to, in degrees: the best name first, then the others that setters use for it.
_HUES = (
    (12, "red pink salmon maroon"),
    (22, "orange red peach brown salmon"),
    (42, "orange peach brown gold tan yellow"),
    (52, "yellow gold orange brown tan"),
    (68, "yellow gold olive tan"),
    (155, "green lime"),
    (170, "teal green turquoise cyan"),
    (186, "teal turquoise cyan blue green"),
    (202, "blue cyan turquoise teal"),
    (238, "blue navy"),
    (256, "blue lavender purple violet indigo"),
    (282, "purple lavender violet pink indigo"),
    (312, "purple pink magenta violet lavender"),
    (342, "pink purple magenta red maroon"),
    (361, "red pink maroon"),
)
COLOUR_NAMES = tuple(sorted({"black", "grey", "white", *(name for _, names in _HUES for name in names.split())}))


@lru_cache(maxsize=512)
def rgba(colour: str | None) -> tuple[float, ...] | None:
    """Return red, green, blue and opacity from 0 to 1, or None for a colour in a notation not known here."""
    text = (colour or "none").strip().lower()
    if text in ("none", "transparent"):
        return 0, 0, 0, 0
    # Nearly all links have hex colours only, and are spared the time that the library takes to load.
    if match := _HEX.fullmatch(text):
        digits = match[1] if len(match[1]) > 4 else "".join(2 * digit for digit in match[1])
        return tuple(part / 255 for part in bytes.fromhex(digits.ljust(8, "f")))
    from tinycss2.color4 import Color, parse_color

    parsed = parse_color(text) if _NAME_OR_FUNCTION.fullmatch(text) else None
    return tuple(min(1, max(0, part)) for part in parsed.to("srgb")) if isinstance(parsed, Color) else None


def is_invisible(colour: str | None) -> bool:
    parts = rgba(colour)
    return parts is not None and parts[3] < 0.02


@lru_cache(maxsize=512)
def colour_names(colour: str | None) -> tuple[str, ...]:
    """Return the names that fit a colour as it looks on white paper, the best first."""
    parts = rgba(colour)
    if parts is None:
        return ()
    turn, saturation, brightness = rgb_to_hsv(*(1 - parts[3] * (1 - part) for part in parts[:3]))
    if brightness < 0.22:
        return ("black",)
    if saturation < 0.07:
        return ("white",) if brightness > 0.97 else ("grey", "black") if brightness < 0.4 else ("grey",)
    names = tuple(next(names for limit, names in _HUES if turn * 360 < limit).split())
    if "peach" in names and saturation < 0.45 and brightness > 0.9:
        return ("peach", *names)
    if "brown" in names and brightness < 0.7:
        return ("brown", *names)
    if "lavender" in names and saturation < 0.35:
        return ("lavender", *names)
    return (*names, "grey") if saturation < 0.2 else names


def lightness(colour: str | None) -> float:
    """Return 0 for black up to 1 for white."""
    parts = rgba(colour) or (0, 0, 0, 1)
    return 1 - parts[3] * (1 - (0.3 * parts[0] + 0.59 * parts[1] + 0.11 * parts[2]))


def is_blank(colour: str | None) -> bool:
    return is_invisible(colour) or colour_names(colour) == ("white",)


def hue(colour: str | None) -> str:
    """Return a colour's name, or '' for black, white and grey."""
    name = next(iter(colour_names(colour)), "")
    return "" if name in ("black", "grey", "white") else name


def is_dark(colour: str | None) -> bool:
    return lightness(colour) < 0.35 and not hue(colour)
