"""A link with no rules text, whose tag names a genre that the phrases can read: Skyscrapers, say."""

from dataclasses import replace

from msgspec import structs

from setterkit.drawing.describing import may_be_clues
from setterkit.genres.kit.genre import Genre
from setterkit.puzzle import ReadPuzzle
from setterkit.reading.catalogue import samples_of
from setterkit.reading.pencil.board import furniture
from setterkit.reading.pencil.ledger import Ledger
from setterkit.reading.pencil.reader import UNUSED_REGIONS
from setterkit.reading.phrase_reader import PhraseReader
from setterkit.reading.scene import Scene
from setterkit.reading.wording import STONES, is_stone
from setterkit.rules.houses import boxes_in_use


def read(scene: Scene, genre: Genre) -> ReadPuzzle:
    """Read the genre's standard wording in place of a text, without the sentences for clues that are not drawn."""
    samples = [*(sample for kind in genre.clues for sample in samples_of(kind)), *genre.reading.further_clues]
    optional = [rule.wording(scene.grid) for rule in samples] + ([STONES] if genre.reading.has_stones else [])
    text = "\n".join([*optional, *(rule.wording(scene.grid) for rule in genre.rules)])
    puzzle = PhraseReader(replace(scene, text=text)).puzzle()
    ledger = Ledger([shape for shape in puzzle.drawing if not is_stone(shape, puzzle)], puzzle.grid)
    left = ledger.left_over(furniture(ledger, puzzle.grid, (), scene.has_boxes))
    possible_clues = tuple(ledger.shapes[place] for place in sorted(left))
    own = PhraseReader(replace(scene, shapes=())).puzzle()
    unread = [
        *(reading.sentence for reading in own.reading if not reading.is_read),
        *(f"the link's tag stands for this: {entry}" for entry in puzzle.unread if entry not in optional),
        *may_be_clues(possible_clues),
    ]
    if scene.has_boxes and not boxes_in_use(puzzle.rules, puzzle.grid):
        unread.append(UNUSED_REGIONS)
    if genre.reading.has_stones and scene.givens:
        unread.append(f"the link has numbers, which {genre.names[0]} does not explain")
    return structs.replace(
        puzzle,
        rules_text=scene.text,
        unread=tuple(unread),
        reading=own.reading,
        solution_code=own.solution_code,
        possible_clues=possible_clues,
    )
