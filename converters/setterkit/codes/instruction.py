"""An instruction for a solution code, read against one grid."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec import structs

from setterkit.codes.doubts import doubts
from setterkit.codes.evaluating import entries_read, value_on
from setterkit.codes.genre_words import COLOURS, in_shades
from setterkit.codes.items import Item, UnfitError, items_of, need
from setterkit.codes.parts import NO_USE, Part, parts_of
from setterkit.codes.phrasebook import known_words, phrasebook
from setterkit.codes.remarks import Length, check_remarks, lengths_of, separators
from setterkit.codes.scopes import settled
from setterkit.codes.spelling import without_examples, words_of
from setterkit.codes.structures import INSIDE, Structures
from setterkit.codes.writing import Text, between, texts_of
from setterkit.errors import CodeError, listed, quoted
from setterkit.grid import SHADING, Answer, Grid
from setterkit.language import tree
from setterkit.language.code_formulas import code_text
from setterkit.language.mistakes import MistakeError
from setterkit.reading.expressions.loose_ends import Clues, Every, ThisCell
from setterkit.reading.expressions.normal_form import normal
from setterkit.reading.grammar import Grammar
from setterkit.reading.grammar.matchers import Captures
from setterkit.rules.declaration import Declaration
from setterkit.rules.filled import BlankCellError

MAX_INSTRUCTION = 1000


class Instruction(NamedTuple):
    grid: Grid
    structures: Structures
    texts: tuple[Text, ...]
    between_lines: str
    between_items: str
    lengths: tuple[Length, ...]
    doubt: str

    @property
    def words(self) -> str:
        """How the instruction was read."""
        words = ", then ".join(text.words(self.grid) for text in self.texts)
        sign = self.between_lines
        return f'{words}, with "{sign}" between the {"numbers" if self.between_items else "lines"}' if sign else words

    @property
    def expression(self) -> tree.Items:
        """For each line, the sign before it and then what is written for it."""
        lines = [(text.sign if not at else "", one) for text in self.texts for at, one in enumerate(text.lists())]
        signs = (tree.Constant(sign or (self.between_lines if at else "")) for at, (sign, _) in enumerate(lines))
        written = (between(self.between_items, one) for _, one in lines)
        return tree.Items(tuple(map(tree.Items, zip(signs, written))))

    @property
    def layers(self) -> set[str]:
        return set(self.things_asked().values()) & set(self.grid.layer_names)

    def things_asked(self) -> dict[str, str]:
        asked = [part for text in self.texts for part in (text.items, *(line.route for line in text.lines)) if part]
        return {thing: layer for one in asked for thing, layer in self.structures.layers_read(one, self.grid).items()}

    def needed(self, answer: Answer) -> Answer | None:
        """Return the entries of the answer that the code is made of, or None if it lacks one."""
        return entries_read(self._written, answer, self.grid)

    def code(self, answer: Answer) -> str:
        try:
            written = self._written(answer)
        except BlankCellError:
            raise CodeError("the instruction asks for something that is no part of this solution") from None
        code = "".join(sign + line for sign, line in written)
        for length in self.lengths:
            if not length.fits([line for _, line in written], code):
                raise CodeError(
                    f"the instruction asks for {length.number} characters, but {self.words} gives {len(code)}"
                )
        return code

    def _written(self, answer: Answer) -> list[tuple[str, str]]:
        grid = structs.replace(self.grid, layers=(*self.grid.layers, INSIDE))
        try:
            lines = value_on(self.expression, self.structures.known(self.grid, answer), grid, CodeError)
        except MistakeError as mistake:
            raise CodeError(f"the code cannot be worked out: {mistake}") from None
        return [(sign, code_text(line)) for sign, line in lines]


def read_instruction(text: str, grid: Grid, rules: Sequence[Declaration] = ()) -> Instruction:
    """`rules` tell what the puzzle's regions are, and whether its walls are a loop."""
    if len(text) > MAX_INSTRUCTION:
        raise CodeError(f"the instruction was not understood: it is longer than {MAX_INSTRUCTION} characters")
    bare, examples = without_examples(text)
    structures = Structures.of(grid, rules)
    grammar = phrasebook(structures.phrases(grid))
    try:
        parses = grammar.match("INSTRUCTION", words_of(in_shades(bare, grid, rules), grammar.vocabulary))
    except RecursionError:
        raise CodeError("the instruction was not understood: its words are nested too deeply") from None
    # Of parses that fail, the one with the fewest parts is the likeliest to say why.
    parses.sort(key=lambda captures: (captures.count(("^", "")), len(captures)))
    results = [one for captures in parses for one in _readings(captures, grid, structures, text)]
    readings = [one for one in results if isinstance(one, Instruction)]
    if not readings:
        why = results[0] if results else _words_without_a_place(bare, grid, grammar)
        raise CodeError(f"the instruction {quoted(text, 120)} was not understood: {why}")
    if readings[1:] and len(rivals := {_meaning(one): one.words for one in readings[::-1]}) > 1:
        shown = [f'"{words}"' for words in dict.fromkeys(list(rivals.values())[::-1])]
        raise CodeError(f"the instruction can be read as {listed(shown[:4], 'or')}")
    instruction = min(readings, key=lambda one: (bool(one.doubt), len(one.lengths)))
    if instruction.doubt:
        raise CodeError(f"the instruction {quoted(text, 120)} is not clear: {instruction.doubt}")
    _check_examples(examples, instruction)
    return instruction


