"""Put marks and cages on a problem layer. Penpa+ has set sizes and places, so each gets the nearest."""

from collections.abc import Collection

from setterkit.drawing.colours import BLACK, WHITE, colour_names, is_blank, is_invisible
from setterkit.drawing.geometry import cell_at, off_centre
from setterkit.drawing.shapes import Cage, Point, Stamp, centre
from setterkit.drawing.visibility import has_body
from setterkit.formats.penpa import styles
from setterkit.formats.penpa.cages import outline
from setterkit.formats.penpa.document import empty_layer
from setterkit.formats.penpa.lattice import CORNERS, SLOTS, Lattice
from setterkit.formats.penpa.styles import NATIVE, Paint, hex_colour
from setterkit.grid import Cell, rectangle
from setterkit.rules.pairs import ROMAN

NEAR = 0.14
_WIDEST_TEXT = 180
"""Characters times font size: about a cell and a half."""
_INK_NAMES = {"black": 1, "green": 2, "grey": 3, "white": 4, "blue": 9, "red": 10}


class Painter:
    """Each method says whether it could show the whole of what it was given."""

    def __init__(self, lattice: Lattice, digit_cells: Collection[Cell]) -> None:
        self.lattice, self.digit_cells = lattice, digit_cells
        self.layer, self.colours = empty_layer(), empty_layer()

    def put(self, table: str, key: object, value: object, colour: str | None = None) -> bool:
        # A place holds a second symbol or number under its own key with an E.
        keys = [str(key), f"{key}E"] if table in ("symbol", "number") else [str(key)]
        for free in keys if key is not None else ():
            if free not in self.layer[table]:
                self.layer[table][free] = value
                self.colours[table] |= {free: colour} if colour else {}
                return True
            if (self.layer[table][free], self.colours[table].get(free)) == (value, colour):
                return True
        return False

    def symbol(self, at: Point, variant: object, name: str, colour: str | None = None, depth: int = 2) -> bool:
        return self.put("symbol", self.lattice.index(at, NEAR, slots=True), [variant, name, depth], colour)

    def cage(self, cage: Cage) -> bool:
        cells = set(cage.cells)
        if not cells or any(self.lattice.index(centre(cell)) is None for cell in cells):
            return False
        style = native if (native := cage.more.get(NATIVE)) in styles.SOLID_CAGES else styles.DASHED_CAGE
        colour = hex_colour(cage.color)
        if not (cage.color and is_invisible(cage.color)):
            for piece in sorted(outline(cells)):
                key = ",".join(map(str, sorted(self.lattice.corner_index(*corner) for corner in piece)))
                self.put("cage", key, style, None if colour == styles.CAGE_PENS[style] else colour)
            self.layer["killercages"].append(list(map(self.lattice.cell_index, sorted(cells))))
        label = (cage.label or "").strip()
        # Penpa+'s own cage tool puts a space before a total of two digits, to keep it off the outline.
        entry = [f" {label}" if len(label) > 1 else label, _ink(cage.label_color) or 1]
        return not label or self.put("numberS", self.lattice.corner_index(min(cells), CORNERS[0]), entry)

    def stamp(self, stamp: Stamp) -> bool:
        text, depth = (stamp.text or "").strip(), 1 if stamp.layer == "under" else 2
        match stamp.more.get(NATIVE):
            case [int() | list() as variant, str(name)]:
                return self.symbol(
                    stamp.center, variant, name, hex_colour(stamp.color or _own_fill(stamp, name)), depth
                )
        if stamp.layer == "corner-marks":
            places = [(stamp.center[0] + down, stamp.center[1] + right) for slots in SLOTS for down, right in slots]
            indices = (self.lattice.index(place, NEAR, slots=True) for place in places)
            shown = [self.put("numberS", index, [word, 1]) for index, word in zip(indices, text.split())]
            return len(shown) == len(text.split()) and all(shown)
        if stamp.layer in ("given", "centre-marks"):
            kind = "1" if stamp.layer == "given" else "5"
            return self.put("number", self.lattice.index(stamp.center, NEAR), [text, 1, kind])
        if self._quadruple(stamp, text) or self._numbered_disc(stamp, text):
            return True
        is_shown = not has_body(stamp) or self._body(stamp, depth)
        return (not text or self._text(stamp, text)) and is_shown

    def _quadruple(self, stamp: Stamp, text: str) -> bool:
        index, words = self.lattice.index(stamp.center, NEAR), text.split()
        is_disc = has_body(stamp) and stamp.rounded and is_blank(stamp.fill) and 0.5 < (stamp.width or 0) < 0.9
        if index is None or not self.lattice.is_vertex(index) or not is_disc:
            return False
        return 0 < len(words) == len("".join(words)) <= 4 and self.put("number", index, ["".join(words), 6, "4"])

    def _numbered_disc(self, stamp: Stamp, text: str) -> bool:
        """Use a number style that brings its own disc, if one looks just so."""
        look = hex_colour(stamp.color) or BLACK, Paint(hex_colour(stamp.fill), hex_colour(stamp.border))
        style = next(
            (style for style, (ink, paint) in styles.DISCS.items() if (ink, paint.coloured(None)) == look), None
        )
        kind = next((kind for kind, (_, size) in styles.FONTS.items() if size == stamp.width == stamp.height), None)
        if not (style and kind and stamp.rounded and has_body(stamp) and stamp.font_size and not stamp.angle):
            return False
        return self.put("number", self.lattice.index(stamp.center, NEAR), [text or " ", style, kind])

    def _text(self, stamp: Stamp, text: str) -> bool:
        index = self.lattice.index(stamp.center, NEAR, slots=True)
        angles = {angle: [name] if angle else [] for name, angle in styles.TEXT_ANGLES.items()}
        turn, ink = angles.get(round(stamp.angle or 0) % 360), _ink(stamp.color)
        if max(map(len, text.split("\n"))) * (stamp.font_size or 24) > _WIDEST_TEXT and turn == []:
            return self._long_text(stamp.center, text, ink or 1) and bool(ink)
        if index is None or turn is None:
            return False
        if self.lattice.is_slot(index):
            return self.put("numberS", index, [text, ink or 1, *turn]) and bool(ink)
        words, font, is_in_cell = text.split(), stamp.font_size or 24, off_centre(stamp.center) < NEAR
        kind = "1" if font >= 34 else "10" if font >= 26 else "6" if font >= 17 else "5"
        if is_in_cell and 1 < len(words) == len("".join(words)) <= 4 and "".join(words).replace("?", "0").isdigit():
            text, kind = "".join(words), "4"
        elif is_in_cell and text[-1] in styles.CLUE_ARROWS and len(text) > 1:
            text, kind = f"{text[:-1].strip()}_{styles.CLUE_ARROWS.index(text[-1])}", "2"
        elif "\n" in text:
            text = " ".join(words)
        elif is_in_cell and (kind == "5" or cell_at(stamp.center) in self.digit_cells):
            kind = "6"  # the other sizes would be read as candidates, or as a given
        has_ground = text.upper() in ROMAN.values() or (is_blank(stamp.fill) and not is_invisible(stamp.fill))
        is_backed = has_ground and ink == 1 and not has_body(stamp) and not is_in_cell
        return self.put("number", index, [text, 5 if is_backed else ink or 1, kind, *turn]) and bool(ink)

    def _long_text(self, middle: Point, text: str, ink: int) -> bool:
        """Other kinds of number are squeezed into one cell."""
        start = middle[0], middle[1] - styles.long_text_offset(max(text.split("\n"), key=len))
        return self.put("number", self.lattice.index(start, 0.25), [text, ink, "8"])

    def _body(self, stamp: Stamp, depth: int) -> bool:
        width, height, angle = stamp.width or 0, stamp.height or 0, round(stamp.angle or 0) % 180
        if angle == 90:
            width, height, angle = height, width, 0
        if angle and not stamp.rounded and (angle % 90 != 45 or abs(width - height) > NEAR):
            return False
        if min(width, height) >= 0.95 and not stamp.rounded and not angle and not is_blank(stamp.fill):
            return self._surfaces(stamp, width, height)
        if abs(width - height) > NEAR:
            return stamp.rounded and not angle and self._pill(stamp, width, height)
        family = "circle" if stamp.rounded else "diamond" if angle else "square"
        sizes = styles.SIZES[family]
        size = min(sizes, key=lambda name: abs(sizes[name] - width))
        variant, colour = _paint(stamp)
        is_near = abs(sizes[size] - width) < 0.3
        return is_near and self.symbol(stamp.center, variant, f"{family}_{size}", colour, depth)

    def _surfaces(self, stamp: Stamp, width: float, height: float) -> bool:
        (row, col), colour = stamp.center, styles.as_seen(stamp.fill)
        first = row - height / 2 + 0.5, col - width / 2 + 0.5
        last = row + height / 2 - 0.5, col + width / 2 - 0.5
        if any(off_centre(end) > NEAR or self.lattice.index(end, NEAR) is None for end in (first, last)):
            return False
        own = next((style for style, usual in styles.SURFACES.items() if usual == colour), None)
        style = own or {"black": 4, "grey": 3}.get(next(iter(colour_names(colour)), ""), 5)
        shown = [
            self.put("surface", self.lattice.cell_index(cell), style, None if own else colour)
            or self.symbol(centre(cell), 3, "square_LL", colour, 1)
            for cell in rectangle(cell_at(first), cell_at(last))
        ]
        return all(shown)

    def _pill(self, stamp: Stamp, width: float, height: float) -> bool:
        rows, cols = round(height + 0.1), round(width + 0.1)
        variant = next((variant for variant, size in styles.PILLS.items() if size == (rows, cols)), None)
        first = stamp.center[0] - (rows - 1) / 2, stamp.center[1] - (cols - 1) / 2
        is_plain = variant is not None and is_blank(stamp.fill)
        return is_plain and self.symbol(first, variant, "sudokumore", hex_colour(stamp.border))


def _own_fill(stamp: Stamp, name: str) -> str | None:
    is_usual = name == "kakuro" or hex_colour(stamp.fill) in (BLACK, WHITE, styles.LIGHT_GREY)
    return None if is_usual else stamp.fill


def _ink(colour: str | None) -> int | None:
    """Return the number style of that colour. Numbers take no custom colours."""
    if not colour:
        return 1
    return next((_INK_NAMES[name] for name in colour_names(colour) if name in _INK_NAMES), None)


def _paint(stamp: Stamp) -> tuple[int, str | None]:
    """Return the variant of a circle or square, and its custom colour."""
    fill = None if is_invisible(stamp.fill) else styles.as_seen(stamp.fill)
    border = None if is_invisible(stamp.border) else hex_colour(stamp.border)
    if stamp.more.get(styles.DASHES) and not fill:
        return styles.DASHED_PAINT, border
    choices = [(variant, own) for own in (None, fill, border) for variant in styles.PAINTS]
    exact = (choice for choice in choices if styles.PAINTS[choice[0]].coloured(choice[1]) == Paint(fill, border))
    return next(exact, (5, fill))
