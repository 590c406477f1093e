"""Settle, in each way that may be meant, which parts a note is about and what a part takes from the one before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from setterkit.codes.items import Item, UnfitError, need
from setterkit.codes.lines import directed
from setterkit.codes.parts import Part
from setterkit.errors import CodeError
from setterkit.grid import Grid

MOST_WAYS = 64

_FAMILIES = {"choice": "case"} | {
    role: role for role in ("way", "keep", "case", "mark", "otherwise", "sort", "units", "fold", "twice")
}

Reach = tuple[int, list[Item], range]
"""A part, some notes beside it, and the parts that they are about."""


def settled(parts: Sequence[Part], grid: Grid) -> Iterator[list[Part] | UnfitError]:
    """In each result, a part's notes are its own items, and lines that are written alike are one part."""
    reaches = [list(_reaches(parts, at, notes, is_leading=is_leading)) for at, notes, is_leading in _notes(parts)]
    heirs = [_heirs(parts, at) for at in range(len(parts))]
    if prod(map(len, heirs)) * prod(map(len, reaches)) > MOST_WAYS:
        raise CodeError("the instruction can be read in too many ways; give each part its own sentence")
    for inherits, chosen in product(product(*heirs), product(*reaches)):
        try:
            yield _joined(_noted(_inheriting(parts, inherits), chosen, grid), inherits)
        except UnfitError as unfit:
            yield unfit


def _heirs(parts: Sequence[Part], at: int) -> list[bool]:
    """Say whether a part is written as the one before: "the shaded digits of row 4 and row 5"."""
    part = parts[at]
    model = next((one for one in parts[:at][::-1] if not one.is_bare), None)
    if part.link == "likewise" or (at and part.has("headless")):
        return [True]
    if not (part.is_bare and at):
        return [False]
    if not (model and model.style):
        return [part.is_listed]
    is_alike = (model.kind == "cell") == (part.kind == "cell") and not part.has("whole")
    if part.is_listed:
        return [True] if is_alike and not model.has("every") else [True, False]
    is_whole_grid = model.kind == "area" and len(model.lines[0].cells) > len(part.lines[0].cells)
    return [True, False] if is_alike and not is_whole_grid else [False]


def _inheriting(parts: Sequence[Part], inherits: Sequence[bool]) -> list[Part]:
    found: list[Part] = []
    for part, does_inherit in zip(parts, inherits):
        own = list(part.own)
        if does_inherit:
            need(part.is_bare, "it gives a part two ways to be written")
            own += found[-1].all("what", "keep", "asked", "letter", "case", "units", "fold")
        found.append(replace(part, own=own))
    return found


def _notes(parts: Sequence[Part]) -> Iterator[tuple[int, list[Item], bool]]:
    for at, part in enumerate(parts):
        for notes, is_leading in ((part.leading, True), (part.trailing, False)):
            for family in dict.fromkeys(filter(None, (_FAMILIES.get(note.role) for note in notes))):
                yield at, [note for note in notes if _FAMILIES.get(note.role) == family], is_leading


def _reaches(parts: Sequence[Part], at: int, notes: list[Item], *, is_leading: bool) -> Iterator[Reach]:
    """A note is about its own part, or the list that this is in, or all as far as a part that has such a note."""
    family, part, step = _FAMILIES[notes[0].role], parts[at], 1 if is_leading else -1
    is_question = part.kind == "cell" and family == "case" and (part.all("asked") or is_leading)

    def is_open(other: Part) -> bool:
        has_own = any(_FAMILIES.get(one.role) == family for one in other.items)
        if is_question and other.kind != "cell" and part.all("asked"):
            return False
        return not has_own and not (is_question and other.kind != "cell" and not other.is_listed)

    ends, in_list = [at], at
    while 0 <= (other := ends[-1] + step) < len(parts) and is_open(parts[other]):
        if in_list == ends[-1] and parts[max(other, ends[-1])].is_listed:
            in_list = other
        ends.append(other)
    is_one_list = not any(one.style for one in parts[min(at, in_list) + 1 : max(at, in_list) + 1])
    if any(note.has("general") or (note.has("sentence") and not is_leading) for note in notes):
        options = [ends[-1]]
    elif family == "way":
        options = [at, in_list, *([ends[-1]] if is_leading or any(note.has("loose") for note in notes) else [])]
    else:
        options = [in_list, ends[-1], *([] if is_one_list else [at])]
    for end in dict.fromkeys(options):
        first, last = sorted((at, end))
        while family != "fold" and parts[last + 1 :] and parts[last + 1].link == "likewise":
            has_own = any(_FAMILIES.get(one.role) == family for one in parts[last + 1].trailing)
            if has_own:
                break
            last += 1
        yield at, notes, range(first, last + 1)


def _noted(parts: list[Part], reaches: Sequence[Reach], grid: Grid) -> list[Part]:
    for _, notes, reach in reaches:
        for at in reach:
            parts[at].own += notes
    used = []
    for part in parts:
        is_each = part.has("every", "each")
        part.lines, ways = directed(part.lines, part.all("way"), grid, is_each=is_each)
        used.append(ways)
    spread = {note for _, notes, _ in reaches for note in notes}
    idle = [way for part, ways in zip(parts, used) for way in part.all("way") if way not in ways and way not in spread]
    for at, notes, reach in reaches:
        if notes[0].role == "way":
            idle += [note for note in notes if not any(note in used[one] for one in reach)]
            is_general = any(note.has("general", "sentence") for note in notes)
            idle += [] if is_general or used[at].intersection(notes) else notes
            idle += [note for note in notes for one in reach if parts[one].link == "likewise" and note not in used[one]]
    if idle:
        raise UnfitError(f"its cells cannot be read going {idle[0].word('way') or 'from that corner'}")
    return parts


def _joined(parts: list[Part], inherits: Sequence[bool]) -> list[Part]:
    found: list[Part] = []
    for part, does_inherit in zip(parts, inherits):
        if does_inherit and part.is_listed and not part.sign and _manner(part) == _manner(found[-1]):
            found[-1].lines = found[-1].lines + part.lines
            found[-1].own += part.all("way", "lines", "link")
        else:
            found.append(part)
    return found


def _manner(part: Part) -> list[Item]:
    return part.all("what", "asked", "choice", *(_FAMILIES.keys() - {"way"}))