def _readings(captures: Captures, grid: Grid, structures: Structures, text: str) -> Iterator[Instruction | Exception]:
    try:
        typed = parts_of(items_of(captures), grid)
    except (UnfitError, MistakeError) as unfit:
        yield unfit
        return
    remarks = [note for part in typed for note in part.leading + part.trailing]
    for parts in settled(typed, grid):
        try:
            if isinstance(parts, UnfitError):
                raise parts
            ways = [list(texts_of(part, grid, {one.role for one in remarks})) for part in parts]
            for texts in product(*ways):
                signs = separators(remarks, parts, texts)
                lengths = tuple(lengths_of(typed, sum(len(one.pieces) for one in texts)))
                reading = Instruction(grid, structures, texts, *signs, lengths, next(doubts(typed, parts), ""))
                check_remarks(remarks, parts)
                _check_layers(reading, remarks, parts, text)
                yield reading
        except (UnfitError, MistakeError) as unfit:
            yield unfit


def _check_layers(reading: Instruction, remarks: list[Item], parts: list[Part], text: str) -> None:
    marks = (
        one for text in reading.texts for one in tree.walk(text.items) if isinstance(one, Clues | Every | ThisCell)
    )
    need(not any(marks), "a code in words cannot use the marks of the drawing; give a formula")
    asked = reading.things_asked()
    for thing, layer in asked.items():
        need(layer, f"it asks for {reading.words}, but this puzzle has no {thing.removeprefix('one ')}")
    is_set_aside = any(one.role == "shadeless" for one in remarks)
    need(not (is_set_aside and SHADING in asked), "it sets the shading aside, but also depends on it")
    has_no_letters = any(part.all("asked") and not part.all("case", "choice") for part in parts)
    has_other_letters = COLOURS.search(text) or any(part.all("case", "choice") for part in parts if part.kind == "cell")
    need(not (has_no_letters and has_other_letters), 'it names no letters; add "S for shaded, U for unshaded"')


def _meaning(reading: Instruction) -> object:
    lines: list[object] = []
    for text in reading.texts:
        items = normal(text.items)
        lines += [text.sign] if text.sign else []
        lines += [(text.fold.said("f"), items, *text.lines)] if text.fold else [(line, items) for line in text.pieces]
    return *lines, reading.between_lines, reading.between_items


def _words_without_a_place(text: str, grid: Grid, grammar: Grammar) -> str:
    """Name them as they were typed."""

    def unknown(words: str) -> set[str]:
        reduced = words_of(in_shades(words, grid, ()), grammar.vocabulary).words
        return {word for word in reduced if word.isalpha() and word not in known_words()}

    left_over = unknown(text)
    typed = [word for word in dict.fromkeys(re.findall(r"[^\W\d_]+", text)) if unknown(word) & left_over]
    if typed:
        return f"no place was found for {listed(map(quoted, typed[:5]))}"
    choices = re.split(" or | oder ", text)
    if choices[1:] and all(grammar.match("PLACE_ALONE", words_of(one, grammar.vocabulary)) for one in choices):
        return f"it offers a choice: {listed(map(quoted, choices), 'or')}"
    return NO_USE


def _check_examples(examples: list[str], instruction: Instruction) -> None:
    """An example shows only the shape, but a shape that the words do not give means that something was left unsaid."""
    if not examples:
        return
    constants = (one for text in instruction.texts for one in tree.walk(text.items) if isinstance(one, tree.Constant))
    signs = {one.value for one in constants if isinstance(one.value, str) and len(one.value) == 1}
    signs |= {instruction.between_lines, *(text.sign for text in instruction.texts)}
    for example in examples:
        is_placeholder = example.isalpha() and not any(map(str.isalpha, signs))
        if not is_placeholder and (unsaid := set(example) - signs - set("0123456789")):
            raise CodeError(f"the example {quoted(example)} has {quoted(min(unsaid))}, which the words do not ask for")
