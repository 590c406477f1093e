"""Carry out what a setter says of a puzzle's sentences and marks, and record that it rests on them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import structs

from setterkit.drawing.describing import described
from setterkit.errors import InputError, check_limit, listed, quoted
from setterkit.formats.rules_file.rereading import SAYS_NOTHING, Change, Rereading, without_rules
from setterkit.formats.table import Reread
from setterkit.marks.decoration import BACKGROUND_IMAGE, Decoration
from setterkit.puzzle import MAX_DECORATION, Puzzle, ReadPuzzle, SentenceReading, sentence_readings
from setterkit.reading.app_settings import has_background_image
from setterkit.reading.formula_marks import decorative_shapes, shapes_in_formulas
from setterkit.reading.phrase_reader import NO_HOUSES, NO_TEXT
from setterkit.rules import count_by_type, meaning
from setterkit.rules.absence import AllMarksGiven
from setterkit.rules.base import Rule
from setterkit.rules.neighbours import Unrelated
from setterkit.rules.uneven_doubts import doubted_type

_NO_RULE = "talk, or covered by another entry, by your rules file"


def changed(puzzle: Puzzle, changes: Mapping[str, Change], reread: Reread | None) -> ReadPuzzle:
    """Settle sentences, and other entries of `unread`. The changes' formulas are left for the caller to add."""
    if not reread and any(change.words for change in changes.values()):
        raise InputError("read_as needs a link, whose drawing the sentence is read with")
    rereading = Rereading(puzzle, changes, reread) if reread and changes else None
    before = sentence_readings(puzzle)
    sentences = {one.sentence for one in before}
    readings = []
    for one in (*before, *(SentenceReading(text, {}, False) for text in changes if text not in sentences)):
        if one.sentence in changes:
            readings.append(_settled_reading(one.sentence, changes[one.sentence], rereading))
        else:
            readings.append(rereading.reading(one) if rereading else one)
    replaced = {kind for change in changes.values() for kind in change.replaces}
    answered = {doubted_type(text) for text, change in changes.items() if change.formula} & replaced
    readings = [_without_types(one, answered) for one in readings]
    _refuse_other_losses(readings, replaced)
    result = rereading.puzzle() if rereading else puzzle
    result = without_rules(result, [rule for rule in result.rules if rule.type in replaced])
    remarks = list(result.unread)
    # The lack of a text had stood for this doubt too.
    if reread and NO_TEXT in changes and not changes[NO_TEXT].words and NO_HOUSES in reread(SAYS_NOTHING).unread:
        remarks.append(NO_HOUSES)
    for rule, kinds in _stranded_rules(puzzle, result):
        need = (
            f"needs the {listed(sorted(kinds))} clues that your entry for {_causes(kinds, puzzle, changes)} takes out"
        )
        places = [place for place, one in enumerate(readings) if rule.type in one.rules and not one.is_settled_by_user]
        for place in places:
            readings[place] = SentenceReading(readings[place].sentence, {}, False, f"it {need}; give it an entry too")
        if places:
            result = without_rules(result, [one for one in result.rules if one.type == rule.type])
        elif rule in result.rules:
            remarks.append(f'the rule {rule.type} {need}; state it in a formula, with replaces = ["{rule.type}"]')
    unread = [text for one in readings for text in _unread_words(one, rereading)]
    unread += [text for text in remarks if text not in changes]
    proposed = [*puzzle.proposed, *(one.sentence for one in readings if one.is_proposed)]
    dismissed = [text for text, change in changes.items() if text in sentences and not (change.words or change.formula)]
    return structs.replace(
        ReadPuzzle(**structs.asdict(result)),
        unread=tuple(dict.fromkeys(unread)),
        proposed=tuple(dict.fromkeys(proposed)),
        dismissed=tuple(dict.fromkeys([*puzzle.dismissed, *dismissed])),
        reading=tuple(readings),
    )


def with_decoration(puzzle: ReadPuzzle, decoration: Sequence[Decoration]) -> ReadPuzzle:
    """Add those entries that match something."""
    check_limit("the rules file", len(decoration), "entries for decoration", MAX_DECORATION)
    used = [one for one in decoration if _decorated(puzzle, one)]
    return structs.replace(puzzle, decoration=tuple(dict.fromkeys([*puzzle.decoration, *used])))


