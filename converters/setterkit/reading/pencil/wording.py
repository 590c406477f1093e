"""The text of a puzzle of a genre: its name, its aim, and its rules in its own terms."""

from collections.abc import Sequence

from setterkit.drawing import Stamp
from setterkit.genres import genre_of, usual_digits
from setterkit.genres.kit.genre import Genre
from setterkit.layers import EdgeLayer, names_of
from setterkit.puzzle import Puzzle, all_shapes
from setterkit.reading import wording
from setterkit.reading.pencil_phrases import BLOCKS, is_pencil_type, is_phrased
from setterkit.rules.base import Rule
from setterkit.rules.pencil.base import ANY_NUMBER


def is_pencil(rules: Sequence[Rule]) -> bool:
    return any(is_pencil_type(type(rule)) for rule in rules)


def genre_sentences(puzzle: Puzzle) -> list[str]:
    """Return a whole rules text, or nothing if the puzzle is of no genre, or a sudoku, whose wording names it."""
    genre, grid = genre_of(puzzle.rules), puzzle.grid
    if not genre or genre.reading.is_named_by_its_rules:
        return []
    if is_phrased(genre):
        digits = [f"Use the digits {grid.digits[0]} to {grid.digits[1]}."] if grid.digits else []
        return [_naming(genre), *digits, *wording.rule_sentences(puzzle.rules, grid, with_places=False)]
    sentences = [_naming(genre), *_aims(genre, puzzle)]
    for rule in sorted(puzzle.rules, key=_place_in_text):
        own = genre.reading.words.get(type(rule))
        sentences.append(own.format(rule=rule) if own else rule.wording(grid))
    if not any("?" in (shape.text or "") for shape in all_shapes(puzzle) if isinstance(shape, Stamp)):
        sentences = [sentence.replace(ANY_NUMBER, "") for sentence in sentences]
    if grid.holes and grid.shading and not genre.reading.aim:
        sentences.append(BLOCKS)
    return list(dict.fromkeys(sentences))


def _naming(genre: Genre) -> str:
    name = genre.names[0]
    return f"This is a {name} puzzle." if is_phrased(genre) else f"Standard {name} rules apply."


def _aims(genre: Genre, puzzle: Puzzle) -> list[str]:
    grid = puzzle.grid
    if grid.digits and grid.digits != usual_digits(puzzle.rules, grid):
        return [f"Use the digits {grid.digits[0]} to {grid.digits[1]}."]
    if genre.reading.aim:
        return [genre.reading.aim]
    return ["Shade some cells."] if grid.shading and not names_of(grid, EdgeLayer) else []


def _place_in_text(rule: Rule) -> tuple[bool, bool]:
    """A loop is drawn before it is spoken of, and "every island holds a clue" follows the clues."""
    return rule.type not in ("single-loop", "room-digits"), rule.type.startswith("all-")
