"""Divide an instruction's items into parts, each with its lines, its link to the one before, and its notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from setterkit.codes.items import Item, need
from setterkit.codes.lines import Line, kind_of, lines_of, narrowed
from setterkit.grid import Grid

_NARROWINGS = ("aside", "crossing", "start", "end", "except")
_LINKS = ("likewise", "after", "before", "then", "stop", "and")
"""Of two between the same parts, the one that comes first here counts."""
_MAY_FOLLOW_AND = ("case", "choice", "mark", "between", "no-sign", "fold", "otherwise", "units", "holes", "sort")
NO_USE = "not every word has a use; name each row or column by its number, and one way to write it"


@dataclass
class Part:
    own: list[Item]
    """The items of its own phrase, and in the end each note that is about it."""
    link: str = ""
    """Empty for a comma, or less."""
    lines: list[Line] = field(default_factory=list)
    leading: list[Item] = field(default_factory=list)
    trailing: list[Item] = field(default_factory=list)
    sign: str = ""
    """What is put before it."""

    def all(self, *roles: str) -> list[Item]:
        return [item for item in self.own if item.role in roles]

    def only(self, role: str) -> Item | None:
        need(len(set(self.all(role))) < 2, "it asks for the same cells to be written in two ways")
        return next(iter(self.all(role)), None)

    def has(self, *flags: str) -> bool:
        return any(item.has(*flags) for item in self.own)

    @property
    def items(self) -> list[Item]:
        return self.own + self.leading + self.trailing

    @property
    def is_listed(self) -> bool:
        """Whether it goes on with a list, after "and" or a comma."""
        return self.link in ("", "and")

    @property
    def kind(self) -> str:
        return kind_of(self.lines)

    @property
    def is_bare(self) -> bool:
        """Whether it only names cells."""
        return not (self.all("what", "asked") or self.has("cell"))

    @property
    def style(self) -> list[Item]:
        """The items that make it more than its digits."""
        is_plain = self.has("cells") and not self.has("tested", "picked")
        return self.all("keep", "asked", "case", "units", "fold", *([] if is_plain else ["what"]))


def parts_of(items: Iterator[Item], grid: Grid) -> list[Part]:
    parts: list[Part] = []
    gap: list[Item] = []
    for item in items:
        if item.role != "start":
            gap.append(item)
            continue
        part = Part(list(iter(items.__next__, Item("part"))))
        _share_out(_with_scopes(gap), parts[-1] if parts else None, part)
        parts.append(part)
        gap = []
    need(parts, "it names no cells")
    _share_out(_with_scopes(gap), parts[-1], None)
    for at, part in enumerate(parts):
        if places := part.all("lines"):
            before = parts[at - 1].lines if at and part.link and _stands_alone(parts, at - 1) else []
            part.lines = lines_of(places[0], grid, before)
            for item in part.all(*_NARROWINGS):
                part.lines = narrowed(part.lines, places[0], item, grid)
    for at, part in enumerate(parts):
        part.lines = part.lines or _borrowed_lines(parts, at)
        need(part.kind == "cell" or not part.has("cell"), "it speaks of one cell, but names more")
    for at in range(len(parts)):
        _check_link(parts, at)
    return parts[::-1] if parts[-1].link == "after" else parts


def _with_scopes(gap: list[Item]) -> list[Item]:
    """Put the flags of "each" and of a comma on the notes that follow them."""
    found, flags = [], Item("scope")
    for item in gap:
        if item.role == "scope":
            flags = flags._replace(slots=flags.slots + item.slots)
            continue
        if item.word("link") == "stop":
            flags = Item("scope", (("flag", "sentence"),))
        elif item.role == "link" and item.word("link") != "and":
            flags = Item("scope")
        found.append(item if item.role == "link" else item._replace(slots=item.slots + flags.slots))
    return found


def _share_out(gap: list[Item], before: Part | None, after: Part | None) -> None:
    """A note after the last link between two parts leads the second. Any other trails the first."""
    links: list[Item] = []
    notes: list[Item] = []
    for at, item in enumerate(gap):
        following = gap[at + 1].role if gap[at + 1 :] else ""
        joins_notes = following in _MAY_FOLLOW_AND or (at and following == gap[at - 1].role == "way")
        if item.role == "sign":
            need(
                (before or item.word("sign")[0] == "§") and after and not after.sign,
                "it does not say where the sign goes",
            )
            assert after
            after.sign = item.word("sign")
        elif item.role != "link":
            notes.append(item)
        elif not (item.word("link") == "and" and joins_notes):
            need(not (notes and links) or links[-1].word("link") == "stop", NO_USE)
            if before:
                before.trailing += notes
                notes = []
            links.append(item)
    words = {link.word("link") for link in links}
    need((before and after) or words <= {"stop"}, NO_USE)
    if after and (links or not before):
        after.leading = notes
    elif before:
        before.trailing += notes
    if before and after:
        after.link = next((word for word in _LINKS if word in words), "then" if after.sign else "")
        after.own += [link for link in links if link.has("plus")]


def _stands_alone(parts: Sequence[Part], at: int) -> bool:
    return at == 0 or parts[at].link in ("then", "stop")


def _borrowed_lines(parts: Sequence[Part], at: int) -> list[Line]:
    """As in "the digit and shade of r4c1", and "row 4, then its sum"."""
    if parts[at + 1 :] and (other := parts[at + 1]).has("shared"):
        other.link = "then"
        is_clear = not other.has("tested", "runs") and all(not later.is_listed for later in parts[at + 2 : at + 3])
        is_clear = is_clear and (other.kind == "cell" or (parts[at].has("cells", "measure") and not other.all("asked")))
    else:
        other = parts[at - 1]
        is_clear = at > 0 and parts[at].link != "" and _stands_alone(parts, at - 1)
        is_clear &= other.kind == "cell" or bool(parts[at].style and not (other.style or other.trailing))
    need(is_clear and len(other.lines) == 1, "it does not say which cells a part is about")
    return other.lines


def _check_link(parts: Sequence[Part], at: int) -> None:
    part, before = parts[at], parts[at - 1]
    need(len(parts) == 1 or not part.has("alone"), NO_USE)
    if part.has("headless"):
        need(part.link or (at == 0 and (part.trailing or not part.has("from"))), NO_USE)
        need(not (part.leading and part.has("tight")) or part.has("for"), NO_USE)
    if any(note.role == "first" for note in part.leading + part.trailing):
        is_followed = parts[1:] and (parts[1].link == "then" or not any(one.role == "first" for one in part.trailing))
        need(at == 0 and is_followed, "it does not name its parts in their order")
    if not at:
        return
    need(not part.has("only"), NO_USE)
    kinds = {part.kind, before.kind}
    if part.has("tight") and not (part.link or part.sign):
        need(part.is_bare and not part.has("headless") and (kinds <= {"row", "column"} or kinds == {"cell"}), NO_USE)
    need(
        not (part.has("postfix") and part.is_listed and not before.style),
        "it is not clear which cells it asks about",
    )
    if part.link in ("after", "before"):
        is_pair = len(parts) == 2 and len(kinds) == 1 and kinds != {"cell"} and part.is_bare and not before.style
        need(is_pair, "it does not name its parts in their order")
    if part.link in ("", "stop") and not part.sign:
        may_narrow = kinds == {"row", "column"} and len(part.lines + before.lines) > 2 and part.is_bare
        may_narrow |= (
            not part.link and len(kinds) == 2 and (bool(kinds & {"area", "diagonal"}) or before.has("headless"))
        )
        need(not may_narrow, 'one part can be read as narrowing the other, or as following it; use "then"')
        earlier = [
            set(line.cells) for one in parts[:at] if one.style == part.style or part.is_bare for line in one.lines
        ]
        is_repeat = any(cells.issuperset(line.cells) for cells in earlier for line in part.lines)
        need(not is_repeat, 'a part can be read as a further one, or as said again; use "then"')
