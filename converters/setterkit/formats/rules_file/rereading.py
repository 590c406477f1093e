"""Read a link again with some sentences taken out or reworded, while the others keep their meaning."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from setterkit.errors import listed, quoted
from setterkit.formats.table import Reread
from setterkit.grid import SHADING
from setterkit.layers import names_of
from setterkit.layers.shading import Shading, in_layer
from setterkit.puzzle import Puzzle, SentenceReading, SolutionCode, sentence_readings
from setterkit.reading.attribution import Attribution
from setterkit.reading.prose import read_prose
from setterkit.reading.sayings.grid import Digits
from setterkit.reading.sentences import split_sentences
from setterkit.reading.statements import sayings_of
from setterkit.rules import bare, count_by_type, meaning, without_shade
from setterkit.rules.base import Rule
from setterkit.rules.formula import Formula
from setterkit.rules.houses import Latin

SAYS_NOTHING = "\n\n\nHave fun.\n\n\n"
"""Stands in for a settled sentence. The blank lines keep a later "they" from reaching past it."""


class Change(NamedTuple):
    """What a setter makes of a sentence. With neither words nor a formula, it is dismissed."""

    words: str
    formula: Formula | None
    replaces: tuple[str, ...]
    """Rule types to take out."""
    is_proposed: bool = False


class Rereading:
    def __init__(self, puzzle: Puzzle, changes: Mapping[str, Change], reread: Reread) -> None:
        self._puzzle, self._changes, self._reread = puzzle, changes, reread
        self._before = {one.sentence: one for one in sentence_readings(puzzle)}
        self._was = Attribution(puzzle, puzzle.rules_text)
        self._kept: dict[str, list[Rule]] = {}
        """The rules of each sentence that is certain, though the link read again leaves it unread."""
        self._read_again()
        while more := self._still_certain():
            self._kept |= more
            self._read_again()
        self._now = Attribution(self._result, self._result.rules_text)
        self._surplus = {sentence: rules for sentence in self._before if (rules := self._gained(sentence))}
        self._outlived = self._rules_of_changes()

    def _read_again(self) -> None:
        words = dict.fromkeys(self._kept, "") | {
            sentence: change.words
            for sentence, change in self._changes.items()
            if change.words or not self._states_nothing(sentence)
        }
        text = _edited(self._puzzle.rules_text, words)
        self._result = self._puzzle if text is None else self._reread(text)
        if lacking := list(self._groundwork()):
            self._result = self._reread("\n\n\n".join([self._result.rules_text, *lacking]))
        self._after: dict[str, SentenceReading] = {}
        for one in sentence_readings(self._result):
            if not one.is_read or _bare_text(one.sentence) not in self._after:
                self._after[_bare_text(one.sentence)] = one

    def _states_nothing(self, sentence: str) -> bool:
        """Such a sentence can stay in the text, where it may be part of the solution code's instruction."""
        is_read = sentence not in self._before or (self._before[sentence].is_read and self._was.is_read(sentence))
        return is_read and not self._was.statements(sentence)

    def _groundwork(self) -> Iterator[str]:
        """Yield sentences for the houses, digits and layers that went with a sentence, and are still needed."""
        grid, now = self._puzzle.grid, self._result.grid
        unworded = [sentence for sentence, change in self._changes.items() if not change.words]
        stated = meaning(self._result.rules, now)
        replaced = {kind for change in self._changes.values() for kind in change.replaces}
        for rule in dict.fromkeys(map(bare, self._stated_by([*unworded, *self._kept]))):
            if isinstance(rule, Latin) and rule.type not in replaced and not meaning([rule], grid) <= stated:
                yield rule.wording(grid)
        formulas = {sentence: change.formula for sentence, change in self._changes.items() if change.formula}
        in_force = [*(sentence for sentence in unworded if sentence in formulas), *self._kept]
        names_digits = any(sayings_of(Digits, self._was.statements(sentence)) for sentence in in_force)
        lost_digits = not now.digits and any(rule.needs_digits for rule in self._stated_by(in_force))
        if grid.digits and grid.digits != now.digits and (names_digits or lost_digits):
            yield f"Use the digits {grid.digits[0]} to {grid.digits[1]}."
        for layer in names_of(grid, Shading):
            if layer not in names_of(now, Shading) and any(
                _uses(rule, layer) for rule in (*formulas.values(), *self._stated_by(self._kept))
            ):
                yield f"Shade some cells{in_layer(layer)}."

    def _stated_by(self, sentences: Iterable[str]) -> list[Rule]:
        return [rule for one in sentences if one in self._before for rule in self._was.rules(self._before[one])]

    def _now_read_as(self, sentence: str) -> SentenceReading | None:
        """Return the new reading of a sentence that was left as it is."""
        return None if sentence in self._changes or sentence in self._kept else self._after.get(_bare_text(sentence))

    def _still_certain(self) -> dict[str, list[Rule]]:
        lost = [
            sentence
            for sentence, before in self._before.items()
            if before.is_read and (now := self._now_read_as(sentence)) and not now.is_read
        ]
        if not lost:
            return {}
        words = {sentence: change.words for sentence, change in self._changes.items() if change.words}
        if text := _edited(self._puzzle.rules_text, words):
            # New words may gainsay a sentence, which the lack of an old one cannot.
            reworded = Attribution(self._puzzle, text)
            lost = [sentence for sentence in lost if reworded.is_read(sentence)]
        return self._was.standing(lost, without=self._changes)

    def _gained(self, sentence: str) -> list[Rule]:
        """Return the rules that a sentence has only taken over: a heading's, or those of marks that fell free."""
        before, now = self._before[sentence], self._now_read_as(sentence)
        if not (now and before.is_read) or sum(now.rules.values()) <= sum(before.rules.values()):
            return []
        own = self._was.rules(before)
        return [rule for rule in self._now.rules(now) if rule not in own]

    def _rules_of_changes(self) -> list[Rule]:
        """Return the rules that only a changed sentence stood for, but that the link still gives."""
        grid = self._result.grid
        old = [*self._stated_by(self._changes), *(rule for rules in self._surplus.values() for rule in rules)]
        unwanted = meaning([*old, *map(without_shade, old)], grid)
        gained = {_bare_text(sentence): rules for sentence, rules in self._surplus.items()}
        stated = [
            rule
            for text, one in self._after.items()
            for rule in self._now.rules(one)
            if rule not in gained.get(text, ())
        ]
        stated += [rule for rules in self._kept.values() for rule in rules]
        unwanted -= meaning([*stated, *map(without_shade, stated)], grid)
        return [
            rule for rule in self._result.rules if not isinstance(rule, Latin) and meaning([rule], grid) <= unwanted
        ]

    def puzzle(self) -> Puzzle:
        """Return the puzzle under its own text again. Its `unread` holds only what is no sentence."""
        result = without_rules(self._result, self._outlived)
        known = meaning(result.rules, result.grid)
        kept = {repr(rule): rule for rules in self._kept.values() for rule in rules}.values()
        sentences = {one.sentence for one in sentence_readings(self._result) if not one.is_read}
        return structs.replace(
            _with_rules(result, [rule for rule in kept if not meaning([rule], result.grid) <= known]),
            rules_text=self._puzzle.rules_text,
            unread=tuple(text for text in result.unread if text not in sentences),
            solution_code=self._solution_code(),
        )

    def _solution_code(self) -> SolutionCode | None:
        """The instruction stays, but for a later sentence that was wrongly taken for part of it."""
        code = self._puzzle.solution_code
        if not code or any(read_prose(change.words).instruction for change in self._changes.values()):
            return self._result.solution_code
        instruction = code.instruction
        for sentence, change in self._changes.items():
            if instruction.startswith(sentence) and not (change.words or change.formula):
                continue
            instruction = f" {instruction} ".replace(f" {sentence} ", f" {change.words} ").strip()
        return structs.replace(code, instruction=instruction)

    def reading(self, before: SentenceReading) -> SentenceReading:
        """Return how a sentence that was not changed is read now."""
        sentence = before.sentence
        if sentence in self._kept:
            return before._replace(rules=count_by_type(self._kept[sentence]))
        now = self._now_read_as(sentence)
        if now is None or sentence in self._surplus:
            return before
        if before.is_read and not now.is_read:
            causes = listed((quoted(cause) for cause in self._causes(sentence)), "or")
            reason = f" ({now.note})" if now.note else ""
            note = f"it was read until your rules file settled {causes}{reason}; give it an entry too: "
            return before._replace(rules={}, is_read=False, note=note + "its rule, or talk = true if another covers it")
        return now._replace(sentence=sentence)

    def _causes(self, sentence: str) -> list[str]:
        """Return the changed sentences that one may have leant on: those read before, and its neighbour."""
        order = list(self._before)
        beside = order[max(order.index(sentence) - 1, 0) : order.index(sentence) + 2]
        likely = [
            other
            for other, change in self._changes.items()
            if change.words or other in beside or self._was.statements(other)
        ]
        return likely or list(self._changes)

    def readings_of_words(self, sentence: str) -> list[SentenceReading]:
        """Return how each sentence of a change's words is read."""
        parts = (one.text for one in split_sentences(self._changes[sentence].words))
        return [self._after.get(_bare_text(part), SentenceReading(part, {}, False)) for part in parts]

    def keyed_rules_lost(self, sentence: str) -> list[Rule]:
        """Return the rules that the link itself holds, and that went with a changed sentence."""
        grid = self._result.grid
        own = self._stated_by([sentence])
        stated = meaning([*own, *map(without_shade, own)], grid)
        gained = meaning((rule for rules in self._surplus.values() for rule in rules), grid)
        return [rule for rule in self._outlived if meaning([rule], grid) <= stated - gained]


