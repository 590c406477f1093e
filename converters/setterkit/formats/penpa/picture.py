"""What has been made out of a problem layer so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from setterkit.drawing import AnyShape, Point
from setterkit.errors import InputError
from setterkit.formats.penpa.document import Document
from setterkit.formats.penpa.styles import hex_colour
from setterkit.grid import Cell

MAX_ENTRIES = 50_000

T = TypeVar("T")
EntryReader = Callable[["Picture", str, Any, str | None], None]
"""Takes an entry's key, value and custom colour. It raises ValueError if it cannot make them out."""


@dataclass
class Picture:
    """Places are on the canvas, margins included."""

    document: Document
    shapes: list[AnyShape] = field(default_factory=list)
    written: dict[Cell, str] = field(default_factory=dict)
    """What Penpa+ treats as given: large black writing in the middle of a cell."""
    doubts: dict[str, list[Point]] = field(default_factory=dict)
    """What the link draws and no shape shows truly, and where."""

    def point(self, key: object) -> Point:
        # A second mark at one place has an E after its number.
        return self.document.lattice.point(int(str(key).removesuffix("E")))

    def points(self, keys: object) -> tuple[Point, ...]:
        if not isinstance(keys, list):
            raise ValueError(keys)
        return tuple(map(self.point, keys))

    def doubt(self, what: str, *places: Point) -> None:
        self.doubts.setdefault(what, []).extend(places)

    def read(self, name: str, read_entry: EntryReader) -> None:
        entries, colours = _entries(self.document.problem.get(name)), _entries(self.document.colours.get(name))
        if len(entries) > MAX_ENTRIES:
            raise InputError(f'the link has {len(entries):,} entries in "{name}", and the limit is {MAX_ENTRIES:,}')
        for key, value in entries.items():
            try:
                if value:
                    read_entry(self, key, value, hex_colour(colours.get(key)))
            except ValueError:
                self.doubt(f'an entry in "{name}" that could not be made out')


def _entries(part: object) -> dict[str, Any]:
    if isinstance(part, list):
        return {str(place): value for place, value in enumerate(part)}
    return part if isinstance(part, dict) else {"": part}


def chosen(table: dict[Any, T], key: object) -> T:
    """Look up a style that comes from the link."""
    if not isinstance(key, int | str) or key not in table:
        raise ValueError(key)
    return table[key]
