"""Set and clear givens. A given shade may also be drawn, and stated in the rules text."""

from collections.abc import Sequence

from msgspec import structs

from setterkit.errors import InputError
from setterkit.generating.editing import GivenValue, described, edited, givens_of
from setterkit.grid import DIGITS, SHADING
from setterkit.puzzle import Puzzle, given_values
from setterkit.reading.wording import STONES, given_shade_sentences, is_stone
from setterkit.tasks.editing.rereading import has_text, reading_of, reread, without_sentences


def with_givens(puzzle: Puzzle, givens: Sequence[GivenValue]) -> Puzzle:
    """Each takes the place of what its cell has in that layer."""
    places = {(given.layer, given.cell) for given in givens}
    old = [one for one in givens_of(given_values(puzzle)) if (one.layer, one.cell) in places and one not in givens]
    cleared = without_givens(puzzle, old) if old else puzzle
    return reread(cleared, edited(cleared, added=givens))


def without_givens(puzzle: Puzzle, givens: Sequence[GivenValue]) -> Puzzle:
    result = edited(puzzle, removed=givens)
    if any(given.layer == SHADING for given in givens):
        marks = [shape for shape in puzzle.drawing if is_stone(shape, puzzle) and not is_stone(shape, result)]
        # Beside digits, only a mark that the text explains is a given's: any other is a clue or decoration.
        if not puzzle.grid.digits or (has_text(puzzle) and _is_read_from(marks, puzzle, givens)):
            result = structs.replace(result, drawing=tuple(shape for shape in result.drawing if shape not in marks))
    if not has_text(puzzle):
        return result
    if all(given.layer == DIGITS for given in givens):
        result = reread(puzzle, result)
    else:
        # The standard sentences list the given shades, and a link gets them anew.
        listing = set(given_shade_sentences(puzzle, structs.replace(puzzle, givens={}))) - {STONES}
        result = structs.replace(reread(puzzle, without_sentences(result, listing)), givens=result.givens)
    if stated := set(givens) & set(givens_of(given_values(reading_of(result)))):
        raise InputError(f"the rules text states {described(min(stated), puzzle.grid)}; change it there")
    return result


def _is_read_from(marks: Sequence[object], puzzle: Puzzle, givens: Sequence[GivenValue]) -> bool:
    """A mark stands for a given if a solver gets that given, from the mark or from the text beside it."""
    return bool(marks) and not set(givens).isdisjoint(givens_of(given_values(reading_of(puzzle))))
