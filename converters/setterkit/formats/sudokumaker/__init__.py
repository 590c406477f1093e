"""SudokuMaker links and saved files: the setter's project, with typed constraints."""

from setterkit.errors import OnWarning
from setterkit.formats import lzstring
from setterkit.formats.common.jsontext import parse_json
from setterkit.formats.keyed.writer import proved_payload
from setterkit.formats.losses import Losses
from setterkit.formats.sudokumaker.reader import from_document
from setterkit.formats.sudokumaker.writer import to_document
from setterkit.puzzle import Puzzle


def read(payload: str, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    text = payload if payload.lstrip().startswith("{") else lzstring.decompress(payload.replace("-", "/"))
    return from_document(parse_json(text, "the SudokuMaker data", allow_repeated_keys=True), warn, rules_text)


def write(puzzle: Puzzle, losses: Losses) -> str:
    payload = proved_payload(puzzle, to_document, from_document, losses)
    return f"https://sudokumaker.app/?puzzle={payload.rstrip('=').replace('/', '-').replace('+', '%2B')}"