def without_rules(puzzle: Puzzle, rules: Sequence[Rule]) -> Puzzle:
    """Take rules out of a puzzle, and leave their marks."""
    gone = set(map(repr, rules))
    left = tuple(rule for rule in puzzle.rules if repr(rule) not in gone)
    drawn = {repr(shape) for rule in left for shape in rule.shapes(puzzle.grid)}
    freed = {repr(shape): shape for rule in rules for shape in rule.shapes(puzzle.grid) if repr(shape) not in drawn}
    return structs.replace(puzzle, rules=left, drawing=(*puzzle.drawing, *freed.values()))


def _with_rules(puzzle: Puzzle, rules: Sequence[Rule]) -> Puzzle:
    """Add rules that were read from another copy of the picture, whose paint order may be numbered otherwise."""
    loose = {shape.key(): shape for shape in puzzle.drawing}
    added = []
    for rule in rules:
        look = (loose.get(shape.key()) for shape in rule.look or ())
        added.append(structs.replace(rule, look=tuple(filter(None, look))) if rule.look else rule)
    taken = {repr(shape) for rule in added for shape in rule.look or ()}
    drawing = tuple(shape for shape in puzzle.drawing if repr(shape) not in taken)
    return structs.replace(puzzle, rules=(*puzzle.rules, *added), drawing=drawing)


