"""The menus from which a rule is put together: those of `menus.txt`, and a puzzle's own marks."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from setterkit.grid import WALLS
from setterkit.grid.structures import KING_LOOP
from setterkit.marks.mark import Mark
from setterkit.marks.selectors import OTHER_MARKS
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading.formula_marks import decorative_shapes
from setterkit.rules.houses import boxes_in_use
from setterkit.tasks.settling.named_marks import NamedMarks

RULE = "rule"
BOXES = ("number", "numbers", "number_groups", "one_cell", "cell_groups")
"""Holes that are typed in, or filled by clicks in the picture."""
PART = re.compile(r"\{([0-9])\}")
NAME = re.compile(r"\$([a-z_]+)")

HOLE = re.compile(r"\{([a-z_]+)\}")
_COMPARABLE = re.compile(r"([<>]=?|[≤≥≠=])?-?[0-9]{1,12}|[0-9?]{0,12}")
_BARRIERS = ("walls", "dots", "corner_circles", "edge_squares", "edge_diamonds", "inequalities")
_LINES = ("lines", "all_lines", "thermos", "all_thermos", "arrows", "lines_between_circles")
_SORTS: tuple[tuple[str, str, Callable[[Mark], bool]], ...] = (
    ("that has a label", 'k.text != ""', lambda mark: bool(mark.label)),
    ("that points diagonally", "k.direction in diagonal_directions", lambda mark: all(mark.direction)),
    ("that points along a row or column", "k.direction in directions", lambda mark: mark.direction.count(0) == 1),
    ("that is a closed ring", "k.closed", lambda mark: mark.is_closed),
    ("that is no closed ring", "not k.closed", lambda mark: not mark.is_closed),
)
"""What tells marks apart where no selector does: the words, the formula's condition, and the same as a function."""


class Hole(NamedTuple):
    menu: str
    caption: str
    """The words that stand before it."""
    gives: Mapping[str, str]


class Option(NamedTuple):
    key: str
    words: str
    group: str
    formula: str
    holes: tuple[Hole, ...] = ()
    needs: frozenset[str] = frozenset()
    marks: str = ""
    """The selector, if it stands for some of the puzzle's marks."""
    phrase: str = ""
    """Its words with its holes in them, where they differ."""
    definition: str = ""
    """A line that its formula needs before it."""


class Menus(NamedTuple):
    options: Mapping[str, Sequence[Option]]
    given: frozenset[str]
    """The names that the puzzle itself gives."""


