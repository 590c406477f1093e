"""The cards of the Rules tab: one for each sentence that can be settled."""

from typing import NamedTuple

from setterkit.formats.rules_file import SentenceEntry, entries_in, sentence_key
from setterkit.puzzle import Puzzle, sentence_readings

EXAMPLES = {
    "The digits on each grey line sum to 10.": 'all(sum(digits(line)) == 10 for line in lines("grey"))',
    "A digit in a circle is larger than its neighbours.": (
        "all(mark.cell.digit > other.digit for mark in circles() for other in mark.cell.neighbours)"
    ),
    "All cages have the same total.": "all_equal(sum(digits(cage)) for cage in cages())",
    "Neighbours never sum to 5.": "all(a.digit + b.digit != 5 for a, b in neighbours)",
    "The top left cell is even.": "r1c1.digit % 2 == 0",
}


class Card(NamedTuple):
    """A sentence that can be settled, with its entry if it has been."""

    sentence: str
    is_unread: bool
    note: str
    entry: SentenceEntry | None


def entries(file: str) -> list[SentenceEntry]:
    """Return what a rules file settles, or raise an InputError that says why it is not valid."""
    return list(entries_in(file).values()) if file.strip() else []


def cards(puzzle: Puzzle, file: str) -> list[Card]:
    """An entry for a sentence that the puzzle does not have gets no card."""
    by_key = {sentence_key(entry.text): entry for entry in entries(file)}
    readings = {one.sentence: one for one in sentence_readings(puzzle)}
    found = []
    for text in dict.fromkeys([*puzzle.unread, *readings]):
        entry, is_unread = by_key.get(sentence_key(text)), text in puzzle.unread
        if entry or is_unread:
            found.append(Card(text, is_unread, readings[text].note if text in readings else "", entry))
    return found
