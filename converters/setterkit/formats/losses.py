"""What a conversion cannot carry."""

from collections.abc import Collection, Iterable

from msgspec import structs

from setterkit.errors import LossError, OnWarning, bulleted, counted, quoted
from setterkit.puzzle import Puzzle
from setterkit.rules import count_by_type
from setterkit.rules.base import Rule

_FIELD_WORDS = {"look": "the setter's own look of the clues", "drawing": "the decorations"}
CUT_SHORT = "the link or file that this puzzle came from ends early, so part of the puzzle may be missing"
"""An unread entry, which keeps the verdict undecided."""


class Losses:
    """A writer's record of what it dropped. Losing what decides the puzzle is refused, unless the caller allows it."""

    def __init__(self) -> None:
        self.essentials: list[str] = []
        self.notes: list[str] = []

    def essential(self, what: str) -> None:
        self.essentials.append(what)

    def rules(self, rules: Iterable[Rule], why: str = "") -> None:
        for kind, count in count_by_type(rules).items():
            self.essential(f"the rule {kind}" + (f" ({counted(count, 'clue')})" if count > 1 else "") + why)

    def unread(self, entries: Iterable[str]) -> None:
        for entry in entries:
            self.essential(f"what may be a rule but was not understood: {quoted(entry, 100)}")

    def note(self, message: str) -> None:
        self.notes.append(message)

    def dropped(self, puzzle: Puzzle, *fields: str) -> None:
        """Note each of these fields that the puzzle has and the format has not."""
        for field in fields:
            if any(rule.look for rule in puzzle.rules) if field == "look" else getattr(puzzle, field):
                self.note(f"dropped: {_FIELD_WORDS.get(field, 'the ' + field.replace('_', ' '))}")

    def expected_code(self, puzzle: Puzzle) -> None:
        if puzzle.solution_code and puzzle.solution_code.code:
            self.note("dropped: the expected solution code")

    def settings(self, format_name: str, keys: Collection[str]) -> None:
        if keys:
            self.note(f"dropped: settings that only {format_name} knows ({', '.join(keys)})")

    def foreign_extras(self, puzzle: Puzzle, *own_formats: str) -> None:
        for name, extras in puzzle.extras.items():
            if name not in own_formats:
                self.settings(name, extras)

    def settle(self, format_name: str, *, lossy: bool, warn: OnWarning) -> None:
        if self.essentials and not lossy:
            message = bulleted(f"{format_name} cannot hold", self.essentials)
            raise LossError(f"{message}\nUse --lossy (lossy=True) to convert all the same.")
        for message in dict.fromkeys([*(f"dropped: {what}" for what in self.essentials), *self.notes]):
            warn(message)


def taken_as_whole(puzzle: Puzzle, losses: Losses) -> Puzzle:
    """For a format that has no way to say that a part is missing: warn, and write what there is."""
    if CUT_SHORT in puzzle.unread:
        losses.note(f"{CUT_SHORT}; what is written here no longer shows that")
    return structs.replace(puzzle, unread=tuple(entry for entry in puzzle.unread if entry != CUT_SHORT))