def menus_for(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> Menus:
    groups = [group for group in _without_decoration(puzzle, groups) if group.marks and group.is_selectable]
    barriers = [group for group in groups if group.query.selector in _BARRIERS]
    grid = puzzle.grid
    traits = {
        "digits": grid.digits,
        "boxes": boxes_in_use(puzzle.rules, grid),
        "marks": groups,
        "barriers": barriers,
        "dots": any(group.query.selector in ("dots", "corner_circles") for group in groups),
        "structures": WALLS not in grid.layer_names and KING_LOOP not in grid.layer_kinds.values(),
    }
    subjects = [option for group in groups for option in _subjects(group)]
    own = {RULE: [*subjects, *_written_menus()[RULE]], "marks": _named(groups), "barriers": _named(barriers)}
    return Menus(_written_menus() | own, frozenset(name for name, is_so in traits.items() if is_so))


def _without_decoration(puzzle: Puzzle, groups: Sequence[NamedMarks]) -> Iterator[NamedMarks]:
    """A formula does not see decoration, unless that is only among the other marks."""
    entries = [one for one in puzzle.decoration if one.selection().selector != OTHER_MARKS]
    keys = {shape.key() for one in entries for shape in decorative_shapes(puzzle, one)}
    places = {place for place, shape in enumerate(all_shapes(puzzle)) if shape.key() in keys} if keys else set()
    for group in groups:
        yield group._replace(marks=tuple(mark for mark in group.marks if not places.issuperset(mark.shapes)))


def _named(groups: Sequence[NamedMarks]) -> list[Option]:
    return [Option(one.selector, one.name(is_plural=True), "", _literal(one.selector)) for one in groups]


def _literal(formula: str) -> str:
    """Spell out those signs of a label that would mean something in an option's formula."""
    return re.sub(r"[#${}]", lambda sign: f"\\x{ord(sign[0]):02x}", formula)


def _subjects(group: NamedMarks) -> Iterator[Option]:
    def subject(name: str, items: str, marks: Sequence[Mark]) -> Option:
        gives = {"items": items, "item": "m"} | dict(_names_given(group.query.selector, marks))
        return Option(items, f"For each {name}", "Marks", "{1}", (Hole("claim", "", gives),), marks=group.selector)

    items = _literal(group.selector)
    yield subject(group.name(), items, group.marks)
    for words, condition, holds in _SORTS:
        if 0 < len(some := list(filter(holds, group.marks))) < len(group.marks):
            yield subject(f"{group.name()} {words}", f"[k for k in {items} if {condition}]", some)


def _names_given(selector: str, marks: Sequence[Mark]) -> Iterator[tuple[str, str]]:
    """Yield what can be asked of every one of the marks."""
    sizes = {len(mark.cells) for mark in marks}
    is_line = selector in _LINES
    is_branched = any(mark.is_branched for mark in marks)
    yield "it", "[j for j in cells if j in m]" if is_branched else "m"
    if any(mark.label for mark in marks) and all(_COMPARABLE.fullmatch(mark.label) for mark in marks):
        yield "label", "m"
    if all(mark.number is not None for mark in marks):
        yield "number", "m.number"
    if any(sign.isdigit() for mark in marks for sign in mark.label):
        yield "written", "label_digits(m)"
    if sizes == {1} and not is_line:
        yield "cell", "m.cell"
        if all(mark.direction_name for mark in marks):
            yield "pointed", "m.cell.ray(m.direction)"
        return
    if is_line or selector == "outside_clues":
        yield "line", "m"
    if not is_branched:
        yield "route", "m"
        if is_line and not any(mark.is_closed for mark in marks):
            yield "open_line", "m"
        if sizes == {2}:
            yield from {"a": "m[0]", "b": "m[1]"}.items()
    if not is_line and all(_is_square(mark) for mark in marks):
        yield "square", "m"
    if all(mark.bulb for mark in marks):
        yield "bulb", "m.bulb"


def _is_square(mark: Mark) -> bool:
    first = mark.cells[0]
    return mark.cells == (first, first.moved(0, 1), first.moved(1, 0), first.moved(1, 1))


@cache
def _written_menus() -> dict[str, list[Option]]:
    menus: dict[str, list[Option]] = {}
    options: list[Option] = []
    heading = [""]
    for line in (Path(__file__).parent / "menus.txt").read_text(encoding="utf-8").splitlines():
        if section := re.fullmatch(r"\[(\w+)\]", line):
            options, heading = menus.setdefault(section[1], []), [""]
        elif line.startswith("== "):
            heading = line.removeprefix("== ").split(" ; ")
        elif line and not line.startswith("#"):
            options.append(_option(line, heading[0], heading[1:]))
    return {name: _flattened(name, menus) for name in menus}


def _option(line: str, group: str, shared_remarks: Sequence[str]) -> Option:
    words, _, rest = line.partition(" => ")
    formula, *remarks = rest.split(" ; ")
    captions, menus = HOLE.split(words)[::2], HOLE.findall(words)
    needs = {*NAME.findall(rest), *({"marks", "barriers"} & set(menus))}
    gives: list[dict[str, str]] = [{} for _ in menus]
    definition = ""
    for remark in [*remarks, *shared_remarks]:
        if remark.startswith("needs "):
            needs.update(remark.split()[1:])
        elif remark.startswith("let "):
            definition = remark.removeprefix("let ")
        else:
            name, _, value = remark.removeprefix("first ").partition(" = ")
            gives[0 if remark.startswith("first ") else -1][name] = value
    holes = [Hole(menu, captions[at].strip(" ()") if at else "", gives[at]) for at, menu in enumerate(menus)]
    shown = HOLE.sub("…", words).removesuffix(" …") if menus[1:] else HOLE.sub("…", words.removesuffix(" {claim}"))
    shown = re.sub(r"…(\)?)( …)+", r"…\1", shown)
    return Option(words, shown, group, formula, tuple(holes), frozenset(needs), "", words, definition)


def _flattened(name: str, menus: Mapping[str, Sequence[Option]]) -> list[Option]:
    found: dict[str, Option] = {}
    for outer in menus[name]:
        inner = _flattened(outer.holes[0].menu, menus) if outer.key.startswith("{") else []
        for option in [_joined(outer, one) for one in inner] or [outer]:
            found.setdefault(option.key, option)
    return list(found.values())


def _joined(outer: Option, inner: Option) -> Option:
    """Put an option in the place of the menu that another starts with."""

    def renumbered(text: str) -> str:
        shift = len(inner.holes) - 1
        return PART.sub(lambda part: f"({inner.formula})" if part[1] == "1" else f"{{{int(part[1]) + shift}}}", text)

    later = [
        hole._replace(gives={name: renumbered(value) for name, value in hole.gives.items()}) for hole in outer.holes[1:]
    ]
    return inner._replace(
        formula=renumbered(outer.formula), holes=(*inner.holes, *later), needs=inner.needs | outer.needs
    )
