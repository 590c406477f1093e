"""SudokuPad's own format, in `scl` and `ctc` links: a drawing and a rules text."""

from setterkit.errors import OnWarning
from setterkit.formats import lzstring, slashes
from setterkit.formats.common.jsontext import compact_json
from setterkit.formats.common.link_wording import worded_for_link
from setterkit.formats.losses import Losses
from setterkit.formats.sudokupad.reader import from_document
from setterkit.formats.sudokupad.writer import to_document
from setterkit.formats.sudokupad.zipped import parse_payload
from setterkit.layers import EdgeLayer, layers_of, names_of
from setterkit.layers.triangles import Triangles
from setterkit.puzzle import Puzzle


def read(payload: str, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    return slashes.read_mending(payload, lambda text, warn: from_document(parse_payload(text), warn, rules_text), warn)


def write(puzzle: Puzzle, losses: Losses) -> str:
    worded = worded_for_link(puzzle, lambda draft: from_document(to_document(draft, Losses()), lambda _: None), losses)
    payload = lzstring.compress(compact_json(to_document(worded, losses)))
    return f"https://sudokupad.app/scl{payload}{_settings(puzzle)}"


def _settings(puzzle: Puzzle) -> str:
    """The app hides its pen until a setting asks for it, and walls are hard to see on a solid grid."""
    drawn = layers_of(puzzle.grid, EdgeLayer)
    if any(layer.covers_grid_lines for layer in drawn) or any(rule.has_digit_regions for rule in puzzle.rules):
        return "?setting-toolpen=1&setting-dashedgrid=1"
    return "?setting-toolpen=1" if drawn or names_of(puzzle.grid, Triangles) else ""
