"""From numbers and other writing to given digits and marks."""

from typing import Any

from msgspec import structs

from setterkit.drawing import BLACK, WHITE, Point, Stamp, cell_at, off_centre, standard
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.picture import Picture, chosen
from setterkit.formats.penpa.symbols import body

_ARROW_STEPS = ((-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))
_LONG_FONT = 28


def read_number(picture: Picture, key: str, value: Any, _: str | None) -> None:
    match value:
        case [list(flags), int(style), "7", *rest]:
            text, kind = " ".join(str(digit) for digit, flag in enumerate(flags, 1) if flag == 1), "5"
        case [str() | int() | float() as written, int(style), str() | int() as kind, *rest]:
            text, kind = str(written), str(kind)
        case _:
            raise ValueError(value)
    at = picture.point(key)
    if kind == "8":
        _long_text(picture, at, text, style)
        return
    font, disc = chosen(styles.FONTS, kind)
    is_plain = style == 1 and not off_centre(at) and not _angle(rest)
    if kind == "2" and text[-2:-1] == "_":
        step = picture.document.lattice.seen(chosen(dict(zip("01234567", _ARROW_STEPS)), text[-1]))
        text = text[:-2] + styles.CLUE_ARROWS[_ARROW_STEPS.index(step)]
    elif kind == "4":
        text = " ".join("".join(text.split()))
        if style in styles.DISCS and at[0] % 1 == at[1] % 1 == 0:
            font, disc = styles.QUAD_FONT, styles.QUAD_DISC
    elif is_plain and kind in ("1", "10") and cell_at(at) not in picture.written:
        picture.written[cell_at(at)] = text.strip()
        return
    elif is_plain and kind == "5" and text.strip():
        picture.shapes.append(Stamp(center=at, text=text.strip(), layer="centre-marks"))
        return
    picture.shapes += _marks(at, text, style, font, disc, _angle(rest))


def read_small_number(picture: Picture, key: str, value: Any, _: str | None) -> None:
    match value:
        case [str() | int() | float() as text, int(style), *rest]:
            at = picture.point(key)
            picture.shapes += _marks(at, str(text), style, styles.SLOT_FONT, styles.SLOT_DISC, _angle(rest))
        case _:
            raise ValueError(value)


def _angle(rest: list[Any]) -> int | None:
    return chosen(styles.TEXT_ANGLES, rest[0]) or None if rest and rest[0] else None


def _marks(at: Point, text: str, style: int, font: float, disc: float, angle: int | None) -> list[Stamp]:
    ink, paint = styles.DISCS.get(style) or (styles.INKS.get(style, BLACK), None)
    text, colour = text.strip(), None if ink == BLACK else ink
    if paint and paint.border:
        return [structs.replace(body(at, disc, paint), text=text or None, font_size=font, color=colour, angle=angle)]
    label = standard.label(at, text, font, WHITE if paint else None)
    return [structs.replace(label, color=colour, angle=angle)] if text else []


def _long_text(picture: Picture, at: Point, text: str, style: int) -> None:
    for number, line in enumerate(text.split("\n")):
        middle = at[0] + number / 2, round(at[1] + styles.long_text_offset(line), 2)
        picture.shapes += _marks(middle, line, style if style in styles.INKS else 1, _LONG_FONT, 0, None)
