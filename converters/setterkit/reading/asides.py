"""Words that stand beside a puzzle's rules text: which of them may state a rule that the puzzle lacks."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from setterkit.errors import InputError, check_limit
from setterkit.genres import GENRES, fits
from setterkit.grid import DIGITS, SHADING
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.pencil.said import PencilText
from setterkit.reading.pencil.wording import genre_sentences
from setterkit.reading.phrase_reader import NO_HOUSES
from setterkit.reading.prose import MAX_RULES_TEXT, read_prose
from setterkit.reading.reader import read_scene
from setterkit.reading.scene import Scene
from setterkit.reading.sentences import Sentence, split_sentences
from setterkit.reading.small_talk import is_small_talk
from setterkit.reading.wording import STONES, rule_sentences
from setterkit.reading.words import spelled_out
from setterkit.rules import meaning
from setterkit.rules.houses import boxes_in_use
from setterkit.rules.pencil.rooms import ShadedPer

_MOST_COMPARED = 60
"""Each comparison reads the drawing again. Sentences beyond these count as further rules."""


def further_rules(text: str, puzzle: Puzzle) -> list[str]:
    """Return the sentences that are neither talk, nor the solution code's, nor a repeat of the puzzle's rules."""
    own = {_words(sentence.text) for sentence in split_sentences(puzzle.rules_text)}
    sentences = [sentence for sentence in _about_rules(text, puzzle) if _words(sentence.text) not in own]
    standard = {_words(sentence.text) for sentence in split_sentences(_standard_text(puzzle))} if sentences else ()
    sentences = [one for one in sentences if _words(one.text) not in standard and not _is_of_genre(one.text, puzzle)]
    # "They do not repeat" can be read only with the rest of its line, and "shaded cells" with the rest of the text.
    lines = [[one.text for one in line] for _, line in groupby(sentences[:_MOST_COMPARED], key=lambda one: one.line)]
    if len(lines) > 1 and _adds_nothing("\n".join(map(" ".join, lines)), puzzle):
        lines = []
    found = []
    for line in lines:
        if len(line) == 1 or not _adds_nothing(" ".join(line), puzzle):
            found += [sentence for sentence in line if not _adds_nothing(sentence, puzzle)]
    return list(dict.fromkeys([*found, *(sentence.text for sentence in sentences[_MOST_COMPARED:])]))


def rules_among(text: str, puzzle: Puzzle) -> list[str]:
    """Return the sentences that may state a rule, whether or not the puzzle has it."""
    return [sentence.text for sentence in _about_rules(text, puzzle)]


def _about_rules(text: str, puzzle: Puzzle) -> list[Sentence]:
    check_limit("the text beside the puzzle", len(text), "characters", MAX_RULES_TEXT)
    prose = read_prose(text)
    stating = {statement.sentence for statement in prose.statements if statement.gives_rules}
    found = []
    for number, sentence in enumerate(split_sentences(text)):
        if _is_of_the_code(sentence.text, prose.instruction):
            continue
        rest = _without_names(sentence.text, [puzzle.title, puzzle.author])
        if (number in stating and rest == sentence.text) or not is_small_talk(rest, puzzle.rules):
            found.append(sentence)
    return found


def _is_of_the_code(sentence: str, instruction: str) -> bool:
    if not instruction:
        return False
    is_labelled = bool(own := read_prose(sentence).instruction)
    return (own if is_labelled else sentence).strip(" .") in instruction


def _without_names(sentence: str, names: Iterable[str]) -> str:
    """Leave out the puzzle's title and author where they are quoted or stand alone. Elsewhere they are words."""
    for name in filter(None, map(str.strip, names)):
        words = re.escape(name[:200])
        alone = rf"(?:^\W*(?:title: )?|\bby ){words}(?=\W*$| by | [-–—|(])"
        sentence = re.sub(rf"{alone}|[\"“'‘]{words}[\"”'’]", " ", sentence, flags=re.IGNORECASE)
    return sentence


def _words(sentence: str) -> Sequence[str]:
    return tuple(word for word in spelled_out(sentence) if word not in ".,:;!")


def _standard_text(puzzle: Puzzle) -> str:
    sentences = [*(genre_sentences(puzzle) or ()), *rule_sentences(puzzle.rules, puzzle.grid, with_places=False)]
    stones = [STONES] if SHADING in puzzle.givens and not puzzle.grid.digits else []
    return "\n".join([*sentences, *stones])


def _is_of_genre(sentence: str, puzzle: Puzzle) -> bool:
    """Whether it only names the puzzle's genre, as "Normal Masyu rules apply" does."""
    said = PencilText([sentence]).said.get(0)
    if said is None or not said.genre or said.samples or said.others or not fits(GENRES[said.genre], puzzle.rules):
        return False
    return said.stars is None or all(rule.count == said.stars for rule in puzzle.rules if isinstance(rule, ShadedPer))


def _adds_nothing(text: str, puzzle: Puzzle) -> bool:
    """Whether the text is wholly understood, beside the puzzle's rules and drawing, and leaves the puzzle as it is."""
    grid = puzzle.grid
    scene = Scene(
        grid=grid,
        has_boxes=bool(boxes_in_use(puzzle.rules, grid)),
        text=text,
        givens=given_values(puzzle).get(DIGITS, {}),
        shapes=puzzle.drawing,
        keyed=puzzle.rules,
        keys_decide=True,
        lines_may_repeat=True,
    )
    try:
        read = read_scene(scene)
    except InputError:
        return False
    return (
        set(read.unread) <= {NO_HOUSES}
        and meaning(read.rules, grid) == meaning(puzzle.rules, grid)
        and (read.grid.digits, read.grid.layer_names) == (grid.digits, grid.layer_names)
        and all(given_values(puzzle).get(layer, {}).items() >= own.items() for layer, own in given_values(read).items())
    )
