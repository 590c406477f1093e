"""f-puzzles links: named constraints, cosmetics and a rules text."""

from setterkit.errors import OnWarning
from setterkit.formats import slashes
from setterkit.formats.common.jsontext import parse_json
from setterkit.formats.fpuzzles.reader import from_document
from setterkit.formats.fpuzzles.writer import to_document
from setterkit.formats.keyed.writer import proved_payload
from setterkit.formats.losses import Losses
from setterkit.puzzle import Puzzle


def read(payload: str, warn: OnWarning, rules_text: str | None = None) -> Puzzle:
    def read_text(text: str, warn: OnWarning) -> Puzzle:
        return from_document(parse_json(text, "the link's data", allow_repeated_keys=True), warn, rules_text)

    return slashes.read_mending(payload, read_text, warn)


def write(puzzle: Puzzle, losses: Losses) -> str:
    return f"https://f-puzzles.com/?load={proved_payload(puzzle, to_document, from_document, losses)}"
