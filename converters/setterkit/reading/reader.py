"""Read a scene into a puzzle. The stored solution is not part of a scene, so it cannot sway the reading."""

from dataclasses import replace

from msgspec import structs

from setterkit.drawing.limits import check_drawing
from setterkit.errors import check_limit
from setterkit.grid import DIGITS, SHADING
from setterkit.puzzle import ReadPuzzle
from setterkit.reading.pencil.clauses import genre_called, pencil_reading
from setterkit.reading.phrase_reader import PhraseReader
from setterkit.reading.prose import MAX_RULES_TEXT
from setterkit.reading.scene import Scene
from setterkit.reading.wording import standard_stones
from setterkit.rules.formula import Formula


def read_scene(scene: Scene) -> ReadPuzzle:
    """Beside digits the text states the given shades. Their marks are no clues, though they look like grey squares."""
    puzzle = _best_reading(scene)
    if not (puzzle.grid.digits and SHADING in puzzle.givens):
        return puzzle
    stones = standard_stones(puzzle)
    shapes = [shape for shape in scene.shapes if structs.replace(shape, order=None) not in stones]
    if len(shapes) == len(scene.shapes):
        return puzzle
    unmarked = _best_reading(replace(scene, shapes=shapes))
    return unmarked if unmarked.givens == puzzle.givens else puzzle


def _best_reading(scene: Scene) -> ReadPuzzle:
    """Read the text as that of a sudoku variant, and if that leaves room for it, again as that of a pencil puzzle."""
    check_limit("the rules text", len(scene.text), "characters", MAX_RULES_TEXT)
    check_drawing(scene.shapes)
    reader = PhraseReader(scene)
    usual = reader.puzzle()
    tag = genre_called(scene.genre) if scene.genre else ""
    if not tag and (_is_plain(usual) or not any(map(pencil_reading, reader.prose.sentences))):
        return usual
    from setterkit.reading.pencil.second_reading import better_reading

    return better_reading(reader, usual, tag)


def _is_plain(puzzle: ReadPuzzle) -> bool:
    has_formula = any(isinstance(rule, Formula) for rule in puzzle.rules)
    return not puzzle.unread and not has_formula and puzzle.grid.layer_names == (DIGITS,)
