"""The cards of the Rules tab: one for each sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from setterkit.formats.rules_file import SentenceEntry
from setterkit.puzzle import Puzzle, SentenceReading, sentence_readings
from setterkit.reading.sentences import sentence_key
from setterkit.rules import count_by_type
from setterkit.tasks.settling.named_marks import NamedMarks, groups_named, shapes_by_sentence
from setterkit.tasks.settling.rules_editing import entries

EXAMPLES = {
    "The digits on each grey line sum to 10.": 'all(sum(digits(line)) == 10 for line in lines("grey"))',
    "A digit in a circle is larger than its neighbours.": (
        "all(mark.cell.digit > other.digit for mark in circles() for other in mark.cell.neighbours)"
    ),
    "All cages have the same total.": "all_equal(sum(digits(cage)) for cage in cages())",
    "Neighbours never sum to 5.": "all(a.digit + b.digit != 5 for a, b in neighbours)",
    "The top left cell is even.": "r1c1.digit % 2 == 0",
}
_LASTING = ("sudoku", "latin")
"""An entry takes out every other rule that its sentence was read as."""


class Card(NamedTuple):
    """A sentence, with its entry if it has been settled."""

    reading: SentenceReading
    is_unread: bool
    entry: SentenceEntry | None
    shapes: list[int]
    """Those to light when it is chosen."""
    marks: str
    """The selector that its menus start with."""
    replaceable: list[str]
    """The rule types that stay unless its entry drops them, and that no other sentence is read as."""


def cards(puzzle: Puzzle, file: str, groups: Sequence[NamedMarks]) -> list[Card]:
    """An entry for a sentence that the puzzle does not have gets no card."""
    by_key = {sentence_key(entry.text): entry for entry in entries(file)}
    decoration = set(map(str, puzzle.decoration))
    readings = {one.sentence: one for one in sentence_readings(puzzle) if one.sentence not in decoration}
    shapes = shapes_by_sentence(puzzle, groups)
    stated = {kind for one in readings.values() for kind in one.rules} | {"formula"}
    unstated = [kind for kind in count_by_type(puzzle.rules) if kind not in stated]
    return [
        Card(
            readings.get(text, SentenceReading(text, {}, False)),
            text in puzzle.unread,
            by_key.get(sentence_key(text)),
            shapes.get(text, []),
            next((group.selector for group in groups_named(text, groups) if group.is_selectable), ""),
            unstated + [kind for kind in _LASTING if text in readings and kind in readings[text].rules],
        )
        for text in dict.fromkeys([*readings, *puzzle.unread])
    ]
