"""Read a scene again as a pencil puzzle, and choose between the two readings."""

from msgspec import structs

from setterkit.genres import GENRES, fits
from setterkit.puzzle import ReadPuzzle
from setterkit.reading.pencil import genre_from_tag
from setterkit.reading.pencil.reader import TAG, PencilReader, other_statements
from setterkit.reading.pencil.said import PencilText, Said
from setterkit.reading.pencil_phrases import is_phrased
from setterkit.reading.phrase_reader import PhraseReader
from setterkit.reading.prose import read_prose
from setterkit.reading.sayings.shading import Layer
from setterkit.reading.scene import Scene

ONLY_PART = "it belongs to a pencil genre whose rules the text does not state in full"


def better_reading(reader: PhraseReader, usual: ReadPuzzle, tag: str) -> ReadPuzzle:
    """`usual` is the reader's puzzle, and `tag` the genre that the link is tagged with, if any."""
    text = PencilText(reader.prose.sentences, reader.prose.statements, tag)
    said = _standing(reader.scene, text.said, tag)
    pencil = _as_pencil_puzzle(reader.scene, said) if said else None
    return _with_notes(pencil if pencil and _is_better(pencil, usual, said) else usual, text.partial)


def _standing(scene: Scene, said: dict[int, Said], tag: str) -> dict[int, Said]:
    """A tag, or a name that stands alone, counts only where nothing else gives rules."""
    if not tag and not any(one.is_bare_name for one in said.values()):
        return said
    others = read_prose(scene.text, other_statements(said)).statements
    if any(one.gives_rules and not isinstance(one.saying, Layer) for one in others):
        return {place: one for place, one in said.items() if not one.is_bare_name}
    return {TAG: Said(genre=tag)} | said if tag and not any(one.genre or one.samples for one in said.values()) else said


def _as_pencil_puzzle(scene: Scene, said: dict[int, Said]) -> ReadPuzzle | None:
    # A genre such as Kropki or Yin-Yang is "phrased": the phrases for sudoku variants know all of its rules.
    genres = {name for one in said.values() for name in (one.genre, one.describes) if name}
    phrased = {name for name in genres if is_phrased(GENRES[name])}
    if TAG in said and phrased:
        return genre_from_tag.read(scene, GENRES[said[TAG].genre])
    titles = {one.genre for one in said.values()} & phrased
    if phrased and phrased == genres and not any(one.samples for one in said.values()):
        # Such a name is a title, which stands only over a text that states just that genre.
        puzzle = PhraseReader(scene, other_statements(said)).puzzle()
        return puzzle if all(fits(GENRES[name], puzzle.rules) for name in titles) else None
    said = {place: one for place, one in said.items() if one.genre not in titles}
    return PencilReader(scene, said).puzzle() if said else None


def _is_better(pencil: ReadPuzzle, usual: ReadPuzzle, said: dict[int, Said]) -> bool:
    if any(one.genre and not is_phrased(GENRES[one.genre]) for one in said.values()) or TAG in said:
        return True
    if not usual.unread:
        return not pencil.unread and not any(one.describes for one in said.values())
    gain = sum(one.is_read for one in pencil.reading) - sum(one.is_read for one in usual.reading)
    return gain > 0 or (gain == 0 and any(one.samples for one in said.values()))


def _with_notes(puzzle: ReadPuzzle, partial: list[str]) -> ReadPuzzle:
    reading = (
        one._replace(note=ONLY_PART) if one.sentence in partial and not (one.is_read or one.note) else one
        for one in puzzle.reading
    )
    return structs.replace(puzzle, reading=tuple(reading))
