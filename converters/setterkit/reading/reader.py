"""Read a scene into a puzzle. The stored solution is not part of a scene, so it cannot sway the reading."""

from setterkit.drawing.limits import check_drawing
from setterkit.errors import check_limit
from setterkit.genres import GENRES, fits
from setterkit.puzzle import ReadPuzzle
from setterkit.reading.pencil import genre_from_tag
from setterkit.reading.pencil.reader import TAG, PencilReader
from setterkit.reading.pencil.sentences import Said, genre_called, is_phrased, pencil_sentences
from setterkit.reading.phrase_reader import PhraseReader
from setterkit.reading.prose import MAX_RULES_TEXT, read_prose
from setterkit.reading.sayings.shading import Layer
from setterkit.reading.scene import Scene
from setterkit.reading.sentences import split_sentences


def read_scene(scene: Scene) -> ReadPuzzle:
    check_limit("the rules text", len(scene.text), "characters", MAX_RULES_TEXT)
    check_drawing(scene.shapes)
    pencil = _pencil_part(scene)
    phrased = {one.genre for one in pencil.values() if one.genre and is_phrased(GENRES[one.genre])}
    # A genre such as Kropki or Yin-Yang is "phrased": the phrases know all of its rules.
    if TAG in pencil and phrased:
        return genre_from_tag.read(scene, GENRES[pencil[TAG].genre])
    if phrased and all(one.genre in phrased for one in pencil.values()):
        # Such a name is a title, which stands only over a text that states just that genre.
        puzzle = PhraseReader(scene, taken=pencil.keys()).puzzle()
        if all(fits(GENRES[name], puzzle.rules) for name in phrased):
            return puzzle
    pencil = {place: one for place, one in pencil.items() if one.genre not in phrased}
    return (PencilReader(scene, pencil) if pencil else PhraseReader(scene)).puzzle()


def _pencil_part(scene: Scene) -> dict[int, Said]:
    """Return the pencil sentences. A tag, or a name that stands alone, counts only where nothing else gives rules."""
    tag = genre_called(scene.genre or "")
    said = pencil_sentences([sentence.text for sentence in split_sentences(scene.text)], tag)
    if not tag and not any(one.is_bare_name for one in said.values()):
        return said
    others = read_prose(scene.text, said.keys()).statements
    if any(one.gives_rules and not isinstance(one.saying, Layer) for one in others):
        return {place: one for place, one in said.items() if not one.is_bare_name}
    return {TAG: Said(genre=tag)} | said if tag and not any(one.genre or one.samples for one in said.values()) else said
