"""SudokuPad's own format, in `scl` and `ctc` links: a drawing and a rules text."""

from setterkit.errors import OnWarning
from setterkit.formats import lzstring
from setterkit.formats.jsontext import compact_json
from setterkit.formats.losses import Losses
from setterkit.formats.stating import stated
from setterkit.formats.sudokupad.reader import from_document
from setterkit.formats.sudokupad.writer import to_document
from setterkit.formats.sudokupad.zipped import parse_payload
from setterkit.puzzle import Puzzle


def read(payload: str, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    text = payload if payload.lstrip().startswith("{") else lzstring.decompress(payload)
    return from_document(parse_payload(text), warn, rules_text)


def write(puzzle: Puzzle, losses: Losses) -> str:
    worded = stated(puzzle, lambda draft: from_document(to_document(draft, Losses()), lambda _: None), losses)
    return f"https://sudokupad.app/scl{lzstring.compress(compact_json(to_document(worded, losses)))}"
