"""Say an attempt at a sentence back in English, and try it on the stored solution."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from setterkit.analysis.verification import broken_rules
from setterkit.errors import InputError, counted
from setterkit.grouping import grouped
from setterkit.proposing.proposal import Fit
from setterkit.puzzle import Puzzle, completed, sentence_readings, stored_solution
from setterkit.reading.wording import rule_sentences
from setterkit.rules.base import Clue, Rule, span
from setterkit.rules.formula import Formula
from setterkit.tasks.reading import Reader
from setterkit.tasks.settling.named_marks import shapes_of_rules
from setterkit.tasks.settling.rules_editing import Replaces, Way, edited


class Attempt(NamedTuple):
    english: list[str]
    fit: Fit
    unstored: list[str]
    """The layers that the stored solution lacks, on which nothing was tried."""
    faults: list[str]
    """The cells at which the stored solution breaks it."""
    reasons: list[str]
    """These name the solution's digits."""
    shapes: list[int]


def attempt(source: str, reader: Reader, sentence: str, way: Way, text: str, replaces: Replaces = None) -> Attempt:
    """Only what the attempt adds is held against it, so that another sentence's fault is not taken for its own."""
    after = read_with(source, reader, sentence, way, text, replaces)
    before = read_with(source, reader, sentence, "talk", "", replaces)
    old_rules = set(map(repr, before.rules))
    rules = [rule for rule in after.rules if repr(rule) not in old_rules]
    stored = stored_solution(after)
    found = broken_rules(after, stored)
    old_faults = {(one.cells, one.message) for one in broken_rules(before, stored_solution(before))} if found else set()
    found = [one for one in found if stored and (one.cells, one.message) not in old_faults]
    return Attempt(
        list(_english(after, rules)),
        "broken" if found else "obeyed" if stored else "untested",
        [layer for layer in after.grid.layer_names if not (stored.get(layer) or _is_given(after, layer))],
        list(dict.fromkeys(cell for one in found for cell in one.cells)),
        [one.message for one in found],
        shapes_of_rules(after, rules),
    )


def read_with(source: str, reader: Reader, sentence: str, way: Way, text: str, replaces: Replaces = None) -> Puzzle:
    """Read the puzzle with the sentence settled so, or say why that will not do."""
    file = edited(reader.rules_file or "", sentence, way, text, replaces=replaces)
    puzzle = structs.replace(reader, rules_file=file or None).read(source, lambda _: None)
    refuse_unread_words(puzzle, sentence, way)
    return puzzle


def refuse_unread_words(puzzle: Puzzle, sentence: str, way: Way) -> None:
    for reading in sentence_readings(puzzle) if way == "read_as" else ():
        if reading.sentence == sentence and not reading.is_read:
            # The note speaks of a rules file, which this person has not seen.
            words = reading.note.removeprefix("your rules file has it read as ")
            words = words.replace(", which was not understood", " either")
            raise InputError(f"setterkit does not understand {words}; try other words, or the menus")


def _is_given(puzzle: Puzzle, layer: str) -> bool:
    return len(completed(puzzle, {}).get(layer, ())) == len(puzzle.grid.cells)


def _english(puzzle: Puzzle, rules: Sequence[Rule]) -> Iterator[str]:
    for own in grouped((rule.type, rule) for rule in rules if not isinstance(rule, Formula)).values():
        yield " ".join([*rule_sentences(own, puzzle.grid, with_places=False), *_sample(own)])
    yield from dict.fromkeys(rule.english for rule in rules if isinstance(rule, Formula))


def _sample(rules: Sequence[Rule]) -> Iterator[str]:
    """The catalogue's wording leaves out a clue's place and its own numbers."""
    if isinstance(clue := rules[0], Clue) and clue.cells:
        numbers = [f", {name} {value}" for name, value in structs.asdict(clue).items() if type(value) is int]
        yield f"({counted(len(rules), 'clue')}; {'one ' if rules[1:] else ''}at {span(clue.cells)}{''.join(numbers)})"