def _edited(text: str, words: Mapping[str, str]) -> str | None:
    """Return the text with some sentences in other words or none, or None if that changes nothing.

    Words for what is no sentence of the text, such as the lack of one, go at its end.
    """
    sentences = split_sentences(text)
    own = {sentence.text for sentence in sentences}
    added = [f"\n\n\n{new}" for old, new in words.items() if new and old not in own]
    if not added and own.isdisjoint(words):
        return None
    parts, line = [], 0
    for sentence, following in zip(sentences, [*sentences[1:], None]):
        # A dash keeps a line that starts in lower case from being joined to the one before.
        parts.append("\n" * min(sentence.line - line, 3) + "- " if sentence.line > line else " ")
        line = sentence.line
        if sentence.text in words:
            parts.append(f"\n- {words[sentence.text]}\n-" if words[sentence.text] else SAYS_NOTHING)
        elif following and following.line == line and len(split_sentences(f"{sentence.text} Next.")) == 1:
            parts.append(f"{sentence.text}.")  # it stood in brackets, which ended it
        else:
            parts.append(sentence.text)
    return "".join([*parts, *added])


def _bare_text(sentence: str) -> str:
    return sentence.rstrip(".")


def _uses(rule: Rule, layer: str) -> bool:
    if isinstance(rule, Formula):
        return rule.source.may_mark(layer) or (layer == SHADING and rule.source.uses_shading)
    return (rule.uses_layer and rule.layer == layer) or bool(rule.when and rule.when.layer == layer)
