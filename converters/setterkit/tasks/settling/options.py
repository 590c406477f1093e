"""The options of the menus, as `menus.txt` has them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

PART = re.compile(r"\{([0-9])\}")
NAME = re.compile(r"\$([a-z_]+)")
HOLE = re.compile(r"\{([a-z_]+)\}")

_OF_A_SHAPE = frozenset(("line", "open_line", "route", "square", "a", "b"))
OF_A_CLUE = _OF_A_SHAPE | {"it", "mark", "cell", "pointed", "bulb", "label", "number", "written", "listed"}
"""The names that speak of the thing in question, and so end where a rule turns to another."""
OUTER_NAMES = {"it": "outer", "cell": "outer_cell", "number": "outer_number", "mark": "outer_mark"}
"""What those names are called from then on."""


class Hole(NamedTuple):
    menu: str
    caption: str
    """The words that stand before it."""
    gives: Mapping[str, str]
    hides: frozenset[str] = frozenset()

    def kept(self, names: Mapping[str, str]) -> dict[str, str]:
        """Return what is left within it of the names round it."""
        outer = {new: names[old] for old, new in OUTER_NAMES.items() if old in self.hides and old in names}
        return {name: value for name, value in names.items() if name not in self.hides} | outer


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
    definitions: tuple[str, ...] = ()
    """Lines that its formula needs before it."""


@cache
def written_menus() -> dict[str, list[Option]]:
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
    hides: set[str] = set()
    definitions = []
    for remark in [*remarks, *shared_remarks]:
        match remark.split(" "):
            case ["needs", *names]:
                needs.update(names)
            case ["hides", *names]:
                hides.update(names)
            case ["anew"]:
                hides.update(OF_A_CLUE)
            case ["part", variable]:
                hides.update({"it", *_OF_A_SHAPE})
                gives[-1] |= dict.fromkeys(("it", "line", "open_line", "route"), variable)
            case ["let", *line_words]:
                definitions.append(" ".join(line_words))
            case _:
                target, _, value = remark.partition(" = ")
                which, _, name = target.rpartition(" ")
                for own in {"first": gives[:1], "": gives[-1:], "all": gives}[which]:
                    own[name] = value
    holes = [
        Hole(menu, captions[at].strip(" ()") if at else "", gives[at], frozenset(() if menus[at + 1 :] else hides))
        for at, menu in enumerate(menus)
    ]
    shown = HOLE.sub("…", words).removesuffix(" …") if menus[1:] else HOLE.sub("…", words.removesuffix(" {claim}"))
    shown = re.sub(r"…(\)?)( …)+", r"…\1", shown)
    return Option(words, shown, group, formula, tuple(holes), frozenset(needs), "", words, tuple(definitions))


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