def with_decoration_readings(puzzle: Puzzle, decoration: Sequence[Decoration]) -> ReadPuzzle:
    """Say what each entry has dismissed. `other_marks()` takes in shapes that a formula may go on to use as clues."""
    result = ReadPuzzle(**structs.asdict(puzzle))
    if not (used := [one for one in dict.fromkeys(decoration) if one in puzzle.decoration]):
        return result
    clues = {repr(shape) for shapes in shapes_in_formulas(puzzle) for shape in shapes}
    readings = []
    for one in used:
        what = _decorated(puzzle, one, clues) or "nothing, since formulas use all of its marks"
        readings.append(SentenceReading(str(one), {}, True, f"decoration by your rules file: {what}", True))
    return structs.replace(result, reading=(*result.reading, *readings))


def _unread_words(reading: SentenceReading, rereading: Rereading | None) -> list[str]:
    if rereading and reading.is_settled_by_user and not reading.is_read:
        return [one.sentence for one in rereading.readings_of_words(reading.sentence) if not one.is_read]
    return [] if reading.is_read else [reading.sentence]


def _settled_reading(sentence: str, change: Change, rereading: Rereading | None) -> SentenceReading:
    parts = rereading.readings_of_words(sentence) if rereading else []
    if failed := next((one for one in parts if not one.is_read), None):
        reason = f": {failed.note}" if failed.note else ""
        note = f"your rules file has it read as {quoted(failed.sentence, 200)}, which was not understood{reason}"
        return SentenceReading(sentence, {}, False, note, True)
    rules = sum((Counter(one.rules) for one in parts), Counter(["formula"] if change.formula else []))
    note = "from your rules file" if change.words or change.formula else _NO_RULE
    if change.is_proposed:
        note += ", as proposed"
    keyed = count_by_type(rereading.keyed_rules_lost(sentence) if rereading else [])
    if kinds := sorted({*keyed, *change.replaces}):
        note += f", in place of the puzzle's own {listed(kinds)}"
    own = [change.formula.formula] if change.formula else []
    formulas = (*(text for one in parts for text in one.formulas), *own)
    return SentenceReading(sentence, dict(rules), True, note, True, formulas, change.is_proposed)


def _without_types(reading: SentenceReading, kinds: Collection[str | None]) -> SentenceReading:
    """A doubt about a type of rule asks for all of it in one formula, whichever sentences state it."""
    if not (gone := [kind for kind in reading.rules if kind in kinds]):
        return reading
    rules = {kind: count for kind, count in reading.rules.items() if kind not in gone}
    return reading._replace(rules=rules, note=f"a formula of your rules file takes the place of {listed(gone)}")


def _refuse_other_losses(readings: Sequence[SentenceReading], replaced: set[str]) -> None:
    for one in readings:
        # `replaces` goes by type, so another sentence's rule would go too, and that sentence would still count as read.
        if kinds := sorted(replaced & one.rules.keys() - {"formula"}):
            raise InputError(
                f"the rules file replaces {listed(kinds)}, which would also drop the rule of "
                f"{quoted(one.sentence, 100)}; give that sentence a formula, or talk = true if another covers it"
            )


def _stranded_rules(before: Puzzle, after: Puzzle) -> Iterator[tuple[Rule, set[str]]]:
    """Yield each rule that all clues are given, with the types of its clues that were taken out.

    Left as it is, it would forbid at each such clue just what that clue shows.
    """
    for rule in (one for one in after.rules if isinstance(one, Unrelated | AllMarksGiven)):
        old, left = (
            {clue.reach(one.grid): clue.type for clue in meaning(one.rules, one.grid) if _is_lifted_by(rule, clue)}
            for one in (before, after)
        )
        if kinds := {kind for cells, kind in old.items() if cells not in left}:
            yield rule, kinds


def _causes(kinds: set[str], puzzle: Puzzle, changes: Mapping[str, Change]) -> str:
    """Quote the sentences whose entries take out rules of these types."""
    stated = {one.sentence: one.rules for one in sentence_readings(puzzle)}
    causes = [text for text, change in changes.items() if kinds & {*stated.get(text, ()), *change.replaces}]
    return listed(map(quoted, causes or changes))


def _is_lifted_by(rule: Unrelated | AllMarksGiven, clue: Rule) -> bool:
    if isinstance(rule, AllMarksGiven):
        return clue.type == rule.clue
    return isinstance(clue, rule.marks)


def _decorated(puzzle: Puzzle, decoration: Decoration, clues: Collection[str] = ()) -> str:
    """Describe what an entry calls decoration. That may be nothing."""
    if decoration.selection().selector == BACKGROUND_IMAGE:
        return "the background image" if has_background_image(puzzle) else ""
    return listed(described(shape for shape in decorative_shapes(puzzle, decoration) if repr(shape) not in clues))
